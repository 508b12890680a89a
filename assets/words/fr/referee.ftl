### Model-translated from the English.

list-comma = { $first }, { $next }
sentence = { $text }.
rule-source = { $rule } · { $standing }
list-and = { $first } et { $last }
list-or = { $first } ou { $last }

color-red = rouge
color-yellow = jaune
color-green = vert
color-blue = bleu
color-pink = rose
color-teal = turquoise
color-orange = orange
color-purple = violet
color-as-named = la couleur choisie
direction-clockwise = en sens horaire
direction-counterclockwise = en sens antihoraire

face-skip = Passe
face-reverse = Inverse
face-draw = +{ $cards }
face-wild = Joker
face-wild-draw = Joker +{ $cards }
face-wild-liar = Joker Menteur
face-discard-all = Tout jeter
face-skip-everyone = Tous passent
face-flip = Flip
face-wild-reverse-four = Joker Inverse +4
face-roulette = Roulette des couleurs
face-draw-color = Pioche couleur
face-swap-hands = Joker Échange
face-shuffle-hands = Joker Mélange
face-blank = Joker vierge
card-colored = { $face } { $color }
card-wild = { $face } ({ $color })
card-some = un { $face }
card-some-number = un { $number }
card-of-color = du { $color }
card-number = un chiffre
card-liar = { $card } (carte Menteur)

edition-liars = Liar's UNO
edition-classic = UNO classique
edition-classic-simple = UNO simple
edition-classic-112 = UNO, 112 cartes
edition-flip = UNO Flip
edition-no-mercy = UNO No Mercy
edition-all-wild = UNO All Wild
edition-attack = UNO Attack
edition-triple-play = UNO Triple Play
edition-party = UNO Party
edition-flex = UNO Flex
edition-dare = UNO Dare
edition-custom = Notre édition

change-join = { $name } a rejoint la partie avec { $total }
change-return = { $name } revient avec { $total }
change-knocked-out = { $names } { $count ->
    [one] est
   *[other] sont
} hors jeu avec { $total }
change-leave = { $name } a quitté la partie
change-seats = Places : { $names }
change-totals = Totaux reportés
change-dealer = { $name } distribue
change-target = { $unit ->
    [rounds] La dernière manche sera la manche { $target }
    [minutes] La partie se joue désormais au temps
   *[points] L'objectif est désormais { $target }
}
change-rules = Règles maison désormais : { $options }
change-no-rules = Plus de règles maison désormais
change-own-rules = Les règles écrites par la table ont changé
change-end = La partie s'est arrêtée ici
change-play-on = La partie a repris

option-valued = { $name } : { $value }
option-stacking = Cumul
    .about = Réponds à une carte de pioche par une autre. Qui ne le fait pas pioche tout.
option-seven-zero = Sept-zéro
    .about = Un 7 échange ta main contre une autre. Un 0 fait tourner toutes les mains.
option-jump-in = Interception
    .about = Pose tout de suite la même carte que celle du dessus, même hors de ton tour.
option-draw-until-playable = Piocher jusqu'à pouvoir jouer
    .about = Pioche jusqu'à trouver une carte jouable.
option-must-play = Jeu obligatoire
    .about = Tu ne pioches que si aucune de tes cartes ne va.
option-free-wild-four = Jokers libres
    .about = Un joker de pioche est toujours permis, et personne ne peut le contester.
option-plain-reverse = Inverse simple
    .about = À deux, l'Inverse ne te fait pas rejouer.
option-swap-on-last-card = Échange sur la dernière carte
    .about = Un dernier 7 ou 0 déplace quand même les mains. Qui reçoit la main vide gagne.
option-color-after-challenge = Couleur après contestation
    .about = Qui a joué le Joker Menteur rechoisit la couleur à la fin.
option-exact-lay = Annonce exacte
    .about = Sur un Joker Menteur, toute la carte doit être celle annoncée, pas seulement la couleur.
option-no-regular-bluff = Pas de bluff en carte normale
    .about = Seules les cartes Menteur se posent face cachée.
option-split-shared-win = Points partagés
    .about = Si on gagne à plusieurs, on divise les points au lieu de tous les marquer.
option-first-card = Première carte
    .about = Les cartes qui peuvent ouvrir la défausse.
option-uno-penalty = Pénalité de UNO oublié
    .about = Les cartes à piocher après un contre-UNO.
