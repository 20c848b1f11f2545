//! The words for decisions and turns.

use std::fmt::{self, Display, Formatter};

use super::{CONTINUED, DISCARD, UNDECIDED, WrittenTurn};
use crate::text::serde_as_text;
use crate::{Action, Cell, Choice, Decision, Figure, Location, Move, Placement, Spot};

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
            match decisions.peek().and_then(|next| next.action()?.choice()) {
                Some(choice) => {
                    write!(f, " {}", Move::new(placement, choice))?;
                    decisions.next();
                }
                None => write!(f, " {placement} {UNDECIDED}")?,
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
