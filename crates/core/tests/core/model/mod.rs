//! A second, plain implementation of the rules, which finds every feature by flood fill.
//!
//! It takes only the tiles' shapes and the settings from the engine. It plays a game from top to
//! bottom, as a rule book reads, and asks a callback whenever a player or chance has to decide.

mod abbey;
mod bazaar;
mod bridges;
mod castles;
mod circus;
mod count;
mod dragon;
mod fields;
mod figures;
mod king;
mod river;
mod scoring;
mod sheep;
mod shrines;
mod table;
mod tiles;
mod tower;
mod turn;

use std::collections::{BTreeMap, BTreeSet};

use carcassonne::{
    Action, Cell, Figure, Goods, Location, Mark, Part, Phase, Placement, Player, Quarter, Rotation,
    Rules, Tile, TileKind, Title,
};

pub use figures::Piece;
pub use table::{Region, Table};

/// A decision that is due.
pub struct Question {
    pub phase: Phase,
    pub player: Player,
    /// In the documented order.
    pub actions: Vec<Action>,
    /// The weight of each action, if chance decides.
    pub odds: Vec<(Action, usize)>,
}

type Answerer = Box<dyn Fn(&Model, &Question) -> Action>;

/// What a player has in front of them.
#[derive(Clone, Default)]
pub struct Seat {
    pub score: i32,
    pub goods: BTreeMap<Goods, u16>,
    pub abbey: bool,
    pub floors: u8,
    pub bridges: u8,
    pub castles: u8,
    pub prisoners: Vec<(Player, Figure)>,
    /// Won at a bazaar.
    pub tile: Option<TileKind>,
}

pub struct Model {
    answer: Answerer,
    pub rules: Rules,
    pub table: Table,
    pub pieces: Vec<Piece>,
    pub seats: Vec<Seat>,
    /// The unseen tiles, those under hills too.
    pub left: BTreeMap<TileKind, usize>,
    pub buried: usize,
    /// Whose turn it is.
    pub player: Player,
    pub second_turn: bool,
    /// Whether the last regular turn is over.
    pub closing: bool,
    pub hand: Option<TileKind>,
    pub dragon: Option<Cell>,
    /// Empty unless the dragon is walking.
    pub dragon_path: Vec<Cell>,
    pub fairy: Option<Cell>,
    pub big_top: Option<Cell>,
    pub animals: Vec<u8>,
    pub count: Option<Quarter>,
    pub towers: BTreeMap<Cell, u8>,
    /// The [name](Region::name) of each city that has become a castle.
    pub castles: BTreeSet<Location>,
    /// Each title's holder and record.
    pub titles: BTreeMap<Title, (Player, usize)>,
    /// The names of the completed features that have been dealt with.
    done: BTreeSet<Location>,
    newest: Cell,
    /// Whether the tiles of a bazaar are being played.
    bazaar_round: bool,
    turn: turn::Memory,
}

impl Model {
    pub fn new(rules: &Rules, answer: impl Fn(&Self, &Question) -> Action + 'static) -> Self {
        let mut table = Table::default();
        let start = (rules.start(), Placement::new(Cell::ORIGIN, Rotation::R0));
        for (tile, placement) in rules.layout().chain([start]) {
            table.lay(rules.tile(tile).unwrap(), placement);
        }
        let players = rules.player_count();
        let given = |part, count: u8| if rules.has(part) { count } else { 0 };
        let seat = Seat {
            abbey: rules.has(Part::Abbey),
            floors: given(Part::Towers, [10, 10, 9, 7, 6, 5][players - 1]),
            bridges: given(Part::Bridges, if players < 5 { 3 } else { 2 }),
            castles: given(Part::Castles, if players < 5 { 3 } else { 2 }),
            ..Seat::default()
        };
        Self {
            answer: Box::new(answer),
            rules: rules.clone(),
            table,
            pieces: Vec::new(),
            seats: vec![seat; players],
            left: rules.deck().collect(),
            buried: 0,
            player: rules.first_player().unwrap_or_default(),
            second_turn: false,
            closing: false,
            hand: None,
            dragon: None,
            dragon_path: Vec::new(),
            fairy: None,
            big_top: None,
            animals: Vec::new(),
            count: rules.has(Part::Count).then_some(Quarter::Castle),
            towers: BTreeMap::new(),
            castles: BTreeSet::new(),
            titles: BTreeMap::new(),
            done: BTreeSet::new(),
            newest: Cell::ORIGIN,
            bazaar_round: false,
            turn: turn::Memory::default(),
        }
    }

    /// A decision that must be made.
    fn ask(&self, phase: Phase, player: Player, mut actions: Vec<Action>) -> Action {
        actions.sort_by_key(|&action| (action != Action::Decline(phase), action));
        actions.dedup();
        (self.answer)(self, &Question { phase, player, actions, odds: Vec::new() })
    }

    /// A decision that may be declined, and is not asked if there is nothing to choose.
    fn offer(&self, phase: Phase, player: Player, mut actions: Vec<Action>) -> Option<Action> {
        if actions.is_empty() {
            return None;
        }
        actions.push(Action::Decline(phase));
        Some(self.ask(phase, player, actions)).filter(|&action| action != Action::Decline(phase))
    }

    /// One thing out of a bag.
    fn pull<T: Copy + Ord>(&self, phase: Phase, bag: &[T], action: fn(T) -> Action) -> T {
        let kinds = BTreeSet::from_iter(bag.iter().copied());
        let copies = |kind: T| bag.iter().filter(|&&other| other == kind).count();
        let odds: Vec<_> = kinds.iter().map(|&kind| (action(kind), copies(kind))).collect();
        let actions = odds.iter().map(|&(action, _)| action).collect();
        let answer = (self.answer)(self, &Question { phase, player: self.player, actions, odds });
        kinds.into_iter().find(|&kind| action(kind) == answer).unwrap()
    }

    fn seat(&mut self, player: Player) -> &mut Seat {
        &mut self.seats[player.index()]
    }

    fn pay(&mut self, player: Player, points: u32) {
        self.seat(player).score += points as i32;
    }

    pub fn scores(&self) -> Vec<i32> {
        self.seats.iter().map(|seat| seat.score).collect()
    }

    fn after(&self, player: Player) -> Player {
        Player::new(((player.index() + 1) % self.seats.len()) as u8)
    }

    /// Everyone once, in playing order.
    fn round_from(&self, first: Player) -> Vec<Player> {
        let all = std::iter::successors(Some(first), |&player| Some(self.after(player)));
        all.take(self.seats.len()).collect()
    }

    fn tile(&self, kind: TileKind) -> &Tile {
        self.rules.tile(kind).unwrap()
    }

    /// Whether a tile lies there with a mark that is in play.
    fn shows(&self, cell: Cell, mark: Mark, part: Part) -> bool {
        self.rules.has(part) && self.table.tile(cell).is_some_and(|tile| tile.has_mark(mark))
    }
}

/// Whether two cells are the same or touch, if only at a corner.
fn are_near(one: Cell, other: Cell) -> bool {
    (one.x - other.x).abs() <= 1 && (one.y - other.y).abs() <= 1
}

/// What is left of a bag once these are out of it.
fn without(bag: &[u8], out: impl IntoIterator<Item = u8>) -> Vec<u8> {
    let mut bag = bag.to_vec();
    for token in out {
        bag.remove(bag.iter().position(|&other| other == token).unwrap());
    }
    bag
}
