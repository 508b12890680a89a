### Model-translated from the English.

list-comma = { $first }, { $next }
sentence = { $text }.
rule-source = { $rule } · { $standing }
list-and = { $first } und { $last }
list-or = { $first } oder { $last }

color-red = Rot
color-yellow = Gelb
color-green = Grün
color-blue = Blau
color-pink = Pink
color-teal = Türkis
color-orange = Orange
color-purple = Lila
color-as-named = die gewünschte Farbe
direction-clockwise = im Uhrzeigersinn
direction-counterclockwise = gegen den Uhrzeigersinn

face-skip = Aussetzen
face-reverse = Retour
face-draw = +{ $cards }
face-wild = Joker
face-wild-draw = Joker +{ $cards }
face-wild-liar = Lügen-Joker
face-discard-all = Alle ablegen
face-skip-everyone = Alle aussetzen
face-flip = Flip
face-wild-reverse-four = Retour-Joker +4
face-roulette = Farbroulette
face-draw-color = Farbe ziehen
face-swap-hands = Tausch-Joker
face-shuffle-hands = Misch-Joker
face-blank = Blanko-Joker
card-colored = { $color } { $face }
card-wild = { $face } ({ $color })
card-some = eine { $face }-Karte
card-some-number = eine { $number }
card-of-color = eine Karte in { $color }
card-number = eine Zahlenkarte
card-liar = { $card } (Lügenkarte)

edition-liars = Liar's UNO
edition-classic = UNO klassisch
edition-classic-simple = UNO einfach
edition-classic-112 = UNO, 112 Karten
edition-flip = UNO Flip
edition-no-mercy = UNO No Mercy
edition-all-wild = UNO All Wild
edition-attack = UNO Attack
edition-triple-play = UNO Triple Play
edition-party = UNO Party
edition-flex = UNO Flex
edition-dare = UNO Dare
edition-custom = Unsere Ausgabe

change-join = { $name } ist mit { $total } eingestiegen
change-return = { $name } ist mit { $total } zurück
change-knocked-out = { $names } { $count ->
    [one] ist
   *[other] sind
} mit { $total } raus
change-leave = { $name } ist ausgestiegen
change-seats = Plätze: { $names }
change-totals = Punkte übernommen
change-dealer = { $name } gibt
change-target = { $unit ->
    [rounds] Die letzte Runde ist jetzt Runde { $target }
    [minutes] Das Spiel endet jetzt nach der Uhr
   *[points] Das Ziel ist jetzt { $target }
}
change-rules = Hausregeln ab jetzt: { $options }
change-no-rules = Ab jetzt keine Hausregeln
change-own-rules = Die eigenen Regeln wurden geändert
change-end = Hier wurde das Spiel beendet
change-play-on = Das Spiel ging weiter

option-valued = { $name }: { $value }
option-stacking = Stapeln
    .about = Auf eine Ziehkarte darf eine weitere. Wer keine legt, zieht alle.
option-seven-zero = Sieben-Null
    .about = Mit einer 7 tauschst du deine Karten. Bei einer 0 geben alle weiter.
option-jump-in = Reinwerfen
    .about = Leg die gleiche Karte wie oben sofort, auch wenn du nicht dran bist.
option-draw-until-playable = Ziehen, bis es passt
    .about = Zieh weiter, bis eine Karte passt.
option-must-play = Legepflicht
    .about = Du darfst nur ziehen, wenn keine deiner Karten passt.
option-free-wild-four = Joker immer erlaubt
    .about = Ein Zieh-Joker ist immer erlaubt, und niemand darf ihn anzweifeln.
option-plain-reverse = Einfache Retour
    .about = Zu zweit bist du nach einer Retour nicht noch mal dran.
option-swap-on-last-card = Tausch mit der letzten Karte
    .about = Auch bei einer letzten 7 oder 0 wandern die Karten. Wer dann keine hat, gewinnt.
option-color-after-challenge = Farbe nach dem Zweifeln
    .about = Wer den Lügen-Joker gelegt hat, wünscht sich am Ende noch mal eine Farbe.
option-exact-lay = Genaue Ansage
    .about = Beim Lügen-Joker muss die ganze Karte stimmen, nicht nur die Farbe.
