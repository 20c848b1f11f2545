//! Bazaars. BB06 is one in a field.

use carcassonne::{Event, Game, Options, Phase, Player, Preset, Rules, TileKind};

use crate::support::*;

/// Player 1 has put U up for auction with a bid of 2. V is the other tile.
fn auction() -> Game {
    game(with_deck("BB06 U V E E"), &["BB06 0,1 0 bazaar U bazaar V auction U bid 2"])
}

#[test]
fn the_auctioneer_buys_or_sells_at_the_highest_bid_and_the_last_tile_is_free() {
    let cases = [
        ("no bid", [0, -2], "V U"),
        ("bid 5; buy", [5, -5], "V U"),
        ("bid 5; sell", [-5, 5], "U V"),
    ];
    for (actions, scores, won) in cases {
        let mut game = auction();
        act(&mut game, actions);
        assert_eq!(game.signed_scores(), scores);
        assert_eq!(game.scores(), scores.map(|score| score.max(0) as u32));
        assert_eq!(
            (game.holdings(P0).tile, game.hand()),
            (Some(tiles(won)[0]), Some(tiles(won)[1]))
        );
    }
}

#[test]
fn without_bidding_each_player_picks_a_tile_for_nothing() {
    let options = with_deck("BB06 U V E E").bazaar_bidding(false);
    let game = game(options, &["BB06 0,1 0 bazaar U bazaar V auction V"]);
    assert_eq!((game.hand(), game.holdings(P0).tile), (Some(TileKind::V), Some(TileKind::U)));
    assert_eq!(game.signed_scores(), [0, 0]);
}

#[test]
fn a_bid_must_be_higher_and_has_a_limit() {
    let game = auction();
    let bids = [2, 3, Rules::MAX_BID, Rules::MAX_BID + 1];
    assert_eq!(bids.map(|bid| allows(&game, &format!("bid {bid}"))), [false, true, true, false]);
}

#[test]
fn there_is_no_auction_without_a_tile_for_each_player() {
    assert_eq!(game(with_deck("BB06 U"), &["BB06 0,1 0"]).phase(), Phase::Draw);
}

#[test]
fn a_bazaar_that_was_won_starts_no_auction() {
    let mut game = game(with_deck("BB06 BB06 U E E E"), &["BB06 0,1 0 bazaar U bazaar BB06"]);
    act(&mut game, "auction U; bid 0; no bid; 1,0 90; pass; 0,2 0; pass");
    assert_eq!(game.phase(), Phase::Draw);
}

#[test]
fn with_the_deck_empty_a_player_whose_tile_fits_nowhere_is_passed_over() {
    let deck = tiles("BB06 C U V").into_iter().map(|tile| (tile, 1));
    let options = Options::new(Preset::Official, 3).start(TileKind::U).deck(deck);
    let mut game = game(options, &["BB06 1,0 0 bazaar C bazaar U bazaar V"]);
    act(&mut game, "auction C; bid 0; no bid; no bid; auction U; bid 0; no bid");
    assert_eq!((game.to_act(), game.hand()), (Some(Player::new(2)), Some(TileKind::U)));
    assert_eq!(game.discards(), [TileKind::C]);
}

#[test]
fn a_tile_that_goes_for_nothing_brings_no_payment() {
    let turn = "BB06 0,1 0 bazaar U bazaar V auction U bid 0 no bid";
    let game = game(with_deck("BB06 U V E E"), &[turn]);
    assert_eq!(game.hand(), Some(TileKind::U));
    assert!(!game.events().iter().any(|event| matches!(event, Event::Paid { .. })));
}
