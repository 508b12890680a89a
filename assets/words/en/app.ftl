### The screens. Text between ** is bold.

app-name = Facedown
app-motto = Keeps the score. Settles the argument.
back = Back
cancel = Cancel
close = Close
done = Done
ok = OK
less = Less
more = More
undo = Undo
redo = Redo
undone = Undone: { $what }
redone = Redone: { $what }
delete-named = Delete: { $name }
deleted-named = Deleted: { $name }
not-changed = Not changed. { $reason }
team-letters = ABCDEFGHIJKLMNOP
team-plus = { $first } + { $next }

step-round = the round's score
step-correction = the correction
step-deletion = deleting a round
step-rename = the new name
step-table = the change of table
step-rules = the change of target or rules
step-end = ending the game
step-play-on = playing on
step-reverse = the Reverse
step-swap = the swap
step-pass = passing the hands
step-challenge = the challenge
step-catch = the missed UNO
step-move = the last move

ago-minutes = { $count ->
    [0] Just now
    [one] A minute ago
   *[other] { $count } minutes ago
}
ago-hours = { $count ->
    [one] An hour ago
   *[other] { $count } hours ago
}
ago-days = { $count ->
    [one] A day ago
   *[other] { $count } days ago
}
date-months = Jan, Feb, Mar, Apr, May, Jun, Jul, Aug, Sep, Oct, Nov, Dec
date-day = { $month } { $day }, { $year }
second-name = { $name } ({ $number })

summary-level = All level
summary-leads = { $count ->
    [one] { $names } leads
    [2] { $names } lead
   *[other] { $count } players lead
} with { $total }
summary-won = { $names } won with { $total }

## Saving

store-unsaved = Not saved yet. Keep the app open. ({ $reason })
store-retry = Try again
store-damaged = A save was damaged, and has been set aside untouched as "{ $key }". Your other games are here.
store-newer = A save from a newer Facedown has been set aside untouched as "{ $key }". Update the app to open it.
store-cannot-read = Some saves could not be read, and were left as they are. ({ $reason })
download-wrong-file = the site sent another file
download-no-ask = What reads typed questions could not be downloaded. It will be tried again. ({ $reason })
download-no-bots = The hard bot could not be downloaded. Until it is, it plays and gives hints like a normal one. ({ $reason })
download-no-words = That language could not be downloaded. It will be tried again. ({ $reason })
store-forked = This game was also changed in another window, in another way. Compare the two versions in History.
store-joined = Changes from another window were taken over.
store-vanished = This device's saved games were cleared from outside the app. The most recent ones have been saved again.
store-no-folder = This device names no folder for app data. Set FACEDOWN_DATA_DIR.
store-aborted = The browser refused to store it. It may be out of space.

## Home and settings

home-game = { $ago } · { $game } · round { $round }
home-continue = Continue
home-score = Score a game
home-rules = Rules
settings-title = Settings
settings-theme = Theme
theme-device = Automatic
theme-light = Light
theme-dark = Dark
settings-language = Language
language-device = Automatic
settings-translated = Languages other than English are model-translated, and may have mistakes.
settings-table = At the table
settings-table-top = Table-top
    .about = Turn each seat to face its player.
settings-haptics = Vibrate
    .about = A short buzz for each key and ruling.
settings-keys = Keyboard
    .text = When scoring: 0 to 9, A for an action card, W for a wild, + to add, Backspace, and Enter to save. Ctrl+Z undoes, Ctrl+Y redoes, and Escape goes back.
settings-speech = Read rulings aloud
    .about = In this device's own voice.
settings-no-voice = This device has no voice to read rulings aloud.
settings-about = About
    .text = Facedown { $version } is free and unofficial. UNO is a trademark of Mattel, which has no part in this app. Your games stay on this device.

## Setup

setup-title = New game
setup-more = Other…
setup-players = Players, clockwise
setup-name = Name of player { $number }
setup-move-up = Move { $name } up
setup-remove = Remove { $name }
setup-removed = Removed { $name }
setup-add = Add player
setup-scoring = Scoring
setup-target = Target
target-points = Points
target-passed = { $count } rounds have been played already.
target-wins = Wins
target-rounds = Rounds
    .about = The leader wins after this many rounds in all.
