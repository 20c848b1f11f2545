//! Random rules and random play.

use carcassonne::{
    Action, Expansion, FarmScoring, Figure, Game, Options, Part, Phase, Player, PointsTable,
    Preset, Rng, Rules, Spot, State, Tie, Tile,
};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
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

/// So many cases, the same ones on every run.
pub fn cases(cases: u32) -> ProptestConfig {
    let fixed = ProptestConfig::with_cases(cases);
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..fixed }
}

/// Any valid combination of the options.
pub fn any_rules() -> impl Strategy<Value = Rules> {
    let game =
        (select(Preset::ALL), 1..=6usize, subsequence(Expansion::ALL, 0..=Expansion::ALL.len()));
    let parts = (subsequence(Part::ALL, 0..=3), subsequence(Part::ALL, 0..=2));
    let seats = (prop::option::of(0..12usize), prop::option::weighted(0.2, 0..3u8));
    let switches = prop::array::uniform5(prop::bool::weighted(0.2));
    let editions = prop::array::uniform5(prop::bool::weighted(0.3));
    let points = prop::option::weighted(0.2, prop::array::uniform9(0..12u32));
    let scoring = (select(FarmScoring::ALL), select(Tie::ALL), points);
    let all = (game, parts, seats, scoring, switches, editions);
    all.prop_filter_map("contradictory", |(game, parts, seats, scoring, switches, editions)| {
        let (scoring, tie, points) = scoring;
        let mut table = PointsTable::default();
        for ((entry, _), points) in table.entries().zip(points.into_iter().flatten()) {
            *table.entry_mut(entry).unwrap() = points;
        }
        let [score_marker, no_farmers, tiny_city, no_penalty, odd_tiles] = switches;
        let mut options = Options::new(game.0, game.1)
            .expansions(game.2)
            .enable(parts.0)
            .disable(parts.1)
            .farm_scoring(scoring)
            .tie(tie)
            .points(table)
            .forced_princess(editions[0])
            .dragon_after_scoring(editions[1])
            .dragon_tiles_wait(!editions[2])
            .fairy_on_tile(editions[3])
            .fairy_at_end(!editions[4])
            .score_marker(score_marker)
            .farmers(!no_farmers)
            .tiny_city(tiny_city)
            .unfinished_penalty(!no_penalty)
            .tiles(Tile::parse_list(if odd_tiles { ODD_TILES } else { "" }).unwrap());
        (options.followers, options.first_player) = (seats.0, seats.1.map(Player::new));
        options.build().ok()
    })
}

/// The rules with only some of their tiles, as a seed picks them.
pub fn shortened(rules: &Rules, size: usize, seed: u64) -> Rules {
    let mut deck: Vec<_> =
        rules.deck().flat_map(|(tile, copies)| vec![(tile, 1); copies]).collect();
    Rng::new(seed).shuffle(&mut deck);
    deck.truncate(size);
    rules.options().clone().deck(deck).build().unwrap()
}

/// A legal action. Uniform play sprawls and runs out of followers, so this leans toward passing,
/// cells with many neighbours, the player's own roads and cities, the builder and the princess. That makes for
/// merges, majorities, completions and second turns.
pub fn lively_action(state: &State, rng: &mut Rng) -> Option<Action> {
    let actions = state.legal_actions();
    if state.phase() == Phase::Claim && rng.below(3) == 0 {
        return state.default_action();
    }
    let own = state.pieces().filter(|piece| Some(piece.player) == state.to_act());
    let sites = own.filter(|piece| matches!(piece.location.spot, Spot::City(_) | Spot::Road(_)));
    let gaps: Vec<_> =
        sites.flat_map(|piece| state.feature(piece.location).unwrap().gaps()).collect();
    let appeal = |action: &Action| {
        let Action::Place(at) = action else {
            let is_builder = matches!(action, Action::Claim { figure: Figure::Builder, .. });
            return usize::from(is_builder || matches!(action, Action::Princess(_)));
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
