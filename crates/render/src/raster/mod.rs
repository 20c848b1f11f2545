//! Positions as pixels, frame after frame.
//!
//! A frame is the SVG of the position, drawn element by element. Those that come again in the next
//! frame (tiles, figures and words) are kept as sprites, and only the few others are rasterised.

mod sprite;

use std::collections::HashMap;

use carcassonne::State;
use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::Tree;
use resvg::usvg::roxmltree::{Document, Node};

use crate::png::{MAX_PIXELS, fonts_for, parse};
use crate::svg::{FONTS, PAPER};
use crate::{CELL, PngError, View, position_svg};

/// The picture of [`position_svg`] as `height` rows of `width` pixels, each three bytes: red,
/// green and blue. It is as large as fits, in the middle of the table top.
///
/// Each thread keeps up to 64 MB of what it has drawn, which makes further frames quick.
///
/// ```
/// let state = carcassonne::State::new(Default::default());
/// let frame = carcassonne_render::position_rgb(&state, &Default::default(), 320, 240)?;
/// assert_eq!(frame.len(), 240 * 320 * 3);
/// # Ok::<(), carcassonne_render::PngError>(())
/// ```
///
/// # Errors
/// If the size is out of range.
pub fn position_rgb(
    state: &State,
    view: &View,
    width: u32,
    height: u32,
) -> Result<Vec<u8>, PngError> {
    let size = [width as f32, height as f32];
    let pixels = (size[0] * size[1] <= MAX_PIXELS).then(|| Pixmap::new(width, height));
    let mut pixels = pixels.flatten().ok_or(PngError::Size { width: size[0], height: size[1] })?;
    let [_, red, green, blue] = u32::from_str_radix(&PAPER[1..], 16).unwrap_or(0).to_be_bytes();
    pixels.fill(Color::from_rgba8(red, green, blue, u8::MAX));

    let svg = position_svg(state, view);
    let document = Document::parse(&svg).map_err(|error| PngError::Svg(error.to_string()))?;
    let root = document.root_element();
    let defs = root.first_child().into_iter().flat_map(|defs| defs.children());
    let parts = defs.filter_map(|part| Some((part.attribute("id")?, part))).collect();
    let place = Place::fitting(&numbers(root.attribute("viewBox")), size);
    Painter { svg: &svg, parts, pixels: &mut pixels }.children(root, place)?;

    let mut bytes = vec![0; pixels.data().len() / 4 * 3];
    for (to, from) in bytes.chunks_exact_mut(3).zip(pixels.data().chunks_exact(4)) {
        to.copy_from_slice(&from[..3]);
    }
    Ok(bytes)
}

fn numbers(text: Option<&str>) -> Vec<f64> {
    let words = text.unwrap_or_default().split([' ', '(', ')']);
    words.filter_map(|word| word.parse().ok()).collect()
}

/// The pixel at which an element has its origin, and how many pixels one of its units takes.
#[derive(Clone, Copy)]
struct Place {
    x: f64,
    y: f64,
    scale: f64,
}

impl Place {
    /// Every cell starts on a whole pixel, so that no seam shows between tiles.
    fn fitting(view_box: &[f64], size: [f32; 2]) -> Self {
        let ([width, height], cell) = (size.map(f64::from), f64::from(CELL));
        let &[x, y, across, down] = view_box else { unreachable!("a picture has a view box") };
        let pixels = (width * cell / across).min(height * cell / down);
        let scale = if pixels < 1.0 { pixels } else { pixels.floor() } / cell;
        let x = ((width - across * scale) / 2.0 - x * scale).round();
        Self { x, y: ((height - down * scale) / 2.0 - y * scale).round(), scale }
    }

    /// The place of an element within this one, if it is only moved and scaled.
    fn of(self, node: Node) -> Option<Self> {
        let transform = node.attribute("transform");
        let [x, y] = ["x", "y"].map(|name| node.attribute(name).and_then(|n| n.parse().ok()));
        let (x, y, scale) = match numbers(transform)[..] {
            [] => (x.unwrap_or(0.0), y.unwrap_or(0.0), 1.0),
            [x, y] if transform?.starts_with("translate(") => (x, y, 1.0),
            [x, y, scale] if transform?.contains(")scale(") => (x, y, scale),
            _ => return None,
        };
        let (x, y) = (self.x + x * self.scale, self.y + y * self.scale);
        Some(Self { x, y, scale: self.scale * scale })
    }
}

struct Painter<'a> {
    svg: &'a str,
    /// The picture's parts by id. An id is a hash of the part, so it can name a sprite too.
    parts: HashMap<&'a str, Node<'a, 'a>>,
    pixels: &'a mut Pixmap,
}

impl<'a> Painter<'a> {
    fn children(&mut self, parent: Node<'a, 'a>, place: Place) -> Result<(), PngError> {
        // Elements that are no sprites wait here, to be rasterised together.
        let mut waiting = Vec::new();
        for node in parent.children() {
            let name = node.tag_name().name();
            if name == "defs" || name == "rect" && node.attribute("fill") == Some(PAPER) {
                continue;
            }
            let placing = ["href", "x", "y", "transform"];
            let is_plain = node.attributes().all(|one| placing.contains(&one.name()));
            let is_whole = name == "text" || is_plain && ["use", "g"].contains(&name);
            let Some(own) = place.of(node).filter(|_| is_whole) else {
                waiting.push(node);
                continue;
            };
            self.rasterise(&std::mem::take(&mut waiting), place)?;
            if name == "g" { self.children(node, own)? } else { self.stamp(node, own)? }
        }
        self.rasterise(&waiting, place)
    }

    fn stamp(&mut self, node: Node<'a, 'a>, place: Place) -> Result<(), PngError> {
        let at_origin = match node.attribute("href") {
            Some(link) => format!(r#"<use href="{link}"/>"#),
            None => {
                let text = &self.svg[node.range()];
                format!(r#"<text x="0" y="0" {}"#, &text[text.find("font-size").unwrap_or(0)..])
            }
        };
        let sprite = sprite::of(&at_origin, place.scale, || self.tree(&[node], &at_origin))?;
        sprite.stamp(self.pixels, place.x.round() as i32, place.y.round() as i32);
        Ok(())
    }

    fn rasterise(&mut self, nodes: &[Node<'a, 'a>], place: Place) -> Result<(), PngError> {
        if nodes.is_empty() {
            return Ok(());
        }
        let body: String = nodes.iter().map(|node| &self.svg[node.range()]).collect();
        let [x, y, scale] = [place.x, place.y, place.scale].map(|number| number as f32);
        let transform = Transform::from_row(scale, 0.0, 0.0, scale, x, y);
        resvg::render(&self.tree(nodes, &body)?, transform, &mut self.pixels.as_mut());
        Ok(())
    }

    /// A picture of some text, with the parts that these elements use.
    fn tree(&self, users: &[Node<'a, 'a>], body: &str) -> Result<Tree, PngError> {
        let (mut defs, mut known, mut users) = (String::new(), Vec::new(), users.to_vec());
        while let Some(user) = users.pop() {
            for link in user.descendants().filter_map(|node| node.attribute("href")) {
                if let Some(&part) = self.parts.get(&link[1..]).filter(|_| !known.contains(&link)) {
                    defs += &self.svg[part.range()];
                    known.push(link);
                    users.push(part);
                }
            }
        }
        let svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"1\" height=\"1\" \
             font-family=\"{FONTS}\" stroke-linejoin=\"round\"><defs>{defs}</defs>{body}</svg>"
        );
        parse(&svg, fonts_for(&svg))
    }
}

#[cfg(test)]
mod tests;
