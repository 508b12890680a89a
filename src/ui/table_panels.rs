//! What slides up over the table: its menu, one seat, and the card picker.

use super::card::{paint_class, shape, symbol};
use super::controls::{Button, button, link_row, stepper, switch_row};
use super::frame::Dialog;
use crate::app::documents::SavedGame;
use crate::app::screens::{Route, ScoreIntent};
use crate::app::table::{Call, Picker, Purpose, TableIntent, TablePanel};
use crate::app::{App, Intent, summary};
use crate::ask::Question;
use crate::cards::{Color, DeckSide, Face, Noted};
use crate::referee::{Move, Referee, Rule, Seat, Seats, Switch, Uncounted};
use crate::words::{self, Names, say};
use dioxus::prelude::*;

pub fn panel(panel: &TablePanel, saved: &SavedGame, app: &App) -> Dialog {
    let names = &saved.names();
    match panel {
        TablePanel::Menu => menu(saved, app),
        TablePanel::Hands => super::hands::panel(saved.game.open(), names),
        TablePanel::Seat(shown) => seat(*shown, &saved.referee().as_the_table_sees_it(), names),
        TablePanel::Picker(shown) => picker(*shown, saved.referee(), names),
        TablePanel::Count => count(saved.referee(), names),
        TablePanel::Blank => blank_cards(saved),
        TablePanel::Ruling(sheet) => super::ruling::panel(sheet, saved.game.open(), names),
    }
}

fn menu(saved: &SavedGame, app: &App) -> Dialog {
    let rules = saved.game.rules();
    let setup = saved.game.setup();
    let hands_move = rules.moves_hands() || setup.edition.swaps || setup.edition.passes;
    let options = super::house_rules::in_words(&rules.options(), saved.game.own_rules());
    let options = if options.is_empty() { say!("rules-title.about") } else { options };
    let content = rsx! {
        {link_row(say!("sheet-title"), say!("sheet-title.about"), Route::Sheet)}
        {link_row(say!("seating-title"), say!("seating-title.about"), Route::Seating)}
        {link_row(say!("rules-title"), options, Route::TableRules(None))}
        if saved.can_be_ended() {
            {link_row(say!("end-game"), summary::standing(&saved.game), Intent::EndGame)}
        }
        if hands_move {
            {link_row(say!("hands-title"), String::new(), TablePanel::Hands)}
        }
        if rules.is_refereed() {
            {follow_switch(saved)}
        }
        {link_row(say!("share-title"), String::new(), Route::Share)}
        {super::host::row(app)}
        {link_row(say!("live-board"), say!("live-board.about"), Route::Board)}
        {super::settings::table_top(app.library().settings)}

    };
    Dialog::titled(say!("table-menu"), content)
}

fn count(referee: &Referee, names: &Names) -> Dialog {
    const MOST: u8 = 24;
    let uncounted = referee.uncounted();
    let title = uncounted.map_or_else(String::new, |Uncounted { seat, is_shed, .. }| {
        say!(
            if is_shed { "follow-how-many-shed" } else { "follow-how-many-taken" },
            name = names.at(seat)
        )
    });
    let counts = (0..=MOST).filter_map(|cards| Some((cards, uncounted?.counted_as(cards))));
    let content = rsx! {
        h2 { "{title}" }
        div { class: "scroll",
            div { class: "grid five",
                for (cards, made) in counts.filter(|&(_, made)| referee.preview(made).is_ok()) {
                    {button("", cards.to_string(), made)}
                }
            }
        }
        {button("", say!("follow-not-counted"), Intent::Back)}
    };
    Dialog { label: title, content }
}

fn blank_cards(saved: &SavedGame) -> Dialog {
    let written = saved.game.own_rules().iter().filter(|rule| rule.is_on_a_card);
    let content = rsx! {
        p { class: "hint", {words::rule_text(Rule::K3)} }
        for rule in written {
            p { class: "box", dir: "auto", "{rule.text}" }
        }
        {link_row(say!("own-write"), String::new(), Route::TableRules(Question::find("blank")))}
    };
    Dialog::titled(words::face(Face::WildBlank), content)
}

fn follow_switch(saved: &SavedGame) -> Element {
    let is_on = saved.referee().is_followed() || saved.awaits_first_card();
    let toggle = Some(TableIntent::Follow(!is_on).into());
    switch_row(say!("follow-title"), say!("follow-title.about"), is_on, toggle)
}

