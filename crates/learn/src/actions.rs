//! The numbers of actions: first the placements, then the choices of figure.

use carcassonne::{Action, Cell, Choice, Figure, Placement, Rotation, Rules, State};

use crate::codes::{self, FIGURES, SPOTS};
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
    pub turn: Rotation,
    /// The open cells, turned and in order.
    pub open: &'a [Cell],
    pub window: Option<Window>,
}

impl Numbering<'_> {
    /// Replaces a list with the legal decisions and their numbers. `scratch` saves an allocation.
    pub fn list(&self, scratch: &mut Vec<Action>, legal: &mut Vec<(usize, Action)>) {
        self.state.legal_actions_into(scratch);
        legal.clear();
        let distinct = self.distinct_rotations();
        legal.extend(scratch.iter().filter_map(|&a| Some((self.number(a, distinct)?, a))));
    }

    /// The number of a legal action, however it is spelled. A draw has none.
    pub fn of(&self, action: Action) -> Option<usize> {
        self.number(action, self.distinct_rotations())
    }

    /// For each rotation of the tile in hand, its usual rotation on the turned table.
    fn distinct_rotations(&self) -> [Rotation; 4] {
        let hand = self.state.hand().and_then(|kind| self.state.rules().tile(kind));
        std::array::from_fn(|index| {
            let turned = Rotation::ALL[index].then(self.turn);
            hand.map_or(turned, |tile| tile.usual_rotation(turned))
        })
    }

    #[inline]
    fn number(&self, action: Action, usual: [Rotation; 4]) -> Option<usize> {
        let choice = match action {
            Action::Draw(_) => return None,
            Action::Place(Placement { cell, rotation }) => {
                let turned = Placement::new(cell.rotated(self.turn), usual[rotation.index()]);
                return match self.window {
                    Some(window) => Some(window.placement(turned)),
                    None => {
                        let row = self.open.binary_search(&turned.cell).ok()?;
                        Some(4 * row + turned.rotation.index())
                    }
                };
            }
            Action::Pass => 0,
            Action::Claim { figure, spot } => {
                let newest = self.state.last_tile();
                let spot = newest.tile.segment(newest.rotation, spot)?.rotated(self.turn).spot();
                self.space.claims[codes::figure(figure)] + codes::spot(spot)
            }
            Action::Recall => self.space.choices.len() - 1,
            other => codes::unknown(other),
        };
        Some(self.space.placements + choice)
    }
}
