//! The unseen tiles, and which of them the next draw can bring.

use super::store::Store;
use super::{Flag, Position, Size};
use crate::expansion::abbey;
use crate::ids::{Int, KindId, Packed};
use crate::rules::{CompiledRules, Kind, StageSet, Stages};
use crate::{Action, Phase, PlayError, Refusal, Rng, TileKind};

impl<S: Size> Position<S> {
    #[inline(always)]
    pub fn unseen(&self, kind: KindId) -> usize {
        self.unseen[kind].get()
    }

    /// The same for each kind in turn.
    #[inline(always)]
    pub fn all_unseen(&self, rules: &CompiledRules) -> &[u16] {
        &self.unseen.items()[..rules.deck.tiles.len()]
    }

    #[inline(always)]
    pub fn take_unseen(&mut self, kind: KindId) {
        self.unseen[kind] = Int::of(self.unseen(kind) - 1);
        self.ledger.left -= 1;
    }

    /// Replaces the unseen tiles by so many copies of each kind. The buried are among them.
    pub fn set_unseen(&mut self, rules: &CompiledRules, copies: &[usize]) {
        for (id, _) in rules.deck.kinds() {
            self.unseen[id] = Int::of(copies[id.0]);
        }
        self.ledger.left = copies.iter().sum::<usize>() as u16 - self.ledger.buried;
        self.ledger.stages =
            Stages::count(rules.deck.kinds().map(|(id, k)| (k.stage, copies[id.0])));
    }

    /// Undoes the draw of the tile in hand, but for any points that came with it.
    /// One from a bazaar goes on top of the deck.
    pub fn put_back(&mut self, rules: &CompiledRules) {
        let kind = self.ledger.hand.get();
        self.ledger.phase = Phase::Draw;
        if Some(kind) == rules.deck.abbey {
            return self.extras_mut().set(Flag::AbbeyTaken, true);
        }
        (self.unseen[kind], self.ledger.left) =
            (Int::of(self.unseen(kind) + 1), self.ledger.left + 1);
        abbey::note_offer_made(self, rules);
    }

    #[inline(always)]
    fn unseen_total(&self) -> usize {
        if S::LONG_TURNS { self.ledger.unseen() } else { self.ledger.left.into() }
    }

    /// The tile that the draw must bring, if it is not to come from the deck.
    #[inline(always)]
    pub fn due_tile(&self, rules: &CompiledRules) -> Option<KindId> {
        let extras = self.any_extras().filter(|_| self.ledger.phase == Phase::Draw)?;
        let won =
            extras.bazaar.won[self.ledger.on_turn.index()].filter(|_| !self.ledger.second_turn);
        if extras.is(Flag::AbbeyTaken) { rules.deck.abbey } else { won.map(Packed::get) }
    }

    /// Takes the tile of a draw from wherever it is.
    #[inline(always)]
    pub(super) fn take_drawn(&mut self, rules: &CompiledRules, kind: KindId) {
        if self.due_tile(rules).is_none() {
            self.take_unseen(kind);
        } else if !self.extras_mut().take(Flag::AbbeyTaken) {
            let seat = self.ledger.on_turn.index();
            self.extras_mut().bazaar.won[seat] = None;
        }
    }

    #[inline(always)]
    pub fn open_stages(&self) -> StageSet {
        self.ledger.stages.open(self.unseen_total())
    }

    /// For each kind in turn, how many copies the next draw from the deck can bring.
    #[inline(always)]
    pub fn drawable(&self, rules: &CompiledRules) -> impl Iterator<Item = usize> + Clone {
        let open = self.open_stages();
        let copies =
            move |(id, kind): (_, &Kind)| self.unseen(id) * usize::from(open.contains(kind.stage));
        rules.deck.kinds().map(copies)
    }

    #[inline(always)]
    pub fn check_draw(&self, rules: &CompiledRules, tile: TileKind) -> Result<KindId, PlayError> {
        match self.due_tile(rules) {
            Some(due) if rules.deck.name(due) == tile => Ok(due),
            Some(_) => Err(Refusal::OtherTileDue.of(Action::Draw(tile))),
            None => rules.deck.check_draw(tile, self.open_stages(), |kind| self.unseen(kind)),
        }
    }

    /// The kind of a tile picked from those that can be drawn now.
    pub fn random_kind(&self, rules: &CompiledRules, rng: &mut Rng) -> Option<KindId> {
        let unseen = self.unseen_total();
        if self.due_tile(rules).is_some() {
            return self.due_tile(rules);
        }
        if self.ledger.stages.all_open(unseen) {
            let copies = self.all_unseen(rules).iter().map(|n| n.get());
            return Some(kind_of(rng.below(unseen), copies)).filter(|_| self.ledger.left > 0);
        }
        let copies = self.drawable(rules);
        Some(kind_of(rng.below(copies.clone().sum()), copies)).filter(|_| self.ledger.left > 0)
    }
}

/// The kind of a tile, by its index among all copies: the number of kinds that end before it.
#[inline(always)]
fn kind_of(index: usize, copies: impl Iterator<Item = usize>) -> KindId {
    KindId(copies.fold((0, 0), |(kind, end), n| (kind + usize::from(end + n <= index), end + n)).0)
}
