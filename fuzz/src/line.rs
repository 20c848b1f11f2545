//! A position's line: one that is accepted is sound, is written again, and can be played on.

use carcassonne::{Deal, Game, Rng, State};

use crate::assert_printable;

pub fn check(input: &[u8]) -> bool {
    let Ok(mut state) = String::from_utf8_lossy(input).parse::<State>().map_err(assert_printable)
    else {
        return false;
    };
    assert_eq!(state.self_check(), Ok(()));
    if state
        .signed_scores()
        .iter()
        .all(|score| score.unsigned_abs() <= carcassonne::Setup::MAX_SCORE)
    {
        assert_eq!(state.to_string().parse().as_ref(), Ok(&state));
        let stored = serde_json::to_string(&state).unwrap();
        assert_eq!(serde_json::from_str::<State>(&stored).expect(&stored), state);
    }
    let (mut game, mut rng) =
        (Game::from_state(state.clone(), Deal::new(Some(1), [])).unwrap(), Rng::new(1));
    for _ in 0..12 {
        let Some(&action) = rng.choose(&game.legal_actions()) else { break };
        game.play(action).unwrap();
        assert_eq!(game.self_check(), Ok(()));
    }
    state.playout(&mut rng);
    assert_eq!(state.self_check(), Ok(()));
    true
}
