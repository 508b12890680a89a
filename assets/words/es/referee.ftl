### Model-translated from the English.

list-comma = { $first }, { $next }
sentence = { $text }.
rule-source = { $rule } · { $standing }
list-and = { $first } y { $last }

color-red = rojo
color-yellow = amarillo
color-green = verde
color-blue = azul
direction-clockwise = en sentido horario
direction-counterclockwise = en sentido antihorario

face-skip = Salto
face-reverse = Reversa
face-draw-two = +2
face-wild = Comodín
face-wild-four = Comodín +4
face-wild-liar = Comodín Mentiroso
card-colored = { $face } { $color }
card-wild = { $face } ({ $color })
card-some = un { $face }
card-some-number = un { $number }
card-of-color = una carta de color { $color }
card-number = una carta de número
card-liar = { $card } (carta Mentirosa)

edition-liars = Liar's UNO
edition-classic = UNO clásico
edition-classic-simple = UNO simple
edition-classic-112 = UNO, 112 cartas
edition-flip = UNO Flip
edition-no-mercy = UNO No Mercy
edition-all-wild = UNO All Wild
edition-attack = UNO Attack
edition-triple-play = UNO Triple Play
edition-party = UNO Party
edition-flex = UNO Flex
edition-dare = UNO Dare
edition-custom = Nuestra edición

change-join = { $name } se unió con { $total }
change-return = { $name } volvió con { $total }
change-knocked-out = { $names } { $count ->
    [one] queda
   *[other] quedan
} fuera con { $total }
change-leave = { $name } se fue
change-seats = Lugares: { $names }
change-totals = Totales anteriores
change-dealer = Reparte { $name }
change-target = { $unit ->
    [rounds] La última ronda es ahora la { $target }
    [minutes] La partida termina ahora por tiempo
   *[points] La meta es ahora { $target }
}
change-rules = Reglas de la casa desde ahora: { $options }
change-no-rules = Sin reglas de la casa desde ahora
change-end = La partida se terminó aquí
change-play-on = La partida se reanudó

option-valued = { $name }: { $value }
option-stacking = Acumular
    .about = Responde a un +2 con un +2, o a un +4 con un +4. Quien no pueda las roba todas.
option-seven-zero = Siete-cero
    .about = Un 7 cambia tu mano por otra. Un 0 hace pasar todas las manos.
option-jump-in = Colarse
    .about = Juega al instante una carta idéntica a la de arriba, aunque no te toque.
option-draw-until-playable = Robar hasta poder jugar
    .about = Sigue robando hasta que una carta sirva.
option-must-play = Jugada obligatoria
    .about = Solo puedes robar si ninguna de tus cartas sirve.
option-free-wild-four = +4 libre
    .about = El Comodín +4 siempre se permite y nadie puede desafiarlo.
option-plain-reverse = Reversa simple
    .about = Entre dos, el Reversa no te da otro turno.
option-swap-on-last-card = Cambio con la última carta
    .about = Un último 7 o 0 también mueve las manos. Gana quien recibe la vacía.
option-color-after-challenge = Color tras el desafío
    .about = Tras un Comodín Mentiroso, quien lo jugó vuelve a elegir el color.
option-exact-lay = Anuncio exacto
    .about = Con un Comodín Mentiroso, la carta debe ser justo la anunciada; no basta el color.
option-no-regular-bluff = Sin engaño con normales
    .about = Solo las cartas Mentirosas pueden ir boca abajo.
option-split-shared-win = Dividir la victoria
    .about = Quienes ganan a la vez se reparten los puntos en lugar de sumarlos completos.
option-first-card = Primera carta
    .about = Qué cartas pueden abrir la pila de descarte.
option-uno-penalty = Castigo por no decir UNO
    .about = Las cartas que robas si te atrapan sin decirlo.
option-hand-size = Cartas repartidas
    .about = El tamaño de cada mano al empezar.
option-wild-fours = Comodines +4 en la baraja
    .about = Depende de la caja. De los ocho comodines, el resto son Comodines Mentirosos.
