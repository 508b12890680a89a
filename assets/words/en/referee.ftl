### Cards, rules, rulings and refusals. Text between ** is bold.

list-comma = { $first }, { $next }
sentence = { $text }.
rule-source = { $rule } · { $standing }
list-and = { $first } and { $last }
list-or = { $first } or { $last }

color-red = red
color-yellow = yellow
color-green = green
color-blue = blue
color-pink = pink
color-teal = teal
color-orange = orange
color-purple = purple
color-as-named = the named color
direction-clockwise = clockwise
direction-counterclockwise = counterclockwise

face-skip = Skip
face-reverse = Reverse
face-draw = +{ $cards }
face-wild = Wild
face-wild-draw = Wild +{ $cards }
face-wild-liar = Wild Liar's Challenge
face-discard-all = Discard All
face-skip-everyone = Skip Everyone
face-flip = Flip
face-wild-reverse-four = Wild Reverse +4
face-roulette = Color Roulette
face-draw-color = Wild Draw Color
face-swap-hands = Wild Swap Hands
face-shuffle-hands = Wild Shuffle Hands
face-blank = Blank Wild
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
change-own-rules = The table's own rules were changed
change-end = The game was ended here
change-play-on = The game was taken up again

## House rules

option-valued = { $name }: { $value }
option-stacking = Stacking
    .about = Answer a draw card with another. Whoever doesn't draws them all.
option-seven-zero = Seven-zero
    .about = A 7 swaps your hand with another. A 0 passes all hands on.
option-jump-in = Jump-in
    .about = Play the twin of the top card at once, even out of turn.
option-draw-until-playable = Draw until you can play
    .about = Keep drawing until a card fits.
option-must-play = Must play
    .about = You may draw only when none of your cards fits.
option-free-wild-four = Free wilds
    .about = A wild draw card is always allowed, and nobody can challenge it.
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
option-reverse-returns = Reverse sends it back
    .about = A Reverse that fits sends a penalty back to whoever played it.
option-skip-passes = Skip passes it on
    .about = A Skip that fits passes a penalty on to the next player.
option-several = Several of a number
    .about = Play all the cards of one number that you like in one turn.
option-play-drawn = Play what you draw
    .about = A drawn card that fits has to be played.
option-last-card = Last card
    .about = Which cards you can go out on.
option-misplay = Misplay penalty
    .about = Cards drawn for playing a card that doesn't fit, or out of turn.
option-knockout = Knockout
    .about = Whoever holds too many cards is out of the round.
option-swap-hands-box = Our box has Swap Hands
    .about = Some boxes have it in place of Shuffle Hands.
