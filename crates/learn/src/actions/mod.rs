//! The numbers of actions: the placements, the choices on the new tile, and then those of the
//! parts that the rules have.

mod space;

use std::cell::OnceCell;

use carcassonne::{
    Action, Cell, Choice, Figure, Location, Piece, Placement, Player, Rotation, Spot, State,
};

use crate::codes::{self, FIGURES, SPOTS, Seats};
use crate::frame::OpenCells;
use crate::sites;
use crate::window::Window;
use space::Aim;
pub(crate) use space::Space;

/// Gives the actions of one position their numbers.
pub(crate) struct Numbering<'a> {
    space: &'a Space,
    state: &'a State,
    open: &'a OpenCells,
    window: Option<Window>,
    /// Each tile's cell, and the row of its first site.
    first_rows: OnceCell<Vec<(Cell, usize)>>,
}

impl<'a> Numbering<'a> {
    #[inline]
    pub fn new(
        space: &'a Space,
        state: &'a State,
        open: &'a OpenCells,
        window: Option<Window>,
    ) -> Self {
        Self { space, state, open, window, first_rows: OnceCell::new() }
    }

    /// Visits legal actions, however they are spelled, with their numbers. Chance has none.
    #[inline]
    pub fn each(&self, actions: &[Action], mut visit: impl FnMut(usize, Action)) {
        let frame = self.open.frame;
        let usual = frame.usual_rotations(self.state);
        let mut row_of = self.open.rows();
        for &action in actions {
            let number = if let Action::Place(Placement { cell, rotation }) = action {
                let rotation = usual[rotation.index()];
                match self.window {
                    Some(window) => {
                        Some(window.placement(Placement::new(frame.show(cell), rotation)))
                    }
                    None => row_of(cell).map(|row| 4 * row + rotation.index()),
                }
            } else {
                self.number(action)
            };
            if let Some(number) = number {
                visit(number, action);
            }
        }
    }

    /// The number of any action but a placement.
    fn number(&self, action: Action) -> Option<usize> {
        let (Space { placements, choices, decline, .. }, frame) = (self.space, self.open.frame);
        let rotation = frame.rotation;
        match action {
            Action::Place(_)
            | Action::Draw(_)
            | Action::Sheep(_)
            | Action::Animal(_)
            | Action::Reveal(_) => None,
            Action::Pass => Some(*placements),
            Action::Claim { figure, spot } => self.claim(figure, spot),
            Action::Recall => Some(placements + choices.len() - 1),
            Action::Decline(_) => Some(*decline),

            Action::Fairy(at) => self.aimed(Aim::Fairy, self.site(at)),
            Action::Princess(at) => self.aimed(Aim::Princess, self.site(at)),
            Action::Portal { figure, at } => self.aimed(Aim::Portal(figure), self.site(at)),
            Action::Exit { figure, at } => self.aimed(Aim::Exit(figure), self.site(at)),
            Action::Wagon(at) => self.aimed(Aim::Wagon, self.site(at)),
            Action::Mount { figure, at: Location { cell, spot } } => {
                let aim = if spot == Spot::Tower { Aim::Tower(figure) } else { Aim::Acrobat };
                self.aimed(aim, self.tile(cell))
            }
            Action::Floor(cell) => self.aimed(Aim::Floor, self.tile(cell)),
            Action::Pyramid(cell) => self.aimed(Aim::Pyramid, self.tile(cell)),
            Action::Capture { player, figure, at } => {
                let piece = Piece::new(player, figure, at);
                self.aimed(Aim::Capture, self.state.pieces().position(|it| it == piece))
            }

            Action::MoveDragon(side) => self.listed(Action::MoveDragon(side.rotated(rotation))),
            Action::Barn(cell) => self.listed(Action::Barn(self.near(frame.corner(cell)))),
            Action::Bridge { cell, axis } => {
                let axis = codes::turned_axis(axis, rotation);
                self.listed(Action::Bridge { cell: self.near(cell), axis })
            }
            Action::Castle(Location { cell, spot }) => {
                let cap = Location { cell: self.near(cell), spot: spot.rotated(rotation) };
                self.listed(Action::Castle(cap))
            }
            Action::Ransom { figure, from } => {
                let seat = Seats::new(self.state.rules(), self.state.to_act()?).of(from);
                self.listed(Action::Ransom { figure, from: Player::new(seat as u8) })
            }
            Action::Discard
            | Action::TakeAbbey
            | Action::Exchange(_)
            | Action::ScoreFlock
            | Action::GrowFlock
            | Action::Enter { .. }
            | Action::MoveCount(_)
            | Action::Auction(_)
            | Action::Bid(_)
            | Action::Sell
            | Action::Buy => self.listed(action),
            other => codes::unknown(other),
        }
    }

