//! Putting right a round that is followed. The table corrects what it sees, which is the round as
//! it will be if an open claim stands, and that claim can still be challenged afterwards.

use super::Handled;
use crate::app::Context;
use crate::app::documents::OpenGame;
use crate::game::{Entry, OpenRound, Problem};
use crate::referee::{Effect, Move, Phase, Play, Referee, Refusal, Seat};
use crate::words::{self, say};

/// The round with these moves, if the referee takes every one.
fn with_all(open: &OpenRound, moves: &[Move]) -> Option<OpenRound> {
    Some(open.amended(moves)).filter(|amended| amended.notes.len() == moves.len())
}

/// The place of the last turn's first move. None if something else has moved the turn on since.
fn start_of_last_turn(moves: &[Move]) -> Option<usize> {
    let leaves_the_turn = |made: &Move| {
        matches!(
            made,
            Move::Uno(_)
                | Move::Catch { .. }
                | Move::Count(..)
                | Move::Stands
                | Move::Dealer(_)
                | Move::Rules(_)
        )
    };
    let last = moves.iter().rposition(|made| !leaves_the_turn(made))?;
    let by = match moves[last] {
        Move::Play(play) | Move::Claim(play) => play.by,
        Move::Draw(by) | Move::Pass(by) => by,
        _ => return None,
    };
    let draws = moves[..last].iter().rev().take_while(|&&made| made == Move::Draw(by));
    Some(last - draws.count())
}

fn with_move_before_last_turn(open: &OpenRound, missed: Move) -> Option<OpenRound> {
    let mut moves = open.moves();
    moves.insert(start_of_last_turn(&moves)?, missed);
    with_all(open, &moves)
}

/// The last turn was made in the other direction already, so it hit the other neighbor, and the
/// next turn is on that side.
pub(super) fn note_missed_reverse(saved: &mut OpenGame, cx: &mut Context) -> Handled {
    if saved.awaits_first_card() {
        cx.tell(say!("follow-first-card-first"));
        return Ok(());
    }
    let open = saved.game.open();
    let referee = open.referee;
    let is_first_turn = matches!(open.moves().last(), Some(Move::Start(_)))
        && referee.turn() == Some(referee.next(referee.dealer()));
    if let Some(amended) = with_move_before_last_turn(open, Move::Reverse) {
        saved.game_mut().step(vec![Entry::Amended(amended.moves())])?;
    } else if is_first_turn {
        saved
            .game_mut()
            .note(&[Move::Reverse, Move::Turn(referee.previous(referee.dealer()))])?;
    } else {
        saved.game_mut().note(&[Move::Reverse])?;
    }
    let shown = saved.referee().as_the_table_sees_it();
    let effects = [Effect::Runs(shown.direction())]
        .into_iter()
        .chain(shown.turn().map(Effect::Turn));
    let told = words::sentences(effects.map(|effect| words::effect(effect, &saved.names())));
    cx.tell(words::plain(&told));
    Ok(())
}

/// `missed` is a swap or a pass. It came before a turn that is still open, unless that turn's card
/// was not named and so may have made it. Then it moves the hand sizes that are on screen.
pub(super) fn note_missed_move_of_hands(missed: Move, saved: &mut OpenGame) -> Handled {
    let open = saved.game.open();
    let mut wanted = open.referee.as_the_table_sees_it();
    wanted.apply(missed, &mut Vec::new())?;
    let is_mid_turn = matches!(open.referee.phase(), Phase::Claimed { .. } | Phase::Drawn { .. });
    match with_move_before_last_turn(open, missed).filter(|_| is_mid_turn) {
        Some(mut amended) => {
            if let Phase::Claimed { play, .. } = open.referee.phase()
                && play.card.face.is_none()
            {
                match_counts(&mut amended, &wanted)?;
            }
            saved.game_mut().step(vec![Entry::Amended(amended.moves())])
        }
        None => saved.game_mut().note(&[missed]),
    }
}

fn match_counts(open: &mut OpenRound, wanted: &Referee) -> Result<(), Problem> {
    for seat in wanted.all_seats() {
        let shown = open.referee.as_the_table_sees_it().hand_size(seat);
        if let Some(cards) = wanted.hand_size(seat).filter(|&cards| Some(cards) != shown) {
            for made in open.referee.moves_to_count(seat, cards) {
                open.note(made)?;
            }
        }
    }
    Ok(())
}

pub(super) fn set_count(seat: Seat, cards: u8, saved: &mut OpenGame) -> Handled {
    let moves = saved.referee().moves_to_count(seat, cards);
    saved.game_mut().note(&moves)
}

/// Puts this in place of the open claim.
pub(super) fn correct_claim(claim: Play, saved: &mut OpenGame) -> Handled {
    let open = saved.game.open();
    let mut moves = open.moves();
    let is_open =
        matches!(open.referee.phase(), Phase::Claimed { play, .. } if play.by == claim.by);
    let place = moves.iter().rposition(|made| matches!(made, Move::Claim(_)));
    let place = place.filter(|_| is_open).ok_or(Refusal::NoOpenClaim)?;
    open.amended(&moves[..place]).referee.preview(Move::Claim(claim))?;
    moves[place] = Move::Claim(claim);
    saved.game_mut().step(vec![Entry::Amended(moves)])
}

/// The first 7 that moved hands without saying whose, with its place among the round's notes.
pub fn unnamed_swap(open: &OpenRound) -> Option<(usize, Play)> {
    let is_unnamed = |effect| matches!(effect, Effect::Swap(_, None));
    let swapped = open
        .notes
        .iter()
        .position(|note| note.ruling.iter().any(|step| is_unnamed(step.effect)))?;
    let rules = open.referee.rules();
    open.notes[..=swapped]
        .iter()
        .enumerate()
        .rev()
        .find_map(|(place, note)| match note.made {
            Move::Play(play) | Move::Claim(play)
                if play.swap.is_none() && rules.swaps_on(play.card) =>
            {
                Some((place, play))
            }
            _ => None,
        })
}

pub(super) fn name_swap(partner: Seat, saved: &mut OpenGame) -> Handled {
    let open = saved.game.open();
    let Some((place, _)) = unnamed_swap(open) else { return Ok(()) };
    let mut moves = open.moves();
    if let Move::Play(play) | Move::Claim(play) = &mut moves[place] {
        play.swap = Some(partner);
    }
    open.amended(&moves[..place]).referee.preview(moves[place])?;
    saved.game_mut().step(vec![Entry::Amended(moves)])
}
