//! The rules in short for a newcomer, with this game's options and the engine's numbers.

mod later;

use carcassonne::{
    Basis, Expansion, FarmScoring, Goods, Mark, Part, Rotation, Rules, Segment, Spot, Terrain,
    Tile, TileKind,
};
use serde::Serialize;

use super::words;
use crate::language::{Text, text};

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Paragraph {
    /// The expansion whose rules begin here.
    section: Option<Text>,
    title: Text,
    text: Text,
    /// A tile to show beside it.
    tile: Option<usize>,
    /// Or the key of a figure.
    figure: Option<&'static str>,
}

/// What stands beside a paragraph.
enum Picture {
    None,
    Figure(&'static str),
    Tile(TileKind),
    /// The first tile with such a segment.
    Showing(fn(Segment) -> bool),
    Marked(Mark),
}

struct Guide<'a> {
    rules: &'a Rules,
    paragraphs: Vec<Paragraph>,
    /// The heading for the next paragraph.
    section: Option<Text>,
}

pub fn guide(rules: &Rules) -> Vec<Paragraph> {
    let mut guide = Guide { rules, paragraphs: Vec::new(), section: None };
    guide.base_game();
    guide.small_expansions();
    guide.dragon();
    guide.later_expansions();
    guide.paragraphs
}

impl Guide<'_> {
    fn add(&mut self, picture: Picture, text: Text) {
        let mut tiles = self.rules.tiles().iter();
        let (tile, figure) = match picture {
            Picture::None => (None, None),
            Picture::Figure(name) => (None, Some(name)),
            Picture::Tile(kind) => (self.rules.tile_index(kind), None),
            Picture::Showing(has) => {
                (tiles.position(|tile| tile.segments(Rotation::R0).iter().copied().any(has)), None)
            }
            Picture::Marked(mark) => (tiles.position(|tile| tile.has_mark(mark)), None),
        };
        let (section, title) = (self.section.take(), text.attribute("title"));
        self.paragraphs.push(Paragraph { section, title, text, tile, figure });
    }

    fn section(&mut self, expansion: Expansion) {
        self.section = Some(expansion.into());
    }

    fn add_for(&mut self, part: Part, picture: Picture, text: Text) {
        if self.rules.has(part) {
            self.add(picture, text);
        }
    }

    /// What a city pays to a farm.
    fn farm(&self, pig: bool) -> u32 {
        let by_city = self.rules.options().farm_scoring == FarmScoring::FirstEdition;
        let basis = if by_city { Basis::SuppliedCity { pig } } else { Basis::field(1, pig) };
        self.rules.points(basis, true)
    }

    fn base_game(&mut self) {
        let rules = self.rules;
        let [done, open] = [true, false].map(|done| move |basis| rules.points(basis, done));
        let (city, road) = (Basis::city(1, 0, false), Basis::road(1, false));
        let shield = done(Basis::city(3, 1, false)) - done(Basis::city(3, 0, false));
        let tiny = done(Basis::city(2, 0, false));
        self.add(Picture::Figure("0-follower"), text!("rule-turn"));
        self.add(Picture::None, text!("rule-scoring"));
        self.add(Picture::Tile(TileKind::W), text!("rule-roads", road = done(road)));
        self.add(Picture::Tile(TileKind::M), text!("rule-cities", city = done(city), shield, tiny));
        let points = done(Basis::monastery(9));
        self.add(Picture::Tile(TileKind::B), text!("rule-monasteries", points));
        if rules.options().farmers {
            let points = self.farm(false);
            let pays = match rules.options().farm_scoring {
                FarmScoring::Majority => text!("farm-majority", points),
                FarmScoring::EachFarmer => text!("farm-each", points),
                FarmScoring::FirstEdition => text!("farm-by-city", points),
                other => unreachable!("the table has no words for {other:?}"),
            };
            self.add(Picture::Figure("0-follower-lying"), text!("rule-fields", pays));
        }
        let [road, city, shield, monastery] =
            [road, city, Basis::city(0, 1, false), Basis::monastery(1)].map(open);
        let tie = words::tie(rules.options().tie);
        self.add(Picture::None, text!("rule-end", road, city, shield, monastery, tie));
    }

    fn small_expansions(&mut self) {
        let rules = self.rules;
        self.section(Expansion::Inns);
        let [done, open] = [true, false].map(|done| rules.points(Basis::road(1, true), done));
        let text = text!("rule-inns", done, open);
        self.add_for(Part::Inns, Picture::Showing(Segment::has_inn), text);
        let [done, open] = [true, false].map(|done| rules.points(Basis::city(1, 0, true), done));
        let shield = rules.points(Basis::city(0, 1, true), true);
        let text = text!("rule-cathedrals", done, shield, open);
        self.add_for(Part::Cathedrals, Picture::Showing(Segment::has_cathedral), text);
        self.add_for(Part::Big, Picture::Figure("0-big"), text!("rule-big"));

        self.section(Expansion::Traders);
        let points = rules.points(Basis::Goods { goods: Goods::Wine, tokens: 1 }, true);
        let goods = Picture::Showing(|one| one.goods().is_some());
        self.add_for(Part::Goods, goods, text!("rule-goods", points));
        self.add_for(Part::Builder, Picture::Figure("0-builder"), text!("rule-builder"));
        let points = self.farm(true);
        self.add_for(Part::Pig, Picture::Figure("0-pig"), text!("rule-pig", points));

        self.section(Expansion::River);
        if !rules.has(Part::River2Tiles) {
            let has_river = |tile: &&Tile| tile.edges(Rotation::R0).contains(&Terrain::River);
            let river = rules.tiles().iter().find(has_river).map_or(rules.start(), Tile::kind);
            self.add_for(Part::RiverTiles, Picture::Tile(river), text!("rule-river"));
        }

        self.section(Expansion::Abbot);
        self.add_for(Part::Abbot, Picture::Figure("0-abbot"), text!("rule-abbot"));
        let garden = Picture::Showing(|one| one.spot() == Spot::Garden);
        self.add_for(Part::GardenTiles, garden, text!("rule-gardens"));
    }

    fn dragon(&mut self) {
        let (rules, options) = (self.rules, self.rules.options());
        self.section(Expansion::Dragon);
        let text = text!("rule-volcanoes", wait = options.dragon_tiles_wait);
        self.add_for(Part::Dragon, Picture::Marked(Mark::Volcano), text);
        let text = text!("rule-dragon-tiles", after = options.dragon_after_scoring);
        self.add_for(Part::Dragon, Picture::Marked(Mark::Dragon), text);
        self.add_for(Part::Dragon, Picture::Figure("dragon"), text!("rule-dragon"));
        let [turn, bonus] = [Basis::FairyTurn, Basis::FairyBonus].map(|it| rules.points(it, true));
        let (all, end) = (options.fairy_on_tile, options.fairy_at_end);
        let text = text!("rule-fairy", all, turn, bonus, end);
        self.add_for(Part::Fairy, Picture::Figure("fairy"), text);
        let text = text!("rule-princess", forced = options.forced_princess);
        self.add_for(Part::Princess, Picture::Showing(Segment::has_princess), text);
        self.add_for(Part::Portals, Picture::Marked(Mark::Portal), text!("rule-portals"));
    }
}
