//! The unseen tiles, and which of them the next draw can bring.

use super::store::Store;
use super::{Position, Size};
use crate::ids::{Int, KindId};
use crate::rules::{CompiledRules, Kind, StageSet, Stages};
use crate::{Phase, PlayError, Rng, TileKind};

impl<S: Size> Position<S> {
    #[inline(always)]
    pub fn unseen(&self, kind: KindId) -> usize {
        self.unseen[kind].get()
    }

    #[inline(always)]
    pub fn take_unseen(&mut self, kind: KindId) {
        self.unseen[kind] = Int::of(self.unseen(kind) - 1);
        self.ledger.left -= 1;
    }

    /// Replaces the unseen tiles by so many copies of each kind.
    pub fn set_unseen(&mut self, rules: &CompiledRules, copies: &[usize]) {
        for (id, _) in rules.deck.kinds() {
            self.unseen[id] = Int::of(copies[id.0]);
        }
        self.ledger.left = copies.iter().sum::<usize>() as u16;
        self.ledger.stages =
            Stages::count(rules.deck.kinds().map(|(id, k)| (k.stage, copies[id.0])));
    }

    /// Undoes the draw of the tile in hand, but for any points that came with it.
    pub fn put_back(&mut self) {
        debug_assert_eq!(self.ledger.phase, Phase::Place);
        let kind = self.ledger.hand.get();
        self.unseen[kind] = Int::of(self.unseen(kind) + 1);
        (self.ledger.left, self.ledger.phase) = (self.ledger.left + 1, Phase::Draw);
    }

    #[inline(always)]
    pub fn open_stages(&self) -> StageSet {
        self.ledger.stages.open(self.ledger.left.into())
    }

    /// For each kind in turn, how many copies the next draw can bring.
    #[inline(always)]
    pub fn drawable(&self, rules: &CompiledRules) -> impl Iterator<Item = usize> + Clone {
        let open = self.open_stages();
        let copies =
            move |(id, kind): (_, &Kind)| self.unseen(id) * usize::from(open.contains(kind.stage));
        rules.deck.kinds().map(copies)
    }

    #[inline(always)]
    pub fn check_draw(&self, rules: &CompiledRules, tile: TileKind) -> Result<KindId, PlayError> {
        rules.deck.check_draw(tile, self.open_stages(), |kind| self.unseen(kind))
    }

    /// The kind of a tile picked from those that can be drawn now.
    pub fn random_kind(&self, rules: &CompiledRules, rng: &mut Rng) -> Option<KindId> {
        let left = usize::from(self.ledger.left);
        if self.ledger.stages.all_open(left) {
            let copies = self.unseen.items()[..rules.deck.tiles.len()].iter().map(|n| n.get());
            return Some(kind_of(rng.below(left), copies)).filter(|_| left > 0);
        }
        let copies = self.drawable(rules);
        Some(kind_of(rng.below(copies.clone().sum()), copies))
    }
}

/// The kind of a tile, by its index among all copies: the number of kinds that end before it.
#[inline(always)]
fn kind_of(index: usize, copies: impl Iterator<Item = usize>) -> KindId {
    KindId(copies.fold((0, 0), |(kind, end), n| (kind + usize::from(end + n <= index), end + n)).0)
}
