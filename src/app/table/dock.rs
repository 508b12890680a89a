//! The status line and the buttons under the table: only those that the game and the moment call
//! for.

use super::{Call, TableIntent, TablePanel, stack, unnamed_swap};
use crate::app::documents::SavedGame;
use crate::app::screens::Route;
use crate::app::summary::{self, last_move};
use crate::app::{Control, Intent, Look, control};
use crate::cards::{Edition, Face};
use crate::game::OpenRound;
use crate::referee::{Move, Phase, Play, Power, Referee, Switch, Verdict, WildChallenge};
use crate::words::{self, Names, rich, say};

const MOST_TILES_IN_A_ROW: usize = 5;

#[derive(Default)]
pub struct Dock {
    pub status: String,
    pub asking: bool,
    pub offers: Vec<Control>,
    pub rows: Vec<Vec<Control>>,
}

pub(super) fn ask_button() -> Control {
    control(say!("table-ask"), Look::Narrow("book"), Route::Rulebook)
}

/// A game with nothing to challenge has room for these in the bottom row.
fn stack_and_knockout(referee: &Referee, looks: [Look; 2]) -> Vec<Control> {
    let begin = |id: &str, look, call| control(say!(id), look, TableIntent::Begin(call));
    let knockout = referee
        .rules()
        .knockout
        .map(|_| begin("table-knockout", looks[0], Call::KnockOut));
    let stack = (!stack::draw_cards(referee).is_empty())
        .then(|| begin("table-stack", looks[1], Call::Stack { by: None, is_begun: false }));
    knockout.into_iter().chain(stack).collect()
}

/// What a loose round can note, in even rows.
fn tiles(referee: &Referee, edition: &Edition) -> Vec<Vec<Control>> {
    let rules = referee.rules();
    let tile = |id: &str, icon, intent: Intent| control(say!(id), Look::Tile(icon), intent);
    let begin = |call| TableIntent::Begin(call).into();
    let plays = |power, id, icon| {
        rules
            .face_with(power)
            .map(|face| tile(id, icon, begin(Call::Plays(face))))
    };
    let is_number = |power| rules.face_with(power).is_some_and(Face::is_number);
    let swap = if is_number(Power::SwapsHands) { "table-swap" } else { "table-any-swap" };
    let pass = if is_number(Power::PassesHands) { "table-pass" } else { "table-any-pass" };
    let tiles = [
        rules
            .deck()
            .is_two_sided()
            .then(|| tile("face-flip", "flip", Move::Flip.into())),
        (rules.swaps_hands() || edition.swaps).then(|| tile(swap, "swap", begin(Call::Swap(None)))),
        (rules.passes_hands() || edition.passes)
            .then(|| tile(pass, "pass", TableIntent::PassHands.into())),
        plays(Power::WildChallenge, "table-wild", "wild"),
        plays(Power::Roulette, "table-roulette", "roulette"),
        plays(Power::ShufflesHands, "table-shuffle", "shuffle"),
        (rules.deck().has(Face::WildBlank))
            .then(|| tile("table-blank", "edit", TablePanel::Blank.into())),
        (rules.misplay > 0).then(|| tile("table-misplay", "undo", begin(Call::Misplay))),
        rules
            .is_refereed()
            .then(|| tile("table-missed-uno", "shout", begin(Call::MissedUno))),
    ];
    let mut tiles: Vec<Control> = tiles.into_iter().flatten().collect();
    if rules.has_challenges() {
        tiles.extend(stack_and_knockout(referee, [Look::Tile("close"), Look::Tile("stack")]));
    }
    let rows = tiles.len().div_ceil(MOST_TILES_IN_A_ROW).max(1);
    tiles
        .chunks(tiles.len().div_ceil(rows).max(1))
        .map(<[_]>::to_vec)
        .collect()
}

/// The bottom row. A followed round knows when there is nothing to challenge.
pub(super) fn last_row(referee: &Referee) -> Vec<Control> {
    if !referee.rules().has_challenges() {
        let mut rest = stack_and_knockout(referee, [Look::Plain, Look::Primary]);
        if rest.is_empty() || referee.is_followed() {
            rest = vec![control(say!("sheet-title"), Look::Plain, Route::Sheet)];
        }
        return [vec![ask_button()], rest].concat();
    }
    let challenge =
        control(say!("table-challenge"), Look::Primary, TableIntent::Begin(Call::CHALLENGE));
    vec![ask_button(), challenge.enabled_if(!Call::CHALLENGE.choices(referee).is_empty())]
}

/// Whether the idle table offers this call. A followed round offers a missed UNO on each seat.
pub(in crate::app) fn can_begin(call: Call, saved: &SavedGame) -> bool {
    let referee = saved.referee();
    let is_under_way = referee.is_followed() && referee.out().is_none();
    let begin = Some(TableIntent::Begin(call).into());
    let mut buttons = Dock::of(saved, None, &saved.names()).rows.into_iter().flatten();
    (is_under_way && call == Call::MissedUno) || buttons.any(|button| button.intent == begin)
}

pub(super) fn result_offer(saved: &SavedGame) -> Option<Control> {
    saved
        .is_over()
        .then(|| control(say!("table-result"), Look::Plain, Route::Result))
}

fn hands_offer(referee: &Referee) -> Option<Control> {
    let moved = referee
        .all_seats()
        .any(|seat| referee.holder_of_hand(seat) != Some(seat));
    moved.then(|| control(say!("hands-title"), Look::Plain, TablePanel::Hands))
}

