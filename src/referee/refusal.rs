//! Why a move is against the rules.

use super::{Rule, Rules, Seat, Switch};
use crate::cards::{Card, Color, Face, Noted};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    NoSuchSeat,
    NotRefereed,
    RoundOver,
    AlreadyStarted,
    CannotStart(Noted, Rule),
    NotInDeck(Face),
    NoSuchColor(Color),
    OtherSide(Noted),
    OneSided,
    NamesNoColor,
    NothingToCount,
    NoKnockouts,
    IsKnockedOut(Seat),
    BadLastCard,
    OnlyThatNumber,
    MustPlayDrawn,
    BadCounts,
    NoStackToTell,
    NotYourTurn(Seat),
    NoMatch { card: Noted, top: Noted },
    MustAnswer { seat: Seat, cards: u8, rule: Rule },
    NoClaimsInClassic,
    GoesFaceDown,
    ClaimedWildLiar,
    MustNameSwap(Rule),
    NoSwap,
    Oneself,
    AlreadyDrew,
    NothingDrawn,
    NoOpenClaim,
    NoWildFour,
    NoChallenges,
    OnlyTheVictim,
    NoSuchVerdict,
    CannotJudge,
    NoWildChallenge,
    OnlyItsPlayer(Seat),
    AlreadyChallenged(Seat),
    CannotLay(Seat),
    NamedAnotherColor,
    ColorDecides,
    NoColorToName,
    FalseCall,
    NotOneCard(Seat),
    CalledInTime(Seat),
    CatchTooLate(Seat),
    HandAboutToMove(Seat),
    WildChallengeOpen(Seat),
    // Those below need the hand, and so arise only with dealt cards.
    NotInHand(Card),
    OnlyTheDrawnCard,
    MustPlay,
    MustDrawOn,
    DrewAPlayableCard,
    MustLayColor(Color),
    NotAllHaveLaid,
    NoRegularBluff,
    NotNamed,
    NotWithDealtCards,
    StillOpen,
}

impl Refusal {
    /// The rule that was broken. None where the move simply makes no sense.
    pub fn rule(self, rules: Rules) -> Option<Rule> {
        match self {
            Self::NoChallenges if !rules.has(Switch::FreeWildFour) => None,
            _ => self.usual_rule().map(|rule| rules.cited(rule)),
        }
    }

    fn usual_rule(self) -> Option<Rule> {
        use Refusal::*;
        Some(match self {
            CannotStart(_, rule) | MustAnswer { rule, .. } | MustNameSwap(rule) => rule,
            NotYourTurn(_) => Rule::B1,
            OtherSide(_) => Rule::F3,
            NamesNoColor => Rule::M10,
            IsKnockedOut(_) => Rule::Knockout,
            BadLastCard => Rule::LastCard,
            OnlyThatNumber => Rule::Several,
            MustPlayDrawn => Rule::PlayDrawn,
            NoMatch { .. } => Rule::B3,
            AlreadyDrew | NothingDrawn | OnlyTheDrawnCard => Rule::B4,
            CalledInTime(_) | CatchTooLate(_) => Rule::B9,
            FalseCall | NotOneCard(_) => Rule::B10,
            RoundOver => Rule::B11,
            NoWildFour | OnlyTheVictim => Rule::C3,
            NoChallenges => Rule::FreeWildFour,
            GoesFaceDown => Rule::L2,
            ClaimedWildLiar => Rule::L2Claim,
            NoOpenClaim => Rule::L3,
            HandAboutToMove(_) => Rule::L10,
            CannotLay(_) | NamedAnotherColor | MustLayColor(_) | NotAllHaveLaid => Rule::W2,
            OnlyItsPlayer(_) | AlreadyChallenged(_) | ColorDecides => Rule::W3,
            NoWildChallenge => Rule::W4,
            WildChallengeOpen(_) => Rule::W6Uno,
            MustPlay => Rule::MustPlay,
            MustDrawOn | DrewAPlayableCard => Rule::DrawUntilPlayable,
            NoRegularBluff => Rule::NoRegularBluff,
            NoSuchSeat | NotRefereed | AlreadyStarted | NotInDeck(_) | BadCounts
            | NoStackToTell | NoClaimsInClassic | NoSwap | Oneself | NoSuchVerdict
            | CannotJudge | NoColorToName | NotInHand(_) | NotNamed | NotWithDealtCards
            | StillOpen | NoSuchColor(_) | OneSided | NothingToCount | NoKnockouts => {
                return None;
            }
        })
    }
}
