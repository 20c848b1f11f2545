//! The chart of a game review.

use carcassonne::Player;

use crate::svg::{CARD, FAINT_INK, Frame, INK, RULE, SvgDefs, Type, put, shorten};
use crate::view::name_of;
use crate::{colour, figure};

const PLOT: Frame = Frame::new(64, 48, 560, 240);
const SEATS: u8 = 6;

/// A line for each player's chance of winning. `chances[t][p]` is the chance of player `p`, from
/// 0 to 1, after `t` turns. A number that is missing or not finite leaves a gap in its line.
///
/// ```
/// let chances = [vec![0.5, 0.5], vec![0.7, 0.3], vec![1.0, 0.0]];
/// let svg = carcassonne_render::chances_svg(&chances, &["Ada".into(), "Ben".into()]);
/// assert!(svg.contains(">Ada<"));
/// ```
pub fn chances_svg(chances: &[Vec<f64>], names: &[String]) -> String {
    let frame = Frame::new(0, 0, 800, 340);
    let last = chances.len().saturating_sub(1).max(1);
    let x = |turn: usize| f64::from(PLOT.x) + f64::from(PLOT.width) * turn as f64 / last as f64;
    let y =
        |chance: f64| f64::from(PLOT.y) + f64::from(PLOT.height) * (1.0 - chance.clamp(0.0, 1.0));
    let (mut defs, mut body) =
        (SvgDefs::default(), frame.rect(format!(r#"rx="12" fill="{CARD}""#)));
    body += &Type::bold(17).set((PLOT.x, 30), "Chance of winning");
    for percent in [0, 25, 50, 75, 100] {
        let level = y(f64::from(percent) / 100.0) as i32;
        let stroke = if percent == 50 { FAINT_INK } else { RULE };
        put!(body, r#"<path d="M{} {level}h{}" stroke="{stroke}"/>"#, PLOT.x, PLOT.width);
        body += &Type::plain(13).flush_right().set((PLOT.x - 10, level + 4), format!("{percent}%"));
    }
    let step = [1, 2, 5, 10, 20, 50].into_iter().find(|step| last / step < 12);
    let foot = PLOT.y + PLOT.height;
    for turn in (0..=last).step_by(step.unwrap_or(last.div_ceil(1000) * 100)) {
        body += &Type::plain(13).centred().set((x(turn) as i32, foot + 21), turn);
    }
    body += &Type::plain(13).centred().set((PLOT.x + PLOT.width / 2, foot + 40), "Turn");

    let players = chances.iter().map(Vec::len).max().unwrap_or(0);
    let mut emblems = String::new();
    for player in (0..SEATS).take(players).map(Player::new) {
        let (seat, fill) = (player.index(), colour(player).fill);
        let badge = format!(
            r#"<circle r="7" fill="{fill}" stroke="{INK}" stroke-width=".7"/>{}"#,
            figure::emblem(player)
        );
        let (mut path, mut pen) = (String::new(), 'M');
        let every = last.div_ceil(6).max(players);
        for (turn, row) in chances.iter().enumerate() {
            let Some(&chance) = row.get(seat).filter(|chance| chance.is_finite()) else {
                pen = 'M';
                continue;
            };
            put!(
                path,
                "{pen}{:.1} {:.1}{}",
                x(turn),
                y(chance),
                if pen == 'M' { "h0" } else { "" }
            );
            pen = 'L';
            if turn % every == seat * every / players {
                emblems += &defs.place(&badge, (x(turn).round() as i32, y(chance).round() as i32));
            }
        }
        put!(
            body,
            r#"<path d="{path}" fill="none" stroke="{fill}" stroke-width="3" stroke-linecap="round"/>"#
        );
        let (left, row) = (PLOT.x + PLOT.width + 28, PLOT.y + 8 + 26 * seat as i32);
        body += &defs.place(&badge, (left, row));
        body += &Type::bold(14).set((left + 14, row + 5), shorten(&name_of(names, player), 15));
    }
    defs.finish(frame, 100, "Each player's chance of winning, turn by turn", &(body + &emblems))
}
