### Cards, rules, rulings and refusals. Text between ** is bold.

list-comma = { $first }, { $next }
sentence = { $text }.
rule-source = { $rule } · { $standing }
list-and = { $first } and { $last }

color-red = red
color-yellow = yellow
color-green = green
color-blue = blue
direction-clockwise = clockwise
direction-counterclockwise = counterclockwise

face-skip = Skip
face-reverse = Reverse
face-draw-two = +2
face-wild = Wild
face-wild-four = Wild +4
face-wild-liar = Wild Liar's Challenge
card-colored = { $color } { $face }
card-wild = { $face } ({ $color })
card-some = a { $face }
card-some-number = { $number ->
    [8] an 8
   *[other] a { $number }
}
card-of-color = a { $color } card
card-number = a number card
card-liar = { $card } (Liar card)

edition-liars = Liar's UNO
edition-classic = Classic UNO
edition-classic-simple = Simple UNO
edition-classic-112 = UNO, 112 cards
edition-flip = UNO Flip
edition-no-mercy = UNO No Mercy
edition-all-wild = UNO All Wild
edition-attack = UNO Attack
edition-triple-play = UNO Triple Play
edition-party = UNO Party
edition-flex = UNO Flex
edition-dare = UNO Dare
edition-custom = Our own edition

change-join = { $name } joined with { $total }
change-return = { $name } is back with { $total }
change-knocked-out = { $names } { $count ->
    [one] is
   *[other] are
} out of the game with { $total }
change-leave = { $name } left
change-seats = Seats: { $names }
change-totals = Totals carried over
change-dealer = { $name } deals
change-target = { $unit ->
    [rounds] The last round is now round { $target }
    [minutes] The game now ends by the clock
   *[points] The target is now { $target }
}
change-rules = House rules from now on: { $options }
change-no-rules = No house rules from now on
change-end = The game was ended here
change-play-on = The game was taken up again

## House rules

option-valued = { $name }: { $value }
option-stacking = Stacking
    .about = Answer +2 with +2, or +4 with +4. Whoever can't draws them all.
option-seven-zero = Seven-zero
    .about = A 7 swaps your hand with another. A 0 passes all hands on.
option-jump-in = Jump-in
    .about = Play the twin of the top card at once, even out of turn.
option-draw-until-playable = Draw until you can play
    .about = Keep drawing until a card fits.
option-must-play = Must play
    .about = You may draw only when none of your cards fits.
option-free-wild-four = Free +4
    .about = Wild +4 is always allowed, and nobody can challenge it.
option-plain-reverse = Plain Reverse
    .about = With two players, Reverse doesn't give you another turn.
option-swap-on-last-card = Swap on the last card
    .about = A last 7 or 0 still moves hands. Whoever gets the empty one wins.
option-color-after-challenge = Color after the challenge
    .about = After a Wild Liar's Challenge, its player picks the color again.
option-exact-lay = Exact lay
    .about = In a Wild Liar's Challenge the whole card must be as named, not just its color.
option-no-regular-bluff = No Regular bluff
    .about = Only Liar cards can go face down.
option-split-shared-win = Split a shared win
    .about = Joint winners divide the points instead of each taking them all.
option-first-card = First card
    .about = Which cards may start the discard pile.
option-uno-penalty = Missed UNO penalty
    .about = Cards drawn by someone caught without calling.
option-hand-size = Cards dealt
    .about = The size of each hand at the start.
option-wild-fours = Wild +4 cards in the deck
    .about = Boxes differ. The rest of the eight wilds are Wild Liar's Challenge.
first-card-printed = As printed
first-card-any = Any card
first-card-number = Numbers only

## How official a rule is

standing-printed = Printed rule
    .about = This is on the rule sheet in the box.
standing-common = Common practice
    .about = The sheet doesn't say, but published guides agree.
standing-ours = Facedown's call
    .about = Nothing settles this, so it is our default. Your table may agree otherwise.
standing-printed-house-rule = Printed house rule
    .about = Mattel prints this as an optional rule, and your table chose it.
standing-house-rule = House rule
    .about = A common variation, which applies because your table plays it.
standing-table = The table's word

## The rules

