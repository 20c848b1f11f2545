//! Checks a [`Setup`] by putting it on the engine's table, piece by piece.

use std::collections::{BTreeMap, BTreeSet};

use super::{Progress, Setup, SetupError};
use crate::engine::{FIRST_CELL, PlacedFigure, Position, Size};
use crate::expansion::{dragon, river, traders};
use crate::ids::KindId;
use crate::rules::CompiledRules;
use crate::state::{AnyPosition, with_position};
use crate::{
    Cell, Ending, Figure, Neutral, Part, Phase, Piece, PlayError, Player, Rules, ScoreKind, Side,
    State, Tile, TileKind,
};

fn require(holds: bool, otherwise: &str) -> Result<(), SetupError> {
    if holds { Ok(()) } else { Err(SetupError::Turn { reason: otherwise.to_owned() }) }
}

impl Setup {
    /// The position, if a game can have it.
    ///
    /// # Errors
    /// At the first thing that is impossible. See [`SetupError::cell`].
    pub fn build(&self) -> Result<State, SetupError> {
        // The limits leave room for all that the rest of a game can add.
        if let Some((_, player)) = self
            .scores
            .iter()
            .zip(self.rules.players())
            .find(|(score, _)| **score > Self::MAX_SCORE)
        {
            return Err(SetupError::ScoreTooLarge { player });
        }
        let is_plausible =
            |held: &[u16]| held.iter().all(|&n| usize::from(n) <= Rules::MAX_SEGMENTS);
        match self.goods.iter().find(|(_, held)| !is_plausible(held)) {
            Some((&goods, _)) => Err(SetupError::Goods { goods }),
            None => self.build_with_any_counts(),
        }
    }

    pub(super) fn build_with_any_counts(&self) -> Result<State, SetupError> {
        let rules = &*self.rules.0;
        let (kinds, unplaced) = self.count_tiles()?;
        let order = self.laying_order()?;
        let first = self.first_player.or(self.rules.first_player()).unwrap_or_default();
        self.check_seats(first)?;
        // Each tile from the newest on can bring one more figure, as long as there are any.
        let in_game: usize = rules.settings.figures.iter().map(|&each| usize::from(each)).sum();
        let figures = (self.figures.len() + unplaced.iter().sum::<usize>() + 1)
            .min(in_game * self.rules.player_count());
        let mut position = AnyPosition::empty(rules, figures, first, self.tiles[order[0]].1.cell);
        with_position!(&mut position, position => {
            let mut table = Builder { setup: self, rules, position: &mut **position };
            table.lay_tiles(&order, &kinds)?;
            table.place_neutrals()?;
            table.place_figures()?;
            table.fill_deck(unplaced)?;
            table.fill_ledger()?;
            table.enter_turn()?;
        });
        Ok(State::of(self.rules.clone(), position))
    }

    /// The kind of each tile, and for each kind the copies that are not on the table.
    fn count_tiles(&self) -> Result<(Vec<KindId>, Vec<usize>), SetupError> {
        let deck = &self.rules.0.deck;
        let mut unplaced: Vec<usize> = deck.kinds().map(|(id, _)| deck.copies(id)).collect();
        let mut kinds = Vec::new();
        for (&(tile, placement), number) in self.tiles.iter().zip(1..) {
            let cell = placement.cell;
            let kind = deck.id_of(tile).ok_or(SetupError::UnknownTile { number, cell, tile })?;
            let too_many =
                SetupError::TooManyCopies { number, cell, tile, copies: deck.copies(kind) };
            unplaced[kind.0] = unplaced[kind.0].checked_sub(1).ok_or(too_many)?;
            kinds.push(kind);
        }
        Ok((kinds, unplaced))
    }

    /// The tiles that are left if these are out of the game.
    pub(crate) fn left_without(
        &self,
        gone: &BTreeMap<TileKind, usize>,
    ) -> Result<BTreeMap<TileKind, usize>, SetupError> {
        let names = self.rules.tiles().iter().map(Tile::kind);
        let mut left: BTreeMap<_, _> = names.zip(self.count_tiles()?.1).collect();
        for (&tile, &copies) in gone {
            let rest = left.get(&tile).and_then(|available| available.checked_sub(copies));
            left.insert(tile, rest.ok_or(SetupError::NotDiscarded { tile })?);
        }
        if let Some((tile, copies)) = self.hand.and_then(|tile| Some((tile, left.get_mut(&tile)?)))
        {
            let in_game =
                self.rules.0.deck.id_of(tile).map_or(0, |id| self.rules.0.deck.copies(id));
            let cause = PlayError::TileUsedUp { tile, copies: in_game };
            *copies = copies.checked_sub(1).ok_or(SetupError::Hand { cause })?;
        }
        Ok(left)
    }

