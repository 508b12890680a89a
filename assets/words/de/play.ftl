### Model-translated from the English.

home-play = Gegen Bots spielen
play-setup = Gegen Bots spielen
play-own-game = Dein eigenes Spiel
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

play-log = Letzte Züge
play-called = UNO
play-pile = Ziehstapel, { $count ->
    [one] 1 Karte
   *[other] { $count } Karten
}
play-hand = Deine Karten
play-hint = Tipp
play-uno = UNO!
play-said = gesagt
play-lays = { $name } legt eine Karte und sagt **{ $card }**

play-you-drew = Du hast **{ $card }** gezogen.
play-nothing-to-draw = Es gibt nichts mehr zu ziehen.
play-draw = Ziehen
play-pass = Passen
play-take = { $cards } nehmen
play-take-to-color = Ziehen bis { $color }
play-no-answer = Keine deiner Karten hilft dagegen.
play-roulette = **Roulette!** Wünsch eine Farbe und zieh, bis sie kommt.
play-add-another = Du darfst noch eine Karte dieser Zahl legen.
play-with-backs = { $cards }. Rückseite: { $backs }
play-own-pairing = Welche Seiten zusammen auf einer Karte sind, legt Facedown selbst fest. Eure Schachtel kann anders sein.
play-stack-or-take = Leg etwas drauf oder nimm die Karten.
play-take-or-challenge = Nimm die Karten oder zweifle die { $card } an.
play-name-color = Wünsch dir eine Farbe.
play-first-color = Die erste Karte ist ein Joker. Wünsch dir eine Farbe.
play-four-warning = Du hast die geltende Farbe, das ist also **ein Bluff**.
play-swap-with = { $name } ({ $cards })
play-bluff = Bluffen…
play-bluff-which = Welche Karte legst du verdeckt?
play-bluff-with-it = Damit bluffen
play-look = Aus diesen Karten wurde der Joker gelegt.

play-do-you-believe = Glaubst du { $name }?
play-believe = Glauben
play-show-hands = Karten aufdecken
play-hold = Moment
play-go-on = Weiter
play-call-now = Nur noch eine Karte! Ruf UNO.
play-may-jump-in = Du hast die gleiche Karte und kannst reinwerfen.
play-pass-to = Gib das Handy an **{ $name }**.
play-i-am = Ich bin { $name }: Karten zeigen

play-lay = Leg eine Karte in **{ $color }** verdeckt ab.
play-lay-any = Du hast kein { $color }. **Leg irgendeine Karte** und hoffe.
play-turn-one-over = Dreh eine Karte um, der du nicht traust.
play-laid = { $name }: { $card }

tip-liar-card = Karten mit **weißem Kreis** sind Lügenkarten. Du legst sie verdeckt und darfst alles ansagen, was passt.
tip-challenge = Die Karte liegt verdeckt und **kann gelogen sein**. Wer lügt, nimmt sie zurück und zieht 1. Stimmt sie, zieht 1, wer gezweifelt hat.
tip-uno = Tippe vor oder gleich nach deiner nächsten Karte auf **UNO!**, sonst drohen Strafkarten.
tip-seven-zero = Mit einer **7** tauschst du deine Karten. Bei einer **0** geben alle ihre Karten weiter.

play-progress = Runde { $round } · { $mode ->
    [wins] du hast { $total } gewonnen
   *[other] du hast { $total }
}
play-rival = { $name }, { $total }, { $cards }
play-partner = Dein Team
play-catch = Erwischt!
play-liar = Gelogen!
play-quoted = „{ $text }“
play-draw-from = Vom Stapel ziehen, noch { $count }
play-backs = Die Rückseiten der Karten
play-your-turn = **Du bist dran**
play-fits = Passt
    .as-lie = Geht als Lüge
