//! The rules of the expansions that an action can break.

use crate::text::word_enum;
use crate::{Action, PlayError};

macro_rules! refusals {
    ($($variant:ident = $name:literal: $explanation:literal,)+) => {
        word_enum! {
            /// Why an action is [refused](PlayError::Refused). Its name stays the same in every
            /// release, so an app can translate it.
            ///
            /// ```
            /// use carcassonne::Refusal;
            /// assert_eq!(Refusal::BarnOnField.name(), "barn-on-field");
            /// assert_eq!(Refusal::BarnOnField.explanation(), "that field has a barn");
            /// ```
            #[non_exhaustive]
            pub enum Refusal as "a reason for a refusal" {
                $(#[doc = concat!("\"", $explanation, "\"")] $variant = $name,)+
            }
        }

        impl Refusal {
            /// The rule, in English.
            pub const fn explanation(self) -> &'static str {
                match self {
                    $(Self::$variant => $explanation,)+
                }
            }
        }
    };
}

refusals! {
    NotOptional = "not-optional": "this decision cannot be declined",
    TileFits = "tile-fits": "a tile may be given up only if it fits nowhere without a bridge",
    OtherTileDue = "other-tile-due":
        "the player must first play their abbey, or the tile that they got at the bazaar",
    NoRoomForRiver = "no-room-for-river":
        "each end of the river needs two empty cells ahead, and empty cells beside those",
    RiverEnded = "river-ended": "the river has no open end",
    OnlyPass = "only-pass": "whoever places the volcano lake does nothing else in that turn",
    SecondChallenge = "second-challenge":
        "a shrine may have only one monastery around it, and a monastery only one shrine",
    NoHole = "no-hole": "an abbey goes only on an empty cell with tiles on all four sides",
    BarnOnField = "barn-on-field": "that field has a barn",
    BarnNeedsCorner = "barn-needs-corner":
        "a barn goes on a corner of the new tile where four tiles meet with nothing but field",
    ShepherdOnField = "shepherd-on-field": "that field has a shepherd",
    NoSuchToken = "no-such-token": "no such token is left",
    NoTower = "no-tower": "there is no tower there",
    NoFloors = "no-floors": "the player has no floor left",
    TowerTaken = "tower-taken": "a follower stands on that tower",
    TowerUnbuilt = "tower-unbuilt": "that tower has no floor yet",
    WrongClimber = "wrong-climber":
        "only a plain follower, a big follower or the ringmaster goes on a tower",
    NoSuchFollower = "no-such-follower": "no such follower stands there",
    OutOfReach = "out-of-reach":
        "a tower reaches along its row and column, as many cells as it has floors",
    Sheltered = "sheltered": "followers in a castle or in Carcassonne cannot be captured",
    NoSuchPrisoner = "no-such-prisoner": "that player holds no such prisoner",
    NoAcrobatsSpace = "no-acrobats-space":
        "there is no space for acrobats there, or it has a bridge",
    WrongAcrobat = "wrong-acrobat": "only a plain follower can be an acrobat",
    AcrobatsTooFar = "acrobats-too-far": "an acrobat goes on the new tile or on one around it",
    PyramidFull = "pyramid-full": "that pyramid has its three acrobats",
    PyramidUnfinished = "pyramid-unfinished":
        "a pyramid is scored only once it has three acrobats",
    NotForFigures = "not-for-figures": "no figure can be put there in this way",
    WagonTooFar = "wagon-too-far": "the wagon cannot get there from where it stood",
    WagonNeedsOpenFeature = "wagon-needs-open-feature":
        "the wagon moves on only to an unfinished road, city or monastery that holds no figure",
    BridgeTooFar = "bridge-too-far": "a bridge cannot be built on that tile in this turn",
    BridgeNeedsFields = "bridge-needs-fields":
        "a bridge joins two opposite field sides that face empty cells, on a tile with no bridge and no acrobat",
    NoCastleCity = "no-castle-city":
        "a castle is made of a city of two caps that the tile completed, with one follower, who is the player's",
    WrongQuarter = "wrong-quarter": "that figure cannot enter that quarter",
    CountInQuarter = "count-in-quarter": "the count is in that quarter",
    NotInQuarter = "not-in-quarter":
        "the player has no such follower in the quarter that leads there",
    NotBeingScored = "not-being-scored":
        "a follower leaves Carcassonne only for a feature that is about to be scored",
    InsideCarcassonne = "inside-carcassonne": "the dragon cannot enter the City of Carcassonne",
    NotForSale = "not-for-sale": "that tile is not at the bazaar",
    BidTooLow = "bid-too-low": "a bid must be higher than the one before",
    BidTooHigh = "bid-too-high": "a bid can be at most 99",
}

const _: () = assert!(crate::Rules::MAX_BID == 99, "the refusal names it");

impl Refusal {
    #[cold]
    pub(crate) fn of(self, action: impl Into<Action>) -> PlayError {
        PlayError::Refused { action: action.into(), reason: self }
    }

    /// Refuses the action for this reason, unless a condition holds.
    #[inline(always)]
    pub(crate) fn unless(self, holds: bool, action: impl Into<Action>) -> Result<(), PlayError> {
        if holds { Ok(()) } else { Err(self.of(action)) }
    }
}
