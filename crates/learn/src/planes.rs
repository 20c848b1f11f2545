//! The board as square planes, for convolutional networks.

use carcassonne::{
    Cell, Feature, Goods, HalfSide, Placement, Rotation, Segment, Side, Spot, State, Terrain,
};

use crate::LearnError;
use crate::codes::{self, FIGURES, Seats, entry};
use crate::frame::{Frame, OpenCells};

const TERRAINS: [Terrain; 3] = [Terrain::Road, Terrain::City, Terrain::River];
const LINKS: [(usize, usize); 6] = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)];
type Mark = (&'static str, fn(Segment) -> bool);
const MARKS: [Mark; 8] = [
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
/// Four sides, eight half sides, the monastery, the garden and the inner field.
const PORTS: usize = 15;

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

pub(crate) fn labels(players: usize) -> Vec<String> {
    let sides = || Side::ALL.iter().map(ToString::to_string);
    let ports: Vec<String> = (sides().chain(HalfSide::ALL.iter().map(ToString::to_string)))
        .chain(["monastery", "garden", "inner"].map(String::from))
        .collect();
    let mut labels = Vec::from(["tile", "open", "newest"].map(String::from));
    labels.extend(Rotation::ALL.iter().map(|rotation| format!("legal_{rotation}")));
    labels.extend(TERRAINS.iter().flat_map(|t| sides().map(move |side| format!("{t}_{side}"))));
    labels.extend(LINKS.map(|(a, b)| format!("link_{}{}", Side::ALL[a], Side::ALL[b])));
    labels.extend(MARKS.map(|(name, _)| name.to_owned()));
    labels.extend(FACTS.iter().flat_map(|f| ports.iter().map(move |port| format!("{f}_{port}"))));
    labels.extend(FIGURES.map(|figure| figure.to_string()));
    labels.extend((0..players).map(|seat| format!("seat_{seat}")));
    labels.iter().map(|label| label.to_lowercase()).collect()
}

/// The square of the table that the planes show, with the board in its middle.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    pub corner: Cell,
    pub size: usize,
}

impl Window {
    /// The window around these open cells, which enclose every tile.
    pub fn around(open: &OpenCells, size: usize) -> Result<Self, LearnError> {
        let span = |along: fn(Cell) -> i32| {
            let ends = (i32::MAX, i32::MIN);
            let (min, max) = open.iter().map(along).fold(ends, |(a, b), v| (a.min(v), b.max(v)));
            (min, max.abs_diff(min) as usize + 1)
        };
        let ((west, width), (north, height)) = (span(|cell| cell.x), span(|cell| cell.y));
        let needed = width.max(height);
        if needed > size {
            return Err(LearnError::BoardTooLarge { needed, size });
        }
        let margin = |length: usize| ((size - length) / 2) as i32;
        Ok(Self { corner: Cell::new(west - margin(width), north - margin(height)), size })
    }

    /// Where a cell of the window lies in a plane.
    pub fn index(self, cell: Cell) -> usize {
        (cell.y - self.corner.y) as usize * self.size + (cell.x - self.corner.x) as usize
    }

    /// The inverse of [`Self::placement`].
    pub fn cell_and_plane(self, index: usize) -> (Cell, usize) {
        let (row, column) = (index / self.size % self.size, index % self.size);
        let cell = Cell::new(self.corner.x + column as i32, self.corner.y + row as i32);
        (cell, index / (self.size * self.size))
    }

    /// Where a placement lies in four planes, one for each rotation.
    pub fn placement(self, placement: Placement) -> usize {
        placement.rotation.index() * self.size * self.size + self.index(placement.cell)
    }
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
        let window = self.window;
        &mut self.planes[plane * window.size * window.size + window.index(self.frame.show(cell))]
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
