//! A link to a game on CarcassonneLab: `…/#/0/0/TILES/MOVES?players=Ann,Bob`.

use carcassonne::{Choice, Game, Options, Placement, Preset, Rules, TileKind, WrittenTurn};
use percent_encoding::percent_decode_str;

use super::bga_tiles::Design;
use crate::RecordError;
use crate::script::{Script, Step};
use crate::words::quoted;

const BASE_64: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BASE_58: &[u8] = b"123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";

/// Whether a line is such a link, and nothing else.
pub(crate) fn is_link(line: &str) -> bool {
    route(line).is_some()
}

/// What follows the link's `#/`. Mail and chat put brackets round a link, and escape its `#`.
fn route(line: &str) -> Option<&str> {
    let link = line.trim().trim_matches(['<', '>', '"', '\'', '“', '”', '`']);
    let (site, route) = link.split_once("#/").or_else(|| link.split_once("%23/"))?;
    let site = site.to_ascii_lowercase();
    let is_site = site.contains("carcassonnelab") || site.ends_with('/');
    (is_site && !site.contains(char::is_whitespace) && !site.starts_with(['#', '/']))
        .then_some(route)
}

pub(crate) fn read(link: &str) -> Result<Script, RecordError> {
    let route = route(link).unwrap_or_default();
    let (route, query) = route.split_once('?').unwrap_or((route, ""));
    let mut parts = route.split('/').skip(2);
    let (Some(tiles), moves) = (parts.next(), parts.next().unwrap_or_default()) else {
        return Err(RecordError::syntax("expected a CarcassonneLab link: …/#/0/0/TILES/MOVES"));
    };
    let names = query.split('&').find_map(|pair| pair.strip_prefix("players="));
    // A tool that builds the query escapes the commas between the names too.
    let names = names.map(|names| match names.contains(',') {
        true => names.to_owned(),
        false => names.replace("%2C", ",").replace("%2c", ","),
    });
    let names = names.iter().flat_map(|names| names.split(',')).take(99);
    let mut names: Vec<String> =
        names.map(|name| percent_decode_str(name).decode_utf8_lossy().into()).collect();
    // The site has no games for one, so the other player has not moved yet.
    names.resize(names.len().max(2), String::new());
    let options = Options::new(Preset::Official, names.len());
    let steps = steps(&options.clone().build()?, &designs(tiles)?, moves)?;
    let meta = [("source".into(), "CarcassonneLab".into())].into();
    Ok(Script { options, names, meta, steps, omits_discards: true, ..Script::default() })
}

fn digit(alphabet: &[u8], byte: u8, part: &str) -> Result<usize, RecordError> {
    alphabet.iter().position(|&digit| digit == byte).ok_or_else(|| {
        let found = quoted(&byte.escape_ascii().to_string());
        RecordError::syntax(format!("the link's {part} cannot contain {found}"))
    })
}

/// The tiles after the start tile: the digits in base 24 of one number that is written in base 64.
fn designs(text: &str) -> Result<Vec<&'static Design>, RecordError> {
    if text.len() > Rules::MAX_TILES {
        return Err(RecordError::syntax("the link lists more tiles than a game has"));
    }
    let mut digits: Vec<usize> = Vec::new(); // the lowest first
    for byte in text.bytes() {
        let mut carry = digit(BASE_64, byte, "tiles")?;
        for digit in &mut digits {
            (carry, *digit) = ((*digit * 64 + carry) / 24, (*digit * 64 + carry) % 24);
        }
        while carry > 0 {
            digits.push(carry % 24);
            carry /= 24;
        }
    }
    let mut designs = digits.iter().rev().map(|&digit| Design::of_type(digit as i64 + 1));
    if designs.next().transpose()?.is_none_or(|start| start.tile != TileKind::D) {
        return Err(RecordError::syntax("the link's tiles do not begin with the start tile"));
    }
    designs.collect()
}

/// Pairs tiles with moves. Only the position tells which tiles were discarded and have none.
fn steps(rules: &Rules, designs: &[&Design], moves: &str) -> Result<Vec<Step>, RecordError> {
    let (moves, []) = moves.as_bytes().as_chunks::<4>() else {
        return Err(RecordError::syntax("the link is cut short: each move has four characters"));
    };
    let (mut game, mut moves, mut steps) = (Game::manual(rules.clone()), moves.iter(), Vec::new());
    for (entry, design) in designs.iter().enumerate() {
        let turn = game.turn_number();
        let step = if game.placements_of(design.tile).is_empty() {
            Step::discard(design.tile)
        } else if let Some(&code) = moves.next() {
            step(design, code).map_err(|error| error.in_turn(turn))?
        } else {
            steps.push(WrittenTurn::new(design.tile, []).into());
            break;
        };
        step.play(&mut game, entry).map_err(|error| error.in_turn(turn))?;
        steps.push(step);
    }
    match moves.next() {
        Some(_) => Err(RecordError::inconsistent("the link has more moves than tiles")),
        None => Ok(steps),
    }
}

fn step(design: &Design, [x, y, turn, pos]: [u8; 4]) -> Result<Step, RecordError> {
    let flags = digit(BASE_58, turn, "moves")?;
    let signed = |byte, minus: usize| {
        digit(BASE_58, byte, "moves")
            .map(|n| if flags & minus == 0 { n as i32 } else { -(n as i32) })
    };
    let rotation = design.rotation(flags % 16 + 1)?;
    let choice = match digit(b"0123456789", pos, "spots")? {
        0 => Choice::Pass,
        pos => design.follower(pos, rotation)?,
    };
    let placement = Placement::new((signed(x, 16)?, signed(y, 32)?), rotation);
    Ok(WrittenTurn::new(design.tile, [placement.into(), choice.into()]).into())
}