play-lie-tag = Lüge
play-truth-or-lie = { $card } passt. **Tippe darauf, um die Wahrheit zu sagen.**
play-must-lie = Du legst { $card } verdeckt. **Sag, es ist…**
play-regular-warning = Eine Normalkarte: Zweifelt jemand, **ziehst du 6**. Sag, es ist…
play-truth = Die Wahrheit: { $card }
play-lie = Sag { $card }
play-other = Andere
play-whose-hand = Wessen Karten nimmst du?
play-stop = Allen glauben
play-turned-up = Die gelegten Karten werden aufgedeckt
play-challenges = { $by } zweifelt { $name } an
play-claim-first = Die Ansage ist noch offen. Glaub sie erst oder zweifle sie an.
play-not-yet = Moment, die Ansage ist noch offen.
play-stack-or-out = Leg etwas drauf, sonst hast du **{ $cards } und fliegst raus**.
play-knocked-out = Du bist aus dieser Runde **rausgeflogen**.
play-eliminated = **Du bist raus** aus diesem Spiel.
play-skip = Zum Ende springen
play-keys = Mit ausgeteilten Karten: Die Pfeiltasten wählen eine Karte, Enter legt sie. D zieht, L ruft „Gelogen!“, U ruft UNO, C erwischt, und H gibt einen Tipp.
settings-sounds = Töne
    .about = Im Spiel mit ausgeteilten Karten.

stamp-caught = Erwischt
stamp-true = Wahr
stamp-legal = Erlaubt
banner-knockout = Rausgeflogen!
banner-flip = Flip!
banner-swap = Tausch!
banner-pass = Karten wandern!
banner-missed = UNO vergessen!

play-hand-of = Karten von { $name }
play-look-at-hand = Meine Karten ansehen…
play-someone-else = Jemand anderes…
play-who-looks = Wer will die eigenen Karten sehen?
play-who-challenges = Wer zweifelt { $name } an?
play-who-catches = Wer hat { $name } erwischt?
play-table-waits = Der Tisch wartet, solange du schaust.
play-hide = Karten verbergen
play-leaves = { $name } geht
    .about = Bis zur Rückkehr übernimmt ein Bot den Platz.
play-comes-back = { $name } ist zurück

you = Du
you-play = Du legst **{ $card }**
you-claim = Du sagst **{ $card }**
you-claim-swap = Du sagst **{ $card }** und willst mit { $name } tauschen
you-are-claimed-for-swap = { $name } sagt **{ $card }** und will mit dir tauschen
you-lay = Du legst eine Karte und sagst **{ $card }**
you-challenge = Du zweifelst { $name } an
you-are-challenged = { $by } zweifelt dich an
you-found = Du zweifelst { $name } an: { $verdict ->
    [honest] **Es stimmte**
    [regular] **Es war eine Normalkarte**
   *[lying] **Es war gelogen**
}
you-are-found = { $name } zweifelt dich an: { $verdict ->
    [honest] **Es stimmte**
    [regular] **Es war eine Normalkarte**
   *[lying] **Es war gelogen**
}
you-claim-found = { $verdict ->
    [honest] Du warst ehrlich
    [regular] Du hast eine Normalkarte verdeckt
   *[lying] Du hast gelogen
}
you-wild-four = { $verdict ->
    [honest] Deine { $card } war erlaubt
   *[lying] Deine { $card } war ein Bluff
}
you-show = Du zeigst { $name } deine Karten
you-are-shown = { $name } zeigt dir die Karten
you-swap = Du **tauschst die Karten** mit { $name }
you-take-back = { $cards ->
    [0] Du nimmst die Karte zurück
   *[other] Du nimmst die Karte zurück und **ziehst { $cards }**
}
you-no-penalty = Du ziehst nichts für den Irrtum
you-draw-by-choice = { $cards ->
    [0] Du findest nichts zum Ziehen
   *[other] Du ziehst eine Karte
}
you-pass = Du passt
you-draw = { $cards ->
    [0] Du ziehst nichts
   *[other] **Du ziehst { $cards }**
}
you-are-let-off = Es sind keine Karten mehr da, also ziehst du { $cards } weniger
you-owe = **Du sollst { $cards } ziehen**
you-owe-color = **Du ziehst, bis diese Farbe kommt**, oder zweifelst
you-get-it = Die Strafe geht an **dich**
you-roulette = Du wünschst eine Farbe, **ziehst, bis sie kommt**, und setzt aus
you-draw-to-color = **Du ziehst, bis { $color } kommt**
you-discard-all = Du legst **alle anderen Karten dieser Farbe** darunter
you-shed = { $cards ->
    [0] Du hast keine weitere Karte dieser Farbe
   *[other] Du **wirst noch { $cards } los**
}
you-play-again = **Du bist noch mal dran**
you-may-add = Du darfst weitere Karten dieser Zahl legen
you-get-shuffled = **Alle Handkarten werden gemischt** und ab dir im Uhrzeigersinn verteilt
you-are-knocked-out = **Du fliegst raus**
you-put-back = Du legst { $cards } zurück auf den Ziehstapel
you-lose-turn = **Du setzt aus**
you-name-color = Du wünschst dir eine Farbe
you-call = Du rufst **UNO**
you-missed-uno = Du hast UNO vergessen
you-go-out = **Du gewinnst die Runde**
you-went-out = Du bist fertig
you-are-last-in = Nur du bist noch dabei
you-are-eliminated = Du bist aus dem Spiel
you-win = Du gewinnst!
you-lied = Du hast { $claim } gesagt, es war aber **{ $card }**
you-hid-regular = Du hast { $claim } gesagt und die **Normalkarte { $card }** verdeckt
you-laid = Du hast die falsche Farbe gelegt: **{ $card }**
you-bluffed = Du hast { $card } gelegt und **hattest die Farbe**

