### Asking the referee. Text between ** is bold.

ask-title = Ask the referee
ask-with-house-rules = { $game }, with your house rules
ask-search = Search the rules
    .example = Try "+4", "stack" or "forgot uno"
ask-nothing = Nothing matches. Try one word, like "challenge" or "last".
ask-elsewhere = In { $game }
ask-only-scored = This edition isn't refereed. These are the classic answers, and your box may differ.

# On each line, the later spellings are searched as the first.
ask-synonyms =
    +4, draw four, draw 4, plus four, plus 4, + 4, 4+, pick up 4, pick up four, draw4, plus4
    +2, draw two, draw 2, plus two, plus 2, + 2, 2+, pick up 2, pick up two, draw2, plus2
    7, seven, sevens, 7s
    0, zero, zeros, 0s
    color, colour, colours, colors
    wild, joker, wilds, wildcard
    draw, pick up, pickup
    stack, stacks, stacked, stacking
    lie, lied, lies, lying
# Left out of a search that has other words.
ask-filler = a an the i we you my can do does is it if to on of or and what when how with in be for are card cards

can-title = Can I play this?
can-top = Card on top
can-card = Your card
can-claim = Your claim
can-yes = Yes.
can-no = No.
can-because = { $how ->
    [color] The color matches.
    [face] The number or symbol matches.
    [guarded] But it is a bluff if you hold the color in force, and can be challenged.
   *[wild] A wild goes on any card.
}
can-unless-owed = But not if that card has just hit you: it doesn't get you out of drawing.
can-stacks = If that card has just hit you, this one stacks on it.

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
how-uno = UNO!
    .text = Say it when you are **down to one card**. Caught before the next turn begins, you draw 2.
how-score = Scoring
    .text = Whoever goes out scores the other hands: numbers as they are, **actions 20, wilds 50**. The first to 500 wins.

## The questions of assets/rulebook.json, each with more words to find it by, and its answers

ask-stack-two = Can I stack a +2 on a +2?
    .words = stacking answer pile add pass on
    .stacking = **Yes.** The next player then draws 4, unless they have a +2 too.
    .no = **No.** You draw 2 and miss your turn.
ask-four-legal = When is a +4 legal?
    .words = wild allowed illegal bluff cheat anytime
    .liars = **Always.** Claim it on any card, whatever you hold.
    .free = **Always,** under these rules.
    .printed = **When you hold no card of the color in force.** A matching number or another wild doesn't matter.
ask-stack-four = Can I stack a +4 on a +4?
    .words = stacking answer pile add pass on
    .stacking = **Yes.** The next player then draws 8, unless they have a +4 too.
    .no = **No.** The cards are yours to draw, and you miss your turn.
ask-stack-mixed = Can I stack a +4 on a +2, or a +2 on a +4?
    .words = stacking mix mixed mixing
    .stacking = **No.** A stack is all +2 or all +4.
    .no = **No.** Nothing can be stacked.
ask-dodge = Can I dodge a +2 with a Skip or a Reverse?
    .words = block deflect bounce send back avoid cancel +4
    .stacking = **No.** Only another +2 answers it.
    .no = **No.** You draw the cards and miss your turn.
ask-after-penalty = Can I play after taking a +2 or +4?
    .words = turn lose miss skipped penalty
    .no = **No.** Taking the cards ends your turn.
ask-draw-until = Do I keep drawing until I can play?
    .words = draw pick up stuck how many cards
    .yes = **Yes.** Draw until a card fits.
    .no = **No.** You draw one card only.
ask-draw-by-choice = Can I draw even though I could play?
    .words = must have to forced renege keep hold choose
    .no = **No.** If one of your cards truly fits, you have to play.
    .yes = **Yes.** You can always draw instead of playing.
ask-drawn-card = Must I play the card I just drew?
    .words = draw drawn keep pass right away immediately
    .no = **No.** If it fits you can play it at once, or keep it and pass.
ask-draw-then-other = Can I draw, and then play another card?
    .words = drawn different hand
    .no = **No.** After drawing, only the drawn card can be played.
ask-several = Can I play several cards at once?
    .words = two double pair multiple same number identical together
    .jump-in = **No.** But you can jump in with the twin of the card you just played.
    .no = **No.** One card a turn, even if they are alike.
