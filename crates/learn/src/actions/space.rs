//! Which numbers a set of rules has for its actions.

use std::collections::HashMap;

use carcassonne::{
    Action, Axis, Cell, Choice, Figure, Location, Part, Quarter, Rotation, Rules, Side, Spot,
};

use crate::codes::{self, FIGURES};
use crate::layout::{self, Draft, one_after_another};
use crate::{Block, parts};

/// The parts with a decision that can be declined.
const OPTIONAL: [Part; 7] = [
    Part::Towers,
    Part::Abbey,
    Part::Wagon,
    Part::Count,
    Part::Bridges,
    Part::Castles,
    Part::Bazaars,
];

/// The size of an action space, and where each kind of action starts in it.
#[derive(Debug, Default)]
pub(crate) struct Space {
    pub blocks: Vec<Block>,
    pub count: usize,
    pub(super) placements: usize,
    /// Passing, every spot for each of the first five figures in the game, and recalling if there
    /// is an abbot.
    pub choices: Vec<Choice>,
    /// For each of those figures, where its claims start in `choices`.
    pub(super) claims: [usize; FIGURES.len()],
    pub(super) decline: usize,
    /// The actions that have a number to themselves, as an observation shows them: turned with
    /// the table, with cells counted from the newest tile and players from the one to act.
    pub(super) listed: HashMap<Action, usize>,
    /// The kinds of action that have a range of numbers, and where each starts.
    pub(super) aims: Vec<(Aim, usize)>,
}

/// A kind of action that can point anywhere on the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Aim {
    Fairy,
    Princess,
    Portal(Figure),
    Exit(Figure),
    Wagon,
    Tower(Figure),
    Acrobat,
    Floor,
    Pyramid,
    Capture,
}

/// The shape and the labels of a range with a number for each site, tile or piece.
type Targets = (Vec<usize>, Vec<String>);

/// A space while its blocks are added.
struct Builder<'a> {
    rules: &'a Rules,
    space: Space,
    drafts: Vec<Draft>,
}

impl Space {
    pub fn new(rules: &Rules, planes: Option<usize>) -> Self {
        let (cells, sites, tiles): (_, Targets, Targets) = match planes {
            Some(size) => {
                let ports = codes::site_ports(rules);
                let sites = (vec![ports.len(), size, size], ports);
                (vec![4, size, size], sites, (vec![size, size], Vec::new()))
            }
            None => (
                vec![layout::most_open_cells(rules), 4],
                (vec![layout::most_sites(rules)], Vec::new()),
                (vec![layout::most_tiles(rules)], Vec::new()),
            ),
        };
        let mut builder = Builder { rules, space: Self::default(), drafts: Vec::new() };
        builder.block("place", cells, texts(Rotation::ALL));
        builder.space.placements = builder.space.count;
        builder.choices();
        builder.dragon(&sites);
        builder.later_figures();
        builder.later_decisions(&sites, &tiles);
        Self { blocks: one_after_another(builder.drafts), ..builder.space }
    }
}

