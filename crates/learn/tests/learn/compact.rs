use carcassonne::{
    Cell, FeatureKind, Game, Location, Player, Points, Rules, Side, Spot, State, Terrain,
};
use carcassonne_learn::Encoding;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{View, cases, early_rules, official, positions};

const FIGURES: [&str; 5] = ["follower", "big", "builder", "pig", "abbot"];

/// The spot that a code in `segments` stands for.
fn spot(encoding: &Encoding, code: i16) -> Spot {
    encoding.choices()[code as usize].to_string().parse().unwrap()
}

/// Builds a position from nothing but its rules and an observation, as the manual describes it.
pub fn restore(view: &View, rules: &Rules, observer: usize) -> State {
    let players = rules.player_count();
    let player = |seat: i16| (seat as usize + observer) % players;
    let kind = |code: i16| rules.tiles()[code as usize - 1].kind();
    let &[phase, to_act, hand, second_turn, _, _, ending] = view.block("game") else { panic!() };
    let (tiles, segments) = (view.used("tiles"), view.used("segments"));
    let mut seats = view.rows("players");
    seats.rotate_right(observer);

    let mut discards = Vec::new();
    for (tile, copies) in rules.deck() {
        let code = rules.tile_index(tile).unwrap() as i16 + 1;
        let seen =
            tiles[1..].iter().filter(|row| row[0] == code).count() + usize::from(hand == code);
        let left = view.block("remaining")[code as usize - 1] as usize;
        discards.extend(std::iter::repeat_n(tile, copies - seen - left));
    }
    let figure = |row: &&[i16]| {
        let segment = segments[row[2] as usize];
        let tile = tiles[segment[1] as usize];
        json!({"player": player(row[1]), "figure": FIGURES[row[0] as usize - 1],
               "x": tile[1], "y": tile[2], "spot": spot(view.encoding, segment[0])})
    };
    let points = |row: &&[i16]| {
        let mut points = json!(Points::default());
        *points.as_object_mut().unwrap().values_mut().next().unwrap() = json!(row[0]);
        points
    };
    let goods = (["wine", "grain", "cloth"].into_iter().zip(6..))
        .filter(|&(_, column)| seats.iter().any(|row| row[column] > 0))
        .map(|(name, column)| (name, seats.iter().map(|row| row[column]).collect::<Value>()));
    let tile =
        |r: &&[i16]| json!({"tile": kind(r[0]), "x": r[1], "y": r[2], "rotation": 90 * r[3]});
    let phase = ["draw", "place", "claim", "over", "dragon"][phase as usize];
    let mut stored = json!({
        "version": 1,
        "rules": rules,
        "phase": phase,
        "player": player(to_act),
        "second_turn": second_turn == 1,
        "hand": (hand > 0).then(|| kind(hand)),
        "ending": (ending == 1).then_some("finished"),
        "tiles": tiles.iter().map(tile).collect::<Value>(),
        "figures": view.used("pieces").iter().map(figure).collect::<Value>(),
        "discards": discards,
        "points": seats.iter().map(points).collect::<Value>(),
        "goods": goods.collect::<Value>(),
    });
    let cell = |row: i16| {
        (row > 0).then(|| tiles[row as usize - 1]).map(|t| Cell::new(t[1].into(), t[2].into()))
    };
    if view.encoding.block("dragon").is_some() {
        let &[on_turn, _, earned, dragon, ref path @ ..] = view.block("dragon") else { panic!() };
        let &[fairy, piece] = view.block("fairy") else { panic!() };
        let follower =
            (piece > 0).then(|| segments[view.rows("pieces")[piece as usize - 1][2] as usize]);
        (stored["version"], stored["player"]) = (json!(2), json!(player(on_turn)));
        stored["extras"] = json!({
            "dragon": cell(dragon),
            "dragon_path": path.iter().filter_map(|&row| cell(row)).collect::<Vec<_>>(),
            "earned_second_turn": earned == 1,
            "fairy": cell(fairy),
            "fairy_follower": follower.map(|it| Location { cell: cell(it[1] + 1).unwrap(), spot: spot(view.encoding, it[0]) }),
        });
    }
    serde_json::from_value(stored).unwrap()
}

