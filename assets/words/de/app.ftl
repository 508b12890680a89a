### Model-translated from the English.

app-name = Facedown
app-motto = Zählt die Punkte. Schlichtet den Streit.
back = Zurück
cancel = Abbrechen
close = Schließen
done = Fertig
ok = OK
less = Weniger
more = Mehr
undo = Rückgängig
redo = Wiederholen
undone = Rückgängig: { $what }
redone = Wiederholt: { $what }
delete-named = Löschen: { $name }
deleted-named = Gelöscht: { $name }
not-changed = Nicht geändert. { $reason }
team-letters = ABCDEFGHIJKLMNOP
team-plus = { $first } + { $next }

step-round = die Punkte der Runde
step-correction = die Korrektur
step-deletion = das Löschen einer Runde
step-rename = der neue Name
step-table = die Änderung am Tisch
step-rules = die Änderung von Ziel oder Regeln
step-end = das Beenden des Spiels
step-play-on = das Weiterspielen
step-reverse = der Richtungswechsel
step-swap = der Tausch
step-pass = das Weitergeben
step-challenge = das Anzweifeln
step-catch = das vergessene UNO
step-move = der letzte Zug

ago-minutes = { $count ->
    [0] Gerade eben
    [one] Vor einer Minute
   *[other] Vor { $count } Minuten
}
ago-hours = { $count ->
    [one] Vor einer Stunde
   *[other] Vor { $count } Stunden
}
ago-days = { $count ->
    [one] Vor einem Tag
   *[other] Vor { $count } Tagen
}
date-months = Jan., Feb., März, Apr., Mai, Juni, Juli, Aug., Sept., Okt., Nov., Dez.
date-day = { $day }. { $month } { $year }
second-name = { $name } ({ $number })

summary-level = Gleichstand
summary-leads = { $count ->
    [one] { $names } führt
    [2] { $names } führen
   *[other] { $count } Personen führen
} mit { $total }
summary-won = Sieg für { $names } mit { $total }

store-unsaved = Noch nicht gespeichert. Lass die App offen. ({ $reason })
store-retry = Neuer Versuch
store-damaged = Ein Spielstand war beschädigt und liegt jetzt unverändert unter „{ $key }“. Deine anderen Spiele sind da.
store-newer = Ein Spielstand aus einem neueren Facedown liegt jetzt unverändert unter „{ $key }“. Aktualisiere die App, um ihn zu öffnen.
store-cannot-read = Einige Spielstände waren nicht lesbar und bleiben, wie sie sind. ({ $reason })
download-wrong-file = die Seite hat eine andere Datei geschickt
download-no-ask = Die Erkennung getippter Fragen ließ sich nicht laden. Es wird erneut versucht. ({ $reason })
download-no-bots = Der schwere Bot ließ sich nicht laden. Bis dahin spielt und rät er wie ein normaler. ({ $reason })
download-no-words = Diese Sprache ließ sich nicht laden. Es wird erneut versucht. ({ $reason })
store-forked = Dieses Spiel wurde in einem anderen Fenster anders geändert. Vergleiche die beiden Versionen im Verlauf.
store-joined = Änderungen aus einem anderen Fenster wurden übernommen.
store-vanished = Die Spielstände dieses Geräts wurden von außerhalb der App gelöscht. Die neuesten wurden wieder gespeichert.
store-no-folder = Dieses Gerät nennt keinen Ordner für App-Daten. Setze FACEDOWN_DATA_DIR.
store-aborted = Der Browser hat das Speichern abgelehnt. Vielleicht fehlt ihm Platz.

home-game = { $ago } · { $game } · Runde { $round }
home-continue = Weiterspielen
home-score = Punkte zählen
home-rules = Regeln
settings-title = Einstellungen
settings-theme = Design
theme-device = Automatisch
theme-light = Hell
theme-dark = Dunkel
settings-language = Sprache
language-device = Automatisch
settings-translated = Alle Sprachen außer Englisch hat ein KI-Modell übersetzt. Sie können Fehler enthalten.
settings-table = Am Tisch
settings-table-top = Tischmodus
    .about = Dreht jeden Platz zu der Person, die dort sitzt.
settings-haptics = Vibrieren
    .about = Kurzes Brummen bei jeder Taste und Entscheidung.
