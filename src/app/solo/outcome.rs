//! What the result of a game against bots says to the one person in it.

use super::{MOST_STARS, daily, ladder};
use crate::app::documents::{Listing, Occasion, SavedGame, bot_name};
use crate::app::screens::Route;
use crate::app::{Control, Intent, Look, control};
use crate::game::Stats;
use crate::words::say;

pub struct Fact {
    pub title: String,
    pub text: String,
}

pub struct SoloResult {
    /// At a table of the ladder: each star's feat, and whether it was earned.
    pub stars: Vec<(String, bool)>,
    pub facts: Vec<Fact>,
    /// Of a daily deal. It gives no card away.
    pub text_to_share: Option<String>,
    pub next: Control,
}

/// As a liar, and as a doubter.
pub(super) fn record(stats: Stats) -> Vec<Fact> {
    let told = stats.lies_in_dealt_rounds;
    let through = told.saturating_sub(stats.caught_lying);
    let doubts = say!("solo-doubts.text", right = stats.lies_caught, made = stats.challenges);
    vec![
        Fact {
            title: say!("solo-bluffs"),
            text: say!("solo-bluffs.text", through = through, told = told),
        },
        Fact { title: say!("solo-doubts"), text: doubts },
    ]
}

impl SoloResult {
    /// None unless one person has played against bots.
    pub fn new(saved: &SavedGame, listing: &Listing) -> Option<Self> {
        let person = listing.only_person()?;
        let has_claims = saved.game.rules().has_claims();
        let facts = if has_claims { record(person.stats) } else { Vec::new() };
        let feats: [String; MOST_STARS] =
            [say!("star-win"), say!("star-sweep"), say!("star-clean")];
        let primary = |label, intent: Intent| control(label, Look::Primary, intent);
        let mut result = Self {
            stars: Vec::new(),
            text_to_share: None,
            next: primary(say!("result-again"), Intent::PlayAgain),
            facts,
        };
        match listing.occasion() {
            None => {}
            Some(quick @ Occasion::Quick) => {
                result.next = primary(say!("solo-another"), Intent::Begin(quick));
            }
            Some(table @ Occasion::Ladder(host)) => {
                result.stars = feats.into_iter().zip(ladder::feats(person)).collect();
                result.next = match ladder::host_after(host) {
                    _ if !person.won => primary(say!("ladder-again"), Intent::Begin(table)),
                    Some(next) => primary(
                        say!("ladder-next-table", name = bot_name(next)),
                        Intent::Begin(Occasion::Ladder(next)),
                    ),
                    None => primary(say!("ladder-climbed"), Route::PlayHome.into()),
                };
            }
            Some(Occasion::Daily(day)) => {
                result.text_to_share = daily_text(day, saved, listing, &result.facts);
                result.next =
                    control(say!("solo-quick"), Look::Plain, Intent::Begin(Occasion::Quick));
            }
        }
        Some(result)
    }
}

fn daily_text(day: i32, saved: &SavedGame, listing: &Listing, facts: &[Fact]) -> Option<String> {
    let you = [saved.only_person()?];
    let square =
        |(round, _): (&crate::game::Round, _)| if round.is_won_by(&you) { '🟨' } else { '⬛' };
    let squares: String = saved.game.sheet().rounds().map(square).collect();
    let mut lines = vec![
        say!("daily-shared", date = daily::date_in_words(day)),
        format!("{squares} {}", daily::placing(listing)?),
    ];
    let titles = [say!("daily-shared.bluffs"), say!("daily-shared.doubts")];
    lines.extend(
        titles
            .iter()
            .zip(facts)
            .map(|(title, fact)| format!("{title} {}", fact.text)),
    );
    Some(lines.join("\n"))
}
