### Model-translated from the English.

record-at-line = línea { $line }: { $message }
record-against-rule = { $message } [{ $source }]
record-too-large = Un registro puede ocupar { $most } MiB como máximo.
record-not-text = Esto no es un archivo de texto.
record-open-quote = Hay unas comillas sin cerrar.
record-hash-in-name = Un # inicia un comentario, así que se perderían los nombres siguientes. Pon entre comillas el nombre que lleve #.
record-comma-in-number = La coma de «{ $word }» puede indicar un número o varios. Escribe { $number }, o deja un espacio tras la coma.
record-wrong-sum = La suma es { $total }, no { $word }.
record-round-number = Aquí dice ronda { $number }, pero toca la ronda { $expected }.
record-suggestion = { $message } ¿Quisiste decir "{ $word }"?
record-expected = Se esperaba { $what }, pero aparece "{ $word }".
record-missing = Se esperaba { $what }, pero la línea termina.
record-extra = "{ $word }" sobra al final de esta línea.
record-unknown-player = Nadie se llama "{ $word }".
record-unknown-header = "{ $word }" no es un encabezado.
record-header-twice = "{ $word }" aparece dos veces.
record-header-late = "{ $word }" va en el encabezado, antes de la primera ronda.
record-no-players = El registro necesita primero una línea como "players: Ana, Ben".
record-option-not-here = La opción "{ $word }" no se aplica a { $game }.
record-option-twice = La opción "{ $word }" tiene dos valores.
record-no-round = Esto va dentro de una ronda. Empieza una con "round".
record-unfinished = La última ronda está incompleta: indica primero quién terminó.
record-number-each = Se esperaba un número por cada una de las { $count } personas de la mesa.
record-points-only = En { $game } solo se anotan puntos, así que "left" lleva puntos, no cartas.
record-needs-hands = Esto necesita una ronda repartida, que empieza con una línea "hand" por persona.
record-hands-first = "hand" y "pile" van al principio de la ronda, antes de "start".
record-hand-twice = { $name } ya tiene una mano.
record-no-hand = { $name } no tiene línea "hand".
record-needs-start = Una ronda repartida necesita "start" antes de las jugadas.
record-bad-reshuffle = El mazo nuevo debe formarse con los descartes, que son: { $cards }.
record-after-left = Las jugadas van antes de las líneas "left".
record-star = Solo Liar's UNO tiene cartas con asterisco, y un anuncio no lo lleva.
record-which-card = Esa mano tiene más de un { $card }. Indica sus dos lados, como en R5/T+5.

expect-player = el nombre de alguien que juega
expect-statement = el nombre de alguien que juega o una palabra clave
expect-verb = lo que hace la persona, como "plays"
expect-card = una carta, como R5, GS o W+4
expect-color = red, yellow, green, blue, pink, teal, orange o purple
expect-verdict = "honest", "lying", "regular" o "shows"
expect-number = un número entero hasta { $most }
expect-points = una lista de cartas, o puntos hasta { $most }
expect-word = "{ $word }"
expect-game = un juego, como "classic" o "liars"
expect-mode = "winner-takes", "lowest-total", "elimination" o "wins"
expect-option = una opción, como "stacking" o "uno-penalty=4" (de 0 a 20; hand-size va de 1 a 30, wild-fours es 2 o 4)

engine-seat = Asiento { $number }
engine-not-dealt = «{ $word }» no es un juego que se pueda repartir.
engine-not-a-bot = No hay ningún bot llamado «{ $word }».
engine-must-act = Un turno no se puede rechazar.
