//! What can be checked of a [`Setup`] before anything is on the table.

use std::collections::{BTreeMap, BTreeSet};

use super::build::Builder;
use super::{Note, Setup, SetupError};
use crate::ids::KindId;
use crate::state::{AnyPosition, with_position};
use crate::{Ending, Mark, PlayError, Player, Rules, Side, State, Tile, TileKind};

pub(super) fn require(holds: bool, otherwise: &str) -> Result<(), SetupError> {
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
            .find(|(score, _)| score.unsigned_abs() > Self::MAX_SCORE)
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
        let turns = self.figures.len() + unplaced.iter().sum::<usize>() + 1;
        let mut position = AnyPosition::empty(rules, turns, first, self.tiles[order[0]].1.cell);
        with_position!(&mut position, position => {
            Builder { setup: self, rules, position: &mut **position }.build(&order, &kinds, unplaced)?;
        });
        Ok(State::of(self.rules.clone(), position))
    }

    /// The kind of each tile, and for each kind the copies that are not on the table and could
    /// be drawn.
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
        for (id, kind) in deck.kinds() {
            if Some(id) == deck.abbey || deck.tile(id).has_mark(Mark::Carcassonne) {
                unplaced[id.0] = unplaced[id.0].min(kind.count.into());
            }
        }
        Ok((kinds, unplaced))
    }

    pub(super) fn is_abbey(&self, tile: TileKind) -> bool {
        tile == TileKind::ABBEY && self.rules.0.deck.abbey.is_some()
    }

    /// The tiles that have left the deck and are still to be placed: those of a bazaar, and the one
    /// in hand.
    pub(super) fn waiting_tiles(&self) -> impl Iterator<Item = TileKind> {
        let for_sale =
            |note: &Note| if let Note::ForSale(tile) = *note { Some(tile) } else { None };
        let won = self.holdings.iter().filter_map(|held| held.tile);
        won.chain(self.notes.iter().filter_map(for_sale))
            .chain(self.hand.filter(|&tile| !self.is_abbey(tile)))
    }

    /// The tiles that are left if these are out of the game.
    pub(crate) fn left_without(
        &self,
        gone: &BTreeMap<TileKind, usize>,
    ) -> Result<BTreeMap<TileKind, usize>, SetupError> {
        let names = self.rules.tiles().iter().map(Tile::kind);
        let mut left: BTreeMap<_, _> = names.zip(self.count_tiles()?.1).collect();
        for (&tile, &copies) in gone {
            // A part of Carcassonne that is not on the table was never in the deck.
            let is_spare =
                self.rules.tile(tile).is_some_and(|tile| tile.has_mark(Mark::Carcassonne));
            let rest = left
                .get(&tile)
                .and_then(|available| available.checked_sub(copies).or(is_spare.then_some(0)));
            left.insert(tile, rest.ok_or(SetupError::NotDiscarded { tile })?);
        }
        for tile in self.waiting_tiles() {
            let Some(copies) = left.get_mut(&tile) else { continue };
            let in_game =
                self.rules.0.deck.id_of(tile).map_or(0, |id| self.rules.0.deck.copies(id));
            let cause = PlayError::TileUsedUp { tile, copies: in_game };
            *copies = copies.checked_sub(1).ok_or(SetupError::Hand { cause })?;
        }
        Ok(left)
    }

    /// The tiles' indices, so that each lies beside an earlier one, and abbeys and then the tile
    /// of a turn under way come last. A list that is in such an order already keeps it.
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
        let abbeys: Vec<usize> =
            by_cell.values().copied().filter(|&index| self.is_abbey(self.tiles[index].0)).collect();
        by_cell.retain(|_, index| !abbeys.contains(index));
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
        for abbey in abbeys {
            // It keeps its place in the list if the four tiles around it come earlier.
            let around = Side::ALL.iter().map(|&side| cell_of(abbey).neighbour(side));
            let comes_first =
                |&other: &usize| other < abbey || around.clone().any(|cell| cell == cell_of(other));
            let place = order.iter().rposition(comes_first).map_or(order.len(), |last| last + 1);
            order.insert(place, abbey);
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
