### Model-translated from the English.

## The live table

live-title = Live-Tisch
    .about = Andere kommen mit dem eigenen Handy dazu, im selben WLAN.
live-is-on = Läuft. Gäste: { $count }
live-scan = Mit einem Handy in diesem WLAN scannen
live-stop = Tisch schließen
live-may-enter = Gäste dürfen mitmachen
    .about = Sie geben ihre Karten selbst ein und tippen auf „Anzweifeln“.
live-guests = Gäste
live-guest-here = Verbunden
live-guest-away = Nicht verbunden
live-guest-bot = Ein Bot springt ein
live-stand-in = Bot spielt
live-give-back = Zurückgeben
live-cannot-listen = Der Live-Tisch ließ sich nicht öffnen. ({ $reason })
live-outage = Gäste können sich gerade nicht verbinden. Der Tisch öffnet sich von selbst wieder. ({ $reason })
live-networks = Der Link öffnet sich bei Gästen nicht?
    .about = Wähle das Netzwerk, in dem ihre Handys sind.
live-no-network = Dieses Gerät ist in keinem lokalen Netz. Geh in ein WLAN oder starte einen Hotspot.
live-bad-address = „{ $address }“ ist keine IP-Adresse.
live-your-name = Dein Name
live-full = Dieser Tisch ist voll.
live-offline = Verbinde neu mit dem Tisch…
live-stopped = Der Tisch wurde geschlossen. Wird er wieder geöffnet, kommt diese Seite an deinen Platz zurück.
live-removed = Du wurdest vom Tisch genommen.
live-you-are-out = Du bist aus diesem Spiel ausgeschieden und kannst zuschauen.
live-forget = Schließen und Link beenden
    .about = Niemand kann damit zurückkommen. Beim nächsten Öffnen gibt es einen neuen.
live-waiting-for = Warten auf { $name }
live-waiting-for-host = Warten auf den Host
live-is-away = { $name } ist nicht verbunden. Gleich springt ein Bot ein.
live-others-deciding = Moment: Die anderen können noch eingreifen.
live-bot-stands-in = Ein Bot spielt für dich.
live-take-seat-back = Wieder selbst spielen
live-next-deal = Ab der nächsten Runde spielst du mit.
live-tap-your-seat = Tippe zum Mitmachen auf deinen Platz
live-was-first = { $name } hat zuerst angezweifelt.
live-to-table = Zum Tisch
live-your-cards = Deine Karten
    .about = Tippe jede deiner Restkarten an. Der Host speichert die Runde.

## The command line

