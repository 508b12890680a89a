//! Hands each intent to its owner, with only what that owner may touch.

use super::documents::{FormKind, SavedGame};
use super::exchange::{Format, ShareIntent};
use super::host::{self, AfterTap, CAN_HOST, GameVersion, GuestIntent, LiveIntent, Visit};
use super::play::{HandIntent, PlayIntent};
use super::screens::{self, Route, Screen, SeatingIntent};
use super::table::TableIntent;
use super::{App, Context, Download, Intent, Request, Role, exchange, solo, storage_advice, table};
use crate::bots::hard::Weights;
use crate::game::Problem;
use crate::share::read_day;
use crate::words::{self, say};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

pub(super) type Handled = Result<(), Problem>;

impl App {
    /// `now` is in milliseconds since 1970.
    pub fn update(&mut self, intent: Intent, now: u64) -> Vec<Request> {
        self.now = now;
        let was_tapped = intent.is_tap();
        if was_tapped {
            self.notices.note_tap();
        }
        if !self.documents.is_routine_save(&intent) {
            self.revision += 1;
        }
        let mut rng = StdRng::from_seed(self.seed);
        self.seed = rng.random();
        let cx = &mut Context::new(now, rng, self.library().settings, self.language);
        self.language.speaking(|| {
            let under_way = self.game_under_way();
            let handled = self.hand_over(intent, cx);
            self.follow_other_copy();
            self.show_result_if_just_over(under_way);
            self.ask_for_downloads(was_tapped, cx);
            let carried_on = self.carry_on(cx);
            self.tell_of_problem(handled.and(carried_on), cx);
            self.documents.save_changes(cx);
        });
        if let Some(notice) = cx.take_notice() {
            self.notices.show(notice);
        }
        for warning in cx.take_warnings() {
            self.notices.warn(warning);
        }
        cx.take_requests()
    }

    fn hand_over(&mut self, intent: Intent, cx: &mut Context) -> Handled {
        let needed = self.games_needed_for(&intent);
        let Some(intent) = self.documents.load_first(needed, intent, cx) else { return Ok(()) };
        self.hand_to_owner(intent, cx)
    }

