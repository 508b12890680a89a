### What the web app never says.

## The live table

live-title = Live table
    .about = Others join from their own phones, on the same Wi-Fi.
live-is-on = On now. Guests: { $count }
live-scan = Scan with a phone on this Wi-Fi
live-stop = Stop hosting
live-may-enter = Guests can take part
    .about = They enter their own cards and press Challenge.
live-guests = Guests
live-guest-here = Connected
live-guest-away = Not connected
live-guest-bot = A bot is standing in
live-stand-in = Bot plays
live-give-back = Give back
live-cannot-listen = The live table could not be opened. ({ $reason })
live-outage = Guests cannot connect just now. The table opens again by itself. ({ $reason })
live-networks = Link not opening for guests?
    .about = Pick the network that their phones are on.
live-no-network = This device is not on a local network. Join a Wi-Fi or start a hotspot.
live-bad-address = "{ $address }" is not an IP address.
live-your-name = Your name
live-full = This table is full.
live-offline = Reconnecting to the table…
live-stopped = The host has stopped. If they start again, this page comes back to your seat.
live-removed = The host has removed you from the table.
live-you-are-out = You are out of this game, and can watch.
live-forget = Stop, and end this link
    .about = Nobody can come back with it. Hosting again makes a new one.
live-waiting-for = Waiting for { $name }
live-waiting-for-host = Waiting for the host
live-is-away = { $name } is not connected. A bot will soon stand in.
live-others-deciding = One moment: the others can still step in.
live-bot-stands-in = A bot is playing for you.
live-take-seat-back = Take my seat back
live-next-deal = You will be dealt in next round.
live-tap-your-seat = Tap your own seat to take part
live-was-first = { $name } challenged first.
live-to-table = To the table
live-your-cards = Your cards
    .about = Tap each card left in your hand. The host saves the round.

## The command line

cli-about = Scorekeeper and referee for UNO and Liar's UNO (unofficial). With no command, opens the app.
cli-replay = Check a game record, and print each ruling and the score sheet
cli-file = The record, or - for standard input
cli-json = Print one JSON object instead of words
cli-simulate = Play rounds between bots, and count who wins
cli-game = classic, classic-simple, classic-112, liars, flip or no-mercy
cli-bots = One for each seat, between commas: easy, normal, hard, random or style:LIES:DOUBTS (in percent)
cli-rounds = How many rounds to play
cli-games = Play so many whole games instead, to the usual target
cli-games-scoring = How those games are scored. The default is winner-takes.
cli-seed = The same seed gives the same result
cli-option = A house rule, such as stacking or uno-penalty=4. May be repeated
cli-teams = Two teams, whose players take turns
cli-record = Write every round to this file, as one record
cli-not-dealt = Only classic, classic-simple, classic-112, liars, flip and no-mercy can be dealt.
cli-not-a-bot = A bot is easy, normal, hard, random, or style:L:D with two numbers from 0 to 100.
cli-record-too-long = The record is over the limits of "facedown replay" ({ $rounds } rounds and { $size } MiB).
cli-simulated = { $rounds } rounds in { $seconds } s, { $unfinished } unfinished. A round took { $turns } turns and was worth { $points } points.
cli-bot-wins = { $name }: { $wins } wins ({ $percent }%)
cli-bot-games = { $name }: { $wins } games ({ $percent }%), and { $rounds }% of the rounds
cli-train = Train the hard bot, and write its weights
cli-train-claims = For games with claims, and not for the others
cli-train-file = Where to write the weights
cli-exploit = Train a new player against the hard bot alone, and say how often it wins
cli-exploit-copy = Start from a copy of the hard bot, and not from nothing
cli-exploited = The best response wins { $percent }% of { $rounds } rounds, and hard wins { $hard }%.
cli-trained = { $choices } choices: winning { $ratio } times its share, in { $turns } turns a round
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
cli-link = A shared game's link, to open in the app
cli-host = Host a dealt game for phones on the local network, with no window
cli-bind = The address to listen on. By default, this computer's address on the local network
cli-port = The port. With 0 or none, the last table's if it is free, or else any
cli-host-bots = Bots to play beside the guests, between commas: easy, normal or hard
cli-not-a-level = A bot is easy, normal or hard.
cli-new = Begin a new table, even if the last one is unfinished
cli-hosting = Scan the code to join. The first guest starts the game, and Ctrl+C stops the host.
cli-other-address = For guests on { $name }, start again with --bind { $address }
cli-export = Write a backup of everything, or one saved game
cli-export-file = Where to write it, or - for standard output
cli-format = By default csv for a .csv file, picture for .svg, record for .txt or with --game, and otherwise backup. league is one CSV of all games
cli-export-game = Which game, by its number in --list. By default, the one played last
cli-list = List the saved games, the last played first
cli-no-such-game = There is no such game. Saved games: { $count }.
cli-import = Add a backup, a record, a score sheet or a shared link to the saved games
cli-import-file = The file, or - for standard input
cli-rounds-sheet = A score sheet's rows are the points of each round
cli-running-totals = A score sheet's rows are the totals so far
cli-scoring = How a score sheet's game was scored. By default lowest-total if several score in most rounds, or else winner-takes
cli-unfinished = A score sheet's game is still being played
cli-separate = Add the game even if it looks like one that is here
cli-keep-deleted = A backup does not bring back games that were deleted here
cli-which-numbers = This sheet can be read in two ways. Give --rounds for { $rounds }, or --running-totals for { $running }.
cli-several-files = This backup takes { $count } files, so it needs a file's name.
cli-ask = Answer a question about the rules
cli-question = The question, in your own words
cli-language = The language of the question and the answer, such as de or pt-BR
cli-unknown-language = The languages are { $languages }.
cli-unknown-game = The games are { $games }.
cli-train-ask = Rebuild the models that understand questions
cli-train-ask-folder = The folder with each language's terms and phrasings
cli-bad-phrasings = { $file } has phrasings for "{ $id }", which is no question of the rulebook.