cli-about = Punktezettel und Schiri für UNO und Liar's UNO (inoffiziell). Ohne Befehl öffnet sich die App.
cli-replay = Ein Spielprotokoll prüfen, alle Entscheidungen und den Punktezettel ausgeben
cli-file = Das Protokoll, oder - für die Standardeingabe
cli-json = Ein JSON-Objekt statt Text ausgeben
cli-simulate = Bots gegeneinander spielen lassen und die Siege zählen
cli-game = classic, classic-simple, classic-112, liars, flip oder no-mercy
cli-bots = Einer pro Platz, durch Kommas getrennt: easy, normal, hard, random oder style:LIES:DOUBTS (Lügen und Zweifel in Prozent)
cli-rounds = Wie viele Runden gespielt werden
cli-games = Stattdessen so viele ganze Spiele spielen, bis zum üblichen Ziel
cli-games-scoring = Wie diese Spiele gewertet werden. Die Vorgabe ist winner-takes.
cli-seed = Derselbe Startwert liefert dasselbe Ergebnis
cli-option = Eine Hausregel, etwa stacking oder uno-penalty=4. Mehrfach möglich
cli-teams = Zwei Teams, die abwechselnd sitzen
cli-record = Alle Runden als ein Protokoll in diese Datei schreiben
cli-not-dealt = Nur classic, classic-simple, classic-112, liars, flip und no-mercy lassen sich austeilen.
cli-not-a-bot = Ein Bot ist easy, normal, hard, random oder style:L:D mit zwei Zahlen von 0 bis 100.
cli-record-too-long = Das Protokoll überschreitet die Grenzen von "facedown replay" ({ $rounds } Runden und { $size } MiB).
cli-simulated = { $rounds } Runden in { $seconds } s, { $unfinished } nicht beendet. Eine Runde dauerte { $turns } Züge und brachte { $points } Punkte.
cli-bot-wins = { $name }: { $wins } Siege ({ $percent } %)
cli-bot-games = { $name }: { $wins } Spiele ({ $percent } %) und { $rounds } % der Runden
cli-train = Den schweren Bot trainieren und seine Gewichte schreiben
cli-train-claims = Für Spiele mit verdeckten Karten statt für die anderen
cli-train-file = Wohin die Gewichte geschrieben werden
cli-exploit = Einen neuen Spieler nur gegen den schweren Bot trainieren und sagen, wie oft er gewinnt
cli-exploit-copy = Mit einer Kopie des schweren Bots beginnen statt bei null
cli-exploited = Die beste Antwort gewinnt { $percent } % von { $rounds } Runden, und hard gewinnt { $hard } %.
cli-trained = { $choices } Entscheidungen: gewinnt das { $ratio }-Fache seines Anteils, in { $turns } Zügen pro Runde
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
cli-link = Der Link eines geteilten Spiels, der in der App geöffnet wird
cli-host = Ohne Fenster ein Spiel mit ausgeteilten Karten für Handys im lokalen Netz hosten
cli-bind = Die Adresse, auf der gelauscht wird. Standard ist die Adresse dieses Computers im lokalen Netz
cli-port = Der Port. Bei 0 oder ohne Angabe der des letzten Tischs, falls frei, sonst ein beliebiger
cli-host-bots = Bots, die mit den Gästen spielen, durch Kommas getrennt: easy, normal oder hard
cli-not-a-level = Ein Bot ist easy, normal oder hard.
cli-new = Einen neuen Tisch beginnen, auch wenn der letzte nicht beendet ist
cli-hosting = Scanne den Code, um mitzuspielen. Der erste Gast startet das Spiel, Strg+C beendet den Host.
cli-other-address = Für Gäste in { $name } mit --bind { $address } neu starten
cli-export = Ein Backup von allem oder ein einzelnes gespeichertes Spiel schreiben
cli-export-file = Wohin geschrieben wird, oder - für die Standardausgabe
cli-format = Sonst csv für eine .csv-Datei, picture für .svg, record für .txt oder mit --game, andernfalls backup. league ist eine CSV mit allen Spielen
cli-export-game = Welches Spiel, nach seiner Nummer in --list. Standard ist das zuletzt gespielte
cli-list = Die gespeicherten Spiele auflisten, das zuletzt gespielte zuerst
cli-no-such-game = Dieses Spiel gibt es nicht. Gespeicherte Spiele: { $count }.
cli-import = Ein Backup, ein Protokoll, einen Punktezettel oder einen Link zu den gespeicherten Spielen hinzufügen
cli-import-file = Die Datei, oder - für die Standardeingabe
cli-rounds-sheet = Die Zeilen eines Punktezettels sind die Punkte jeder Runde
cli-running-totals = Die Zeilen eines Punktezettels sind Zwischenstände
cli-scoring = Die Wertung eines Punktezettels. Sonst lowest-total, wenn meist mehrere punkten, und andernfalls winner-takes
cli-unfinished = Das Spiel eines Punktezettels läuft noch
cli-separate = Das Spiel hinzufügen, auch wenn es einem vorhandenen gleicht
cli-keep-deleted = Ein Backup holt hier gelöschte Spiele nicht zurück
cli-which-numbers = Dieser Zettel lässt sich auf zwei Arten lesen. Gib --rounds an für { $rounds } oder --running-totals für { $running }.
cli-several-files = Dieses Backup braucht { $count } Dateien und deshalb einen Dateinamen.
cli-ask = Eine Frage zu den Regeln beantworten
cli-question = Die Frage, in deinen eigenen Worten
cli-language = Die Sprache von Frage und Antwort, etwa de oder pt-BR
cli-unknown-language = Die Sprachen sind { $languages }.
cli-unknown-game = Die Spiele sind { $games }.
cli-train-ask = Die Modelle neu erstellen, die Fragen verstehen
cli-train-ask-folder = Der Ordner mit den Begriffen und Formulierungen jeder Sprache
cli-bad-phrasings = { $file } enthält Formulierungen für „{ $id }“, aber diese Frage gibt es im Regelbuch nicht.