rule-B1 = Play begins on the dealer's left, and each turn passes to the next player in the direction of play.
rule-B2 = After each round the deal moves one seat to the left.
rule-B3 = A turn is one card: the color in force, the top card's number or symbol, or a wild with any color named.
rule-B4 = You can draw one card instead of playing. That card, and only that one, can then be played.
rule-B5 = Skip costs the next player their turn, and Reverse turns play around. After +2 or +4 the next player draws that many and misses the turn.
rule-B6 = Between two players, a Reverse also skips the other.
rule-B7 = When the pile runs out, the discards below the top card are shuffled to make a new one.
rule-B8 = With no cards left to shuffle, you draw what there is and owe nothing more.
rule-B9 = Down to one card, you must call UNO. Being caught before the next turn begins costs 2 cards.
rule-B10 = You can call on your own turn with two cards. A call ends when the hand grows or moves. A mistaken call or catch costs nothing.
rule-B11 = The first empty hand wins the round. A last +2 or +4 is still drawn, and those cards count.
rule-C1 = The first card has its effect. Only a Wild +4 is put back and replaced.
rule-C2 = Wild +4 is allowed only from a hand with no card of the color in force. You can still risk it as a bluff.
rule-C3 = Only the player it hits can challenge a Wild +4, and sees the hand. A bluffer draws the 4. A wrong challenger draws 6 and misses the turn.
rule-C4 = A Wild +4 found to be a bluff stays with its color, and the challenger plays on.
rule-C5 = A last Wild +4 leaves no hand to check, so it can't be challenged.
rule-L1 = The first card has to be a number, and does nothing.
rule-L2 = Regular cards go face up. Liar cards always go face down, with a claim that may be false.
rule-L2Claim = A claim has to be a card that could be played now, and never Wild Liar's Challenge.
rule-L3 = Anyone else can challenge a claim until the next turn begins. The first challenge counts.
rule-L4 = A claim that nobody challenges counts as the card, and the real one stays hidden.
rule-L5 = A true claim has its effect. Then the challenger draws 1, without missing a turn for it.
rule-L6 = A liar who is caught takes the card back and draws 1.
rule-L7 = A caught claim does nothing. The card before it is on top again, and the liar's turn is over.
rule-L8 = A Regular card found face down goes back to its player with 6 more, even if the claim was true.
rule-L9 = A 7 swaps your hand with one that you choose. A 0 moves every hand one seat in the direction of play.
rule-L10 = A hand that is about to move can't be caught for UNO. Afterwards, whoever holds one card must call.
rule-L11 = Wild +4 can be claimed on any card, whatever you hold, and is challenged like any other claim.
rule-L12 = A face-down last card wins once it is believed or proved true.
rule-L13 = A last 7 or 0 wins the round, and no hands move.
rule-W1 = Wild Liar's Challenge goes face up on any card, and its player names a color.
rule-W1Last = As a last card, Wild Liar's Challenge wins at once.
rule-W2 = Everyone else lays one card face down. It has to be the named color if they hold it; if not, they bluff.
rule-W3 = Only the wild's player challenges, one card at a time. A card of the wrong color goes back with 1 more.
rule-W4 = The challenge ends at the first true card, when none is left, or when its player stops.
rule-W4Free = Finding a true card here costs the challenger nothing.
rule-W5 = The cards still laid go under the wild and do nothing. The next player follows the named color.
rule-W6 = Everyone who gets rid of their last card this way wins the round together.
rule-W6Uno = Someone left with one card by laying can be caught only after the challenge has ended.
rule-T1 = The round goes on without a player who leaves. Their turn passes on, and nobody takes the cards that they were to draw.
rule-Stacking = A +2 can be answered with a +2, and a +4 with a +4, never mixed. Whoever doesn't answer draws the total and misses the turn.
    .name = Stacking
rule-StackingDetail = Whoever loses a challenge on a stack draws the whole stack as well.
    .name = Stacking
rule-SevenZero = A 7 swaps your hand with one that you choose. A 0 moves every hand one seat in the direction of play.
    .name = Seven-zero
rule-JumpIn = The twin of the top card can be played out of turn. It cancels the first one's effect, and play goes on from there.
    .name = Jump-in
rule-DrawUntilPlayable = Whoever draws keeps drawing until a card fits.
    .name = Draw until you can play
