//! A second, plain implementation of the rules, which finds every feature by flood fill.
//!
//! It takes only the tiles' shapes and the settings from the engine.

mod dragon;
mod scoring;
mod table;

use std::collections::BTreeMap;

use carcassonne::{
    Action, Cell, FeatureKind, Figure, Goods, Location, Part, Phase, Placement, Player, Rotation,
    Rules, Side, Terrain, Tile, TileKind,
};

pub use dragon::Neutrals;
pub use table::{Region, Table};

pub struct Model {
    pub rules: Rules,
    pub table: Table,
    pub pieces: Vec<Piece>,
    pub left: BTreeMap<TileKind, usize>,
    pub phase: Phase,
    pub player: Player,
    pub second_turn: bool,
    pub scores: Vec<u32>,
    pub goods: BTreeMap<(Goods, Player), u16>,
    pub neutrals: Neutrals,
    /// Whether the builder has earned a second turn.
    builds: bool,
    /// Whether the player has drawn a tile in this turn.
    has_drawn: bool,
    hand: TileKind,
    newest: Cell,
    /// The river's last bend, 1 or 3 quarter turns, or 0 after a straight.
    bend: usize,
}

impl Model {
    pub fn new(rules: &Rules, player: Player) -> Self {
        let mut table = Table::default();
        table.lay(rules.tile(rules.start()).unwrap(), Placement::new(Cell::ORIGIN, Rotation::R0));
        let mut model = Self {
            rules: rules.clone(),
            table,
            pieces: Vec::new(),
            left: rules.deck().collect(),
            phase: Phase::Draw,
            player,
            second_turn: false,
            scores: vec![0; rules.player_count()],
            goods: BTreeMap::new(),
            neutrals: Neutrals::default(),
            builds: false,
            has_drawn: false,
            hand: rules.start(),
            newest: Cell::ORIGIN,
            bend: 0,
        };
        model.await_draw();
        model
    }

    pub fn supply(&self, player: Player, figure: Figure) -> usize {
        let out =
            self.pieces.iter().filter(|piece| (piece.player, piece.figure) == (player, figure));
        self.rules.figure_count(figure) - out.count()
    }

    pub fn pieces_on(&self, region: &Region) -> Vec<Piece> {
        self.pieces.iter().copied().filter(|piece| region.holds(piece.location)).collect()
    }

    fn own(&self, figure: Figure) -> Option<&Region> {
        let piece = self.pieces.iter().find(|p| (p.player, p.figure) == (self.player, figure))?;
        Some(self.table.region(piece.location))
    }

    fn tile(&self, kind: TileKind) -> &Tile {
        self.rules.tile(kind).unwrap()
    }

    /// The legal actions, in the documented order.
    pub fn legal_actions(&self) -> Vec<Action> {
        match self.phase {
            Phase::Draw => {
                let water = |&kind: &TileKind| self.tile(kind).river(Rotation::R0).count();
                let most = self.left.keys().map(water).max();
                let next = self.left.keys().copied().filter(|kind| Some(water(kind)) == most);
                let (waiting, free): (Vec<_>, Vec<_>) = next.partition(|&kind| self.waits(kind));
                if free.is_empty() { waiting } else { free }.into_iter().map(Action::Draw).collect()
            }
            Phase::Place => self.placements().into_iter().map(Action::Place).collect(),
            Phase::Claim => self.choices(),
            Phase::Dragon => self.dragon_steps().into_iter().map(Action::MoveDragon).collect(),
            Phase::Over => Vec::new(),
            _ => unimplemented!("{}", self.phase),
        }
    }

    fn placements(&self) -> Vec<Placement> {
        let tile = self.tile(self.hand);
        let look = |rotation| (tile.segments(rotation), tile.edges(rotation));
        let is_new = |&&rotation: &&Rotation| {
            Rotation::ALL
                .iter()
                .all(|&earlier| earlier >= rotation || look(earlier) != look(rotation))
        };
        let rotations: Vec<Rotation> = Rotation::ALL.iter().filter(is_new).copied().collect();
        let mut placements = Vec::new();
        for cell in self.table.open_cells() {
            let around = self.table.neighbours(cell);
            for &rotation in &rotations {
                let edges = tile.edges(rotation);
                let matches =
                    (0..4).all(|side| around[side].is_none_or(|theirs| theirs == edges[side]));
                let flows = !edges.contains(&Terrain::River)
                    || bend(edges, around).is_some_and(|bend| bend == 0 || bend != self.bend);
                if matches && flows {
                    placements.push(Placement::new(cell, rotation));
                }
            }
        }
        placements
    }

    fn choices(&self) -> Vec<Action> {
        let knights = self.princess_choices();
        if self.rules.options().forced_princess && !knights.is_empty() {
            return knights;
        }
        let mut actions = vec![Action::Pass];
        for &figure in Figure::ALL.iter().filter(|&&figure| self.supply(self.player, figure) > 0) {
            for segment in self.table.segments(self.newest) {
                let spot = segment.spot();
                if self.may_stand(figure, Location { cell: self.newest, spot }) {
                    actions.push(Action::Claim { figure, spot });
                }
            }
        }
        if self.own(Figure::Abbot).is_some_and(|region| !region.is_complete()) {
            actions.push(Action::Recall);
        }
        actions.extend([self.fairy_choices(), knights, self.portal_choices()].concat());
        actions
    }