ask-jump-in = Can I jump in out of turn?
    .words = identical same twin cut slap
    .yes = **Yes,** with the exact twin of the top card. Play goes on from you.
    .no = **No.** Wait for your turn.
ask-wild-with-match = Can I play a Wild while holding a match?
    .words = anytime save color
    .liars = **Yes.** Wild Liar's Challenge goes on any card, whatever you hold.
    .yes = **Yes.** A plain Wild can be played on any turn.
ask-same-color = Can a wild name the color that is already in force?
    .words = same keep change choose
    .yes = **Yes.** Any of the four colors will do.
ask-four-who = Who can challenge a +4?
    .words = wild call bluff
    .liars = **Anyone else,** like any other claim.
    .free = **Nobody,** under these rules.
    .printed = **Only the player who would draw the cards.**
ask-four-hand = Who sees the hand when a +4 is challenged?
    .words = wild show look reveal
    .liars = **Nobody.** Only the face-down card is turned over.
    .free = **Nobody.** Under these rules it can't be challenged.
    .printed = **Only the challenger.**
ask-four-result = What happens after a +4 is challenged?
    .words = wild penalty six 6 guilty innocent wrong bluff
    .liars = **If it was true,** the next player draws 4 and the challenger draws 1. **If not,** the liar takes it back and draws 1.
    .free = **It can't be challenged** under these rules. The next player draws 4.
    .printed = **A bluffer draws the 4,** and the challenger plays on. **A wrong challenger draws 6** and misses the turn.
ask-out-on-action = Can I go out on an action card or a wild?
    .words = last final end finish win skip reverse +2 +4 special power
    .yes = **Yes.** Any card that you can play can be your last.
ask-last-draw = Does a last +2 or +4 still count?
    .words = final out end win draw score
    .yes = **Yes.** The next player draws, and those cards are scored.
ask-uno-penalty = What is the penalty for not calling UNO?
    .words = forgot forget forgetting missed say said yell shout caught catch
    .own = **Draw { $penalty },** if someone catches you in time.
    .printed = **Draw { $penalty },** if someone catches you in time.
ask-uno-window = Until when can someone be caught without UNO?
    .words = forgot forget missed catch late window time long
    .turn = **Until the next turn begins,** with a card played or drawn.
ask-uno-late = Does a late UNO count?
    .words = forgot forget remember call say before caught
    .yes = **Yes,** if you say it before anyone catches you.
ask-uno-false = Is there a penalty for a false UNO, or a false catch?
    .words = wrong mistake early call accuse
    .no = **No.** It just has no effect.
ask-uno-out = Do I have to say "UNO out"?
    .words = last card call shout
    .no = **No.** There is no such rule. Just play your last card.
ask-uno-swap = Who calls UNO after a swap?
    .words = 7 0 trade pass hands one card
    .holder = **Whoever now holds one card.** Nobody can be caught while their hand is about to move.
ask-first-card = What if the first card is an action card or a wild?
    .words = start starting begin flip turned up opening skip reverse +2 +4
    .any = **It stays and has its effect,** even a +4. The dealer's left names a wild's color.
    .number = **Put it under the pile** and turn another, until you get a number.
    .liars = **Put it under the pile** and turn another, until you get a number.
    .printed = **It has its effect.** Skip and +2 hit the dealer's left, who also names a Wild's color. After Reverse the dealer starts. A +4 goes back.
ask-reverse-two = What does Reverse do with two players?
    .words = 2 again skip heads up
    .plain = **Nothing much.** It's the other player's turn.
    .skips = **It works as a Skip.** You play again.
ask-seven-optional = Do I have to swap when I play a 7?
    .words = optional must choose trade switch hands 0
    .liars = **Yes.** Name someone as you play it. A 0 is not optional either.
    .seven-zero = **Yes.** Name someone as you play it. A 0 is not optional either.
    .no = **No.** Under these rules 7 and 0 are ordinary numbers.
ask-out-on-seven = Can I go out on a 7 or a 0?
    .words = last final win swap trade pass hands
    .swaps = **You can play it, but the hands still move.** Whoever gets your empty hand wins.
    .yes = **Yes.** You win, and no hands move.
ask-pile-empty = What if the draw pile runs out?
    .words = deck empty shuffle reshuffle no cards left
    .shuffle = **Shuffle the discards** into a new pile. The top card stays.
ask-both-empty = What if there is nothing left to draw at all?
    .words = both piles deck empty runs out no cards
    .forgiven = **Draw what there is.** The rest is forgiven, and play goes on.
