### Model-translated from the English.

home-play = Jugar contra bots
play-setup = Jugar contra bots
play-own-game = Partida a tu gusto
play-deal = Repartir
play-add-bot = Añadir bot
play-add-person = Añadir persona
play-needs-person = Hace falta una persona. Toca el nivel de un bot hasta que diga "Persona".
play-shared = El teléfono se va pasando. Nadie ve las cartas ajenas.
play-kind-of = { $name }: { $kind }. Toca para cambiar
kind-person = Persona
level-easy = Fácil
level-normal = Normal
level-hard = Difícil
temper-bold = miente mucho
temper-suspicious = suspicaz
temper-steady = prudente

settings-speed = Ritmo de los bots
speed-slow = Lento
speed-normal = Normal
speed-fast = Rápido
settings-always-wait = Esperarme siempre
    .about = Ningún anuncio vale hasta que lo creas.

play-log = Últimas jugadas
play-called = UNO
play-pile = Mazo, { $count ->
    [one] 1 carta
   *[other] { $count } cartas
}
play-hand = Tu mano
play-hint = Pista
play-uno = ¡UNO!
play-said = dijo
play-lays = { $name } pone una carta y anuncia **{ $card }**

play-you-drew = Robaste **{ $card }**.
play-nothing-to-draw = No quedan cartas para robar.
play-draw = Robar
play-pass = Pasar
play-take = Robar { $cards }
play-take-to-color = Robar hasta { $color }
play-no-answer = Ninguna de tus cartas responde.
play-roulette = **¡Ruleta!** Elige un color y roba hasta que salga.
play-add-another = Puedes añadir otra de ese número.
play-with-backs = { $cards }. Por detrás: { $backs }
play-own-pairing = Qué lados van juntos en cada carta lo decide Facedown. Tu caja puede ser distinta.
play-stack-or-take = Responde, o roba las cartas.
play-take-or-challenge = Roba las cartas o desafía el { $card }.
play-name-color = Elige el color.
play-first-color = La primera carta es un comodín. Elige el color.
play-four-warning = Tienes el color en juego, así que es **un engaño**.
play-swap-with = { $name } ({ $cards })
play-bluff = Engañar…
play-bluff-which = ¿Qué carta va boca abajo?
play-bluff-with-it = Engañar con ella
play-look = Esta es la mano de la que salió el comodín.

play-do-you-believe = ¿Le crees a { $name }?
play-believe = Le creo
play-show-hands = Mostrar las manos
play-hold = Espera
play-go-on = Seguir
play-call-now = ¡Te queda una carta! Di UNO.
play-may-jump-in = Tienes una idéntica y puedes colarte.
play-pass-to = Pásale el teléfono a **{ $name }**.
play-i-am = Soy { $name }: ver mi mano

play-lay = Pon boca abajo una carta de color **{ $color }**.
play-lay-any = No tienes { $color }. **Pon cualquier carta** y cruza los dedos.
play-turn-one-over = Destapa una carta de la que dudes.
play-laid = { $name }: { $card }

tip-liar-card = Las cartas con un **círculo blanco** son cartas Mentirosas. Van boca abajo, y puedes decir que son cualquier carta que sirva.
tip-challenge = Esa carta está boca abajo y **puede ser mentira**. Quien miente la recoge y roba 1. Si es verdad, quien desafía roba 1.
tip-uno = Toca **¡UNO!** antes o justo después de tu próxima carta, o te arriesgas a robar más.
tip-seven-zero = Un **7** cambia tu mano por otra. Un **0** hace pasar todas las manos.

play-progress = Ronda { $round } · { $mode ->
    [wins] has ganado { $total }
   *[other] tienes { $total }
}
play-rival = { $name }, { $total }, { $cards }
play-partner = Pareja
play-catch = ¡Atrapar!
play-liar = ¡Mentira!
play-quoted = «{ $text }»
play-draw-from = Robar del mazo de { $count }
play-backs = El dorso de sus cartas
play-your-turn = **Te toca**
play-fits = Sirve
    .as-lie = Se puede jugar mintiendo
