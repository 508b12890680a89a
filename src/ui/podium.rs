//! The best three on their steps, and confetti for a win.

use super::avatar::avatar;
use super::face::face;
use crate::app::play::{Looks, Mood};
use crate::app::podium::{Podium, PodiumStep};
use dioxus::prelude::*;

const CONFETTI: usize = 28;

/// `details` go under the title.
pub fn podium(podium: &Podium, details: &[String]) -> Element {
    let scrap = |number: usize| {
        let color = ["red", "yellow", "green", "blue"][number % 4];
        // These only have to look scattered.
        let (across, down) = (number * 37 % 100, number * number * 7 % 60);
        rsx! {
            i { class: color, style: "--across:{across};--down:{down};--turn:{number * 47}deg" }
        }
    };
    rsx! {
        div { class: "winner", class: if podium.title.chars().count() > 20 { "long" },
            if podium.is_happy {
                div { class: "confetti",
                    for number in 0..CONFETTI {
                        {scrap(number)}
                    }
                }
            }
            h2 { "{podium.title}" }
            for line in details {
                p { "{line}" }
            }
            ol { class: "podium",
                for shown in &podium.steps {
                    {step(shown)}
                }
            }
        }
    }
}

fn step(step: &PodiumStep) -> Element {
    let mood = [Mood::Glad, Mood::Doubtful, Mood::Calm][(step.place - 1).min(2)];
    rsx! {
        li { class: "place-{step.place}", value: step.place,
            span { class: "heads",
                for &looks in &step.faces {
                    match looks {
                        Looks::Person(chosen) => avatar(chosen),
                        Looks::Bot(_) => face(looks, mood),
                    }
                }
            }
            span { class: "block",
                span { class: "clip", dir: "auto", "{step.name}" }
                b { "{step.total}" }
            }
        }
    }
}
