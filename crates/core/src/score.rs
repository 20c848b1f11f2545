//! Scores that explain themselves.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::{counted, word_enum};
use crate::wire::tagged_enum;
use crate::{Goods, Location, PlayerSet, Title};

word_enum! {
    /// What points were scored for.
    ///
    /// ```
    /// assert_eq!(carcassonne::ScoreKind::Field.to_string(), "field");
    /// ```
    #[non_exhaustive]
    pub enum ScoreKind as "a kind of score" {
        /// Cities.
        City = "city",
        /// Roads.
        Road = "road",
        /// Monasteries.
        Monastery = "monastery" | "cloister",
        /// Gardens.
        Garden = "garden",
        /// Farmers.
        Field = "field",
        /// Majorities of goods tokens.
        Goods = "goods",
        /// The fairy.
        Fairy = "fairy",
        /// Points that a player already had when a position was set up.
        Carried = "carried",
        /// Barns.
        Barn = "barn",
        /// Flocks of sheep.
        Flock = "flock",
        /// The king.
        King = "king",
        /// The robber.
        Robber = "robber",
        /// Castles.
        Castle = "castle",
        /// The animals under the big top.
        BigTop = "big-top",
        /// Acrobats.
        Acrobats = "acrobats",
        /// The ringmaster's bonus.
        Ringmaster = "ringmaster",
        /// Points that other players paid, as a ransom or at a bazaar.
        Received = "received",
        /// Points that the player paid. These count against the score.
        Paid = "paid",
    }
}

impl ScoreKind {
    /// 1 if points of this kind add to a score, and -1 if they are taken off it.
    pub const fn sign(self) -> i32 {
        if matches!(self, Self::Paid) { -1 } else { 1 }
    }
}

word_enum! {
    /// When a score was made.
    ///
    /// ```
    /// assert_eq!("final".parse(), Ok(carcassonne::Occasion::Final));
    /// ```
    #[non_exhaustive]
    pub enum Occasion as "an occasion" {
        /// A tile completed the feature.
        Completed = "completed",
        /// The abbot was taken back.
        Recalled = "recalled",
        /// The game ended.
        Final = "final",
        /// The player's turn began.
        TurnStart = "turn-start",
        /// Something else in a turn: a barn, a flock, the big top or a pyramid.
        InPlay = "in-play",
    }
}

tagged_enum! {
    tag = "type", remote = "Basis";
    /// The counts that a score is worked out from.
    ///
    /// ```
    /// use carcassonne::Basis;
    /// let city = Basis::city(3, 1, false);
    /// assert_eq!(city.to_string(), "3 tiles, 1 shield");
    /// ```
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Basis {
        /// A city.
        #[non_exhaustive]
        City {
            /// Its distinct tiles.
            tiles: u16,
            /// Its shields.
            shields: u16,
            /// Whether a cathedral counts.
            cathedral: bool,
        },
        /// A road.
        #[non_exhaustive]
        Road {
            /// Its distinct tiles.
            tiles: u16,
            /// Whether an inn counts.
            inn: bool,
        },
        /// A monastery.
        #[non_exhaustive]
        Monastery {
            /// Its own tile and those around it.
            tiles: u16,
        },
        /// A garden.
        Garden {
            /// Its own tile and those around it.
            tiles: u16,
        },
        /// A field.
        #[non_exhaustive]
        Field {
            /// The completed cities that it borders.
            cities: u16,
            /// How many farmers are paid: 1, except under `each-farmer`.
            farmers: u16,
            /// Whether the player's pig is on it.
            pig: bool,
        },
        /// A completed city that pays the farmers around it, under `first-edition`.
        SuppliedCity {
            /// Whether the player's pig is on one of its fields.
            pig: bool,
        },
        /// The most tokens of a good.
        Goods {
            /// The good.
            goods: Goods,
            /// How many tokens made the majority.
            tokens: u16,
        },
        /// Beginning a turn with a follower beside the fairy.
        FairyTurn,
        /// Having a follower beside the fairy when its feature is scored.
        FairyBonus,
        /// The vineyards around a completed monastery.
        Vineyards {
            /// How many.
            count: u16,
        },
        /// What a pig herd adds to a field.
        Herd {
            /// The completed cities that the field borders, once for each herd.
            cities: u16,
        },
        /// What castles give a field more than cities would.
        FieldCastles {
            /// How many it borders.
            castles: u16,
        },
        /// A field whose farmers came to a barn that was already there.
        JoinedField {
            /// The completed cities that it borders.
            cities: u16,
            /// How many farmers are paid: 1, except under `each-farmer`.
            farmers: u16,
            /// Whether the player's pig is on it.
            pig: bool,
        },
        /// A barn, at the end.
        Barn {
            /// The completed cities that its field borders.
            cities: u16,
        },
        /// A shepherd's flock.
        Flock {
            /// Its sheep.
            sheep: u16,
        },
        /// Holding the king.
        King {
            /// The completed cities: at the end all of them, and in play those of this turn.
            cities: u16,
        },
        /// Holding the robber.
        Robber {
            /// The completed roads, counted likewise.
            roads: u16,
        },
        /// A castle, beside which something was completed.
        Castle {
            /// What that was worth.
            points: u32,
        },
        /// Followers on the big top's tile or around it.
        BigTop {
            /// What the animal is worth.
            animal: u8,
            /// How many the player has there.
            followers: u16,
        },
        /// Acrobats.
        Acrobats {
            /// How many the player has on the space.
            count: u16,
        },
        /// The ringmaster, when his feature is scored.
        Ringmaster {
            /// The tiles with a circus or acrobats among his own and those around it.
            tiles: u16,
        },
        /// Holding a title at the end, where [the rules](crate::TitleScoring) fix its worth.
        Title {
            /// The title.
            title: Title,
            /// What it is worth.
            points: u32,
        },
    }
}