    fn hand_to_owner(&mut self, intent: Intent, cx: &mut Context) -> Handled {
        if matches!(intent, Intent::Back | Intent::Go(_)) {
            self.finish_screen(cx);
        }
        let Self { screens, documents, .. } = self;
        match intent {
            Intent::Back => screens.back(documents, cx),
            Intent::Done => match screens.top().refusal(documents) {
                Some(refusal) => cx.tell(refusal),
                None => self.hand_over(Intent::Back, cx)?,
            },
            Intent::Go(route) => {
                screens.leave_correction_for(route, documents, cx);
                self.go(route);
            }
            Intent::Show(panel) => screens.show_panel(panel),
            Intent::DismissWarnings => self.notices.dismiss_warnings(),
            Intent::DismissStorageAdvice => storage_advice::note_seen(documents),
            Intent::MoreHistory => screens.show_more_history(),
            Intent::ShowFrame(frame) => screens.show_frame(frame),
            // A late tap must not reach the other kind of form.
            Intent::StartGame | Intent::Form(_) if !screens.is_on_a_form() => {}
            Intent::StartGame => self.start_game(self.screens.form_kind(), cx)?,
            Intent::Begin(occasion) => match solo::game_begun_for(occasion, documents) {
                Some(key) => {
                    documents.set_deleted(&key, false);
                    self.open_game(&key, cx);
                }
                None => self.start_solo(occasion, cx)?,
            },
            Intent::PlayAgain => self.play_again(cx)?,
            Intent::NextRound => self.deal_round(cx)?,
            Intent::EndGame => table::end_game(&mut documents.edit_open_game(cx.now)?, cx)?,
            Intent::PlayOn => self.play_on(cx)?,
            Intent::OpenGame(key) => self.open_game(&key, cx),
            Intent::DeleteGame(key) => {
                documents.set_deleted(&key, true);
                cx.tell_with_undo(say!("history-deleted"), Intent::RestoreGame(key));
            }
            Intent::RestoreGame(key) => documents.set_deleted(&key, false),
            Intent::SetDate(typed) => {
                let day = read_day(&typed, false);
                if let Some(date) = day.and_then(|day| self.device.calendar.noon_of(day)) {
                    documents.edit_open_game(cx.now)?.set_date(date);
                }
            }
            Intent::Undo => {
                screens::seating::update(SeatingIntent::TakeNames, screens, documents, cx)?;
                table::undo(&mut documents.edit_open_game(cx.now)?, cx);
                screens.forget_what_rested_on_the_log();
            }
            Intent::Redo => {
                table::redo(&mut documents.edit_open_game(cx.now)?, cx);
                screens.forget_what_rested_on_the_log();
            }
            Intent::Settings(settings) => {
                documents.library_mut().change_settings(settings, self.device.language)
            }
            Intent::Form(intent) => {
                screens::setup::update(intent, screens, documents.library_mut(), cx)
            }
            Intent::Edition(intent) => screens::editions::update(intent, screens, documents, cx),
            Intent::Preset(intent) => screens::presets::update(intent, screens, documents, cx),
            Intent::OwnRule(intent) => screens::own_rules::update(intent, screens, documents, cx),
            Intent::People(intent) => screens::people::update(intent, screens, documents, cx)?,
            Intent::Seating(intent) => screens::seating::update(intent, screens, documents, cx)?,
            Intent::Rules(intent) => {
                if let Ok(mut saved) = documents.edit_open_game(cx.now) {
                    screens::table_rules::update(intent, screens, &mut saved, cx)?;
                }
            }
            Intent::Score(intent) => {
                let guests_enter = self
                    .host
                    .hosted(documents)
                    .is_some_and(|hosted| hosted.guests_enter_their_cards());
                screens::scoring::update(
                    intent,
                    guests_enter,
                    screens,
                    &mut documents.edit_open_game(cx.now)?,
                    cx,
                )?;
            }
            Intent::Table(intent) => {
                if let Some(Screen::Table(table)) = screens.top_mut() {
                    table.update(intent, &mut documents.edit_open_game(cx.now)?, cx)?;
                }
            }
            Intent::FromAnswer(call) => {
                if screens.top().route() == Route::Rulebook {
                    self.go(Route::Table);
                    self.hand_over(TableIntent::Begin(call).into(), cx)?;
                }
            }
            Intent::Ask(intent) => {
                if let Some(Screen::Rulebook(lookup)) = screens.top_mut() {
                    lookup.update(intent);
                }
            }
            Intent::CanPlay(intent) => {
                if let Some(Screen::CanPlay(question)) = screens.top_mut() {
                    question.update(intent);
                }
            }
            Intent::Hand(intent) => self.hand_over_holders_tap(intent, cx)?,
            Intent::Play(intent) => {
                if matches!(intent, PlayIntent::Away(..)) {
                    screens.close_overlays();
                }
                let around = self.surroundings();
                if let Ok(game) = self.documents.edit_open_game(cx.now) {
                    self.play.update(intent, game, around, cx)?;
                }
            }
            Intent::Share(intent) => {
                if let Some(next) = exchange::update(intent, screens, documents, &self.device, cx) {
                    self.hand_over(next, cx)?;
                }
            }
            Intent::OpenLiveTable | Intent::DealToGuests | Intent::Live(_) | Intent::Visit(..)
                if !CAN_HOST => {}
            Intent::OpenLiveTable => self.open_live_table(cx),
            Intent::DealToGuests if documents.open_game().is_none() => {
                self.start_game(FormKind::Dealt, cx)?
            }
            Intent::DealToGuests | Intent::Guest(_) => {}
            Intent::Live(intent) => self.host.update(intent, documents, cx),
            Intent::Visit(id, Visit::Arrive(arrival)) => {
                self.host.arrive(id, arrival, documents, cx)
            }
            Intent::Visit(id, Visit::Leave) => self.host.leave(id),
            Intent::Visit(id, Visit::Tap(intent, version)) => {
                self.hand_over_guests_tap(id, intent, &version, cx)
            }
            Intent::Wide(wide) => self.device.wide = wide,
            Intent::Browser(browser) => self.device.browser = Some(browser),
            Intent::Saved { key, report } => documents.note_saved(key, report, cx),
            Intent::Loaded(games, then) => {
                if documents.take_loaded(games, cx) {
                    self.hand_over(*then, cx)?;
                } else if *then == ShareIntent::Export(Format::Backup).into() {
                    // It says what it lacks.
                    self.hand_to_owner(*then, cx)?;
                }
            }
            Intent::Resumed => {
                documents.retry_saves();
                documents.look_for_news(cx);
            }
            Intent::Reread(news) => documents.take_news(news, cx),
            Intent::Clock => self.clock.wake(cx.now),
            Intent::RetrySaves => documents.retry_saves(),
            Intent::Downloaded(download, result) => self.downloads.arrived(download, result, cx),
        }
        Ok(())
    }

