//! What a turn under way remembers, beyond what lies on the table and in the players' hands.

use serde::{Deserialize, Serialize};

use super::SetupError;
use super::build::Builder;
use super::check::require;
use crate::engine::{Flag, Pause, Size};
use crate::expansion::wagon;
use crate::state::{with_extras, with_position};
use crate::{Action, Cell, Figure, Location, Part, Phase, Player, Rules, Spot, State, TileKind};

/// One such fact. Each stands for a field of the engine's [`Extras`](crate::engine::Extras).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Note {
    Flag(Flag),
    Asked(Player),
    Offered(Player),
    Raised(Cell),
    Rival(Player),
    Wagon(Player, Location),
    ForSale(TileKind),
    /// With its auctioneer.
    Lot(Player, TileKind),
    Bid(Player, u16),
}

impl Note {
    const fn player(self) -> Option<Player> {
        match self {
            Self::Asked(player)
            | Self::Offered(player)
            | Self::Rival(player)
            | Self::Wagon(player, _)
            | Self::Lot(player, _)
            | Self::Bid(player, _) => Some(player),
            Self::Flag(_) | Self::Raised(_) | Self::ForSale(_) => None,
        }
    }

    /// Whether it can be true in a phase. Those that merely go out of date are always allowed.
    fn belongs_to(self, phase: Phase, is_under_way: bool) -> bool {
        use Phase::{Auction, Bazaar, Bid, Capture, Castle, Draw, Exchange, Exit, Trade};
        match self {
            Self::Flag(Flag::AbbeyTaken | Flag::AbbeyKept) => phase == Draw,
            Self::Flag(Flag::NewBarn | Flag::MayEnter) | Self::Wagon(..) => is_under_way,
            Self::Flag(Flag::BazaarDue) => ![Auction, Bid, Trade].contains(&phase),
            Self::Flag(
                Flag::Ransomed | Flag::RansomDeclined | Flag::BazaarRound | Flag::Closing,
            )
            | Self::Offered(_) => true,
            Self::Asked(_) => [Castle, Exit, Bid, Trade].contains(&phase),
            Self::Raised(_) => phase == Capture,
            Self::Rival(_) => phase == Exchange,
            Self::ForSale(_) => [Bazaar, Auction, Bid, Trade].contains(&phase),
            Self::Lot(..) | Self::Bid(..) => [Bid, Trade].contains(&phase),
        }
    }
}

impl State {
    /// In an order that depends only on the position.
    pub(crate) fn notes(&self) -> Vec<Note> {
        let mut notes: Vec<Note> = with_extras!(self, position, extras => {
            let flags = Flag::ALL.into_iter().filter(|&flag| extras.is(flag)).map(Note::Flag);
            flags
                .chain(extras.asked.iter().map(Note::Asked))
                .chain(extras.abbeys.offered.iter().map(Note::Offered))
                .chain(extras.towers.raised.map(|cell| Note::Raised(position.board.cell(cell.get()))))
                .chain(extras.towers.rival.map(Note::Rival))
                .collect()
        });
        notes.extend(self.pending().wagons.into_iter().map(|(player, at)| Note::Wagon(player, at)));
        if let Some(auction) = self.auction() {
            notes.extend(auction.tiles.into_iter().map(Note::ForSale));
            notes.extend(auction.lot.map(|tile| Note::Lot(auction.auctioneer, tile)));
            notes.extend(auction.bid.map(|(player, points)| Note::Bid(player, points)));
        }
        notes
    }
}

const IMPOSSIBLE: &str = "what is said of the turn under way cannot be so in this game";

