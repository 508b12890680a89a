//! The keypad on which a round is scored.

use super::controls::{Button, button, choice, header, icon_button, rich_text, titled_dialog};
use super::icon::icon;
use super::name::name;
use crate::app::scoring::{Draft, ScoreIntent};
use crate::app::{Intent, Panel};
use crate::cards::{Points, Side};
use crate::game::Game;
use crate::referee::Seat;
use crate::score::{Mode, PlayerId};
use crate::words::{self, Names, rich, say};
use dioxus::prelude::*;

pub fn screen(game: &Game, draft: &Draft) -> Element {
    let (names, number) = (Names(game.names(&draft.seats)), draft.round.unwrap_or(game.sheet().round_count()) + 1);
    let title = say!("score-title", names = names.list(draft.out), count = draft.out.len());
    let subtitle = say!(if draft.round.is_some() { "score-correcting" } else { "score-round" }, number = number);
    let delete = rsx! {
        if draft.round.is_some() { {icon_button("trash", say!("score-delete"), Some(ScoreIntent::DeleteRound.into()))} }
    };
    let counts_cards = game.setup().scoring.mode != Mode::Wins && !draft.hands(game).is_empty();
    let may_pool = !draft.needs_hands(game) && counts_cards && draft.hands(game).len() > 1;
    let first_hand = draft.hands(game).first().copied();
    rsx! {
        {header(title, subtitle, delete)}
        div { class: "buttons slim",
            {button("small", say!(if draft.round.is_some() { "score-change-out" } else { "score-also-out" }), Panel::WhoWentOut)}
            if may_pool {
                {choice(say!("score-by-hand"), draft.hand.is_some(), ScoreIntent::Hand(first_hand.filter(|_| draft.hand.is_none())))}
            }
        }
        if counts_cards && draft.hand.is_some() { {hands(game, draft, &names)} }
        div { class: "tally",
            {gain(game, draft)}
            if counts_cards { {entries(game, draft, &names)} }
        }
        if counts_cards { {keypad(game, draft)} }
        div { class: "buttons",
            if let Some(next) = draft.next_hand(game) {
                Button { intent: Intent::from(ScoreIntent::Hand(Some(next))), class: "primary", keys: "Enter", span { class: "clip", {say!("score-next", name = names.at(next))} } }
            }
            Button { intent: Intent::from(ScoreIntent::Save), class: "light", keys: draft.next_hand(game).is_none().then(|| "Enter".to_owned()), {say!("score-save")} }
        }
    }
}

fn hands(game: &Game, draft: &Draft, names: &Names) -> Element {
    let outcome = draft.outcome();
    rsx! {
        div { class: "hand-tabs",
            for seat in draft.hands(game) {
                Button { intent: Intent::from(ScoreIntent::Hand(Some(seat))), class: "choice", pressed: draft.hand == Some(seat),
                    {name(names.at(seat), &names.0)}
                    " "
                    small { "{outcome.sum(|holder| holder == Some(seat))}" }
                }
            }
        }
    }
}

/// What the round adds for the winner, or for the hand being entered, and where that leaves them.
fn gain(game: &Game, draft: &Draft) -> Element {
    let (standings, scoring) = (game.standings(), game.setup().scoring);
    let seat = if scoring.mode.scores_own_hand() { draft.hand } else { draft.out.iter().next() };
    let Some(&player) = seat.and_then(|seat| draft.seats.get(seat.index())) else { return rsx! {} };
    let scores = draft.seats.iter().zip(game.scores(&draft.seats, &draft.outcome()));
    let gained: Points =
        scores.filter(|(other, _)| standings.are_partners(player, **other)).map(|(_, score)| score).sum();
    let saved =
        draft.round.and_then(|index| game.sheet().round(index)).map_or(0, |round| round.score_of(player, standings));
    let before = standings.total(player);
    let after = before.saturating_sub(saved).saturating_add(gained);
    let side: Vec<PlayerId> =
        draft.seats.iter().copied().filter(|&other| standings.are_partners(player, other)).collect();
    let id = if scoring.mode.scores_own_hand() { "score-sum-own" } else { "score-sum" };
    rsx! {
        output { class: "gain", "+{gained}" }
        p { class: "sum",
            {rich_text(&rich!(id, name = words::side(game, &side), before = before, after = after, left = scoring.target.saturating_sub(after)))}
        }
    }
}

