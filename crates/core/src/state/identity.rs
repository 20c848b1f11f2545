//! When two states show the same position.

use std::hash::{Hash, Hasher};

use super::State;
use crate::rng::mix;
use crate::{Cell, Ending, Figure, Goods, Phase, TileKind};

/// One thing that is true of a position: what it is about, and three values.
type Fact = [u64; 4];

fn name(tile: TileKind) -> [u64; 2] {
    [(tile.folded() >> 64) as u64, tile.folded() as u64]
}

fn place(cell: Cell) -> u64 {
    u64::from(cell.y as u16) << 16 | u64::from(cell.x as u16)
}

impl State {
    /// A 64-bit hash of the position that is the same on every platform and in every release.
    /// Equal states have equal keys. It is computed on demand, in time that grows with the board.
    ///
    /// ```
    /// use carcassonne::{Game, Rules, TileKind};
    /// let after = |turns: [&str; 2]| -> Result<u64, Box<dyn std::error::Error>> {
    ///     let mut game = Game::with_draws(Rules::official(2)?, [TileKind::U; 2])?;
    ///     for turn in turns {
    ///         game.play_turn(turn.parse()?)?;
    ///     }
    ///     Ok(game.key())
    /// };
    /// assert_eq!(after(["1,0 90", "-1,0 90"])?, after(["-1,0 270", "1,0 90"])?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn key(&self) -> u64 {
        let mut key = 0u64;
        self.for_each_fact(|fact| key = key.wrapping_add(fact.iter().fold(1, |h, &v| mix(h ^ v))));
        key
    }

    /// The facts that make up the position, in an order that depends on how it was reached.
    fn for_each_fact(&self, mut visit: impl FnMut(Fact)) {
        for placed in self.tiles() {
            let [high, low] = name(placed.tile());
            let rotation = placed.design.usual_rotation(placed.rotation).index() as u64;
            visit([10, place(placed.cell) << 8 | rotation, high, low]);
        }
        for piece in self.pieces() {
            let who = (piece.player.index() as u64) << 8 | piece.figure as u64;
            visit([11, place(piece.location.cell), piece.location.spot.code() as u64, who]);
        }
        for (tile, copies) in self.remaining() {
            visit([12, copies as u64, name(tile)[0], name(tile)[1]]);
        }
        for seat in 0..self.rules().player_count() {
            visit([13, seat as u64, self.scores()[seat].into(), 0]);
            let figures =
                Figure::ALL.iter().map(|&f| (14, f as u64, self.supply_of(f)[seat].into()));
            let goods = Goods::ALL.iter().map(|&g| (15, g as u64, self.goods(g)[seat].into()));
            for (about, which, count) in figures.chain(goods).filter(|fact| fact.2 > 0) {
                visit([about, seat as u64, which, count]);
            }
        }
        let turn = u64::from(self.ledger().player) << 1 | u64::from(self.is_second_turn());
        visit(match (self.ending(), self.hand()) {
            (Some(Ending::Conceded(player)), _) => [16, player.index() as u64, 0, 0],
            (Some(ending), _) => [17, u64::from(ending == Ending::Early), 0, 0],
            (None, Some(tile)) => [18, turn, name(tile)[0], name(tile)[1]],
            _ if self.phase() == Phase::Claim => [19, turn, place(self.last_tile().cell), 0],
            _ => [20, turn, 0, 0],
        });
    }

    fn facts(&self) -> Vec<Fact> {
        let mut facts = Vec::new();
        self.for_each_fact(|fact| facts.push(fact));
        facts.sort_unstable();
        facts
    }
}

impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        (self.turn_count(), self.scores()) == (other.turn_count(), other.scores())
            && self.rules() == other.rules()
            && self.facts() == other.facts()
    }
}

impl Eq for State {}

impl Hash for State {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.key());
    }
}