option-no-regular-bluff = Kein Bluff mit Normalkarten
    .about = Nur Lügenkarten dürfen verdeckt gelegt werden.
option-split-shared-win = Gemeinsamen Sieg teilen
    .about = Gewinnen mehrere, teilen sie die Punkte, statt jeweils alle zu bekommen.
option-first-card = Erste Karte
    .about = Mit welchen Karten der Ablagestapel beginnen darf.
option-uno-penalty = Strafe für vergessenes UNO
    .about = So viele Karten zieht, wer ohne UNO erwischt wird.
option-hand-size = Startkarten
    .about = So viele Karten haben alle am Anfang.
option-wild-fours = Anzahl der +4 im Spiel
    .about = Je nach Schachtel verschieden. Der Rest der acht Joker sind Lügen-Joker.
option-reverse-returns = Retour schickt zurück
    .about = Eine passende Retour-Karte schickt die Strafkarten zurück.
option-skip-passes = Aussetzen reicht weiter
    .about = Eine passende Aussetzen-Karte reicht die Strafkarten weiter.
option-several = Mehrere gleiche Zahlen
    .about = Lege in einem Zug beliebig viele Karten mit derselben Zahl.
option-play-drawn = Gezogenes legen
    .about = Eine gezogene Karte, die passt, muss gelegt werden.
option-last-card = Letzte Karte
    .about = Mit welchen Karten du fertig werden darfst.
option-misplay = Strafe für Fehlwurf
    .about = So viele zieht, wer eine falsche Karte legt oder nicht dran war.
option-knockout = Rausfliegen
    .about = Wer zu viele Karten hat, fliegt aus der Runde.
option-swap-hands-box = Schachtel mit Tausch-Joker
    .about = Manche Schachteln haben ihn statt des Misch-Jokers.
value-first-card-printed = Wie gedruckt
value-first-card-any = Jede Karte
value-first-card-number = Nur Zahlen
value-last-card-any = Jede Karte
value-last-card-no-wild = Keine Joker
value-last-card-number = Nur Zahlen
value-stacking-twos = Ohne Joker
value-stacking-same = Nur gleiche
value-stacking-upward = Gleich oder höher
value-stacking-any = Jede auf jede
value-seven-zero-both = Beide
value-seven-zero-seven = Nur 7
value-seven-zero-zero = Nur 0
value-knockout-none = nie

standing-printed = Gedruckte Regel
    .about = Das steht in der Anleitung aus der Schachtel.
standing-common = So üblich
    .about = Die Anleitung sagt nichts dazu, aber die Ratgeber sind sich einig.
standing-ours = Facedown entscheidet
    .about = Das ist nirgends geregelt, also ist es unsere Vorgabe. Ihr könnt es anders ausmachen.
standing-printed-house-rule = Gedruckte Hausregel
    .about = Mattel druckt das als Variante ab, und ihr habt sie gewählt.
standing-house-rule = Hausregel
    .about = Eine verbreitete Variante. Sie gilt, weil ihr so spielt.
standing-table = Der Tisch entscheidet