    /// The tiles' indices, so that each lies beside an earlier one and the tile of a turn under
    /// way comes last. A list that is in such an order already keeps it.
    fn laying_order(&self) -> Result<Vec<usize>, SetupError> {
        let cell_of = |index: usize| self.tiles[index].1.cell;
        let mut by_cell = BTreeMap::new();
        for index in 0..self.tiles.len() {
            let (number, cell) = (index + 1, cell_of(index));
            if by_cell.insert(cell, index).is_some() {
                return Err(SetupError::Misfit {
                    number,
                    cell,
                    cause: PlayError::CellTaken { cell },
                });
            }
        }
        let newest = self.progress.newest().map(|cell| by_cell.remove(&cell));
        require(newest != Some(None), "the tile of the turn under way is not on the table")?;
        require(
            newest.is_none() || !by_cell.is_empty(),
            "the only tile cannot have just been placed",
        )?;
        let first = *by_cell.values().min().ok_or(SetupError::NoTiles)?;
        let mut reached = BTreeSet::from([first]);
        by_cell.remove(&cell_of(first));
        let mut order = Vec::with_capacity(self.tiles.len());
        while let Some(index) = reached.pop_first() {
            let cell = cell_of(index);
            order.push(index);
            reached.extend(Side::ALL.iter().filter_map(|&s| by_cell.remove(&cell.neighbour(s))));
        }
        if let Some(&index) = by_cell.values().min() {
            let (number, cell) = (index + 1, cell_of(index));
            return Err(SetupError::Island { number, cell, first: cell_of(first) });
        }
        order.extend(newest.flatten());
        let distance =
            |&index: &usize| cell_of(index).x.unsigned_abs().max(cell_of(index).y.unsigned_abs());
        if order.iter().all(|index| distance(index) > Self::MAX_COORDINATE as u32) {
            return Err(SetupError::TooFarOut { number: first + 1, cell: cell_of(first) });
        }
        Ok(order)
    }

    fn check_seats(&self, first: Player) -> Result<(), SetupError> {
        let players = self.rules.player_count();
        let conceded = self.ending.and_then(Ending::conceder);
        let mut named = [self.to_act, first].into_iter().chain(self.gone.iter()).chain(conceded);
        if let Some(player) = named.find(|player| player.index() >= players) {
            return Err(SetupError::NoSuchPlayer { player, players });
        }
        require(self.gone.len() < players, "at least one player must not have left")
    }
}

struct Builder<'a, S: Size> {
    setup: &'a Setup,
    rules: &'a CompiledRules,
    position: &'a mut Position<S>,
}

