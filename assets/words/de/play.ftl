### Model-translated from the English.

home-play = Gegen Bots spielen
play-setup = Gegen Bots spielen
play-deal = Austeilen
play-add-bot = Bot dazu
play-add-person = Mensch dazu
play-needs-person = Ein Mensch muss mitspielen. Tippe auf die Stufe eines Bots, bis dort „Mensch“ steht.
play-shared = Das Handy wird weitergereicht. Niemand sieht fremde Karten.
play-kind-of = { $name }: { $kind }. Zum Ändern tippen
kind-person = Mensch
level-easy = Leicht
level-normal = Normal
level-hard = Schwer
temper-bold = lügt dreist
temper-suspicious = misstrauisch
temper-steady = besonnen

settings-speed = Bot-Tempo
speed-slow = Langsam
speed-normal = Normal
speed-fast = Schnell
settings-always-wait = Immer auf mich warten
    .about = Keine Ansage gilt, bevor du sie glaubst.

play-progress = Runde { $round } · du hast { $total }
play-log = Letzte Züge
play-rival = { $name }, { $total }, { $cards }
    .bot = { $total } · { $temper }
play-called = UNO
play-pile = Ziehstapel, { $count ->
    [one] 1 Karte
   *[other] { $count } Karten
}
play-hand = Deine Karten
play-hint = Tipp
play-uno = UNO!
play-catch = Erwischt
play-said = gesagt
play-was = war
play-held = hatte
play-lays = { $name } legt eine Karte und sagt **{ $card }**

play-your-turn = **Du bist dran.** Tippe auf eine Karte.
play-you-drew = Du hast **{ $card }** gezogen.
play-nothing-to-draw = Es gibt nichts mehr zu ziehen.
play-draw = Ziehen
play-pass = Passen
play-take = { $cards } nehmen
play-take-to-color = Ziehen bis { $color }
play-no-answer = Keine deiner Karten hilft dagegen.
play-roulette = **Roulette!** Wünsch eine Farbe und zieh, bis sie kommt.
play-add-another = Du darfst noch eine Karte dieser Zahl legen.
play-knocked-out = Du bist aus dieser Runde rausgeflogen.
play-partner = Dein Team
play-with-backs = { $cards }. Rückseite: { $backs }
play-own-pairing = Welche Seiten zusammen auf einer Karte sind, legt Facedown selbst fest. Eure Schachtel kann anders sein.
play-stack-or-take = Leg etwas drauf oder nimm die Karten.
play-take-or-challenge = Nimm die Karten oder zweifle die { $card } an.
play-name-color = Wünsch dir eine Farbe.
play-first-color = Die erste Karte ist ein Joker. Wünsch dir eine Farbe.
play-four-warning = Du hast die geltende Farbe, das ist also **ein Bluff**.
play-whose-hand = Wessen Karten nimmst du?
play-swap-with = { $name } ({ $cards })
play-truth = Sag { $card }
play-truth-or-lie = **Sag hier die Wahrheit** oder wähl oben eine Lüge.
play-true-swap-or-lie = **Die Wahrheit:** wessen Karten? Oder wähl oben eine Lüge.
play-must-lie = Sie passt nicht, also **wähl oben eine Lüge**.
play-regular-warning = Eine Normalkarte: Zweifelt jemand, **ziehst du 6**.
play-lies = Lügen: Sag eine davon auf { $card } an
play-bluff = Bluffen…
play-bluff-which = Welche Karte legst du verdeckt?
play-bluff-with-it = Damit bluffen
play-look = Aus diesen Karten wurde der Joker gelegt.

play-do-you-believe = Glaubst du { $name }?
play-believe = Glauben
play-all-believe = Niemand zweifelt
play-challenges = { $name } zweifelt
play-show-hands = Karten aufdecken
play-hold = Moment
play-go-on = Weiter
play-call-now = Nur noch eine Karte! Ruf UNO.
play-may-jump-in = Du hast die gleiche Karte und kannst reinwerfen.
play-jumps-in = { $name } wirft rein
play-jump-in-now = Tippe zum Reinwerfen auf die gleiche Karte wie oben.
play-pass-to = Gib das Handy an **{ $name }**.
play-i-am = Ich bin { $name }: Karten zeigen

