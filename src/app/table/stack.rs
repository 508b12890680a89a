//! The stack counter of a round that is not followed: each draw card is one tap, and the referee
//! says who then owes how many.

use super::dock::Dock;
use super::{Call, Handled, RealTable, TableIntent};
use crate::app::documents::OpenGame;
use crate::app::{Context, Control, Intent, Look, control};
use crate::cards::{Face, Noted};
use crate::game::OpenRound;
use crate::referee::{Effect, Move, Owed, Phase, Play, Referee, Seat};
use crate::sorting::Sorting;
use crate::words::{self, Names, rich, say};

/// The smallest first. Empty where cards go face down, since those are claims.
pub(super) fn draw_cards(referee: &Referee) -> Vec<Face> {
    let rules = referee.rules();
    let mut faces = rules.deck().faces_on(referee.side()).to_vec();
    faces.retain(|&face| rules.can_be_answered(face) && !rules.has_claims());
    faces.order_by(|&face| rules.power(face).penalty());
    faces
}

fn owed(referee: &Referee) -> Option<Owed> {
    if let Phase::Owed(owed) = referee.phase() { Some(owed) } else { None }
}

/// For a counter that was left, or that Undo has closed.
pub(super) fn offer_to_go_on(open: &OpenRound) -> Option<Control> {
    let owed =
        owed(&open.referee).filter(|_| matches!(open.moves().last(), Some(Move::Play(_))))?;
    let call = Call::Stack { by: Some(owed.victim), is_begun: true };
    Some(control(say!("counter-go-on", cards = owed.cards), Look::Plain, TableIntent::Begin(call)))
}

/// "Dee draws 20, or answers with Wild +10."
fn total(open: &OpenRound, owed: Owed, names: &Names) -> String {
    let ruling = open.notes.last().into_iter().flat_map(|note| &note.ruling);
    let turns = ruling.filter(|step| matches!(step.effect, Effect::Runs(_) | Effect::ComesBack(_)));
    let referee = &open.referee;
    let mut answers: Vec<Face> = referee.answering_faces(owed).collect();
    answers.order_by(|&face| referee.rules().power(face).penalty());
    let mut answers: Vec<String> = answers
        .into_iter()
        .map(|face| match referee.rules().power(face).penalty() {
            0 => words::face(face),
            cards => say!("face-draw", cards = cards),
        })
        .collect();
    answers.dedup();
    let total = rich!(
        "counter-total",
        name = names.at(owed.victim),
        cards = owed.cards,
        answers = words::alternatives(answers)
    );
    words::sentences(turns.map(|step| words::effect(step.effect, names)).chain([total]))
}

impl Dock {
    pub(super) fn stack(by: Seat, is_begun: bool, open: &OpenRound, names: &Names) -> Self {
        let referee = &open.referee;
        let rules = referee.rules();
        let owed = owed(referee).filter(|_| is_begun);
        let handing_on = rules.deck().faces_on(referee.side()).iter().copied();
        let faces = draw_cards(referee)
            .into_iter()
            .chain(handing_on.filter(|&face| rules.hands_on(face)));
        let key = |face: Face| {
            let may_be_played = match owed {
                Some(owed) => referee.answering_faces(owed).any(|answer| answer == face),
                None => !rules.hands_on(face),
            };
            control(words::face(face), Look::Face(face), TableIntent::AddToStack(face))
                .enabled_if(may_be_played)
        };
        let (status, last) = match owed {
            Some(owed) => {
                let label = say!("counter-takes", name = names.at(by), cards = owed.cards);
                (total(open, owed, names), control(label, Look::Primary, TableIntent::TakeStack))
            }
            None => (
                say!("counter-first", name = names.at(by)),
                control(say!("cancel"), Look::Plain, Intent::Back),
            ),
        };
        let rows = vec![faces.map(key).collect(), vec![last]];
        Self { status, asking: owed.is_none(), offers: Vec::new(), rows }
    }
}

impl RealTable {
    pub(super) fn add_to_stack(
        &mut self,
        face: Face,
        saved: &mut OpenGame,
        cx: &mut Context,
    ) -> Handled {
        let Some(Call::Stack { by: Some(by), is_begun }) = self.call else { return Ok(()) };
        let play = [Move::Play(Play::new(by, Noted::face(face)))];
        if is_begun {
            saved.game_mut().note(&play)?
        } else {
            self.note_quietly(&play, saved)?
        }
        let owed = owed(saved.referee());
        self.call = owed.map(|owed| Call::Stack { by: Some(owed.victim), is_begun: true });
        cx.speak(|| Some(total(saved.game.open(), owed?, &saved.names())));
        cx.buzz();
        Ok(())
    }

    pub(super) fn take_stack(&mut self, saved: &mut OpenGame, cx: &mut Context) -> Handled {
        let is_counting = matches!(self.call, Some(Call::Stack { is_begun: true, .. }));
        // Noting nothing closes what is open.
        if is_counting && owed(saved.referee()).is_some() {
            self.note(&[], saved, cx)
        } else {
            Ok(())
        }
    }
}
