### Model-translated from the English.

## The live table

live-title = Mesa en vivo
    .about = El resto se une desde su teléfono, en la misma red wifi.
live-is-on = Abierta. Invitados: { $count }
live-scan = Escanea con un teléfono en esta red wifi
live-stop = Cerrar la mesa
live-may-enter = Los invitados participan
    .about = Anotan sus propias cartas y tocan "¡Desafío!".
live-guests = Invitados
live-guest-here = En línea
live-guest-away = Sin conexión
live-guest-bot = Un bot juega en su lugar
live-stand-in = Poner bot
live-give-back = Devolver
live-cannot-listen = No se pudo abrir la mesa en vivo. ({ $reason })
live-outage = Ahora mismo los invitados no pueden conectarse. La mesa volverá a abrirse sola. ({ $reason })
live-networks = ¿A los invitados no se les abre el enlace?
    .about = Elige la red en la que están sus teléfonos.
live-no-network = Este dispositivo no está en una red local. Conéctate a una red wifi o activa un punto de acceso.
live-bad-address = "{ $address }" no es una dirección IP.
live-your-name = Tu nombre
live-full = Esta mesa está llena.
live-offline = Reconectando con la mesa…
live-stopped = Se ha cerrado la mesa. Si vuelve a abrirse, esta página volverá a tu asiento.
live-removed = Te han quitado de la mesa.
live-you-are-out = Has quedado fuera de esta partida, y puedes mirar.
live-forget = Cerrar y anular este enlace
    .about = Nadie podrá volver con él. Al abrir de nuevo se crea otro.
live-waiting-for = Esperando a { $name }
live-waiting-for-host = Esperando al anfitrión
live-is-away = { $name } no tiene conexión. Pronto jugará un bot en su lugar.
live-others-deciding = Un momento: el resto aún puede intervenir.
live-bot-stands-in = Un bot juega por ti.
live-take-seat-back = Recuperar mi lugar
live-next-deal = Entrarás en la próxima ronda.
live-tap-your-seat = Toca tu lugar para participar
live-was-first = { $name } desafió primero.
live-to-table = A la mesa
live-your-cards = Tus cartas
    .about = Toca cada carta que te quede en la mano. El anfitrión guarda la ronda.

## The command line

