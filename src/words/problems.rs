//! Refusals as sentences.

use super::{Names, card, color, face, noted, plain_message, say};
use crate::dealer::BadDeal;
use crate::game::{Game, LONGEST_NAME, MOST_PLAYERS, MOST_ROUNDS, Problem};
use crate::referee::{MOST_SEATS, OwnRule, Refusal};
use crate::score::{BadChange, BadOutcome, MOST_POINTS, MOST_TOTAL};

pub fn refusal(refusal: Refusal, names: &Names) -> String {
    use Refusal::*;
    let mut args = Vec::new();
    match refusal {
        NotYourTurn(seat)
        | OnlyItsPlayer(seat)
        | AlreadyChallenged(seat)
        | CannotLay(seat)
        | NotOneCard(seat)
        | CalledInTime(seat)
        | CatchTooLate(seat)
        | HandAboutToMove(seat)
        | IsKnockedOut(seat)
        | WildChallengeOpen(seat) => {
            args.push(("name", names.at(seat).into()));
        }
        MustAnswer { seat, cards, .. } => {
            args.push(("name", names.at(seat).into()));
            args.push(("cards", cards.into()));
        }
        NoMatch { card, top } => {
            args.push(("card", noted(card).into()));
            args.push(("top", noted(top).into()));
        }
        CannotStart(card, _) | OtherSide(card) => args.push(("card", noted(card).into())),
        NotInDeck(missing) => args.push(("card", face(missing).into())),
        NotInHand(missing) => args.push(("card", card(missing).into())),
        MustLayColor(named) | NoSuchColor(named) => args.push(("color", color(named).into())),
        _ => {}
    }
    plain_message(&format!("refusal-{}", <&str>::from(refusal)), &args)
}

/// `game` is the one that had the problem, if it got as far as existing.
pub fn problem(problem: &Problem, game: Option<&Game>) -> String {
    let names = Names(game.map(|game| game.names(&game.open().seats)).unwrap_or_default());
    let name = |player| game.map_or("", |game| game.name(player));
    match *problem {
        Problem::Refused(why) | Problem::Deal(BadDeal::Refused(why)) => refusal(why, &names),
        Problem::Deal(BadDeal::Players { most }) => say!("problem-deal-players", most = most),
        Problem::Deal(BadDeal::TooOften(extra)) => say!("problem-too-often", card = card(extra)),
        Problem::Outcome(BadOutcome::NobodyOut) => say!("problem-nobody-out"),
        Problem::Outcome(BadOutcome::WinnerHasCards(seat)) => {
            say!("problem-winner-has-cards", name = names.at(seat))
        }
        Problem::Outcome(BadOutcome::NeedsHands) => say!("problem-needs-hands"),
        Problem::Outcome(BadOutcome::TooManyPoints) => {
            say!("problem-too-many-points", most = MOST_POINTS)
        }
        Problem::Change(BadChange::AlreadySeated(player)) => {
            say!("problem-already-seated", name = name(player))
        }
        Problem::Change(BadChange::NotSeated(player)) => {
            say!("problem-not-seated", name = name(player))
        }
        Problem::Change(BadChange::Twice(player)) => say!("problem-twice", name = name(player)),
        Problem::Change(BadChange::PartnersDiffer(player)) => {
            say!("problem-partners-differ", name = name(player))
        }
        Problem::Change(BadChange::TooMany) | Problem::PlayerCount => {
            say!("problem-player-count", most = MOST_SEATS)
        }
        Problem::Change(BadChange::TooFew) | Problem::OneTeam => say!("problem-one-side"),
        Problem::EmptyName => say!("problem-empty-name"),
        Problem::LongName => say!("problem-long-name", most = LONGEST_NAME),
        Problem::SameName(ref name) => say!("problem-same-name", name = name),
        Problem::TooManyPlayers => say!("problem-too-many-players", most = MOST_PLAYERS),
        Problem::TooManyRounds => say!("problem-too-many-rounds", most = MOST_ROUNDS),
        Problem::Change(BadChange::Target) => say!("problem-target", most = MOST_TOTAL),
        Problem::Change(BadChange::OwnRules) => {
            say!("problem-own-rules", most = OwnRule::MOST, longest = OwnRule::LONGEST)
        }
        Problem::TwoTeams(ref name) => say!("problem-two-teams", name = name),
        Problem::Change(BadChange::Unknown) | Problem::Inconsistent => say!("problem-inconsistent"),
    }
}
