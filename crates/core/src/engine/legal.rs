//! Which actions are legal, and why the others are not.

use super::board::NOWHERE;
use super::{LaidTile, Pick, Position, Size};
use crate::event::Log;
use crate::expansion::{abbot, dragon, river, traders};
use crate::ids::{CellId, KindId, SegmentId};
use crate::rules::{CompiledRules, Kind};
use crate::tile::{Face, SegmentMask};
use crate::{Action, Choice, FeatureKind, Figure, Location, Phase, Placement, PlayError};

/// The segments of a face that a figure can ever stand on, if there are farmers.
#[inline(always)]
fn allowed_segments(face: &Face, figure: Figure) -> SegmentMask {
    match figure {
        Figure::Follower | Figure::Big => face.cities | face.roads | face.monasteries | face.fields,
        Figure::Builder => traders::builder_segments(face),
        Figure::Pig => traders::pig_segments(face),
        Figure::Abbot => abbot::segments(face),
    }
}

/// Playing an action.
impl<S: Size> Position<S> {
    /// Plays an action if it is legal, and otherwise changes nothing.
    #[inline(always)]
    pub fn play(
        &mut self,
        rules: &CompiledRules,
        action: Action,
        log: &mut impl Log,
    ) -> Result<(), PlayError> {
        let phase = self.ledger.phase;
        if phase != action.phase() {
            let is_over = phase == Phase::Over;
            return Err(if is_over {
                PlayError::GameOver
            } else {
                PlayError::WrongPhase { action, phase }
            });
        }
        let choice = match action {
            Action::Draw(tile) => {
                let kind = self.check_draw(rules, tile)?;
                self.draw(rules, kind, self.fits_somewhere(rules, kind), log);
                return Ok(());
            }
            Action::Place(placement) => {
                let cell = self.check_placement(rules, self.ledger.hand.get(), placement)?;
                self.place(rules, cell, placement.rotation, log);
                return Ok(());
            }
            Action::MoveDragon(side) => {
                dragon::step(self, rules, dragon::check_step(self, side)?, log);
                self.resume(rules, log);
                return Ok(());
            }
            Action::Pass => Choice::Pass,
            Action::Claim { figure, spot } => Choice::Claim { figure, spot },
            Action::Recall => Choice::Recall,
            Action::Fairy(at) => Choice::Fairy(at),
            Action::Princess(at) => Choice::Princess(at),
            Action::Portal { figure, at } => Choice::Portal { figure, at },
        };
        self.choose(rules, self.check_choice(rules, choice)?, log);
        Ok(())
    }

    #[inline(always)]
    pub fn check_choice(&self, rules: &CompiledRules, choice: Choice) -> Result<Pick, PlayError> {
        let pick = match choice {
            Choice::Pass => Pick::Pass,
            Choice::Claim { figure, spot } => {
                let at = Location { cell: self.board.cell(self.newest_cell()), spot };
                Pick::Claim(figure, self.check_claim(rules, figure, self.newest_cell(), at)?)
            }
            Choice::Recall => abbot::check_recall(self, rules)?,
            Choice::Fairy(at) => dragon::check_fairy(self, rules, at)?,
            Choice::Princess(at) => dragon::check_princess(self, rules, at)?,
            Choice::Portal { figure, at } => dragon::check_portal(self, rules, figure, at)?,
        };
        dragon::check_princess_obeyed(self, rules, pick).map(|()| pick)
    }

    /// The legal answers to a paused turn, in order. Each has its weight, which is 1 unless chance
    /// decides.
    #[inline]
    pub fn for_each_answer(&self, mut visit: impl FnMut(Action, usize)) {
        match self.ledger.phase {
            Phase::Dragon => {
                dragon::steps(self).for_each(|side| visit(Action::MoveDragon(side), 1))
            }
            Phase::Draw | Phase::Place | Phase::Claim | Phase::Over => {}
        }
    }
}

/// Where a tile may go.
impl<S: Size> Position<S> {
    /// For each distinct rotation, the cells among 64 ids on which a tile may be placed.
    #[inline(always)]
    pub fn fits(&self, rules: &CompiledRules, word: usize, kind: &Kind) -> [u64; 4] {
        if kind.has_river {
            river::fits(self, rules, word, kind)
        } else {
            self.board.frontier.matching(word, &kind.edges, &kind.distinct)
        }
    }

