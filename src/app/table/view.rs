//! The table screen as plain data, in which every control carries its intent.
//!
//! Most claims are never challenged, and real hands move at once. So all of it shows the round as
//! it will be if an open claim stands.

use super::dock::Dock;
use super::{Call, Picker, Purpose, RealTable, TableIntent, TablePanel};
use crate::app::documents::{SavedGame, UndoRedo};
use crate::app::screens::{Route, ScoreIntent};
use crate::app::{Control, Intent, summary};
use crate::cards::{DeckSide, Noted, Points};
use crate::game::Game;
use crate::referee::{Direction, Effect, Move, Phase, Seat, Seats};
use crate::score::PlayerId;
use crate::share::Avatar;
use crate::words::{self, say};

#[derive(Clone, Debug, PartialEq)]
pub struct TableView {
    pub title: String,
    pub subtitle: String,
    pub undo_redo: Option<UndoRedo>,
    pub seats: Vec<SeatView>,
    /// Whether each seat is turned toward its player.
    pub faces_out: bool,
    /// Only of a deck that has two.
    pub side: Option<DeckSide>,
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
    pub player: PlayerId,
    pub name: String,
    /// Only a regular has one.
    pub avatar: Option<Avatar>,
    pub total: Points,
    /// Toward the target, from 0 to 100.
    pub percent: u32,
    /// Partners have the same one.
    pub team: Option<usize>,
    /// Their total has put them out of the game, or their hand out of the round.
    pub is_out: bool,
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

/// How hands have just moved, between places in the list of seats.
#[derive(Clone, Debug, PartialEq)]
pub struct Arrows {
    pub lines: Vec<(usize, usize)>,
    pub both_ways: bool,
}

fn arrows(game: &Game) -> Option<Arrows> {
    let open = game.open();
    let referee = &open.referee;
    let chairs = game.standings().with_a_chair();
    let place = |seat| chairs.iter().position(|&player| Some(player) == open.player(seat));
    let line = |from, to| place(from).zip(place(to));
    let ruling = match referee.phase() {
        Phase::Claimed { .. } => referee.preview(Move::Stands).ok()?,
        _ => open.notes.last()?.ruling.clone(),
    };
    ruling.iter().rev().find_map(|step| match step.effect {
        Effect::Swap(a, Some(b)) => Some(Arrows { lines: vec![line(a, b)?], both_ways: true }),
        Effect::Pass(way) => {
            let lines = referee
                .still_in()
                .iter()
                .filter_map(|seat| line(seat, referee.neighbor(seat, way)));
            Some(Arrows { lines: lines.collect(), both_ways: false })
        }
        _ => None,
    })
}

impl RealTable {
    pub fn view(&self, saved: &SavedGame, faces_out: bool, now: u64) -> TableView {
        TableView { faces_out, ..TableView::new(saved, self.call, now) }
    }
}

impl TableView {
    /// They are by each player's id.
    pub fn with_avatars(mut self, avatars: &[Option<Avatar>]) -> Self {
        for seat in &mut self.seats {
            seat.avatar = avatars.get(seat.player.0).copied().flatten();
        }
        self
    }

    pub(in crate::app) fn new(saved: &SavedGame, call: Option<Call>, now: u64) -> Self {
        let game = &saved.game;
        let Dock { status, asking, offers, rows } = Dock::of(saved, call, &saved.names());
        Self {
            title: words::edition(&game.setup().edition),
            subtitle: summary::with_side(summary::progress(saved, now), saved.referee()),
            undo_redo: saved.undo_redo(),
            seats: seats(game, call),
            faces_out: false,
            side: game.rules().deck().is_two_sided().then(|| saved.referee().side()),
            center: center(game, call),
            arrows: arrows(game).filter(|_| call.is_none()),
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
    let (card, purpose) = match referee.phase() {
        Phase::Claimed { play, .. } => (play.card, Purpose::Claim(play.by)),
        _ => (referee.top().unwrap_or_default(), Purpose::Top),
    };
    let picker = Picker { purpose, color: card.color };
    let top = TopCard {
        card,
        is_claim: purpose != Purpose::Top,
        correct: is_idle.then(|| TablePanel::Picker(picker).into()),
    };
    Center {
        direction: referee.as_the_table_sees_it().direction(),
        reverse: (is_idle && game.standings().can_play()).then(|| TableIntent::Reverse.into()),
        top: referee.is_followed().then_some(top),
    }
}

fn seats(game: &Game, call: Option<Call>) -> Vec<SeatView> {
    let open = game.open();
    let referee = &open.referee;
    let shown = referee.as_the_table_sees_it();
    let standings = game.standings();
    let leaders = standings.leaders();
    let choices = call.map(|call| call.choices(referee));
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
    let view = |player: PlayerId| {
        let chair = SeatView {
            player,
            name: game.name(player).to_owned(),
            avatar: None,
            total: standings.total(player),
            percent: summary::percent(game, standings.total(player)),
            team: game.team_number(player),
            is_out: true,
            deals: false,
            leads: leaders.contains(&player),
            has_turn: false,
            picked: false,
            must_call: false,
            cards: None,
            intent: call.is_none().then(|| Route::Seating.into()),
        };
        let Some(seat) = open.seat_of(player).filter(|_| standings.is_seated(player)) else {
            return chair;
        };
        if shown.knocked_out().contains(seat) {
            return SeatView { intent: None, ..chair };
        }
        SeatView {
            is_out: false,
            deals: referee.dealer() == seat,
            has_turn: shown.turn() == Some(seat),
            picked: call.is_some_and(|call| call.picked().contains(&Some(seat))),
            must_call: shown.must_call(seat),
            cards: referee.is_followed().then(|| shown.hand_size(seat)),
            intent: intent(seat),
            ..chair
        }
    };
    standings.with_a_chair().into_iter().map(view).collect()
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
            self.is_out.then(|| say!("seat-out")),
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
