use carcassonne::{Expansion, Game, Options, Preset, Rng};

use super::*;
use crate::png::rasterise;

/// A frame is the picture that resvg makes of the whole SVG, but for the rounding of places.
#[test]
fn a_frame_looks_like_the_picture_the_first_time_and_again() {
    let rules = Options::new(Preset::Official, 3).expansions([Expansion::Dragon]).build().unwrap();
    let (mut game, mut rng) = (Game::new(rules, 3), Rng::new(3));
    while game.turn_count() < 6 {
        game.play_turn(*rng.choose(&game.legal_moves()).unwrap()).unwrap();
    }
    // At these sizes the picture has whole pixels. Only the first is shrunk from larger sprites.
    for cell_size in [100, 200] {
        let view = View::default().legal_cells(true).cell_size(cell_size);
        let svg = position_svg(&game, &view);
        let picture = rasterise(&svg, 1.0, fonts_for(&svg)).unwrap();
        let draw = || position_rgb(&game, &view, picture.width(), picture.height()).unwrap();
        let frame = draw();
        let pairs = frame.chunks(3).zip(picture.data().chunks(4));
        let pairs = pairs.filter(|(_, theirs)| theirs[3] == u8::MAX);
        let differs = |(a, b): &(&[u8], &[u8])| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > 60);
        let (wrong, all) = (pairs.clone().filter(differs).count(), pairs.count());
        assert!(wrong * 200 < all, "{wrong} of {all} pixels at {cell_size}");
        assert!(frame == draw());
    }
}

#[test]
fn any_size_gives_its_pixels_or_is_refused() {
    let state = State::new(Default::default());
    for (width, height) in [(1, 1), (3, 700), (700, 2)] {
        let frame = position_rgb(&state, &View::default(), width, height).unwrap();
        assert_eq!(frame.len() as u32, 3 * width * height);
    }
    for (width, height) in [(0, 5), (20_000, 20_000), (u32::MAX, u32::MAX)] {
        let frame = position_rgb(&state, &View::default(), width, height);
        assert!(matches!(frame, Err(PngError::Size { .. })));
    }
}
