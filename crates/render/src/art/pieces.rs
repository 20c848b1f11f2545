//! The drawings of what the later expansions bring besides tiles and players' figures, each upright
//! and centred on (0, 0).

use crate::svg::put;

/// How much taller a tower is drawn for each floor.
const FLOOR_HEIGHT: i32 = 7;
/// A higher tower would hide the next tile, so only its number tells.
const MOST_FLOORS_DRAWN: u8 = 5;
/// How far below the middle of its foundation a tower stands.
const TOWER_FOOT: i32 = 10;

pub const BIG_TOP: &str = concat!(
    r##"<g stroke="#4a1410" stroke-width="1">"##,
    r##"<path d="M0-17V-29L10-25.5 0-22z" fill="#ffd21f"/><path d="M-18 0H18L21 16Q0 22-21 16z" fill="#fff"/>"##,
    r##"<path d="M-13 0h5L-9 18.4-15 17.4zM13 0H8L9 18.4 15 17.4z" fill="#d22b2b" stroke="none"/><path d="M0 3Q1 13 6.5 18.8H-6.5Q-1 13 0 3z" fill="#3b1a14"/>"##,
    r##"<path d="M0-19Q7-7 23 0q-4.6 6-9.2 1.5Q9.2 7 4.6 2 0 7-4.6 2-9.2 7-13.8 1.5-18.4 6-23 0-7-7 0-19z" fill="#d22b2b"/>"##,
    r##"<path d="M0-19Q5-6 13.8 1.5 9.2 7 4.6 2zM0-19Q-5-6-13.8 1.5-9.2 7-4.6 2z" fill="#fff" stroke-width=".5"/>"##,
    "</g>",
);

/// In a purple cloak, which is no player's colour.
pub const COUNT: &str = concat!(
    r##"<g stroke="#25083a" stroke-width="1">"##,
    r##"<path d="M-5-8H5Q13-4 16 18Q0 22-16 18-13-4-5-8z" fill="#7b2fa8"/><path d="M-2-6H2L5 20H-5z" fill="#e9a92f" stroke-width=".6"/>"##,
    r##"<path d="M-5-8H5Q9-6 10.5-2 4 1 0-4-4 1-10.5-2-9-6-5-8z" fill="#fff" stroke-width=".7"/>"##,
    r##"<circle cy="-12" r="5" fill="#ffe6cf"/><path d="M2-19Q7-29 15-25 11-19 4-17z" fill="#fff" stroke-width=".7"/>"##,
    r##"<path d="M-9-14C-8-23 8-23 9-14Q0-16-9-14z" fill="#7b2fa8"/><path d="M-3-10Q0-12 3-10M0-9V-6.5" fill="none" stroke-width="1.2"/>"##,
    "</g>",
);

/// A wooden bridge from west to east across a whole tile.
pub const BRIDGE: &str = concat!(
    r##"<path d="M-50 0Q0 4 50 0V7Q0 22-50 7z" fill="#0005" stroke="none"/>"##,
    r##"<path d="M-50-6Q0-11 50-6V6Q0 11-50 6z" fill="#ecc98b"/>"##,
    r##"<path d="M-48 0H49" stroke="#9a6a36" stroke-width="14" stroke-dasharray=".8 4.2"/>"##,
    r##"<path d="M-49-6.5Q0-12 49-6.5M-49 6.5Q0 12 49 6.5" fill="none" stroke="#6b4020" stroke-width="2.6"/>"##,
    r##"<path d="M-47-6.7h.1M-24-8.6h.1M0-9.2h.1M24-8.6h.1M47-6.7h.1M-47 6.7h.1M-24 8.6h.1M0 9.2h.1M24 8.6h.1M47 6.7h.1" stroke="#4a2b14" stroke-width="4.6" stroke-linecap="round"/>"##,
);

/// Four towers round a court in which a follower can stand.
pub fn castle() -> String {
    let tower = |x: i32, y: i32| {
        format!(
            r##"<g transform="translate({x} {y})"><path d="M-6-7V5a6 2.5 0 0 0 12 0V-7z" fill="#eee8d9"/><path d="M-7.5-6 0-18 7.5-6Q0-3-7.5-6z" fill="#c93f2c"/><path d="M0-1V3" stroke-width="1.5"/></g>"##
        )
    };
    [
        r##"<path d="M-25-19H31V29H-25z" fill="#0004" stroke="none"/><path d="M-25-21H25V23H-25z" fill="#a39b8c" stroke-width="1"/><path d="M-20-12H20V15H-20z" fill="#efe3c6"/>"##,
        r##"<path d="M-19-21H19M-19 15H19" stroke="#eee8d9" stroke-width="4" stroke-dasharray="4 2.8"/><path d="M-25 16H25V26H-25z" fill="#d9d0bc"/><path d="M-4 26V22a4 4 0 0 1 8 0v4z" fill="#54392a"/>"##,
        &tower(-24, -16),
        &tower(24, -16),
        &tower(-24, 21),
        &tower(24, 21),
    ]
    .concat()
}

