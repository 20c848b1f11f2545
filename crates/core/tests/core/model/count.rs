//! The Count of Carcassonne.

use std::rc::Rc;

use carcassonne::{Action, Cell, FeatureKind, Figure, Location, Phase, Player, Quarter, Spot};

use super::figures::FOLLOWERS;
use super::{Model, Region};

const QUARTERS: [(Quarter, FeatureKind); 4] = [
    (Quarter::Castle, FeatureKind::City),
    (Quarter::Blacksmith, FeatureKind::Road),
    (Quarter::Cathedral, FeatureKind::Monastery),
    (Quarter::Market, FeatureKind::Field),
];

fn place_of(quarter: Quarter) -> Location {
    Location { cell: Cell::ORIGIN, spot: Spot::Quarter(quarter) }
}

impl Model {
    pub(super) fn offer_entry(&mut self) {
        let scorers = &self.turn.scorers;
        if self.count.is_none() || scorers.is_empty() || scorers.contains(&self.player) {
            return;
        }
        let mut entries = Vec::new();
        for figure in self.in_supply(&FOLLOWERS) {
            let is_let_in = figure != Figure::Abbot || self.rules.options().abbot_enters;
            let open = QUARTERS.iter().filter(|&&(_, kind)| is_let_in && Self::suits(figure, kind));
            entries.extend(open.map(|&(quarter, _)| Action::Enter { figure, quarter }));
        }
        let Some(Action::Enter { figure, quarter }) =
            self.offer(Phase::Enter, self.player, entries)
        else {
            return;
        };
        self.put(self.player, figure, place_of(quarter));
        let others = QUARTERS.iter().filter(|&&(quarter, _)| Some(quarter) != self.count);
        let moves = others.map(|&(quarter, _)| Action::MoveCount(quarter)).collect();
        if let Some(Action::MoveCount(quarter)) = self.offer(Phase::Count, self.player, moves) {
            self.count = Some(quarter);
        }
    }

    pub(super) fn offer_exits(&mut self) {
        let goals = [self.completed(), self.fields_to_clear()].concat();
        for player in self.round_from(self.after(self.player)) {
            while self.offer_exit(player, &goals) {}
        }
    }

    pub(super) fn last_exits(&mut self) {
        let all_open = self.rules.options().all_quarters_open;
        let is_goal = |r: &&Rc<Region>| {
            if r.kind == FeatureKind::Field {
                self.rules.options().farmers
            } else {
                all_open && !r.is_complete()
            }
        };
        let goals: Vec<_> = self.table.regions.iter().filter(is_goal).cloned().collect();
        let mut players = self.round_from(self.after(self.player));
        while !players.is_empty() {
            players.retain(|&player| self.offer_exit(player, &goals));
        }
    }

    /// Returns whether a follower has moved.
    fn offer_exit(&mut self, player: Player, goals: &[Rc<Region>]) -> bool {
        let mut exits = Vec::new();
        for (quarter, kind) in QUARTERS.into_iter().filter(|&(q, _)| Some(q) != self.count) {
            for piece in
                self.followers().filter(|p| (p.player, p.at) == (player, place_of(quarter)))
            {
                let places = goals.iter().filter(|goal| goal.kind == kind).flat_map(|g| &g.places);
                let safe = places.filter(|at| self.dragon != Some(at.cell));
                exits.extend(safe.map(|&at| Action::Exit { figure: piece.figure, at }));
            }
        }
        let Some(Action::Exit { figure, at }) = self.offer(Phase::Exit, player, exits) else {
            return false;
        };
        let kind = self.table.region(at).kind;
        let (quarter, _) = QUARTERS.into_iter().find(|&(_, its)| its == kind).unwrap();
        self.take_one(player, figure, place_of(quarter));
        self.put(player, figure, at);
        true
    }
}
