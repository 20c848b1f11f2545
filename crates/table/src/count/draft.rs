//! A table as someone has entered it so far. The page keeps it, and sends it with each request.

use std::collections::BTreeMap;

use carcassonne::{Cell, Options, Placement, Player, Rotation, Rules, Setup, Tile, TileKind};
use serde::Deserialize;

use super::tally::Tally;
use super::thing::Thing;
use crate::Seat;
use crate::language::{Text, text};

/// It need not be a position that a game can have. Browsers store it, so a field that is added
/// needs a default.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Draft {
    #[cfg_attr(test, ts(type = "Record<string, unknown>"))]
    pub options: Options,
    pub seats: Vec<Seat>,
    pub tiles: Vec<DraftTile>,
    pub things: Vec<Thing>,
    /// Each player's numbers, by the name of their [`Tally`].
    pub tallies: Vec<BTreeMap<String, i32>>,
    /// Who plays next, if the game goes on.
    pub next: u8,
    /// The last animal under the big top, once it has been turned over.
    #[serde(default)]
    #[cfg_attr(test, ts(optional))]
    pub animal: Option<u8>,
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DraftTile {
    #[cfg_attr(test, ts(type = "string"))]
    pub name: TileKind,
    x: i16,
    y: i16,
    /// Quarter turns.
    r: u8,
}

impl DraftTile {
    pub fn cell(self) -> Cell {
        Cell::new(self.x.into(), self.y.into())
    }

    pub fn rotation(self) -> Rotation {
        Rotation::ALL[usize::from(self.r) % Rotation::ALL.len()]
    }

    pub fn placed(self) -> (TileKind, Placement) {
        (self.name, Placement { cell: self.cell(), rotation: self.rotation() })
    }
}

impl Draft {
    /// The tile on a cell, if the game has its design.
    pub fn tile_at<'a>(&self, rules: &'a Rules, cell: Cell) -> Option<(&'a Tile, Rotation)> {
        let tile = self.tiles.iter().find(|tile| tile.cell() == cell)?;
        Some((&rules.tiles()[rules.tile_index(tile.name)?], tile.rotation()))
    }

    pub fn things_at(&self, cell: Cell) -> impl Iterator<Item = Thing> {
        self.things.iter().copied().filter(move |thing| thing.cell() == cell)
    }

    /// The position from which the game would go on.
    pub fn setup(&self, rules: &Rules) -> Result<Setup, Text> {
        let tiles = self.tiles.iter().map(|tile| tile.placed());
        let mut setup = Setup::new(rules.clone()).tiles(tiles).to_act(Player::new(self.next));
        self.things.iter().try_for_each(|thing| thing.put(&mut setup))?;
        setup.holdings = vec![rules.holdings(); rules.player_count()];
        for tally in Tally::all(rules) {
            let (least, most) = tally.range(rules);
            let number = |player: Player| {
                let own = self.tallies.get(player.index());
                own.and_then(|own| own.get(tally.name()).copied()).unwrap_or(tally.usual(rules))
            };
            let numbers: Vec<i32> = rules.players().map(number).collect();
            if numbers.iter().any(|number| !(least..=most).contains(number)) {
                return Err(text!("count-range", label = tally.label(), least, most));
            }
            tally.put(&numbers, &mut setup);
        }
        Ok(setup)
    }
}