value-first-card-printed = As printed
value-first-card-any = Any card
value-first-card-number = Numbers only
value-last-card-any = Any card
value-last-card-no-wild = No wilds
value-last-card-number = Numbers only
value-stacking-twos = No wilds
value-stacking-same = Like on like
value-stacking-upward = Same or higher
value-stacking-any = Any on any
value-seven-zero-both = Both
value-seven-zero-seven = Only 7
value-seven-zero-zero = Only 0
value-knockout-none = none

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
rule-M1 = The first card has to be a number, and does nothing.
rule-M2 = With no card that fits, you draw until one does, and have to play it.
rule-M2Must = You can't draw while one of your cards fits.
rule-M3 = A draw card is answered by one of any color that is worth as much or more. Whoever doesn't answer draws the total and misses the turn. Nothing can be challenged.
rule-M4 = Whoever reaches the limit of cards, 25 as printed, is out of the round at once and draws no further.
rule-M5 = The last player who is still in wins the round.
rule-M6 = A 7 swaps your hand with one that you choose. A 0 moves every hand one seat on. Those who are knocked out take no part.
rule-M7 = Discard All takes your other cards of its color along. They go under it and do nothing. You can go out this way.
rule-M8 = After Skip Everyone, its player plays again.
rule-M9 = Wild Reverse +4 first turns play around, and then hits whoever is next. With two left in, that is its own player.
rule-M10 = After Color Roulette the next player names a color, draws face up until it comes, keeps them all and misses the turn. A wild is never that color.
rule-M11 = A last draw card can't be answered. It is still drawn, with its stack, and can knock someone out.
rule-M11Nobody = Nobody draws for a last Color Roulette, or for a last Wild Reverse +4 between two players.
rule-M12 = Numbers score their number, colored actions 20 and wilds 50. A player who was knocked out counts as 250.
rule-F1 = A round starts on the light side. You see the backs of the others' cards and of the pile, and never your own.
rule-F2 = The first card has its effect, and a first Flip turns everything over. Only a Wild +2 is put back and replaced.
rule-F3 = A Flip turns over the discards as one pile, the draw pile, and every hand. Only the side that is then up can be played.
rule-F4 = The card that a Flip brings to the top does nothing. If it is a wild, the Flip's player names the color.
rule-F5 = After a plus card the next player draws that many and misses the turn. Skip costs them the turn, Reverse turns play around, and after Skip Everyone you play again.
rule-F6 = After Wild Draw Color the next player draws until the named color comes, keeps them all and misses the turn. A wild is never that color.
rule-F7 = Wild +2 and Wild Draw Color are allowed only with no card of the color in force, and their victim can challenge. A bluffer draws the penalty. A wrong challenger draws it and 2 more.
rule-F7Turn = A wild that is found to be a bluff stays with its color, and the challenger plays on.
rule-F8 = A last draw card is still drawn, and a last Flip still flips. Hands score by the side that shows at the end.
rule-K1 = With Wild Swap Hands you take the hand of a player that you choose, and give them yours.
rule-K2 = After Wild Shuffle Hands, all hands are shuffled together and dealt out one card at a time, from its player's left. As a last card it just wins.
rule-K3 = A blank wild goes on any card, names a color, and does whatever the table wrote on it.
rule-K4 = As the first card, Swap Hands, Shuffle Hands and a blank wild are each a plain Wild.
rule-T1 = The round goes on without a player who leaves. Their turn passes on, and nobody takes the cards that they were to draw.
rule-Stacking = A +2 can be answered with a +2, and a +4 with a +4, never mixed. Whoever doesn't answer draws the total and misses the turn.
    .name = Stacking
rule-StackingDetail = Whoever loses a challenge on a stack draws the whole stack as well.
    .name = Stacking
rule-StackingTwos = A colored draw card can be answered with its like. A wild one neither answers nor is answered.
    .name = Stacking
rule-StackingUpward = A draw card can be answered with one that is worth as much or more. Whoever doesn't answer draws the total and misses the turn.
    .name = Stacking
rule-StackingAny = Any plus card answers any other. Whoever doesn't answer draws the total and misses the turn.
    .name = Stacking
rule-ReverseReturns = A Reverse that fits answers a plus card. Play turns around, and the penalty goes back.
    .name = Reverse sends it back
rule-SkipPasses = A Skip that fits answers a plus card. The penalty goes on to the next player.
    .name = Skip passes it on
rule-SevenOrZero = At this table only one of the two moves hands: a 7 by a swap, or a 0 by passing them all on.
    .name = Seven-zero
rule-Several = After a number with no effect, you can add more cards of that number, face up and in any color. The last one sets the color.
    .name = Several of a number
rule-PlayDrawn = A drawn card that fits has to be played, unless it would be a bluff.
    .name = Play what you draw
rule-LastCard = This table chose which cards may end a round. With only another one left, you draw.
    .name = Last card
rule-Knockout = Whoever reaches this table's limit of cards is out of the round at once, and counts as 10 points for each card of the limit.
    .name = Knockout
rule-Misplay = A card that doesn't fit, or is played out of turn, goes back with this table's penalty. The turn stays where it was.
    .name = Misplay penalty
rule-SevenZero = A 7 swaps your hand with one that you choose. A 0 moves every hand one seat in the direction of play.
    .name = Seven-zero
rule-JumpIn = The twin of the top card can be played out of turn. It cancels the first one's effect, and play goes on from there.
    .name = Jump-in