rule-B1 = Wer links von der gebenden Person sitzt, fängt an. Dann geht es in Spielrichtung reihum.
rule-B2 = Nach jeder Runde wandert das Geben einen Platz nach links.
rule-B3 = Ein Zug ist eine Karte: die geltende Farbe, Zahl oder Symbol der obersten Karte, oder ein Joker mit Farbwunsch.
rule-B4 = Statt zu legen, darfst du eine Karte ziehen. Danach darfst du nur noch diese legen.
rule-B5 = Aussetzen kostet die nächste Person den Zug, Retour dreht die Richtung um. Nach +2 oder +4 zieht die nächste Person so viele und setzt aus.
rule-B6 = Zu zweit wirkt eine Retour auch wie Aussetzen.
rule-B7 = Ist der Ziehstapel leer, wird aus der Ablage ohne die oberste Karte ein neuer gemischt.
rule-B8 = Gibt es nichts mehr zu mischen, ziehst du, was da ist. Der Rest verfällt.
rule-B9 = Bei nur noch einer Karte musst du UNO rufen. Wirst du vor dem nächsten Zug erwischt, kostet das 2 Karten.
rule-B10 = In deinem Zug darfst du schon mit zwei Karten rufen. Der Ruf verfällt, wenn Karten dazukommen oder wandern. Falsches Rufen oder Erwischen kostet nichts.
rule-B11 = Wer zuerst keine Karten mehr hat, gewinnt die Runde. Für eine letzte +2 oder +4 wird noch gezogen, und diese Karten zählen.
rule-C1 = Die erste Karte wirkt. Nur eine +4 kommt zurück und wird ersetzt.
rule-C2 = Die +4 ist nur erlaubt, wenn du keine Karte der geltenden Farbe hast. Als Bluff kannst du sie trotzdem wagen.
rule-C3 = Nur wen die +4 trifft, darf sie anzweifeln und die Karten sehen. Wer geblufft hat, zieht die 4. Wer zu Unrecht zweifelt, zieht 6 und setzt aus.
rule-C4 = Eine als Bluff entlarvte +4 bleibt samt Farbe liegen. Wer gezweifelt hat, spielt weiter.
rule-C5 = Nach einer letzten +4 gibt es keine Karten zu prüfen, also auch kein Anzweifeln.
rule-L1 = Die erste Karte muss eine Zahl sein und bewirkt nichts.
rule-L2 = Normalkarten legst du offen. Lügenkarten legst du immer verdeckt, mit einer Ansage, die gelogen sein darf.
rule-L2Claim = Ansagen darfst du nur eine Karte, die jetzt passt, und nie den Lügen-Joker.
rule-L3 = Alle anderen dürfen eine Ansage anzweifeln, bis der nächste Zug beginnt. Der erste Zweifel zählt.
rule-L4 = Zweifelt niemand, gilt die angesagte Karte, und die echte bleibt geheim.
rule-L5 = Eine wahre Ansage wirkt. Wer gezweifelt hat, zieht danach 1, setzt dafür aber nicht aus.
rule-L6 = Wer beim Lügen erwischt wird, nimmt die Karte zurück und zieht 1.
rule-L7 = Eine entlarvte Lüge bewirkt nichts. Die Karte davor liegt wieder oben, und der Zug ist vorbei.
rule-L8 = Wer mit einer verdeckten Normalkarte erwischt wird, nimmt sie zurück und zieht 6, auch wenn die Ansage stimmte.
rule-L9 = Bei einer 7 tauschst du deine Karten, mit wem du willst. Bei einer 0 wandern alle Handkarten einen Platz in Spielrichtung.
rule-L10 = Wessen Karten gleich wandern, kann nicht ohne UNO erwischt werden. Wer danach nur eine Karte hat, muss rufen.
rule-L11 = Die +4 darfst du auf jede Karte ansagen, egal was du hast. Angezweifelt wird sie wie jede Ansage.
rule-L12 = Eine verdeckte letzte Karte gewinnt, sobald sie geglaubt wird oder sich als wahr erweist.
rule-L13 = Eine letzte 7 oder 0 gewinnt die Runde, und keine Karten wandern.
rule-W1 = Den Lügen-Joker legst du offen auf jede Karte und wünschst dir eine Farbe.
rule-W1Last = Als letzte Karte gewinnt der Lügen-Joker sofort.
rule-W2 = Alle anderen legen eine Karte verdeckt. Wer die gewünschte Farbe hat, muss sie legen. Wer nicht, blufft.
rule-W3 = Nur wer den Joker gelegt hat, zweifelt an, Karte für Karte. Eine falsche Farbe geht mit 1 Strafkarte zurück.
rule-W4 = Das Aufdecken endet bei der ersten wahren Karte, wenn keine mehr liegt oder wenn du aufhören willst.
rule-W4Free = Eine wahre Karte aufzudecken, kostet hier nichts.
rule-W5 = Die übrigen gelegten Karten kommen unter den Joker und bewirken nichts. Es geht mit der gewünschten Farbe weiter.
rule-W6 = Alle, die so ihre letzte Karte loswerden, gewinnen die Runde gemeinsam.
rule-W6Uno = Wer nach dem Legen nur noch eine Karte hat, kann erst nach dem Aufdecken erwischt werden.
rule-M1 = Die erste Karte muss eine Zahl sein und bewirkt nichts.
rule-M2 = Passt keine Karte, ziehst du, bis eine passt, und musst sie legen.
rule-M2Must = Solange eine deiner Karten passt, darfst du nicht ziehen.
rule-M3 = Auf eine Ziehkarte darf eine gleich hohe oder höhere in jeder Farbe. Wer keine legt, zieht die Summe und setzt aus. Angezweifelt wird nichts.
rule-M4 = Wer die Höchstzahl an Karten erreicht, laut Anleitung 25, ist sofort aus der Runde und zieht nicht weiter.
rule-M5 = Wer als Letztes übrig ist, gewinnt die Runde.
rule-M6 = Mit einer 7 tauschst du mit einer Person deiner Wahl. Bei einer 0 wandern alle Karten einen Platz weiter. Wer raus ist, macht nicht mit.
rule-M7 = Mit Alle ablegen wirst du auch deine anderen Karten dieser Farbe los. Sie kommen darunter und bewirken nichts. So darfst du fertig werden.
rule-M8 = Nach Alle aussetzen ist dieselbe Person noch mal dran.
rule-M9 = Der Retour-Joker +4 dreht erst die Richtung um und trifft dann die nächste Person. Zu zweit trifft er, wer ihn gelegt hat.
rule-M10 = Nach Farbroulette wünscht die nächste Person eine Farbe, zieht offen, bis sie kommt, behält alle und setzt aus. Joker zählen nicht als Farbe.
rule-M11 = Auf eine letzte Ziehkarte gibt es keine Antwort. Sie wird samt Stapel gezogen und kann jemanden rauswerfen.
rule-M11Nobody = Für ein letztes Farbroulette zieht niemand, zu zweit auch nicht für einen letzten Retour-Joker +4.
rule-M12 = Zahlen zählen ihren Wert, farbige Aktionskarten 20 und Joker 50. Wer rausgeflogen ist, zählt 250.
rule-F1 = Eine Runde beginnt auf der hellen Seite. Du siehst die Rückseiten der anderen und des Stapels, nie deine eigenen.
rule-F2 = Die erste Karte wirkt, und ein erster Flip dreht alles um. Nur ein Joker +2 wird ersetzt.
rule-F3 = Ein Flip dreht die ganze Ablage, den Ziehstapel und alle Handkarten um. Gespielt wird nur die Seite, die dann oben ist.
rule-F4 = Die Karte, die ein Flip nach oben bringt, bewirkt nichts. Ist es ein Joker, wünscht die Farbe, wer den Flip gelegt hat.
rule-F5 = Nach einer Plus-Karte zieht die nächste Person so viele und setzt aus. Aussetzen kostet sie den Zug, Retour dreht die Richtung um, und nach Alle aussetzen bist du wieder dran.
rule-F6 = Nach Farbe ziehen zieht die nächste Person, bis die gewünschte Farbe kommt, behält alle und setzt aus. Joker zählen nicht als Farbe.
rule-F7 = Joker +2 und Farbe ziehen sind nur ohne Karte der geltenden Farbe erlaubt, und wen sie treffen, darf zweifeln. Wer geblufft hat, zieht die Strafe. Wer zu Unrecht zweifelt, zieht sie und 2 mehr.
rule-F7Turn = Ein als Bluff entlarvter Joker bleibt samt Farbe liegen, und wer gezweifelt hat, ist dran.
rule-F8 = Eine letzte Ziehkarte wird noch gezogen, und ein letzter Flip dreht noch um. Gezählt wird die Seite, die am Ende oben ist.
rule-K1 = Mit dem Tausch-Joker tauschst du deine Karten mit einer Person deiner Wahl.
rule-K2 = Nach dem Misch-Joker werden alle Handkarten zusammen gemischt und einzeln verteilt, links beginnend. Als letzte Karte gewinnt er einfach.
rule-K3 = Ein Blanko-Joker passt auf jede Karte, wünscht eine Farbe und bewirkt, was ihr darauf geschrieben habt.
rule-K4 = Als erste Karte sind Tausch-, Misch- und Blanko-Joker gewöhnliche Joker.
rule-T1 = Wer aussteigt, hält die Runde nicht auf. Der Zug geht weiter, und niemand zieht die Karten, die noch zu ziehen waren.
rule-Stacking = Auf +2 darf eine +2, auf +4 eine +4, nie gemischt. Wer nicht kontert, zieht alles und setzt aus.
    .name = Stapeln
