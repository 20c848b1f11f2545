use carcassonne::{Game, Rotation, Rules, State};
use carcassonne_bots::BotSpec;
use carcassonne_learn::{
    Batch, BatchOptions, Encoding, Episode, Reward, Root, Search, SearchOptions,
};
use carcassonne_testkit::assert_round_trips;

use crate::{everything, official};

#[test]
fn every_value_is_read_back_in_every_format() {
    let planes = Encoding::planes(everything(2), 9).unwrap().rotated(Rotation::R90);
    for encoding in [Encoding::compact(everything(3)), planes] {
        assert_round_trips(&encoding);
        assert_round_trips(&[encoding.blocks(), encoding.action_blocks()].concat());
    }
    let game = Game::new(official(), 1);
    let options = BatchOptions::new(2)
        .reward(Reward::Projected)
        .opponent(BotSpec::GREEDY)
        .positions([game.state().clone()]);
    assert_round_trips(&options);
    let batch = Batch::new(Encoding::compact(official()), options.threads(1)).unwrap();
    assert_round_trips(batch.steps().next().unwrap());

    let mut search = Search::new(Encoding::compact(official()), SearchOptions::new(4)).unwrap();
    search.start([Root::new(0, game.state().clone(), 1)]).unwrap();
    while search.leaves().unwrap().is_some() {
        search.evaluate(None, &[0.5]).unwrap();
    }
    assert_round_trips(&(SearchOptions::new(4), search.results().unwrap()[0].actions.clone()));

    let (mut episode, _) = Episode::deal(official(), 1, 0);
    episode.record(episode.game.legal_actions()[0], Vec::new(), 0.5).unwrap();
    assert_round_trips(&episode);
    episode.record(episode.game.legal_actions()[0], Vec::new(), f64::NAN).unwrap();
    let read: Episode = serde_json::from_str(&serde_json::to_string(&episode).unwrap()).unwrap();
    assert!(read.samples[1].value.is_nan());
}

#[test]
fn an_error_is_read_back_and_has_its_code_as_its_key() {
    let (encoding, game) = (Encoding::compact(official()), Game::new(official(), 1));
    let mut batch = Batch::new(encoding.clone(), BatchOptions::new(1).threads(1)).unwrap();
    for error in [
        batch.step(&[]).unwrap_err(),
        batch.step(&[603]).unwrap_err(),
        Encoding::planes(official(), 1).unwrap_err(),
        encoding.encode(&game, "9,9 0".parse().unwrap()).unwrap_err(),
        encoding.mask_many(&[State::new(Rules::official(3).unwrap())]).unwrap_err(),
    ] {
        assert_round_trips(&error);
        assert!(serde_json::to_value(&error).unwrap().get(error.code()).is_some());
    }
}