option-hand-size = Cartes distribuées
    .about = La taille de chaque main au départ.
option-wild-fours = Nombre de +4 dans le jeu
    .about = Ça dépend des boîtes. Sur les huit jokers, les autres sont des Jokers Menteur.
option-reverse-returns = L'Inverse renvoie
    .about = Un Inverse qui va renvoie la pénalité à qui l'a jouée.
option-skip-passes = Le Passe transmet
    .about = Un Passe qui va transmet la pénalité à la personne suivante.
option-several = Plusieurs du même chiffre
    .about = Joue en un tour autant de cartes du même chiffre que tu veux.
option-play-drawn = Jouer la carte piochée
    .about = Une carte piochée qui va doit être jouée.
option-last-card = Dernière carte
    .about = Avec quelles cartes on peut finir.
option-misplay = Pénalité d'erreur
    .about = Cartes à piocher pour une carte qui ne va pas, ou jouée hors tour.
option-knockout = Élimination
    .about = Qui a trop de cartes sort de la manche.
option-swap-hands-box = Boîte avec Joker Échange
    .about = Certaines boîtes l'ont à la place du Joker Mélange.
value-first-card-printed = Notice
value-first-card-any = Toutes
value-first-card-number = Chiffres seuls
value-last-card-any = Toutes
value-last-card-no-wild = Pas de joker
value-last-card-number = Chiffres seuls
value-stacking-twos = Sans joker
value-stacking-same = Cartes pareilles
value-stacking-upward = Égale ou plus forte
value-stacking-any = Toutes sur toutes
value-seven-zero-both = Les deux
value-seven-zero-seven = Le 7 seul
value-seven-zero-zero = Le 0 seul
value-knockout-none = aucune

standing-printed = Règle imprimée
    .about = C'est dans la notice de la boîte.
standing-common = Usage courant
    .about = La notice n'en dit rien, mais les guides publiés sont d'accord.
standing-ours = Choix de Facedown
    .about = Rien ne tranche, c'est donc notre choix par défaut. Ta table peut en décider autrement.
standing-printed-house-rule = Variante imprimée
    .about = Mattel la propose en option, et ta table l'a choisie.
standing-house-rule = Règle maison
    .about = Une variante courante, qui s'applique parce que ta table la joue.
standing-table = La table décide

