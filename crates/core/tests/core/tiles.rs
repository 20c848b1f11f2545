//! Tiles of one's own.

use carcassonne::{
    FeatureKind, Game, HalfSide, Rotation, RulesError, Segment, Side, Spot, Tile, TileFault,
};

use crate::support::*;

const MEADOW: &str = "field NNW NNE ENE ESE SSE SSW WSW WNW";
const GATE: &str = "gate x2: city N shield; road S inn; field ENE ESE SSE SSW WSW WNW";

#[test]
fn every_standard_tile_reads_back_from_its_text() {
    for tile in Tile::catalogue() {
        assert_eq!(&parse::<Tile>(&tile.to_string()), tile);
        assert_eq!(Tile::standard(tile.kind()), Some(tile));
    }
}

#[test]
fn a_garden_tile_is_the_tile_that_it_is_named_after_with_a_garden() {
    let plain =
        |tile: &'static Tile| Some((tile, tile.kind().as_str().strip_suffix('g')?.to_owned()));
    let gardens: Vec<_> = Tile::catalogue().filter_map(plain).collect();
    assert_eq!(gardens.len(), 8 + 16);
    for (garden, name) in gardens {
        let plain = Tile::standard(parse(&name)).unwrap();
        let segments = plain.segments(Rotation::R0).iter().copied().chain([Segment::garden()]);
        let made =
            Tile::from_parts(garden.kind(), plain.river(Rotation::R0), segments, plain.marks());
        assert_eq!(made.as_ref(), Ok(garden));
    }
}

#[test]
fn a_tile_made_in_code_equals_the_one_in_text() {
    let field = Segment::field(HalfSide::ALL[2..].to_vec());
    let segments = [
        field,
        Segment::road([Side::South]).with_inn(),
        Segment::city([Side::North]).with_shield(),
    ];
    assert_eq!(Tile::new(parse("gate"), segments).unwrap().with_copies(2).unwrap(), parse(GATE));
}

#[test]
fn a_custom_tile_joins_the_deck_plays_scores_and_travels_in_a_saved_game() {
    let game =
        game(official().tiles([parse(GATE)]), &["gate 0,-1 180 city:S", "GATE 0,-2 0 road:S"]);
    assert_eq!(game.rules().deck_size(), 73);
    let lines =
        ["player 0 scores city: 2 tiles, 1 shield = 6", "player 1 scores road: 2 tiles, inn = 4"];
    assert_eq!(sheet(&game), lines);
    assert_eq!(serde_json::from_value::<Game>(serde_json::json!(game)).unwrap(), game);
}

#[test]
fn a_custom_tile_can_start_the_game() {
    let game = game(official().tiles([parse(GATE)]).start(parse("gate")), &[]);
    assert_eq!((game.last_tile().tile(), game.tiles_left()), (parse("gate"), 73));
}

#[test]
fn rotations_look_alike_when_their_segments_and_marks_coincide() {
    let rotations = |name| Tile::standard(parse(name)).unwrap().rotations().len();
    assert_eq!(
        ["X", "TB24", "IC15", "Ug", "IC17", "IC14", "TB14"].map(rotations),
        [1, 1, 2, 2, 2, 4, 4]
    );
    let lopsided: Tile = parse("twins: city E shield; city W; field NNW NNE SSE SSW");
    assert_eq!(lopsided.rotations(), Rotation::ALL);
}

#[test]
fn a_field_borders_the_cities_at_its_corners_and_those_named_after_by() {
    let bordered = |text: &str| {
        let tile: Tile = parse(&format!("three: city N; city E; city W; field SSE SSW{text}"));
        texts(tile.segment(Rotation::R0, parse("field:SSE")).unwrap().bordered_sides())
    };
    assert_eq!([bordered(""), bordered(" by N")], [vec!["E", "W"], vec!["N", "E", "W"]]);
}

#[test]
fn the_shapes_of_the_expansions_are_open_to_tiles_of_ones_own() {
    let shapes = [
        &format!("river E W; {MEADOW}"),
        "city N S; city E W",
        "city N S; city E W; field inner by N; field inner by E",
        "city E W; road N S; field NNW; field NNE; field SSE SSW",
        "river N S; city E W; field NNW SSW; field NNE SSE",
        "river N E W; field NNW WNW; field NNE ENE; field ESE SSE SSW WSW",
        "city N E S; field WSW split; field WNW split",
        "city N W shield shield; city E also N; shrine; field SSE SSW herd; tower; hill",
    ];
    for text in shapes.map(|body| format!("own: {body}")) {
        assert_eq!(parse::<Tile>(&text).to_string(), text);
    }
}

#[test]
fn a_tile_of_ones_own_keeps_a_name_that_a_later_expansion_uses() {
    let abbey = parse(&format!("abbey: monastery; {MEADOW}"));
    let game = game(official().tiles([abbey]), &["abbey 0,1 0"]);
    assert_eq!(game.last_tile().design.segments(Rotation::R0).len(), 2);
    assert!(!serde_json::json!(game).to_string().contains("ABBEY"));
}