play-lie-tag = Finge
play-truth-or-lie = Tu { $card } sirve. **Tócalo para decir la verdad.**
play-must-lie = Tu { $card } va boca abajo. **Di que es…**
play-regular-warning = Es una carta normal: si te desafían, **robas 6**. Di que es…
play-truth = La verdad: { $card }
play-lie = Decir { $card }
play-other = Otra
play-whose-hand = ¿Con qué mano te quedas?
play-stop = Les creo
play-turned-up = Se destapan las cartas puestas
play-challenges = { $by } desafía a { $name }
play-claim-first = Ese anuncio sigue pendiente. Primero créelo o desafíalo.
play-not-yet = Espera un momento: ese anuncio sigue pendiente.
play-stack-or-out = Responde, o juntas **{ $cards } y quedas fuera**.
play-knocked-out = **Has quedado fuera** de esta ronda.
play-eliminated = **Has quedado fuera** de esta partida.
play-skip = Saltar al final
play-keys = Con cartas repartidas: las flechas eligen una carta y Enter la juega. D roba, L grita "¡Mentira!", U dice UNO, C atrapa y H da una pista.
settings-sounds = Sonidos
    .about = En las partidas con cartas repartidas.

stamp-caught = Engaño
stamp-true = Verdad
stamp-legal = Válido
banner-knockout = ¡Fuera!
banner-flip = ¡Flip!
banner-swap = ¡Cambio!
banner-pass = ¡Pasan las manos!
banner-missed = ¡Faltó el UNO!

play-hand-of = Mano de { $name }
play-look-at-hand = Ver mi mano…
play-someone-else = Otra persona…
play-who-looks = ¿Quién quiere ver su mano?
play-who-challenges = ¿Quién desafía a { $name }?
play-who-catches = ¿Quién atrapó a { $name }?
play-table-waits = La mesa espera mientras miras.
play-hide = Ocultar mi mano
play-leaves = { $name } se va
    .about = Un bot ocupa su lugar hasta que vuelva.
play-comes-back = { $name } vuelve

you = Tú
you-play = Juegas **{ $card }**
you-claim = Anuncias **{ $card }**
you-claim-swap = Anuncias **{ $card }**, para cambiar con { $name }
you-are-claimed-for-swap = { $name } anuncia **{ $card }**, para cambiar contigo
you-lay = Pones una carta y anuncias **{ $card }**
you-challenge = Desafías a { $name }
you-are-challenged = { $by } te desafía
you-found = Desafías a { $name }: { $verdict ->
    [honest] **era verdad**
    [regular] **era una carta normal**
   *[lying] **era mentira**
}
you-are-found = { $name } te desafía: { $verdict ->
    [honest] **era verdad**
    [regular] **era una carta normal**
   *[lying] **era mentira**
}
you-claim-found = { $verdict ->
    [honest] Dijiste la verdad
    [regular] Escondiste una carta normal
   *[lying] Mentiste
}
you-wild-four = { $verdict ->
    [honest] Tu { $card } era válido
   *[lying] Tu { $card } era un engaño
}
you-show = Le muestras tu mano a { $name }
you-are-shown = { $name } te muestra su mano
you-swap = **Intercambias tu mano** con { $name }
you-take-back = { $cards ->
    [0] Recoges tu carta
   *[other] Recoges tu carta y **robas { $cards }**
}
you-no-penalty = No robas nada por equivocarte
you-draw-by-choice = { $cards ->
    [0] No encuentras nada que robar
   *[other] Robas una carta
}
you-pass = Pasas
you-draw = { $cards ->
    [0] No robas nada
   *[other] **Robas { $cards }**
}
you-are-let-off = Se acabaron las cartas, así que te libras de robar { $cards }
you-owe = **Te toca robar { $cards }**
you-owe-color = **Robas hasta que salga ese color**, o desafías
you-get-it = El castigo te llega **a ti**
you-roulette = Eliges un color, **robas hasta que salga** y pierdes el turno
you-draw-to-color = **Robas hasta que salga { $color }**
you-discard-all = Pones debajo **tus otras cartas de ese color**
you-shed = { $cards ->
    [0] No tienes más cartas de ese color
   *[other] **Te deshaces de { $cards } más**
}
you-play-again = **Vuelves a jugar**
you-may-add = Puedes añadir más de ese número
you-get-shuffled = **Se barajan todas las manos**, y se reparten en sentido horario empezando por ti
you-are-knocked-out = **Quedas fuera**
you-put-back = Devuelves { $cards } al mazo
you-lose-turn = **Pierdes el turno**
you-name-color = Eliges el color
you-call = Dices **UNO**
you-missed-uno = No dijiste UNO
you-go-out = **Ganas la ronda**
you-went-out = Terminaste
you-are-last-in = Solo quedas tú
you-are-eliminated = Quedas fuera de la partida
you-win = ¡Ganaste!
you-lied = Dijiste { $claim }, pero era **{ $card }**
you-hid-regular = Dijiste { $claim } y escondiste una **carta normal: { $card }**
you-laid = Pusiste otro color: **{ $card }**
you-bluffed = Jugaste { $card } **teniendo el color**

