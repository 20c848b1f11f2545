//! Pictures made of characters. A tile is five columns by three rows.

mod block;
mod figures;

use block::{Block, GRASS, Glyph, NOTHING, Paint, block, glyph};
use carcassonne::{Cell, Figure, Neutral, Player, Rotation, Spot, State, Tile};

use crate::position::{digits, extent};
use crate::svg::{put, shorten};
use crate::view::{bidding, fate, name_of, status, tokens, walk};
use crate::{View, advice};

/// What the characters of [`position_text`] and [`sheet_text`] mean: lines for the land, for
/// the signs on cities and roads, and for the later expansions.
///
/// ```
/// assert!(carcassonne_render::LEGEND[0].contains("† monastery"));
/// ```
pub const LEGEND: &[&str] = &[
    "▒ city  ─ road  ≈ river  † monastery  * garden  o junction  ╪ bridge",
    "◊ shield  ‡ cathedral  ⌂ inn  w wine  ¥ grain  c cloth  : ford",
    "▲ volcano  § dragon mark  @ portal  ♀ princess  <D> dragon  x its path  F fairy",
    "T tower  ∩ hill  v vineyard  $ bazaar  O circus  ∴ acrobats  Π shrine  h herd",
    "# abbey  ▓ Carcassonne  = bridge  [ ] castle  1 to 9 floors  ^ big top  C count",
];

/// Each player's letter and paint.
const SEATS: [(char, Paint); 6] = [
    ('R', (231, 160)),
    ('B', (231, 26)),
    ('Y', (16, 226)),
    ('G', (231, 22)),
    ('K', (231, 16)),
    ('P', (16, 212)),
];

/// A position as lines of text: the board, and below it the scores if the view has a panel.
///
/// A figure is its player's letter, a small one in a field. With `coloured`, the text has ANSI
/// colours. The view's background, highlight and cell size are not used.
///
/// ```
/// use carcassonne_render::{View, position_text};
/// let state = carcassonne::State::new(carcassonne::Rules::official(2).unwrap());
/// assert_eq!(position_text(&state, &View::bare(), false), "·▒▒▒·\n─────\n·····\n");
/// ```
pub fn position_text(state: &State, view: &View, coloured: bool) -> String {
    let (legal, advice) = (view.legal(state), advice::shown(state, &view.advice));
    // An advised cell that is empty shows the number of its first move, and a legal one a `?`.
    let numbered = advice.iter().map(|one| (one.cell, one.number.to_string()));
    let signs: Vec<_> = numbered.chain(legal.into_iter().map(|cell| (cell, "?".into()))).collect();
    let (min, max) = extent(state, signs.iter().map(|&(cell, _)| cell));
    let (mut text, gutter) = (String::new(), digits(min.y, max.y));
    if view.coordinates {
        // A number that is too long for its column takes the room of the next ones.
        let columns = digits(min.x, max.x) / 5 + 1;
        let number = |x: i32| format!("{:1$}", format!("{x:>3}"), 5 * columns);
        let numbers: String = (min.x..=max.x).step_by(columns).map(number).collect();
        put!(text, "{:gutter$} {}\n", "", numbers.trim_end());
    }
    for y in min.y..=max.y {
        let blocks: Vec<_> =
            (min.x..=max.x).map(|x| cell(state, Cell::new(x, y), &signs)).collect();
        for row in 0..3 {
            let margin = match (view.coordinates, row) {
                (false, _) => String::new(),
                (true, 1) => format!("{y:>gutter$} "),
                (true, _) => " ".repeat(gutter + 1),
            };
            let glyphs = blocks.iter().flat_map(|block| block[row]);
            put!(text, "{}\n", (margin + &line(glyphs, coloured)).trim_end());
        }
    }
    for one in &advice {
        put!(text, "{}\n", format!("{:>3}. {}  {}", one.number, one.text, one.label).trim_end());
    }
    if view.panel {
        text += &panel(state, view, coloured);
    }
    text
}

/// Tiles as lines of text at most `width` columns wide, each above its name and its copies.
///
/// ```
/// use carcassonne::{Tile, TileKind};
/// let bend = Tile::standard(TileKind::V).unwrap();
/// let text = carcassonne_render::sheet_text([(bend, 9)], 80, false);
/// assert_eq!(text, "·····\n──╮··\n··│··\nV ×9\n");
/// ```
pub fn sheet_text<'a>(
    tiles: impl IntoIterator<Item = (&'a Tile, usize)>,
    width: usize,
    coloured: bool,
) -> String {
    let entry = |(tile, copies): (&Tile, usize)| {
        (block(tile, Rotation::R0, GRASS[0]), format!("{} ×{copies}", tile.kind()))
    };
    let entries: Vec<_> = tiles.into_iter().map(entry).collect();
    let pitch = entries.iter().map(|(_, label)| label.chars().count()).fold(7, usize::max) + 2;
    let shelves = entries.chunks((width / pitch).max(1)).map(|shelf| {
        let row = |row: usize| {
            let blocks = shelf.iter().map(|(block, _)| line(block[row], coloured));
            blocks.collect::<Vec<_>>().join(&" ".repeat(pitch - 5))
        };
        let labels: String = shelf.iter().map(|(_, label)| format!("{label:pitch$}")).collect();
        format!("{}\n{}\n{}\n{}\n", row(0), row(1), row(2), labels.trim_end())
    });
    shelves.collect::<Vec<_>>().join("\n")
}