rule-B1 = On commence à gauche de la personne qui distribue, puis le tour passe de place en place dans le sens du jeu.
rule-B2 = Après chaque manche, la donne passe une place à gauche.
rule-B3 = Un tour, c'est une carte : la couleur en cours, le chiffre ou le symbole du dessus, ou un joker avec la couleur de ton choix.
rule-B4 = Tu peux piocher une carte au lieu de jouer. Tu peux ensuite jouer celle-là, et aucune autre.
rule-B5 = Le Passe fait sauter le tour suivant, et l'Inverse change le sens. Après un +2 ou un +4, la personne suivante pioche autant de cartes et passe son tour.
rule-B6 = À deux, l'Inverse fait aussi sauter le tour de l'autre.
rule-B7 = Quand la pioche est vide, on en refait une en mélangeant la défausse, sauf la carte du dessus.
rule-B8 = S'il n'y a plus rien à mélanger, tu pioches ce qui reste et tu ne dois plus rien.
rule-B9 = Plus qu'une carte : tu dois dire UNO. Un contre-UNO avant le début du tour suivant te coûte 2 cartes.
rule-B10 = À ton tour, tu peux le dire avec deux cartes. Il ne vaut plus si la main grossit ou change de place. Un UNO ou un contre-UNO à tort ne coûte rien.
rule-B11 = La première main vide gagne la manche. Un dernier +2 ou +4 fait quand même piocher, et ces cartes comptent.
rule-C1 = La première carte fait effet. Seul un +4 est remis dans la pioche et remplacé.
rule-C2 = Le +4 n'est permis que si tu n'as aucune carte de la couleur en cours. Tu peux quand même le tenter au bluff.
rule-C3 = Seule la personne visée peut contester un +4, et elle voit la main. Qui a bluffé pioche les 4. Qui conteste à tort en pioche 6 et passe son tour.
rule-C4 = Un +4 démasqué comme bluff reste en place avec sa couleur, et qui a contesté joue son tour.
rule-C5 = Un dernier +4 ne laisse aucune main à vérifier : on ne peut pas le contester.
rule-L1 = La première carte doit être un chiffre, et n'a aucun effet.
rule-L2 = Les cartes normales se posent face visible. Les cartes Menteur se posent toujours face cachée, avec une annonce vraie ou fausse.
rule-L2Claim = Il faut annoncer une carte jouable maintenant, et jamais le Joker Menteur.
rule-L3 = Les autres peuvent contester une annonce jusqu'au début du tour suivant. La première contestation compte.
rule-L4 = Si personne ne conteste, l'annonce vaut pour la carte, et la vraie reste cachée.
rule-L5 = Une annonce vraie fait effet. Qui a contesté pioche ensuite 1 carte, sans perdre son tour pour ça.
rule-L6 = Qui se fait prendre à mentir reprend sa carte et en pioche 1.
rule-L7 = Un mensonge démasqué n'a aucun effet. La carte d'avant revient dessus, et le tour est fini.
rule-L8 = Une carte normale découverte face cachée se reprend avec 6 de plus, même si l'annonce était vraie.
rule-L9 = Un 7 échange ta main contre celle de ton choix. Un 0 décale toutes les mains d'une place dans le sens du jeu.
rule-L10 = Pas de contre-UNO sur une main qui va changer de place. Ensuite, qui n'a qu'une carte doit dire UNO.
rule-L11 = Le +4 s'annonce sur toute carte, quelle que soit ta main, et se conteste comme toute annonce.
rule-L12 = Une dernière carte face cachée gagne dès qu'on y croit ou qu'elle se révèle vraie.
rule-L13 = Un dernier 7 ou 0 gagne la manche, et aucune main ne bouge.
rule-W1 = Le Joker Menteur se pose face visible sur toute carte, en demandant une couleur.
rule-W1Last = En dernière carte, le Joker Menteur gagne tout de suite.
rule-W2 = Les autres posent une carte face cachée. Qui a la couleur demandée doit la poser ; sinon, on bluffe.
rule-W3 = Seule la personne qui a joué le joker conteste, une carte à la fois. Une carte de la mauvaise couleur se reprend avec 1 de plus.
rule-W4 = On s'arrête à la première carte vraie, quand il n'en reste plus, ou quand la personne qui conteste le décide.
rule-W4Free = Ici, tomber sur une carte vraie ne coûte rien.
rule-W5 = Les cartes encore posées vont sous le joker, sans effet. La personne suivante joue la couleur demandée.
rule-W6 = Toutes les personnes qui posent ainsi leur dernière carte gagnent la manche ensemble.
rule-W6Uno = S'il te reste une carte après avoir posé, le contre-UNO n'est possible qu'à la fin des contestations.
rule-M1 = La première carte doit être un chiffre, et ne fait rien.
rule-M2 = Sans carte qui va, tu pioches jusqu'à en avoir une, et tu dois la jouer.
rule-M2Must = Tu ne peux pas piocher tant qu'une de tes cartes va.
rule-M3 = On répond à une carte de pioche par une carte égale ou plus forte, de toute couleur. Qui ne répond pas pioche le total et passe son tour. Rien ne se conteste.
rule-M4 = Qui atteint la limite de cartes, 25 selon la notice, sort aussitôt de la manche et ne pioche plus.
rule-M5 = La dernière personne encore en jeu gagne la manche.
rule-M6 = Avec un 7, tu prends la main de ton choix. Avec un 0, toutes les mains avancent d'une place. Qui est hors jeu n'y prend pas part.
rule-M7 = Tout jeter emporte tes autres cartes de sa couleur. Elles vont dessous et ne font rien. Tu peux finir ainsi.
rule-M8 = Après Tous passent, la même personne rejoue.
rule-M9 = Le Joker Inverse +4 change d'abord le sens, puis vise la personne suivante. À deux, il vise qui l'a joué.
rule-M10 = Après la Roulette, la personne suivante choisit une couleur, pioche face visible jusqu'à l'avoir, garde tout et passe son tour. Un joker ne compte pas.
rule-M11 = On ne répond pas à une dernière carte de pioche. Elle se pioche avec son cumul, et peut éliminer quelqu'un.
rule-M11Nobody = Personne ne pioche pour une dernière Roulette, ni pour un dernier Joker Inverse +4 à deux.
rule-M12 = Les chiffres valent leur valeur, les actions de couleur 20 et les jokers 50. Une personne éliminée vaut 250.
rule-F1 = Une manche commence côté clair. Tu vois le dos des cartes des autres et de la pioche, jamais le tien.
rule-F2 = La première carte fait effet, et un premier Flip retourne tout. Seul un Joker +2 est remplacé.
rule-F3 = Un Flip retourne toute la défausse, la pioche et toutes les mains. On ne joue que le côté alors visible.
rule-F4 = La carte qu'un Flip amène dessus ne fait rien. Si c'est un joker, qui a joué le Flip choisit la couleur.
rule-F5 = Après une carte +, la personne suivante pioche autant et passe son tour. Le Passe saute son tour, l'Inverse change le sens, et après Tous passent tu rejoues.
rule-F6 = Après Pioche couleur, la personne suivante pioche jusqu'à la couleur choisie, garde tout et passe son tour. Un joker ne compte pas.
rule-F7 = Le Joker +2 et Pioche couleur ne sont permis que sans carte de la couleur en cours, et la personne visée peut contester. Qui a bluffé pioche la pénalité. Qui conteste à tort la pioche, plus 2.
rule-F7Turn = Un joker reconnu comme bluff reste avec sa couleur, et qui a contesté joue.
rule-F8 = Une dernière carte de pioche se pioche quand même, et un dernier Flip retourne tout. On compte le côté visible à la fin.
rule-K1 = Avec le Joker Échange, tu échanges ta main avec la personne de ton choix.
rule-K2 = Après le Joker Mélange, on mélange toutes les mains et on les redistribue une à une, à partir de la gauche de qui l'a joué. En dernière carte, il gagne, c'est tout.
rule-K3 = Un joker vierge va sur toute carte, choisit une couleur et fait ce que la table a écrit dessus.
rule-K4 = En première carte, les jokers Échange, Mélange et vierge sont de simples jokers.
rule-T1 = La manche continue sans la personne qui part. Son tour passe, et personne ne pioche les cartes qu'elle devait piocher.
rule-Stacking = On peut répondre à un +2 par un +2 et à un +4 par un +4, sans mélanger. Qui ne répond pas pioche le total et passe son tour.
    .name = Cumul
