//! The numbers of actions: the placements, the choices on the new tile, and then those of the
//! parts that the rules have.

use std::cell::OnceCell;

use carcassonne::{
    Action, Cell, Choice, Figure, Location, Part, Placement, Rotation, Rules, Side, State,
};

use crate::Block;
use crate::cache::index_of;
use crate::codes::{self, FIGURES, PORTS, SPOTS};
use crate::frame::OpenCells;
use crate::layout::{most_open_cells, most_segments, one_after_another};
use crate::window::Window;

/// The size of an action space, and where each kind of action starts in it.
#[derive(Debug)]
pub(crate) struct Space {
    pub blocks: Vec<Block>,
    pub count: usize,
    placements: usize,
    /// Passing, every spot for each figure of the game, and recalling if there is an abbot.
    pub choices: Vec<Choice>,
    /// For each figure, where its claims start in `choices`.
    claims: [usize; FIGURES.len()],
    /// Where the four steps of the dragon start, if it is in the game.
    dragon: usize,
    /// The kinds of action that point at any segment, with `sites` numbers each from `far` on.
    reaches: Vec<Reach>,
    far: usize,
    sites: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Reach {
    Fairy,
    Princess,
    Portal(Figure),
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

        let (cells, sites, ports) = match planes {
            Some(size) => (vec![4, size, size], vec![PORTS, size, size], codes::ports()),
            None => (vec![most_open_cells(rules), 4], vec![most_segments(rules)], Vec::new()),
        };
        let placements = cells.iter().product();
        let mut parts = vec![
            ("place", cells, texts(Rotation::ALL)),
            ("choice", vec![choices.len()], texts(&choices)),
        ];
        parts.extend(rules.has(Part::Dragon).then(|| ("dragon", vec![4], texts(Side::ALL))));
        let mut reaches = Vec::new();
        for (name, part, reach) in
            [("fairy", Part::Fairy, Reach::Fairy), ("princess", Part::Princess, Reach::Princess)]
        {
            if rules.has(part) {
                parts.push((name, sites.clone(), ports.clone()));
                reaches.push(reach);
            }
        }
        if rules.has(Part::Portals) {
            let followers: Vec<Figure> = FIGURES
                .into_iter()
                .filter(|&figure| figure.is_follower() && in_game(figure))
                .collect();
            parts.push(("portal", [&[followers.len()], &sites[..]].concat(), texts(&followers)));
            reaches.extend(followers.into_iter().map(Reach::Portal));
        }
        let (blocks, sites) = (one_after_another(parts), sites.iter().product());
        let count = blocks.last().map_or(0, |block| block.range.end);
        let (dragon, far) = (placements + choices.len(), count - reaches.len() * sites);
        Self { blocks, count, placements, choices, claims, dragon, reaches, far, sites }
    }
}

fn texts(all: &[impl ToString]) -> Vec<String> {
    all.iter().map(ToString::to_string).collect()
}

/// Gives the actions of one position their numbers.
pub(crate) struct Numbering<'a> {
    space: &'a Space,
    state: &'a State,
    open: &'a OpenCells,
    window: Option<Window>,
    /// Each tile's cell, and the row of its first segment.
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

    /// Visits legal actions, however they are spelled, with their numbers. Draws have none.
    #[inline]
    pub fn each(&self, actions: &[Action], mut visit: impl FnMut(usize, Action)) {
        let frame = self.open.frame;
        let hand = self.state.hand().and_then(|kind| self.state.rules().tile(kind));
        let usual: [Rotation; 4] = std::array::from_fn(|index| {
            let turned = Rotation::ALL[index].then(frame.rotation);
            hand.map_or(turned, |tile| tile.usual_rotation(turned))
        });
        let Space { placements, choices, claims, dragon, .. } = self.space;
        let mut row = 0;
        for &action in actions {
            let number = match action {
                Action::Draw(_) => None,
                Action::Place(Placement { cell, rotation }) => {
                    let turned = Placement::new(frame.show(cell), usual[rotation.index()]);
                    match self.window {
                        Some(window) => Some(window.placement(turned)),
                        None => self.open.find_from(row, turned.cell).map(|found| {
                            row = found;
                            4 * row + turned.rotation.index()
                        }),
                    }
                }
                Action::Pass => Some(*placements),
                Action::Claim { figure, spot } => {
                    let newest = self.state.last_tile();
                    let segment = newest.design.segment(newest.rotation, spot);
                    let spot = segment.map(|segment| segment.rotated(frame.rotation).spot());
                    spot.map(|spot| placements + claims[codes::figure(figure)] + codes::spot(spot))
                }
                Action::Recall => Some(placements + choices.len() - 1),
                Action::MoveDragon(side) => Some(dragon + side.rotated(frame.rotation).index()),
                Action::Fairy(at) => self.far(Reach::Fairy, at),
                Action::Princess(at) => self.far(Reach::Princess, at),
                Action::Portal { figure, at } => self.far(Reach::Portal(figure), at),
                other => codes::unknown(other),
            };
            if let Some(number) = number {
                visit(number, action);
            }
        }
    }

    /// A segment goes by its row in `segments`, or on planes by its port and its cell.
    fn far(&self, reach: Reach, at: Location) -> Option<usize> {
        let frame = self.open.frame;
        let site = match self.window {
            Some(window) => {
                window.entry(codes::port(frame.spot(self.state, at)?), frame.show(at.cell))
            }
            None => {
                let &(_, first) = self.first_rows().iter().find(|(cell, _)| *cell == at.cell)?;
                first + index_of(self.state.tile_at(at.cell)?.segments(), at.spot)
            }
        };
        let kind = self.space.reaches.iter().position(|&known| known == reach)?;
        Some(self.space.far + kind * self.space.sites + site)
    }

    /// The inverse of [`Self::far`] for a site.
    fn location(&self, site: usize) -> Option<Location> {
        let frame = self.open.frame;
        let (cell, segment) = match self.window {
            Some(window) => {
                let (shown, port) = window.cell_and_plane(site);
                let placed = self.state.tile_at(frame.locate(shown))?;
                let mut segments = placed.segments().iter();
                (
                    placed.cell,
                    segments.find(|it| codes::port(it.rotated(frame.rotation).spot()) == port)?,
                )
            }
            None => {
                let &(cell, first) = self.first_rows().iter().rfind(|(_, first)| *first <= site)?;
                (cell, self.state.tile_at(cell)?.segments().get(site - first)?)
            }
        };
        Some(Location { cell, spot: segment.spot() })
    }

    fn first_rows(&self) -> &[(Cell, usize)] {
        self.first_rows.get_or_init(|| {
            let rows = self.state.tiles().scan(0, |next, placed| {
                Some((placed.cell, std::mem::replace(next, *next + placed.segments().len())))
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
        } else if let Some(far) = index.checked_sub(space.far) {
            let at = self.location(far % space.sites).expect("the number is in the mask");
            match space.reaches[far / space.sites] {
                Reach::Fairy => Action::Fairy(at),
                Reach::Princess => Action::Princess(at),
                Reach::Portal(figure) => Action::Portal { figure, at },
            }
        } else {
            Action::MoveDragon(Side::ALL[index - space.dragon].rotated(back))
        }
    }
}
