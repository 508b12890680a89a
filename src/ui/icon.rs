//! Line icons on a 24 by 24 grid.

use super::card::face_outline;
use crate::cards::Face;
use dioxus::prelude::*;

fn outline(name: &str) -> &'static str {
    match name {
        "back" => "M15 5l-7 7 7 7",
        "forward" => "M9 5l7 7-7 7",
        "up" => "M12 19V5M6 11l6-6 6 6",
        "close" => "M6 6l12 12M18 6L6 18",
        "plus" => "M12 5v14M5 12h14",
        "minus" => "M5 12h14",
        "undo" => "M9 5L4 10l5 5M4 10h11a5 5 0 010 10h-3",
        "redo" => "M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3",
        "menu" => "M4 6h16M4 12h16M4 18h16",
        "sheet" => "M4 4h16v16H4zM4 9.5h16M4 15h16M11 4v16",
        "swap" => "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
        "pass" => "M19.5 14.5a8 8 0 11-1.5-8L20 9M20 3.5V9h-5.5",
        "wild" => face_outline(Face::Wild),
        "flip" => face_outline(Face::Flip),
        "roulette" => face_outline(Face::WildRoulette),
        "shuffle" => "M3 7h3l10 10h5M3 17h3L16 7h5M18 4l3 3-3 3M18 14l3 3-3 3",
        "stack" => "M12 3l9 5-9 5-9-5zM3 12.5l9 5 9-5M3 17l9 5 9-5",
        "shout" => "M4 4h16v12H11l-5 4v-4H4zM12 7.5v2.5M12 13v.01",
        "book" => "M12 6.5C10 4.5 6 4.5 3 5v13c3-.5 7-.5 9 1.5 2-2 6-2 9-1.5V5c-3-.5-7-.5-9 1.5v13",
        "clock" => "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3.5 2",
        "people" => {
            "M9 4.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2.5 20a6.5 5.5 0 0113 0\
             M16 5a3.5 3.5 0 010 6M18 15c2 .8 3.5 2.5 3.5 5"
        }
        "sliders" => "M4 8h16M4 16h16M9 5v6M15 13v6",
        "erase" => "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
        "trash" => "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
        "deal" => "M10 4l9 1.5-2.5 15-9-1.5zM7 6.5L3.5 7.5l3 12",
        "ring" => "M12 6a6 6 0 100 12 6 6 0 000-12z",
        "edit" => "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
        "scan" => "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M8 12h8",
        "share" => "M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8",
        "install" => "M12 4v11M8 11.5l4 4 4-4M5 16v4h14v-4",
        "picture" => "M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 8.5v.01",
        "text" => "M6 3h9l4 4v14H6zM9.5 12h6M9.5 16h6",
        "stats" => "M5 20v-8M12 20V4M19 20V9",
        "check" => "M5 12.5l5 5L19 7",
        _ => "",
    }
}

pub fn icon(name: &str) -> Element {
    rsx! {
        svg { class: "icon", view_box: "0 0 24 24", "aria-hidden": true,
            path { d: outline(name) }
        }
    }
}