    #[inline(always)]
    pub fn fits_somewhere(&self, rules: &CompiledRules, kind: KindId) -> bool {
        let kind = rules.deck.kind(kind);
        for word in (0..self.board.word_count()).rev() {
            let [a, b, c, d] = self.fits(rules, word, kind);
            if a | b | c | d != 0 {
                return true;
            }
        }
        false
    }

    #[inline(always)]
    pub fn check_placement(
        &self,
        rules: &CompiledRules,
        kind: KindId,
        placement: Placement,
    ) -> Result<CellId, PlayError> {
        let id = self.check_sides(rules, kind, placement)?;
        if rules.deck.kind(kind).has_river {
            let edges = rules.deck.face(kind.face(placement.rotation)).edges;
            river::check_placement(self, rules, placement.cell, edges)?;
        }
        Ok(id)
    }

    /// What every tile on the table must meet, in whatever order they came.
    #[inline(always)]
    pub fn check_sides(
        &self,
        rules: &CompiledRules,
        kind: KindId,
        Placement { cell, rotation }: Placement,
    ) -> Result<CellId, PlayError> {
        let id = self.board.id(cell);
        if id == NOWHERE {
            return Err(PlayError::NotAdjacent { cell });
        }
        if self.board.is_filled(id) {
            return Err(PlayError::CellTaken { cell });
        }
        let face = rules.deck.face(kind.face(rotation));
        if let Some(side) = face.clash(self.board.ports(id))
            && let Some(theirs) = self.board.neighbours(id)[side.index()]
        {
            let ours = face.edges[side.index()];
            return Err(PlayError::EdgeMismatch { cell, side, ours, theirs });
        }
        Ok(id)
    }
}

/// What a player may do with their figures.
impl<S: Size> Position<S> {
    /// Every legal pick: passing, claims on the newest tile by figure and spot, the recall, and
    /// then in no set order those that point elsewhere on the table.
    #[inline(always)]
    pub fn for_each_pick(&self, rules: &CompiledRules, mut visit: impl FnMut(Pick)) {
        self.for_each_pick_but_portals(rules, &mut visit);
        dragon::for_each_portal(self, rules, visit);
    }

    #[inline(always)]
    pub fn for_each_pick_but_portals(&self, rules: &CompiledRules, mut visit: impl FnMut(Pick)) {
        if dragon::princess_must_act(self, rules) {
            return dragon::for_each_knight(self, rules, visit);
        }
        visit(Pick::Pass);
        let tile = self.newest_tile(rules);
        let kinds = if rules.settings.extra_figures { Figure::COUNT } else { 1 };
        for (&figure, segments) in Figure::ALL[..kinds].iter().zip(self.claims(rules)) {
            tile.ids(segments).for_each(|segment| visit(Pick::Claim(figure, segment)));
        }
        abbot::check_recall(self, rules).into_iter().for_each(&mut visit);
        dragon::fairy_picks(self, rules).for_each(&mut visit);
        dragon::for_each_knight(self, rules, visit);
    }

    /// The pick as callers know it.
    #[inline]
    pub fn choice(&self, rules: &CompiledRules, pick: Pick) -> Choice {
        let location_of = |figure| self.location(rules, self.figures.get(figure).segment());
        match pick {
            Pick::Pass => Choice::Pass,
            Pick::Claim(figure, segment) if self.tracker.cell(segment) == self.newest_cell() => {
                Choice::Claim { figure, spot: self.segment(rules, segment).spot() }
            }
            Pick::Claim(figure, segment) => {
                Choice::Portal { figure, at: self.location(rules, segment) }
            }
            Pick::Recall => Choice::Recall,
            Pick::Fairy(follower) => Choice::Fairy(location_of(follower)),
            Pick::Princess(knight) => Choice::Princess(location_of(knight)),
        }
    }

    /// For each figure, the segments of the newest tile on which the player may put it.
    #[inline(always)]
    pub fn claims(&self, rules: &CompiledRules) -> [SegmentMask; Figure::COUNT] {
        let (cell, mut claims) = (self.newest_cell(), [SegmentMask::NONE; Figure::COUNT]);
        if !rules.settings.extra_figures {
            claims[Figure::Follower as usize] = self.claimable(rules, Figure::Follower, cell);
        } else if !dragon::is_on(self, cell) {
            let tile = self.tile_on(rules, cell);
            let unclaimed = self.unclaimed(tile);
            // Written out, each figure's rules are known when this is compiled.
            claims = [
                self.claimable_among(rules, Figure::Follower, tile, unclaimed),
                self.claimable_among(rules, Figure::Big, tile, unclaimed),
                self.claimable_among(rules, Figure::Builder, tile, unclaimed),
                self.claimable_among(rules, Figure::Pig, tile, unclaimed),
                self.claimable_among(rules, Figure::Abbot, tile, unclaimed),
            ];
        }
        claims
    }

