//! The players' figures, and those that belong to nobody.

use carcassonne::{FeatureKind, Figure, Neutral, Player, Spot};

use crate::art::{dragon, pieces};
use crate::colour;
use crate::svg::{Frame, SvgDefs};

const FOLLOWER: &str = "M0-14c3.3 0 5 2.4 5 5 0 1-.2 1.8-.5 2.5C8-5.5 13.5-3.5 13.5-.5c0 2.4-3.5 2.6-6.5 2.6C8.5 6 12.5 9.5 12.5 12q0 1.5-1.5 1.5H4.5C3 13.5 2 8 0 8S-3 13.5-4.5 13.5H-11q-1.5 0-1.5-1.5C-12.5 9.5-8.5 6-7 2.1c-3 0-6.5-.2-6.5-2.6 0-3 5.5-5 9-6Q-5-7.5-5-9c0-2.6 1.7-5 5-5z";
const ABBOT: &str =
    "M0-18Q6-13 5-8L4-5.5Q11-3 11 2L7.5 3.5 11 14H-11L-7.5 3.5-11 2Q-11-3-4-5.5L-5-8Q-6-13 0-18z";
const BUILDER: &str = "M-4.5-15H4.5L5.5-11H9V-8H4.5L3.5-4.5 8-2V5L5.5 6V9H9V14H-9V9H-5.5V6L-8 5V-2L-3.5-4.5-4.5-8H-9V-11H-5.5z";
const PIG: &str = "M-13-1C-13-9-2-10 5-7.5L8.5-11 9.5-5.5 12-2.5H15V3L9 5.5 8 10.5H3.5L3 7H-4.5L-5 10.5H-9.5L-10.5 5Q-13 3-13-1z";
const MAYOR: &str = "M-6.5-15H6.5L4.5-11Q5.5-8 4-6.5C8-5.5 13.5-4 13.5-1c0 2.4-3.5 2.6-6 2.4C16 3 17 11 9.5 12L11 15H3L2.5 11Q0 9.5-2.5 11L-3 15H-11L-9.5 12C-17 11-16 3-7.5 1.4c-2.5.2-6 0-6-2.4 0-3 5.5-4.5 9.5-5.5Q-5.5-8-4.5-11z";
const WAGON: &str =
    "M-14-11Q0-15 14-11L12 0H16V5H12.5A5.2 5.2 0 1 1 3 7H-3A5.2 5.2 0 1 1-12.5 5H-14V0H-12z";
const BARN: &str = "M0-14 10-9.5 15 0H12V12H-12V0H-15L-10-9.5z";
const SHEPHERD: &str = "M-6-12Q-6-15.5-2.5-15.5T1-12H5.5V-10H2L1.5-6.5 6-3H8.5V-11Q8.5-16 12.5-16T16.5-10H14.3Q14.5-13.7 12.5-13.7T11-11V14H8.5V1H5L6.5 14H-12.5L-10-2-6.5-6.5-7-10H-10.5V-12z";
const RINGMASTER: &str = "M-4.5-18.5H4.5V-13H7.5V-11H4.5Q5-8 4-6.5L8.5-7.5 11-13Q15-14 14.5-10.5L12-3 7 1C8.5 6 12.5 9.5 12.5 12q0 1.5-1.5 1.5H4.5C3 13.5 2 8 0 8S-3 13.5-4.5 13.5H-11q-1.5 0-1.5-1.5C-12.5 9.5-8.5 6-7 2.1c-3 0-6.5-.2-6.5-2.6 0-3 5.5-5 9.5-6Q-5-8-4.5-11H-7.5V-13H-4.5z";

/// What is painted on a figure besides its emblem.
const CHAIN: &str = r##"<g fill="none" stroke-linecap="round"><path d="M-6-5Q0 1 6-5M-5-12H5" stroke="#1d1712" stroke-width="3"/><path d="M-6-5Q0 1 6-5M-5-12H5" stroke="#ffe9a0" stroke-width="1.8"/></g>"##;
const WHEELS: &str = r##"<g stroke="#1d1712" stroke-width=".8"><path d="M-12 0H12M-7-12.5V0M7-12.5V0"/><circle cx="-8" cy="7.5" r="4.2" fill="#f3e6c0"/><circle cx="8" cy="7.5" r="4.2" fill="#f3e6c0"/><path d="M-12 7.5h8M-8 3.5v8M4 7.5h8M8 3.5v8"/></g>"##;
const DOORS: &str = r##"<path d="M-6.5 1.5H6.5V11.5H-6.5zM-6.5 1.5 6.5 11.5M6.5 1.5-6.5 11.5" fill="#fffaf0" stroke="#1d1712"/>"##;
const CROOK: &str = r##"<path d="M9.8 13.5V-11Q9.8-14.8 12.5-14.8T15.4-10.5" fill="none" stroke="#e0b678" stroke-width="1.7"/>"##;
const TOP_HAT: &str = r##"<path d="M-4.5-18.5H4.5V-13H7.5V-11H-7.5V-13H-4.5z" fill="#1d1712"/><path d="M-4.5-14H4.5" stroke="#ffe9a0" stroke-width="1.8"/>"##;

/// One figure, in a square from (-25, -25) to (25, 25) whose centre goes on a
/// [`Shape::anchor`](crate::Shape::anchor). A follower lies down if its spot is a field.
///
/// ```
/// use carcassonne::{Figure, Player};
/// let svg = carcassonne_render::figure_svg(Figure::Pig, Player::new(1), None);
/// assert!(svg.contains(r#"viewBox="-25 -25 50 50""#));
/// ```
pub fn figure_svg(figure: Figure, player: Player, spot: Option<Spot>) -> String {
    let mut defs = SvgDefs::default();
    let body = drawing(&mut defs, figure, player, spot);
    let label = format!("{} {figure}", colour(player).name);
    defs.finish(Frame::new(-25, -25, 50, 50), 100, &label, &body)
}

