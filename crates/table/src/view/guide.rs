//! The rules in short for a newcomer, with this game's options and the engine's numbers.

use carcassonne::{Basis, FarmScoring, Part, Rotation, Rules, Segment, TileKind};
use serde::Serialize;

#[derive(Clone, Serialize)]
pub struct Paragraph {
    title: &'static str,
    text: String,
    /// A tile to show beside it.
    tile: Option<usize>,
}

pub fn guide(rules: &Rules) -> Vec<Paragraph> {
    let city = |complete, cathedral| rules.points(Basis::city(1, 0, cathedral), complete);
    let road = |complete, inn| rules.points(Basis::road(1, inn), complete);
    let field = |pig| match rules.options().farm_scoring {
        FarmScoring::FirstEdition => rules.points(Basis::SuppliedCity { pig }, true),
        _ => rules.points(Basis::field(1, pig), true),
    };
    let showing = |has: fn(Segment) -> bool| {
        rules.tiles().iter().position(|tile| tile.segments(Rotation::R0).iter().copied().any(has))
    };
    let tiny = rules.points(Basis::city(2, 0, false), true);
    let farms = match rules.options().farm_scoring {
        FarmScoring::FirstEdition => "each completed city pays the most farmers around it",
        FarmScoring::EachFarmer => "each completed city that borders the field pays each farmer",
        _ => "each completed city that borders the field pays its owner",
    };
    let mut guide = Vec::new();
    let mut add = |wanted: bool, title, tile, text: String| {
        guide.extend(wanted.then_some(Paragraph { title, text, tile }));
    };
    add(
        true,
        "Your turn",
        None,
        "Place the tile that you drew next to the others, so that roads, cities and \
        fields match on every side. Then you may put one follower on that tile, on something that \
        has no follower yet. The most points win."
            .into(),
    );
    add(
        true,
        "Scoring",
        None,
        "When something is completed, whoever has the most followers on it scores (in \
        a tie, each in full) and its followers come home. Separate pieces can grow together, which \
        is how you get a share in someone else's."
            .into(),
    );
    add(
        true,
        "Roads",
        rules.tile_index(TileKind::W),
        format!(
            "Complete when both ends stop, or in a loop. They score {} for each tile.",
            road(true, false)
        ),
    );
    add(
        true,
        "Cities",
        rules.tile_index(TileKind::M),
        format!(
            "Complete when walled all round. They score {} for each tile and each shield; two tiles make {tiny}.",
            city(true, false)
        ),
    );
    add(
        true,
        "Monasteries",
        rules.tile_index(TileKind::B),
        format!(
            "Complete when all eight cells around are filled, for {} points.",
            rules.points(Basis::monastery(9), true)
        ),
    );
    add(
        rules.options().farmers,
        "Fields",
        rules.tile_index(TileKind::E),
        format!(
            "A follower in a field is a farmer, and stays until the end. Then {farms} {} points.",
            field(false)
        ),
    );
    add(
        true,
        "The end",
        None,
        format!(
            "After the last tile, unfinished roads and monasteries give {} for each tile, and unfinished \
        cities {} for each tile and shield.",
            road(false, false),
            city(false, false)
        ),
    );
    add(
        rules.has(Part::Inns),
        "Inns",
        showing(Segment::has_inn),
        format!(
            "A road with an inn gives {} for each tile if completed, and {} if not.",
            road(true, true),
            road(false, true)
        ),
    );
    add(
        rules.has(Part::Cathedrals),
        "Cathedrals",
        showing(Segment::has_cathedral),
        format!(
            "A city with one gives {} for each tile and shield if completed, and {} if not.",
            city(true, true),
            city(false, true)
        ),
    );
    add(
        rules.has(Part::Big),
        "The big follower",
        None,
        "It counts as two for the majority.".into(),
    );
    add(
        rules.has(Part::Goods),
        "Goods",
        showing(|segment| segment.goods().is_some()),
        format!(
            "Whoever completes a city takes its goods. At the end the most of each kind gives {}.",
            rules.points(Basis::Goods { goods: carcassonne::Goods::Wine, tokens: 1 }, true)
        ),
    );
    add(
        rules.has(Part::Builder),
        "The builder",
        None,
        "It joins your follower on a road or in a city. Whenever \
        you extend that, you get a second turn."
            .into(),
    );
    add(
        rules.has(Part::Pig),
        "The pig",
        None,
        format!("It joins your farmer, and raises what a city pays you there to {}.", field(true)),
    );
    add(rules.has(Part::RiverTiles), "The river", Some(rules.start()).and_then(|tile| rules.tile_index(tile)),
        "Its tiles come first. Each continues the river, which may not bend the same way twice in a row.".into());
    add(rules.has(Part::Abbot), "The abbot", showing(|segment| segment.spot() == carcassonne::Spot::Garden),
        "It goes in a monastery or a garden, which scores alike. Instead of placing a figure you may \
        take it back and score what it holds so far.".into());
    guide
}