play-lay = Leg eine Karte in **{ $color }** verdeckt ab.
play-lay-any = Du hast kein { $color }. **Leg irgendeine Karte** und hoffe.
play-turn-one-over = Dreh eine Karte um, der du nicht traust.
play-laid = { $name }: { $card }
play-stop = Stopp

tip-liar-card = Karten mit **weißem Kreis** sind Lügenkarten. Du legst sie verdeckt und darfst alles ansagen, was passt.
tip-challenge = Die Karte liegt verdeckt und **kann gelogen sein**. Wer lügt, nimmt sie zurück und zieht 1. Stimmt sie, zieht 1, wer gezweifelt hat.
tip-uno = Tippe vor oder gleich nach deiner nächsten Karte auf **UNO!**, sonst drohen Strafkarten.
tip-seven-zero = Mit einer **7** tauschst du deine Karten. Bei einer **0** geben alle ihre Karten weiter.

hint-not-now = Tipps gibt es, wenn du dran bist oder eine Ansage anzweifeln kannst.
hint-play = Spiel **{ $claim }**
hint-lie = Leg { $card } als **{ $claim }**
hint-lay = Leg **{ $card }**
hint-draw = **Zieh**
hint-pass = **Passe**
hint-take = **Nimm die Karten**
hint-name = Wünsch dir **{ $color }**
hint-catch = Tippe auf **Erwischt**
hint-believe = **Glaub es**
hint-challenge = **Zweifle es an**
hint-challenge-player = **Zweifle { $name } an**
why-last = Es ist deine letzte Karte
why-swap = { $name } hat nur noch { $cards } auf der Hand, und die bekommst du
why-attack = { $name } hat nur noch { $cards } auf der Hand und muss gebremst werden
why-unwatched = An diesem Tisch wird selten gezweifelt
why-lie = So wirst du eine lästige Karte los, das ist das Risiko wert
why-bluff-four = Es ist ein Bluff, aber das Risiko wert
why-again = So bist du noch mal dran
why-lacks = { $name } hat wohl kein { $color }
why-long = In { $color } hast du die meisten Karten
why-only = Nur diese Karte passt
why-spare = Auf diese Karte kannst du am ehesten verzichten
why-keep = { $card } nützt dir später mehr
why-nothing-fits = Nichts, was du legen darfst, passt
why-take = Alles andere lohnt sich wohl nicht
why-roulette = Davon hast du am wenigsten gesehen, also kommt sie wohl am ehesten
why-had-color = Gut möglich, dass { $name } die Farbe hatte
why-free-guess = Falsch raten kostet dich hier nichts
cards-you-hold = Du hast { $copies ->
    [one] die einzige
   *[other] jede
} Lügenkarte { $card } selbst, also ist es gelogen
cards-all-seen = Du hast jede Lügenkarte { $card } schon woanders gesehen, also ist es gelogen
cards-last = Es ist die letzte Karte von { $name }: Gilt sie, ist die Runde vorbei
cards-seen-there = Du hast dort eine Lügenkarte { $card } gesehen, es kann also gut stimmen
cards-not-there = Nach allem, was du gesehen hast, hat { $name } sie wohl kaum
cards-open = { $unseen ->
    [one] Eine Lügenkarte { $card } ist
   *[other] { $unseen } Lügenkarten { $card } sind
} noch nicht aufgetaucht, es könnte also stimmen

recap-round = Runde { $number } · { $standing }
recap-lies = Die Bluffs
recap-lie = { $name } sagte { $claim }, es war aber **{ $card }**
recap-laid = { $name } legte die falsche Farbe: **{ $card }**
recap-four = { $name } legte { $card } und **hatte die Farbe**
recap-caught = Erwischt
recap-missed = Dir entgangen
recap-got-away = Unbemerkt
recap-replay = Mit offenen Karten ansehen
recap-next = Nächste Runde
recap-move = Zug { $number } von { $of }
recap-previous = Zurück
recap-forward = Weiter
recap-next-bluff = Zum Bluff
recap-round-label = Runde { $number } ansehen
recap-sheet-hint = Tippe auf die Nummer einer Runde, um sie mit offenen Karten anzusehen.
