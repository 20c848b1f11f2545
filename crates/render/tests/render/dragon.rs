use carcassonne::{Action, Expansion, Game, Mark, Neutral, Options, Preset, Rotation, Tile};
use carcassonne_render::{
    Suggestion, View, figure_places, mark_svg, position_svg, position_text, princess_svg,
    sheet_text, tile_svg,
};

/// Red's follower has the fairy, and the dragon has taken one step from its volcano.
fn hunt() -> Game {
    let rules = Options::new(Preset::Official, 2).expansions([Expansion::Dragon]).build().unwrap();
    let draws = ["U", "PD01", "PD16", "V"].map(|tile| tile.parse().unwrap());
    let mut game = Game::with_draws(rules, draws).unwrap();
    for action in ["1,0 90", "road:E", "0,1 0", "pass", "-1,0 0", "fairy 1,0 road:E", "dragon N"] {
        game.play(action.parse().unwrap()).unwrap();
    }
    game
}

/// The drawing within a picture of it alone.
pub fn drawing(svg: &str) -> &str {
    svg.split_once("</defs>").unwrap().1.strip_suffix("</svg>").unwrap()
}

#[test]
fn every_mark_shows_on_any_tile_in_svg_and_in_the_terminal() {
    let own = [
        "city N E S W shield",
        "city N; city E; city S; city W",
        "river N S; field NNW WNW WSW SSW; field NNE ENE ESE SSE",
    ];
    let own = own.map(|text| format!("own: {text}").parse::<Tile>().unwrap());
    let marked = own.map(|tile| Mark::ALL.iter().fold(tile, |tile, &mark| tile.with_mark(mark)));
    for tile in &Vec::from_iter(Tile::catalogue().cloned().chain(marked)) {
        let (svg, text) = (tile_svg(tile, Rotation::R90), sheet_text([(tile, 1)], 80, false));
        for (mark, sign) in [(Mark::Volcano, '▲'), (Mark::Dragon, '§'), (Mark::Portal, '@')] {
            assert_eq!(
                [svg.contains(drawing(&mark_svg(mark))), text.contains(sign)],
                [tile.has_mark(mark); 2],
                "{tile}"
            );
        }
        let princess = tile.segments(Rotation::R0).iter().any(|one| one.has_princess());
        assert_eq!(
            [svg.contains(drawing(&princess_svg())), text.contains('♀')],
            [princess; 2],
            "{tile}"
        );
    }
}

#[test]
fn the_terminal_shows_the_dragon_its_path_and_the_fairy() {
    let expected = "     -1    0    1
    ··§···▒▒▒······
  0 ──────<D>────FR
    ···············
         ·····
  1      ··x··
         ·····

Turn 3, 98 tiles left; last tile PD16 at (-1, 0)
On the table: dragon at (0, 0), fairy at (1, 0)
The dragon has 5 steps left
R    0  Red (6 in hand); with the fairy
B    0  Blue to play (7 in hand)
";
    assert_eq!(position_text(&hunt(), &View::default(), false), expected);
}

#[test]
fn the_dragon_stands_mid_tile_and_the_fairy_beside_her_follower() {
    let places = figure_places(&hunt());
    let (follower, (neutral, fairy)) = (places.pieces[0].1, places.neutrals[1]);
    assert_eq!((places.neutrals[0], neutral), ((Neutral::Dragon, (50, 50)), Neutral::Fairy));
    assert!((20..30).contains(
        &(fairy.0.abs_diff(follower.0).pow(2) + fairy.1.abs_diff(follower.1).pow(2)).isqrt()
    ));
    assert!(position_svg(&hunt(), &View::default()).contains(r#"d="M50 150 50 50""#), "its path");
}

#[test]
fn advice_is_numbered_as_given_and_what_is_illegal_is_left_out() {
    let steps = ["dragon E", "dragon W"].map(|step| step.parse::<Action>().unwrap());
    let view = View::bare().advice(steps.map(|step| Suggestion::from(step).label("<safe>\n")));
    assert!(position_text(&hunt(), &view, false).ends_with("\n  2. dragon W  <safe>\n"));
    let svg = position_svg(&hunt(), &view);
    assert!(svg.contains(">2<") && svg.contains(">&lt;safe&gt;<") && !svg.contains(">1<"));
}