rule-StackingDetail = Wer beim Anzweifeln auf gestapelten Karten verliert, zieht auch die ganze Summe.
    .name = Stapeln
rule-StackingTwos = Auf eine farbige Ziehkarte darf eine gleiche. Mit Jokern wird nicht gestapelt.
    .name = Stapeln
rule-StackingUpward = Auf eine Ziehkarte darf eine gleich hohe oder höhere. Wer keine legt, zieht die Summe und setzt aus.
    .name = Stapeln
rule-StackingAny = Jede Plus-Karte darf auf jede andere. Wer keine legt, zieht die Summe und setzt aus.
    .name = Stapeln
rule-ReverseReturns = Eine passende Retour-Karte wehrt eine Plus-Karte ab. Die Richtung dreht sich, und die Strafe geht zurück.
    .name = Retour schickt zurück
rule-SkipPasses = Eine passende Aussetzen-Karte wehrt eine Plus-Karte ab. Die Strafe geht an die nächste Person.
    .name = Aussetzen reicht weiter
rule-SevenOrZero = An diesem Tisch bewegt nur eine der beiden die Karten: die 7 durch Tauschen oder die 0 durch Weitergeben.
    .name = Sieben-Null
rule-Several = Nach einer Zahl ohne Wirkung darfst du weitere Karten dieser Zahl offen dazulegen, in jeder Farbe. Die letzte bestimmt die Farbe.
    .name = Mehrere gleiche Zahlen
