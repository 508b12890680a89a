//! What a guest's page can ask for, and doing it in that guest's name.

use super::Guest;
use crate::app::play::{HandIntent, Own, PlayIntent};
use crate::app::scoring::ScoreIntent;
use crate::app::table::{Call, TableIntent};
use crate::app::{App, Intent, Notice, Panel, Screen};
use crate::cards::Points;
use crate::dealer::Action;
use crate::game::Problem;
use crate::referee::{Move, Phase, Seat, Seats};
use crate::score::PlayerId;
use crate::words::{self, Language, say};
use std::mem::swap;

/// One connected page.
#[derive(Clone, Debug, Default)]
pub(super) struct Visitor {
    pub token: String,
    pub language: Language,
    pub own: Own,
    pub notice: Option<Notice>,
    pub taps: u32,
    pub shows: Option<Overlay>,
    /// Which side of the deck the keypad is on.
    pub side: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Overlay {
    Board,
    Log,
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
}

impl GuestIntent {
    pub const BOARD: Self = Self::Show(Some(Overlay::Board));

    /// What a control that is drawn on a guest's page stands for there. With None it is disabled.
    pub fn of(intent: &Intent) -> Option<Self> {
        Some(match intent {
            Intent::Guest(intent) => intent.clone(),
            Intent::Play(PlayIntent::Hand(intent)) => Self::Hand(intent.clone()),
            Intent::Table(TableIntent::Begin(Call::CHALLENGE)) => Self::Challenge,
            &Intent::Score(ScoreIntent::Card(points)) => Self::Card(points),
            Intent::Score(ScoreIntent::Erase) => Self::Erase,
            &Intent::Score(ScoreIntent::Side(side)) => Self::Side(side),
            Intent::Show(Panel::Log) => Self::Show(Some(Overlay::Log)),
            Intent::Go(Screen::Board) => Self::BOARD,
            Intent::Back => Self::Show(None),
            _ => return None,
        })
    }
}

/// How far the game had come, as far as that bears on one guest's tap.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Moment {
    game: Option<String>,
    rounds: usize,
    moves: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Visit {
    Arrive {
        token: Option<String>,
        language: Language,
        board: bool,
    },
    Leave,
    /// With the moment of the page that was tapped.
    Tap(GuestIntent, Moment),
}

impl App {
    pub(in crate::app) fn visit(&mut self, id: u64, visit: Visit) {
        match visit {
            Visit::Arrive { token, language, board } => {
                let known = token.filter(|token| self.guests().iter().any(|guest| guest.token == *token));
                let (token, shows) = (known.unwrap_or_else(|| self.secret()), board.then_some(Overlay::Board));
                let visitor = Visitor { token, language, shows, ..Visitor::default() };
                self.hosting.as_mut().map(|hosting| hosting.visitors.insert(id, visitor));
                self.note_presence(id);
            }
            Visit::Leave => {
                self.note_presence(id);
                self.hosting.as_mut().map(|hosting| hosting.visitors.remove(&id));
            }
            Visit::Tap(intent, moment) => {
                self.as_visitor(id, |app, guest| {
                    let is_stale = moment != app.moment(guest.as_ref().and_then(|guest| app.seat_of(guest)));
                    if is_stale && !matches!(intent, GuestIntent::Join(_) | GuestIntent::Show(_)) {
                        return;
                    }
                    app.notice = None;
                    if let Err(problem) = app.tap_as(id, guest, intent) {
                        app.tell(words::problem(&problem, app.game()));
                    }
                });
            }
        }
    }

    fn note_presence(&mut self, id: u64) {
        self.as_visitor(id, |app, guest| {
            guest.and_then(|guest| app.seat_of(&guest)).map(|seat| app.play.presence_changed(seat))
        });
    }

    pub(super) fn visitor(&mut self, id: u64) -> Option<&mut Visitor> {
        self.hosting.as_mut()?.visitors.get_mut(&id)
    }

    /// Works with the visitor's seat, language, half-made choice and notice in the place of the host's.
    pub(super) fn as_visitor<T>(&mut self, id: u64, work: impl FnOnce(&mut Self, Option<Guest>) -> T) -> Option<T> {
        let exchange = |app: &mut Self| {
            let visitor = app.hosting.as_mut()?.visitors.get_mut(&id)?;
            swap(&mut visitor.own, &mut app.play.own);
            swap(&mut visitor.notice, &mut app.notice);
            Some((visitor.token.clone(), visitor.language))
        };
        let (token, language) = exchange(self)?;
        let guest = self.guests().iter().find(|guest| guest.token == token).cloned();
        self.guest_seats = Some(guest.iter().filter_map(|guest| self.seat_of(guest)).collect::<Seats>());
        let done = language.speaking(|| work(self, guest));
        self.guest_seats = None;
        exchange(self).map(|_| done)
    }

