//! Each screen, with what is half entered on it.

use super::editions::EditionDraft;
use super::people::PeopleScreen;
use super::seating::SeatingDraft;
use super::table_rules::RulesDraft;
use super::{OwnRuleIntent, RulesIntent, SeatingIntent};
use crate::app::documents::{Documents, Draft, SavedGame};
use crate::app::exchange::{self, Inbox, Preview};
use crate::app::league::Period;
use crate::app::play::HandDraft;
use crate::app::rulebook::{CanPlay, Lookup};
use crate::app::table::RealTable;
use crate::app::{Device, Intent};
use crate::ask::Question;
use crate::cards::{Noted, Ruleset};
use crate::game::PersonId;
use crate::referee::Rules;
use crate::share::Link;

/// Names a screen, for a button that leads there.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Route {
    Home,
    Setup,
    /// The ways to play against bots.
    PlayHome,
    PlaySetup,
    HouseRules,
    Points,
    Table,
    Play,
    /// Of the open round.
    Score,
    /// Of the finished round at this place. It looks like `Score`.
    #[strum(serialize = "score")]
    Correction(usize),
    /// A finished dealt round, move by move.
    Review(usize),
    /// The same, opened at one move.
    Moment {
        round: usize,
        frame: usize,
    },
    Sheet,
    Result,
    Seating,
    /// Of a game under way. With a question of the rulebook, only the rules that bear on it.
    TableRules(Option<&'static Question>),
    Rulebook,
    HowToPlay(Ruleset),
    /// With the card and the top card that it begins with.
    CanPlay(Rules, Option<(Noted, Noted)>),
    History,
    People,
    Person(PersonId),
    Settings,
    KeepGames,
    Share,
    Receive,
    Preview,
    Host,
    Board,
}

/// What a variant holds is made when the screen opens, and is gone when it closes.
///
/// The setup forms and the open round's score are not here. They are saved as they are typed, and
/// outlast a restart.
#[derive(Clone, Debug)]
pub enum Screen {
    Home,
    Setup,
    PlayHome,
    PlaySetup,
    HouseRules {
        preset_name: String,
        own_words: String,
    },
    Points(EditionDraft),
    Table(RealTable),
    Play(HandDraft),
    Score,
    Correction {
        round: usize,
        draft: Draft,
    },
    Review {
        round: usize,
        frame: usize,
    },
    Sheet,
    Result,
    Seating(SeatingDraft),
    TableRules(RulesDraft),
    Rulebook(Lookup),
    HowToPlay(Ruleset),
    CanPlay(CanPlay),
    History {
        pages: usize,
    },
    People(PeopleScreen),
    Person(PersonId, Period),
    Settings,
    KeepGames,
    /// None where the game is too long for a link.
    Share(Option<Link>),
    Receive(Inbox),
    Preview(Box<Preview>),
    Host,
    Board,
}

impl Route {
    /// Where the game is played.
    pub fn table_of(saved: &SavedGame) -> Self {
        if saved.is_dealt() { Self::Play } else { Self::Table }
    }
}

impl Screen {
    /// None where there is nothing to show.
    pub(super) fn open(
        route: Route,
        documents: &Documents,
        device: &Device,
        is_at_table: bool,
        now: u64,
    ) -> Option<Self> {
        let saved = documents.open_game();
        let library = documents.library();
        Some(match route {
            Route::Home => Self::Home,
            Route::Setup => Self::Setup,
            Route::PlayHome => Self::PlayHome,
            Route::PlaySetup => Self::PlaySetup,
            Route::HouseRules => {
                Self::HouseRules { preset_name: String::new(), own_words: String::new() }
            }
            Route::Points => Self::Points(EditionDraft::of_form(library)),
            Route::Table | Route::Play => Self::table_of(saved?),
            Route::Score => Self::Score,
            Route::Correction(round) => {
                Self::Correction { round, draft: Draft::of_round(&saved?.game, round)? }
            }
            Route::Review(round) => Self::Review { round, frame: 0 },
            Route::Moment { round, frame } => Self::Review { round, frame },
            Route::Sheet => Self::Sheet,
            Route::Result => Self::Result,
            Route::Seating => Self::Seating(SeatingDraft::default()),
            Route::TableRules(question) => Self::TableRules(RulesDraft::of(saved?, question, now)),
            Route::Rulebook => Self::Rulebook(match saved.filter(|_| is_at_table) {
                Some(_) => Lookup::at_table(),
                None => Lookup::away_from_table(&library.form),
            }),
            Route::HowToPlay(ruleset) => Self::HowToPlay(ruleset),
            Route::CanPlay(rules, cards) => Self::CanPlay(CanPlay::new(rules, cards)),
            Route::History => Self::History { pages: 1 },
            Route::People => Self::People(PeopleScreen::default()),
            Route::Person(id) => Self::Person(id, Period::AllTime),
            Route::Settings => Self::Settings,
            Route::KeepGames => Self::KeepGames,
            Route::Share => Self::Share(exchange::link(saved?, documents, device)),
            Route::Receive => Self::Receive(Inbox::default()),
            // Only something that arrives opens it.
            Route::Preview => return None,
            Route::Host => Self::Host,
            Route::Board => Self::Board,
        })
    }

