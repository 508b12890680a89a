### Model-translated from the English.

ask-title = Pregunta al árbitro
ask-with-house-rules = { $game }, con tus reglas de la casa
ask-search = Buscar en las reglas
    .example = Prueba "+4", "acumular" u "olvidé uno"
ask-nothing = No hay resultados. Prueba con una palabra, como "desafío" o "última".
ask-elsewhere = En { $game }
ask-only-scored = Esta edición no tiene árbitro. Estas son las respuestas del juego clásico, y tu caja puede decir otra cosa.

ask-synonyms =
    +4, más cuatro, mas cuatro, más 4, mas 4, + 4, 4+, mas4, roba cuatro, roba 4, toma cuatro, toma 4, come cuatro, come 4, chupa cuatro, chupa 4
    +2, más dos, mas dos, más 2, mas 2, + 2, 2+, mas2, roba dos, roba 2, toma dos, toma 2, come dos, come 2, chupa dos, chupa 2
    7, siete, sietes
    0, cero, ceros
    color, colores
    comodín, comodin, comodines, cambio de color, carta negra, joker, wild
    reversa, reverso, cambio de sentido, reverse
    salto, bloqueo, skip
    robar, roba, robo, robas, robando, tomar, comer, chupar, levantar, coger, agarrar
    acumular, acumula, acumulan, acumulado, apilar, encadenar
    mentir, mentira, mentiras, miente, miento, mintió, mintio, mintiendo
    desafío, desafio, desafiar, desafía, desafia, desafían, desafian, desafiada, retar, reto, dudar
    engaño, engano, engañar, enganar, engañó, farol, blof, bluff
    olvidar, olvidé, olvide, olvidó, olvido
    castigo, penalización, penalizacion, penalidad, sanción, sancion, multa
    última, ultima, último, ultimo
ask-filler = el la los las un una de del a al yo tú tu me te se le lo mi mis puedo puede puedes es hay si que qué cuando cuándo como cómo en con sobre por para y o pasa carta cartas

can-title = ¿Puedo jugar esta?
can-top = Carta de arriba
can-card = Tu carta
can-claim = Tu anuncio
can-yes = Sí.
can-no = No.
can-because = { $how ->
    [color] El color coincide.
    [face] El número o el símbolo coincide.
    [guarded] Pero si tienes el color en juego es un engaño, y te pueden desafiar.
   *[wild] Un comodín va sobre cualquier carta.
}
can-unless-owed = Salvo que te acaben de tirar esa carta: no te libra de robar.
can-stacks = Si te acaban de tirar esa carta, esta se acumula.

how-title = Cómo se juega
how-goal = El objetivo
    .text = Reparte **siete cartas** por persona y destapa una. Se empieza a la izquierda de quien reparte. Quédate sin cartas antes que nadie.
how-match = Tu turno
    .text = Juega una carta del **mismo color** que la de arriba, o con el **mismo número o símbolo**.
how-draw = O roba
    .text = En vez de jugar, puedes **robar una carta**. Si sirve, puedes jugarla enseguida.
how-must-play = ¿Nada sirve?
    .text = Solo entonces **roba una carta**. Si sirve, puedes jugarla enseguida.
how-actions = Acciones
    .text = El **Salto** deja sin turno a quien sigue. El **Reversa** cambia el sentido. Con una **carta con +**, quien sigue roba esa cantidad y pierde el turno.
how-wilds = Comodines
    .text = Van sobre cualquier carta, y tú eliges el color. El **+4** además hace robar 4 a quien sigue, pero solo es válido si no tienes el color en juego. Esa persona puede desafiarte: si engañaste, robas tú las 4; si no, ella roba 6.
how-free-wilds = Comodines
    .text = Van siempre sobre cualquier carta, y tú eliges el color. Con el **+4**, además, quien sigue roba 4 y pierde el turno.