impl Basis {
    /// A city of this size, to ask [`Rules::points`](crate::Rules::points) about.
    pub const fn city(tiles: u16, shields: u16, cathedral: bool) -> Self {
        Self::City { tiles, shields, cathedral }
    }

    /// A road of this length.
    pub const fn road(tiles: u16, inn: bool) -> Self {
        Self::Road { tiles, inn }
    }

    /// A monastery with so many tiles, its own included.
    pub const fn monastery(tiles: u16) -> Self {
        Self::Monastery { tiles }
    }

    /// A field beside so many completed cities, with one farmer paid.
    pub const fn field(cities: u16, pig: bool) -> Self {
        Self::Field { cities, farmers: 1, pig }
    }

    /// The column of the score sheet that the points go in.
    pub const fn kind(self) -> ScoreKind {
        match self {
            Self::City { .. } => ScoreKind::City,
            Self::Road { .. } => ScoreKind::Road,
            Self::Monastery { .. } | Self::Vineyards { .. } => ScoreKind::Monastery,
            Self::Garden { .. } => ScoreKind::Garden,
            Self::Field { .. }
            | Self::SuppliedCity { .. }
            | Self::Herd { .. }
            | Self::FieldCastles { .. }
            | Self::JoinedField { .. } => ScoreKind::Field,
            Self::Goods { .. } => ScoreKind::Goods,
            Self::FairyTurn | Self::FairyBonus => ScoreKind::Fairy,
            Self::Barn { .. } => ScoreKind::Barn,
            Self::Flock { .. } => ScoreKind::Flock,
            Self::King { .. } | Self::Title { title: Title::King, .. } => ScoreKind::King,
            Self::Robber { .. } | Self::Title { title: Title::Robber, .. } => ScoreKind::Robber,
            Self::Castle { .. } => ScoreKind::Castle,
            Self::BigTop { .. } => ScoreKind::BigTop,
            Self::Acrobats { .. } => ScoreKind::Acrobats,
            Self::Ringmaster { .. } => ScoreKind::Ringmaster,
        }
    }
}

impl fmt::Display for Basis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tiles_of = |count: u16| Some(counted(count, "tile", "tiles"));
        let mark = |present: bool, name: &str| present.then(|| name.to_owned());
        let only = |count: u16, one, many| [Some(counted(count, one, many)), None, None];
        let terms = match *self {
            Self::City { tiles, shields, cathedral } => [
                tiles_of(tiles),
                (shields > 0).then(|| counted(shields, "shield", "shields")),
                mark(cathedral, "cathedral"),
            ],
            Self::Road { tiles, inn } => [tiles_of(tiles), mark(inn, "inn"), None],
            Self::Monastery { tiles } | Self::Garden { tiles } => [tiles_of(tiles), None, None],
            Self::Field { cities, farmers, pig } => [
                Some(counted(cities, "city", "cities")),
                (farmers > 1).then(|| format!("{farmers} farmers")),
                mark(pig, "pig"),
            ],
            Self::JoinedField { cities, farmers, pig } => [
                Some(counted(cities, "city", "cities") + " of a barn"),
                (farmers > 1).then(|| format!("{farmers} farmers")),
                mark(pig, "pig"),
            ],
            Self::SuppliedCity { pig } => [mark(true, "1 city supplied"), mark(pig, "pig"), None],
            Self::Goods { goods, tokens } => [Some(format!("{tokens} {goods}")), None, None],
            Self::FairyTurn => [mark(true, "start of the turn"), None, None],
            Self::FairyBonus => [mark(true, "her follower's feature"), None, None],
            Self::Vineyards { count } => only(count, "vineyard", "vineyards"),
            Self::Herd { cities } => only(cities, "city for the herd", "cities for the herd"),
            Self::FieldCastles { castles } => only(castles, "castle", "castles"),
            Self::Barn { cities } | Self::King { cities } => only(cities, "city", "cities"),
            Self::Flock { sheep } => only(sheep, "sheep", "sheep"),
            Self::Robber { roads } => only(roads, "road", "roads"),
            Self::Castle { points } => [Some(format!("a neighbour worth {points}")), None, None],
            Self::BigTop { animal, followers } => [
                Some(counted(followers, "follower", "followers")),
                Some(format!("an animal worth {animal}")),
                None,
            ],
            Self::Acrobats { count } => only(count, "acrobat", "acrobats"),
            Self::Ringmaster { tiles } => only(tiles, "circus tile", "circus tiles"),
            Self::Title { .. } => [Some("the title".to_owned()), None, None],
        };
        f.write_str(&terms.into_iter().flatten().collect::<Vec<_>>().join(", "))
    }
}

