### Model-translated from the English.

app-name = Facedown
app-motto = Compte les points. Met tout le monde d'accord.
back = Retour
cancel = Annuler
close = Fermer
done = Terminé
ok = OK
less = Moins
more = Plus
undo = Annuler
redo = Rétablir
undone = Annulé : { $what }
redone = Rétabli : { $what }
delete-named = Supprimer : { $name }
deleted-named = Supprimé : { $name }
not-changed = Rien n'a changé. { $reason }
team-letters = ABCDEFGHIJKLMNOP
team-plus = { $first } + { $next }

step-round = le score de la manche
step-correction = la correction
step-deletion = la suppression d'une manche
step-rename = le nouveau nom
step-table = le changement à table
step-rules = le changement d'objectif ou de règles
step-end = l'arrêt de la partie
step-play-on = la reprise de la partie
step-reverse = le changement de sens
step-swap = l'échange
step-pass = la rotation des mains
step-challenge = la contestation
step-catch = l'oubli du UNO
step-move = le dernier coup

ago-minutes = { $count ->
    [0] À l'instant
    [one] Il y a une minute
   *[other] Il y a { $count } minutes
}
ago-hours = { $count ->
    [one] Il y a { $count } heure
   *[other] Il y a { $count } heures
}
ago-days = { $count ->
    [one] Il y a { $count } jour
   *[other] Il y a { $count } jours
}
date-months = janv., févr., mars, avr., mai, juin, juil., août, sept., oct., nov., déc.
date-day = { $day } { $month } { $year }
second-name = { $name } ({ $number })

summary-level = Égalité
summary-leads = { $count ->
    [one] { $names } mène
    [2] { $names } mènent
   *[other] { $count } personnes mènent
} avec { $total }
summary-won = Victoire pour { $names } avec { $total }

store-unsaved = Pas encore enregistré. Garde l'appli ouverte. ({ $reason })
store-retry = Réessayer
store-damaged = Une sauvegarde abîmée a été mise de côté telle quelle sous « { $key } ». Tes autres parties sont là.
store-newer = Une sauvegarde d'un Facedown plus récent a été mise de côté telle quelle sous « { $key } ». Mets l'appli à jour pour l'ouvrir.
store-cannot-read = Des sauvegardes illisibles ont été laissées telles quelles. ({ $reason })
download-wrong-file = le site a envoyé un autre fichier
download-no-ask = Le module qui lit les questions écrites n'a pas pu être téléchargé. Un nouvel essai suivra. ({ $reason })
download-no-bots = Le bot difficile n'a pas pu être téléchargé. En attendant, il joue et conseille comme un bot normal. ({ $reason })
download-no-words = Cette langue n'a pas pu être téléchargée. Un nouvel essai suivra. ({ $reason })
store-forked = Cette partie a été modifiée autrement dans une autre fenêtre. Compare les deux versions dans l'historique.
store-joined = Les modifications d'une autre fenêtre ont été reprises.
store-vanished = Les parties enregistrées sur cet appareil ont été effacées en dehors de l'appli. Les plus récentes ont été réenregistrées.
store-no-folder = Cet appareil n'indique aucun dossier pour les données. Définis FACEDOWN_DATA_DIR.
store-aborted = Le navigateur a refusé d'enregistrer. Il manque peut-être de place.

home-game = { $ago } · { $game } · manche { $round }
home-continue = Continuer
home-score = Compter les points
home-rules = Règles
settings-title = Réglages
settings-theme = Thème
theme-device = Auto
theme-light = Clair
theme-dark = Sombre
settings-language = Langue
language-device = Auto
settings-translated = Les langues autres que l'anglais sont traduites par un modèle d'IA et peuvent contenir des erreurs.
settings-table = À table
settings-table-top = Posé sur la table
    .about = Tourne chaque place vers la personne qui l'occupe.
settings-haptics = Vibrer
    .about = Une petite vibration à chaque touche et décision.
