### The game record and the command line.

record-at-line = line { $line }: { $message }
record-against-rule = { $message } [{ $source }]
record-too-large = A record can be { $most } MiB at most.
record-not-text = This is not a text file.
record-open-quote = A quotation mark is never closed.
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

expect-player = a player's name
expect-statement = a player's name or a keyword
expect-verb = what the player does, such as "plays"
expect-card = a card, such as R5, GS or W+4
expect-color = red, yellow, green or blue
expect-verdict = "honest", "lying", "regular" or "shows"
expect-number = a whole number up to { $most }
expect-points = cards, or points up to { $most }
expect-word = "{ $word }"
expect-game = a game, such as "classic" or "liars"
expect-mode = "winner-takes", "lowest-total", "elimination" or "wins"
expect-option = an option, such as "stacking" or "uno-penalty=4" (0 to 20; hand-size is 1 to 30, wild-fours 2 or 4)

cli-about = Scorekeeper and referee for UNO and Liar's UNO (unofficial). With no command, opens the app.
cli-replay = Check a game record, and print each ruling and the score sheet
cli-file = The record, or - for standard input
cli-json = Print one JSON object instead of words
cli-simulate = Play rounds between bots, and count who wins
cli-game = classic, classic-simple or liars
cli-bots = One for each seat, between commas: easy, normal, hard, random or style:LIES:DOUBTS (in percent)
cli-rounds = How many rounds to play
cli-seed = The same seed gives the same result
cli-option = A house rule, such as stacking or uno-penalty=4. May be repeated
cli-record = Write every round to this file, as one record
cli-not-dealt = Only classic, classic-simple and liars can be dealt.
cli-not-a-bot = A bot is easy, normal, hard, random, or style:L:D with two numbers from 0 to 100.
cli-record-too-long = The record is over the limits of "facedown replay" ({ $rounds } rounds and { $size } MiB).
cli-simulated = { $rounds } rounds in { $seconds } s, { $unfinished } unfinished. A round took { $turns } turns and was worth { $points } points.
cli-bot-wins = { $name }: { $wins } wins ({ $percent }%)
cli-train = Train the hard bot for one game, and write its weights
cli-train-file = Where to write the weights
cli-trained = { $rounds } rounds: winning { $ratio } times its share
cli-cannot-read = Cannot read { $file }: { $reason }
cli-cannot-write = Cannot write { $file }: { $reason }
cli-output = the output
cli-no-app = This build has no window. Build it with the "desktop" feature, or give a command (see --help).
cli-round = Round { $number }, dealt by { $name }
cli-step = { $sentence }. [{ $source }]
cli-sheet = Score sheet
cli-total = Total
cli-winners = { $names } { $count ->
    [one] wins
   *[other] win
} the game.
