//! Parts of pictures that are kept as pixels.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::Tree;

use crate::PngError;

/// A part is rasterised once with this many pixels to a unit. Smaller sprites are shrunk from that
/// one, which is far quicker, because the scale changes whenever the board grows.
const MASTER_SCALE: f64 = 1.28;
/// When the sprites of a thread take more, all are forgotten.
const MAX_BYTES: usize = 64 << 20;

/// Premultiplied pixels, and where the first lies from the part's origin.
#[derive(Default)]
pub struct Sprite {
    left: i32,
    top: i32,
    width: usize,
    pixels: Vec<[u8; 4]>,
}

#[derive(Default)]
struct Known {
    /// By a part's text and the bits of the scale.
    sprites: HashMap<(String, u64), Rc<Sprite>>,
    bytes: usize,
}

thread_local!(static KNOWN: RefCell<Known> = RefCell::default());

/// The sprite of the part that has this text. `parse` is called only if it must be rasterised.
pub fn of(
    text: &str,
    scale: f64,
    parse: impl FnOnce() -> Result<Tree, PngError>,
) -> Result<Rc<Sprite>, PngError> {
    let key = (text.to_owned(), scale.to_bits());
    if let Some(sprite) = KNOWN.with_borrow(|known| known.sprites.get(&key).cloned()) {
        return Ok(sprite);
    }
    let sprite = Rc::new(match scale < MASTER_SCALE {
        true => of(text, MASTER_SCALE, parse)?.shrunk(scale / MASTER_SCALE),
        false => Sprite::new(&parse()?, scale as f32),
    });
    KNOWN.with_borrow_mut(|known| {
        let bytes = 4 * sprite.pixels.len() + text.len() + size_of::<(String, Sprite)>();
        if known.bytes + bytes > MAX_BYTES {
            *known = Known::default();
        }
        if bytes <= MAX_BYTES {
            known.bytes += bytes;
            known.sprites.insert(key, Rc::clone(&sprite));
        }
    });
    Ok(sprite)
}

impl Sprite {
    fn new(tree: &Tree, scale: f32) -> Self {
        let bounds = tree.root().abs_layer_bounding_box();
        let scaled =
            bounds.and_then(|bounds| bounds.transform(Transform::from_scale(scale, scale)));
        let Some(area) = scaled.and_then(|area| area.to_rect().round_out()) else {
            return Self::default();
        };
        let Some(mut pixels) = Pixmap::new(area.width(), area.height()) else {
            return Self::default();
        };
        let (left, top, width) = (area.left(), area.top(), area.width() as usize);
        let transform = Transform::from_row(scale, 0.0, 0.0, scale, -left as f32, -top as f32);
        resvg::render(tree, transform, &mut pixels.as_mut());
        Self { left, top, width, pixels: pixels.data().as_chunks().0.to_vec() }.trimmed()
    }

    fn rows(&self) -> impl ExactSizeIterator<Item = &[[u8; 4]]> + DoubleEndedIterator + Clone {
        self.pixels.chunks_exact(self.width.max(1))
    }

    /// Without its clear margin. The bounds of a part include what it cuts off.
    fn trimmed(self) -> Self {
        let shows = |pixel: &[u8; 4]| pixel[3] > 0;
        let top = self.rows().position(|row| row.iter().any(shows));
        let bottom = self.rows().rposition(|row| row.iter().any(shows));
        let left = self.rows().filter_map(|row| row.iter().position(shows)).min();
        let right = self.rows().filter_map(|row| row.iter().rposition(shows)).max();
        let Some(((top, bottom), (left, right))) = top.zip(bottom).zip(left.zip(right)) else {
            return Self::default();
        };
        let rows = self.rows().take(bottom + 1).skip(top);
        let pixels = rows.flat_map(|row| &row[left..=right]).copied().collect();
        let width = right + 1 - left;
        Self { left: self.left + left as i32, top: self.top + top as i32, width, pixels }
    }

    /// Each pixel is the mean of the area that it covers.
    fn shrunk(&self, factor: f64) -> Self {
        let (left, columns) = shares(self.left, self.width, factor);
        let (top, rows) = shares(self.top, self.rows().len(), factor);
        let mut pixels = Vec::with_capacity(columns.len() * rows.len());
        let (source, mut line) = (self.pixels.as_flattened(), vec![0.0_f32; 4 * self.width]);
        for (first, weights) in &rows {
            line.fill(0.0);
            for (row, weight) in source.chunks_exact(line.len()).skip(*first).zip(weights) {
                line.iter_mut().zip(row).for_each(|(sum, &byte)| *sum += f32::from(byte) * weight);
            }
            pixels.extend(columns.iter().map(|(first, weights)| {
                let covered = line.as_chunks::<4>().0[*first..].iter().zip(weights);
                let add = |sum: [f32; 4], (pixel, weight): (&[f32; 4], &f32)| {
                    std::array::from_fn(|channel| sum[channel] + pixel[channel] * weight)
                };
                covered.fold([0.5; 4], add).map(|sum| sum as u8)
            }));
        }
        Self { left, top, width: columns.len(), pixels }
    }

    /// Lays it over opaque pixels, with its origin at a point.
    pub fn stamp(&self, onto: &mut Pixmap, x: i32, y: i32) {
        let (x, y, width) = (x + self.left, y + self.top, onto.width() as usize);
        let skipped = |start: i32| start.max(0) as usize;
        let lines = onto.data_mut().as_chunks_mut::<4>().0.chunks_exact_mut(width);
        for (line, row) in lines.skip(skipped(y)).zip(self.rows().skip(skipped(-y))) {
            for (below, above) in line.iter_mut().skip(skipped(x)).zip(row.iter().skip(skipped(-x)))
            {
                match above[3] {
                    0 => {}
                    u8::MAX => *below = *above,
                    alpha => {
                        let kept = |byte: u8| (u16::from(byte) * u16::from(!alpha) + 127) / 255;
                        *below =
                            std::array::from_fn(|i| above[i].saturating_add(kept(below[i]) as u8));
                    }
                }
            }
        }
    }
}

/// For a line of pixels that shrinks toward the origin: where the short line starts, and for each
/// of its pixels the first of the long line that it covers and how much each of those counts.
fn shares(start: i32, length: usize, factor: f64) -> (i32, Vec<(usize, Vec<f32>)>) {
    let edge = |index: usize| (f64::from(start) + index as f64) * factor;
    let (low, high) = (edge(0).floor() as i32, edge(length).ceil() as i32);
    let share = |pixel: i32| {
        let (from, to) = (f64::from(pixel), f64::from(pixel + 1));
        let first = ((from / factor - f64::from(start)) as usize).min(length);
        let covered = (first..length).take_while(|&index| edge(index) < to);
        let weight = |index| (edge(index + 1).min(to) - edge(index).max(from)).max(0.0) as f32;
        (first, covered.map(weight).collect())
    };
    (low, (low..high).filter(|_| length > 0).map(share).collect())
}
