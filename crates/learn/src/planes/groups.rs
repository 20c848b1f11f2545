//! The planes that follow the seats' under some rules. Rules without them keep every number.

use carcassonne::{Figure, Mark, Neutral, Part, Rotation, Rules, Segment, Spot, State};

use super::canvas::Canvas;
use super::{SEAT, strengths};
use crate::codes::{self, PORTS, Seats, entry};
use crate::parts;

/// What brings a group of planes.
enum Need {
    Part(Part),
    /// Any of the parts that count the tiles of Under the Big Top.
    Circus,
    /// Any tile of the game with such a segment.
    Segment(fn(Segment) -> bool),
}

/// What a group of planes shows.
enum Subject {
    /// 1 on each tile with the mark.
    Mark(Mark),
    /// 1 on each tile with such a segment.
    Segment(fn(Segment) -> bool),
    /// How many of the figure stand on each tile.
    Figure(Figure),
    /// 1 on the figure's tile.
    Neutral(Neutral),
    /// What a function draws, given the first plane.
    Drawn(fn(&mut Canvas<'_>, usize, &State, Seats)),
}

/// What brings the planes, their names, and what they show. A name that ends in `_` stands for a
/// plane at each port.
type Group = (Need, &'static [&'static str], Subject);

const GROUPS: [Group; 31] = {
    use Need::Part as With;
    use Subject::Drawn;
    [
        (With(Part::Dragon), &["volcano"], Subject::Mark(Mark::Volcano)),
        (With(Part::Dragon), &["dragon_mark"], Subject::Mark(Mark::Dragon)),
        (With(Part::Dragon), &["dragon"], Subject::Neutral(Neutral::Dragon)),
        (With(Part::Dragon), &["dragon_path"], Drawn(dragon_path)),
        (With(Part::Fairy), &["fairy"], Subject::Neutral(Neutral::Fairy)),
        (With(Part::Fairy), &["fairy_follower"], Drawn(fairy_follower)),
        (With(Part::Princess), &["princess"], Subject::Segment(Segment::has_princess)),
        (With(Part::Portals), &["portal"], Subject::Mark(Mark::Portal)),
        (With(Part::Portals), &["figure_", "seat_"], Drawn(figures_at_ports)),
        (Need::Segment(has_two_shields), &["second_shield"], Subject::Segment(has_two_shields)),
        (
            Need::Segment(is_shared),
            &["shared_n", "shared_e", "shared_s", "shared_w"],
            Drawn(shared),
        ),
        (Need::Segment(is_inner2), &["worth_inner2", "own_inner2", "rival_inner2"], Drawn(inner2)),
        (With(Part::Shrines), &["shrine"], Subject::Segment(Segment::is_shrine)),
        (With(Part::Herds), &["herd"], Subject::Segment(Segment::has_herd)),
        (With(Part::Towers), &["tower"], Subject::Mark(Mark::Tower)),
        (With(Part::Towers), &["floors"], Drawn(floors)),
        (With(Part::Abbey), &["abbey"], Subject::Mark(Mark::Abbey)),
        (With(Part::Mayor), &["mayor"], Subject::Figure(Figure::Mayor)),
        (With(Part::Wagon), &["wagon"], Subject::Figure(Figure::Wagon)),
        (With(Part::Barn), &["barn"], Subject::Figure(Figure::Barn)),
        (With(Part::Shepherd), &["shepherd"], Subject::Figure(Figure::Shepherd)),
        (With(Part::Hills), &["hill"], Subject::Mark(Mark::Hill)),
        (With(Part::Vineyards), &["vineyard"], Subject::Mark(Mark::Vineyard)),
        (With(Part::BigTop), &["big_top"], Subject::Neutral(Neutral::BigTop)),
        (Need::Circus, &["circus"], Subject::Mark(Mark::Circus)),
        (Need::Circus, &["acrobats"], Subject::Mark(Mark::Acrobats)),
        (With(Part::Ringmaster), &["ringmaster"], Subject::Figure(Figure::Ringmaster)),
        (With(Part::Count), &["carcassonne"], Subject::Mark(Mark::Carcassonne)),
        (With(Part::Bridges), &["bridge"], Drawn(bridges)),
        (With(Part::Castles), &["castle_cap", "castle"], Drawn(castles)),
        (With(Part::Bazaars), &["bazaar"], Subject::Mark(Mark::Bazaar)),
    ]
};

/// The groups of a set of rules, each with its first plane.
#[derive(Clone, Debug)]
pub(crate) struct Groups(Vec<(usize, usize)>);

impl Groups {
    pub fn of(rules: &Rules) -> Self {
        let mut next = SEAT + rules.player_count();
        let present = GROUPS.iter().enumerate().filter(|(_, (need, ..))| need.is_met(rules));
        let place = |(group, (_, names, _)): (usize, &Group)| {
            let after = next + labels(names).len();
            (group, std::mem::replace(&mut next, after))
        };
        Self(present.map(place).collect())
    }

