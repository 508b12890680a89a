### Model-translated from the English.

record-at-line = ligne { $line } : { $message }
record-against-rule = { $message } [{ $source }]
record-too-large = Un relevé fait { $most } Mio au plus.
record-not-text = Ce n'est pas un fichier texte.
record-open-quote = Un guillemet n'est jamais refermé.
record-hash-in-name = Un # commence un commentaire, donc les noms suivants seraient perdus. Mets entre guillemets un nom qui contient #.
record-comma-in-number = La virgule de « { $word } » peut désigner un nombre ou plusieurs. Écris { $number }, ou mets une espace après la virgule.
record-wrong-sum = La somme fait { $total }, et non { $word }.
record-round-number = Il est écrit manche { $number }, mais c'est la manche { $expected } qui vient.
record-suggestion = { $message } Tu voulais dire "{ $word }" ?
record-expected = Attendu : { $what }. Trouvé : "{ $word }".
record-missing = Attendu : { $what }. Mais la ligne s'arrête là.
record-extra = "{ $word }" n'a rien à faire à la fin de cette ligne.
record-unknown-player = Personne ne s'appelle "{ $word }".
record-unknown-header = "{ $word }" n'est pas un en-tête.
record-header-twice = "{ $word }" apparaît deux fois.
record-header-late = "{ $word }" va dans l'en-tête, avant la première manche.
record-no-players = Le relevé doit d'abord avoir une ligne comme "players: Ana, Ben".
record-option-not-here = L'option "{ $word }" ne s'applique pas à { $game }.
record-option-twice = L'option "{ $word }" a deux valeurs.
record-no-round = Ceci va dans une manche. Commences-en une avec "round".
record-unfinished = La dernière manche n'est pas terminée : indique d'abord qui a fini.
record-number-each = Attendu : un nombre pour chacune des { $count } personnes à table.
record-points-only = Pour { $game }, on ne fait que compter : "left" prend des points, pas des cartes.
record-needs-hands = Il faut une manche distribuée, qui commence par une ligne "hand" par personne.
record-hands-first = "hand" et "pile" ouvrent la manche, avant "start".
record-hand-twice = { $name } a déjà une main.
record-no-hand = { $name } n'a pas de ligne "hand".
record-needs-start = Une manche distribuée a besoin de "start" avant ses coups.
record-bad-reshuffle = La nouvelle pioche doit reprendre la défausse, soit : { $cards }.
record-after-left = Les coups viennent avant les lignes "left".
record-star = Seul Liar's UNO a des cartes à étoile, et une annonce n'a pas d'étoile.
record-which-card = Cette main a plusieurs { $card }. Donne ses deux côtés, comme dans R5/T+5.

expect-player = le nom d'une personne
expect-statement = le nom d'une personne ou un mot-clé
expect-verb = ce que fait la personne, comme "plays"
expect-card = une carte, comme R5, GS ou W+4
expect-color = red, yellow, green, blue, pink, teal, orange ou purple
expect-verdict = "honest", "lying", "regular" ou "shows"
expect-number = un nombre entier jusqu'à { $most }
expect-points = des cartes, ou des points jusqu'à { $most }
expect-word = "{ $word }"
expect-game = un jeu, comme "classic" ou "liars"
expect-mode = "winner-takes", "lowest-total", "elimination" ou "wins"
expect-option = une option, comme "stacking" ou "uno-penalty=4" (0 à 20 ; hand-size de 1 à 30, wild-fours 2 ou 4)

engine-seat = Place { $number }
engine-not-dealt = « { $word } » n'est pas un jeu qui peut être distribué.
engine-not-a-bot = Aucun bot ne s'appelle « { $word } ».
engine-must-act = Un tour ne peut pas être refusé.