ask-dealer = Who deals next?
    .words = dealer round starts first shuffle
    .left = **The player on the last dealer's left.** The new dealer's left starts.
ask-tie = What if the game ends in a tie?
    .words = equal same score points tied level
    .why = The winners are whoever has the best total after the last round, so nothing stops a table from playing on.
    .shared = **You share the victory,** or play another round if you like.
ask-partner = Do my partner's cards count?
    .words = team teams score points pairs
    .why = Partners share one total, and win together when either of them goes out.
    .no = **Not when you go out:** you score the opponents' hands only. Where the lowest total wins, each team counts both its own.
ask-points = What are the cards worth?
    .words = score scoring points value count 500 target
    .why = Whoever goes out scores the cards left in the other hands, and 500 wins. Other editions have their values on the keypad.
    .values = **Numbers their number, action cards 20, wilds 50.**
ask-illegal = Someone played a card that does not fit. What now?
    .words = illegal wrong mistake cheat take back noticed
    .back = **Take it back,** with no penalty, if it is noticed before the next turn begins.
ask-lie-acts = Does a lie work if nobody challenges it?
    .words = unchallenged bluff claim effect believe match
    .yes = **Yes.** The claim has its full effect, and is what the next player matches.
ask-claim-what = What can I claim?
    .words = say lie bluff face down liar card legal
    .legal = **Any card that could be played now,** except Wild Liar's Challenge.
ask-challenge-who = Who can challenge a claim, and until when?
    .words = call liar lie bluff late window time
    .anyone = **Any other player, until the next turn begins.**
ask-challenge-two = Two of us challenged at once. Whose counts?
    .words = same time both simultaneous tie first
    .first = **The first.** If nobody can tell, the one whose turn comes sooner.
ask-caught-lying = What happens to a liar who is caught?
    .words = lie lying bluff penalty challenge
    .one = **Takes the card back and draws 1.** The claim does nothing, and the turn is over.
ask-wrong-challenge = What does a wrong challenge cost?
    .words = truth true honest penalty challenger
    .one = **One card,** drawn after the claim has had its effect.
ask-win-on-lie = Can I win on a lie?
    .words = last final card out bluff lying face down
    .yes = **Yes, if nobody challenges it.** Give everyone a moment to.
ask-wrong-color = Right number, wrong color: is that a lie?
    .words = half true partly claim
    .yes = **Yes.** Color and symbol both have to be as claimed.
ask-regular-down = A Regular card was face down, but truthfully named. Penalty?
    .words = normal six 6 honest not liar card
    .six = **Yes: take it back and draw 6,** if it is challenged. Otherwise it stands.
ask-penalty-order = A true 7 or 0 is challenged. Draw before or after the hands move?
    .words = swap pass order penalty first
    .after = **After.** The challenger adds the card to their new hand.
ask-peek = Can we look at an unchallenged card later?
    .words = peek see reveal turn over check face down
    .no = **No.** Once the next turn begins it stays a secret.
ask-wild-play = When can I play Wild Liar's Challenge?
    .words = face up last card
    .any = **On any card, face up.** Name a color. As your last card it wins at once.
ask-wild-lay = What do I lay for a Wild Liar's Challenge?
    .words = put down color have none bluff
    .color = **A card of the named color, if you have one.** If not, any card, claimed as that color.
ask-wild-challenge = Who challenges in a Wild Liar's Challenge, and what is a lie?
    .words = laid caught penalty color
    .exact = **Only its player.** Any card but the very one named is a lie: take it back and draw 1.
    .color = **Only its player.** The wrong color is a lie: take it back and draw 1.
ask-wild-end = When does a Wild Liar's Challenge end?
    .words = stop over wrong penalty true
    .truth = **At the first true card,** or when its player stops. A wrong guess costs nothing.
ask-wild-after = What happens to the cards laid in a Wild Liar's Challenge?
    .words = after effect color next
    .rename = **They go under the wild and do nothing.** Its player then names the color again.
    .under = **They go under the wild and do nothing.** The next player follows the named color.
ask-wild-win = Can I win by laying my last card in a Wild Liar's Challenge?
    .words = out together joint two winners shared uno
    .split = **Yes, unless you are caught.** If several do, they divide the points.
    .yes = **Yes, unless you are caught.** If several do, each scores the full points.