settings-keys = Tastatur
    .text = Beim Zählen: 0 bis 9, A für eine Aktionskarte, W für einen Joker, + zum Addieren, Rücktaste, und Enter zum Speichern. Strg+Z macht rückgängig, Strg+Y wiederholt, Esc geht zurück.
settings-speech = Entscheidungen vorlesen
    .about = Mit der Stimme dieses Geräts.
settings-no-voice = Dieses Gerät hat keine Stimme zum Vorlesen.
settings-about = Über die App
    .text = Facedown { $version } ist kostenlos und inoffiziell. UNO ist eine Marke von Mattel. Mattel ist an dieser App nicht beteiligt. Deine Spiele bleiben auf diesem Gerät.

setup-title = Neues Spiel
setup-more = Andere…
setup-players = Wer spielt? Im Uhrzeigersinn
setup-name = Name von Person { $number }
setup-move-up = { $name } nach oben
setup-remove = { $name } entfernen
setup-removed = { $name } entfernt
setup-add = Person dazu
setup-scoring = Wertung
setup-target = Ziel
target-points = Punkte
target-passed = Es sind schon { $count } Runden gespielt.
target-wins = Siege
target-rounds = Runden
    .about = Wer nach so vielen Runden insgesamt vorn liegt, gewinnt.
target-minutes = Minuten
    .about = Minuten ab jetzt. Die Runde, in der die Zeit abläuft, ist die letzte.
setup-teams = Teams
    .about = Ein Team punktet gemeinsam. Zum Wechseln auf den Buchstaben tippen.
setup-team = Team { $letter }
setup-team-of = { $name } ist in Team { $letter }
setup-one-team = Alle sind im selben Team. Tippe auf einen Buchstaben, um das zu ändern.
setup-carry = Vom Zettel übernehmen
    .about = Mit euren bisherigen Punkten anfangen.
setup-so-far = Punkte bisher
setup-total-of = Bisherige Punkte von { $name }
setup-bad-total = Der Punktestand ist eine ganze Zahl, etwa 120.
setup-start = Los
mode-winner-takes = Sieg holt alles
    .about = Wer fertig wird, bekommt die Punkte der anderen. Wer zuerst am Ziel ist, gewinnt.
mode-lowest-total = Wenig gewinnt
    .about = Deine Restkarten zählen für dich. Erreicht jemand das Ziel, gewinnt der kleinste Stand.
mode-elimination = K.-o.-Spiel
    .about = Deine Restkarten zählen für dich, am Ziel bist du raus. Wer übrig bleibt, gewinnt.
mode-wins = Rundensiege
    .about = Kein Kartenzählen. Wer zuerst so viele Runden holt, gewinnt.

editions-title = Welche Ausgabe?
editions-refereed = Mit Punkten und Schiri
editions-players = 2 bis { $most } Personen
editions-simple = Klassisch wie in vielen Anleitungen: Legepflicht, +4 immer erlaubt
editions-scored = Nur Punkte, bis { $target }
editions-new = Eigene Ausgabe anlegen

house-title = Hausregeln
house-none = Nach Anleitung
house-knockout-at = Raus bei so vielen Karten
starter-family = Familie
starter-party = Party
starter-cutthroat = Knallhart
group-draw-cards = Ziehkarten
group-turn = Dein Zug
group-hands = Karten tauschen
group-lies = Lügen
group-going-out = Rundenende und Strafen
group-deck = Karten und Geben
group-own = In eigenen Worten
own-label = Eine eigene Regel
    .example = Nach einer 7 wird geschwiegen
own-add = Regel hinzufügen
own-add-to-card = Steht auf Blanko-Joker
own-write = Aufschreiben, was darauf steht
own-removed = Die Regel wurde entfernt
own-count = { $count ->
        [one] eine eigene Regel
       *[other] { $count } eigene Regeln
    }
own-quoted = „{ $text }“
own-on-a-card = Steht auf einem Blanko-Joker.
own-rule = Das ist eure eigene Regel.
    .why = Ihr habt sie bei den Hausregeln aufgeschrieben. Die App zeigt sie, und der Tisch setzt sie um.
rules-title = Ziel und Hausregeln
    .about = Für den Rest des Spiels ändern.
rules-kept = Beendete Runden behalten ihre Regeln
rules-differently = Wir spielen das anders
preset-title = Regeln fürs nächste Mal merken
preset-name = Name dieser Regeln
preset-example = Omas Regeln
preset-save = Speichern
preset-needs-name = Gib den Regeln erst einen Namen.
preset-saved = Als „{ $name }“ gespeichert
preset-replaced = „{ $name }“ ersetzt

