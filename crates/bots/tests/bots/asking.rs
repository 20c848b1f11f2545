use carcassonne::{Action, Choice, Event, Game, Move, Phase, Removal, Rng, State, TileKind};
use carcassonne_bots::{Answer, Bot, BotError, ask};

use crate::{BOTS, official, spec, with_dragon};

/// A bot that knows only `choose`, and only followers on the new tile.
struct PlainBot;

impl Bot for PlainBot {
    fn choose(&mut self, state: &State, rng: &mut Rng) -> Result<Move, BotError> {
        let mv = *rng.choose(&state.legal_moves()).unwrap();
        Ok(if let Choice::Claim { .. } = mv.choice {
            mv
        } else {
            Move::new(mv.placement, Choice::Pass)
        })
    }
}

#[test]
fn a_bot_that_only_chooses_plays_the_dragon_and_the_forced_princess() {
    let rules = with_dragon(3).forced_princess(true).followers(30).build().unwrap();
    let mut removals = Vec::new();
    for seed in 0..8 {
        let (mut game, mut rng) = (Game::new(rules.clone(), seed), Rng::new(seed));
        while !game.is_over() {
            for event in
                ask(&mut PlainBot, &game, &mut rng).unwrap().play_on_game(&mut game).unwrap()
            {
                if let Event::Removed { by, .. } = event {
                    removals.push(*by);
                }
            }
        }
    }
    assert!(removals.contains(&Removal::Princess) && removals.contains(&Removal::Dragon));
}

#[test]
fn a_bot_takes_over_after_the_tile_is_placed() {
    let mut game = Game::with_draws(official(), [TileKind::E]).unwrap();
    game.play("0,-1 180".parse().unwrap()).unwrap();
    let answer = |bot: &mut dyn Bot| ask(bot, &game, &mut Rng::new(0)).unwrap().to_string();
    assert_eq!(answer(&mut PlainBot), "pass");
    for name in ["greedy", "mcts:playouts=3000", "expectimax", "expert:playouts=50"] {
        assert_eq!(answer(&mut spec(name).build()), "city:S", "{name}, boxed");
        assert_eq!(answer(&mut &mut spec(name)), "city:S", "{name}, borrowed");
    }
}

#[test]
fn nobody_is_asked_before_a_draw_or_after_the_end() {
    let mut state = State::new(official());
    for phase in [Phase::Draw, Phase::Over] {
        for name in BOTS {
            let refusal = BotError::NothingToDecide { phase };
            assert_eq!(ask(&mut spec(name), &state, &mut Rng::new(0)), Err(refusal.clone()));
            assert_eq!(spec(name).decide(&state, &mut Rng::new(0)), Err(refusal));
        }
        state.end_early().ok();
    }
}

#[test]
fn an_answer_reads_back_from_its_text() {
    for text in ["-2,1 90", "0,-1 180 fairy 2,-1 road:E", "pass", "dragon N", "portal 2,-1 road:E"]
    {
        assert_eq!(text.parse::<Answer>().unwrap().to_string(), text);
    }
    assert_eq!("pass".parse(), Ok(Answer::Action(Action::Pass)));
}
