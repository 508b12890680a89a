//! Where things lie on the card screen, as the custom properties that `play.css` goes by.

use crate::app::play::{Place, PlayView};
use crate::referee::Seat;
use crate::ui::ring::Point;

#[derive(Clone, PartialEq)]
pub struct Places {
    /// In percent of the box through the outermost seats' centers.
    seats: Vec<(Seat, Point)>,
    /// Whose cards are those of the hand on screen.
    pub owner: Option<Seat>,
}

/// A horseshoe that is open at the bottom, from its left end to its right.
fn horseshoe(seats: usize) -> Vec<Point> {
    let down_each_side: &[f32] = match seats {
        ..=2 => &[],
        3..=5 => &[30.0],
        6..=9 => &[33.0, 66.0],
        _ => &[34.0, 63.0, 92.0],
    };
    let on_top = seats - 2 * down_each_side.len();
    let gap = match (on_top, seats) {
        (2, 2) => 70.0,
        (..=2, _) => 42.0,
        (3, _) => 31.0,
        (4, _) => 28.0,
        _ => 100.0 / (on_top - 1) as f32,
    };
    let top = (0..on_top).map(|place| {
        let off_center = (place as f32 - (on_top - 1) as f32 / 2.0) * gap;
        Point { x: 50.0 + off_center, y: (off_center * off_center / 500.0).round() }
    });
    let left = down_each_side.iter().rev().map(|&y| Point { x: 0.0, y });
    let right = down_each_side.iter().map(|&y| Point { x: 100.0, y });
    left.chain(top).chain(right).collect()
}

impl Places {
    pub fn new(view: &PlayView) -> Self {
        let seats = view.rivals.iter().map(|rival| rival.seat);
        Self { seats: seats.zip(horseshoe(view.rivals.len())).collect(), owner: view.owner }
    }

    pub fn of_seat(&self, wanted: Seat) -> Option<Point> {
        self.seats
            .iter()
            .find(|&&(seat, _)| seat == wanted)
            .map(|&(_, point)| point)
    }

    /// Where a seat is drawn, even if its hand is open below.
    pub fn at_seat(point: Point) -> String {
        declared("", &seat_lengths(point))
    }

    pub fn at(&self, place: Place) -> String {
        declared("", &self.lengths(place))
    }

    /// Where something flies in from.
    pub fn from(&self, place: Place) -> String {
        declared("from-", &self.lengths(place))
    }

    fn lengths(&self, place: Place) -> [String; 2] {
        let named = |x: &str, y: &str| [format!("var(--{x})"), format!("var(--{y})")];
        match place {
            Place::Pile => named("pile-x", "middle-y"),
            Place::Discards => named("heap-x", "middle-y"),
            Place::Seat(seat) => match self.of_seat(seat).filter(|_| self.owner != Some(seat)) {
                Some(point) => seat_lengths(point),
                None => named("hand-x", "hand-y"),
            },
        }
    }
}

fn seat_lengths(Point { x, y }: Point) -> [String; 2] {
    [
        format!("calc(var(--ring-x) + {x} * var(--ring-across))"),
        format!("calc(var(--ring-y) + {y} * var(--ring-down))"),
    ]
}

fn declared(prefix: &str, [x, y]: &[String; 2]) -> String {
    format!("--{prefix}x:{x};--{prefix}y:{y};")
}

#[cfg(test)]
mod tests {
    use super::horseshoe;

    #[test]
    fn seats_go_clockwise_from_the_left_and_stay_in_their_box() {
        for seats in 1..=10 {
            let points = horseshoe(seats);
            let angles: Vec<f32> = points
                .iter()
                .map(|point| (point.x - 50.0).atan2(100.0 - point.y))
                .collect();
            assert!(angles.len() == seats && angles.is_sorted_by(|a, b| a < b), "{points:?}");
            assert!(points.iter().all(|point| (0.0..=100.0).contains(&point.x)), "{points:?}");
        }
    }
}
