//! Drawing one thing a frame after another, so that what a tap asked for is painted sooner.

use super::Dispatch;
use crate::platform;
use dioxus::core::needs_update;
use dioxus::prelude::*;

/// About a frame.
const WAIT_MILLIS: u32 = 20;

/// The value that the component was drawn with before, if the new one can wait. The component is
/// then drawn again in a moment, and gets None. A page that is drawn as text never waits.
pub fn use_earlier<T: Clone + 'static>(value: &T, can_wait: impl FnOnce(&T) -> bool) -> Option<T> {
    let mut last = use_hook(|| CopyValue::new(value.clone()));
    let earlier = Some(last.replace(value.clone())).filter(can_wait)?;
    draw_again_soon();
    Some(earlier)
}

/// Leaves its children out of the frame in which it first appears. It marks their place, so that
/// `input.js` keeps the keys that are meant for them.
#[component]
pub fn Later(children: Element) -> Element {
    let is_text = try_use_context::<Dispatch>().is_none();
    let mut is_new = use_hook(|| CopyValue::new(!is_text));
    if is_new.replace(false) {
        draw_again_soon();
        return rsx! {
            template { class: "later" }
        };
    }
    children
}

fn draw_again_soon() {
    spawn(async {
        platform::sleep(WAIT_MILLIS).await;
        needs_update();
    });
}
