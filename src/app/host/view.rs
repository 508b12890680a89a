//! A guest's page as plain data. It holds only what is public, and what that guest's seat may see.

use super::visit::{Overlay, Visitor};
use super::{GameVersion, GuestIntent, Hosted};
use crate::app::board::public_news;
use crate::app::documents::{Guest, SavedGame};
use crate::app::play::{self, DealtTable, PlayView, RoundOver, Surroundings};
use crate::app::podium::Podium;
use crate::app::screens::Route;
use crate::app::table::{RulingView, TableActivity, TableView};
use crate::app::{Board, Control, Look, Notices, Role, Viewer, control, summary};
use crate::cards::{Points, Side};
use crate::words::{self, Language, say};

#[derive(Clone, Debug, PartialEq)]
pub struct GuestView {
    pub screen: GuestScreen,
    pub notices: Notices,
    pub language: Language,
    /// Once the guest has a place to come back to.
    pub token: Option<String>,
    pub version: GameVersion,
    /// Whether the host has removed the visitor.
    pub is_removed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GuestScreen {
    Lobby(Lobby),
    Cards(Box<PlayView>, Option<GuestPanel>),
    RoundOver(RoundOver),
    Table(Box<TableView>, Option<RulingView>),
    /// The keypad for the cards left in their own hand.
    OwnCards {
        sides: Vec<Side>,
        side: usize,
        cards: Vec<Points>,
    },
    Board(Board),
}

#[derive(Clone, Debug, PartialEq)]
pub enum GuestPanel {
    Log(Vec<String>),
    Menu,
    Backs,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lobby {
    pub title: String,
    pub players: Vec<LobbyPlayer>,
    pub asks_name: bool,
    pub has_begun: bool,
    pub status: String,
    pub go_on: Option<Control>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LobbyPlayer {
    pub name: String,
    /// "Person", or a bot's level.
    pub kind: String,
}

impl<'a> Hosted<'a> {
    pub(in crate::app) fn view(
        &self,
        id: u64,
        activity: TableActivity,
        play: &DealtTable,
        around: Surroundings,
        now: u64,
    ) -> Option<GuestView> {
        let visitor = self.session.visitors.get(&id)?;
        let guest = self.table.guest(&visitor.token);
        let seat = guest.and_then(|guest| self.seat_of(guest));
        let viewer =
            Viewer { role: Role::Guest(seat), language: visitor.language, draft: &visitor.draft };
        let activity = self.with_waiting_challenge(activity);
        let screen = viewer.language.speaking(|| match (self.saved_game(), guest) {
            (Some(saved), _) if visitor.overlay == Some(Overlay::Board) => {
                GuestScreen::Board(Board::new(saved, activity, now))
            }
            (Some(saved), _) if !saved.is_dealt() => {
                self.real_screen(saved, guest, visitor, activity, now)
            }
            (Some(saved), Some(guest)) => match play.view(saved, around, viewer) {
                Some(cards) => self.cards_screen(cards, saved, guest, visitor),
                None => self.round_over_screen(saved, guest),
            },
            _ => GuestScreen::Lobby(self.lobby(guest)),
        });
        Some(GuestView {
            screen,
            notices: visitor.notices.clone(),
            language: visitor.language,
            token: guest.map(|guest| guest.token.clone()),
            version: GameVersion::of(self.documents, seat),
            is_removed: self.table.was_removed(&visitor.token),
        })
    }

    fn go_on_button(&self, guest: &Guest, label: String) -> Option<Control> {
        (self.leader() == Some(guest)).then(|| control(label, Look::Primary, GuestIntent::GoOn))
    }

    /// Empty for the guest who says when to go on.
    fn waiting_for(&self, guest: &Guest) -> String {
        match self.leader() {
            Some(leader) if leader == guest => String::new(),
            Some(leader) => say!("live-waiting-for", name = &leader.name),
            None => say!("live-waiting-for-host"),
        }
    }

    pub fn lobby(&self, guest: Option<&Guest>) -> Lobby {
        let player = |name: &str, bot| LobbyPlayer {
            name: name.to_owned(),
            kind: summary::kind_of_player(bot),
        };
        let (title, players) = match self.saved_game() {
            Some(saved) => {
                let seated = saved.game.standings().seated().into_iter();
                let players = seated.map(|id| player(saved.game.name(id), saved.bot(id)));
                (words::edition(&saved.game.setup().edition), players.collect())
            }
            None => {
                let form = self.lineup().form;
                (
                    words::edition(&form.edition),
                    form.rows.iter().map(|row| player(&row.name, row.bot)).collect(),
                )
            }
        };
        Lobby {
            title,
            players,
            asks_name: guest.is_none(),
            has_begun: self.saved_game().is_some(),
            status: guest.map(|guest| self.waiting_for(guest)).unwrap_or_default(),
            go_on: guest.and_then(|guest| self.go_on_button(guest, say!("setup-start"))),
        }
    }

    fn round_over_screen(&self, saved: &SavedGame, guest: &'a Guest) -> GuestScreen {
        let label = if saved.is_over() { say!("result-again") } else { say!("recap-next") };
        let controls = vec![self.go_on_button(guest, label).into_iter().collect()];
        let you = self.player_of(guest);
        let over = RoundOver::new(saved, you);
        let podium = || Podium::new(saved, you, &self.documents.avatars(&saved.game));
        GuestScreen::RoundOver(RoundOver {
            status: format!("{} {}", over.status, self.waiting_for(guest)).trim().into(),
            podium: saved.is_over().then(podium),
            lessons: play::lessons(saved, you.as_slice(), false),
            controls,
            ..over
        })
    }

    fn cards_screen(
        &self,
        mut cards: PlayView,
        saved: &SavedGame,
        guest: &'a Guest,
        visitor: &Visitor,
    ) -> GuestScreen {
        let standings = saved.game.standings();
        if self
            .place_of(guest)
            .is_some_and(|place| standings.is_knocked_out(place.player))
        {
            cards.prompt.text = say!("live-you-are-out");
        } else if self.player_of(guest).is_none() {
            cards.prompt.text = say!("live-next-deal");
        } else if guest.stand_in {
            cards.prompt.text = say!("live-bot-stands-in");
            cards.prompt.answers = vec![control(
                say!("live-take-seat-back"),
                Look::Primary,
                GuestIntent::TakeSeatBack,
            )];
        }
        let panel = match visitor.overlay {
            Some(Overlay::Log) => Some(GuestPanel::Log(play::log(saved, cards.owner))),
            Some(Overlay::Menu) => Some(GuestPanel::Menu),
            Some(Overlay::Backs) => Some(GuestPanel::Backs),
            Some(Overlay::Board) | None => None,
        };
        cards.feedback = guest.feedback;
        GuestScreen::Cards(
            Box::new(cards.with_avatars(&self.documents.avatars(&saved.game))),
            panel,
        )
    }

    fn real_screen(
        &self,
        saved: &SavedGame,
        guest: Option<&'a Guest>,
        visitor: &Visitor,
        activity: TableActivity,
        now: u64,
    ) -> GuestScreen {
        let game = &saved.game;
        let seat = guest.and_then(|guest| self.seat_of(guest));
        let active_seat = seat.filter(|_| self.guests_take_part());
        if let (Some(seat), Some(draft)) = (active_seat, saved.draft())
            && activity.is_scoring
            && draft.counts_cards_of(seat, game)
        {
            let sides = game.setup().edition.sides.clone();
            return GuestScreen::OwnCards {
                sides,
                side: match visitor.side {
                    Some((side, round)) if round == game.sheet().round_count() => side,
                    _ => draft.side,
                },
                cards: draft.cards_of(seat),
            };
        }
        let mut table =
            TableView::new(saved, activity.call, now).with_avatars(&self.documents.avatars(game));
        for shown in &mut table.seats {
            let player = shown.player;
            shown.picked = seat.is_some() && seat == game.open().seat_of(player);
            shown.intent =
                (seat.is_none() && self.is_free(player)).then(|| GuestIntent::Sit(player).into());
        }
        table.asking = table.seats.iter().any(|shown| shown.intent.is_some());
        table.status =
            if table.asking { say!("live-tap-your-seat") } else { public_news(saved, activity) };
        table.offers.clear();
        table.rows = vec![vec![control(say!("live-board"), Look::Plain, Route::Board)]];
        if let Some(seat) = active_seat
            && game.rules().has_challenges()
        {
            let challenge = control(say!("table-challenge"), Look::Primary, GuestIntent::Challenge);
            table
                .rows
                .push(vec![challenge.enabled_if(self.may_challenge(seat, activity))]);
        }
        let ruling = activity.ruling.map(|ruling| ruling.view(game.open(), &saved.names()));
        GuestScreen::Table(Box::new(table), ruling)
    }
}
