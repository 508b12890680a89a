### The game with dealt cards. Text between ** is bold.

home-play = Play against bots
play-setup = Play against bots
play-own-game = Your own game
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

play-log = Recent moves
play-called = UNO
play-pile = Draw pile, { $count ->
    [one] 1 card
   *[other] { $count } cards
}
play-hand = Your hand
play-hint = Hint
play-uno = UNO!
play-said = said
play-lays = { $name } lays a card, and says **{ $card }**

play-you-drew = You drew **{ $card }**.
play-nothing-to-draw = There is no card left to draw.
play-draw = Draw
play-pass = Pass
play-take = Take { $cards }
play-take-to-color = Draw until { $color }
play-no-answer = None of your cards answers it.
play-roulette = **Roulette!** Name a color, and draw until it comes.
play-add-another = You can add another of that number.
play-with-backs = { $cards }. On the back: { $backs }
play-own-pairing = Which sides are printed back to back is Facedown's own choice. Your box may differ.
play-stack-or-take = Answer it, or take the cards.
play-take-or-challenge = Take the cards, or challenge the { $card }.
play-name-color = Name the color.
play-first-color = The first card is wild. Name the color.
play-four-warning = You hold the color in force, so this is **a bluff**.
play-swap-with = { $name } ({ $cards })
play-bluff = Bluff…
play-bluff-which = Which card goes face down?
play-bluff-with-it = Bluff with it
play-look = That is the hand that the wild was played from.

play-do-you-believe = Do you believe { $name }?
play-believe = Believe
play-show-hands = Show the hands
play-hold = Wait
play-go-on = Go on
play-call-now = One card left! Call it.
play-may-jump-in = You hold its twin, and can jump in.
play-pass-to = Pass the phone to **{ $name }**.
play-i-am = I'm { $name }: show my hand

play-lay = Lay a **{ $color }** card face down.
play-lay-any = You have no { $color }. **Lay any card** and hope.
play-turn-one-over = Turn over a card that you doubt.
play-laid = { $name }: { $card }

tip-liar-card = Cards with a **white disc** are Liar cards. They go face down, and you can say that they are anything that fits.
tip-challenge = That card is face down, and **may be a lie**. A liar takes it back and draws 1. If it's true, the challenger draws 1.
tip-uno = Tap **UNO!** before or just after your next card, or risk drawing more.
tip-seven-zero = A **7** swaps your hand with another. A **0** passes every hand on.

## At the table

play-progress = Round { $round } · { $mode ->
    [wins] you have won { $total }
   *[other] you have { $total }
}
play-rival = { $name }, { $total }, { $cards }
# On a small plate at a seat.
play-partner = Partner
play-catch = Catch!
play-liar = Liar!
play-quoted = “{ $text }”
play-draw-from = Draw from the pile of { $count }
play-backs = The backs of their cards
play-your-turn = **Your turn**
play-fits = Fits
    .as-lie = Can go down as a lie
# On a tiny tag over a card: five letters at most.
play-lie-tag = Lie
play-truth-or-lie = Your { $card } fits. **Tap it to tell the truth.**
play-must-lie = Your { $card } goes down. **Say it is…**
play-regular-warning = A Regular card: if you are challenged, **you draw 6**. Say it is…
play-truth = The truth: { $card }
play-lie = Say { $card }
play-other = Other
play-whose-hand = Whose hand do you take?
play-stop = Believe them
play-turned-up = The laid cards are turned up
play-challenges = { $by } challenges { $name }
play-claim-first = That claim is still open. Believe it or challenge it first.
play-not-yet = Wait a moment: that claim is still open.
play-stack-or-out = Answer it, or you hold **{ $cards } and are out**.
play-knocked-out = **You are knocked out** of this round.
play-eliminated = **You are out** of this game.
play-skip = Skip to the end
play-keys = With dealt cards: the arrow keys pick a card and Enter plays it. D draws, L cries "Liar!", U calls UNO, C catches, and H gives a hint.
settings-sounds = Sounds
    .about = In a game with dealt cards.

