### Model-translated from the English.

home-play = Jouer contre des bots
play-setup = Jouer contre des bots
play-own-game = Ta partie sur mesure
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

play-log = Derniers coups
play-called = UNO
play-pile = Pioche, { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}
play-hand = Ta main
play-hint = Aide
play-uno = UNO !
play-said = a dit
play-lays = { $name } pose une carte et annonce **{ $card }**

play-you-drew = Tu as pioché **{ $card }**.
play-nothing-to-draw = Il n'y a plus rien à piocher.
play-draw = Piocher
play-pass = Passer
play-take = Prendre { $cards }
play-take-to-color = Piocher : { $color }
play-no-answer = Aucune de tes cartes n'y répond.
play-roulette = **Roulette !** Choisis une couleur, et pioche jusqu'à l'avoir.
play-add-another = Tu peux ajouter une carte de ce chiffre.
play-with-backs = { $cards }. Au dos : { $backs }
play-own-pairing = Les deux côtés de chaque carte sont associés par Facedown. Ta boîte peut différer.
play-stack-or-take = Réponds, ou prends les cartes.
play-take-or-challenge = Prends les cartes, ou conteste le { $card }.
play-name-color = Choisis la couleur.
play-first-color = La première carte est un joker. Choisis la couleur.
play-four-warning = Tu as la couleur en cours, c'est donc **du bluff**.
play-swap-with = { $name } ({ $cards })
play-bluff = Bluffer…
play-bluff-which = Quelle carte poses-tu face cachée ?
play-bluff-with-it = Bluffer avec
play-look = Voici la main d'où venait le joker.

play-do-you-believe = Tu crois { $name } ?
play-believe = J'y crois
play-show-hands = Montrer les mains
play-hold = Attends
play-go-on = Continuer
play-call-now = Plus qu'une carte ! Dis UNO.
play-may-jump-in = Tu as la même carte, tu peux intercepter.
play-pass-to = Passe le téléphone à **{ $name }**.
play-i-am = Je suis { $name } : voir ma main

play-lay = Pose du **{ $color }** face cachée.
play-lay-any = Tu n'as pas de { $color }. **Pose n'importe quelle carte** et croise les doigts.
play-turn-one-over = Retourne une carte dont tu doutes.
play-laid = { $name } : { $card }

tip-liar-card = Les cartes à **rond blanc** sont des cartes Menteur. Tu les poses face cachée en annonçant n'importe quelle carte jouable.
tip-challenge = Cette carte est face cachée : **c'est peut-être un mensonge**. Qui a menti la reprend et en pioche 1. Si c'est vrai, qui a contesté en pioche 1.
tip-uno = Touche **UNO !** avant ou juste après ta prochaine carte, sinon tu risques de piocher.
tip-seven-zero = Un **7** échange ta main contre une autre. Un **0** fait tourner toutes les mains.

play-progress = Manche { $round } · { $mode ->
    [wins] tu en as gagné { $total }
   *[other] tu as { $total }
}
play-rival = { $name }, { $total }, { $cards }
play-partner = Ton équipe
play-catch = Contrer !
play-liar = Tu mens !
play-quoted = « { $text } »
play-draw-from = Piocher, il en reste { $count }
play-backs = Le dos de ses cartes
play-your-turn = **À toi**
play-fits = Jouable
    .as-lie = Jouable en mentant
play-lie-tag = Bluff
play-truth-or-lie = Ton { $card } est jouable. **Touche-le pour dire la vérité.**
play-must-lie = Tu poses ton { $card } face cachée. **Annonce…**
play-regular-warning = Une carte normale : si on te conteste, **tu en pioches 6**. Annonce…
play-truth = La vérité : { $card }
play-lie = Annoncer { $card }
play-other = Autre
play-whose-hand = Tu prends la main de qui ?
play-stop = Je les crois
play-turned-up = On retourne les cartes posées
play-challenges = { $by } conteste { $name }
play-claim-first = Cette annonce est encore en cours. Crois-y ou conteste-la d'abord.
play-not-yet = Un instant : cette annonce est encore en cours.
play-stack-or-out = Réponds, sinon tu as **{ $cards } cartes et tu es hors jeu**.
play-knocked-out = **Tu es hors jeu** pour cette manche.
play-eliminated = **Tu es hors jeu** pour cette partie.
play-skip = Aller à la fin
play-keys = Avec des cartes distribuées : les flèches choisissent une carte et Entrée la joue. D pioche, L crie « Tu mens ! », U dit UNO, C fait un contre-UNO et H donne de l'aide.
settings-sounds = Sons
    .about = Dans les parties distribuées par l'appli.