#[test]
fn a_list_reads_the_same_however_it_was_typed() {
    let typed = "\u{feff}# My tiles\r\n\r\n  gate\tX2 :  CITY north Shield ;road s, inn;\
                 Farm ene,ese,sse,ssw,wsw,wnw;  # the old gate\r\n";
    assert_eq!(Tile::parse_list(typed), Ok(vec![parse(GATE)]));
}

#[test]
fn a_fault_in_a_list_names_its_line_and_tile() {
    let error = Tile::parse_list(&format!("# tiles\n{GATE}\n\nhalf: city N E")).unwrap_err();
    assert_eq!(error.to_string(), "line 4: tile half: nothing owns the half side SSE");
}

#[test]
fn segments_that_do_not_add_up_to_a_tile_are_refused() {
    let quarters = "field NNW WNW; field NNE ENE; field ESE SSE; field SSW WSW";
    let cases = [
        (format!("road N; road N S; {MEADOW}"), TileFault::SideTaken(Side::North)),
        (format!("river E; road E; {MEADOW}"), TileFault::SideTaken(Side::East)),
        (format!("city N; {MEADOW}"), TileFault::HalfSideTaken(HalfSide::Nnw)),
        ("city N E S; field WSW".into(), TileFault::HalfSideMissing(HalfSide::Wnw)),
        (String::new(), TileFault::HalfSideMissing(HalfSide::Nnw)),
        ("city N E S; field WSW; field WNW".into(), TileFault::FieldSplit(Side::West)),
        (format!("road; {MEADOW}"), TileFault::NoSides(FeatureKind::Road)),
        (
            format!("road N shield; {MEADOW}"),
            TileFault::WrongMark { kind: FeatureKind::Road, mark: "a shield" },
        ),
        (
            "city N E S W inn".into(),
            TileFault::WrongMark { kind: FeatureKind::City, mark: "an inn" },
        ),
        (format!("{MEADOW} by N"), TileFault::NoCityToBorder(Side::North)),
        ("city N E S W; field inner".into(), TileFault::LoneInnerField),
        (format!("monastery; monastery; {MEADOW}"), TileFault::Repeated(Spot::Monastery)),
        (
            "city N S; field ENE ESE WSW WNW".into(),
            TileFault::Crossing(parse("city:N"), parse("field:ENE")),
        ),
        ("city N E S also W; field WSW WNW".into(), TileFault::NoCityToShare(Side::West)),
        ("city N E; city S also N; city W also N".into(), TileFault::SideTaken(Side::North)),
        (
            format!("city N E S W{}", "; field inner by N".repeat(3)),
            TileFault::Repeated(Spot::SecondInnerField),
        ),
        ("monastery; garden; abbey".into(), TileFault::HalfSideMissing(HalfSide::Nnw)),
        (format!("road N S; {MEADOW}"), TileFault::Crossing(parse("road:N"), parse("field:NNW"))),
        (
            "river E W; field NNW NNE ENE SSE SSW WSW; field ESE; field WNW".into(),
            TileFault::CrossesRiver(parse("field:NNW")),
        ),
        (format!("river N E S W; {quarters}"), TileFault::RiverForks),
        ("garden; ".repeat(17), TileFault::TooManySegments),
    ];
    for (body, fault) in cases {
        assert_eq!(format!("bad: {body}").parse::<Tile>().unwrap_err().fault, fault, "{body}");
    }
    for copies in ["x0", "x501"] {
        assert_eq!(
            format!("bad {copies}: {MEADOW}").parse::<Tile>().unwrap_err().fault,
            TileFault::Copies
        );
    }
}

#[test]
fn text_that_is_no_tile_is_refused_with_the_word_at_fault() {
    let cases = [
        ("city N E S W", "is not a tile"),
        ("keep twice: city N E S W", "is not a tile"),
        ("9lives: city N E S W", "\"9lives\" is not a tile's name"),
        ("a-name-that-is-too-long: city N E S W", "up to 15"),
        ("keep: castle N", "\"castle\" is not a segment"),
        ("keep: city N E S up", "\"up\" is not a side or mark"),
        ("keep: field N", "\"N\" is not a half side"),
        ("keep: city N E S W shield shield shield", "at most two shields"),
        ("keep: city N E S; city W also", "is not a side"),
        ("keep: city N E S W wine grain", "one good to a city"),
    ];
    for (text, words) in cases {
        let message = text.parse::<Tile>().unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_name_cannot_be_used_twice_in_any_letter_case() {
    for names in [["own", "OWN"], ["own", "ic01"]] {
        let own = names.map(|name| parse(&format!("{name}: {MEADOW}")));
        assert_eq!(
            official().tiles(own).build(),
            Err(RulesError::DuplicateTile { tile: parse(names[1]) })
        );
    }
}
