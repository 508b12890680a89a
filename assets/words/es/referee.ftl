### Model-translated from the English.

list-comma = { $first }, { $next }
sentence = { $text }.
rule-source = { $rule } · { $standing }
list-and = { $first } y { $last }
list-or = { $first } o { $last }

color-red = rojo
color-yellow = amarillo
color-green = verde
color-blue = azul
color-pink = rosa
color-teal = turquesa
color-orange = naranja
color-purple = morado
color-as-named = el color elegido
direction-clockwise = en sentido horario
direction-counterclockwise = en sentido antihorario

face-skip = Salto
face-reverse = Reversa
face-draw = +{ $cards }
face-wild = Comodín
face-wild-draw = Comodín +{ $cards }
face-wild-liar = Comodín Mentiroso
face-discard-all = Tira todo
face-skip-everyone = Salta a todos
face-flip = Flip
face-wild-reverse-four = Comodín Reversa +4
face-roulette = Ruleta de color
face-draw-color = Roba color
face-swap-hands = Comodín Cambio
face-shuffle-hands = Comodín Mezcla
face-blank = Comodín en blanco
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
change-own-rules = Cambiaron las reglas propias de la mesa
change-end = La partida se terminó aquí
change-play-on = La partida se reanudó

option-valued = { $name }: { $value }
option-stacking = Acumular
    .about = Responde a una carta de robar con otra. Quien no lo hace roba todas.
option-seven-zero = Siete-cero
    .about = Un 7 cambia tu mano por otra. Un 0 hace pasar todas las manos.
option-jump-in = Colarse
    .about = Juega al instante una carta idéntica a la de arriba, aunque no te toque.
option-draw-until-playable = Robar hasta poder jugar
    .about = Sigue robando hasta que una carta sirva.
option-must-play = Jugada obligatoria
    .about = Solo puedes robar si ninguna de tus cartas sirve.
option-free-wild-four = Comodines libres
    .about = Un comodín de robar siempre vale, y nadie puede desafiarlo.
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
option-reverse-returns = El Reversa devuelve
    .about = Un Reversa que encaje devuelve el castigo a quien lo jugó.
option-skip-passes = El Salto lo pasa
    .about = Un Salto que encaje pasa el castigo a quien sigue.
option-several = Varias del mismo número
    .about = Juega en un turno las cartas que quieras de un mismo número.
option-play-drawn = Jugar lo robado
    .about = Si la carta robada encaja, hay que jugarla.
option-last-card = Última carta
    .about = Con qué cartas se puede terminar.
option-misplay = Castigo por jugar mal
    .about = Cartas que roba quien juega una que no encaja, o fuera de turno.
option-knockout = Eliminación
    .about = Quien junta demasiadas cartas queda fuera de la ronda.
option-swap-hands-box = Caja con Comodín Cambio
    .about = Algunas cajas lo traen en lugar del Comodín Mezcla.
