### The game with dealt cards. Text between ** is bold.

home-play = Play against bots
play-setup = Play against bots
play-deal = Deal
play-add-bot = Add a bot
play-add-person = Add a person
play-needs-person = Someone has to be a person. Tap a bot's level until it says so.
play-shared = People pass the phone. Nobody sees another's hand.
play-kind-of = { $name }: { $kind }. Tap to change
kind-person = Person
level-easy = Easy
level-normal = Normal
level-hard = Hard
temper-bold = bold liar
temper-suspicious = suspicious
temper-steady = steady

settings-speed = Bot speed
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
settings-always-wait = Always wait for me
    .about = No claim stands until you believe it.

play-progress = Round { $round } · you have { $total }
play-log = Recent moves
play-rival = { $name }, { $total }, { $cards }
    .bot = { $total } · { $temper }
play-called = UNO
play-pile = Draw pile, { $count ->
    [one] 1 card
   *[other] { $count } cards
}
play-hand = Your hand
play-hint = Hint
play-uno = UNO!
play-catch = Catch
play-said = said
play-was = was
play-held = held
play-lays = { $name } lays a card, and says **{ $card }**

play-your-turn = **Your turn.** Tap a card to play it.
play-you-drew = You drew **{ $card }**.
play-nothing-to-draw = There is no card left to draw.
play-draw = Draw
play-pass = Pass
play-take = Take { $cards }
play-take-to-color = Draw until { $color }
play-no-answer = None of your cards answers it.
play-roulette = **Roulette!** Name a color, and draw until it comes.
play-add-another = You can add another of that number.
play-knocked-out = You are knocked out of this round.
play-partner = Your partner
play-with-backs = { $cards }. On the back: { $backs }
play-own-pairing = Which sides are printed back to back is Facedown's own choice. Your box may differ.
play-stack-or-take = Answer it, or take the cards.
play-take-or-challenge = Take the cards, or challenge the { $card }.
play-name-color = Name the color.
play-first-color = The first card is wild. Name the color.
play-four-warning = You hold the color in force, so this is **a bluff**.
play-whose-hand = Whose hand do you take?
play-swap-with = { $name } ({ $cards })
play-truth = Say { $card }
play-truth-or-lie = **Tell the truth** here, or pick a lie above.
play-true-swap-or-lie = **The truth:** whose hand? Or pick a lie above.
play-must-lie = It doesn't fit, so **pick a lie** above.
play-regular-warning = A Regular card: if you are challenged, **you draw 6**.
play-lies = Lie: claim one of these on { $card }
play-bluff = Bluff…
play-bluff-which = Which card goes face down?
play-bluff-with-it = Bluff with it
play-look = That is the hand that the wild was played from.

play-do-you-believe = Do you believe { $name }?
play-believe = Believe
play-all-believe = Nobody challenges
play-challenges = { $name } challenges
play-show-hands = Show the hands
play-hold = Wait
play-go-on = Go on
play-call-now = One card left! Call it.
play-may-jump-in = You hold its twin, and can jump in.
play-jumps-in = { $name } jumps in
play-jump-in-now = Tap the twin of the top card to jump in.
play-pass-to = Pass the phone to **{ $name }**.
play-i-am = I'm { $name }: show my hand

play-lay = Lay a **{ $color }** card face down.
play-lay-any = You have no { $color }. **Lay any card** and hope.
play-turn-one-over = Turn over a card that you doubt.
play-laid = { $name }: { $card }
play-stop = Stop

tip-liar-card = Cards with a **white disc** are Liar cards. They go face down, and you can say that they are anything that fits.
tip-challenge = That card is face down, and **may be a lie**. A liar takes it back and draws 1. If it's true, the challenger draws 1.
tip-uno = Tap **UNO!** before or just after your next card, or risk drawing more.
tip-seven-zero = A **7** swaps your hand with another. A **0** passes every hand on.

## Hints. Each is a sentence without its full stop.

hint-not-now = Hints are for your own turn, and for claims that you could challenge.
hint-play = Play **{ $claim }**
hint-lie = Put your { $card } down as **{ $claim }**
hint-lay = Lay **{ $card }**
hint-draw = **Draw**
hint-pass = **Pass**
hint-take = **Take the cards**
hint-name = Name **{ $color }**
hint-catch = Tap **Catch**
hint-believe = **Believe it**
hint-challenge = **Challenge it**
hint-challenge-player = **Challenge { $name }**
why-last = It's your last card
why-swap = { $name } holds only { $cards }, and you get that hand
why-attack = { $name } is down to { $cards }, and has to be slowed
why-unwatched = This table seldom challenges
why-lie = It gets rid of an awkward card, and is worth the risk
why-bluff-four = It's a bluff, but worth the risk
why-again = It gives you another turn
why-lacks = { $name } probably has no { $color }
why-long = You have most cards in { $color }
why-only = It's the only card that fits
why-spare = It's the card that you can best spare
why-keep = Your { $card } will be worth more later
why-nothing-fits = Nothing that you can play fits
why-take = Nothing else is likely to pay
why-roulette = You have seen the fewest of it, so it should come soonest
why-had-color = { $name } may well have held the color
why-free-guess = A wrong guess costs you nothing here
cards-you-hold = You hold { $copies ->
    [one] the only
   *[other] every
} Liar { $card }, so this is a lie
cards-all-seen = You have seen every Liar { $card } elsewhere, so this is a lie
cards-last = It's { $name }'s last card: if it stands, the round is over
cards-seen-there = You saw a Liar { $card } in that hand, so it may well be true
cards-not-there = From the hands that you have seen, { $name } is very unlikely to have it
cards-open = { $unseen ->
    [one] One Liar { $card } is
   *[other] { $unseen } Liar { $card } cards are
} still unseen, so it could be true

## After a round

recap-round = Round { $number } · { $standing }
recap-lies = The bluffs
recap-lie = { $name } said { $claim }, but it was **{ $card }**
recap-laid = { $name } laid the wrong color: **{ $card }**
recap-four = { $name } played { $card } while **holding the color**
recap-caught = Caught
recap-missed = You missed it
recap-got-away = Got away
recap-replay = Replay with open hands
recap-next = Next round
recap-move = Move { $number } of { $of }
recap-previous = Previous
recap-forward = Next
recap-next-bluff = Next bluff
recap-round-label = Replay round { $number }
recap-sheet-hint = Tap a round's number to replay it with open hands.
