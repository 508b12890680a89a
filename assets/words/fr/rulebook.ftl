### Model-translated from the English.

ask-title = Demande à l'arbitre
ask-with-house-rules = { $game }, avec tes règles maison
ask-search = Ta question
    .example = Je peux cumuler un +2 ?
ask-related = Voir aussi
ask-did-you-mean = Tu voulais dire…
ask-nothing = Ça, je ne sais pas.
    .about = Essaie d'autres mots, ou parcours les questions.
ask-show-all = Toutes les questions
ask-elsewhere = Ça n'existe pas dans { $game }.
    .about = Ça vient de { $other }.
ask-only-scored = Pour { $game }, on compte les points sans arbitrer.
    .about = Pour savoir comment y jouer, lis la notice de la boîte.
ask-not-ready = Pour écrire une question, il faut un téléchargement qui n'est pas encore arrivé. Celles-ci se lisent déjà.
ask-two-cards = Je peux jouer { $card } sur { $top } ?
ask-other-cards = Changer les cartes
ask-to-challenge = Juger une contestation
ask-to-catch = Juger un UNO oublié
ask-to-stack = Compter un cumul
ask-to-knockout = Noter une élimination
ask-to-misplay = Juger une erreur

listed-numbers = { $count } chiffres
listed-copies = { $count } × { $face }
listed-side = { $side } : { $cards }
listed-face-value = Chiffres : **leur valeur**
listed-points = { $cards } : **{ $points }**
listed-target = { $unit ->
    [rounds] Manches à jouer : { $count }.
    [minutes] Minutes de jeu : { $count }.
    [wins] Manches à gagner : { $count }.
   *[points] L'objectif est de { $count } points.
}

can-title = Je peux jouer ça ?
can-top = Carte du dessus
can-card = Ta carte
can-claim = Ton annonce
can-yes = Oui.
can-no = Non.
can-if-same-color = Seulement si c'est la même couleur.
can-because = { $how ->
    [color] C'est la même couleur.
    [face] C'est le même chiffre ou symbole.
    [guarded] Mais si tu as la couleur en cours, c'est du bluff, et on peut le contester.
   *[wild] Un joker va sur toute carte.
}
can-unless-owed = Sauf si cette carte vient de te viser : ça ne t'évite pas de piocher.
can-unless-skipped = Sauf si cette carte vient de te faire passer ton tour.
can-stacks = Si cette carte vient de te viser, celle-ci y répond.
can-only-as-an-answer = Sinon, elle ne va pas.
can-no-answer = Si cette carte vient de te viser, celle-ci n'y répond pas, et tu pioches.
can-once-drawn = Une fois que quelqu'un a pioché, elle va.

how-title = Comment jouer
how-goal = Le but
    .text = Distribue **sept cartes** par personne et retournes-en une. On commence à ta gauche. Vide ta main avant les autres.
how-match = Ton tour
    .text = Joue une carte de la **même couleur** que celle du dessus, ou avec le **même chiffre ou symbole**.
how-draw = Ou pioche
    .text = Tu peux plutôt **piocher une carte**. Si elle va, tu peux la jouer aussitôt.
how-must-play = Rien ne va ?
    .text = Alors seulement, **pioche une carte**. Si elle va, tu peux la jouer aussitôt.
how-actions = Actions
    .text = Le **Passe** fait sauter le tour suivant. L'**Inverse** change le sens. Avec une **carte plus**, la personne suivante pioche autant de cartes et passe son tour.
how-wilds = Jokers
    .text = Ils vont sur tout, et tu choisis la couleur. Le **+4** fait aussi piocher 4 cartes à la personne suivante, mais n'est honnête que si tu n'as pas la couleur en cours. Elle peut contester : si tu bluffais, tu pioches les 4, sinon elle en pioche 6.
how-free-wilds = Jokers
    .text = Ils vont toujours sur tout, et tu choisis la couleur. Avec le **+4**, la personne suivante pioche aussi 4 cartes et passe son tour.
how-liar = Deux sortes de cartes
    .text = Les cartes **normales** se posent face visible. Les cartes **Menteur**, ici avec un rond blanc, se posent face cachée : annonce une carte jouable, que ce soit vrai ou non.
how-challenge = Contester !
    .text = Tout le monde peut douter d'une annonce. **Qui a menti** reprend sa carte et en pioche 1. **Si c'était vrai,** qui a contesté en pioche 1. Une carte normale découverte face cachée en coûte 6.
how-seven-zero = 7 et 0
    .text = Avec un **7**, tu échanges ta main avec qui tu veux. Avec un **0**, toutes les mains tournent d'une place.
how-wild-liar = Joker Menteur
    .text = Joue-le face visible et demande une couleur. **Les autres posent une carte** face cachée, de cette couleur si possible. Retourne celles dont tu doutes, jusqu'à en trouver une vraie. Qui a menti reprend sa carte et en pioche 1.
how-draw-on = Rien ne va ?
    .text = Alors seulement, tu pioches. **Pioche jusqu'à une carte qui va**, et joue-la.
how-flip = Deux côtés
    .text = On commence côté clair. Un **Flip** retourne les deux piles et toutes les mains, jusqu'au Flip suivant. Tu vois le dos des autres, pas le tien.
how-dark-actions = Le côté sombre
    .text = Après **Tous passent**, tu rejoues. Après un **+5**, la personne suivante pioche 5 et passe son tour.
how-flip-wilds = Jokers
    .text = Tu choisis la couleur. Après le **Joker +2**, la personne suivante pioche 2, et après **Pioche couleur**, jusqu'à cette couleur. Ils ne sont permis que sans la couleur en cours. Si on conteste, qui a bluffé pioche, ou qui a tort avec 2 de plus.
how-own-actions = Actions
    .text = Le **Passe** fait sauter le tour suivant, et l'**Inverse** change le sens. Après **Tous passent**, tu rejoues. **Tout jeter** emporte tes autres cartes de sa couleur.
how-stack = Cumul
    .text = Une carte + te vise ? **Réponds par une égale ou plus forte**, de toute couleur. Qui ne le fait pas pioche le total et passe son tour.
how-own-wilds = Deux autres jokers
    .text = L'**Inverse +4** change le sens, puis vise la personne suivante. Après la **Roulette**, la personne suivante choisit une couleur et pioche jusqu'à l'avoir.
how-special-wilds = Jokers spéciaux
    .text = Une boîte a l'un des deux premiers. **Mélange** redistribue toutes les mains. **Échange** prend la main de ton choix. Un joker **vierge** fait ce que vous écrivez dessus. Chacun vaut 40.
how-knockout = Élimination
    .text = À **25 cartes**, tu sors de la manche. La dernière personne en jeu la gagne.
how-score-knockouts = Points
    .text = Qui gagne la manche marque les autres mains : les chiffres à leur valeur, **actions 20, jokers 50, et 250 par élimination**. On gagne à 1000.
how-score-sides = Points
    .text = Qui finit marque les autres mains, **du côté visible** : les chiffres à leur valeur, actions 10 à 30, jokers 40 à 60. On gagne à 500.
how-uno = UNO !
    .text = Dis-le quand tu n'as **plus qu'une carte**. Un contre-UNO avant le tour suivant, et tu en pioches 2.
how-score = Les points
    .text = Qui finit marque les mains des autres : les chiffres à leur valeur, **les actions 20, les jokers 50**. À 500, c'est gagné.