# One short word each, stamped across a turned card.
stamp-caught = Caught
stamp-true = True
stamp-legal = Legal
banner-knockout = Knockout!
banner-flip = Flip!
banner-swap = Swap!
banner-pass = All hands move!
banner-missed = No UNO!

## A shared phone

play-hand-of = { $name }'s hand
play-look-at-hand = Look at my hand…
play-someone-else = Someone else…
play-who-looks = Who wants to see their hand?
play-who-challenges = Who challenges { $name }?
play-who-catches = Who caught { $name }?
play-table-waits = The table waits while you look.
play-hide = Hide my hand
play-leaves = { $name } leaves
    .about = A bot takes the seat, until they are back.
play-comes-back = { $name } is back

## Said to the one who holds the phone. Each sentence is without its full stop.

# A label, in place of their name.
you = You
you-play = You play **{ $card }**
you-claim = You say **{ $card }**
you-claim-swap = You say **{ $card }**, to swap with { $name }
you-are-claimed-for-swap = { $name } says **{ $card }**, to swap with you
you-lay = You lay a card, and say **{ $card }**
you-challenge = You challenge { $name }
you-are-challenged = { $by } challenges you
you-found = You challenge { $name }: { $verdict ->
    [honest] **it was true**
    [regular] **it was a Regular card**
   *[lying] **it was a lie**
}
you-are-found = { $name } challenges you: { $verdict ->
    [honest] **it was true**
    [regular] **it was a Regular card**
   *[lying] **it was a lie**
}
you-claim-found = { $verdict ->
    [honest] You told the truth
    [regular] You hid a Regular card
   *[lying] You were lying
}
you-wild-four = { $verdict ->
    [honest] Your { $card } was legal
   *[lying] Your { $card } was a bluff
}
you-show = You show your hand to { $name }
you-are-shown = { $name } shows you the hand
you-swap = You and { $name } **swap hands**
you-take-back = { $cards ->
    [0] You take it back
   *[other] You take it back and **draw { $cards }**
}
you-no-penalty = You draw nothing for the wrong guess
you-draw-by-choice = { $cards ->
    [0] You find no card to draw
   *[other] You draw a card
}
you-pass = You pass
you-draw = { $cards ->
    [0] You draw nothing
   *[other] **You draw { $cards }**
}
you-are-let-off = The cards have run out, so you are let off { $cards }
you-owe = **You owe { $cards }**
you-owe-color = **You draw until that color comes**, or challenge
you-get-it = The penalty goes to **you**
you-roulette = You name a color, **draw until it comes**, and miss the turn
you-draw-to-color = **You draw until { $color } comes**
you-discard-all = You put **every other card of that color** under it
you-shed = { $cards ->
    [0] You have no other card of that color
   *[other] You **get rid of { $cards } more**
}
you-play-again = **You play again**
you-may-add = You may add more of that number
you-get-shuffled = **All hands are shuffled together**, and dealt out clockwise from you
you-are-knocked-out = **You are knocked out**
you-put-back = You put { $cards } back on the pile
you-lose-turn = **You miss a turn**
you-name-color = You name the color
you-call = You call **UNO**
you-missed-uno = You missed UNO
you-go-out = **You go out**
you-went-out = You went out
you-are-last-in = You are the last one in
you-are-eliminated = You are out of the game
you-win = You win!
you-lied = You said { $claim }, but it was **{ $card }**
you-hid-regular = You said { $claim }, and hid a **Regular { $card }**
you-laid = You laid the wrong color: **{ $card }**
you-bluffed = You played { $card } while **holding the color**

## Hints. Each is a sentence without its full stop.