points-title = Kartenwerte
points-printed = Wie gedruckt
points-edited = Eigene Werte
points-name = Name deiner Ausgabe
points-cards = Punkte pro Karte
points-key-name = Name von Karte { $number }
points-of = Punkte für { $card }
points-add = Karte dazu
points-numbers = Zahlenkarten
    .about = Lass ein Feld leer, wenn es die Karte nicht gibt.
points-kept = Laufende Spiele behalten ihre bisherigen Werte.
points-back = Zurück zu den Originalwerten
points-delete = Ausgabe löschen
points-reset = Die Originalwerte gelten wieder
points-bad = Ein Kartenwert ist eine ganze Zahl bis { $most }.
side-light = Hell
side-dark = Dunkel
key-action = Aktion
key-wild = Joker
key-special-wild = Sonderjoker
key-wild-and-four = Joker, +4
key-draw-one = Zieh 1
key-light-action = Aussetzen, Retour, Flip
key-plain-wild = Nur Joker
key-wild-draw-two = Joker +2
key-dark-action = +5, Retour, Flip
key-skip-everyone = Alle aussetzen
key-wild-draw-color = Farbe ziehen
key-knockout = Rausgeflogen
key-any-other = Alle anderen
key-attack-action = Aussetzen, Retour, 2×
key-discard-or-trade = Alle ablegen, Tausch
key-skip-or-reverse = Aussetzen, Retour
key-discard-two = 2 ablegen
key-own = Karte

table-progress = Runde { $round } · { $mode ->
    [lowest-total] Ende bei { $target }
    [elimination] raus bei { $target }
   *[other] Sieg bei { $target }
}
table-round-of = Runde { $round } von { $target }
table-time-left = Runde { $round } · { $minutes ->
    [0] Zeit ist um
   *[other] noch { $minutes } Min.
}
clock-up = Die Zeit ist um. Diese Runde ist die letzte.
end-game = Spiel jetzt beenden
end-without-round = Runde { $number } wurde nicht gespeichert und zählt nicht.
table-menu = Menü
table-hint = Wer ist fertig? Antippen und Runde werten
table-reverse = Retour
    .label = Retour. Es geht { $direction }
table-swap = 7 Tausch
table-pass = 0 Weiter
table-any-swap = Tauschen
table-any-pass = Weitergeben
table-wild = Lügen-Joker
table-on-side = { $side } · { $rest }
table-roulette = Roulette
table-shuffle = Karten mischen
table-blank = Blanko
table-misplay = Fehlwurf
table-knockout = Raus
table-stack = Stapeln
counter-first = Welche Karte hat { $name } gelegt?
counter-total = **{ $name } zieht { $cards }** oder legt { $answers }
counter-takes = { $name } nimmt { $cards }
counter-go-on = Stapel: { $cards }
table-missed-uno = UNO vergessen
table-challenge = Anzweifeln!
table-ask = Fragen
table-other-way = Andersrum?
table-result = Zum Ergebnis
table-top = Oben liegt: { $card }
table-claimed = Angesagt: { $card }
table-wild-lay = Alle anderen legen eine Karte.
table-wild-ask = { $news } Tippe an, wen { $name } anzweifelt.
table-wild-stop = { $name } hört auf
seat-total = { $name }, { $total }
seat-dealer = Gibt
seat-out = Raus
seat-cards = { $count ->
    [one] 1 Karte
   *[other] { $count } Karten
}
seat-points = { $total } Pkt.
seat-turn = ist dran
seat-must-call = muss UNO rufen
seat-uno = UNO?

call-who-played = Wer hat die Karte gelegt?
call-who-challenged = Wer hat { $name } angezweifelt?
call-verdict = Dreh die Karte von { $name } um. Was war es?
call-verdict-four = Es ist ein Bluff, wenn { $name } die geltende Farbe hatte.
call-laid = Hat die Karte von { $name } die gewünschte Farbe?
call-laid-exact = Hat { $name } genau die angesagte Karte gelegt?
call-who-swaps = Wer tauscht?
call-swap-with = Mit wem tauscht { $name }?
call-who-missed = Wer hat UNO vergessen?
call-who-stacks = Wer hat die erste Ziehkarte gelegt?
call-who-is-out = Wer hat { $cards } Karten?
call-who-misplayed = Wer hat falsch gelegt?
call-who-played-wild = Wer hat „{ $card }“ gelegt?
call-whose-turn = Wer ist jetzt dran?
verdict-truth = Wahr
verdict-lie = Lüge
verdict-regular = Normalkarte
verdict-legal = Erlaubt
verdict-bluff = Bluff