settings-keys = Clavier
    .text = Pour compter : 0 à 9, A pour une carte action, W pour un joker, + pour ajouter, Retour arrière, et Entrée pour enregistrer. Ctrl+Z annule, Ctrl+Y rétablit et Échap revient en arrière.
settings-speech = Lire les décisions à voix haute
    .about = Avec la voix de cet appareil.
settings-no-voice = Cet appareil n'a pas de voix pour lire les décisions.
settings-about = À propos
    .text = Facedown { $version } est gratuit et non officiel. UNO est une marque de Mattel, qui n'a aucun lien avec cette appli. Tes parties restent sur cet appareil.

setup-title = Nouvelle partie
setup-more = Autre…
setup-players = Qui joue, en sens horaire
setup-name = Nom à la place { $number }
setup-move-up = Monter { $name }
setup-remove = Retirer { $name }
setup-removed = { $name } n'est plus dans la liste
setup-add = Ajouter
setup-scoring = Décompte
setup-target = Objectif
target-points = Points
target-passed = { $count } manches ont déjà été jouées.
target-wins = Victoires
target-rounds = Manches
    .about = Qui mène après ce total de manches gagne.
target-minutes = Minutes
    .about = Minutes à partir de maintenant. La manche en cours à la fin du temps est la dernière.
setup-teams = Équipes
    .about = Un seul total par équipe. Touche une lettre pour changer d'équipe.
setup-team = équipe { $letter }
setup-team-of = { $name } est dans l'équipe { $letter }
setup-one-team = Tout le monde est dans la même équipe. Touche une lettre pour déplacer quelqu'un.
setup-carry = Reprendre du papier
    .about = Repartir des totaux déjà notés.
setup-so-far = Total actuel
setup-total-of = Total actuel pour { $name }
setup-bad-total = Un total est un nombre entier, comme 120.
setup-start = Commencer
mode-winner-takes = Qui finit rafle
    .about = Qui finit marque les mains des autres. On gagne en atteignant l'objectif.
mode-lowest-total = Le plus bas
    .about = Tu marques ta propre main. Dès que quelqu'un atteint l'objectif, le plus bas total gagne.
mode-elimination = Élimination
    .about = Tu marques ta propre main et tu sors à l'objectif. La dernière personne en jeu gagne.
mode-wins = Aux manches
    .about = Pas de cartes à compter. On gagne en remportant ce nombre de manches.

editions-title = Quelle boîte ?
editions-refereed = Points et arbitrage
editions-players = De 2 à { $most } personnes
editions-simple = Le classique de bien des guides : obligation de jouer, +4 libre
editions-scored = Points seuls, jusqu'à { $target }
editions-new = Créer ton édition

house-title = Règles maison
house-none = Selon la notice
house-knockout-at = Hors jeu à tant de cartes
starter-family = En famille
starter-party = Soirée
starter-cutthroat = Sans pitié
group-draw-cards = Cartes de pioche
group-turn = Ton tour
group-hands = Échanges de mains
group-lies = Mensonges
group-going-out = Finir, et pénalités
group-deck = Paquet et donne
group-own = Avec nos mots
own-label = Une règle à vous
    .example = Silence après un 7
own-add = Ajouter la règle
own-add-to-card = Sur un joker vierge
own-write = Noter ce que disent les vôtres
own-removed = La règle a été retirée
own-count = { $count ->
        [one] une règle à vous
       *[other] { $count } règles à vous
    }
own-quoted = « { $text } »
own-on-a-card = Écrite sur un joker vierge.
own-rule = C'est une règle de votre table.
    .why = Vous l'avez notée dans les règles maison. L'appli l'affiche, et la table l'applique.
rules-title = Objectif et règles maison
    .about = À changer pour la suite de la partie.
rules-kept = Les manches terminées gardent leurs règles
rules-differently = On joue autrement
preset-title = Garder ces règles pour plus tard
preset-name = Nom de ces règles
preset-example = Les règles de Mamie
preset-save = Garder
preset-needs-name = Donne d'abord un nom à ces règles.
preset-saved = Enregistré sous « { $name } »
preset-replaced = Remplacé : « { $name } »

