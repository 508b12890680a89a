//! Counting cards: what a seat's view and memory say about the hands that it cannot see.

use crate::bots::Memory;
use crate::cards::{Card, Color, Face};
use crate::dealer::View;
use crate::referee::Seat;

pub struct Reading<'a> {
    pub view: &'a View<'a>,
    pub memory: &'a Memory,
    /// Copies of each kind of card whose place is not known.
    loose: [f32; Card::KINDS],
    loose_in_color: [f32; 4],
    all_loose: f32,
}

impl<'a> Reading<'a> {
    pub fn new(view: &'a View<'a>, memory: &'a Memory) -> Self {
        let mut loose = [0.0; Card::KINDS];
        for card in view.referee.rules().deck().cards() {
            loose[card.turned_to(view.referee.side()).kind()] += 1.0;
        }
        let seen = view
            .seen_on_table()
            .chain(view.hand.iter().copied())
            .map(|card| (card, 1.0));
        for (card, chance) in
            seen.chain(view.others().flat_map(|seat| memory.hands[seat].known.iter().copied()))
        {
            loose[card.kind()] = f32::max(loose[card.kind()] - chance, 0.0);
        }
        let in_color = |color| loose[Card::kinds_in(color)].iter().sum();
        Self {
            view,
            memory,
            loose,
            loose_in_color: view.referee.colors().map(in_color),
            all_loose: loose.iter().sum::<f32>().max(1.0),
        }
    }

    /// The cards in that hand that were never seen, with one that it has just put face down.
    fn unknown(&self, seat: Seat, face_down: bool) -> f32 {
        (f32::from(self.view.size(seat) + u8::from(face_down))
            - self.memory.hands[seat].holds(|_| true))
        .max(0.0)
    }

    fn chance(&self, known: f32, loose: f32, tries: f32) -> f32 {
        1.0 - (1.0 - known.min(1.0))
            * (1.0 - (loose / self.all_loose).min(1.0)).powf(tries.max(0.0))
    }

    pub fn holds_color(&self, seat: Seat, color: Color, face_down: bool) -> f32 {
        let hand = &self.memory.hands[seat];
        let open = f32::from(self.view.size(seat) + u8::from(face_down))
            - f32::from(hand.lacks[color.place()]);
        let tries = self.unknown(seat, face_down).min(open);
        self.chance(
            hand.holds(|card| card.color == Some(color)),
            self.loose_in_color[color.place()],
            tries,
        )
    }

    pub fn holds_face(&self, seat: Seat, face: Face) -> f32 {
        let copies = |starred| {
            self.view
                .referee
                .colors()
                .map(|color| self.loose[Card::colored(color, face).with_star(starred).kind()])
        };
        let loose = if face.is_wild() {
            self.loose[Card::wild(face).kind()]
        } else if face.is_number() {
            copies(false).iter().chain(&copies(true)).sum()
        } else {
            copies(false).iter().sum()
        };
        self.chance(
            self.memory.hands[seat].holds(|card| card.face == face),
            loose,
            self.unknown(seat, false),
        )
    }

    /// The chance that the seat held this very card before it put one face down.
    pub fn held(&self, seat: Seat, card: Card) -> f32 {
        self.chance(
            self.memory.hands[seat].holds(|other| other == card),
            self.loose[card.kind()],
            self.unknown(seat, true),
        )
    }

    pub fn loose_copies(&self, card: Card) -> f32 {
        self.loose[card.kind()]
    }

    pub fn loose_share(&self, color: Color) -> f32 {
        self.loose_in_color[color.place()] / self.all_loose
    }

    /// The chance that someone challenges a claim of this seat's.
    pub fn scrutiny(&self) -> f32 {
        1.0 - self
            .view
            .others()
            .map(|seat| 1.0 - self.memory.tells.doubts[seat].estimate())
            .product::<f32>()
    }
}
