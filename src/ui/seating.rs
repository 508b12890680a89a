//! Who sits at the table of a game under way.

use super::controls::{Field, button, choice, header, icon_button, undo_redo};
use super::setup::dealer_button;
use crate::app::seating::{Joiner, SeatingIntent};
use crate::app::{App, Intent};
use crate::game::Game;
use crate::words::{self, say};
use dioxus::prelude::*;

pub fn screen(app: &App, game: &Game) -> Element {
    let standings = game.standings();
    let away: Vec<_> = standings.everyone().iter().copied().filter(|&player| !standings.is_seated(player)).collect();
    // A field belongs to one player in one place.
    let epoch = |place: usize, id: usize| app.field_epoch.wrapping_mul(4096).wrapping_add((id * 16 + place) as u32);
    rsx! {
        {header(say!("seating-title"), say!("seating-order"), undo_redo(app.kept().and_then(|kept| kept.undo_redo())))}
        div { class: "scroll",
            for (place, (player, name)) in standings.seated().into_iter().map(|player| (player, game.name(player))).enumerate() {
                div { class: "player",
                    {dealer_button(name, standings.dealer() == Some(player), SeatingIntent::Dealer(player).into())}
                    Field { label: say!("setup-name", number = place + 1), value: name, epoch: epoch(place, player.0), class: "replace", when_done: true,
                        intent: move |name| Intent::from(SeatingIntent::Rename(player, name)) }
                    {icon_button("up", say!("setup-move-up", name = name), Some(SeatingIntent::MoveUp(player).into()))}
                    {icon_button("close", say!("seating-leave", name = name), Some(SeatingIntent::Leave(player).into()))}
                }
            }
            {newcomer(app, game)}
            if !away.is_empty() { h2 { class: "label", {say!("seating-away")} } }
            for player in away {
                div { class: "row",
                    span { class: "lines",
                        b { {game.name(player)} }
                        small { {say!(if standings.is_knocked_out(player) { "seating-out-with" } else { "seating-left-with" }, total = standings.total(player))} }
                    }
                    {button("small", say!("seating-return"), SeatingIntent::Return(player))}
                }
            }
        }
        {button("light", say!("done"), Intent::Back)}
    }
}

fn newcomer(app: &App, game: &Game) -> Element {
    let (joiner, epoch, standings) = (&app.joiner, app.field_epoch, game.standings());
    let regulars = app.library.regulars().filter(|person| game.find(&person.name).is_none());
    let with = |joiner: Joiner| SeatingIntent::Joiner(joiner);
    rsx! {
        h2 { class: "label", {say!("seating-newcomer")} }
        div { class: "player",
            Field { label: say!("seating-name"), placeholder: say!("seating-name.short"), value: &joiner.name, epoch,
                enter: Intent::from(SeatingIntent::Join), intent: |name| Intent::from(SeatingIntent::JoinerName(name)) }
            if joiner.partner.is_none() {
                Field { label: say!("seating-total"), placeholder: "{standings.joiners_total()}", value: &joiner.total, epoch, class: "number", numeric: true,
                    intent: |total| Intent::from(SeatingIntent::JoinerTotal(total)) }
            }
            {button("small primary", say!("seating-join"), SeatingIntent::Join)}
        }
        div { class: "chips",
            for person in regulars {
                {button("small outline clip", person.name.clone(), with(Joiner { name: person.name.clone(), ..joiner.clone() }))}
            }
            for side in standings.sides(&standings.seated()).into_iter().filter(|_| standings.has_teams()) {
                {choice(
                    say!("seating-with", names = words::side(game, &side)),
                    joiner.partner == Some(side[0]),
                    with(Joiner { partner: Some(side[0]).filter(|&partner| joiner.partner != Some(partner)), ..joiner.clone() }),
                )}
            }
        }
    }
}