rule-MustPlay = You can draw only when none of your cards truly fits.
    .name = Must play
rule-FreeWildFour = Wild +4 is always allowed, and can't be challenged.
    .name = Free +4
rule-FirstCard = This table chose which cards may start the pile.
    .name = First card
rule-PlainReverse = Between two players, a Reverse skips nobody.
    .name = Plain Reverse
rule-SwapOnLastCard = A last 7 or 0 still moves hands. Whoever ends up with none wins, and draws no penalty.
    .name = Swap on the last card
rule-ColorAfterChallenge = When a Wild Liar's Challenge ends, its player names the color again.
    .name = Color after the challenge
rule-ExactLay = A laid card is true only if it is the very card that was named.
    .name = Exact lay
rule-NoRegularBluff = Only Liar cards can go face down.
    .name = No Regular bluff
rule-UnoPenalty = This table chose its own penalty for a missed UNO.
    .name = Missed UNO penalty
rule-TablesWord = Where the app and the table disagree, the table is right.
    .name = Noted

## The steps of a ruling

effect-starts = The first card is **{ $card }**
effect-plays = { $name } plays **{ $card }**
effect-claims = { $name } says **{ $card }**
effect-claims-swap = { $name } says **{ $card }**, to swap with { $other }
effect-stands = The claim stands: **{ $card }**
effect-stands-unnoted = The card stays and counts as claimed
effect-found = { $by } challenges { $name }: { $verdict ->
    [honest] **it was true**
    [regular] **it was a Regular card**
   *[lying] **it was a lie**
}
effect-shows-hand = { $name } shows the hand to { $other }
effect-card-stays = The +4 and its color stay
effect-takes-back = { $cards ->
    [0] { $name } takes it back
   *[other] { $name } takes it back and **draws { $cards }**
}
effect-no-swap = No hands are swapped
effect-no-pass = No hands are passed
effect-no-skip = Nobody is skipped
effect-no-reverse = The direction doesn't change
effect-no-draw = Nobody draws for the claim
effect-no-effect = The claim doesn't count: match the card before it
effect-no-penalty = { $name } draws nothing for the wrong guess
effect-draws-by-choice = { $cards ->
    [0] { $name } finds no card to draw
   *[other] { $name } draws a card
}
effect-keeps = { $name } passes
effect-draws = { $cards ->
    [0] { $name } draws nothing
   *[other] { $name } **draws { $cards }**
}
effect-forgiven = The cards have run out, so { $name } is let off { $cards }
effect-any-stack = If it answered a stack, { $name } **draws that too**
effect-owes = { $name } **draws { $cards }**, or { $choice ->
    [stack] stacks another
    [both] stacks another, or challenges
   *[challenge] challenges
}
effect-lapses = { $name } has left, so **nobody draws** the { $cards }
effect-cancelled = The first { $face } is cancelled
effect-puts-back = { $name } puts { $cards } back on the pile
effect-loses-turn = { $name } **misses a turn**
effect-runs = Play now runs **{ $direction }**
effect-swap = { $name } and { $other } **swap hands**
effect-swap-unnoted = { $name } **swaps hands** with the player they named
effect-pass = **Every hand moves** one seat { $direction }
effect-all-lay = Everyone else lays a **{ $color }** card face down
effect-all-lay-unnoted = Everyone else lays a card of the named color face down
effect-laid-go-under = The laid cards go under the wild, with no effect
effect-may-name = { $name } names the color again
effect-color = The color is **{ $color }**
effect-color-unnoted = Play goes on in the color named
effect-called = { $name } calls **UNO**
effect-turn = It's **{ $name }'s** turn
effect-out = **{ $names }** { $count ->
    [one] wins the round
   *[other] win the round together
}

## Why a move is refused

