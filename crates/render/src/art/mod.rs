//! The drawings of everything that stands on a tile, each upright and centred on (0, 0).

pub mod dragon;
pub mod landmarks;
pub mod pieces;
pub mod quarters;

use carcassonne::{Goods, Mark};

use crate::layout::Thing;
use crate::svg::{Frame, SvgDefs};

const ROOFS: [&str; 4] = ["#cf5a35", "#b5432e", "#e07b3f", "#5f7c9e"];

/// A tile's mark by itself, in a square from (-30, -30) to (30, 30).
///
/// ```
/// assert!(carcassonne_render::mark_svg(carcassonne::Mark::Volcano).starts_with("<svg"));
/// ```
pub fn mark_svg(mark: Mark) -> String {
    alone(Thing::Mark(mark), mark.name())
}

/// The sign of the princess by itself, in a square from (-30, -30) to (30, 30).
///
/// ```
/// assert!(carcassonne_render::princess_svg().starts_with("<svg"));
/// ```
pub fn princess_svg() -> String {
    alone(Thing::Princess, "princess")
}

fn alone(thing: Thing, label: &str) -> String {
    SvgDefs::default().finish(Frame::new(-30, -30, 60, 60), 100, label, &drawing(thing))
}

pub fn drawing(thing: Thing) -> String {
    let body = match thing {
        Thing::House(style) => house(style),
        Thing::Plant(style) => return plant(style),
        Thing::Tower => TOWER.to_owned(),
        Thing::Gate => GATE.to_owned(),
        Thing::Boat => BOAT.to_owned(),
        Thing::Well => WELL.to_owned(),
        Thing::Monastery => MONASTERY.to_owned(),
        Thing::Garden => GARDEN.to_owned(),
        Thing::Inn => INN.to_owned(),
        Thing::Cathedral => CATHEDRAL.to_owned(),
        Thing::Shield => SHIELD.to_owned(),
        Thing::Princess => dragon::PRINCESS.to_owned(),
        Thing::Mark(Mark::Volcano) => dragon::VOLCANO.to_owned(),
        Thing::Mark(Mark::Dragon) => dragon::mark(),
        Thing::Mark(Mark::Portal) => dragon::PORTAL.to_owned(),
        Thing::Mark(Mark::Tower) => landmarks::TOWER_SITE.to_owned(),
        Thing::Mark(Mark::Hill) => landmarks::HILL.to_owned(),
        Thing::Mark(Mark::Vineyard) => landmarks::VINEYARD.to_owned(),
        Thing::Mark(Mark::Bazaar) => landmarks::BAZAAR.to_owned(),
        Thing::Mark(Mark::Circus) => landmarks::CIRCUS.to_owned(),
        Thing::Mark(Mark::Acrobats) => landmarks::ACROBATS.to_owned(),
        Thing::Mark(Mark::Carcassonne) => quarters::KEEP.to_owned(),
        Thing::Mark(Mark::Abbey) => landmarks::ABBEY.to_owned(),
        Thing::Shrine => landmarks::SHRINE.to_owned(),
        Thing::Herd => landmarks::herd(),
        Thing::Mark(other) => unreachable!("{other:?} has no drawing"),
        Thing::Goods(goods) => format!("{MEDAL}{}", ware(goods)),
    };
    inked(&body)
}

