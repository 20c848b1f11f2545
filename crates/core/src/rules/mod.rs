//! A preset with options, checked once.

mod deck;
mod error;
mod options;

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use deck::{Deck, Kind};
pub use error::RulesError;
pub use options::{Expansion, FarmScoring, Options, Part, Preset};

use crate::player::MAX_PLAYERS;
use crate::{Basis, Figure, Player, Rotation, Segment, Tile, TileKind};

/// The rules of one game. Cheap to clone and to share between threads; build them once for many
/// games. Two sets of rules are equal if they play the same, however they were spelled.
///
/// ```
/// use carcassonne::{Figure, Rules, TileKind};
/// let rules = Rules::official(3)?;
/// assert_eq!((rules.start(), rules.deck_size()), (TileKind::D, 71));
/// assert_eq!(rules.figure_count(Figure::Follower), 7);
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Options", into = "Options")]
pub struct Rules(pub(crate) Arc<Book>);

/// The options worked out into what the engine looks up.
#[derive(Debug)]
pub(crate) struct Book {
    options: Options,
    parts: u16,
    pub settings: Settings,
    pub deck: Deck,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub players: u8,
    pub first_player: Option<Player>,
    /// How many of each figure a player has.
    pub figures: [u8; Figure::COUNT],
    /// Whether there are figures besides followers.
    pub extra_figures: bool,
    pub farmers: bool,
    pub farm_scoring: FarmScoring,
    pub tiny_city: bool,
    pub inns: bool,
    pub cathedrals: bool,
    pub goods: bool,
    pub unfinished_penalty: bool,
}

impl Rules {
    /// The most tiles in a game, the start tile included.
    pub const MAX_TILES: usize = 500;
    /// The most segments on all the tiles of a game. No standard tile has more than 8.
    pub const MAX_SEGMENTS: usize = 4000;
    /// The most players that any rules allow.
    pub const MAX_PLAYERS: usize = MAX_PLAYERS;
    /// The most ordinary followers for each player.
    pub const MAX_FOLLOWERS: usize = 99;

    /// The default rules: [`Preset::Basic`] with no changes.
    ///
    /// # Errors
    /// Unless there are 1 to 5 players.
    pub fn basic(players: usize) -> Result<Self, RulesError> {
        Options::new(Preset::Basic, players).build()
    }

    /// The boxed game: [`Preset::Official`] with no changes.
    ///
    /// # Errors
    /// Unless there are 1 to 5 players.
    pub fn official(players: usize) -> Result<Self, RulesError> {
        Options::new(Preset::Official, players).build()
    }

    fn new(options: Options) -> Result<Self, RulesError> {
        let asked = asked_parts(&options)?;
        let deck = Deck::new(&options, |part| asked & bit(part) != 0)?;
        let parts = (asked & !MARKS | marks_shown(&deck)) & !bits(&options.disable);
        let settings = Settings::new(&options, |part| parts & bit(part) != 0)?;
        Ok(Self(Arc::new(Book { options, parts, settings, deck })))
    }

    /// The options that these rules were built from. Change a copy to derive other rules.
    pub fn options(&self) -> &Options {
        &self.0.options
    }

    /// How many players there are.
    #[inline]
    pub fn player_count(&self) -> usize {
        self.0.settings.players.into()
    }

    /// The players in seat order.
    pub fn players(&self) -> impl Iterator<Item = Player> + Clone + use<> {
        (0..self.0.settings.players).map(Player::new)
    }

    /// Who starts, or `None` if the seed decides.
    pub fn first_player(&self) -> Option<Player> {
        self.0.settings.first_player
    }

    /// Whether a part is in play.
    pub fn has(&self, part: Part) -> bool {
        self.0.parts & bit(part) != 0
    }

    /// How many of a figure each player has to play with.
    pub fn figure_count(&self, figure: Figure) -> usize {
        self.0.settings.figures[figure as usize].into()
    }

    /// The start tile.
    pub fn start(&self) -> TileKind {
        self.0.deck.name(self.0.deck.start)
    }

    /// Each kind of tile in the game, the start tile's included, in the order of their names.
    #[inline]
    pub fn tiles(&self) -> &[Tile] {
        &self.0.deck.tiles
    }

    /// The game's tile of this name.
    pub fn tile(&self, kind: TileKind) -> Option<&Tile> {
        self.tile_index(kind).map(|index| &self.tiles()[index])
    }

    /// Where a tile stands in [`Self::tiles`].
    pub fn tile_index(&self, kind: TileKind) -> Option<usize> {
        self.0.deck.index_of(kind)
    }

    /// The tiles to be drawn and the copies of each, in the order of their names.
    pub fn deck(&self) -> impl Iterator<Item = (TileKind, usize)> + Clone {
        let counts = self.0.deck.kinds.iter().map(|kind| usize::from(kind.count));
        self.tiles().iter().map(Tile::kind).zip(counts).filter(|&(_, count)| count > 0)
    }

