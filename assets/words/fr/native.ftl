### Model-translated from the English.

## The live table

live-title = Table en direct
    .about = Les autres te rejoignent avec leur téléphone, sur le même Wi-Fi.
live-is-on = Ouverte. Invités : { $count }
live-scan = Scanne avec un téléphone sur ce Wi-Fi
live-stop = Fermer la table
live-may-enter = Les invités participent
    .about = Ils entrent leurs propres cartes et touchent « Contester ».
live-guests = Invités
live-guest-here = En ligne
live-guest-away = Hors ligne
live-guest-bot = Un bot joue à sa place
live-stand-in = Au bot
live-give-back = Rendre
live-cannot-listen = Impossible d'ouvrir la table en direct. ({ $reason })
live-outage = Les invités ne peuvent pas se connecter pour l'instant. La table rouvrira toute seule. ({ $reason })
live-networks = Le lien ne s'ouvre pas chez les invités ?
    .about = Choisis le réseau sur lequel sont leurs téléphones.
live-no-network = Cet appareil n'est sur aucun réseau local. Rejoins un Wi-Fi ou lance un partage de connexion.
live-bad-address = « { $address } » n'est pas une adresse IP.
live-your-name = Ton nom
live-full = Cette table est complète.
live-offline = Reconnexion à la table…
live-stopped = La table a été fermée. Si elle rouvre, cette page revient à ta place.
live-removed = L'hôte t'a retiré de la table.
live-you-are-out = Tu es hors de cette partie, et tu peux regarder.
live-forget = Fermer et annuler ce lien
    .about = Personne ne pourra revenir avec. Rouvrir la table en crée un autre.
live-waiting-for = On attend { $name }
live-waiting-for-host = On attend l'hôte
live-is-away = { $name } est hors ligne. Un bot va bientôt jouer à sa place.
live-others-deciding = Un instant : les autres peuvent encore intervenir.
live-bot-stands-in = Un bot joue à ta place.
live-take-seat-back = Reprendre ma place
live-next-deal = Tu joueras à la prochaine manche.
live-tap-your-seat = Touche ta place pour participer
live-was-first = { $name } a contesté en premier.
live-to-table = À la table
live-your-cards = Tes cartes
    .about = Touche chaque carte qui te reste en main. L'hôte valide la manche.

## The command line

