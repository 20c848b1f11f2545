//! The action API: any calls in any order. A refusal changes nothing, and only listed actions
//! are accepted.

use arbitrary::{Result, Unstructured};
use carcassonne::{
    Action, Axis, Cell, Choice, Deal, Edition, Expansion, FarmScoring, Figure, Game, HalfSide,
    Location, Move, Options, Part, Phase, Placement, Player, Preset, Quarter, Rng, Rotation, Rules,
    Side, Spot, State, Tile, TitleScoring,
};

use crate::assert_printable;

pub fn check(input: &[u8]) -> bool {
    play(&mut Unstructured::new(input)).is_ok()
}

fn play(input: &mut Unstructured) -> Result<()> {
    let mut game = Game::with_deal(rules(input)?, Deal::new(input.arbitrary()?, [])).unwrap();
    while !input.is_empty() {
        call(&mut game, input)?;
        assert_eq!(game.self_check(), Ok(()), "{}", game.state());
    }
    check_stored(&game);
    Ok(())
}

/// Every stored form of a game and of its position reads back the same, and can be played on.
pub fn check_stored(game: &Game) {
    let stored = serde_json::to_string(game).unwrap();
    assert_eq!(&serde_json::from_str::<Game>(&stored).expect(&stored), game, "{stored}");
    crate::files::check_record(&game.clone().into());
    let stored = serde_json::to_string(game.state()).unwrap();
    let mut state: State = serde_json::from_str(&stored).expect(&stored);
    assert_eq!(
        (&state, state.projected_signed_scores()),
        (game.state(), game.projected_signed_scores())
    );
    state.playout(&mut Rng::new(0));
    assert_eq!(state.self_check(), Ok(()));
}

fn some_of<T: Copy>(input: &mut Unstructured, all: &[T]) -> Result<Vec<T>> {
    (0..input.int_in_range(0..=4)?).map(|_| input.choose(all).copied()).collect()
}

pub fn rules(input: &mut Unstructured) -> Result<Rules> {
    let mut options = Options::new(*input.choose(Preset::ALL)?, input.int_in_range(1..=6)?)
        .expansions(some_of(input, Expansion::ALL)?)
        .enable(some_of(input, Part::ALL)?)
        .disable(some_of(input, Part::ALL)?)
        .farm_scoring(*input.choose(FarmScoring::ALL)?);
    [options.score_marker, options.farmers, options.tiny_city, options.unfinished_penalty] =
        input.arbitrary()?;
    [
        options.forced_princess,
        options.dragon_after_scoring,
        options.dragon_tiles_wait,
        options.fairy_on_tile,
        options.fairy_at_end,
    ] = input.arbitrary()?;
    [
        options.river_room,
        options.lake_draws_again,
        options.wagon_connected,
        options.last_abbeys,
        options.abbot_enters,
        options.all_quarters_open,
        options.bridge_beside,
        options.bazaar_bidding,
    ] = input.arbitrary()?;
    options.edition = *input.choose(Edition::ALL)?;
    options.title_scoring = *input.choose(TitleScoring::ALL)?;
    if input.ratio(1, 4)? {
        options.doubled = some_of(input, Figure::ALL)?;
    }
    if input.ratio(1, 4)? {
        options.expansions = Expansion::ALL.to_vec();
    }
    options.followers = input.arbitrary::<Option<u8>>()?.map(usize::from);
    if input.arbitrary()? {
        let catalogue: Vec<_> = Tile::catalogue().map(Tile::kind).collect();
        let mut deck = Vec::new();
        for tile in some_of(input, &catalogue)? {
            deck.push((tile, input.arbitrary::<u8>()?.into()));
        }
        options = options.start(*input.choose(&catalogue)?).deck(deck);
    }
    Ok(options.build().map_err(assert_printable).unwrap_or_default())
}