first-card-printed = Según la caja
first-card-any = Cualquiera
first-card-number = Solo números

standing-printed = Regla impresa
    .about = Está en las instrucciones de la caja.
standing-common = Práctica habitual
    .about = Las instrucciones no lo dicen, pero las guías publicadas coinciden.
standing-ours = Criterio de Facedown
    .about = Nada lo aclara, así que lo decidimos así. Tu mesa puede acordar otra cosa.
standing-printed-house-rule = Variante impresa
    .about = Mattel la incluye como regla opcional, y tu mesa la eligió.
standing-house-rule = Regla de la casa
    .about = Una variante común, que se aplica porque tu mesa juega así.
standing-table = La mesa manda

rule-B1 = Se empieza a la izquierda de quien reparte, y el turno pasa a la siguiente persona en el sentido del juego.
rule-B2 = Tras cada ronda, el reparto pasa un lugar a la izquierda.
rule-B3 = En tu turno va una carta: del color en juego, con el número o símbolo de la de arriba, o un comodín con el color que pidas.
rule-B4 = Puedes robar una carta en vez de jugar. Después puedes jugar esa, y solo esa.
rule-B5 = El Salto deja sin turno a quien sigue, y el Reversa cambia el sentido. Tras un +2 o un +4, quien sigue roba esas cartas y pierde el turno.
rule-B6 = Entre dos, el Reversa también salta a la otra persona.
rule-B7 = Cuando se acaba el mazo, se hace otro barajando los descartes, menos la carta de arriba.
rule-B8 = Si no queda nada que barajar, robas lo que haya y no debes más.
rule-B9 = Cuando te queda una carta, debes decir UNO. Si te atrapan antes de que empiece el siguiente turno, robas 2.
rule-B10 = En tu turno puedes decirlo con dos cartas. Deja de valer si la mano crece o cambia de lugar. Decirlo o acusar por error no cuesta nada.
rule-B11 = La primera mano vacía gana la ronda. Un último +2 o +4 hace robar igual, y esas cartas cuentan.
rule-C1 = La primera carta tiene efecto. Solo un Comodín +4 se devuelve y se cambia por otra.
rule-C2 = El Comodín +4 solo se permite si no tienes cartas del color en juego. Aun así, puedes arriesgarte a engañar.
rule-C3 = Solo quien recibe un Comodín +4 puede desafiarlo, y ve la mano. Quien engañó roba las 4. Quien desafía y falla roba 6 y pierde el turno.
rule-C4 = Un Comodín +4 que resulta ser un engaño se queda con su color, y quien desafió juega su turno.
rule-C5 = Un último Comodín +4 no deja mano que revisar, así que no se puede desafiar.
rule-L1 = La primera carta tiene que ser un número, y no tiene efecto.
rule-L2 = Las cartas normales van boca arriba. Las Mentirosas van siempre boca abajo, con un anuncio que puede ser falso.
rule-L2Claim = Hay que anunciar una carta que se pueda jugar ahora, y nunca el Comodín Mentiroso.
rule-L3 = Cualquier otra persona puede desafiar un anuncio hasta que empiece el siguiente turno. Cuenta el primer desafío.
rule-L4 = Si nadie desafía, la carta vale como se anunció, y la verdadera queda oculta.
rule-L5 = Un anuncio verdadero tiene efecto. Después, quien desafió roba 1, sin perder el turno por eso.
rule-L6 = Si te descubren mintiendo, recoges la carta y robas 1.
rule-L7 = Una mentira descubierta no tiene efecto. La carta anterior vuelve a quedar arriba y termina el turno de quien mintió.
rule-L8 = Una carta normal descubierta boca abajo vuelve a quien la jugó con 6 más, aunque el anuncio fuera verdad.
rule-L9 = Un 7 cambia tu mano por la que elijas. Un 0 mueve todas las manos un lugar en el sentido del juego.
rule-L10 = No se puede atrapar sin UNO una mano que está por moverse. Después, quien tenga una sola carta debe decirlo.
rule-L11 = El Comodín +4 se puede anunciar sobre cualquier carta, tengas lo que tengas, y se desafía como cualquier otro anuncio.
rule-L12 = Una última carta boca abajo gana en cuanto la creen o resulta ser verdad.
rule-L13 = Un último 7 o 0 gana la ronda, y las manos no se mueven.
rule-W1 = El Comodín Mentiroso va boca arriba sobre cualquier carta, y quien lo juega pide un color.
rule-W1Last = Como última carta, el Comodín Mentiroso gana al instante.
rule-W2 = El resto pone una carta boca abajo. Quien tenga el color pedido debe ponerlo; quien no, engaña.
rule-W3 = Solo desafía quien jugó el comodín, carta por carta. Una carta de otro color se recoge con 1 más.
rule-W4 = El desafío acaba con la primera carta verdadera, cuando no queda ninguna o cuando quien desafía decide parar.
rule-W4Free = Aquí, destapar una carta verdadera no cuesta nada.
rule-W5 = Las cartas que siguen puestas van debajo del comodín, sin efecto. Quien sigue juega con el color pedido.
rule-W6 = Quienes se libran así de su última carta ganan la ronda a la vez.
rule-W6Uno = Si al poner te queda una carta, solo te pueden atrapar cuando acabe el desafío.
rule-T1 = La ronda sigue sin quien se va. Su turno pasa al siguiente y nadie roba las cartas que debía robar.
rule-Stacking = A un +2 se puede responder con un +2, y a un +4 con un +4, sin mezclarlos. Quien no responde roba el total y pierde el turno.
    .name = Acumular
