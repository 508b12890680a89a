//! The status line and the buttons under the table: only those that the game and the moment call
//! for.

use super::{Call, Picker, Purpose, TableIntent, TablePanel, unnamed_swap};
use crate::app::documents::SavedGame;
use crate::app::screens::{Route, ScoreIntent};
use crate::app::summary::{self, last_move};
use crate::app::{Control, Intent, Look, control};
use crate::cards::{Color, Noted};
use crate::game::OpenRound;
use crate::referee::{Move, Phase, Play, Referee, Seat, Switch, Verdict, WildChallenge};
use crate::words::{self, Names, rich, say};

#[derive(Default)]
pub struct Dock {
    pub status: String,
    pub asking: bool,
    pub offers: Vec<Control>,
    pub rows: Vec<Vec<Control>>,
}

fn ask_button() -> Control {
    control(say!("table-ask"), Look::Narrow("book"), Route::Rulebook)
}

/// The bottom row. A followed round knows when there is nothing to challenge.
fn last_row(referee: &Referee) -> Vec<Control> {
    if !referee.rules().has_challenges() {
        let sheet = control(say!("sheet-title"), Look::Plain, Route::Sheet);
        return vec![ask_button(), sheet];
    }
    let challenge =
        control(say!("table-challenge"), Look::Primary, TableIntent::Begin(Call::CHALLENGE));
    vec![ask_button(), challenge.enabled_if(!Call::CHALLENGE.choices(referee).is_empty())]
}

