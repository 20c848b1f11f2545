//! The players' figures, and those that belong to nobody.

use carcassonne::{FeatureKind, Figure, Neutral, Player, Spot};

use crate::art::dragon;
use crate::colour;
use crate::svg::{Frame, SvgDefs};

const FOLLOWER: &str = "M0-14c3.3 0 5 2.4 5 5 0 1-.2 1.8-.5 2.5C8-5.5 13.5-3.5 13.5-.5c0 2.4-3.5 2.6-6.5 2.6C8.5 6 12.5 9.5 12.5 12q0 1.5-1.5 1.5H4.5C3 13.5 2 8 0 8S-3 13.5-4.5 13.5H-11q-1.5 0-1.5-1.5C-12.5 9.5-8.5 6-7 2.1c-3 0-6.5-.2-6.5-2.6 0-3 5.5-5 9-6Q-5-7.5-5-9c0-2.6 1.7-5 5-5z";
const ABBOT: &str =
    "M0-18Q6-13 5-8L4-5.5Q11-3 11 2L7.5 3.5 11 14H-11L-7.5 3.5-11 2Q-11-3-4-5.5L-5-8Q-6-13 0-18z";
const BUILDER: &str = "M-4.5-15H4.5L5.5-11H9V-8H4.5L3.5-4.5 8-2V5L5.5 6V9H9V14H-9V9H-5.5V6L-8 5V-2L-3.5-4.5-4.5-8H-9V-11H-5.5z";
const PIG: &str = "M-13-1C-13-9-2-10 5-7.5L8.5-11 9.5-5.5 12-2.5H15V3L9 5.5 8 10.5H3.5L3 7H-4.5L-5 10.5H-9.5L-10.5 5Q-13 3-13-1z";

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

/// The dragon or the fairy, in a square from (-50, -50) to (50, 50) whose centre goes on its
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
    let (outline, size, chest) = match figure {
        Figure::Big => (FOLLOWER, 1.42, 0),
        Figure::Abbot => (ABBOT, 1.1, 4),
        Figure::Builder => (BUILDER, 1.05, 2),
        Figure::Pig => (PIG, 1.0, -1),
        Figure::Follower => (FOLLOWER, 1.08, 0),
        other => unreachable!("{other:?} has no drawing"),
    };
    let farms = spot.is_some_and(|spot| spot.kind() == FeatureKind::Field) && outline == FOLLOWER;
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
        defs.place(&emblem(player), (0, chest)),
    ];
    format!(r#"<g transform="scale({size})">{}</g>"#, layers.concat())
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