points-title = Valeur des cartes
points-printed = Selon la notice
points-edited = Tes valeurs
points-name = Nom de ton édition
points-cards = Points par carte
points-key-name = Nom de la carte { $number }
points-of = Points pour { $card }
points-add = Ajouter une carte
points-numbers = Cartes chiffres
    .about = Laisse vide si la carte n'est pas dans le jeu.
points-kept = Les parties commencées gardent leurs valeurs de départ.
points-back = Revenir aux valeurs d'origine
points-delete = Supprimer l'édition
points-reset = Les valeurs d'origine sont de retour
points-bad = Une carte vaut un nombre entier de points, jusqu'à { $most }.
side-light = Clair
side-dark = Sombre
key-action = Action
key-wild = Joker
key-special-wild = Joker spécial
key-wild-and-four = Joker, +4
key-draw-one = Carte +1
key-light-action = Passe, Inverse, Flip
key-plain-wild = Joker simple
key-wild-draw-two = Joker +2
key-dark-action = +5, Inverse, Flip
key-skip-everyone = Tous passent
key-wild-draw-color = Pioche couleur
key-knockout = Hors jeu
key-any-other = Toute autre
key-attack-action = Passe, Inverse, 2×
key-discard-or-trade = Tout jeter, Échange
key-skip-or-reverse = Passe, Inverse
key-discard-two = Jeter deux
key-own = Carte

table-progress = Manche { $round } · { $mode ->
    [lowest-total] fin à { $target }
    [elimination] sortie à { $target }
   *[other] victoire à { $target }
}
table-round-of = Manche { $round } sur { $target }
table-time-left = Manche { $round } · { $minutes ->
    [0] temps écoulé
   *[other] encore { $minutes } min
}
clock-up = Le temps est écoulé. Cette manche est la dernière.
end-game = Arrêter la partie
end-without-round = La manche { $number } n'a pas été validée et ne compte pas.
table-menu = Menu
table-hint = Touche qui a fini pour compter la manche
table-reverse = Inverse
    .label = Inverse. Le jeu tourne { $direction }
table-swap = 7 échange
table-pass = 0 tourne
table-any-swap = Échange
table-any-pass = Rotation
table-wild = Joker Menteur
table-on-side = { $side } · { $rest }
table-roulette = Roulette
table-shuffle = Mélanger
table-blank = Joker vierge
table-misplay = Erreur
table-knockout = Hors jeu
table-stack = Cumul
counter-first = Quelle carte a jouée { $name } ?
counter-total = **{ $name } pioche { $cards }**, ou répond par { $answers }
counter-takes = { $name } prend { $cards }
counter-go-on = Cumul de { $cards }
table-missed-uno = Contre-UNO
table-challenge = Contester !
table-ask = Arbitre
table-other-way = Autre sens ?
table-result = Voir le résultat
table-top = Carte à suivre : { $card }
table-claimed = Annonce : { $card }
table-wild-lay = Les autres posent une carte.
table-wild-ask = { $news } Touche qui { $name } conteste.
table-wild-stop = { $name } arrête
seat-total = { $name }, { $total }
seat-dealer = Donne
seat-out = Hors jeu
seat-cards = { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}
seat-points = { $total } pts
seat-turn = doit jouer
seat-must-call = doit dire UNO
seat-uno = UNO ?

call-who-played = Qui a joué la carte ?
call-who-challenged = Qui a contesté { $name } ?
call-verdict = Retourne la carte posée par { $name }. Alors ?
call-verdict-four = C'est du bluff si { $name } avait la couleur en cours.
call-laid = La carte posée par { $name } est de la couleur demandée ?
call-laid-exact = La carte posée par { $name } est bien celle annoncée ?
call-who-swaps = Qui échange ?
call-swap-with = { $name } échange avec qui ?
call-who-missed = Qui a oublié de dire UNO ?
call-who-stacks = Qui a joué la première carte de pioche ?
call-who-is-out = Qui a { $cards } cartes ?
call-who-misplayed = Qui a joué une mauvaise carte ?
call-who-played-wild = Qui a joué « { $card } » ?
call-whose-turn = À qui le tour ?
verdict-truth = Vrai
verdict-lie = Faux
verdict-regular = Normale
verdict-legal = Permis
verdict-bluff = Bluff

