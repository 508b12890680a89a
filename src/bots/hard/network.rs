//! Two hidden layers. A situation's share of the first is computed once, and each action adds its
//! own.

use super::features::Features;

/// The units of the first hidden layer, and of the second.
pub const WIDE: usize = 128;
pub const NARROW: usize = 32;
/// So many sums are kept side by side, which lets the compiler use vector instructions.
const LANES: usize = 16;
/// A row is stored as its step, and each weight as a whole number of steps.
const ROW_BYTES: usize = size_of::<f32>() + WIDE;

/// A number for each unit of the first layer.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [f32; WIDE]);

impl Row {
    pub const ZERO: Self = Self([0.0; WIDE]);

    pub fn add(&mut self, other: &Self, times: f32) {
        for (sum, value) in self.0.iter_mut().zip(&other.0) {
            *sum += value * times;
        }
    }

    fn dot(&self, other: &Self) -> f32 {
        let mut sums = [0.0; LANES];
        for (own, other) in self.0.chunks_exact(LANES).zip(other.0.chunks_exact(LANES)) {
            for lane in 0..LANES {
                sums[lane] += own[lane] * other[lane];
            }
        }
        sums.iter().sum()
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (step, steps) = bytes.split_first_chunk()?;
        let step = Some(f32::from_le_bytes(*step)).filter(|step| step.is_finite())?;
        Some(Self(std::array::from_fn(|unit| f32::from(steps[unit].cast_signed()) * step)))
    }

    #[cfg(feature = "train")]
    fn to_bytes(self) -> impl Iterator<Item = u8> {
        let largest = self
            .0
            .iter()
            .map(|weight| weight.abs())
            .fold(f32::MIN_POSITIVE, f32::max);
        let step = largest / f32::from(i8::MAX);
        let steps = self.0.map(|weight| ((weight / step).round() as i8).cast_unsigned());
        step.to_le_bytes().into_iter().chain(steps)
    }
}

/// What each layer made of some features.
pub struct Thought {
    pub wide: Row,
    pub narrow: [f32; NARROW],
    pub score: f32,
}

#[derive(Clone)]
pub struct Network {
    /// A row for each input.
    pub first: Vec<Row>,
    /// A row for each unit of the second layer.
    pub second: Vec<Row>,
    /// Only so much of it is used as the second layer has units.
    pub output: Row,
}

impl Network {
    pub const fn bytes(inputs: usize) -> usize {
        (inputs + NARROW + 1) * ROW_BYTES
    }

    /// None unless the bytes are a network with so many inputs.
    pub fn from_bytes(bytes: &[u8], inputs: usize) -> Option<Self> {
        if bytes.len() != Self::bytes(inputs) {
            return None;
        }
        let rows = bytes.chunks_exact(ROW_BYTES).map(Row::from_bytes);
        let mut first: Vec<Row> = rows.collect::<Option<_>>()?;
        let output = first.pop()?;
        let second = first.split_off(inputs);
        Some(Self { first, second, output })
    }

    #[cfg(feature = "train")]
    pub fn to_bytes(&self) -> Vec<u8> {
        let rows = self.first.iter().chain(&self.second).chain([&self.output]);
        rows.flat_map(|row| row.to_bytes()).collect()
    }

    /// Adds what the features bring to the first layer.
    pub fn add(&self, mut sums: Row, features: &Features) -> Row {
        for &(input, value) in features {
            sums.add(&self.first[input], value);
        }
        sums
    }

    pub fn finish(&self, mut wide: Row) -> Thought {
        for unit in &mut wide.0 {
            *unit = unit.max(0.0);
        }
        let narrow = std::array::from_fn(|unit| self.second[unit].dot(&wide).max(0.0));
        let score = narrow
            .iter()
            .zip(&self.output.0)
            .map(|(unit, weight)| unit * weight)
            .sum();
        Thought { wide, narrow, score }
    }

    pub fn think(&self, features: &Features) -> Thought {
        self.finish(self.add(Row::ZERO, features))
    }
}
