//! A self-check of the tracker's running counts against the board.

use super::{Int, Size, Table};
use crate::rules::Book;
use crate::{FeatureKind, Figure, HalfSide, Terrain};

impl<S: Size> Table<S> {
    /// Recounts what the engine keeps up to date, and names the first count that is off.
    pub fn audit(&self, book: &Book) -> Result<(), String> {
        let (mut members, mut finished) = (0, 0);
        for root in (0..self.tracker.len()).filter(|&id| self.tracker.root(id) == id) {
            let expect = |holds: bool, what: &str| {
                if holds { Ok(()) } else { Err(format!("{what} of {}", self.location(book, root))) }
            };
            let (kind, mut open) = (self.segment(book, root).kind(), 0);
            for member in self.tracker.members(root).take(self.tracker.len() + 1) {
                let segment = self.segment(book, member);
                expect(self.tracker.root(member) == root && segment.kind() == kind, "a member")?;
                let bare = self.board.bare_sides(self.tracker.cell(member));
                let edges = self.tile_on(book, self.tracker.cell(member)).0.edges;
                // A field along a whole side has one port there, not one for each half.
                let halves = segment.half_sides().filter(|half| {
                    half.index() % 2 == 0 || edges[half.side().index()] != Terrain::Field
                });
                let sides = segment.sides().chain(halves.map(HalfSide::side));
                open += sides.filter(|side| bare >> side.index() & 1 == 1).count();
                members += 1;
            }
            let (tracked, figures) = (self.tracker.open_edges(root), self.tracker.figures(root));
            expect(figures == self.pieces_on(root).count(), "the figures")?;
            let edges_agree = match kind {
                FeatureKind::City | FeatureKind::Road | FeatureKind::Field => tracked == open,
                _ => figures == 0 || tracked == self.board.empty_around(self.tracker.cell(root)),
            };
            expect(edges_agree, "the open edges")?;
            finished += u32::from(kind == FeatureKind::City && open == 0);
        }
        let just_finished = (self.ledger.closed & self.newest(book).0.cities).count_ones();
        let counts = [
            (members == self.tracker.len(), "the segments"),
            (finished == self.finished_cities.len as u32 + just_finished, "the completed cities"),
            (self.figures_add_up(book), "the figures in hand"),
            (self.tiles_add_up(book), "the tiles left"),
        ];
        counts.into_iter().try_for_each(|(holds, what)| holds.then_some(()).ok_or(what.to_owned()))
    }

    fn figures_add_up(&self, book: &Book) -> bool {
        let mut all = self.ledger.supply;
        for piece in self.pieces.items() {
            all[piece.figure as usize][usize::from(piece.player)] += 1;
        }
        (0..Figure::COUNT).all(|kind| all[kind].iter().all(|&n| n == book.settings.figures[kind]))
    }

    fn tiles_add_up(&self, book: &Book) -> bool {
        let unseen = (0..book.deck.kinds.len()).map(|kind| self.remaining[kind].get());
        unseen.sum::<usize>() == usize::from(self.ledger.left)
    }
}