ruling-challenged = { $by } a contesté { $name }
ruling-claim = { $verdict ->
    [honest] { $name } a dit vrai
    [regular] { $name } a caché une carte normale
   *[lying] { $name } a menti
}
ruling-wild-four = { $verdict ->
    [honest] { $name } avait droit au { $card }
   *[lying] { $name } a bluffé avec son { $card }
}
ruling-in-time = Contre-UNO avant le tour suivant
ruling-missed-uno = { $name } a oublié UNO
ruling-misplayed = { $name } a fait une erreur
ruling-played-by = Joué par { $name }
ruling-wild = { $count ->
    [0] Aucun mensonge démasqué
    [one] Un mensonge démasqué
   *[other] { $count } mensonges démasqués
}
ruling-why = Pourquoi ?
ruling-direction = Si le jeu tourne { $direction }
ruling-flip = Inverser
ruling-claim-was = Quelle annonce ? (facultatif)
ruling-number = Un autre chiffre
    .short = Autre
ruling-attach-swap = C'est l'échange déjà noté
ruling-attach-pass = C'est la rotation déjà notée
ruling-attach-reverse = C'est l'Inverse déjà noté
ruling-swap-with = Échange avec qui ?
ruling-stack = Cartes déjà cumulées dessous
ruling-last-card = Quelqu'un a posé sa dernière carte ?

hands-title = Où est ma main ?
hands-of = Main de départ : { $name }
hands-with = Chez { $name }
hands-left-with = { $name } l'avait en partant
hands-swapped-with-whom = Avec qui { $name } a échangé ?
hands-missed = Des mains ont bougé sans être notées ?
hands-unknown = Pas noté
hands-shuffled = Mélangée

follow-title = Suivre chaque tour
    .about = Montre à qui c'est, la taille des mains et la carte à suivre.
follow-first-card = Quelle est la première carte ?
follow-first-card-first = Note d'abord la première carte. Si elle change le sens, la flèche tourne toute seule.
follow-to-play-on = { $standing }. Pour continuer, note la première carte.
follow-start-number = Un chiffre
follow-start-pick = Choisir la carte
follow-under-way = On a déjà commencé
follow-top-card = Quelle carte est dessus ?
follow-which-card = Quelle carte, { $name } ?
follow-which-claim = Qu'a annoncé { $name } ?
follow-any-color = Toute couleur
follow-face-up = Visible
follow-face-down = Cachée
follow-claimed-as = Cachée, annoncée comme
follow-plays = Joue
follow-draws = Pioche
follow-passes = Passe
follow-takes = Prend { $cards }
follow-plays-drawn = { $name } la joue
follow-adds = { $name } en ajoute
follow-how-many = Combien ?
follow-how-many-taken = Combien { $name } en a pioché jusqu'à la couleur ?
follow-how-many-shed = Combien { $name } en a glissé dessous ?
follow-not-counted = On n'a pas compté
follow-if-it-stands = Si ça passe : { $effect }
follow-stands = Ça passe
follow-score = Compter la manche
follow-not-out = Pas encore fini
follow-fix-count = La dernière carte a été reprise. Corrige le compte, puis note-la à nouveau.
follow-anyway = Jouer quand même
follow-called = UNO dit
follow-caught = Oublié
follow-cards = Cartes en main
follow-their-turn = C'est son tour
follow-went-out = A fini
follow-calls-uno = Dit UNO
follow-jumps-in = Intercepte

