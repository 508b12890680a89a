//! A finished dealt round with all its cards face up: how it ended, and move by move.

use super::scene::told;
use super::view::sorted;
use crate::app::documents::SavedGame;
use crate::app::screens::Route;
use crate::app::{Control, Intent, Look, control, summary};
use crate::cards::{Card, Noted, Points};
use crate::dealer::Action;
use crate::game::ReplayStep;
use crate::referee::{Effect, Move, Phase, Referee, Rules, Ruling, Seat};
use crate::score::PlayerId;
use crate::sorting::Sorting;
use crate::words::{self, Names, rich, say};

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
    pub caught: bool,
    /// Whether the viewer could have challenged it.
    pub watched: bool,
}

/// The screen between two rounds.
#[derive(Clone, Debug, PartialEq)]
pub struct RoundOver {
    pub title: String,
    pub subtitle: String,
    /// Those who went out come first.
    pub hands: Vec<ScoredHand>,
    pub rules: Rules,
    pub bluffs: Vec<Bluff>,
    pub status: String,
    pub controls: Vec<Vec<Control>>,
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
    pub fn text(&self, names: &Names) -> String {
        told(self.made, &self.ruling, names)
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
        let title = match round {
            Some(_) => say!(
                if outlasted { "score-last-one-in" } else { "score-title" },
                names = Names(game.names(players)).list(out),
                count = out.len()
            ),
            None => words::edition(&game.setup().edition),
        };
        let replay = (!frames.is_empty())
            .then(|| control(say!("recap-replay"), Look::Plain, Route::Review(index)));
        let result = saved
            .is_over()
            .then(|| control(say!("table-result"), Look::Primary, Route::Result));
        let next_look = if saved.is_over() { Look::Plain } else { Look::Primary };
        let next = game
            .standings()
            .can_play()
            .then(|| control(say!("recap-next"), next_look, Intent::NextRound));
        Self {
            title,
            subtitle: say!("recap-round", number = index + 1, standing = summary::standing(game)),
            hands,
            rules: game.rules_of_round(index),
            bluffs: frames.into_iter().filter_map(|frame| frame.bluff).collect(),
            status: String::new(),
            controls: vec![replay.into_iter().collect(), result.into_iter().chain(next).collect()],
        }
    }
}

/// The finished round at this place, move by move. Empty unless it was dealt.
pub fn frames(saved: &SavedGame, index: usize, viewer: Option<PlayerId>) -> Vec<Frame> {
    let game = &saved.game;
    let Some(round) = game.sheet().round(index) else { return Vec::new() };
    let Some(dealt) = &round.dealt else { return Vec::new() };
    let names = Names(game.names(&round.seats));
    let is_viewer = |seat: Seat| round.player(seat).is_some_and(|player| Some(player) == viewer);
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
            && let Some(text) = bluff_in_words(&step, before, names.at(liar))
        {
            bluff = Some(Bluff {
                text,
                caught: false,
                watched: challengers(referee, liar).into_iter().any(is_viewer),
            });
            open_bluffs.push((liar, frames.len()));
        }
        let hand = |seat: Seat| {
            let cards = sorted(step.cards.hand(seat));
            let edition = &game.setup().edition;
            OpenHand {
                name: names.at(seat).to_owned(),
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
fn bluff_in_words(step: &ReplayStep, before: &Referee, name: &str) -> Option<String> {
    let action = step.action?;
    match action {
        Action::Claim(play, card) if action.is_lie(before) => Some(rich!(
            "recap-lie",
            name = name,
            claim = words::noted(play.card),
            card = words::noted(card.into())
        )),
        Action::Lay { card, .. } if action.is_lie(before) => {
            Some(rich!("recap-laid", name = name, card = words::noted(card.into())))
        }
        Action::Play(play, card) if before.is_barred(step.cards.hand(play.by), card) => {
            Some(rich!("recap-four", name = name, card = words::short_face(card.face)))
        }
        _ => None,
    }
}

fn challengers(referee: &Referee, liar: Seat) -> Vec<Seat> {
    match referee.phase() {
        Phase::WildChallenge(wild) => vec![wild.by],
        _ => referee.challengers(liar),
    }
}