    /// Takes what was typed on the screen that is being left, and says what it could not take.
    fn finish_screen(&mut self, cx: &mut Context) {
        let refusal = self.screens.top().refusal(&self.documents);
        if let Some(intent) = self.screens.top().last_intent() {
            let handled = self.hand_over(intent, cx);
            self.tell_of_problem(handled, cx);
        }
        // The next screen may share the game.
        self.documents.note_changes(cx);
        if let Some(refusal) = refusal {
            cx.tell(say!("not-changed", reason = refusal));
        }
    }

    fn follow_other_copy(&mut self) {
        if self.documents.take_news_of_open_game() {
            self.screens.forget_what_rested_on_the_log();
            self.play.reset();
        }
    }

    /// Its key.
    fn game_under_way(&self) -> Option<String> {
        self.saved_game().filter(|saved| !saved.is_over())?;
        self.documents.open_key().map(str::to_owned)
    }

    /// A round can end a game, and so can a correction, a new target or the table's word.
    fn show_result_if_just_over(&mut self, was_under_way: Option<String>) {
        let is_same_game =
            was_under_way.is_some() && was_under_way.as_deref() == self.documents.open_key();
        if is_same_game
            && self.saved_game().is_some_and(SavedGame::is_over)
            && self.screens.is_at_table()
        {
            self.go(Route::Result);
        }
    }

    /// By key. Some may be on the shelf.
    fn games_needed_for(&self, intent: &Intent) -> Vec<String> {
        match intent {
            Intent::OpenGame(key) | Intent::DeleteGame(key) | Intent::RestoreGame(key) => {
                vec![key.clone()]
            }
            Intent::Begin(occasion) => {
                solo::game_begun_for(*occasion, &self.documents).into_iter().collect()
            }
            Intent::People(intent) => screens::people::games_needed_for(intent, &self.documents),
            Intent::Share(intent) => {
                exchange::games_needed_for(intent, &self.screens, &self.documents, &self.device)
            }
            Intent::Live(LiveIntent::Remove { token }) => {
                host::games_under_way_of(token, &self.documents)
            }
            Intent::Live(LiveIntent::OpenWithoutWindow { terms, .. }) => {
                host::game_to_resume(terms, &self.documents).into_iter().collect()
            }
            _ => Vec::new(),
        }
    }

    fn hand_over_holders_tap(&mut self, intent: HandIntent, cx: &mut Context) -> Handled {
        let around = self.surroundings();
        let Some(Screen::Play(draft)) = self.screens.top_mut() else { return Ok(()) };
        let game = self.documents.edit_open_game(cx.now)?;
        if let Some(tip) = self.play.tap(intent, Role::Holder, draft, game, around, cx)? {
            self.documents.library_mut().tips_seen.push(tip.id().into());
        }
        Ok(())
    }

