//! The drawings of what the later expansions print on tiles, each upright and centred on (0, 0).

/// The foundation on which a tower can be built.
pub const TOWER_SITE: &str = concat!(
    r##"<path d="M-10-9H13.5V13.5H-10z" fill="#0003" stroke="none"/>"##,
    r##"<path d="M-12-12H12V12H-12z" fill="#ded6c3" stroke-width="1.1"/>"##,
    r##"<path d="M-4-12V12M4-12V12M-12-4H12M-12 4H12" stroke="#8d8270"/>"##,
    r##"<path d="M-8.7-8.7H8.7V8.7H-8.7z" fill="#b3261e"/>"##,
    r##"<path d="M-5-6.5h2.2v1.8h1.7V-6.5h2.2v1.8h1.7V-6.5H5V-2.4L3.4-1V5L4.6 6.7H1.2V3.6a1.2 1.2 0 0 0-2.4 0V6.7H-4.6L-3.4 5V-1L-5-2.4z" fill="#fffaf0" stroke="none"/>"##,
);

pub const HILL: &str = concat!(
    r##"<ellipse cx="1" cy="9" rx="18" ry="5.5" fill="#1e401455" stroke="none"/>"##,
    r##"<path d="M-2 6C2-12 12-13 18 7 12 11 4 11-2 6z" fill="#3f8236" stroke="#1f421a" stroke-width="1"/>"##,
    r##"<path d="M-18 8C-15-3-11-13-4-13S8-1 12 10C4 14-11 14-18 8z" fill="#62ab3f" stroke="#1f421a" stroke-width="1.1"/>"##,
    r##"<path d="M-1-12C4-8 8-1 12 10Q8 12 4 12.5C5 3 4-5-1-12z" fill="#0002" stroke="none"/>"##,
    r##"<path d="M-17 8-14 3-10 5.5-7 2-3 6 2 3.5 5 7 9 5 11.3 9.8C4 13.5-10 13.5-17 8z" fill="#b98d52" stroke="#5a401e"/>"##,
    r##"<path d="M-12-2Q-9-10-5-10.5" fill="none" stroke="#c9ec84" stroke-width="1.8" stroke-linecap="round"/>"##,
    r##"<path d="M-4-12V-15" stroke-width="1.4"/><circle cx="-4" cy="-16" r="2.8" fill="#35733c" stroke="#1f421a"/>"##,
);

pub const VINEYARD: &str = concat!(
    r##"<rect x="-14" y="-12" width="28" height="24" rx="4" fill="#e0c188" stroke-width="1"/>"##,
    r##"<path d="M-10-8V9M-4-8V9M4-8V9M10-8V9" stroke="#3f7f35" stroke-width="3.6" stroke-linecap="round" stroke-dasharray="1 3"/>"##,
    r##"<circle r="8.8" fill="#fffaf0" stroke="none"/>"##,
    r##"<path d="M0-5Q1-10 7-9 6-4 0-5z" fill="#4f9a38" stroke="#27521f"/>"##,
    r##"<g fill="#7b2fa8" stroke="#35104d"><circle cy="5.8" r="2.3"/><circle cx="-2.1" cy="2" r="2.3"/><circle cx="2.1" cy="2" r="2.3"/>"##,
    r##"<circle cx="-4.2" cy="-2" r="2.3"/><circle cx="4.2" cy="-2" r="2.3"/><circle cy="-2" r="2.3"/></g>"##,
);

/// A market stall, and a purse for the bids.
pub const BAZAAR: &str = concat!(
    r##"<circle r="16" fill="#f6e7b8" stroke="#a8742a" stroke-width="1.2"/>"##,
    r##"<path d="M-10-4V10M10-4V10" stroke-width="1.3"/><path d="M-11 4H11V10H-11z" fill="#a96c3a"/>"##,
    r##"<path d="M-8 2.4h.1M-5 2.4h.1" stroke="#dd2f2a" stroke-width="3.2" stroke-linecap="round"/><path d="M-1.5 2.4h.1" stroke="#4f9a38" stroke-width="3.2" stroke-linecap="round"/>"##,
    r##"<path d="M-9-12H9L13-4q-2.6 3.4-5.2 0-2.6 3.4-5.2 0-2.6 3.4-5.2 0-2.6 3.4-5.2 0-2.6 3.4-5.2 0z" fill="#ffd21f"/>"##,
    r##"<path d="M-9-12h3.6L-7.8-4q-2.6 3.4-5.2 0zM-1.8-12H1.8L2.6-4q-2.6 3.4-5.2 0zM9-12H5.4L7.8-4q2.6 3.4 5.2 0z" fill="#1f8fa8"/>"##,
    r##"<path d="M4 3 3 .5H9L8 3C14 8 12 13 6 13S-2 8 4 3z" fill="#f0b429" stroke-width=".8"/><path d="M3.5 3.2h5" stroke-width="1.2"/>"##,
);

/// The ring on which the big top is pitched.
pub const CIRCUS: &str = concat!(
    r##"<circle r="21.5" fill="#f7e2a4" stroke-width="1"/>"##,
    r##"<g fill="none" stroke-width="5"><circle r="18.5" stroke="#fff"/><circle r="18.5" stroke="#d22b2b" stroke-dasharray="7.265"/></g><circle r="16" fill="none"/>"##,
    r##"<path d="M0-7V-13.5L5-11.8 0-10" fill="#ffd21f"/><path d="M-9 0H9L10 9H-10z" fill="#fff"/><path d="M0 1 4 9H-4z" fill="#54392a"/>"##,
    r##"<path d="M0-8Q4-2 11 1H-11Q-4-2 0-8z" fill="#d22b2b"/><path d="M0-8 3 1H-3z" fill="#fff"/>"##,
);

