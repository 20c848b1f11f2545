//! What a source says of the position after its last step.

use carcassonne::{Game, Player, PlayerSet, ScoreKind};

use crate::Difference;
use crate::facts::{Numbers, numbers, shown};
use crate::words::listed;

pub(crate) enum Claim {
    Final(Numbers),
    FinalByKind(ScoreKind, Numbers),
    Score(Player, i64),
    Winners(PlayerSet),
}

impl Claim {
    /// How the game differs from it, if it does.
    pub(super) fn against(&self, game: &Game, line: Option<usize>) -> Option<Difference> {
        let once_over = |values: Numbers| match game.is_over() {
            true => shown(&values),
            false => format!("none, with {} tiles still to be drawn", game.tiles_left()),
        };
        let (what, recorded, computed) = match self {
            Self::Final(scores) => {
                ("final".into(), shown(scores), once_over(numbers(game.scores())))
            }
            Self::FinalByKind(kind, points) => {
                let ours = game.points().iter().map(|points| points.of(*kind).into()).collect();
                (format!("{kind} points"), shown(points), once_over(ours))
            }
            Self::Score(player, score) => {
                let ours = game.scores().get(player.index()).map(u32::to_string);
                (format!("{player} a score of"), score.to_string(), ours.unwrap_or_default())
            }
            Self::Winners(winners) => {
                let names = |players: PlayerSet| listed(players.iter(), "and");
                ("the win to".into(), names(*winners), names(game.winners()))
            }
        };
        (recorded != computed).then_some(Difference { turn: None, line, what, recorded, computed })
    }
}
