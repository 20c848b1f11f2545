//! Bazaars.

use carcassonne::{Action, Phase, Player, Rules, TileKind};

use super::Model;

fn bids_from(least: u16) -> Vec<Action> {
    (least..=Rules::MAX_BID).map(Action::Bid).collect()
}

impl Model {
    /// After a whole turn: ends the round of the won tiles, or starts one.
    pub(super) fn bazaar(&mut self) {
        let players = self.seats.len();
        if self.bazaar_round {
            self.bazaar_round = self.seats.iter().any(|seat| seat.tile.is_some());
        } else if self.turn.placed_bazaar && self.tiles_left() >= players {
            let reveal = |_| self.take_from_deck(Phase::Bazaar, Action::Reveal);
            let mut tiles: Vec<_> = (0..players).map(reveal).collect();
            let mut auctioneer = self.player;
            while !tiles.is_empty() {
                let buyers = self.round_from(self.after(auctioneer)).into_iter();
                let buyers: Vec<_> =
                    buyers.filter(|p| self.seats[p.index()].tile.is_none()).collect();
                auctioneer = buyers[0];
                let (winner, tile) = match tiles[..] {
                    [last] => (auctioneer, last),
                    _ => self.auction(auctioneer, &buyers[1..], &tiles),
                };
                self.seat(winner).tile = Some(tile);
                tiles.remove(tiles.iter().position(|&other| other == tile).unwrap());
            }
            self.bazaar_round = true;
        }
    }

    fn auction(
        &mut self,
        seller: Player,
        others: &[Player],
        tiles: &[TileKind],
    ) -> (Player, TileKind) {
        let lots = tiles.iter().copied().map(Action::Auction).collect();
        let Action::Auction(tile) = self.ask(Phase::Auction, seller, lots) else { panic!() };
        if !self.rules.options().bazaar_bidding {
            return (seller, tile);
        }
        let Action::Bid(mut price) = self.ask(Phase::Bid, seller, bids_from(0)) else { panic!() };
        let mut bidder = None;
        for &player in others {
            // They are asked even if the limit leaves them no bid.
            let answers = [vec![Action::Decline(Phase::Bid)], bids_from(price + 1)].concat();
            if let Action::Bid(bid) = self.ask(Phase::Bid, player, answers) {
                (bidder, price) = (Some(player), bid);
            }
        }
        let sells = |_: &Player| {
            self.ask(Phase::Trade, seller, vec![Action::Sell, Action::Buy]) == Action::Sell
        };
        let (winner, payee) = match bidder.filter(sells) {
            Some(bidder) => (bidder, Some(seller)),
            None => (seller, bidder),
        };
        self.seat(winner).score -= i32::from(price);
        payee.into_iter().for_each(|payee| self.pay(payee, price.into()));
        (winner, tile)
    }
}