target-minutes = Minutes
    .about = Minutes from now. The round in which time runs out is the last.
setup-teams = Teams
    .about = Partners share one total. Tap a letter to change team.
setup-team = team { $letter }
setup-team-of = { $name } is in team { $letter }
setup-one-team = Everyone is in one team. Tap a letter to move someone.
setup-carry = Carry on from paper
    .about = Start from the totals you already have.
setup-so-far = Total so far
setup-total-of = { $name }'s total so far
setup-bad-total = A total is a whole number, like 120.
setup-start = Start
mode-winner-takes = Winner takes all
    .about = Whoever goes out scores the other hands. First to the target wins.
mode-lowest-total = Lowest total
    .about = You score your own hand. When anyone gets there, the lowest wins.
mode-elimination = Elimination
    .about = You score your own hand, and are out at the target. Last one in wins.
mode-wins = Rounds won
    .about = No counting of cards. First to win this many rounds.

editions-title = Which box?
editions-refereed = Scored and refereed
editions-players = 2 to { $most } players
editions-simple = Classic as many guides teach it: must play, free +4
editions-scored = Scored, to { $target }
editions-new = Make your own edition

house-title = House rules
house-none = By the book
house-knockout-at = Out at so many cards
starter-family = Family
starter-party = Party
starter-cutthroat = Cutthroat
group-draw-cards = Draw cards
group-turn = Your turn
group-hands = Moving hands
group-lies = Lies
group-going-out = Going out, and penalties
group-deck = Deck and deal
group-own = In our own words
own-label = A rule of your own
    .example = No talking after a 7
own-add = Add the rule
own-add-to-card = It's on a blank card
own-write = Write down what yours say
own-removed = The rule was removed
own-count = { $count ->
        [one] one rule of your own
       *[other] { $count } rules of your own
    }
own-quoted = "{ $text }"
own-on-a-card = Written on a blank wild.
own-rule = This is your table's own rule.
    .why = You wrote it down under House rules. The app shows it, and the table carries it out.
rules-title = Target and house rules
    .about = Change them for the rest of the game.
rules-kept = Finished rounds keep the rules that they had
rules-differently = We play it differently
preset-title = Keep these rules for next time
preset-name = Name of these rules
preset-example = Grandma's rules
preset-save = Save
preset-needs-name = Give these rules a name first.
preset-saved = Saved as "{ $name }"
preset-replaced = Replaced "{ $name }"

points-title = Card points
points-printed = As printed
points-edited = Your own values
points-name = Name of your edition
points-cards = Points for each card
points-key-name = Name of card { $number }
points-of = Points for { $card }
points-add = Add a card
points-numbers = Number cards
    .about = Leave one empty if the deck doesn't have it.
points-kept = Games already started keep the points they began with.
points-back = Back to the printed points
points-delete = Delete this edition
points-reset = The printed points are back
points-bad = A card is worth a whole number of points, up to { $most }.
side-light = Light side
side-dark = Dark side
key-action = Action
key-wild = Wild
key-special-wild = Special wild
key-wild-and-four = Wild, +4
key-draw-one = Draw One
key-light-action = Skip, Reverse, Flip
key-plain-wild = Plain Wild
key-wild-draw-two = Wild +2
key-dark-action = +5, Reverse, Flip
key-skip-everyone = Skip Everyone
key-wild-draw-color = Draw Color
key-knockout = Knocked out
key-any-other = Any other
key-attack-action = Skip, Reverse, Hit 2
key-discard-or-trade = Discard All, Trade
key-skip-or-reverse = Skip, Reverse
key-discard-two = Discard Two
key-own = Card

## The table

table-progress = Round { $round } · { $mode ->
    [lowest-total] ends at { $target }
    [elimination] out at { $target }
   *[other] first to { $target }
}
table-round-of = Round { $round } of { $target }
table-time-left = Round { $round } · { $minutes ->
    [0] time is up
   *[other] { $minutes } min left
}
clock-up = Time is up. This round is the last.
end-game = End the game now
end-without-round = Round { $number } was not saved, and does not count.
table-menu = Menu
table-hint = Tap whoever went out to score the round
table-reverse = Reverse
    .label = Reverse. Play runs { $direction }