    /// Every page's half-made choice, which a move makes void.
    pub(in crate::app) fn forget_choices(&mut self) {
        let visitors = self.hosting.iter_mut().flat_map(|hosting| hosting.visitors.values_mut());
        visitors.map(|visitor| &mut visitor.own).chain([&mut self.play.own]).for_each(|own| *own = Own::default());
    }

    /// What others do at the same time, such as laying their cards, makes nobody's tap stale.
    pub(super) fn moment(&self, seat: Option<Seat>) -> Moment {
        let Some(game) = self.game() else { return Moment::default() };
        let counts = |made: &Move| match *made {
            Move::Lay { by, .. } | Move::Uno(by) | Move::Catch { by: Some(by), .. } => Some(by) == seat,
            other => other != Move::Stands,
        };
        let moves = game.open().notes.iter().filter(|note| counts(&note.made)).count();
        Moment { game: self.current.clone(), rounds: game.sheet().round_count(), moves }
    }

    /// At a host with no window, the first guest who is there says when to go on.
    pub(in crate::app) fn leader(&self) -> Option<&Guest> {
        let present = self.guests().iter().filter(|guest| self.has_no_window() && self.is_present(guest));
        present.min_by_key(|guest| guest.stand_in)
    }

    /// The players of a real-card game that a guest can say they are.
    pub(super) fn free_players(&self) -> Vec<PlayerId> {
        let real =
            self.kept().filter(|kept| kept.dealing.is_none() && self.hosted().is_some_and(|live| live.may_enter));
        let mut players = real.map(|kept| kept.game.standings().seated()).unwrap_or_default();
        players.retain(|&player| self.guests().iter().all(|guest| guest.player != Some(player)));
        players
    }

    fn tap_as(&mut self, id: u64, guest: Option<Guest>, intent: GuestIntent) -> Result<(), Problem> {
        let visitor = self.visitor(id).ok_or(Problem::Inconsistent)?;
        visitor.taps = visitor.taps.wrapping_add(1);
        match intent {
            GuestIntent::Show(overlay) => visitor.shows = overlay,
            GuestIntent::Side(side) => visitor.side = side,
            _ => {}
        }
        let (token, seat) = (visitor.token.clone(), guest.as_ref().and_then(|guest| self.seat_of(guest)));
        let dealt = self.kept().is_none_or(|kept| kept.dealing.is_some());
        let may_enter = !dealt && self.hosted().is_some_and(|live| live.may_enter);
        match (intent, seat) {
            (GuestIntent::Join(name), _) if dealt && guest.is_none() => {
                self.admit(&token, &name).unwrap_or_else(|reason| self.tell(reason));
            }
            (GuestIntent::Hand(intent), Some(seat)) if dealt && self.is_up_to(seat, &intent) => {
                return self.with_hand(intent);
            }
            (GuestIntent::GoOn, _) if guest.is_some() && guest.as_ref() == self.leader() => {
                return match self.kept() {
                    None => self.deal_in_lobby(),
                    Some(kept) if kept.is_over() => self.play_again(),
                    Some(_) => self.deal_round(),
                };
            }
            (GuestIntent::TakeSeatBack, _) => self.set_stand_in(|guest| guest.token == token, false),
            (GuestIntent::Sit(player), None) if self.free_players().contains(&player) => {
                let name = self.game().map(|game| game.name(player).to_owned()).unwrap_or_default();
                self.add_guest(Guest { token, name, player: Some(player), stand_in: false });
            }
            (GuestIntent::Challenge, Some(seat)) if may_enter => return self.challenge_first(seat),
            (GuestIntent::Card(points), Some(seat)) if may_enter => {
                return self.enter_for(seat, ScoreIntent::Card(points));
            }
            (GuestIntent::Erase, Some(seat)) if may_enter => return self.enter_for(seat, ScoreIntent::Erase),
            _ => {}
        }
        Ok(())
    }

    fn is_up_to(&self, seat: Seat, intent: &HandIntent) -> bool {
        let action = if let HandIntent::Act(action) = intent { Some(*action) } else { None };
        self.guest_at(seat).is_some_and(|guest| !guest.stand_in)
            && action.is_none_or(|action| Action::by(action) == Some(seat))
    }

    /// Whether the host is between calls, and the seat has something that it could challenge.
    pub(super) fn may_challenge(&self, seat: Seat) -> bool {
        let Some(referee) = self.game().map(|game| &game.open().referee) else { return false };
        let is_idle = !matches!(self.screen(), Screen::Score(_)) && !matches!(referee.phase(), Phase::WildChallenge(_));
        is_idle && !Call::Challenge { of: None, by: Some(seat) }.choices(referee).is_empty()
    }

    fn challenge_first(&mut self, seat: Seat) -> Result<(), Problem> {
        match self.call {
            Some(Call::Challenge { by: Some(first), .. }) => {
                self.tell(say!("live-was-first", name = self.names().at(first)));
            }
            _ if self.may_challenge(seat) => {
                self.go(Screen::Table);
                self.buzz();
                return self.begin_call(Call::Challenge { of: None, by: Some(seat) });
            }
            _ => {}
        }
        Ok(())
    }
}
