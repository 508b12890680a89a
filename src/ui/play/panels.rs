//! What slides up over the card screen.

use crate::app::App;
use crate::app::play::{Mood, PlayIntent, PlayView, Rival};
use crate::app::screens::Route;
use crate::ui::card::card_on_side;
use crate::ui::controls::{link_row, rich_text};
use crate::ui::face::face;
use crate::ui::frame::Dialog;
use crate::ui::{host, settings};
use crate::words::say;
use dioxus::prelude::*;

pub fn menu(app: &App) -> Dialog {
    let settings = app.library().settings;
    let away = app.saved_game().map(|saved| saved.away()).unwrap_or_default();
    let name = |player| app.game().map(|game| game.name(player)).unwrap_or_default();
    let leave = |player| {
        let title = say!("play-leaves", name = name(player));
        link_row(title, say!("play-leaves.about"), PlayIntent::Away(player, true))
    };
    let come_back = |player| {
        let title = say!("play-comes-back", name = name(player));
        link_row(title, String::new(), PlayIntent::Away(player, false))
    };
    let content = rsx! {
        {settings::sounds_and_haptics(settings)}
        {link_row(say!("sheet-title"), String::new(), Route::Sheet)}
        {link_row(say!("ask-title"), String::new(), Route::Rulebook)}
        {host::row(app)}
        for player in app.may_leave() {
            {leave(player)}
        }
        for &player in away {
            {come_back(player)}
        }
        {settings::pace(settings)}
        {app.play_view().as_ref().map(table)}
    };
    Dialog::titled(say!("table-menu"), content)
}

#[cfg(not(target_arch = "wasm32"))]
pub fn guests_menu(view: &PlayView) -> Dialog {
    use crate::app::documents::Feedback;
    use crate::app::host::GuestIntent;

    let Feedback { sounds, haptics } = view.feedback;
    let switch = |title, is_on, feedback| {
        let intent = GuestIntent::Feedback(feedback).into();
        crate::ui::controls::switch_row(title, String::new(), is_on, Some(intent))
    };
    let content = rsx! {
        {switch(say!("settings-sounds"), sounds, Feedback { sounds: !sounds, haptics })}
        {switch(say!("settings-haptics"), haptics, Feedback { sounds, haptics: !haptics })}
        {link_row(say!("live-board"), String::new(), Route::Board)}
        {table(view)}
    };
    Dialog::titled(say!("table-menu"), content)
}

/// The totals and habits, for which the seats have no room.
fn table(view: &PlayView) -> Element {
    let row = |rival: &Rival| {
        rsx! {
            div { class: "row who",
                {face(rival.looks, Mood::Calm)}
                span { class: "lines",
                    b { dir: "auto", "{rival.name}" }
                    small { {rival.about.clone()} }
                }
                b { "{rival.total}" }
            }
        }
    };
    rsx! {
        h2 { class: "label", {say!("settings-table")} }
        for rival in &view.rivals {
            {row(rival)}
        }
    }
}

pub fn backs(view: &PlayView) -> Dialog {
    let content = rsx! {
        for rival in view.rivals.iter().filter(|rival| !rival.backs.is_empty()) {
            h3 { class: "label clip", "{rival.name}" }
            div { class: "spread",
                for &printed in &rival.backs {
                    {card_on_side(printed.into(), false, view.side.other())}
                }
            }
        }
        p { class: "hint", {say!("play-own-pairing")} }
    };
    Dialog::titled(say!("play-backs"), content)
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
