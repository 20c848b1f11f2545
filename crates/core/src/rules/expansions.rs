//! The expansions, and the parts that they are made of.

use crate::text::word_enum;

word_enum! {
    /// An expansion, which switches on some [`Part`]s.
    ///
    /// ```
    /// use carcassonne::{Expansion, Part};
    /// assert_eq!(Expansion::Abbot.parts(), [Part::GardenTiles, Part::Abbot]);
    /// ```
    #[non_exhaustive]
    pub enum Expansion as "an expansion that this engine plays" {
        /// Inns & Cathedrals, with the big follower and a sixth player.
        Inns = "inns" | "inns-and-cathedrals",
        /// Traders & Builders: goods, the builder and the pig.
        Traders = "traders" | "traders-and-builders",
        /// The River.
        River = "river",
        /// The Abbot, with gardens.
        Abbot = "abbot",
        /// The Princess & the Dragon, with the fairy and portals.
        Dragon = "dragon" | "princess-and-dragon",
        /// King & Robber.
        King = "king" | "king-and-robber",
        /// The shrines, or the Cult.
        Shrines = "shrines" | "cult",
        /// River II, which forks. With the first river, the two make one.
        River2 = "river2" | "river-ii",
        /// The Tower.
        Tower = "tower" | "the-tower",
        /// Abbey & Mayor, with the wagon and the barn.
        Abbey = "abbey" | "abbey-and-mayor",
        /// Hills & Sheep, with vineyards.
        Sheep = "sheep" | "hills-and-sheep",
        /// Under the Big Top, with acrobats and the ringmaster.
        Circus = "circus" | "under-the-big-top",
        /// The Count of Carcassonne.
        Count = "count" | "count-of-carcassonne",
        /// Bridges, Castles & Bazaars.
        Bridges = "bridges" | "bridges-castles-and-bazaars",
    }
}

word_enum! {
    /// A set of tiles, a figure or a mark that can be switched on or off by itself. Marks count
    /// wherever a tile shows them, unless they are switched off.
    ///
    /// ```
    /// use carcassonne::{Figure, Options, Part, Preset};
    /// let rules = Options::new(Preset::Official, 2).enable([Part::Pig]).build()?;
    /// assert_eq!((rules.figure_count(Figure::Pig), rules.deck_size()), (1, 71));
    /// # Ok::<(), carcassonne::RulesError>(())
    /// ```
    #[non_exhaustive]
    pub enum Part as "a part of an expansion" {
        /// The 18 tiles of Inns & Cathedrals.
        InnsTiles = "inns-tiles",
        /// The 24 tiles of Traders & Builders.
        TradersTiles = "traders-tiles",
        /// The 12 tiles of the River.
        RiverTiles = "river-tiles",
        /// Gardens on eight of the base tiles.
        GardenTiles = "garden-tiles",
        /// The big follower.
        Big = "big" | "big-follower",
        /// The builder.
        Builder = "builder",
        /// The pig.
        Pig = "pig",
        /// The abbot.
        Abbot = "abbot",
        /// The scoring of inns.
        Inns = "inns",
        /// The scoring of cathedrals.
        Cathedrals = "cathedrals",
        /// Goods tokens and their scoring.
        Goods = "goods",
        /// The 30 tiles of The Princess & the Dragon.
        DragonTiles = "dragon-tiles",
        /// The dragon, which comes with the first volcano.
        Dragon = "dragon",
        /// The fairy.
        Fairy = "fairy",
        /// The princess, who sends knights home.
        Princess = "princess",
        /// The portals.
        Portals = "portals" | "portal",
        /// The 5 tiles of King & Robber.
        KingTiles = "king-tiles",
        /// The king, for the largest city.
        King = "king",
        /// The robber, for the longest road.
        Robber = "robber",
        /// The 6 tiles with shrines.
        ShrineTiles = "shrine-tiles",
        /// The rivalry of shrines and monasteries.
        Shrines = "shrines",
        /// The 11 tiles of River II, and a spring.
        River2Tiles = "river2-tiles",
        /// The scoring of pig herds.
        Herds = "herds",
        /// The 18 tiles of The Tower.
        TowerTiles = "tower-tiles",
        /// Floors, captures and ransoms.
        Towers = "towers",
        /// The 12 land tiles of Abbey & Mayor.
        AbbeyTiles = "abbey-tiles",
        /// An abbey for each player.
        Abbey = "abbey",
        /// The mayor.
        Mayor = "mayor",
        /// The wagon.
        Wagon = "wagon",
        /// The barn.
        Barn = "barn",
        /// The 18 tiles of Hills & Sheep.
        SheepTiles = "sheep-tiles",
        /// The shepherd, and the bag of sheep.
        Shepherd = "shepherd",
        /// Hills, which bury a tile and break ties.
        Hills = "hills",
        /// The scoring of vineyards.
        Vineyards = "vineyards",
        /// The 20 tiles of Under the Big Top.
        CircusTiles = "circus-tiles",
        /// The big top and its animals.
        BigTop = "big-top",
        /// Pyramids of acrobats.
        Acrobats = "acrobats",
        /// The ringmaster.
        Ringmaster = "ringmaster",
        /// The City of Carcassonne, with the count.
        Count = "count",
        /// The 12 tiles of Bridges, Castles & Bazaars.
        BridgeTiles = "bridge-tiles",
        /// Bridges.
        Bridges = "bridges",
        /// Castles.
        Castles = "castles",
        /// The auctions of bazaars.
        Bazaars = "bazaars",
    }
}

impl Expansion {
    /// What the expansion is made of.
    pub const fn parts(self) -> &'static [Part] {
        match self {
            Self::Inns => &[Part::InnsTiles, Part::Big, Part::Inns, Part::Cathedrals],
            Self::Traders => &[Part::TradersTiles, Part::Builder, Part::Pig, Part::Goods],
            Self::River => &[Part::RiverTiles],
            Self::Abbot => &[Part::GardenTiles, Part::Abbot],
            Self::Dragon => {
                &[Part::DragonTiles, Part::Dragon, Part::Fairy, Part::Princess, Part::Portals]
            }
            Self::King => &[Part::KingTiles, Part::King, Part::Robber],
            Self::Shrines => &[Part::ShrineTiles, Part::Shrines],
            Self::River2 => &[Part::River2Tiles, Part::Herds],
            Self::Tower => &[Part::TowerTiles, Part::Towers],
            Self::Abbey => &[Part::AbbeyTiles, Part::Abbey, Part::Mayor, Part::Wagon, Part::Barn],
            Self::Sheep => &[Part::SheepTiles, Part::Shepherd, Part::Hills, Part::Vineyards],
            Self::Circus => &[Part::CircusTiles, Part::BigTop, Part::Acrobats, Part::Ringmaster],
            Self::Count => &[Part::Count],
            Self::Bridges => &[Part::BridgeTiles, Part::Bridges, Part::Castles, Part::Bazaars],
        }
    }
}
