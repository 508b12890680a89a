//! The trained networks. A native app has them inside, and the web app downloads them.

use super::network::Network;
use crate::referee::{Power, Rules};
use std::sync::OnceLock;

#[derive(Clone, Copy, Debug, PartialEq, strum::VariantArray)]
pub enum Weights {
    WithoutClaims,
    WithClaims,
}

static NETWORKS: [OnceLock<Option<Network>>; 2] = [OnceLock::new(), OnceLock::new()];

impl Weights {
    /// None for a game with cards unlike those that the networks were trained on.
    pub fn for_game(rules: Rules) -> Option<Self> {
        if rules.has_claims() {
            return Some(Self::WithClaims);
        }
        let is_unfamiliar =
            rules.deck().is_two_sided() || rules.face_with(Power::Roulette).is_some();
        (!is_unfamiliar).then_some(Self::WithoutClaims)
    }

    /// In `assets/`, and on the web app's site.
    pub fn path(self) -> &'static str {
        match self {
            Self::WithoutClaims => "bots/classic.bin",
            Self::WithClaims => "bots/liars.bin",
        }
    }

    /// Says whether the bytes were such a network.
    pub fn install(self, bytes: &[u8]) -> bool {
        let Some(network) = Network::from_bytes(bytes) else { return false };
        NETWORKS[self as usize].get_or_init(|| Some(network));
        true
    }

    pub fn is_ready(self) -> bool {
        self.network().is_some()
    }

    #[cfg(target_arch = "wasm32")]
    pub(super) fn network(self) -> Option<&'static Network> {
        NETWORKS[self as usize].get()?.as_ref()
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn network(self) -> Option<&'static Network> {
        let embedded: &[u8] = match self {
            Self::WithoutClaims => include_bytes!("../../../assets/bots/classic.bin"),
            Self::WithClaims => include_bytes!("../../../assets/bots/liars.bin"),
        };
        NETWORKS[self as usize]
            .get_or_init(|| Network::from_bytes(embedded))
            .as_ref()
    }
}

#[cfg(test)]
mod tests {
    use super::Weights;
    use strum::VariantArray;

    #[test]
    fn the_embedded_weights_are_for_these_features() {
        assert!(Weights::VARIANTS.iter().all(|weights| weights.network().is_some()));
    }
}
