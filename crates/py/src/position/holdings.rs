//! What the later expansions add to a position.

use carcassonne::{
    Auction, Cell, Holdings, Location, Neutral, Pending, Player, Quarter, State, TileKind, Title,
};
use pyo3::prelude::*;

use super::{PyPosition, Seen};
use crate::convert::{Core, Object, dict};

#[pymethods]
impl PyPosition {
    /// What each player has besides figures, goods and points.
    #[getter]
    fn holdings(&self) -> Seen<Vec<Holdings>> {
        self.look(|state| state.rules().players().map(|player| state.holdings(player)).collect())
    }

    /// Who holds the king or the robber, if anyone does.
    fn holder(&self, title: Core<Title>) -> Seen<Option<Player>> {
        self.look(|state| state.holder(title.0))
    }

    /// The tiles of the largest completed city, for the king, or of the longest road, for the robber.
    fn title_tiles(&self, title: Core<Title>) -> Seen<usize> {
        self.look(|state| state.title_tiles(title.0))
    }

    /// The floors of each tower that has any, by its cell.
    #[getter]
    fn towers<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        dict(py, self.look(State::towers)?.0)
    }

    /// Which way each bridge runs, by its cell.
    #[getter]
    fn bridges<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        dict(py, self.look(State::bridges)?.0)
    }

    /// One cap of each city that has become a castle.
    #[getter]
    fn castles(&self) -> Seen<Vec<Location>> {
        self.look(State::castles)
    }

    /// The count's quarter of Carcassonne, if he is in the game.
    #[getter]
    fn count_quarter(&self) -> Seen<Option<Quarter>> {
        self.look(State::count_quarter)
    }

    /// The big top's cell, once it is on the table.
    #[getter]
    fn big_top(&self) -> Seen<Option<Cell>> {
        self.look(|state| state.neutral(Neutral::BigTop))
    }

    /// The worth of each animal that has been shown. None is used twice.
    #[getter]
    fn animals_shown(&self) -> Seen<Vec<u8>> {
        self.look(State::animals_shown)
    }

    /// How many tiles lie under hills. Nobody has seen them, so they are among the `remaining`.
    #[getter]
    fn buried(&self) -> Seen<usize> {
        self.look(State::buried)
    }

    /// The bazaar that is under way, if one is.
    #[getter]
    fn auction(&self) -> Seen<Option<Auction>> {
        self.look(State::auction)
    }

    /// What the turn under way remembers of its earlier decisions.
    #[getter]
    fn pending(&self) -> Seen<Pending> {
        self.look(State::pending)
    }

    /// The only tile that the draw can bring: an abbey that was taken, or a tile from a bazaar.
    #[getter]
    fn due_tile(&self) -> Seen<Option<TileKind>> {
        self.look(State::due_tile)
    }

    /// Whether the deck is played out, and the last abbeys, the market of Carcassonne or the last
    /// animal come before final scoring.
    #[getter]
    fn is_closing(&self) -> Seen<bool> {
        self.look(State::is_closing)
    }
}