table-swap = 7 swap
table-pass = 0 pass
table-any-swap = Swap hands
table-any-pass = Pass hands
table-wild = Wild challenge
table-on-side = { $side } · { $rest }
table-roulette = Roulette
table-shuffle = Shuffle hands
table-blank = Blank wild
table-misplay = Misplay
table-knockout = Knocked out
table-stack = Stack
counter-first = Which card did { $name } play?
counter-total = **{ $name } draws { $cards }**, or answers with { $answers }
counter-takes = { $name } takes { $cards }
counter-go-on = Stack of { $cards }
table-missed-uno = Missed UNO
table-challenge = Challenge!
table-ask = Ask
table-other-way = Other way?
table-result = See the result
table-top = Card to match: { $card }
table-claimed = Claimed: { $card }
table-wild-lay = Everyone else lays a card.
table-wild-ask = { $news } Tap whoever { $name } challenges.
table-wild-stop = { $name } stops
seat-total = { $name }, { $total }
seat-dealer = Dealer
seat-out = Out
seat-cards = { $count ->
    [one] 1 card
   *[other] { $count } cards
}
seat-points = { $total } pts
seat-turn = to play
seat-must-call = must call UNO
seat-uno = UNO?

call-who-played = Who played the card?
call-who-challenged = Who challenged { $name }?
call-verdict = Turn { $name }'s card over. What was it?
call-verdict-four = It's a bluff if { $name } held the color that was in force.
call-laid = Is { $name }'s card the named color?
call-laid-exact = Is { $name }'s card the very one they named?
call-who-swaps = Who is swapping?
call-swap-with = { $name } swaps with whom?
call-who-missed = Who forgot to call UNO?
call-who-stacks = Who played the first draw card?
call-who-is-out = Who holds { $cards } cards?
call-who-misplayed = Who played a wrong card?
call-who-played-wild = Who played the { $card }?
call-whose-turn = Whose turn is it now?
verdict-truth = Truth
verdict-lie = Lie
verdict-regular = Regular card
verdict-legal = Legal
verdict-bluff = Bluff

ruling-challenged = { $by } challenged { $name }
ruling-claim = { $verdict ->
    [honest] { $name } told the truth
    [regular] { $name } hid a Regular card
   *[lying] { $name } was lying
}
ruling-wild-four = { $verdict ->
    [honest] { $name }'s { $card } was legal
   *[lying] { $name }'s { $card } was a bluff
}
ruling-in-time = Caught before the next turn began
ruling-missed-uno = { $name } missed UNO
ruling-misplayed = { $name } misplayed
ruling-played-by = Played by { $name }
ruling-wild = { $count ->
    [0] Nobody was caught
    [one] One liar caught
   *[other] { $count } liars caught
}
ruling-why = Why?
ruling-direction = With play running { $direction }
ruling-flip = Other way
ruling-claim-was = What was the claim? (optional)
ruling-number = Other number
    .short = Other
ruling-attach-swap = It's the swap just noted
ruling-attach-pass = It's the pass just noted
ruling-attach-reverse = It's the Reverse just noted
ruling-swap-with = Swapping with whom?
ruling-stack = Cards already stacked under it
ruling-last-card = Did anyone lay their last card?

hands-title = Where is my hand?
hands-of = { $name }'s first hand
hands-with = { $name } has it
hands-left-with = { $name } left with it
hands-swapped-with-whom = With whom did { $name } swap?
hands-missed = Did hands move without being noted?
hands-unknown = Not noted
hands-shuffled = Shuffled

follow-title = Follow every turn
    .about = Shows whose turn it is, hand sizes and the card to match.