proptest! {
    #![proptest_config(cases(16))]

    #[test]
    fn a_position_can_be_rebuilt_from_its_observation(rules in early_rules(), seed: u64) {
        let encoding = Encoding::compact(rules.clone());
        for (state, step) in positions(&rules, seed).iter().rev().step_by(11).zip(0..) {
            let observer = step % rules.player_count();
            let view = View::of(&encoding, state, Player::new(observer as u8));
            prop_assert_eq!(&restore(&view, &rules, observer), state);
        }
    }

    #[test]
    fn segments_and_cells_lead_to_the_state_of_their_features(rules in early_rules(), seed: u64) {
        let encoding = Encoding::compact(rules.clone());
        let observer = rules.players().last().unwrap();
        for state in positions(&rules, seed).iter().step_by(17) {
            let view = View::of(&encoding, state, observer);
            let (tiles, segments) = (view.used("tiles"), view.used("segments"));
            let features = view.rows("features");
            let cell = |row: &[i16]| Cell::new(row[1].into(), row[2].into());
            prop_assert_eq!(view.used("features").len(), state.features().count());
            for segment in &segments {
                let at = cell(tiles[segment[1] as usize]);
                let feature = state.feature_at(at, spot(&encoding, segment[0])).unwrap();
                let kind = FeatureKind::ALL.iter().position(|&k| k == feature.kind()).unwrap() + 1;
                let mut seats: Vec<_> = rules.players().map(|p| feature.strength(p)).collect();
                seats.rotate_left(observer.index());
                let counts = match feature.kind() {
                    FeatureKind::Field => [kind, 0, 0, 0],
                    FeatureKind::City | FeatureKind::Road | FeatureKind::Monastery | FeatureKind::Garden => {
                        [kind, feature.tile_count(), feature.shields(), feature.open_edges()]
                    }
                    other => panic!("{other} has no code"),
                };
                let worths = [feature.worth(), feature.worth_if_completed()].map(|w| w as usize);
                let found: Vec<_> = features[segment[2] as usize].iter().map(|&n| n as usize).collect();
                prop_assert_eq!(found, [&counts[..], &worths, &seats].concat());
            }
            let cells = view.used("cells");
            prop_assert_eq!(cells.iter().map(|row| cell(row)).collect::<Vec<_>>(), state.open_cells());
            for (row, &side) in cells.iter().flat_map(|row| Side::ALL.iter().map(move |s| (row, s))) {
                let shown = state.neighbours(cell(row))[side.index()];
                let code = shown.map_or(0, |t| Terrain::ALL.iter().position(|&k| k == t).unwrap() + 1);
                prop_assert_eq!(row[3 + side.index()] as usize, code);
                let Some(terrain) = shown else { continue };
                let segment = segments[row[7 + side.index()] as usize];
                let beside = state.tile_at(cell(row).neighbour(side)).unwrap();
                let facing = match terrain {
                    Terrain::City => Spot::City(side.opposite()),
                    Terrain::Road => Spot::Road(side.opposite()),
                    Terrain::Field | Terrain::River => Spot::Field(side.opposite().halves()[0]),
                    other => panic!("{other} has no code"),
                };
                let expected = beside.design.segment(beside.rotation, facing).unwrap().spot();
                prop_assert_eq!(cell(tiles[segment[1] as usize]), beside.cell);
                prop_assert_eq!(spot(&encoding, segment[0]), expected);
            }
        }
    }
}

#[test]
fn an_observation_says_nothing_of_the_order_of_the_deck() {
    let game = Game::new(official(), 3);
    let mut other = game.clone();
    other.reshuffle(4);
    assert_ne!(game.upcoming(), other.upcoming());
    for encoding in [Encoding::compact(official()), Encoding::planes(official(), 9).unwrap()] {
        assert_eq!(
            encoding.observe(&game, Player::new(0)),
            encoding.observe(&other, Player::new(0))
        );
    }
}

#[test]
fn an_observation_tells_who_conceded() {
    let (encoding, mut game) = (Encoding::compact(official()), Game::new(official(), 3));
    game.concede(Player::new(1)).unwrap();
    let ending = |seat| View::of(&encoding, &game, Player::new(seat)).block("game")[6];
    assert_eq!((ending(0), ending(1)), (4, 3));
}
