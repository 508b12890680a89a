use super::{DealtTable, HandDraft, HandIntent, PlayView, Remote, Rival, Surroundings};
use crate::app::documents::Documents;
use crate::app::documents::tests::with_open_game;
use crate::app::{Context, Request, Role, Viewer};
use crate::bots::{BotProfile, Level};
use crate::dealer::{Action, Deal};
use crate::referee::{Seat, Seats};
use crate::score::PlayerId;
use crate::words::Language;

const DEAL: &str = "players: Ana, Ben, Cy\n\
    round\nhand Ana W R1 R2\nhand Ben G1 G2\nhand Cy Y1 Y2\npile B1 B2\nstart R3";

struct Round {
    table: DealtTable,
    documents: Documents,
    around: Surroundings,
}

impl Round {
    /// These seats are played from other phones.
    fn with_guests(guests: &[usize]) -> Self {
        Self::of(DEAL, guests)
    }

    fn of(record: &str, guests: &[usize]) -> Self {
        let documents = with_open_game(record);
        let seats: Seats = guests.iter().copied().map(Seat::from).collect();
        let remote = Remote { is_live: !guests.is_empty(), seats, ..Remote::default() };
        let around = Surroundings::new(documents.library(), remote, true);
        Self { table: DealtTable::default(), documents, around }
    }

    fn tap(&mut self, role: Role, draft: &mut HandDraft, intent: HandIntent) {
        let saved = self.documents.edit_open_game(1).unwrap();
        self.table
            .tap(intent, role, draft, saved, self.around, &mut Context::for_test())
            .unwrap();
    }

    fn view(&self, role: Role, draft: &HandDraft) -> PlayView {
        let viewer = Viewer { role, language: Language::English, draft };
        self.table
            .view(self.documents.open_game().unwrap(), self.around, viewer)
            .unwrap()
    }

    fn hand(&self, role: Role) -> Option<String> {
        let hand = self.view(role, &HandDraft::default()).hand?;
        Some(
            hand.iter()
                .map(|held| held.card.to_string())
                .collect::<Vec<_>>()
                .join(" "),
        )
    }
}

fn guest(seat: usize) -> Role {
    Role::Guest(Some(seat.into()))
}

#[test]
fn each_viewer_sees_their_own_hand_and_an_onlooker_none() {
    let round = Round::with_guests(&[1, 2]);
    assert_eq!(round.hand(Role::Holder).unwrap(), "R1 R2 W");
    assert_eq!(round.hand(guest(1)).unwrap(), "G1 G2");
    assert_eq!(round.hand(guest(2)).unwrap(), "Y1 Y2");
    assert_eq!(round.hand(Role::Guest(None)), None);
}

#[test]
fn a_shared_phone_shows_no_hand_until_it_is_taken_and_never_a_guests() {
    let mut round = Round::with_guests(&[2]);
    assert_eq!(round.hand(Role::Holder), None);
    for (seat, hand) in [(2, None), (1, Some("G1 G2"))] {
        let seat = Seat::from(seat);
        let position = round.table.position;
        for intent in [HandIntent::AskForPhone(seat), HandIntent::Lift { seat, position }] {
            round.tap(Role::Holder, &mut HandDraft::default(), intent);
        }
        assert_eq!(round.hand(Role::Holder).as_deref(), hand);
    }
}

#[test]
fn a_chosen_card_is_its_choosers_alone_and_lapses_with_the_next_move() {
    let mut round = Round::with_guests(&[1, 2]);
    let is_choosing = |view: PlayView| {
        view.hand
            .unwrap()
            .iter()
            .any(|held| held.raised && held.card.color.is_none())
    };
    let mut draft = HandDraft::default();
    round.tap(Role::Holder, &mut draft, HandIntent::Card("W".parse().unwrap()));
    assert!(is_choosing(round.view(Role::Holder, &draft)));
    assert_eq!(round.view(guest(1), &draft), round.view(guest(1), &HandDraft::default()));

    round.tap(Role::Holder, &mut HandDraft::default(), Action::Draw(0.into()).into());
    assert!(!is_choosing(round.view(Role::Holder, &draft)));
}

#[test]
fn the_pile_the_backs_and_the_partner_show_while_a_first_wild_waits_for_its_color() {
    let mut round = Round::of(
        "game: flip\nplayers: Ana, Ben, Cy, Dee\nteams: Ana + Cy, Ben + Dee\n\
        round\nhand Ana R1/P1\nhand Ben R2/P2\nhand Cy R3/P3\nhand Dee R4/P4\nstart R5/P5",
        &[1, 2, 3],
    );
    let mut saved = round.documents.edit_open_game(1).unwrap();
    let dealt = saved.game.open().dealt.as_ref().unwrap().0.deal.clone();
    let deal = Deal { start: "W/P5".parse().unwrap(), ..dealt };
    saved.game_mut().undo();
    saved.edit().set_pending_deal(Some(deal));

    let view = round.view(Role::Holder, &HandDraft::default());
    assert_eq!((view.color, view.pile.cards, view.pile.back.is_some()), (None, 107, true));
    let seen = |rival: &Rival| (rival.backs[0].to_string(), rival.is_partner);
    assert_eq!(
        view.rivals.iter().map(seen).collect::<Vec<_>>(),
        [("P2".into(), false), ("P3".into(), true), ("P4".into(), false)]
    );
    assert_eq!(round.hand(Role::Holder).unwrap(), "R1");
}

#[test]
fn only_hard_waits_for_its_weights() {
    for (level, is_thinking) in [(Level::Normal, true), (Level::Hard, false)] {
        let mut round = Round::with_guests(&[]);
        let mut saved = round.documents.edit_open_game(1).unwrap();
        saved
            .edit()
            .set_bot(PlayerId(0), Some(BotProfile { level, ..BotProfile::STAND_IN }));
        let mut cx = Context::for_test();
        round
            .table
            .advance(saved, round.around.expecting_weights(true), &mut cx)
            .unwrap();
        assert_eq!(matches!(cx.take_requests()[..], [Request::Wait { .. }]), is_thinking);
    }
}

#[test]
fn nobody_moves_for_another_seat() {
    let mut round = Round::with_guests(&[0, 1]);
    let before = round.documents.open_game().cloned();
    for role in [Role::Holder, guest(1), Role::Guest(None)] {
        round.tap(role, &mut HandDraft::default(), Action::Draw(0.into()).into());
    }
    assert_eq!(round.documents.open_game().cloned(), before);
}