score-title = { $count ->
    [0] Qui a fini ?
    [one] { $names } a fini
   *[other] { $names } ont fini
}
score-round = Manche { $number }
score-correcting = Corriger la manche { $number }
score-last-one-in = Il ne reste que { $names }
score-delete = Supprimer la manche
score-also-out = A aussi fini
score-change-out = Qui a fini
score-who = Qui a fini ?
score-by-hand = Main par main
score-sum = { $before } → **{ $after }** · { $left ->
    [0] objectif atteint
   *[other] encore { $left }
}
score-sum-own = { $name } : { $before } → **{ $after }**
score-hint = Entre les cartes qui restent aux autres.
score-hint-opponents = Entre les cartes adverses. Celles de l'équipe ne comptent pas.
score-hint-hand = Entre les cartes qui restent à { $name }.
score-draw-first = Après un dernier +2 ou +4, on pioche d'abord.
score-knockouts = { $count ->
        [one] { $names } est hors jeu, et vaut { $points }.
       *[other] { $names } sont hors jeu, et valent { $points } par personne.
    }
score-any-draw-first = Si la dernière carte fait piocher, on pioche d'abord.
score-remove = Retirer { $points }
score-tap = Cartes
score-type = Total
score-plus = Plus
score-erase = Effacer
score-for-number = pour un { $number }
score-next = Puis : { $name }
score-save = Valider
gap-hands = Aucune carte n'est notée pour { $names }
gap-many-hands = Aucune carte n'est notée pour { $count } joueurs
gap-enter-hand = Entrer la main de { $name }
gap-no-cards = Aucune carte n'est notée
gap-enter-cards = Entrer les cartes
gap-as-zero = Valider avec 0
gap-whose = Qui avait les { $points } points entrés ensemble ?
gap-for-each = Les compter pour chaque équipe gagnante
gap-none = Toutes les mains sont notées

sheet-title = Feuille de score
    .about = Voir toutes les manches, ou en corriger une.
sheet-round = Manche
sheet-total = Total
sheet-date = Jouée le
sheet-out = fini
sheet-empty = Chaque manche s'affiche ici une fois comptée.
sheet-hint = Touche le numéro d'une manche pour la corriger ou la supprimer.
sheet-this-round = Dans cette manche :
sheet-round-deleted = Manche { $number } supprimée
score-left-unchanged = La manche { $number } reste inchangée
sheet-contradicted = Après une correction, { $name } était déjà hors jeu, mais a joué cette manche. On garde les deux.
sheet-challenge = { $by } a contesté { $name } : { $verdict ->
    [honest] c'était vrai
    [regular] une carte normale
   *[lying] un mensonge
}
sheet-challenge-four = { $by } a contesté le +4 de { $name } : { $verdict ->
    [honest] il était permis
   *[lying] un bluff
}
sheet-challenge-wild = { $by } a contesté le joker de { $name } : { $verdict ->
    [honest] il était permis
    *[lying] un bluff
    }
sheet-knocked-out = { $name } a été hors jeu
sheet-shuffled = Les mains ont été mélangées
sheet-and-drew = { $event }. { $name } a pioché { $cards }
sheet-played = { $name } a joué { $card }
sheet-mid-round = Pendant la manche { $number } : { $change }
sheet-swap = { $name } et { $other } ont échangé leurs mains
sheet-swap-unnoted = { $name } a échangé sa main
sheet-pass = Les mains ont tourné { $direction }
chart-label = Évolution des totaux. { $standing }
record-title = Partie en texte
    .about = Le relevé de toute la partie, lisible par « facedown replay ».
record-copy = Copier
record-copied = Copié

seating-title = Qui joue
    .about = Arriver, partir, changer de nom ou de place.
seating-order = Sens horaire
seating-leave = { $name } s'en va
seating-newcomer = Quelqu'un arrive
seating-name = Nom de la personne qui arrive
    .short = Nom
seating-total = Son total de départ
seating-join = Ajouter
seating-with = Avec { $names }
seating-away = Plus en jeu
seating-left-with = A quitté avec { $total }
seating-out-with = Hors jeu avec { $total }. Reviendrait avec { $back }.
seating-total-out = Pour entrer, il faut un total inférieur à { $target }, sinon c'est déjà fini.
seating-not-joined = { $name } n'a pas encore rejoint la partie.
seating-claim-closed = C'est fait. L'annonce en cours est acquise et ne peut plus être contestée.
seating-return = Rappeler