hint-not-now = Las pistas son para tu turno y para los anuncios que puedes desafiar.
hint-play = Juega **{ $claim }**
hint-lie = Pon tu { $card } y anuncia **{ $claim }**
hint-play-swap = Juega **{ $claim }** y cambia con **{ $name }**
hint-lie-swap = Pon tu { $card }, anuncia **{ $claim }** y cambia con **{ $name }**
hint-lay = Pon **{ $card }**
hint-draw = **Roba**
hint-pass = **Pasa**
hint-stop = **No desafíes a nadie**
hint-take = **Roba las cartas**
hint-name = Pide **{ $color }**
hint-catch = Toca **Atrapar**
hint-believe = **Créele**
hint-challenge = **Desafía**
hint-challenge-player = **Desafía a { $name }**
why-last = Te deja sin cartas
why-pass-on = Así pasas el castigo de { $cards }
why-swap = { $name } solo tiene { $cards }, y te quedas con esa mano
why-shed = Se lleva { $cards } más de tus cartas
why-attack = { $name } ya solo tiene { $cards }, y hay que ponerle freno
why-unwatched = La probabilidad de un desafío es solo de un { $percent }%
why-lie = Nada sirve, y que te atrapen cuesta una carta, igual que robar
why-again = Te da otro turno
why-lacks = Es probable que { $name } no tenga { $color }
why-long = El { $color } es el color del que más cartas tienes
why-only = Es la única carta que sirve
why-costly = De las cartas que sirven, es la que más puntos te costaría si pierdes la ronda
why-draws = Hace robar a { $name }
why-spare = Es la carta que menos falta te hace
why-must-play = Las reglas no te dejan nada mejor
why-keep = Tu { $card } te servirá más después
why-one-fewer = Te deja con una carta menos
why-nothing-fits = Nada de lo que puedes jugar sirve
why-would-hurt = Tu { $card } perjudicaría ahora a tu propio bando
why-roulette = Es el que menos has visto, así que debería salir antes
why-free-guess = Aquí equivocarte no te cuesta nada
why-partners = Solo quedan cartas de tu equipo
cards-you-hold = Tienes { $copies ->
    [one] la única carta Mentirosa
   *[other] todas las cartas Mentirosas
} de { $card }, así que es mentira
cards-all-seen = Ya viste en otro lado todas las cartas Mentirosas de { $card }, así que es mentira
cards-last = Si vale, pierdes la ronda
cards-seen-there = Viste una carta Mentirosa de { $card } en esa mano, así que bien puede ser verdad
cards-not-there = Por las manos que has visto, es muy difícil que { $name } la tenga