value-first-card-printed = Según la caja
value-first-card-any = Cualquiera
value-first-card-number = Solo números
value-last-card-any = Cualquiera
value-last-card-no-wild = Sin comodines
value-last-card-number = Solo números
value-stacking-twos = Sin comodines
value-stacking-same = Solo iguales
value-stacking-upward = Igual o mayor
value-stacking-any = Todas valen
value-seven-zero-both = Los dos
value-seven-zero-seven = Solo el 7
value-seven-zero-zero = Solo el 0
value-knockout-none = ninguna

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
rule-M1 = La primera carta tiene que ser un número, y no hace nada.
rule-M2 = Si ninguna carta encaja, robas hasta que salga una, y tienes que jugarla.
rule-M2Must = No puedes robar mientras te encaje alguna carta.
rule-M3 = A una carta de robar se responde con otra igual o mayor, de cualquier color. Quien no responde roba el total y pierde el turno. Nada se puede desafiar.
rule-M4 = Quien llega al límite de cartas, 25 según la caja, sale de la ronda al momento y no roba más.
rule-M5 = Gana la ronda la última persona que queda.
rule-M6 = Con un 7 cambias tu mano por la que elijas. Con un 0, todas las manos avanzan un puesto. Quien está fuera no participa.
rule-M7 = Tira todo se lleva tus otras cartas de ese color. Van debajo y no hacen nada. Así se puede terminar.
rule-M8 = Tras Salta a todos, vuelve a jugar la misma persona.
rule-M9 = El Comodín Reversa +4 primero cambia el sentido, y luego le toca a quien sigue. Si quedan dos, le toca a quien lo jugó.
rule-M10 = Tras la Ruleta de color, quien sigue elige un color, roba boca arriba hasta que salga, se las queda todas y pierde el turno. Un comodín no cuenta.
rule-M11 = A una última carta de robar no se responde. Se roba igual, con lo acumulado, y puede eliminar a alguien.
rule-M11Nobody = Nadie roba por una última Ruleta de color, ni por un último Comodín Reversa +4 entre dos.
rule-M12 = Los números valen su cifra, las acciones de color 20 y los comodines 50. Cada persona eliminada vale 250.
rule-F1 = La ronda empieza por el lado claro. Ves el dorso de las cartas ajenas y del mazo, nunca el de las tuyas.
rule-F2 = La primera carta tiene efecto, y un primer Flip lo voltea todo. Solo un Comodín +2 se cambia por otra.
rule-F3 = Un Flip voltea todos los descartes juntos, el mazo y todas las manos. Solo se juega el lado que queda arriba.
rule-F4 = La carta que un Flip deja arriba no hace nada. Si es un comodín, elige el color quien jugó el Flip.
rule-F5 = Tras una carta con +, quien sigue roba esas cartas y pierde el turno. El Salto le quita el turno, el Reversa cambia el sentido, y tras Salta a todos vuelves a jugar.
rule-F6 = Tras Roba color, quien sigue roba hasta que salga el color elegido, se las queda todas y pierde el turno. Un comodín no cuenta.
rule-F7 = El Comodín +2 y Roba color solo valen sin cartas del color en juego, y quien los recibe puede desafiar. Quien engañó roba el castigo. Quien desafía y falla lo roba con 2 más.
rule-F7Turn = Un comodín que resulta ser engaño se queda con su color, y juega quien desafió.
rule-F8 = Una última carta de robar se roba igual, y un último Flip voltea igual. Puntúa el lado que queda arriba al final.
rule-K1 = Con el Comodín Cambio cambias tu mano por la de quien elijas.
rule-K2 = Tras el Comodín Mezcla, se barajan juntas todas las manos y se reparten de una en una, desde la izquierda de quien lo jugó. Como última carta, solo gana.
rule-K3 = Un comodín en blanco va sobre cualquier carta, elige color y hace lo que la mesa haya escrito en él.
rule-K4 = Como primera carta, los comodines Cambio, Mezcla y en blanco son comodines normales.
rule-T1 = La ronda sigue sin quien se va. Su turno pasa al siguiente y nadie roba las cartas que debía robar.
rule-Stacking = A un +2 se puede responder con un +2, y a un +4 con un +4, sin mezclarlos. Quien no responde roba el total y pierde el turno.
    .name = Acumular
rule-StackingDetail = Quien pierde un desafío con cartas acumuladas roba también todo lo acumulado.
    .name = Acumular
rule-StackingTwos = A una carta de robar de color se responde con otra igual. Con comodines no se acumula.
    .name = Acumular
rule-StackingUpward = A una carta de robar se responde con otra igual o mayor. Quien no responde roba el total y pierde el turno.
    .name = Acumular
rule-StackingAny = Cualquier carta con + responde a cualquier otra. Quien no responde roba el total y pierde el turno.
    .name = Acumular
rule-ReverseReturns = Un Reversa que encaje responde a una carta con +. El sentido cambia, y el castigo vuelve.
    .name = El Reversa devuelve
rule-SkipPasses = Un Salto que encaje responde a una carta con +. El castigo pasa a quien sigue.
    .name = El Salto lo pasa
rule-SevenOrZero = En esta mesa solo uno de los dos mueve manos: el 7 con un cambio, o el 0 pasándolas todas.
    .name = Siete-cero
rule-Several = Tras un número sin efecto, puedes añadir más cartas de ese número, boca arriba y de cualquier color. La última fija el color.
    .name = Varias del mismo número
rule-PlayDrawn = Si la carta robada encaja, hay que jugarla, salvo que fuera un engaño.
    .name = Jugar lo robado
rule-LastCard = Esta mesa eligió qué cartas pueden cerrar una ronda. Si solo te queda otra, robas.
    .name = Última carta
rule-Knockout = Quien llega al límite de cartas de esta mesa sale de la ronda al momento, y vale 10 puntos por cada carta del límite.
    .name = Eliminación
rule-Misplay = Una carta que no encaja, o fuera de turno, vuelve con el castigo de esta mesa. El turno no cambia.
    .name = Castigo por jugar mal
rule-SevenZero = Un 7 cambia tu mano por la que elijas. Un 0 mueve todas las manos un lugar en el sentido del juego.
    .name = Siete-cero
rule-JumpIn = Una carta idéntica a la de arriba se puede jugar fuera de turno. Anula el efecto de la primera, y el juego sigue desde ahí.
    .name = Colarse
rule-DrawUntilPlayable = Quien roba sigue robando hasta que una carta sirva.
    .name = Robar hasta poder jugar
