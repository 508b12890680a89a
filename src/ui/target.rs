//! Choosing when a game ends: at a total, after a number of rounds, or after a time.

use super::controls::{Field, choice, error};
use crate::app::Intent;
use crate::score::{Mode, Unit};
use crate::words::say;
use dioxus::prelude::*;

pub struct Target<'a> {
    pub mode: Mode,
    pub units: &'a [Unit],
    pub unit: Unit,
    pub typed: &'a str,
    pub error: Option<String>,
    pub epoch: u32,
    pub choose: fn(Unit) -> Intent,
    pub type_in: fn(String) -> Intent,
}

fn unit_name(unit: Unit, mode: Mode) -> String {
    match unit {
        Unit::Points if mode == Mode::Wins => say!("target-wins"),
        Unit::Points => say!("target-points"),
        Unit::Rounds => say!("target-rounds"),
        Unit::Minutes => say!("target-minutes"),
    }
}

pub fn target(target: Target) -> Element {
    let Target { mode, units, unit, typed, epoch, choose, type_in, .. } = target;
    let about = match unit {
        Unit::Points => say!(format!("mode-{}.about", mode.id())),
        Unit::Rounds => say!("target-rounds.about"),
        Unit::Minutes => say!("target-minutes.about"),
    };
    rsx! {
        div { class: "box target",
            label { class: "player",
                span { class: "lines",
                    b { {say!("setup-target")} }
                    small { "{about}" }
                }
                Field {
                    label: say!("setup-target"),
                    value: typed,
                    epoch,
                    class: "number",
                    numeric: true,
                    invalid: target.error.is_some(),
                    intent: type_in,
                }
            }
            if units.len() > 1 {
                div { class: "buttons slim",
                    for &offered in units {
                        {choice(unit_name(offered, mode), offered == unit, choose(offered))}
                    }
                }
            }
        }
        {error(target.error)}
    }
}