refusal-no-such-seat = Nobody sits there.
refusal-not-refereed = This edition is scored, but its plays are not refereed.
refusal-round-over = The round is over.
refusal-already-started = The round has already started.
refusal-cannot-start = The first card can't be { $card }. Turn another.
refusal-not-in-deck = This game's deck has no { $card }.
refusal-bad-counts = Each hand needs at least one card, and together they must be fewer than the deck.
refusal-no-stack-to-tell = A stack is told only with the stacking rule, in a round that is not followed turn by turn.
refusal-not-your-turn = It's { $name }'s turn.
refusal-no-match = You can't put { $card } on { $top }: neither the color nor the symbol matches.
refusal-must-answer = { $name } has { $cards } cards to draw, and this card doesn't answer that.
refusal-no-claims-in-classic = Cards go face down only in Liar's UNO.
refusal-goes-face-down = That is a Liar card. It always goes face down, with a claim.
refusal-claimed-wild-liar = Wild Liar's Challenge is played face up. It can't be claimed.
refusal-must-name-swap = A 7 has to name whose hand it takes.
refusal-no-swap = That card swaps no hands in this game.
refusal-oneself = That takes two different players.
refusal-already-drew = This turn has had its draw. Play that card or pass.
refusal-nothing-drawn = You can pass only after drawing.
refusal-no-open-claim = That player has no claim open. It closes when the next turn begins.
refusal-no-wild-four = That player has no Wild +4 open to challenge.
refusal-no-challenges = Under these rules Wild +4 can't be challenged.
refusal-only-the-victim = Only the player who would draw the cards can challenge a Wild +4.
refusal-no-such-verdict = A Wild +4 is found either honest or lying.
refusal-cannot-judge = The claim wasn't noted in full, so the card alone can't settle it. Say whether it was honest or lying.
refusal-no-wild-challenge = No Wild Liar's Challenge is going on.
refusal-only-its-player = Only { $name }, who played the wild, can do that.
refusal-already-challenged = { $name } has no card laid.
refusal-cannot-lay = { $name } has no card to lay now.
refusal-named-another-color = A laid card has to be claimed as the named color.
refusal-color-decides = Regular cards can be laid here. Only the color decides.
refusal-no-color-to-name = That player has no color to name now.
refusal-false-call = UNO is called with one card, or with two on your own turn.
refusal-not-one-card = { $name } isn't down to one card.
refusal-called-in-time = { $name } called UNO in time.
refusal-catch-too-late = Too late to catch { $name }: the next turn has begun.
refusal-hand-about-to-move = { $name }'s hand is about to move, so it can't be caught yet.
refusal-wild-challenge-open = { $name } can be caught only once the Wild Liar's Challenge has ended.
refusal-not-in-hand = That hand has no { $card } to play.
refusal-only-the-drawn-card = After drawing, only the card just drawn can be played.
refusal-must-play = A card in this hand fits, so it can't draw.
refusal-must-draw-on = Keep drawing until a card fits.
refusal-drew-a-playable-card = The card just drawn fits, so the drawing stops.
refusal-must-lay-color = This hand holds { $color }, so it has to lay { $color }.
refusal-not-all-have-laid = Everyone has to lay a card first.
refusal-no-regular-bluff = At this table only Liar cards can go face down.
refusal-not-named = With dealt cards, each card is named in full, and a wild with its color.
refusal-not-with-dealt-cards = With dealt cards the app works that out itself.
refusal-still-open = The last move is still open, and has to be settled first.

## Why a game refuses something else

problem-deal-players = This deck is dealt to between 2 and { $most } players.
problem-deck-too-small = One deck serves 2 to { $most } players, with a card left over to start.
problem-too-often = The deck doesn't hold { $card } that often.
problem-nobody-out = Nobody has gone out yet.
problem-winner-has-cards = { $name } went out, and so has no cards left.
problem-needs-hands = This way of scoring needs to know whose cards they were.
problem-too-many-points = A round can be worth { $most } points at most.
problem-already-seated = { $name } is already at the table.
problem-not-seated = { $name } isn't at the table.
problem-twice = { $name } is named twice.
problem-partners-differ = { $name } shares one total with their team.
problem-player-count = A table seats 2 to { $most } players.
problem-one-side = A round needs at least two players who aren't partners.
problem-empty-name = Every player needs a name.
problem-long-name = A name can have { $most } characters at most.
problem-same-name = There is already a { $name }. Add an initial to tell them apart.
problem-too-many-players = One game can have { $most } players in all.
problem-too-many-rounds = A game can have { $most } rounds at most.
problem-target = The target is a number from 1 to { $most }.
problem-two-teams = { $name } can be in one team only.
problem-inconsistent = It speaks of a player or a round that the game doesn't have.