    #[inline]
    fn claim(&self, figure: Figure, spot: Spot) -> Option<usize> {
        let spot = self.open.frame.name(self.state.last_tile(), spot);
        match (codes::figure(figure), codes::spot(spot)) {
            (figure, spot) if figure < FIGURES.len() && spot < SPOTS => {
                Some(self.space.placements + self.space.claims[figure] + spot)
            }
            _ => self.listed(Action::Claim { figure, spot }),
        }
    }

    fn listed(&self, shown: Action) -> Option<usize> {
        self.space.listed.get(&shown).copied()
    }

    /// A cell as it is shown, counted from the newest tile.
    fn near(&self, cell: Cell) -> Cell {
        let newest = self.state.last_tile().cell;
        Cell::new(cell.x - newest.x, cell.y - newest.y).rotated(self.open.frame.rotation)
    }

    fn aimed(&self, aim: Aim, target: Option<usize>) -> Option<usize> {
        Some(self.space.aims.iter().find(|(known, _)| *known == aim)?.1 + target?)
    }

    /// A site goes by its row in `segments`, or on planes by its port and its cell.
    fn site(&self, at: Location) -> Option<usize> {
        let frame = self.open.frame;
        let Location { cell, spot } = frame.site(at);
        let placed = self.state.tile_at(cell)?;
        Some(match self.window {
            Some(window) => window.entry(codes::port(frame.name(placed, spot)), frame.show(cell)),
            None => {
                self.first_rows()[self.tile(cell)?].1
                    + sites::index(self.state.rules(), placed, spot)?
            }
        })
    }

    /// A tile goes by its row in `tiles`, or on planes by its cell.
    fn tile(&self, cell: Cell) -> Option<usize> {
        match self.window {
            Some(window) => Some(window.index(self.open.frame.show(cell))),
            None => self.first_rows().iter().position(|(known, _)| *known == cell),
        }
    }

    fn first_rows(&self) -> &[(Cell, usize)] {
        self.first_rows.get_or_init(|| {
            let rows = self.state.tiles().scan(0, |next, placed| {
                let after = *next + sites::count(self.state.rules(), placed);
                Some((placed.cell, std::mem::replace(next, after)))
            });
            rows.collect()
        })
    }

    /// The action of a number that is in the mask, though not always in its usual spelling.
    #[inline]
    pub fn action(&self, index: usize) -> Action {
        let (space, frame) = (self.space, self.open.frame);
        let back = frame.rotation.inverse();
        if index < space.placements {
            let (cell, rotation) = match self.window {
                Some(window) => window.cell_and_plane(index),
                None => (self.open.get(index / 4), index % 4),
            };
            Action::place(frame.locate(cell), Rotation::ALL[rotation].then(back))
        } else if let Some(&choice) = space.choices.get(index - space.placements) {
            // `choices` holds nothing else that turns with the table.
            let Choice::Claim { figure, spot } = choice else { return choice.into() };
            Action::Claim { figure, spot: spot.rotated(back) }
        } else {
            let mut legal = self.state.legal_actions().into_iter();
            legal.find(|&it| self.number(it) == Some(index)).expect("the number is in the mask")
        }
    }
}
