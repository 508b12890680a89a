//! A finished dealt round with all its cards face up: how it ended, and move by move.

use super::PlayIntent;
use super::fan::sorted;
use super::news::told;
use crate::app::documents::SavedGame;
use crate::app::podium::Podium;
use crate::app::screens::Route;
use crate::app::{Control, Intent, Look, control};
use crate::cards::{Card, Noted, Points};
use crate::coach::{self, KeyDecision};
use crate::dealer::Action;
use crate::game::ReplayStep;
use crate::referee::{Effect, Move, Phase, Referee, Rules, Ruling, Seat, Seats};
use crate::score::PlayerId;
use crate::sorting::Sorting;
use crate::words::{self, Listener, Names, rich, say};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct OpenHand {
    pub name: String,
    pub cards: Vec<Card>,
    pub points: Points,
    pub acts: bool,
    pub is_knocked_out: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub hands: Vec<OpenHand>,
    pub top: Noted,
    pub bluff: Option<Bluff>,
    made: Move,
    ruling: Ruling,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bluff {
    /// What the card really was, with bold marks.
    pub text: String,
    /// None for a wild that was played face up.
    pub said: Option<Noted>,
    pub was: Card,
    pub caught: bool,
    /// Whether the viewer could have challenged it.
    pub watched: bool,
}

/// The screen between two rounds.
#[derive(Clone, Debug, PartialEq)]
pub struct RoundOver {
    pub title: String,
    pub subtitle: String,
    /// For a guest, who has no other screen for the end of a game.
    pub podium: Option<Podium>,
    /// Those who went out come first.
    pub hands: Vec<ScoredHand>,
    pub rules: Rules,
    pub bluffs: Vec<Bluff>,
    pub lessons: Vec<Lessons>,
    pub status: String,
    pub controls: Vec<Vec<Control>>,
}

/// One person's decisions that mattered most.
#[derive(Clone, Debug, PartialEq)]
pub struct Lessons {
    pub title: String,
    /// Each with the way to its move in the replay.
    pub decisions: Vec<(KeyDecision, Option<Intent>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ScoredHand {
    pub hand: OpenHand,
    pub score: Points,
    pub total: Points,
    /// Not so for the last one in, nor for the partner of a winner.
    pub is_counted: bool,
    went_out: bool,
}

impl Frame {
    pub fn text(&self, listener: Listener) -> String {
        told(self.made, &self.ruling, listener)
    }
}

impl RoundOver {
    /// A game that came as a link may have no cards to show, or no round.
    pub fn new(saved: &SavedGame, viewer: Option<PlayerId>) -> Self {
        let game = &saved.game;
        let index = game.sheet().round_count().saturating_sub(1);
        let round = game.sheet().round(index);
        let frames = frames(saved, index, viewer);
        let players = round.map_or(&game.open().seats, |round| &round.seats);
        let out = round.map(|round| round.outcome.out).unwrap_or_default();
        let scores_own_hand = game.scoring().mode.scores_own_hand();
        let is_with_a_winner = |player| {
            let mut winners = out.iter().filter_map(|seat| players.get(seat.index()));
            winners.any(|&winner| game.standings().are_partners(winner, player))
        };
        let mut hands = Vec::new();
        for (place, &player) in players.iter().enumerate() {
            let shown = frames.last().and_then(|last| last.hands.get(place)).cloned();
            hands.push(ScoredHand {
                hand: shown.unwrap_or_else(|| OpenHand {
                    name: game.name(player).into(),
                    ..OpenHand::default()
                }),
                score: round.map_or(0, |round| round.scores[place]),
                total: game.standings().total(player),
                is_counted: !out.contains(place.into())
                    && (scores_own_hand || !is_with_a_winner(player)),
                went_out: out.contains(place.into()),
            });
        }
        hands.order_by(|scored| !scored.went_out);
        let outlasted = hands
            .iter()
            .any(|scored| scored.went_out && !scored.hand.cards.is_empty());
        let you = players
            .iter()
            .position(|&player| Some(player) == viewer)
            .map(Seat::from);
        let title = match (round, you.map(Seats::only) == Some(out), outlasted) {
            (None, ..) => words::edition(&game.setup().edition),
            (_, true, true) => say!("you-are-last-in"),
            (_, true, false) => say!("you-went-out"),
            (_, false, _) => say!(
                if outlasted { "score-last-one-in" } else { "score-title" },
                names = Names(game.names(players)).list(out),
                count = out.len()
            ),
        };
        let replay = (!frames.is_empty())
            .then(|| control(say!("recap-replay"), Look::Plain, Route::Review(index)));
        Self {
            title,
            subtitle: say!("score-round", number = index + 1),
            podium: None,
            hands,
            rules: game.rules_of_round(index),
            bluffs: frames.into_iter().filter_map(|frame| frame.bluff).collect(),
            lessons: Vec::new(),
            status: eliminations(saved, players, viewer),
            controls: vec![replay.into_iter().collect(), ways_on(saved)],
        }
    }
}

/// For each of these people who played the last round. Several at one phone get fewer each.
pub fn lessons(saved: &SavedGame, people: &[PlayerId], has_replay: bool) -> Vec<Lessons> {
    let game = &saved.game;
    let index = game.sheet().round_count().saturating_sub(1);
    let is_alone = people.len() == 1;
    let of_one = |&person: &PlayerId| {
        let seat = game
            .sheet()
            .round(index)?
            .seats
            .iter()
            .position(|&other| other == person)?;
        let decisions =
            coach::key_decisions(game, index, seat.into(), if is_alone { 3 } else { 2 });
        let with_its_move = |decision: KeyDecision| {
            let show = Route::Moment { round: index, frame: decision.step };
            (decision, has_replay.then(|| show.into()))
        };
        let title = say!(
            if is_alone { "decision-title" } else { "decision-title-of" },
            name = game.name(person)
        );
        let decisions: Vec<_> = decisions.into_iter().map(with_its_move).collect();
        (!decisions.is_empty()).then_some(Lessons { title, decisions })
    };
    people.iter().filter_map(of_one).collect()
}

/// Says who of the round's players it has put out of the game.
fn eliminations(saved: &SavedGame, players: &[PlayerId], viewer: Option<PlayerId>) -> String {
    let is_out = |player: &&PlayerId| saved.game.standings().is_knocked_out(**player);
    let sentence = |&player: &PlayerId| {
        let id = if Some(player) == viewer { "you-are-eliminated" } else { "recap-eliminated" };
        say!(id, name = saved.game.name(player))
    };
    words::sentences(players.iter().filter(is_out).map(sentence))
}

fn ways_on(saved: &SavedGame) -> Vec<Control> {
    let standings = saved.game.standings();
    let has_only_bots = standings.seated().into_iter().all(|player| saved.bot(player).is_some());
    let next =
        |id: &str, look| standings.can_play().then(|| control(say!(id), look, Intent::NextRound));
    let controls = if saved.is_over() {
        let result = control(say!("table-result"), Look::Primary, Route::Result);
        [Some(result), next("recap-next", Look::Plain).filter(|_| saved.occasion().is_none())]
    } else if has_only_bots {
        let skip = control(say!("play-skip"), Look::Primary, PlayIntent::SkipToEnd);
        [next("recap-watch", Look::Plain), Some(skip)]
    } else {
        [next("recap-next", Look::Primary), None]
    };
    controls.into_iter().flatten().collect()
}

/// The finished round at this place, move by move. Empty unless it was dealt.
pub fn frames(saved: &SavedGame, index: usize, viewer: Option<PlayerId>) -> Vec<Frame> {
    let game = &saved.game;
    let Some(round) = game.sheet().round(index) else { return Vec::new() };
    let Some(dealt) = &round.dealt else { return Vec::new() };
    let names = Names(game.names(&round.seats));
    let you = round
        .seats
        .iter()
        .position(|&player| Some(player) == viewer)
        .map(Seat::from);
    let listener = Listener { names: &names, seat: you };
    let mut frames = Vec::<Frame>::new();
    let mut before: Option<Referee> = None;
    // Who told each bluff that can still be challenged, and its frame.
    let mut open_bluffs = Vec::<(Seat, usize)>::new();
    dealt.replay(game.rules_of_round(index), round.dealer, |step| {
        let referee = step.cards.referee();
        let actor = step.action.and_then(Action::by);
        if matches!(step.action, Some(Action::Play(..) | Action::Claim(..) | Action::Draw(_))) {
            open_bluffs.clear();
        }
        for &(liar, place) in &open_bluffs {
            let is_found = step
                .ruling
                .iter()
                .any(|ruled| matches!(ruled.effect, Effect::Found { of, .. } if of == liar));
            if let Some(bluff) = &mut frames[place].bluff {
                bluff.caught |= is_found;
            }
        }
        let mut bluff = None;
        if let (Some(liar), Some(before)) = (actor, &before)
            && let Some(told) = bluff_of(&step, before, listener)
        {
            let watched = you.is_some_and(|you| challengers(referee, liar).contains(&you));
            bluff = Some(Bluff { watched, ..told });
            open_bluffs.push((liar, frames.len()));
        }
        let hand = |seat: Seat| {
            let cards = sorted(step.cards.hand(seat));
            let edition = &game.setup().edition;
            OpenHand {
                name: listener.name(seat),
                points: cards.iter().map(|&card| edition.points(card, referee.side())).sum(),
                cards,
                acts: actor == Some(seat),
                is_knocked_out: referee.knocked_out().contains(seat),
            }
        };
        frames.push(Frame {
            hands: referee.all_seats().map(hand).collect(),
            top: referee.top().unwrap_or_default(),
            bluff,
            made: step.made,
            ruling: step.ruling.into(),
        });
        before = Some(*referee);
    });
    frames
}

/// None where the step was honest.
fn bluff_of(step: &ReplayStep, before: &Referee, listener: Listener) -> Option<Bluff> {
    let action = step.action?;
    let liar = action.by()?;
    let (ids, said, was) = match action {
        // The very card that was named is a lie, if it is the Regular one.
        Action::Claim(play, card) if !before.rules().is_liar_card(card) => {
            (["recap-regular", "you-hid-regular"], Some(play.card), card)
        }
        Action::Claim(play, card) if action.is_lie(before) => {
            (["recap-lie", "you-lied"], Some(play.card), card)
        }
        Action::Lay { card, named, .. } if action.is_lie(before) => {
            let said = Noted { color: before.color(), face: named };
            (["recap-laid", "you-laid"], Some(said), card)
        }
        Action::Play(play, card) if before.is_barred(step.cards.hand(play.by), card) => {
            (["recap-four", "you-bluffed"], None, card)
        }
        _ => return None,
    };
    let text = rich!(
        ids[usize::from(listener.seat == Some(liar))],
        name = listener.names.at(liar),
        claim = said.map(words::noted).unwrap_or_default(),
        card = if said.is_some() { words::noted(was.into()) } else { words::short_face(was.face) }
    );
    Some(Bluff { text, said, was, caught: false, watched: false })
}

fn challengers(referee: &Referee, liar: Seat) -> Vec<Seat> {
    match referee.phase() {
        Phase::WildChallenge(wild) => vec![wild.by],
        _ => referee.challengers(liar),
    }
}