result-title = Fin de partie
result-left = { $name } a quitté la partie avec { $total } et ne peut pas gagner
result-rounds = { $game } · { $count ->
    [one] { $count } manche
   *[other] { $count } manches
}
result-wins = { $names } { $count ->
    [one] gagne
   *[other] gagnent
}
result-with = avec { $total ->
    [one] { $total } point
   *[other] { $total } points
}
result-with-wins = avec { $total ->
    [one] { $total } manche
   *[other] { $total } manches
}
result-play-on = Continuer
result-again = Rejouer
award-sharpest = Œil de lynx
    .detail = a vu juste { $count } fois sur { $of } { $of ->
        [one] contestation
       *[other] contestations
    }
award-caught = Nez de Pinocchio
    .detail = { $count ->
        [one] { $count } mensonge démasqué
       *[other] { $count } mensonges démasqués
    }
award-forgetful = Tête en l'air
    .detail = UNO oublié { $count ->
        [one] une fois
       *[other] { $count } fois
    }
award-biggest = Plus grosse manche
    .detail = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
award-rounds = Le plus de manches
    .detail = a fini { $count ->
        [one] une fois
       *[other] { $count } fois
    }

history-title = Historique
history-empty = Tes parties seront gardées ici, finies ou non.
history-unfinished = En cours
history-finished = Terminées
history-when = { $date } · { $rounds }
history-versions = Autres versions, qui ne comptent pas
history-compare = Comparer
history-deleted = Partie supprimée
history-bin = Parties supprimées ({ $count })
history-more = Voir plus
history-restore = Restaurer
people-title = La bande
people-empty = Chaque personne inscrite à une table rejoint la bande et entre dans ce classement.
people-rename = Renommer { $name }
people-removed = { $name } n'est plus dans la liste
people-wins = Victoires
    .value = { $wins } sur { $games }
people-average = Points par manche
people-caught = A démasqué les autres
people-was-caught = S'est fait démasquer
people-no-games = Aucune partie sur cette période.
people-merged = { $gone } est maintenant { $kept }
period-tonight = Ce soir
period-month = Ce mois
period-year = Cette année
period-all-time = Tout
league-export = Enregistrer toutes les parties en CSV
    .about = Une ligne par personne et par partie.
league-columns = Partie; Date; Heure en UTC; Édition; Décompte; Terminée; Nom; Place; Gagnée; Total; Manches jouées; Manches gagnées; Points par manche; A démasqué les autres; S'est fait démasquer
person-wins = Victoires : { $wins } sur { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
person-form = Places aux dernières parties, la plus récente d'abord
person-of = sur { $players }
person-finish = { $place } sur { $players }, le { $date }
person-head-to-head = Face à face
person-rivalry = { $name } a fini devant { $ahead } fois, et derrière { $behind } fois
person-rounds = Manches
person-went-out = Manches gagnées : { $won } sur { $rounds }.
person-best-round = Meilleure manche : { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, le { $date }.
person-lies = Mensonges
person-caught-others = { $name } a contesté { $challenges } fois, et a découvert { $count ->
        [one] { $count } mensonge
       *[other] { $count } mensonges
    }.
person-was-caught = Les autres ont pris { $name } à mentir { $count } fois.
person-lied = Dans les parties distribuées par l'appli, { $name } a menti { $count } fois, que cela se soit vu ou non.
person-color = Couleur
person-colors = Jaune, Bleu, Menthe, Rouge, Violet, Orange, Turquoise, Vert, Rose, Indigo
person-face = Visage
person-faces = Sourire, Clin d'œil, Lunettes, Chat, Rire, Moustache, Sommeil, Robot, Surprise, Lunettes de soleil
person-merge = Aussi présent sous un autre nom ?
    .about = Les parties de ce nom passent à { $name }. Seuls figurent ceux qui n'ont jamais joué avec { $name }.
    .button = Même personne