rule-StackingDetail = Qui perd une contestation sur un cumul pioche aussi tout le cumul.
    .name = Cumul
rule-StackingTwos = On répond à une carte de pioche de couleur par la même. Les jokers ne se cumulent pas.
    .name = Cumul
rule-StackingUpward = On répond à une carte de pioche par une carte égale ou plus forte. Qui ne répond pas pioche le total et passe son tour.
    .name = Cumul
rule-StackingAny = Toute carte + répond à toute autre. Qui ne répond pas pioche le total et passe son tour.
    .name = Cumul
rule-ReverseReturns = Un Inverse qui va répond à une carte +. Le sens change, et la pénalité repart.
    .name = L'Inverse renvoie
rule-SkipPasses = Un Passe qui va répond à une carte +. La pénalité va à la personne suivante.
    .name = Le Passe transmet
rule-SevenOrZero = À cette table, un seul des deux déplace les mains : le 7 par un échange, ou le 0 en les faisant tourner.
    .name = Sept-zéro
rule-Several = Après un chiffre sans effet, tu peux ajouter d'autres cartes de ce chiffre, face visible et de toute couleur. La dernière fixe la couleur.
    .name = Plusieurs du même chiffre
rule-PlayDrawn = Une carte piochée qui va doit être jouée, sauf si ce serait du bluff.
    .name = Jouer la carte piochée
rule-LastCard = Cette table a choisi quelles cartes peuvent finir une manche. S'il ne t'en reste qu'une autre, tu pioches.
    .name = Dernière carte
rule-Knockout = Qui atteint la limite de cartes de cette table sort aussitôt de la manche, et vaut 10 points par carte de la limite.
    .name = Élimination
rule-Misplay = Une carte qui ne va pas, ou jouée hors tour, est reprise avec la pénalité de cette table. Le tour ne change pas.
    .name = Pénalité d'erreur
rule-SevenZero = Un 7 échange ta main contre celle de ton choix. Un 0 décale toutes les mains d'une place dans le sens du jeu.
    .name = Sept-zéro
rule-JumpIn = La même carte que celle du dessus peut se jouer hors tour. Elle annule l'effet de la première, et le jeu repart de là.
    .name = Interception