impl Builder<'_> {
    fn block(&mut self, name: &'static str, shape: Vec<usize>, labels: Vec<String>) {
        self.space.count += shape.iter().product::<usize>();
        self.drafts.push((name, shape, labels));
    }

    fn followers(&self) -> Vec<Figure> {
        parts::figures(self.rules).filter(|figure| figure.is_follower()).collect()
    }

    /// A block of single actions, under rules that have a part.
    fn list(&mut self, part: Part, name: &'static str, actions: impl IntoIterator<Item = Action>) {
        if self.rules.has(part) {
            self.list_always(name, actions.into_iter().collect());
        }
    }

    fn list_always(&mut self, name: &'static str, actions: Vec<Action>) {
        self.space.listed.extend(actions.iter().copied().zip(self.space.count..));
        self.block(name, vec![actions.len()], texts(&actions));
    }

    /// A block with a number for each target, under rules that have a part.
    fn aim(&mut self, part: Part, name: &'static str, aim: Aim, (shape, labels): &Targets) {
        if self.rules.has(part) {
            self.space.aims.push((aim, self.space.count));
            self.block(name, shape.clone(), labels.clone());
        }
    }

    /// The same for each of some figures.
    fn aim_each(
        &mut self,
        part: Part,
        name: &'static str,
        aim: fn(Figure) -> Aim,
        figures: &[Figure],
        (shape, _): &Targets,
    ) {
        if self.rules.has(part) {
            let starts = (self.space.count..).step_by(shape.iter().product::<usize>().max(1));
            self.space.aims.extend(figures.iter().copied().map(aim).zip(starts));
            self.block(name, [&[figures.len()], &shape[..]].concat(), texts(figures));
        }
    }

    fn choices(&mut self) {
        let in_game = |figure| parts::figures(self.rules).any(|it| it == figure);
        let mut choices = vec![Choice::Pass];
        self.space.claims = FIGURES.map(|figure| {
            let start = choices.len();
            if in_game(figure) {
                choices.extend(codes::spots().map(|spot| Choice::Claim { figure, spot }));
            }
            start
        });
        choices.extend(in_game(Figure::Abbot).then_some(Choice::Recall));
        self.block("choice", vec![choices.len()], texts(&choices));
        self.space.choices = choices;
    }

    fn dragon(&mut self, sites: &Targets) {
        if self.rules.has(Part::Dragon) {
            let steps = Side::ALL.iter().copied().map(Action::MoveDragon);
            self.space.listed.extend(steps.zip(self.space.count..));
            self.block("dragon", vec![4], texts(Side::ALL));
        }
        self.aim(Part::Fairy, "fairy", Aim::Fairy, sites);
        self.aim(Part::Princess, "princess", Aim::Princess, sites);
        self.aim_each(Part::Portals, "portal", Aim::Portal, &self.followers(), sites);
    }

    /// The claims that `choices` has no room for, and the barn.
    fn later_figures(&mut self) {
        let inner = parts::has_second_inner_fields(self.rules).then_some(Spot::SecondInnerField);
        let mut claims = Vec::new();
        for figure in parts::figures(self.rules).filter(|&figure| figure != Figure::Barn) {
            let spots = codes::spots().filter(|_| !FIGURES.contains(&figure)).chain(inner);
            claims.extend(spots.map(|spot| Action::Claim { figure, spot }));
        }
        claims.extend(self.rules.has(Part::Acrobats).then_some(Action::claim(Spot::Acrobats)));
        if !claims.is_empty() {
            self.list_always("claim", claims);
        }
        let corners = [(0, 0), (1, 0), (0, 1), (1, 1)];
        self.list(Part::Barn, "barn", corners.map(|cell| Action::Barn(cell.into())));
    }

    fn later_decisions(&mut self, sites: &Targets, tiles: &Targets) {
        let (rules, followers) = (self.rules, self.followers());
        let each = || followers.iter().copied();
        if parts::has_any(rules, &OPTIONAL) {
            self.space.decline = self.space.count;
            self.block("decline", vec![1], vec!["decline".into()]);
        }

        let climbers = [Figure::Follower, Figure::Big, Figure::Ringmaster];
        let climbers: Vec<Figure> = each().filter(|figure| climbers.contains(figure)).collect();
        let pieces = (vec![layout::most_pieces(rules)], Vec::new());
        let ransoms = |figure| rules.players().map(move |from| Action::Ransom { figure, from });
        self.aim(Part::Towers, "floor", Aim::Floor, tiles);
        self.aim_each(Part::Towers, "tower", Aim::Tower, &climbers, tiles);
        self.aim(Part::Towers, "capture", Aim::Capture, &pieces);
        self.list(Part::Towers, "exchange", each().map(Action::Exchange));
        self.list(Part::Towers, "ransom", each().flat_map(ransoms));

        self.list(Part::Abbey, "abbey", [Action::TakeAbbey]);
        self.aim(Part::Wagon, "wagon", Aim::Wagon, sites);
        self.list(Part::Shepherd, "flock", [Action::ScoreFlock, Action::GrowFlock]);
        self.aim(Part::Acrobats, "acrobat", Aim::Acrobat, tiles);
        self.aim(Part::Acrobats, "pyramid", Aim::Pyramid, tiles);

        let quarters = || Quarter::ALL.iter().copied();
        let entries = |figure| quarters().map(move |quarter| Action::Enter { figure, quarter });
        self.list(Part::Count, "enter", each().flat_map(entries));
        self.list(Part::Count, "count", quarters().map(Action::MoveCount));
        self.aim_each(Part::Count, "exit", Aim::Exit, &followers, sites);

        let sides = || Side::ALL.iter().copied();
        let near = [Cell::ORIGIN].into_iter().chain(sides().map(|it| Cell::ORIGIN.neighbour(it)));
        let bridges = |cell| Axis::ALL.iter().map(move |&axis| Action::Bridge { cell, axis });
        let cap = |side| Action::Castle(Location { cell: Cell::ORIGIN, spot: Spot::City(side) });
        let lots = rules.tiles().iter().map(|tile| Action::Auction(tile.kind()));
        self.list(Part::Bridges, "bridge", near.flat_map(bridges));
        self.list(Part::Bridges, "discard", [Action::Discard]);
        self.list(Part::Castles, "castle", sides().map(cap));
        self.list(Part::Bazaars, "auction", lots);
        self.list(Part::Bazaars, "bid", (0..=Rules::MAX_BID).map(Action::Bid));
        self.list(Part::Bazaars, "trade", [Action::Sell, Action::Buy]);
    }
}

fn texts(all: &[impl ToString]) -> Vec<String> {
    all.iter().map(ToString::to_string).collect()
}