    pub(super) fn labels(&self) -> impl Iterator<Item = String> {
        self.0.iter().flat_map(|&(group, _)| labels(GROUPS[group].1))
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, state: &State, seats: Seats) {
        for &(group, plane) in &self.0 {
            match GROUPS[group].2 {
                Subject::Mark(mark) => {
                    let marked = state.tiles().filter(|placed| placed.design.has_mark(mark));
                    marked.for_each(|placed| *canvas.at(plane, placed.cell) = 1);
                }
                Subject::Segment(is_such) => mark_segments(canvas, plane, state, is_such),
                Subject::Figure(figure) => {
                    for piece in state.pieces().filter(|piece| piece.figure == figure) {
                        *canvas.at(plane, canvas.frame.site(piece.location).cell) += 1;
                    }
                }
                Subject::Neutral(neutral) => {
                    state.neutral(neutral).into_iter().for_each(|cell| *canvas.at(plane, cell) = 1);
                }
                Subject::Drawn(draw) => draw(canvas, plane, state, seats),
            }
        }
    }
}

impl Need {
    fn is_met(&self, rules: &Rules) -> bool {
        match *self {
            Self::Part(part) => rules.has(part),
            Self::Circus => {
                parts::has_any(rules, &[Part::BigTop, Part::Acrobats, Part::Ringmaster])
            }
            Self::Segment(is_such) => {
                rules.tiles().iter().flat_map(|it| it.segments(Rotation::R0)).copied().any(is_such)
            }
        }
    }
}

fn labels(names: &[&str]) -> Vec<String> {
    let spelled_out = |name: &&str| match name.ends_with('_') {
        true => codes::ports().iter().map(|port| format!("{name}{port}")).collect(),
        false => vec![name.to_string()],
    };
    names.iter().flat_map(spelled_out).collect()
}

fn has_two_shields(segment: Segment) -> bool {
    segment.shields() == 2
}

fn is_shared(segment: Segment) -> bool {
    segment.shared_sides().next().is_some()
}

fn is_inner2(segment: Segment) -> bool {
    segment.spot() == Spot::SecondInnerField
}

fn mark_segments(canvas: &mut Canvas<'_>, plane: usize, state: &State, such: fn(Segment) -> bool) {
    for placed in state.tiles().filter(|placed| placed.segments().iter().copied().any(such)) {
        *canvas.at(plane, placed.cell) = 1;
    }
}

fn dragon_path(canvas: &mut Canvas<'_>, plane: usize, state: &State, _: Seats) {
    state.dragon_path().into_iter().for_each(|cell| *canvas.at(plane, cell) = 1);
}

fn fairy_follower(canvas: &mut Canvas<'_>, plane: usize, state: &State, _: Seats) {
    if let Some(site) = state.fairy_follower().map(|piece| canvas.frame.site(piece.location)) {
        *canvas.at(plane, site.cell) = entry(1 + canvas.frame.port(state, site));
    }
}

/// With portals a tile can hold several figures, so each is shown at its own port too.
fn figures_at_ports(canvas: &mut Canvas<'_>, first: usize, state: &State, seats: Seats) {
    for piece in state.pieces() {
        let site = canvas.frame.site(piece.location);
        let port = canvas.frame.port(state, site);
        if port < PORTS {
            *canvas.at(first + port, site.cell) = entry(1 + codes::figure(piece.figure));
            *canvas.at(first + PORTS + port, site.cell) = entry(1 + seats.of(piece.player));
        }
    }
}

fn shared(canvas: &mut Canvas<'_>, first: usize, state: &State, _: Seats) {
    for placed in state.tiles() {
        for side in placed.segments().iter().flat_map(|segment| segment.shared_sides()) {
            *canvas.at(first + side.rotated(canvas.frame.rotation).index(), placed.cell) = 1;
        }
    }
}

fn inner2(canvas: &mut Canvas<'_>, first: usize, state: &State, seats: Seats) {
    for placed in state.tiles().filter(|it| it.segments().iter().copied().any(is_inner2)) {
        let Some(field) = state.feature_at(placed.cell, Spot::SecondInnerField) else { continue };
        let [own, rival] = strengths(field, seats);
        for (plane, value) in (first..).zip([entry(field.worth()), own, rival]) {
            *canvas.at(plane, placed.cell) = value;
        }
    }
}

fn floors(canvas: &mut Canvas<'_>, plane: usize, state: &State, _: Seats) {
    state.towers().into_iter().for_each(|(cell, floors)| *canvas.at(plane, cell) = floors.into());
}

fn bridges(canvas: &mut Canvas<'_>, plane: usize, state: &State, _: Seats) {
    state.bridges().into_iter().for_each(|(cell, _)| *canvas.at(plane, cell) = 1);
}

fn castles(canvas: &mut Canvas<'_>, first: usize, state: &State, _: Seats) {
    mark_segments(canvas, first, state, Segment::can_be_castle);
    for castle in state.castles().into_iter().filter_map(|cap| state.feature(cap)) {
        castle.segments().for_each(|(cell, _)| *canvas.at(first + 1, cell) += 1);
    }
}