    /// How many tiles there are to be drawn.
    pub fn deck_size(&self) -> usize {
        self.0.deck.size
    }

    /// The points that these rules give for something, when it is complete or at the end.
    ///
    /// ```
    /// use carcassonne::{Basis, Rules};
    /// let city = Basis::city(3, 1, false);
    /// assert_eq!([true, false].map(|done| Rules::default().points(city, done)), [8, 4]);
    /// ```
    #[inline]
    pub fn points(&self, basis: Basis, complete: bool) -> u32 {
        self.0.settings.points(basis, complete)
    }
}

const fn bit(part: Part) -> u16 {
    1 << part as u16
}

fn bits(parts: &[Part]) -> u16 {
    parts.iter().fold(0, |bits, &part| bits | bit(part))
}

const MARKS: u16 = bit(Part::Inns) | bit(Part::Cathedrals) | bit(Part::Goods);

fn asked_parts(options: &Options) -> Result<u16, RulesError> {
    if let Some(&part) = options.enable.iter().find(|part| options.disable.contains(part)) {
        return Err(RulesError::EnabledAndDisabled { part });
    }
    let mut parts = options.expansions.iter().fold(0, |all, e| all | bits(e.parts()));
    if !options.farmers {
        if options.enable.contains(&Part::Pig) {
            return Err(RulesError::PigWithoutFarmers);
        }
        parts &= !bit(Part::Pig);
    }
    Ok((parts | bits(&options.enable)) & !bits(&options.disable))
}

fn marks_shown(deck: &Deck) -> u16 {
    let marks = |segment: &Segment| {
        (u16::from(segment.has_inn()) * bit(Part::Inns))
            | (u16::from(segment.has_cathedral()) * bit(Part::Cathedrals))
            | (u16::from(segment.goods().is_some()) * bit(Part::Goods))
    };
    deck.tiles.iter().flat_map(|tile| tile.segments(Rotation::R0)).fold(0, |all, s| all | marks(s))
}

impl Settings {
    fn new(options: &Options, has: impl Fn(Part) -> bool) -> Result<Self, RulesError> {
        let players = options.players;
        let sixth_colour =
            options.expansions.contains(&Expansion::Inns) || has(Part::InnsTiles) || has(Part::Big);
        if !(1..MAX_PLAYERS + usize::from(sixth_colour)).contains(&players) {
            return Err(RulesError::Players { players });
        }
        if let Some(player) = options.first_player.filter(|player| player.index() >= players) {
            return Err(RulesError::FirstPlayer { player, players });
        }
        if !options.farmers && options.farm_scoring != FarmScoring::Majority {
            return Err(RulesError::ScoringWithoutFarmers { scoring: options.farm_scoring });
        }
        let (preset_followers, preset_first) = match options.preset {
            Preset::Basic => (if players > 2 { 8 } else { 7 }, None),
            Preset::Official => (7, Some(Player::new(0))),
        };
        let followers = options.followers.unwrap_or(preset_followers);
        if followers > Rules::MAX_FOLLOWERS {
            return Err(RulesError::Followers { followers });
        }
        let followers =
            followers.checked_sub(options.score_marker.into()).ok_or(RulesError::NoScoreMarker)?;
        let figures = std::array::from_fn(|index| match Figure::ALL[index] {
            Figure::Follower => followers as u8,
            Figure::Big => has(Part::Big).into(),
            Figure::Builder => has(Part::Builder).into(),
            Figure::Pig => has(Part::Pig).into(),
            Figure::Abbot => has(Part::Abbot).into(),
        });
        Ok(Self {
            players: players as u8,
            first_player: options.first_player.or(preset_first),
            figures,
            extra_figures: figures[1..].contains(&1),
            farmers: options.farmers,
            farm_scoring: options.farm_scoring,
            tiny_city: options.tiny_city,
            inns: has(Part::Inns),
            cathedrals: has(Part::Cathedrals),
            goods: has(Part::Goods),
            unfinished_penalty: options.unfinished_penalty,
        })
    }
}

impl Default for Rules {
    /// [`Preset::Basic`] for two players.
    fn default() -> Self {
        Options::default().build().expect("the default options are valid")
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || (self.0.settings == other.0.settings && self.0.deck == other.0.deck)
    }
}

impl Eq for Rules {}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rules").field(self.options()).finish()
    }
}

impl TryFrom<Options> for Rules {
    type Error = RulesError;

    fn try_from(options: Options) -> Result<Self, RulesError> {
        options.build()
    }
}

impl From<Rules> for Options {
    fn from(rules: Rules) -> Self {
        rules.options().clone()
    }
}
