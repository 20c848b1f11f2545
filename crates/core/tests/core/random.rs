//! Random rules and random play.

use carcassonne::{
    Action, Edition, Expansion, FarmScoring, Figure, Game, Options, Part, Phase, Player, Preset,
    Rng, Rules, RulesError, Spot, State, Tie, Tile, TitleScoring,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Tiles unlike any standard one: forked roads, a monastery in a city, very many segments, and
/// every mark at once.
const ODD_TILES: &str = "
    fork x3: road N E S inn; field NNE ENE; field ESE SSE; field SSW WSW WNW NNW
    minster x2: city N E S W shield cathedral wine; monastery; garden
    gate x3: city N shield cloth; road S inn; garden; field ENE ESE SSE SSW WSW WNW
    lair x2: city N princess; city S princess; field ENE ESE WSW WNW; dragon; portal
    vent: road E W; monastery; field NNW NNE ENE WNW; field ESE SSE SSW WSW; volcano dragon portal
    maze x2: road N; road E; road S; road W; monastery; garden; field NNW; field NNE; field ENE; \
             field ESE; field SSE; field SSW; field WSW; field WNW";

/// The shapes and marks of the later expansions, in ways that no box has.
const LATER_ODD_TILES: &str = "
    fair x4: road S; field NNW NNE ENE ESE SSE SSW WSW WNW herd; tower hill circus acrobats bazaar
    over x2: city N S shield shield; city E W princess; field inner by N E; field inner by N E; hill
    wedge x2: city N W; city E also N wine; shrine; field SSE SSW herd; vineyard
    hedge x2: shrine; field NNE ENE ESE SSE split; field SSW WSW WNW NNW split; portal acrobats
    cap x4: city N shield; garden; field ENE ESE SSE SSW WSW WNW; tower vineyard dragon
    crater: field NNW NNE ENE ESE SSE SSW WSW WNW; volcano tower acrobats circus";

/// So many cases, the same ones on every run.
pub fn cases(cases: u32) -> ProptestConfig {
    let fixed = ProptestConfig::with_cases(cases);
    // A smaller seed makes no simpler game, so nothing is shrunk.
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..fixed
    }
}

/// Any valid combination of the options.
pub fn any_rules() -> impl Strategy<Value = Rules> {
    any::<u64>().prop_map(random_rules)
}

/// A valid combination of the options, with a few expansions, many or all.
pub fn random_rules(seed: u64) -> Rules {
    let mut rng = Rng::stream(seed, 1);
    std::iter::repeat_with(|| random_options(&mut rng)).find_map(|one| one.build().ok()).unwrap()
}

fn random_options(rng: &mut Rng) -> Options {
    let density = *rng.choose(&[0.1, 0.25, 0.5, 0.9]).unwrap();
    let mut options = Options::new(*rng.choose(Preset::ALL).unwrap(), 1 + rng.below(6))
        .expansions(Expansion::ALL.iter().copied().filter(|_| rng.unit() < density))
        .enable(Part::ALL.iter().copied().filter(|_| rng.below(30) == 0))
        .disable(Part::ALL.iter().copied().filter(|_| rng.below(40) == 0))
        .farm_scoring(*rng.choose(FarmScoring::ALL).unwrap())
        .tie(*rng.choose(Tie::ALL).unwrap());
    options.followers = (rng.below(2) == 0).then(|| rng.below(12));
    options.first_player = (rng.below(5) == 0).then(|| Player::new(rng.below(3) as u8));
    if rng.below(5) == 0 {
        for (entry, _) in options.points.entries() {
            *options.points.entry_mut(entry).unwrap() = rng.below(12) as u32;
        }
    }
    for list in [ODD_TILES, LATER_ODD_TILES].into_iter().filter(|_| rng.below(6) == 0) {
        options.tiles.extend(Tile::parse_list(list).unwrap());
    }
    if rng.below(4) == 0 {
        options.edition = Edition::Second;
    }
    let switches = [
        &mut options.score_marker,
        &mut options.farmers,
        &mut options.tiny_city,
        &mut options.unfinished_penalty,
        &mut options.forced_princess,
        &mut options.dragon_after_scoring,
        &mut options.dragon_tiles_wait,
        &mut options.fairy_on_tile,
        &mut options.fairy_at_end,
        &mut options.river_room,
        &mut options.lake_draws_again,
        &mut options.wagon_connected,
        &mut options.last_abbeys,
        &mut options.abbot_enters,
        &mut options.all_quarters_open,
        &mut options.bridge_beside,
        &mut options.bazaar_bidding,
    ];
    switches.into_iter().for_each(|switch| *switch ^= rng.below(4) == 0);
    if rng.below(3) == 0 {
        options.title_scoring = *rng.choose(TitleScoring::ALL).unwrap();
    }
    if rng.below(4) == 0 {
        use Figure::{Barn, Big, Builder, Mayor, Pig, Ringmaster, Wagon};
        let figures = [Big, Builder, Pig, Mayor, Wagon, Barn, Ringmaster];
        options.doubled.extend(figures.into_iter().filter(|_| rng.below(3) > 0));
    }
    options
}

