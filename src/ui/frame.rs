//! What every screen sits in, on this device and on a guest's page.

use super::controls::Button;
use crate::app::{Intent, Notice};
use dioxus::prelude::*;

pub struct Parts<'a> {
    pub id: &'a str,
    pub above: Element,
    pub screen: Element,
    /// The second pane.
    pub beside: Option<Element>,
    pub panel: Option<Element>,
}

/// `taps` tells one showing of a notice from the next.
pub fn frame(Parts { id, above, screen, beside, panel }: Parts, notice: Option<&Notice>, taps: u32) -> Element {
    let (inert, wide) = (panel.is_some().then_some("true"), beside.is_some());
    rsx! {
        div { class: "frame {id}-frame", class: if wide { "wide" },
            {above}
            div { class: "panes",
                for id in [id] {
                    main { key: "{id}", "data-key": id, class: "screen {id}-screen", "inert": inert, {screen.clone()} }
                }
                {beside.map(|beside| rsx! { aside { class: "screen", "inert": inert, {beside} } })}
            }
            {panel}
            div { class: "notices", role: "status", "data-key": "notices",
                for notice in notice {
                    div { key: "{taps}", "data-key": taps, class: if notice.action.is_some() { "notice" } else { "notice fades" },
                        p { "{notice.text}" }
                        if let Some((label, intent)) = &notice.action {
                            Button { intent: intent.clone(), class: "small", "{label}" }
                        }
                    }
                }
            }
        }
        div { id: "back", hidden: true, Button { intent: Intent::Back } }
    }
}
