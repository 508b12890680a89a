### Model-translated from the English.

app-name = Facedown
app-motto = Lleva los puntos. Resuelve la discusión.
back = Atrás
cancel = Cancelar
close = Cerrar
done = Listo
ok = OK
less = Menos
more = Más
undo = Deshacer
redo = Rehacer
undone = Se deshizo: { $what }
redone = Se rehízo: { $what }
delete-named = Borrar: { $name }
deleted-named = Se borró: { $name }
not-changed = No se cambió. { $reason }
team-letters = ABCDEFGHIJKLMNOP
team-plus = { $first } + { $next }

step-round = los puntos de la ronda
step-correction = la corrección
step-deletion = el borrado de una ronda
step-rename = el nuevo nombre
step-table = el cambio en la mesa
step-rules = el cambio de meta o de reglas
step-end = el fin de la partida
step-play-on = seguir jugando
step-reverse = el cambio de sentido
step-swap = el intercambio
step-pass = el pase de manos
step-challenge = el desafío
step-catch = el UNO olvidado
step-move = la última jugada

ago-minutes = { $count ->
    [0] Ahora mismo
    [one] Hace un minuto
   *[other] Hace { $count } minutos
}
ago-hours = { $count ->
    [one] Hace una hora
   *[other] Hace { $count } horas
}
ago-days = { $count ->
    [one] Hace un día
   *[other] Hace { $count } días
}
date-months = ene, feb, mar, abr, may, jun, jul, ago, sept, oct, nov, dic
date-day = { $day } { $month } { $year }
second-name = { $name } ({ $number })

summary-level = Empate
summary-leads = { $count ->
    [one] { $names } va ganando
    [2] { $names } van ganando
   *[other] { $count } personas van ganando
} con { $total }
summary-won = Victoria de { $names } con { $total }

store-unsaved = Aún no se guardó. No cierres la app. ({ $reason })
store-retry = Reintentar
store-damaged = Un archivo guardado estaba dañado y se apartó sin cambios como "{ $key }". Tus otras partidas siguen aquí.
store-newer = Un archivo de un Facedown más reciente se apartó sin cambios como "{ $key }". Actualiza la app para abrirlo.
store-cannot-read = Algunos archivos guardados no se pudieron leer y quedaron como estaban. ({ $reason })
download-wrong-file = el sitio envió otro archivo
download-no-ask = No se pudo descargar lo que lee las preguntas escritas. Se volverá a intentar. ({ $reason })
download-no-bots = No se pudo descargar el bot difícil. Mientras tanto, juega y da pistas como uno normal. ({ $reason })
download-no-words = No se pudo descargar ese idioma. Se volverá a intentar. ({ $reason })
store-forked = Esta partida cambió de otra forma en otra ventana. Compara las dos versiones en el Historial.
store-joined = Se han incorporado los cambios de otra ventana.
store-vanished = Las partidas guardadas en este dispositivo se borraron desde fuera de la app. Las más recientes se guardaron de nuevo.
store-no-folder = Este dispositivo no indica una carpeta para los datos de la app. Define FACEDOWN_DATA_DIR.
store-aborted = El navegador no permitió guardar. Puede que no tenga espacio.

home-game = { $ago } · { $game } · ronda { $round }
home-continue = Continuar
home-score = Anotar partida
home-rules = Reglas
settings-title = Ajustes
settings-theme = Tema
theme-device = Automático
theme-light = Claro
theme-dark = Oscuro
settings-language = Idioma
language-device = Automático
settings-translated = Salvo el inglés, los idiomas están traducidos por un modelo de IA y pueden tener errores.
settings-table = En la mesa
settings-table-top = Modo mesa
    .about = Gira cada lugar hacia quien lo ocupa.
settings-haptics = Vibrar
    .about = Una vibración corta con cada tecla y decisión.
settings-keys = Teclado
    .text = Al anotar: 0 a 9, A para una carta de acción, W para un comodín, + para sumar, Retroceso, y Enter para guardar. Ctrl+Z deshace, Ctrl+Y rehace y Esc vuelve atrás.
