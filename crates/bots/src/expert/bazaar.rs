//! Bids. A lot is worth what the round of the bazaar's tiles brings with it, against without.

use carcassonne::{Action, Choice, Move, Phase, Player, Rules, State};

use super::evaluator::Evaluator;
use crate::play::{Margins, contenders, mover, play_legal, play_move, waiting_tiles};
use crate::turn::{is_at_auction, play_default};

/// The two who contend for a lot. Any others are taken to stay out.
#[derive(Clone, Copy)]
struct Parties {
    auctioneer: Player,
    bidder: Player,
}

/// The sale of one lot. Its values are margins, the auctioneer's and then the bidder's.
struct Sale {
    /// If the auctioneer gets the lot for nothing.
    kept: [f32; 2],
    /// If the bidder does.
    sold: [f32; 2],
    /// What a point that one pays the other does to a margin.
    transfer: f32,
    /// What a point that a rival loses does.
    spite: f32,
}

impl Sale {
    fn buy(&self, bid: u16) -> [f32; 2] {
        let price = self.transfer * f32::from(bid);
        [self.kept[0] - price, self.kept[1] + price]
    }

    fn sell(&self, bid: u16) -> [f32; 2] {
        let price = self.transfer * f32::from(bid);
        [self.sold[0] + price, self.sold[1] - price]
    }

    /// The auctioneer's better answer to a bid.
    fn trade(&self, bid: u16) -> [f32; 2] {
        let (buy, sell) = (self.buy(bid), self.sell(bid));
        if buy[0] > sell[0] { buy } else { sell }
    }

    fn unopposed(&self, opening: u16) -> [f32; 2] {
        [self.kept[0] - f32::from(opening), self.kept[1] + self.spite * f32::from(opening)]
    }

    /// The bidder's best answer to an opening bid.
    fn open(&self, opening: u16) -> [f32; 2] {
        let raised = (opening + 1..=Rules::MAX_BID).map(|bid| self.trade(bid));
        raised.fold(self.unopposed(opening), |best, way| if way[1] > best[1] { way } else { best })
    }
}

/// Each legal action at an auction, with the margin that its player can expect.
pub fn answers(evaluator: &mut Evaluator, state: &State) -> Vec<(Action, f32)> {
    let (actions, seat) = (state.legal_actions(), mover(state));
    let auction = state.auction().expect("a bazaar is under way");
    if state.phase() == Phase::Auction {
        let best_opening = |action| {
            let mut after = state.clone();
            play_legal(&mut after, action);
            let openings = answers(evaluator, &after).into_iter();
            (action, openings.map(|(_, margin)| margin).fold(f32::MIN, f32::max))
        };
        return actions.into_iter().map(best_opening).collect();
    }
    let auctioneer = auction.auctioneer;
    let bidder = match auction.bid {
        Some((highest, _)) if state.phase() == Phase::Trade => highest,
        Some(_) => Player::new(seat as u8),
        None => first_bidder(state).unwrap_or(auctioneer),
    };
    let parties = Parties { auctioneer, bidder };
    let mut ends = [auctioneer, bidder].map(|winner| round(evaluator, state, parties, winner));
    if ends.contains(&None) {
        // A round was cut short, so the lot counts as no better than another tile.
        ends = [Some(evaluator.margins(state)); 2];
    }
    let [kept, sold] = ends.map(|margins| {
        let margins = margins.expect("only a deadline cuts a round short");
        [margins[auctioneer.index()], margins[bidder.index()]]
    });
    let spite = 1.0 / (contenders(state).count().max(2) - 1) as f32;
    let sale = Sale { kept, sold, transfer: 1.0 + spite, spite };
    let valued = |action| {
        let margin = match (action, auction.bid) {
            (Action::Bid(opening), None) => sale.open(opening)[0],
            (Action::Bid(bid), Some(_)) => sale.trade(bid)[1],
            (Action::Buy, Some((_, bid))) => sale.buy(bid)[0],
            (Action::Sell, Some((_, bid))) => sale.sell(bid)[0],
            (Action::Decline(_), Some((highest, bid))) if highest == auctioneer => {
                sale.unopposed(bid)[1]
            }
            // What two rivals pay each other changes nothing on average.
            (Action::Decline(_), Some(_)) => sale.kept[1],
            _ => unreachable!("{action} is no answer at an auction"),
        };
        (action, margin)
    };
    actions.into_iter().map(valued).collect()
}

/// Who is asked first after the opening bid.
fn first_bidder(state: &State) -> Option<Player> {
    let mut after = state.clone();
    play_default(&mut after);
    after.to_act().filter(|_| after.phase() == Phase::Bid)
}

/// The margins once `winner` has the lot for nothing and the bazaar's tiles are played. Only the
/// turns of the parties are thought about. `None` if time runs out.
fn round(
    evaluator: &mut Evaluator,
    before: &State,
    parties: Parties,
    winner: Player,
) -> Option<Margins> {
    let mut state = before.clone();
    while [Phase::Bid, Phase::Trade].contains(&state.phase()) {
        // The first action declines, opens at 0 or sells. The second bids the least, or buys.
        let actions = state.legal_actions();
        let is_opening = state.auction().is_some_and(|auction| auction.bid.is_none());
        let wants = state.to_act() == Some(winner) && !is_opening;
        play_legal(&mut state, actions[usize::from(wants).min(actions.len() - 1)]);
    }
    while is_at_auction(&state) {
        play_default(&mut state);
    }
    let paid = |player| (before.signed_score(player) - state.signed_score(player)) as f32;
    let refunds: Vec<f32> = state.rules().players().map(paid).collect();
    while !state.is_over() && (waiting_tiles(&state) > 0 || state.hand().is_some()) {
        if evaluator.is_late() {
            return None;
        } else if state.phase() != Phase::Place {
            play_default(&mut state);
        } else if [parties.auctioneer, parties.bidder].map(Some).contains(&state.to_act()) {
            evaluator.decide_turn(&mut state);
        } else {
            let mv = Move::new(state.legal_placements()[0], Choice::Pass);
            let mv = crate::ask::with_forced_choice(&state, mv);
            play_move(&mut state, mv);
        }
    }
    let mut margins = evaluator.expected(&state);
    let (all, rivals) =
        (refunds.iter().sum::<f32>(), (contenders(before).count().max(2) - 1) as f32);
    for (margin, refund) in margins.iter_mut().zip(&refunds) {
        *margin += refund - (all - refund) / rivals;
    }
    Some(margins)
}
