### Model-translated from the English.

record-at-line = Zeile { $line }: { $message }
record-against-rule = { $message } [{ $source }]
record-too-large = Ein Protokoll darf höchstens { $most } MiB groß sein.
record-not-text = Das ist keine Textdatei.
record-open-quote = Ein Anführungszeichen wird nie geschlossen.
record-hash-in-name = Ein # beginnt einen Kommentar, die Namen danach gingen also verloren. Setze einen Namen mit # in Anführungszeichen.
record-comma-in-number = Das Komma in „{ $word }“ kann eine Zahl oder mehrere meinen. Schreibe { $number } oder setze ein Leerzeichen nach dem Komma.
record-wrong-sum = Das ergibt { $total }, nicht { $word }.
record-round-number = Hier steht Runde { $number }, als Nächstes kommt aber Runde { $expected }.
record-suggestion = { $message } Meintest du "{ $word }"?
record-expected = Erwartet: { $what }. Gefunden: "{ $word }".
record-missing = Erwartet: { $what }. Die Zeile ist aber zu Ende.
record-extra = "{ $word }" gehört nicht ans Ende dieser Zeile.
record-unknown-player = Niemand heißt "{ $word }".
record-unknown-header = "{ $word }" ist keine Kopfzeile.
record-header-twice = "{ $word }" ist doppelt angegeben.
record-header-late = "{ $word }" gehört in den Kopf, vor die erste Runde.
record-no-players = Das Protokoll braucht zuerst eine Zeile wie "players: Ana, Ben".
record-option-not-here = Die Option "{ $word }" gilt nicht für { $game }.
record-option-twice = Die Option "{ $word }" hat zwei Werte.
record-no-round = Das gehört in eine Runde. Beginne eine mit "round".
record-unfinished = Die letzte Runde ist noch offen: Gib erst an, wer fertig wurde.
record-number-each = Erwartet: eine Zahl für jede der { $count } Personen am Tisch.
record-points-only = Bei { $game } wird nur gezählt, darum nimmt "left" Punkte, keine Karten.
record-needs-hands = Das braucht eine ausgeteilte Runde, die mit einer "hand"-Zeile pro Person beginnt.
record-hands-first = "hand" und "pile" stehen am Anfang der Runde, vor "start".
record-hand-twice = { $name } hat schon Karten.
record-no-hand = { $name } hat keine "hand"-Zeile.
record-needs-start = Eine ausgeteilte Runde braucht "start" vor den Zügen.
record-bad-reshuffle = Der neue Stapel muss aus den abgelegten Karten bestehen: { $cards }.
record-after-left = Züge stehen vor den "left"-Zeilen.
record-star = Karten mit Stern gibt es nur bei Liar's UNO, und eine Ansage hat keinen Stern.
record-which-card = Auf dieser Hand gibt es { $card } mehrmals. Nenne beide Seiten, wie in R5/T+5.

expect-player = ein Name aus der Runde
expect-statement = ein Name oder ein Schlüsselwort
expect-verb = was die Person tut, etwa "plays"
expect-card = eine Karte, etwa R5, GS oder W+4
expect-color = red, yellow, green, blue, pink, teal, orange oder purple
expect-verdict = "honest", "lying", "regular" oder "shows"
expect-number = eine ganze Zahl bis { $most }
expect-points = Karten oder Punkte bis { $most }
expect-word = "{ $word }"
expect-game = ein Spiel, etwa "classic" oder "liars"
expect-mode = "winner-takes", "lowest-total", "elimination" oder "wins"
expect-option = eine Option, etwa "stacking" oder "uno-penalty=4" (0 bis 20; hand-size 1 bis 30, wild-fours 2 oder 4)

engine-seat = Platz { $number }
engine-not-dealt = „{ $word }“ ist kein Spiel, das sich austeilen lässt.
engine-not-a-bot = Es gibt keinen Bot namens „{ $word }“.
engine-must-act = Ein Zug lässt sich nicht ablehnen.