how-liar = Dos tipos de carta
    .text = Las cartas **normales** van boca arriba. Las **Mentirosas**, aquí con un círculo blanco, van boca abajo: anuncia cualquier carta que sirva, sea verdad o no.
how-challenge = ¡Desafío!
    .text = Cualquiera puede dudar de un anuncio. **Quien mintió** recoge la carta y roba 1. **Si era verdad,** quien desafió roba 1. Una carta normal descubierta boca abajo cuesta 6.
how-seven-zero = 7 y 0
    .text = Con un **7** cambias tu mano con quien quieras. Con un **0** todas las manos pasan un lugar.
how-wild-liar = Comodín Mentiroso
    .text = Juégalo boca arriba y pide un color. **El resto pone una carta** boca abajo, de ese color si puede. Destapa las que no te creas, hasta que una sea verdad. Quien mintió recoge la suya y roba 1.
how-uno = ¡UNO!
    .text = Dilo cuando **te quede una carta**. Si te atrapan antes de que empiece el siguiente turno, robas 2.
how-score = Puntuación
    .text = Quien termina suma las otras manos: los números valen lo que marcan, **las acciones 20 y los comodines 50**. Gana quien llegue antes a 500.

ask-stack-two = ¿Puedo acumular un +2 sobre un +2?
    .words = responder sumar encima pasar
    .stacking = **Sí.** Quien sigue roba 4, salvo que también tenga un +2.
    .no = **No.** Robas 2 y pierdes el turno.
ask-four-legal = ¿Cuándo es válido un +4?
    .words = comodín permitido legal ilegal engaño trampa siempre
    .liars = **Siempre.** Anúncialo sobre cualquier carta, tengas lo que tengas.
    .free = **Siempre,** con estas reglas.
    .printed = **Cuando no tienes cartas del color en juego.** Da igual que tengas el mismo número u otro comodín.
ask-stack-four = ¿Puedo acumular un +4 sobre un +4?
    .words = responder sumar encima pasar
    .stacking = **Sí.** Quien sigue roba 8, salvo que también tenga un +4.
    .no = **No.** Te toca robar las cartas y pierdes el turno.
ask-stack-mixed = ¿Puedo acumular un +4 sobre un +2, o un +2 sobre un +4?
    .words = mezclar combinar sumar encima
    .stacking = **No.** Se acumulan solo +2 o solo +4.
    .no = **No.** No se puede acumular nada.
ask-dodge = ¿Puedo esquivar un +2 con un Salto o un Reversa?
    .words = bloquear desviar rebotar devolver evitar cancelar anular +4
    .stacking = **No.** Solo se responde con otro +2.
    .no = **No.** Robas las cartas y pierdes el turno.
ask-after-penalty = ¿Puedo jugar después de robar por un +2 o un +4?
    .words = turno perder pierdo saltar castigo
    .no = **No.** Al robar las cartas termina tu turno.
ask-draw-until = ¿Sigo robando hasta poder jugar?
    .words = robar seguir salga cuántas cuantas cartas
    .yes = **Sí.** Roba hasta que una carta sirva.
    .no = **No.** Robas una sola carta.
ask-draw-by-choice = ¿Puedo robar aunque pueda jugar?
    .words = obligatorio obligación tengo debo guardar elegir
    .no = **No.** Si una de tus cartas sirve de verdad, tienes que jugar.
    .yes = **Sí.** Siempre puedes robar en vez de jugar.
ask-drawn-card = ¿Tengo que jugar la carta que acabo de robar?
    .words = robada guardar quedar pasar enseguida inmediatamente
    .no = **No.** Si sirve, puedes jugarla enseguida, o guardarla y pasar.
ask-draw-then-other = ¿Puedo robar y luego jugar otra carta?
    .words = robada distinta diferente mano
    .no = **No.** Después de robar, solo se puede jugar la carta robada.
ask-several = ¿Puedo jugar varias cartas a la vez?
    .words = dos doble par mismo número iguales idénticas juntas tirar escalera
    .jump-in = **No.** Pero puedes colarte con una idéntica a la que acabas de jugar.
    .no = **No.** Una carta por turno, aunque sean iguales.
