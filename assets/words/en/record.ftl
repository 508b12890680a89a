### The game record.

record-at-line = line { $line }: { $message }
record-against-rule = { $message } [{ $source }]
record-too-large = A record can be { $most } MiB at most.
record-not-text = This is not a text file.
record-open-quote = A quotation mark is never closed.
record-hash-in-name = A # starts a comment, so the names after it would be lost. Put a name with a # in double quotes.
record-comma-in-number = The comma in "{ $word }" could mean one number or several. Write { $number }, or put a space after the comma.
record-wrong-sum = These add up to { $total }, and not to { $word }.
record-round-number = This is called round { $number }, but round { $expected } comes next.
record-suggestion = { $message } Did you mean "{ $word }"?
record-expected = Expected { $what }, but found "{ $word }".
record-missing = Expected { $what }, but the line ends.
record-extra = "{ $word }" doesn't belong at the end of this line.
record-unknown-player = No player is called "{ $word }".
record-unknown-header = "{ $word }" is not a header.
record-header-twice = "{ $word }" is given twice.
record-header-late = "{ $word }" belongs in the header, before the first round.
record-no-players = The record needs a line like "players: Ana, Ben" first.
record-option-not-here = The option "{ $word }" doesn't apply to { $game }.
record-option-twice = The option "{ $word }" is given two values.
record-no-round = This belongs in a round. Begin one with "round".
record-unfinished = The last round is unfinished: say who went out first.
record-number-each = Expected one number for each of the { $count } players at the table.
record-points-only = { $game } is only scored, so "left" takes points, not cards.
record-needs-hands = This needs a dealt round, which begins with a "hand" line for each player.
record-hands-first = "hand" and "pile" come first in a round, before "start".
record-hand-twice = { $name } already has a hand.
record-no-hand = { $name } has no "hand" line.
record-needs-start = A dealt round needs "start" before its moves.
record-bad-reshuffle = The new pile has to be the discards, which are: { $cards }.
record-after-left = Moves come before the "left" lines.
record-star = Only Liar's UNO has starred cards, and a claim has no star.
record-which-card = That hand has more than one { $card }. Give both its sides, as in R5/T+5.

expect-player = a player's name
expect-statement = a player's name or a keyword
expect-verb = what the player does, such as "plays"
expect-card = a card, such as R5, GS or W+4
expect-color = red, yellow, green, blue, pink, teal, orange or purple
expect-verdict = "honest", "lying", "regular" or "shows"
expect-number = a whole number up to { $most }
expect-points = cards, or points up to { $most }
expect-word = "{ $word }"
expect-game = a game, such as "classic" or "liars"
expect-mode = "winner-takes", "lowest-total", "elimination" or "wins"
expect-option = an option, such as "stacking" or "uno-penalty=4" (0 to 20; hand-size is 1 to 30, wild-fours 2 or 4)

## The engine, for other programs

engine-seat = Seat { $number }
engine-not-dealt = "{ $word }" is not a game that can be dealt.
engine-not-a-bot = There is no bot called "{ $word }".
engine-must-act = A turn cannot be declined.
