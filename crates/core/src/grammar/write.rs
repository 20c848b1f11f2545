//! The words for decisions and turns.

use std::fmt::{self, Display, Formatter};

use super::{CONTINUED, DISCARD, UNDECIDED, WrittenTurn};
use crate::text::serde_as_text;
use crate::{Action, Cell, Choice, Decision, Figure, Location, Move, Phase, Placement, Spot};

/// Written `2,-1`.
struct Coordinates(Cell);

impl Display for Coordinates {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.0.x, self.0.y)
    }
}

/// Written `road:E` for an ordinary follower, and `big road:E` for another figure.
struct Claim(Figure, Spot);

impl Display for Claim {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(figure, spot) = *self;
        if figure == Figure::Follower { write!(f, "{spot}") } else { write!(f, "{figure} {spot}") }
    }
}

impl Display for Placement {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", Coordinates(self.cell), self.rotation)
    }
}

impl Display for Action {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Draw(tile) => write!(f, "draw {tile}"),
            Self::Place(placement) => placement.fmt(f),
            Self::Pass => f.write_str("pass"),
            Self::Claim { figure, spot } => Claim(figure, spot).fmt(f),
            Self::Recall => f.write_str("recall"),
            Self::MoveDragon(side) => write!(f, "dragon {side}"),
            Self::Fairy(Location { cell, spot }) => write!(f, "fairy {} {spot}", Coordinates(cell)),
            Self::Princess(Location { cell, spot }) => {
                write!(f, "princess {} {spot}", Coordinates(cell))
            }
            Self::Portal { figure, at } => {
                write!(f, "portal {} {}", Coordinates(at.cell), Claim(figure, at.spot))
            }
            Self::Mount { figure, at } => {
                write!(f, "mount {} {}", Coordinates(at.cell), Claim(figure, at.spot))
            }
            Self::Barn(cell) => write!(f, "barn {}", Coordinates(cell)),
            Self::Floor(cell) => write!(f, "floor {}", Coordinates(cell)),
            Self::Pyramid(cell) => write!(f, "pyramid {}", Coordinates(cell)),
            Self::Decline(phase) => write!(f, "no {phase}"),
            Self::Discard => f.write_str(DISCARD),
            Self::TakeAbbey => f.write_str("abbey"),
            Self::Ransom { figure, from } => write!(f, "ransom {figure} {}", from.index()),
            Self::Bridge { cell, axis } => write!(f, "bridge {} {axis}", Coordinates(cell)),
            Self::Capture { player, figure, at } => {
                write!(
                    f,
                    "capture {} {} {}",
                    Coordinates(at.cell),
                    Claim(figure, at.spot),
                    player.index()
                )
            }
            Self::Exchange(figure) => write!(f, "exchange {figure}"),
            Self::ScoreFlock => f.write_str("score-flock"),
            Self::GrowFlock => f.write_str("grow-flock"),
            Self::Sheep(0) => f.write_str("wolf"),
            Self::Sheep(sheep) => write!(f, "sheep {sheep}"),
            Self::Castle(at) => write!(f, "castle {} {}", Coordinates(at.cell), at.spot),
            Self::Exit { figure, at } => {
                write!(f, "exit {} {}", Coordinates(at.cell), Claim(figure, at.spot))
            }
            Self::Wagon(at) => write!(f, "wagon {} {}", Coordinates(at.cell), at.spot),
            Self::Animal(animal) => write!(f, "animal {animal}"),
            Self::Enter { figure, quarter } => write!(f, "enter {figure} {quarter}"),
            Self::MoveCount(quarter) => write!(f, "count {quarter}"),
            Self::Reveal(tile) => write!(f, "bazaar {tile}"),
            Self::Auction(tile) => write!(f, "auction {tile}"),
            Self::Bid(points) => write!(f, "bid {points}"),
            Self::Sell => f.write_str("sell"),
            Self::Buy => f.write_str("buy"),
        }
    }
}

impl Display for Choice {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Action::from(*self).fmt(f)
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.placement.fmt(f)?;
        if self.choice == Choice::Pass { Ok(()) } else { write!(f, " {}", self.choice) }
    }
}

impl Display for Decision {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Play(action) => action.fmt(f),
            Self::EndEarly => f.write_str("end"),
            Self::Concede(player) => write!(f, "concede {}", player.index()),
            Self::Leave(player) => write!(f, "leave {}", player.index()),
        }
    }
}

impl Display for WrittenTurn {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.tile {
            Some(tile) if self.discarded => write!(f, "{tile} {DISCARD}")?,
            Some(tile) => write!(f, "{tile}")?,
            None => f.write_str(CONTINUED)?,
        }
        let mut decisions = self.decisions.iter().peekable();
        while let Some(decision) = decisions.next() {
            let Decision::Play(Action::Place(placement)) = *decision else {
                write!(f, " {decision}")?;
                continue;
            };
            write!(f, " {placement}")?;
            let is_due =
                |phase| move |next: &&Decision| next.action().is_some_and(|a| a.phase() == phase);
            if let Some(bridge) = decisions.next_if(is_due(Phase::Bridge)) {
                write!(f, " {bridge}")?;
            }
            match decisions.next_if(is_due(Phase::Claim)) {
                Some(Decision::Play(Action::Pass)) => {}
                Some(choice) => write!(f, " {choice}")?,
                None => write!(f, " {UNDECIDED}")?,
            }
        }
        Ok(())
    }
}

serde_as_text!(Placement);
serde_as_text!(Choice);
serde_as_text!(Move);
serde_as_text!(Action);
serde_as_text!(Decision);
serde_as_text!(WrittenTurn);