ask-jump-in = ¿Puedo colarme fuera de turno?
    .words = colarse idéntica igual misma espejo cortar interceptar
    .yes = **Sí,** con una carta idéntica a la de arriba. El juego sigue desde ti.
    .no = **No.** Espera tu turno.
ask-wild-with-match = ¿Puedo jugar un Comodín si tengo otra carta que sirve?
    .words = siempre guardar color
    .liars = **Sí.** El Comodín Mentiroso va sobre cualquier carta, tengas lo que tengas.
    .yes = **Sí.** Un Comodín simple se puede jugar en cualquier turno.
ask-same-color = ¿Puedo pedir con un comodín el color que ya está en juego?
    .words = mismo mantener cambiar elegir
    .yes = **Sí.** Vale cualquiera de los cuatro colores.
ask-four-who = ¿Quién puede desafiar un +4?
    .words = comodín acusar engaño
    .liars = **Cualquier otra persona,** como con todo anuncio.
    .free = **Nadie,** con estas reglas.
    .printed = **Solo quien tendría que robar las cartas.**
ask-four-hand = ¿Quién ve la mano cuando se desafía un +4?
    .words = comodín mostrar enseñar mirar ver revelar
    .liars = **Nadie.** Solo se destapa la carta que está boca abajo.
    .free = **Nadie.** Con estas reglas no se puede desafiar.
    .printed = **Solo quien desafía.**
ask-four-result = ¿Qué pasa después de desafiar un +4?
    .words = comodín castigo seis 6 culpable inocente fallar engaño
    .liars = **Si era verdad,** quien sigue roba 4 y quien desafió roba 1. **Si no,** quien mintió lo recoge y roba 1.
    .free = **No se puede desafiar** con estas reglas. Quien sigue roba 4.
    .printed = **Quien engañó roba las 4,** y quien desafió juega su turno. **Quien desafía y falla roba 6** y pierde el turno.
ask-out-on-action = ¿Puedo terminar con una carta de acción o un comodín?
    .words = última final acabar cerrar salir ganar salto reversa +2 +4 especial
    .yes = **Sí.** Cualquier carta que puedas jugar puede ser la última.
ask-last-draw = ¿Cuenta un +2 o un +4 como última carta?
    .words = final terminar acabar ganar robar puntos
    .yes = **Sí.** Quien sigue roba, y esas cartas se suman.
ask-uno-penalty = ¿Cuál es el castigo por no decir UNO?
    .words = olvidar dije dijo gritar cantar atrapar pillar cachar
    .own = **Robas { $penalty },** si alguien te atrapa a tiempo.
    .printed = **Robas { $penalty },** si alguien te atrapa a tiempo.
ask-uno-window = ¿Hasta cuándo se puede atrapar a quien no dijo UNO?
    .words = olvidar pillar cachar tarde plazo tiempo
    .turn = **Hasta que empiece el siguiente turno,** al jugar o robar una carta.
ask-uno-late = ¿Vale decir UNO tarde?
    .words = olvidar acordarse recordar cantar antes atrapar
    .yes = **Sí,** si lo dices antes de que te atrapen.
ask-uno-false = ¿Hay castigo por decir UNO o acusar sin razón?
    .words = falso error equivocarse pronto cantar atrapar
    .no = **No.** Simplemente no tiene efecto.
ask-uno-out = ¿Tengo que decir algo, como "UNO fuera", al terminar?
    .words = última carta gritar cantar
    .no = **No.** Esa regla no existe. Juega tu última carta y ya está.
ask-uno-swap = ¿Quién dice UNO tras un intercambio?
    .words = 7 0 cambiar cambio pasar manos una carta
    .holder = **Quien tenga ahora una sola carta.** No se puede atrapar a nadie mientras su mano está por moverse.