settings-speech = Leer las decisiones en voz alta
    .about = Con la voz de este dispositivo.
settings-no-voice = Este dispositivo no tiene voz para leer las decisiones.
settings-about = Acerca de
    .text = Facedown { $version } es gratis y no es oficial. UNO es una marca de Mattel, que no participa en esta app. Tus partidas se quedan en este dispositivo.

setup-title = Nueva partida
setup-more = Otro…
setup-players = Quién juega, en sentido horario
setup-name = Nombre de la persona { $number }
setup-move-up = Subir a { $name }
setup-remove = Quitar a { $name }
setup-removed = Quitaste a { $name }
setup-add = Añadir a alguien
setup-scoring = Puntuación
setup-target = Meta
target-points = Puntos
target-passed = Ya se han jugado { $count } rondas.
target-wins = Victorias
target-rounds = Rondas
    .about = Gana quien vaya delante tras este total de rondas.
target-minutes = Minutos
    .about = Minutos desde ahora. La ronda en que se acabe el tiempo es la última.
setup-teams = Equipos
    .about = Cada equipo comparte un total. Toca una letra para cambiar de equipo.
setup-team = equipo { $letter }
setup-team-of = { $name } está en el equipo { $letter }
setup-one-team = Solo hay un equipo. Toca una letra para mover a alguien.
setup-carry = Seguir desde el papel
    .about = Empieza con los totales que ya tienes.
setup-so-far = Total actual
setup-total-of = Total actual de { $name }
setup-bad-total = El total es un número entero, como 120.
setup-start = Empezar
mode-winner-takes = Todo para quien gana
    .about = Quien termina suma las otras manos. Gana quien llegue antes a la meta.
mode-lowest-total = Total más bajo
    .about = Sumas tu propia mano. Cuando alguien llega a la meta, gana el total más bajo.
mode-elimination = Eliminación
    .about = Sumas tu propia mano y quedas fuera al llegar a la meta. Gana quien quede al final.
mode-wins = Rondas ganadas
    .about = No se cuentan cartas. Gana quien se lleve antes este número de rondas.

editions-title = ¿Qué caja?
editions-refereed = Con puntos y árbitro
editions-players = De 2 a { $most } personas
editions-simple = El clásico como lo enseñan muchas guías: jugar es obligatorio, +4 libre
editions-scored = Con puntos, hasta { $target }
editions-new = Crea tu propia edición

house-title = Reglas de la casa
house-none = Según el reglamento
house-knockout-at = Fuera con tantas cartas
starter-family = Familiar
starter-party = Fiesta
starter-cutthroat = Sin cuartel
group-draw-cards = Cartas de robar
group-turn = Tu turno
group-hands = Cambios de mano
group-lies = Mentiras
group-going-out = Terminar y castigos
group-deck = Baraja y reparto
group-own = Con nuestras palabras
own-label = Una regla propia
    .example = Tras un 7 no se habla
own-add = Añadir la regla
own-add-to-card = Va en un comodín
own-write = Anotar lo que dicen los de esta mesa
own-removed = Se quitó la regla
own-count = { $count ->
        [one] una regla propia
       *[other] { $count } reglas propias
    }
own-quoted = «{ $text }»
own-on-a-card = Está escrita en un comodín en blanco.
own-rule = Es una regla propia de esta mesa.
    .why = Está anotada en Reglas de la casa. La app la muestra, y la mesa la aplica.
rules-title = Meta y reglas de la casa
    .about = Cámbialas para el resto de la partida.
rules-kept = Las rondas terminadas conservan sus reglas
rules-differently = Nosotros lo jugamos distinto
preset-title = Guarda estas reglas para otra vez
preset-name = Nombre de estas reglas
preset-example = Reglas de la abuela
preset-save = Guardar
preset-needs-name = Primero ponles nombre a estas reglas.
preset-saved = Guardadas como "{ $name }"
preset-replaced = Se reemplazó "{ $name }"

points-title = Valor de las cartas
points-printed = Los de la caja
points-edited = Tus propios valores
points-name = Nombre de tu edición
points-cards = Puntos de cada carta
points-key-name = Nombre de la carta { $number }
points-of = Puntos de { $card }
points-add = Añadir carta
points-numbers = Cartas de número
    .about = Deja en blanco las que no estén en la baraja.
