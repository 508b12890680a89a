use super::{Ancestry, Conflict, Contents, Joining, Pick, Picks, Writer};
use crate::game::{Entry, Game, Player};
use crate::referee::{Move, Seats};
use crate::score::{Left, Outcome, PlayerId};

#[derive(Clone)]
struct Version {
    game: Game,
    ancestry: Ancestry,
    writer: Writer,
}

fn ana_scores(points: u32) -> Outcome {
    Outcome { out: Seats::only(0.into()), left: vec![Left { seat: None, points }] }
}

/// Two copies of a game with rounds of 1, 2 and 3 points.
fn copies() -> [Version; 2] {
    let game = crate::record::read(b"players: Ana, Ben, Cy").unwrap().game;
    let ancestry = Ancestry::of_new(Contents { game: &game, dated: None });
    let mut first = Version { game, ancestry, writer: Writer::MIN };
    for points in 1..=3 {
        first.play(points);
    }
    [first.clone(), Version { writer: Writer::MAX, ..first }]
}

impl Version {
    fn contents(&self) -> Contents<'_> {
        Contents { game: &self.game, dated: None }
    }

    fn edit<T>(&mut self, edit: impl FnOnce(&mut Game) -> T) {
        edit(&mut self.game);
        self.ancestry
            .note_changes(Contents { game: &self.game, dated: None }, self.writer);
    }

    fn play(&mut self, points: u32) {
        self.edit(|game| game.finish(ana_scores(points)).unwrap());
    }

    fn correct(&mut self, round: usize, points: u32) {
        self.edit(|game| game.correct(round, ana_scores(points)).unwrap());
    }

    fn delete(&mut self, round: usize) {
        self.edit(|game| game.step(vec![Entry::Deleted { round }]).unwrap());
    }

    fn joining<'a>(&'a self, other: &'a Self) -> Joining<'a> {
        Joining::new((self.contents(), &self.ancestry), (other.contents(), &other.ancestry))
            .without_doubles()
    }

    fn conflicts(&self, other: &Self) -> Vec<Conflict> {
        self.joining(other)
            .differences(self.writer)
            .iter()
            .map(|difference| difference.conflict)
            .collect()
    }

    fn joined(&self, other: &Self, pick: Pick) -> Self {
        let picks: Picks = self
            .conflicts(other)
            .into_iter()
            .map(|conflict| (conflict, pick))
            .collect();
        let joined = self.joining(other).carry_out(&picks, self.writer).unwrap();
        assert!(
            joined.ancestry.includes(&self.ancestry) && joined.ancestry.includes(&other.ancestry)
        );
        crate::tests::assert_record_replays(&joined.game);
        Self { game: joined.game, ancestry: joined.ancestry, writer: self.writer }
    }

    fn rounds(&self) -> Vec<u32> {
        self.game
            .sheet()
            .rounds()
            .map(|(round, _)| round.scores.iter().sum())
            .collect()
    }
}

#[test]
fn a_copy_with_a_round_deleted_is_the_later_one() {
    let [first, mut second] = copies();
    second.delete(2);
    assert!(
        second.ancestry.includes(&first.ancestry) && !first.ancestry.includes(&second.ancestry)
    );
}

#[test]
fn changes_to_different_rounds_are_joined_alike_on_both_sides() {
    let [mut first, mut second] = copies();
    first.correct(0, 10);
    first.delete(2);
    second.correct(1, 20);
    second.play(4);
    assert_eq!(first.conflicts(&second), []);
    assert_eq!(first.joined(&second, Pick::Here).rounds(), [10, 20, 4]);
    assert_eq!(second.joined(&first, Pick::Here).rounds(), [10, 20, 4]);
}

#[test]
fn one_round_that_is_changed_in_two_ways_needs_a_choice() {
    let [mut first, mut second] = copies();
    first.correct(1, 20);
    second.delete(1);
    second.correct(0, 10);
    assert!(matches!(first.conflicts(&second)[..], [Conflict::Round(_)]));
    assert_eq!(first.joined(&second, Pick::Here).rounds(), [10, 20, 3]);
    assert_eq!(first.joined(&second, Pick::There).rounds(), [10, 3]);
}

#[test]
fn a_round_that_both_entered_counts_once_and_other_new_ones_are_asked_about() {
    let [mut first, mut second] = copies();
    first.play(4);
    second.play(4);
    second.play(5);
    assert_eq!(
        (first.conflicts(&second), first.joined(&second, Pick::Here).rounds()),
        (vec![], vec![1, 2, 3, 4, 5])
    );
    first.play(6);
    assert_eq!(first.conflicts(&second), [Conflict::NewRounds]);
    assert_eq!(first.joined(&second, Pick::There).rounds(), [1, 2, 3, 4, 5]);
    assert_eq!(first.joined(&second, Pick::Both).rounds().len(), 6);
}

#[test]
fn a_round_that_undo_brings_back_is_the_round_that_it_was() {
    let [mut first, mut second] = copies();
    first.delete(1);
    first.edit(Game::undo);
    second.correct(1, 20);
    assert_eq!(first.joined(&second, Pick::There).rounds(), [1, 20, 3]);
}

#[test]
fn a_newcomer_and_the_round_under_way_outlast_a_correction_elsewhere() {
    let [mut first, mut second] = copies();
    first.correct(0, 10);
    second.edit(|game| game.join(Player::named("Dee"), PlayerId(0), Some(7), None).unwrap());
    second.edit(|game| game.note(&[Move::Reverse]).unwrap());
    let joined = first.joined(&second, Pick::Here);
    assert_eq!((joined.rounds(), joined.game.standings().total(PlayerId(3))), (vec![10, 2, 3], 7));
    assert_eq!(joined.game.open().referee, second.game.open().referee);
}

#[test]
fn two_newcomers_who_would_have_one_id_are_never_taken_for_one() {
    let [mut first, mut second] = copies();
    first.edit(|game| game.join(Player::named("Dee"), PlayerId(0), None, None).unwrap());
    second.edit(|game| game.join(Player::named("Eve"), PlayerId(0), None, None).unwrap());
    assert_eq!(first.conflicts(&second), [Conflict::WholeGame]);
}

#[test]
fn what_is_packed_for_a_link_comes_back_the_same() {
    let [mut first, mut second] = copies();
    first.delete(1);
    second.correct(0, 10);
    second.edit(|game| game.note(&[Move::Reverse]).unwrap());
    let joined = first.joined(&second, Pick::Here);
    let unpacked = joined.ancestry.packed().unpack(joined.contents()).unwrap();
    assert_eq!((unpacked.seen, unpacked.parts), (joined.ancestry.seen, joined.ancestry.parts));
}
