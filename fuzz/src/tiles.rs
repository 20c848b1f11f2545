//! Tile files: a tile that is accepted can be written out, played with and drawn.

use carcassonne::{Options, Part, Rng, Rotation, State, Tile, TileKind};

use crate::assert_printable;

pub fn check(input: &[u8]) -> bool {
    let Ok(tiles) = Tile::parse_list(&String::from_utf8_lossy(input)).map_err(assert_printable)
    else {
        return false;
    };
    for tile in &tiles {
        assert_eq!(tile.to_string().parse().as_ref(), Ok(tile));
    }
    // Drawing takes a thousand times as long as the rest, so only some inputs get that far.
    let sum: u64 = input.iter().map(|&byte| u64::from(byte)).sum();
    if let Some(tile) = tiles.first().filter(|_| sum.is_multiple_of(16)) {
        let svg = carcassonne_render::tile_svg(tile, Rotation::R90);
        assert!(!svg.contains("NaN") && !svg.contains("inf"), "{svg}");
        assert_printable(carcassonne_render::sheet_text([(tile, 1)], 80, false));
    }
    // The first tile is the start tile.
    let deck = tiles.iter().skip(1).map(|tile| (tile.kind(), tile.copies()));
    let mut options = Options::default().deck(deck.chain([(TileKind::D, 2), (TileKind::E, 2)]));
    options.start = tiles.first().map(Tile::kind);
    if sum.is_multiple_of(3) {
        // What no mark of a tile brings into play.
        use Part::{Abbey, Barn, Bridges, Castles, Fairy, King, Mayor, Robber, Shepherd, Wagon};
        options.enable =
            vec![Abbey, Barn, Bridges, Castles, Fairy, King, Mayor, Robber, Shepherd, Wagon];
    }
    let Ok(rules) = options.tiles(tiles).build().map_err(assert_printable) else { return false };
    let mut state = State::new(rules);
    state.playout(&mut Rng::new(sum));
    assert_eq!(state.self_check(), Ok(()));
    true
}
