//! Capitals and digits made of strokes, for PNG pictures on a machine without fonts.

use resvg::usvg::roxmltree::{Document, Node};

use crate::svg::put;

/// Each letter is 4 wide and 6 high, and the next starts this far on.
const ADVANCE: f32 = 5.6;

#[rustfmt::skip]
const LETTERS: &[(char, &str)] = &[
    ('A', "M0 6 2 0 4 6M1 4H3"), ('B', "M0 3H2Q4 3 4 4.5T2 6H0V0H2Q4 0 3.5 2L2 3"),
    ('C', "M4 1C2-1 0 0 0 3S2 7 4 5"), ('D', "M0 0V6C5 7 5-1 0 0"), ('E', "M4 0H0V6H4M0 3H3"),
    ('F', "M4 0H0V6M0 3H3"), ('G', "M4 1C2-1 0 0 0 3S2 7 4 5V3H2"), ('H', "M0 0V6M4 0V6M0 3H4"),
    ('I', "M1 0H3M2 0V6M1 6H3"), ('J', "M3 0V4Q3 7 0 5.5"), ('K', "M0 0V6M4 0 0 4M1 3 4 6"),
    ('L', "M0 0V6H4"), ('M', "M0 6V0L2 4 4 0V6"), ('N', "M0 6V0L4 6V0"),
    ('O', "M0 3C0-1 4-1 4 3S0 7 0 3"), ('P', "M0 6V0C5-1 5 4 0 3"),
    ('Q', "M0 3C0-1 4-1 4 3S0 7 0 3M2 4 4 6"), ('R', "M0 6V0C5-1 5 4 0 3M2 3 4 6"),
    ('S', "M4 1C1-2-2 2 2 3S3 8 0 5"), ('T', "M0 0H4M2 0V6"), ('U', "M0 0V4C0 7 4 7 4 4V0"),
    ('V', "M0 0 2 6 4 0"), ('W', "M0 0 1 6 2 2 3 6 4 0"), ('X', "M0 0 4 6M4 0 0 6"),
    ('Y', "M0 0 2 3 4 0M2 3V6"), ('Z', "M0 0H4L0 6H4"), ('0', "M0 3C0-1 4-1 4 3S0 7 0 3"),
    ('1', "M1 1 2.5 0V6"), ('2', "M0 1C2-2 7 1 0 6H4"), ('3', "M0 0H4L2 2.5C5 3 4 8 0 5.5"),
    ('4', "M3 6V0L0 4H4"), ('5', "M4 0H1L0 3C5 1 5 8 0 5.5"), ('6', "M3 0C-3 5 3 8 4 5S1 2 .5 3"),
    ('7', "M0 0H4L1 6"), ('8', "M2 3C-2-1 6-1 2 3-3 7 7 7 2 3"), ('9', "M1 6C7 1 1-2 0 1S3 4 3.5 3"),
    ('-', "M1 3H3"), ('_', "M0 6H4"), ('.', "M2 6h.1"), (',', "M2 5.5 1 7"), ('\'', "M2 0V2"),
    (':', "M2 2h.1M2 6h.1"), ('=', "M0 2H4M0 4H4"), ('%', "M0 6 4 0M0 1h.1M4 5h.1"),
    ('(', "M3 0Q0 3 3 6"), (')', "M1 0Q4 3 1 6"), ('×', "M1 2 4 5M4 2 1 5"),
    ('…', "M0 6h.1M2 6h.1M4 6h.1"), (' ', "M0 0"),
];

/// The picture with strokes in the place of its text. `None` if it cannot be read.
pub fn without_fonts(svg: &str) -> Option<String> {
    let document = Document::parse(svg).ok()?;
    let (mut lettered, mut done) = (String::new(), 0);
    for text in document.descendants().filter(|node| node.has_tag_name("text")) {
        lettered += svg.get(done..text.range().start)?;
        lettered += &strokes(text)?;
        done = text.range().end;
    }
    Some(lettered + &svg[done..])
}

fn strokes(text: Node) -> Option<String> {
    let number = |name| text.attribute(name)?.parse::<f32>().ok();
    let letters: Vec<char> = text.text().unwrap_or_default().to_uppercase().chars().collect();
    let unit = number("font-size")? / 10.0;
    let width = letters.len() as f32 * ADVANCE * unit;
    let indent = match text.attribute("text-anchor") {
        Some("middle") => width / 2.0,
        Some("end") => width,
        _ => 0.0,
    };
    let (x, y) = (number("x")? - indent + unit, number("y")? - 6.5 * unit);
    let weight = if text.has_attribute("font-weight") { 1.1 } else { 0.7 };
    let mut strokes = format!(
        r#"<g transform="translate({x} {y})scale({unit})" fill="none" stroke="{}" stroke-width="{weight}" stroke-linecap="round">"#,
        text.attribute("fill")?
    );
    for (index, letter) in letters.iter().enumerate() {
        let path =
            LETTERS.iter().find(|(c, _)| c == letter).map_or("M0 1H4V6H0z", |(_, path)| path);
        put!(strokes, r#"<path transform="translate({})" d="{path}"/>"#, index as f32 * ADVANCE);
    }
    Some(strokes + "</g>")
}
