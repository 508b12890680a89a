### Asking the referee. Text between ** is bold.

ask-title = Ask the referee
ask-with-house-rules = { $game }, with your house rules
ask-search = Your question
    .example = Can I stack a +2?
ask-related = Related
ask-did-you-mean = Did you mean…
ask-nothing = I don't know that one.
    .about = Try other words, or look through the questions.
ask-show-all = All questions
ask-elsewhere = That isn't part of { $game }.
    .about = It comes from { $other }.
ask-only-scored = { $game } is scored here, but not refereed.
    .about = For how it is played, see the sheet in its box.
ask-not-ready = Typed questions need a download that hasn't arrived yet. These can be read now.
ask-two-cards = Can I play { $card } on { $top }?
ask-other-cards = Change the cards
ask-to-challenge = Rule on a challenge
ask-to-catch = Rule on a missed UNO
ask-to-stack = Add up a stack
ask-to-knockout = Note a knockout
ask-to-misplay = Rule on a wrong card

# Parts of the answers about the deck, the points and the target.
listed-numbers = { $count } numbers
listed-copies = { $count } × { $face }
listed-side = { $side }: { $cards }
listed-face-value = Numbers: **face value**
listed-points = { $cards }: **{ $points }**
listed-target = { $unit ->
    [rounds] Rounds to play: { $count }.
    [minutes] Minutes to play: { $count }.
    [wins] Rounds to win: { $count }.
   *[points] The target is { $count } points.
}

can-title = Can I play this?
can-top = Card on top
can-card = Your card
can-claim = Your claim
can-yes = Yes.
can-no = No.
can-if-same-color = Only if the color matches.
can-because = { $how ->
    [color] The color matches.
    [face] The number or symbol matches.
    [guarded] But it is a bluff if you hold the color in force, and can be challenged.
   *[wild] A wild goes on any card.
}
can-unless-owed = But not if that card has just hit you: it doesn't get you out of drawing.
can-unless-skipped = But not if that card has just skipped you.
can-stacks = If that card has just hit you, this one answers it.
can-only-as-an-answer = Otherwise it doesn't fit.
can-no-answer = If that card has just hit you, this one doesn't answer it, and you draw.
can-once-drawn = Once someone has drawn for it, this one fits.

## How to play

how-title = How to play
how-goal = The goal
    .text = Deal **seven cards** each and turn one up. The dealer's left starts. Be the first to have no cards.
how-match = Your turn
    .text = Play one card with the **same color** as the top card, or the **same number or symbol**.
how-draw = Or draw
    .text = Instead you can **draw one card**. If it fits, you may play it at once.
how-must-play = Nothing fits?
    .text = Only then **draw one card**. If it fits, you may play it at once.
how-actions = Actions
    .text = **Skip** costs the next player their turn. **Reverse** turns play around. A **plus card** makes the next player draw that many and miss the turn.
how-wilds = Wilds
    .text = They go on anything, and you name the color. **+4** also makes the next player draw 4, but is fair only if you hold none of the current color. They can challenge: a bluffer draws the 4, a wrong challenger 6.
how-free-wilds = Wilds
    .text = They go on anything at any time, and you name the color. **+4** also makes the next player draw 4 and miss the turn.
how-liar = Two kinds of card
    .text = **Regular** cards go face up. **Liar** cards, shown here with a white disc, go face down: say any card that would fit, true or not.
how-challenge = Challenge!
    .text = Anyone can doubt a claim. **A liar** takes the card back and draws 1. **If it was true,** the challenger draws 1. A Regular card found face down costs 6.
how-seven-zero = 7 and 0
    .text = With a **7** you swap hands with anyone. With a **0** all hands move on one seat.
how-wild-liar = Wild Liar's Challenge
    .text = Play it face up and name a color. **Everyone else lays a card** face down, of that color if they can. Turn over those you doubt, until one is true. Each liar takes theirs back and draws 1.
how-draw-on = Nothing fits?
    .text = Only then do you draw. **Keep drawing until a card fits**, and play it.
how-flip = Two sides
    .text = Start on the light side. A **Flip** turns over both piles and every hand, until the next Flip. You see the others' backs, but not your own.
how-dark-actions = The dark side
    .text = After **Skip Everyone** you play again. After **+5** the next player draws 5 and misses the turn.
how-flip-wilds = Wilds
    .text = You name the color. After **Wild +2** the next player draws 2, and after **Draw Color** until that color comes. Both are fair only with none of the current color. If challenged, a bluffer draws instead, and a wrong challenger 2 more.
how-own-actions = Actions
    .text = **Skip** costs the next player their turn, and **Reverse** turns play around. After **Skip Everyone** you play again. **Discard All** takes your other cards of its color along.
how-stack = Stacking
    .text = Hit by a plus card? **Answer with one as high or higher**, in any color. Whoever doesn't draws the total and misses the turn.
how-own-wilds = Two more wilds
    .text = **Reverse +4** turns play around, and then hits the next player. After **Color Roulette** the next player names a color, and draws until it comes.
how-special-wilds = Special wilds
    .text = A box has one of the first two. **Shuffle Hands** deals all hands out anew. **Swap Hands** takes the hand that you choose. A **blank** one does what you write on it. Each scores 40.
how-knockout = Knockout
    .text = With **25 cards** you are out of the round. The last one in wins it.
how-score-knockouts = Scoring
    .text = The round's winner scores the other hands: numbers as they are, **actions 20, wilds 50, and 250 for each knockout**. The first to 1000 wins.
how-score-sides = Scoring
    .text = Whoever goes out scores the other hands, **by the side that is up**: numbers as they are, actions 10 to 30, wilds 40 to 60. The first to 500 wins.
how-uno = UNO!
    .text = Say it when you are **down to one card**. Caught before the next turn begins, you draw 2.
how-score = Scoring
    .text = Whoever goes out scores the other hands: numbers as they are, **actions 20, wilds 50**. The first to 500 wins.
