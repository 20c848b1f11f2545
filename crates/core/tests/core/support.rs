//! One-line set-ups.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use carcassonne::{
    Action, Event, Expansion, Game, Move, Options, PlayError, Player, Preset, State, TileKind,
};

pub const P0: Player = Player::new(0);
pub const P1: Player = Player::new(1);

/// The expansions whose turns are a tile and a figure.
pub const FIRST_FOUR: [Expansion; 4] =
    [Expansion::Inns, Expansion::Traders, Expansion::River, Expansion::Abbot];

/// Fills the cells around (0, 1). The last of them touches it only at a corner.
pub const AROUND_MONASTERY: [&str; 7] =
    ["U 1,0 90", "U -1,0 90", "B 1,1 0", "B -1,1 0", "E 1,2 180", "E 0,2 180", "E -1,2 180"];

pub fn official() -> Options {
    Options::new(Preset::Official, 2)
}

pub fn parse<T: FromStr<Err: Debug>>(text: &str) -> T {
    text.parse().unwrap()
}

/// The tiles named in `"E V V"`.
pub fn tiles(names: &str) -> Vec<TileKind> {
    names.split_whitespace().map(parse).collect()
}

/// The official rules with only these tiles in the deck.
pub fn with_deck(names: &str) -> Options {
    official().deck(tiles(names).into_iter().map(|tile| (tile, 1)))
}

pub fn texts(items: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

/// A game in which the caller names the tiles, after these turns.
#[track_caller]
pub fn game(options: Options, turns: &[&str]) -> Game {
    let mut game = Game::manual(options.build().unwrap());
    play(&mut game, turns);
    game
}

/// Plays written turns on a game whose caller names the tiles.
#[track_caller]
pub fn play(game: &mut Game, turns: &[&str]) {
    for turn in turns {
        game.play_written(game.turns().len(), &parse(turn)).expect(turn);
    }
}

/// Why a turn is refused, by the game and by its state, which must both stay as they were.
#[track_caller]
pub fn refusal(game: &Game, turn: &str) -> PlayError {
    let (tile, turn) = turn.split_once(' ').unwrap();
    let (mut game, turn): (_, Move) = (game.clone(), parse(turn));
    play(&mut game, &[tile]);
    let (before, mut state) = (game.clone(), game.state().clone());
    let error = game.play_turn(turn).unwrap_err();
    assert_eq!(state.play_turn(turn), Err(error));
    assert_eq!((&game, game.state(), &state), (&before, before.state(), before.state()));
    error
}

/// The scores after these turns and final scoring.
#[track_caller]
pub fn final_scores(options: Options, turns: &[&str]) -> Vec<u32> {
    let mut game = game(options, turns);
    let projected = game.projected_scores();
    game.end_early().unwrap();
    assert_eq!(game.scores(), projected);
    projected
}

/// The lines of the score sheet so far.
pub fn sheet(game: &Game) -> Vec<String> {
    texts(game.events().iter().filter(|event| matches!(event, Event::Scored(_))))
}

/// Four city caps round a hole at (0, -1), with player 0 to fill it. Player 1 plays the caps to
/// the east and north with these choices, and player 0 the one to the west.
///
/// ```text
///     E B
///   E . E
///   U D U
/// ```
#[track_caller]
pub fn four_caps(options: Options, [east, west, north]: [&str; 3]) -> Game {
    let caps =
        [format!("E 1,-1 270 {east}"), format!("E -1,-1 90 {west}"), format!("E 0,-2 180 {north}")];
    game(options, &["U 1,0 90", &caps[0], "U -1,0 90", "B 1,-2 0", &caps[1], &caps[2]])
}

/// Prints the game if a test fails while this is in scope.
pub struct Witness<'a>(pub &'a Game);

impl Drop for Witness<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let turns = texts(self.0.written_turns());
            eprintln!(
                "at {}\nafter {:#?}",
                self.0.state(),
                &turns[turns.len().saturating_sub(3)..]
            );
        }
    }
}

/// The official rules with one expansion.
pub fn with(expansion: Expansion) -> Options {
    official().expansions([expansion])
}

/// Plays actions, with semicolons between them.
#[track_caller]
pub fn act(game: &mut Game, actions: &str) {
    for action in actions.split("; ") {
        game.play(parse(action)).expect(action);
    }
}

/// The legal actions, with semicolons between them.
pub fn offered(game: &Game) -> String {
    texts(game.legal_actions()).join("; ")
}

/// Whether an action is legal. If it is not, it must be refused and change nothing.
#[track_caller]
pub fn allows(game: &Game, action: &str) -> bool {
    let (mut tried, action) = (game.clone(), parse(action));
    let is_played = tried.play(action).is_ok();
    assert_eq!(is_played, game.legal_actions().contains(&action), "{action}");
    assert!(is_played || (&tried, tried.state()) == (game, game.state()));
    is_played
}

/// Plays an action on a state, and then the draw that a game would make by itself.
#[track_caller]
pub fn play_as_a_game(state: &mut State, action: Action) {
    state.play(action).unwrap();
    while let Some(tile) = state.due_tile() {
        state.play(Action::Draw(tile)).unwrap();
    }
}
