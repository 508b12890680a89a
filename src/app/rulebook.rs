//! Asking the referee: the rulebook's answers under a table's options, and "Can I play this?".

use super::App;
use crate::cards::{Color, Face, Noted, Ruleset};
use crate::referee::{HouseRule, Match, Move, Play, Referee, Rule, Rules, Ruling, Seat, Standing};
use crate::words::{self, Names, say};
use serde::Deserialize;
use std::sync::LazyLock;

#[derive(Debug, Deserialize)]
pub struct Question {
    pub id: String,
    /// The first that holds is the answer. With none, the question is about another game.
    pub answers: Vec<Answer>,
}

#[derive(Debug, Deserialize)]
pub struct Answer {
    pub id: String,
    /// Each is `claims`, `no-claims`, `moves-hands`, `own-uno-penalty` or an option.
    #[serde(default)]
    when: Vec<String>,
    pub rule: Option<Rule>,
    /// Where there is no rule, or this part of it has another standing.
    standing: Option<Standing>,
}

pub static QUESTIONS: LazyLock<Vec<Question>> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../assets/rulebook.json")).unwrap_or_default());

impl Question {
    pub fn answer(&self, rules: Rules) -> Option<&Answer> {
        let holds = |condition: &String| match condition.as_str() {
            "no-claims" => !rules.has_claims(),
            "claims" => rules.has_claims(),
            "moves-hands" => rules.moves_hands(),
            "own-uno-penalty" => rules.has_own_uno_penalty(),
            option => option.parse().is_ok_and(|option: HouseRule| rules.holds(option)),
        };
        self.answers.iter().find(|answer| answer.when.iter().all(holds))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    pub id: &'static str,
    pub question: String,
    pub answer: String,
    pub why: String,
    pub rule: Option<Rule>,
    pub standing: Standing,
    /// The game that the answer is for, where it is not the one asked about.
    pub elsewhere: Option<Ruleset>,
}

/// Lower case, with the ways of writing one thing brought together: "Draw Four", "plus 4" and "+4".
fn search_words(text: &str) -> Vec<String> {
    let kept = |c: char| if c.is_alphanumeric() || c == '+' { c } else { ' ' };
    let mut text: String = format!(" {text} ").to_lowercase().replace(['\'', '’'], "").chars().map(kept).collect();
    for line in say!("ask-synonyms").lines() {
        let mut spellings = line.split(',').map(|spelling| format!(" {} ", spelling.trim()));
        let usual = spellings.next().unwrap_or_default();
        spellings.for_each(|other| text = text.replace(&other, &usual));
    }
    text.split_whitespace().map(str::to_owned).collect()
}

fn relevance(wanted: &[String], found: &Found) -> usize {
    let fields =
        [(14, found.question.clone()), (13, say!(format!("ask-{}.words", found.id))), (10, found.answer.clone())];
    let fields = fields.map(|(weight, text)| (weight, search_words(&text)));
    let like = |word: &String, other: &String| {
        other.starts_with(word) || (word.len() > 4 && strsim::damerau_levenshtein(word, other) == 1)
    };
    let best_field = |word| fields.iter().find(|(_, words)| words.iter().any(|other| like(word, other)));
    wanted.iter().filter_map(best_field).map(|(weight, _)| weight).sum()
}

/// The best matches first, or with nothing typed every question about this game.
pub fn search(query: &str, rules: Rules) -> Vec<Found> {
    let answered = |question: &'static Question| {
        let mut games = [rules].into_iter().chain(Ruleset::all_refereed().map(Rules::printed));
        let (under, answer) = games.find_map(|rules| Some((rules, question.answer(rules)?)))?;
        let id = format!("ask-{}", question.id);
        Some(Found {
            id: &question.id,
            question: say!(id),
            answer: words::rich!(format!("{id}.{}", answer.id), penalty = under.uno_penalty),
            why: answer.rule.map_or_else(|| say!(format!("{id}.why")), words::rule_text),
            rule: answer.rule,
            standing: answer.standing.or(answer.rule.map(|rule| rule.standing(under))).unwrap_or(Standing::Ours),
            elsewhere: (under != rules).then_some(under.ruleset),
        })
    };
    let (all, filler) = (QUESTIONS.iter().filter_map(answered), search_words(&say!("ask-filler")));
    let mut wanted = search_words(query);
    if wanted.is_empty() {
        return all.filter(|found| found.elsewhere.is_none()).collect();
    }
    if !wanted.iter().all(|word| filler.contains(word)) {
        wanted.retain(|word| !filler.contains(word));
    }
    wanted.truncate(12);
    let mut scored: Vec<_> =
        all.map(|found| (relevance(&wanted, &found), found)).filter(|(score, _)| *score > 0).collect();
    scored.sort_by_key(|(score, found)| (found.elsewhere.is_some(), std::cmp::Reverse(*score)));
    scored.into_iter().map(|(_, found)| found).collect()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ask {
    pub query: String,
    /// The game chosen here, in place of the table's.
    ruleset: Option<Ruleset>,
    pub top: Noted,
    pub card: Noted,
    pub face_down: bool,
    pub picking_top: bool,
}

impl Default for Ask {
    fn default() -> Self {
        let (top, card) = (Noted::new(Color::Red, Face::Number(5)), Noted::new(Color::Blue, Face::Number(5)));
        Self { query: String::new(), ruleset: None, top, card, face_down: false, picking_top: true }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum AskIntent {
    Query(String),
    Ruleset(Ruleset),
    PickTop(bool),
    Color(Color),
    Face(Face),
    FaceDown(bool),
}

pub struct Judgement {
    pub allowed: bool,
    pub reason: String,
    pub rule: Option<Rule>,
    /// A +2 or +4 that was only just played is another matter, where the card could not answer it.
    pub unless_owed: Option<String>,
}

impl Ask {
    /// Puts the question to the referee itself, at a table of three.
    pub fn judge(&self, rules: Rules) -> Judgement {
        let (names, me) = (Names(Vec::new()), Seat::from(1));
        let play = |by, card, face_down| {
            let play = Play { by, card, swap: rules.swaps_on(card).then_some(Seat::from(2)) };
            if face_down { Move::Claim(play) } else { Move::Play(play) }
        };
        let after = |moves: &[Move]| {
            let mut referee = Referee::new(rules, 3, Seat::from(2));
            moves.iter().try_for_each(|&made| referee.apply(made, &mut Ruling::new()))?;
            referee.preview(play(me, self.card, self.face_down && rules.has_claims()))
        };
        let ruled = after(&[Move::Follow(me), Move::Top(self.top)]);
        let just_played = after(&[Move::Follow(Seat::from(0)), play(Seat::from(0), self.top, rules.has_claims())]);
        let unless_owed = rules.power_of(self.top).penalty() > 0 && ruled.is_ok();
        let unless_owed = unless_owed.then(|| say!(if just_played.is_ok() { "can-stacks" } else { "can-unless-owed" }));
        match ruled {
            Ok(ruling) => {
                let rule = ruling.first().map(|step| step.rule);
                let how = Match::of(self.card, Some(self.top)).map_or("unknown", Into::into);
                let reason = say!("can-because", how = if rule == Some(Rule::C2) { "guarded" } else { how });
                Judgement { allowed: true, reason, rule, unless_owed }
            }
            Err(refusal) => {
                Judgement { allowed: false, reason: words::refusal(refusal, &names), rule: refusal.rule(), unless_owed }
            }
        }
    }
}

impl App {
    /// The open game's rules, or those of the last table. An edition that is only scored gets the classic answers.
    pub fn asked_rules(&self) -> Rules {
        let form = &self.library.form;
        let (ruleset, options) = match self.game().filter(|_| self.is_at_table()) {
            Some(game) => (game.rules().ruleset, &game.setup().options),
            None => (form.edition.ruleset, &form.options),
        };
        Rules::lenient(self.ask.ruleset.unwrap_or(ruleset.nearest_refereed()), options)
    }

    pub(super) fn edit_ask(&mut self, intent: AskIntent) {
        let ask = &mut self.ask;
        let picked = if ask.picking_top { &mut ask.top } else { &mut ask.card };
        match intent {
            AskIntent::Query(query) => ask.query = query,
            AskIntent::Ruleset(ruleset) => {
                *ask = Ask { ruleset: Some(ruleset), query: ask.query.clone(), ..Ask::default() }
            }
            AskIntent::PickTop(top) => ask.picking_top = top,
            AskIntent::Color(color) => picked.color = Some(color),
            AskIntent::Face(face) => {
                picked.face = Some(face);
                if !ask.picking_top && !face.is_number() {
                    ask.face_down = face != Face::WildLiar;
                }
            }
            AskIntent::FaceDown(face_down) => ask.face_down = face_down,
        }
    }
}