odds-likely = La probabilidad de mentira es de un { $percent }%
odds-saves = Un { $percent }% de probabilidad de mentira basta: acertar te ahorra { $cards ->
    [one] una carta
   *[other] { $cards } cartas
}, y fallar cuesta { $risk }
odds-sets-back = Un { $percent }% de probabilidad de mentira basta: si aciertas, { $name } tiene { $cards ->
    [one] una carta
   *[other] { $cards } cartas
} más, y fallar te cuesta { $risk }
odds-enough = Un { $percent }% de probabilidad de mentira basta: acertar da más de lo que cuesta fallar
odds-unlikely = La probabilidad de mentira es solo de un { $percent }%, y fallar el desafío te cuesta { $risk ->
    [one] una carta
   *[other] { $risk } cartas
}
odds-too-low = Un { $percent }% de probabilidad de mentira es poco: acertar te da menos que { $risk ->
    [one] la carta
   *[other] las { $risk } cartas
} que cuesta fallar
stands-either-way = Sea verdad o no, te conviene: { $benefit }
stands-a-lie = Es mentira, pero te conviene: { $benefit }
benefit-win = tu bando gana la ronda
benefit-fewer = te deja con solo { $cards ->
    [one] una carta
   *[other] { $cards } cartas
}
benefit-leaves = deja a { $name } con { $cards ->
    [one] una carta
   *[other] { $cards } cartas
}
benefit-skips = así no le toca a { $name }
benefit-turn = te da el turno

decision-title = Lo que más pesó
decision-title-of = { $name }: lo que más pesó
decision-believed = Le creíste a { $name } su **{ $card }**, { $verdict ->
    [lying] y era un engaño
   *[honest] y era verdad
}
decision-challenged = Desafiaste a { $name } por su **{ $card }**, { $verdict ->
    [lying] y era un engaño
   *[honest] y era verdad
}
decision-played = Jugaste **{ $claim }**
decision-lied = Pusiste tu { $card } y anunciaste **{ $claim }**
decision-drew = **Robaste**
decision-passed = **Pasaste**
decision-coach = El consejo: { $advice }
grade-good = Buena decisión
grade-unlucky = Bien, pero sin suerte
grade-lucky = Tuviste suerte
grade-costly = Salió caro

recap-lies = Los engaños
recap-lie = { $name } dijo { $claim }, pero era **{ $card }**
recap-regular = { $name } dijo { $claim } y escondió una **carta normal: { $card }**
recap-hands = Las manos
recap-eliminated = { $name } queda fuera de la partida
recap-watch = Seguir mirando
recap-last-round = Última ronda
recap-laid = { $name } puso otro color: **{ $card }**
recap-four = { $name } jugó { $card } **teniendo el color**
recap-caught = Se descubrió
recap-missed = Se te pasó
recap-got-away = Se salvó
recap-replay = Repasar con manos a la vista
recap-next = Otra ronda
recap-move = Jugada { $number } de { $of }
recap-previous = Anterior
recap-forward = Siguiente
recap-next-bluff = Otro engaño
recap-round-label = Repasar la ronda { $number }
recap-sheet-hint = Toca el número de una ronda para repasarla con las manos a la vista.

solo-quick = Ronda rápida
solo-another = Otra ronda
solo-choose = Elegir juego, rivales y reglas
solo-bluffs = Tus engaños
    .text = { $told ->
        [0] Ninguno
       *[other] { $through } de { $told } sin descubrir
    }
solo-doubts = Tus desafíos
    .text = { $made ->
        [0] Ninguno
       *[other] Acertaste { $right } de { $made }
    }
