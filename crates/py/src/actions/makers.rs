//! The ways to make an `Action` from its fields.

use carcassonne::{
    Action, Axis, Cell, Figure, Location, Phase, Player, Quarter, Rotation, Side, Spot, TileKind,
};
use pyo3::prelude::*;

use super::PyAction;
use crate::arguments::checked_int;
use crate::convert::{Core, Object};
use crate::errors::OrRaise;

const FOLLOWER: Core<Figure> = Core(Figure::Follower);

/// Refuses an action that has no text, since a pickle holds that.
fn readable(action: Action) -> PyResult<PyAction> {
    action.to_string().parse().or_raise().map(PyAction)
}

#[pymethods]
impl PyAction {
    #[classattr]
    const PASS: Self = Self(Action::Pass);

    #[classattr]
    const RECALL: Self = Self(Action::Recall);

    #[classattr]
    const DISCARD: Self = Self(Action::Discard);

    #[classattr]
    const TAKE_ABBEY: Self = Self(Action::TakeAbbey);

    #[classattr]
    const SCORE_FLOCK: Self = Self(Action::ScoreFlock);

    #[classattr]
    const GROW_FLOCK: Self = Self(Action::GrowFlock);

    #[classattr]
    const SELL: Self = Self(Action::Sell);

    #[classattr]
    const BUY: Self = Self(Action::Buy);

    /// Draw this tile.
    #[staticmethod]
    fn draw(tile: Core<TileKind>) -> Self {
        Self(Action::Draw(tile.0))
    }

    /// Place the tile in hand on a cell, turned clockwise by 0, 90, 180 or 270 degrees.
    #[staticmethod]
    #[pyo3(signature = (cell, rotation = Core(Rotation::R0)), text_signature = "(cell, rotation=0)")]
    fn place(cell: Core<Cell>, rotation: Core<Rotation>) -> Self {
        Self(Action::place(cell.0, rotation.0))
    }