rule-DrawUntilPlayable = Qui pioche continue jusqu'à trouver une carte jouable.
    .name = Piocher jusqu'à pouvoir jouer
rule-MustPlay = Tu ne peux piocher que si aucune de tes cartes ne va vraiment.
    .name = Jeu obligatoire
rule-FreeWildFour = Un joker de pioche est toujours permis, et ne se conteste pas.
    .name = Jokers libres
rule-FirstCard = Cette table a choisi les cartes qui peuvent ouvrir la défausse.
    .name = Première carte
rule-PlainReverse = À deux, l'Inverse ne fait sauter aucun tour.
    .name = Inverse simple
rule-SwapOnLastCard = Un dernier 7 ou 0 déplace quand même les mains. Qui se retrouve sans carte gagne, sans pénalité à piocher.
    .name = Échange sur la dernière carte
rule-ColorAfterChallenge = À la fin d'un Joker Menteur, qui l'a joué rechoisit la couleur.
    .name = Couleur après contestation
rule-ExactLay = Une carte posée n'est vraie que si c'est exactement celle annoncée.
    .name = Annonce exacte
rule-NoRegularBluff = Seules les cartes Menteur se posent face cachée.
    .name = Pas de bluff en carte normale
rule-UnoPenalty = Cette table a choisi sa pénalité pour un UNO oublié.
    .name = Pénalité de UNO oublié
rule-TablesWord = Si l'appli et la table ne sont pas d'accord, la table a raison.
    .name = Noté

effect-starts = La première carte est **{ $card }**
effect-plays = { $name } joue **{ $card }**
effect-claims = { $name } annonce **{ $card }**
effect-claims-swap = { $name } annonce **{ $card }**, pour échanger avec { $other }
effect-stands = L'annonce passe : **{ $card }**
effect-stands-unnoted = La carte reste et vaut ce qui a été annoncé
effect-found = { $by } conteste { $name } : { $verdict ->
    [honest] **c'était vrai**
    [regular] **c'était une carte normale**
   *[lying] **c'était un mensonge**
}
effect-shows-hand = { $name } montre sa main à { $other }
effect-card-stays = Le joker et sa couleur restent
effect-takes-back = { $cards ->
    [0] { $name } reprend sa carte
   *[other] { $name } reprend sa carte et **en pioche { $cards }**
}
effect-no-swap = Aucune main n'est échangée
effect-no-pass = Les mains ne tournent pas
effect-no-skip = Personne ne passe son tour
effect-no-reverse = Le sens ne change pas
effect-no-draw = Personne ne pioche pour l'annonce
effect-no-effect = L'annonce ne compte pas : on suit la carte d'avant
effect-no-penalty = { $name } ne pioche rien pour son erreur
effect-draws-by-choice = { $cards ->
    [0] { $name } ne trouve rien à piocher
   *[other] { $name } pioche une carte
}
effect-keeps = { $name } passe
effect-draws = { $cards ->
    [0] { $name } ne pioche rien
    [one] { $name } **pioche { $cards } carte**
   *[other] { $name } **pioche { $cards } cartes**
}
effect-forgiven = Il n'y a plus de cartes : { $name } en pioche { $cards } de moins
effect-any-stack = Si ça répondait à un cumul, { $name } **le pioche aussi**
effect-owes = { $name } **pioche { $cards } cartes**, ou { $choice ->
    [stack] cumule
    [both] cumule, ou conteste
   *[challenge] conteste
}
effect-lapses = { $name } a quitté la partie : **personne ne pioche** les { $cards }
effect-nobody-draws = Personne ne pioche
effect-owes-color = { $name } **pioche jusqu'à cette couleur**, ou conteste
effect-hands-on = La pénalité va à **{ $name }**
effect-comes-back = À deux, elle **revient à { $name }**
effect-roulette = { $name } choisit une couleur, **pioche jusqu'à l'avoir**, et passe son tour
effect-draws-to-color = { $extra ->
    [0] { $name } **pioche jusqu'à voir { $color }**
    *[other] { $name } **pioche jusqu'à voir { $color }, puis { $extra } de plus**
    }
effect-took = { $name } **pioche { $cards }** en la cherchant
effect-discards-all = { $name } glisse dessous **ses autres cartes de cette couleur**
effect-shed = { $cards ->
    [0] { $name } n'a pas d'autre carte de cette couleur
    *[other] { $name } **en jette { $cards } de plus**
    }
