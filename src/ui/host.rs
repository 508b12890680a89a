//! The host's own screen of a live table: the code to scan, and the guests.

use super::controls::{
    button, copy_button, error, header, icon_button, link_row, option_row, switch_row,
};
use super::share::qr_code;
use crate::app::documents::Guest;
use crate::app::host::{CAN_HOST, Hosted, Listening, LiveIntent, LobbyPlayer, LocalNetwork};
use crate::app::screens::Route;
use crate::app::{App, Intent};
use crate::share::qr::Code;
use crate::words::say;
use dioxus::prelude::*;

/// The way to the live table, on a device that can host one.
pub fn row(app: &App) -> Element {
    let about = match app.hosted() {
        Some(hosted) => say!("live-is-on", count = hosted.guests().len()),
        None => say!("live-title.about"),
    };
    let is_to_be_opened = app.hosted().is_none() || app.route() == Route::PlaySetup;
    let intent = if is_to_be_opened { Intent::OpenLiveTable } else { Intent::from(Route::Host) };
    rsx! {
        if CAN_HOST {
            {link_row(say!("live-title"), about, intent)}
        }
    }
}

pub fn screen(hosted: Hosted) -> Element {
    let is_gathering = hosted.saved_game().is_none();
    rsx! {
        {header(say!("live-title"), say!("live-scan"), rsx! {})}
        div { class: "scroll",
            {error(hosted.outage())}
            {hosted.listening().map(invitation)}
            if hosted.has_real_cards() {
                {may_enter_switch(hosted.guests_take_part())}
            }
            if !hosted.guests().is_empty() {
                h2 { class: "label", {say!("live-guests")} }
            }
            for shown in hosted.guests() {
                {guest(shown, hosted)}
            }
            if is_gathering {
                {players(&hosted.lobby(None).players)}
            }
            {link_row(say!("live-forget"), say!("live-forget.about"), LiveIntent::StopForGood)}
        }
        div { class: "buttons",
            {button("", say!("live-stop"), LiveIntent::Stop)}
            if is_gathering {
                {button("primary", say!("play-deal"), Intent::DealToGuests)}
            } else {
                {button("light", say!("done"), Intent::Back)}
            }
        }
    }
}

fn may_enter_switch(is_on: bool) -> Element {
    let toggle = Some(LiveIntent::MayEnter(!is_on).into());
    switch_row(say!("live-may-enter"), say!("live-may-enter.about"), is_on, toggle)
}

fn invitation(Listening { link, origin, networks }: &Listening) -> Element {
    let network_row = |&LocalNetwork { ref name, ip }: &LocalNetwork| {
        option_row(name.clone(), ip.to_string(), ip == origin.ip(), LiveIntent::UseAddress(ip))
    };
    rsx! {
        if let Some(code) = Code::of(link) {
            {qr_code(&code, "small-code", say!("live-scan"))}
        }
        p { class: "hint address", "{link}" }
        {copy_button(say!("share-copy-link"), link)}
        if networks.len() > 1 {
            details { class: "networks",
                summary { {say!("live-networks")} }
                p { class: "hint", {say!("live-networks.about")} }
                for network in networks {
                    {network_row(network)}
                }
            }
        }
    }
}

fn guest<'a>(guest: &'a Guest, hosted: Hosted<'a>) -> Element {
    let state = if guest.stand_in {
        say!("live-guest-bot")
    } else if hosted.is_present(guest) {
        say!("live-guest-here")
    } else {
        say!("live-guest-away")
    };
    let has_dealt_hand = !hosted.has_real_cards() && hosted.player_of(guest).is_some();
    let stand_in_label = say!(if guest.stand_in { "live-give-back" } else { "live-stand-in" });
    let stand_in = LiveIntent::StandIn { token: guest.token.clone(), is_on: !guest.stand_in };
    let remove = LiveIntent::Remove { token: guest.token.clone() };
    rsx! {
        div { class: "row",
            span { class: "lines",
                b { class: "clip", dir: "auto", "{guest.name}" }
                small { "{state}" }
            }
            if has_dealt_hand {
                {button("small", stand_in_label, stand_in)}
            }
            {
                icon_button(
                    "close",
                    say!("setup-remove", name = &guest.name),
                    Some(remove.into()),
                )
            }
        }
    }
}

pub fn players(players: &[LobbyPlayer]) -> Element {
    rsx! {
        if !players.is_empty() {
            h2 { class: "label", {say!("setup-players")} }
        }
        for LobbyPlayer { name, kind } in players {
            div { class: "row seated",
                b { class: "clip", dir: "auto", "{name}" }
                small { "{kind}" }
            }
        }
    }
}
