//! When two states show the same position.

use std::hash::{Hash, Hasher};

use super::{State, with_position};
use crate::rng::mix;
use crate::setup::Note;
use crate::{
    Axis, Cell, Ending, Figure, Goods, Neutral, Phase, Piece, Player, Rotation, Spot, TileKind,
};

/// One thing that is true of a position: what it is [`About`], and three values.
type Fact = [u64; 4];

/// Keys depend on these numbers.
#[derive(Clone, Copy)]
enum About {
    Tile = 10,
    Figure = 11,
    Unseen = 12,
    Score = 13,
    Supply = 14,
    Goods = 15,
    Conceded = 16,
    Ended = 17,
    PlaceDue = 18,
    ClaimDue = 19,
    DrawDue = 20,
    DragonDue = 21,
    Neutral = 22,
    DragonPath = 23,
    FairyFollower = 24,
    FairyPointDue = 25,
    Gone = 26,
    Started = 27,
    Decider = 28,
    Paused = 29,
    Pieces = 30,
    Prisoner = 31,
    Sheep = 32,
    Title = 33,
    WonTile = 34,
    Tower = 35,
    Bridge = 36,
    Castle = 37,
    Count = 38,
    Animal = 39,
    Buried = 40,
    Flag = 41,
    Asked = 42,
    Offered = 43,
    Raised = 44,
    Rival = 45,
    Wagon = 46,
    ForSale = 47,
    Lot = 48,
    Bid = 49,
}

fn name(tile: TileKind) -> [u64; 2] {
    [(tile.folded() >> 64) as u64, tile.folded() as u64]
}

/// How the table is looked at: turned about (0, 0), and then shifted so that `corner` is there.
#[derive(Clone, Copy, Default)]
struct Viewpoint {
    rotation: Rotation,
    corner: Cell,
}