hint-not-now = Hints are for your own turn, and for claims that you could challenge.
hint-play = Play **{ $claim }**
hint-lie = Put your { $card } down as **{ $claim }**
hint-play-swap = Play **{ $claim }**, and swap with **{ $name }**
hint-lie-swap = Put your { $card } down as **{ $claim }**, and swap with **{ $name }**
hint-lay = Lay **{ $card }**
hint-draw = **Draw**
hint-pass = **Pass**
hint-stop = **Challenge nobody**
hint-take = **Take the cards**
hint-name = Name **{ $color }**
hint-catch = Tap **Catch**
hint-believe = **Believe it**
hint-challenge = **Challenge it**
hint-challenge-player = **Challenge { $name }**
why-last = It empties your hand
why-pass-on = It passes on the penalty of { $cards }
why-swap = { $name } holds only { $cards }, and you get that hand
why-shed = It takes { $cards } more of your cards along
why-attack = { $name } is down to { $cards }, and has to be slowed
why-again = It gives you another turn
why-lacks = { $name } probably has no { $color }
why-long = You have most cards in { $color }
why-only = It's the only card that fits
why-costly = Of the cards that fit, it would cost you most points in a lost round
why-draws = It makes { $name } draw
why-keep = Your { $card } will be worth more later
why-one-fewer = It leaves you one card fewer
why-spare = It's the card that you can best spare
why-must-play = The rules leave you nothing better
why-unwatched = The chance of a challenge is only about { $percent }%
why-lie = Nothing fits, and being caught costs one card, just as drawing does
why-nothing-fits = Nothing that you can play fits
why-would-hurt = Your { $card } would hurt your own side now
why-roulette = You have seen the fewest of it, so it should come soonest
why-free-guess = A wrong guess costs you nothing here
why-partners = Only your own side's cards are left
cards-you-hold = You hold { $copies ->
    [one] the only
   *[other] every
} Liar { $card }, so this is a lie
cards-all-seen = You have seen every Liar { $card } elsewhere, so this is a lie
cards-last = If it stands, you lose the round
cards-seen-there = You saw a Liar { $card } in that hand, so it may well be true
cards-not-there = From what you have seen, { $name } is very unlikely to have it

## Whether to challenge. $percent is the chance of a lie, and $risk the cards that a wrong challenge
## costs.

odds-likely = The chance of a lie is about { $percent }%
odds-saves = A { $percent }% chance of a lie is enough: being right saves you { $cards ->
    [one] a card
   *[other] { $cards } cards
}, and being wrong costs { $risk }
odds-sets-back = A { $percent }% chance of a lie is enough: being right sets { $name } back { $cards ->
    [one] a card
   *[other] { $cards } cards
}, and being wrong costs you { $risk }
odds-enough = A { $percent }% chance of a lie is enough: being right gains more than being wrong costs
odds-unlikely = The chance of a lie is only about { $percent }%, and a wrong challenge costs you { $risk ->
    [one] a card
   *[other] { $risk } cards
}
odds-too-low = A { $percent }% chance of a lie is too little: being right gains you less than { $risk ->
    [one] the card
   *[other] the { $risk } cards
} that being wrong costs
# Each $benefit is one of the five below.
stands-either-way = True or not, it suits you: { $benefit }
stands-a-lie = It's a lie, but it suits you: { $benefit }
benefit-win = your side wins the round
benefit-fewer = it leaves you with only { $cards ->
    [one] one card
   *[other] { $cards } cards
}
benefit-leaves = it leaves { $name } with { $cards ->
    [one] one card
   *[other] { $cards } cards
}
benefit-skips = it keeps the turn from { $name }
benefit-turn = it gives you the turn

## A person's decisions that mattered most in a round. The sentences have no full stop.

decision-title = What mattered most
decision-title-of = { $name }: what mattered most
decision-believed = You believed { $name }'s **{ $card }**, { $verdict ->
    [lying] and it was a bluff
   *[honest] and it was honest
}
decision-challenged = You challenged { $name }'s **{ $card }**, { $verdict ->
    [lying] and it was a bluff
   *[honest] and it was honest
}
decision-played = You played **{ $claim }**
decision-lied = You put your { $card } down as **{ $claim }**
decision-drew = You **drew**
decision-passed = You **passed**
# $advice is a whole hint.
decision-coach = The coach: { $advice }
grade-good = Good call
grade-unlucky = Right, but unlucky
grade-lucky = Against the odds
grade-costly = Costly

## After a round

