//! The table screen as plain data, in which every control carries its intent.

use super::dock::Dock;
use super::{Call, Picker, Purpose, RealTable, TableIntent, TablePanel};
use crate::app::documents::{SavedGame, UndoRedo};
use crate::app::screens::ScoreIntent;
use crate::app::{Control, Intent, summary};
use crate::cards::{Noted, Points};
use crate::game::{Game, OpenRound};
use crate::referee::{Direction, Effect, Move, Phase, Seat, Seats};
use crate::words::{self, say};

#[derive(Clone, Debug, PartialEq)]
pub struct TableView {
    pub title: String,
    pub subtitle: String,
    pub undo_redo: Option<UndoRedo>,
    pub seats: Vec<SeatView>,
    /// Whether each seat is turned toward its player.
    pub faces_out: bool,
    pub center: Center,
    pub arrows: Option<Arrows>,
    /// Goes up with each move, so that an animation can begin anew.
    pub event: usize,
    /// With bold marks.
    pub status: String,
    /// Whether the status is a question that waits for an answer.
    pub asking: bool,
    /// Small offers beside the status.
    pub offers: Vec<Control>,
    pub rows: Vec<Vec<Control>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SeatView {
    pub name: String,
    pub total: Points,
    /// Toward the target, from 0 to 100.
    pub percent: u32,
    /// Partners have the same one.
    pub team: Option<usize>,
    pub deals: bool,
    pub leads: bool,
    pub has_turn: bool,
    pub picked: bool,
    pub must_call: bool,
    /// Only a followed round shows hand sizes, and may not know one.
    pub cards: Option<Option<u8>>,
    pub intent: Option<Intent>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Center {
    pub direction: Direction,
    pub reverse: Option<Intent>,
    /// Only a followed round has one.
    pub top: Option<TopCard>,
}

/// The card to match.
#[derive(Clone, Debug, PartialEq)]
pub struct TopCard {
    pub card: Noted,
    /// Whether it is only claimed so far.
    pub is_claim: bool,
    pub correct: Option<Intent>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrows {
    Swap(Seat, Seat),
    Pass(Direction),
}

fn arrows(open: &OpenRound) -> Option<Arrows> {
    open.notes
        .last()?
        .ruling
        .iter()
        .rev()
        .find_map(|step| match step.effect {
            Effect::Swap(a, Some(b)) => Some(Arrows::Swap(a, b)),
            Effect::Pass(direction) => Some(Arrows::Pass(direction)),
            _ => None,
        })
}

impl RealTable {
    pub fn view(&self, saved: &SavedGame, faces_out: bool) -> TableView {
        TableView { faces_out, ..TableView::new(saved, self.call) }
    }
}

impl TableView {
    pub(in crate::app) fn new(saved: &SavedGame, call: Option<Call>) -> Self {
        let game = &saved.game;
        let Dock { status, asking, offers, rows } = Dock::of(saved, call, &saved.names());
        Self {
            title: words::edition(&game.setup().edition),
            subtitle: summary::progress(game),
            undo_redo: saved.undo_redo(),
            seats: seats(game, call),
            faces_out: false,
            center: center(game, call),
            arrows: arrows(game.open()).filter(|_| call.is_none()),
            event: game.open().notes.len(),
            status,
            asking,
            offers,
            rows,
        }
    }
}

fn center(game: &Game, call: Option<Call>) -> Center {
    let referee = &game.open().referee;
    let is_idle = call.is_none()
        && referee.out().is_none()
        && !matches!(referee.phase(), Phase::WildChallenge(_));
    let claim =
        if let Phase::Claimed { play, .. } = referee.phase() { Some(play.card) } else { None };
    let picker = Picker { purpose: Purpose::Top, color: referee.color() };
    let top = TopCard {
        card: claim.or(referee.top()).unwrap_or_default(),
        is_claim: claim.is_some(),
        correct: is_idle.then(|| TablePanel::Picker(picker).into()),
    };
    Center {
        direction: referee.direction(),
        reverse: (is_idle && game.standings().can_play()).then(|| Move::Reverse.into()),
        top: referee.is_followed().then_some(top),
    }
}

fn seats(game: &Game, call: Option<Call>) -> Vec<SeatView> {
    let open = game.open();
    let referee = &open.referee;
    let standings = game.standings();
    let leaders = standings.leaders();
    let teams = standings.teams(&open.seats);
    let choices = call.map(|call| call.choices(referee));
    let turn = referee.if_claim_stands().turn();
    let intent = |seat: Seat| match (&choices, referee.phase()) {
        _ if !standings.can_play() => None,
        (Some(choices), _) => choices.contains(&seat).then(|| TableIntent::Pick(seat).into()),
        (None, Phase::WildChallenge(wild)) => {
            let challenge = Call::Challenge { of: Some(seat), by: Some(wild.by) };
            wild.unchallenged
                .contains(seat)
                .then(|| TableIntent::Begin(challenge).into())
        }
        _ if referee.turn().is_some() => Some(TablePanel::Seat(seat).into()),
        _ => Some(ScoreIntent::Begin(Seats::only(seat)).into()),
    };
    let view = |(seat, &player)| SeatView {
        name: game.name(player).to_owned(),
        total: standings.total(player),
        percent: summary::percent(game, standings.total(player)),
        team: teams.iter().position(|team| team.len() > 1 && team.contains(&player)),
        deals: referee.dealer() == seat,
        leads: leaders.contains(&player),
        has_turn: turn == Some(seat),
        picked: call.is_some_and(|call| call.picked().contains(&Some(seat))),
        must_call: referee.must_call(seat),
        cards: referee.is_followed().then(|| referee.hand_size(seat)),
        intent: intent(seat),
    };
    referee.all_seats().zip(&open.seats).map(view).collect()
}

impl SeatView {
    /// What a screen reader says. It begins with the words that the seat shows.
    pub fn label(&self) -> String {
        let total = if self.cards.is_some() {
            say!("seat-points", total = self.total)
        } else {
            self.total.to_string()
        };
        let facts = [
            Some(say!("seat-total", name = &self.name, total = total)),
            self.deals.then(|| say!("seat-dealer")),
            self.team
                .map(|team| say!("setup-team", letter = words::team_letter(team))),
            self.cards.flatten().map(|cards| say!("seat-cards", count = cards)),
            self.has_turn.then(|| say!("seat-turn")),
            self.must_call.then(|| say!("seat-must-call")),
        ];
        facts
            .into_iter()
            .flatten()
            .reduce(|first, next| say!("list-comma", first = first, next = next))
            .unwrap_or_default()
    }
}
