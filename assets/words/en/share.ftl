### Sharing and backups.

share-title = Share
share-code = A QR code that holds this game
share-scan = The game itself is in this code. Scan it with the other phone.
share-no-code = This game is too long for a QR code, but its link works.
share-too-long = This game is too long for a link. Share its record instead.
share-no-turns = To fit, it leaves out the single turns. Every score is there.
share-no-cards = To fit, it leaves out the single turns and cards. Every score is there.
share-no-calls = To fit, it leaves out all turns, cards and calls. Every score is there.
share-no-open-round = The round under way is left out, since its hands are secret.
share-copy-link = Copy link
share-copy-text = Copy result
# These four are under small icons: about ten letters each.
share-picture = Picture
share-csv = CSV
share-record = Record
share-bg-stats = BG Stats
share-saved = Saved as { $path }
share-failed = It could not be saved. ({ $reason })
share-no-game = That game could not be opened.
share-line = { $place }. { $name }: { $total }
share-csv-carried = Carried over

backup-title = Backup
backup-save = Save a backup
    .about = Every game, player and house rule, in one file.
backup-restore = Restore a backup
    .about = Adds to what is here, and replaces nothing.
backup-lacks = The backup is not whole. { $what }
backup-lacked = This backup was not whole when it was made. { $what }
backup-lacks-unread = Some saves could not be read. ({ $reason })
backup-lacks-game = The game "{ $game }" could not be read.
backup-lacks-save = The save "{ $key }" is damaged, or from a newer Facedown.
backup-nothing-read = No backup was saved. { $reason }
backup-game-too-large = The game "{ $game }" is too large for a backup. Save its record, and then delete it.
backup-part = This is file { $number } of the backup's { $count }. Restore each of them.
backup-bad-library = The backup's settings, regulars and house rules are damaged, and are left out.
backup-bad-game = Game { $number } of the backup is damaged, and is left out.
backup-bad-game-of = Game { $number } of the backup ({ $names }) is damaged, and is left out.

## Keeping the games in a browser

keep-warning = This browser may erase your games.
keep-show = Keep them
keep-dismiss = Dismiss
keep-title = Keep your games
keep-safe = Your games stay here until you clear them.
keep-seven-days = This browser erases a site's games after seven days without a visit. An installed Facedown keeps them.
keep-no-promise = This browser has not agreed to keep your games, and may erase them to make room. They are safer in an installed Facedown.
keep-how = How to install
keep-step-backup = Tap **Save a backup** below, and keep the file.
keep-step-home-screen = Open the browser's **Share** menu, and choose **Add to Home Screen**.
keep-step-dock = In Safari's **File** menu, choose **Add to Dock**.
keep-step-bring = Open the new app. It starts empty, so tap **Bring my games** and choose the file.
keep-step-install = Tap **Install** below.
keep-step-menu = If the browser's menu has **Install** or **Add to Home screen**, choose it.
keep-step-open = Open the new app. Your games are already there.
keep-backup = A backup holds every game in one file, which no browser erases.
keep-install = Install
keep-bring = Played in the browser before?
    .about = Those games stayed there. Open Facedown in the browser, save a backup under Settings, and choose that file here.
    .button = Bring my games
browser-too-old = This browser is too old to show Facedown properly. It needs Safari 16, Chrome 105 or Firefox 121.

## Taking a game in

receive-scan = Scan
receive-title = Take in a game
receive-camera = Scan with the camera
receive-file = Choose a picture or file
    .about = A picture of a game's code, a game record, a score sheet as CSV, or a backup.
receive-paste = Or paste a link or cells
receive-open = Open
receive-no-camera = The camera is not available. Allow it for Facedown, or choose a picture or paste the link.
receive-no-code = No QR code could be read in that picture.
receive-foreign = That is not a Facedown game, record or backup, and no score sheet with two names or more.
receive-damaged = That code is damaged or cut short. Scan or copy it again.
receive-newer = That comes from a newer Facedown. Update the app to open it.
receive-too-large = That code is over the limit of 100,000 letters, or unpacks to more than { $most } MiB.
receive-file-too-large = That file is over the limit of { $most } MiB.
receive-bad-backup = That file is damaged, or is not a Facedown backup. Nothing was changed.
receive-live-table = That is the code of a live table. Open it with the phone's own camera or browser.
receive-game = A shared game
receive-add = Add to my games
receive-same = You already have this game.
receive-later = This is a later version of a game that you have.
receive-earlier = You already have a later version of this game.
receive-update = Update my game
receive-add-beside = Add as a separate game
receive-backup = A backup
    .about = If an update takes a round away, the game as it was stays among the deleted games.
receive-new-games = New games
receive-later-games = Games to update
receive-known-games = Already here
receive-merge = Add to this device
receive-merged = Games added: { $added }. Updated: { $updated }. Already here: { $known }.
receive-joins = This copy and yours each have changes, and they fit together.
receive-join = Make them one game
receive-deleted = You have this game among the deleted ones.
receive-recover = Bring back games that were deleted here
receive-recovered = Deleted games brought back: { $count }.
receive-left-deleted = Games that stay deleted: { $count }.
receive-two-versions = The game "{ $game }" was changed in two ways. Both versions are kept: compare them in History.
receive-people = New people: { $names }.
receive-renamed = { $old } is now called { $new }.
receive-presets = New house rules: { $names }.
receive-editions = New editions and card points: { $names }.
receive-other-points = This device keeps its own card points for: { $names }.
receive-settings = The settings come along too.
receive-sheet = A score sheet
compare-title = Two versions
    .about = Both were changed. Tap what is right. All other changes are kept from both.
compare-here = Yours
compare-there = The other
compare-both = All of these were played
compare-new-rounds = New rounds
compare-open-round = The round under way
compare-whole-game = The whole game
    .about = These two cannot be joined. Tap the one that is right.
compare-deleted = Deleted
compare-round = Round { $number }: { $scores }
compare-score = { $name } +{ $score }
compare-moves = { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
compare-more = and { $count } more
csv-numbers = What are the numbers in each row?
csv-running-totals = The totals so far
csv-rounds = The points of that round
csv-total = { $name } { $total }
csv-highest-wins = Highest wins
csv-lowest-wins = Lowest wins
csv-finished = The game is finished
csv-left-out = Left out: { $headings }.
csv-other-total = The rounds of { $name } add up to { $sum }, but the sheet's total is { $total }. The rounds count.
csv-bad-cell = The scores of { $name } hold "{ $cell }", which is not a whole number of 0 or more.
csv-unnamed-column = Some scores have no name with them. Add it, or leave them out.
csv-several-games = That sheet holds several games. Copy the cells of one at a time.
csv-not-running = These are no running totals, since one of them goes down.

live-board = Scoreboard
    .about = Large totals, for a TV.
