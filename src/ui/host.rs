//! The host's own screen of a live table: the code to scan, and the guests.

use super::controls::{button, copy_button, error, header, icon_button, link_row, option_row, switch_row};
use super::share::qr_code;
use crate::app::live::{CAN_HOST, Guest, Listening, LiveIntent};
use crate::app::{App, Intent, Screen};
use crate::share::qr::Code;
use crate::words::say;
use dioxus::prelude::*;

/// The way to the live table, on a device that can host one.
pub fn row(app: &App) -> Element {
    let about = match app.hosted() {
        Some(live) => say!("live-is-on", count = live.guests.len()),
        None => say!("live-title.about"),
    };
    let is_to_be_opened = app.hosted().is_none() || app.screen() == Screen::PlaySetup;
    let intent = if is_to_be_opened { LiveIntent::Open.into() } else { Intent::from(Screen::Host) };
    rsx! { if CAN_HOST { {link_row(say!("live-title"), about, intent)} } }
}

pub fn screen(app: &App) -> Element {
    let Some(live) = app.hosted() else { return header(say!("live-title"), String::new(), rsx! {}) };
    let dealt = app.kept().is_none_or(|kept| kept.dealing.is_some());
    rsx! {
        {header(say!("live-title"), say!("live-scan"), rsx! {})}
        div { class: "scroll",
            {error(app.outage())}
            {app.listening().map(invitation)}
            if !dealt {
                {switch_row(say!("live-may-enter"), say!("live-may-enter.about"), live.may_enter, Some(LiveIntent::MayEnter(!live.may_enter).into()))}
            }
            if !live.guests.is_empty() { h2 { class: "label", {say!("live-guests")} } }
            for shown in &live.guests { {guest(shown, app.is_present(shown), dealt)} }
            if live.game.is_none() { {players(&app.lobby(None).players)} }
        }
        div { class: "buttons",
            {button("", say!("live-stop"), LiveIntent::Stop)}
            if live.game.is_none() { {button("primary", say!("play-deal"), LiveIntent::Deal)} } else { {button("light", say!("done"), Intent::Back)} }
        }
    }
}

fn invitation(Listening { link, origin, networks }: &Listening) -> Element {
    rsx! {
        if let Some(code) = Code::of(link) { {qr_code(&code, "small-code", say!("live-scan"))} }
        p { class: "hint address", "{link}" }
        {copy_button(say!("share-copy-link"), link)}
        if networks.len() > 1 {
            details { class: "networks",
                summary { {say!("live-networks")} }
                p { class: "hint", {say!("live-networks.about")} }
                for network in networks {
                    {option_row(network.name.clone(), network.ip.to_string(), network.ip == origin.ip(), LiveIntent::UseAddress(network.ip))}
                }
            }
        }
    }
}

fn guest(Guest { name, player, stand_in, .. }: &Guest, present: bool, dealt: bool) -> Element {
    let state = say!(if *stand_in {
        "live-guest-bot"
    } else if present {
        "live-guest-here"
    } else {
        "live-guest-away"
    });
    rsx! {
        div { class: "row",
            span { class: "lines", b { class: "clip", dir: "auto", "{name}" } small { "{state}" } }
            if dealt && player.is_some() {
                {button("small", say!(if *stand_in { "live-give-back" } else { "live-stand-in" }), LiveIntent::StandIn(name.clone(), !stand_in))}
            }
            {icon_button("close", say!("setup-remove", name = name), Some(LiveIntent::Remove(name.clone()).into()))}
        }
    }
}

pub fn players(players: &[(String, String)]) -> Element {
    rsx! {
        if !players.is_empty() { h2 { class: "label", {say!("setup-players")} } }
        for (name, kind) in players {
            div { class: "row seated", b { class: "clip", dir: "auto", "{name}" } small { "{kind}" } }
        }
    }
}