impl Dock {
    pub fn of(saved: &SavedGame, call: Option<Call>, names: &Names) -> Self {
        let game = &saved.game;
        let open = saved.game.open();
        match (call, open.referee.phase()) {
            _ if !game.standings().can_play() => Self::stopped(saved),
            (Some(Call::Stack { by: Some(by), is_begun }), _) => {
                Self::stack(by, is_begun, open, names)
            }
            (Some(call), _) => Self::calling(call, &open.referee, names),
            (_, Phase::WildChallenge(wild)) => Self::wild_challenge(wild, open, names),
            _ if open.referee.is_followed() || open.referee.out().is_some() => {
                Self::followed(saved, names)
            }
            _ if saved.awaits_first_card() => Self::first_card(saved),
            _ => Self::loose(saved, names),
        }
    }

    fn stopped(saved: &SavedGame) -> Self {
        let players = control(say!("seating-title"), Look::Plain, Route::Seating);
        let result = saved
            .is_over()
            .then(|| control(say!("table-result"), Look::Primary, Route::Result));
        let status =
            if saved.is_over() { summary::standing(&saved.game) } else { say!("problem-one-side") };
        Self {
            status,
            rows: vec![[players].into_iter().chain(result).collect()],
            ..Self::default()
        }
    }

    fn loose(saved: &SavedGame, names: &Names) -> Self {
        let game = &saved.game;
        let open = game.open();
        let last = open.notes.last().map(|note| note.made);
        let other_way = (last == Some(Move::Rotate) && open.referee.still_in().len() > 2)
            .then(|| control(say!("table-other-way"), Look::Plain, TableIntent::PassedOtherWay));
        let news = match (last, unnamed_swap(open)) {
            (_, Some((_, seven))) => {
                Some(say!("hands-swapped-with-whom", name = names.at(seven.by)))
            }
            (
                Some(
                    Move::Swap(..) | Move::Rotate | Move::Flip | Move::KnockOut(_) | Move::Draw(_),
                ),
                _,
            ) => last_move(&open.notes, &open.referee, names),
            _ => saved.is_over().then(|| summary::standing(game)),
        };
        let offer = other_way
            .or_else(|| stack::offer_to_go_on(open))
            .or_else(|| hands_offer(&open.referee))
            .or_else(|| result_offer(saved));
        Self {
            status: news.unwrap_or_else(|| say!("table-hint")),
            asking: false,
            offers: offer.into_iter().collect(),
            rows: [tiles(&open.referee, &game.setup().edition), vec![last_row(&open.referee)]]
                .concat(),
        }
    }

    fn calling(call: Call, referee: &Referee, names: &Names) -> Self {
        let has_claims = referee.rules().has_claims();
        let laid = matches!(referee.phase(), Phase::WildChallenge(_));
        let status = match call {
            Call::Challenge { of: None, by } => {
                let question = match referee.rules().guarded_face(referee.side()) {
                    Some(face) => say!("call-who-played-wild", card = words::face(face)),
                    None => say!("call-who-played"),
                };
                by.map(|by| say!("live-was-first", name = names.at(by)) + " ")
                    .unwrap_or_default()
                    + &question
            }
            Call::Challenge { of: Some(of), by: None } => {
                say!("call-who-challenged", name = names.at(of))
            }
            Call::Challenge { of: Some(of), .. } if laid => {
                let exact = referee.rules().has(Switch::ExactLay);
                say!(if exact { "call-laid-exact" } else { "call-laid" }, name = names.at(of))
            }
            Call::Challenge { of: Some(of), .. } => {
                say!(
                    if has_claims { "call-verdict" } else { "call-verdict-four" },
                    name = names.at(of)
                )
            }
            Call::Swap(None) => say!("call-who-swaps"),
            Call::Swap(Some(by)) | Call::SwapWith { play: Play { by, .. }, .. } => {
                say!("call-swap-with", name = names.at(by))
            }
            Call::MissedUno => say!("call-who-missed"),
            Call::Plays(face) => say!("call-who-played-wild", card = words::face(face)),
            Call::Stack { .. } => say!("call-who-stacks"),
            Call::KnockOut => {
                say!("call-who-is-out", cards = referee.rules().knockout_limit().unwrap_or(0))
            }
            Call::Misplay => say!("call-who-misplayed"),
            Call::FollowFrom => say!("call-whose-turn"),
        };
        let verdict =
            |id: &str, verdict| control(say!(id), Look::Light, TableIntent::Verdict(verdict));
        let verdicts = match call {
            Call::Challenge { of: Some(_), by: Some(_) } if !has_claims => {
                vec![
                    verdict("verdict-legal", Verdict::Honest),
                    verdict("verdict-bluff", Verdict::Lying),
                ]
            }
            Call::Challenge { of: Some(_), by: Some(_) } => {
                let regular = (!laid).then(|| verdict("verdict-regular", Verdict::Regular));
                [verdict("verdict-truth", Verdict::Honest), verdict("verdict-lie", Verdict::Lying)]
                    .into_iter()
                    .chain(regular)
                    .collect()
            }
            _ => Vec::new(),
        };
        let cancel = vec![control(say!("cancel"), Look::Plain, Intent::Back)];
        Self { status, asking: true, offers: Vec::new(), rows: vec![verdicts, cancel] }
    }

    fn wild_challenge(wild: WildChallenge, open: &OpenRound, names: &Names) -> Self {
        let challenged =
            matches!(open.notes.last().map(|note| note.made), Some(Move::Challenge { .. }));
        let so_far = last_move(&open.notes, &open.referee, names)
            .filter(|_| challenged)
            .unwrap_or_else(|| rich!("table-wild-lay"));
        let status = rich!("table-wild-ask", news = so_far, name = names.at(wild.by));
        let stop = control(
            say!("table-wild-stop", name = names.at(wild.by)),
            Look::Light,
            Move::Stop(wild.by),
        );
        Self { status, asking: true, offers: Vec::new(), rows: vec![vec![ask_button(), stop]] }
    }
}
