### Model-translated from the English.

ask-title = Frag den Schiri
ask-with-house-rules = { $game }, mit euren Hausregeln
ask-search = Deine Frage
    .example = Darf ich eine +2 stapeln?
ask-related = Passt dazu
ask-did-you-mean = Meintest du…
ask-nothing = Das weiß ich nicht.
    .about = Versuch es mit anderen Worten, oder sieh die Fragen durch.
ask-show-all = Alle Fragen
ask-elsewhere = Das gibt es bei { $game } nicht.
    .about = Es gehört zu { $other }.
ask-only-scored = Für { $game } gibt es hier Punkte, aber keinen Schiri.
    .about = Wie es gespielt wird, steht in der Anleitung aus der Schachtel.
ask-not-ready = Für getippte Fragen fehlt noch ein Download. Diese hier kannst du schon lesen.
ask-two-cards = Darf ich { $card } auf { $top } legen?
ask-other-cards = Karten ändern
ask-to-challenge = Zweifel klären
ask-to-catch = Vergessenes UNO klären
ask-to-stack = Strafkarten addieren
ask-to-knockout = Rauswurf notieren
ask-to-misplay = Fehlwurf klären

listed-numbers = { $count } Zahlenkarten
listed-copies = { $count } × { $face }
listed-side = { $side }: { $cards }
listed-face-value = Zahlen: **nach Wert**
listed-points = { $cards }: **{ $points }**
listed-target = { $unit ->
    [rounds] Zu spielende Runden: { $count }.
    [minutes] Spielzeit in Minuten: { $count }.
    [wins] Nötige Rundensiege: { $count }.
   *[points] Das Ziel sind { $count } Punkte.
}

can-title = Darf ich das legen?
can-top = Oberste Karte
can-card = Deine Karte
can-claim = Deine Ansage
can-yes = Ja.
can-no = Nein.
can-if-same-color = Nur wenn die Farbe passt.
can-because = { $how ->
    [color] Die Farbe passt.
    [face] Zahl oder Symbol passt.
    [guarded] Hast du aber die geltende Farbe, ist es ein Bluff und kann angezweifelt werden.
   *[wild] Ein Joker passt auf jede Karte.
}
can-unless-owed = Aber nicht, wenn dich die Karte gerade getroffen hat: Ums Ziehen kommst du so nicht herum.
can-unless-skipped = Aber nicht, wenn du wegen dieser Karte gerade aussetzt.
can-stacks = Hat dich die Karte gerade getroffen, wehrt diese sie ab.
can-only-as-an-answer = Sonst passt sie nicht.
can-no-answer = Hat dich die Karte gerade getroffen, hilft diese nicht, und du ziehst.
can-once-drawn = Sobald jemand dafür gezogen hat, passt sie.

how-title = So geht's
how-goal = Das Ziel
    .text = Gib allen **sieben Karten** und deck eine auf. Wer links von dir sitzt, fängt an. Werde deine Karten zuerst los.
how-match = Dein Zug
    .text = Leg eine Karte mit **derselben Farbe** wie oben, oder mit **derselben Zahl oder demselben Symbol**.
how-draw = Oder ziehen
    .text = Stattdessen kannst du **eine Karte ziehen**. Passt sie, darfst du sie gleich legen.
how-must-play = Nichts passt?
    .text = Nur dann **ziehst du eine Karte**. Passt sie, darfst du sie gleich legen.
how-actions = Aktionen
    .text = **Aussetzen** kostet die nächste Person den Zug. **Retour** dreht die Richtung um. Bei einer **Pluskarte** zieht die nächste Person so viele und setzt aus.
how-wilds = Joker
    .text = Sie passen auf alles, und du wünschst dir eine Farbe. Bei **+4** zieht die nächste Person dazu 4. Ehrlich ist das nur, wenn du die geltende Farbe nicht hast. Sie darf zweifeln: Hast du geblufft, ziehst du die 4, sonst zieht sie 6.
how-free-wilds = Joker
    .text = Sie passen immer und auf alles, und du wünschst dir eine Farbe. Bei **+4** zieht die nächste Person dazu 4 und setzt aus.
