//! The card screen: a pure function of its view.

use super::card::{back, card, card_on_side, color_class, shape, symbol};
use super::controls::{Button, header, icon_button, link_row, rich_text};
use super::frame::Dialog;
use super::icon::icon;
use super::name::name;
use super::table::control;
use crate::app::play::{Flight, Flights, Held, Pause, Place, PlayView, Reveal, Rival};
use crate::app::screens::{Panel, Route};
use crate::app::{App, summary};
use crate::cards::{Card, DeckSide};
use crate::referee::Rules;
use crate::words::{self, say};
use dioxus::prelude::*;

#[component]
pub fn Cards(view: PlayView) -> Element {
    let actions = rsx! {
        {icon_button("clock", say!("play-log"), Some(Panel::Log.into()))}
        {icon_button("menu", say!("table-menu"), Some(Panel::PlayMenu.into()))}
    };
    let prompt = &view.prompt;
    let side = view.side.unwrap_or_default();
    let names: Vec<&str> = view.rivals.iter().map(|rival| rival.name.as_str()).collect();
    rsx! {
        {header(view.title.clone(), view.subtitle.clone(), actions)}
        div {
            class: "rivals",
            class: if view.rivals.len() > 3 { "many" },
            role: "list",
            for shown in &view.rivals {
                {rival(shown, &names, side.other())}
            }
        }
        div {
            class: "baize {view.direction.id()}",
            class: if side == DeckSide::Dark { "dark-side" },
            if prompt.lies.is_empty() {
                {baize(&view)}
            } else {
                {lies(&view)}
            }
        }
        div { class: "prompt",
            if let Some(aside) = &prompt.aside {
                p { class: "aside", {rich_text(aside)} }
            }
            p { class: "asked", role: "status", {rich_text(&prompt.text)} }
            div { class: "answers",
                for answer in &prompt.answers {
                    {control(answer)}
                }
            }
            for Pause { number, millis } in view.pause {
                i {
                    key: "{number}",
                    id: "pause-{number}",
                    class: "pause",
                    style: "animation-duration:{millis}ms",
                }
            }
        }
        match &view.hand {
            Some(cards) => hand(cards, view.my_turn, side),
            None => rsx! {
                div { class: "hand covered", aria_hidden: true,
                    for _ in 0..3 {
                        {back()}
                    }
                }
            },
        }
        div { class: "buttons slim",
            for call in &view.calls {
                {control(call)}
            }
        }
        {flights(&view.flights, &view.rivals)}
    }
}

fn rival(rival: &Rival, names: &[&str], side_of_backs: DeckSide) -> Element {
    let cards = match (rival.is_knocked_out, &rival.backs[..]) {
        (true, _) => say!("table-knockout"),
        (_, []) => say!("seat-cards", count = rival.cards),
        (_, backs) => {
            let backs = words::list(backs.iter().copied().map(words::card));
            say!("play-with-backs", cards = say!("seat-cards", count = rival.cards), backs = backs)
        }
    };
    let label = say!("play-rival", name = &rival.name, total = rival.total, cards = cards);
    let has_room = names.len() <= 4;
    let about = match rival.bot.filter(|_| has_room) {
        _ if rival.is_partner => say!("play-partner"),
        Some(bot) => {
            say!("play-rival.bot", total = rival.total, temper = summary::temper(bot.temper))
        }
        None => say!("seat-points", total = rival.total),
    };
    rsx! {
        div {
            class: "rival",
            class: if rival.has_turn { "turn" },
            class: if rival.is_knocked_out { "out" },
            role: "listitem",
            aria_label: label,
            if rival.called {
                span { class: "tag", {say!("play-called")} }
            }
            if rival.is_knocked_out {
                span { class: "tag", {say!("seat-out")} }
            }
            if rival.backs.is_empty() {
                span { class: "backs",
                    for _ in 0..rival.cards.min(7) {
                        {back()}
                    }
                }
            } else {
                span { class: "backs printed", aria_hidden: true,
                    for &printed in &rival.backs {
                        {card_on_side(printed.into(), false, side_of_backs)}
                    }
                }
            }
            span { class: "who",
                {name(&rival.name, names)}
                i { class: "mini-card" }
                b { "{rival.cards}" }
            }
            small { class: "clip", "{about}" }
        }
    }
}

fn baize(view: &PlayView) -> Element {
    let side = view.side.unwrap_or_default();
    let pile = say!("play-pile", count = view.pile);
    let pile_label = match view.pile_back {
        Some(printed) => say!("play-with-backs", cards = pile, backs = words::card(printed)),
        None => pile,
    };
    rsx! {
        span {
            class: "way",
            role: "img",
            aria_label: words::direction(view.direction),
            {icon("pass")}
        }
        p { class: "bubble", aria_live: "polite",
            if let Some(reveal) = &view.reveal {
                strong { "{reveal.headline}" }
            }
            {rich_text(&view.news)}
        }
        div { class: "stacks",
            Button {
                intent: view.draw.clone(),
                class: "pile",
                label: pile_label,
                match view.pile_back {
                    Some(printed) => card_on_side(printed.into(), false, side.other()),
                    None => back(),
                }
            }
            div { class: "discards",
                {card_on_side(view.top, view.top_claimed, side)}
                if view.top.is_wild() && view.top.color.is_some() {
                    span { class: "named {color_class(view.top.color)}", {shape(view.top.color)} }
                }
                if let Some(claim) = view.claim {
                    span { class: "claimed",
                        {back()}
                        span { class: "said", {card(claim, true)} }
                    }
                }
            }
            if let Some(shown) = view.reveal.as_ref().filter(|reveal| !reveal.was.is_empty()) {
                {reveal(shown)}
            }
        }
    }
}

