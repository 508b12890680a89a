//! The buttons, fields and frames that every screen is made of.

use super::Dispatch;
use super::icon::icon;
use crate::app::Intent;
use crate::app::documents::UndoRedo;
use crate::words::{BOLD, say};
use dioxus::prelude::*;
use std::cell::RefCell;
use std::rc::Rc;

fn send(dispatch: Option<Dispatch>, intent: Intent) {
    if let Some(Dispatch(dispatch)) = dispatch {
        dispatch.call(intent);
    }
}

/// Where a page is drawn as text, its buttons are numbered, and their intents gathered here.
#[derive(Clone)]
pub struct Taps {
    admits: fn(&Intent) -> bool,
    offered: Rc<RefCell<Vec<Intent>>>,
}

impl Taps {
    /// Gives the button's number.
    fn offer(&self, intent: Intent) -> usize {
        let mut offered = self.offered.borrow_mut();
        offered.push(intent);
        offered.len() - 1
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Taps {
    /// Any other button is disabled.
    pub fn admitting(admits: fn(&Intent) -> bool) -> Self {
        Self { admits, offered: Rc::default() }
    }

    pub fn offered(&self) -> Vec<Intent> {
        self.offered.take()
    }
}

/// Counts how often a button has come to stand for another intent, which may not show on it.
fn use_meaning(intent: &Option<Intent>) -> u32 {
    let last = use_hook(|| Rc::new(RefCell::new((intent.clone(), 0u32))));
    let (last_intent, count) = &mut *last.borrow_mut();
    if last_intent != intent {
        last_intent.clone_from(intent);
        *count = count.wrapping_add(1);
    }
    *count
}

/// Disabled while it has no intent. `taps.js` makes it ignore taps just after it has changed.
#[component]
pub fn Button(
    intent: Option<Intent>,
    /// Only where a guest's page has to know it for the same button after others have gone.
    id: Option<String>,
    #[props(default, into)] class: String,
    /// For a screen reader, where the content does not say it all.
    label: Option<String>,
    description: Option<String>,
    pressed: Option<bool>,
    style: Option<String>,
    /// The keys that press it, as `aria-keyshortcuts` spells them.
    keys: Option<String>,
    /// Whether it is meant to be tapped several times in a row, as a keypad's keys are.
    #[props(default)]
    repeats: bool,
    children: Element,
) -> Element {
    let dispatch = try_use_context::<Dispatch>();
    let taps = try_use_context::<Taps>();
    let intent = intent.filter(|intent| taps.as_ref().is_none_or(|taps| (taps.admits)(intent)));
    let disabled = intent.is_none();
    let meaning = use_meaning(&intent);
    let number = taps.zip(intent.clone()).map(|(taps, intent)| taps.offer(intent));
    let on_click = move |_| {
        if let Some(intent) = &intent {
            send(dispatch, intent.clone());
        }
    };
    rsx! {
        button {
            r#type: "button",
            id,
            class,
            style,
            disabled,
            "data-tap": number,
            "data-meaning": meaning,
            "data-repeats": repeats.then_some(true),
            aria_keyshortcuts: keys,
            aria_label: label,
            "aria-description": description,
            aria_pressed: pressed.map(|pressed| pressed.to_string()),
            onclick: on_click,
            {children}
        }
    }
}

pub fn button(class: &str, label: String, intent: impl Into<Intent>) -> Element {
    rsx! {
        Button { intent: intent.into(), class, "{label}" }
    }
}

/// The page's script does the copying.
pub fn copy_button(label: String, text: &str) -> Element {
    rsx! {
        button { r#type: "button", "data-copies": text,
            span { "{label}" }
            span { {say!("record-copied")} }
        }
    }
}

/// The same, where the device has no share sheet to hand the text to.
pub fn share_button(label: String, text: &str) -> Element {
    rsx! {
        button { r#type: "button", class: "primary", "data-copies": text, "data-shares": true,
            span { "{label}" }
            span { {say!("record-copied")} }
        }
    }
}

/// One of several, of which one or more are chosen.
pub fn choice(label: String, chosen: bool, intent: impl Into<Intent>) -> Element {
    rsx! {
        Button { intent: intent.into(), class: "choice", pressed: chosen,
            span { class: "clip", dir: "auto", "{label}" }
        }
    }
}

pub fn icon_button(name: &str, label: String, intent: Option<Intent>) -> Element {
    rsx! {
        Button { intent, class: "icon-button", label, {icon(name)} }
    }
}

pub fn labelled_icon(class: &str, name: &str, label: String, intent: impl Into<Intent>) -> Element {
    rsx! {
        Button { intent: intent.into(), class,
            {icon(name)}
            span { "{label}" }
        }
    }
}

fn two_lines(title: &str, detail: &str) -> Element {
    rsx! {
        span { class: "lines",
            b { "{title}" }
            if !detail.is_empty() {
                small { "{detail}" }
            }
        }
    }
}

/// A row that leads to another screen.
pub fn link_row(title: String, detail: String, intent: impl Into<Intent>) -> Element {
    rsx! {
        Button { intent: intent.into(), class: "row",
            {two_lines(&title, &detail)}
            {icon("forward")}
        }
    }
}

/// One of several rows, of which one is chosen.
pub fn option_row(
    title: String,
    detail: String,
    chosen: bool,
    intent: impl Into<Intent>,
) -> Element {
    rsx! {
        Button { intent: intent.into(), class: "row option", pressed: chosen,
            {two_lines(&title, &detail)}
            if chosen {
                {icon("check")}
            }
        }
    }
}

pub fn switch_row(title: String, detail: String, on: bool, intent: Option<Intent>) -> Element {
    rsx! {
        Button { intent, class: "row", pressed: on,
            {two_lines(&title, &detail)}
            span { class: "switch" }
        }
    }
}

fn step_button(name: &str, label: String, intent: Option<Intent>) -> Element {
    rsx! {
        Button {
            intent,
            class: "icon-button",
            label,
            repeats: true,
            {icon(name)}
        }
    }
}

pub fn stepper(
    title: String,
    detail: String,
    value: String,
    less: Option<Intent>,
    more: Option<Intent>,
) -> Element {
    rsx! {
        div { class: "row stepper", role: "group", aria_label: "{title}",
            {two_lines(&title, &detail)}
            {step_button("minus", say!("less"), less)}
            output { "{value}" }
            {step_button("plus", say!("more"), more)}
        }
    }
}

/// The field keeps what is typed in it. It takes `value` again only when `epoch` changes.
#[component]
pub fn Field(
    label: String,
    value: String,
    epoch: u32,
    intent: Callback<String, Intent>,
    #[props(default, into)] class: String,
    placeholder: Option<String>,
    #[props(default)] numeric: bool,
    #[props(default)] invalid: bool,

    enter: Option<Intent>,
) -> Element {
    let dispatch = try_use_context::<Dispatch>();
    let on_key = use_callback(move |event: KeyboardEvent| {
        if let Some(enter) = &enter
            && event.key() == Key::Enter
        {
            send(dispatch, enter.clone());
        }
    });
    rsx! {
        for epoch in [epoch] {
            input {
                key: "{epoch}",
                class: "{class}",
                r#type: "text",
                dir: "auto",
                autocomplete: "off",
                spellcheck: "false",
                inputmode: if numeric { "numeric" } else { "text" },
                aria_label: "{label}",
                aria_invalid: invalid,
                placeholder: placeholder.clone(),
                initial_value: "{value}",
                oninput: move |event| send(dispatch, intent(event.value())),
                onkeydown: on_key,
            }
        }
    }
}

/// The open game's date. While a year is half typed, the field has to keep what it holds.
#[component]
pub fn DateField(day: String) -> Element {
    let dispatch = try_use_context::<Dispatch>();
    let first_day = use_hook(|| day);
    rsx! {
        label { class: "row seated dated",
            b { {say!("sheet-date")} }
            input {
                r#type: "date",
                min: "1970-01-02",
                max: "9998-12-31",
                required: true,
                initial_value: first_day,
                oninput: move |event| send(dispatch, Intent::SetDate(event.value())),
            }
        }
    }
}

/// Text that is part of a picture or a badge. Voice control wants a button's name to hold its text
/// word for word and in order, and this is then no part of that text. The name must still say what
/// it shows.
pub fn mark(class: &str, text: String) -> Element {
    rsx! {
        span { class, "data-mark": text }
    }
}

pub fn error(message: Option<String>) -> Element {
    rsx! {
        if let Some(message) = message {
            p { class: "error", role: "alert", "{message}" }
        }
    }
}

/// Text with bold marks.
pub fn rich_text(text: &str) -> Element {
    rsx! {
        for (place, part) in text.split(BOLD).enumerate() {
            if place % 2 == 1 {
                b { "{part}" }
            } else {
                "{part}"
            }
        }
    }
}

pub fn header(title: String, subtitle: String, actions: Element) -> Element {
    rsx! {
        header {
            {icon_button("back", say!("back"), Some(Intent::Back))}
            div { class: "heading",
                h1 { "{title}" }
                if !subtitle.is_empty() {
                    p { "{subtitle}" }
                }
            }
            {actions}
        }
    }
}

pub fn plain_header(title: String) -> Element {
    header(title, String::new(), rsx! {})
}

/// Redo shows only while there is something to redo.
pub fn undo_redo(possible: Option<UndoRedo>) -> Element {
    let Some(UndoRedo { can_undo, can_redo }) = possible else { return rsx! {} };
    rsx! {
        if can_redo {
            Button {
                intent: Intent::Redo,
                class: "icon-button",
                label: say!("redo"),
                keys: "Control+Shift+Z Control+Y",
                repeats: true,
                {icon("redo")}
            }
        }
        Button {
            intent: can_undo.then_some(Intent::Undo),
            class: "icon-button",
            label: say!("undo"),
            keys: "Control+Z",
            repeats: true,
            {icon("undo")}
        }
    }
}
