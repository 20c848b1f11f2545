use carcassonne::{
    Figure, Location, Mark, Piece, Placement, Player, Rotation, Rules, Setup, Spot, Tile, TileKind,
};
use carcassonne_render::{
    Polygon, View, colour, figure_places, location_anchor, location_at, png, position_svg,
    position_text, shapes, spot_at,
};
use carcassonne_testkit::assert_round_trips;

use crate::{everything, played};

/// As a client would ask it, with no help from the crate.
fn holds(polygon: &Polygon, (x, y): (f64, f64)) -> bool {
    let within = |ring: &Vec<(i32, i32)>| {
        let corners = ring.iter().map(|&(x, y)| (f64::from(x), f64::from(y)));
        let sides = corners.clone().zip(corners.cycle().skip(1));
        let crossed = sides.filter(|&((ax, ay), (bx, by))| {
            (ay > y) != (by > y) && x < ax + (bx - ax) * (y - ay) / (by - ay)
        });
        crossed.count() % 2 == 1
    };
    within(&polygon.outer) && !polygon.holes.iter().any(within)
}

#[test]
fn polygons_share_out_a_tile_and_agree_with_the_spot_at_each_point() {
    for (tile, &rotation) in Tile::catalogue().zip(Rotation::ALL.iter().cycle()) {
        let (shapes, mut bare, mut shared) = (shapes(tile, rotation), 0, 0);
        for at in (0..400).map(|n| (f64::from(n % 20) * 5.0 + 2.31, f64::from(n / 20) * 5.0 + 2.57))
        {
            let holding = shapes.iter().filter(|shape| shape.polygons.iter().any(|p| holds(p, at)));
            let spots: Vec<_> = holding.map(|shape| Some(shape.spot)).collect();
            let found = spot_at(tile, rotation, at);
            assert!(spots.is_empty() || spots.contains(&found), "{tile} at {at:?}");
            bare += usize::from(found.is_none());
            shared += usize::from(spots.len() > 1);
        }
        let rings = [Mark::Circus, Mark::Acrobats, Mark::Tower, Mark::Hill, Mark::Bazaar];
        let wet = tile.river(rotation).next().is_some();
        let most = if wet || rings.iter().any(|&mark| tile.has_mark(mark)) { 130 } else { 20 };
        let walled = tile.has_mark(Mark::Carcassonne);
        // One row of points may run along the crack between two outlines.
        assert!(shared <= 20 && (bare < most || walled), "{tile}: {shared}, {bare}");
    }
}

#[test]
fn a_point_on_the_board_names_its_segment_and_one_off_it_nothing() {
    let game = played(everything(), 3, 40);
    for placed in game.tiles() {
        for shape in shapes(placed.design, placed.rotation) {
            let location = Location { cell: placed.cell, spot: shape.spot };
            let (x, y) = location_anchor(&game, location).unwrap();
            let own = (placed.cell.x * 100 + shape.anchor.0, placed.cell.y * 100 + shape.anchor.1);
            assert!((x, y) == own || placed.bridge.is_some());
            assert_eq!(location_at(&game, (x.into(), y.into())), Some(location));
        }
    }
    for x in [f64::NAN, f64::INFINITY, -1e300, 1e7] {
        assert_eq!(location_at(&game, (x, 50.0)), None);
    }
}

#[test]
fn public_values_and_errors_are_read_back() {
    assert_round_trips(&shapes(Tile::standard(TileKind::A).unwrap(), Rotation::R90));
    assert_round_trips(&figure_places(&played(everything(), 1, 30)));
    assert_round_trips(&colour(Player::new(4)));
    assert_round_trips(
        &View::bare()
            .names(["Ada"])
            .advice(played(everything(), 1, 0).legal_moves())
            .highlight(Some(Location { cell: (0, 0).into(), spot: Spot::Garden })),
    );
    assert_round_trips(&png("no picture", 1.0).unwrap_err());
}

#[test]
fn a_board_far_from_the_origin_is_drawn_with_its_figures_side_by_side() {
    let at = Location { cell: (-10_000, 10_000).into(), spot: Spot::Monastery };
    let tiles = [(TileKind::B, Placement::new(at.cell, Rotation::R0))];
    let figures = [0, 1].map(|seat| Piece::new(Player::new(seat), Figure::Follower, at));
    let setup = Setup::new(Rules::official(3).unwrap()).tiles(tiles).figures(figures);
    let state = setup.gone(Player::new(2).into()).build().unwrap();
    let places = figure_places(&state).pieces;
    assert!(places[0].1.0.abs_diff(places[1].1.0) + places[0].1.1.abs_diff(places[1].1.1) >= 15);
    assert_eq!(location_at(&state, (-999_950.0, 1_000_050.0)), Some(at));

    let text = position_text(&state, &View::default(), false);
    assert!(text.starts_with("      -10000\n      ·····\n10000 ·BR··\n"), "{text}");
    assert!(text.ends_with("Yellow has left\n"));
    assert!(png(&position_svg(&state, &View::bare()), 1.0).unwrap().len() > 2000);
}