cli-about = Compteur de points et arbitre pour UNO et Liar's UNO (non officiel). Sans commande, ouvre l'appli.
cli-replay = Vérifier un relevé de partie, puis afficher chaque décision et la feuille de score
cli-file = Le relevé, ou - pour l'entrée standard
cli-json = Afficher un objet JSON au lieu du texte
cli-simulate = Faire jouer des bots entre eux et compter les victoires
cli-game = classic, classic-simple, classic-112, liars, flip ou no-mercy
cli-bots = Un par place, séparés par des virgules : easy, normal, hard, random ou style:LIES:DOUBTS (mensonges et doutes en pourcentage)
cli-rounds = Le nombre de manches à jouer
cli-games = Jouer plutôt ce nombre de parties entières, jusqu'à l'objectif habituel
cli-games-scoring = Le décompte de ces parties. Par défaut, winner-takes.
cli-seed = La même graine donne le même résultat
cli-option = Une règle maison, comme stacking ou uno-penalty=4. Peut être répétée
cli-teams = Deux équipes, assises en alternance
cli-record = Écrire toutes les manches dans ce fichier, en un seul relevé
cli-not-dealt = Seuls classic, classic-simple, classic-112, liars, flip et no-mercy peuvent être distribués.
cli-not-a-bot = Un bot est easy, normal, hard, random, ou style:L:D avec deux nombres de 0 à 100.
cli-record-too-long = Le relevé dépasse les limites de "facedown replay" ({ $rounds } manches et { $size } Mio).
cli-simulated = { $rounds } manches en { $seconds } s, dont { $unfinished } sans fin. Une manche a duré { $turns } tours et valu { $points } points.
cli-bot-wins = { $name } : { $wins } victoires ({ $percent } %)
cli-bot-games = { $name } : { $wins } parties ({ $percent } %) et { $rounds } % des manches
cli-train = Entraîner le bot difficile, et écrire ses poids
cli-train-claims = Pour les jeux à cartes face cachée, et non pour les autres
cli-train-file = Où écrire les poids
cli-exploit = Entraîner un nouveau joueur contre le seul bot difficile, et dire combien il gagne
cli-exploit-copy = Partir d'une copie du bot difficile, et non de zéro
cli-exploited = La meilleure réponse gagne { $percent } % de { $rounds } manches, et hard en gagne { $hard } %.
cli-trained = { $choices } choix : gagne { $ratio } fois sa part, en { $turns } tours par manche
cli-cannot-read = Impossible de lire { $file } : { $reason }
cli-cannot-write = Impossible d'écrire { $file } : { $reason }
cli-output = la sortie
cli-no-app = Cette version n'a pas de fenêtre. Compile-la avec la fonctionnalité "desktop", ou donne une commande (voir --help).
cli-round = Manche { $number }, distribuée par { $name }
cli-step = { $sentence }. [{ $source }]
cli-sheet = Feuille de score
cli-total = Total
cli-winners = { $names } { $count ->
    [one] gagne
   *[other] gagnent
} la partie.
cli-link = Le lien d'une partie partagée, à ouvrir dans l'appli
cli-host = Héberger, sans fenêtre, une partie avec cartes distribuées pour les téléphones du réseau local
cli-bind = L'adresse d'écoute. Par défaut, celle de cet ordinateur sur le réseau local
cli-port = Le port. Avec 0 ou sans valeur, celui de la dernière table s'il est libre, sinon n'importe lequel
cli-host-bots = Les bots qui jouent avec les invités, séparés par des virgules : easy, normal ou hard
cli-not-a-level = Un bot est easy, normal ou hard.
cli-new = Ouvrir une nouvelle table, même si la dernière n'est pas terminée
cli-hosting = Scanne le code pour jouer. Le premier invité lance la partie, et Ctrl+C arrête l'hôte.
cli-other-address = Pour des invités sur { $name }, relancer avec --bind { $address }
cli-export = Écrire une sauvegarde complète, ou une seule partie enregistrée
cli-export-file = Où l'écrire, ou - pour la sortie standard
cli-format = Par défaut csv pour un fichier .csv, picture pour .svg, record pour .txt ou avec --game, sinon backup. league est un CSV de toutes les parties
cli-export-game = La partie, par son numéro dans --list. Par défaut, la dernière jouée
cli-list = Lister les parties enregistrées, la dernière jouée en premier
cli-no-such-game = Cette partie n'existe pas. Parties enregistrées : { $count }.
cli-import = Ajouter une sauvegarde, un relevé, une feuille de scores ou un lien aux parties enregistrées
cli-import-file = Le fichier, ou - pour l'entrée standard
cli-rounds-sheet = Les lignes de la feuille sont les points de chaque manche
cli-running-totals = Les lignes de la feuille sont les totaux cumulés
cli-scoring = Le décompte de la feuille. Par défaut lowest-total si plusieurs marquent le plus souvent, sinon winner-takes
cli-unfinished = La partie de la feuille est encore en cours
cli-separate = Ajouter la partie même si elle ressemble à une autre déjà là
cli-keep-deleted = La sauvegarde ne récupère pas les parties supprimées ici
cli-which-numbers = Cette feuille se lit de deux façons. Donne --rounds pour { $rounds }, ou --running-totals pour { $running }.
cli-several-files = Cette sauvegarde prend { $count } fichiers, il lui faut donc un nom de fichier.
cli-ask = Répondre à une question sur les règles
cli-question = La question, avec tes mots
cli-language = La langue de la question et de la réponse, comme de ou pt-BR
cli-unknown-language = Les langues sont { $languages }.
cli-unknown-game = Les jeux sont { $games }.
cli-train-ask = Reconstruire les modèles qui comprennent les questions
cli-train-ask-folder = Le dossier des termes et des formulations de chaque langue
cli-bad-phrasings = { $file } contient des formulations pour « { $id } », qui n'est pas une question du livre de règles.
