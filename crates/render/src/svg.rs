//! Writing SVG.
//!
//! A picture has no style sheet, and refers to its parts only with `<use>`. A part's id is a hash
//! of its text, so where two pictures on one page share an id they mean the same by it.

use std::collections::HashSet;
use std::fmt::Display;

use unicode_width::UnicodeWidthChar;

pub const INK: &str = "#3b2c20";
pub const FAINT_INK: &str = "#7d6b57";
pub const PAPER: &str = "#f1e7d0";
pub const CARD: &str = "#fffaf0";
pub const RULE: &str = "#d9c9a8";
pub const FONTS: &str = "'Segoe UI',Helvetica,Arial,'Liberation Sans','DejaVu Sans',sans-serif";

/// Appends formatted text to a string.
macro_rules! put {
    ($out:expr, $($format:tt)+) => {{
        let text = format!($($format)+);
        $out.push_str(&text)
    }};
}
pub(crate) use put;

/// A rectangle in a picture's own units.
#[derive(Clone, Copy)]
pub struct Frame {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Frame {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// A `<rect>` with these further attributes.
    pub fn rect(self, attributes: impl Display) -> String {
        let Self { x, y, width, height } = self;
        format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" {attributes}/>"#)
    }

    pub fn paper(self) -> String {
        self.rect(format_args!(r#"rx="12" fill="{PAPER}""#))
    }
}

/// The parts of one picture, which go in its `<defs>`.
#[derive(Default)]
pub struct SvgDefs {
    text: String,
    ids: HashSet<String>,
}

impl SvgDefs {
    /// Defines a part, once however often it is asked for, and returns its id.
    pub fn define(&mut self, content: &str) -> String {
        const DIGITS: &[u8] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
        let fnv = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        let hash = content.bytes().fold(0xcbf2_9ce4_8422_2325, fnv);
        let digits =
            (0..6).map(|place| char::from(DIGITS[(hash / 62_u64.pow(place) % 62) as usize]));
        let id: String = ['c'].into_iter().chain(digits).collect();
        if self.ids.insert(id.clone()) {
            put!(self.text, r#"<g id="{id}">{content}</g>"#);
        }
        id
    }

    /// A part with its origin at a point.
    pub fn place(&mut self, content: &str, (x, y): (i32, i32)) -> String {
        format!(r##"<use href="#{}" x="{x}" y="{y}"/>"##, self.define(content))
    }

    /// A part with these further attributes.
    pub fn with(&mut self, content: &str, attributes: impl Display) -> String {
        format!(r##"<use href="#{}" {attributes}/>"##, self.define(content))
    }

    /// A part with its origin at a point, at another size.
    pub fn scaled(&mut self, content: &str, (x, y): (i32, i32), scale: f64) -> String {
        self.with(content, format_args!(r#"transform="translate({x} {y})scale({scale:.2})""#))
    }

    /// The whole picture, with `percent` pixels to a hundred units.
    pub fn finish(self, frame: Frame, percent: u16, label: &str, body: &str) -> String {
        let Frame { x, y, width, height } = frame;
        let pixels = |units: i32| (i64::from(units) * i64::from(percent) / 100).max(1);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{x} {y} {width} {height}\" \
             width=\"{}\" height=\"{}\" role=\"img\" aria-label=\"{}\" font-family=\"{FONTS}\" \
             stroke-linejoin=\"round\"><defs>{}</defs>{body}</svg>",
            pixels(width),
            pixels(height),
            escape(label),
            self.text,
        )
    }
}

/// How a line of text is set.
#[derive(Clone, Copy)]
pub struct Type {
    size: i32,
    fill: &'static str,
    anchor: &'static str,
    weight: &'static str,
}

impl Type {
    pub const fn plain(size: i32) -> Self {
        Self { size, fill: FAINT_INK, anchor: "start", weight: "" }
    }

    pub const fn bold(size: i32) -> Self {
        Self { fill: INK, weight: r#" font-weight="bold""#, ..Self::plain(size) }
    }

    pub const fn centred(self) -> Self {
        Self { anchor: "middle", ..self }
    }

    pub const fn flush_right(self) -> Self {
        Self { anchor: "end", ..self }
    }

    pub fn set(self, (x, y): (i32, i32), text: impl Display) -> String {
        let Self { size, fill, anchor, weight } = self;
        format!(
            r#"<text x="{x}" y="{y}" font-size="{size}" fill="{fill}" text-anchor="{anchor}"{weight}>{}</text>"#,
            escape(&text.to_string())
        )
    }
}

fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '"' => escaped += "&quot;",
            // XML has no way to write these.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => escaped.push('\u{fffd}'),
            _ => escaped.push(c),
        }
    }
    escaped
}

/// Text cut to about the width of so many ordinary letters.
pub fn shorten(text: &str, letters: usize) -> String {
    let quarters = |c: char| match c {
        'W' | 'M' | 'm' | 'w' | '@' => 6,
        'i' | 'l' | 'j' | 'I' | ' ' | '.' => 2,
        'A'..='Z' => 5,
        _ => (4 * c.width().unwrap_or(0)).max(1),
    };
    if text.chars().map(quarters).sum::<usize>() <= 4 * letters {
        return text.to_owned();
    }
    let mut used = 6;
    let kept = text.chars().take_while(|&c| {
        used += quarters(c);
        used <= 4 * letters
    });
    kept.chain(['…']).collect()
}