ask-first-card = ¿Y si la primera carta es de acción o un comodín?
    .words = empezar comenzar inicio inicial destapar voltear salto reversa +2 +4
    .any = **Se queda y tiene efecto,** incluso un +4. Si es un comodín, elige el color quien está a la izquierda de quien reparte.
    .number = **Ponla debajo del mazo** y destapa otra, hasta que salga un número.
    .liars = **Ponla debajo del mazo** y destapa otra, hasta que salga un número.
    .printed = **Tiene efecto.** El Salto y el +2 son para la persona a la izquierda de quien reparte, que también elige el color de un Comodín. Con un Reversa empieza quien reparte. Un +4 se devuelve.
ask-reverse-two = ¿Qué hace el Reversa entre dos personas?
    .words = 2 jugadores repetir otra vez salto
    .plain = **Nada especial.** Le toca a la otra persona.
    .skips = **Funciona como un Salto.** Vuelves a jugar.
ask-seven-optional = ¿Tengo que cambiar mi mano al jugar un 7?
    .words = opcional obligatorio elegir intercambiar cambio manos 0
    .liars = **Sí.** Elige a alguien al jugarlo. El 0 tampoco es opcional.
    .seven-zero = **Sí.** Elige a alguien al jugarlo. El 0 tampoco es opcional.
    .no = **No.** Con estas reglas, el 7 y el 0 son números comunes.
ask-out-on-seven = ¿Puedo terminar con un 7 o un 0?
    .words = última final ganar cambiar intercambiar pasar manos
    .swaps = **Puedes jugarlo, pero las manos se mueven igual.** Gana quien recibe tu mano vacía.
    .yes = **Sí.** Ganas, y las manos no se mueven.
ask-pile-empty = ¿Y si se acaba el mazo?
    .words = baraja pila montón vacío barajar mezclar revolver quedan
    .shuffle = **Baraja los descartes** para hacer otro mazo. La carta de arriba se queda.
ask-both-empty = ¿Y si no queda nada que robar?
    .words = ambas pilas mazo baraja vacío acaba quedan
    .forgiven = **Roba lo que haya.** El resto se perdona y el juego sigue.
ask-dealer = ¿Quién reparte después?
    .words = repartir dar ronda empieza primero barajar
    .left = **La persona a la izquierda de quien repartió.** Empieza quien esté a la izquierda de ella.
ask-tie = ¿Y si la partida acaba en empate?
    .words = iguales mismos puntos puntaje empatar desempate
    .why = Gana quien tenga el mejor total tras la última ronda, así que nada impide seguir jugando.
    .shared = **La victoria se comparte,** o se juega otra ronda si la mesa quiere.
ask-partner = ¿Cuentan las cartas de mi pareja?
    .words = equipo equipos puntos parejas compañero compañera
    .why = Cada pareja comparte un total, y gana cuando cualquiera de sus integrantes termina.
    .no = **No cuando terminas tú:** solo sumas las manos rivales. Si gana el total más bajo, cada equipo cuenta sus dos manos.
ask-points = ¿Cuánto valen las cartas?
    .words = puntos puntuación puntaje valor contar 500 meta
    .why = Quien termina suma las cartas que quedan en las otras manos, y se gana con 500. Las demás ediciones tienen sus valores en el teclado.
    .values = **Los números, lo que marcan; las de acción, 20; los comodines, 50.**
ask-illegal = Alguien jugó una carta que no sirve. ¿Y ahora?
    .words = ilegal incorrecta equivocada error trampa recoger devolver
    .back = **La recoge,** sin castigo, si se nota antes de que empiece el siguiente turno.
ask-lie-acts = ¿Funciona una mentira si nadie la desafía?
    .words = engaño anuncio efecto creer coincidir
    .yes = **Sí.** El anuncio tiene todo su efecto, y quien sigue juega sobre lo anunciado.
ask-claim-what = ¿Qué puedo anunciar?
    .words = decir anuncio mentir engaño boca abajo mentirosa válido
    .legal = **Cualquier carta que se pueda jugar ahora,** menos el Comodín Mentiroso.
