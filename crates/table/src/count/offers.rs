//! What can be entered on one cell of a draft.

use std::collections::BTreeSet;

use carcassonne::{
    Cell, Figure, Neutral, Part, Quarter, Rotation, Rules, Segment, Setup, SetupError, Side, Spot,
    Terrain, Tile, TileKind,
};
use carcassonne_render::{CELL, spot_anchor};
use serde::Serialize;

use super::draft::Draft;
use super::thing::{Built, Thing, What};
use crate::language::{Text, text};

/// How far apart things on one spot are drawn, in hundredths of a tile.
const BESIDE: i32 = 14;

/// A kind of tile, for a cell.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Fit {
    /// All that look different.
    rotations: Vec<usize>,
    /// Those that suit the neighbours.
    fitting: Vec<usize>,
    /// The copies that lie nowhere else.
    left: usize,
}

/// One for each of the game's tiles.
pub fn fits(draft: &Draft, rules: &Rules, cell: Cell) -> Vec<Fit> {
    let neighbours = std::array::from_fn(|index| {
        let side = Side::ALL[index];
        let (next, facing) = (cell.neighbour(side), side.opposite());
        let (tile, rotation) = draft.tile_at(rules, next)?;
        let mut bridges = draft.things_at(next).filter_map(Thing::bridge);
        let is_bridged = bridges.any(|axis| axis.ends().contains(&facing));
        let edge = if is_bridged { Terrain::Road } else { tile.edges(rotation)[facing.index()] };
        (tile.kind() != TileKind::ABBEY).then_some(edge)
    });
    let fit = |tile: &Tile| {
        let rotations = tile.rotations().iter().copied();
        let fitting = rotations.clone().filter(|&rotation| {
            tile.kind() == TileKind::ABBEY || tile.matches(rotation, neighbours)
        });
        let used = draft.tiles.iter().filter(|one| one.name == tile.kind() && one.cell() != cell);
        Fit {
            rotations: rotations.map(Rotation::index).collect(),
            fitting: fitting.map(Rotation::index).collect(),
            left: copies(rules, tile).saturating_sub(used.count()),
        }
    };
    rules.tiles().iter().map(fit).collect()
}

/// How many the game has: in the deck, in the players' hands, or on the table from the start.
fn copies(rules: &Rules, tile: &Tile) -> usize {
    let in_deck = rules.deck().find(|&(kind, _)| kind == tile.kind());
    let laid = rules.layout().map(|(kind, _)| kind).chain([rules.start()]);
    let held = if tile.kind() == TileKind::ABBEY { rules.player_count() } else { 0 };
    in_deck.map_or(0, |(_, copies)| copies)
        + laid.filter(|&kind| kind == tile.kind()).count()
        + held
}

/// A thing as it is drawn.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ThingView {
    thing: Thing,
    kind: Text,
    /// Where on its tile it is.
    place: Text,
    /// Its key in `Art.figures`, which for a player's figure follows `PLAYER-`.
    drawing: String,
    owned: bool,
    /// Whether the game has only one, so that it leaves any place that it had.
    unique: bool,
    /// The segment of its tile that it stands on.
    segment: Option<usize>,
    x: i32,
    y: i32,
}

impl ThingView {
    /// It is drawn after the `earlier` things on its spot.
    fn new(thing: Thing, draft: &Draft, rules: &Rules, earlier: &[Thing]) -> Self {
        let (cell, is_figure) = (thing.cell(), !matches!(thing.what, What::Built(_)));
        let with = || earlier.iter().filter(|one| (one.cell(), one.spot) == (cell, thing.spot));
        let spot = match (thing.what, thing.spot) {
            (What::Built(Built::Bridge), _) => None,
            (What::Built(Built::Castle), Some(Spot::City(side))) => Some(Spot::Castle(side)),
            (_, spot) => spot,
        };
        let placed = draft.tile_at(rules, cell).zip(spot);
        let anchor = placed.and_then(|((tile, rotation), spot)| spot_anchor(tile, rotation, spot));
        let (x, y) = match spot {
            Some(Spot::Barn) => (0, 0),
            _ => anchor.unwrap_or((CELL / 2, CELL / 2)),
        };
        let beside = with().filter(|one| is_figure && !matches!(one.what, What::Built(_))).count();
        Self {
            thing,
            kind: thing.what.label(),
            place: place(thing.spot, (x, y)),
            drawing: thing.drawing(with().filter(|one| one.what == thing.what).count()),
            owned: matches!(thing.what, What::Figure(_)),
            unique: matches!(thing.what, What::Neutral(_)),
            segment: placed.and_then(|((tile, rotation), spot)| {
                tile.segments(rotation).iter().position(|segment| segment.is_named(spot))
            }),
            x: cell.x * CELL + x + BESIDE * beside as i32,
            y: cell.y * CELL + y,
        }
    }

    /// One for each of the draft's things.
    pub fn all(draft: &Draft, rules: &Rules) -> Vec<Self> {
        let view = |(index, &thing)| Self::new(thing, draft, rules, &draft.things[..index]);
        draft.things.iter().enumerate().map(view).collect()
    }
}