rule-PlayDrawn = Eine gezogene Karte, die passt, muss gelegt werden, außer sie wäre ein Bluff.
    .name = Gezogenes legen
rule-LastCard = Dieser Tisch hat festgelegt, welche Karten eine Runde beenden dürfen. Wer nur noch eine andere hat, zieht.
    .name = Letzte Karte
rule-Knockout = Wer die Höchstzahl dieses Tisches erreicht, ist sofort aus der Runde und zählt 10 Punkte je Karte dieser Höchstzahl.
    .name = Rausfliegen
rule-Misplay = Eine Karte, die nicht passt oder außer der Reihe kam, geht mit der Strafe dieses Tisches zurück. Wer dran war, bleibt dran.
    .name = Strafe für Fehlwurf
rule-SevenZero = Bei einer 7 tauschst du deine Karten, mit wem du willst. Bei einer 0 wandern alle Handkarten einen Platz in Spielrichtung.
    .name = Sieben-Null
rule-JumpIn = Die gleiche Karte wie oben darfst du außer der Reihe legen. Sie hebt die Wirkung der ersten auf, und es geht von dir aus weiter.
    .name = Reinwerfen
rule-DrawUntilPlayable = Wer zieht, zieht weiter, bis eine Karte passt.
    .name = Ziehen, bis es passt
rule-MustPlay = Du darfst nur ziehen, wenn keine deiner Karten wirklich passt.
    .name = Legepflicht
rule-FreeWildFour = Ein Zieh-Joker ist immer erlaubt und kann nicht angezweifelt werden.
    .name = Joker immer erlaubt
rule-FirstCard = Ihr habt festgelegt, mit welchen Karten die Ablage beginnen darf.
    .name = Erste Karte
rule-PlainReverse = Zu zweit setzt bei einer Retour niemand aus.
    .name = Einfache Retour
rule-SwapOnLastCard = Auch bei einer letzten 7 oder 0 wandern die Karten. Wer dann keine hat, gewinnt und zieht keine Strafe.
    .name = Tausch mit der letzten Karte
rule-ColorAfterChallenge = Wer den Lügen-Joker gelegt hat, wünscht sich nach dem Aufdecken noch mal eine Farbe.
    .name = Farbe nach dem Zweifeln
rule-ExactLay = Eine gelegte Karte ist nur wahr, wenn sie genau die angesagte ist.
    .name = Genaue Ansage
rule-NoRegularBluff = Nur Lügenkarten dürfen verdeckt gelegt werden.
    .name = Kein Bluff mit Normalkarten
rule-UnoPenalty = Ihr habt eine eigene Strafe für vergessenes UNO festgelegt.
    .name = Strafe für vergessenes UNO