    pub(super) fn table_of(saved: &SavedGame) -> Self {
        if saved.is_dealt() {
            Self::Play(HandDraft::default())
        } else {
            Self::Table(RealTable::default())
        }
    }

    pub fn route(&self) -> Route {
        match self {
            Self::Home => Route::Home,
            Self::Setup => Route::Setup,
            Self::PlayHome => Route::PlayHome,
            Self::PlaySetup => Route::PlaySetup,
            Self::HouseRules { .. } => Route::HouseRules,
            Self::Points(_) => Route::Points,
            Self::Table(_) => Route::Table,
            Self::Play(_) => Route::Play,
            Self::Score => Route::Score,
            Self::Correction { round, .. } => Route::Correction(*round),
            Self::Review { round, .. } => Route::Review(*round),
            Self::Sheet => Route::Sheet,
            Self::Result => Route::Result,
            Self::Seating(_) => Route::Seating,
            Self::TableRules(draft) => Route::TableRules(draft.question),
            Self::Rulebook(_) => Route::Rulebook,
            Self::HowToPlay(ruleset) => Route::HowToPlay(*ruleset),
            Self::CanPlay(question) => Route::CanPlay(question.rules(), None),
            Self::History { .. } => Route::History,
            Self::People(_) => Route::People,
            Self::Person(id, _) => Route::Person(*id),
            Self::Settings => Route::Settings,
            Self::KeepGames => Route::KeepGames,
            Self::Share(_) => Route::Share,
            Self::Receive(_) => Route::Receive,
            Self::Preview(_) => Route::Preview,
            Self::Host => Route::Host,
            Self::Board => Route::Board,
        }
    }

    /// What takes over all that has been typed on it, as it is left.
    pub(in crate::app) fn last_intent(&self) -> Option<Intent> {
        match self {
            Self::Seating(_) => Some(SeatingIntent::Finish.into()),
            Self::TableRules(_) => Some(RulesIntent::Apply.into()),
            Self::HouseRules { own_words, .. } if !own_words.is_empty() => {
                Some(OwnRuleIntent::Add { is_on_a_card: false }.into())
            }
            Self::People(screen) => Some(screen.editing()?.take().into()),
            _ => None,
        }
    }

    /// Why something that has been typed on it cannot be taken.
    pub(in crate::app) fn refusal(&self, documents: &Documents) -> Option<String> {
        match self {
            Self::Seating(draft) => draft.refusal(&documents.open_game()?.game),
            Self::TableRules(draft) => draft.refusal(),
            Self::People(screen) => screen.refusal(documents),
            Self::Points(draft) => draft.refusal(),
            _ => None,
        }
    }

    /// Whether what it shows is gone, or was never there, as after a late tap.
    pub(super) fn is_outdated(&self, documents: &Documents, is_hosting: bool) -> bool {
        let saved = documents.open_game();
        match self {
            Self::Score => saved.is_none_or(|saved| saved.draft().is_none()),
            Self::Result => saved.is_none_or(|saved| !saved.is_over()),
            Self::Review { round, .. } => {
                saved.is_none_or(|saved| saved.game.sheet().round(*round).is_none())
            }
            Self::Seating(_) | Self::TableRules(_) => saved.is_none_or(SavedGame::is_dealt),
            Self::Table(_)
            | Self::Play(_)
            | Self::Correction { .. }
            | Self::Sheet
            | Self::Share(_)
            | Self::Board => saved.is_none(),
            Self::Person(id, _) => documents.library().find_person(*id).is_none(),
            Self::Host => !is_hosting,
            _ => false,
        }
    }
}

/// What slides up over a screen, and holds nothing. The real table has its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Panel {
    Editions,
    WhoWentOut,
    /// What a score leaves unknown.
    Gap,
    Record,
    PlayMenu,
    Log,
    /// Of the others' cards, where those have two sides.
    Backs,
}

impl Panel {
    pub(super) fn belongs_on(self, route: Route) -> bool {
        match self {
            Self::Editions => matches!(route, Route::Setup | Route::PlaySetup),
            Self::WhoWentOut | Self::Gap => matches!(route, Route::Score | Route::Correction(_)),
            Self::Record => route == Route::Sheet,
            Self::PlayMenu | Self::Log | Self::Backs => route == Route::Play,
        }
    }
}
