//! The trained networks. A native app has them inside, and the web app downloads them.

use super::features::{JUDGE_INPUTS, POLICY_INPUTS};
use super::network::Network;
use crate::referee::Rules;
use std::sync::OnceLock;

#[derive(Clone)]
pub struct Networks {
    /// Scores an action from one seat's view.
    pub policy: Network,
    /// Says how well a seat stands, with every hand open. No bot asks it during play.
    pub judge: Network,
}

impl Networks {
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (policy, judge) = bytes.split_at_checked(Network::bytes(POLICY_INPUTS))?;
        Some(Self {
            policy: Network::from_bytes(policy, POLICY_INPUTS)?,
            judge: Network::from_bytes(judge, JUDGE_INPUTS)?,
        })
    }

    #[cfg(feature = "train")]
    pub fn to_bytes(&self) -> Vec<u8> {
        [self.policy.to_bytes(), self.judge.to_bytes()].concat()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, strum::VariantArray)]
pub enum Weights {
    WithoutClaims,
    WithClaims,
}

static NETWORKS: [OnceLock<Option<Networks>>; 2] = [OnceLock::new(), OnceLock::new()];

impl Weights {
    pub fn for_game(rules: Rules) -> Self {
        if rules.has_claims() { Self::WithClaims } else { Self::WithoutClaims }
    }

    /// In `assets/`, and on the web app's site.
    pub fn path(self) -> &'static str {
        match self {
            Self::WithoutClaims => "bots/without-claims.bin",
            Self::WithClaims => "bots/with-claims.bin",
        }
    }

    /// Says whether the bytes were such networks.
    pub fn install(self, bytes: &[u8]) -> bool {
        let Some(networks) = Networks::from_bytes(bytes) else { return false };
        NETWORKS[self as usize].get_or_init(|| Some(networks));
        true
    }

    pub fn is_ready(self) -> bool {
        self.networks().is_some()
    }

    #[cfg(target_arch = "wasm32")]
    pub fn networks(self) -> Option<&'static Networks> {
        NETWORKS[self as usize].get()?.as_ref()
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn networks(self) -> Option<&'static Networks> {
        let embedded: &[u8] = match self {
            Self::WithoutClaims => include_bytes!("../../../assets/bots/without-claims.bin"),
            Self::WithClaims => include_bytes!("../../../assets/bots/with-claims.bin"),
        };
        NETWORKS[self as usize]
            .get_or_init(|| Networks::from_bytes(embedded))
            .as_ref()
    }
}

#[cfg(test)]
mod tests {
    use super::Weights;
    use strum::VariantArray;

    #[test]
    fn the_embedded_weights_are_for_these_features() {
        assert!(Weights::VARIANTS.iter().all(|weights| weights.is_ready()));
    }
}
