//! One person's page: how they have been doing, and how they look.

use super::avatar::avatar;
use super::controls::{Button, button, header};
use super::people::periods;
use crate::app::Intent;
use crate::app::league::{Finish, Period, Profile, Ranked, Rivalry};
use crate::app::screens::PeopleIntent;
use crate::share::{Avatar, Calendar};
use crate::words::say;
use dioxus::prelude::*;

pub fn screen(profile: &Profile, period: Period, calendar: Calendar) -> Element {
    let Ranked { person, wins, games, stats, .. } = &profile.record;
    let subtitle = say!("person-wins", wins = *wins, games = *games);
    rsx! {
        {header(person.name.clone(), subtitle, avatar(profile.record.avatar))}
        {periods(period)}
        div { class: "scroll",
            if stats.rounds == 0 && *games == 0 {
                p { class: "hint", {say!("people-no-games")} }
            } else {
                {form(profile, calendar)}
                {rivalries(profile)}
                {facts(profile, calendar)}
            }
            {looks(&profile.record)}
            {merging(profile)}
        }
    }
}

fn form(profile: &Profile, calendar: Calendar) -> Element {
    let in_words = |finish: &Finish| {
        let date = calendar.in_words(finish.date);
        say!("person-finish", place = finish.place, players = finish.players, date = date)
    };
    rsx! {
        if !profile.form.is_empty() {
            h2 { class: "label", {say!("person-form")} }
            div { class: "grid five",
                for finish in &profile.form {
                    Button {
                        intent: Intent::OpenGame(finish.key.clone()),
                        class: if finish.won { "finish primary" } else { "finish" },
                        label: in_words(finish),
                        b { "{finish.place}" }
                        " "
                        small { {say!("person-of", players = finish.players)} }
                    }
                }
            }
        }
    }
}

fn rivalries(profile: &Profile) -> Element {
    let name = profile.record.person.name.as_str();
    let in_words = |ahead: usize, behind: usize| {
        say!("person-rivalry", name = name, ahead = ahead, behind = behind)
    };
    rsx! {
        if !profile.rivalries.is_empty() {
            h2 { class: "label", {say!("person-head-to-head")} }
        }
        for Rivalry { rival, avatar: theirs, ahead, behind } in &profile.rivalries {
            div { class: "row rivalry",
                {avatar(*theirs)}
                span { class: "lines",
                    b { class: "clip", dir: "auto", "{rival.name}" }
                    small { {in_words(*ahead, *behind)} }
                    span { class: "bar",
                        i {
                            class: "hue-{profile.record.avatar.color}",
                            style: "width:{ahead * 100 / (ahead + behind)}%",
                        }
                    }
                }
            }
        }
    }
}

fn facts(profile: &Profile, calendar: Calendar) -> Element {
    let stats = profile.record.stats;
    let name = profile.record.person.name.as_str();
    let best = |(points, date): (u32, u64)| {
        say!("person-best-round", points = points, date = calendar.in_words(date))
    };
    let caught_others = say!(
        "person-caught-others",
        name = name,
        count = stats.lies_caught,
        challenges = stats.challenges
    );
    let has_challenges =
        stats.challenges > 0 || stats.caught_lying > 0 || stats.lies_in_dealt_rounds > 0;
    rsx! {
        h2 { class: "label", {say!("person-rounds")} }
        div { class: "box",
            p { {say!("person-went-out", won = stats.rounds_won, rounds = stats.rounds)} }
            if let Some(line) = profile.best_round.map(best) {
                p { "{line}" }
            }
        }
        if has_challenges {
            h2 { class: "label", {say!("person-lies")} }
            div { class: "box",
                p { "{caught_others}" }
                p { {say!("person-was-caught", name = name, count = stats.caught_lying)} }
                if stats.lies_in_dealt_rounds > 0 {
                    p { {say!("person-lied", name = name, count = stats.lies_in_dealt_rounds)} }
                }
            }
        }
    }
}

fn looks(Ranked { person, avatar: own, .. }: &Ranked) -> Element {
    let choices = |names: String, with: &dyn Fn(u8) -> Avatar| {
        rsx! {
            div { class: "grid five looks",
                for (number, name) in (0..=u8::MAX).zip(names.split(", ")) {
                    Button {
                        intent: Intent::from(PeopleIntent::Dress(person.id, with(number))),
                        class: "choice",
                        label: name,
                        pressed: with(number) == *own,
                        repeats: true,
                        {avatar(with(number))}
                    }
                }
            }
        }
    };
    rsx! {
        h2 { class: "label", {say!("person-color")} }
        {choices(say!("person-colors"), &|color| Avatar { color, ..*own })}
        h2 { class: "label", {say!("person-face")} }
        {choices(say!("person-faces"), &|face| Avatar { face, ..*own })}
    }
}

fn merging(profile: &Profile) -> Element {
    let person = profile.record.person;
    let merge = |gone| PeopleIntent::Merge { gone, kept: person.id };
    rsx! {
        if !profile.never_met.is_empty() {
            details { class: "bin",
                summary { {say!("person-merge")} }
                p { class: "hint", {say!("person-merge.about", name = &person.name)} }
                for other in &profile.never_met {
                    div { class: "row seated",
                        b { class: "clip", dir: "auto", "{other.name}" }
                        {button("small", say!("person-merge.button"), merge(other.id))}
                    }
                }
            }
        }
    }
}
