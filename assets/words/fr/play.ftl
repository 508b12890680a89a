### Model-translated from the English.

home-play = Jouer contre des bots
play-setup = Jouer contre des bots
play-deal = Distribuer
play-add-bot = Un bot
play-add-person = Un humain
play-needs-person = Il faut au moins une personne. Touche le niveau d'un bot jusqu'à voir « Humain ».
play-shared = On se passe le téléphone. Personne ne voit la main des autres.
play-kind-of = { $name } : { $kind }. Touche pour changer
kind-person = Humain
level-easy = Facile
level-normal = Normal
level-hard = Difficile
temper-bold = adore mentir
temper-suspicious = se méfie
temper-steady = calme

settings-speed = Vitesse des bots
speed-slow = Lente
speed-normal = Normale
speed-fast = Rapide
settings-always-wait = Toujours m'attendre
    .about = Aucune annonce ne passe tant que tu n'y crois pas.

play-progress = Manche { $round } · tu as { $total }
play-log = Derniers coups
play-rival = { $name }, { $total }, { $cards }
    .bot = { $total } · { $temper }
play-called = UNO
play-pile = Pioche, { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}
play-hand = Ta main
play-hint = Aide
play-uno = UNO !
play-catch = Contre-UNO
play-said = a dit
play-was = c'était
play-held = avait
play-lays = { $name } pose une carte et annonce **{ $card }**

play-your-turn = **À toi.** Touche une carte pour la jouer.
play-you-drew = Tu as pioché **{ $card }**.
play-nothing-to-draw = Il n'y a plus rien à piocher.
play-draw = Piocher
play-pass = Passer
play-take = Prendre { $cards }
play-take-to-color = Piocher : { $color }
play-no-answer = Aucune de tes cartes n'y répond.
play-roulette = **Roulette !** Choisis une couleur, et pioche jusqu'à l'avoir.
play-add-another = Tu peux ajouter une carte de ce chiffre.
play-knocked-out = Tu es hors jeu pour cette manche.
play-partner = Ton équipe
play-with-backs = { $cards }. Au dos : { $backs }
play-own-pairing = Les deux côtés de chaque carte sont associés par Facedown. Ta boîte peut différer.
play-stack-or-take = Réponds, ou prends les cartes.
play-take-or-challenge = Prends les cartes, ou conteste le { $card }.
play-name-color = Choisis la couleur.
play-first-color = La première carte est un joker. Choisis la couleur.
play-four-warning = Tu as la couleur en cours, c'est donc **du bluff**.
play-whose-hand = Tu prends la main de qui ?
play-swap-with = { $name } ({ $cards })
play-truth = Dire { $card }
play-truth-or-lie = **Dis la vérité** ici, ou choisis un mensonge au-dessus.
play-true-swap-or-lie = **La vérité :** la main de qui ? Ou choisis un mensonge au-dessus.
play-must-lie = Elle ne va pas : **choisis un mensonge** au-dessus.
play-regular-warning = Une carte normale : si on te conteste, **tu en pioches 6**.
play-lies = Mentir : choisis une annonce sur { $card }
play-bluff = Bluffer…
play-bluff-which = Quelle carte poses-tu face cachée ?
play-bluff-with-it = Bluffer avec
play-look = Voici la main d'où venait le joker.

play-do-you-believe = Tu crois { $name } ?
play-believe = J'y crois
play-all-believe = On y croit
play-challenges = { $name } conteste
play-show-hands = Montrer les mains
play-hold = Attends
play-go-on = Continuer
play-call-now = Plus qu'une carte ! Dis UNO.
play-may-jump-in = Tu as la même carte, tu peux intercepter.
play-jumps-in = { $name } intercepte
play-jump-in-now = Touche la même carte que celle du dessus pour intercepter.
play-pass-to = Passe le téléphone à **{ $name }**.
play-i-am = Je suis { $name } : voir ma main