fn result_offer(saved: &SavedGame) -> Option<Control> {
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
            (Some(call), _) => Self::calling(call, &open.referee, names),
            (_, Phase::WildChallenge(wild)) => Self::wild_challenge(wild, open, names),
            _ if open.referee.is_followed() || open.referee.out().is_some() => {
                Self::followed(open, names)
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
        let rules = game.rules();
        let edition = &game.setup().edition;
        let tile = |id: &str, icon, intent: Intent| control(say!(id), Look::Tile(icon), intent);
        let begin = |call| TableIntent::Begin(call).into();
        let (swap, pass) = if rules.moves_hands() {
            ("table-swap", "table-pass")
        } else {
            ("table-any-swap", "table-any-pass")
        };
        let tiles = [
            (rules.moves_hands() || edition.swaps)
                .then(|| tile(swap, "swap", begin(Call::Swap(None)))),
            (rules.moves_hands() || edition.passes)
                .then(|| tile(pass, "pass", TableIntent::PassHands.into())),
            rules
                .wild_challenge_face()
                .map(|_| tile("table-wild", "wild", begin(Call::Wild))),
            rules
                .is_refereed()
                .then(|| tile("table-missed-uno", "shout", begin(Call::MissedUno))),
        ];
        let last = open.notes.last().map(|note| note.made);
        let other_way = (last == Some(Move::Rotate) && open.referee.seats() > 2)
            .then(|| control(say!("table-other-way"), Look::Plain, TableIntent::PassedOtherWay));
        let news = match (last, unnamed_swap(open)) {
            (_, Some((_, seven))) => {
                Some(say!("hands-swapped-with-whom", name = names.at(seven.by)))
            }
            (Some(Move::Swap(..) | Move::Rotate), _) => {
                last_move(&open.notes, &open.referee, names)
            }
            _ => saved.is_over().then(|| summary::standing(game)),
        };
        let offer = other_way
            .or_else(|| hands_offer(&open.referee))
            .or_else(|| result_offer(saved));
        Self {
            status: news.unwrap_or_else(|| say!("table-hint")),
            asking: false,
            offers: offer.into_iter().collect(),
            rows: vec![tiles.into_iter().flatten().collect(), last_row(&open.referee)],
        }
    }

    fn calling(call: Call, referee: &Referee, names: &Names) -> Self {
        let has_claims = referee.rules().has_claims();
        let laid = matches!(referee.phase(), Phase::WildChallenge(_));
        let status = match call {
            Call::Challenge { of: None, by } => {
                let question =
                    say!(if has_claims { "call-who-played" } else { "call-who-played-four" });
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
            Call::Wild => say!("call-who-played-wild"),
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

    fn first_card(saved: &SavedGame) -> Self {
        let picker = TablePanel::Picker(Picker { purpose: Purpose::Start, color: None });
        let rows = vec![
            vec![
                control(say!("follow-start-number"), Look::Light, Move::Start(Noted::SOME_NUMBER)),
                control(say!("follow-start-pick"), Look::Light, picker),
            ],
            vec![
                ask_button(),
                control(
                    say!("follow-under-way"),
                    Look::Plain,
                    TableIntent::Begin(Call::FollowFrom),
                ),
            ],
        ];
        match result_offer(saved) {
            Some(result) => {
                let status = say!("follow-to-play-on", standing = summary::standing(&saved.game));
                Self { status, asking: false, offers: vec![result], rows }
            }
            None => {
                Self { status: say!("follow-first-card"), asking: true, offers: Vec::new(), rows }
            }
        }
    }

    fn followed(open: &OpenRound, names: &Names) -> Self {
        let referee = &open.referee;
        let next = open.referee.if_claim_stands();
        let not_yet = || control(say!("follow-not-out"), Look::Plain, TableIntent::NotOutYet);
        let rows = match (referee.phase(), next.turn()) {
            (Phase::Over { out, .. }, _) => {
                vec![vec![
                    not_yet(),
                    control(say!("follow-score"), Look::Primary, ScoreIntent::Begin(out)),
                ]]
            }
            (Phase::Naming(by), _) => {
                let name = |color| {
                    control(
                        words::color(color),
                        Look::Color(Some(color)),
                        Move::Name(by, Some(color)),
                    )
                };
                vec![Color::ALL.map(name).into(), last_row(referee)]
            }
            (_, None) => {
                vec![
                    vec![not_yet(), control(say!("follow-stands"), Look::Light, Move::Stands)],
                    last_row(referee),
                ]
            }
            (_, Some(turn)) => vec![colors(turn), quick_moves(&next, turn), last_row(referee)],
        };
        let status = last_move(&open.notes, &open.referee, names)
            .or_else(|| next.turn().map(|turn| rich!("effect-turn", name = names.at(turn))));
        Self {
            status: status.unwrap_or_default(),
            asking: false,
            offers: offers(open, names),
            rows,
        }
    }
}

fn colors(turn: Seat) -> Vec<Control> {
    let key = |color: Option<Color>| {
        let label = color.map_or_else(|| say!("follow-any-color"), words::color);
        control(
            label,
            Look::Color(color),
            TablePanel::Picker(Picker { purpose: Purpose::Play(turn), color }),
        )
    };
    Color::ALL.map(Some).into_iter().chain([None]).map(key).collect()
}

/// The turns that take one tap.
fn quick_moves(next: &Referee, turn: Seat) -> Vec<Control> {
    let picker = Picker { purpose: Purpose::Play(turn), color: None };
    let card = Noted::SOME_NUMBER;
    let play = |id: &str, face_down| {
        control(say!(id), Look::Light, TableIntent::Card { picker, card, face_down })
    };
    let plays = if next.rules().has_claims() {
        vec![play("follow-face-up", false), play("follow-face-down", true)]
    } else {
        vec![play("follow-plays", false)]
    };
    let draws_on = next.rules().has(Switch::DrawUntilPlayable);
    let draw = |moves: &[Move]| {
        control(say!("follow-draws"), Look::Light, TableIntent::Note(moves.to_vec()))
    };
    let others = match next.phase() {
        Phase::Owed(owed) => {
            return vec![control(
                say!("follow-takes", cards = owed.cards),
                Look::Light,
                Move::Draw(turn),
            )];
        }
        Phase::Drawn { dry, .. } => {
            let pass = control(say!("follow-passes"), Look::Light, Move::Pass(turn));
            (draws_on && !dry)
                .then(|| draw(&[Move::Draw(turn)]))
                .into_iter()
                .chain([pass])
                .collect()
        }
        _ if draws_on => vec![draw(&[Move::Draw(turn)])],
        _ => vec![draw(&[Move::Draw(turn), Move::Pass(turn)])],
    };
    [plays, others].concat()
}

fn offers(open: &OpenRound, names: &Names) -> Vec<Control> {
    let referee = open.referee.if_claim_stands();
    if let Some(seat) = referee.all_seats().find(|&seat| referee.must_call(seat)) {
        let called = control(say!("follow-called"), Look::Plain, TableIntent::CallsUno(seat));
        return vec![called, control(say!("follow-caught"), Look::Plain, TableIntent::Catch(seat))];
    }
    match open.notes.last().map(|note| note.made) {
        Some(Move::Pass(by)) => {
            vec![control(
                say!("follow-plays-drawn", name = names.at(by)),
                Look::Plain,
                TableIntent::PlaysDrawnCard,
            )]
        }
        _ => Vec::new(),
    }
}
