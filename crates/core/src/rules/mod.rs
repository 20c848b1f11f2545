//! A preset with options, checked once.

mod cache;
mod contents;
mod deck;
mod error;
mod expansions;
mod options;
mod parts;
mod points;
mod settings;
mod stages;
mod version;

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use deck::{Deck, Kind};
pub use error::RulesError;
pub use expansions::{Expansion, Part};
pub use options::{Edition, FarmScoring, Options, Preset, Tie, TitleScoring};
pub(crate) use options::{add_up, setters};
use parts::PartSet;
pub use points::PointsTable;
pub(crate) use settings::Settings;
pub(crate) use stages::{Stage, StageSet, Stages};

use crate::expansion::{bridges, tower};
use crate::player::MAX_PLAYERS;
use crate::{
    Basis, Figure, Holdings, Placement, PlayError, Player, Rotation, ScoreKind, Tile, TileKind,
};

/// The rules of one game. Cheap to clone and to share between threads. Rules that one thread
/// builds or loads from the same options share their memory. Two sets of rules are equal if they play the same, however they were spelled.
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
pub struct Rules(pub(crate) Arc<CompiledRules>);

/// The options worked out into what the engine looks up.
#[derive(Debug)]
pub(crate) struct CompiledRules {
    options: Options,
    pub settings: Settings,
    pub deck: Deck,
    parts: PartSet,
}

impl CompiledRules {
    fn new(options: Options) -> Result<Self, RulesError> {
        let asked = parts::asked(&options)?;
        let deck = Deck::new(&options, asked)?;
        let parts = parts::in_play(&options, asked, &deck.tiles);
        let settings = Settings::new(&options, parts, &deck)?;
        Ok(Self { options, settings, deck, parts })
    }

    #[inline(always)]
    pub fn has(&self, part: Part) -> bool {
        self.parts.contains(part)
    }

    pub fn require(&self, part: Part) -> Result<(), PlayError> {
        if self.has(part) { Ok(()) } else { Err(PlayError::PartNotInGame { part }) }
    }

    /// What each player starts with.
    pub fn holdings(&self) -> Holdings {
        let players = usize::from(self.settings.players);
        let if_in_play = |part, count| if self.has(part) { count } else { 0 };
        Holdings::default()
            .abbey(self.has(Part::Abbey))
            .floors(if_in_play(Part::Towers, tower::FLOORS[players - 1]))
            .bridges(if_in_play(Part::Bridges, bridges::PIECES[players - 1]))
            .castles(if_in_play(Part::Castles, bridges::PIECES[players - 1]))
    }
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
    /// The highest bid at a bazaar.
    pub const MAX_BID: u16 = 99;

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
        self.0.settings.seats()
    }

    /// Who starts, or `None` if the seed decides.
    pub fn first_player(&self) -> Option<Player> {
        self.options().first_player.or(match self.options().preset {
            Preset::Basic => None,
            Preset::Official => Some(Player::new(0)),
        })
    }

    /// Whether a part is in play.
    #[inline]
    pub fn has(&self, part: Part) -> bool {
        self.0.has(part)
    }

    /// How many of a figure each player has to play with.
    pub fn figure_count(&self, figure: Figure) -> usize {
        self.0.settings.figures[figure as usize].into()
    }

    /// The start tile.
    pub fn start(&self) -> TileKind {
        self.0.deck.name(self.0.deck.start)
    }

    /// The tiles that lie on the table at the start besides the start tile: with the count, the
    /// rest of Carcassonne and any spring.
    pub fn layout(&self) -> impl Iterator<Item = (TileKind, Placement)> + Clone {
        let deck = &self.0.deck;
        deck.layout
            .iter()
            .map(|&(kind, cell)| (deck.name(kind), Placement::new(cell, Rotation::R0)))
    }

    /// What each player has at the start, besides figures.
    pub fn holdings(&self) -> Holdings {
        self.0.holdings()
    }

    /// A number above the [index](crate::FeatureId::index) of every feature of such a game.
    pub fn feature_id_limit(&self) -> usize {
        self.0.deck.segments
    }

    /// Each kind of tile in the game, in the order of their names. The start tile, the
    /// [layout](Self::layout) and the abbey are among them.
    #[inline]
    pub fn tiles(&self) -> &[Tile] {
        &self.0.deck.tiles
    }

    /// The game's tile of this name.
    #[inline]
    pub fn tile(&self, kind: TileKind) -> Option<&Tile> {
        self.tile_index(kind).map(|index| &self.tiles()[index])
    }

    /// Where a tile stands in [`Self::tiles`].
    #[inline]
    pub fn tile_index(&self, kind: TileKind) -> Option<usize> {
        self.0.deck.id_of(kind).map(|id| id.0)
    }

    /// The tiles to be drawn and the copies of each, in the order of their names.
    pub fn deck(&self) -> impl Iterator<Item = (TileKind, usize)> + Clone {
        let counts = self.0.deck.kinds().map(|(_, kind)| usize::from(kind.count));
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

    /// The kinds of points that can be scored in play: the columns of a score sheet.
    pub fn score_kinds(&self) -> impl Iterator<Item = ScoreKind> + Clone {
        ScoreKind::ALL.iter().copied().filter(|kind| match kind {
            ScoreKind::City | ScoreKind::Road | ScoreKind::Monastery => true,
            ScoreKind::Garden => self.has(Part::Abbot),
            ScoreKind::Field => self.0.settings.farmers,
            ScoreKind::Goods => self.has(Part::Goods),
            ScoreKind::Fairy => self.has(Part::Fairy),
            ScoreKind::Carried => false,
            ScoreKind::Barn => self.has(Part::Barn),
            ScoreKind::Flock => self.has(Part::Shepherd),
            ScoreKind::King => self.has(Part::King),
            ScoreKind::Robber => self.has(Part::Robber),
            ScoreKind::Castle => self.has(Part::Castles),
            ScoreKind::BigTop => self.has(Part::BigTop),
            ScoreKind::Acrobats => self.has(Part::Acrobats),
            ScoreKind::Ringmaster => self.has(Part::Ringmaster),
            ScoreKind::Received | ScoreKind::Paid => {
                self.has(Part::Towers) || self.has(Part::Bazaars)
            }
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
        self.first_player() == other.first_player() && self.plays_like(other)
    }
}

impl Rules {
    /// Whether the rules are equal but for who starts, which a position says for itself.
    pub(crate) fn plays_like(&self, other: &Self) -> bool {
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
