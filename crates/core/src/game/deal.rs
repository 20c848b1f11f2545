//! The order in which a game's tiles come.

use serde::{Deserialize, Serialize};

use crate::expansion::river::Stage;
use crate::{PlayError, Player, Rng, Rules, RulesError, TileKind};

/// Where a game's draws come from: first the listed tiles, then the rest of the deck as the seed
/// shuffles it. With no seed, the caller names each tile once the list has run out.
///
/// A seed deals the same tiles on every platform and in every release. With [`Rng::new`] of the
/// seed, [`Rng::below`] of the number of players picks who starts (it is called even if the rules
/// fix that). Then [`Rng::shuffle`] mixes the unlisted tiles, laid out in the order of their
/// names, and a stable sort brings the river's course and then its lake to the front.
///
/// ```
/// use carcassonne::{Deal, Game, Rules, TileKind};
/// let deal = Deal::new(Some(7), [TileKind::E]);
/// assert_eq!(Game::with_deal(Rules::official(2)?, deal)?.hand(), Some(TileKind::E));
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Deal {
    /// Shuffles the tiles that are not listed, and picks the first player if the rules do not.
    pub seed: Option<u64>,
    /// The first tiles, in order.
    pub draws: Vec<TileKind>,
}

impl Deal {
    /// The deal with this seed and these first tiles.
    pub fn new(seed: Option<u64>, draws: impl IntoIterator<Item = TileKind>) -> Self {
        Self { seed, draws: draws.into_iter().collect() }
    }

    /// Who starts, and every draw that the deal fixes.
    pub(super) fn unfold(&self, rules: &Rules) -> Result<(Player, Vec<TileKind>), RulesError> {
        let deck = &rules.0.deck;
        let mut left: Vec<usize> = deck.kinds.iter().map(|kind| kind.count.into()).collect();
        let mut order = Vec::with_capacity(deck.size);
        for (index, &tile) in self.draws.iter().enumerate() {
            let kind = deck.check_draw(tile, index, |kind| left[kind]);
            let kind =
                kind.map_err(|cause: PlayError| RulesError::Draws { number: index + 1, cause })?;
            left[kind] -= 1;
            order.push(deck.name(kind));
        }
        let mut first = Player::new(0);
        if let Some(mut rng) = self.seed.map(Rng::new) {
            first = Player::new(rng.below(rules.player_count()) as u8);
            order.extend(shuffled(rules, left.into_iter(), &mut rng));
        }
        Ok((rules.first_player().unwrap_or(first), order))
    }
}

/// So many copies of each of the game's tiles, in a random order that the river allows.
pub(super) fn shuffled(
    rules: &Rules,
    copies: impl Iterator<Item = usize>,
    rng: &mut Rng,
) -> impl Iterator<Item = TileKind> {
    let deck = &rules.0.deck;
    let mut kinds = Vec::with_capacity(deck.size);
    for (kind, copies) in copies.enumerate() {
        kinds.extend(std::iter::repeat_n(kind, copies));
    }
    rng.shuffle(&mut kinds);
    if deck.stages.at(0) != Stage::Land {
        kinds.sort_by_key(|&kind| deck.kinds[kind].stage);
    }
    kinds.into_iter().map(|kind| deck.name(kind))
}
