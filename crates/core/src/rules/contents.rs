//! Which tiles a game is played with.

use std::collections::BTreeMap;

use super::parts::PartSet;
use super::{Edition, Options, Part, Preset, RulesError};
use crate::expansion::count;
use crate::tile::TileSet;
use crate::version::Version;
use crate::{Cell, Mark, Rotation, Tile, TileKind};

/// The first tile of either river.
const SPRING: TileKind = TileKind::spelled("RI01");
/// The end of the first river, which River II's lakes replace.
const LAKE: TileKind = TileKind::spelled("RI10");
/// The second edition's box has one shrine fewer.
const SIXTH_SHRINE: TileKind = TileKind::spelled("SH06");

type Counts = BTreeMap<TileKind, usize>;

pub(super) struct Contents {
    /// Sorted by name.
    pub tiles: Vec<Tile>,
    /// For each, its copies in the deck.
    pub counts: Vec<usize>,
    pub start: TileKind,
    pub layout: Vec<(TileKind, Cell)>,
}

impl Contents {
    pub fn new(options: &Options, asked: PartSet) -> Result<Self, RulesError> {
        let own = own_tiles(options, asked)?;
        let find = |tile: TileKind| {
            own.get(&tile).copied().or(Tile::standard(tile)).ok_or(RulesError::UnknownTile { tile })
        };
        let has_river = asked.contains(Part::RiverTiles) || asked.contains(Part::River2Tiles);
        let (start, layout) = match options.start {
            Some(start) if asked.contains(Part::Count) => {
                return Err(RulesError::StartWithCount { start });
            }
            None if asked.contains(Part::Count) => {
                (count::CENTRE, count::layout(has_river.then_some(SPRING)))
            }
            Some(start) => (start, Vec::new()),
            None => (if has_river { SPRING } else { usual_start(options) }, Vec::new()),
        };
        let laid = || layout.iter().map(|&(tile, _)| tile).chain([start]);
        let mut counts = options.deck.clone().unwrap_or_else(|| standard(options, asked, laid()));
        counts.keys().try_for_each(|&kind| find(kind).map(drop))?;
        counts.retain(|_, count| *count > 0);
        for tile in counts.keys().copied().chain([start]) {
            if find(tile)?.has_mark(Mark::Abbey) {
                return Err(RulesError::NotForDeck { tile });
            }
        }
        for tile in laid().chain(asked.contains(Part::Abbey).then_some(TileKind::ABBEY)) {
            counts.entry(tile).or_insert(0);
        }
        let tiles = counts.keys().map(|&kind| find(kind).cloned()).collect::<Result<_, _>>()?;
        let contents = Self { tiles, counts: counts.into_values().collect(), start, layout };
        contents.check_river().map(|()| contents)
    }

    /// A deck with any river in it needs a spring to start from, and a branch for each lake.
    fn check_river(&self) -> Result<(), RulesError> {
        let ends = |tile: &Tile| tile.river(Rotation::R0).count();
        let in_deck = |wanted: usize| {
            let tiles =
                self.tiles.iter().zip(&self.counts).filter(|(tile, _)| ends(tile) == wanted);
            tiles.fold(0usize, |sum, (_, &count)| sum.saturating_add(count))
        };
        let is_laid =
            |kind| kind == self.start || self.layout.iter().any(|&(tile, _)| tile == kind);
        let has_spring = self.tiles.iter().any(|tile| is_laid(tile.kind()) && ends(tile) == 1);
        let [lakes, course, forks] = [1, 2, 3].map(in_deck);
        if lakes | course | forks > 0 && !has_spring {
            Err(RulesError::RiverWithoutSpring { start: self.start })
        } else if lakes > forks.saturating_add(1) {
            Err(RulesError::SeveralLakes { lakes })
        } else {
            Ok(())
        }
    }
}

const fn usual_start(options: &Options) -> TileKind {
    match options.preset {
        Preset::Basic => TileKind::U,
        Preset::Official => TileKind::D,
    }
}

fn own_tiles(options: &Options, asked: PartSet) -> Result<BTreeMap<TileKind, &Tile>, RulesError> {
    // A later set must not take a name away from a tile of one's own that had it first.
    let is_taken = |set: TileSet| {
        let others = [
            (TileSet::AbbeyTile, asked.contains(Part::Abbey)),
            (TileSet::Count, asked.contains(Part::Count)),
            (TileSet::SecondGardens, options.edition == Edition::Second),
        ];
        set.version() == Version::FIRST
            || boxed_sets(asked).any(|used| used == set)
            || others.contains(&(set, true))
    };
    let mut own = BTreeMap::new();
    for tile in &options.tiles {
        if TileSet::of(tile.kind()).is_some_and(is_taken) || own.insert(tile.kind(), tile).is_some()
        {
            return Err(RulesError::DuplicateTile { tile: tile.kind() });
        }
    }
    Ok(own)
}

/// The sets whose tiles all go into the standard deck.
fn boxed_sets(asked: PartSet) -> impl Iterator<Item = TileSet> {
    let sets = [
        (TileSet::Inns, Part::InnsTiles),
        (TileSet::Traders, Part::TradersTiles),
        (TileSet::River, Part::RiverTiles),
        (TileSet::Dragon, Part::DragonTiles),
        (TileSet::King, Part::KingTiles),
        (TileSet::Shrines, Part::ShrineTiles),
        (TileSet::River2, Part::River2Tiles),
        (TileSet::Tower, Part::TowerTiles),
        (TileSet::Abbey, Part::AbbeyTiles),
        (TileSet::Sheep, Part::SheepTiles),
        (TileSet::Circus, Part::CircusTiles),
        (TileSet::Bridges, Part::BridgeTiles),
    ];
    let used = sets.into_iter().filter(move |&(_, part)| asked.contains(part));
    used.map(|(set, _)| set).chain([TileSet::Base])
}

/// Everything in the boxes that are in use, less the tiles that are `laid` at the start.
fn standard(options: &Options, asked: PartSet, laid: impl Iterator<Item = TileKind>) -> Counts {
    let entry = |tile: &Tile| (tile.kind(), tile.copies());
    let mut counts: Counts = boxed_sets(asked).flat_map(TileSet::tiles).map(entry).collect();
    let mut taken_out: Vec<TileKind> = laid.collect();
    if asked.contains(Part::River2Tiles) {
        counts.remove(&LAKE);
    }
    let is_second = options.edition == Edition::Second;
    if is_second {
        counts.remove(&SIXTH_SHRINE);
        // Where a river or Carcassonne starts the game, the start tile stays in the box.
        let usual = usual_start(options);
        taken_out.extend((options.start.is_none() && !taken_out.contains(&usual)).then_some(usual));
    }
    let is_printed = is_second && !options.disable.contains(&Part::GardenTiles);
    if asked.contains(Part::GardenTiles) || is_printed {
        plant_gardens(&mut counts, TileSet::Gardens);
    }
    if is_printed {
        plant_gardens(&mut counts, TileSet::SecondGardens);
    }
    counts.extend(options.tiles.iter().map(entry));
    for tile in taken_out {
        counts.entry(tile).and_modify(|count| *count = count.saturating_sub(1));
    }
    counts
}

/// Exchanges each garden tile for the tile that it is named after, if the game has that.
fn plant_gardens(counts: &mut Counts, gardens: TileSet) {
    for garden in gardens.tiles() {
        let plain = TileKind::spelled(garden.kind().as_str().trim_end_matches('g'));
        if let Some(count) = counts.get_mut(&plain) {
            *count -= garden.copies();
            counts.insert(garden.kind(), garden.copies());
        }
    }
}
