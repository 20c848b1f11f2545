//! What the later expansions keep off the table.

use serde::{Deserialize, Serialize};

use crate::rules::setters;
use crate::{Figure, Player, TileKind, Title};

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
