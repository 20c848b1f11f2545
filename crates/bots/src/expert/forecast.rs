//! From an expected margin to a chance of winning.

use carcassonne::State;

use crate::play::{Margins, SEATS, contenders, point_size, seats, share_of_win, waiting_tiles};

/// The chance of a player with this expected margin, once the tile in hand is played.
///
/// It is a logistic curve that widens with the tiles left; the `calibrate` example checks it. Each
/// further player takes a share, more so the longer there is to play.
pub fn win_chance(state: &State, seat: usize, margin: f64) -> f64 {
    let (left, players) =
        ((state.tiles_left() + waiting_tiles(state)) as f64, contenders(state).count() as f64);
    if !contenders(state).any(|contender| contender == seat) {
        return 0.0;
    }
    if players == 1.0 {
        return 1.0;
    }
    let width = 0.3 + 1.35 * left.sqrt() * f64::from(point_size(state.rules()));
    let margin = margin + worth_of_ties(state, seat);
    let rivals = (players - 1.0).powf((left / 20.0).min(1.0));
    1.0 / (1.0 + rivals * (-margin / width).exp())
}

/// Margins are whole, so winning the ties is half a point better than sharing them.
fn worth_of_ties(state: &State, seat: usize) -> f64 {
    let winners = state.winners_with(&[0; SEATS]);
    match (winners.len(), seats(winners).any(|winner| winner == seat)) {
        (2.., _) => 0.0,
        (_, true) => 0.5,
        // Among more than two it depends on who the tie is with.
        (_, false) => -0.5 / (contenders(state).count() - 1) as f64,
    }
}

/// Each player's chance in a position between two turns. They add up to 1, unless nobody can win.
pub fn win_chances(state: &State, margins: &Margins) -> Vec<f64> {
    let weight = |seat: usize| match state.is_over() {
        true => share_of_win(state, seat),
        false => win_chance(state, seat, margins[seat].into()),
    };
    let weights: Vec<f64> = (0..state.rules().player_count()).map(weight).collect();
    let total = weights.iter().sum::<f64>().max(f64::MIN_POSITIVE);
    weights.iter().map(|weight| weight / total).collect()
}