/// The rules with only some of their tiles, as a seed picks them.
pub fn shortened(rules: &Rules, size: usize, seed: u64) -> Rules {
    let mut deck: Vec<_> =
        rules.deck().flat_map(|(tile, copies)| vec![(tile, 1); copies]).collect();
    let mut rng = Rng::new(seed);
    loop {
        rng.shuffle(&mut deck);
        match rules.options().clone().deck(deck.iter().copied().take(size)).build() {
            // River II's two lakes came without its fork.
            Err(RulesError::SeveralLakes { .. }) => {}
            other => return other.unwrap(),
        }
    }
}

/// A legal action. Uniform play sprawls and runs out of followers, so this leans toward passing,
/// cells with many neighbours, the player's own roads and cities, the rarer figures and low bids.
/// That makes for merges, majorities, completions, second turns and ransoms.
pub fn lively_action(state: &State, rng: &mut Rng) -> Option<Action> {
    let actions = state.legal_actions();
    if state.phase() == Phase::Bid && rng.below(20) > 0 {
        return rng.choose(&actions[..actions.len().min(3)]).copied();
    } else if (state.phase() == Phase::Claim || state.phase().can_decline()) && rng.below(3) == 0 {
        return state.default_action();
    }
    let own = state.pieces().filter(|piece| Some(piece.player) == state.to_act());
    let sites = own.filter(|piece| matches!(piece.location.spot, Spot::City(_) | Spot::Road(_)));
    let gaps: Vec<_> =
        sites.flat_map(|piece| state.feature(piece.location).unwrap().gaps()).collect();
    let appeal = |action: &Action| {
        let Action::Place(at) = action else {
            let is_rare = matches!(
                action,
                Action::Claim { figure: Figure::Builder | Figure::Pig | Figure::Wagon, .. }
                    | Action::Princess(_)
                    | Action::Pyramid(_)
            );
            return usize::from(is_rare);
        };
        state.neighbours(at.cell).iter().flatten().count()
            + 2 * usize::from(gaps.contains(&at.cell))
    };
    (0..6).filter_map(|_| rng.choose(&actions).copied()).max_by_key(appeal)
}

/// Plays a whole game, and shows it to `visit` at the start and after each decision.
pub fn walk(mut game: Game, seed: u64, mut visit: impl FnMut(&Game)) -> Game {
    let mut rng = Rng::new(seed);
    visit(&game);
    while let Some(action) = lively_action(&game, &mut rng) {
        game.play(action).unwrap();
        visit(&game);
    }
    game
}

/// A game that deals by itself for odd seeds, and has its tiles named for even ones.
pub fn either_deal(rules: Rules, seed: u64) -> Game {
    if seed % 2 == 1 { Game::new(rules, seed) } else { Game::manual(rules) }
}
