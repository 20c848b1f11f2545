//! Bazaars. After the turn a tile is drawn for each player, and they are auctioned one by one. Each
//! player then plays theirs instead of drawing.

use std::ops::ControlFlow::{self, Continue};
use std::ops::Range;

use crate::engine::{Flag, Id16, Pause, Position, ShortList, Size, Step};
use crate::event::Log;
use crate::ids::{KindId, Packed};
use crate::player::MAX_PLAYERS;
use crate::rules::CompiledRules;
use crate::{
    Action, Event, Mark, Part, Phase, PlayError, Player, PlayerSet, Refusal, Rules, TileKind,
};

#[derive(Clone, Copy)]
pub(crate) struct Bazaar {
    /// By seat, the tile for their next turn.
    pub won: [Option<Id16<KindId>>; MAX_PLAYERS],
    /// The tiles that nobody has yet, the lot among them.
    pub stall: ShortList<Id16<KindId>, { MAX_PLAYERS.next_power_of_two() }>,
    /// The tile that is being bid for, and its auctioneer.
    pub lot: Option<(Id16<KindId>, Player)>,
    pub highest: Option<(Player, u16)>,
}

impl Bazaar {
    pub fn new() -> Self {
        Self {
            won: [None; MAX_PLAYERS],
            stall: ShortList::new(Packed::default()),
            lot: None,
            highest: None,
        }
    }

    pub fn offer(&mut self, tile: Id16<KindId>) {
        self.stall.insert_sorted(tile, |kind| kind.get().0);
    }

    /// Tiles that are still for sale are out of the game.
    pub fn pack_up(&mut self) {
        *self = Self { won: self.won, ..Self::new() };
    }
}

/// No bazaar opens until the tiles of the last one are played.
#[inline(always)]
pub(crate) fn note_bazaar<S: Size>(position: &mut Position<S>, rules: &CompiledRules) {
    if position.plays(rules, Part::Bazaars)
        && position.newest_shows(rules, Mark::Bazaar)
        && !position.extras().is(Flag::BazaarRound)
    {
        position.extras_mut().set(Flag::BazaarDue, true);
    }
}

/// The players who have no tile yet, in playing order after one.
fn buyers<S: Size>(position: &Position<S>, after: Player) -> impl Iterator<Item = Player> {
    let players = position.ledger.in_order(position.ledger.player_after(after));
    players.filter(|player| position.extras().bazaar.won[player.index()].is_none())
}

#[inline(always)]
pub(crate) fn run<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    log: &mut impl Log,
) -> ControlFlow<Pause> {
    if position.extras().is(Flag::BazaarDue) || !position.extras().bazaar.stall.is_empty() {
        go_on(position, rules, log)?;
    }
    Continue(())
}

#[inline(never)]
fn go_on<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    log: &mut impl Log,
) -> ControlFlow<Pause> {
    let on_turn = position.ledger.on_turn;
    if position.extras().is(Flag::BazaarDue) {
        let missing =
            buyers(position, on_turn).count().saturating_sub(position.extras().bazaar.stall.len());
        Pause::ask(
            Phase::Bazaar,
            (1..=usize::from(position.ledger.left)).contains(&missing).then_some(on_turn),
        )?;
        position.extras_mut().set(Flag::BazaarDue, false);
        position.ledger.decider = on_turn;
    }
    if let Some((_, auctioneer)) = position.extras().bazaar.lot {
        let Some((bidder, points)) = position.extras().bazaar.highest else {
            return Pause::ask(Phase::Bid, Some(auctioneer));
        };
        let is_next =
            |&player: &Player| player != auctioneer && !position.extras().asked.contains(player);
        Pause::ask(Phase::Bid, buyers(position, auctioneer).find(is_next))?;
        Pause::ask(Phase::Trade, (bidder != auctioneer).then_some(auctioneer))?;
        settle(position, rules, auctioneer, None, points, log);
    }
    // The decider is the last auctioneer, or at first the player on turn.
    let mut buyers = buyers(position, position.ledger.decider);
    let (first, second) = (buyers.next(), buyers.next());
    drop(buyers);
    // Several are left over if a player has left.
    if let Some(tile) = position.extras().bazaar.stall.items().first().copied() {
        Pause::ask(Phase::Auction, second.and(first))?;
        // The last tile is free.
        first.into_iter().for_each(|last| give(position, rules, last, tile, log));
    }
    position.extras_mut().bazaar.pack_up();
    Continue(())
}