follow-first-card = What is the first card?
follow-first-card-first = Note the first card first. If it is a Reverse, it turns the arrow.
follow-to-play-on = { $standing }. To play on, note the first card.
follow-start-number = A number
follow-start-pick = Pick the card
follow-under-way = We've already begun
follow-top-card = What is on top?
follow-which-card = Which card, { $name }?
follow-which-claim = What did { $name } claim?
follow-any-color = Any color
follow-face-up = Face up
follow-face-down = Face down
follow-claimed-as = Face down, claimed as
follow-plays = Plays
follow-draws = Draws
follow-passes = Passes
follow-takes = Takes { $cards }
follow-plays-drawn = { $name } plays it
follow-adds = { $name } adds one
follow-how-many = How many?
follow-how-many-taken = How many did { $name } draw to find the color?
follow-how-many-shed = How many did { $name } put under it?
follow-not-counted = We didn't count
follow-if-it-stands = If it stands: { $effect }
follow-stands = It stands
follow-score = Score the round
follow-not-out = Not out yet
follow-fix-count = The last card was taken back. Fix the count, then note it again.
follow-anyway = Play it anyway
follow-called = Called
follow-caught = Caught
follow-cards = Cards in hand
follow-their-turn = It's their turn
follow-went-out = Went out
follow-calls-uno = Calls UNO
follow-jumps-in = Jumps in

## Scoring

score-title = { $count ->
    [0] Who went out?
   *[other] { $names } went out
}
score-round = Round { $number }
score-correcting = Correct round { $number }
score-last-one-in = { $names } { $count ->
        [one] is the last one in
       *[other] are the last ones in
    }
score-delete = Delete this round
score-also-out = Also went out
score-change-out = Who went out
score-who = Who went out?
score-by-hand = Hand by hand
score-sum = { $before } → **{ $after }** · { $left ->
    [0] target reached
   *[other] { $left } to go
}
score-sum-own = { $name }: { $before } → **{ $after }**
score-hint = Enter the cards left in all other hands.
score-hint-opponents = Enter the opponents' cards. A partner's don't count.
score-hint-hand = Enter the cards left in { $name }'s hand.
score-draw-first = A last +2 or +4 is drawn first.
score-knockouts = { $count ->
        [one] { $names } was knocked out, and counts as { $points }.
       *[other] { $names } were knocked out, and count as { $points } each.
    }
score-any-draw-first = If the last card makes someone draw, they draw first.
score-remove = Remove { $points }
score-tap = Tap cards
score-type = Type a total
score-plus = Plus
score-erase = Erase
score-for-number = for a { $number }
score-next = Next: { $name }
score-save = Save round
gap-hands = No cards are entered for { $names }
gap-many-hands = No cards are entered for { $count } players
gap-enter-hand = Enter { $name }'s hand
gap-no-cards = No cards are entered
gap-enter-cards = Enter the cards
gap-as-zero = Save with 0
gap-whose = Who held the { $points } points that were entered together?
gap-for-each = Count them for each winning team
gap-none = Every hand is in now

sheet-title = Score sheet
    .about = See every round, or correct one.
sheet-round = Round
sheet-total = Total
sheet-date = Played on
sheet-out = out
sheet-empty = Each round appears here once it is scored.
sheet-hint = Tap a round's number to correct or delete it.
sheet-this-round = This round so far:
sheet-round-deleted = Round { $number } deleted
score-left-unchanged = Round { $number } was left as it was
sheet-contradicted = After a correction { $name } was out of the game by now, but played this round. Both are kept.
sheet-challenge = { $by } challenged { $name }: { $verdict ->
    [honest] true
    [regular] a Regular card
   *[lying] a lie
}
sheet-challenge-four = { $by } challenged { $name }'s +4: { $verdict ->
    [honest] it was legal
   *[lying] a bluff
}
sheet-challenge-wild = { $by } challenged { $name }'s wild: { $verdict ->
    [honest] it was legal
    *[lying] a bluff
    }
sheet-knocked-out = { $name } was knocked out
sheet-shuffled = The hands were shuffled
sheet-and-drew = { $event }. { $name } drew { $cards }
sheet-played = { $name } played { $card }
sheet-mid-round = During round { $number }: { $change }
sheet-swap = { $name } and { $other } swapped hands
sheet-swap-unnoted = { $name } swapped hands
sheet-pass = Hands passed { $direction }
chart-label = Running totals. { $standing }
record-title = Game as text
    .about = The whole game as a record, which "facedown replay" reads.
record-copy = Copy
record-copied = Copied

seating-title = Players
    .about = Join, leave, rename or change seats.
seating-order = Clockwise
seating-leave = { $name } leaves
seating-newcomer = Someone joins
seating-name = Newcomer's name
    .short = Name
