use std::collections::{HashMap, HashSet};

use carcassonne::{Cell, Figure, Game, Location, Player, Rotation, Rules, Side, Spot, Tile};
use carcassonne_render::{
    PngError, View, chances_svg, colour, figure_svg, png, position_svg, sheet_svg, tile_svg,
};
use roxmltree::Document;

use crate::{everything, played};

fn texts(svg: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap().to_owned()).collect()
}

#[test]
fn a_full_board_is_under_400_kb_with_every_expansion() {
    for seed in 0..2 {
        let game = played(everything(), seed, usize::MAX);
        let largest = game.features().max_by_key(|feature| feature.tile_count()).unwrap();
        let size = position_svg(&game, &View::default().highlight(Some(largest.location()))).len();
        assert!(size < 400_000, "{size} bytes");
    }
}

#[test]
fn the_same_position_gives_the_same_text_however_it_was_reached() {
    let mut rewound = played(everything(), 1, 60);
    position_svg(&rewound, &View::default());
    rewound.seek(30);
    let [first, second] = [rewound, played(everything(), 1, 30)]
        .map(|game| position_svg(&game, &View::default().legal_cells(true)));
    assert_eq!(first, second);
}

#[test]
fn pictures_on_one_page_agree_on_every_id_and_have_no_styles() {
    let mut pictures: Vec<_> = (0..3)
        .map(|seed| position_svg(&played(everything(), seed, 90), &View::default()))
        .collect();
    pictures.push(sheet_svg(Tile::catalogue().map(|tile| (tile, 1))));
    pictures.push(chances_svg(&[vec![0.5, 0.5], vec![1.0, 0.0]], &[]));
    for text in ["own: city N E S W", "own: city N E S W shield"] {
        pictures.push(tile_svg(&text.parse().unwrap(), Rotation::R0));
    }
    let mut meanings = HashMap::new();
    for svg in &pictures {
        assert!(!["<style", "class=", "url("].iter().any(|word| svg.contains(word)));
        let (document, mut ids) = (Document::parse(svg).unwrap(), HashSet::new());
        for node in document.descendants() {
            if let Some(id) = node.attribute("id") {
                let meaning = &svg[node.range()];
                assert_eq!(*meanings.entry(id.to_owned()).or_insert(meaning), meaning);
                assert!(ids.insert(id));
            }
            assert!(node.attribute("href").is_none_or(|link| ids.contains(&link[1..])));
        }
    }
}

#[test]
fn names_stay_text() {
    let names =
        ["<img src=x>", "a&b \"c\"", "x\u{1b}\n\u{ffff}", &"W".repeat(500)].map(String::from);
    let position = position_svg(&played(everything(), 0, 3), &View::default().names(&names));
    for svg in [position, chances_svg(&[vec![0.2; 5]], &names)] {
        let texts = texts(&svg);
        for shown in ["<img src=x>", "a&b \"c\"", "x \u{fffd}", "Black"] {
            assert!(texts.iter().any(|text| text == shown), "{shown} in {texts:?}");
        }
        assert!(texts.iter().any(|text| text.starts_with("WWW") && text.ends_with('…')));
    }
}

#[test]
fn the_panel_shows_the_scores_and_the_winner() {
    let game = played(Rules::official(2).unwrap(), 4, usize::MAX);
    let texts = texts(&position_svg(&game, &View::bare().panel(true)));
    let [red, blue] = [0, 1].map(|seat| game.scores()[seat].to_string());
    let mut expected = vec!["Final scores", "after 71 turns", "Red", &red, "Blue", &blue];
    expected.insert(4 + 2 * game.winners().iter().next().unwrap().index(), "wins");
    assert_eq!(texts, expected);
}

#[test]
fn each_legal_cell_is_marked_once() {
    let game = played(Rules::official(2).unwrap(), 5, 12);
    let placed = |view: View| -> Vec<Cell> {
        let svg = position_svg(&game, &view);
        let document = Document::parse(&svg).unwrap();
        let uses = document.root_element().children().filter(|node| node.has_tag_name("use"));
        let corners =
            uses.map(|node| ["x", "y"].map(|n| node.attribute(n).unwrap().parse().unwrap()));
        corners.map(|[x, y]: [i32; 2]| Cell::new(x / 100, y / 100)).collect()
    };
    let mut legal: Vec<_> = game.legal_placements().iter().map(|p| p.cell).collect();
    legal.dedup();
    assert_eq!(placed(View::bare().legal_cells(true)), [legal, placed(View::bare())].concat());
}

#[test]
fn any_segment_of_a_feature_lights_all_of_it_and_a_missing_one_nothing() {
    let game = Game::new(Rules::official(2).unwrap(), 0);
    let lit = |cell: (i32, i32), spot| {
        position_svg(&game, &View::bare().highlight(Some(Location { cell: cell.into(), spot })))
    };
    let unlit = position_svg(&game, &View::bare());
    assert_eq!(lit((0, 0), Spot::Road(Side::East)), lit((0, 0), Spot::Road(Side::West)));
    assert_ne!(lit((0, 0), Spot::Road(Side::East)), unlit);
    assert_eq!(lit((i32::MAX, 7), Spot::Monastery), unlit);
}

#[test]
fn players_differ_in_more_than_colour_and_figures_in_shape() {
    let mut seen = HashSet::new();
    for player in (0..6).map(Player::new) {
        let poses = Figure::ALL.iter().map(|&figure| (figure, None));
        for (figure, spot) in poses.chain([(Figure::Follower, Some(Spot::InnerField))]) {
            let svg = figure_svg(figure, player, spot);
            let document = Document::parse(&svg).unwrap();
            let form =
                document.descendants().flat_map(|n| [n.attribute("d"), n.attribute("transform")]);
            assert!(seen.insert(form.flatten().collect::<String>()), "{}", colour(player).name);
        }
    }
}

#[test]
fn a_chart_takes_any_numbers() {
    let odd = vec![vec![f64::NAN, 7.0], vec![], vec![-1.0, f64::INFINITY, 0.5]];
    for chances in [vec![], vec![vec![1.0]], odd, vec![vec![0.5; 9]; 3000]] {
        let svg = chances_svg(&chances, &[]);
        assert!(!svg.contains("NaN") && !svg.contains("inf") && texts(&svg).len() < 30);
    }
}

#[test]
fn a_png_has_the_scaled_size_and_an_absurd_one_is_refused() {
    let svg = figure_svg(Figure::Big, Player::new(0), None);
    assert_eq!(png(&svg, 3.0).unwrap()[16..24], [0, 0, 0, 150, 0, 0, 0, 150]);
    for scale in [0.0, -1.0, f32::NAN, 1e6] {
        assert!(matches!(png(&svg, scale), Err(PngError::Size { .. })), "{scale}");
    }
}
