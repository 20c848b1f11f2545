//! The order in which a game's tiles come.

use serde::{Deserialize, Serialize};

use crate::ids::KindId;
use crate::rules::{Deck, Stage, Stages};
use crate::version::Version;
use crate::{Mark, PlayError, Player, Rng, Rules, RulesError, State, TileKind};

/// Where a game's draws come from: first the listed tiles, then the rest of the deck as the seed
/// shuffles it. With no seed, the caller names each tile once the list has run out.
///
/// A seed deals the same tiles on every platform and in every release. With [`Rng::new`] of the
/// seed, [`Rng::below`] of the number of players picks who starts (it is called even if the rules
/// fix that). Then [`Rng::shuffle`] mixes the unlisted tiles, laid out in the order of their
/// names, and a stable sort brings the river's fork, its course and then its lake to the front. Tiles that
/// wait for a volcano are sorted to the back, and then all land tiles after the first volcano are
/// mixed once more. A bazaar takes the next tiles of that order, and a hill buries the last. Sheep
/// and animals come from [streams](Rng::stream) of the seed, and change no tile.
///
/// ```
/// use carcassonne::{Deal, Game, Rules, TileKind};
/// let deal = Deal::new(Some(7), [TileKind::E]);
/// assert_eq!(Game::with_deal(Rules::official(2)?, deal)?.hand(), Some(TileKind::E));
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Deal {
    /// Shuffles the tiles that are not listed, and picks the first player if the rules do not.
    /// In JSON it is a number, or a string above 2⁵³, where JavaScript would round a number.
    #[serde(default, with = "crate::wire::seed")]
    pub seed: Option<u64>,
    /// The first tiles, in order.
    pub draws: Vec<TileKind>,
}

impl Deal {
    /// The deal with this seed and these first tiles.
    pub fn new(seed: Option<u64>, draws: impl IntoIterator<Item = TileKind>) -> Self {
        Self { seed, draws: draws.into_iter().collect() }
    }

    /// The lowest version of the stored formats that can hold this deal.
    pub fn format_version(&self) -> u32 {
        self.version().0
    }

    pub(super) fn version(&self) -> Version {
        Version::SECOND.when(self.seed.is_some_and(crate::wire::seed::is_large))
    }

    /// Who starts a game that begins with the start tile.
    pub(super) fn first_player(&self, rules: &Rules) -> Player {
        let by_seed = self.seed.map_or(0, |seed| Rng::new(seed).below(rules.player_count()));
        rules.first_player().unwrap_or(Player::new(by_seed as u8))
    }

    /// Every draw that the deal fixes from a position on.
    pub(super) fn unfold(&self, opening: &State) -> Result<Vec<TileKind>, RulesError> {
        let mut bag = Bag::of(opening);
        let mut order = Vec::with_capacity(bag.size);
        for (&tile, number) in self.draws.iter().zip(1..) {
            order.push(bag.take(tile).map_err(|cause| RulesError::Draws { number, cause })?);
        }
        if let Some(mut rng) = self.seed.map(Rng::new) {
            // The first number is for who starts.
            rng.next_u64();
            order.extend(bag.shuffle(&mut rng));
        }
        Ok(order)
    }
}

/// The unseen tiles, apart from the table. It takes it that each volcano will be placed; for one
/// that is discarded, see `Game::deal_later_tile`.
pub(super) struct Bag<'a> {
    deck: &'a Deck,
    copies: Vec<usize>,
    size: usize,
    stages: Stages,
}

impl<'a> Bag<'a> {
    pub fn of(state: &'a State) -> Self {
        let (deck, copies) = (&state.compiled().deck, state.remaining_counts().collect());
        let mut bag =
            Self { deck, copies, size: state.ledger().unseen(), stages: state.ledger().stages };
        if let Some(kind) = state.hand().and_then(|tile| deck.id_of(tile)) {
            bag.note_drawn(kind);
        }
        bag
    }

    fn releases_held(&self, kind: KindId) -> bool {
        self.deck.tile(kind).has_mark(Mark::Volcano)
    }

    fn note_drawn(&mut self, kind: KindId) {
        if self.stages.holds_any() && self.releases_held(kind) {
            self.stages.release_held();
        }
    }

    /// Returns the tile's name as the rules spell it.
    fn take(&mut self, tile: TileKind) -> Result<TileKind, PlayError> {
        let open = self.stages.open(self.size);
        let kind = self.deck.check_draw(tile, open, |kind| self.copies[kind.0])?;
        (self.copies[kind.0], self.size) = (self.copies[kind.0] - 1, self.size - 1);
        self.note_drawn(kind);
        Ok(self.deck.name(kind))
    }

    /// A random order that the rules allow, in which each draw has the odds that a state gives it.
    pub fn shuffle(self, rng: &mut Rng) -> impl Iterator<Item = TileKind> + use<'a> {
        let deck = self.deck;
        let mut kinds = Vec::with_capacity(self.size);
        for (kind, &copies) in self.copies.iter().enumerate() {
            kinds.extend(std::iter::repeat_n(KindId(kind), copies));
        }
        rng.shuffle(&mut kinds);
        if !self.stages.all_open(self.size) {
            let last = if self.stages.holds_any() { Stage::Held } else { Stage::Land };
            kinds.sort_by_key(|&kind| deck.kind(kind).stage.min(last));
        }
        if self.stages.holds_any()
            && let Some(volcano) = kinds.iter().position(|&kind| self.releases_held(kind))
        {
            let land = kinds.partition_point(|&kind| deck.kind(kind).has_river);
            rng.shuffle(&mut kinds[land.max(volcano + 1)..]);
        }
        kinds.into_iter().map(|kind| deck.name(kind))
    }
}
