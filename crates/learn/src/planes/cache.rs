//! Planes that are kept up to date in place. Nearly all their entries stay 0, and any two that
//! are not lie far apart in memory, so the point is to touch as few as possible.

use std::ops::Range;

use carcassonne::{
    Action, Feature, FeatureId, FeatureKind, PlacedTile, Placement, Rotation, State,
};

use super::canvas::Canvas;
use super::{FACT, FACTS, FIGURE, Groups, LEGAL, NEWEST, OPEN, SEAT, strengths};
use crate::LearnError;
use crate::codes::{self, FIGURES, PORTS, Seats, entry};
use crate::frame::OpenCells;
use crate::upheaval::Built;
use crate::window::Window;

/// A segment as it is drawn.
#[derive(Clone)]
struct Drawn {
    /// Its feature when its tile was drawn.
    feature: FeatureId,
    /// Where its cell lies in a plane.
    at: u32,
    /// A bit for each port that it reaches.
    ports: u16,
    /// What each of those ports shows.
    facts: [i16; FACTS.len()],
}

/// What is known of a feature.
#[derive(Clone, Copy, Default)]
struct Known {
    facts: [i16; FACTS.len()],
    /// Whether its worth, which takes long to work out, is still right.
    is_fresh: bool,
}

/// What has been drawn on one observation's planes.
#[derive(Clone)]
pub(crate) struct PlaneCache {
    pub open: OpenCells,
    /// The numbers that are set in the mask, which is as large as several planes.
    pub in_mask: Vec<u32>,
    /// The window, and the part of each plane that holds the board.
    drawn: Option<(Window, Range<usize>)>,
    tiles: usize,
    segments: Vec<Drawn>,
    /// By their ids.
    features: Vec<Known>,
    /// The entries that show one position only, such as figures and legal placements.
    passing: Vec<u32>,
    built: Built,
}

impl PlaneCache {
    pub fn new(rotation: Rotation) -> Self {
        let (in_mask, drawn, tiles, segments, features, passing, built) = Default::default();
        let open = OpenCells::none(rotation, 0);
        Self { open, in_mask, drawn, tiles, segments, features, passing, built }
    }

    pub fn clear(&mut self) {
        self.in_mask.clear();
        self.forget_board();
    }

    pub fn start_over_if_upset(&mut self, state: &State) -> bool {
        let is_upset = self.built.is_upset_by(state, self.tiles);
        if is_upset {
            self.forget_board();
        }
        is_upset
    }

    fn forget_board(&mut self) {
        (self.drawn, self.tiles) = (None, 0);
        self.segments.clear();
        self.features.clear();
        self.passing.clear();
    }

    /// Draws what has happened in the game since the last look, as an observer sees it.
    pub fn catch_up(
        &mut self,
        state: &State,
        seats: Seats,
        legal: &[Action],
        (size, groups): (usize, &Groups),
        planes: &mut [i16],
    ) -> Result<(), LearnError> {
        let window = match &self.drawn {
            Some((window, _)) if self.tiles == state.tiles().len() => *window,
            Some(_) | None => self.centre(state, size, planes)?,
        };
        self.passing.drain(..).for_each(|index| planes[index as usize] = 0);
        let mut passing = std::mem::take(&mut self.passing);
        let mut canvas = Canvas { planes, window, frame: self.open.frame, passing: &mut passing };
        state.tiles().skip(self.tiles).for_each(|placed| self.add(state, placed, &mut canvas));
        self.draw_facts(state, seats, &mut canvas);

        self.open.iter().for_each(|cell| *canvas.entry(window.entry(OPEN, cell)) = 1);
        *canvas.at(NEWEST, state.last_tile().cell) = 1;
        let usual = canvas.frame.usual_rotations(state);
        for action in legal {
            if let &Action::Place(Placement { cell, rotation }) = action {
                *canvas.at(LEGAL + usual[rotation.index()].index(), cell) = 1;
            }
        }
        for piece in state.pieces() {
            let (cell, figure) =
                (canvas.frame.site(piece.location).cell, codes::figure(piece.figure));
            *canvas.at(SEAT + seats.of(piece.player), cell) += 1;
            // Each later figure has its plane among the groups.
            if figure < FIGURES.len() {
                *canvas.at(FIGURE + figure, cell) += 1;
            }
        }
        groups.draw(&mut canvas, state, seats);
        self.passing = passing;
        Ok(())
    }

    /// Finds the window of a board that has grown, and wipes the planes if it has moved.
    fn centre(
        &mut self,
        state: &State,
        size: usize,
        planes: &mut [i16],
    ) -> Result<Window, LearnError> {
        self.open = OpenCells::of(state, self.open.frame.rotation);
        let window = Window::around(&self.open, size)?;
        if let Some((_, board)) = self.drawn.take_if(|(old, _)| old.corner != window.corner) {
            planes.chunks_mut(size * size).for_each(|plane| plane[board.clone()].fill(0));
            self.forget_board();
        }
        let [first, last] = [0, self.open.len() - 1].map(|row| window.index(self.open.get(row)));
        self.drawn = Some((window, first..last + 1));
        Ok(window)
    }

    fn add(&mut self, state: &State, placed: PlacedTile<'_>, canvas: &mut Canvas<'_>) {
        let at = canvas.tile(placed) as u32;
        self.tiles += 1;
        for (segment, feature) in placed.segments().iter().zip(state.features_on(placed.cell)) {
            let ports = codes::ports_of(segment.rotated(canvas.frame.rotation));
            self.segments.push(Drawn { feature: feature.id(), at, ports, facts: [0; FACTS.len()] });
            self.known(feature).is_fresh = false;
            if segment.kind() == FeatureKind::City && feature.is_complete() {
                feature.bordering_iter().for_each(|field| self.known(field).is_fresh = false);
            }
        }
    }

    fn known(&mut self, feature: Feature<'_>) -> &mut Known {
        let id = feature.id().index();
        if self.features.len() <= id {
            self.features.resize(id + 1, Known::default());
        }
        &mut self.features[id]
    }

    fn draw_facts(&mut self, state: &State, seats: Seats, canvas: &mut Canvas<'_>) {
        for feature in state.features() {
            let known = self.known(feature);
            let (open_edges, [own, rival]) =
                (entry(feature.open_edges()), strengths(feature, seats));
            // A monastery grows by tiles that are no part of it, and then has fewer open edges.
            let is_fresh = known.is_fresh && open_edges == known.facts[0];
            let worth = if is_fresh { known.facts[1] } else { entry(feature.worth()) };
            *known = Known { facts: [open_edges, worth, own, rival], is_fresh: true };
        }
        let area = canvas.window.size * canvas.window.size;
        for Drawn { feature, at, ports, facts: old } in &mut self.segments {
            let feature = state.feature_by_id(*feature).expect("features only ever merge");
            let facts = self.features[feature.id().index()].facts;
            if facts == *old {
                continue;
            }
            for fact in (0..FACTS.len()).filter(|&fact| facts[fact] != old[fact]) {
                for port in codes::ones(*ports) {
                    canvas.planes[(FACT + fact * PORTS + port) * area + *at as usize] = facts[fact];
                }
            }
            *old = facts;
        }
    }
}