hint-not-now = Tipps gibt es, wenn du dran bist oder eine Ansage anzweifeln kannst.
hint-play = Spiel **{ $claim }**
hint-lie = Leg { $card } als **{ $claim }**
hint-play-swap = Spiel **{ $claim }** und tausch mit **{ $name }**
hint-lie-swap = Leg { $card } als **{ $claim }** und tausch mit **{ $name }**
hint-lay = Leg **{ $card }**
hint-draw = **Zieh**
hint-pass = **Passe**
hint-stop = **Zweifle niemanden an**
hint-take = **Nimm die Karten**
hint-name = Wünsch dir **{ $color }**
hint-catch = Tippe auf **Erwischt**
hint-believe = **Glaub es**
hint-challenge = **Zweifle es an**
hint-challenge-player = **Zweifle { $name } an**
why-last = Damit bist du alle Karten los
why-pass-on = So gibst du die Strafe von { $cards } weiter
why-swap = { $name } hat nur noch { $cards } auf der Hand, und die bekommst du
why-shed = Sie nimmt noch { $cards } deiner Karten mit
why-attack = { $name } hat nur noch { $cards } auf der Hand und muss gebremst werden
why-unwatched = Angezweifelt wird nur zu etwa { $percent } %
why-lie = Nichts passt, und erwischt zu werden kostet eine Karte, genau wie Ziehen
why-again = So bist du noch mal dran
why-lacks = { $name } hat wohl kein { $color }
why-long = In { $color } hast du die meisten Karten
why-only = Nur diese Karte passt
why-costly = Von den passenden Karten kostet sie in einer verlorenen Runde am meisten
why-draws = So muss { $name } ziehen
why-spare = Auf diese Karte kannst du am ehesten verzichten
why-must-play = Die Regeln lassen dir nichts Besseres
why-keep = { $card } nützt dir später mehr
why-one-fewer = So hast du eine Karte weniger
why-nothing-fits = Nichts, was du legen darfst, passt
why-would-hurt = { $card } würde jetzt deiner eigenen Seite schaden
why-roulette = Davon hast du am wenigsten gesehen, also kommt sie wohl am ehesten
why-free-guess = Falsch raten kostet dich hier nichts
why-partners = Es liegen nur noch Karten deines Teams
cards-you-hold = Du hast { $copies ->
    [one] die einzige
   *[other] jede
} Lügenkarte { $card } selbst, also ist es gelogen
cards-all-seen = Du hast jede Lügenkarte { $card } schon woanders gesehen, also ist es gelogen
cards-last = Wenn es gilt, verlierst du die Runde
cards-seen-there = Du hast dort eine Lügenkarte { $card } gesehen, es kann also gut stimmen
cards-not-there = Nach allem, was du gesehen hast, hat { $name } sie wohl kaum