rule-TablesWord = Sind sich App und Tisch nicht einig, hat der Tisch recht.
    .name = Notiert

effect-starts = Die erste Karte ist **{ $card }**
effect-plays = { $name } legt **{ $card }**
effect-claims = { $name } sagt **{ $card }**
effect-claims-swap = { $name } sagt **{ $card }** und will mit { $other } tauschen
effect-stands = Die Ansage gilt: **{ $card }**
effect-stands-unnoted = Die Karte bleibt liegen und gilt wie angesagt
effect-found = { $by } zweifelt { $name } an: { $verdict ->
    [honest] **Es stimmte**
    [regular] **Es war eine Normalkarte**
   *[lying] **Es war gelogen**
}
effect-shows-hand = { $name } zeigt { $other } die Karten
effect-card-stays = Der Joker und seine Farbe bleiben
effect-takes-back = { $cards ->
    [0] { $name } nimmt die Karte zurück
   *[other] { $name } nimmt die Karte zurück und **zieht { $cards }**
}
effect-no-swap = Es wird nicht getauscht
effect-no-pass = Es wird nicht weitergegeben
effect-no-skip = Niemand setzt aus
effect-no-reverse = Die Richtung bleibt
effect-no-draw = Niemand zieht für die Ansage
effect-no-effect = Die Ansage zählt nicht: Es gilt die Karte davor
effect-no-penalty = { $name } zieht nichts für den Irrtum
effect-draws-by-choice = { $cards ->
    [0] { $name } findet nichts zum Ziehen
   *[other] { $name } zieht eine Karte
}
effect-keeps = { $name } passt
effect-draws = { $cards ->
    [0] { $name } zieht nichts
   *[other] { $name } **zieht { $cards }**
}
effect-forgiven = Es sind keine Karten mehr da, also zieht { $name } { $cards } weniger
effect-any-stack = War vorher gestapelt, **zieht { $name } auch das**
effect-owes = { $name } **zieht { $cards }** oder { $choice ->
    [stack] legt drauf
    [both] legt drauf oder zweifelt an
   *[challenge] zweifelt an
}
effect-lapses = { $name } ist ausgestiegen, also **zieht niemand** die { $cards }
effect-nobody-draws = Dafür zieht niemand
effect-owes-color = { $name } **zieht, bis diese Farbe kommt**, oder zweifelt
effect-hands-on = Die Strafe geht an **{ $name }**
effect-comes-back = Zu zweit **trifft das { $name } selbst**
effect-roulette = { $name } wünscht eine Farbe, **zieht, bis sie kommt**, und setzt aus
effect-draws-to-color = { $extra ->
    [0] { $name } **zieht, bis { $color } kommt**
    *[other] { $name } **zieht, bis { $color } kommt, und dann noch { $extra }**
    }
effect-took = { $name } **zieht { $cards }** auf der Suche danach
effect-discards-all = { $name } legt **alle anderen Karten dieser Farbe** darunter
effect-shed = { $cards ->
    [0] { $name } hat keine weitere Karte dieser Farbe
    *[other] { $name } **wird noch { $cards } los**
    }
effect-plays-again = { $name } **ist noch mal dran**
effect-may-add = { $name } darf weitere Karten dieser Zahl legen
effect-flips = Stapel und Handkarten drehen auf { $side ->
    [dark] **die dunkle Seite**
   *[light] **die helle Seite**
}
effect-comes-up = Oben liegt jetzt **{ $card }**
effect-comes-up-unnoted = Die neue oberste Karte wirkt nicht. Beim Joker wünscht, wer den Flip gelegt hat
effect-shuffles-hands = **Alle Handkarten werden gemischt** und ab { $name } im Uhrzeigersinn verteilt
effect-own-words = Dazu gilt, was ihr darauf geschrieben habt
effect-misplayed = { $name } nimmt die Karte zurück
effect-knocked-out = { $name } **fliegt raus**
effect-cancelled = Die erste { $face }-Karte ist aufgehoben
effect-puts-back = { $name } legt { $cards } zurück auf den Ziehstapel
effect-loses-turn = { $name } **setzt aus**
effect-runs = Es geht jetzt **{ $direction }**
effect-swap = { $name } und { $other } **tauschen die Karten**
effect-swap-unnoted = { $name } **tauscht die Karten** mit der genannten Person
effect-pass = **Alle Handkarten wandern** einen Platz { $direction }
effect-all-lay = Alle anderen legen verdeckt eine Karte in **{ $color }**
effect-all-lay-unnoted = Alle anderen legen verdeckt eine Karte der gewünschten Farbe
effect-laid-go-under = Die gelegten Karten kommen ohne Wirkung unter den Joker
effect-may-name = { $name } wünscht sich eine Farbe
effect-color = Die Farbe ist **{ $color }**
effect-color-unnoted = Es geht mit der gewünschten Farbe weiter
effect-called = { $name } ruft **UNO**
effect-turn = **{ $name }** ist dran
effect-out = **{ $names }** { $count ->
    [one] gewinnt die Runde
   *[other] gewinnen die Runde gemeinsam
}

