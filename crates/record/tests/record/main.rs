//! Records, the notation, the importers and score sheets, through the public API.

mod bga;
mod columns;
mod doubts;
mod dragon;
mod expansions;
mod files;
mod jcz;
mod logs;
mod notation;
mod outputs;
mod positions;
mod real;
mod reference;
mod sheet;
mod stored;
mod typed;

use carcassonne::{Deal, Edition, Figure, Phase, PointsTable, Tie, TileKind, TitleScoring};
use carcassonne::{Expansion, FarmScoring, Game, Options, Part, Player, Preset, Rng, Rules, Tile};
use carcassonne_record::{Record, RecordError, WarningKind};

/// Makes up to this many random decisions.
fn played(mut game: Game, decisions: usize, seed: u64) -> Game {
    let mut rng = Rng::new(seed);
    for _ in 0..decisions {
        let Some(&action) = rng.choose(&game.legal_actions()) else { break };
        game.play(action).unwrap();
    }
    game
}

fn whole_game(seed: u64) -> Game {
    played(Game::new(Rules::official(2).unwrap(), seed), usize::MAX, seed)
}

fn game_with_a_discard() -> Game {
    (0..).map(whole_game).find(|game| game.discards().len() == 1).unwrap()
}

/// Records of every shape: any rules, deal or opening, stopped in any phase or ended in any way.
fn assorted_records() -> Vec<Record> {
    let keep: Tile = "keep x2: city N E S W shield cathedral".parse().unwrap();
    let options = [
        Options::new(Preset::Official, 2),
        Options::new(Preset::Basic, 3).tiny_city(true).score_marker(true),
        Options::new(Preset::Basic, 6).expansions(Expansion::ALL.to_vec()).disable([Part::Goods]),
        Options::new(Preset::Official, 3)
            .expansions([Expansion::Dragon])
            .forced_princess(true)
            .fairy_on_tile(true)
            .dragon_after_scoring(true)
            .dragon_tiles_wait(false),
        Options::new(Preset::Basic, 3)
            .enable([Part::Fairy])
            .fairy_at_end(false)
            .tie(Tie::LaterPlayer)
            .points(PointsTable::default().city(3)),
        Options::new(Preset::Official, 1).enable([Part::Pig]).farm_scoring(FarmScoring::EachFarmer),
        Options::new(Preset::Official, 2).farmers(false).followers(3).first_player(Player::new(1)),
        Options::new(Preset::Official, 3)
            .expansions([Expansion::Abbey, Expansion::Count, Expansion::River2, Expansion::Bridges])
            .edition(Edition::Second)
            .river_room(false)
            .lake_draws_again(true)
            .wagon_connected(true)
            .last_abbeys(false)
            .abbot_enters(true)
            .all_quarters_open(true)
            .bridge_beside(true)
            .bazaar_bidding(false),
        Options::new(Preset::Official, 2)
            .expansions([Expansion::King, Expansion::Abbey])
            .title_scoring(TitleScoring::Running)
            .doubled([Figure::Wagon, Figure::Barn]),
        Options::new(Preset::Basic, 2).start(TileKind::B).tiles([keep.clone()]).deck([
            (keep.kind(), 2),
            (TileKind::E, 2),
            (TileKind::U, 3),
        ]),
    ];
    let names = ["Lee, Ann", "山田 太郎", "", "7", "Tom & \"Jo\" #1\n\u{1b}[2J", "E"];
    let mut records = Vec::new();
    for (options, number) in options.iter().flat_map(|options| [options; 15]).zip(0u64..) {
        let (rules, seed) = (options.clone().build().unwrap(), u64::MAX - number);
        let start = if number % 4 == 3 { Game::manual(rules) } else { Game::new(rules, seed) };
        let mut game = played(start, [0, 1, 14, 75, usize::MAX][number as usize % 5], number);
        if number % 11 < 3 && game.leave(Player::new(number as u8 % 2)).is_ok() {
            game = played(game, 9, number);
        }
        if number % 13 < 4 {
            let deal = Deal::new((number % 2 == 0).then_some(seed), []);
            game = played(
                Game::from_state(game.into(), deal).unwrap(),
                number as usize % 3 * 20,
                number,
            );
        }
        match number % 7 {
            _ if game.phase() == Phase::Over => {}
            1 => drop(game.end_early().unwrap()),
            2 if game.playing().len() > 1 => drop(game.concede(game.on_turn().unwrap()).unwrap()),
            3 => game.reshuffle(number),
            4 => game = game.without_hidden_tiles(),
            _ => {}
        }
        let record = Record::new(game);
        records.push(match number % 3 {
            0 => record,
            _ => record
                .with_names(names.into_iter().cycle().skip(number as usize).take(6))
                .with_meta("title", names[number as usize % 6])
                .with_meta("clock", serde_json::json!({ "seconds": [0.1, 1e-7], "by": "a # b" })),
        });
    }
    records
}

#[track_caller]
fn read(text: impl ToString) -> Record {
    let text = text.to_string();
    text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"))
}

#[track_caller]
fn refusal(text: impl ToString) -> RecordError {
    text.to_string().parse::<Record>().unwrap_err()
}

#[track_caller]
fn assert_says(message: impl ToString, part: &str) {
    let message = message.to_string();
    assert!(message.contains(part), "{part:?} is not in {message:?}");
}

/// The turns that placed a tile or discarded one.
fn lines(game: &Game) -> Vec<String> {
    let turns = game.written_turns().into_iter().filter(|t| t.discarded || !t.decisions.is_empty());
    turns.map(|turn| turn.to_string()).collect()
}

/// The game in a file under `tests/cases`.
fn case(name: &str) -> Result<Record, RecordError> {
    Record::load(format!("{}/tests/cases/{name}", env!("CARGO_MANIFEST_DIR")))
}

/// The kind and the line of each warning.
fn warned(record: &Record) -> Vec<(WarningKind, Option<usize>)> {
    record.warnings().iter().map(|warning| (warning.kind, warning.line)).collect()
}
