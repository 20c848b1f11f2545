//! The numbers of actions: first the placements, then the choices of figure.

use carcassonne::{Action, Choice, Figure, Placement, Rotation, Rules, State};

use crate::codes::{self, FIGURES, SPOTS};
use crate::frame::OpenCells;
use crate::layout::most_open_cells;
use crate::planes::Window;

/// The size of an action space and what its choices are.
#[derive(Debug)]
pub(crate) struct Space {
    pub placements: usize,
    /// Passing, every spot for each figure of the game, and recalling if there is an abbot.
    pub choices: Vec<Choice>,
    /// For each figure, where its claims start in `choices`.
    claims: [usize; FIGURES.len()],
}

impl Space {
    pub fn new(rules: &Rules, planes: Option<usize>) -> Self {
        let in_game = |figure| figure == Figure::Follower || rules.figure_count(figure) > 0;
        let mut choices = Vec::with_capacity(2 + FIGURES.len() * SPOTS);
        choices.push(Choice::Pass);
        let claims = FIGURES.map(|figure| {
            let start = choices.len();
            if in_game(figure) {
                choices.extend(codes::spots().map(|spot| Choice::Claim { figure, spot }));
            }
            start
        });
        choices.extend(in_game(Figure::Abbot).then_some(Choice::Recall));
        let cells = planes.map_or(most_open_cells(rules), |size| size * size);
        Self { placements: 4 * cells, choices, claims }
    }
}

/// Gives the actions of one position their numbers.
pub(crate) struct Numbering<'a> {
    pub space: &'a Space,
    pub state: &'a State,
    pub open: &'a OpenCells,
    pub window: Option<Window>,
}

impl Numbering<'_> {
    /// Visits legal actions, however they are spelled, with their numbers. Draws have none.
    #[inline]
    pub fn each(&self, actions: &[Action], mut visit: impl FnMut(usize, Action)) {
        let frame = self.open.frame;
        let hand = self.state.hand().and_then(|kind| self.state.rules().tile(kind));
        let usual: [Rotation; 4] = std::array::from_fn(|index| {
            let turned = Rotation::ALL[index].then(frame.rotation);
            hand.map_or(turned, |tile| tile.usual_rotation(turned))
        });
        let mut row = 0;
        for &action in actions {
            if let Action::Place(Placement { cell, rotation }) = action {
                let turned = Placement::new(frame.show(cell), usual[rotation.index()]);
                if let Some(window) = self.window {
                    visit(window.placement(turned), action);
                } else if let Some(found) = self.open.find_from(row, turned.cell) {
                    row = found;
                    visit(4 * row + turned.rotation.index(), action);
                }
            } else if let Some(choice) = action.choice().and_then(|choice| self.choice(choice)) {
                visit(self.space.placements + choice, action);
            }
        }
    }

    fn choice(&self, choice: Choice) -> Option<usize> {
        Some(match choice {
            Choice::Pass => 0,
            Choice::Claim { figure, spot } => {
                let newest = self.state.last_tile();
                let spot = newest
                    .design
                    .segment(newest.rotation, spot)?
                    .rotated(self.open.frame.rotation)
                    .spot();
                self.space.claims[codes::figure(figure)] + codes::spot(spot)
            }
            Choice::Recall => self.space.choices.len() - 1,
            other => codes::unknown(other),
        })
    }

    /// The action of a number that is in the mask, though not always in its usual spelling.
    pub fn action(&self, index: usize) -> Action {
        let back = self.open.frame.rotation.inverse();
        let Some(choice) = index.checked_sub(self.space.placements) else {
            let (cell, rotation) = match self.window {
                Some(window) => window.cell_and_plane(index),
                None => (self.open.get(index / 4), index % 4),
            };
            return Action::place(self.open.frame.locate(cell), Rotation::ALL[rotation].then(back));
        };
        match self.space.choices[choice] {
            Choice::Claim { figure, spot } => Action::Claim { figure, spot: spot.rotated(back) },
            Choice::Pass => Action::Pass,
            Choice::Recall => Action::Recall,
            other => codes::unknown(other),
        }
    }
}
