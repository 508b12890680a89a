//! Any edition whose rules the referee does not know.

use super::Definition;
use super::classic::CLASSIC;

pub const SCORED_ONLY: Definition =
    Definition { is_refereed: false, guarded_faces: &[], ..CLASSIC };
