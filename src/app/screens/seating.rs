//! People join, leave, change seats and change their names.

use super::{Screen, Screens};
use crate::app::documents::{Documents, OpenGame, typed_total};
use crate::app::{Context, Intent};
use crate::game::{Entry, Game, Problem, check_name, tidy_name};
use crate::referee::Phase;
use crate::score::{BadChange, Change, PlayerId};
use crate::words::{self, say};
use std::collections::BTreeMap;

/// Someone who is about to join, as far as typed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Newcomer {
    pub name: String,
    pub total: String,
    pub partner: Option<PlayerId>,
}

#[derive(Clone, Debug, Default)]
pub struct SeatingDraft {
    pub newcomer: Newcomer,
    /// As typed. Each is taken at the next tap, unless it is refused.
    names: BTreeMap<PlayerId, String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SeatingIntent {
    TypeName(String),
    TypeTotal(String),
    PickRegular(String),
    TogglePartner(PlayerId),
    Join,
    /// Someone whose name was typed, and who had not joined when the screen was left.
    JoinAfterAll(Newcomer),
    Return(PlayerId),
    Leave(PlayerId),
    MoveUp(PlayerId),
    Dealer(PlayerId),
    Rename(PlayerId, String),
    TakeNames,
    /// The screen is being left.
    Finish,
}

impl SeatingDraft {
    pub fn name<'a>(&'a self, player: PlayerId, game: &'a Game) -> &'a str {
        self.names.get(&player).map_or(game.name(player), String::as_str)
    }

    pub fn name_error(&self, player: PlayerId, game: &Game) -> Option<String> {
        let others = game.players().iter().enumerate().filter(|&(id, _)| id != player.0);
        let checked =
            check_name(self.names.get(&player)?, others.map(|(_, other)| other.name.as_str()));
        checked.err().map(|problem| words::problem(&problem, Some(game)))
    }

    pub(super) fn refusal(&self, game: &Game) -> Option<String> {
        self.names.keys().find_map(|&player| self.name_error(player, game))
    }

    /// The seat's history in this game goes to whoever has the new name.
    fn take_names(
        &mut self,
        still_typing: Option<PlayerId>,
        documents: &mut Documents,
        now: u64,
    ) -> Result<(), Problem> {
        for (player, name) in self.names.clone() {
            let game = &documents.open_game().ok_or(Problem::Inconsistent)?.game;
            if Some(player) == still_typing || self.name_error(player, game).is_some() {
                continue;
            }
            self.names.remove(&player);
            if game.name(player) != tidy_name(&name) {
                let renamed = documents.library_mut().player(&name);
                documents
                    .edit_open_game(now)?
                    .game_mut()
                    .step(vec![Entry::Renamed(player, renamed)])?;
            }
        }
        Ok(())
    }

