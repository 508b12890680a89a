//! The dock of a round that is followed turn by turn.

use super::dock::{Dock, ask_button, last_row, result_offer};
use super::{Call, Picker, Purpose, TableIntent, TablePanel};
use crate::app::documents::SavedGame;
use crate::app::screens::ScoreIntent;
use crate::app::summary::{self, last_move};
use crate::app::{Control, Look, control};
use crate::cards::{Color, Noted};
use crate::game::OpenRound;
use crate::referee::{Move, Phase, Referee, Seat, Switch};
use crate::words::{self, Names, rich, say};

impl Dock {
    pub(super) fn first_card(saved: &SavedGame) -> Self {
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

    pub(super) fn followed(saved: &SavedGame, names: &Names) -> Self {
        let open = saved.game.open();
        let referee = &open.referee;
        let next = open.referee.as_the_table_sees_it();
        let not_yet = || control(say!("follow-not-out"), Look::Plain, TableIntent::NotOutYet);
        let rows = match (referee.phase(), next.turn()) {
            (Phase::Over { out, .. }, _) => {
                let score = control(say!("follow-score"), Look::Primary, ScoreIntent::Begin(out));
                let rests_on_counts = referee.is_followed() || referee.knocked_out().is_empty();
                vec![rests_on_counts.then(not_yet).into_iter().chain([score]).collect()]
            }
            (Phase::Naming(by), _) => {
                let name = |color| {
                    control(
                        words::color(color),
                        Look::Color(Some(color)),
                        Move::Name(by, Some(color)),
                    )
                };
                vec![referee.colors().map(name).into(), last_row(referee)]
            }
            (_, None) => {
                vec![
                    vec![not_yet(), control(say!("follow-stands"), Look::Light, Move::Stands)],
                    last_row(referee),
                ]
            }
            (_, Some(turn)) => {
                vec![colors(&next, turn), quick_moves(&next, turn), last_row(referee)]
            }
        };
        let status = last_move(&open.notes, &open.referee, names)
            .map(|news| summary::with_blank_words(news, &saved.game))
            .or_else(|| next.turn().map(|turn| rich!("effect-turn", name = names.at(turn))));
        Self {
            status: status.unwrap_or_default(),
            asking: false,
            offers: offers(open, names),
            rows,
        }
    }
}

fn colors(referee: &Referee, turn: Seat) -> Vec<Control> {
    let key = |color: Option<Color>| {
        let label = color.map_or_else(|| say!("follow-any-color"), words::color);
        control(
            label,
            Look::Color(color),
            TablePanel::Picker(Picker { purpose: Purpose::Play(turn), color }),
        )
    };
    referee.colors().map(Some).into_iter().chain([None]).map(key).collect()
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
            let label = match owed.cards {
                0 => say!("follow-draws"),
                cards => say!("follow-takes", cards = cards),
            };
            return vec![control(label, Look::Light, Move::Draw(turn))];
        }
        Phase::Drawn { dry, .. } => {
            let pass = control(say!("follow-passes"), Look::Light, Move::Pass(turn));
            (draws_on && !dry)
                .then(|| draw(&[Move::Draw(turn)]))
                .into_iter()
                .chain(next.preview(Move::Pass(turn)).is_ok().then_some(pass))
                .collect()
        }
        _ if draws_on => vec![draw(&[Move::Draw(turn)])],
        _ => vec![draw(&[Move::Draw(turn), Move::Pass(turn)])],
    };
    [plays, others].concat()
}

fn offers(open: &OpenRound, names: &Names) -> Vec<Control> {
    let referee = open.referee.as_the_table_sees_it();
    if open.referee.uncounted().is_some() {
        return vec![control(say!("follow-how-many"), Look::Plain, TablePanel::Count)];
    }
    if let Phase::Adding(by) = open.referee.phase()
        && !referee.must_call(by)
    {
        let picker = Picker { purpose: Purpose::Play(by), color: None };
        let label = say!("follow-adds", name = names.at(by));
        return vec![control(label, Look::Plain, TablePanel::Picker(picker))];
    }
    if let Some(seat) = referee.all_seats().find(|&seat| referee.must_call(seat)) {
        let called = control(say!("follow-called"), Look::Plain, TableIntent::CallsUno(seat));
        return vec![called, control(say!("follow-caught"), Look::Plain, TableIntent::Catch(seat))];
    }
    match open.notes.last().map(|note| note.made) {
        Some(Move::Pass(by)) if matches!(open.moves()[..], [.., Move::Draw(_), _]) => {
            vec![control(
                say!("follow-plays-drawn", name = names.at(by)),
                Look::Plain,
                TableIntent::PlaysDrawnCard,
            )]
        }
        _ => Vec::new(),
    }
}