impl Viewpoint {
    /// Every coordinate fits 16 bits: see [`Setup::MAX_COORDINATE`](crate::Setup::MAX_COORDINATE).
    #[inline]
    fn place(self, cell: Cell) -> u64 {
        let Cell { x, y } = cell.rotated(self.rotation).offset(-self.corner.x, -self.corner.y);
        u64::from(y as u16) << 16 | u64::from(x as u16)
    }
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
        self.key_from(Viewpoint::default())
    }

    /// Like [`Self::key`], but the same for a position that is turned or shifted on the table,
    /// as for counting openings. A mirror image is another position.
    ///
    /// ```
    /// use carcassonne::{Game, Rules, TileKind};
    /// let after = |turn: &str| -> Result<u64, Box<dyn std::error::Error>> {
    ///     // The start tile is a straight road, which looks the same when it is turned round.
    ///     let mut game = Game::with_draws(Rules::basic(2)?, [TileKind::B])?;
    ///     game.play_turn(turn.parse()?)?;
    ///     Ok(game.symmetric_key())
    /// };
    /// assert_eq!(after("1,0 0 monastery")?, after("-1,0 0 monastery")?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn symmetric_key(&self) -> u64 {
        let bounds = self.bounds();
        let key = |&rotation: &Rotation| {
            let [a, b] = [bounds.min, bounds.max].map(|cell| cell.rotated(rotation));
            self.key_from(Viewpoint { rotation, corner: Cell::new(a.x.min(b.x), a.y.min(b.y)) })
        };
        // The smallest of four is not spread evenly, so it is mixed again.
        mix(Rotation::ALL.iter().map(key).fold(u64::MAX, u64::min))
    }

    #[inline(always)]
    fn key_from(&self, viewpoint: Viewpoint) -> u64 {
        let mut key = 0u64;
        let hash = |fact: Fact| fact.iter().fold(1, |hash, &value| mix(hash ^ value));
        self.for_each_fact(viewpoint, |fact| key = key.wrapping_add(hash(fact)));
        key
    }

    /// The facts that make up the position, in an order that depends on how it was reached. What
    /// a game does not have gives no fact, so a new kind leaves the keys of other rules alone.
    fn for_each_fact(&self, view: Viewpoint, mut visit: impl FnMut(Fact)) {
        let mut fact = |about: About, [a, b, c]: [u64; 3]| visit([about as u64, a, b, c]);
        for placed in self.tiles() {
            let [high, low] = name(placed.tile());
            let rotation = placed.design.usual_rotation(placed.rotation.then(view.rotation));
            fact(About::Tile, [view.place(placed.cell) << 8 | rotation.index() as u64, high, low]);
        }
        for piece in self.pieces() {
            fact(About::Figure, self.piece_values(view, piece));
        }
        for (tile, copies) in self.remaining() {
            fact(About::Unseen, [copies as u64, name(tile)[0], name(tile)[1]]);
        }
        for seat in 0..self.rules().player_count() {
            fact(About::Score, [seat as u64, self.signed_score(Player::new(seat as u8)) as u64, 0]);
            let supply = |&f: &Figure| (About::Supply, f as u64, self.supply_of(f)[seat].into());
            let goods = |&g: &Goods| (About::Goods, g as u64, self.goods(g)[seat].into());
            let counts = Figure::ALL.iter().map(supply).chain(Goods::ALL.iter().map(goods));
            for (about, which, count) in counts.filter(|&(_, _, count)| count > 0) {
                fact(about, [seat as u64, which, count]);
            }
        }
        for player in self.ledger().gone.iter() {
            fact(About::Gone, [player.index() as u64, 0, 0]);
        }
        if let Some(player) = self.tie_breaking_start() {
            fact(About::Started, [player.index() as u64, 0, 0]);
        }
        if let Some(player) = self.decider_out_of_order() {
            fact(About::Decider, [player.index() as u64, 0, 0]);
        }
        if self.compiled().settings.long_turns {
            self.for_each_neutral_fact(view, &mut fact);
        }
        if self.compiled().settings.full_turns {
            self.for_each_later_fact(view, &mut fact);
        }
        let (about, values) = self.turn_fact(view);
        fact(about, values);
    }

    fn piece_values(&self, view: Viewpoint, piece: Piece) -> [u64; 3] {
        let (mut cell, mut spot) = (piece.location.cell, piece.location.spot);
        if view.rotation != Rotation::R0 {
            // A segment's usual name depends on how it lies.
            let segments = self.tile_at(cell).map_or(&[][..], |tile| tile.segments());
            let segment = segments.iter().find(|segment| segment.is_named(spot));
            spot = segment.map_or(spot.rotated(view.rotation), |s| s.rotated(view.rotation).spot());
            if spot == Spot::Barn {
                // Another of the four tiles is then to the south-east of its corner.
                let (dx, dy) = [(0, 0), (0, -1), (-1, -1), (-1, 0)][view.rotation.index()];
                cell = cell.offset(dx, dy);
            }
        }
        [
            view.place(cell),
            spot.code() as u64,
            (piece.player.index() as u64) << 8 | piece.figure as u64,
        ]
    }

    fn for_each_neutral_fact(&self, view: Viewpoint, fact: &mut impl FnMut(About, [u64; 3])) {
        for &neutral in Neutral::ALL {
            if let Some(cell) = self.neutral(neutral) {
                fact(About::Neutral, [neutral as u64, view.place(cell), 0]);
            }
        }
        for (cell, step) in self.dragon_path().into_iter().zip(0..) {
            fact(About::DragonPath, [step, view.place(cell), 0]);
        }
        if let Some(piece) = self.fairy_follower() {
            fact(About::FairyFollower, self.piece_values(view, piece));
        }
        if with_position!(&self.position, position => position.neutrals.fairy_point_due) {
            fact(About::FairyPointDue, [0; 3]);
        }
    }

    fn for_each_later_fact(&self, view: Viewpoint, fact: &mut impl FnMut(About, [u64; 3])) {
        let seat = |player: Player| player.index() as u64;
        let with_tile = |first: u64, tile| [first, name(tile)[0], name(tile)[1]];
        for player in self.rules().players() {
            let (held, own) = (self.holdings(player), seat(player));
            let pieces =
                u32::from_le_bytes([held.abbey.into(), held.floors, held.bridges, held.castles]);
            fact(About::Pieces, [own, pieces.into(), 0]);
            for (owner, figure) in held.prisoners {
                fact(About::Prisoner, [own, seat(owner), figure as u64]);
            }
            held.sheep.into_iter().for_each(|sheep| fact(About::Sheep, [own, sheep.into(), 0]));
            held.titles.into_iter().for_each(|title| fact(About::Title, [own, title as u64, 0]));
            held.tile.into_iter().for_each(|tile| fact(About::WonTile, with_tile(own, tile)));
        }
        for (cell, floors) in self.towers() {
            fact(About::Tower, [view.place(cell), floors.into(), 0]);
        }
        for (cell, axis) in self.bridges() {
            let axis = Axis::of(axis.ends()[0].rotated(view.rotation));
            fact(About::Bridge, [view.place(cell), axis as u64, 0]);
        }
        for castle in self.castles().into_iter().filter_map(|cap| self.feature(cap)) {
            let cells = castle.segments().map(|(cell, _)| view.place(cell));
            fact(About::Castle, [cells.clone().min().unwrap_or(0), cells.max().unwrap_or(0), 0]);
        }
        self.count_quarter()
            .into_iter()
            .for_each(|quarter| fact(About::Count, [quarter as u64, 0, 0]));
        self.animals_shown()
            .into_iter()
            .for_each(|animal| fact(About::Animal, [animal.into(), 0, 0]));
        fact(About::Buried, [self.buried() as u64, 0, 0]);
        for note in self.notes() {
            match note {
                Note::Flag(flag) => fact(About::Flag, [flag as u64, 0, 0]),
                Note::Asked(player) => fact(About::Asked, [seat(player), 0, 0]),
                Note::Offered(player) => fact(About::Offered, [seat(player), 0, 0]),
                Note::Raised(cell) => fact(About::Raised, [view.place(cell), 0, 0]),
                Note::Rival(player) => fact(About::Rival, [seat(player), 0, 0]),
                Note::Wagon(player, at) => fact(
                    About::Wagon,
                    self.piece_values(view, Piece::new(player, Figure::Wagon, at)),
                ),
                Note::ForSale(tile) => fact(About::ForSale, with_tile(0, tile)),
                Note::Lot(player, tile) => fact(About::Lot, with_tile(seat(player), tile)),
                Note::Bid(player, points) => fact(About::Bid, [seat(player), points.into(), 0]),
            }
        }
    }

    fn turn_fact(&self, view: Viewpoint) -> (About, [u64; 3]) {
        let ledger = self.ledger();
        let turn = (ledger.on_turn.index() as u64) << 1 | u64::from(ledger.second_turn);
        let newest = || view.place(self.last_tile().cell);
        match ledger.phase {
            Phase::Draw => (About::DrawDue, [turn, 0, 0]),
            Phase::Place | Phase::Ransom => {
                let [high, low] = name(self.compiled().deck.name(ledger.hand.get()));
                (About::PlaceDue, [turn | u64::from(ledger.phase == Phase::Ransom) << 8, high, low])
            }
            Phase::Abbey
            | Phase::Bridge
            | Phase::Capture
            | Phase::Exchange
            | Phase::Flock
            | Phase::Sheep
            | Phase::Castle
            | Phase::Exit
            | Phase::Wagon
            | Phase::Animal
            | Phase::Enter
            | Phase::Count
            | Phase::Bazaar
            | Phase::Auction
            | Phase::Bid
            | Phase::Trade => {
                let pause = [
                    ledger.phase as u8,
                    ledger.decider.index() as u8,
                    ledger.earned_second_turn.into(),
                    0,
                ];
                let tile = if self.is_between_turns() { u64::MAX } else { newest() };
                (About::Paused, [turn, tile, u32::from_le_bytes(pause).into()])
            }
            Phase::Claim => (About::ClaimDue, [turn, newest(), 0]),
            Phase::Dragon => (About::DragonDue, [turn, newest(), ledger.earned_second_turn.into()]),
            Phase::Over => match ledger.ending.and_then(Ending::conceder) {
                Some(player) => (About::Conceded, [player.index() as u64, 0, 0]),
                None => (About::Ended, [(ledger.ending == Some(Ending::Early)).into(), 0, 0]),
            },
        }
    }

    fn facts(&self) -> Vec<Fact> {
        let mut facts = Vec::new();
        self.for_each_fact(Viewpoint::default(), |fact| facts.push(fact));
        facts.sort_unstable();
        facts
    }
}

impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        (self.turn_count(), self.scores()) == (other.turn_count(), other.scores())
            && self.rules().plays_like(other.rules())
            && self.facts() == other.facts()
    }
}

impl Eq for State {}

impl Hash for State {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.key());
    }
}
