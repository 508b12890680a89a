### Model-translated from the English.

ask-title = Pregunta al árbitro
ask-with-house-rules = { $game }, con tus reglas de la casa
ask-search = Tu pregunta
    .example = ¿Puedo acumular un +2?
ask-related = Relacionadas
ask-did-you-mean = Quizá buscas…
ask-nothing = Esa no la sé.
    .about = Prueba con otras palabras, o revisa las preguntas.
ask-show-all = Todas las preguntas
ask-elsewhere = Eso no es parte de { $game }.
    .about = Viene de { $other }.
ask-only-scored = { $game } se puntúa aquí, pero no tiene árbitro.
    .about = Para saber cómo se juega, mira las instrucciones de su caja.
ask-not-ready = Para escribir preguntas hace falta una descarga que aún no ha llegado. Estas ya se pueden leer.
ask-two-cards = ¿Puedo jugar { $card } sobre { $top }?
ask-other-cards = Cambiar las cartas
ask-to-challenge = Resolver un desafío
ask-to-catch = Resolver un UNO olvidado
ask-to-stack = Sumar lo acumulado
ask-to-knockout = Anotar una eliminación
ask-to-misplay = Resolver una mala jugada

listed-numbers = { $count } números
listed-copies = { $count } × { $face }
listed-side = { $side }: { $cards }
listed-face-value = Números: **lo que marcan**
listed-points = { $cards }: **{ $points }**
listed-target = { $unit ->
    [rounds] Rondas de juego: { $count }.
    [minutes] Minutos de juego: { $count }.
    [wins] Rondas que hay que ganar: { $count }.
   *[points] La meta es de { $count } puntos.
}

can-title = ¿Puedo jugar esta?
can-top = Carta de arriba
can-card = Tu carta
can-claim = Tu anuncio
can-yes = Sí.
can-no = No.
can-if-same-color = Solo si el color coincide.
can-because = { $how ->
    [color] El color coincide.
    [face] El número o el símbolo coincide.
    [guarded] Pero si tienes el color en juego es un engaño, y te pueden desafiar.
   *[wild] Un comodín va sobre cualquier carta.
}
can-unless-owed = Salvo que te acaben de tirar esa carta: no te libra de robar.
can-unless-skipped = Salvo que esa carta te acabe de saltar.
can-stacks = Si esa carta te acaba de tocar, esta le responde.
can-only-as-an-answer = Si no, no encaja.
can-no-answer = Si esa carta te acaba de tocar, esta no le responde, y robas.
can-once-drawn = Cuando alguien haya robado por ella, sí encaja.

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
how-draw-on = ¿Nada encaja?
    .text = Solo entonces robas. **Roba hasta que una encaje**, y juégala.
how-flip = Dos lados
    .text = Se empieza por el claro. Un **Flip** voltea los dos montones y todas las manos, hasta el próximo Flip. Ves los dorsos ajenos, no los tuyos.
how-dark-actions = El lado oscuro
    .text = Tras **Salta a todos** vuelves a jugar. Tras un **+5**, quien sigue roba 5 y pierde el turno.
how-flip-wilds = Comodines
    .text = Eliges el color. Tras el **Comodín +2**, quien sigue roba 2, y tras **Roba color**, hasta que salga ese color. Solo valen sin cartas del color en juego. Si hay desafío, roba quien engañó, o quien falló con 2 más.
how-own-actions = Acciones
    .text = El **Salto** deja sin turno a quien sigue, y el **Reversa** cambia el sentido. Tras **Salta a todos** vuelves a jugar. **Tira todo** se lleva tus otras cartas de ese color.
how-stack = Acumular
    .text = ¿Te cae una carta con +? **Responde con una igual o mayor**, de cualquier color. Quien no lo hace roba el total y pierde el turno.
how-own-wilds = Dos comodines más
    .text = El **Reversa +4** cambia el sentido, y le toca a quien sigue. Tras la **Ruleta de color**, quien sigue elige un color y roba hasta que salga.
how-special-wilds = Comodines especiales
    .text = Cada caja trae uno de los dos primeros. **Mezcla** reparte de nuevo todas las manos. **Cambio** te da la mano que elijas. Uno **en blanco** hace lo que escribas en él. Cada uno vale 40.
how-knockout = Eliminación
    .text = Con **25 cartas** quedas fuera de la ronda. Gana quien queda al final.
how-score-knockouts = Puntos
    .text = Quien gana la ronda suma las otras manos: los números por su cifra, **acciones 20, comodines 50 y 250 por eliminación**. Gana quien llega a 1000.
how-score-sides = Puntos
    .text = Quien termina suma las otras manos, **por el lado que está arriba**: los números por su cifra, acciones de 10 a 30, comodines de 40 a 60. Gana quien llega a 500.
how-uno = ¡UNO!
    .text = Dilo cuando **te quede una carta**. Si te atrapan antes de que empiece el siguiente turno, robas 2.
how-score = Puntuación
    .text = Quien termina suma las otras manos: los números valen lo que marcan, **las acciones 20 y los comodines 50**. Gana quien llegue antes a 500.