ask-challenge-who = ¿Quién puede desafiar un anuncio, y hasta cuándo?
    .words = acusar mentiroso mentir engaño tarde plazo tiempo
    .anyone = **Cualquier otra persona, hasta que empiece el siguiente turno.**
ask-challenge-two = Dos personas desafiaron a la vez. ¿Cuál cuenta?
    .words = desafío mismo tiempo ambos simultáneo empate primero
    .first = **La primera.** Si no está claro, aquella a la que le toque antes.
ask-caught-lying = ¿Qué pasa si descubren a alguien mintiendo?
    .words = mentiroso engaño castigo desafío atrapar pillar cachar
    .one = **Recoge la carta y roba 1.** El anuncio no tiene efecto y su turno termina.
ask-wrong-challenge = ¿Cuánto cuesta fallar un desafío?
    .words = verdad cierto equivocarse error castigo
    .one = **Una carta,** que se roba después de aplicar el anuncio.
ask-win-on-lie = ¿Puedo ganar con una mentira?
    .words = última final carta terminar engaño boca abajo
    .yes = **Sí, si nadie la desafía.** Dale a la mesa un momento para hacerlo.
ask-wrong-color = Mismo número, otro color: ¿es mentira?
    .words = media verdad mitad parte anuncio
    .yes = **Sí.** El color y el símbolo deben ser los anunciados.
ask-regular-down = Una carta normal iba boca abajo, pero se dijo la verdad. ¿Hay castigo?
    .words = común regular seis 6 cierto no mentirosa
    .six = **Sí: se recoge y se roban 6,** si alguien desafía. Si no, vale.
ask-penalty-order = Se desafía un 7 o un 0 verdadero. ¿Se roba antes o después de mover las manos?
    .words = cambiar intercambio pasar orden castigo primero
    .after = **Después.** Quien desafió añade la carta a su nueva mano.
ask-peek = ¿Podemos mirar después una carta que nadie desafió?
    .words = espiar ver revelar destapar voltear revisar boca abajo
    .no = **No.** Cuando empieza el siguiente turno, queda en secreto.
ask-wild-play = ¿Cuándo puedo jugar el Comodín Mentiroso?
    .words = boca arriba última carta
    .any = **Sobre cualquier carta, boca arriba.** Pide un color. Como última carta, gana al instante.
ask-wild-lay = ¿Qué pongo ante un Comodín Mentiroso?
    .words = poner tirar color no tengo engaño
    .color = **Una carta del color pedido, si tienes.** Si no, cualquiera, anunciada como de ese color.
ask-wild-challenge = ¿Quién desafía con un Comodín Mentiroso, y qué es mentira?
    .words = puesta descubrir castigo color
    .exact = **Solo quien lo jugó.** Toda carta que no sea justo la anunciada es mentira: se recoge y se roba 1.
    .color = **Solo quien lo jugó.** Otro color es mentira: se recoge la carta y se roba 1.
ask-wild-end = ¿Cuándo acaba el desafío del Comodín Mentiroso?
    .words = parar terminar fin fallar castigo verdad
    .truth = **Con la primera carta verdadera,** o cuando quien lo jugó decide parar. Equivocarse no cuesta nada.
ask-wild-after = ¿Qué pasa con las cartas puestas ante un Comodín Mentiroso?
    .words = después efecto color siguiente
    .rename = **Van debajo del comodín, sin efecto.** Después, quien lo jugó vuelve a elegir el color.
    .under = **Van debajo del comodín, sin efecto.** Quien sigue juega con el color pedido.
ask-wild-win = ¿Puedo ganar poniendo mi última carta ante un Comodín Mentiroso?
    .words = terminar juntos varios dos ganadores compartir uno
    .split = **Sí, si no te descubren.** Si lo logran varias personas, se reparten los puntos.
    .yes = **Sí, si no te descubren.** Si lo logran varias personas, cada una suma todos los puntos.