rule-DrawUntilPlayable = Whoever draws keeps drawing until a card fits.
    .name = Draw until you can play
rule-MustPlay = You can draw only when none of your cards truly fits.
    .name = Must play
rule-FreeWildFour = A wild draw card is always allowed, and can't be challenged.
    .name = Free wilds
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
effect-card-stays = The wild and its color stay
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
effect-nobody-draws = Nobody draws for it
effect-owes-color = { $name } **draws until that color comes**, or challenges
effect-hands-on = The penalty goes to **{ $name }**
effect-comes-back = With two left in, it **comes back to { $name }**
effect-roulette = { $name } names a color, **draws until it comes**, and misses the turn
effect-draws-to-color = { $extra ->
    [0] { $name } **draws until { $color } comes**
    *[other] { $name } **draws until { $color } comes, and then { $extra } more**
    }
effect-took = { $name } **draws { $cards }** in search of it
effect-discards-all = { $name } puts **every other card of that color** under it
effect-shed = { $cards ->
    [0] { $name } has no other card of that color
    *[other] { $name } **gets rid of { $cards } more**
    }
effect-plays-again = { $name } **plays again**
effect-may-add = { $name } may add more of that number
effect-flips = Piles and hands turn to { $side ->
    [dark] **the dark side**
   *[light] **the light side**
}
effect-comes-up = Now **{ $card }** is on top
effect-comes-up-unnoted = The new top card does nothing, but the Flip's player names a wild's color
effect-shuffles-hands = **All hands are shuffled together**, and dealt out clockwise from { $name }
effect-own-words = Anything that the table wrote on it holds too
effect-misplayed = { $name } takes the card back
effect-knocked-out = { $name } is **knocked out**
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
effect-may-name = { $name } names the color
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
refusal-no-such-color = That can't be { $color } here.
refusal-other-side = The side that is up has no { $card }.
refusal-one-sided = Only a Flip card turns the deck over.
refusal-names-no-color = The next player names the color of a Color Roulette.
refusal-nothing-to-count = That player's last move left no cards to count.
refusal-no-knockouts = Nobody is knocked out under these rules.
refusal-is-knocked-out = { $name } has been knocked out of this round.
refusal-bad-last-card = At this table you can't go out on that card.
refusal-only-that-number = This turn can only go on with the same number, face up.
refusal-must-play-drawn = A drawn card that fits has to be played.
refusal-bad-counts = Each hand needs at least one card, and together they must be fewer than the deck.
refusal-no-stack-to-tell = A stack is told only with the stacking rule, in a round that is not followed turn by turn.
refusal-not-your-turn = It's { $name }'s turn.
refusal-no-match = You can't put { $card } on { $top }: neither the color nor the symbol matches.
refusal-must-answer = { $cards ->
    [0] { $name } has cards to draw, and nothing answers that.
    *[other] { $name } has { $cards } to draw, and this card doesn't answer that.
    }
refusal-no-claims-in-classic = Cards go face down only in Liar's UNO.
refusal-goes-face-down = That is a Liar card. It always goes face down, with a claim.
refusal-claimed-wild-liar = Wild Liar's Challenge is played face up. It can't be claimed.
refusal-must-name-swap = That card has to name whose hand it takes.
refusal-no-swap = That card swaps no hands in this game.
refusal-oneself = That takes two different players.
refusal-already-drew = This turn has had its draw. Play that card or pass.
refusal-nothing-drawn = You can pass only after drawing.
refusal-no-open-claim = That player has no claim open. It closes when the next turn begins.
refusal-no-wild-four = That player has no wild open to challenge.
refusal-no-challenges = Under these rules no card can be challenged.
refusal-only-the-victim = Only the player who would draw the cards can challenge that wild.
refusal-no-such-verdict = That wild is found either honest or lying.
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
problem-own-rules = A table can have { $most } rules of its own, each of 1 to { $longest } characters.
problem-two-teams = { $name } can be in one team only.
problem-inconsistent = It speaks of a player or a round that the game doesn't have.