stamp-caught = Démasqué
stamp-true = Vrai
stamp-legal = Permis
banner-knockout = Hors jeu !
banner-flip = Flip !
banner-swap = Échange !
banner-pass = Tout circule !
banner-missed = Contre-UNO !

play-hand-of = { $name }, ta main
play-look-at-hand = Voir ma main…
play-someone-else = Quelqu'un d'autre…
play-who-looks = Qui veut voir sa main ?
play-who-challenges = Qui conteste { $name } ?
play-who-catches = Qui a contré { $name } ?
play-table-waits = La table attend pendant que tu regardes.
play-hide = Cacher ma main
play-leaves = { $name } s'en va
    .about = Un bot prend sa place jusqu'à son retour.
play-comes-back = { $name } est de retour

you = Toi
you-play = Tu joues **{ $card }**
you-claim = Tu annonces **{ $card }**
you-claim-swap = Tu annonces **{ $card }**, pour échanger avec { $name }
you-are-claimed-for-swap = { $name } annonce **{ $card }**, pour échanger avec toi
you-lay = Tu poses une carte et annonces **{ $card }**
you-challenge = Tu contestes { $name }
you-are-challenged = { $by } te conteste
you-found = Tu contestes { $name } : { $verdict ->
    [honest] **c'était vrai**
    [regular] **c'était une carte normale**
   *[lying] **c'était un mensonge**
}
you-are-found = { $name } te conteste : { $verdict ->
    [honest] **c'était vrai**
    [regular] **c'était une carte normale**
   *[lying] **c'était un mensonge**
}
you-claim-found = { $verdict ->
    [honest] Tu as dit vrai
    [regular] Tu as caché une carte normale
   *[lying] Tu as menti
}
you-wild-four = { $verdict ->
    [honest] Tu avais droit au { $card }
   *[lying] Tu as bluffé avec ton { $card }
}
you-show = Tu montres ta main à { $name }
you-are-shown = { $name } te montre sa main
you-swap = Tu **échanges ta main** avec { $name }
you-take-back = { $cards ->
    [0] Tu reprends ta carte
   *[other] Tu reprends ta carte et **en pioches { $cards }**
}
you-no-penalty = Tu ne pioches rien pour ton erreur
you-draw-by-choice = { $cards ->
    [0] Tu ne trouves rien à piocher
   *[other] Tu pioches une carte
}
you-pass = Tu passes
you-draw = { $cards ->
    [0] Tu ne pioches rien
    [one] **Tu pioches { $cards } carte**
   *[other] **Tu pioches { $cards } cartes**
}
you-are-let-off = Il n'y a plus de cartes : tu en pioches { $cards } de moins
you-owe = **Tu dois en piocher { $cards }**
you-owe-color = **Tu pioches jusqu'à cette couleur**, ou tu contestes
you-get-it = La pénalité est pour **toi**
you-roulette = Tu choisis une couleur, **pioches jusqu'à l'avoir**, et passes ton tour
you-draw-to-color = **Tu pioches jusqu'à voir du { $color }**
you-discard-all = Tu glisses dessous **tes autres cartes de cette couleur**
you-shed = { $cards ->
    [0] Tu n'as pas d'autre carte de cette couleur
   *[other] Tu **en jettes { $cards } de plus**
}
you-play-again = **Tu rejoues**
you-may-add = Tu peux ajouter d'autres cartes de ce chiffre
you-get-shuffled = **On mélange toutes les mains**, et on redistribue dans le sens horaire à partir de toi
you-are-knocked-out = **Tu es hors jeu**
you-put-back = Tu en remets { $cards } sur la pioche
you-lose-turn = **Tu passes ton tour**
you-name-color = Tu choisis la couleur
you-call = Tu dis **UNO**
you-missed-uno = Tu as oublié UNO
you-go-out = **Tu gagnes la manche**
you-went-out = Tu as fini
you-are-last-in = Il ne reste que toi
you-are-eliminated = La partie s'arrête là pour toi
you-win = Tu gagnes !
you-lied = Tu as dit { $claim }, mais c'était **{ $card }**
you-hid-regular = Tu as dit { $claim }, et caché une **carte normale : { $card }**
you-laid = Tu as posé la mauvaise couleur : **{ $card }**
you-bluffed = Tu as joué { $card } **en ayant la couleur**

