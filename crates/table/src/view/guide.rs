//! The rules in short for a newcomer, with this game's options and the engine's numbers.

use carcassonne::{
    Basis, FarmScoring, Goods, Mark, Part, Rotation, Rules, Segment, Spot, TileKind,
};
use serde::Serialize;

use super::words::{self, counted};

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Paragraph {
    title: &'static str,
    text: String,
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
}

pub fn guide(rules: &Rules) -> Vec<Paragraph> {
    let mut guide = Guide { rules, paragraphs: Vec::new() };
    guide.base_game();
    guide.small_expansions();
    guide.dragon();
    guide.paragraphs
}

impl Guide<'_> {
    fn add(&mut self, title: &'static str, picture: Picture, text: impl Into<String>) {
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
        self.paragraphs.push(Paragraph { title, text: text.into(), tile, figure });
    }

    fn add_for(
        &mut self,
        part: Part,
        title: &'static str,
        picture: Picture,
        text: impl Into<String>,
    ) {
        if self.rules.has(part) {
            self.add(title, picture, text);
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
        let [city, open_city] =
            [true, false].map(|done| rules.points(Basis::city(1, 0, false), done));
        let [road, open_road] = [true, false].map(|done| rules.points(Basis::road(1, false), done));
        let shield = rules.points(Basis::city(3, 1, false), true)
            - rules.points(Basis::city(3, 0, false), true);
        let open_shield = rules.points(Basis::city(0, 1, false), false);
        let tiny = rules.points(Basis::city(2, 0, false), true);
        let monastery = rules.points(Basis::monastery(9), true);
        let open_monastery = rules.points(Basis::monastery(1), false);
        let text = "Place the tile that you drew next to the others, so that roads, cities and \
            fields match on every side. Then you may put one follower on that tile, on something \
            that has no follower yet. The most points win.";
        self.add("Your turn", Picture::Figure("0-follower"), text);
        let text = "When something is completed, whoever has the most followers on it scores (in \
            a tie, each in full) and its followers come home. Separate pieces can grow together, \
            which is how you get a share in someone else's.";
        self.add("Scoring", Picture::None, text);
        let text =
            format!("Complete when both ends stop, or in a loop. They score {road} for each tile.");
        self.add("Roads", Picture::Tile(TileKind::W), text);
        let text = format!(
            "Complete when walled all round. They score {city} for each tile and {shield} for each \
             shield; two tiles make {tiny}."
        );
        self.add("Cities", Picture::Tile(TileKind::M), text);
        let text =
            format!("Complete when all eight cells around are filled, for {monastery} points.");
        self.add("Monasteries", Picture::Tile(TileKind::B), text);
        if rules.options().farmers {
            let farms = match rules.options().farm_scoring {
                FarmScoring::Majority => "that borders the field pays its owner",
                FarmScoring::EachFarmer => "that borders the field pays each farmer",
                FarmScoring::FirstEdition => "pays the most farmers around it",
                other => unreachable!("the table has no words for {other:?}"),
            };
            let text = format!(
                "A follower in a field is a farmer. It lies down, and stays until the end. Then \
                 each completed city {farms} {}.",
                counted(self.farm(false) as usize, "point")
            );
            self.add("Fields", Picture::Figure("0-follower-lying"), text);
        }
        let text = format!(
            "After the last tile, unfinished roads give {open_road} for each tile, monasteries \
             {open_monastery}, and cities {open_city} for each tile and {open_shield} for each shield. {}",
            words::tie(rules.options().tie)
        );
        self.add("The end", Picture::None, text);
    }

    fn small_expansions(&mut self) {
        let rules = self.rules;
        let [done, open] = [true, false].map(|done| rules.points(Basis::road(1, true), done));
        let text = format!(
            "A road with an inn gives {done} for each tile if completed, and {open} if not."
        );
        self.add_for(Part::Inns, "Inns", Picture::Showing(Segment::has_inn), text);
        let [done, open] = [true, false].map(|done| rules.points(Basis::city(1, 0, true), done));
        let shield = rules.points(Basis::city(0, 1, true), true);
        let text = format!(
            "A city with one gives {done} for each tile and {shield} for each shield if completed, \
             and {open} a tile if not."
        );
        self.add_for(
            Part::Cathedrals,
            "Cathedrals",
            Picture::Showing(Segment::has_cathedral),
            text,
        );
        let text = "It counts as two for the majority.";
        self.add_for(Part::Big, "The big follower", Picture::Figure("0-big"), text);
        let text = format!(
            "Whoever completes a city takes its goods. At the end the most of each kind gives {}.",
            rules.points(Basis::Goods { goods: Goods::Wine, tokens: 1 }, true)
        );
        self.add_for(Part::Goods, "Goods", Picture::Showing(|one| one.goods().is_some()), text);
        let text = "It joins your follower on a road or in a city. Whenever you extend that, you \
            get a second turn.";
        self.add_for(Part::Builder, "The builder", Picture::Figure("0-builder"), text);
        let text = format!(
            "It joins your farmer, and raises what a city pays you there to {}.",
            self.farm(true)
        );
        self.add_for(Part::Pig, "The pig", Picture::Figure("0-pig"), text);
        let text = "Its tiles come first. Each continues the river, which may not bend the same \
            way twice in a row.";
        self.add_for(Part::RiverTiles, "The river", Picture::Tile(rules.start()), text);
        let text = "It goes in a monastery or a garden. Instead of placing a figure you may take \
            it back and score what it holds so far.";
        self.add_for(Part::Abbot, "The abbot", Picture::Figure("0-abbot"), text);
        let text = "Only the abbot goes in one, and it scores like a monastery.";
        self.add_for(
            Part::GardenTiles,
            "Gardens",
            Picture::Showing(|one| one.spot() == Spot::Garden),
            text,
        );
    }

    fn dragon(&mut self) {
        let (rules, options) = (self.rules, self.rules.options());
        let either = |first: bool, one: &'static str, other| if first { one } else { other };
        let text = format!(
            "The dragon flies to it at once. No figure may be put on the dragon's tile.{}",
            either(
                options.dragon_tiles_wait,
                " No dragon tile is drawn before the first volcano.",
                ""
            )
        );
        self.add_for(Part::Dragon, "Volcanoes", Picture::Marked(Mark::Volcano), text);
        let text = format!(
            "When one is placed, the dragon goes hunting {} that turn's scoring.",
            either(options.dragon_after_scoring, "after", "before")
        );
        self.add_for(Part::Dragon, "Dragon tiles", Picture::Marked(Mark::Dragon), text);
        let text = "It takes six steps, and the players choose them in turn. A step crosses a side, \
            to a tile that it has not been on in this hunt and that does not hold the fairy. Every \
            figure there goes home with no points.";
        self.add_for(Part::Dragon, "The dragon", Picture::Figure("dragon"), text);
        let text = format!(
            "Instead of placing a figure you may move her next to one of your followers. The dragon \
             cannot enter her tile. {} earns its owner {} at the start of each of their turns, and \
             {} when it is scored, {} the final scoring.",
            either(options.fairy_on_tile, "Each follower on that tile", "That follower"),
            rules.points(Basis::FairyTurn, true),
            rules.points(Basis::FairyBonus, true),
            either(options.fairy_at_end, "also in", "but not in"),
        );
        self.add_for(Part::Fairy, "The fairy", Picture::Figure("fairy"), text);
        let text = format!(
            "If her city holds followers when you place her, you {} send one of them home, anyone's, \
             instead of placing a figure.",
            either(options.forced_princess, "must", "may")
        );
        self.add_for(Part::Princess, "The princess", Picture::Showing(Segment::has_princess), text);
        let text = "When you place one, your follower may go on any tile but the dragon's, on \
            something that is unfinished and has no follower yet.";
        self.add_for(Part::Portals, "Portals", Picture::Marked(Mark::Portal), text);
    }
}