odds-likely = Es ist zu etwa { $percent } % gelogen
odds-saves = Eine Lüge zu { $percent } % reicht: Hast du recht, sparst du { $cards ->
    [one] eine Karte
   *[other] { $cards } Karten
}, sonst kostet es { $risk }
odds-sets-back = Eine Lüge zu { $percent } % reicht: Hast du recht, hat { $name } { $cards ->
    [one] eine Karte
   *[other] { $cards } Karten
} mehr, sonst kostet es dich { $risk }
odds-enough = Eine Lüge zu { $percent } % reicht: Recht zu haben bringt mehr, als ein Irrtum kostet
odds-unlikely = Es ist nur zu etwa { $percent } % gelogen, und falsches Zweifeln kostet dich { $risk ->
    [one] eine Karte
   *[other] { $risk } Karten
}
odds-too-low = Eine Lüge zu { $percent } % ist zu wenig: Recht zu haben bringt dir weniger als { $risk ->
    [one] die Karte
   *[other] die { $risk } Karten
}, die ein Irrtum kostet
stands-either-way = Ob wahr oder nicht, es nützt dir: { $benefit }
stands-a-lie = Es ist gelogen, aber es nützt dir: { $benefit }
benefit-win = Deine Seite gewinnt die Runde
benefit-fewer = Du hast dann nur noch { $cards ->
    [one] eine Karte
   *[other] { $cards } Karten
}
benefit-leaves = { $name } hat dann { $cards ->
    [one] eine Karte
   *[other] { $cards } Karten
}
benefit-skips = { $name } kommt so nicht dran
benefit-turn = Du kommst so dran

decision-title = Worauf es ankam
decision-title-of = { $name }: worauf es ankam
decision-believed = Du hast { $name } **{ $card }** geglaubt, { $verdict ->
    [lying] und es war ein Bluff
   *[honest] und es war ehrlich
}
decision-challenged = Du hast **{ $card }** von { $name } angezweifelt, { $verdict ->
    [lying] und es war ein Bluff
   *[honest] und es war ehrlich
}
decision-played = Du hast **{ $claim }** gespielt
decision-lied = Du hast { $card } als **{ $claim }** gelegt
decision-drew = Du hast **gezogen**
decision-passed = Du hast **gepasst**
decision-coach = Der Coach: { $advice }
grade-good = Gut entschieden
grade-unlucky = Richtig, aber Pech
grade-lucky = Glück gehabt
grade-costly = Das war teuer

recap-lies = Die Bluffs
recap-lie = { $name } sagte { $claim }, es war aber **{ $card }**
recap-regular = { $name } sagte { $claim } und verdeckte die **Normalkarte { $card }**
recap-hands = Die Restkarten
recap-eliminated = { $name } ist aus dem Spiel
recap-watch = Zuschauen
recap-last-round = Letzte Runde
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

solo-quick = Schnelle Runde
solo-another = Noch eine Runde
solo-choose = Spiel, Leute und Regeln wählen
solo-bluffs = Deine Bluffs
    .text = { $told ->
        [0] Nie geblufft
       *[other] { $through } von { $told } durchgekommen
    }
solo-doubts = Deine Zweifel
    .text = { $made ->
        [0] Nie gezweifelt
       *[other] { $right } von { $made } berechtigt
    }
