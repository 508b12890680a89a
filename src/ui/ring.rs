//! Where the seats lie around the table, in percent of the ring through their centers.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const CENTER: Self = Self { x: 50.0, y: 50.0 };

    /// The edge of the table at which a seat's player sits.
    pub fn edge(self) -> &'static str {
        match (self.x, self.y) {
            (0.0, _) => "west",
            (100.0, _) => "east",
            (_, 0.0) => "north",
            _ => "south",
        }
    }

    pub fn toward(self, other: Self, share: f32) -> Self {
        Self { x: self.x + (other.x - self.x) * share, y: self.y + (other.y - self.y) * share }
    }
}

/// Seats along the bottom, along each long side, and along the top.
fn edges(seats: usize) -> (usize, usize, usize) {
    let (bottom, side) = match seats {
        ..=2 => (seats.min(1), 0),
        3..=4 => (1, 1),
        5..=7 => (1, 2),
        8..=9 => (1, 3),
        10..=11 => (2, 3),
        12..=13 => (2, 4),
        14..=15 => (3, 4),
        _ => (4, 4),
    };
    (bottom, side, seats - bottom - 2 * side)
}

/// Clockwise, with the first seat at the bottom.
pub fn places(seats: usize) -> Vec<Point> {
    let (bottom, side, top) = edges(seats);
    let across = |place: usize, of: usize| {
        let gap = [44.0, 38.0, 30.0][of.clamp(2, 4) - 2];
        50.0 + (place as f32 - (of as f32 - 1.0) / 2.0) * gap
    };
    let down = |place: usize| {
        if top == 0 {
            100.0 * (place as f32 + 0.4) / (side as f32 + 0.4)
        } else {
            100.0 * (place + 1) as f32 / (side + 1) as f32
        }
    };
    let mut ring: Vec<Point> = (0..bottom)
        .rev()
        .map(|place| Point { x: across(place, bottom), y: 100.0 })
        .collect();
    ring.extend((0..side).rev().map(|place| Point { x: 0.0, y: down(place) }));
    ring.extend((0..top).map(|place| Point { x: across(place, top), y: 0.0 }));
    ring.extend((0..side).map(|place| Point { x: 100.0, y: down(place) }));
    ring
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_table_goes_once_around_clockwise() {
        for seats in 3..=16 {
            let ring = places(seats);
            let angle = |point: &Point| (point.y - 50.0).atan2(point.x - 50.0).to_degrees();
            let turns = ring
                .iter()
                .zip(ring.iter().cycle().skip(1))
                .map(|(a, b)| (angle(b) - angle(a)).rem_euclid(360.0));
            assert_eq!((ring.len(), turns.sum::<f32>().round()), (seats, 360.0));
        }
    }
}