points-kept = Las partidas ya empezadas conservan sus valores.
points-back = Volver a los de la caja
points-delete = Borrar esta edición
points-reset = Volvieron los valores de la caja
points-bad = Una carta vale un número entero de puntos, hasta { $most }.
side-light = Lado claro
side-dark = Lado oscuro
key-action = Acción
key-wild = Comodín
key-special-wild = Comodín especial
key-wild-and-four = Comodín, +4
key-draw-one = Roba 1
key-light-action = Salto, Reversa, Flip
key-plain-wild = Comodín simple
key-wild-draw-two = Comodín +2
key-dark-action = +5, Reversa, Flip
key-skip-everyone = Salta a todos
key-wild-draw-color = Roba color
key-knockout = Eliminación
key-any-other = Otra carta
key-attack-action = Salto, Reversa, Pulsa 2
key-discard-or-trade = Tira todo, Cambio
key-skip-or-reverse = Salto, Reversa
key-discard-two = Tira dos
key-own = Carta

table-progress = Ronda { $round } · { $mode ->
    [lowest-total] acaba en { $target }
    [elimination] fuera con { $target }
   *[other] meta: { $target }
}
table-round-of = Ronda { $round } de { $target }
table-time-left = Ronda { $round } · { $minutes ->
    [0] se acabó el tiempo
   *[other] { $minutes } min más
}
clock-up = Se acabó el tiempo. Esta ronda es la última.
end-game = Terminar la partida ya
end-without-round = La ronda { $number } no se guardó y no cuenta.
table-menu = Menú
table-hint = Toca a quien terminó para anotar la ronda
table-reverse = Reversa
    .label = Reversa. Se juega { $direction }
table-swap = 7 cambia
table-pass = 0 pasa
table-any-swap = Cambiar manos
table-any-pass = Pasar manos
table-wild = Comodín Mentiroso
table-on-side = { $side } · { $rest }
table-roulette = Ruleta
table-shuffle = Mezclar manos
table-blank = En blanco
table-misplay = Mal jugada
table-knockout = Fuera
table-stack = Acumular
counter-first = ¿Qué carta jugó { $name }?
counter-total = **{ $name } roba { $cards }**, o responde con { $answers }
counter-takes = { $name } roba { $cards }
counter-go-on = Acumuladas: { $cards }
table-missed-uno = No dijo UNO
table-challenge = ¡Desafío!
table-ask = Dudas
table-other-way = ¿Al revés?
table-result = Ver resultado
table-top = Carta de arriba: { $card }
table-claimed = Anuncio: { $card }
table-wild-lay = El resto pone una carta.
table-wild-ask = { $news } Toca a la persona a la que { $name } desafía.
table-wild-stop = { $name } para
seat-total = { $name }, { $total }
seat-dealer = Reparte
seat-out = Fuera
seat-cards = { $count ->
    [one] 1 carta
   *[other] { $count } cartas
}
seat-points = { $total } pts
seat-turn = le toca
seat-must-call = debe decir UNO
seat-uno = ¿UNO?

call-who-played = ¿Quién jugó la carta?
call-who-challenged = ¿Quién desafió a { $name }?
call-verdict = Destapa la carta de { $name }. ¿Qué era?
call-verdict-four = Es un engaño si { $name } tenía el color en juego.
call-laid = ¿La carta de { $name } es del color pedido?
call-laid-exact = ¿La carta de { $name } es justo la que anunció?
call-who-swaps = ¿Quién cambia de mano?
call-swap-with = ¿Con quién cambia { $name }?
call-who-missed = ¿Quién olvidó decir UNO?
call-who-stacks = ¿Quién jugó la primera carta de robar?
call-who-is-out = ¿Quién tiene { $cards } cartas?
call-who-misplayed = ¿Quién jugó mal una carta?
call-who-played-wild = ¿Quién jugó «{ $card }»?
call-whose-turn = ¿A quién le toca ahora?
verdict-truth = Verdad
verdict-lie = Mentira
verdict-regular = Carta normal
verdict-legal = Válido
verdict-bluff = Engaño

