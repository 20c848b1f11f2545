//! Read-only questions about the expansions that come after the dragon's.

use super::{State, with_position};
use crate::engine::Flag;
use crate::expansion::tower;
use crate::{Auction, Axis, Cell, Holdings, Location, Neutral, Pending, Player, Quarter, Title};

/// Runs an expression on a position and its extras, or gives the default in a game without them.
macro_rules! with_extras {
    ($state:expr, $position:ident, $extras:ident => $body:expr) => {
        with_position!(&$state.position, $position => $position.any_extras().map(|$extras| $body))
            .unwrap_or_default()
    };
}

pub(crate) use with_extras;

/// The later expansions. In a game without one, its questions have empty answers.
///
/// ```
/// use carcassonne::{Expansion, Options, Player, Quarter, State};
/// let rules = Options::default().expansions([Expansion::Count, Expansion::Bridges]).build()?;
/// let state = State::new(rules);
/// assert_eq!(state.count_quarter(), Some(Quarter::Castle));
/// assert_eq!((state.holdings(Player::new(0)).bridges, state.bridges()), (3, vec![]));
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
impl State {
    /// What a player has besides figures, goods and points. Its lists are sorted.
    pub fn holdings(&self, player: Player) -> Holdings {
        let seat = player.index();
        if seat >= self.rules().player_count() {
            return Holdings::default();
        }
        with_extras!(self, position, extras => Holdings {
            abbey: extras.abbeys.holders.contains(player),
            floors: extras.towers.floors_left[seat],
            bridges: extras.bridges_left[seat],
            castles: extras.castles_left[seat],
            prisoners: tower::prisoners(position, player),
            sheep: extras.tokens.of(player).collect(),
            titles: Title::ALL.iter().copied().filter(|&t| self.holder(t) == Some(player)).collect(),
            tile: extras.bazaar.won[seat].map(|kind| self.compiled().deck.name(kind.get())),
        })
    }

    /// Who holds the king or the robber.
    pub fn holder(&self, title: Title) -> Option<Player> {
        with_extras!(self, position, extras => extras.titles.holders[title as usize])
    }

    /// How many tiles a city or road must exceed to take a title.
    pub fn title_tiles(&self, title: Title) -> usize {
        with_extras!(self, position, extras => extras.titles.records[title as usize].into())
    }

    /// The towers that have floors, and how many, by `y` and then `x`.
    pub fn towers(&self) -> Vec<(Cell, u8)> {
        sorted(with_extras!(self, position, extras => {
            let built = extras.towers.built.iter();
            built.map(|(cell, floors)| (position.board.cell(cell.get()), floors)).collect()
        }))
    }

    /// The bridges, by `y` and then `x`.
    pub fn bridges(&self) -> Vec<(Cell, Axis)> {
        let tiles = self.compiled().deck.fittings.bridges.then(|| self.tiles());
        sorted(
            tiles
                .into_iter()
                .flatten()
                .filter_map(|tile| Some((tile.cell, tile.bridge?)))
                .collect(),
        )
    }

    /// The castles, with or without a follower, each by the first of its two caps.
    pub fn castles(&self) -> Vec<Location> {
        sorted(with_extras!(self, position, extras => {
            let caps = |root| position.tracker.members(root).map(|id| position.location(self.compiled(), id));
            extras.castles.iter().filter_map(|root| caps(root.get()).min()).collect()
        }))
    }

    /// The quarter of Carcassonne that the count is in.
    pub fn count_quarter(&self) -> Option<Quarter> {
        self.neutral(Neutral::Count)?;
        with_extras!(self, position, extras => Some(extras.count))
    }

    /// What the animals that are used up were worth, least first.
    pub fn animals_shown(&self) -> Vec<u8> {
        with_extras!(self, position, extras => extras.circus.shown().collect())
    }

    /// The bazaar that is under way, from its first tile on.
    pub fn auction(&self) -> Option<Auction> {
        let name = |kind: crate::engine::Id16<_>| self.compiled().deck.name(kind.get());
        with_extras!(self, position, extras => (!extras.bazaar.stall.is_empty()).then(|| Auction {
            tiles: sorted(extras.bazaar.stall.iter().map(name).collect()),
            lot: extras.bazaar.lot.map(|(tile, _)| name(tile)),
            auctioneer: match extras.bazaar.lot {
                Some((_, auctioneer)) => auctioneer,
                None if self.phase().is_chance() => position.ledger.player_after(position.ledger.on_turn),
                None => position.ledger.decider,
            },
            bid: extras.bazaar.highest,
        }))
    }

    /// What the turn under way remembers.
    pub fn pending(&self) -> Pending {
        with_extras!(self, position, extras => {
            let wagons = |player: Player| {
                extras.wagons.of(player).map(move |from| (player, position.location(self.compiled(), from)))
            };
            Pending {
                ransomed: extras.is(Flag::Ransomed),
                new_barn: extras.is(Flag::NewBarn),
                may_enter: extras.is(Flag::MayEnter),
                bazaar_due: extras.is(Flag::BazaarDue),
                bazaar_round: extras.is(Flag::BazaarRound),
                asked: extras.asked,
                offered: extras.abbeys.offered,
                wagons: self.rules().players().flat_map(wagons).collect(),
            }
        })
    }

    /// Whether the deck is used up, and only the last abbeys, the market of Carcassonne and the
    /// last animal come before final scoring.
    pub fn is_closing(&self) -> bool {
        with_extras!(self, position, extras => extras.is(Flag::Closing))
    }
}

fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items
}
