//! A client that follows a server's game.

use carcassonne::{Game, MirrorError, Rules, Update};
use proptest::prelude::*;

use crate::random::{any_rules, cases, shortened, walk};

fn started(seed: u64) -> (Game, Game) {
    let server = Game::new(Rules::basic(3).unwrap(), seed);
    let client = server.without_hidden_tiles();
    (server, client)
}

fn play_one(server: &mut Game, index: usize) -> Update {
    let seen = server.decision_count();
    server.play_turn(server.legal_moves()[index]).unwrap();
    server.update_since(seen)
}

#[test]
fn a_game_without_its_hidden_tiles_has_an_equal_position_under_basic_too() {
    for (server, client) in (0..6).map(started) {
        assert_eq!((client.state(), client.upcoming()), (server.state(), &[][..]));
    }
}

#[test]
fn updates_that_come_twice_or_late_change_nothing_and_a_gap_is_refused() {
    let (mut server, mut client) = started(1);
    let updates = [0; 3].map(|index| play_one(&mut server, index));
    let before = client.clone();
    assert_eq!(client.follow(&updates[1]).unwrap_err().code(), "gap");
    assert_eq!(client, before);
    let news = [0, 0, 1, 2, 0].map(|index| !client.follow(&updates[index]).unwrap().is_empty());
    assert_eq!((news, client.state()), ([true, false, true, true, false], server.state()));
}

#[test]
fn a_client_follows_an_undo_and_notices_one_that_it_missed() {
    let (mut server, mut client) = started(1);
    client.follow(&play_one(&mut server, 0)).unwrap();
    let (seen, mut missed) = (server.decision_count(), client.clone());
    server.seek(0);
    client.follow(&server.update_since(seen)).unwrap();
    assert_eq!(client.state(), server.state());

    play_one(&mut server, 1);
    assert_eq!(missed.follow(&server.update_since(seen)), Err(MirrorError::OutOfStep));
    assert_eq!(missed.follow(&server.update_since(0)), Err(MirrorError::OutOfStep));
    missed.follow(&server.full_update()).unwrap();
    assert_eq!(missed.events(), server.events());
}

#[test]
fn only_a_full_update_takes_a_client_back() {
    let (mut server, mut client) = started(1);
    let poll = server.update_since(server.decision_count());
    client.follow(&play_one(&mut server, 0)).unwrap();
    assert!(client.follow(&poll).unwrap().is_empty() && client.state() == server.state());

    client.play(client.legal_actions()[0]).unwrap();
    client.follow(&server.full_update()).unwrap();
    assert_eq!(client.state(), server.state());
}

proptest! {
    #![proptest_config(cases(20))]

    #[test]
    fn a_client_has_the_servers_position_and_events_and_no_hidden_tile(rules in any_rules(), seed: u64) {
        let server = Game::new(shortened(&rules, 40, seed), seed);
        let (mut client, mut seen) = (server.without_hidden_tiles(), server.decision_count());
        let mut events = client.events().to_vec();
        walk(server, seed, |server| {
            let mut other_future = server.clone();
            other_future.reshuffle(1);
            let update = server.update_since(std::mem::replace(&mut seen, server.decision_count()));
            assert_eq!(update, other_future.update_since(update.from));
            events.extend_from_slice(client.follow(&update).unwrap());
            assert_eq!((client.state(), &events[..]), (server.state(), server.events()));
        });
        prop_assert_eq!(&serde_json::from_value::<Game>(serde_json::json!(client)).unwrap(), &client);
    }
}