hint-not-now = L'aide sert à ton tour, et pour les annonces que tu peux contester.
hint-play = Joue **{ $claim }**
hint-lie = Pose ton { $card } en annonçant **{ $claim }**
hint-play-swap = Joue **{ $claim }** et échange avec **{ $name }**
hint-lie-swap = Pose ton { $card } en annonçant **{ $claim }**, et échange avec **{ $name }**
hint-lay = Pose **{ $card }**
hint-draw = **Pioche**
hint-pass = **Passe**
hint-stop = **Ne conteste personne**
hint-take = **Prends les cartes**
hint-name = Demande du **{ $color }**
hint-catch = Touche **Contrer**
hint-believe = **Crois-y**
hint-challenge = **Conteste**
hint-challenge-player = **Conteste { $name }**
why-last = Ça vide ta main
why-pass-on = Ça fait suivre la pénalité de { $cards }
why-swap = { $name } n'en a plus que { $cards }, et tu prends cette main
why-shed = Elle emporte { $cards } de tes cartes en plus
why-attack = { $name } n'en a plus que { $cards }, il faut freiner ça
why-unwatched = Le risque d'être contesté n'est que d'environ { $percent } %
why-lie = Rien ne va, et te faire prendre coûte une carte, tout comme piocher
why-again = Ça te fait rejouer
why-lacks = { $name } n'a sans doute pas de { $color }
why-long = C'est en { $color } que tu as le plus de cartes
why-only = C'est la seule carte jouable
why-costly = Des cartes jouables, c'est celle qui te coûterait le plus si tu perds la manche
why-draws = Ça fait piocher { $name }
why-spare = C'est la carte qui te manquera le moins
why-must-play = Les règles ne te laissent rien de mieux
why-keep = Ton { $card } servira mieux plus tard
why-one-fewer = Ça te fait une carte de moins
why-nothing-fits = Rien de ce que tu peux poser ne va
why-would-hurt = Ton { $card } nuirait à ton propre camp pour l'instant
why-roulette = C'est celle que tu as le moins vue, donc elle devrait venir vite
why-free-guess = Ici, te tromper ne coûte rien
why-partners = Il ne reste que des cartes de ton équipe
cards-you-hold = Tu as { $copies ->
    [one] la seule
   *[other] chaque
} carte Menteur { $card }, c'est donc un mensonge
cards-all-seen = Tu as vu chaque carte Menteur { $card } ailleurs, c'est donc un mensonge
cards-last = Si ça passe, tu perds la manche
cards-seen-there = Tu as vu une carte Menteur { $card } dans cette main, c'est peut-être bien vrai
cards-not-there = D'après les mains que tu as vues, { $name } a très peu de chances de l'avoir

odds-likely = C'est un mensonge à environ { $percent } %
odds-saves = { $percent } % de chances de mensonge suffisent : avoir raison t'épargne { $cards ->
    [one] une carte
   *[other] { $cards } cartes
}, et te tromper en coûte { $risk }
odds-sets-back = { $percent } % de chances de mensonge suffisent : si tu as raison, { $name } a { $cards ->
    [one] une carte
   *[other] { $cards } cartes
} de plus, et te tromper t'en coûte { $risk }
odds-enough = { $percent } % de chances de mensonge suffisent : avoir raison rapporte plus que te tromper ne coûte
odds-unlikely = Ce n'est un mensonge qu'à environ { $percent } %, et contester à tort te coûte { $risk ->
    [one] une carte
   *[other] { $risk } cartes
}
odds-too-low = { $percent } % de chances de mensonge, c'est trop peu : avoir raison te rapporte moins que { $risk ->
    [one] la carte
   *[other] les { $risk } cartes
} que coûte une erreur
stands-either-way = Vrai ou non, ça t'arrange : { $benefit }
stands-a-lie = C'est un mensonge, mais ça t'arrange : { $benefit }
benefit-win = ton camp gagne la manche
benefit-fewer = il te reste seulement { $cards ->
    [one] une carte
   *[other] { $cards } cartes
}
benefit-leaves = { $name } se retrouve avec { $cards ->
    [one] une carte
   *[other] { $cards } cartes
}
benefit-skips = ça prive { $name } de son tour
benefit-turn = ça te donne le tour

decision-title = Ce qui a le plus compté
decision-title-of = { $name } : ce qui a le plus compté
decision-believed = Tu as cru { $name } pour **{ $card }**, { $verdict ->
    [lying] et c'était du bluff
   *[honest] et c'était vrai
}
decision-challenged = Tu as contesté { $name } pour **{ $card }**, { $verdict ->
    [lying] et c'était du bluff
   *[honest] et c'était vrai
}
decision-played = Tu as joué **{ $claim }**
decision-lied = Tu as posé ton { $card } en annonçant **{ $claim }**
decision-drew = Tu as **pioché**
decision-passed = Tu as **passé**
decision-coach = Le coach : { $advice }
grade-good = Bien vu
grade-unlucky = Juste, mais pas de chance
grade-lucky = Coup de chance
grade-costly = Ça a coûté cher