pub fn real_card(real: Card, rules: Rules) -> Element {
    card(real.into(), rules.is_liar_card(real))
}

fn reveal(reveal: &Reveal) -> Element {
    rsx! {
        if let Some(said) = reveal.said {
            figure { class: "said",
                {card(said, true)}
                figcaption { {say!("play-said")} }
            }
        }
        figure { class: if reveal.said.is_some() { "turned" } else { "turned shown" },
            div {
                for &was in &reveal.was {
                    {real_card(was, reveal.rules)}
                }
            }
            figcaption { {say!(if reveal.said.is_some() { "play-was" } else { "play-held" })} }
        }
    }
}

fn lies(view: &PlayView) -> Element {
    let title = say!("play-lies", card = words::noted(view.top));
    rsx! {
        h2 { class: "label", "{title}" }
        div { class: "lies", role: "group", aria_label: "{title}",
            for (claim, intent) in &view.prompt.lies {
                Button {
                    intent: intent.clone(),
                    class: "face {color_class(claim.color)}",
                    label: words::noted(*claim),
                    {symbol(claim.face)}
                    {shape(claim.color)}
                }
            }
        }
    }
}

fn hand(cards: &[Held], my_turn: bool, side: DeckSide) -> Element {
    const MOST_IN_A_ROW: usize = 7;
    let rows = cards.len().div_ceil(MOST_IN_A_ROW).max(1);
    let columns = cards.len().div_ceil(rows);
    let label = |held: &Held| {
        if held.liar {
            say!("card-liar", card = words::noted(held.card.into()))
        } else {
            words::card(held.card)
        }
    };
    rsx! {
        div {
            style: "--columns:{columns}",
            class: "hand",
            class: if rows > 1 { "rows" },
            class: if my_turn { "mine" },
            role: "group",
            aria_label: say!("play-hand"),
            for held in cards {
                Button {
                    intent: held.intent.clone(),
                    class: if held.playable { "held-card playable" } else { "held-card" },
                    pressed: held.raised,
                    label: label(held),
                    {card_on_side(held.card.into(), held.liar, side)}
                }
            }
        }
    }
}

fn flights(Flights { event, cards }: &Flights, rivals: &[Rival]) -> Element {
    let millis_apart = (500 / cards.len().max(1)).min(110);
    rsx! {
        for event in [event] {
            div {
                key: "{event}",
                id: "flights-{event}",
                class: "flights",
                aria_hidden: true,
                for (order, moving) in cards.iter().enumerate() {
                    {flight(moving, order * millis_apart, rivals)}
                }
            }
        }
    }
}

fn flight(flight: &Flight, delay: usize, rivals: &[Rival]) -> Element {
    let (x0, y0) = spot(flight.from, rivals);
    let (x1, y1) = spot(flight.to, rivals);
    rsx! {
        span { style: "--x0:{x0}%;--y0:{y0}%;--x1:{x1}%;--y1:{y1}%;animation-delay:{delay}ms",
            {flight.card.map_or_else(back, |noted| card(noted, false))}
        }
    }
}

/// Across and down the screen, in percent.
fn spot(place: Place, rivals: &[Rival]) -> (usize, usize) {
    let per_row = if rivals.len() > 5 { rivals.len().div_ceil(2) } else { rivals.len().max(1) };
    match place {
        Place::Pile => (36, 43),
        Place::Discards => (60, 43),
        Place::Seat(seat) => match rivals.iter().position(|rival| rival.seat == seat) {
            Some(at) => ((at % per_row * 100 + 50) / per_row, 15 + at / per_row * 8),
            None => (50, 84),
        },
    }
}

pub fn menu(app: &App) -> Dialog {
    Dialog::titled(
        say!("table-menu"),
        rsx! {
            {link_row(say!("sheet-title"), String::new(), Route::Sheet)}
            {link_row(say!("ask-title"), String::new(), Route::Rulebook)}
            {super::host::row(app)}
            if app.game().is_some_and(|game| game.rules().deck().is_two_sided()) {
                p { class: "hint", {say!("play-own-pairing")} }
            }
            {super::settings::pace(app.library().settings)}
        },
    )
}

pub fn recent_moves(lines: &[String]) -> Dialog {
    Dialog::titled(
        say!("play-log"),
        rsx! {
            ul { class: "log",
                for line in lines {
                    li { {rich_text(line)} }
                }
            }
        },
    )
}