ruling-challenged = { $by } desafió a { $name }
ruling-claim = { $verdict ->
    [honest] { $name } dijo la verdad
    [regular] { $name } escondió una carta normal
   *[lying] { $name } mintió
}
ruling-wild-four = { $verdict ->
    [honest] El { $card } de { $name } era válido
   *[lying] El { $card } de { $name } era un engaño
}
ruling-in-time = Se descubrió antes del siguiente turno
ruling-missed-uno = { $name } no dijo UNO
ruling-misplayed = { $name } jugó mal
ruling-played-by = Lo jugó { $name }
ruling-wild = { $count ->
    [0] No cayó nadie
    [one] Una mentira descubierta
   *[other] { $count } mentiras descubiertas
}
ruling-why = ¿Por qué?
ruling-direction = Jugando { $direction }
ruling-flip = Invertir
ruling-claim-was = ¿Qué anunció? (opcional)
ruling-number = Otro número
    .short = Otro
ruling-attach-swap = Es el intercambio recién anotado
ruling-attach-pass = Es el pase recién anotado
ruling-attach-reverse = Es el Reversa recién anotado
ruling-swap-with = ¿Con quién cambia?
ruling-stack = Cartas ya acumuladas debajo
ruling-last-card = ¿Alguien puso su última carta?

hands-title = ¿Dónde está mi mano?
hands-of = Mano inicial de { $name }
hands-with = La tiene { $name }
hands-left-with = { $name } se fue con ella
hands-swapped-with-whom = ¿Con quién intercambió { $name }?
hands-missed = ¿Se movieron manos sin anotarlo?
hands-unknown = Sin anotar
hands-shuffled = Mezclada

follow-title = Seguir cada turno
    .about = Muestra a quién le toca, el tamaño de las manos y la carta de arriba.
follow-first-card = ¿Cuál es la primera carta?
follow-first-card-first = Anota antes la primera carta. Si cambia el sentido, la flecha gira sola.
follow-to-play-on = { $standing }. Para seguir, anota la primera carta.
follow-start-number = Un número
follow-start-pick = Elegir carta
follow-under-way = Ya empezamos
follow-top-card = ¿Qué carta hay arriba?
follow-which-card = ¿Qué carta, { $name }?
follow-which-claim = ¿Qué anunció { $name }?
follow-any-color = Cualquier color
follow-face-up = Boca arriba
follow-face-down = Boca abajo
follow-claimed-as = Boca abajo, anunciada como
follow-plays = Juega
follow-draws = Roba
follow-passes = Pasa
follow-takes = Roba { $cards }
follow-plays-drawn = { $name } la juega
follow-adds = { $name } añade otra
follow-how-many = ¿Cuántas?
follow-how-many-taken = ¿Cuántas robó { $name } hasta dar con el color?
follow-how-many-shed = ¿Cuántas puso { $name } debajo?
follow-not-counted = No las contamos
follow-if-it-stands = Si vale: { $effect }
follow-stands = Vale
follow-score = Anotar la ronda
follow-not-out = Aún no termina
follow-fix-count = La última carta volvió a la mano. Corrige la cuenta y anótala de nuevo.
follow-anyway = Jugarla igual
follow-called = Lo dijo
follow-caught = No lo dijo
follow-cards = Cartas en mano
follow-their-turn = Es su turno
follow-went-out = Terminó
follow-calls-uno = Dice UNO
follow-jumps-in = Se cuela

score-title = { $count ->
    [0] ¿Quién terminó?
    [one] { $names } terminó
   *[other] { $names } terminaron
}
score-round = Ronda { $number }
score-correcting = Corregir ronda { $number }
score-last-one-in = Solo { $count ->
        [one] queda
       *[other] quedan
    } { $names }