fn entries(game: &Game, draft: &Draft, names: &Names) -> Element {
    let shown = |seat: Option<Seat>| {
        seat.is_none_or(|seat| !draft.out.contains(seat) && draft.hand.is_none_or(|hand| hand == seat))
    };
    let hands = draft.hands(game);
    let whose = match draft.hand {
        Some(seat) => say!("score-hint-hand", name = names.at(seat)),
        None if hands.len() + draft.out.len() < draft.seats.len() => say!("score-hint-opponents"),
        None => say!("score-hint"),
    };
    let listed: Vec<_> = draft.left.iter().enumerate().filter(|(_, left)| shown(left.seat)).collect();
    let typed = draft.typed.filter(|&typed| typed > 0);
    rsx! {
        if listed.is_empty() && typed.is_none() {
            p { class: "hint", "{whose} " {say!(if game.rules().is_refereed() { "score-draw-first" } else { "score-any-draw-first" })} }
        }
        div { class: "entries",
            for (place, left) in listed {
                Button { intent: Intent::from(ScoreIntent::Remove(place)), class: "entry", label: say!("score-remove", points = left.points), span { "{left.points}" } }
            }
            if let Some(typed) = typed { span { class: "entry typed", span { "{typed}" } } }
        }
    }
}

fn keypad(game: &Game, draft: &Draft) -> Element {
    let sides = &game.setup().edition.sides;
    rsx! {
        div { class: "buttons slim",
            {side_choices(sides, draft.typed.is_none().then_some(draft.side))}
            {choice(say!("score-type"), draft.typed.is_some(), ScoreIntent::Type)}
        }
        div { class: "keypad",
            if draft.typed.is_some() {
                div { class: "grid five",
                    for digit in 0..10 { Button { intent: Intent::from(ScoreIntent::Digit(digit)), class: "key", keys: "{digit}", "{digit}" } }
                }
                div { class: "specials",
                    Button { intent: Intent::from(ScoreIntent::Plus), class: "key", label: say!("score-plus"), keys: "Plus", {icon("plus")} }
                    {erase()}
                }
            } else if let Some(side) = sides.get(draft.side) {
                {card_keys(side)}
            }
        }
    }
}

fn side_choices(sides: &[Side], chosen: Option<usize>) -> Element {
    rsx! {
        for (place, side) in sides.iter().enumerate() {
            {choice(side.id.as_ref().map_or_else(|| say!("score-tap"), |id| say!(format!("side-{id}"))), chosen == Some(place), ScoreIntent::Side(place))}
        }
    }
}

fn erase() -> Element {
    rsx! { Button { intent: Intent::from(ScoreIntent::Erase), class: "key erase", label: say!("score-erase"), keys: "Backspace", {icon("erase")} } }
}

/// The keypad on a guest's phone.
#[cfg(not(target_arch = "wasm32"))]
pub fn own_cards(sides: &[Side], side: usize, cards: &[Points]) -> Element {
    rsx! {
        {header(say!("live-your-cards"), String::new(), rsx! {})}
        div { class: "tally",
            output { class: "gain", "{cards.iter().copied().fold(0, Points::saturating_add)}" }
            p { class: "hint", {say!("live-your-cards.about")} }
            div { class: "entries", for points in cards { span { class: "entry", span { "{points}" } } } }
        }
        if sides.len() > 1 { div { class: "buttons slim", {side_choices(sides, Some(side))} } }
        div { class: "keypad", {sides.get(side).map(card_keys)} }
    }
}

fn card_keys(side: &Side) -> Element {
    let shortcut = |id: &str| match id {
        _ if id.ends_with("action") => Some("A".to_owned()),
        "wild" | "wild-and-four" | "plain-wild" => Some("W".to_owned()),
        _ => None,
    };
    let numbers: Vec<_> = (0..).zip(side.numbers).filter_map(|(number, points)| Some((number, points?))).collect();
    // A row of numbers with a gap in it has room for the erase key.
    let erase_above = numbers.len() % 5 != 0;
    rsx! {
        if !numbers.is_empty() {
            div { class: "grid five",
                for (number, points) in numbers {
                    Button { intent: Intent::from(ScoreIntent::Card(points)), class: "key stacked", keys: "{number}",
                        "{points}"
                        if points != number { " " small { {say!("score-for-number", number = number)} } }
                    }
                }
                if erase_above { {erase()} }
            }
        }
        div { class: "specials",
            for key in &side.keys {
                Button { intent: Intent::from(ScoreIntent::Card(key.points)), class: if side.keys.len() > 2 { "key stacked" } else { "key" }, keys: shortcut(&key.id),
                    "{key.points} "
                    small { {words::key(key)} }
                }
            }
            if !erase_above { {erase()} }
        }
    }
}

pub fn who_went_out(game: &Game, draft: &Draft) -> Element {
    titled_dialog(
        say!("score-who"),
        rsx! {
            div { class: "grid two",
                for (seat, &player) in Seat::first(draft.seats.len()).zip(&draft.seats) {
                    {choice(game.name(player).into(), draft.out.contains(seat), ScoreIntent::ToggleOut(seat))}
                }
            }
        },
    )
}