    fn may_stand(&self, figure: Figure, at: Location) -> bool {
        use FeatureKind::{City, Field, Garden, Monastery, Road};
        let region = self.table.region(at);
        let escorted = self.strength(region, self.player) > 0;
        match (figure, region.kind) {
            _ if self.neutrals.dragon == Some(at.cell) => false,
            (_, Field) if !self.rules.options().farmers => false,
            (Figure::Follower | Figure::Big, City | Road | Monastery | Field)
            | (Figure::Abbot, Monastery | Garden) => self.pieces_on(region).is_empty(),
            (Figure::Builder, City | Road) => escorted && !region.is_complete(),
            (Figure::Pig, Field) => escorted,
            _ => false,
        }
    }

    /// Plays a legal action. A claim must use its segment's usual name.
    pub fn play(&mut self, action: Action) {
        match action {
            Action::Draw(tile) => {
                if !std::mem::replace(&mut self.has_drawn, true) {
                    self.pay_fairy_point();
                }
                *self.left.get_mut(&tile).unwrap() -= 1;
                self.left.retain(|_, copies| *copies > 0);
                (self.hand, self.phase) = (tile, Phase::Place);
                if self.placements().is_empty() {
                    self.await_draw();
                }
            }
            Action::Place(placement) => {
                let tile = self.tile(self.hand).clone();
                let around = self.table.neighbours(placement.cell);
                self.bend = bend(tile.edges(placement.rotation), around).unwrap_or(0);
                self.table.lay(&tile, placement);
                (self.newest, self.phase) = (placement.cell, Phase::Claim);
                self.erupt();
                let site = self.own(Figure::Builder);
                self.builds = site.is_some_and(|site| site.cells.contains(&self.newest));
            }
            Action::MoveDragon(side) => self.move_dragon(side),
            Action::Pass => {}
            Action::Claim { figure, spot } => {
                self.put(figure, Location { cell: self.newest, spot })
            }
            Action::Portal { figure, at } => self.put(figure, at),
            Action::Recall => self.score_and_return(&self.own(Figure::Abbot).unwrap().clone()),
            Action::Fairy(at) => self.move_fairy(at),
            Action::Princess(at) => self.send_home(|piece| piece.location == at),
            _ => unimplemented!("{action}"),
        }
        let is_late = self.rules.options().dragon_after_scoring;
        if action.phase() == Phase::Claim {
            if is_late {
                self.score_turn();
            }
            self.wake_dragon();
        }
        if matches!(action.phase(), Phase::Claim | Phase::Dragon) {
            if !self.dragon_steps().is_empty() {
                self.phase = Phase::Dragon;
                return;
            }
            self.neutrals.path.clear();
            if !is_late {
                self.score_turn();
            }
            self.hand_over();
        }
    }

    pub fn to_act(&self) -> Player {
        let steps = self.neutrals.path.len().saturating_sub(1);
        Player::new(((self.player.index() + steps) % self.scores.len()) as u8)
    }

    fn put(&mut self, figure: Figure, location: Location) {
        self.pieces.push(Piece { player: self.player, figure, location });
    }

    fn score_turn(&mut self) {
        let completed = self.table.regions.iter().filter(|region| region.is_complete());
        for region in completed.cloned().collect::<Vec<_>>() {
            if self.rules.has(Part::Goods) && region.cells.contains(&self.newest) {
                for goods in region.segments.iter().filter_map(|(_, segment)| segment.goods()) {
                    *self.goods.entry((goods, self.player)).or_default() += 1;
                }
            }
            for player in self.favoured_players(Some(&region)) {
                self.scores[player.index()] += 3;
            }
            self.score_and_return(&region);
        }
    }

    fn hand_over(&mut self) {
        self.second_turn = self.builds && !self.second_turn;
        if !self.second_turn {
            self.has_drawn = false;
            self.player = Player::new(((self.player.index() + 1) % self.scores.len()) as u8);
        }
        self.await_draw();
    }

    fn score_and_return(&mut self, region: &Region) {
        for player in self.owners(&[region]) {
            self.scores[player.index()] += self.worth(region);
        }
        self.send_home(|piece| region.holds(piece.location));
    }

    fn await_draw(&mut self) {
        self.phase = Phase::Draw;
        if self.left.is_empty() {
            (self.scores, self.phase, self.second_turn) = (self.final_scores(), Phase::Over, false);
        }
    }
}

/// How a river tile turns the water that a neighbour brings. `None` if no neighbour brings any.
fn bend(edges: [Terrain; 4], around: [Option<Terrain>; 4]) -> Option<usize> {
    let inlet = around.iter().position(|&shown| shown == Some(Terrain::River))?;
    let outlet = Side::ALL
        .iter()
        .find(|side| side.index() != inlet && edges[side.index()] == Terrain::River);
    Some(outlet.map_or(0, |outlet| (outlet.index() + 6 - inlet) % 4))
}

/// A figure on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub player: Player,
    pub figure: Figure,
    pub location: Location,
}