/// How far above the middle of its foundation a tower ends.
pub fn tower_height(floors: u8) -> i32 {
    FLOOR_HEIGHT * i32::from(floors.min(MOST_FLOORS_DRAWN)) + FLOOR_HEIGHT - TOWER_FOOT
}

pub fn tower(floors: u8) -> String {
    let top = -tower_height(floors);
    let mut tower = format!(
        r##"<path d="M-11 {TOWER_FOOT}l4 4H19V-2H11z" fill="#0004" stroke="none"/><path d="M-14 {}h6v3h5v-3h6v3h5v-3h6v9l-3 2V{TOWER_FOOT}H-11V{}l-3-2z" fill="#f3dfb4" stroke="#fff" stroke-width="3.4"/>"##,
        top - 3,
        top + 8,
    );
    for floor in 0..i32::from(floors.min(MOST_FLOORS_DRAWN)) {
        let (y, fill) =
            (TOWER_FOOT - FLOOR_HEIGHT * floor, ["#d9b36f", "#ecd096"][floor as usize % 2]);
        put!(
            tower,
            r##"<path d="M-11 {y}H11v-{FLOOR_HEIGHT}H-11z" fill="{fill}" stroke-width=".9"/><path d="M-4 {}v-3M4 {0}v-3" stroke-width="1.8"/>"##,
            y - 2
        );
    }
    put!(
        tower,
        r##"<path d="M-14 {}h6v3h5v-3h6v3h5v-3h6v8l-3 2H-11l-3-2z" fill="#f8e8c0" stroke-width=".9"/>"##,
        top - 3
    );
    tower
}

pub const SHEEP: &str = concat!(
    r##"<path d="M-6 6V12M5 6V12" stroke="#26262b" stroke-width="2.4"/>"##,
    r##"<path d="M-9-6a5 5 0 0 1 8-2 5 5 0 0 1 9 2 5 5 0 0 1 3 8 5 5 0 0 1-8 6 5 5 0 0 1-8 0 5 5 0 0 1-6-7A4.5 4.5 0 0 1-9-6z" fill="#fff" stroke-width=".9"/>"##,
    r##"<path d="M7-8 11-7C15-9 19-3 17 0S11-1 10-4z" fill="#26262b" stroke="#fff"/><path d="M14-4.5h.1" stroke="#fff" stroke-width="1.2" stroke-linecap="round"/>"##,
);

pub const WOLF: &str = concat!(
    r##"<path d="M-11-14-4-8H4L11-14 11-3 14 2 7 6 3 13H-3L-7 6-14 2-11-3z" fill="#6f737c" stroke="#22242a" stroke-width="1"/>"##,
    r##"<path d="M0-2 5 7 3 13H-3L-5 7z" fill="#d5d7dc" stroke="none"/><path d="M-2.5 8H2.5L0 11z" fill="#22242a"/>"##,
    r##"<path d="M-8-3-3-1-6 .5zM8-3 3-1 6 .5z" fill="#ffd21f" stroke="#22242a"/>"##,
);

/// A crown.
pub const KING: &str = concat!(
    r##"<path d="M-11 9-14-7-6 0 0-11 6 0 14-7 11 9z" fill="#ffc928" stroke="#6e4a05" stroke-width="1"/><path d="M-11 6H11V11H-11z" fill="#e9a92f" stroke="#6e4a05" stroke-width="1"/>"##,
    r##"<path d="M-14-7h.1M0-11h.1M14-7h.1M0 1.5h.1" stroke="#c4202a" stroke-width="4" stroke-linecap="round"/>"##,
);

/// A masked face under a hat.
pub const ROBBER: &str = concat!(
    r##"<circle cy="3" r="9.5" fill="#ffe0c2" stroke-width="1"/><path d="M-10-1H10V4Q5 7 0 4-5 7-10 4z" fill="#1d1712"/>"##,
    r##"<path d="M-5.5 2.2h2M3.5 2.2h2" stroke="#fff" stroke-width="2" stroke-linecap="round"/><path d="M-3 8.5Q1 10 4 7.5" fill="none" stroke-width="1"/>"##,
    r##"<path d="M4-9Q9-17 15-14 12-8 6-6z" fill="#c4202a"/><path d="M-15-2Q-10-6-7-6L-4-13H4L7-6Q10-6 15-2z" fill="#4a5a32" stroke="#1d1712" stroke-width="1"/>"##,
);

/// The bars in front of a prisoner.
pub const BARS: &str = r##"<path d="M-15-17H15V17H-15zM-7.5-17V17M0-17V17M7.5-17V17" fill="none" stroke="#33363d" stroke-width="2"/>"##;
