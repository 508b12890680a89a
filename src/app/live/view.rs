//! A guest's page as plain data. It holds only what is public, and what that guest's seat may see.

use super::visit::Overlay;
use super::{Guest, GuestIntent, Moment};
use crate::app::play::{PlayView, RoundOver, log};
use crate::app::table::{Control, Look, RulingView, TableView, control, news};
use crate::app::{App, Kept, Notice, Panel, Screen, summary};
use crate::cards::{Points, Side};
use crate::game::Game;
use crate::referee::Seat;
use crate::share::ranking;
use crate::words::{self, Language, say};

#[derive(Clone, Debug, PartialEq)]
pub struct GuestView {
    pub screen: GuestScreen,
    pub notice: Option<Notice>,
    pub taps: u32,
    pub language: Language,
    /// Once the guest has a place to come back to.
    pub token: Option<String>,
    pub moment: Moment,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GuestScreen {
    Lobby(Lobby),
    /// With the recent moves, while they are open.
    Cards(Box<PlayView>, Option<Vec<String>>),
    RoundOver(RoundOver),
    Table(Box<TableView>, Option<RulingView>),
    Leftovers {
        sides: Vec<Side>,
        side: usize,
        cards: Vec<Points>,
    },
    Board(Board),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lobby {
    pub title: String,
    /// Each with a word on who they are.
    pub players: Vec<(String, String)>,
    pub asks_name: bool,
    pub has_begun: bool,
    pub status: String,
    pub controls: Vec<Control>,
}

/// The totals, to be read from across a room.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub title: String,
    pub subtitle: String,
    /// Place, name, total, and percent of the target.
    pub rows: Vec<(usize, String, Points, u32)>,
    pub direction: crate::referee::Direction,
    /// With bold marks.
    pub news: String,
}

impl App {
    pub fn guest_view(&mut self, id: u64) -> Option<GuestView> {
        let visitor = self.visitor(id)?;
        let (shows, side, taps, language) = (visitor.shows, visitor.side, visitor.taps, visitor.language);
        self.as_visitor(id, |app, guest| GuestView {
            screen: app.guest_screen(guest.as_ref(), shows, side),
            notice: app.notice.clone(),
            taps,
            language,
            moment: app.moment(guest.as_ref().and_then(|guest| app.seat_of(guest))),
            token: guest.map(|guest| guest.token),
        })
    }

    fn guest_screen(&self, guest: Option<&Guest>, shows: Option<Overlay>, side: usize) -> GuestScreen {
        let Some(kept) = self.kept() else { return GuestScreen::Lobby(self.lobby(guest)) };
        let seat = guest.and_then(|guest| self.seat_of(guest));
        match (guest, kept.dealing.is_some()) {
            _ if shows == Some(Overlay::Board) => GuestScreen::Board(self.board(&kept.game)),
            (None, true) => GuestScreen::Lobby(self.lobby(None)),
            (Some(guest), true) => self.dealt_screen(kept, guest, shows == Some(Overlay::Log)),
            (_, false) => (self.leftovers(seat, side).or_else(|| self.real_screen(kept, seat)))
                .unwrap_or_else(|| GuestScreen::Board(self.board(&kept.game))),
        }
    }

    /// What the leader can tap, or whom the others wait for.
    fn going_on(&self, guest: Option<&Guest>, label: &str) -> (String, Vec<Control>) {
        match self.leader() {
            _ if guest.is_none() => (String::new(), Vec::new()),
            leader if leader == guest => (String::new(), vec![control(say!(label), Look::Primary, GuestIntent::GoOn)]),
            Some(leader) => (say!("live-waiting-for", name = &leader.name), Vec::new()),
            None => (say!("live-waiting-for-host"), Vec::new()),
        }
    }

    pub fn lobby(&self, guest: Option<&Guest>) -> Lobby {
        let described = |name: &str, bot| (name.to_owned(), summary::kind_of_player(bot));
        let (title, players) = match self.kept() {
            Some(kept @ Kept { game, .. }) => {
                let seated = game.standings().seated().into_iter();
                (&game.setup().edition, seated.map(|id| described(game.name(id), kept.robot(id))).collect())
            }
            None => {
                let form = self.lobby_form();
                (&form.edition.clone(), form.rows.iter().map(|row| described(&row.name, row.bot)).collect())
            }
        };
        let (status, controls) = self.going_on(guest, "setup-start");
        Lobby {
            title: words::edition(title),
            players,
            asks_name: guest.is_none(),
            has_begun: self.kept().is_some(),
            status,
            controls,
        }
    }

