//! The score panel.

use carcassonne::{Auction, Figure, Goods, Neutral, Part, Player, Rotation, State};

use crate::layout::Thing;
use crate::svg::{CARD, Frame, RULE, SvgDefs, Type, put, shorten};
use crate::view::{bidding, fate, is_playing, name_of, status, tokens, walk};
use crate::{Token, View, art, colour, figure, tile};

const WIDTH: i32 = 340;
const GAP: i32 = 12;
const MARGIN: i32 = 24;

/// The panel, to the right of a frame, which grows to hold it.
pub fn beside(defs: &mut SvgDefs, state: &State, view: &View, frame: &mut Frame) -> String {
    let (mut body, mut height) = heading(defs, state);
    let stall = state.auction().map(|auction| bazaar(defs, state, view, &auction));
    let seats = state.rules().players().map(|player| seat(defs, state, view, player));
    for (card, card_height) in stall.into_iter().chain(seats) {
        put!(body, r#"<g transform="translate(0 {})">{card}</g>"#, height + GAP);
        height += GAP + card_height;
    }
    // It grows with the board, so that it can still be read when the picture is shrunk to fit.
    let fitting = (frame.height - 2 * MARGIN) * 100 / height;
    let percent = (frame.width.max(frame.height) / 11).min(fitting).max(100);
    let (x, y) = (frame.x + frame.width, frame.y + MARGIN);
    frame.width += WIDTH * percent / 100 + MARGIN;
    frame.height = frame.height.max(height * percent / 100 + 2 * MARGIN);
    format!(r#"<g transform="translate({x} {y})scale({})">{body}</g>"#, f64::from(percent) / 100.0)
}

fn card(height: i32, edge: &str, thickness: i32) -> String {
    let look = format!(r#"rx="12" fill="{CARD}" stroke="{edge}" stroke-width="{thickness}""#);
    Frame::new(0, 0, WIDTH, height).rect(look)
}

fn heading(defs: &mut SvgDefs, state: &State) -> (String, i32) {
    let hand = state.hand().and_then(|kind| state.rules().tile(kind));
    let height = if hand.is_some() || state.dragon_steps_left() > 0 { 124 } else { 84 };
    let [title, detail] = status(state);
    let mut body = card(height, RULE, 2);
    body += &Type::bold(28).set((18, 38), title);
    body += &Type::plain(20).set((18, 66), detail);
    if state.dragon_steps_left() > 0 {
        let dragon = figure::neutral_drawing(defs, Neutral::Dragon);
        body += &defs.scaled(&dragon, (WIDTH - 58, 44), 0.9);
        body += &Type::plain(20).set((18, 106), walk(state));
    }
    if let Some(hand) = hand {
        let face = tile::face(defs, hand, Rotation::R0);
        body += &defs.place(&face, (WIDTH - 112, 12));
        body += &Type::plain(20).set((18, 106), shorten(&format!("In hand: {}", hand.kind()), 18));
    }
    (body, height)
}

/// The tiles that are for sale, with a frame round the one that is being bid for.
fn bazaar(defs: &mut SvgDefs, state: &State, view: &View, auction: &Auction) -> (String, i32) {
    let mut body =
        card(104, RULE, 2) + &Type::plain(20).set((18, 30), bidding(auction, &view.names));
    let lot = auction.tiles.iter().position(|&kind| Some(kind) == auction.lot);
    for (index, tile) in
        auction.tiles.iter().filter_map(|&kind| state.rules().tile(kind)).enumerate()
    {
        let (face, x) = (tile::face(defs, tile, Rotation::R0), 14 + 53 * index as i32);
        body += &defs.scaled(&face, (x, 44), 0.48);
        if Some(index) == lot {
            body += &Frame::new(x, 44, 48, 48)
                .rect(r##"fill="none" stroke="#b9861b" stroke-width="4""##);
        }
    }
    (body, 104)
}

/// A drawing in a player's row: its scale, the room that it takes, and a number to go beside it.
struct Item {
    drawing: String,
    scale: f64,
    width: i32,
    count: Option<usize>,
}

impl Item {
    fn small(drawing: String) -> Self {
        Self { drawing, scale: 0.64, width: 26, count: None }
    }

    fn large(drawing: String, count: Option<usize>) -> Self {
        Self { drawing, scale: 1.0, width: if count.is_some() { 58 } else { 36 }, count }
    }
}

/// A player's figures in hand, goods, tokens, prisoners and tile from a bazaar.
fn items(defs: &mut SvgDefs, state: &State, player: Player) -> Vec<Item> {
    let mut items = Vec::new();
    // Drawing a figure defines its parts in the picture, whether or not they are used.
    let is_there = |&&kind: &&Figure| kind <= Figure::Abbot || state.rules().figure_count(kind) > 0;
    for &kind in Figure::ALL.iter().filter(is_there).filter(|_| is_playing(state, player)) {
        let drawing = figure::drawing(defs, kind, player, None);
        match usize::from(state.supply_of(kind)[player.index()]) {
            few @ ..=8 => items.extend(std::iter::repeat_n(drawing, few).map(Item::small)),
            many => items.push(Item::large(drawing, Some(many))),
        }
    }
    for &goods in Goods::ALL.iter().filter(|_| state.rules().has(Part::Goods)) {
        let count = usize::from(state.goods(goods)[player.index()]);
        items.extend(
            (count > 0).then(|| Item::large(art::drawing(Thing::Goods(goods)), Some(count))),
        );
    }
    for (token, count) in tokens(state, player) {
        let count = (count > 1).then_some(count.into());
        items.push(Item { scale: 0.85, ..Item::large(token.drawing(), count) });
    }
    let held = state.holdings(player);
    for (owner, kind) in held.prisoners {
        items.push(Item::small(
            figure::drawing(defs, kind, owner, None) + &Token::Prisoner.drawing(),
        ));
    }
    if let Some(won) = held.tile.and_then(|kind| state.rules().tile(kind)) {
        let face = tile::face(defs, won, Rotation::R0);
        items.push(Item::large(defs.scaled(&face, (-14, -14), 0.28), None));
    }
    items
}

fn seat(defs: &mut SvgDefs, state: &State, view: &View, player: Player) -> (String, i32) {
    let mut body = String::new();
    let portrait = figure::drawing(defs, Figure::Follower, player, None);
    body += &defs.scaled(&portrait, (36, 34), 1.25);
    let score = state.signed_score(player).to_string();
    // In DejaVu Sans, the widest of our fonts, a bold letter or digit takes 0.7 of its size.
    let (name, room) = (name_of(&view.names, player), 250_usize.saturating_sub(25 * score.len()));
    let cut = |size: usize| shorten(&name, room * 10 / (7 * size));
    let size = [24, 20].into_iter().find(|&size| cut(size) == name).unwrap_or(16);
    body += &Type::bold(size as i32).set((68, 43), cut(size));
    body += &Type::bold(36).flush_right().set((WIDTH - 16, 47), score);

    let (mut x, mut y) = (WIDTH, 52);
    let items = items(defs, state, player);
    let has_items = !items.is_empty();
    for Item { drawing, scale, width, count } in items {
        if x + width > WIDTH + 2 {
            (x, y) = (28, y + 30);
        }
        body += &defs.scaled(&drawing, (x, y), scale);
        body.extend(count.map(|count| Type::plain(19).set((x + 16, y + 7), count)));
        x += width;
    }
    let won = state.winners().contains(player);
    let fate = fate(state, player);
    if let Some(word) = fate {
        // A row of items reaches below its `y`.
        y += if has_items { 42 } else { 28 };
        body += &Type::plain(20).set((68, y - 8), word);
    }
    let height = y + if fate.is_some() { 8 } else { 20 };
    let lit = won || state.to_act() == Some(player);
    let card = if lit { card(height, colour(player).fill, 4) } else { card(height, RULE, 2) };
    (card + &body, height)
}
