### Model-translated from the English.

home-play = Jugar contra bots
play-setup = Jugar contra bots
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

play-progress = Ronda { $round } · tienes { $total }
play-log = Últimas jugadas
play-rival = { $name }, { $total }, { $cards }
    .bot = { $total } · { $temper }
play-called = UNO
play-pile = Mazo, { $count ->
    [one] 1 carta
   *[other] { $count } cartas
}
play-hand = Tu mano
play-hint = Pista
play-uno = ¡UNO!
play-catch = Atrapar
play-said = dijo
play-was = era
play-held = tenía
play-lays = { $name } pone una carta y anuncia **{ $card }**

play-your-turn = **Te toca.** Elige una carta para jugarla.
play-you-drew = Robaste **{ $card }**.
play-nothing-to-draw = No quedan cartas para robar.
play-draw = Robar
play-pass = Pasar
play-take = Robar { $cards }
play-take-to-color = Robar hasta { $color }
play-no-answer = Ninguna de tus cartas responde.
play-roulette = **¡Ruleta!** Elige un color y roba hasta que salga.
play-add-another = Puedes añadir otra de ese número.
play-knocked-out = Has quedado fuera de esta ronda.
play-partner = Tu pareja
play-with-backs = { $cards }. Por detrás: { $backs }
play-own-pairing = Qué lados van juntos en cada carta lo decide Facedown. Tu caja puede ser distinta.
play-stack-or-take = Responde, o roba las cartas.
play-take-or-challenge = Roba las cartas o desafía el { $card }.
play-name-color = Elige el color.
play-first-color = La primera carta es un comodín. Elige el color.
play-four-warning = Tienes el color en juego, así que es **un engaño**.
play-whose-hand = ¿Con qué mano te quedas?
play-swap-with = { $name } ({ $cards })
play-truth = Decir { $card }
play-truth-or-lie = **Di la verdad** aquí, o elige una mentira arriba.
play-true-swap-or-lie = **La verdad:** ¿qué mano quieres? O elige una mentira arriba.
play-must-lie = No sirve, así que **elige una mentira** arriba.
play-regular-warning = Es una carta normal: si te desafían, **robas 6**.
play-lies = Mentir: anuncia una de estas sobre { $card }
play-bluff = Engañar…
play-bluff-which = ¿Qué carta va boca abajo?
play-bluff-with-it = Engañar con ella
play-look = Esta es la mano de la que salió el comodín.

play-do-you-believe = ¿Le crees a { $name }?
play-believe = Le creo
play-all-believe = Nadie desafía
play-challenges = { $name } desafía
play-show-hands = Mostrar las manos
play-hold = Espera
play-go-on = Seguir
play-call-now = ¡Te queda una carta! Di UNO.
play-may-jump-in = Tienes una idéntica y puedes colarte.
play-jumps-in = { $name } se cuela
play-jump-in-now = Toca la carta idéntica a la de arriba para colarte.
play-pass-to = Pásale el teléfono a **{ $name }**.
play-i-am = Soy { $name }: ver mi mano

play-lay = Pon boca abajo una carta de color **{ $color }**.
play-lay-any = No tienes { $color }. **Pon cualquier carta** y cruza los dedos.
play-turn-one-over = Destapa una carta de la que dudes.
play-laid = { $name }: { $card }
play-stop = Parar

tip-liar-card = Las cartas con un **círculo blanco** son cartas Mentirosas. Van boca abajo, y puedes decir que son cualquier carta que sirva.
tip-challenge = Esa carta está boca abajo y **puede ser mentira**. Quien miente la recoge y roba 1. Si es verdad, quien desafía roba 1.
tip-uno = Toca **¡UNO!** antes o justo después de tu próxima carta, o te arriesgas a robar más.
tip-seven-zero = Un **7** cambia tu mano por otra. Un **0** hace pasar todas las manos.

hint-not-now = Las pistas son para tu turno y para los anuncios que puedes desafiar.
hint-play = Juega **{ $claim }**
hint-lie = Pon tu { $card } y anuncia **{ $claim }**
hint-lay = Pon **{ $card }**
hint-draw = **Roba**
hint-pass = **Pasa**
hint-take = **Roba las cartas**
hint-name = Pide **{ $color }**
hint-catch = Toca **Atrapar**
hint-believe = **Créele**
hint-challenge = **Desafía**
hint-challenge-player = **Desafía a { $name }**
why-last = Es tu última carta
why-swap = { $name } solo tiene { $cards }, y te quedas con esa mano
why-attack = { $name } ya solo tiene { $cards }, y hay que ponerle freno
why-unwatched = En esta mesa se desafía poco
why-lie = Te libra de una carta incómoda, y el riesgo vale la pena
why-bluff-four = Es un engaño, pero el riesgo vale la pena
why-again = Te da otro turno
why-lacks = Es probable que { $name } no tenga { $color }
why-long = El { $color } es el color del que más cartas tienes
why-only = Es la única carta que sirve
why-spare = Es la carta que menos falta te hace
why-keep = Tu { $card } te servirá más después
why-nothing-fits = Nada de lo que puedes jugar sirve
why-take = Es difícil que otra cosa salga mejor
why-roulette = Es el que menos has visto, así que debería salir antes
why-had-color = Es muy posible que { $name } tuviera el color
why-free-guess = Aquí equivocarte no te cuesta nada
cards-you-hold = Tienes { $copies ->
    [one] la única carta Mentirosa
   *[other] todas las cartas Mentirosas
} de { $card }, así que es mentira
cards-all-seen = Ya viste en otro lado todas las cartas Mentirosas de { $card }, así que es mentira
cards-last = Es la última carta de { $name }: si vale, se acaba la ronda
cards-seen-there = Viste una carta Mentirosa de { $card } en esa mano, así que bien puede ser verdad
cards-not-there = Por las manos que has visto, es muy difícil que { $name } la tenga
cards-open = Aún no has visto { $unseen ->
    [one] una carta Mentirosa de { $card }
   *[other] { $unseen } cartas Mentirosas de { $card }
}, así que podría ser verdad

recap-round = Ronda { $number } · { $standing }
recap-lies = Los engaños
recap-lie = { $name } dijo { $claim }, pero era **{ $card }**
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