daily-label = Reparto de hoy{ $days ->
    [0] {""}
    [one] {""}
   *[other] {" "}· { $days } días seguidos
}
daily-title = Las mismas cartas para todos
daily-about = Tres rondas de Liar's UNO
daily-begun = Sigue con la ronda { $round } de { $of }
daily-done = Compártelo y vuelve mañana
daily-placing = Puesto { $place } de { $of }, con { $total ->
    [one] 1 punto
   *[other] { $total } puntos
}
daily-share = Compartir mi resultado
daily-shared = Reparto del día de Facedown, { $date }
    .bluffs = Engaños:
    .doubts = Desafíos:
ladder-title = La escalera · { $won } de { $of } mesas ganadas
ladder-about = Gana la mesa quien se lleve antes dos rondas, y cada victoria abre la siguiente. Si no pierdes ninguna ronda, sumas una segunda estrella, y si nunca te descubren, una tercera.
ladder-next = Siguiente
ladder-next-table = Siguiente mesa: { $name }
ladder-again = Reintentar
ladder-climbed = Llegaste a lo alto de la escalera
ladder-stars = { $count ->
    [0] Sin estrellas
    [one] 1 estrella
   *[other] { $count } estrellas
}
star-win = Mesa ganada
star-sweep = Sin perder rondas
star-clean = Nunca te descubrieron

character-pip = Suele olvidarse de decir UNO
    .hello = ¿Ya me toca? / ¡Uy, cartas!
    .glad = ¡Me salió! / ¿Eso lo hice yo?
    .sore = Ups. / ¡Qué montón!
character-juno = Casi nunca miente
    .hello = Suerte a todos. / Juego limpio, ¿eh?
    .glad = ¡Qué alegría! / Lo justo es justo.
    .sore = Ay, qué pena. / ¡Habrase visto!
character-otto = Duda de todo el mundo
    .hello = No te quito ojo. / No me fío ni de mi sombra.
    .glad = Ya decía yo. / ¡Ja! Estaba cantado.
    .sore = Aquí hay gato encerrado. / Bah.
character-mira = Miente por diversión
    .hello = ¿Mentirte yo? / Tú confía en mí.
    .glad = Pan comido. / ¡Miauravilloso!
    .sore = Valió la pena. / Aguafiestas.
character-rex = Ataca siempre que puede
    .hello = ¡Al ataque! / Sin piedad.
    .glad = ¡Bum! / ¡Toma ya!
    .sore = Me las vas a pagar. / Grrr.
character-lola = Juega un Flip siempre que puede
    .hello = ¡Que empiece la fiesta! / ¿Bailamos?
    .glad = ¡Tachán! / ¡Otra, otra!
    .sore = ¡Qué modales! / No es mi mejor perfil.
character-bo = Solo miente con las cartas que duelen
    .hello = O todo o nada. / ¿Quién se atreve?
    .glad = ¡Así se hace! / ¡A lo grande!
    .sore = ¡Ay! / Tampoco era para tanto.
character-hugo = Guarda los comodines para el final
    .hello = No hay prisa. / Despacio se llega lejos.
    .glad = Valía la pena esperar. / Todo a su tiempo.
    .sore = Puedo esperar. / Un tropiezo, nada más.
character-vera = Guarda las cartas de robar para contraatacar
    .hello = Tú primero. / Anda, provócame.
    .glad = Te lo advertí. / Ni más ni menos.
    .sore = Tomo nota. / Esto no queda así.
character-ivo = Cuenta las cartas y juega siempre que puede
    .hello = Hagamos números. / Yo llevo la cuenta.
    .glad = Todo calculado. / Me salen las cuentas.
    .sore = Improbable. / Un error de redondeo.
character-bea = Aprende tus mañas
    .hello = A ver cómo juegas. / Nos volvemos a ver.
    .glad = Ya te conozco. / Miel sobre hojuelas.
    .sore = Interesante. / Esa no me la sabía.
character-nell = No deja ver nada
    .hello = ¿Empezamos? / Sorpréndeme.
    .glad = Por supuesto. / Como debe ser.
    .sore = Bien jugado. / Mmm.