rule-StackingDetail = Quien pierde un desafío con cartas acumuladas roba también todo lo acumulado.
    .name = Acumular
rule-SevenZero = Un 7 cambia tu mano por la que elijas. Un 0 mueve todas las manos un lugar en el sentido del juego.
    .name = Siete-cero
rule-JumpIn = Una carta idéntica a la de arriba se puede jugar fuera de turno. Anula el efecto de la primera, y el juego sigue desde ahí.
    .name = Colarse
rule-DrawUntilPlayable = Quien roba sigue robando hasta que una carta sirva.
    .name = Robar hasta poder jugar
rule-MustPlay = Solo puedes robar si ninguna de tus cartas sirve de verdad.
    .name = Jugada obligatoria
rule-FreeWildFour = El Comodín +4 siempre se permite y no se puede desafiar.
    .name = +4 libre
rule-FirstCard = Esta mesa eligió qué cartas pueden abrir la pila.
    .name = Primera carta
rule-PlainReverse = Entre dos, el Reversa no salta a nadie.
    .name = Reversa simple
rule-SwapOnLastCard = Un último 7 o 0 también mueve las manos. Quien se queda sin cartas gana, y no roba ningún castigo.
    .name = Cambio con la última carta
rule-ColorAfterChallenge = Al acabar un Comodín Mentiroso, quien lo jugó vuelve a elegir el color.
    .name = Color tras el desafío
rule-ExactLay = Una carta puesta solo es verdadera si es justo la que se anunció.
    .name = Anuncio exacto
rule-NoRegularBluff = Solo las cartas Mentirosas pueden ir boca abajo.
    .name = Sin engaño con normales
rule-UnoPenalty = Esta mesa eligió su propio castigo por no decir UNO.
    .name = Castigo por no decir UNO
rule-TablesWord = Si la app y la mesa no coinciden, la mesa tiene razón.
    .name = Anotado