play-lay = Pose du **{ $color }** face cachée.
play-lay-any = Tu n'as pas de { $color }. **Pose n'importe quelle carte** et croise les doigts.
play-turn-one-over = Retourne une carte dont tu doutes.
play-laid = { $name } : { $card }
play-stop = Stop

tip-liar-card = Les cartes à **rond blanc** sont des cartes Menteur. Tu les poses face cachée en annonçant n'importe quelle carte jouable.
tip-challenge = Cette carte est face cachée : **c'est peut-être un mensonge**. Qui a menti la reprend et en pioche 1. Si c'est vrai, qui a contesté en pioche 1.
tip-uno = Touche **UNO !** avant ou juste après ta prochaine carte, sinon tu risques de piocher.
tip-seven-zero = Un **7** échange ta main contre une autre. Un **0** fait tourner toutes les mains.

hint-not-now = L'aide sert à ton tour, et pour les annonces que tu peux contester.
hint-play = Joue **{ $claim }**
hint-lie = Pose ton { $card } en annonçant **{ $claim }**
hint-lay = Pose **{ $card }**
hint-draw = **Pioche**
hint-pass = **Passe**
hint-take = **Prends les cartes**
hint-name = Demande du **{ $color }**
hint-catch = Touche **Contre-UNO**
hint-believe = **Crois-y**
hint-challenge = **Conteste**
hint-challenge-player = **Conteste { $name }**
why-last = C'est ta dernière carte
why-swap = { $name } n'en a plus que { $cards }, et tu prends cette main
why-attack = { $name } n'en a plus que { $cards }, il faut freiner ça
why-unwatched = On conteste rarement à cette table
why-lie = Ça te débarrasse d'une carte gênante, et le risque en vaut la peine
why-bluff-four = C'est du bluff, mais ça se tente
why-again = Ça te fait rejouer
why-lacks = { $name } n'a sans doute pas de { $color }
why-long = C'est en { $color } que tu as le plus de cartes
why-only = C'est la seule carte jouable
why-spare = C'est la carte qui te manquera le moins
why-keep = Ton { $card } servira mieux plus tard
why-nothing-fits = Rien de ce que tu peux poser ne va
why-take = Rien d'autre n'a de bonnes chances de payer
why-roulette = C'est celle que tu as le moins vue, donc elle devrait venir vite
why-had-color = { $name } avait peut-être bien la couleur
why-free-guess = Ici, te tromper ne coûte rien
cards-you-hold = Tu as { $copies ->
    [one] la seule
   *[other] chaque
} carte Menteur { $card }, c'est donc un mensonge
cards-all-seen = Tu as vu chaque carte Menteur { $card } ailleurs, c'est donc un mensonge
cards-last = { $name } pose sa dernière carte : si ça passe, la manche est finie
cards-seen-there = Tu as vu une carte Menteur { $card } dans cette main, c'est peut-être bien vrai
cards-not-there = D'après les mains que tu as vues, { $name } a très peu de chances de l'avoir
cards-open = Il reste { $unseen ->
    [one] une carte Menteur { $card }
   *[other] { $unseen } cartes Menteur { $card }
} quelque part, ça peut donc être vrai

recap-round = Manche { $number } · { $standing }
recap-lies = Les bluffs
recap-lie = { $name } a dit { $claim }, mais c'était **{ $card }**
recap-laid = { $name } a posé la mauvaise couleur : **{ $card }**
recap-four = { $name } a joué { $card } **en ayant la couleur**
recap-caught = Démasqué
recap-missed = Tu l'as raté
recap-got-away = Ni vu ni connu
recap-replay = Revoir cartes sur table
recap-next = Manche suivante
recap-move = Coup { $number } sur { $of }
recap-previous = Avant
recap-forward = Après
recap-next-bluff = Bluff suivant
recap-round-label = Revoir la manche { $number }
recap-sheet-hint = Touche le numéro d'une manche pour la revoir cartes sur table.
