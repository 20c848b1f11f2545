//! Which actions are legal, and why the others are not.

use super::{LaidTile, Pick, Position, Size};
use crate::bits::ones;
use crate::event::Log;
use crate::expansion::{abbot, barn, circus, dragon, river, sheep, tower, traders};
use crate::ids::{CellId, SegmentId};
use crate::rules::CompiledRules;
use crate::tile::SegmentMask;
use crate::{
    Action, Choice, FeatureKind, Figure, Location, Phase, PlayError, Player, Refusal, Spot,
};

/// Playing an action.
impl<S: Size> Position<S> {
    /// Plays an action if it is legal, and otherwise changes nothing. It is not inlined, so that the
    /// engine's code is there once for each size and each kind of log.
    #[inline(never)]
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
        if let Action::Place(placement) = action {
            let cell = self.check_placement(rules, self.ledger.hand.get(), placement)?;
            self.place(rules, cell, placement.rotation, log);
        } else if let Action::Draw(tile) = action {
            let kind = self.check_draw(rules, tile)?;
            self.draw(rules, kind, self.fits_somewhere(rules, kind), log);
        } else if let Some(choice) = action.choice() {
            self.choose(rules, self.check_choice(rules, choice)?, log);
        } else if S::LONG_TURNS && phase.is_pause() {
            self.answer(rules, action, log)?;
        } else {
            Refusal::NotOptional.unless(action == Action::Discard, action)?;
            Refusal::TileFits.unless(self.may_discard(rules), action)?;
            self.discard(rules, self.ledger.hand.get(), log);
        }
        Ok(())
    }

    #[inline(always)]
    pub fn check_choice(&self, rules: &CompiledRules, choice: Choice) -> Result<Pick, PlayError> {
        let pick = match choice {
            Choice::Pass => Pick::Pass,
            Choice::Claim { figure, spot } => {
                let at = Location { cell: self.board.cell(self.newest_cell()), spot };
                if spot == Spot::Acrobats {
                    circus::check_acrobat(self, rules, figure, at, choice)?
                } else {
                    Pick::of(figure, self.check_claim(rules, figure, self.newest_cell(), at)?)
                }
            }
            Choice::Recall => abbot::check_recall(self, rules)?,
            Choice::Fairy(at) => dragon::check_fairy(self, rules, at)?,
            Choice::Princess(at) => dragon::check_princess(self, rules, at)?,
            Choice::Portal { figure, at } => dragon::check_portal(self, rules, figure, at)?,
            Choice::Mount { figure, at } if at.spot == Spot::Acrobats => {
                circus::check_acrobat(self, rules, figure, at, choice)?
            }
            Choice::Mount { figure, at } => tower::check_top(self, rules, figure, at)?,
            Choice::Barn(cell) => barn::check(self, rules, cell)?,
            Choice::Floor(cell) => tower::check_floor(self, rules, cell)?,
            Choice::Pyramid(cell) => circus::check_pyramid(self, rules, cell)?,
        };
        Refusal::OnlyPass
            .unless(choice == Choice::Pass || !river::draws_again(self, rules), choice)?;
        dragon::check_princess_obeyed(self, rules, pick).map(|()| pick)
    }
}

