//! The board as square planes, for convolutional networks.

use carcassonne::{
    Cell, Feature, Goods, Location, Mark, Neutral, Part, Rotation, Rules, Segment, Side, Spot,
    State, Terrain,
};

use crate::codes::{self, FIGURES, PORTS, Seats, entry};
use crate::frame::{Frame, OpenCells};
use crate::window::Window;

const TERRAINS: [Terrain; 3] = [Terrain::Road, Terrain::City, Terrain::River];
const LINKS: [(usize, usize); 6] = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)];
type SegmentMark = (&'static str, fn(Segment) -> bool);
const MARKS: [SegmentMark; 8] = [
    ("shield", Segment::has_shield),
    ("inn", Segment::has_inn),
    ("cathedral", Segment::has_cathedral),
    ("wine", |segment| segment.goods() == Some(Goods::Wine)),
    ("grain", |segment| segment.goods() == Some(Goods::Grain)),
    ("cloth", |segment| segment.goods() == Some(Goods::Cloth)),
    ("monastery", |segment| segment.spot() == Spot::Monastery),
    ("garden", |segment| segment.spot() == Spot::Garden),
];
/// What the planes tell of the feature at each port of a tile.
const FACTS: [&str; 4] = ["open_edges", "worth", "own", "rival"];

// The first plane of each group.
const TILE: usize = 0;
const OPEN: usize = 1;
const NEWEST: usize = 2;
const LEGAL: usize = 3;
const TERRAIN: usize = LEGAL + 4;
const LINK: usize = TERRAIN + 4 * TERRAINS.len();
const MARK: usize = LINK + LINKS.len();
const FACT: usize = MARK + MARKS.len();
const FIGURE: usize = FACT + FACTS.len() * PORTS;
const SEAT: usize = FIGURE + FIGURES.len();

/// Planes that follow the seats' under rules that have a part.
struct Group {
    part: Part,
    planes: &'static [&'static str],
    /// After those, a plane for each of these at each port.
    by_port: &'static [&'static str],
    /// Draws them, given the first.
    draw: fn(&mut Canvas<'_>, usize, &State, Seats),
}

const GROUPS: [Group; 4] = [
    Group {
        part: Part::Dragon,
        planes: &["volcano", "dragon_mark", "dragon", "dragon_path"],
        by_port: &[],
        draw: dragon,
    },
    Group { part: Part::Fairy, planes: &["fairy", "fairy_follower"], by_port: &[], draw: fairy },
    Group { part: Part::Princess, planes: &["princess"], by_port: &[], draw: princess },
    Group { part: Part::Portals, planes: &["portal"], by_port: &["figure", "seat"], draw: portals },
];

pub(crate) fn labels(rules: &Rules) -> Vec<String> {
    let sides = || Side::ALL.iter().map(ToString::to_string);
    let ports = codes::ports();
    let mut labels = Vec::from(["tile", "open", "newest"].map(String::from));
    labels.extend(Rotation::ALL.iter().map(|rotation| format!("legal_{rotation}")));
    labels.extend(TERRAINS.iter().flat_map(|t| sides().map(move |side| format!("{t}_{side}"))));
    labels.extend(LINKS.map(|(a, b)| format!("link_{}{}", Side::ALL[a], Side::ALL[b])));
    labels.extend(MARKS.map(|(name, _)| name.to_owned()));
    labels.extend(FACTS.iter().flat_map(|f| ports.iter().map(move |port| format!("{f}_{port}"))));
    labels.extend(FIGURES.map(|figure| figure.to_string()));
    labels.extend((0..rules.player_count()).map(|seat| format!("seat_{seat}")));
    for group in GROUPS.iter().filter(|group| rules.has(group.part)) {
        labels.extend(group.planes.iter().map(ToString::to_string));
        labels.extend(
            group.by_port.iter().flat_map(|f| ports.iter().map(move |port| format!("{f}_{port}"))),
        );
    }
    labels.iter().map(|label| label.to_lowercase()).collect()
}

/// Planes that are being drawn.
pub(crate) struct Canvas<'a> {
    pub planes: &'a mut [i16],
    pub window: Window,
    pub frame: Frame,
}

