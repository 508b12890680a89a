//! A person's face, on a disc of their color.

use crate::share::Avatar;
use dioxus::prelude::*;

/// Lines on a 24 by 24 grid, in the order of `person-faces`. A very short line is a dot.
const FACES: [&str; Avatar::FACES as usize] = [
    "M8.5 9.5v1M15.5 9.5v1M8 14.5q4 4 8 0",
    "M8.5 9.5v1M14 10.2q1.6-1.4 3.2 0M8 15q4.5 3 8-1",
    "M5.5 10a2.6 2.6 0 105.2 0 2.6 2.6 0 00-5.2 0\
     M13.3 10a2.6 2.6 0 105.2 0 2.6 2.6 0 00-5.2 0M10.7 10h2.6M9.5 16q2.5 2 5 0",
    "M6 8V4.8l3 2M18 8V4.8l-3 2M8.7 11v.8M15.3 11v.8M9 16q1.5 1.8 3-.5 1.5 2.3 3 .5M12 14.3v.1",
    "M7 9.5q1.5-2 3 0M14 9.5q1.5-2 3 0M7.5 13h9a4.5 4.5 0 01-9 0z",
    "M8.5 8.5v1M15.5 8.5v1M5.5 14q3 3.5 6.5-.5 3.5 4 6.5 .5",
    "M6.5 10.5q1.75 2 3.5 0M14 10.5q1.75 2 3.5 0M10.5 16.5h3",
    "M7 8.5h2.5v2.5H7zM14.5 8.5H17v2.5h-2.5zM8 14.5h8v3H8zM12 14.5v3M12 2.5v3",
    "M8.5 9v1M15.5 9v1M10 16a2 2.2 0 104 0 2 2.2 0 00-4 0",
    "M4.5 9h15M6.5 9.5q.5 3 2 2.5t2-2.5M13.5 9.5q.5 3 2 2.5t2-2.5\
     M7.5 10.5h2M14.5 10.5h2M9.5 16.5q3.5 1.2 6-1",
];

pub fn avatar(avatar: Avatar) -> Element {
    rsx! {
        svg {
            class: "avatar hue-{avatar.color}",
            view_box: "0 0 24 24",
            "aria-hidden": true,
            circle { cx: 12, cy: 12, r: 12 }
            path { d: FACES.get(usize::from(avatar.face)).copied() }
        }
    }
}
