//! The card screen as plain data. It is made from one seat's view, so it holds nothing that the
//! seat may not see.

use super::showdown::Shown;
use super::{Banner, Cover, Cue, Discard, FaceDown, Flights, Held, Pile, Prompt, Reveal};
use super::{Perspective, Rival, Speech, news};
use crate::app::documents::Feedback;
use crate::app::{Control, summary};
use crate::cards::{Color, DeckSide};
use crate::referee::{Direction, Rules, Seat};
use crate::share::Avatar;
use crate::words::{self, Listener, say};

#[derive(Clone, Debug, PartialEq)]
pub struct PlayView {
    pub title: String,
    pub subtitle: String,
    pub rules: Rules,
    pub round: usize,
    /// Clockwise from the left.
    pub rivals: Vec<Rival>,
    pub direction: Direction,
    /// The one in force.
    pub color: Option<Color>,
    pub side: DeckSide,
    pub pile: Pile,
    pub heap: Vec<Discard>,
    pub claim: Option<FaceDown>,
    pub laid: Vec<FaceDown>,
    pub stack: Option<u8>,
    pub reveal: Option<Reveal>,
    pub banner: Option<Banner>,
    pub flights: Flights,
    pub cues: Vec<Cue>,
    /// Which of the cues the page is to act on.
    pub feedback: Feedback,
    pub news: String,
    pub prompt: Prompt,
    pub pause: Option<Pause>,
    /// Whose hand is showing, and the hand. None while a shared phone shows nobody's.
    pub owner: Option<Seat>,
    pub hand: Option<Vec<Held>>,
    /// Only on a shared phone.
    pub hand_title: Option<String>,
    /// How often all hands have been turned over or moved, and whether the last time was a Flip.
    pub changes_of_hands: (usize, bool),
    pub own_cry: Option<Speech>,
    /// How many cards the last move has cost the one who looks.
    pub own_penalty: u8,
    pub cover: Option<Cover>,
    pub my_turn: bool,
    pub hint: Control,
    pub uno: Control,
    /// In whose name a shared phone calls.
    pub caller: Option<String>,
}

/// The time in which to step in, while it runs out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pause {
    /// Tells one pause from the next.
    pub number: u64,
    pub millis: u32,
}

impl PlayView {
    /// `avatars` go by each player's id.
    pub fn with_avatars(mut self, avatars: &[Option<Avatar>]) -> Self {
        for rival in &mut self.rivals {
            rival.looks = rival.looks.with_avatar(avatars.get(rival.player.0).copied().flatten());
        }
        self
    }
}

impl Perspective<'_> {
    pub fn play_view(&self) -> Option<PlayView> {
        let saved = self.round.saved;
        let before_the_start = self.round.cards_before_the_start();
        let shown = match &before_the_start {
            Some(cards) => Shown::as_it_is(cards, &[]),
            None => self.round.shown()?,
        };
        let top = match saved.pending_deal() {
            Some(deal) => deal.top(shown.referee.rules()),
            None => shown.referee.top()?,
        };
        let names = saved.names();
        let listener = Listener { names: &names, seat: self.you() };
        let last_move = || {
            summary::with_blank_words(
                news::caption(shown.notes, shown.referee, listener),
                &saved.game,
            )
        };
        let mut seats = self.seats_around();
        seats.extend(self.you());
        let round = saved.game.sheet().round_count() + 1;
        let name_if_shared =
            |seat: Option<Seat>| Some(names.at(seat.filter(|_| self.is_shared())?));
        Some(PlayView {
            title: words::edition(&saved.game.setup().edition),
            subtitle: self.progress(round),
            rules: shown.referee.rules(),
            round,
            rivals: self.rivals(&shown),
            direction: shown.referee.direction(),
            color: top.color,
            side: shown.referee.side(),
            pile: self.pile(&shown),
            heap: shown.heap(top),
            claim: shown.claim(listener),
            laid: self.laid(&shown, &seats, listener),
            stack: shown.stack(),
            reveal: shown.reveal(),
            banner: shown.banner(),
            flights: shown.flights(),
            cues: shown.cues(self.here),
            feedback: Feedback::default(),
            news: shown.caption(listener).unwrap_or_else(last_move),
            prompt: self.prompt(),
            pause: self.pause(),
            owner: self.me,
            hand: self.fan(&shown),
            hand_title: name_if_shared(self.me).map(|name| say!("play-hand-of", name = name)),
            changes_of_hands: shown.changes_of_hands(),
            own_cry: self.own_cry(&shown),
            own_penalty: self
                .you()
                .filter(|_| shown.beat.is_none())
                .map_or(0, |you| shown.penalty_of(you)),
            cover: self.cover(),
            my_turn: self.is_my_turn(),
            hint: self.hint_button(),
            uno: self.uno_button(),
            caller: name_if_shared(self.caller()).map(str::to_owned),
        })
    }

    fn progress(&self, round: usize) -> String {
        let game = &self.round.saved.game;
        match self.you().and_then(|you| game.open().player(you)) {
            Some(player) => {
                let total = game.standings().total(player);
                say!("play-progress", round = round, total = total, mode = game.scoring().mode.id())
            }
            None => say!("score-round", number = round),
        }
    }
}