daily-label = Spiel des Tages{ $days ->
    [0] {""}
    [one] {""}
   *[other] {" "}· { $days } Tage in Folge
}
daily-title = Dieselben Karten für alle
daily-about = Drei Runden Liar's UNO
daily-begun = Weiter mit Runde { $round } von { $of }
daily-done = Teile es und komm morgen wieder
daily-placing = Platz { $place } von { $of }, mit { $total ->
    [one] 1 Punkt
   *[other] { $total } Punkten
}
daily-share = Ergebnis teilen
daily-shared = Facedown, Spiel des Tages, { $date }
    .bluffs = Bluffs:
    .doubts = Zweifel:
ladder-title = Die Leiter · { $won } von { $of } Tischen gewonnen
ladder-about = Wer zuerst zweimal fertig wird, gewinnt den Tisch, und ein Sieg öffnet den nächsten. Verlierst du keine Runde, gibt es einen zweiten Stern, und wirst du nie erwischt, einen dritten.
ladder-next = Nächster
ladder-next-table = Nächster Tisch: { $name }
ladder-again = Neuer Versuch
ladder-climbed = Du hast die Leiter erklommen
ladder-stars = { $count ->
    [0] Kein Stern
    [one] 1 Stern
   *[other] { $count } Sterne
}
star-win = Tisch gewonnen
star-sweep = Keine Runde verloren
star-clean = Nie erwischt worden

character-pip = Vergisst oft, UNO zu rufen
    .hello = Bin ich schon dran? / Au ja, Karten!
    .glad = Geschafft! / War ich das?
    .sore = Hoppla. / So viele!
character-juno = Lügt so gut wie nie
    .hello = Viel Glück euch allen! / Seid lieb zueinander.
    .glad = Ach, wie schön. / Ehrlich währt am längsten.
    .sore = Oje. / Na, so was!
character-otto = Traut niemandem
    .hello = Ich hab euch im Auge. / Mir macht keiner was vor.
    .glad = Dacht ich's mir doch. / Ha! Na bitte.
    .sore = Höchst verdächtig. / Pah.
character-mira = Lügt zum Spaß
    .hello = Ich und lügen? / Vertrau mir.
    .glad = Kinderspiel. / Da schnurr ich doch.
    .sore = Das war's wert. / Alles für die Katz.
character-rex = Greift an, wo er kann
    .hello = Kommt nur her! / Keine Gnade.
    .glad = Rums! / Nimm das!
    .sore = Das gibt Rache. / Grr.
character-lola = Legt Flips, sooft sie kann
    .hello = Jetzt geht's rund! / Darf ich bitten?
    .glad = Tadaa! / Zugabe!
    .sore = Frechheit! / Das steht mir gar nicht.
character-bo = Lügt nur bei Karten, die wehtun
    .hello = Ganz oder gar nicht. / Wer traut sich?
    .glad = So wird das gemacht! / Volltreffer!
    .sore = Autsch. / Das war jetzt heftig.
character-hugo = Spart seine Joker für den Schluss
    .hello = Nur keine Hektik. / Eile mit Weile.
    .glad = Geduld zahlt sich aus. / Gut Ding will Weile haben.
    .sore = Ich kann warten. / Halb so wild.
character-vera = Spart ihre Ziehkarten zum Kontern
    .hello = Nach dir. / Leg dich ruhig mit mir an.
    .glad = Ich hatte dich gewarnt. / Ganz recht.
    .sore = Ist notiert. / Das merke ich mir.
character-ivo = Zählt mit und spielt immer, wenn er kann
    .hello = Rechnen wir mal nach. / Ich zähle mit.
    .glad = Wie berechnet. / Die Rechnung geht auf.
    .sore = Unwahrscheinlich. / Ein Rundungsfehler.
character-bea = Merkt sich deine Gewohnheiten
    .hello = Zeig mal, wie du spielst. / So sieht man sich wieder.
    .glad = Ich kenn dich doch. / Süß wie Honig.
    .sore = Interessant. / Das ist ja mal neu.
character-nell = Lässt sich nichts anmerken
    .hello = Wollen wir? / Beeindrucke mich.
    .glad = Natürlich. / So gehört sich das.
    .sore = Gut gespielt. / Hm.
