//! Read-only questions about the tiles that are still to come.

use super::{State, with_position};
use crate::{Tile, TileKind};

/// The unseen tiles.
///
/// ```
/// use carcassonne::{Rules, State, TileKind};
/// let state = State::new(Rules::official(2)?);
/// assert_eq!((state.tiles_left(), state.remaining().next()), (71, Some((TileKind::A, 2))));
/// assert_eq!(state.odds(TileKind::V), 9.0 / 71.0);
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
impl State {
    /// How many tiles are still to be drawn. The one in hand is not among them.
    #[inline]
    pub fn tiles_left(&self) -> usize {
        self.ledger().left.into()
    }

    /// For each of [`Rules::tiles`](crate::Rules::tiles), how many copies are still to be drawn.
    #[inline]
    pub fn remaining_counts(&self) -> impl ExactSizeIterator<Item = usize> + Clone {
        let unseen =
            with_position!(&self.position, position => position.all_unseen(self.compiled()));
        unseen.iter().map(|&copies| copies.into())
    }

    /// The tiles still to be drawn and the copies of each, in the order of their names. Those
    /// that are [buried](Self::buried) are among them, as nobody knows which they are.
    pub fn remaining(&self) -> impl Iterator<Item = (TileKind, usize)> + Clone {
        self.named(self.remaining_counts())
    }

    /// The tiles that the next draw can bring, with the copies of each. This is less than
    /// [`Self::remaining`] only while the river is being laid, or tiles wait for a volcano,
    /// or a [certain tile](Self::due_tile) is due.
    pub fn drawable(&self) -> impl Iterator<Item = (TileKind, usize)> + Clone {
        let open = with_position!(&self.position, position => position.open_stages());
        let kinds = self.compiled().deck.kinds().zip(self.remaining_counts());
        let due = with_position!(&self.position, position => position.due_tile(self.compiled()));
        let has_deck = self.tiles_left() > 0;
        self.named(kinds.map(move |((id, kind), left)| match due {
            Some(due) => usize::from(id == due),
            None => left * usize::from(has_deck && open.contains(kind.stage)),
        }))
    }

    /// The tile that the draw which is due must bring: the player's abbey, or their tile from a
    /// bazaar. A [`Game`](crate::Game) always makes that draw by itself.
    #[inline]
    pub fn due_tile(&self) -> Option<TileKind> {
        let rules = self.compiled();
        with_position!(&self.position, position => position.due_tile(rules))
            .map(|kind| rules.deck.name(kind))
    }

    /// How many of the unseen tiles lie under hills, and so will never be drawn.
    pub fn buried(&self) -> usize {
        self.ledger().buried.into()
    }

    fn named(
        &self,
        counts: impl Iterator<Item = usize> + Clone,
    ) -> impl Iterator<Item = (TileKind, usize)> + Clone {
        self.rules().tiles().iter().map(Tile::kind).zip(counts).filter(|&(_, copies)| copies > 0)
    }

    /// The chance that the next draw brings this tile.
    pub fn odds(&self, tile: TileKind) -> f64 {
        let total: usize = self.drawable().map(|(_, copies)| copies).sum();
        let found = self.drawable().find(|&(kind, _)| kind == tile);
        found.map_or(0.0, |(_, copies)| copies as f64 / total as f64)
    }

    /// A tile for the next draw, picked by its odds. `None` if no tile is left.
    pub fn random_draw(&self, rng: &mut crate::Rng) -> Option<TileKind> {
        let rules = self.compiled();
        let kind = with_position!(&self.position, position => position.random_kind(rules, rng))?;
        Some(rules.deck.name(kind))
    }

    /// The tiles that were drawn but left the game unplaced, in the order of their names. A tile
    /// that was in hand when the game was cut short is among them, and so are those that a
    /// [`Setup`](crate::Setup) left out.
    pub fn discards(&self) -> Vec<TileKind> {
        let deck = &self.compiled().deck;
        let kinds = deck.kinds().zip(self.remaining_counts());
        let mut gone: Vec<usize> =
            kinds.map(|((kind, _), left)| deck.copies(kind) - left).collect();
        let won = self.rules().players().filter_map(|player| self.holdings(player).tile);
        let waiting = won.chain(self.auction().into_iter().flat_map(|auction| auction.tiles));
        for tile in self.tiles().map(|placed| placed.tile()).chain(self.hand()).chain(waiting) {
            if let Some(kind) = deck.id_of(tile) {
                gone[kind.0] -= 1;
            }
        }
        deck.abbey.into_iter().for_each(|abbey| gone[abbey.0] = 0);
        self.named(gone.into_iter()).flat_map(|(tile, n)| std::iter::repeat_n(tile, n)).collect()
    }
}
