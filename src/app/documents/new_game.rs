//! Beginning a game: from the form, or with the same table again.

use super::{Form, Library, SavedGame, typed_total};
use crate::app::Context;
use crate::bots::BotProfile;
use crate::game::{Game, Player, Problem, Setup};
use crate::referee::MOST_SEATS;
use crate::score::{Change, PlayerId, Unit};
use crate::share::SharedGame;
use crate::sorting::Sorting;
use rand::RngExt;

impl SavedGame {
    /// `bots` is for a dealt game, and has an entry for each player.
    fn new(mut game: Game, bots: Option<Vec<Option<BotProfile>>>, cx: &mut Context) -> Self {
        game.end_setup();
        SharedGame { bots, ..SharedGame::new(cx.rng.random(), cx.now, game) }.into()
    }

    /// Its people become regulars.
    pub fn from_form(
        form: &Form,
        library: &mut Library,
        cx: &mut Context,
    ) -> Result<Self, Problem> {
        let mut players = Vec::new();
        for row in &form.rows {
            players.push(if row.bot.is_some() {
                Player::named(&row.name)
            } else {
                library.player(&row.name)
            });
        }
        let mut game = Game::new(Setup {
            edition: form.edition.clone(),
            options: form.applicable_options(),
            own_rules: form.own_rules.clone(),
            scoring: form.scoring(),
            players,
            teams: form.teams(),
        })?;
        if form.carry_over {
            let asked = (0..form.rows.len()).filter(|&place| form.asks_total(place));
            let total =
                |place: usize| (PlayerId(place), typed_total(&form.rows[place].total).unwrap_or(0));
            game.change(Change::Totals(asked.map(total).collect()))?;
        }
        choose_dealer(&mut game, PlayerId(form.dealer()))?;
        // Totals from paper belong to this game alone.
        library.form_mut(form.kind()).forget_totals();
        let bots = form.dealt.then(|| form.rows.iter().map(|row| row.bot).collect());
        Ok(Self::new(game, bots, cx))
    }

    pub fn players_who_stayed(&self) -> Vec<PlayerId> {
        let standings = self.game.standings();
        standings
            .everyone()
            .iter()
            .copied()
            .filter(|&player| standings.has_stayed(player))
            .take(MOST_SEATS)
            .collect()
    }

    /// A new game for these of its players, with the deal moving on.
    pub fn again_with(&self, players: &[PlayerId], cx: &mut Context) -> Result<Self, Problem> {
        let standings = self.game.standings();
        let renumbered =
            |player: &PlayerId| players.iter().position(|other| other == player).map(PlayerId);
        let mut teams = standings.teams(players);
        teams.retain(|team| team.len() > 1);
        teams.order_by(|team| self.game.team_number(team[0]));
        // Time that was set in mid-game says when that evening ended, and not how long a game is.
        let is_timed = self.game.scoring().unit == Unit::Minutes;
        let scoring = if is_timed { self.game.setup().scoring } else { self.game.scoring() };
        let mut game = Game::new(Setup {
            players: players
                .iter()
                .filter_map(|player| self.game.players().get(player.0).cloned())
                .collect(),
            teams: teams
                .iter()
                .map(|team| team.iter().filter_map(renumbered).collect())
                .collect(),
            edition: self.game.setup().edition.clone(),
            options: self.game.rules().options(),
            own_rules: self.game.own_rules().into(),
            scoring,
        })?;
        if let Some(dealer) = standings.dealer().as_ref().and_then(renumbered) {
            choose_dealer(&mut game, dealer)?;
        }
        let bots = self
            .is_dealt()
            .then(|| players.iter().map(|&player| self.bot(player)).collect());
        let mut again = Self { follows: self.follows, ..Self::new(game, bots, cx) };
        for away in self.away().iter().filter_map(renumbered) {
            again.set_away(away, true);
        }
        Ok(again)
    }
}

/// Someone whose carried total has already put them out cannot deal.
fn choose_dealer(game: &mut Game, dealer: PlayerId) -> Result<(), Problem> {
    if game.standings().dealer() != Some(dealer) && game.standings().is_seated(dealer) {
        game.change(Change::Dealer(dealer))?;
    }
    Ok(())
}
