use super::{Host, seats};
use crate::app::Context;
use crate::app::documents::tests::{saved_game, with_open_game};
use crate::app::documents::{Dealing, Documents};
use crate::score::PlayerId;

fn hosting(documents: &mut Documents) -> Host {
    let mut host = Host::default();
    host.open(documents, &mut Context::for_test());
    host
}

fn make_dealt(documents: &mut Documents) {
    documents.edit_open_game(1).unwrap().edit().dealing =
        Some(Dealing { bots: Vec::new(), ..Dealing::default() });
}

/// The name of the player that the only guest is in the open game.
fn guests_player(host: &Host, documents: &Documents) -> Option<String> {
    let hosted = host.hosted(documents).unwrap();
    let player = hosted.player_of(&hosted.guests()[0])?;
    Some(documents.open_game().unwrap().game.name(player).to_owned())
}

#[test]
fn a_seat_is_held_in_one_game_and_is_still_there_on_the_way_back() {
    let cx = &mut Context::for_test();
    let mut documents = with_open_game("players: Ana, Ben");
    let first = documents.open_key().unwrap().to_owned();
    let second = documents.add(saved_game("players: Ana, Ben"), 5);
    let mut host = hosting(&mut documents);
    seats::sit("token", PlayerId(1), &mut documents);
    for (key, player) in [(second, None), (first, Some("Ben"))] {
        documents.open(&key);
        host.follow_open_game(&mut documents, cx);
        assert_eq!(guests_player(&host, &documents).as_deref(), player);
    }
}

#[test]
fn a_guest_with_the_name_of_someone_in_another_game_is_dealt_in_beside_them() {
    let cx = &mut Context::for_test();
    let mut documents = with_open_game("players: Ana, Ben");
    let dealt = documents.add(saved_game("players: Ana, Ben"), 5);
    let mut host = hosting(&mut documents);
    seats::sit("token", PlayerId(0), &mut documents);
    documents.open(&dealt);
    make_dealt(&mut documents);
    host.follow_open_game(&mut documents, cx);
    host.deal_guests_in(&mut documents, cx);
    assert_eq!(guests_player(&host, &documents).unwrap(), "Ana (2)");
    assert_eq!(documents.open_game().unwrap().names().0, ["Ana", "Ben", "Ana (2)"]);
}

#[test]
fn a_guest_who_is_eliminated_is_not_dealt_in_again() {
    let record = "players: Ana, Ben, Cy\nscoring: elimination\ntarget: 100\n\
        round\nAna out\nleft Ben 120\nleft Cy 5";
    let mut documents = with_open_game(record);
    make_dealt(&mut documents);
    let host = hosting(&mut documents);
    host.admit("token", "Ben", &mut documents, 1).unwrap();
    host.deal_guests_in(&mut documents, &mut Context::for_test());
    assert_eq!(documents.open_game().unwrap().names().0, ["Ana", "Cy"]);
}

#[test]
fn a_guest_who_is_removed_leaves_a_bot_and_not_an_open_hand() {
    let mut documents = with_open_game("players: Ana, Ben");
    make_dealt(&mut documents);
    let host = hosting(&mut documents);
    host.admit("token", "Ben", &mut documents, 1).unwrap();
    assert_eq!(
        guests_player(&host, &documents),
        None,
        "the seat is theirs only from the next deal"
    );
    host.deal_guests_in(&mut documents, &mut Context::for_test());
    seats::remove_guest("token", &mut documents, 2);
    assert!(documents.open_game().unwrap().bot(PlayerId(1)).is_some());
}