cli-about = Marcador y árbitro para UNO y Liar's UNO (no oficial). Sin ningún comando, abre la app.
cli-replay = Comprueba el registro de una partida y muestra cada decisión y el marcador
cli-file = El registro, o - para la entrada estándar
cli-json = Muestra un objeto JSON en lugar de texto
cli-simulate = Juega rondas entre bots y cuenta quién gana
cli-game = classic, classic-simple, classic-112, liars, flip o no-mercy
cli-bots = Un bot por lugar, separados por comas: easy, normal, hard, random o style:LIES:DOUBTS (mentiras y dudas, en porcentaje)
cli-rounds = Cuántas rondas jugar
cli-games = Juega en su lugar tantas partidas enteras, hasta la meta habitual
cli-games-scoring = Cómo se puntúan esas partidas. Por defecto, winner-takes.
cli-seed = La misma semilla da el mismo resultado
cli-option = Una regla de la casa, como stacking o uno-penalty=4. Se puede repetir
cli-teams = Dos equipos, en puestos alternos
cli-record = Escribe todas las rondas en este archivo, como un solo registro
cli-not-dealt = Solo se pueden repartir classic, classic-simple, classic-112, liars, flip y no-mercy.
cli-not-a-bot = Un bot es easy, normal, hard, random, o style:L:D con dos números de 0 a 100.
cli-record-too-long = El registro supera los límites de "facedown replay" ({ $rounds } rondas y { $size } MiB).
cli-simulated = { $rounds } rondas en { $seconds } s, { $unfinished } sin terminar. En promedio, una ronda duró { $turns } turnos y valió { $points } puntos.
cli-bot-wins = { $name }: { $wins } victorias ({ $percent }%)
cli-bot-games = { $name }: { $wins } partidas ({ $percent }%) y el { $rounds }% de las rondas
cli-train = Entrena el bot difícil y escribe sus pesos
cli-train-claims = Para los juegos con cartas boca abajo, y no para los demás
cli-train-file = Dónde escribir los pesos
cli-exploit = Entrena un jugador nuevo solo contra el bot difícil, y dice cuánto gana
cli-exploit-copy = Empezar con una copia del bot difícil, y no desde cero
cli-exploited = La mejor respuesta gana el { $percent }% de { $rounds } rondas, y hard gana el { $hard }%.
cli-trained = { $choices } decisiones: gana { $ratio } veces lo que le correspondería, en { $turns } turnos por ronda
cli-cannot-read = No se puede leer { $file }: { $reason }
cli-cannot-write = No se puede escribir { $file }: { $reason }
cli-output = la salida
cli-no-app = Esta versión no tiene ventana. Compílala con la característica "desktop" o indica un comando (consulta --help).
cli-round = Ronda { $number }, reparte { $name }
cli-step = { $sentence }. [{ $source }]
cli-sheet = Marcador
cli-total = Total
cli-winners = { $names } { $count ->
    [one] gana
   *[other] ganan
} la partida.
cli-link = El enlace de una partida compartida, para abrirla en la app
cli-host = Aloja, sin ventana, una partida con cartas repartidas para los teléfonos de la red local
cli-bind = La dirección en la que escuchar. Por defecto, la de este equipo en la red local
cli-port = El puerto. Con 0 o sin indicarlo, el de la última mesa si está libre, y si no, cualquiera
cli-host-bots = Los bots que juegan con los invitados, separados por comas: easy, normal o hard
cli-not-a-level = Un bot es easy, normal o hard.
cli-new = Empieza una mesa nueva, aunque la última esté sin terminar
cli-hosting = Escanea el código para unirte. El primer invitado empieza la partida, y Ctrl+C cierra la mesa.
cli-other-address = Para invitados en { $name }, vuelve a empezar con --bind { $address }
cli-export = Escribe una copia de seguridad de todo, o una sola partida guardada
cli-export-file = Dónde escribirla, o - para la salida estándar
cli-format = Por defecto csv para un archivo .csv, picture para .svg, record para .txt o con --game, y si no backup. league es un CSV de todas las partidas
cli-export-game = Qué partida, según su número en --list. Por defecto, la última que se jugó
cli-list = Muestra las partidas guardadas, empezando por la última que se jugó
cli-no-such-game = Esa partida no existe. Partidas guardadas: { $count }.
cli-import = Añadir una copia, un registro, una hoja de puntos o un enlace a las partidas guardadas
cli-import-file = El archivo, o - para la entrada estándar
cli-rounds-sheet = Las filas de la hoja son los puntos de cada ronda
cli-running-totals = Las filas de la hoja son los totales acumulados
cli-scoring = La puntuación de la hoja. Por defecto lowest-total si suelen puntuar varios, y si no winner-takes
cli-unfinished = La partida de la hoja aún se está jugando
cli-separate = Añadir la partida aunque se parezca a una que ya está
cli-keep-deleted = La copia no recupera las partidas borradas aquí
cli-which-numbers = Esta hoja puede leerse de dos formas. Usa --rounds para { $rounds }, o --running-totals para { $running }.
cli-several-files = Esta copia ocupa { $count } archivos, así que necesita un nombre de archivo.
cli-ask = Responder una pregunta sobre las reglas
cli-question = La pregunta, con tus palabras
cli-language = El idioma de la pregunta y de la respuesta, como de o pt-BR
cli-unknown-language = Los idiomas son { $languages }.
cli-unknown-game = Los juegos son { $games }.
cli-train-ask = Regenerar los modelos que entienden las preguntas
cli-train-ask-folder = La carpeta con los términos y las frases de cada idioma
cli-bad-phrasings = { $file } tiene frases para "{ $id }", que no es una pregunta del reglamento.