impl<S: Size> Builder<'_, S> {
    pub(super) fn restore_notes(&mut self) -> Result<(), SetupError> {
        self.setup
            .notes
            .iter()
            .try_for_each(|&note| require(self.restore(note).is_some(), IMPOSSIBLE))
    }

    fn restore(&mut self, note: Note) -> Option<()> {
        let Self { setup, rules, position } = self;
        let players = setup.rules.player_count();
        (position.is_full() && note.player().is_none_or(|player| player.index() < players))
            .then_some(())?;
        let kind =
            |tile| rules.deck.id_of(tile).filter(|_| rules.has(Part::Bazaars)).map(Into::into);
        match note {
            Note::Flag(flag) => {
                let needs = [
                    (Flag::AbbeyTaken, Part::Abbey),
                    (Flag::BazaarDue, Part::Bazaars),
                    (Flag::NewBarn, Part::Barn),
                ];
                needs.iter().all(|&(its, part)| flag != its || rules.has(part)).then_some(())?;
                position.extras_mut().set(flag, true);
            }
            Note::Asked(player) => position.extras_mut().asked.insert(player),
            Note::Offered(player) => position.extras_mut().abbeys.offered.insert(player),
            Note::Raised(cell) => {
                let id = position.board.filled_id(cell)?;
                position.perch(rules, id, Spot::Tower)?;
                position.extras_mut().towers.raised = Some(id.into());
            }
            Note::Rival(player) => position.extras_mut().towers.rival = Some(player),
            Note::Wagon(player, at) => {
                let waiting = position.extras().wagons.of(player).count();
                (waiting < setup.rules.figure_count(Figure::Wagon)).then_some(())?;
                wagon::wait(position, rules, player, position.segment_at(rules, at)?);
            }
            Note::ForSale(tile) => {
                let bazaar = &mut position.extras_mut().bazaar;
                bazaar.offer(kind(tile).filter(|_| bazaar.stall.len() < players)?);
            }
            Note::Lot(player, tile) => {
                let bazaar = &mut position.extras_mut().bazaar;
                bazaar.lot =
                    Some((kind(tile).filter(|kind| bazaar.stall.items().contains(kind))?, player));
            }
            Note::Bid(player, points) => {
                let bazaar = &mut position.extras_mut().bazaar;
                bazaar.highest = Some(
                    bazaar.lot.and(Some((player, points))).filter(|_| points <= Rules::MAX_BID)?,
                );
            }
        }
        Some(())
    }

    /// Each note must suit the phase that the position has come to.
    pub(super) fn check_notes(&self) -> Result<(), SetupError> {
        let (phase, is_under_way) =
            (self.position.ledger.phase, self.setup.progress.newest().is_some());
        require(
            self.setup.notes.iter().all(|note| note.belongs_to(phase, is_under_way)),
            IMPOSSIBLE,
        )?;
        let Some(extras) = self.position.any_extras() else { return Ok(()) };
        let is_used_up =
            self.position.ledger.left == 0 && extras.bazaar.won.iter().all(Option::is_none);
        require(
            is_used_up || !extras.is(Flag::Closing),
            "the game cannot be closing while tiles are left",
        )?;
        let has_hole = |abbey| self.position.fits_somewhere(self.rules, abbey);
        require(
            !extras.is(Flag::AbbeyTaken) || self.rules.deck.abbey.is_some_and(has_hole),
            IMPOSSIBLE,
        )
    }

    /// Pauses for a decision, if that player can have one of that kind to make.
    pub(super) fn enter_pause(&mut self, phase: Phase, decider: Player) -> Result<(), SetupError> {
        use Phase::{
            Abbey, Animal, Auction, Bazaar, Bid, Castle, Count, Dragon, Exit, Ransom, Trade, Wagon,
        };
        let Self { setup, rules, position } = self;
        let refusal = &format!("no {phase} decision can be due for {decider}");
        let has_seat = decider.index() < setup.rules.player_count();
        require(
            position.is_full()
                && has_seat
                && phase.is_pause()
                && ![Dragon, Ransom].contains(&phase),
            refusal,
        )?;
        position.pause(Pause { phase, decider });
        let (extras, is_under_way) = (position.extras(), setup.progress.newest().is_some());
        let (is_closing, bazaar) = (extras.is(Flag::Closing), &extras.bazaar);
        let is_auctioneer = bazaar.lot.is_some_and(|(_, auctioneer)| auctioneer == decider);
        // With a bid at the limit, declining is the only answer.
        let mut has_answer = phase == Bid;
        position.for_each_answer(rules, |action, _| has_answer |= action != Action::Decline(phase));
        let conditions = [
            has_answer,
            phase.is_chance() || !setup.gone.contains(decider),
            decider == setup.to_act || [Castle, Exit, Wagon, Auction, Bid, Trade].contains(&phase),
            if is_under_way {
                phase != Abbey && !(phase == Animal && is_closing)
            } else {
                is_closing && [Abbey, Exit, Animal].contains(&phase)
            },
            phase != Count || rules.has(Part::Count),
            phase != Bazaar
                || (extras.is(Flag::BazaarDue) && bazaar.stall.len() < setup.rules.player_count()),
            phase != Bid || (bazaar.lot.is_some() && is_auctioneer == bazaar.highest.is_none()),
            phase != Trade || (is_auctioneer && bazaar.highest.is_some()),
        ];
        require(!conditions.contains(&false), refusal)
    }
}
