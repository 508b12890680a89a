//! The table screen as plain data, in which every control carries its intent.

use super::dock::{Control, Dock};
use super::follow::ahead;
use super::{Call, Picker, Purpose, TableIntent};
use crate::app::scoring::ScoreIntent;
use crate::app::{App, Intent, Kept, Panel, summary};
use crate::cards::{Noted, Points};
use crate::game::{Note, OpenRound};
use crate::referee::{Direction, Effect, Move, Phase, Referee, Seat, Step};
use crate::words::{self, Names, rich, say};

#[derive(Clone, Debug, PartialEq)]
pub struct TableView {
    pub title: String,
    pub subtitle: String,
    pub can_undo: bool,
    pub can_redo: bool,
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
    /// The card to match, whether it is only claimed so far, and the way to correct it.
    pub top: Option<(Noted, bool, Option<Intent>)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrows {
    Swap(Seat, Seat),
    Pass(Direction),
}

/// What the last move did, beyond passing the turn.
pub fn news(notes: &[Note], referee: &Referee, names: &Names) -> Option<String> {
    let told = |steps: &[Step]| {
        let is_news = |step: &&Step| {
            !matches!(step.effect, Effect::Turn(_) | Effect::Stands(_) | Effect::Keeps(_) | Effect::Found { .. })
        };
        steps.iter().filter(is_news).map(|step| words::effect(step.effect, names)).collect::<Vec<_>>()
    };
    let last = notes.iter().rfind(|note| !matches!(note.made, Move::Pass(_)))?;
    let own = last.ruling.iter().rposition(|step| matches!(step.effect, Effect::Plays(_) | Effect::Claims(_)));
    let mut sentences = told(&last.ruling[own.unwrap_or(0)..]);
    if matches!(referee.phase(), Phase::Claimed { .. }) {
        let pending = told(&referee.preview(Move::Stands).unwrap_or_default());
        sentences.extend(pending.first().map(|effect| rich!("follow-if-it-stands", effect = effect)));
    }
    (!sentences.is_empty()).then(|| words::sentences(sentences))
}

fn arrows(open: &OpenRound) -> Option<Arrows> {
    open.notes.last()?.ruling.iter().rev().find_map(|step| match step.effect {
        Effect::Swap(a, Some(b)) => Some(Arrows::Swap(a, b)),
        Effect::Pass(direction) => Some(Arrows::Pass(direction)),
        _ => None,
    })
}

impl App {
    pub fn table_view(&self) -> Option<TableView> {
        let kept = self.kept()?;
        let (game, open) = (&kept.game, kept.game.open());
        let referee = &open.referee;
        let Dock { status, asking, offers, rows } = Dock::of(kept, self.call, &self.names());
        let idle =
            self.call.is_none() && referee.out().is_none() && !matches!(referee.phase(), Phase::WildChallenge(_));
        let top = referee.is_followed().then(|| {
            let correct = idle.then(|| Panel::Picker(Picker { purpose: Purpose::Top, color: referee.color() }).into());
            match referee.phase() {
                Phase::Claimed { play, .. } => (play.card, true, correct),
                _ => (referee.top().unwrap_or_default(), false, correct),
            }
        });
        let reverse = (idle && game.standings().can_play()).then(|| Move::Reverse.into());
        Some(TableView {
            title: words::edition(&game.setup().edition),
            subtitle: summary::progress(game),
            can_undo: game.last_step().is_some(),
            can_redo: game.next_step().is_some(),
            seats: self.seat_views(kept),
            faces_out: self.library.settings.table_top,
            center: Center { direction: referee.direction(), reverse, top },
            arrows: arrows(open).filter(|_| self.call.is_none()),
            event: open.notes.len(),
            status,
            asking,
            offers,
            rows,
        })
    }

    fn seat_views(&self, Kept { game, .. }: &Kept) -> Vec<SeatView> {
        let (open, standings) = (game.open(), game.standings());
        let (referee, leaders, sides) = (&open.referee, standings.leaders(), standings.sides(&open.seats));
        let (choices, turn) = (self.call.map(|call| call.choices(referee)), ahead(referee).turn());
        let intent = |seat: Seat| match (&choices, referee.phase()) {
            _ if !standings.can_play() => None,
            (Some(choices), _) => choices.contains(&seat).then(|| TableIntent::Pick(seat).into()),
            (None, Phase::WildChallenge(wild)) => {
                let challenge = Call::Challenge { of: Some(seat), by: Some(wild.by) };
                wild.unchallenged.contains(seat).then(|| TableIntent::Begin(challenge).into())
            }
            _ if referee.turn().is_some() => Some(Panel::Seat(seat).into()),
            _ => Some(ScoreIntent::Begin(vec![seat].into()).into()),
        };
        let view = |(seat, &player)| SeatView {
            name: game.name(player).to_owned(),
            total: standings.total(player),
            percent: summary::percent(game, standings.total(player)),
            team: sides.iter().position(|side| side.len() > 1 && side.contains(&player)),
            deals: referee.dealer() == seat,
            leads: leaders.contains(&player),
            has_turn: turn == Some(seat),
            picked: self.call.is_some_and(|call| call.picked().contains(&Some(seat))),
            must_call: referee.must_call(seat),
            cards: referee.is_followed().then(|| referee.hand_size(seat)),
            intent: intent(seat),
        };
        referee.all_seats().zip(&open.seats).map(view).collect()
    }
}

impl SeatView {
    /// What a screen reader says. It begins with the words that the seat shows.
    pub fn label(&self) -> String {
        let total = if self.cards.is_some() { say!("seat-points", total = self.total) } else { self.total.to_string() };
        let facts = [
            Some(say!("seat-total", name = &self.name, total = total)),
            self.deals.then(|| say!("seat-dealer")),
            self.team.map(|team| say!("setup-team", letter = words::team_letter(team))),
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
