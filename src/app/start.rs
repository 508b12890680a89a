//! Beginning a game: from the form, or with the same table again.

use super::form::{Form, Row, typed_total};
use super::{App, Kept};
use crate::bots::Robot;
use crate::game::{Game, Player, Problem, Setup};
use crate::referee::MOST_SEATS;
use crate::score::{Change, PlayerId, Scoring};
use crate::share::Parcel;
use rand::RngExt;

impl App {
    /// `bots` is for a dealt game, and has an entry for each player.
    fn start_game(&mut self, game: Game, bots: Option<Vec<Option<Robot>>>) -> Result<(), Problem> {
        let dealt = bots.is_some();
        let parcel = Parcel { id: self.rng().random(), started: self.now, played: self.now, bots, game };
        let key = self.keep(Kept { rank: self.next_rank(), ..parcel.into() });
        self.stack.clear();
        self.open_game(key);
        if dealt { self.deal_round() } else { Ok(()) }
    }

    pub(super) fn start_from_form(&mut self, form: Form) -> Result<(), Problem> {
        if let Some(error) = form.first_error() {
            self.tell(error);
            return Ok(());
        }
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
        self.start_game(game, form.dealt.then_some(bots))
    }

    /// The same table again, with whoever stayed to the end, and the deal moving on.
    pub(super) fn play_again(&mut self) -> Result<(), Problem> {
        let Some(kept @ Kept { game, follows, dealing, .. }) = self.kept() else { return Ok(()) };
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
        let bots = dealing.as_ref().map(|_| table.iter().map(|&player| kept.robot(player)).collect());
        self.start_game(again, bots)?;
        self.kept_mut()?.follows = follows;
        Ok(())
    }
}