fn line(glyphs: impl IntoIterator<Item = Glyph>, coloured: bool) -> String {
    if !coloured {
        return glyphs.into_iter().map(|glyph| glyph.plain).collect();
    }
    let (mut line, mut paint) = (String::new(), None);
    for glyph in glyphs.into_iter().chain([NOTHING]) {
        match glyph.paint {
            same if same == paint => {}
            Some((front, back)) => put!(line, "\x1b[38;5;{front};48;5;{back}m"),
            None => line += "\x1b[0m",
        }
        paint = glyph.paint;
        line.push(glyph.coloured);
    }
    line.pop();
    line
}

fn cell(state: &State, cell: Cell, signs: &[(Cell, String)]) -> Block {
    let Some(placed) = state.tile_at(cell) else {
        let mut empty = [[NOTHING; 5]; 3];
        let sign = signs.iter().find(|(at, _)| *at == cell).map_or("", |(_, sign)| sign);
        sign.chars().zip(2..).for_each(|(c, column)| empty[1][column] = glyph(c, c, 16, 222));
        return empty;
    };
    let mut block = block(placed.design, placed.rotation, GRASS[((cell.x ^ cell.y) & 1) as usize]);
    figures::stand(&mut block, state, cell);
    block
}

fn letter(player: Player, small: bool) -> Glyph {
    let (letter, (front, back)) = SEATS[player.index() % SEATS.len()];
    let letter = if small { letter.to_ascii_lowercase() } else { letter };
    glyph(letter, letter, front, back)
}

fn panel(state: &State, view: &View, coloured: bool) -> String {
    let mut text = format!("\n{}", status(state).join(", "));
    if let Some(hand) = state.hand() {
        put!(text, ", {hand} in hand");
    }
    if view.last_move && state.turn_count() > 0 {
        put!(text, "; last tile {} at {}", state.last_tile().tile(), state.last_tile().cell);
    }
    text.push('\n');
    let neutral = |&one: &Neutral| match state.count_quarter().filter(|_| one == Neutral::Count) {
        Some(quarter) => Some(format!("{one} in the {quarter} quarter")),
        None => Some(format!("{one} at {}", state.neutral(one)?)),
    };
    let neutrals: Vec<_> = Neutral::ALL.iter().filter_map(neutral).collect();
    if !neutrals.is_empty() {
        put!(text, "On the table: {}\n", neutrals.join(", "));
    }
    if state.dragon_steps_left() > 0 {
        put!(text, "{}\n", walk(state));
    }
    if let Some(auction) = state.auction() {
        let tiles: Vec<_> = auction.tiles.iter().map(ToString::to_string).collect();
        let lot = auction.lot.map(|lot| format!(" for {lot}")).unwrap_or_default();
        put!(text, "{}{lot}; on sale: {}\n", bidding(&auction, &view.names), tiles.join(" "));
    }
    for player in state.rules().players() {
        let name = shorten(&name_of(&view.names, player), 40);
        let score = state.signed_score(player);
        put!(text, "{} {score:>4}  {name}", line([letter(player, false)], coloured));
        if let Some(fate) = fate(state, player) {
            put!(text, " {fate}");
        } else if !state.is_over() {
            text += if state.to_act() == Some(player) { " to play" } else { "" };
            put!(text, " ({} in hand)", state.supply()[player.index()]);
        }
        text.extend(belongings(state, player).iter().map(|words| format!("; {words}")));
        let with_fairy = state.fairy_follower().is_some_and(|hers| hers.player == player);
        text += if with_fairy { "; with the fairy\n" } else { "\n" };
    }
    text
}

/// What a player's letters on the board do not tell: which figure each is, and what they hold.
fn belongings(state: &State, player: Player) -> Vec<String> {
    let mut words = Vec::new();
    for piece in state.pieces().filter(|piece| piece.player == player) {
        if let Spot::Quarter(quarter) = piece.location.spot {
            words.push(format!("{} in the {quarter} quarter", piece.figure));
        } else if piece.figure != Figure::Follower {
            words.push(format!("{} at {}", piece.figure, piece.location.cell));
        }
    }
    let held = state.holdings(player);
    let sheep: u8 = held.sheep.iter().sum();
    words.extend((sheep > 0).then(|| format!("{sheep} sheep")));
    words.extend(tokens(state, player).into_iter().map(|(token, count)| match count {
        1 => token.name().to_owned(),
        _ => format!("{count} {}s", token.name()),
    }));
    words.extend(held.prisoners.chunk_by(|a, b| a == b).map(|alike| {
        let (owner, figure) = (letter(alike[0].0, false).plain, alike[0].1);
        match alike.len() {
            1 => format!("holds {owner}'s {figure}"),
            count => format!("holds {count} of {owner}'s {figure}s"),
        }
    }));
    words.extend(held.tile.map(|tile| format!("plays {tile} next")));
    words
}