score-delete = Borrar esta ronda
score-also-out = También terminó
score-change-out = Quién terminó
score-who = ¿Quién terminó?
score-by-hand = Mano por mano
score-sum = { $before } → **{ $after }** · { $left ->
    [0] meta alcanzada
    [one] falta { $left }
   *[other] faltan { $left }
}
score-sum-own = { $name }: { $before } → **{ $after }**
score-hint = Anota las cartas que quedan en las demás manos.
score-hint-opponents = Anota las cartas rivales. Las del propio equipo no cuentan.
score-hint-hand = Anota las cartas que le quedan a { $name }.
score-draw-first = Si la última fue +2 o +4, primero se roba.
score-knockouts = { $count ->
        [one] { $names } quedó fuera, y vale { $points }.
       *[other] { $names } quedaron fuera, y valen { $points } por persona.
    }
score-any-draw-first = Si la última carta hace robar, primero se roba.
score-remove = Quitar { $points }
score-tap = Tocar cartas
score-type = Escribir total
score-plus = Más
score-erase = Borrar
score-for-number = por un { $number }
score-next = Sigue: { $name }
score-save = Guardar ronda
gap-hands = No hay cartas anotadas para { $names }
gap-many-hands = No hay cartas anotadas para { $count } jugadores
gap-enter-hand = Anotar la mano de { $name }
gap-no-cards = No hay cartas anotadas
gap-enter-cards = Anotar las cartas
gap-as-zero = Guardar con 0
gap-whose = ¿Quién tenía los { $points } puntos anotados juntos?
gap-for-each = Contarlos para cada equipo ganador
gap-none = Ya están todas las manos

sheet-title = Marcador
    .about = Mira todas las rondas o corrige alguna.
sheet-round = Ronda
sheet-total = Total
sheet-date = Jugada el
sheet-out = ganó
sheet-empty = Cada ronda aparece aquí al anotarla.
sheet-hint = Toca el número de una ronda para corregirla o borrarla.
sheet-this-round = En lo que va de ronda:
sheet-round-deleted = Ronda { $number } borrada
score-left-unchanged = La ronda { $number } quedó como estaba
sheet-contradicted = Tras una corrección, { $name } ya estaba fuera de la partida, pero jugó esta ronda. Se conservan ambos datos.
sheet-challenge = { $by } desafió a { $name }: { $verdict ->
    [honest] verdad
    [regular] una carta normal
   *[lying] mentira
}
sheet-challenge-four = { $by } desafió el +4 de { $name }: { $verdict ->
    [honest] era válido
   *[lying] un engaño
}
sheet-challenge-wild = { $by } desafió el comodín de { $name }: { $verdict ->
    [honest] era válido
    *[lying] un engaño
    }
sheet-knocked-out = { $name } quedó fuera
sheet-shuffled = Se mezclaron las manos
sheet-and-drew = { $event }. { $name } robó { $cards }
sheet-played = { $name } jugó { $card }
sheet-mid-round = Durante la ronda { $number }: { $change }
sheet-swap = { $name } y { $other } intercambiaron manos
sheet-swap-unnoted = { $name } intercambió su mano
sheet-pass = Las manos pasaron { $direction }
chart-label = Totales acumulados. { $standing }
record-title = Partida en texto
    .about = Toda la partida en un registro que "facedown replay" puede leer.
record-copy = Copiar
record-copied = Copiado

seating-title = Quién juega
    .about = Entrar, salir, cambiar de nombre o de lugar.
seating-order = En sentido horario
seating-leave = { $name } se va
seating-newcomer = Alguien se une
seating-name = Nombre de quien se une
    .short = Nombre
seating-total = Total inicial de quien se une
seating-join = Unirse
seating-with = Con { $names }
seating-away = Ya no juegan
seating-left-with = Se fue con { $total }
seating-out-with = Fuera con { $total }. Volvería con { $back }.
seating-total-out = Quien entra necesita un total menor que { $target }, o quedaría fuera al instante.
seating-not-joined = { $name } aún no se ha unido.
seating-claim-closed = Hecho. La carta anunciada queda en pie y ya no se puede desafiar.
seating-return = Que vuelva