    /// The segments of a tile that would take a figure of the player on turn.
    #[inline(always)]
    pub fn claimable(&self, rules: &CompiledRules, figure: Figure, cell: CellId) -> SegmentMask {
        if !self.ledger.in_supply(figure) || dragon::is_on(self, cell) {
            return SegmentMask::NONE;
        }
        let tile = self.tile_on(rules, cell);
        self.claimable_among(rules, figure, tile, self.unclaimed(tile))
    }

    #[inline(always)]
    fn unclaimed(&self, tile: LaidTile) -> SegmentMask {
        self.tracker.unclaimed(tile.first, tile.face.count.into())
    }

    /// The same for a tile without the dragon, given the segments whose features hold no figure.
    #[inline(always)]
    fn claimable_among(
        &self,
        rules: &CompiledRules,
        figure: Figure,
        tile: LaidTile,
        unclaimed: SegmentMask,
    ) -> SegmentMask {
        let closed = if rules.settings.farmers { SegmentMask::NONE } else { tile.face.fields };
        let allowed =
            (allowed_segments(tile.face, figure) & !closed).keep_if(self.ledger.in_supply(figure));
        if figure.is_follower() {
            allowed & unclaimed
        } else {
            traders::escorted_among(self, figure, tile, allowed & !unclaimed)
        }
    }

    /// The segment at a location on a filled cell, if it takes a figure of the player on turn.
    pub fn check_claim(
        &self,
        rules: &CompiledRules,
        figure: Figure,
        cell: CellId,
        at: Location,
    ) -> Result<SegmentId, PlayError> {
        let tile = self.tile_on(rules, cell);
        let Some(index) = tile.face.index_of(at.spot) else {
            return Err(self.explain_location(rules, at));
        };
        if self.claimable(rules, figure, cell).contains(index) {
            Ok(tile.id(index))
        } else {
            Err(self.explain_claim(rules, figure, tile.id(index)))
        }
    }

    /// The segment at a location anywhere on the table.
    pub fn check_location(
        &self,
        rules: &CompiledRules,
        at: Location,
    ) -> Result<SegmentId, PlayError> {
        self.segment_at(rules, at).ok_or_else(|| self.explain_location(rules, at))
    }

    #[cold]
    fn explain_location(&self, rules: &CompiledRules, at: Location) -> PlayError {
        let Location { cell, spot } = at;
        self.board.filled_id(cell).map_or(PlayError::NoTileAt { cell }, |id| {
            PlayError::NoSuchSpot { tile: rules.deck.name(self.board.face(id).kind()), cell, spot }
        })
    }

    /// Whether a figure may ever stand on a segment in this game.
    pub fn check_segment(
        &self,
        rules: &CompiledRules,
        figure: Figure,
        segment: SegmentId,
    ) -> Result<(), PlayError> {
        let tile = self.tile_on(rules, self.tracker.cell(segment));
        let kind = self.segment(rules, segment).kind();
        if rules.settings.figures[figure as usize] == 0 && figure != Figure::Follower {
            Err(PlayError::FigureNotInGame { figure })
        } else if kind == FeatureKind::Field && !rules.settings.farmers {
            Err(PlayError::NoFarmers)
        } else if !allowed_segments(tile.face, figure).contains(tile.index(segment)) {
            Err(PlayError::WrongFeature { figure, kind })
        } else {
            Ok(())
        }
    }

    /// Finds the reason why `claimable` left a segment out.
    #[cold]
    fn explain_claim(
        &self,
        rules: &CompiledRules,
        figure: Figure,
        segment: SegmentId,
    ) -> PlayError {
        let (root, cell) = (self.tracker.root(segment), self.tracker.cell(segment));
        let kind = self.segment(rules, segment).kind();
        if let Err(error) = self.check_segment(rules, figure, segment) {
            return error;
        }
        if !self.ledger.in_supply(figure) {
            return PlayError::NoneInSupply { player: self.ledger.on_turn, figure };
        }
        if dragon::is_on(self, cell) {
            return PlayError::DragonOnTile { cell: self.board.cell(cell) };
        }
        match self.figures_on(root).next() {
            Some(holder) if figure.is_follower() => {
                PlayError::Occupied { kind, holder: self.board.cell(self.cell_of(holder)) }
            }
            Some(_) | None => traders::explain_no_escort(self, figure, root, kind),
        }
    }
}
