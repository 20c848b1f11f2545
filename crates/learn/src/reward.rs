//! What a learner is paid for.

use std::fmt;
use std::str::FromStr;

use carcassonne::{Rules, State};

use crate::LearnError;

/// What a learner is paid for. A step's reward is the change in [`Self::standings`], so a game's
/// rewards add up to the final standing. With two or more players they sum to zero.
///
/// ```
/// use carcassonne::{Game, Rules, TileKind};
/// use carcassonne_learn::Reward;
/// let mut game = Game::with_draws(Rules::official(2)?, [TileKind::U])?;
/// game.play_turn("1,0 90 road:E".parse()?)?;
/// assert_eq!(Reward::Score.standings(&game), [0.0, 0.0]);
/// assert_eq!(Reward::Projected.standings(&game), [2.0, -2.0]);
/// game.end_early()?;
/// assert_eq!(Reward::Win.standings(&game), [1.0, -1.0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reward {
    /// `win`: nothing until the end, then 1 for a sole winner and -1 shared among the others.
    /// Winners who tie share alike, so a draw between two players is 0.
    #[default]
    Win,
    /// `score`: the lead in points over the mean of the other players. Alone, the score.
    Score,
    /// `projected`: the same lead if the game ended now. It adds up to the same as `score`, but
    /// pays as a feature grows rather than when it is scored.
    Projected,
}

impl Reward {
    const ALL: [Self; 3] = [Self::Win, Self::Score, Self::Projected];

    fn name(self) -> &'static str {
        ["win", "score", "projected"][self as usize]
    }

    /// Each player's rewards from the start of the game to this position.
    pub fn standings(self, state: &State) -> Vec<f64> {
        let mut standings = vec![0.0; state.rules().player_count()];
        self.write(state, &mut standings);
        standings
    }

    #[inline]
    pub(crate) fn write(self, state: &State, values: &mut [f64]) {
        match self {
            Self::Score => {
                let scores = state.rules().players().map(|player| state.signed_score(player));
                values.iter_mut().zip(scores).for_each(|(value, score)| *value = score.into());
            }
            Self::Projected => {
                let scores = state.projected_signed_scores();
                values.iter_mut().zip(scores).for_each(|(value, score)| *value = score.into());
            }
            Self::Win => {
                let winners = state.winners();
                values.fill(0.0);
                if winners.is_empty() {
                    return;
                }
                winners
                    .iter()
                    .for_each(|winner| values[winner.index()] = 1.0 / winners.len() as f64);
            }
        }
        let (total, rivals) = (values.iter().sum::<f64>(), values.len().max(2) - 1);
        values.iter_mut().for_each(|own| *own -= (total - *own) / rivals as f64);
    }

    /// Checks that the reward means something under these rules.
    ///
    /// # Errors
    /// If it is [`Self::Win`] and there is only one player.
    pub fn check(self, rules: &Rules) -> Result<(), LearnError> {
        let alone = self == Self::Win && rules.player_count() == 1;
        if alone { Err(LearnError::NoRival) } else { Ok(()) }
    }
}

impl fmt::Display for Reward {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Reward {
    type Err = LearnError;

    fn from_str(text: &str) -> Result<Self, LearnError> {
        let named = |reward: &Self| reward.name().eq_ignore_ascii_case(text.trim());
        (Self::ALL.into_iter().find(named))
            .ok_or_else(|| LearnError::UnknownReward { text: text.chars().take(60).collect() })
    }
}
