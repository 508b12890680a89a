//! What every screen sits in, on this device and on a guest's page.

use super::controls::{Button, button};
use super::later::use_earlier;
use crate::app::{Intent, Notices};
use crate::words::say;
use dioxus::prelude::*;

pub struct Parts<'a> {
    pub id: &'a str,
    pub above: Element,
    pub screen: Element,
    /// The second pane.
    pub beside: Option<Element>,
    pub panel: Option<Dialog>,
}

/// What a panel shows, and what a screen reader calls it.
pub struct Dialog {
    pub label: String,
    pub content: Element,
}

impl Dialog {
    /// With its title on top, and Done below.
    pub fn titled(title: String, content: Element) -> Self {
        let content = rsx! {
            h2 { "{title}" }
            div { class: "scroll", tabindex: 0, {content} }
            {button("light", say!("done"), Intent::Back)}
        };
        Self { label: title, content }
    }
}

/// An id here and in the screens tells a guest's page which element is still the same one. A key
/// does that for Dioxus, which heeds it only in a list.
pub fn frame(parts: Parts, notices: &Notices) -> Element {
    let Parts { id, above, screen, beside, panel } = parts;
    let has_two_panes = beside.is_some();
    let has_panel = panel.is_some();
    // Nothing outside an open dialog can be tapped or heard, so a notice then goes inside it.
    let outside_dialog = panel.is_none().then_some(notices);
    rsx! {
        div { class: "frame {id}-frame", class: if has_two_panes { "wide" },
            {above}
            div { class: "panes",
                for id in [id] {
                    main {
                        key: "{id}",
                        id: "{id}-screen",
                        class: "screen {id}-screen",
                        Beneath { screen: screen.clone(), has_panel }
                    }
                }
                if let Some(beside) = beside {
                    aside { class: "screen", {beside} }
                }
            }
            {panel.map(|panel| dialog(panel, notices))}
            div { class: "notices", role: "status", {outside_dialog.map(notice)} }
        }
        div { id: "back", hidden: true,
            Button { intent: Intent::Back }
        }
    }
}

/// A panel is what its tap asked for, so it is painted first. The screen beneath it follows.
#[component]
fn Beneath(screen: Element, has_panel: bool) -> Element {
    let now = (screen, has_panel);
    let (screen, _) = use_earlier(&now, |&(_, had_panel)| has_panel && !had_panel).unwrap_or(now);
    screen
}

/// The page's script opens it, as a modal.
fn dialog(Dialog { label, content }: Dialog, notices: &Notices) -> Element {
    rsx! {
        dialog { id: "dialog", class: "overlay", aria_label: label,
            div { class: "scrim" }
            div { class: "panel", tabindex: -1, autofocus: true, {content} }
            div { class: "notices", role: "status", {notice(notices)} }
        }
    }
}

fn notice(notices: &Notices) -> Element {
    let taps = notices.taps();
    rsx! {
        for notice in notices.notice() {
            div {
                key: "{taps}",
                id: "notice-{taps}",
                class: "notice",
                class: if notice.action.is_none() { "fades" },
                p { "{notice.text}" }
                if let Some((label, intent)) = &notice.action {
                    Button { intent: intent.clone(), class: "small", "{label}" }
                }
            }
        }
    }
}