recap-lies = The bluffs
recap-lie = { $name } said { $claim }, but it was **{ $card }**
recap-regular = { $name } said { $claim }, and hid a **Regular { $card }**
recap-hands = The hands
recap-eliminated = { $name } is out of the game
recap-watch = Watch on
recap-last-round = Last round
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

## Games that need no setting up

solo-quick = Quick round
solo-another = Another round
solo-choose = Choose game, players and rules
solo-bluffs = Your bluffs
    .text = { $told ->
        [0] None told
       *[other] { $through } of { $told } got through
    }
solo-doubts = Your challenges
    .text = { $made ->
        [0] None made
       *[other] { $right } of { $made } caught a lie
    }
daily-label = Today's deal{ $days ->
    [0] {""}
    [one] {""}
   *[other] {" "}· { $days } days running
}
daily-title = The same cards for everyone
daily-about = Three rounds of Liar's UNO
daily-begun = Go on with round { $round } of { $of }
daily-done = Share it, and come back tomorrow
daily-placing = Place { $place } of { $of }, with { $total ->
    [one] 1 point
   *[other] { $total } points
}
daily-share = Share my result
daily-shared = Facedown's daily deal, { $date }
    .bluffs = Bluffs:
    .doubts = Challenges:
ladder-title = The ladder · { $won } of { $of } tables won
ladder-about = The first to go out twice wins a table, and a win opens the next. Losing no round earns a second star, and never being caught a third.
ladder-next = Next
ladder-next-table = Next table: { $name }
ladder-again = Try again
ladder-climbed = You have climbed the ladder
ladder-stars = { $count ->
    [0] No star
    [one] 1 star
   *[other] { $count } stars
}
star-win = Won the table
star-sweep = Lost no round
star-clean = Never caught

## The characters: a habit, and what they say as a round begins, when things go their way, and when
## they don't. " / " parts lines of which one is said. Each has to fit in a small bubble, and must
## say nothing about any card. Mira, Juno, Vera, Lola, Bea and Nell are women.

character-pip = Often forgets to call UNO
    .hello = Is it my turn yet? / Ooh, cards!
    .glad = I did it! / Did I do that?
    .sore = Oops. / So many!
character-juno = Hardly ever lies
    .hello = Good luck, all. / Play nicely.
    .glad = How lovely. / Fair is fair.
    .sore = Oh dear. / Well, I never.
character-otto = Doubts everyone
    .hello = I'm watching you. / I trust nobody.
    .glad = Just as I thought. / Hah! Naturally.
    .sore = Most irregular. / Hmph.
character-mira = Lies for fun
    .hello = Would I lie to you? / Trust me.
    .glad = Too easy. / Purrfect.
    .sore = Worth it. / Spoilsport.
character-rex = Attacks whenever he can
    .hello = Bring it on! / No prisoners.
    .glad = Boom! / Take that!
    .sore = You'll pay for that. / Grr.
character-lola = Flips whenever she can
    .hello = Let's shake things up! / Ready to dance?
    .glad = Ta-da! / Encore!
    .sore = Rude! / Not my best side.
character-bo = Lies only about cards that hurt
    .hello = Go big or go home. / Who's ready?
    .glad = That's how it's done! / Big win!
    .sore = Ouch. / Bit much, that.
character-hugo = Keeps his wilds for the end
    .hello = No hurry. / Slow and steady.
    .glad = Patience pays. / All in good time.
    .sore = I can wait. / A small setback.
character-vera = Saves her draw cards to hit back
    .hello = After you. / Do start something.
    .glad = I did warn you. / Quite so.
    .sore = Noted. / I won't forget this.
character-ivo = Counts cards, and plays whenever he can
    .hello = Let's see the odds. / I'll keep count.
    .glad = As calculated. / It adds up.
    .sore = Improbable. / A rounding error.
character-bea = Learns your habits
    .hello = Show me how you play. / We meet again.
    .glad = I know you by now. / Sweet as honey.
    .sore = Interesting. / That's new.
character-nell = Gives nothing away
    .hello = Shall we? / Impress me.
    .glad = Of course. / As it should be.
    .sore = Well played. / Hm.
