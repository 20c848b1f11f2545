//! What an `Action` says of itself.

use carcassonne::{
    Action, Axis, Cell, Figure, Location, Phase, Placement, Player, Quarter, Rotation, Side, Spot,
    TileKind,
};
use pyo3::prelude::*;

use super::PyAction;
use crate::convert::{Core, Object, package_attr};
use crate::errors::unbound;

type Fact<T> = PyResult<Core<Option<T>>>;

/// The fields of any action.
#[derive(Default)]
struct Facts {
    tile: Option<TileKind>,
    cell: Option<Cell>,
    rotation: Option<Rotation>,
    figure: Option<Figure>,
    spot: Option<Spot>,
    location: Option<Location>,
    side: Option<Side>,
    player: Option<Player>,
    axis: Option<Axis>,
    quarter: Option<Quarter>,
    amount: Option<u16>,
}

/// An action's member of `ActionKind`, and its fields.
fn take_apart(action: Action) -> PyResult<(&'static str, Facts)> {
    macro_rules! facts {
        ($kind:literal $(, $field:ident)*) => {
            ($kind, Facts { $($field: Some($field.into()),)* ..Facts::default() })
        };
    }
    Ok(match action {
        Action::Draw(tile) => facts!("DRAW", tile),
        Action::Place(Placement { cell, rotation }) => facts!("PLACE", cell, rotation),
        Action::Pass => facts!("PASS"),
        Action::Claim { figure, spot } => facts!("CLAIM", figure, spot),
        Action::Recall => facts!("RECALL"),
        Action::MoveDragon(side) => facts!("MOVE_DRAGON", side),
        Action::Fairy(location) => facts!("FAIRY", location),
        Action::Princess(location) => facts!("PRINCESS", location),
        Action::Portal { figure, at: location } => facts!("PORTAL", figure, location),
        Action::Mount { figure, at: location } => facts!("MOUNT", figure, location),
        Action::Barn(cell) => facts!("BARN", cell),
        Action::Floor(cell) => facts!("FLOOR", cell),
        Action::Pyramid(cell) => facts!("PYRAMID", cell),
        Action::Decline(_) => facts!("DECLINE"),
        Action::Discard => facts!("DISCARD"),
        Action::TakeAbbey => facts!("TAKE_ABBEY"),
        Action::Ransom { figure, from: player } => facts!("RANSOM", figure, player),
        Action::Bridge { cell, axis } => facts!("BRIDGE", cell, axis),
        Action::Capture { player, figure, at: location } => {
            facts!("CAPTURE", player, figure, location)
        }
        Action::Exchange(figure) => facts!("EXCHANGE", figure),
        Action::ScoreFlock => facts!("SCORE_FLOCK"),
        Action::GrowFlock => facts!("GROW_FLOCK"),
        Action::Sheep(amount) => facts!("SHEEP", amount),
        Action::Castle(location) => facts!("CASTLE", location),
        Action::Exit { figure, at: location } => facts!("EXIT", figure, location),
        Action::Wagon(location) => facts!("WAGON", location),
        Action::Animal(amount) => facts!("ANIMAL", amount),
        Action::Enter { figure, quarter } => facts!("ENTER", figure, quarter),
        Action::MoveCount(quarter) => facts!("MOVE_COUNT", quarter),
        Action::Reveal(tile) => facts!("REVEAL", tile),
        Action::Auction(tile) => facts!("AUCTION", tile),
        Action::Bid(amount) => facts!("BID", amount),
        Action::Sell => facts!("SELL"),
        Action::Buy => facts!("BUY"),
        other => return Err(unbound(other)),
    })
}

impl PyAction {
    fn fact<T>(&self, pick: fn(Facts) -> Option<T>) -> Fact<T> {
        take_apart(self.0).map(|(_, facts)| Core(pick(facts)))
    }
}

#[pymethods]
impl PyAction {
    /// What sort of action it is.
    #[getter]
    fn kind<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        package_attr(py, "ActionKind")?.getattr(take_apart(self.0)?.0)
    }

    /// The phase in which it is played.
    #[getter]
    fn phase(&self) -> Core<Phase> {
        Core(self.0.phase())
    }

    /// The tile that is drawn, revealed at a bazaar or put up for auction.
    #[getter]
    fn tile(&self) -> Fact<TileKind> {
        self.fact(|facts| facts.tile)
    }

    /// The cell of a placement, a barn, a floor, a pyramid or a bridge.
    #[getter]
    fn cell(&self) -> Fact<Cell> {
        self.fact(|facts| facts.cell)
    }

    /// The rotation of a placement, in degrees.
    #[getter]
    fn rotation(&self) -> Fact<Rotation> {
        self.fact(|facts| facts.rotation)
    }

    /// The figure that the action names, as a claim, a portal or a capture does.
    #[getter]
    fn figure(&self) -> Fact<Figure> {
        self.fact(|facts| facts.figure)
    }

    /// The spot of a claim.
    #[getter]
    fn spot(&self) -> Fact<Spot> {
        self.fact(|facts| facts.spot)
    }

    /// The cell and spot of an action that names both, as the fairy, a portal or a wagon does.
    #[getter]
    fn location(&self) -> Fact<Location> {
        self.fact(|facts| facts.location)
    }

    /// The side across which the dragon steps.
    #[getter]
    fn side(&self) -> Fact<Side> {
        self.fact(|facts| facts.side)
    }

    /// The owner of a follower that is captured, or the player to whom a ransom is paid.
    #[getter]
    fn player(&self) -> Fact<Player> {
        self.fact(|facts| facts.player)
    }

    /// Which way a bridge runs.
    #[getter]
    fn axis(&self) -> Fact<Axis> {
        self.fact(|facts| facts.axis)
    }

    /// The quarter of Carcassonne that a follower or the count goes to.
    #[getter]
    fn quarter(&self) -> Fact<Quarter> {
        self.fact(|facts| facts.quarter)
    }

    /// The points of a bid, the worth of an animal, or the sheep on a token: 0 for a wolf.
    #[getter]
    fn amount(&self) -> Fact<u16> {
        self.fact(|facts| facts.amount)
    }
}