    /// Put a figure on a spot of the new tile, such as `city:S`.
    #[staticmethod]
    #[pyo3(
        signature = (spot, figure = FOLLOWER),
        text_signature = "(spot, figure='follower')"
    )]
    fn claim(spot: Core<Spot>, figure: Core<Figure>) -> Self {
        Self(Action::Claim { figure: figure.0, spot: spot.0 })
    }

    /// Move the dragon one step across a side of its tile.
    #[staticmethod]
    fn move_dragon(side: Core<Side>) -> Self {
        Self(Action::MoveDragon(side.0))
    }

    /// Put the fairy beside the player's own follower on a spot of any tile.
    #[staticmethod]
    fn fairy(cell: Core<Cell>, spot: Core<Spot>) -> Self {
        Self(Action::Fairy(Location { cell: cell.0, spot: spot.0 }))
    }

    /// Let the princess send home the follower on a spot of her city.
    #[staticmethod]
    fn princess(cell: Core<Cell>, spot: Core<Spot>) -> Self {
        Self(Action::Princess(Location { cell: cell.0, spot: spot.0 }))
    }

    /// Send a follower through the new tile's portal to a spot of any tile.
    #[staticmethod]
    #[pyo3(
        signature = (cell, spot, figure = FOLLOWER),
        text_signature = "(cell, spot, figure='follower')"
    )]
    fn portal(cell: Core<Cell>, spot: Core<Spot>, figure: Core<Figure>) -> Self {
        Self(Action::Portal { figure: figure.0, at: Location { cell: cell.0, spot: spot.0 } })
    }

    /// Put a follower on the spot `tower` of any tile, or `acrobats` of another than the new one.
    #[staticmethod]
    #[pyo3(signature = (cell, spot, figure = FOLLOWER), text_signature = "(cell, spot, figure='follower')")]
    fn mount(cell: Core<Cell>, spot: Core<Spot>, figure: Core<Figure>) -> Self {
        Self(Action::Mount { figure: figure.0, at: Location { cell: cell.0, spot: spot.0 } })
    }

    /// Put the barn on the north-west corner of a cell.
    #[staticmethod]
    fn barn(cell: Core<Cell>) -> Self {
        Self(Action::Barn(cell.0))
    }

    /// Put a floor on the tower of a cell.
    #[staticmethod]
    fn floor(cell: Core<Cell>) -> Self {
        Self(Action::Floor(cell.0))
    }

    /// Score the three acrobats on a cell.
    #[staticmethod]
    fn pyramid(cell: Core<Cell>) -> Self {
        Self(Action::Pyramid(cell.0))
    }

    /// Decline a decision of a phase such as `wagon`. Where that is allowed, it is the `default_action`.
    #[staticmethod]
    fn decline(phase: Core<Phase>) -> PyResult<Self> {
        readable(Action::Decline(phase.0))
    }

    /// Pay 3 points to a player for a follower that they hold prisoner.
    #[staticmethod]
    #[pyo3(signature = (player, figure = FOLLOWER), text_signature = "(player, figure='follower')")]
    fn ransom(player: Core<Player>, figure: Core<Figure>) -> Self {
        Self(Action::Ransom { figure: figure.0, from: player.0 })
    }

    /// Build a bridge that the placement did not need, running `NS` or `EW`.
    #[staticmethod]
    fn bridge(cell: Core<Cell>, axis: Core<Axis>) -> Self {
        Self(Action::Bridge { cell: cell.0, axis: axis.0 })
    }

    /// Take a player's follower with the tower that has just grown.
    #[staticmethod]
    #[pyo3(signature = (player, cell, spot, figure = FOLLOWER), text_signature = "(player, cell, spot, figure='follower')")]
    fn capture(
        player: Core<Player>,
        cell: Core<Cell>,
        spot: Core<Spot>,
        figure: Core<Figure>,
    ) -> Self {
        Self(Action::Capture {
            player: player.0,
            figure: figure.0,
            at: Location { cell: cell.0, spot: spot.0 },
        })
    }

    /// Take back a follower of this kind for the one that has just been captured.
    #[staticmethod]
    fn exchange(figure: Core<Figure>) -> Self {
        Self(Action::Exchange(figure.0))
    }

    /// Draw a token with 1 to 4 sheep, or with 0 a wolf.
    #[staticmethod]
    fn sheep(amount: &Object<'_>) -> PyResult<Self> {
        readable(Action::Sheep(checked_int(amount, "sheep")?))
    }

    /// Make a castle of the city with this cap on the new tile.
    #[staticmethod]
    fn castle(cell: Core<Cell>, spot: Core<Spot>) -> Self {
        Self(Action::Castle(Location { cell: cell.0, spot: spot.0 }))
    }

    /// Move a follower from Carcassonne to a spot, out of the quarter that leads there.
    #[staticmethod]
    #[pyo3(signature = (cell, spot, figure = FOLLOWER), text_signature = "(cell, spot, figure='follower')")]
    fn exit(cell: Core<Cell>, spot: Core<Spot>, figure: Core<Figure>) -> Self {
        Self(Action::Exit { figure: figure.0, at: Location { cell: cell.0, spot: spot.0 } })
    }

    /// Move the wagon on to a spot.
    #[staticmethod]
    fn wagon(cell: Core<Cell>, spot: Core<Spot>) -> Self {
        Self(Action::Wagon(Location { cell: cell.0, spot: spot.0 }))
    }

    /// Show an animal of this worth under the big top.
    #[staticmethod]
    fn animal(amount: &Object<'_>) -> PyResult<Self> {
        readable(Action::Animal(checked_int(amount, "an animal")?))
    }

    /// Put a follower in a quarter of Carcassonne.
    #[staticmethod]
    #[pyo3(signature = (quarter, figure = FOLLOWER), text_signature = "(quarter, figure='follower')")]
    fn enter(quarter: Core<Quarter>, figure: Core<Figure>) -> Self {
        Self(Action::Enter { figure: figure.0, quarter: quarter.0 })
    }

    /// Move the count to a quarter.
    #[staticmethod]
    fn move_count(quarter: Core<Quarter>) -> Self {
        Self(Action::MoveCount(quarter.0))
    }

    /// Draw this tile for the bazaar.
    #[staticmethod]
    fn reveal(tile: Core<TileKind>) -> Self {
        Self(Action::Reveal(tile.0))
    }

    /// Put this tile of the bazaar up for auction.
    #[staticmethod]
    fn auction(tile: Core<TileKind>) -> Self {
        Self(Action::Auction(tile.0))
    }

    /// Bid so many points, up to `Rules.MAX_BID`.
    #[staticmethod]
    fn bid(amount: &Object<'_>) -> PyResult<Self> {
        readable(Action::Bid(checked_int(amount, "a bid")?))
    }
}