    pub(super) fn forget_names(&mut self) {
        self.names.clear();
    }
}

pub(in crate::app) fn update(
    intent: SeatingIntent,
    screens: &mut Screens,
    documents: &mut Documents,
    cx: &mut Context,
) -> Result<(), Problem> {
    if let SeatingIntent::JoinAfterAll(newcomer) = &intent {
        return join(newcomer, documents, cx).map(drop);
    }
    let Some(Screen::Seating(draft)) = screens.top_mut() else { return Ok(()) };
    let still_typing =
        if let SeatingIntent::Rename(player, _) = intent { Some(player) } else { None };
    draft.take_names(still_typing, documents, cx.now)?;
    let newcomer = &mut draft.newcomer;
    let mut saved = documents.edit_open_game(cx.now)?;
    let had_open_claim = has_open_claim(&saved.game);
    match intent {
        SeatingIntent::TypeName(name) => newcomer.name = name,
        SeatingIntent::TypeTotal(total) => newcomer.total = total,
        SeatingIntent::PickRegular(name) => {
            newcomer.name = name;
            screens.redraw_fields();
        }
        SeatingIntent::TogglePartner(partner) => {
            let is_picked = saved.game.standings().has_teams() && newcomer.partner != Some(partner);
            newcomer.partner = is_picked.then_some(partner);
        }
        SeatingIntent::Join => {
            if join(newcomer, documents, cx)? {
                *newcomer = Newcomer::default();
                screens.redraw_fields();
            }
        }
        SeatingIntent::Rename(player, name) => {
            draft.names.insert(player, name);
        }
        SeatingIntent::Finish if !tidy_name(&newcomer.name).is_empty() => {
            let text = say!("seating-not-joined", name = tidy_name(&newcomer.name));
            cx.tell_with_button(
                text,
                say!("seating-join"),
                SeatingIntent::JoinAfterAll(newcomer.clone()),
            );
        }
        SeatingIntent::Finish | SeatingIntent::TakeNames | SeatingIntent::JoinAfterAll(_) => {}
        SeatingIntent::Dealer(player) if saved.game.open().dealer() == Some(player) => {}
        SeatingIntent::Dealer(player) => {
            saved.change_table(|game| game.change(Change::Dealer(player)))?
        }
        SeatingIntent::Return(player) => {
            keeping_dealer(&mut saved, |game| game.change(Change::Return(player)))?;
            tell_of_last_change(&saved.game, cx);
        }
        SeatingIntent::Leave(player) => leave(player, &mut saved, cx)?,
        SeatingIntent::MoveUp(player) => move_up(player, &mut saved)?,
    }
    if had_open_claim && documents.open_game().is_some_and(|saved| !has_open_claim(&saved.game)) {
        cx.tell_with_undo(say!("seating-claim-closed"), Intent::Undo);
    }
    Ok(())
}

fn has_open_claim(game: &Game) -> bool {
    let referee = &game.open().referee;
    referee.is_followed() && matches!(referee.phase(), Phase::Claimed { .. })
}

/// The first dealer was chosen by name, and stays wherever people move to.
fn keeping_dealer(
    saved: &mut OpenGame,
    change: impl FnOnce(&mut Game) -> Result<(), Problem>,
) -> Result<(), Problem> {
    saved.change_table(|game| {
        let dealer = game.open().dealer();
        change(game)?;
        match dealer {
            Some(dealer)
                if game.sheet().round_count() == 0 && game.open().dealer() != Some(dealer) =>
            {
                game.change(Change::Dealer(dealer))
            }
            _ => Ok(()),
        }
    })
}

fn tell_of_last_change(game: &Game, cx: &mut Context) {
    if let Some(told) = words::last_change_of_players(game) {
        cx.tell_with_undo(told, Intent::Undo);
    }
}

fn leave(player: PlayerId, saved: &mut OpenGame, cx: &mut Context) -> Result<(), Problem> {
    let standings = saved.game.standings();
    let mut stay = standings.seated();
    stay.retain(|&other| other != player);
    if standings.teams(&stay).len() >= 2 {
        saved.change_table(|game| game.change(Change::GoHome(player)))?;
        tell_of_last_change(&saved.game, cx);
    } else if saved.can_be_ended() {
        cx.tell_with_button(say!("problem-one-side"), say!("end-game"), Intent::EndGame);
    } else {
        return Err(BadChange::TooFew.into());
    }
    Ok(())
}

fn move_up(player: PlayerId, saved: &mut OpenGame) -> Result<(), Problem> {
    let mut seated = saved.game.standings().seated();
    let place = seated
        .iter()
        .position(|&other| other == player)
        .ok_or(BadChange::NotSeated(player))?;
    let before = place.checked_sub(1).unwrap_or(seated.len() - 1);
    seated.swap(place, before);
    keeping_dealer(saved, |game| game.change(Change::Order(seated)))
}

/// Says whether they joined. If not, it has said why.
fn join(newcomer: &Newcomer, documents: &mut Documents, cx: &mut Context) -> Result<bool, Problem> {
    check_name(&newcomer.name, std::iter::empty())?;
    let game = &documents.open_game().ok_or(Problem::Inconsistent)?.game;
    let has_own_total = !newcomer.total.trim().is_empty() && newcomer.partner.is_none();
    let total = match typed_total(&newcomer.total) {
        _ if !has_own_total => None,
        Some(total) if !game.scoring().knocks_out(total) => Some(total),
        Some(_) => {
            cx.tell(say!("seating-total-out", target = game.scoring().target));
            return Ok(false);
        }
        None => {
            cx.tell(say!("setup-bad-total"));
            return Ok(false);
        }
    };
    let returning = game.find(&newcomer.name).filter(|_| total.is_none());
    let after = game.standings().everyone().last().copied().unwrap_or(PlayerId(0));
    let who = documents.library_mut().player(&newcomer.name);
    let mut saved = documents.edit_open_game(cx.now)?;
    keeping_dealer(&mut saved, |game| match returning {
        Some(player) => game.change(Change::Return(player)),
        None => game.join(who, after, total, newcomer.partner),
    })?;
    tell_of_last_change(&saved.game, cx);
    Ok(true)
}
