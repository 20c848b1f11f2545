//! What the later expansions keep off the table.

use serde::{Deserialize, Serialize};

use crate::rules::setters;
use crate::{Figure, Location, Player, PlayerSet, TileKind, Title};

/// What a player has besides figures, goods and points. Each field has a method of the same name
/// for chaining. [`Rules::holdings`](crate::Rules::holdings) gives those at the start.
///
/// ```
/// use carcassonne::{Expansion, Options, Player, State};
/// let state = State::new(Options::default().expansions([Expansion::Tower]).build()?);
/// assert_eq!(state.holdings(Player::new(0)).floors, 10);
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Holdings {
    /// Whether their abbey is still to be played. Once it is in hand, it is not here.
    pub abbey: bool,
    /// Their floors for towers.
    pub floors: u8,
    /// Their bridges.
    pub bridges: u8,
    /// Their castles.
    pub castles: u8,
    /// The followers that they have captured, each with its owner.
    pub prisoners: Vec<(Player, Figure)>,
    /// The tokens that lie with their shepherd, by the sheep on each.
    pub sheep: Vec<u8>,
    /// The king and the robber, if they hold them.
    pub titles: Vec<Title>,
    /// The tile from a bazaar that they play in their next turn.
    pub tile: Option<TileKind>,
}

impl Holdings {
    setters! {
        abbey: bool => abbey,
        floors: u8 => floors,
        bridges: u8 => bridges,
        castles: u8 => castles,
        prisoners: impl IntoIterator<Item = (Player, Figure)> => prisoners.into_iter().collect(),
        sheep: impl IntoIterator<Item = u8> => sheep.into_iter().collect(),
        titles: impl IntoIterator<Item = Title> => titles.into_iter().collect(),
        tile: TileKind => Some(tile),
    }
}

/// A bazaar that is under way.
///
/// ```
/// assert_eq!(carcassonne::State::new(Default::default()).auction(), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Auction {
    /// The tiles that nobody has yet, in the order of their names, with the lot among them.
    pub tiles: Vec<TileKind>,
    /// The tile that is being bid for.
    pub lot: Option<TileKind>,
    /// Who picks it, and has the last word.
    pub auctioneer: Player,
    /// The highest bid so far, and whose it is.
    pub bid: Option<(Player, u16)>,
}

/// What the turn under way remembers, which cannot be seen on the table.
///
/// ```
/// assert!(!carcassonne::State::new(Default::default()).pending().bazaar_due);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pending {
    /// Whether the player has paid this turn's one ransom.
    pub ransomed: bool,
    /// Whether their barn is new, and its field is yet to be scored.
    pub new_barn: bool,
    /// Whether this turn's scoring lets them enter Carcassonne.
    pub may_enter: bool,
    /// Whether a bazaar follows this turn, and its tiles are not all drawn.
    pub bazaar_due: bool,
    /// Whether the turns with a bazaar's tiles are being played.
    pub bazaar_round: bool,
    /// Who has had their say on the castles, the exits from Carcassonne or the lot.
    pub asked: PlayerSet,
    /// Who has had the last offer of their abbey.
    pub offered: PlayerSet,
    /// The wagons that may move on, each by its owner and where it stood. Of a player's two, the
    /// first moves first.
    pub wagons: Vec<(Player, Location)>,
}