/// A figure that belongs to nobody, in a square from (-50, -50) to (50, 50) whose centre goes on its
/// point among the [`figure_places`](crate::figure_places).
///
/// ```
/// let svg = carcassonne_render::neutral_svg(carcassonne::Neutral::Dragon);
/// assert!(svg.contains(r#"viewBox="-50 -50 100 100""#));
/// ```
pub fn neutral_svg(neutral: Neutral) -> String {
    let mut defs = SvgDefs::default();
    let body = neutral_drawing(&mut defs, neutral);
    defs.finish(Frame::new(-50, -50, 100, 100), 100, &format!("The {neutral}"), &body)
}

/// A neutral figure centred on (0, 0), with the white edge and the shadow of the others.
pub(crate) fn neutral_drawing(defs: &mut SvgDefs, neutral: Neutral) -> String {
    let drawing = match neutral {
        Neutral::Dragon => dragon::DRAGON,
        Neutral::Fairy => dragon::FAIRY,
        Neutral::BigTop => pieces::BIG_TOP,
        Neutral::Count => pieces::COUNT,
        other => unreachable!("{other:?} has no drawing"),
    };
    // Attributes that no program knows leave a silhouette, which takes the colours given here.
    let blank = drawing.replace(" fill=", " data-fill=").replace(" stroke", " data-stroke");
    let shadow = r##"x="1.5" y="2" stroke="#000" stroke-width="4.5" opacity=".3""##;
    let edge = r##"fill="#fff" stroke="#fff" stroke-width="4""##;
    [defs.with(&blank, shadow), defs.with(&blank, edge), defs.with(drawing, "")].concat()
}

/// A figure centred on (0, 0).
pub(crate) fn drawing(
    defs: &mut SvgDefs,
    figure: Figure,
    player: Player,
    spot: Option<Spot>,
) -> String {
    let (outline, size, chest, trim) = match figure {
        Figure::Big => (FOLLOWER, 1.42, (0, 0), ""),
        Figure::Abbot => (ABBOT, 1.1, (0, 4), ""),
        Figure::Builder => (BUILDER, 1.05, (0, 2), ""),
        Figure::Pig => (PIG, 1.0, (0, -1), ""),
        Figure::Follower => (FOLLOWER, 1.08, (0, 0), ""),
        Figure::Mayor => (MAYOR, 1.15, (0, 4), CHAIN),
        Figure::Wagon => (WAGON, 1.1, (0, -6), WHEELS),
        Figure::Barn => (BARN, 1.2, (0, -5), DOORS),
        Figure::Shepherd => (SHEPHERD, 1.1, (-3, 4), CROOK),
        Figure::Ringmaster => (RINGMASTER, 1.1, (0, 1), TOP_HAT),
        other => unreachable!("{other:?} has no drawing"),
    };
    let farms = spot.is_some_and(is_field) && [FOLLOWER, RINGMASTER].contains(&outline);
    let pose = if farms { r#" transform="scale(1 .94)rotate(-90)""# } else { "" };
    let shape = format!(r#"<path d="{outline}"{pose}/>"#);
    // A second copy gives the wood its thickness, and a white edge lifts it off any ground.
    let depth = if farms { r#"y="2""# } else { r#"x="1.6" y="1.2""# };
    let both = defs.with(&shape, depth) + &defs.with(&shape, "");
    let look = colour(player);
    let layers = [
        defs.with(&both, r##"x="1" y="1.5" stroke="#000" stroke-width="4" opacity=".3""##),
        defs.with(&both, r##"stroke="#fff" stroke-width="3.6""##),
        defs.with(&shape, format_args!(r##"{depth} fill="{}" stroke="#1d1712""##, look.fill)),
        defs.with(&shape, format_args!(r##"{depth} fill="#0006""##)),
        defs.with(&shape, format_args!(r##"fill="{}" stroke="#1d1712""##, look.fill)),
        if trim.is_empty() { String::new() } else { format!("<g{pose}>{trim}</g>") },
        defs.place(&emblem(player), chest),
    ];
    format!(r#"<g transform="scale({size})">{}</g>"#, layers.concat())
}

/// Whether a follower at a spot is a farmer, unlike one who waits in the market.
pub(crate) fn is_field(spot: Spot) -> bool {
    spot.is_segment() && spot.kind() == FeatureKind::Field
}

/// The shape that a player's figures wear, centred on (0, 0) and some eight units across.
pub(crate) fn emblem(player: Player) -> String {
    let look = colour(player);
    let path = match look.emblem {
        '●' => "M-3.4 0a3.4 3.4 0 1 0 6.8 0 3.4 3.4 0 1 0-6.8 0",
        '■' => "M-3-3H3V3H-3z",
        '▲' => "M0-4 4 3H-4z",
        '◆' => "M0-4.4 3.8 0 0 4.4-3.8 0z",
        '+' => "M-1.2-4H1.2V-1.2H4V1.2H1.2V4H-1.2V1.2H-4V-1.2H-1.2z",
        _ => "M-2-3.7 0-1.7 2-3.7 3.7-2 1.7 0 3.7 2 2 3.7 0 1.7-2 3.7-3.7 2-1.7 0-3.7-2z",
    };
    format!(r#"<path d="{path}" fill="{}"/>"#, look.ink)
}