rule-MustPlay = Solo puedes robar si ninguna de tus cartas sirve de verdad.
    .name = Jugada obligatoria
rule-FreeWildFour = Un comodín de robar siempre vale, y no se puede desafiar.
    .name = Comodines libres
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
effect-card-stays = El comodín y su color se quedan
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
effect-nobody-draws = Nadie roba por ella
effect-owes-color = { $name } **roba hasta que salga ese color**, o desafía
effect-hands-on = El castigo pasa a **{ $name }**
effect-comes-back = Como quedan dos, **le vuelve a { $name }**
effect-roulette = { $name } elige un color, **roba hasta que salga** y pierde el turno
effect-draws-to-color = { $extra ->
    [0] { $name } **roba hasta que salga { $color }**
    *[other] { $name } **roba hasta que salga { $color }, y luego { $extra } más**
    }
effect-took = { $name } **roba { $cards }** buscándolo
effect-discards-all = { $name } pone debajo **sus otras cartas de ese color**
effect-shed = { $cards ->
    [0] { $name } no tiene más cartas de ese color
    *[other] { $name } **se deshace de { $cards } más**
    }
effect-plays-again = { $name } **vuelve a jugar**
effect-may-add = { $name } puede añadir más de ese número
effect-flips = Montones y manos pasan al { $side ->
    [dark] **lado oscuro**
   *[light] **lado claro**
}
effect-comes-up = Arriba queda **{ $card }**
effect-comes-up-unnoted = La nueva carta no hace nada. Si es comodín, elige color quien jugó el Flip
effect-shuffles-hands = **Se barajan todas las manos**, y se reparten en sentido horario desde { $name }
effect-own-words = Vale también lo que la mesa escribió en él
effect-misplayed = { $name } recoge la carta
effect-knocked-out = { $name } **queda fuera**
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
effect-may-name = { $name } elige el color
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
refusal-no-such-color = Aquí eso no puede ser { $color }.
refusal-other-side = En el lado que está arriba no hay { $card }.
refusal-one-sided = Solo una carta Flip voltea la baraja.
refusal-names-no-color = El color de la Ruleta lo elige quien sigue.
refusal-nothing-to-count = La última jugada de esa persona no dejó cartas que contar.
refusal-no-knockouts = Con estas reglas no se elimina a nadie.
refusal-is-knocked-out = { $name } ha quedado fuera de esta ronda.
refusal-bad-last-card = En esta mesa no se puede terminar con esa carta.
refusal-only-that-number = Este turno solo puede seguir con el mismo número, boca arriba.
refusal-must-play-drawn = Si la carta robada encaja, hay que jugarla.
refusal-bad-counts = Cada mano necesita al menos una carta, y entre todas deben tener menos que la baraja.
refusal-no-stack-to-tell = Lo acumulado solo se indica con la regla Acumular, en una ronda que no se sigue turno a turno.
refusal-not-your-turn = Le toca a { $name }.
refusal-no-match = No puedes poner { $card } sobre { $top }: no coinciden ni el color ni el símbolo.
refusal-must-answer = { $cards ->
    [0] { $name } tiene que robar, y a eso no responde ninguna carta.
    *[other] { $name } tiene que robar { $cards }, y esta carta no responde a eso.
    }
refusal-no-claims-in-classic = Las cartas solo van boca abajo en Liar's UNO.
refusal-goes-face-down = Es una carta Mentirosa. Siempre va boca abajo, con un anuncio.
refusal-claimed-wild-liar = El Comodín Mentiroso se juega boca arriba. No se puede anunciar.
refusal-must-name-swap = Con esa carta hay que decir con quién se cambia la mano.
refusal-no-swap = En este juego, esa carta no intercambia manos.
refusal-oneself = Hacen falta dos personas distintas.
refusal-already-drew = Ya robaste en este turno. Juega esa carta o pasa.
refusal-nothing-drawn = Solo puedes pasar después de robar.
refusal-no-open-claim = Esa persona no tiene un anuncio pendiente. El plazo acaba al empezar el siguiente turno.
refusal-no-wild-four = Esa persona no tiene un comodín que se pueda desafiar.
refusal-no-challenges = Con estas reglas, ninguna carta se puede desafiar.
refusal-only-the-victim = Solo quien tendría que robar puede desafiar ese comodín.
refusal-no-such-verdict = Ese comodín solo puede ser válido o un engaño.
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
problem-own-rules = Una mesa puede tener { $most } reglas propias, de 1 a { $longest } caracteres cada una.
problem-two-teams = { $name } solo puede estar en un equipo.
problem-inconsistent = Menciona a una persona o una ronda que no están en la partida.
