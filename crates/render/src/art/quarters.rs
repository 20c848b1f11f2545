//! The inside of the City of Carcassonne, which is one picture across twelve tiles. Its units are
//! those of the start tile, `CO07`.

use carcassonne::{Mark, Quarter, Tile};

use super::{drawing, inked};
use crate::layout::Thing;
use crate::plane::{Point, point};
use crate::svg::{SvgDefs, put};

/// The middle of the city, where its four quarters meet.
const CROSS: Point = point(0.0, 50.0);

/// Where a standard tile of the city has its north-west corner in the picture.
pub fn corner(tile: &Tile) -> Option<Point> {
    let is_standard = tile.has_mark(Mark::Carcassonne) && Tile::standard(tile.kind()) == Some(tile);
    let number: u8 = tile.kind().as_str().get(2..).filter(|_| is_standard)?.parse().ok()?;
    let (column, row) = ((number - 1) % 4, (number - 1) / 4);
    Some(point(f64::from(column) - 2.0, f64::from(row) - 1.0) * 100.0)
}

/// How a quarter looks, and the signs of the way to it from the middle of the city.
struct Look {
    way: Point,
    paving: &'static str,
    building: String,
}

fn look(quarter: Quarter) -> Look {
    let (way, paving, building) = match quarter {
        Quarter::Castle => (point(-1.0, -1.0), "#e9c7c0", KEEP.to_owned()),
        Quarter::Market => (point(1.0, -1.0), "#d9e6b0", market()),
        Quarter::Cathedral => (point(-1.0, 1.0), "#cdd9ea", super::CATHEDRAL.to_owned()),
        Quarter::Blacksmith => (point(1.0, 1.0), "#d2cdc6", FORGE.to_owned()),
        other => unreachable!("{other:?} has no drawing"),
    };
    Look { way, paving, building }
}

fn in_quarter(quarter: Quarter, x: f64, y: f64) -> Point {
    let way = look(quarter).way;
    CROSS + point(way.x * x, way.y * y)
}

/// The middle of the square in which a quarter's followers wait.
pub fn square(quarter: Quarter) -> Point {
    in_quarter(quarter, 42.0, 47.0)
}

/// Where the count stands, between the square and the quarter's building.
pub fn count_place(quarter: Quarter) -> Point {
    in_quarter(quarter, 88.0, 24.0)
}

pub fn interior(defs: &mut SvgDefs) -> String {
    let mut city =
        r##"<path d="M-146 50H146M0-46V146" stroke="#fbf3dc" stroke-width="7"/>"##.to_owned();
    for &quarter in Quarter::ALL {
        let Look { paving, building, .. } = look(quarter);
        let (x, y) = (square(quarter) - point(35.0, 39.0)).rounded();
        put!(
            city,
            r##"<rect x="{x}" y="{y}" width="70" height="78" rx="9" fill="{paving}" stroke="#927d4e"/>"##
        );
        let houses = [(135.0, 14.0), (118.0, 13.0), (88.0, 86.0)];
        for (style, (x, y)) in houses.into_iter().enumerate() {
            let house = drawing(Thing::House(2 * style + quarter as usize));
            city += &defs.place(&house, in_quarter(quarter, x, y).rounded());
        }
        city += &defs.place(&inked(&building), in_quarter(quarter, 111.0, 53.0).rounded());
    }
    city + &defs.place(&drawing(Thing::Well), CROSS.rounded())
}

pub const KEEP: &str = concat!(
    r##"<circle r="26" fill="#e9c7c0" stroke="#b3925f" stroke-width="1"/><path d="M-20 17l3 3H19l5-5V4z" fill="#0003" stroke="none"/>"##,
    r##"<path d="M0-18V-30L9-27 0-24" fill="#7b2fa8" stroke-width=".9"/>"##,
    r##"<path d="M-8-19h3.2v2.5h3.2V-19H1.6v2.5H4.8V-19H8V4H-8z" fill="#eee8d9"/>"##,
    r##"<path d="M-13-1h3.7v2.4h3.7V-1h3.7v2.4H1.9V-1H5.6v2.4H9.3V-1H13V17H-13z" fill="#d9d0bc"/>"##,
    r##"<path d="M-21-6H-12V18H-21zM12-6H21V18H12z" fill="#eee8d9"/><path d="M-22.5-6-16.5-17-10.5-6zM22.5-6 16.5-17 10.5-6z" fill="#c93f2c"/>"##,
    r##"<path d="M-4.5 17V10a4.5 4.5 0 0 1 9 0v7z" fill="#54392a"/><path d="M-16.5 0V5M16.5 0V5M-3-12V-7M3-12V-7" stroke-width="1.6"/>"##,
);

const FORGE: &str = concat!(
    r##"<circle r="26" fill="#d2cdc6" stroke="#b3925f" stroke-width="1"/>"##,
    r##"<path d="M9-25C4-30 12-33 14-29 20-31 21-24 15-24z" fill="#8d8a8c" stroke="#55515a"/><path d="M8-23H14V-10H8z" fill="#9c8f7d"/>"##,
    r##"<path d="M-18-7H18V11H-18z" fill="#eadbb9"/><path d="M-21-6-15-17H15L21-6z" fill="#56749a"/>"##,
    r##"<path d="M-12 11V2Q-12-3 0-3T12 2V11z" fill="#f4511e"/><path d="M-7 11Q-7 1 0 0 7 1 7 11z" fill="#ffc21f" stroke="none"/>"##,
    r##"<path d="M-17 6H13V11Q5 11 5 16L10 19V22H-8V19L-3 16Q-3 12-8 12-14 11-17 6z" fill="#33363d" stroke="#fffaf0" stroke-width="1"/>"##,
);

const STALL: &str = concat!(
    r##"<path d="M-8-3V9M8-3V9" stroke-width="1.2"/><path d="M-9 4H9V9H-9z" fill="#a96c3a"/>"##,
    r##"<g stroke-width="3.2" stroke-linecap="round"><path d="M-5 2.6h.1M5 2.6h.1" stroke="#f0b429"/><path d="M-1.7 2.6h.1M1.7 2.6h.1" stroke="#dd2f2a"/></g>"##,
    r##"<path d="M-7.5-10H7.5L10.5-2H-10.5z" fill="#fffaf0"/><path d="M-7.5-10h3L-6.3-2h-4.2zM-1.5-10h3L2.1-2H-2.1zM7.5-10h-3L6.3-2h4.2z" fill="#3f8f45"/>"##,
);

fn market() -> String {
    let stall = |place: &str| format!(r#"<g transform="translate({place})">{STALL}</g>"#);
    let ground = r##"<circle r="26" fill="#d9e6b0" stroke="#b3925f" stroke-width="1"/>"##;
    [ground, &stall("0 -12"), &stall("-12 8"), &stall("12 8")].concat()
}
