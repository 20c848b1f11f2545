//! Where a tile may go.

use super::board::NOWHERE;
use super::{Position, Size};
use crate::bits::ones;
use crate::expansion::{abbey, bridges, river, shrines};
use crate::ids::{CellId, FaceId, KindId};
use crate::rules::CompiledRules;
use crate::{Cell, Mark, Part, Placement, PlayError, Refusal, Rotation};

impl<S: Size> Position<S> {
    /// Whether more than a tile's sides decides where the player on turn may put it.
    #[inline(always)]
    pub fn is_special(&self, rules: &CompiledRules, kind: KindId) -> bool {
        rules.deck.kind(kind).is_special || bridges::has_one(self, rules)
    }

    /// For each distinct rotation, the cells among 64 ids on which a tile may be placed.
    #[inline(always)]
    pub fn fits(&self, rules: &CompiledRules, word: usize, kind: KindId) -> [u64; 4] {
        if self.is_special(rules, kind) {
            self.fits_specially(rules, word, kind, bridges::has_one(self, rules))
        } else {
            self.fits_by_sides(rules, word, kind)
        }
    }

    /// The same for a tile that is not [special](Self::is_special).
    #[inline(always)]
    pub fn fits_by_sides(&self, rules: &CompiledRules, word: usize, kind: KindId) -> [u64; 4] {
        let kind = rules.deck.kind(kind);
        self.board.frontier.matching(word, &kind.edges, &kind.distinct)
    }

    #[cold]
    #[inline(never)]
    fn fits_specially(
        &self,
        rules: &CompiledRules,
        word: usize,
        id: KindId,
        may_bridge: bool,
    ) -> [u64; 4] {
        let kind = rules.deck.kind(id);
        let mut allowed = kind.distinct;
        if self.plays(rules, Part::Shrines) {
            let barred = shrines::barred(self, word, rules.deck.face(id.face(Rotation::R0)));
            allowed = allowed.map(|cells| cells & !barred);
        }
        if S::LONG_TURNS && Some(id) == rules.deck.abbey {
            return allowed.map(|cells| cells & abbey::holes(self, word));
        }
        let mut cells = self.board.frontier.matching_any(word, &kind.edges, &allowed);
        if S::LONG_TURNS && may_bridge {
            bridges::add_mended(self, rules, word, id, &allowed, &mut cells);
        }
        if kind.has_river && cells != [0; 4] {
            river::narrow(self, rules, word, kind, &mut cells);
        }
        cells
    }

    #[inline(always)]
    pub fn fits_somewhere(&self, rules: &CompiledRules, kind: KindId) -> bool {
        // Nearly every tile fits unturned, and the compiler leaves out the other rotations here.
        if !self.is_special(rules, kind) && self.fits_by_sides(rules, 0, kind)[0] != 0 {
            return true;
        }
        for word in (0..self.board.word_count()).rev() {
            let [a, b, c, d] = self.fits(rules, word, kind);
            if a | b | c | d != 0 {
                return true;
            }
        }
        false
    }

    /// Visits each cell on which a tile may be placed, with the distinct rotations that fit there.
    #[inline(always)]
    pub fn for_each_fit(
        &self,
        rules: &CompiledRules,
        kind: KindId,
        mut visit: impl FnMut(Cell, [bool; 4]),
    ) {
        for word in 0..self.board.word_count() {
            let [a, b, c, d] = self.fits(rules, word, kind);
            for bit in ones(a | b | c | d) {
                let fits = |cells: u64| cells >> bit & 1 == 1;
                visit(
                    self.board.cell(CellId(word * 64 + bit)),
                    [fits(a), fits(b), fits(c), fits(d)],
                );
            }
        }
    }

    /// Whether the tile in hand fits only with a bridge, and so may be given up.
    pub fn may_discard(&self, rules: &CompiledRules) -> bool {
        let fits = |word| self.fits_specially(rules, word, self.ledger.hand.get(), false) != [0; 4];
        bridges::has_one(self, rules) && !(0..self.board.word_count()).any(fits)
    }

    #[inline(always)]
    pub fn check_placement(
        &self,
        rules: &CompiledRules,
        kind: KindId,
        placement: Placement,
    ) -> Result<CellId, PlayError> {
        if self.is_special(rules, kind) {
            return self.check_specially(rules, kind, placement);
        }
        let id = self.check_cell(placement.cell)?;
        self.check_sides(rules, id, kind.face(placement.rotation)).map(|()| id)
    }

    #[inline(never)]
    fn check_specially(
        &self,
        rules: &CompiledRules,
        kind: KindId,
        placement: Placement,
    ) -> Result<CellId, PlayError> {
        let (id, face_id) = (self.check_cell(placement.cell)?, kind.face(placement.rotation));
        let face = rules.deck.face(face_id);
        if face.marks.contains(Mark::Abbey) {
            Refusal::NoHole.unless(self.board.bare_sides(id) == 0, placement)?;
        } else if bridges::needed(self, rules, id, face_id).is_none() {
            self.check_sides(rules, id, face_id)?;
        }
        if rules.deck.kind(kind).has_river {
            river::check_placement(self, rules, id, placement, face.edges)?;
        }
        if self.plays(rules, Part::Shrines) {
            let is_barred = shrines::barred(self, id.0 / 64, face) >> (id.0 % 64) & 1 == 1;
            Refusal::SecondChallenge.unless(!is_barred, placement)?;
        }
        Ok(id)
    }

    /// The id of an empty cell beside a tile.
    #[inline(always)]
    pub fn check_cell(&self, cell: Cell) -> Result<CellId, PlayError> {
        match self.board.id(cell) {
            NOWHERE => Err(PlayError::NotAdjacent { cell }),
            id if self.board.is_filled(id) => Err(PlayError::CellTaken { cell }),
            id => Ok(id),
        }
    }

    /// What every tile but an abbey must meet, in whatever order they came.
    #[inline(always)]
    pub fn check_sides(
        &self,
        rules: &CompiledRules,
        id: CellId,
        face: FaceId,
    ) -> Result<(), PlayError> {
        let face = rules.deck.face(face);
        if let Some(side) = face.clash(self.board.ports(id))
            && let Some(theirs) = self.board.neighbours(id)[side.index()]
        {
            let (cell, ours) = (self.board.cell(id), face.edges[side.index()]);
            return Err(PlayError::EdgeMismatch { cell, side, ours, theirs });
        }
        Ok(())
    }
}
