//! A player leaves, and the others play on.

use super::{Position, Size, Step};
use crate::event::Log;
use crate::expansion::dragon;
use crate::rules::CompiledRules;
use crate::{Event, Phase, Player, PlayerSet};

impl<S: Size> Position<S> {
    /// Takes players out of the order of play. At least one must stay.
    pub fn skip_players(&mut self, rules: &CompiledRules, players: PlayerSet) {
        let ledger = &mut self.ledger;
        ledger.gone.0 |= players.0;
        for player in rules.settings.seats() {
            let mut later = rules.settings.seats().cycle().skip(player.index() + 1);
            ledger.next_player[player.index()] =
                later.find(|&next| !ledger.gone.contains(next)).unwrap_or(player);
        }
    }

    /// Their figures stay, and go on counting in majorities. A tile in their hand goes to the
    /// next player, and after one that they have placed they pass.
    pub fn leave(&mut self, rules: &CompiledRules, player: Player, log: &mut impl Log) {
        self.skip_players(rules, PlayerSet::only(player));
        log.note(|| Event::Left { player });
        let is_on_turn = self.ledger.on_turn == player;
        self.ledger.earned_second_turn &= !is_on_turn;
        match self.ledger.phase {
            Phase::Draw | Phase::Place if is_on_turn => {
                self.ledger.second_turn = false;
                self.ledger.on_turn = self.ledger.player_after(player);
                dragon::owe_fairy_point(self, rules);
                if self.ledger.phase == Phase::Place {
                    dragon::pay_fairy_point(self, rules, log);
                }
            }
            Phase::Claim if is_on_turn => self.resume_at(rules, Step::FIRST, log),
            // The step runs again, and asks whoever has to decide now.
            Phase::Dragon => self.resume(rules, log),
            Phase::Draw | Phase::Place | Phase::Claim | Phase::Over => {}
        }
    }
}