effect-plays-again = { $name } **rejoue**
effect-may-add = { $name } peut ajouter d'autres cartes de ce chiffre
effect-flips = Piles et mains passent { $side ->
    [dark] **côté sombre**
   *[light] **côté clair**
}
effect-comes-up = Dessus, il y a **{ $card }**
effect-comes-up-unnoted = La nouvelle carte ne fait rien. Pour un joker, qui a joué le Flip choisit
effect-shuffles-hands = **On mélange toutes les mains**, et on redistribue dans le sens horaire à partir de { $name }
effect-own-words = Ce que la table a écrit dessus vaut aussi
effect-misplayed = { $name } reprend la carte
effect-knocked-out = { $name } est **hors jeu**
effect-cancelled = Le premier { $face } est annulé
effect-puts-back = { $name } remet { $cards ->
    [one] { $cards } carte
   *[other] { $cards } cartes
} sur la pioche
effect-loses-turn = { $name } **passe son tour**
effect-runs = Le jeu tourne maintenant **{ $direction }**
effect-swap = { $name } et { $other } **échangent leurs mains**
effect-swap-unnoted = { $name } **échange sa main** avec la personne désignée
effect-pass = **Toutes les mains tournent** d'une place { $direction }
effect-all-lay = Les autres posent du **{ $color }** face cachée
effect-all-lay-unnoted = Les autres posent face cachée une carte de la couleur demandée
effect-laid-go-under = Les cartes posées vont sous le joker, sans effet
effect-may-name = { $name } choisit la couleur
effect-color = La couleur est le **{ $color }**
effect-color-unnoted = Le jeu continue dans la couleur demandée
effect-called = { $name } dit **UNO**
effect-turn = C'est à **{ $name }** de jouer
effect-out = **{ $names }** { $count ->
    [one] gagne la manche
   *[other] gagnent la manche ensemble
}

refusal-no-such-seat = Il n'y a personne à cette place.
refusal-not-refereed = Pour cette édition, on compte les points sans arbitrer les coups.
refusal-round-over = La manche est finie.
refusal-already-started = La manche a déjà commencé.
refusal-cannot-start = La première carte ne peut pas être { $card }. Retournes-en une autre.
refusal-not-in-deck = Cette carte n'est pas dans ce jeu : { $card }.
refusal-no-such-color = Ici, cela ne peut pas être { $color }.
refusal-other-side = Le côté visible n'a pas de { $card }.
refusal-one-sided = Seule une carte Flip retourne le jeu.
refusal-names-no-color = C'est la personne suivante qui choisit la couleur de la Roulette.
refusal-nothing-to-count = Le dernier coup de cette personne ne laisse rien à compter.
refusal-no-knockouts = Avec ces règles, personne n'est éliminé.
refusal-is-knocked-out = { $name } est hors jeu pour cette manche.
refusal-bad-last-card = À cette table, on ne peut pas finir avec cette carte.
refusal-only-that-number = Ce tour ne peut continuer qu'avec le même chiffre, face visible.
refusal-must-play-drawn = Une carte piochée qui va doit être jouée.
refusal-bad-counts = Il faut au moins une carte par main, et moins de cartes en tout que dans le paquet.
refusal-no-stack-to-tell = Un cumul ne s'indique qu'avec la règle Cumul, dans une manche qui n'est pas suivie tour par tour.
refusal-not-your-turn = C'est à { $name } de jouer.
refusal-no-match = Tu ne peux pas poser { $card } sur { $top } : ni la couleur ni le symbole ne correspond.
refusal-must-answer = { $cards ->
    [0] { $name } doit piocher, et aucune carte n'y répond.
    *[other] { $name } doit en piocher { $cards }, et cette carte n'y répond pas.
    }