seating-total = Newcomer's starting total
seating-join = Join
seating-with = With { $names }
seating-away = No longer playing
seating-left-with = Left with { $total }
seating-out-with = Out with { $total }. Would come back with { $back }.
seating-total-out = A newcomer needs a total below { $target }, or would be out at once.
seating-not-joined = { $name } has not joined yet.
seating-claim-closed = Done. The open claim now stands, and can no longer be challenged.
seating-return = Bring back

result-title = Game over
result-left = { $name } left with { $total }, and cannot win
result-rounds = { $game } · { $count ->
    [one] 1 round
   *[other] { $count } rounds
}
result-wins = { $names } { $count ->
    [one] wins
   *[other] win
}
result-with = with { $total ->
    [one] 1 point
   *[other] { $total } points
}
result-with-wins = with { $total ->
    [one] 1 round
   *[other] { $total } rounds
}
result-play-on = Play on
result-again = Play again
award-sharpest = Sharpest eye
    .detail = { $count } of { $of } { $of ->
        [one] challenge
       *[other] challenges
    } right
award-caught = Most often caught
    .detail = { $count ->
        [one] 1 lie
       *[other] { $count } lies
    }
award-forgetful = Most forgetful
    .detail = missed UNO { $count ->
        [one] once
       *[other] { $count } times
    }
award-biggest = Biggest round
    .detail = { $count ->
        [one] 1 point
       *[other] { $count } points
    }
award-rounds = Most rounds
    .detail = went out { $count ->
        [one] once
       *[other] { $count } times
    }

## History and people

history-title = History
history-empty = Your games will be kept here, finished or not.
history-unfinished = Unfinished
history-finished = Finished
history-when = { $date } · { $rounds }
history-versions = Other versions, which don't count
history-compare = Compare
history-deleted = Game deleted
history-bin = Deleted games ({ $count })
history-more = Show more
history-restore = Restore
people-title = People
people-empty = Everyone you name at a table becomes a regular, and gets a place on this leaderboard.
people-rename = Rename { $name }
people-removed = { $name } is off the roster
people-wins = Games won
    .value = { $wins } of { $games }
people-average = Points a round
people-caught = Caught others lying
people-was-caught = Was caught lying
people-no-games = No games in this period.
people-merged = { $gone } is now { $kept }
period-tonight = Tonight
period-month = This month
period-year = This year
period-all-time = All time
league-export = Save all games as CSV
    .about = One row for each player of each game.
league-columns = Game; Date; Time in UTC; Edition; Scoring; Finished; Player; Place; Won; Total; Rounds played; Rounds won; Points a round; Caught others lying; Was caught lying
person-wins = Won { $wins } of { $games ->
        [one] 1 game
       *[other] { $games } games
    }
person-form = Places in the last games, the latest first
person-of = of { $players }
person-finish = { $place } of { $players }, on { $date }
person-head-to-head = Head to head
person-rivalry = { $name } finished ahead in { $ahead ->
        [one] 1 game
       *[other] { $ahead } games
    }, and behind in { $behind }
person-rounds = Rounds
person-went-out = Went out in { $won } of { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }.
person-best-round = Best round: { $points ->
        [one] 1 point
       *[other] { $points } points
    }, on { $date }.
person-lies = Lies
person-caught-others = { $name } challenged others { $challenges ->
        [one] once
       *[other] { $challenges } times
    }, and caught { $count ->
        [one] 1 lie
       *[other] { $count } lies
    }.
person-was-caught = Others caught { $name } lying { $count ->
        [one] once
       *[other] { $count } times
    }.
person-lied = In games that the app dealt, { $name } told { $count ->
        [one] 1 lie
       *[other] { $count } lies
    }, caught or not.
person-color = Color
person-colors = Yellow, Blue, Mint, Red, Purple, Orange, Turquoise, Green, Pink, Indigo
person-face = Face
person-faces = Smile, Wink, Glasses, Cat, Laugh, Mustache, Sleepy, Robot, Surprised, Sunglasses
person-merge = Also here under another name?
    .about = The games of that name become { $name }'s. Only those who never sat at a table with { $name } are listed.
    .button = Same person