fn call(game: &mut Game, input: &mut Unstructured) -> Result<()> {
    match input.int_in_range(0..=31)? {
        0 => {
            let before = game.state().clone();
            assert!(!game.undo() || game.redo() && *game.state() == before);
        }
        1 => drop(game.undo()),
        2 => drop(game.redo()),
        3 => drop(game.seek(input.arbitrary::<u8>()?.into())),
        4 => game.reshuffle(input.arbitrary::<u8>()?.into()),
        5 => *game = game.without_hidden_tiles(),
        6 => drop(game.end_early()),
        7 => drop(game.concede(Player::new(input.arbitrary()?))),
        8 => {
            let (before, turn) = (game.clone(), Move::new(placement(input)?, choice(input)?));
            if game.play_turn(turn).map_err(assert_printable).is_err() {
                assert!(*game == before && game.state() == before.state());
            }
        }
        15 => drop(game.leave(Player::new(input.int_in_range(0..=6)?))),
        16 => {
            *game = Game::from_state(
                game.to_string().parse().unwrap(),
                Deal::new(input.arbitrary()?, []),
            )
            .unwrap()
        }
        9..=14 => {
            let action = match input.int_in_range(0..=3)? {
                0 => Action::Draw(input.choose(game.rules().tiles())?.kind()),
                1 => placement(input)?.into(),
                2 => further(game, input)?,
                _ => choice(input)?.into(),
            };
            // No claim names a castle, and that word begins another action.
            if !matches!(action, Action::Claim { spot: Spot::Castle(_), .. }) {
                assert_eq!(action.to_string().parse(), Ok(action));
            }
            try_action(game, action);
        }
        _ => {
            let mut rng = Rng::new(input.arbitrary::<u8>()?.into());
            for _ in 0..=rng.below(8) {
                let Some(&action) = rng.choose(&game.legal_actions()) else { break };
                game.play(action).unwrap();
            }
        }
    }
    Ok(())
}

fn try_action(game: &mut Game, action: Action) {
    let before = game.clone();
    let usual = before.canonical_action(action).unwrap_or(action);
    let listed = before.legal_actions().contains(&usual);
    assert_eq!(game.play(action).map_err(assert_printable).is_ok(), listed, "{action}");
    assert!(listed || *game == before && game.state() == before.state());
}

fn placement(input: &mut Unstructured) -> Result<Placement> {
    let cell = if input.ratio(1, 8)? {
        Cell::new(input.arbitrary()?, input.arbitrary()?)
    } else {
        Cell::new(input.int_in_range(-4..=4)?, input.int_in_range(-4..=4)?)
    };
    Ok(Placement::new(cell, *input.choose(Rotation::ALL)?))
}

fn location(input: &mut Unstructured) -> Result<Location> {
    let side = *input.choose(Side::ALL)?;
    let spots = [
        Spot::City(side),
        Spot::Road(side),
        Spot::Field(*input.choose(HalfSide::ALL)?),
        Spot::Monastery,
        Spot::Garden,
        Spot::InnerField,
        Spot::SecondInnerField,
        Spot::Tower,
        Spot::Acrobats,
        Spot::Castle(side),
        Spot::Barn,
        Spot::Quarter(*input.choose(Quarter::ALL)?),
    ];
    Ok(Location { cell: placement(input)?.cell, spot: *input.choose(&spots)? })
}

fn choice(input: &mut Unstructured) -> Result<Choice> {
    let (figure, at) = (*input.choose(Figure::ALL)?, location(input)?);
    Ok(*input.choose(&[
        Choice::Pass,
        Choice::Recall,
        Choice::Claim { figure, spot: at.spot },
        Choice::Fairy(at),
        Choice::Princess(at),
        Choice::Portal { figure, at },
        Choice::Mount { figure, at },
        Choice::Barn(at.cell),
        Choice::Floor(at.cell),
        Choice::Pyramid(at.cell),
    ])?)
}

/// Any action that is no part of a move. Mostly it is of the kind that is due.
fn further(state: &State, input: &mut Unstructured) -> Result<Action> {
    let (figure, at) = (*input.choose(Figure::ALL)?, location(input)?);
    let (player, quarter) = (Player::new(input.int_in_range(0..=7)?), *input.choose(Quarter::ALL)?);
    let (tile, number) = (input.choose(state.rules().tiles())?.kind(), input.arbitrary::<u8>()?);
    let mut all = vec![
        Action::MoveDragon(*input.choose(Side::ALL)?),
        Action::Decline(*input.choose(Phase::ALL)?),
        Action::Discard,
        Action::TakeAbbey,
        Action::Ransom { figure, from: player },
        Action::Bridge { cell: at.cell, axis: *input.choose(Axis::ALL)? },
        Action::Capture { player, figure, at },
        Action::Exchange(figure),
        Action::ScoreFlock,
        Action::GrowFlock,
        Action::Sheep(number),
        Action::Castle(at),
        Action::Exit { figure, at },
        Action::Wagon(at),
        Action::Animal(number),
        Action::Enter { figure, quarter },
        Action::MoveCount(quarter),
        Action::Reveal(tile),
        Action::Auction(tile),
        Action::Bid(input.arbitrary::<u16>()? >> (number % 16)),
        Action::Sell,
        Action::Buy,
    ];
    if all.iter().any(|action| action.phase() == state.phase()) && input.ratio(3, 4)? {
        all.retain(|action| action.phase() == state.phase());
    }
    input.choose(&all).copied()
}
