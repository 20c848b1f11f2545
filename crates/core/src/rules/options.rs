//! What a caller can choose about a game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::text::word_enum;
use crate::{Player, Rules, RulesError, Tile, TileKind};

word_enum! {
    /// A rule book. The two differ in the start tile, the number of followers and who starts.
    ///
    /// ```
    /// use carcassonne::{Options, Preset, TileKind};
    /// assert_eq!(Options::new(Preset::Basic, 2).build()?.start(), TileKind::U);
    /// # Ok::<(), carcassonne::RulesError>(())
    /// ```
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Preset as "a preset" {
        /// Start tile U; 7 followers each for two players and 8 for more; the seed says who starts.
        #[default]
        Basic = "basic",
        /// The boxed game: start tile D; 7 followers each; player 0 starts.
        Official = "official",
    }
}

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
        /// The River, first edition.
        River = "river",
        /// The Abbot, with gardens.
        Abbot = "abbot",
    }
}

word_enum! {
    /// A set of tiles, a figure or a mark that can be switched on or off by itself. Inns,
    /// cathedrals and goods count wherever a tile shows them, unless they are switched off.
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
        }
    }
}

word_enum! {
    /// How farmers score at the end.
    ///
    /// ```
    /// assert_eq!("first-edition".parse(), Ok(carcassonne::FarmScoring::FirstEdition));
    /// ```
    #[derive(Default)]
    #[non_exhaustive]
    pub enum FarmScoring as "a farm scoring" {
        /// Whoever has the most farmers on a field gets 3 for each completed city that it borders.
        #[default]
        Majority = "majority",
        /// Every farmer gets 3 for each completed city that its field borders.
        EachFarmer = "each-farmer",
        /// Each completed city pays 4, once, to whoever has the most farmers on all its fields.
        FirstEdition = "first-edition",
    }
}

/// A preset and the changes to it. [`Self::build`] checks them and gives [`Rules`]. Each field
/// has a method of the same name for chaining, and is stored under that name unless it has its
/// default value.
///
/// ```
/// use carcassonne::{Expansion, Options, Preset};
/// let rules = Options::new(Preset::Official, 6).expansions([Expansion::Inns]).followers(5).build()?;
/// assert_eq!(rules.deck_size(), 89);
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Options {
    /// The rule book.
    pub preset: Preset,
    /// 1 to 5, or 6 with Inns & Cathedrals.
    pub players: usize,
    /// The expansions in use.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub expansions: Vec<Expansion>,
    /// Parts to use besides those of the expansions.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub enable: Vec<Part>,
    /// Parts to leave in the box.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub disable: Vec<Part>,
    /// Who starts, whatever the preset says.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_player: Option<Player>,
    /// How many ordinary followers each player has, up to [`Rules::MAX_FOLLOWERS`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub followers: Option<usize>,
    /// Whether one of those followers marks the score and so stays off the table.
    #[serde(skip_serializing_if = "is_off")]
    pub score_marker: bool,
    /// The start tile. The standard deck has one fewer of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<TileKind>,
    /// Whether followers may go on fields.
    #[serde(skip_serializing_if = "is_on")]
    pub farmers: bool,
    /// How farmers score.
    #[serde(skip_serializing_if = "is_majority")]
    pub farm_scoring: FarmScoring,
    /// Whether a completed city of two tiles scores 2 points instead of 4.
    #[serde(skip_serializing_if = "is_off")]
    pub tiny_city: bool,
    /// Whether an unfinished road with an inn, or city with a cathedral, scores nothing.
    #[serde(skip_serializing_if = "is_on")]
    pub unfinished_penalty: bool,
    /// Tiles of your own. Their copies are added to the standard deck.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tiles: Vec<Tile>,
    /// The whole deck, without the start tile, in place of the standard one. It may name any
    /// tile of the catalogue or of `tiles`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deck: Option<BTreeMap<TileKind, usize>>,
}

fn is_on(switch: &bool) -> bool {
    *switch
}

fn is_off(switch: &bool) -> bool {
    !*switch
}

fn is_majority(scoring: &FarmScoring) -> bool {
    *scoring == FarmScoring::Majority
}

impl Default for Options {
    fn default() -> Self {
        Self::new(Preset::Basic, 2)
    }
}

macro_rules! setters {
    ($($field:ident: $type:ty => $value:expr,)+) => {$(
        #[doc = concat!("Sets [`", stringify!($field), "`](#structfield.", stringify!($field), ").")]
        #[must_use]
        pub fn $field(self, $field: $type) -> Self {
            Self { $field: $value, ..self }
        }
    )+};
}

impl Options {
    /// A preset with no changes.
    pub const fn new(preset: Preset, players: usize) -> Self {
        Self {
            preset,
            players,
            expansions: Vec::new(),
            enable: Vec::new(),
            disable: Vec::new(),
            first_player: None,
            followers: None,
            score_marker: false,
            start: None,
            farmers: true,
            farm_scoring: FarmScoring::Majority,
            tiny_city: false,
            unfinished_penalty: true,
            tiles: Vec::new(),
            deck: None,
        }
    }

    setters! {
        expansions: impl IntoIterator<Item = Expansion> => expansions.into_iter().collect(),
        enable: impl IntoIterator<Item = Part> => enable.into_iter().collect(),
        disable: impl IntoIterator<Item = Part> => disable.into_iter().collect(),
        first_player: Player => Some(first_player),
        followers: usize => Some(followers),
        score_marker: bool => score_marker,
        start: TileKind => Some(start),
        farmers: bool => farmers,
        farm_scoring: FarmScoring => farm_scoring,
        tiny_city: bool => tiny_city,
        unfinished_penalty: bool => unfinished_penalty,
        tiles: impl IntoIterator<Item = Tile> => tiles.into_iter().collect(),
    }

    /// Sets [`deck`](#structfield.deck). The counts of a tile that is named twice add up.
    #[must_use]
    pub fn deck(self, deck: impl IntoIterator<Item = (TileKind, usize)>) -> Self {
        let mut counts = BTreeMap::new();
        for (kind, count) in deck {
            let total: &mut usize = counts.entry(kind).or_default();
            *total = total.saturating_add(count);
        }
        Self { deck: Some(counts), ..self }
    }

    /// Checks the options and prepares the tile tables.
    ///
    /// # Errors
    /// If a value is out of range or two options contradict each other.
    pub fn build(self) -> Result<Rules, RulesError> {
        Rules::new(self)
    }
}
