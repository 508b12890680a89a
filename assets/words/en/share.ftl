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
# What spreadsheets in this language expect between cells: a comma, or a semicolon where decimals have a comma.
share-csv-separator = ,
share-csv-carried = Carried over

backup-title = Backup
backup-save = Save a backup
    .about = Every game, player and house rule, in one file.
backup-restore = Restore a backup
    .about = Adds to what is here, and replaces nothing.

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
    .about = A picture of a game's code, a game record, or a backup.
receive-paste = Or paste a link
receive-open = Open
receive-no-camera = The camera is not available. Allow it for Facedown, or choose a picture or paste the link.
receive-no-code = No QR code could be read in that picture.
receive-foreign = That is not a Facedown game, record or backup.
receive-damaged = That code is damaged or cut short. Scan or copy it again.
receive-newer = That comes from a newer Facedown. Update the app to open it.
receive-too-large = That code is over the limit of 100,000 letters, or unpacks to more than { $most } MiB.
receive-file-too-large = That file is over the limit of { $most } MiB.
receive-bad-backup = That file is damaged, or is not a Facedown backup. Nothing was changed.
receive-live-table = That is the code of a live table. Open it with the phone's own camera or browser.
receive-game = A shared game
receive-add = Add to my games
receive-same = You already have this game.
receive-later = This carries on a game that you have. If you update, your version stays among the deleted games.
receive-earlier = You already have a later version of this game.
receive-update = Update my game
receive-add-beside = Add as a separate game
receive-backup = A backup
    .about = Its players and house rules are added too. A game that is updated stays among the deleted games.
receive-new-games = New games
receive-later-games = Games to update
receive-known-games = Already here
receive-merge = Add to this device
receive-merged = Games added: { $added }. Updated: { $updated }. Already here: { $known }.

live-board = Scoreboard
    .about = Large totals, for a TV.
