//! A player leaves, and the others play on.

use super::{Flag, Position, Size, Step};
use crate::event::Log;
use crate::expansion::{dragon, tower};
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
    /// next player, and after one that they have placed they pass. A tile that they have from a
    /// bazaar is out of the game.
    pub fn leave(&mut self, rules: &CompiledRules, player: Player, log: &mut impl Log) {
        self.skip_players(rules, PlayerSet::only(player));
        log.note(|| Event::Left { player });
        let is_on_turn = self.ledger.on_turn == player;
        self.ledger.earned_second_turn &= !is_on_turn;
        if self.is_full() {
            self.extras_mut().bazaar.won[player.index()] = None;
        }
        let phase = self.ledger.phase;
        let is_before_tile =
            [Phase::Abbey, Phase::Draw, Phase::Ransom, Phase::Place].contains(&phase);
        if is_on_turn && is_before_tile {
            self.give_up_turn(rules, log);
        } else if is_on_turn && [Phase::Bridge, Phase::Claim].contains(&phase) {
            self.resume_at(rules, Step::FIRST, log);
        } else if phase == Phase::Dragon {
            // The step runs again, and asks whoever has to decide now.
            self.resume_at(rules, dragon::walking_step(rules), log);
        } else if self.is_full() && phase.is_pause() {
            self.answer_for_leaver(rules, log);
        }
    }

    /// The player on turn has left before placing a tile. Their abbey leaves with them.
    fn give_up_turn(&mut self, rules: &CompiledRules, log: &mut impl Log) {
        let kind = self.ledger.hand.get();
        let has_tile = self.ledger.has_tile_in_hand() && Some(kind) != rules.deck.abbey;
        if self.is_full() {
            for flag in [Flag::Ransomed, Flag::RansomDeclined, Flag::AbbeyTaken] {
                self.extras_mut().set(flag, false);
            }
            if !has_tile {
                return self.resume_at(rules, Step::NextTurn, log);
            }
        }
        self.ledger.second_turn = false;
        self.ledger.on_turn = self.ledger.player_after(self.ledger.on_turn);
        dragon::owe_fairy_point(self, rules);
        if has_tile {
            self.ledger.phase = Phase::Place;
            dragon::pay_fairy_point(self, rules, log);
            // It may have needed a bridge that this player does not have.
            if !self.fits_somewhere(rules, kind) {
                self.discard(rules, kind, log);
            } else if self.is_full() {
                tower::offer_ransom(self, rules);
            }
        }
    }
}
