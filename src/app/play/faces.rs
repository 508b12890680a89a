//! The others at the table. How they look and what they say comes from the notes alone, which any
//! bystander could have made, so neither can give a card away.

use super::Perspective;
use super::fan::sorted;
use super::showdown::{Beat, Challenge, Shown};
use crate::app::documents::{SavedGame, bot_name};
use crate::app::{Control, summary};
use crate::bots::{BotProfile, Character, Temper};
use crate::cards::{Card, Points};
use crate::dealer::Next;
use crate::referee::{Effect, Move, Phase, Seat};
use crate::score::PlayerId;
use crate::share::Avatar;
use crate::words::{self, say};
use strum::VariantArray;

#[derive(Clone, Debug, PartialEq)]
pub struct Rival {
    pub seat: Seat,
    pub player: PlayerId,
    pub name: String,
    pub bot: Option<BotProfile>,
    /// A bot's habit or temper.
    pub about: Option<String>,
    pub looks: Looks,
    pub mood: Mood,
    pub speech: Option<Speech>,
    pub cards: u8,
    /// How many of them the last move has cost, with that move's place.
    pub penalty: Option<(usize, u8)>,
    pub total: Points,
    pub has_turn: bool,
    pub called: bool,
    pub catch: Option<Control>,
    /// The other sides of their cards, where those are printed.
    pub backs: Vec<Card>,
    pub is_partner: bool,
    pub is_knocked_out: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Looks {
    Bot(Character),
    Person(Avatar),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    Calm,
    Thinking,
    Sly,
    Doubtful,
    Startled,
    Glad,
    Sore,
    Out,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Speech {
    pub text: String,
    pub voice: Voice,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Voice {
    Cry,
    Claim,
    /// A remark that bears on nothing.
    Chat,
}

impl Looks {
    /// A bot that has a character's name has their face too.
    pub fn of(player: PlayerId, saved: &SavedGame) -> Self {
        let Some(bot) = saved.bot(player).filter(|_| !saved.away().contains(&player)) else {
            return Self::Person(Avatar::number(player.0 + 4));
        };
        let all = Character::VARIANTS;
        let is_namesake = |&character: &Character| bot_name(character) == saved.game.name(player);
        let namesake = || all.iter().copied().find(is_namesake);
        let unused = all[all.len() - 1 - player.0 % all.len()];
        Self::Bot(bot.character.or_else(namesake).unwrap_or(unused))
    }

    /// Takes the one that a regular has chosen.
    pub fn with_avatar(self, avatar: Option<Avatar>) -> Self {
        match (self, avatar) {
            (Self::Person(_), Some(avatar)) => Self::Person(avatar),
            _ => self,
        }
    }
}

impl Shown<'_> {
    /// The challenge whose outcome is on the table.
    fn settled_challenge(&self) -> Option<Challenge> {
        match self.beat {
            Some(Beat::Cry) => None,
            Some(_) => self.challenge,
            None => self.latest().find_map(|(_, note)| Challenge::of(note)),
        }
    }

    /// The referee counts a card as laid from the moment that it is asked for.
    fn cards_held(&self, seat: Seat) -> u8 {
        let has_yet_to_lay =
            matches!(self.referee.phase(), Phase::WildChallenge(wild) if wild.awaits(seat));
        self.referee.hand_size(seat).unwrap_or(0) + u8::from(has_yet_to_lay)
    }

    fn is_hit(&self, wanted: Seat) -> bool {
        self.penalty_of(wanted) > 0
            || self.latest_effects().any(|effect| effect == Effect::LosesTurn(wanted))
    }

    fn mood(&self, seat: Seat, temper: Option<Temper>, has_turn: bool) -> Mood {
        let is_attacker = || {
            let plays = |effect| matches!(effect, Effect::Plays(play) if play.by == seat);
            self.latest_effects().any(plays) && self.is_hit(self.referee.next(seat))
        };
        if let Some(cried) = self.challenge.filter(|_| self.beat == Some(Beat::Cry)) {
            return match seat {
                _ if seat == cried.by => Mood::Doubtful,
                _ if seat == cried.of => Mood::Startled,
                _ => Mood::Thinking,
            };
        }
        match (self.settled_challenge().map(Challenge::winner_and_loser), self.referee.phase()) {
            _ if self.referee.knocked_out().contains(seat) => Mood::Out,
            (Some((winner, _)), _) if winner == seat => Mood::Glad,
            (Some((_, loser)), _) if loser == seat => Mood::Sore,
            (_, Phase::Over { out, .. }) if out.contains(seat) => Mood::Glad,
            (_, Phase::Over { .. }) => Mood::Sore,
            (_, Phase::Claimed { play, .. }) if play.by == seat => Mood::Sly,
            (_, Phase::Claimed { .. }) if temper == Some(Temper::Suspicious) => Mood::Doubtful,
            (_, Phase::Owed(owed)) if owed.victim == seat => Mood::Startled,
            (_, Phase::Owed(owed)) if owed.by == seat => Mood::Sly,
            _ if self.is_hit(seat) => Mood::Sore,
            _ if self.referee.has_called(seat) => Mood::Glad,
            _ if is_attacker() => Mood::Sly,
            _ if has_turn => Mood::Thinking,
            _ => Mood::Calm,
        }
    }

    /// What anyone says, bot or person.
    fn announcement(&self, seat: Seat) -> Option<Speech> {
        match (self.challenge.filter(|_| self.beat == Some(Beat::Cry)), self.referee.phase()) {
            (Some(cried), phase) if cried.by == seat => {
                let id =
                    if matches!(phase, Phase::Owed(_)) { "table-challenge" } else { "play-liar" };
                Some(Speech { text: say!(id), voice: Voice::Cry })
            }
            (_, Phase::Claimed { play, .. }) if play.by == seat && self.beat.is_none() => {
                let text = say!("play-quoted", text = words::noted(play.card));
                Some(Speech { text, voice: Voice::Claim })
            }
            _ => None,
        }
    }

    /// `greets` is for the one bot that opens the round.
    fn remark(&self, seat: Seat, character: Character, greets: bool) -> Option<Speech> {
        let (event, last) = self.latest().next()?;
        let id = character.id();
        let lines = match self.settled_challenge().map(Challenge::winner_and_loser) {
            Some((winner, _)) if self.beat == Some(Beat::Verdict) && winner == seat => {
                say!(format!("character-{id}.glad"))
            }
            _ if self.beat.is_some() => return None,
            Some((_, loser)) if loser == seat => say!(format!("character-{id}.sore")),
            _ if self.referee.out().is_some_and(|out| out.iter().next() == Some(seat)) => {
                say!(format!("character-{id}.glad"))
            }
            _ if self.penalty_of(seat) > 1 => say!(format!("character-{id}.sore")),
            _ if greets && matches!(last.made, Move::Start(_) | Move::Top(_)) => {
                say!(format!("character-{id}.hello"))
            }
            _ => return None,
        };
        let lines: Vec<&str> = lines.split(" / ").collect();
        Some(Speech { text: lines[event / 2 % lines.len()].into(), voice: Voice::Chat })
    }
}

impl Perspective<'_> {
    /// Clockwise from the left of the one who looks. A shared phone shows everyone, and always in
    /// the same places.
    pub fn seats_around(&self) -> Vec<Seat> {
        let mut seats: Vec<Seat> = self.round.saved.referee().all_seats().collect();
        if let Some(you) = self.you() {
            seats.rotate_left(you.index());
            seats.remove(0);
        }
        seats
    }

    pub fn rivals(&self, shown: &Shown) -> Vec<Rival> {
        let saved = self.round.saved;
        let referee = shown.referee;
        // A screen that shows nobody's hand may be looked at by anybody, so it shows no backs.
        let view = self.me.map(|me| shown.cards.view(me));
        let acting = match self.asked() {
            _ if shown.beat.is_some() => None,
            Next::Turn(seat) => Some(seat),
            _ => referee.turn(),
        };
        let seats = self.seats_around();
        let bots: Vec<_> = seats.iter().filter(|&&seat| self.round.bot(seat).is_some()).collect();
        let greeter = bots.get(
            (saved.game.sheet().round_count() + bots.len().saturating_sub(1) / 2)
                % bots.len().max(1),
        );
        let event = shown.latest().next().map_or(0, |(event, _)| event);
        let rival = |&seat: &Seat| {
            let player = saved.game.open().player(seat)?;
            let bot = self.round.bot_profile(seat);
            let looks = Looks::of(player, saved);
            let remark = || match looks {
                Looks::Bot(character) => shown.remark(seat, character, greeter == Some(&&seat)),
                Looks::Person(_) => None,
            };
            let backs: Vec<Card> = view.iter().flat_map(|view| view.backs.of(seat)).collect();
            let penalty = Some(shown.penalty_of(seat)).filter(|&cards| cards > 0);
            Some(Rival {
                seat,
                player,
                name: saved.game.name(player).into(),
                bot,
                about: bot.map(|bot| match bot.character {
                    Some(character) => summary::habit(character),
                    None => summary::temper(bot.temper),
                }),
                looks,
                mood: shown.mood(seat, bot.map(|bot| bot.temper), acting == Some(seat)),
                speech: shown.announcement(seat).or_else(remark),
                cards: shown.cards_held(seat),
                penalty: penalty.filter(|_| shown.beat.is_none()).map(|cards| (event, cards)),
                total: saved.game.standings().total(player),
                has_turn: acting == Some(seat),
                called: referee.has_called(seat),
                catch: self.catch(seat),
                backs: sorted(&backs),
                is_partner: view.is_some_and(|view| view.partners.contains(seat)),
                is_knocked_out: referee.knocked_out().contains(seat),
            })
        };
        seats.iter().filter_map(rival).collect()
    }

    /// What the one who looks cries out, who has no seat on screen.
    pub fn own_cry(&self, shown: &Shown) -> Option<Speech> {
        shown
            .announcement(self.you()?)
            .filter(|speech| speech.voice == Voice::Cry)
    }
}
