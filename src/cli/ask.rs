//! `facedown ask`: the answers of Ask the referee, in words or as JSON.

use super::arguments::{json_flag, named, option, rules};
use super::{print, usage_error};
use crate::ask::{Answer, Model, Outcome, Reply, Table};
use crate::cards::Edition;
use crate::referee::Rule;
use crate::words::{self, Language, say};
use clap::{Arg, ArgMatches, Command};
use serde_json::{Value, json};
use std::process::ExitCode;
use strum::VariantArray;

pub fn command() -> Command {
    let edition = |id: &str| {
        let ids = Edition::all().iter().map(|edition| &edition.id);
        Edition::find(id).ok_or_else(|| say!("cli-unknown-game", games = words::list(ids)))
    };
    let language = |tag: &str| {
        let tags = Language::VARIANTS.iter().map(Language::to_string);
        Language::of_tag(tag)
            .ok_or_else(|| say!("cli-unknown-language", languages = words::list(tags)))
    };
    Command::new("ask").about(say!("cli-ask")).args([
        named("game", "ID")
            .help(say!("cli-game"))
            .default_value("classic")
            .value_parser(edition),
        option(),
        named("language", "TAG")
            .help(say!("cli-language"))
            .value_parser(language),
        json_flag(),
        Arg::new("QUESTION")
            .required(true)
            .num_args(1..)
            .help(say!("cli-question")),
    ])
}

pub fn run(arguments: &ArgMatches) -> ExitCode {
    if let Some(&language) = arguments.get_one::<Language>("language") {
        language.speak_from_now_on();
    }
    let table = match rules(arguments) {
        Ok((edition, _, rules)) => Table { rules, ..Table::printed(&edition) },
        Err(message) => return usage_error(&message),
    };
    let Some(model) = Model::of(Language::spoken()) else {
        return usage_error(&say!("ask-not-ready"));
    };
    let words = arguments.get_many::<String>("QUESTION").into_iter().flatten();
    let question = words.map(String::as_str).collect::<Vec<_>>().join(" ");
    let reply = Reply::to(&question, model, &table);
    let text = if arguments.get_flag("json") {
        as_json(&reply, &table).to_string()
    } else {
        in_words(&reply, &table)
    };
    print(&text, ExitCode::SUCCESS)
}

fn as_json(reply: &Reply, table: &Table) -> Value {
    let answers: Vec<Value> = reply.answers(table).iter().map(answer_as_json).collect();
    json!({ "sure": matches!(reply.outcome, Outcome::Sure(_)), "answers": answers })
}

fn answer_as_json(answer: &Answer) -> Value {
    let mut object = json!({
        "id": answer.entry.map(|question| &question.id),
        "question": answer.question,
        "answer": words::plain(&answer.text),
        "rule": answer.rule.map(Rule::in_manual),
        "standing": answer.standing,
    });
    if let Some(judged) = &answer.judgement {
        object["cards"] = json!({
            "card": judged.card.to_string(),
            "top": judged.top.to_string(),
            "verdict": <&str>::from(judged.fit),
        });
    }
    object
}

fn in_words(reply: &Reply, table: &Table) -> String {
    let game = words::edition(&table.edition);
    let mut lines = match &reply.outcome {
        Outcome::Sure(answer) => {
            vec![answer.question.clone(), words::plain(&answer.text), answer.source()]
        }
        Outcome::Unsure => vec![say!("ask-did-you-mean")],
        Outcome::Unknown => vec![say!("ask-nothing")],
        Outcome::Elsewhere(other) => vec![
            say!("ask-elsewhere", game = game),
            say!("ask-elsewhere.about", other = words::edition(other)),
        ],
        Outcome::NotRefereed => {
            vec![say!("ask-only-scored", game = game), say!("ask-only-scored.about")]
        }
    };
    if matches!(reply.outcome, Outcome::Sure(_)) && !reply.offered.is_empty() {
        lines.extend([String::new(), say!("ask-related")]);
    }
    lines.extend(reply.offered.iter().map(|question| format!("- {}", question.title())));
    lines.join("\n")
}
