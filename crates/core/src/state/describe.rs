//! How to show an action to a person.

use super::State;
use crate::{Action, Cell, Figure, Location, Neutral, Phase, Placement, Quarter, Spot};

/// The place on the table that an action points to, so that any decision can be marked there.
///
/// ```
/// use carcassonne::{Cell, Game, Rules, Target, TileKind};
/// let game = Game::with_draws(Rules::official(2)?, [TileKind::C])?;
/// assert_eq!(game.target(game.legal_actions()[0]), Some(Target::Cell(Cell::new(0, -1))));
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Target {
    /// A whole cell, with or without a tile.
    Cell(Cell),
    /// A segment, or the figure that stands on it.
    Segment(Location),
}

impl State {
    /// Where on the table an action that is legal now points. One that is not about a place,
    /// such as a draw, a pass or a bid, points nowhere.
    pub fn target(&self, action: Action) -> Option<Target> {
        let own = |figure| {
            let piece = self
                .pieces()
                .find(|piece| (Some(piece.player), piece.figure) == (self.on_turn(), figure));
            Some(Target::Segment(piece?.location))
        };
        let quarter = |quarter: Quarter| {
            Some(Target::Segment(Location {
                cell: self.neutral(Neutral::Count)?,
                spot: Spot::Quarter(quarter),
            }))
        };
        match action {
            Action::Draw(_)
            | Action::Pass
            | Action::Decline(_)
            | Action::Discard
            | Action::TakeAbbey
            | Action::Ransom { .. }
            | Action::Exchange(_)
            | Action::Reveal(_)
            | Action::Auction(_)
            | Action::Bid(_)
            | Action::Sell
            | Action::Buy => None,
            Action::Bridge { cell, .. } => Some(Target::Cell(cell)),
            Action::Barn(cell) => Some(Target::Segment(Location { cell, spot: Spot::Barn })),
            Action::Floor(cell) => Some(Target::Segment(Location { cell, spot: Spot::Tower })),
            Action::Pyramid(cell) => Some(Target::Segment(Location { cell, spot: Spot::Acrobats })),
            Action::ScoreFlock | Action::GrowFlock | Action::Sheep(_) => own(Figure::Shepherd),
            Action::Animal(_) => self.neutral(Neutral::BigTop).map(Target::Cell),
            Action::Enter { quarter: to, .. } | Action::MoveCount(to) => quarter(to),
            Action::Place(placement) => Some(Target::Cell(placement.cell)),
            Action::Claim { spot, .. } => {
                Some(Target::Segment(Location { cell: self.last_tile().cell, spot }))
            }
            Action::Recall => own(Figure::Abbot),
            Action::MoveDragon(side) => {
                Some(Target::Cell(self.neutral(Neutral::Dragon)?.neighbour(side)))
            }
            Action::Fairy(at)
            | Action::Princess(at)
            | Action::Portal { at, .. }
            | Action::Mount { at, .. }
            | Action::Capture { at, .. }
            | Action::Castle(at)
            | Action::Exit { at, .. }
            | Action::Wagon(at) => Some(Target::Segment(at)),
        }
    }