impl Canvas<'_> {
    /// Draws a position, given its open cells and its mask.
    pub fn draw(mut self, state: &State, seats: Seats, open: &OpenCells, mask: &[bool]) {
        let area = self.window.size * self.window.size;
        self.planes.fill(0);
        open.iter().for_each(|cell| self.planes[OPEN * area + self.window.index(cell)] = 1);
        for (entry, &legal) in self.planes[LEGAL * area..][..4 * area].iter_mut().zip(mask) {
            *entry = legal.into();
        }
        let mut facts = Vec::new();
        for feature in state.features() {
            let [own, rival] = strengths(state, feature, seats);
            facts.resize(feature.id().index(), [0; FACTS.len()]);
            facts.push([entry(feature.open_edges()), entry(feature.worth()), own, rival]);
        }
        *self.at(NEWEST, state.last_tile().cell) = 1;
        for placed in state.tiles() {
            *self.at(TILE, placed.cell) = 1;
            let edges = placed.design.edges(placed.rotation.then(self.frame.rotation));
            for (side, edge) in edges.into_iter().enumerate() {
                if let Some(terrain) = TERRAINS.iter().position(|&terrain| terrain == edge) {
                    *self.at(TERRAIN + 4 * terrain + side, placed.cell) = 1;
                }
            }
            for (segment, feature) in placed.segments().iter().zip(state.features_on(placed.cell)) {
                self.segment(
                    placed.cell,
                    segment.rotated(self.frame.rotation),
                    facts[feature.id().index()],
                );
            }
        }
        for piece in state.pieces() {
            *self.at(FIGURE + codes::figure(piece.figure), piece.location.cell) += 1;
            *self.at(SEAT + seats.of(piece.player), piece.location.cell) += 1;
        }
        let mut first = SEAT + state.rules().player_count();
        for group in GROUPS.iter().filter(|group| state.rules().has(group.part)) {
            (group.draw)(&mut self, first, state, seats);
            first += group.planes.len() + PORTS * group.by_port.len();
        }
    }

    fn mark_tiles(&mut self, plane: usize, state: &State, mark: Mark) {
        for placed in state.tiles().filter(|placed| placed.design.has_mark(mark)) {
            *self.at(plane, placed.cell) = 1;
        }
    }

    fn port(&self, state: &State, location: Location) -> usize {
        self.frame.spot(state, location).map_or(0, codes::port)
    }

    fn segment(&mut self, cell: Cell, segment: Segment, facts: [i16; FACTS.len()]) {
        let reaches = |side: usize| segment.sides().any(|reached| reached.index() == side);
        for (link, &(a, b)) in LINKS.iter().enumerate() {
            if reaches(a) && reaches(b) {
                *self.at(LINK + link, cell) = 1;
            }
        }
        for (mark, (_, shown)) in MARKS.iter().enumerate() {
            if shown(segment) {
                *self.at(MARK + mark, cell) = 1;
            }
        }
        let middle = [Spot::Monastery, Spot::Garden, Spot::InnerField];
        let ports = (segment.sides().map(Side::index))
            .chain(segment.half_sides().map(|half| 4 + half.index()))
            .chain(middle.iter().position(|&spot| spot == segment.spot()).map(|at| 12 + at));
        for port in ports {
            for (fact, value) in facts.into_iter().enumerate() {
                *self.at(FACT + fact * PORTS + port, cell) = value;
            }
        }
    }

    /// The entry of a cell that is given as the game has it.
    fn at(&mut self, plane: usize, cell: Cell) -> &mut i16 {
        &mut self.planes[self.window.entry(plane, self.frame.show(cell))]
    }
}

fn dragon(canvas: &mut Canvas<'_>, first: usize, state: &State, _: Seats) {
    canvas.mark_tiles(first, state, Mark::Volcano);
    canvas.mark_tiles(first + 1, state, Mark::Dragon);
    if let Some(cell) = state.neutral(Neutral::Dragon) {
        *canvas.at(first + 2, cell) = 1;
    }
    state.dragon_path().into_iter().for_each(|cell| *canvas.at(first + 3, cell) = 1);
}

fn fairy(canvas: &mut Canvas<'_>, first: usize, state: &State, _: Seats) {
    if let Some(cell) = state.neutral(Neutral::Fairy) {
        *canvas.at(first, cell) = 1;
    }
    if let Some(piece) = state.fairy_follower() {
        *canvas.at(first + 1, piece.location.cell) = entry(1 + canvas.port(state, piece.location));
    }
}

fn princess(canvas: &mut Canvas<'_>, first: usize, state: &State, _: Seats) {
    for placed in state.tiles().filter(|it| it.segments().iter().any(|s| s.has_princess())) {
        *canvas.at(first, placed.cell) = 1;
    }
}

/// With portals a tile can hold several figures, so each is shown at its own port too.
fn portals(canvas: &mut Canvas<'_>, first: usize, state: &State, seats: Seats) {
    canvas.mark_tiles(first, state, Mark::Portal);
    for piece in state.pieces() {
        let (plane, cell) = (first + 1 + canvas.port(state, piece.location), piece.location.cell);
        *canvas.at(plane, cell) = entry(1 + codes::figure(piece.figure));
        *canvas.at(plane + PORTS, cell) = entry(1 + seats.of(piece.player));
    }
}

/// The observer's strength on a feature, and that of the strongest rival.
fn strengths(state: &State, feature: Feature<'_>, seats: Seats) -> [i16; 2] {
    let mut best = [0; 2];
    for player in state.rules().players() {
        let side = &mut best[usize::from(seats.of(player) > 0)];
        *side = entry(feature.strength(player)).max(*side);
    }
    best
}