fn give<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    player: Player,
    tile: Id16<KindId>,
    log: &mut impl Log,
) {
    let has_left = position.ledger.gone.contains(player);
    let extras = position.extras_mut();
    extras.bazaar.stall.remove(tile);
    extras.bazaar.won[player.index()] = (!has_left).then_some(tile);
    extras.set(Flag::BazaarRound, true);
    log.note(|| Event::WonTile { player, tile: rules.deck.name(tile.get()) });
}

/// The lot goes to a player, who pays another or nobody.
fn settle<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    player: Player,
    to: Option<Player>,
    points: u16,
    log: &mut impl Log,
) {
    let extras = position.extras_mut();
    (extras.bazaar.highest, extras.asked) = (None, PlayerSet::default());
    let Some((tile, auctioneer)) = extras.bazaar.lot.take() else { return };
    position.ledger.decider = auctioneer;
    if points > 0 {
        position.ledger.transfer(player, to, points.into());
        log.note(|| Event::Paid { player, to, points: points.into() });
    }
    give(position, rules, player, tile, log);
}

pub(crate) fn weigh_tiles<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    weigh: &mut dyn FnMut(Action, usize),
) {
    for (tile, copies) in rules.deck.tiles.iter().zip(position.drawable(rules)) {
        if copies > 0 && position.ledger.left > 0 {
            weigh(Action::Reveal(tile.kind()), copies);
        }
    }
}

pub(crate) fn reveal<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    tile: TileKind,
    log: &mut impl Log,
) -> Result<Option<Step>, PlayError> {
    let kind = position.check_draw(rules, tile)?;
    position.take_unseen(kind);
    position.extras_mut().bazaar.offer(kind.into());
    log.note(|| Event::Revealed { player: position.ledger.on_turn, tile: rules.deck.name(kind) });
    Ok(Some(Step::Bazaar))
}

pub(crate) fn lots<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
) -> impl Iterator<Item = Action> {
    position.extras().bazaar.stall.iter().map(|kind| Action::Auction(rules.deck.name(kind.get())))
}

pub(crate) fn pick_lot<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    tile: TileKind,
    log: &mut impl Log,
) -> Result<Option<Step>, PlayError> {
    let (player, stall) = (position.ledger.decider, &position.extras().bazaar.stall);
    let kind = stall.iter().find(|kind| rules.deck.name(kind.get()) == tile);
    let kind = kind.ok_or_else(|| Refusal::NotForSale.of(Action::Auction(tile)))?;
    if rules.settings.bazaar_bidding {
        position.extras_mut().bazaar.lot = Some((kind, player));
        log.note(|| Event::Auctioned { player, tile: rules.deck.name(kind.get()) });
    } else {
        give(position, rules, player, kind, log);
    }
    Ok(Some(Step::Bazaar))
}

#[inline]
pub(crate) fn is_opening_bid<S: Size>(position: &Position<S>) -> bool {
    position.ledger.phase == Phase::Bid && position.extras().bazaar.highest.is_none()
}

pub(crate) fn bids<S: Size>(position: &Position<S>) -> Range<u16> {
    position.extras().bazaar.highest.map_or(0, |(_, points)| points + 1)..Rules::MAX_BID + 1
}

pub(crate) fn bid<S: Size>(
    position: &mut Position<S>,
    points: u16,
    log: &mut impl Log,
) -> Result<Option<Step>, PlayError> {
    Refusal::BidTooHigh.unless(points <= Rules::MAX_BID, Action::Bid(points))?;
    Refusal::BidTooLow.unless(bids(position).contains(&points), Action::Bid(points))?;
    let player = position.ledger.decider;
    position.extras_mut().bazaar.highest = Some((player, points));
    position.extras_mut().asked.insert(player);
    log.note(|| Event::Bid { player, points });
    Ok(Some(Step::Bazaar))
}

pub(crate) fn trade<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    buys: bool,
    log: &mut impl Log,
) -> Option<Step> {
    if let Some((bidder, points)) = position.extras().bazaar.highest {
        let auctioneer = position.ledger.decider;
        let (buyer, seller) = if buys { (auctioneer, bidder) } else { (bidder, auctioneer) };
        settle(position, rules, buyer, Some(seller), points, log);
    }
    Some(Step::Bazaar)
}