fn seat(seat: Seat, referee: &Referee, names: &Names) -> Dialog {
    let has_turn = referee.turn() == Some(seat);
    let swap = TableIntent::Begin(Call::Swap(Some(seat)));
    let may_call = referee.preview(Move::Uno(seat)).is_ok();
    let call_uno = may_call.then(|| Intent::from(TableIntent::CallsUno(seat)));
    let jump_in = Picker { purpose: Purpose::Play(seat), color: referee.color() };
    let content = rsx! {
        {card_count(seat, referee)}
        div { class: "grid two",
            Button { intent: (!has_turn).then(|| Move::Turn(seat).into()),
                {say!("follow-their-turn")}
            }
            {button("", say!("follow-went-out"), ScoreIntent::Begin(Seats::only(seat)))}
            Button { intent: call_uno, {say!("follow-calls-uno")} }
            {button("", say!("table-missed-uno"), TableIntent::Catch(seat))}
            if referee.rules().moves_hands() {
                {button("", say!("table-any-swap"), swap)}
                {button("", say!("table-any-pass"), TableIntent::PassHands)}
            }
            if referee.rules().knockout.is_some() {
                {button("", say!("table-knockout"), Move::KnockOut(seat))}
            }
            if referee.rules().misplay > 0 {
                {button("", say!("table-misplay"), TableIntent::Misplay(seat))}
            }
            if referee.rules().deck().is_two_sided() {
                {button("", say!("face-flip"), Move::Flip)}
            }
            if referee.rules().has(Switch::JumpIn) {
                {button("", say!("follow-jumps-in"), TablePanel::Picker(jump_in))}
            }
        }
    };
    Dialog::titled(names.at(seat).to_owned(), content)
}

fn card_count(seat: Seat, referee: &Referee) -> Element {
    let set = |cards: Option<u8>| {
        let cards = cards.filter(|&cards| cards > 0)?;
        Some(TableIntent::Count(seat, cards).into())
    };
    let row = |value, fewer, more| stepper(say!("follow-cards"), String::new(), value, fewer, more);
    match referee.hand_size(seat) {
        Some(cards) => row(cards.to_string(), set(cards.checked_sub(1)), set(cards.checked_add(1))),
        None => {
            let as_dealt = set(Some(referee.rules().hand_size));
            row("?".into(), as_dealt.clone(), as_dealt)
        }
    }
}

pub fn color_keys(
    side: DeckSide,
    chosen: Option<Color>,
    intent: impl Fn(Color) -> Intent,
) -> Element {
    rsx! {
        div { class: "buttons",
            for color in side.colors() {
                Button {
                    intent: intent(color),
                    class: "swatch {color.id()}",
                    label: words::color(color),
                    pressed: chosen == Some(color),
                    {shape(Some(color))}
                }
            }
        }
    }
}

fn picker(picker: Picker, referee: &Referee, names: &Names) -> Dialog {
    let title = match picker.purpose {
        Purpose::Start => say!("follow-first-card"),
        Purpose::Top => say!("follow-top-card"),
        Purpose::Claim(by) => say!("follow-which-claim", name = names.at(by)),
        Purpose::Play(by) | Purpose::PlayAnyway(by) => {
            say!("follow-which-card", name = names.at(by))
        }
    };
    let in_color = |color| TablePanel::Picker(Picker { color: Some(color), ..picker }).into();
    let content = rsx! {
        h2 { class: "clip", "{title}" }
        div { class: "scroll",
            {color_keys(referee.side(), picker.color, in_color)}
            if matches!(picker.purpose, Purpose::Claim(_)) {
                {face_keys(picker, referee, true)}
            } else if picker.purpose.player().is_some() && referee.rules().has_claims() {
                h3 { class: "label", {say!("follow-face-up")} }
                {face_keys(picker, referee, false)}
                h3 { class: "label", {say!("follow-claimed-as")} }
                {face_keys(picker, referee, true)}
            } else {
                {face_keys(picker, referee, false)}
            }
        }
        {button("", say!("cancel"), Intent::Back)}
    };
    Dialog { label: title, content }
}

fn face_keys(picker: Picker, referee: &Referee, face_down: bool) -> Element {
    let rules = referee.rules();
    let label = say!(if face_down { "follow-face-down" } else { "follow-face-up" });
    let cards = rules
        .deck()
        .faces_on(referee.side())
        .iter()
        .map(|&face| picker.card(face, referee))
        .filter(|&card| {
            picker.purpose.player().is_none() || rules.check_way_up(card, face_down).is_ok()
        });
    let class = |card: Noted| {
        let unlikely = if picker.accepts(referee, card, face_down) { "" } else { "unlikely" };
        format!("face {} {unlikely}", paint_class(card))
    };
    rsx! {
        div { class: "grid faces", role: "group", aria_label: label,
            for card in cards {
                Button {
                    intent: Intent::from(TableIntent::Card {
                        picker,
                        card,
                        face_down,
                    }),
                    class: class(card),
                    label: words::noted(card),
                    {symbol(card.face)}
                }
            }
        }
    }
}
