use carcassonne::{Game, Player, Rules};
use carcassonne_learn::{LearnError, Reward};

use crate::positions;

#[test]
fn a_win_is_worth_one_and_the_losers_share_minus_one() {
    let mut game = Game::new(Rules::official(3).unwrap(), 1);
    assert_eq!(Reward::Win.standings(&game), [0.0; 3]);
    game.concede(Player::new(1)).unwrap();
    assert_eq!(Reward::Win.standings(&game), [0.25, -0.5, 0.25], "two tie for the win");
    let end = positions(game.rules(), 1).pop().unwrap();
    let mut standings = Reward::Win.standings(&end);
    standings.sort_by(f64::total_cmp);
    assert_eq!(standings, [-0.5, -0.5, 1.0]);
}

#[test]
fn alone_the_reward_is_the_score_and_there_is_nothing_to_win() {
    let rules = Rules::official(1).unwrap();
    let end = positions(&rules, 1).pop().unwrap();
    assert_eq!(Reward::Score.standings(&end), [f64::from(end.scores()[0])]);
    assert_eq!(Reward::Win.check(&rules), Err(LearnError::NoRival));
}

#[test]
fn rewards_are_read_by_name() {
    assert_eq!(" Projected".parse(), Ok(Reward::Projected));
    assert!("points".parse::<Reward>().unwrap_err().to_string().contains("win, score or"));
}