ruling-challenged = { $by } hat { $name } angezweifelt
ruling-claim = { $verdict ->
    [honest] { $name } war ehrlich
    [regular] { $name } hat eine Normalkarte verdeckt
   *[lying] { $name } hat gelogen
}
ruling-wild-four = { $verdict ->
    [honest] Die { $card } von { $name } war erlaubt
   *[lying] Die { $card } von { $name } war ein Bluff
}
ruling-in-time = Vor dem nächsten Zug erwischt
ruling-missed-uno = { $name } hat UNO vergessen
ruling-misplayed = { $name } hat falsch gelegt
ruling-played-by = Gelegt von { $name }
ruling-wild = { $count ->
    [0] Niemand erwischt
    [one] Eine Lüge entlarvt
   *[other] { $count } Lügen entlarvt
}
ruling-why = Warum?
ruling-direction = Wenn es { $direction } geht
ruling-flip = Umkehren
ruling-claim-was = Was war angesagt? (optional)
ruling-number = Andere Zahl
    .short = Andere
ruling-attach-swap = Das ist der Tausch von eben
ruling-attach-pass = Das ist das Weitergeben von eben
ruling-attach-reverse = Das ist die Retour von eben
ruling-swap-with = Tausch mit wem?
ruling-stack = Karten, die schon gestapelt waren
ruling-last-card = Hat jemand die letzte Karte gelegt?

hands-title = Wo sind meine Karten?
hands-of = Startkarten von { $name }
hands-with = Jetzt bei { $name }
hands-left-with = { $name } ist damit ausgestiegen
hands-swapped-with-whom = Mit wem hat { $name } getauscht?
hands-missed = Wurden Karten getauscht, ohne es zu notieren?
hands-unknown = Nicht notiert
hands-shuffled = Gemischt

follow-title = Jeden Zug verfolgen
    .about = Zeigt, wer dran ist, die Kartenzahlen und was oben liegt.
follow-first-card = Was ist die erste Karte?
follow-first-card-first = Notiere zuerst die erste Karte. Ein Richtungswechsel dreht den Pfeil von selbst.
follow-to-play-on = { $standing }. Zum Weiterspielen die erste Karte notieren.
follow-start-number = Eine Zahl
follow-start-pick = Karte wählen
follow-under-way = Wir spielen schon
follow-top-card = Was liegt oben?
follow-which-card = Welche Karte, { $name }?
follow-which-claim = Was hat { $name } angesagt?
follow-any-color = Farbe egal
follow-face-up = Offen
follow-face-down = Verdeckt
follow-claimed-as = Verdeckt, angesagt als
follow-plays = Legt
follow-draws = Zieht
follow-passes = Passt
follow-takes = Nimmt { $cards }
follow-plays-drawn = { $name } legt sie
follow-adds = { $name } legt nach
follow-how-many = Wie viele?
follow-how-many-taken = Wie viele hat { $name } bis zur Farbe gezogen?
follow-how-many-shed = Wie viele hat { $name } daruntergelegt?
follow-not-counted = Nicht gezählt
follow-if-it-stands = Wenn es gilt: { $effect }
follow-stands = Es gilt
follow-score = Runde werten
follow-not-out = Nicht fertig
follow-fix-count = Die letzte Karte wurde zurückgenommen. Korrigiere die Anzahl und notiere sie neu.
follow-anyway = Trotzdem legen
follow-called = Gerufen
follow-caught = Erwischt
follow-cards = Handkarten
follow-their-turn = Ist dran
follow-went-out = Ist fertig
follow-calls-uno = Ruft UNO
follow-jumps-in = Wirft rein

score-title = { $count ->
    [0] Wer ist fertig?
    [one] { $names } ist fertig
   *[other] { $names } sind fertig
}
score-round = Runde { $number }
score-correcting = Runde { $number } ändern
score-last-one-in = Nur { $names } { $count ->
        [one] ist
       *[other] sind
    } noch dabei