how-liar = Zwei Kartenarten
    .text = **Normalkarten** legst du offen. **Lügenkarten**, hier mit weißem Kreis, legst du verdeckt: Sag irgendeine passende Karte an, ob wahr oder nicht.
how-challenge = Anzweifeln!
    .text = Alle dürfen eine Ansage anzweifeln. **Wer gelogen hat,** nimmt die Karte zurück und zieht 1. **War sie wahr,** zieht 1, wer gezweifelt hat. Fliegt eine verdeckte Normalkarte auf, kostet das 6.
how-seven-zero = 7 und 0
    .text = Mit einer **7** tauschst du die Karten, mit wem du willst. Bei einer **0** wandern alle Handkarten einen Platz weiter.
how-wild-liar = Lügen-Joker
    .text = Leg ihn offen und wünsch dir eine Farbe. **Alle anderen legen eine Karte** verdeckt, wenn möglich in dieser Farbe. Dreh die um, denen du nicht traust, bis eine stimmt. Wer gelogen hat, nimmt die Karte zurück und zieht 1.
how-draw-on = Nichts passt?
    .text = Nur dann ziehst du. **Zieh, bis eine Karte passt**, und leg sie.
how-flip = Zwei Seiten
    .text = Es beginnt hell. Ein **Flip** dreht beide Stapel und alle Handkarten um, bis zum nächsten Flip. Du siehst die Rückseiten der anderen, nicht deine.
how-dark-actions = Die dunkle Seite
    .text = Nach **Alle aussetzen** bist du noch mal dran. Nach **+5** zieht die nächste Person 5 und setzt aus.
how-flip-wilds = Joker
    .text = Du wünschst die Farbe. Nach **Joker +2** zieht die nächste Person 2, nach **Farbe ziehen**, bis diese Farbe kommt. Beide sind nur ohne die geltende Farbe fair. Bei Zweifel zieht, wer geblufft hat. Wer zu Unrecht zweifelt, zieht 2 mehr.
how-own-actions = Aktionskarten
    .text = **Aussetzen** kostet die nächste Person den Zug, **Retour** dreht die Richtung um. Nach **Alle aussetzen** bist du wieder dran. **Alle ablegen** nimmt deine anderen Karten dieser Farbe mit.
how-stack = Stapeln
    .text = Dich trifft eine Plus-Karte? **Leg eine gleich hohe oder höhere**, in jeder Farbe. Wer das nicht tut, zieht die Summe und setzt aus.
how-own-wilds = Zwei weitere Joker
    .text = **Retour +4** dreht die Richtung um und trifft dann die nächste Person. Nach **Farbroulette** wünscht die nächste Person eine Farbe und zieht, bis sie kommt.
how-special-wilds = Besondere Joker
    .text = Jede Schachtel hat einen der ersten beiden. Der **Misch-Joker** verteilt alle Handkarten neu. Mit dem **Tausch-Joker** tauschst du. Ein **Blanko-Joker** tut, was ihr daraufschreibt. Jeder zählt 40.
how-knockout = Rausfliegen
    .text = Mit **25 Karten** bist du aus der Runde. Wer übrig bleibt, gewinnt sie.
how-score-knockouts = Punkte
    .text = Wer die Runde gewinnt, bekommt die Karten der anderen: Zahlen nach Wert, **Aktionskarten 20, Joker 50 und 250 je Rauswurf**. Wer zuerst 1000 hat, gewinnt.
how-score-sides = Punkte
    .text = Wer fertig wird, bekommt die Karten der anderen, **nach der Seite, die oben ist**: Zahlen nach Wert, Aktionskarten 10 bis 30, Joker 40 bis 60. Wer zuerst 500 hat, gewinnt.
how-uno = UNO!
    .text = Ruf es, wenn du **nur noch eine Karte** hast. Wirst du vor dem nächsten Zug erwischt, ziehst du 2.
how-score = Wertung
    .text = Wer fertig wird, bekommt die Punkte der anderen: Zahlen nach ihrem Wert, **Aktionen 20, Joker 50**. Wer zuerst 500 hat, gewinnt.

