//! A rough forecast of the others' turns, until this seat's next.

use crate::bots::Reading;
use crate::cards::Color;
use crate::referee::{BySeat, Seat};

/// The chance that one card has the top card's face, in another color.
const SAME_FACE: f32 = 0.055;
/// Of those who could keep the color or change it, the share who change it.
const CHANGE_BY_CHOICE: f32 = 0.35;
/// The chance that a card drawn changes the color.
const CHANGE_BY_A_DRAW: f32 = 0.13;

/// What one seat could play.
#[derive(Clone, Copy, Default)]
struct Means {
    cards: u8,
    is_opponent: bool,
    has_color: [f32; 4],
    can_change: f32,
}

pub struct Forecaster(BySeat<Means>);

pub struct Lap {
    /// The chance of each color being in force at its end.
    pub colors: [f32; 4],
    /// How many opponents go out, come down to one card, and have to draw, on average.
    pub out: f32,
    pub down_to_one: f32,
    pub draws: f32,
}

impl Forecaster {
    pub fn new(reading: &Reading) -> Self {
        let view = reading.view;
        let mut means = BySeat::<Means>::default();
        for seat in view.others() {
            let no_face = (1.0 - SAME_FACE).powi(view.size(seat).into());
            means[seat] = Means {
                cards: view.size(seat),
                is_opponent: !view.partners.contains(seat),
                has_color: view.referee.colors().map(|color| reading.holds_color(seat, color)),
                can_change: 1.0 - no_face * (1.0 - reading.holds_wild(seat)),
            };
        }
        Self(means)
    }

    pub fn lap(&self, color: Color, seats: impl Iterator<Item = Seat>) -> Lap {
        let mut lap = Lap { colors: [0.0; 4], out: 0.0, down_to_one: 0.0, draws: 0.0 };
        lap.colors[color.place()] = 1.0;
        for Means { cards, is_opponent, has_color, can_change } in seats.map(|seat| self.0[seat]) {
            let (mut plays, mut changes) = (0.0, 0.0);
            for (in_force, has) in lap.colors.iter_mut().zip(has_color) {
                let is_stuck = (1.0 - has) * (1.0 - can_change);
                let change =
                    (has * CHANGE_BY_CHOICE + 1.0 - has) * can_change + is_stuck * CHANGE_BY_A_DRAW;
                plays += *in_force * (1.0 - is_stuck);
                changes += *in_force * change;
                *in_force *= 1.0 - change;
            }
            lap.colors = lap.colors.map(|stays| stays + changes / 4.0);
            if is_opponent {
                lap.out += if cards == 1 { plays } else { 0.0 };
                lap.down_to_one += if cards == 2 { plays } else { 0.0 };
                lap.draws += (1.0 - plays) * 2.0 / f32::from(1 + cards);
            }
        }
        lap
    }
}