    /// An action in English words, for a button or a list.
    ///
    /// ```
    /// use carcassonne::{Action, Rules, Side, State};
    /// let words = State::new(Rules::default()).describe(Action::MoveDragon(Side::North));
    /// assert_eq!(words, "Move the dragon north");
    /// ```
    pub fn describe(&self, action: Action) -> String {
        let feature = |spot: Spot| match spot {
            Spot::City(side) | Spot::Road(side) => format!("the {} {}", side.word(), spot.kind()),
            Spot::Field(half) => format!("the {half} field"),
            Spot::InnerField => "the inner field".to_owned(),
            Spot::SecondInnerField => "the second inner field".to_owned(),
            Spot::Tower => "the tower".to_owned(),
            Spot::Acrobats => "the acrobats' space".to_owned(),
            Spot::Castle(side) => format!("the {} castle", side.word()),
            Spot::Barn => "the north-west corner".to_owned(),
            Spot::Quarter(quarter) => format!("the {quarter} quarter"),
            Spot::Monastery | Spot::Garden => format!("the {}", spot.kind()),
        };
        let place = |at: Location| format!("{} at {}", feature(at.spot), at.cell);
        match action {
            Action::Draw(tile) => format!("Draw {tile}"),
            Action::Place(Placement { cell, rotation }) => {
                format!("Place the tile at {cell}, turned by {rotation}°")
            }
            Action::Pass => "Place no figure".to_owned(),
            Action::Claim { figure, spot } => {
                format!("Put the {} on {}", figure.noun(), feature(spot))
            }
            Action::Recall => "Recall the abbot".to_owned(),
            Action::MoveDragon(side) => format!("Move the dragon {}", side.word()),
            Action::Fairy(at) => format!("Move the fairy to the follower on {}", place(at)),
            Action::Princess(at) => format!("Send home the knight on {}", place(at)),
            Action::Portal { figure, at } => {
                format!("Send the {} through the portal to {}", figure.noun(), place(at))
            }
            Action::Mount { figure, at } => format!("Put the {} on {}", figure.noun(), place(at)),
            Action::Barn(cell) => format!("Put the barn on the north-west corner of {cell}"),
            Action::Floor(cell) => format!("Add a floor to the tower at {cell}"),
            Action::Pyramid(cell) => format!("Score the acrobats at {cell}"),
            Action::Decline(phase) => declining(phase).to_owned(),
            Action::Discard => "Give up the tile".to_owned(),
            Action::TakeAbbey => "Play the abbey".to_owned(),
            Action::Ransom { figure, from } => {
                format!("Buy the {} back from {from}", figure.noun())
            }
            Action::Bridge { cell, axis } => {
                let [from, to] = axis.ends().map(|side| side.word());
                format!("Build a bridge from {from} to {to} at {cell}")
            }
            Action::Capture { player, figure, at } => {
                format!("Capture the {} of {player} on {}", figure.noun(), place(at))
            }
            Action::Exchange(figure) => format!("Take the {} back", figure.noun()),
            Action::ScoreFlock => "Score the flock".to_owned(),
            Action::GrowFlock => "Draw for the flock".to_owned(),
            Action::Sheep(0) => "Draw a wolf".to_owned(),
            Action::Sheep(sheep) => format!("Draw {sheep} sheep"),
            Action::Castle(at) => format!("Make a castle of {}", place(at)),
            Action::Exit { figure, at } => {
                format!("Move the {} from Carcassonne to {}", figure.noun(), place(at))
            }
            Action::Wagon(at) => format!("Move the wagon on to {}", place(at)),
            Action::Animal(animal) => format!("Show an animal worth {animal}"),
            Action::Enter { figure, quarter } => {
                format!("Put the {} in the {quarter} quarter", figure.noun())
            }
            Action::MoveCount(quarter) => format!("Move the count to the {quarter} quarter"),
            Action::Reveal(tile) => format!("Draw {tile} for the bazaar"),
            Action::Auction(tile) => format!("Pick {tile}"),
            Action::Bid(points) => format!("Bid {points}"),
            Action::Sell => "Sell the tile".to_owned(),
            Action::Buy => "Buy the tile".to_owned(),
        }
    }
}

fn declining(phase: Phase) -> &'static str {
    match phase {
        Phase::Abbey => "Keep the abbey",
        Phase::Ransom => "Pay no ransom",
        Phase::Bridge => "Build no bridge",
        Phase::Capture => "Capture nobody",
        Phase::Castle => "Score the city",
        Phase::Exit => "Stay in Carcassonne",
        Phase::Wagon => "Keep the wagon in hand",
        Phase::Enter => "Stay out of Carcassonne",
        Phase::Count => "Leave the count where he is",
        Phase::Bid => "Do not bid",
        Phase::Draw
        | Phase::Place
        | Phase::Claim
        | Phase::Over
        | Phase::Dragon
        | Phase::Exchange
        | Phase::Flock
        | Phase::Sheep
        | Phase::Animal
        | Phase::Bazaar
        | Phase::Auction
        | Phase::Trade => "Decline",
    }
}