refusal-no-such-seat = Da sitzt niemand.
refusal-not-refereed = Bei dieser Ausgabe werden Punkte gezählt, aber keine Züge geprüft.
refusal-round-over = Die Runde ist vorbei.
refusal-already-started = Die Runde läuft schon.
refusal-cannot-start = Die erste Karte darf nicht { $card } sein. Deck eine andere auf.
refusal-not-in-deck = { $card } gibt es in diesem Spiel nicht.
refusal-no-such-color = Das kann hier nicht { $color } sein.
refusal-other-side = Auf der Seite, die oben ist, gibt es das nicht: { $card }.
refusal-one-sided = Nur eine Flip-Karte dreht die Karten um.
refusal-names-no-color = Beim Farbroulette wünscht die nächste Person die Farbe.
refusal-nothing-to-count = Beim letzten Zug dieser Person gibt es nichts zu zählen.
refusal-no-knockouts = Nach diesen Regeln fliegt niemand raus.
refusal-is-knocked-out = { $name } ist aus dieser Runde rausgeflogen.
refusal-bad-last-card = An diesem Tisch darfst du mit dieser Karte nicht fertig werden.
refusal-only-that-number = Dieser Zug geht nur mit derselben Zahl weiter, offen gelegt.
refusal-must-play-drawn = Eine gezogene Karte, die passt, muss gelegt werden.
refusal-bad-counts = Alle brauchen mindestens eine Karte, und zusammen müssen es weniger sein, als das Spiel hat.
refusal-no-stack-to-tell = Einen Stapel gibt man nur mit der Regel Stapeln an, in einer Runde, die nicht Zug für Zug verfolgt wird.
refusal-not-your-turn = { $name } ist dran.
refusal-no-match = Du kannst { $card } nicht auf { $top } legen: Weder Farbe noch Symbol passt.
refusal-must-answer = { $cards ->
    [0] { $name } muss ziehen, und dagegen hilft keine Karte.
    *[other] { $name } muss { $cards } ziehen, und diese Karte hilft dagegen nicht.
    }
