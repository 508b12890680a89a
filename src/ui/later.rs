//! Drawing one thing a frame after another, so that what a tap asked for is painted sooner.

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
    spawn(async {
        platform::sleep(WAIT_MILLIS).await;
        needs_update();
    });
    Some(earlier)
}
