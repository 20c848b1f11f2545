//! The kinds of decision.

use crate::text::word_enum;
#[cfg(doc)]
use crate::{Action, Choice, Move};

word_enum! {
    /// The kind of decision that is due.
    ///
    /// ```
    /// use carcassonne::{Phase, Rules, State};
    /// assert_eq!(State::new(Rules::official(2)?).phase(), Phase::Draw);
    /// # Ok::<(), carcassonne::RulesError>(())
    /// ```
    #[non_exhaustive]
    pub enum Phase as "a phase" {
        /// A tile must be drawn: [`Action::Draw`].
        Draw = "draw",
        /// The drawn tile must be placed: [`Action::Place`].
        Place = "place",
        /// A figure may go on the new tile, or another [`Choice`] be made. Every turn has this
        /// phase, even if only [`Action::Pass`] is legal, and the turn is scored after it.
        Claim = "claim",
        /// The game has ended.
        Over = "over",
        /// The dragon must take a step: [`Action::MoveDragon`]. The players decide in turn.
        Dragon = "dragon",
        /// The player may play their abbey instead of drawing: [`Action::TakeAbbey`].
        Abbey = "abbey",
        /// With the tile in hand, the player may buy a prisoner back: [`Action::Ransom`].
        Ransom = "ransom",
        /// Before the choice of figure, the player may build a bridge: [`Action::Bridge`].
        Bridge = "bridge",
        /// The new floor of a tower may take a follower: [`Action::Capture`].
        Capture = "capture",
        /// The captor picks which of their own comes back: [`Action::Exchange`].
        Exchange = "exchange",
        /// The shepherd's field has grown: [`Action::ScoreFlock`] or [`Action::GrowFlock`].
        Flock = "flock",
        /// A token is drawn for the shepherd: [`Action::Sheep`].
        Sheep = "sheep",
        /// The owner of a city of two caps may make it a castle: [`Action::Castle`].
        Castle = "castle",
        /// A follower may leave Carcassonne for a feature that is about to be scored:
        /// [`Action::Exit`].
        Exit = "exit",
        /// A wagon that was scored may move on: [`Action::Wagon`].
        Wagon = "wagon",
        /// The animal under the big top is shown: [`Action::Animal`].
        Animal = "animal",
        /// A follower may enter Carcassonne: [`Action::Enter`].
        Enter = "enter",
        /// After that, the count may be moved: [`Action::MoveCount`].
        Count = "count",
        /// A tile is drawn for the bazaar: [`Action::Reveal`].
        Bazaar = "bazaar",
        /// The auctioneer picks a tile of the bazaar: [`Action::Auction`].
        Auction = "auction",
        /// A player bids for it: [`Action::Bid`]. The auctioneer opens, and cannot decline.
        Bid = "bid",
        /// The auctioneer answers the highest bid: [`Action::Sell`] or [`Action::Buy`].
        Trade = "trade",
    }
}

/// Who makes a decision.
enum Decider {
    Chance,
    /// A player, who has to.
    Player,
    /// A player, who may [decline](Action::Decline).
    Volunteer,
}

impl Phase {
    #[inline(always)]
    const fn decider(self) -> Decider {
        use Phase::*;
        match self {
            Draw | Sheep | Animal | Bazaar => Decider::Chance,
            Place | Claim | Over | Dragon | Exchange | Flock | Auction | Trade => Decider::Player,
            Abbey | Ransom | Bridge | Capture | Castle | Exit | Wagon | Enter | Count | Bid => {
                Decider::Volunteer
            }
        }
    }

    /// Whether chance decides, with the odds of [`State::chances`](crate::State::chances).
    #[inline]
    pub const fn is_chance(self) -> bool {
        matches!(self.decider(), Decider::Chance)
    }

    /// Whether this kind of decision can be answered with [`Action::Decline`].
    #[inline]
    pub const fn can_decline(self) -> bool {
        matches!(self.decider(), Decider::Volunteer)
    }

    /// Whether this is a further decision, for which a turn pauses: any but the draw and the two
    /// of a [`Move`].
    #[inline(always)]
    pub(crate) const fn is_pause(self) -> bool {
        self as u8 > Self::Over as u8
    }

    /// What has to happen in this phase.
    pub(crate) const fn demand(self) -> &'static str {
        match self {
            Self::Draw => "a tile must be drawn first",
            Self::Place => "the drawn tile must be placed first",
            Self::Claim => "the player must put a figure on the new tile, or pass",
            Self::Over => "the game is over",
            Self::Dragon => "the dragon must be moved first",
            Self::Abbey => "the player must first play the abbey, or decline",
            Self::Ransom => "the player must first pay a ransom, or decline",
            Self::Bridge => "the player must first build a bridge, or decline",
            Self::Capture => "the player must first capture a follower, or decline",
            Self::Exchange => "the player must first pick the prisoner who comes back",
            Self::Flock => "the player must first score the flock, or grow it",
            Self::Sheep => "a token must first be drawn for the shepherd",
            Self::Castle => "the city's owner must first build a castle, or decline",
            Self::Exit => "a player must first move a follower out of Carcassonne, or decline",
            Self::Wagon => "a wagon's owner must first move it on, or decline",
            Self::Animal => "the animal under the big top must be shown first",
            Self::Enter => "the player must first put a follower in Carcassonne, or decline",
            Self::Count => "the player must first move the count, or decline",
            Self::Bazaar => "the tiles of the bazaar must be drawn first",
            Self::Auction => "the auctioneer must first pick a tile",
            Self::Bid => "a bid is due",
            Self::Trade => "the auctioneer must first buy or sell",
        }
    }
}
