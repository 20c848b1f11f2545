//! The order of a game and of a turn.

use carcassonne::{Figure, Location, Mark, Part, Player, TileKind};

use super::Model;

/// What is forgotten when the next player's turn begins.
#[derive(Default)]
pub struct Memory {
    pub had_fairy_point: bool,
    pub paid_ransom: bool,
    pub placed_bazaar: bool,
    /// The rest is of the newest tile only.
    pub built_bridge: bool,
    /// The figure that was put on the table.
    pub deployed: Option<Figure>,
    /// Who got points for a feature.
    pub scorers: Vec<Player>,
    /// Where wagons stood that went home in the scoring.
    pub wagons: Vec<(Player, Location)>,
}

impl Model {
    /// Plays to the end, final scoring included.
    pub fn play(&mut self) {
        let mut goes_on = self.tiles_left() > 0;
        while goes_on {
            self.turn = Memory::default();
            self.whole_turn();
            self.bazaar();
            goes_on = self.tiles_left() > 0 || self.bazaar_round;
            if goes_on {
                self.player = self.after(self.player);
            }
        }
        self.closing = true;
        self.last_abbeys();
        self.last_exits();
        self.show_animal();
        for (player, score) in self.final_scores().into_iter().enumerate() {
            self.seats[player].score = score;
        }
    }

    fn whole_turn(&mut self) {
        let before = self.newest;
        let mut builds = self.play_a_tile();
        if self.newest != before && self.draws_again() && self.tiles_left() > 0 {
            builds |= self.play_a_tile();
        }
        if builds {
            self.second_turn = true;
            self.play_a_tile();
            self.second_turn = false;
        }
    }

    /// Returns whether the builder has earned a second turn.
    fn play_a_tile(&mut self) -> bool {
        let may_build_abbey = self.second_turn || !self.bazaar_round;
        if may_build_abbey && self.offer_abbey() {
            return self.place_abbey();
        }
        while let Some(tile) = self.draw() {
            if self.place(tile) {
                return self.finish_tile();
            }
        }
        false
    }

    pub(super) fn place_abbey(&mut self) -> bool {
        self.seat(self.player).abbey = false;

        self.pay_fairy_point();
        self.place(TileKind::ABBEY);
        self.finish_tile()
    }

    /// All that follows the placing. Returns whether the builder has earned a second turn.
    fn finish_tile(&mut self) -> bool {
        self.erupt();
        self.bury();
        let mut own =
            self.pieces.iter().filter(|p| (p.player, p.figure) == (self.player, Figure::Builder));
        let builds = own.any(|builder| self.table.region(builder.at).cells.contains(&self.newest));
        self.turn.placed_bazaar |= self.shows(self.newest, Mark::Bazaar, Part::Bazaars);
        self.offer_bridge();
        self.choose();
        self.tend_flocks();
        let dragon_is_late = self.rules.options().dragon_after_scoring;
        if !dragon_is_late {
            self.walk_dragon();
        }
        let old_castles = self.castles.clone();
        self.offer_castles();
        self.offer_exits();
        self.score_tile(&old_castles);
        self.move_wagons();
        if dragon_is_late {
            self.walk_dragon();
        }
        self.move_big_top();
        self.offer_entry();
        builds
    }
}