result-title = Fin de la partida
result-left = { $name } se fue con { $total } y no puede ganar
result-rounds = { $game } · { $count ->
    [one] 1 ronda
   *[other] { $count } rondas
}
result-wins = { $names } { $count ->
    [one] gana
   *[other] ganan
}
result-with = con { $total ->
    [one] 1 punto
   *[other] { $total } puntos
}
result-with-wins = con { $total ->
    [one] 1 ronda
   *[other] { $total } rondas
}
result-play-on = Seguir
result-again = Otra partida
award-sharpest = Ojo de lince
    .detail = acertó { $count } de { $of } { $of ->
        [one] desafío
       *[other] desafíos
    }
award-caught = Más veces in fraganti
    .detail = { $count ->
        [one] 1 mentira
       *[other] { $count } mentiras
    }
award-forgetful = Memoria de pez
    .detail = olvidó decir UNO { $count ->
        [one] una vez
       *[other] { $count } veces
    }
award-biggest = Ronda más alta
    .detail = { $count ->
        [one] 1 punto
       *[other] { $count } puntos
    }
award-rounds = Más rondas
    .detail = ganó { $count ->
        [one] una vez
       *[other] { $count } veces
    }

history-title = Historial
history-empty = Aquí se guardarán tus partidas, terminadas o no.
history-unfinished = Sin terminar
history-finished = Terminadas
history-when = { $date } · { $rounds }
history-versions = Otras versiones, que no cuentan
history-compare = Comparar
history-deleted = Partida borrada
history-bin = Partidas borradas ({ $count })
history-more = Ver más
history-restore = Restaurar
people-title = Personas
people-empty = Cada persona que nombras en una mesa pasa a ser habitual y entra en esta clasificación.
people-rename = Renombrar a { $name }
people-removed = { $name } ya no está en la lista
people-wins = Partidas ganadas
    .value = { $wins } de { $games }
people-average = Puntos por ronda
people-caught = Pilló a otros mintiendo
people-was-caught = Le pillaron mintiendo
people-no-games = No hay partidas en este periodo.
people-merged = { $gone } ahora es { $kept }
period-tonight = Hoy
period-month = Este mes
period-year = Este año
period-all-time = Siempre
league-export = Guardar todas las partidas en CSV
    .about = Una fila por persona y partida.
league-columns = Partida; Fecha; Hora en UTC; Edición; Puntuación; Terminada; Nombre; Puesto; Ganada; Total; Rondas jugadas; Rondas ganadas; Puntos por ronda; Pilló a otros mintiendo; Le pillaron mintiendo
person-wins = Ganó { $wins } de { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    }
person-form = Puestos en las últimas partidas, desde la más reciente
person-of = de { $players }
person-finish = { $place } de { $players }, el { $date }
person-head-to-head = Cara a cara
person-rivalry = { $name } quedó por delante en { $ahead ->
        [one] 1 partida
       *[other] { $ahead } partidas
    } y por detrás en { $behind }
person-rounds = Rondas
person-went-out = Ganó { $won } de { $rounds ->
        [one] 1 ronda
       *[other] { $rounds } rondas
    }.
person-best-round = Mejor ronda: { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }, el { $date }.
person-lies = Mentiras
person-caught-others = { $name } desafió a otros { $challenges ->
        [one] 1 vez
       *[other] { $challenges } veces
    } y descubrió { $count ->
        [one] 1 mentira
       *[other] { $count } mentiras
    }.
person-was-caught = Otros pillaron a { $name } mintiendo { $count ->
        [one] 1 vez
       *[other] { $count } veces
    }.
person-lied = En las partidas que repartió la app, { $name } mintió { $count ->
        [one] 1 vez
       *[other] { $count } veces
    }, le pillaran o no.
person-color = Color
person-colors = Amarillo, Azul, Menta, Rojo, Morado, Naranja, Turquesa, Verde, Rosa, Añil
person-face = Cara
person-faces = Sonrisa, Guiño, Gafas, Gato, Risa, Bigote, Sueño, Robot, Sorpresa, Gafas de sol
person-merge = ¿Aparece también con otro nombre?
    .about = Las partidas de ese nombre pasan a { $name }. Solo se muestra quien nunca compartió mesa con { $name }.
    .button = Misma persona
