//! When a person is asked, and how long things wait.

use super::*;

/// Bea has made the claim, and Ana is next.
fn claimed(hand: &str, claim: &str) -> String {
    format!(
        "game: liars\nplayers: Ana, Bea\nround\n\
        hand Ana R1 {hand}\nhand Bea Y3* B1 B2 B4 B5\npile B8 B9\n\
        start R3\nAna plays R1\nBea claims {claim}"
    )
}

#[test]
fn a_plain_claim_asks_nothing_of_the_next_person_and_can_be_challenged_until_they_move() {
    let mut phone = table(1, &claimed("R2 G4* G6", "R5 with Y3*"));
    assert_eq!((plain(&phone.cards().prompt.text), &phone.timer), ("Your turn".into(), &None));
    // Neither a card that is refused nor a change of mind gives the challenge up.
    phone.tap_card("G6");
    phone.tap_card("G4*");
    phone.press("Cancel");
    assert!(phone.answers().contains(&"Liar!".into()));
    phone.tap_card("R2");
    assert!(matches!(phone.moves()[..], [.., Move::Claim(_), Move::Stands, Move::Play(_)]));
}

#[test]
fn while_a_seven_is_claimed_against_you_no_card_looks_playable_and_a_tap_gives_nothing_up() {
    let mut phone = table(1, &claimed("R2 R4 G6", "R7 with Y3*"));
    assert!(phone.cards().hand.unwrap().iter().all(|held| held.fit == Fit::No));
    assert_eq!(phone.cards().pile.draw, None);
    phone.tap_card("R2");
    assert!(phone.notice().contains("still open"));
    phone.tap(Action::Draw(0.into()));
    assert_eq!(phone.answers(), ["Believe", "Liar!"]);
}

#[test]
fn the_pause_does_not_run_out_while_someone_who_jumps_in_chooses_a_swap() {
    let mut phone = table(
        1,
        "game: classic\nplayers: Ana, Bea, Cat\noptions: jump-in, seven-zero\nround\n\
        hand Ana R1 R7 G1\nhand Bea R7 B1 B2\nhand Cat R2 Y1 Y2\nstart R3\n\
        Ana plays R1\nBea plays R7 swap Cat",
    );
    phone.tap_card("R7");
    while phone.let_time_pass().is_some() {}
    phone.press("Cat");
    assert!(phone.caption().starts_with("You play red 7"), "{}", phone.caption());
}

#[test]
fn a_bot_decides_once_whatever_is_opened_meanwhile() {
    let record = "game: liars\nplayers: Ana, Bea\nround\n\
        hand Ana R5* G1 G2\nhand Bea B1 B2 B4\nstart R3\n\
        Ana claims R5 with R5*";
    let outcome = |seed, detours: usize| {
        let mut phone = table_with_seed(1, record, seed);
        for _ in 0..detours {
            phone.tap_all([Panel::Log.into(), Intent::Back, Intent::Back]);
            phone.resume();
        }
        phone.let_time_pass();
        phone.moves().iter().any(|made| matches!(made, Move::Challenge { .. }))
    };
    let left_alone: Vec<bool> = (0..24).map(|seed| outcome(seed, 0)).collect();
    assert!(left_alone.contains(&true) && left_alone.contains(&false));
    assert_eq!((0..24).map(|seed| outcome(seed, 2)).collect::<Vec<_>>(), left_alone);
}

/// What one person meets in quick rounds of Liar's UNO against three bots.
#[derive(Debug, Default)]
struct Tally {
    turns: u32,
    claims: u32,
    questions: u32,
    /// The least time for which a bot's move was captioned, in milliseconds a letter.
    hastiest: Option<u64>,
}

fn tally(rounds: u64) -> Tally {
    let mut tally = Tally::default();
    let mut rng = StdRng::seed_from_u64(0);
    let mut phone = Phone::new(0);
    for _ in 0..rounds {
        phone.tap(Intent::Begin(Occasion::Quick));
        let mut since = phone.now;
        while let Some(view) = phone.app.play_view() {
            let caption = phone.caption();
            let by_itself = phone.let_time_pass().is_some();
            if !by_itself {
                let is_asked = plain(&view.prompt.text).starts_with("Do you believe");
                tally.questions += u32::from(is_asked);
                let mut ways = ways_on(view);
                ways.retain(|way| {
                    !matches!(
                        way,
                        Intent::Hand(
                            HandIntent::Bluff
                                | HandIntent::Choose(None)
                                | HandIntent::Act(Action::Challenge { .. })
                        )
                    )
                });
                phone.tap(any(&mut rng, &ways));
            }
            let Some(now) = phone.app.play_view() else { break };
            if plain(&now.news) != caption {
                let is_of_a_move = !caption.contains("challenge") && !caption.contains("You");
                if by_itself && is_of_a_move && !caption.is_empty() {
                    let per_letter = (phone.now - since) / caption.chars().count() as u64;
                    tally.hastiest =
                        Some(tally.hastiest.map_or(per_letter, |least| least.min(per_letter)));
                }
                since = phone.now;
            }
        }
        let (round, _) = phone.app.game().unwrap().sheet().rounds().next().unwrap();
        for step in round.steps() {
            use crate::referee::Effect;
            tally.turns += u32::from(step.effect == Effect::Turn(0.into()));
            tally.claims +=
                u32::from(matches!(step.effect, Effect::Claims(play) if play.by != 0.into()));
        }
    }
    tally
}

#[test]
fn a_person_is_seldom_asked_and_has_time_to_read() {
    let tally = tally(if std::env::var_os("FACEDOWN_QUICK").is_some() { 4 } else { 40 });
    println!("{tally:?}");
    assert!(tally.questions * 2 < tally.turns && tally.questions * 3 < tally.claims, "{tally:?}");
    assert!(tally.hastiest.unwrap() >= 35, "{tally:?}");
}