/// A drawing with the thin brown outline that all have.
pub fn inked(body: &str) -> String {
    format!(r##"<g stroke="#54392a" stroke-width=".6">{body}</g>"##)
}

fn house(style: usize) -> String {
    let roof = ROOFS[[0, 1, 2, 0, 1, 2, 3, 0][style % 8]];
    let gabled = format!(
        r##"<path d="M-7 6V0L-3.5-5 0 0V6z" fill="#fff6e0"/><path d="M0 6V0H7V6z" fill="#e3d0ab"/><path d="M-3.5-5.5H4L8 .8H0z" fill="{roof}"/><path d="M-3.5 6V2.5M2.3 2.3V4M4.8 2.3V4" stroke-width="1.4"/>"##
    );
    let shadow = r##"<path d="M-6 6l2 1.5H9V2H6z" fill="#0003" stroke="none"/>"##;
    match style % 8 {
        0 | 1 => format!("{shadow}{gabled}"),
        2 | 3 => format!(r#"{shadow}<g transform="scale(-1 1)">{gabled}</g>"#),
        4 | 5 => format!(
            r##"{shadow}<path d="M-6.5 0H6.5V6H-6.5z" fill="#f8ebcd"/><path d="M-8 1.2-5-5H5L8 1.2z" fill="{roof}"/><path d="M0 6V2.7M-3.7 2.7V4.2M3.7 2.7V4.2M3-4V-6.7" stroke-width="1.4"/>"##
        ),
        _ => format!(
            r##"{shadow}<path d="M0 1H7V6H0z" fill="#e3d0ab"/><path d="M0-2.5H6L8 1.7H0z" fill="#cf5a35"/><path d="M-6-2H1V6H-6z" fill="#fff6e0"/><path d="M-7.2-1.5-2.5-7.5 2.2-1.5z" fill="{roof}"/><path d="M-2.5 6V3.3M-2.5 0V1.6" stroke-width="1.4"/>"##
        ),
    }
}

fn plant(style: usize) -> String {
    let shadow = r##"<ellipse cx="1.5" cy="5.5" rx="5" ry="2" fill="#1e401433"/>"##;
    let trunk = r##"<path d="M0 1V6" stroke="#6b482b" stroke-width="1.6"/>"##;
    let crown = |dark: &str, light: &str| {
        format!(
            r##"{shadow}{trunk}<path d="M-3 3a3.2 3.2 0 0 1-1.2-6 4.2 4.2 0 0 1 8.4 0A3.2 3.2 0 0 1 3 3z" fill="{dark}" stroke="#2f5c26" stroke-width=".6"/><circle cx="-1.2" cy="-3" r="2.4" fill="{light}"/>"##
        )
    };
    match style % 6 {
        0 | 1 => crown("#4a8a35", "#68a845"),
        2 => crown("#649c36", "#8abd4c"),
        3 => format!(
            r##"{shadow}{trunk}<path d="M0-7.5 3.3-2H2L5 3.5H-5L-2-2H-3.3z" fill="#35733c" stroke="#24502a" stroke-width=".6"/>"##
        ),
        4 => r##"<path d="M-4.5 3a2.6 2.6 0 0 1 2-4 3 3 0 0 1 5.4.3A2.4 2.4 0 0 1 4.5 3z" fill="#5b9a3b" stroke="#3d732c" stroke-width=".6"/>"##.to_owned(),
        _ => r##"<g stroke-linecap="round" fill="none"><path d="M-3 3-4 0M-2 3V-1M-1 3 .5 0M3 1V-2M4 1 5-1" stroke="#62993b" stroke-width=".8"/><path d="M-2-1.5h.1M3-2.5h.1M-4.3-.5h.1" stroke="#fffbe6" stroke-width="1.7"/></g>"##.to_owned(),
    }
}

const TOWER: &str = r##"<path d="M-4-4V3a4 2 0 0 0 8 0V-4z" fill="#e9e2d2"/><path d="M1.5-3V4.8Q4 4.4 4 3V-4z" fill="#0002" stroke="none"/><path d="M-5.2-3.5 0-11 5.2-3.5Q0-1.2-5.2-3.5z" fill="#56749a"/><path d="M0-.5V2" stroke-width="1.2"/>"##;

const GATE: &str = r##"<path d="M-6-4H6V6H-6z" fill="#d9d0bc"/><path d="M-9-8h1.7v1.5h1.6V-8H-4V6.5H-9zM9-8H7.3v1.5H5.7V-8H4V6.5H9z" fill="#eee8d9"/><path d="M-2.7 6V1.5a2.7 2.7 0 0 1 5.4 0V6z" fill="#54392a"/><path d="M-6.5-3V0M6.5-3V0" stroke-width="1.1"/>"##;

const WELL: &str = r##"<circle r="4" fill="#cfc6b2"/><circle r="2.3" fill="#5fb0de"/>"##;

const BOAT: &str = r##"<path d="M-13 6h5M5 9h7M-6 12h7M8-4h5" stroke="#d5efff" stroke-width=".9"/><path d="M-8 3H8L5 7H-5z" fill="#96623a"/><path d="M0 3V-11Q7-5 6.5 1H0M-1.5-8-6 1H-1.5z" fill="#fffaf0"/>"##;

const MONASTERY: &str = concat!(
    r##"<circle r="22" fill="#e4d6a8" stroke="#587f36" stroke-width="2.4"/>"##,
    r##"<path d="M-17 13l3 3H17l3-4V2z" fill="#0003" stroke="none"/>"##,
    r##"<path d="M-3-1H17V13H-3z" fill="#eadbb9"/><path d="M-3-9H13L19 1H-3z" fill="#c93f2c"/>"##,
    r##"<path d="M-18 4H-12V13H-18z" fill="#eadbb9"/><path d="M-19.5 5-17-1H-12V5z" fill="#c93f2c"/>"##,
    r##"<path d="M-13-10H-1V14H-13z" fill="#fff8e6"/><path d="M-14.7-9.5-7-21 .7-9.5z" fill="#dc4e33"/>"##,
    r##"<path d="M-7-21V-27M-9.2-24.7H-4.8" stroke-width="1.2"/>"##,
    r##"<path d="M-9.7 14V8a2.7 2.7 0 0 1 5.4 0v6zM-8.7-2V-5a1.7 1.7 0 0 1 3.4 0v3z" fill="#6b482b"/>"##,
    r##"<path d="M3 5V9M8 5V9M13 5V9" stroke="#49688f" stroke-width="2.2" stroke-linecap="round"/>"##,
);

const GARDEN: &str = concat!(
    r##"<circle r="13.5" fill="#3f7f35" stroke="#2b5c27" stroke-width="2.6"/>"##,
    r##"<path d="M-14 0H14M0-14V14" stroke="#f3e6c0" stroke-width="3"/>"##,
    r##"<g stroke-linecap="round" stroke-width="3.4"><path d="M-8-4.5h.1M-4.5-8h.1M8 4.5h.1M4.5 8h.1" stroke="#ff8fb3"/>"##,
    r##"<path d="M8-4.5h.1M4.5-8h.1M-8 4.5h.1M-4.5 8h.1" stroke="#ffe14d"/></g>"##,
    r##"<circle r="4" fill="#f3e6c0"/><circle r="2.4" fill="#5fb0de" stroke="none"/>"##,
);

const INN: &str = concat!(
    r##"<path d="M-13 6C-13 0 12-1 13 6 13 14-12 15-13 6z" fill="#56aede" stroke="#e6dcae" stroke-width="1.4"/>"##,
    r##"<path d="M-7 9H-2M2 10.5H7" stroke="#d5efff" stroke-width=".9"/>"##,
    r##"<path d="M-9-4H7V5H-9z" fill="#fff6e0"/><path d="M-9 0H7M-5-4V5M3-4V5"/><path d="M-1 5V1" stroke-width="2.4"/>"##,
    r##"<path d="M-11-3.5-7-12H5L9-3.5z" fill="#dd2f2a"/><path d="M7-2H13"/><path d="M9-2h3.5v3.7H9z" fill="#ffd21f"/>"##,
);

const CATHEDRAL: &str = concat!(
    r##"<circle r="26" fill="#efe3c6" stroke="#b3925f" stroke-width="1"/>"##,
    r##"<path d="M-20 18l3 3H19l5-5V4z" fill="#0003" stroke="none"/>"##,
    r##"<path d="M-21 5H21V18H-21z" fill="#ddd5c4"/><path d="M-22.5 6-19-2H19L22.5 6z" fill="#56749a"/>"##,
    r##"<path d="M-7 19V-6L0-14 7-6V19z" fill="#fffaf0"/><path d="M-15-13H-7V19H-15zM7-13H15V19H7z" fill="#eee7d7"/>"##,
    r##"<path d="M-16-13-11-29-6-13zM6-13 11-29 16-13z" fill="#44628c"/>"##,
    r##"<circle cy="-1" r="4" fill="#e9a92f"/><path d="M-4-1H4M0-5V3M0-14V-20M-2-18H2"/>"##,
    r##"<path d="M-3.5 19V12Q-3.5 8.5 0 7 3.5 8.5 3.5 12V19z" fill="#6b482b"/>"##,
    r##"<path d="M-11-9V-4M11-9V-4M-11 3V9M11 3V9" stroke="#49688f" stroke-width="2.2" stroke-linecap="round"/>"##,
);

const SHIELD: &str = concat!(
    r##"<path d="M-7.5-8.5H7.5V0Q7.5 6.5 0 10-7.5 6.5-7.5 0z" fill="#fff" stroke="#1b2f5c" stroke-width="1.4"/>"##,
    r##"<path d="M-6.5-7.5H0V0H6.5Q6.5 5.8 0 9V0H-6.5z" fill="#2559c4" stroke="none"/>"##,
);

const MEDAL: &str = r##"<circle r="9.5" fill="#fffaf0" stroke-width="1.2"/>"##;

fn ware(goods: Goods) -> &'static str {
    match goods {
        Goods::Wine => {
            r##"<path d="M-3.7-6H3.7Q7 0 3.7 6H-3.7Q-7 0-3.7-6z" fill="#96304a"/><path d="M-5-2.8H5M-5 2.8H5" stroke="#f0c987" stroke-width="1.1"/>"##
        }
        Goods::Grain => {
            r##"<path d="M-4 6.5-1.3 1.5-6-4-2.5-4.3 0-7.5 2.5-4.3 6-4 1.3 1.5 4 6.5z" fill="#f0b429"/><path d="M-2.5-4.3-.5 1M2.5-4.3.5 1"/><path d="M-2 1.5H2" stroke-width="1.4"/>"##
        }
        Goods::Cloth => {
            r##"<path d="M-4.5-4H5V6L2.6 4.5.2 6-2.1 4.5-4.5 6z" fill="#2f9bc4"/><rect x="-6" y="-5.7" width="12" height="4" rx="2" fill="#7fd0ea"/>"##
        }
        other => unreachable!("{other:?} has no drawing"),
    }
}
