//! What a guest's page can ask for, and doing it in that guest's name.

use super::{Host, edit_table, seats, secret, stand_in};
use crate::app::documents::{Documents, Draft, Feedback};
use crate::app::play::{HandDraft, HandIntent};
use crate::app::screens::scoring::ScoreKey;
use crate::app::screens::{Panel, Route, ScoreIntent};
use crate::app::table::TableActivity;
use crate::app::{Context, Intent, Notice, Notices, Role};
use crate::cards::Points;
use crate::game::Problem;
use crate::referee::{Move, Seat};
use crate::score::PlayerId;
use crate::words::{Language, say};

/// One connected page. It is a guest's once they have joined.
#[derive(Clone, Debug, Default)]
pub(super) struct Visitor {
    pub token: String,
    pub language: Language,
    pub draft: HandDraft,
    pub notices: Notices,
    pub overlay: Option<Overlay>,
    /// The side of the deck that they chose for the keypad, in the round with this number.
    pub side: Option<(usize, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Overlay {
    Board,
    Log,
    Menu,
    Backs,
}

/// A guest's challenge at a real table, until this device's table screen is free to take it.
#[derive(Clone, Debug)]
pub(super) struct WaitingChallenge {
    pub by: PlayerId,
    pub version: GameVersion,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Visit {
    Arrive(Hello),
    Leave,
    /// With the version that the tapped page showed.
    Tap(GuestIntent, GameVersion),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hello {
    /// From an earlier visit.
    pub token: Option<String>,
    pub language: Language,
    pub wants_board: bool,
}

/// All that a guest can express.
#[derive(Clone, Debug, PartialEq)]
pub enum GuestIntent {
    Join(String),
    Hand(HandIntent),
    /// Begins the game, the next round or the next game, at a host with no window.
    GoOn,
    TakeSeatBack,
    Sit(PlayerId),
    Challenge,
    Card(Points),
    Erase,
    Side(usize),
    Show(Option<Overlay>),
    Feedback(Feedback),
}

impl GuestIntent {
    pub const BOARD: Self = Self::Show(Some(Overlay::Board));

    /// What a control that is drawn on a guest's page stands for there. With None it is disabled.
    pub fn of(intent: &Intent) -> Option<Self> {
        Some(match *intent {
            Intent::Guest(ref intent) => intent.clone(),
            Intent::Hand(ref intent) => Self::Hand(intent.clone()),
            Intent::Score(ScoreIntent::Key(ScoreKey::Card(points))) => Self::Card(points),
            Intent::Score(ScoreIntent::Key(ScoreKey::Erase)) => Self::Erase,
            Intent::Score(ScoreIntent::Key(ScoreKey::Side(side))) => Self::Side(side),
            Intent::Show(Panel::Log) => Self::Show(Some(Overlay::Log)),
            Intent::Show(Panel::PlayMenu) => Self::Show(Some(Overlay::Menu)),
            Intent::Show(Panel::Backs) => Self::Show(Some(Overlay::Backs)),
            Intent::Go(Route::Board) => Self::BOARD,
            Intent::Back => Self::Show(None),
            _ => return None,
        })
    }
}

/// How far the game had come, as far as that bears on one guest's tap.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameVersion {
    game: Option<String>,
    rounds: usize,
    moves: usize,
}

impl GameVersion {
    /// What others do at the same time, such as laying their cards, makes nobody's tap stale.
    pub(super) fn of(documents: &Documents, seat: Option<Seat>) -> Self {
        let Some(saved) = documents.open_game() else { return Self::default() };
        let counts = |made: Move| match made {
            Move::Lay { by, .. } | Move::Uno(by) | Move::Catch { by: Some(by), .. } => {
                Some(by) == seat
            }
            other => other != Move::Stands,
        };
        Self {
            game: documents.open_key().map(str::to_owned),
            rounds: saved.game.sheet().round_count(),
            moves: saved.game.open().notes.iter().filter(|note| counts(note.made)).count(),
        }
    }
}

/// What is left for another owner to do about a guest's tap.
pub enum AfterTap<'a> {
    Nothing,
    Hand { intent: HandIntent, role: Role, draft: &'a mut HandDraft },
    GoOn,
}

impl Host {
    fn visitor_mut(&mut self, id: u64) -> Option<&mut Visitor> {
        self.session.as_mut()?.visitors.get_mut(&id)
    }

    pub(in crate::app) fn arrive(
        &mut self,
        id: u64,
        hello: Hello,
        documents: &Documents,
        cx: &mut Context,
    ) {
        let (Some(session), Some(table)) = (&mut self.session, documents.live_table()) else {
            return;
        };
        let token = hello
            .token
            .filter(|token| table.guest(token).is_some() || table.was_removed(token))
            .unwrap_or_else(|| secret(cx));
        let overlay = hello.wants_board.then_some(Overlay::Board);
        session
            .visitors
            .insert(id, Visitor { token, language: hello.language, overlay, ..Visitor::default() });
    }

    pub(in crate::app) fn leave(&mut self, id: u64) {
        if let Some(session) = &mut self.session {
            session.visitors.remove(&id);
        }
    }

    pub(in crate::app) fn tell(&mut self, id: u64, notice: Notice) {
        if let Some(visitor) = self.visitor_mut(id) {
            visitor.notices.show(notice);
        }
    }

    /// Gives the visitor's language, unless the game has moved on since the tapped page was drawn.
    pub(in crate::app) fn accept_tap(
        &mut self,
        id: u64,
        intent: &GuestIntent,
        version: &GameVersion,
        documents: &Documents,
    ) -> Option<Language> {
        let hosted = self.hosted(documents)?;
        let guest = hosted.table.guest(&hosted.session.visitors.get(&id)?.token);
        let is_current =
            *version == GameVersion::of(documents, guest.and_then(|guest| hosted.seat_of(guest)));
        let is_timeless = matches!(
            intent,
            GuestIntent::Join(_) | GuestIntent::Show(_) | GuestIntent::Feedback(_)
        );
        if !is_current && !is_timeless {
            return None;
        }
        let visitor = self.visitor_mut(id)?;
        visitor.notices.note_tap();
        Some(visitor.language)
    }

    pub(in crate::app) fn tap(
        &mut self,
        id: u64,
        intent: GuestIntent,
        activity: TableActivity,
        documents: &mut Documents,
        cx: &mut Context,
    ) -> Result<AfterTap<'_>, Problem> {
        let hosted = self.hosted(documents).ok_or(Problem::Inconsistent)?;
        let token = hosted
            .session
            .visitors
            .get(&id)
            .ok_or(Problem::Inconsistent)?
            .token
            .clone();
        let guest = hosted.table.guest(&token);
        let seat = guest.and_then(|guest| hosted.seat_of(guest));
        let may_enter = hosted.guests_take_part() && activity.is_scoring;
        match (intent, seat) {
            (GuestIntent::Show(overlay), _) => {
                self.visitor_mut(id).ok_or(Problem::Inconsistent)?.overlay = overlay
            }
            (GuestIntent::Feedback(feedback), _) => edit_table(documents, |table| {
                if let Some(guest) = table.guest_mut(&token) {
                    guest.feedback = feedback;
                }
            }),
            (GuestIntent::Side(side), _) => {
                let round = documents
                    .open_game()
                    .map_or(0, |saved| saved.game.sheet().round_count());
                self.visitor_mut(id).ok_or(Problem::Inconsistent)?.side = Some((side, round))
            }
            (GuestIntent::Join(name), _) if guest.is_none() && !hosted.has_real_cards() => {
                if let Err(reason) = self.admit(&token, &name, documents, cx.now) {
                    cx.tell(reason);
                }
            }
            (GuestIntent::Hand(intent), Some(own_seat)) if !hosted.has_real_cards() => {
                if matches!(intent, HandIntent::Decline | HandIntent::Looked) {
                    self.restart_wait_for(own_seat);
                }
                let draft = &mut self.visitor_mut(id).ok_or(Problem::Inconsistent)?.draft;
                return Ok(AfterTap::Hand { intent, role: Role::Guest(seat), draft });
            }
            (GuestIntent::GoOn, _) if guest.is_some() && guest == hosted.leader() => {
                return Ok(AfterTap::GoOn);
            }
            (GuestIntent::TakeSeatBack, _) if guest.is_some() => {
                stand_in::set(&token, false, documents)
            }
            (GuestIntent::Sit(player), None) if hosted.is_free(player) => {
                seats::sit(&token, player, documents)
            }
            (GuestIntent::Challenge, Some(seat)) if hosted.guests_take_part() => {
                self.challenge(seat, activity, documents, cx);
            }
            (GuestIntent::Card(points), Some(seat)) if may_enter => {
                enter_own_cards(seat, documents, cx.now, |draft| {
                    draft.add_card(Some(seat), points)
                })?;
            }
            (GuestIntent::Erase, Some(seat)) if may_enter => {
                enter_own_cards(seat, documents, cx.now, |draft| draft.erase_card(Some(seat)))?;
            }
            _ => {}
        }
        Ok(AfterTap::Nothing)
    }

    /// The first to press it is the challenger.
    fn challenge(
        &mut self,
        seat: Seat,
        activity: TableActivity,
        documents: &Documents,
        cx: &mut Context,
    ) {
        let (Some(hosted), Some(saved)) = (self.hosted(documents), documents.open_game()) else {
            return;
        };
        if let Some(first) = hosted.with_waiting_challenge(activity).challenger() {
            cx.tell(say!("live-was-first", name = saved.names().at(first)));
        } else if hosted.may_challenge(seat, activity)
            && let Some(session) = &mut self.session
        {
            let by = saved.game.open().seats[seat.index()];
            session.challenge =
                Some(WaitingChallenge { by, version: GameVersion::of(documents, None) });
            cx.buzz();
        }
    }

    /// Gives the seat whose challenge was waiting.
    pub(in crate::app) fn take_challenge(&mut self, documents: &Documents) -> Option<Seat> {
        let challenger = self.hosted(documents)?.waiting_challenger();
        self.session.as_mut()?.challenge = None;
        challenger
    }
}

/// It leaves this device's own keypad as it is.
fn enter_own_cards(
    seat: Seat,
    documents: &mut Documents,
    now: u64,
    edit: impl FnOnce(&mut Draft),
) -> Result<(), Problem> {
    let mut saved = documents.edit_open_game(now)?;
    if let Some(mut draft) = saved
        .draft()
        .filter(|draft| draft.counts_cards_of(seat, &saved.game))
        .cloned()
    {
        edit(&mut draft);
        draft.check_limits()?;
        saved.set_draft(Some(draft));
    }
    Ok(())
}
