//! One hidden layer. A situation's share of it is computed once, and each action adds its own.

use super::features::{Features, INPUTS};

pub const HIDDEN: usize = 64;
/// Weights are stored as 8-bit multiples of this.
const STEP: f32 = 1.0 / 48.0;

pub type Layer = [f32; HIDDEN];

/// A row for each input, and then the output's.
#[derive(Clone)]
pub struct Network(pub Vec<Layer>);

impl Network {
    pub fn zero() -> Self {
        Self(vec![[0.0; HIDDEN]; INPUTS + 1])
    }

    /// None unless there is one byte for each weight.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        if bytes.len() != HIDDEN * (INPUTS + 1) {
            return None;
        }
        let mut network = Self::zero();
        let stored = bytes.iter().map(|&byte| f32::from(byte.cast_signed()) * STEP);
        for (weight, stored) in network.0.iter_mut().flatten().zip(stored) {
            *weight = stored;
        }
        Some(network)
    }

    #[cfg(feature = "train")]
    pub fn to_bytes(&self) -> Vec<u8> {
        self.0
            .iter()
            .flatten()
            .map(|weight| ((weight / STEP).round() as i8).cast_unsigned())
            .collect()
    }

    pub fn begin(&self, features: &Features) -> Layer {
        self.add([0.0; HIDDEN], features)
    }

    pub fn add(&self, mut layer: Layer, features: &Features) -> Layer {
        for &(input, value) in features {
            for (sum, weight) in layer.iter_mut().zip(&self.0[input]) {
                *sum += weight * value;
            }
        }
        layer
    }

    pub fn score(&self, layer: &Layer) -> f32 {
        layer
            .iter()
            .zip(&self.0[INPUTS])
            .map(|(sum, weight)| sum.max(0.0) * weight)
            .sum()
    }
}
