//! People join, leave, change seats and change their names.

use super::App;
use super::form::typed_total;
use crate::game::{Entry, Player, Problem, check_name};
use crate::score::{BadChange, Change, PlayerId};
use crate::words::say;

/// The newcomer, as far as typed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Joiner {
    pub name: String,
    pub total: String,
    pub partner: Option<PlayerId>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SeatingIntent {
    Joiner(Joiner),
    JoinerName(String),
    JoinerTotal(String),
    Join,
    Return(PlayerId),
    Leave(PlayerId),
    MoveUp(PlayerId),
    Dealer(PlayerId),
    Rename(PlayerId, String),
}

impl App {
    pub(super) fn reseat(&mut self, intent: SeatingIntent) -> Result<(), Problem> {
        let game = self.game().ok_or(Problem::Inconsistent)?;
        let (standings, mut seated) = (game.standings(), game.standings().seated());
        let change = match intent {
            SeatingIntent::Joiner(joiner) => {
                self.field_epoch += 1;
                self.joiner = joiner;
                return Ok(());
            }
            SeatingIntent::JoinerName(name) => {
                self.joiner.name = name;
                return Ok(());
            }
            SeatingIntent::JoinerTotal(total) => {
                self.joiner.total = total;
                return Ok(());
            }
            SeatingIntent::Join => return self.join(),
            SeatingIntent::Rename(player, name) => return self.rename(player, &name),
            SeatingIntent::Dealer(player) => Change::Dealer(player),
            SeatingIntent::Return(player) => Change::Join { player, after: player, at: None, partner: None },
            SeatingIntent::Leave(player) => {
                seated.retain(|&other| other != player);
                if standings.sides(&seated).len() < 2 {
                    return Err(BadChange::TooFew.into());
                }
                Change::Leave(player)
            }
            SeatingIntent::MoveUp(player) => {
                let place = seated.iter().position(|&other| other == player).ok_or(BadChange::NotSeated(player))?;
                let before = place.checked_sub(1).unwrap_or(seated.len() - 1);
                seated.swap(place, before);
                Change::Seats(seated)
            }
        };
        // The cards are in the dealer's hands already, wherever people move to.
        let dealer = standings.dealer().filter(|_| matches!(change, Change::Seats(_) | Change::Join { .. }));
        self.game_mut()?.change(change)?;
        self.keep_dealer(dealer)
    }

    fn keep_dealer(&mut self, dealer: Option<PlayerId>) -> Result<(), Problem> {
        let game = self.game_mut()?;
        let begun = !game.open().notes.is_empty() || game.sheet().round_count() == 0;
        if let Some(dealer) = dealer.filter(|&dealer| begun && game.standings().dealer() != Some(dealer)) {
            game.change(Change::Dealer(dealer))?;
            game.merge_steps();
        }
        self.after_scoring(false);
        Ok(())
    }

    fn join(&mut self) -> Result<(), Problem> {
        let Joiner { name, total, partner } = self.joiner.clone();
        let standings = self.game().ok_or(Problem::Inconsistent)?.standings();
        let (after, dealer) = (standings.everyone().last().copied().unwrap_or(PlayerId(0)), standings.dealer());
        check_name(&name, std::iter::empty())?;
        let Some(at) = typed_total(&total) else {
            self.tell(say!("setup-bad-total"));
            return Ok(());
        };
        let who = self.library.player(&name, self.now);
        let at = (!total.trim().is_empty() && partner.is_none()).then_some(at);
        self.game_mut()?.join(who, after, at, partner)?;
        self.joiner = Joiner::default();
        self.field_epoch += 1;
        self.keep_dealer(dealer)
    }

    /// The seat's history in this game goes to whoever has the new name.
    fn rename(&mut self, player: PlayerId, name: &str) -> Result<(), Problem> {
        let mut trial = self.game().ok_or(Problem::Inconsistent)?.clone();
        trial.step(vec![Entry::Renamed(player, Player::named(name))]).inspect_err(|_| self.field_epoch += 1)?;
        let renamed = self.library.player(name, self.now);
        self.game_mut()?.step(vec![Entry::Renamed(player, renamed)])
    }
}
