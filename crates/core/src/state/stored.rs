//! A state as it is stored: what lies on the table, checked when it is loaded.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{State, with_table};
use crate::engine::{Int, Size, Table};
use crate::rules::Book;
use crate::version::Version;
use crate::{
    Cell, Ending, Figure, Goods, Location, Phase, Placement, PlayError, Player, Points, Rotation,
    Rules, Spot, TileKind,
};

/// Far above any score that a game can reach, and far below an overflow.
const MAX_SCORE: u32 = 1 << 24;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    version: Version,
    rules: Rules,
    phase: Phase,
    player: Player,
    second_turn: bool,
    hand: Option<TileKind>,
    ending: Option<Ending>,
    /// In the order in which they were placed, the start tile first.
    tiles: Vec<StoredTile>,
    figures: Vec<StoredPiece>,
    discards: Vec<TileKind>,
    points: Vec<Points>,
    goods: BTreeMap<Goods, Vec<u16>>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredTile {
    tile: TileKind,
    x: i32,
    y: i32,
    rotation: Rotation,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredPiece {
    player: Player,
    figure: Figure,
    x: i32,
    y: i32,
    spot: Spot,
}

impl Serialize for State {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let tiles = self.tiles().map(|placed| {
            let Cell { x, y } = placed.cell;
            StoredTile { tile: placed.tile(), x, y, rotation: placed.rotation }
        });
        let figures = self.pieces().map(|piece| {
            let Location { cell: Cell { x, y }, spot } = piece.location;
            StoredPiece { player: piece.player, figure: piece.figure, x, y, spot }
        });
        let goods = Goods::ALL.iter().map(|&goods| (goods, self.goods(goods).to_vec()));
        let stored = Stored {
            version: Version,
            rules: self.rules().clone(),
            phase: self.phase(),
            player: self.to_act().unwrap_or_default(),
            second_turn: self.is_second_turn(),
            hand: self.hand(),
            ending: self.ending(),
            tiles: tiles.collect(),
            figures: figures.collect(),
            discards: self.discards(),
            points: self.points().to_vec(),
            goods: goods.filter(|(_, held)| held.iter().any(|&tokens| tokens > 0)).collect(),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for State {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Stored::deserialize(from)?.restore().map_err(serde::de::Error::custom)
    }
}

fn require(holds: bool, otherwise: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(otherwise.to_owned()) }
}

impl Stored {
    fn restore(&self) -> Result<State, String> {
        let mut state = State::new(self.rules.clone());
        let book = &*self.rules.0;
        with_table!(&mut state.table, table => self.lay_tiles(table, book))?;
        for (piece, number) in self.figures.iter().zip(1..) {
            Self::stand(&mut state, piece).map_err(|cause| format!("figure {number}: {cause}"))?;
        }
        with_table!(&mut state.table, table => self.fill_ledger(table, book))?;
        self.check_figures(&state)?;
        Ok(state)
    }

    fn lay_tiles<S: Size>(&self, table: &mut Table<S>, book: &Book) -> Result<(), String> {
        let start = StoredTile { tile: self.rules.start(), x: 0, y: 0, rotation: Rotation::R0 };
        require(self.tiles.first() == Some(&start), "the first tile must be the start tile")?;
        // Discards may have come at any time; taking each as early as the river allows is enough.
        let mut discards = self.discards.clone();
        let mut discard_drawable = |table: &mut Table<S>| {
            while let Some((index, kind)) = (discards.iter().enumerate())
                .find_map(|(index, &tile)| Some((index, table.check_draw(book, tile).ok()?)))
            {
                table.draw(book, kind, true, &mut ());
                discards.swap_remove(index);
            }
            discards.is_empty()
        };
        require(self.discards.len() <= book.deck.size, "there are more discards than tiles")?;
        for (&StoredTile { tile, x, y, rotation }, number) in self.tiles[1..].iter().zip(2..) {
            discard_drawable(table);
            table.record_finished_cities(book);
            let mut lay = || -> Result<(), PlayError> {
                let kind = table.check_draw(book, tile)?;
                let cell = table.check_placement(book, kind, Placement::new((x, y), rotation))?;
                table.draw(book, kind, true, &mut ());
                table.place(book, cell, rotation, &mut ());
                Ok(())
            };
            lay().map_err(|cause| format!("tile {number}: {cause}"))?;
        }
        require(discard_drawable(table), "a discarded tile was not in the deck")?;
        if self.phase != Phase::Claim {
            table.record_finished_cities(book);
        }
        if let Some(tile) = self.hand {
            let kind = table.check_draw(book, tile).map_err(|cause| format!("hand: {cause}"))?;
            require(table.fits_somewhere(book, kind), "the tile in hand fits nowhere")?;
            table.draw(book, kind, true, &mut ());
        }
        Ok(())
    }

    fn stand(state: &mut State, piece: &StoredPiece) -> Result<(), String> {
        let &StoredPiece { player, figure, x, y, spot } = piece;
        let location = Location { cell: Cell::new(x, y), spot };
        let segment =
            state.segment_id(location).ok_or_else(|| format!("there is no {location}"))?;
        let taken = state.pieces().any(|other| other.location.cell == location.cell);
        require(!taken && location.cell != Cell::ORIGIN, "that tile cannot take another figure")?;
        let in_hand = state.supply_of(figure).get(player.index()).copied();
        let book = &*state.rules.0;
        let stood = with_table!(&mut state.table, table => {
            table.check_ground(book, figure, segment).and(match in_hand {
                None => Err(PlayError::NoSuchPlayer { player }),
                Some(0) => Err(PlayError::NoneInSupply { player, figure }),
                Some(_) => Ok(()),
            })
            .map(|()| table.deploy(book, player.index() as u8, figure, segment).segment.get())
        });
        stood.map(drop).map_err(|cause| cause.to_string())
    }

    fn fill_ledger<S: Size>(&self, table: &mut Table<S>, book: &Book) -> Result<(), String> {
        let (players, ledger) = (self.rules.player_count(), &mut table.ledger);
        let consistent = self.hand.is_some() == (self.phase == Phase::Place)
            && self.ending.is_some() == (self.phase == Phase::Over)
            && match (self.phase, self.ending) {
                (Phase::Draw, _) => ledger.left > 0,
                (Phase::Claim, _) => ledger.placed > 0,
                (_, Some(Ending::Finished)) => ledger.left == 0,
                (_, Some(Ending::Conceded(player))) => player.index() < players,
                _ => true,
            };
        require(
            consistent,
            "the phase does not agree with the hand, the ending or the tiles left",
        )?;
        require(self.player.index() < players, "the player to act has no seat")?;
        let builder = book.settings.figures[Figure::Builder as usize] > 0;
        require(builder || !self.second_turn, "a second turn needs the builder")?;
        require(self.points.len() == players, "there must be points for each player")?;
        (ledger.phase, ledger.ending) = (self.phase, self.ending);
        (ledger.player, ledger.second_turn) = (self.player.index() as u8, self.second_turn);
        for (seat, points) in self.points.iter().enumerate() {
            require(points.total() <= MAX_SCORE, "a score is larger than any game allows")?;
            (ledger.points[seat], ledger.scores[seat]) = (*points, points.total());
        }
        for (&goods, held) in &self.goods {
            let plausible = held.iter().all(|&tokens| usize::from(tokens) <= Rules::MAX_SEGMENTS);
            let valid = book.settings.goods && held.len() == players && plausible;
            require(valid, "the goods tokens do not fit this game")?;
            ledger.goods[goods as usize][..players].copy_from_slice(held);
        }
        Ok(())
    }

    /// No figure outstays its feature or stands alone where it needs a follower.
    fn check_figures(&self, state: &State) -> Result<(), String> {
        let unscored =
            self.phase == Phase::Claim || matches!(self.ending, Some(Ending::Conceded(_)));
        let newest = state.last_tile().cell;
        for piece in state.pieces() {
            let Some(feature) = state.feature(piece.location) else { continue };
            let central = matches!(piece.location.spot, Spot::Monastery | Spot::Garden);
            let by_newest = feature.cells().contains(&newest)
                || (central && piece.location.cell.surroundings().contains(&newest));
            let overdue = feature.is_complete() && !(unscored && by_newest);
            require(!overdue, "a figure stands on a completed feature")?;
            require(feature.strength(piece.player) > 0, "a builder or pig has no follower")?;
            let early = self.phase == Phase::Claim && piece.location.cell == newest;
            require(!early, "a figure stands on the tile whose claim is still due")?;
        }
        Ok(())
    }
}