impl<S: Size> Builder<'_, S> {
    /// Whether what the newest tile completed has yet to be scored.
    fn is_unscored(&self) -> bool {
        match self.setup.progress {
            Progress::Fresh | Progress::Discarded => false,
            Progress::Claim(_) => true,
            Progress::Dragon { .. } => !self.rules.settings.dragon.after_scoring,
        }
    }

    fn lay_tiles(&mut self, order: &[usize], kinds: &[KindId]) -> Result<(), SetupError> {
        let Self { setup, rules, position } = self;
        let face = |index: usize| kinds[index].face(setup.tiles[index].1.rotation);
        position.lay(rules, FIRST_CELL, face(order[0]));
        for &index in &order[1..] {
            let (number, placement) = (index + 1, setup.tiles[index].1);
            let cell = position
                .check_sides(rules, kinds[index], placement)
                .map_err(|cause| SetupError::Misfit { number, cell: placement.cell, cause })?;
            position.record_completed_cities(rules);
            position.lay(rules, cell, face(index));
            position.ledger.placed += 1;
        }
        if !self.is_unscored() {
            self.position.record_completed_cities(self.rules);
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
            } else if fairy == setup.dragon {
                Err(PlayError::FairyBarsDragon { cell })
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
        for (&piece, number) in self.setup.figures.iter().zip(1..) {
            let location = piece.location;
            let placed = self.check_figure(piece);
            let placed = placed.map_err(|cause| SetupError::Figure { number, location, cause })?;
            self.position.deploy(self.rules, placed);
        }
        let position = &*self.position;
        // A game that was conceded in the middle of a turn never scored that turn.
        let may_be_overdue = self.setup.ending.and_then(Ending::conceder).is_some();
        for (placed, number) in position.figures.iter().zip(1..) {
            let Piece { figure, location, .. } = self.setup.figures[number - 1];
            let root = position.feature_of(placed);
            let is_due = self.is_unscored() && position.just_completed(self.rules, root);
            if position.is_complete(self.rules, root) && !is_due && !may_be_overdue {
                return Err(SetupError::OnCompletedFeature { number, location });
            }
            if traders::stranded(position, root, placed.player).is_some() {
                return Err(SetupError::Unescorted { number, location, figure });
            }
            let is_early = self.setup.progress == Progress::Claim(location.cell);
            require(!is_early, "a figure stands on the tile whose claim is still due")?;
        }
        self.find_fairy_follower()
    }

    fn check_figure(&self, piece: Piece) -> Result<PlacedFigure<S>, PlayError> {
        let Piece { player, figure, location } = piece;
        let position = &*self.position;
        let segment = position.check_location(self.rules, location)?;
        position.check_segment(self.rules, figure, segment)?;
        if player.index() >= self.setup.rules.player_count() {
            Err(PlayError::NoSuchPlayer { player })
        } else if position.ledger.supply[figure as usize][player.index()] == 0 {
            Err(PlayError::NoneInSupply { player, figure })
        } else if dragon::is_on(position, position.tracker.cell(segment)) {
            Err(PlayError::DragonOnTile { cell: location.cell })
        } else {
            Ok(PlacedFigure::new(player, figure, segment))
        }
    }

    /// Of several followers on her spot, she is beside the one that is listed first.
    fn find_fairy_follower(&mut self) -> Result<(), SetupError> {
        let Some(location) = self.setup.fairy_follower else { return Ok(()) };
        let position = &mut *self.position;
        let segment = position.segment_at(self.rules, location);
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
        let hand = setup.hand.map(|tile| {
            let kind = deck.id_of(tile).ok_or(PlayError::UnknownTile { tile })?;
            let used_up = PlayError::TileUsedUp { tile, copies: deck.copies(kind) };
            available[kind.0] = available[kind.0].checked_sub(1).ok_or(used_up)?;
            Ok(kind)
        });
        let hand = hand.transpose().map_err(|cause| SetupError::Hand { cause })?;

        let river_goes_on = river::can_go_on(position, rules);
        let can_come = |kind: KindId| river_goes_on || !deck.kind(kind).has_river;
        let mut unseen = vec![0; available.len()];
        match &setup.left {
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
        hand.into_iter().for_each(|kind| unseen[kind.0] += 1);
        if let Some((kind, _)) = deck.kinds().find(|&(id, _)| unseen[id.0] > 0 && !can_come(id)) {
            return Err(SetupError::RiverOver { tile: deck.name(kind) });
        }
        position.set_unseen(rules, &unseen);
        dragon::release_tiles_if_landed(position, rules);

        if let Some(tile) = setup.hand {
            let kind =
                position.check_draw(rules, tile).map_err(|cause| SetupError::Hand { cause })?;
            if !position.fits_somewhere(rules, kind) {
                return Err(SetupError::HandFitsNowhere { tile });
            }
            position.draw(rules, kind, true, &mut ());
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
            ledger.scores[player.index()] = score;
            ledger.points[player.index()].0[ScoreKind::Carried as usize] = score;
        }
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
        let Self { setup, rules, position } = self;
        let has_builder = rules.settings.figures[Figure::Builder as usize] > 0;
        require(has_builder || !setup.second_turn, "a second turn needs the builder")?;
        let is_walk = matches!(setup.progress, Progress::Dragon { .. });
        let can_play = !setup.gone.contains(setup.to_act) || is_walk || setup.ending.is_some();
        require(can_play, "the player to act has left")?;
        let is_under_way = setup.progress.newest().is_some();
        require(
            !is_under_way || setup.hand.is_none(),
            "a tile is in hand, but one is just placed",
        )?;
        match &setup.progress {
            Progress::Fresh if setup.hand.is_none() => dragon::owe_fairy_point(position, rules),
            Progress::Fresh | Progress::Discarded => {}
            Progress::Claim(_) => position.ledger.phase = Phase::Claim,
            Progress::Dragon { path, earned_second_turn, mover, .. } => {
                let has_seat = |mover: Player| mover.index() < setup.rules.player_count();
                let can_move = mover.is_none_or(|mover| has_seat(mover) && !setup.gone.is_empty());
                require(can_move, "the dragon's next step cannot be that player's")?;
                let can_earn =
                    has_builder && !setup.second_turn && !setup.gone.contains(setup.to_act);
                require(can_earn || !earned_second_turn, "no second turn can have been earned")?;
                let pause = dragon::restore_walk(position, rules, path, *mover);
                require(pause.is_some(), "the dragon cannot be walking along that path")?;
                pause.into_iter().for_each(|pause| position.pause(pause, *earned_second_turn));
            }
        }
        let is_exhausted = position.ledger.phase == Phase::Draw && position.ledger.left == 0;
        let can_be_finished = is_exhausted || setup.ending != Some(Ending::Finished);
        require(can_be_finished, "the game cannot be finished while tiles are left")?;
        if let Some(ending) = setup.ending.or(is_exhausted.then_some(Ending::Finished)) {
            position.end(rules, ending, &mut ());
        }
        Ok(())
    }
}