score-delete = Runde löschen
score-also-out = Auch fertig
score-change-out = Wer fertig ist
score-who = Wer ist fertig?
score-by-hand = Pro Person
score-sum = { $before } → **{ $after }** · { $left ->
    [0] Ziel erreicht
   *[other] noch { $left }
}
score-sum-own = { $name }: { $before } → **{ $after }**
score-hint = Gib die Restkarten aller anderen ein.
score-hint-opponents = Gib die Karten der anderen Teams ein. Die eigenen zählen nicht.
score-hint-hand = Gib die Restkarten von { $name } ein.
score-draw-first = Für eine letzte +2 oder +4 wird erst gezogen.
score-knockouts = { $count ->
        [one] { $names } ist rausgeflogen und zählt { $points }.
       *[other] { $names } sind rausgeflogen und zählen je { $points }.
    }
score-any-draw-first = Lässt die letzte Karte jemanden ziehen, wird erst gezogen.
score-remove = { $points } entfernen
score-tap = Karten
score-type = Summe
score-plus = Plus
score-erase = Löschen
score-for-number = für eine { $number }
score-next = Weiter: { $name }
score-save = Speichern
gap-hands = Für { $names } sind keine Karten eingegeben
gap-many-hands = Für { $count } Personen sind keine Karten eingegeben
gap-enter-hand = Karten von { $name } eingeben
gap-no-cards = Es sind keine Karten eingegeben
gap-enter-cards = Karten eingeben
gap-as-zero = Mit 0 speichern
gap-whose = Wer hatte die { $points } Punkte, die zusammen eingegeben wurden?
gap-for-each = Für jedes Siegerteam zählen
gap-none = Jetzt sind alle Karten da

sheet-title = Punktezettel
    .about = Alle Runden ansehen oder eine ändern.
sheet-round = Runde
sheet-total = Summe
sheet-date = Gespielt am
sheet-out = fertig
sheet-empty = Jede gewertete Runde erscheint hier.
sheet-hint = Tippe auf die Nummer einer Runde, um sie zu ändern oder zu löschen.
sheet-this-round = Bisher in dieser Runde:
sheet-round-deleted = Runde { $number } gelöscht
score-left-unchanged = Runde { $number } bleibt, wie sie war
sheet-contradicted = Nach einer Korrektur war { $name } hier schon ausgeschieden, hat die Runde aber mitgespielt. Beides bleibt stehen.
sheet-challenge = { $by } hat { $name } angezweifelt: { $verdict ->
    [honest] wahr
    [regular] eine Normalkarte
   *[lying] gelogen
}
sheet-challenge-four = { $by } hat die +4 von { $name } angezweifelt: { $verdict ->
    [honest] sie war erlaubt
   *[lying] ein Bluff
}
sheet-challenge-wild = { $by } hat den Joker von { $name } angezweifelt: { $verdict ->
    [honest] er war erlaubt
    *[lying] ein Bluff
    }
sheet-knocked-out = { $name } ist rausgeflogen
sheet-shuffled = Die Handkarten wurden gemischt
sheet-and-drew = { $event }. { $name } hat { $cards } gezogen
sheet-played = { $name } hat { $card } gespielt
sheet-mid-round = In Runde { $number }: { $change }
sheet-swap = { $name } und { $other } haben die Karten getauscht
sheet-swap-unnoted = { $name } hat die Karten getauscht
sheet-pass = Karten { $direction } weitergegeben
chart-label = Punkteverlauf. { $standing }
record-title = Spiel als Text
    .about = Das ganze Spiel als Protokoll, das „facedown replay“ liest.
record-copy = Kopieren
record-copied = Kopiert

seating-title = Wer spielt
    .about = Einsteigen, aussteigen, umbenennen oder umsetzen.
seating-order = Im Uhrzeigersinn
seating-leave = { $name } steigt aus
seating-newcomer = Jemand steigt ein
seating-name = Name der neuen Person
    .short = Name
seating-total = Startpunkte der neuen Person
seating-join = Dazu
seating-with = Mit { $names }
seating-away = Nicht mehr dabei
seating-left-with = Ausgestiegen mit { $total }
seating-out-with = Raus mit { $total }. Käme mit { $back } zurück.
seating-total-out = Wer einsteigt, braucht weniger als { $target } Punkte, sonst ist gleich Schluss.
seating-not-joined = { $name } ist noch nicht eingestiegen.
seating-claim-closed = Erledigt. Die offene Ansage gilt jetzt und kann nicht mehr angezweifelt werden.
seating-return = Zurückholen