effect-starts = La primera carta es **{ $card }**
effect-plays = { $name } juega **{ $card }**
effect-claims = { $name } anuncia **{ $card }**
effect-claims-swap = { $name } anuncia **{ $card }**, para cambiar con { $other }
effect-stands = El anuncio vale: **{ $card }**
effect-stands-unnoted = La carta se queda y vale como se anunció
effect-found = { $by } desafía a { $name }: { $verdict ->
    [honest] **era verdad**
    [regular] **era una carta normal**
   *[lying] **era mentira**
}
effect-shows-hand = { $name } le muestra su mano a { $other }
effect-card-stays = El +4 y su color se quedan
effect-takes-back = { $cards ->
    [0] { $name } recoge su carta
   *[other] { $name } recoge su carta y **roba { $cards }**
}
effect-no-swap = No se intercambian manos
effect-no-pass = No se pasan las manos
effect-no-skip = Nadie pierde el turno
effect-no-reverse = El sentido no cambia
effect-no-draw = Nadie roba por el anuncio
effect-no-effect = El anuncio no cuenta: se juega sobre la carta anterior
effect-no-penalty = { $name } no roba nada por equivocarse
effect-draws-by-choice = { $cards ->
    [0] { $name } no encuentra nada que robar
   *[other] { $name } roba una carta
}
effect-keeps = { $name } pasa
effect-draws = { $cards ->
    [0] { $name } no roba nada
   *[other] { $name } **roba { $cards }**
}
effect-forgiven = Se acabaron las cartas, así que { $name } se libra de robar { $cards }
effect-any-stack = Si había cartas acumuladas, { $name } **también las roba**
effect-owes = { $name } **roba { $cards }**, o { $choice ->
    [stack] acumula otra
    [both] acumula otra, o desafía
   *[challenge] desafía
}
effect-lapses = { $name } se fue, así que **nadie roba** las { $cards }
effect-cancelled = Se anula el primer { $face }
effect-puts-back = { $name } devuelve { $cards } al mazo
effect-loses-turn = { $name } **pierde el turno**
effect-runs = Ahora se juega **{ $direction }**
effect-swap = { $name } y { $other } **intercambian manos**
effect-swap-unnoted = { $name } **intercambia su mano** con quien eligió
effect-pass = **Todas las manos pasan** un lugar { $direction }
effect-all-lay = El resto pone boca abajo una carta de color **{ $color }**
effect-all-lay-unnoted = El resto pone boca abajo una carta del color pedido
effect-laid-go-under = Las cartas puestas van debajo del comodín, sin efecto
effect-may-name = { $name } vuelve a elegir el color
effect-color = El color es **{ $color }**
effect-color-unnoted = El juego sigue con el color pedido
effect-called = { $name } dice **UNO**
effect-turn = Le toca a **{ $name }**
effect-out = **{ $names }** { $count ->
    [one] gana la ronda
   *[other] ganan la ronda a la vez
}

