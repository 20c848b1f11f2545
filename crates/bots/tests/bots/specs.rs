use carcassonne_bots::{BotSpec, Budget};

use crate::spec;

#[test]
fn a_spec_reads_back_from_its_text() {
    for text in [
        "random",
        "greedy",
        "mcts:playouts=1000",
        "expert:ms=50,threads=2",
        "mcts:ms=5,threads=2,c=0.05,bias=0.5,reward=margin,rave=100,rollouts=4,policy=greedy,turns=9",
        "expectimax:depth=3,star=1",
        "expectimax:playouts=500,depth=2,probes=5",
    ] {
        assert_eq!(spec(text).to_string(), text);
    }
    assert_eq!(spec(" Expert : MS = 50 "), spec("expert:ms=50"));
    assert_eq!(spec("expert").budget(), Some(Budget::Milliseconds(100)));
}

#[test]
fn a_level_is_read_as_its_bot() {
    for (level, bot) in BotSpec::LEVELS {
        assert_eq!(spec(&level.to_uppercase()).to_string(), *bot);
    }
}

#[test]
fn a_faulty_spec_says_what_is_wrong() {
    let reason = |text: &str| text.parse::<BotSpec>().unwrap_err().reason;
    assert!(reason("alpha").contains("random, greedy, mcts and expert"));
    assert!(reason("alpha").contains("the levels are beginner, novice"));
    assert!(reason("hard:ms=5").contains("takes no settings: it is expert:playouts=1"));
    assert!(reason("mcts:depth=3").contains("ms, playouts and threads"));
    assert!(reason("mcts:ms=0").contains("from 1 to"));
    assert!(reason("mcts:playouts=99999999999999999999").contains("from 1 to"));
    assert!(reason("expert:ms=5,playouts=5").contains("one of ms and playouts"));
    assert!(reason("mcts:c=1,c=2").contains("c at most once"));
    for constant in ["nan", "inf", "-1", "", "fast"] {
        assert!(reason(&format!("mcts:c={constant}")).contains("a number from 0"));
    }
    assert!(reason("mcts:reward=points").contains("share or margin or win"));
    assert!(reason("expert:c=1").contains("the settings are ms, playouts, threads and noise"));
    assert!(reason("expectimax:depth=9").contains("from 1 to 8"));
    assert!(reason("expectimax:star=1,probes=2").contains("only star=2"));
}