result-title = Spielende
result-left = { $name } ist mit { $total } gegangen und kann nicht gewinnen
result-rounds = { $game } · { $count ->
    [one] 1 Runde
   *[other] { $count } Runden
}
result-wins = { $names } { $count ->
    [one] gewinnt
   *[other] gewinnen
}
result-with = mit { $total ->
    [one] 1 Punkt
   *[other] { $total } Punkten
}
result-with-wins = mit { $total ->
    [one] 1 Runde
   *[other] { $total } Runden
}
result-play-on = Weiterspielen
result-again = Noch mal
award-sharpest = Adlerauge
    .detail = { $count } von { $of } { $of ->
        [one] Zweifel
       *[other] Zweifeln
    } berechtigt
award-caught = Am häufigsten erwischt
    .detail = { $count ->
        [one] 1 Lüge
       *[other] { $count } Lügen
    }
award-forgetful = Am vergesslichsten
    .detail = { $count ->
        [one] einmal
       *[other] { $count }-mal
    } UNO vergessen
award-biggest = Größte Runde
    .detail = { $count ->
        [one] 1 Punkt
       *[other] { $count } Punkte
    }
award-rounds = Meiste Runden
    .detail = { $count ->
        [one] einmal
       *[other] { $count }-mal
    } fertig geworden

history-title = Verlauf
history-empty = Hier landen deine Spiele, ob beendet oder nicht.
history-unfinished = Offen
history-finished = Beendet
history-when = { $date } · { $rounds }
history-versions = Andere Versionen, die nicht zählen
history-compare = Vergleichen
history-deleted = Spiel gelöscht
history-bin = Gelöschte Spiele ({ $count })
history-more = Mehr zeigen
history-restore = Zurückholen
people-title = Leute
people-empty = Alle, die du an einem Tisch einträgst, gehören zur Stammrunde und kommen in diese Rangliste.
people-rename = { $name } umbenennen
people-removed = { $name } ist von der Liste gestrichen
people-wins = Siege
    .value = { $wins } von { $games }
people-average = Punkte pro Runde
people-caught = Andere ertappt
people-was-caught = Selbst ertappt worden
people-no-games = Keine Spiele in diesem Zeitraum.
people-merged = { $gone } ist jetzt { $kept }
period-tonight = Heute
period-month = Monat
period-year = Jahr
period-all-time = Gesamt
league-export = Alle Spiele als CSV speichern
    .about = Eine Zeile je Person und Spiel.
league-columns = Spiel; Datum; Zeit in UTC; Ausgabe; Wertung; Beendet; Name; Platz; Gewonnen; Gesamt; Runden gespielt; Runden gewonnen; Punkte pro Runde; Andere ertappt; Selbst ertappt worden
person-wins = { $wins } von { $games ->
        [one] 1 Spiel
       *[other] { $games } Spielen
    } gewonnen
person-form = Plätze in den letzten Spielen, das neueste zuerst
person-of = von { $players }
person-finish = { $place } von { $players }, am { $date }
person-head-to-head = Direkter Vergleich
person-rivalry = { $name } lag { $ahead }-mal davor und { $behind }-mal dahinter
person-rounds = Runden
person-went-out = { $won } von { $rounds ->
        [one] 1 Runde
       *[other] { $rounds } Runden
    } gewonnen.
person-best-round = Beste Runde: { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    }, am { $date }.
person-lies = Lügen
person-caught-others = { $name } hat { $challenges }-mal gezweifelt und dabei { $count ->
        [one] 1 Lüge
       *[other] { $count } Lügen
    } aufgedeckt.
person-was-caught = Andere haben { $name } { $count }-mal beim Lügen ertappt.
person-lied = In Spielen, die die App gegeben hat, hat { $name } { $count }-mal gelogen, ob ertappt oder nicht.
person-color = Farbe
person-colors = Gelb, Blau, Mint, Rot, Lila, Orange, Türkis, Grün, Rosa, Indigo
person-face = Gesicht
person-faces = Lächeln, Zwinkern, Brille, Katze, Lachen, Schnurrbart, Müde, Roboter, Überrascht, Sonnenbrille
person-merge = Auch unter einem anderen Namen hier?
    .about = Die Spiele dieses Namens gehen an { $name }. Hier steht nur, wer nie mit { $name } am Tisch saß.
    .button = Dieselbe Person