/// "City, north". A field goes by the point of the tile where its figures stand.
fn place(spot: Option<Spot>, (x, y): (i32, i32)) -> Text {
    let Some(spot) = spot else { return text!("count-place", place = "tile") };
    let kind = Text::from(spot.kind()).capital();
    match spot {
        Spot::City(side) | Spot::Road(side) => Text::list([kind, side.into()]),
        Spot::Field(_) => {
            let gaps = [
                (y, Side::North),
                (CELL - y, Side::South),
                (x, Side::West),
                (CELL - x, Side::East),
            ];
            let near = gaps.into_iter().filter(|&(gap, _)| 5 * gap < 2 * CELL);
            Text::list([kind].into_iter().chain(near.map(|(_, side)| side.into())))
        }
        Spot::Monastery | Spot::Garden | Spot::InnerField | Spot::SecondInnerField => kind,
        Spot::Tower => text!("count-place", place = "tower"),
        Spot::Acrobats => text!("count-place", place = "acrobats"),
        Spot::Castle(_) => text!("count-place", place = "castle"),
        Spot::Barn => text!("count-place", place = "corner"),
        Spot::Quarter(quarter) => Text::from(quarter).capital(),
        other => unreachable!("the table has no words for {other:?}"),
    }
}

/// For each kind of thing that can go on the tile of a cell, all its places there.
pub fn offers(draft: &Draft, rules: &Rules, (x, y): (i16, i16)) -> Vec<Vec<ThingView>> {
    let cell = Cell::new(x.into(), y.into());
    let Some((tile, rotation)) = draft.tile_at(rules, cell) else { return Vec::new() };
    let here = || draft.things_at(cell);
    let has =
        |what, spot| here().any(|one| one.what == What::Built(what) && one.spot == Some(spot));
    let segments = || tile.segments(rotation).iter().copied();
    let is_city = rules.has(Part::Count) && tile.kind() == rules.start();
    let quarters = || Quarter::ALL.iter().filter(|_| is_city).map(|&one| Spot::Quarter(one));
    let roads = [Spot::Road(Side::North), Spot::Road(Side::East)];

    // The engine says what can be where, on this tile alone with its floors and its bridge.
    let lying = draft.tiles.iter().filter(|one| one.cell() == cell).map(|one| one.placed());
    let mut alone = Setup::new(rules.clone()).tiles(lying);
    for thing in
        here().filter(|one| one.bridge().is_some() || one.what == What::Built(Built::Floor))
    {
        thing.put(&mut alone).ok();
    }
    let is_allowed = |thing: &Thing| {
        use SetupError::{Building, Figure, Neutral};
        let mut setup = alone.clone();
        thing.put(&mut setup).is_ok()
            && !matches!(setup.build(), Err(Building { .. } | Figure { .. } | Neutral { .. }))
    };

    let places = |what: What| -> Vec<Thing> {
        let on = |spot| Thing { what, player: 0, x, y, spot: Some(spot) };
        let on_tile = Thing { what, player: 0, x, y, spot: None };
        let allowed = |things: Vec<Thing>| things.into_iter().filter(is_allowed);
        // A barn and a castle reach over further tiles, so one tile cannot tell about them.
        match what {
            What::Figure(Figure::Barn) => [(0, 0), (1, 0), (0, 1), (1, 1)]
                .map(|(dx, dy)| Thing {
                    x: x.saturating_add(dx),
                    y: y.saturating_add(dy),
                    ..on(Spot::Barn)
                })
                .into(),
            What::Built(Built::Castle) => (segments().filter(|one| one.can_be_castle()))
                .map(|one| on(one.spot()))
                .filter(|one| one.spot.is_some_and(|spot| !has(Built::Castle, spot)))
                .collect(),
            What::Figure(_) => {
                let bridge = roads.into_iter().filter(|&road| has(Built::Bridge, road));
                let spots = segments().map(Segment::spot).chain(bridge);
                let spots = spots.chain([Spot::Tower, Spot::Acrobats]).chain(quarters());
                let moved_in = |thing: Thing| match thing.spot {
                    Some(Spot::City(side)) if has(Built::Castle, Spot::City(side)) => {
                        on(Spot::Castle(side))
                    }
                    _ => thing,
                };
                allowed(spots.map(on).collect()).map(moved_in).collect()
            }
            What::Neutral(Neutral::Fairy) => {
                let is_follower = |what| matches!(what, What::Figure(one) if one.is_follower());
                let beside = here().filter(|one| is_follower(one.what)).filter_map(|one| one.spot);
                BTreeSet::from_iter(beside).into_iter().map(on).chain([on_tile]).collect()
            }
            What::Neutral(Neutral::Dragon | Neutral::BigTop) => allowed(vec![on_tile]).collect(),
            What::Neutral(Neutral::Count) => quarters().map(on).collect(),
            What::Built(Built::Floor) => allowed(vec![on(Spot::Tower)]).collect(),
            What::Built(Built::Bridge) => allowed(roads.map(on).into()).collect(),
            What::Neutral(other) => unreachable!("a draft cannot hold {other:?}"),
        }
    };
    let view = |thing| ThingView::new(thing, draft, rules, &[]);
    let all = What::all(rules).into_iter().map(places).filter(|things| !things.is_empty());
    all.map(|things| things.into_iter().map(view).collect()).collect()
}