/// A mat that shows where three acrobats stand.
pub const ACROBATS: &str = concat!(
    r##"<circle r="21.5" fill="#2b4fa3" stroke-width="1"/>"##,
    r##"<circle r="19" fill="none" stroke="#ffd21f" stroke-width="2.4" stroke-linecap="round" stroke-dasharray="0 5.968"/>"##,
    r##"<g fill="none" stroke="#fff" stroke-linecap="round"><path d="M0-12h.1M-7 1.5h.1M7 1.5h.1" stroke-width="4.4"/>"##,
    r##"<path d="M-5.5-10 0-8 5.5-10M0-8V-4.5L-3.5 0M0-4.5 3.5 0M-12.5 4-7 5.5-2.5 2M-7 5.5V8.5L-9.5 12M-7 8.5-4 13M12.5 4 7 5.5 2.5 2M7 5.5V8.5L9.5 12M7 8.5 4 13" stroke-width="2"/></g>"##,
);

/// Standing stones round a fire.
pub const SHRINE: &str = concat!(
    r##"<circle r="22" fill="#4d4560" stroke="#2a2438" stroke-width="2.4"/><circle cy="3" r="12" fill="#7a5ba6" stroke="none"/>"##,
    r##"<g stroke="#211c2b" stroke-width=".8"><path d="M-11-12H-5L-4 6H-12zM11-12H5L4 6H12z" fill="#c5c3c9"/><path d="M-14-12-13-19 13-20 14.5-12z" fill="#e0dee3"/>"##,
    r##"<path d="M-19 8-18-3-14-4-13 9zM19 8 18-3 14-4 13 9zM-13 16-12 10H-8L-7 17zM13 16 12 10H8L7 17z" fill="#aeabb5"/></g>"##,
    r##"<path d="M0-7C1-2 7 1 5.5 7 4 12-4 12-5.5 7-6.5 3-3 2-3-1-1 0 0-3 0-7z" fill="#f4511e" stroke="#ffc21f"/><path d="M0 2C4 7 2 10 0 10S-4 7 0 2z" fill="#ffe95c" stroke="none"/>"##,
);

/// The church of an abbey, whose cloisters fill the tile.
pub const ABBEY: &str = concat!(
    r##"<path d="M-24 19l3 3H24l4-5V4z" fill="#0003" stroke="none"/>"##,
    r##"<path d="M-24 2H24V19H-24z" fill="#eadbb9"/><path d="M-26 3-22-7H22L26 3z" fill="#c93f2c"/>"##,
    r##"<path d="M-5-22H5V-6H-5z" fill="#eadbb9"/><path d="M-7-21.5 0-30 7-21.5z" fill="#dc4e33"/><path d="M0-30V-37M-2.6-34.4H2.6" stroke-width="1.4"/>"##,
    r##"<path d="M-10 20V-4L0-13 10-4V20z" fill="#fff8e6"/><path d="M-12-3 0-14 12-3" fill="none" stroke="#a32f1f" stroke-width="2.4"/>"##,
    r##"<circle cy="-1" r="3.4" fill="#49688f"/><path d="M-4 20V12a4 4 0 0 1 8 0v8z" fill="#6b482b"/>"##,
    r##"<path d="M-20 8V14M-14.5 8V14M14.5 8V14M20 8V14M0-19V-17" stroke="#49688f" stroke-width="2.2" stroke-linecap="round"/>"##,
);

/// The ground of an abbey, from (0, 0) to (100, 100): red roofs round a court.
pub const CLOISTERS: &str = concat!(
    r##"<path d="M0 0H100V100H0z" fill="#ded6c3"/><path d="M4 4H96V96H4z" fill="#c93f2c" stroke="#5d4c3b"/>"##,
    r##"<path d="M4 96 10 90H90V10L96 4V96zM10 10H90L84 16H16V84L10 90z" fill="#0003"/>"##,
    r##"<path d="M16 16H84V84H16z" fill="#f3e6c0" stroke="#5d4c3b"/>"##,
    r##"<path d="M18 18H82V82H18z" fill="none" stroke="#5d4c3b" stroke-width="2.4" stroke-dasharray="2 6"/>"##,
    r##"<path d="M23 23H45V45H23zM55 23H77V45H55zM23 55H45V77H23zM55 55H77V77H55z" fill="#6fa844"/>"##,
);

/// A pig of the herd, without its place.
const PIG: &str = r##"<path d="M-5.5 0C-5.5-4.5 1-4.5 3-3L4.3-4.6 4.8-2 6.5-1V1.3L4 2.4V4.4H2.2V3H-2V4.4H-4V2.4z" fill="#ffb3c1" stroke="#7d3446"/><path d="M3.6-1h.1" stroke-width="1" stroke-linecap="round"/>"##;

pub fn herd() -> String {
    let pigs = ["-1 -6)scale(-1 1", "-5.5 2.5", "6 5"];
    let pigs = pigs.map(|place| format!(r#"<g transform="translate({place})">{PIG}</g>"#));
    format!(
        r##"<circle r="14" fill="#8a6a3e" stroke="#e9d7a8" stroke-width="1.8" stroke-dasharray="4.5 1"/>{}"##,
        pigs.concat()
    )
}
