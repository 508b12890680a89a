### Model-translated from the English.

record-at-line = Zeile { $line }: { $message }
record-against-rule = { $message } [{ $source }]
record-too-large = Ein Protokoll darf höchstens { $most } MiB groß sein.
record-not-text = Das ist keine Textdatei.
record-open-quote = Ein Anführungszeichen wird nie geschlossen.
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

expect-player = ein Name aus der Runde
expect-statement = ein Name oder ein Schlüsselwort
expect-verb = was die Person tut, etwa "plays"
expect-card = eine Karte, etwa R5, GS oder W+4
expect-color = red, yellow, green oder blue
expect-verdict = "honest", "lying", "regular" oder "shows"
expect-number = eine ganze Zahl bis { $most }
expect-points = Karten oder Punkte bis { $most }
expect-word = "{ $word }"
expect-game = ein Spiel, etwa "classic" oder "liars"
expect-mode = "winner-takes", "lowest-total", "elimination" oder "wins"
expect-option = eine Option, etwa "stacking" oder "uno-penalty=4" (0 bis 20; hand-size 1 bis 30, wild-fours 2 oder 4)

cli-about = Punktezettel und Schiri für UNO und Liar's UNO (inoffiziell). Ohne Befehl öffnet sich die App.
cli-replay = Ein Spielprotokoll prüfen, alle Entscheidungen und den Punktezettel ausgeben
cli-file = Das Protokoll, oder - für die Standardeingabe
cli-json = Ein JSON-Objekt statt Text ausgeben
cli-simulate = Bots gegeneinander spielen lassen und die Siege zählen
cli-game = classic, classic-simple oder liars
cli-bots = Einer pro Platz, durch Kommas getrennt: easy, normal, hard, random oder style:LIES:DOUBTS (Lügen und Zweifel in Prozent)
cli-rounds = Wie viele Runden gespielt werden
cli-seed = Derselbe Startwert liefert dasselbe Ergebnis
cli-option = Eine Hausregel, etwa stacking oder uno-penalty=4. Mehrfach möglich
cli-record = Alle Runden als ein Protokoll in diese Datei schreiben
cli-not-dealt = Nur classic, classic-simple und liars lassen sich austeilen.
cli-not-a-bot = Ein Bot ist easy, normal, hard, random oder style:L:D mit zwei Zahlen von 0 bis 100.
cli-record-too-long = Das Protokoll überschreitet die Grenzen von "facedown replay" ({ $rounds } Runden und { $size } MiB).
cli-simulated = { $rounds } Runden in { $seconds } s, { $unfinished } nicht beendet. Eine Runde dauerte { $turns } Züge und brachte { $points } Punkte.
cli-bot-wins = { $name }: { $wins } Siege ({ $percent } %)
cli-train = Den schweren Bot für ein Spiel trainieren und seine Gewichte schreiben
cli-train-file = Wohin die Gewichte geschrieben werden
cli-trained = { $rounds } Runden: gewinnt das { $ratio }-Fache seines Anteils
cli-cannot-read = Kann { $file } nicht lesen: { $reason }
cli-cannot-write = Kann { $file } nicht schreiben: { $reason }
cli-output = die Ausgabe
cli-no-app = Dieser Build hat kein Fenster. Baue ihn mit dem Feature "desktop" oder gib einen Befehl an (siehe --help).
cli-round = Runde { $number }, { $name } gibt
cli-step = { $sentence }. [{ $source }]
cli-sheet = Punktezettel
cli-total = Summe
cli-winners = { $names } { $count ->
    [one] gewinnt
   *[other] gewinnen
} das Spiel.
