//! Who sits at the table of a game under way.

use super::controls::{Field, button, choice, error, header, icon_button, undo_redo};
use super::setup::dealer_button;
use crate::app::Intent;
use crate::app::documents::{Library, SavedGame};
use crate::app::screens::seating::{Newcomer, SeatingDraft, SeatingIntent};
use crate::game::Game;
use crate::referee::MOST_SEATS;
use crate::score::PlayerId;
use crate::words::{self, say};
use dioxus::prelude::*;

pub fn screen(saved: &SavedGame, draft: &SeatingDraft, library: &Library, epoch: u32) -> Element {
    let game = &saved.game;
    let newcomer = &draft.newcomer;
    let standings = game.standings();
    let mut away = standings.everyone().to_vec();
    away.retain(|&player| !standings.is_seated(player));
    rsx! {
        {
            header(
                say!("seating-title"),
                say!("seating-order"),
                undo_redo(saved.undo_redo()),
            )
        }
        div { class: "scroll",
            for (place, player) in standings.seated().into_iter().enumerate() {
                {seated_row(game, draft, player, place, epoch)}
            }
            h2 { class: "label", {say!("seating-newcomer")} }
            {newcomer_row(game, newcomer, epoch)}
            {newcomer_chips(game, newcomer, library)}
            if !away.is_empty() {
                h2 { class: "label", {say!("seating-away")} }
            }
            for player in away {
                {away_row(game, player)}
            }
        }
        {button("light", say!("done"), Intent::Done)}
    }
}

fn seated_row(
    game: &Game,
    draft: &SeatingDraft,
    player: PlayerId,
    place: usize,
    epoch: u32,
) -> Element {
    let name = game.name(player);
    let deals = game.open().dealer() == Some(player);
    let refusal = draft.name_error(player, game);
    // The field is drawn anew when another player comes to this place.
    let epoch = epoch
        .wrapping_mul(4096)
        .wrapping_add((player.0 * MOST_SEATS + place) as u32);
    let action = |icon, label, intent: SeatingIntent| icon_button(icon, label, Some(intent.into()));
    rsx! {
        div { class: "player",
            {dealer_button(name, deals, SeatingIntent::Dealer(player).into())}
            Field {
                label: say!("setup-name", number = place + 1),
                value: draft.name(player, game),
                epoch,
                class: "replace",
                invalid: refusal.is_some(),
                enter: Intent::from(SeatingIntent::TakeNames),
                intent: move |name| Intent::from(SeatingIntent::Rename(player, name)),
            }
            {action("up", say!("setup-move-up", name = name), SeatingIntent::MoveUp(player))}
            {
                action("close", say!("seating-leave", name = name), SeatingIntent::Leave(player))
            }
        }
        {error(refusal)}
    }
}

fn away_row(game: &Game, player: PlayerId) -> Element {
    let standings = game.standings();
    let id =
        if standings.is_knocked_out(player) { "seating-out-with" } else { "seating-left-with" };
    let about = say!(id, total = standings.total(player), back = standings.total_on_return(player));
    rsx! {
        div { class: "row",
            span { class: "lines",
                b { {game.name(player)} }
                small { "{about}" }
            }
            {button("small", say!("seating-return"), SeatingIntent::Return(player))}
        }
    }
}

fn newcomer_row(game: &Game, newcomer: &Newcomer, epoch: u32) -> Element {
    rsx! {
        div { class: "player",
            Field {
                label: say!("seating-name"),
                placeholder: say!("seating-name.short"),
                value: &newcomer.name,
                epoch,
                enter: Intent::from(SeatingIntent::Join),
                intent: |name| Intent::from(SeatingIntent::TypeName(name)),
            }
            if newcomer.partner.is_none() {
                Field {
                    label: say!("seating-total"),
                    placeholder: "{game.standings().joiners_total()}",
                    value: &newcomer.total,
                    epoch,
                    class: "number",
                    numeric: true,
                    intent: |total| Intent::from(SeatingIntent::TypeTotal(total)),
                }
            }
            {button("small primary", say!("seating-join"), SeatingIntent::Join)}
        }
    }
}

/// The regulars who could join, and the teams that they could join.
fn newcomer_chips(game: &Game, newcomer: &Newcomer, library: &Library) -> Element {
    let standings = game.standings();
    let absent = library.regulars().filter(|person| game.find(&person.name).is_none());
    let regular = |name: &String| {
        button("small outline clip", name.clone(), SeatingIntent::PickRegular(name.clone()))
    };
    let team_choice = |team: &[PlayerId]| {
        let label = say!("seating-with", names = words::team(game, team));
        choice(label, newcomer.partner == Some(team[0]), SeatingIntent::TogglePartner(team[0]))
    };
    rsx! {
        div { class: "chips",
            for person in absent {
                {regular(&person.name)}
            }
            if standings.has_teams() {
                for team in standings.teams(&standings.seated()) {
                    {team_choice(&team)}
                }
            }
        }
    }
}
