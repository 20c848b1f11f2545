//! Checks a [`Setup`] by putting it on the engine's table, piece by piece.

use super::check::require;
use super::{Progress, Setup, SetupError};
use crate::engine::{FIRST_CELL, Flag, PlacedFigure, Position, Size};
use crate::expansion::{barn, castles, dragon, river, traders};
use crate::ids::KindId;
use crate::rules::CompiledRules;
use crate::{
    Cell, Ending, Figure, Mark, Neutral, Part, Phase, Piece, PlayError, Player, Refusal, ScoreKind,
};

pub(super) struct Builder<'a, S: Size> {
    pub setup: &'a Setup,
    pub rules: &'a CompiledRules,
    pub position: &'a mut Position<S>,
}

impl<S: Size> Builder<'_, S> {
    /// Lays the tiles in this order. They have these kinds, and leave so many of each.
    pub fn build(
        &mut self,
        order: &[usize],
        kinds: &[KindId],
        unplaced: Vec<usize>,
    ) -> Result<(), SetupError> {
        self.lay_tiles(order, kinds)?;
        self.place_neutrals()?;
        self.raise_buildings()?;
        if let Some(id) = dragon::barred_cell(self.position) {
            let cell = self.position.board.cell(id);
            let cause = PlayError::FairyBarsDragon { cell };
            return Err(SetupError::Neutral { neutral: Neutral::Dragon, cell, cause });
        }
        self.place_figures()?;
        self.fill_ledger()?;
        self.hand_out_holdings()?;
        self.restore_notes()?;
        self.fill_deck(unplaced)?;
        self.enter_turn()
    }

    /// Whether what the newest tile completed has yet to be scored.
    pub(super) fn is_unscored(&self) -> bool {
        use Phase::{Bridge, Capture, Castle, Exchange, Exit, Flock, Sheep};
        match self.setup.progress {
            Progress::Fresh | Progress::Discarded | Progress::Paused { tile: None, .. } => false,
            Progress::Claim(_) => true,
            Progress::Dragon { .. } => !self.rules.settings.dragon.after_scoring,
            Progress::Paused { phase, .. } => {
                [Bridge, Capture, Exchange, Flock, Sheep, Castle, Exit].contains(&phase)
            }
        }
    }

    fn lay_tiles(&mut self, order: &[usize], kinds: &[KindId]) -> Result<(), SetupError> {
        let faces = self.faces(kinds)?;
        let Self { setup, rules, position } = self;
        position.lay(rules, FIRST_CELL, faces[order[0]]);
        for &index in &order[1..] {
            let (number, placement) = (index + 1, setup.tiles[index].1);
            let check = |id| {
                if rules.deck.face(faces[index]).marks.contains(Mark::Abbey) {
                    Refusal::NoHole
                        .unless(position.board.bare_sides(id) == 0, placement)
                        .map(|()| id)
                } else {
                    position.check_sides(rules, id, faces[index]).map(|()| id)
                }
            };
            let cell = position.check_cell(placement.cell).and_then(check);
            let cell =
                cell.map_err(|cause| SetupError::Misfit { number, cell: placement.cell, cause })?;
            position.lay_another(rules, cell, faces[index]);
        }
        if !self.is_unscored() {
            self.position.record_completed_cities(self.rules);
        } else if self.position.is_full() {
            self.position.extras_mut().is_unscored = true;
        }
        Ok(())
    }

    fn place_neutrals(&mut self) -> Result<(), SetupError> {
        let Self { setup, rules, position } = self;
        let fairy = setup.fairy.or(setup.fairy_follower.map(|location| location.cell));
        let id_of = |neutral, part, cell: Cell| {
            let id = position.board.filled_id(cell).ok_or(PlayError::NoTileAt { cell });
            let checked = if !rules.has(part) {
                Err(PlayError::PartNotInGame { part })
            } else {
                id.map(Into::into)
            };
            checked.map_err(|cause| SetupError::Neutral { neutral, cell, cause })
        };
        let dragon = setup.dragon.map(|cell| id_of(Neutral::Dragon, Part::Dragon, cell));
        let fairy = fairy.map(|cell| id_of(Neutral::Fairy, Part::Fairy, cell));
        (position.neutrals.dragon, position.neutrals.fairy) =
            (dragon.transpose()?, fairy.transpose()?);
        Ok(())
    }

    fn place_figures(&mut self) -> Result<(), SetupError> {
        let mut all = Vec::new();
        for (&piece, number) in self.setup.figures.iter().zip(1..) {
            let location = piece.location;
            let placed = self.check_figure(piece);
            let placed = placed.map_err(|cause| SetupError::Figure { number, location, cause })?;
            if [Figure::Barn, Figure::Shepherd].contains(&piece.figure) {
                self.position.deploy_bystander(placed);
            } else {
                self.position.deploy(self.rules, placed);
            }
            all.push(placed);
        }
        let position = &*self.position;
        // A game that was conceded in the middle of a turn never scored that turn.
        let may_be_overdue = self.setup.ending.and_then(Ending::conceder).is_some();
        for (placed, number) in all.into_iter().zip(1..) {
            let Piece { figure, location, .. } = self.setup.figures[number - 1];
            let root = position.feature_of(placed);
            let is_due = self.is_unscored()
                && position.is_segment(self.rules, root)
                && position.just_completed(self.rules, root);
            let is_on_feature = position.is_scored_at_end(self.rules, placed);
            if is_on_feature && position.is_complete(self.rules, root) && !is_due && !may_be_overdue
            {
                return Err(SetupError::OnCompletedFeature { number, location });
            }
            if figure.is_follower()
                && barn::is_on(position, root)
                && !self.may_have_farmers_with_barns()
            {
                let cause =
                    Refusal::BarnOnField.of(crate::Choice::Claim { figure, spot: location.spot });
                return Err(SetupError::Figure { number, location, cause });
            }
            if traders::stranded(position, root, placed.player).is_some() {
                return Err(SetupError::Unescorted { number, location, figure });
            }
            let is_early =
                self.is_claim_due() && self.setup.progress.newest() == Some(location.cell);
            require(!is_early, "a figure stands on the tile whose claim is still due")?;
        }
        self.find_fairy_follower()
    }

    fn check_figure(&self, piece: Piece) -> Result<PlacedFigure<S>, PlayError> {
        let Piece { player, figure, location } = piece;
        let position = &*self.position;
        let named = position.segment_at(self.rules, location);
        let segment = named.map_or_else(|| position.check_location(self.rules, location), Ok)?;
        self.check_place(figure, location, segment)?;
        let is_spared =
            figure == Figure::Barn || castles::is_castle(position, position.tracker.root(segment));
        if player.index() >= self.setup.rules.player_count() {
            Err(PlayError::NoSuchPlayer { player })
        } else if position.ledger.supply[figure as usize][player.index()] == 0 {
            Err(PlayError::NoneInSupply { player, figure })
        } else if dragon::is_on(position, position.tracker.cell(segment)) && !is_spared {
            Err(PlayError::DragonOnTile { cell: location.cell })
        } else {
            Ok(PlacedFigure::new(player, figure, segment))
        }
    }

    /// Of several followers on her spot, she is beside the one that is listed first.
    fn find_fairy_follower(&mut self) -> Result<(), SetupError> {
        let Some(location) = self.setup.fairy_follower else { return Ok(()) };
        let position = &mut *self.position;
        let segment = position.check_location(self.rules, location).ok();
        let is_hers = |placed: &PlacedFigure<S>| {
            Some(placed.segment()) == segment
                && placed.figure.is_follower()
                && position.neutrals.fairy == Some(position.cell_of(*placed).into())
        };
        let follower = position.figures.iter().position(|placed| is_hers(&placed));
        let follower = follower.ok_or(SetupError::NoFairyFollower { location })?;
        dragon::move_fairy(position, self.rules, follower, &mut ());
        Ok(())
    }

    /// Fills the deck, and draws the tile in hand from it.
    fn fill_deck(&mut self, mut available: Vec<usize>) -> Result<(), SetupError> {
        let Self { setup, rules, position } = self;
        let deck = &rules.deck;
        let mut waiting = Vec::new();
        for tile in setup.waiting_tiles() {
            let mut take = || {
                let kind = deck.id_of(tile).ok_or(PlayError::UnknownTile { tile })?;
                let used_up = PlayError::TileUsedUp { tile, copies: deck.copies(kind) };
                available[kind.0] = available[kind.0].checked_sub(1).ok_or(used_up)?;
                Ok(kind)
            };
            waiting.push(take().map_err(|cause| SetupError::Hand { cause })?);
        }
        let has_abbey_in_hand = setup.hand.is_some_and(|tile| setup.is_abbey(tile));
        let hand = waiting.last().copied().filter(|_| setup.hand.is_some() && !has_abbey_in_hand);

        let river_goes_on = river::can_go_on(position, rules);
        let can_come = |kind: KindId| river_goes_on || !deck.kind(kind).has_river;
        let mut unseen = vec![0; available.len()];
        match &setup.remaining {
            None => {
                let coming = deck.kinds().map(|(kind, _)| kind).filter(|&kind| can_come(kind));
                coming.for_each(|kind| unseen[kind.0] = available[kind.0]);
            }
            Some(left) => {
                for (&tile, &copies) in left.iter().filter(|&(_, &copies)| copies > 0) {
                    let available = deck.id_of(tile).map_or(0, |kind| available[kind.0]);
                    match deck.id_of(tile) {
                        Some(kind) if copies <= available => unseen[kind.0] = copies,
                        Some(_) | None => {
                            return Err(SetupError::TooManyLeft { tile, copies, available });
                        }
                    }
                }
            }
        }
        // A river tile from a bazaar may be played after land tiles.
        let drawn = hand.filter(|_| !rules.has(Part::Bazaars));
        let is_late = |id: KindId| (unseen[id.0] > 0 || drawn == Some(id)) && !can_come(id);
        if let Some((kind, _)) = deck.kinds().find(|&(id, _)| is_late(id)) {
            return Err(SetupError::RiverOver { tile: deck.name(kind) });
        }
        hand.into_iter().for_each(|kind| unseen[kind.0] += 1);
        let can_be_buried =
            setup.buried.saturating_add(hand.is_some().into()) <= unseen.iter().sum();
        require(
            setup.buried == 0 || (rules.has(Part::Hills) && can_be_buried),
            "so many tiles cannot be buried",
        )?;
        position.ledger.buried = setup.buried as u16;
        position.set_unseen(rules, &unseen);
        dragon::release_tiles_if_landed(position, rules);

        if let Some(tile) = setup.hand {
            if position.is_full() {
                position.extras_mut().set(Flag::AbbeyTaken, has_abbey_in_hand);
            }
            let kind =
                position.check_draw(rules, tile).map_err(|cause| SetupError::Hand { cause })?;
            if !position.fits_somewhere(rules, kind) {
                return Err(SetupError::HandFitsNowhere { tile });
            }
            position.draw(rules, kind, true, &mut ());
        }
        // Only now, or the draw would have had to bring them.
        for (held, seat) in setup.holdings.iter().zip(0..) {
            if let Some(kind) = held.tile.and_then(|tile| deck.id_of(tile)) {
                position.extras_mut().bazaar.won[seat] = Some(kind.into());
                position.extras_mut().set(Flag::BazaarRound, true);
            }
        }
        Ok(())
    }

    fn fill_ledger(&mut self) -> Result<(), SetupError> {
        let Self { setup, rules, position } = self;
        position.skip_players(rules, setup.gone);
        let (players, ledger) = (setup.rules.player_count(), &mut position.ledger);
        if !setup.scores.is_empty() && setup.scores.len() != players {
            return Err(SetupError::ScoreCount { given: setup.scores.len(), players });
        }
        for (&score, player) in setup.scores.iter().zip(setup.rules.players()) {
            require(
                score >= 0 || rules.has(Part::Bazaars),
                "only a bazaar can bring a score below 0",
            )?;
            let kind = if score < 0 { ScoreKind::Paid } else { ScoreKind::Carried };
            ledger.points[player.index()].0[kind as usize] = score.unsigned_abs();
        }
        ledger.total_scores();
        for (&goods, held) in &setup.goods {
            if !(rules.settings.goods && held.len() == players) {
                return Err(SetupError::Goods { goods });
            }
            ledger.goods[goods as usize][..players].copy_from_slice(held);
        }
        (ledger.on_turn, ledger.second_turn) = (setup.to_act, setup.second_turn);
        ledger.was_set_up = true;
        Ok(())
    }

    fn enter_turn(&mut self) -> Result<(), SetupError> {
        let setup = self.setup;
        let has_builder = self.rules.settings.figures[Figure::Builder as usize] > 0;
        require(has_builder || !setup.second_turn, "a second turn needs the builder")?;
        let (is_paused, earned_second_turn) = match setup.progress {
            Progress::Fresh | Progress::Discarded | Progress::Claim(_) => (false, false),
            Progress::Dragon { earned_second_turn, .. }
            | Progress::Paused { earned_second_turn, .. } => (true, earned_second_turn),
        };
        let has_left = setup.gone.contains(setup.to_act);
        require(!has_left || is_paused || setup.ending.is_some(), "the player to act has left")?;
        let is_under_way = setup.progress.newest().is_some();
        require(
            !(is_under_way || is_paused) || setup.hand.is_none(),
            "a tile is in hand, but one is just placed",
        )?;
        let can_earn = has_builder && is_under_way && !setup.second_turn && !has_left;
        require(can_earn || !earned_second_turn, "no second turn can have been earned")?;
        self.position.ledger.earned_second_turn = earned_second_turn;
        let (rules, position) = (self.rules, &mut *self.position);
        match &setup.progress {
            Progress::Fresh if setup.hand.is_none() => dragon::owe_fairy_point(position, rules),
            Progress::Fresh | Progress::Discarded => {}
            Progress::Claim(_) => position.ledger.phase = Phase::Claim,
            Progress::Dragon { path, mover, .. } => {
                let has_seat = |mover: Player| mover.index() < setup.rules.player_count();
                let can_move = mover.is_none_or(|mover| has_seat(mover) && !setup.gone.is_empty());
                require(can_move, "the dragon's next step cannot be that player's")?;
                let pause = dragon::restore_walk(position, rules, path, *mover);
                require(pause.is_some(), "the dragon cannot be walking along that path")?;
                pause.into_iter().for_each(|pause| position.pause(pause));
            }
            &Progress::Paused { phase, decider, .. } => self.enter_pause(phase, decider)?,
        }
        self.check_notes()?;
        let position = &mut *self.position;
        let is_draw = position.ledger.phase == Phase::Draw;
        let has_tile = position.ledger.left > 0 || position.due_tile(rules).is_some();
        let can_be_finished = (is_draw && !has_tile) || setup.ending != Some(Ending::Finished);
        require(can_be_finished, "the game cannot be finished while tiles are left")?;
        if let Some(ending) = setup.ending {
            position.end(rules, ending, &mut ());
        } else if is_draw {
            let is_settled = |extras: &crate::engine::Extras<S>| {
                extras.is(Flag::AbbeyKept) || extras.is(Flag::AbbeyTaken)
            };
            let may_offer =
                (has_tile || setup.second_turn) && !position.any_extras().is_none_or(is_settled);
            match may_offer.then(|| position.open_turn(rules).break_value()).flatten() {
                Some(pause) => position.pause(pause),
                None => position.await_draw(rules, &mut ()),
            }
        }
        Ok(())
    }
}
