//! People join, leave, change seats and change their names.

use super::{Screen, Screens};
use crate::app::Context;
use crate::app::documents::{Documents, typed_total};
use crate::game::{Entry, Game, Player, Problem, check_name};
use crate::score::{BadChange, Change, PlayerId};
use crate::words::say;

/// Someone who is about to join, as far as typed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Newcomer {
    pub name: String,
    pub total: String,
    pub partner: Option<PlayerId>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SeatingIntent {
    TypeName(String),
    TypeTotal(String),
    PickRegular(String),
    TogglePartner(PlayerId),
    Join,
    Return(PlayerId),
    Leave(PlayerId),
    MoveUp(PlayerId),
    Dealer(PlayerId),
    Rename(PlayerId, String),
}

pub(in crate::app) fn update(
    intent: SeatingIntent,
    screens: &mut Screens,
    documents: &mut Documents,
    cx: &mut Context,
) -> Result<(), Problem> {
    let Some(Screen::Seating(newcomer)) = screens.top_mut() else { return Ok(()) };
    let standings = documents.open_game().ok_or(Problem::Inconsistent)?.game.standings();
    let mut seated = standings.seated();
    match intent {
        SeatingIntent::TypeName(name) => newcomer.name = name,
        SeatingIntent::TypeTotal(total) => newcomer.total = total,
        SeatingIntent::PickRegular(name) => {
            newcomer.name = name;
            screens.redraw_fields();
        }
        SeatingIntent::TogglePartner(partner) => {
            let is_picked = standings.has_teams() && newcomer.partner != Some(partner);
            newcomer.partner = is_picked.then_some(partner);
        }
        SeatingIntent::Join if typed_total(&newcomer.total).is_none() => {
            cx.tell(say!("setup-bad-total"))
        }
        SeatingIntent::Join => {
            join(newcomer, documents, cx.now)?;
            *newcomer = Newcomer::default();
            screens.redraw_fields();
        }
        SeatingIntent::Rename(player, name) => {
            // A refused name gives way to the old one.
            rename(player, &name, documents, cx.now).inspect_err(|_| screens.redraw_fields())?;
        }
        SeatingIntent::Dealer(player) => documents
            .edit_open_game(cx.now)?
            .game_mut()
            .change(Change::Dealer(player))?,
        SeatingIntent::Return(player) => {
            let change = Change::Join { player, after: player, at: None, partner: None };
            keeping_dealer(documents.edit_open_game(cx.now)?.game_mut(), |game| {
                game.change(change)
            })?;
        }
        SeatingIntent::Leave(player) => {
            seated.retain(|&other| other != player);
            if standings.teams(&seated).len() < 2 {
                return Err(BadChange::TooFew.into());
            }
            documents
                .edit_open_game(cx.now)?
                .game_mut()
                .change(Change::Leave(player))?;
        }
        SeatingIntent::MoveUp(player) => {
            let place = seated
                .iter()
                .position(|&other| other == player)
                .ok_or(BadChange::NotSeated(player))?;
            let before = place.checked_sub(1).unwrap_or(seated.len() - 1);
            seated.swap(place, before);
            keeping_dealer(documents.edit_open_game(cx.now)?.game_mut(), |game| {
                game.change(Change::Seats(seated))
            })?;
        }
    }
    Ok(())
}

/// Once a round has begun the cards are in the dealer's hands, wherever people move to.
fn keeping_dealer(
    game: &mut Game,
    change: impl FnOnce(&mut Game) -> Result<(), Problem>,
) -> Result<(), Problem> {
    let dealer = game.standings().dealer();
    change(game)?;
    let has_begun = !game.open().notes.is_empty() || game.sheet().round_count() == 0;
    if let Some(dealer) = dealer
        && has_begun
        && game.standings().dealer() != Some(dealer)
    {
        game.change(Change::Dealer(dealer))?;
        game.merge_steps();
    }
    Ok(())
}

fn join(newcomer: &Newcomer, documents: &mut Documents, now: u64) -> Result<(), Problem> {
    check_name(&newcomer.name, std::iter::empty())?;
    let who = documents.library_mut().player(&newcomer.name, now);
    let has_own_total = !newcomer.total.trim().is_empty() && newcomer.partner.is_none();
    let total = if has_own_total { typed_total(&newcomer.total) } else { None };
    keeping_dealer(documents.edit_open_game(now)?.game_mut(), |game| {
        let after = game.standings().everyone().last().copied().unwrap_or(PlayerId(0));
        game.join(who, after, total, newcomer.partner)
    })
}

/// The seat's history in this game goes to whoever has the new name.
fn rename(
    player: PlayerId,
    name: &str,
    documents: &mut Documents,
    now: u64,
) -> Result<(), Problem> {
    // Tried first, so that a refused name does not become a regular.
    let mut trial = documents.open_game().ok_or(Problem::Inconsistent)?.game.clone();
    trial.step(vec![Entry::Renamed(player, Player::named(name))])?;
    let renamed = documents.library_mut().player(name, now);
    documents
        .edit_open_game(now)?
        .game_mut()
        .step(vec![Entry::Renamed(player, renamed)])
}