recap-lies = Les bluffs
recap-lie = { $name } a dit { $claim }, mais c'était **{ $card }**
recap-regular = { $name } a dit { $claim }, et caché une **carte normale : { $card }**
recap-hands = Les mains
recap-eliminated = La partie s'arrête là pour { $name }
recap-watch = Voir la suite
recap-last-round = Dernière manche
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

solo-quick = Manche rapide
solo-another = Encore une manche
solo-choose = Choisir le jeu, la table et les règles
solo-bluffs = Tes bluffs
    .text = { $told ->
        [0] Aucun
       *[other] C'est passé { $through } fois sur { $told }
    }
solo-doubts = Tes contestations
    .text = { $made ->
        [0] Aucune
       *[other] Tu as vu juste { $right } fois sur { $made }
    }
daily-label = La donne du jour{ $days ->
    [0] {""}
    [one] {""}
   *[other] {" "}· { $days } jours de suite
}
daily-title = Les mêmes cartes pour tout le monde
daily-about = Trois manches de Liar's UNO
daily-begun = Reprendre à la manche { $round } sur { $of }
daily-done = Partage, et reviens demain
daily-placing = Place { $place } sur { $of }, avec { $total ->
    [one] { $total } point
   *[other] { $total } points
}
daily-share = Partager mon résultat
daily-shared = Facedown, la donne du jour, { $date }
    .bluffs = Bluffs :
    .doubts = Contestations :
ladder-title = L'échelle · tables gagnées : { $won } sur { $of }
ladder-about = La première personne à finir deux fois gagne la table, et une victoire ouvre la suivante. Ne perds aucune manche pour une deuxième étoile, et ne te fais jamais prendre pour une troisième.
ladder-next = Suivante
ladder-next-table = Table suivante : { $name }
ladder-again = Réessayer
ladder-climbed = Tu as gravi tous les échelons
ladder-stars = { $count ->
    [0] Aucune étoile
    [one] { $count } étoile
   *[other] { $count } étoiles
}
star-win = Table gagnée
star-sweep = Aucune manche perdue
star-clean = Sans te faire prendre

character-pip = Oublie souvent de dire UNO
    .hello = C'est à moi, là ? / Chouette, des cartes !
    .glad = J'ai réussi ! / C'est moi qui ai fait ça ?
    .sore = Oups. / Tout ça ?
character-juno = Ne ment presque jamais
    .hello = Bonne chance à tous ! / On joue gentiment, hein.
    .glad = Quel bonheur ! / Ce n'est que justice.
    .sore = Oh là là. / Ça alors !
character-otto = Doute de tout le monde
    .hello = Je vous ai à l'œil. / On ne me la fait pas.
    .glad = J'en étais sûr. / Ha ! Évidemment.
    .sore = C'est louche, tout ça. / Mouais.
character-mira = Ment pour le plaisir
    .hello = Moi, te mentir ? / Fais-moi confiance.
    .glad = Trop facile. / J'en ronronne.
    .sore = Ça valait le coup. / Rabat-joie !
character-rex = Attaque dès qu'il peut
    .hello = Amenez-vous ! / Pas de quartier.
    .glad = Boum ! / Prends ça !
    .sore = Tu vas me le payer. / Grr.
character-lola = Joue un Flip dès qu'elle peut
    .hello = Ça va déménager ! / On danse ?
    .glad = Tadam ! / Une autre, une autre !
    .sore = Quel culot ! / Pas mon meilleur profil.
character-bo = Ne ment que sur les cartes qui font mal
    .hello = Ça passe ou ça casse. / Qui en veut ?
    .glad = Et voilà le travail ! / Carton plein !
    .sore = Aïe. / Faut pas pousser.
character-hugo = Garde ses jokers pour la fin
    .hello = Y a pas le feu. / Lentement mais sûrement.
    .glad = La patience paie. / Tout vient à point.
    .sore = J'ai tout mon temps. / Simple contretemps.
character-vera = Garde ses cartes de pioche pour riposter
    .hello = Après toi. / Essaie donc, pour voir.
    .glad = Qui s'y frotte s'y pique. / Parfaitement.
    .sore = C'est noté. / Je m'en souviendrai.
character-ivo = Compte les cartes et joue dès qu'il peut
    .hello = Voyons les probabilités. / Je tiens les comptes.
    .glad = C'était calculé. / Le compte est bon.
    .sore = Improbable. / Une erreur d'arrondi.
character-bea = Retient tes habitudes
    .hello = Voyons comment tu joues. / Comme on se retrouve !
    .glad = Je te connais par cœur. / J'en fais mon miel.
    .sore = Intéressant. / Tiens, c'est nouveau.
character-nell = Ne laisse rien paraître
    .hello = On y va ? / Étonne-moi.
    .glad = Bien entendu. / Comme il se doit.
    .sore = Bien joué. / Hum.