    fn dealt_screen(&self, kept: &Kept, guest: &Guest, shows_log: bool) -> GuestScreen {
        let Some(mut view) = self.play_view() else {
            let (status, controls) =
                self.going_on(Some(guest), if kept.is_over() { "result-again" } else { "recap-next" });
            return GuestScreen::RoundOver(RoundOver { status, controls: vec![controls], ..kept.round_over() });
        };
        if guest.stand_in {
            view.prompt.text = say!("live-bot-stands-in");
            view.prompt.answers = vec![control(say!("live-take-seat-back"), Look::Primary, GuestIntent::TakeSeatBack)];
        } else if guest.player.is_none() {
            view.prompt.text = say!("live-next-deal");
        }
        GuestScreen::Cards(Box::new(view), shows_log.then(|| log(kept.game.open(), &self.names())))
    }

    fn leftovers(&self, seat: Option<Seat>, side: usize) -> Option<GuestScreen> {
        let seat = seat.filter(|_| self.hosted().is_some_and(|live| live.may_enter))?;
        let cards = self.draft_for(seat)?.left.iter().filter(|left| left.seat == Some(seat)).map(|left| left.points);
        Some(GuestScreen::Leftovers { sides: self.game()?.setup().edition.sides.clone(), side, cards: cards.collect() })
    }

    fn ruling_view(&self) -> Option<RulingView> {
        let Some(Panel::Ruling(sheet)) = &self.panel else { return None };
        Some(sheet.view(self.game()?.open(), &self.names()))
    }

    /// The table's latest word, without the questions that only the host can answer.
    fn table_news(&self, game: &Game) -> String {
        match (self.call.and_then(|call| call.challenger()), self.draft().filter(|draft| draft.round.is_none())) {
            (Some(first), _) => say!("live-was-first", name = self.names().at(first)),
            (_, Some(draft)) => say!("score-title", names = self.names().list(draft.out), count = draft.out.len()),
            _ => (self.news().filter(|_| game.open().dealt.is_some()))
                .or_else(|| news(&game.open().notes, &game.open().referee, &self.names()))
                .unwrap_or_else(|| summary::standing(game)),
        }
    }

    fn real_screen(&self, kept: &Kept, seat: Option<Seat>) -> Option<GuestScreen> {
        let (mut view, free) = (self.table_view()?, self.free_players());
        let picks_seat = seat.is_none() && !free.is_empty();
        for (shown, player) in view.seats.iter_mut().zip(&kept.game.open().seats) {
            shown.picked = seat.is_some() && seat == kept.game.open().seat_of(*player);
            shown.intent = (picks_seat && free.contains(player)).then(|| GuestIntent::Sit(*player).into());
        }
        let may_enter = self.hosted()?.may_enter && kept.game.rules().has_challenges();
        let challenge = seat.filter(|_| may_enter).map(|seat| Control {
            label: say!("table-challenge"),
            look: Look::Primary,
            intent: self.may_challenge(seat).then(|| GuestIntent::Challenge.into()),
        });
        let status = if picks_seat { say!("live-tap-your-seat") } else { self.table_news(&kept.game) };
        let rows = vec![vec![control(say!("live-board"), Look::Plain, Screen::Board)], challenge.into_iter().collect()];
        let view = TableView { status, asking: picks_seat, offers: Vec::new(), rows, faces_out: false, ..view };
        Some(GuestScreen::Table(Box::new(view), self.ruling_view()))
    }

    pub fn board(&self, game: &Game) -> Board {
        let row = |placed: &crate::share::Placed| {
            (placed.place, words::side(game, &placed.side), placed.total, summary::percent(game, placed.total))
        };
        let ruling = self.ruling_view().map(|ruling| ruling.in_words());
        Board {
            title: words::edition(&game.setup().edition),
            subtitle: summary::progress(game),
            rows: ranking(game).iter().map(row).collect(),
            direction: game.open().referee.direction(),
            news: ruling.unwrap_or_else(|| self.table_news(game)),
        }
    }
}
