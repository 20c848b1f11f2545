use super::*;
use crate::files::upload;

#[test]
fn links_open_the_game_and_its_position_without_the_deck() {
    let game = random_game(rules(), 12);
    let links = send(&mut table(game.clone()), op("links"))["links"].clone();
    let link = |kind: &str| format!("https://example.org/a/#{}\n", links[kind].as_str().unwrap());
    for kind in ["game", "position"] {
        let mut session = Session::new();
        ask(&mut session, upload(link(kind)));
        let opened = session.record().unwrap();
        assert_eq!(opened.game.state().to_string(), game.state().to_string());
        assert_eq!((opened.game.upcoming(), opened.game.deal().seed), (&[][..], None));
        assert_eq!(opened.names[0] == "Ann", kind == "game");
    }
    for end in 30..34 {
        let why = refused(&mut Session::new(), upload(&link("game")[..3 * end]));
        assert!(why.contains("cut short"), "{why}");
    }
}