/// One line of the score sheet.
///
/// ```
/// use carcassonne::{Game, Rules, TileKind};
/// let mut game = Game::with_draws(Rules::official(2)?, [TileKind::F])?;
/// game.play_turn("0,-1 90 city:S".parse()?)?;
/// assert_eq!(game.final_scoring()[0].to_string(), "unfinished city: 2 tiles, 1 shield = 3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Score {
    /// Who scores.
    pub players: PlayerSet,
    /// What each of them gets.
    pub points: u32,
    /// The arithmetic.
    pub basis: Basis,
    /// When.
    pub occasion: Occasion,
    /// A segment of the feature, for [`State::feature`](crate::State::feature). Goods and titles
    /// have none.
    pub location: Option<Location>,
}

impl Score {
    /// The column of the score sheet that the points go in.
    pub const fn kind(&self) -> ScoreKind {
        self.basis.kind()
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Cities, roads, monasteries and gardens.
        let can_be_finished = self.kind() <= ScoreKind::Garden;
        let state = match self.occasion {
            Occasion::Recalled => "abbot's ",
            Occasion::Final if can_be_finished => "unfinished ",
            Occasion::Final | Occasion::Completed | Occasion::TurnStart | Occasion::InPlay => "",
        };
        write!(f, "{state}{}: {} = {}", self.kind(), self.basis, self.points)
    }
}

/// One player's points by kind.
///
/// ```
/// use carcassonne::{Game, Rules, ScoreKind, TileKind};
/// let mut game = Game::with_draws(Rules::official(2)?, [TileKind::E])?;
/// game.play_turn("0,-1 180 field:NNW".parse()?)?;
/// let points = game.projected_points()[0];
/// assert_eq!((points.of(ScoreKind::Field), points.total()), (3, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Points(pub(crate) [u32; ScoreKind::ALL.len()]);

impl Points {
    /// The points of one kind.
    pub const fn of(&self, kind: ScoreKind) -> u32 {
        self.0[kind as usize]
    }

    /// All of them, less those that were [paid](ScoreKind::Paid), or 0 if that is more.
    pub fn total(&self) -> u32 {
        self.sum().clamp(0, u32::MAX.into()) as u32
    }

    /// The same, but below 0 if more was paid.
    pub fn signed_total(&self) -> i32 {
        self.sum().clamp(i32::MIN.into(), i32::MAX.into()) as i32
    }

    fn sum(&self) -> i64 {
        self.0.iter().copied().map(i64::from).sum::<i64>() - 2 * i64::from(self.of(ScoreKind::Paid))
    }

    /// Each kind with its points.
    pub fn iter(&self) -> impl Iterator<Item = (ScoreKind, u32)> + use<> {
        ScoreKind::ALL.iter().copied().zip(self.0)
    }

    /// The kinds that are written out: those of format version 1, and any others that have points.
    fn written(&self) -> impl Iterator<Item = (ScoreKind, u32)> + use<> {
        self.iter().filter(|&(kind, points)| kind <= ScoreKind::Goods || points > 0)
    }
}

impl fmt::Debug for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.written()).finish()
    }
}

impl Serialize for Points {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Some formats need the length first.
        serializer.collect_map(self.written().collect::<Vec<_>>())
    }
}

impl<'de> Deserialize<'de> for Points {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let mut points = Self::default();
        for (kind, amount) in std::collections::BTreeMap::<ScoreKind, u32>::deserialize(from)? {
            points.0[kind as usize] = amount;
        }
        Ok(points)
    }
}