refusal-no-claims-in-classic = On ne pose face cachée que dans Liar's UNO.
refusal-goes-face-down = C'est une carte Menteur. Elle se pose toujours face cachée, avec une annonce.
refusal-claimed-wild-liar = Le Joker Menteur se joue face visible. On ne peut pas l'annoncer.
refusal-must-name-swap = Avec cette carte, il faut dire quelle main on prend.
refusal-no-swap = Dans ce jeu, cette carte n'échange aucune main.
refusal-oneself = Il faut deux personnes différentes.
refusal-already-drew = Tu as déjà pioché ce tour-ci. Joue cette carte ou passe.
refusal-nothing-drawn = Tu ne peux passer qu'après avoir pioché.
refusal-no-open-claim = Cette personne n'a pas d'annonce en cours. C'est trop tard dès que le tour suivant commence.
refusal-no-wild-four = Cette personne n'a pas de joker à contester.
refusal-no-challenges = Avec ces règles, aucune carte ne se conteste.
refusal-only-the-victim = Seule la personne qui devrait piocher peut contester ce joker.
refusal-no-such-verdict = Ce joker est soit honnête, soit du bluff.
refusal-cannot-judge = L'annonce n'a pas été notée en entier, la carte seule ne suffit donc pas. Dis si c'était vrai ou faux.
refusal-no-wild-challenge = Aucun Joker Menteur n'est en cours.
refusal-only-its-player = C'est réservé à { $name }, qui a joué le joker.
refusal-already-challenged = { $name } n'a pas de carte posée.
refusal-cannot-lay = { $name } n'a pas de carte à poser maintenant.
refusal-named-another-color = Une carte posée doit être annoncée dans la couleur demandée.
refusal-color-decides = Ici, on peut poser des cartes normales. Seule la couleur compte.
refusal-no-color-to-name = Cette personne n'a pas de couleur à choisir maintenant.
refusal-false-call = On dit UNO avec une carte, ou avec deux à son tour.
refusal-not-one-card = { $name } n'en est pas à sa dernière carte.
refusal-called-in-time = { $name } a dit UNO à temps.
refusal-catch-too-late = Trop tard pour contrer { $name } : le tour suivant a commencé.
refusal-hand-about-to-move = { $name } va changer de main, pas de contre-UNO pour l'instant.
refusal-wild-challenge-open = On ne peut contrer { $name } qu'à la fin du Joker Menteur.
refusal-not-in-hand = Cette carte n'est pas dans cette main : { $card }.
refusal-only-the-drawn-card = Après avoir pioché, on ne peut jouer que la carte piochée.
refusal-must-play = Une carte de cette main est jouable, donc pas de pioche.
refusal-must-draw-on = Pioche jusqu'à trouver une carte jouable.
refusal-drew-a-playable-card = La carte piochée est jouable, on arrête donc de piocher.
refusal-must-lay-color = Cette main a du { $color }, il faut donc poser du { $color }.
refusal-not-all-have-laid = Tout le monde doit d'abord poser une carte.
refusal-no-regular-bluff = À cette table, seules les cartes Menteur se posent face cachée.
refusal-not-named = Avec des cartes distribuées, chaque carte est nommée en entier, et un joker avec sa couleur.
refusal-not-with-dealt-cards = Avec des cartes distribuées, l'appli le déduit toute seule.
refusal-still-open = Le dernier coup est encore en suspens, il faut d'abord le régler.

problem-deal-players = Ce paquet se distribue de 2 à { $most } personnes.
problem-deck-too-small = Un paquet suffit pour 2 à { $most } personnes, avec une carte en plus pour commencer.
problem-too-often = Le paquet ne contient pas { $card } autant de fois.
problem-nobody-out = Personne n'a encore fini.
problem-winner-has-cards = { $name } a fini, et n'a donc plus de cartes.
problem-needs-hands = Pour ce décompte, il faut savoir à qui étaient les cartes.
problem-too-many-points = Une manche vaut { $most } points au plus.
problem-already-seated = { $name } est déjà à table.
problem-not-seated = { $name } n'est pas à table.
problem-twice = { $name } apparaît deux fois.
problem-partners-differ = { $name } partage un seul total avec son équipe.
problem-player-count = Une table accueille de 2 à { $most } personnes.
problem-one-side = Une manche demande au moins deux adversaires.
problem-empty-name = Il faut un nom pour tout le monde.
problem-long-name = Un nom fait { $most } caractères au plus.
problem-same-name = Il y a déjà { $name }. Ajoute une initiale pour les distinguer.
problem-too-many-players = Une partie peut compter { $most } personnes en tout.
problem-too-many-rounds = Une partie compte { $most } manches au plus.
problem-target = L'objectif est un nombre de 1 à { $most }.
problem-own-rules = Une table peut avoir { $most } règles à elle, de 1 à { $longest } caractères chacune.
problem-two-teams = { $name } ne peut être que dans une équipe.
problem-inconsistent = Il y est question d'une personne ou d'une manche absente de la partie.
