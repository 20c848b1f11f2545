//! Players and the figures that they put on tiles.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::word_enum;

/// The most players that any rules allow.
pub(crate) const MAX_PLAYERS: usize = 6;

/// A seat at the table, numbered from 0 in playing order.
///
/// ```
/// let second = carcassonne::Player::new(1);
/// assert_eq!((second.index(), second.to_string().as_str()), (1, "player 1"));
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Player(u8);

impl Player {
    /// The player in this seat.
    pub const fn new(seat: u8) -> Self {
        Self(seat)
    }

    /// The seat, as an index into scores and supplies.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "player {}", self.0)
    }
}

/// Some of a game's players, such as the owners of a city or the winners.
///
/// ```
/// use carcassonne::{Game, Player, Rules};
/// let mut game = Game::new(Rules::official(2)?, 1);
/// game.concede(Player::new(0))?;
/// assert_eq!(game.winners().iter().collect::<Vec<_>>(), [Player::new(1)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PlayerSet(pub(crate) u8);

impl PlayerSet {
    #[inline(always)]
    pub(crate) const fn only(player: Player) -> Self {
        Self(1 << (player.0 % 8))
    }

    /// The majority rule: given what each seat has, everyone who has the most, if anyone has
    /// anything. Seats past [`Rules::MAX_PLAYERS`](crate::Rules::MAX_PLAYERS) are ignored.
    ///
    /// ```
    /// use carcassonne::PlayerSet;
    /// assert_eq!(PlayerSet::majority(&[2u8, 1, 2]).len(), 2);
    /// assert!(PlayerSet::majority(&[0u8, 0]).is_empty());
    /// ```
    #[inline(always)]
    pub fn majority<T: Copy + Into<usize>>(amounts: &[T]) -> Self {
        let amounts = amounts.iter().take(MAX_PLAYERS).map(|&amount| amount.into());
        let most = amounts.clone().fold(1, usize::max);
        Self(amounts.enumerate().map(|(seat, amount)| u8::from(amount == most) << seat).sum())
    }

    #[inline(always)]
    pub(crate) const fn insert(&mut self, player: Player) {
        self.0 |= Self::only(player).0;
    }

    /// Whether the player is one of these.
    #[inline]
    pub const fn contains(self, player: Player) -> bool {
        player.index() < MAX_PLAYERS && self.0 >> player.0 & 1 == 1
    }

    /// How many players there are.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The players in seat order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Player> + Clone {
        crate::bits::ones(self.0.into()).map(|seat| Player(seat as u8))
    }
}

impl From<Player> for PlayerSet {
    /// The set is empty if no game has such a seat.
    #[inline]
    fn from(player: Player) -> Self {
        if player.index() < MAX_PLAYERS { Self::only(player) } else { Self::default() }
    }
}

impl FromIterator<Player> for PlayerSet {
    /// Players whose seat no game has are left out.
    #[inline]
    fn from_iter<I: IntoIterator<Item = Player>>(players: I) -> Self {
        Self(players.into_iter().fold(0, |set, player| set | Self::from(player).0))
    }
}

impl fmt::Debug for PlayerSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Player::index)).finish()
    }
}

impl Serialize for PlayerSet {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.iter().collect::<Vec<_>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for PlayerSet {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let players = Vec::<Player>::deserialize(from)?;
        match players.iter().find(|player| player.index() >= MAX_PLAYERS) {
            Some(player) => Err(serde::de::Error::custom(format!("no game has a {player}"))),
            None => Ok(players.into_iter().collect()),
        }
    }
}

word_enum! {
    /// A kind of playing piece.
    ///
    /// ```
    /// use carcassonne::Figure;
    /// assert_eq!(Figure::Big.strength(), 2);
    /// assert_eq!("pig".parse(), Ok(Figure::Pig));
    /// ```
    #[non_exhaustive]
    pub enum Figure as "a figure" {
        /// The ordinary follower.
        Follower = "follower" | "meeple",
        /// The big follower of Inns & Cathedrals.
        Big = "big" | "big-follower",
        /// The builder of Traders & Builders, which earns second turns.
        Builder = "builder",
        /// The pig of Traders & Builders, which raises a farm's worth.
        Pig = "pig",
        /// The abbot, for monasteries and gardens.
        Abbot = "abbot",
        /// The mayor of Abbey & Mayor, who counts for as much as his city has shields.
        Mayor = "mayor",
        /// The wagon of Abbey & Mayor, which moves on when it is scored.
        Wagon = "wagon",
        /// The barn of Abbey & Mayor, which scores a field's farmers early.
        Barn = "barn",
        /// The shepherd of Hills & Sheep, who gathers a flock.
        Shepherd = "shepherd",
        /// The ringmaster of Under the Big Top, who earns more near the circus.
        Ringmaster = "ringmaster",
    }
}

impl Figure {
    pub(crate) const COUNT: usize = Self::ALL.len();

    /// What the figure counts for in a majority. The mayor has only what
    /// [his city](crate::Feature::strength) gives him.
    pub const fn strength(self) -> u8 {
        match self {
            Self::Follower | Self::Abbot | Self::Wagon | Self::Ringmaster => 1,
            Self::Big => 2,
            Self::Builder | Self::Pig | Self::Mayor | Self::Barn | Self::Shepherd => 0,
        }
    }

    /// Whether the figure can hold a feature by itself. The builder, pig, barn and shepherd cannot.
    #[inline]
    pub const fn is_follower(self) -> bool {
        match self {
            Self::Follower
            | Self::Big
            | Self::Abbot
            | Self::Mayor
            | Self::Wagon
            | Self::Ringmaster => true,
            Self::Builder | Self::Pig | Self::Barn | Self::Shepherd => false,
        }
    }

    /// The figure's name in a sentence.
    pub(crate) const fn noun(self) -> &'static str {
        if matches!(self, Self::Big) { "big follower" } else { self.name() }
    }
}

word_enum! {
    /// A figure that belongs to nobody.
    ///
    /// ```
    /// use carcassonne::{Neutral, Rules, State};
    /// assert_eq!(State::new(Rules::default()).neutral(Neutral::Dragon), None);
    /// ```
    #[non_exhaustive]
    pub enum Neutral as "a neutral figure" {
        /// The dragon, which sends home the figures on each tile that it enters.
        Dragon = "dragon",
        /// The fairy, who keeps the dragon off her tile and earns her follower points.
        Fairy = "fairy",
        /// The big top, which pays the followers around it when it moves to the next circus.
        BigTop = "big-top" | "bigtop",
        /// The count, who keeps the followers of his quarter in Carcassonne.
        Count = "count",
    }
}

word_enum! {
    /// A card of King & Robber.
    ///
    /// ```
    /// use carcassonne::{Rules, State, Title};
    /// assert_eq!(State::new(Rules::default()).holder(Title::King), None);
    /// ```
    #[non_exhaustive]
    pub enum Title as "a title" {
        /// For completing the largest city so far.
        King = "king",
        /// For completing the longest road so far.
        Robber = "robber",
    }
}
