//! The keypad on which a round is scored.

use super::controls::{Button, button, choice, header, icon_button, rich_text};
use super::icon::icon;
use super::later::Later;
use super::name::name;
use crate::app::Intent;
use crate::app::documents::Draft;
use crate::app::screens::scoring::ScoreKey;
use crate::app::screens::{Panel, ScoreIntent};
use crate::cards::{Face, Points, Side};
use crate::game::Game;
use crate::referee::{Seat, Seats};
use crate::score::{Left, Mode, PlayerId};
use crate::words::{self, Names, rich, say};
use dioxus::prelude::*;

pub fn screen(game: &Game, draft: &Draft) -> Element {
    let names = Names(game.names(&draft.seats));
    let is_correction = draft.round.is_some();
    let number = draft.round.unwrap_or(game.sheet().round_count()) + 1;
    let title = say!(
        if draft.has_last_one_in() { "score-last-one-in" } else { "score-title" },
        names = names.list(draft.out),
        count = draft.out.len()
    );
    let subtitle =
        say!(if is_correction { "score-correcting" } else { "score-round" }, number = number);
    let delete = rsx! {
        if is_correction {
            {
                icon_button("trash", say!("score-delete"), Some(ScoreIntent::DeleteRound.into()))
            }
        }
    };
    let who_label = say!(if is_correction { "score-change-out" } else { "score-also-out" });
    let hands = draft.hands(game);
    let counts_cards = game.scoring().mode != Mode::Wins && !hands.is_empty();
    let may_pool = counts_cards && hands.len() > 1 && !draft.needs_hands(game);
    let is_by_hand = draft.hand.is_some();
    let other_way = ScoreKey::Hand(if is_by_hand { None } else { hands.first().copied() });
    rsx! {
        {header(title, subtitle, delete)}
        div { class: "buttons slim",
            {button("small", who_label, Panel::WhoWentOut)}
            if may_pool {
                {choice(say!("score-by-hand"), is_by_hand, other_way)}
            }
        }
        if counts_cards && is_by_hand {
            {hand_tabs(game, draft, &names)}
        }
        div { class: "tally",
            {gain(game, draft)}
            {knockouts(game, draft, &names)}
            if counts_cards {
                {entries(game, draft, &names)}
            }
        }
        if counts_cards {
            Later { {keypad(game, draft)} }
        }
        {next_or_save(draft.next_hand(game), &names)}
    }
}

fn knockouts(game: &Game, draft: &Draft, names: &Names) -> Element {
    let seats: Seats = draft.knockouts.iter().filter_map(|left| left.seat).collect();
    let points = draft.knockouts.first().filter(|_| game.scoring().mode != Mode::Wins);
    let in_words = |left: &Left| {
        say!(
            "score-knockouts",
            names = names.list(seats),
            count = seats.len(),
            points = left.points
        )
    };
    rsx! {
        if let Some(text) = points.map(in_words) {
            p { class: "hint", "{text}" }
        }
    }
}

fn next_or_save(next_hand: Option<Seat>, names: &Names) -> Element {
    rsx! {
        div { class: "buttons",
            if let Some(next) = next_hand {
                Button {
                    intent: Intent::from(ScoreKey::Hand(Some(next))),
                    class: "primary",
                    keys: "Enter",
                    span { class: "clip", {say!("score-next", name = names.at(next))} }
                }
            }
            Button {
                intent: Intent::from(ScoreIntent::Save),
                class: "light",
                keys: next_hand.is_none().then(|| "Enter".to_owned()),
                {say!("score-save")}
            }
        }
    }
}

fn hand_tabs(game: &Game, draft: &Draft, names: &Names) -> Element {
    let outcome = draft.outcome();
    let points = |seat| {
        let is_entered = outcome.left.iter().any(|left| left.seat == Some(seat));
        if is_entered { outcome.sum(|holder| holder == Some(seat)).to_string() } else { "?".into() }
    };
    rsx! {
        div { class: "hand-tabs",
            for seat in draft.hands(game) {
                Button {
                    intent: Intent::from(ScoreKey::Hand(Some(seat))),
                    class: "choice",
                    pressed: draft.hand == Some(seat),
                    {name(names.at(seat), &names.0)}
                    " "
                    small { {points(seat)} }
                }
            }
        }
    }
}

/// What the round adds for the winner, or for the hand being entered, and where that leaves them.
fn gain(game: &Game, draft: &Draft) -> Element {
    let standings = game.standings();
    let scoring = game.scoring();
    let seat = if scoring.mode.scores_own_hand() { draft.hand } else { draft.out.iter().next() };
    let Some(&player) = seat.and_then(|seat| draft.seats.get(seat.index())) else { return rsx! {} };
    let scores = draft
        .seats
        .iter()
        .zip(game.scores(draft.round, &draft.seats, &draft.outcome()));
    let gained: Points = scores
        .filter(|(other, _)| standings.are_partners(player, **other))
        .map(|(_, score)| score)
        .sum();
    let saved = draft
        .round
        .and_then(|index| game.sheet().round(index))
        .map_or(0, |round| round.score_of(player, standings));
    let before = standings.total(player);
    let after = before.saturating_sub(saved).saturating_add(gained);
    let team: Vec<PlayerId> = draft
        .seats
        .iter()
        .copied()
        .filter(|&other| standings.are_partners(player, other))
        .collect();
    let is_no_race = scoring.mode.scores_own_hand() || scoring.target_points().is_none();
    let id = if is_no_race { "score-sum-own" } else { "score-sum" };
    let name = words::team(game, &team);
    let left = scoring.target.saturating_sub(after);
    let sum = rich!(id, name = name, before = before, after = after, left = left);
    rsx! {
        output { class: "gain", "+{gained}" }
        p { class: "sum", {rich_text(&sum)} }
    }
}