/// What a player may do with their figures.
impl<S: Size> Position<S> {
    /// Every legal pick: passing, claims on the newest tile by figure and spot, the recall, and
    /// then in no set order those of long turns.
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
        if river::draws_again(self, rules) {
            return visit(Pick::Pass);
        }
        self.for_each_plain_pick(rules, &mut visit);
        dragon::fairy_picks(self, rules).for_each(&mut visit);
        dragon::for_each_knight(self, rules, &mut visit);
        self.for_each_later_pick(rules, visit);
    }

    /// Passing, the claims and the recall.
    #[inline(always)]
    pub(super) fn for_each_plain_pick(&self, rules: &CompiledRules, mut visit: impl FnMut(Pick)) {
        visit(Pick::Pass);
        let tile = self.newest_tile(rules);
        self.for_each_claim(
            rules,
            #[inline(always)]
            |figure, segments| {
                for segment in tile.ids(segments) {
                    visit(Pick::of(figure, segment));
                }
            },
        );
        if let Ok(recall) = abbot::check_recall(self, rules) {
            visit(recall);
        }
    }

    /// What the expansions after the dragon's add, besides figures to claim with.
    #[inline(always)]
    pub(super) fn for_each_later_pick(&self, rules: &CompiledRules, mut visit: impl FnMut(Pick)) {
        if self.is_full() {
            barn::for_each_pick(self, rules, &mut visit);
            tower::for_each_pick(self, rules, &mut visit);
            circus::for_each_pick(self, rules, &mut visit);
        }
    }

    /// The pick as callers know it.
    #[inline(always)]
    pub fn choice(&self, rules: &CompiledRules, pick: Pick) -> Choice {
        let location_of = |figure| self.piece(rules, self.figures.get(figure)).location;
        let cell_of = |segment| self.board.cell(self.tracker.cell(segment));
        match pick {
            Pick::Pass => Choice::Pass,
            Pick::Claim(figure, segment)
                if !S::LONG_TURNS || self.tracker.cell(segment) == self.newest_cell() =>
            {
                Choice::Claim { figure, spot: self.spot(rules, segment) }
            }
            Pick::Claim(figure, perch) if !self.is_segment(rules, perch) => {
                Choice::Mount { figure, at: self.location(rules, perch) }
            }
            Pick::Claim(figure, segment) => {
                Choice::Portal { figure, at: self.location(rules, segment) }
            }
            Pick::Recall => Choice::Recall,
            _ if !S::LONG_TURNS => unreachable!("plain turns have no other picks"),
            Pick::Fairy(follower) => Choice::Fairy(location_of(follower)),
            Pick::Princess(knight) => Choice::Princess(location_of(knight)),
            Pick::Bystander(Figure::Barn, segment) => Choice::Barn(cell_of(segment)),
            Pick::Bystander(figure, segment) => {
                Choice::Claim { figure, spot: self.spot(rules, segment) }
            }
            Pick::Floor(cell) => Choice::Floor(self.board.cell(cell)),
            Pick::Pyramid(perch) => Choice::Pyramid(cell_of(perch)),
        }
    }

    /// Figures in their order, each with the segments of the newest tile on which the player may
    /// put it. Those that cannot go anywhere may be left out.
    #[inline(always)]
    pub fn for_each_claim(
        &self,
        rules: &CompiledRules,
        mut visit: impl FnMut(Figure, SegmentMask),
    ) {
        let cell = self.newest_cell();
        if !rules.settings.extra_figures {
            return visit(Figure::Follower, self.claimable(rules, Figure::Follower, cell));
        }
        let tile = self.tile_on(rules, cell);
        // The later figures make turns long.
        let kinds = if S::LONG_TURNS { Figure::COUNT } else { Figure::Abbot as usize + 1 };
        let figures = self.ledger.figures_in_supply(kinds) & tile.face.figures;
        if figures != 0 && !dragon::is_on(self, cell) {
            let unclaimed = self.unclaimed(tile);
            for figure in ones(figures.into()).map(|index| Figure::ALL[index]) {
                visit(figure, self.claimable_among(rules, figure, tile, unclaimed));
            }
        }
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

    /// The same for a figure in supply and a tile without the dragon, given the segments whose
    /// features hold no figure.
    #[inline(always)]
    fn claimable_among(
        &self,
        rules: &CompiledRules,
        figure: Figure,
        tile: LaidTile,
        unclaimed: SegmentMask,
    ) -> SegmentMask {
        let closed = if rules.settings.farmers { SegmentMask::NONE } else { tile.face.fields };
        let allowed = tile.face.allowed[figure as usize] & !closed;
        if figure.is_follower() {
            allowed & unclaimed & !self.fields_with(Figure::Barn, tile)
        } else if S::LONG_TURNS && figure == Figure::Shepherd {
            sheep::pastures(self, tile)
        } else if figure == Figure::Barn {
            // It goes on a corner.
            SegmentMask::NONE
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

    /// The id of a cell that has a tile.
    pub fn check_tile(&self, cell: crate::Cell) -> Result<CellId, PlayError> {
        self.board.filled_id(cell).ok_or(PlayError::NoTileAt { cell })
    }

    /// Whether the game has such a figure, and a player has one left.
    pub fn check_supply(
        &self,
        rules: &CompiledRules,
        player: Player,
        figure: Figure,
    ) -> Result<(), PlayError> {
        if self.ledger.supply[figure as usize][player.index()] > 0 {
            Ok(())
        } else if rules.settings.figures[figure as usize] == 0 && figure != Figure::Follower {
            Err(PlayError::FigureNotInGame { figure })
        } else {
            Err(PlayError::NoneInSupply { player, figure })
        }
    }

    /// The segment or perch at a location anywhere on the table.
    pub fn check_location(
        &self,
        rules: &CompiledRules,
        at: Location,
    ) -> Result<SegmentId, PlayError> {
        let perch = || self.perch(rules, self.board.filled_id(at.cell)?, at.spot);
        // No action names a field by a barn's corner.
        let segment = self.segment_at(rules, at).filter(|_| at.spot != Spot::Barn);
        segment.or_else(perch).ok_or_else(|| self.explain_location(rules, at))
    }

    #[cold]
    fn explain_location(&self, rules: &CompiledRules, at: Location) -> PlayError {
        let Location { cell, spot } = at;
        self.board.filled_id(cell).map_or(PlayError::NoTileAt { cell }, |id| {
            let tile = rules.deck.name(rules.deck.plain(self.board.face(id)).kind());
            PlayError::NoSuchSpot { tile, cell, spot }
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
        } else if kind == FeatureKind::Field
            && !rules.settings.farmers
            && figure != Figure::Shepherd
        {
            Err(PlayError::NoFarmers)
        } else if !tile.face.allowed[figure as usize].contains(tile.index(segment)) {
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
        let checked = self.check_supply(rules, self.ledger.on_turn, figure);
        if let Err(error) = checked.and_then(|()| dragon::check_away(self, cell)) {
            return error;
        }
        let claim = self.choice(rules, Pick::Claim(figure, segment));
        if figure == Figure::Barn {
            return Refusal::BarnNeedsCorner.of(claim);
        } else if figure == Figure::Shepherd {
            return Refusal::ShepherdOnField.of(claim);
        } else if figure.is_follower() && barn::is_on(self, root) {
            return Refusal::BarnOnField.of(claim);
        }
        match self.figures_on(root).next() {
            Some(holder) if figure.is_follower() => {
                PlayError::Occupied { kind, holder: self.board.cell(self.cell_of(holder)) }
            }
            Some(_) | None => traders::explain_no_escort(self, figure, root, kind),
        }
    }
}