    /// The host is not handed the screens, so that no guest can change what this device shows.
    fn hand_over_guests_tap(
        &mut self,
        id: u64,
        intent: GuestIntent,
        version: &GameVersion,
        cx: &mut Context,
    ) {
        let Some(language) = self.host.accept_tap(id, &intent, version, &self.documents) else {
            return;
        };
        let had_challenge = self
            .hosted()
            .is_some_and(|hosted| hosted.waiting_challenger().is_some());
        language.speaking(|| {
            let handled = self.carry_out_guests_tap(id, intent, cx);
            self.tell_of_problem(handled, cx);
        });
        if let Some(notice) = cx.take_notice() {
            self.host.tell(id, notice);
        }
        if !had_challenge
            && !self.screens.can_take_challenge()
            && let Some(hosted) = self.hosted()
        {
            hosted.point_to_waiting_challenge(cx);
        }
    }

    fn carry_out_guests_tap(&mut self, id: u64, intent: GuestIntent, cx: &mut Context) -> Handled {
        let around = self.surroundings();
        match self
            .host
            .tap(id, intent, self.screens.table_activity(), &mut self.documents, cx)?
        {
            AfterTap::Nothing => {}
            AfterTap::Hand { intent, role, draft } => {
                self.play.tap(
                    intent,
                    role,
                    draft,
                    self.documents.edit_open_game(cx.now)?,
                    around,
                    cx,
                )?;
            }
            AfterTap::GoOn => match self.saved_game() {
                None => self.start_game(FormKind::Dealt, cx)?,
                Some(saved) if saved.is_over() => self.play_again(cx)?,
                Some(_) => self.deal_round(cx)?,
            },
        }
        Ok(())
    }

    fn tell_of_problem(&self, handled: Handled, cx: &mut Context) {
        if let Err(problem) = handled {
            cx.tell(words::problem(&problem, self.game()));
        }
    }

    fn ask_for_downloads(&mut self, was_tapped: bool, cx: &mut Context) {
        let chosen = self.library().settings.language.unwrap_or(self.device.language);
        self.downloads.want(Download::Words(chosen), was_tapped, cx);
        if chosen.is_ready() {
            self.language = chosen;
        }
        if self.screens.top().route() == Route::Rulebook {
            self.downloads.want(Download::Ask(self.language), was_tapped, cx);
        }
        if let Some(bot) = self.bot_download() {
            self.downloads.want(bot, was_tapped, cx);
        }
    }

    fn bot_download(&self) -> Option<Download> {
        let dealt = self.saved_game().filter(|saved| saved.is_dealt())?;
        Some(Download::Bot(Weights::for_game(dealt.game.rules())))
    }

    /// What follows any intent: screens that are out of date close, and the game moves on as far as
    /// it can.
    fn carry_on(&mut self, cx: &mut Context) -> Handled {
        self.screens.close_outdated(&self.documents, self.hosted().is_some());
        let is_watched = self.keeps_awake();
        self.clock.follow(self.documents.open_game().filter(|_| is_watched), cx);
        if self.screens.can_take_challenge()
            && let Some(challenger) = self.host.take_challenge(&self.documents)
            && let Some(Screen::Table(table)) = self.screens.top_mut()
        {
            table.take_challenge(challenger, &mut self.documents.edit_open_game(cx.now)?, cx)?;
        }
        if self.play.is_skipping() {
            self.deal_round(cx)?;
        }
        let expects_weights =
            self.bot_download().is_some_and(|bot| self.downloads.is_expected(bot));
        let around = self.surroundings().expecting_weights(expects_weights);
        if let Ok(game) = self.documents.edit_open_game(cx.now) {
            self.play.advance(game, around, cx)?;
        }
        let awaited = self
            .saved_game()
            .map(|saved| self.play.awaited(saved, around))
            .unwrap_or_default();
        self.host.wait_for(awaited, &self.documents, cx);
        Ok(())
    }

    pub(super) fn go(&mut self, route: Route) {
        if route == Route::KeepGames && self.advises_on_storage() {
            storage_advice::note_seen(&mut self.documents);
        }
        self.screens.go(route, &self.documents, &self.device, self.now);
    }
}