fn entries(game: &Game, draft: &Draft, names: &Names) -> Element {
    let hands = draft.hands(game);
    let whose = match draft.hand {
        Some(seat) => say!("score-hint-hand", name = names.at(seat)),
        None if hands.len() + draft.out.len() < draft.players().count() => {
            say!("score-hint-opponents")
        }
        None => say!("score-hint"),
    };
    let listed: Vec<_> = draft.shown().collect();
    let typed = draft.typed_points();
    let has_wild_four = game.rules().is_refereed() && game.rules().deck().has(Face::WildFour);
    let reminder = say!(if has_wild_four { "score-draw-first" } else { "score-any-draw-first" });
    rsx! {
        if listed.is_empty() && typed.is_none() {
            p { class: "hint", "{whose} {reminder}" }
        }
        div { class: "entries",
            for (place, points) in listed {
                Button {
                    intent: Intent::from(ScoreKey::Remove(place)),
                    class: "entry",
                    label: say!("score-remove", points = points),
                    span { "{points}" }
                }
            }
            if let Some(typed) = typed {
                span { class: "entry typed",
                    span { "{typed}" }
                }
            }
        }
    }
}

fn keypad(game: &Game, draft: &Draft) -> Element {
    let sides = &game.setup().edition.sides;
    rsx! {
        div { class: "buttons slim",
            {side_choices(sides, draft.typed.is_none().then_some(draft.side))}
            {choice(say!("score-type"), draft.typed.is_some(), ScoreKey::Type)}
        }
        div { class: "keypad",
            if draft.typed.is_some() {
                div { class: "grid five",
                    for digit in 0..10 {
                        Button {
                            intent: Intent::from(ScoreKey::Digit(digit)),
                            class: "key",
                            keys: "{digit}",
                            repeats: true,
                            "{digit}"
                        }
                    }
                }
                div { class: "specials",
                    Button {
                        intent: Intent::from(ScoreKey::Plus),
                        class: "key",
                        label: say!("score-plus"),
                        keys: "Plus",
                        {icon("plus")}
                    }
                    {erase()}
                }
            } else if let Some(side) = sides.get(draft.side) {
                {card_keys(side)}
            }
        }
    }
}

fn side_choices(sides: &[Side], chosen: Option<usize>) -> Element {
    let label = |side| words::side(side).unwrap_or_else(|| say!("score-tap"));
    rsx! {
        for (place, side) in sides.iter().enumerate() {
            {choice(label(side), chosen == Some(place), ScoreKey::Side(place))}
        }
    }
}

fn erase() -> Element {
    rsx! {
        Button {
            intent: Intent::from(ScoreKey::Erase),
            class: "key erase",
            label: say!("score-erase"),
            keys: "Backspace",
            repeats: true,
            {icon("erase")}
        }
    }
}

/// The keypad on a guest's phone.
#[cfg(not(target_arch = "wasm32"))]
pub fn own_cards(sides: &[Side], side: usize, cards: &[Points]) -> Element {
    let total = cards.iter().copied().fold(0, Points::saturating_add);
    rsx! {
        {header(say!("live-your-cards"), String::new(), rsx! {})}
        div { class: "tally",
            output { class: "gain", "{total}" }
            p { class: "hint", {say!("live-your-cards.about")} }
            div { class: "entries",
                for points in cards {
                    span { class: "entry",
                        span { "{points}" }
                    }
                }
            }
        }
        if sides.len() > 1 {
            div { class: "buttons slim", {side_choices(sides, Some(side))} }
        }
        div { class: "keypad", {sides.get(side).map(card_keys)} }
    }
}

fn card_keys(side: &Side) -> Element {
    let shortcut = |id: &str| match id {
        _ if id.ends_with("action") => Some("A".to_owned()),
        "wild" | "wild-and-four" | "plain-wild" => Some("W".to_owned()),
        _ => None,
    };
    let numbers: Vec<_> = (0..)
        .zip(side.numbers)
        .filter_map(|(number, points)| Some((number, points?)))
        .collect();
    // A row of numbers with a gap in it has room for the erase key.
    let erase_above = numbers.len() % 5 != 0;
    rsx! {
        if !numbers.is_empty() {
            div { class: "grid five",
                for (number, points) in numbers {
                    Button {
                        intent: Intent::from(ScoreKey::Card(points)),
                        class: "key stacked",
                        keys: "{number}",
                        repeats: true,
                        "{points}"
                        if points != number {
                            " "
                            small { {say!("score-for-number", number = number)} }
                        }
                    }
                }
                if erase_above {
                    {erase()}
                }
            }
        }
        div { class: "specials",
            for key in &side.keys {
                Button {
                    intent: Intent::from(ScoreKey::Card(key.points)),
                    class: if side.keys.len() > 2 { "key stacked" } else { "key" },
                    keys: shortcut(&key.id),
                    repeats: true,
                    "{key.points} "
                    small { {words::key(key)} }
                }
            }
            if !erase_above {
                {erase()}
            }
        }
    }
}
