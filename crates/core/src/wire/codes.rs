//! The stable code of each error, by which an app can translate it.
//!
//! A code is the name of the variant in lower case with hyphens, which is also the key under which
//! serde writes the error.

use crate::{
    LineError, MirrorError, ParseError, PlayError, ReplayError, RulesError, SetupError, TileError,
    TileFault,
};

macro_rules! codes {
    ($type:ident: $($variant:ident $code:literal,)+) => {
        impl $type {
            /// A word for the kind of error that stays the same in every release.
            pub const fn code(&self) -> &'static str {
                match self {
                    $(Self::$variant { .. } => $code,)+
                }
            }
        }
    };
}

codes! { PlayError:
    GameOver "game-over",
    WrongPhase "wrong-phase",
    UnknownTile "unknown-tile",
    TileUsedUp "tile-used-up",
    RiverFirst "river-first",
    CellTaken "cell-taken",
    NotAdjacent "not-adjacent",
    EdgeMismatch "edge-mismatch",
    RiverNotContinued "river-not-continued",
    RiverUTurn "river-u-turn",
    NoSuchSpot "no-such-spot",
    FigureNotInGame "figure-not-in-game",
    NoneInSupply "none-in-supply",
    NoFarmers "no-farmers",
    WrongFeature "wrong-feature",
    Occupied "occupied",
    NeedsFollower "needs-follower",
    AlreadyComplete "already-complete",
    AbbotNotPlaced "abbot-not-placed",
    AbbotSurrounded "abbot-surrounded",
    NoSuchPlayer "no-such-player",
    VolcanoFirst "volcano-first",
    PartNotInGame "part-not-in-game",
    NoTileAt "no-tile-at",
    DragonOnTile "dragon-on-tile",
    DragonHasBeen "dragon-has-been",
    FairyBarsDragon "fairy-bars-dragon",
    FairyNeedsFollower "fairy-needs-follower",
    FairyAlreadyThere "fairy-already-there",
    NoPrincess "no-princess",
    NotPrincessCity "not-princess-city",
    NoKnight "no-knight",
    PrincessForced "princess-forced",
    NoPortal "no-portal",
    PortalNeedsFollower "portal-needs-follower",
    PortalToCompleted "portal-to-completed",
    AlreadyLeft "already-left",
    LastPlayer "last-player",
    Refused "refused",
}

codes! { RulesError:
    Players "players",
    FirstPlayer "first-player",
    Followers "followers",
    NoScoreMarker "no-score-marker",
    EnabledAndDisabled "enabled-and-disabled",
    PigWithoutFarmers "pig-without-farmers",
    ScoringWithoutFarmers "scoring-without-farmers",
    UnknownTile "unknown-tile",
    DuplicateTile "duplicate-tile",
    TooManyTiles "too-many-tiles",
    TooManySegments "too-many-segments",
    RiverWithoutSpring "river-without-spring",
    SeveralLakes "several-lakes",
    Draws "draws",
    Points "points",
    StartWithCount "start-with-count",
    NotDoubled "not-doubled",
    NotForDeck "not-for-deck",
}

codes! { SetupError:
    NoTiles "no-tiles",
    TooFarOut "too-far-out",
    UnknownTile "unknown-tile",
    TooManyCopies "too-many-copies",
    Misfit "misfit",
    Island "island",
    Figure "figure",
    OnCompletedFeature "on-completed-feature",
    Unescorted "unescorted",
    Neutral "neutral",
    NoFairyFollower "no-fairy-follower",
    Hand "hand",
    HandFitsNowhere "hand-fits-nowhere",
    TooManyLeft "too-many-left",
    NotDiscarded "not-discarded",
    RiverOver "river-over",
    NoSuchPlayer "no-such-player",
    ScoreCount "score-count",
    ScoreTooLarge "score-too-large",
    Goods "goods",
    Turn "turn",
    Holdings "holdings",
    Building "building",
}

codes! { ReplayError:
    Deal "deal",
    Syntax "syntax",
    Illegal "illegal",
    WrongTile "wrong-tile",
    WrongDiscard "wrong-discard",
    WrongEnding "wrong-ending",
    OutOfOrder "out-of-order",
}

codes! { MirrorError:
    Gap "gap",
    Illegal "illegal",
    OutOfStep "out-of-step",
}

codes! { LineError:
    Syntax "syntax",
    Version "version",
    TooLong "too-long",
    Rules "rules",
    Setup "setup",
}

codes! { TileFault:
    Syntax "syntax",
    SideTaken "side-taken",
    HalfSideTaken "half-side-taken",
    HalfSideMissing "half-side-missing",
    FieldSplit "field-split",
    NoSides "no-sides",
    WrongMark "wrong-mark",
    NoCityToBorder "no-city-to-border",
    LoneInnerField "lone-inner-field",
    Repeated "repeated",
    Crossing "crossing",
    CrossesRiver "crosses-river",
    RiverForks "river-forks",
    TooManySegments "too-many-segments",
    Copies "copies",
    NoCityToShare "no-city-to-share",
    ListTooLong "list-too-long",
}

impl TileError {
    /// The [code](TileFault::code) of its fault.
    pub const fn code(&self) -> &'static str {
        self.fault.code()
    }
}

impl ParseError {
    /// Always `syntax`, as for the other errors that hold one of these.
    pub const fn code(&self) -> &'static str {
        "syntax"
    }
}