refusal-no-such-seat = No hay nadie en ese lugar.
refusal-not-refereed = En esta edición se anotan los puntos, pero no se arbitran las jugadas.
refusal-round-over = La ronda ya terminó.
refusal-already-started = La ronda ya empezó.
refusal-cannot-start = La primera carta no puede ser { $card }. Destapa otra.
refusal-not-in-deck = Esta carta no está en la baraja de este juego: { $card }.
refusal-bad-counts = Cada mano necesita al menos una carta, y entre todas deben tener menos que la baraja.
refusal-no-stack-to-tell = Lo acumulado solo se indica con la regla Acumular, en una ronda que no se sigue turno a turno.
refusal-not-your-turn = Le toca a { $name }.
refusal-no-match = No puedes poner { $card } sobre { $top }: no coinciden ni el color ni el símbolo.
refusal-must-answer = { $name } tiene que robar { $cards } cartas, y esta carta no sirve de respuesta.
refusal-no-claims-in-classic = Las cartas solo van boca abajo en Liar's UNO.
refusal-goes-face-down = Es una carta Mentirosa. Siempre va boca abajo, con un anuncio.
refusal-claimed-wild-liar = El Comodín Mentiroso se juega boca arriba. No se puede anunciar.
refusal-must-name-swap = Con un 7 hay que decir con quién se cambia la mano.
refusal-no-swap = En este juego, esa carta no intercambia manos.
refusal-oneself = Hacen falta dos personas distintas.
refusal-already-drew = Ya robaste en este turno. Juega esa carta o pasa.
refusal-nothing-drawn = Solo puedes pasar después de robar.
refusal-no-open-claim = Esa persona no tiene un anuncio pendiente. El plazo acaba al empezar el siguiente turno.
refusal-no-wild-four = Esa persona no tiene un Comodín +4 que se pueda desafiar.
refusal-no-challenges = Con estas reglas, el Comodín +4 no se puede desafiar.
refusal-only-the-victim = Solo quien tendría que robar puede desafiar un Comodín +4.
refusal-no-such-verdict = Un Comodín +4 solo puede ser válido o un engaño.
refusal-cannot-judge = El anuncio no se anotó completo, así que la carta no basta para decidir. Indica si era verdad o mentira.
refusal-no-wild-challenge = No hay ningún Comodín Mentiroso en curso.
refusal-only-its-player = Solo puede hacerlo { $name }, que jugó el comodín.
refusal-already-challenged = { $name } no tiene ninguna carta puesta.
refusal-cannot-lay = { $name } no tiene ninguna carta que poner ahora.
refusal-named-another-color = La carta puesta debe anunciarse con el color pedido.
refusal-color-decides = Aquí se pueden poner cartas normales. Solo cuenta el color.
refusal-no-color-to-name = Esa persona no tiene que elegir color ahora.
refusal-false-call = UNO se dice con una carta, o con dos en tu turno.
refusal-not-one-card = { $name } no está en su última carta.
refusal-called-in-time = { $name } dijo UNO a tiempo.
refusal-catch-too-late = Es tarde para atrapar a { $name }: ya empezó el siguiente turno.
refusal-hand-about-to-move = La mano de { $name } está por moverse, así que aún no se puede atrapar.
refusal-wild-challenge-open = Solo se puede atrapar a { $name } cuando acabe el Comodín Mentiroso.
refusal-not-in-hand = Esta carta no está en esa mano: { $card }.
refusal-only-the-drawn-card = Después de robar, solo se puede jugar la carta recién robada.
refusal-must-play = Esta mano tiene una carta que sirve, así que no se puede robar.
refusal-must-draw-on = Sigue robando hasta que una carta sirva.
refusal-drew-a-playable-card = La carta recién robada sirve, así que no se roba más.
refusal-must-lay-color = Esta mano tiene { $color }, así que hay que poner { $color }.
refusal-not-all-have-laid = Primero, todo el mundo tiene que poner una carta.
refusal-no-regular-bluff = En esta mesa solo las cartas Mentirosas pueden ir boca abajo.
refusal-not-named = Con cartas repartidas, cada carta se nombra completa, y un comodín con su color.
refusal-not-with-dealt-cards = Con cartas repartidas, la app lo deduce sola.
refusal-still-open = La última jugada sigue pendiente, y hay que resolverla primero.

problem-deal-players = Esta baraja se reparte a entre 2 y { $most } personas.
problem-deck-too-small = Una baraja alcanza para entre 2 y { $most } personas, dejando una carta para empezar.
problem-too-often = La baraja no tiene { $card } tantas veces.
problem-nobody-out = Nadie ha terminado todavía.
problem-winner-has-cards = { $name } terminó, así que no le quedan cartas.
problem-needs-hands = Para puntuar así hay que saber de quién eran las cartas.
problem-too-many-points = Una ronda puede valer { $most } puntos como máximo.
problem-already-seated = { $name } ya está en la mesa.
problem-not-seated = { $name } no está en la mesa.
problem-twice = { $name } aparece dos veces.
problem-partners-differ = { $name } comparte un solo total con su equipo.
problem-player-count = En una mesa caben de 2 a { $most } personas.
problem-one-side = Una ronda necesita al menos dos personas que no sean del mismo equipo.
problem-empty-name = Cada persona necesita un nombre.
problem-long-name = Un nombre puede tener { $most } caracteres como máximo.
problem-same-name = Ya hay alguien que se llama { $name }. Añade una inicial para no confundirse.
problem-too-many-players = Una partida puede tener { $most } personas en total.
problem-too-many-rounds = Una partida puede tener { $most } rondas como máximo.
problem-target = La meta es un número de 1 a { $most }.
problem-two-teams = { $name } solo puede estar en un equipo.
problem-inconsistent = Menciona a una persona o una ronda que no están en la partida.
