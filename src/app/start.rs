//! Beginning a game: from the form, or with the same table again.

use super::form::{Row, typed_total};
use super::play::Dealing;
use super::{App, Kept};
use crate::game::{Game, Player, Problem, Setup};
use crate::referee::MOST_SEATS;
use crate::score::{Change, PlayerId, Scoring};

impl App {
    pub(super) fn start_from_form(&mut self) -> Result<(), Problem> {
        let form = self.form().clone();
        let player = |row: &Row| {
            if row.bot.is_some() { Player::named(&row.name) } else { self.library.player(&row.name, self.now) }
        };
        let players = form.rows.iter().map(player).collect();
        let scoring = Scoring { mode: form.mode, target: typed_total(&form.target).unwrap_or(0) };
        let (edition, options) = (form.edition.clone(), form.applicable_options());
        let mut game = Game::new(Setup { edition, options, scoring, players, teams: form.teams() })?;
        if form.carry_over {
            let asked = (0..form.rows.len()).filter(|&place| form.asks_total(place));
            let total = |place: usize| (PlayerId(place), typed_total(&form.rows[place].total).unwrap_or(0));
            game.change(Change::Totals(asked.map(total).collect()))?;
        }
        if game.standings().dealer() != Some(PlayerId(form.dealer())) {
            _ = game.change(Change::Dealer(PlayerId(form.dealer())));
        }
        // Totals from paper belong to this game alone.
        let kept = self.library.form_mut(form.dealt);
        kept.carry_over = false;
        kept.rows.iter_mut().for_each(|row| row.total.clear());
        let bots = form.rows.iter().map(|row| row.bot).collect();
        self.start_game(game, form.dealt.then_some(Dealing { bots, pending: None }))
    }

    /// The same table again, with whoever stayed to the end, and the deal moving on.
    pub(super) fn play_again(&mut self) -> Result<(), Problem> {
        let Some(Kept { game, follows, dealing, .. }) = self.kept() else { return Ok(()) };
        let (standings, follows) = (game.standings(), *follows);
        let stayed = |player: &PlayerId| standings.is_seated(*player) || standings.is_knocked_out(*player);
        let table: Vec<_> = standings.everyone().iter().copied().filter(stayed).take(MOST_SEATS).collect();
        let renumbered = |player: &PlayerId| table.iter().position(|other| other == player).map(PlayerId);
        let teams = standings.sides(&table).into_iter().filter(|side| side.len() > 1);
        let mut again = Game::new(Setup {
            players: table.iter().filter_map(|player| game.players().get(player.0).cloned()).collect(),
            teams: teams.map(|team| team.iter().filter_map(renumbered).collect()).collect(),
            ..game.setup().clone()
        })?;
        let dealer = standings.dealer().as_ref().and_then(renumbered);
        if let Some(dealer) = dealer.filter(|&dealer| again.standings().dealer() != Some(dealer)) {
            again.change(Change::Dealer(dealer))?;
        }
        let bots =
            |dealing: &Dealing| table.iter().map(|player| dealing.bots.get(player.0).copied().flatten()).collect();
        self.start_game(again, dealing.as_ref().map(|dealing| Dealing { bots: bots(dealing), pending: None }))?;
        self.kept_mut()?.follows = follows;
        Ok(())
    }
}
