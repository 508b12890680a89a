//! A dealt round after its end: the hands and the lies, and the round move by move.

use super::card::card;
use super::controls::{Button, button, header, icon_button, rich_text};
use super::play::real_card;
use crate::app::play::{Frame, Hand, PlayIntent, Recap};
use crate::app::{Intent, Kept, Screen, summary};
use crate::words::say;
use dioxus::prelude::*;

pub fn round_over(kept: &Kept) -> Element {
    let (game, index) = (&kept.game, kept.game.sheet().round_count().saturating_sub(1));
    let Recap { title, frames } = kept.recap(index).unwrap_or(Recap { title: String::new(), frames: Vec::new() });
    let seats = game.sheet().round(index).map(|round| round.seats.iter().zip(&round.scores)).into_iter().flatten();
    let mut scored: Vec<_> = frames.last().into_iter().flat_map(|last| &last.hands).zip(seats).collect();
    scored.sort_by_key(|(hand, _)| !hand.cards.is_empty());
    rsx! {
        {header(title, say!("recap-round", number = index + 1, standing = summary::standing(game)), icon_button("sheet", say!("sheet-title"), Some(Screen::Sheet.into())))}
        div { class: "scroll", tabindex: 0,
            for (hand, (&player, &score)) in scored {
                section { class: "box open-hand",
                    div { class: "player",
                        h2 { class: "clip", "{hand.name}" }
                        if score > 0 { b { class: "scored", "+{score}" } }
                        b { "{game.standings().total(player)}" }
                    }
                    if !hand.cards.is_empty() { {cards(hand, game.rules().is_liars(), true)} }
                }
            }
            if frames.iter().any(|frame| frame.bluff.is_some()) { h2 { class: "label", {say!("recap-lies")} } }
            for frame in &frames { {bluff(frame)} }
        }
        {button("", say!("recap-replay"), PlayIntent::Review(index))}
        div { class: "buttons",
            if kept.is_over() { {button("primary", say!("table-result"), Screen::Result)} }
            if game.standings().can_play() {
                {button(if kept.is_over() { "" } else { "primary" }, say!("recap-next"), PlayIntent::NextRound)}
            }
        }
    }
}

fn cards(hand: &Hand, liars: bool, with_points: bool) -> Element {
    rsx! {
        div { class: "spread",
            for &held in &hand.cards { {real_card(held, liars)} }
            if with_points { small { {say!("seat-points", total = hand.points)} } }
        }
    }
}

fn bluff(frame: &Frame) -> Element {
    let fate = match (frame.caught, frame.missed) {
        (true, _) => "recap-caught",
        (_, true) => "recap-missed",
        _ => "recap-got-away",
    };
    rsx! {
        if let Some(bluff) = &frame.bluff {
            div { class: "row bluff", p { {rich_text(bluff)} } span { class: if frame.missed { "badge other" } else { "badge" }, {say!(fate)} } }
        }
    }
}

pub fn replay(kept: &Kept, round: usize, at: usize) -> Element {
    let frames = kept.recap(round).map(|recap| recap.frames).unwrap_or_default();
    let go = |to: Option<usize>| to.filter(|&to| to < frames.len()).map(|to| Intent::from(PlayIntent::Frame(to)));
    let next_bluff = (at + 1..frames.len()).find(|&place| frames[place].bluff.is_some());
    rsx! {
        {header(say!("score-round", number = round + 1), say!("recap-move", number = at + 1, of = frames.len()), rsx! {})}
        div { class: "scroll", tabindex: 0,
            for hand in frames.get(at).iter().flat_map(|frame| &frame.hands) {
                section { class: "box open-hand", class: if hand.acts { "turn" }, b { class: "clip", "{hand.name}" } {cards(hand, kept.game.rules().is_liars(), false)} }
            }
        }
        if let Some(frame) = frames.get(at) {
            {bluff(frame)}
            div { class: "row moment", role: "status", {card(frame.top, false)} p { {rich_text(&frame.text)} } }
        }
        div { class: "buttons",
            Button { intent: go(at.checked_sub(1)), {say!("recap-previous")} }
            Button { intent: go(next_bluff), {say!("recap-next-bluff")} }
            Button { intent: go(Some(at + 1)), class: "light", {say!("recap-forward")} }
        }
    }
}
