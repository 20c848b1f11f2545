//! What a source says of the position after its last step.

use carcassonne::{Event, Game, Player, PlayerSet, ScoreKind};

use crate::Difference;
use crate::totals::{Numbers, numbers, shown};
use crate::words::listed;

pub(crate) enum Claim {
    Final(Numbers),
    FinalByKind(ScoreKind, Numbers),
    Score(Player, i64),
    /// The player has had these points for one feature of this kind.
    Scored(Player, ScoreKind, u32),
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
                ("final".into(), shown(scores), once_over(numbers(&game.signed_scores())))
            }
            Self::FinalByKind(kind, points) => {
                let ours = game.points().iter().map(|points| points.of(*kind).into()).collect();
                (format!("{kind} points"), shown(points), once_over(ours))
            }
            Self::Score(player, score) => {
                let ours = game.signed_scores().get(player.index()).map(i32::to_string);
                (format!("{player} a score of"), score.to_string(), ours.unwrap_or_default())
            }
            Self::Scored(player, kind, points) => {
                let ours = scores_of(game, *player, *kind);
                // A score of nothing is no event.
                let ours = if ours.contains(points) || *points == 0 { vec![*points] } else { ours };
                let computed = if ours.is_empty() { "none".into() } else { listed(ours, "and") };
                (format!("{player} a {kind} score of"), points.to_string(), computed)
            }
            Self::Winners(winners) => {
                let names = |players: PlayerSet| listed(players.iter(), "and");
                ("the win to".into(), names(*winners), names(game.winners()))
            }
        };
        (recorded != computed).then_some(Difference { turn: None, line, what, recorded, computed })
    }
}

/// A player's points for each feature of a kind. Lines in a row for one place are added up, as a
/// vineyard's is to its monastery's.
fn scores_of(game: &Game, player: Player, kind: ScoreKind) -> Vec<u32> {
    let own = |event: &Event| {
        let Event::Scored(score) = *event else { return None };
        (score.kind() == kind && score.players.contains(player)).then_some(score)
    };
    let scores: Vec<_> = game.events().iter().filter_map(own).collect();
    let features = scores.chunk_by(|a, b| a.location.is_some() && a.location == b.location);
    features.map(|lines| lines.iter().map(|score| score.points).sum()).collect()
}