refusal-no-claims-in-classic = Verdeckt gelegt wird nur bei Liar's UNO.
refusal-goes-face-down = Das ist eine Lügenkarte. Sie wird immer verdeckt und mit Ansage gelegt.
refusal-claimed-wild-liar = Der Lügen-Joker wird offen gelegt. Ansagen kannst du ihn nicht.
refusal-must-name-swap = Bei dieser Karte musst du sagen, mit wem du tauschst.
refusal-no-swap = Mit dieser Karte wird in diesem Spiel nicht getauscht.
refusal-oneself = Dazu gehören zwei verschiedene Personen.
refusal-already-drew = In diesem Zug wurde schon gezogen. Leg diese Karte oder passe.
refusal-nothing-drawn = Passen kannst du erst nach dem Ziehen.
refusal-no-open-claim = Diese Person hat keine offene Ansage. Mit dem nächsten Zug ist es dafür zu spät.
refusal-no-wild-four = Diese Person hat keinen Joker liegen, der sich noch anzweifeln lässt.
refusal-no-challenges = Nach diesen Regeln kann keine Karte angezweifelt werden.
refusal-only-the-victim = Nur wer die Karten ziehen müsste, darf diesen Joker anzweifeln.
refusal-no-such-verdict = Dieser Joker ist entweder ehrlich oder geblufft.
refusal-cannot-judge = Die Ansage wurde nicht ganz notiert, die Karte allein reicht also nicht. Gib an, ob sie wahr oder gelogen war.
refusal-no-wild-challenge = Gerade läuft kein Lügen-Joker.
refusal-only-its-player = Das darf nur, wer den Joker gelegt hat: { $name }.
refusal-already-challenged = { $name } hat keine Karte liegen.
refusal-cannot-lay = { $name } hat jetzt keine Karte zu legen.
refusal-named-another-color = Eine gelegte Karte muss als die gewünschte Farbe angesagt werden.
refusal-color-decides = Hier dürfen auch Normalkarten gelegt werden. Nur die Farbe zählt.
refusal-no-color-to-name = Diese Person darf sich jetzt keine Farbe wünschen.
refusal-false-call = UNO rufst du mit einer Karte, oder mit zweien, wenn du dran bist.
refusal-not-one-card = { $name } hat nicht genau eine Karte.
refusal-called-in-time = { $name } hat rechtzeitig UNO gerufen.
refusal-catch-too-late = Zu spät, um { $name } zu erwischen: Der nächste Zug hat begonnen.
refusal-hand-about-to-move = Die Karten von { $name } wandern gleich, Erwischen geht also noch nicht.
refusal-wild-challenge-open = { $name } kann erst erwischt werden, wenn der Lügen-Joker vorbei ist.
refusal-not-in-hand = { $card } ist nicht auf dieser Hand.
refusal-only-the-drawn-card = Nach dem Ziehen darf nur die gezogene Karte gelegt werden.
refusal-must-play = Eine Karte auf der Hand passt, also wird nicht gezogen.
refusal-must-draw-on = Zieh weiter, bis eine Karte passt.
refusal-drew-a-playable-card = Die gezogene Karte passt, also ist Schluss mit Ziehen.
refusal-must-lay-color = Wer { $color } hat, muss auch { $color } legen.
refusal-not-all-have-laid = Erst müssen alle eine Karte legen.
refusal-no-regular-bluff = An diesem Tisch dürfen nur Lügenkarten verdeckt gelegt werden.
refusal-not-named = Bei ausgeteilten Karten wird jede Karte vollständig genannt, ein Joker mit seiner Farbe.
refusal-not-with-dealt-cards = Bei ausgeteilten Karten ermittelt die App das selbst.
refusal-still-open = Der letzte Zug ist noch offen und muss erst geklärt werden.

problem-deal-players = Diese Karten werden an 2 bis { $most } Personen ausgeteilt.
problem-deck-too-small = Ein Kartensatz reicht für 2 bis { $most } Personen, und eine Startkarte muss übrig bleiben.
problem-too-often = So oft gibt es { $card } im Spiel nicht.
problem-nobody-out = Noch ist niemand fertig.
problem-winner-has-cards = { $name } ist fertig und hat also keine Karten mehr.
problem-needs-hands = Für diese Wertung muss klar sein, wem die Karten gehörten.
problem-too-many-points = Eine Runde kann höchstens { $most } Punkte bringen.
problem-already-seated = { $name } sitzt schon am Tisch.
problem-not-seated = { $name } sitzt nicht am Tisch.
problem-twice = { $name } ist doppelt genannt.
problem-partners-differ = { $name } teilt den Punktestand mit dem Team.
problem-player-count = An einen Tisch passen 2 bis { $most } Personen.
problem-one-side = Eine Runde braucht mindestens zwei, die nicht im selben Team sind.
problem-empty-name = Alle brauchen einen Namen.
problem-long-name = Ein Name darf höchstens { $most } Zeichen haben.
problem-same-name = { $name } gibt es schon. Häng zur Unterscheidung einen Buchstaben an.
problem-too-many-players = An einem Spiel können insgesamt { $most } Personen teilnehmen.
problem-too-many-rounds = Ein Spiel kann höchstens { $most } Runden haben.
problem-target = Das Ziel ist eine Zahl von 1 bis { $most }.
problem-own-rules = Ein Tisch kann { $most } eigene Regeln haben, jede mit 1 bis { $longest } Zeichen.
problem-two-teams = { $name } kann nur in einem Team sein.
problem-inconsistent = Da kommt eine Person oder Runde vor, die es im Spiel nicht gibt.
