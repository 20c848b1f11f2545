//! Chess clocks, and play without aids. Both are kept in the record's metadata.

use carcassonne::{Decision, Game, Player};
use carcassonne_record::Record;
use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::language::text;
use crate::view::{Clocks, Terms};

/// The entry of a record's metadata.
const ENTRY: &str = "table_terms";
/// How far a running clock may be ahead of its saved game, in milliseconds.
const UNSAVED: u64 = 2000;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Tournament {
    #[serde(flatten)]
    pub terms: Terms,
    /// For each seat. A clock that has reached 0 runs no more.
    milliseconds_left: Vec<u64>,
    /// How many turns have earned their increment, which none does twice.
    turns: usize,
    #[serde(skip)]
    paused: bool,
    /// The person whose decision is due.
    #[serde(skip)]
    due: Option<Player>,
    /// Whose clock runs, and when it was last read.
    #[serde(skip)]
    running: Option<(Player, u64)>,
    #[serde(skip)]
    unsaved: u64,
}

/// What reading the clocks has found.
#[derive(Debug, PartialEq)]
pub enum Reading {
    Nothing,
    SaveDue,
    FlagFell(Player),
}

impl Tournament {
    pub fn new(terms: Terms, game: &Game) -> Result<Self, Refusal> {
        let (minutes, seconds) = (Terms::MOST_MINUTES, Terms::MOST_SECONDS);
        if !terms.is_valid() {
            return Err(text!("bad-clock", minutes, seconds).into());
        }
        let seats = if terms.minutes > 0 { game.rules().player_count() } else { 0 };
        let milliseconds_left = vec![60_000 * u64::from(terms.minutes); seats];
        Ok(Self { terms, milliseconds_left, turns: game.turn_count(), ..Self::default() })
    }

    /// The tournament that a record tells of, with its clocks paused, or else none.
    pub fn of(record: &Record) -> Self {
        let seats = record.game.rules().player_count();
        let is_whole = |one: &Self| {
            one.terms.is_valid()
                && one.milliseconds_left.len() == if one.terms.minutes > 0 { seats } else { 0 }
        };
        let stored = record.meta.get(ENTRY).and_then(|entry| Self::deserialize(entry).ok());
        stored.filter(is_whole).map_or_else(Self::default, |one| Self { paused: true, ..one })
    }

    /// Notes it in a record. A friendly game has no entry.
    pub fn write(&self, record: &mut Record) {
        if !self.is_friendly() {
            record.meta.insert(ENTRY.into(), serde_json::json!(self));
        }
    }

    pub fn erase(record: &mut Record) {
        record.meta.remove(ENTRY);
    }

    pub fn is_friendly(&self) -> bool {
        self.terms == Terms::default()
    }

    pub fn clocks(&self) -> Option<Clocks> {
        (self.terms.minutes > 0).then(|| Clocks {
            left: self.milliseconds_left.clone(),
            running: self.running.map(|(player, _)| player.index()),
            paused: self.paused,
        })
    }

    pub fn out_of_time(&self) -> Vec<Player> {
        let seats = (0..).map(Player::new).zip(&self.milliseconds_left);
        seats.filter_map(|(player, &left)| (left == 0).then_some(player)).collect()
    }

    pub fn pause(&mut self, paused: bool) {
        self.paused = paused;
    }

    /// Takes the time that has passed from the clock that runs.
    pub fn read(&mut self, now: u64) -> Reading {
        let Some((player, since)) = &mut self.running else { return Reading::Nothing };
        let (player, passed) = (*player, now.saturating_sub(std::mem::replace(since, now)));
        let left = &mut self.milliseconds_left[player.index()];
        *left = left.saturating_sub(passed);
        self.unsaved += passed;
        if *left == 0 {
            self.running = None;
            Reading::FlagFell(player)
        } else if self.unsaved >= UNSAVED {
            self.unsaved = 0;
            Reading::SaveDue
        } else {
            Reading::Nothing
        }
    }

    /// Starts the clock of the person whose decision is due, if there is one. Whoever has just
    /// placed a tile gets the increment.
    pub fn hand_to(&mut self, person: Option<Player>, turns: usize, now: u64) {
        let clocks = &mut self.milliseconds_left;
        let mover = std::mem::replace(&mut self.due, person).filter(|_| turns > self.turns);
        if let Some(left @ 1..) = mover.and_then(|player| clocks.get_mut(player.index())) {
            *left = left.saturating_add(1000 * u64::from(self.terms.increment));
        }
        self.turns = self.turns.max(turns);
        let has_time = |one: &Player| clocks.get(one.index()) > Some(&0);
        self.running = person.filter(has_time).filter(|_| !self.paused).map(|one| (one, now));
    }
}

/// What becomes of a player whose time is up.
pub fn forfeit(game: &Game, player: Player) -> Decision {
    match game.playing().len() {
        1 => Decision::EndEarly,
        2 => Decision::Concede(player),
        _ => Decision::Leave(player),
    }
}

#[cfg(test)]
mod tests {
    use carcassonne::Rules;

    use super::*;

    #[test]
    fn a_clock_runs_for_its_player_gains_once_a_turn_and_stands_while_paused() {
        let [ann, bob] = [0, 1].map(Player::new);
        let terms = Terms { minutes: 1, increment: 5, aids: true };
        let mut clocks = Tournament::new(terms, &Game::new(Rules::default(), 1)).unwrap();
        clocks.hand_to(Some(ann), 0, 0);
        assert_eq!(clocks.read(10_000), Reading::SaveDue);
        // She places a tile, takes it back, and places it again.
        for (person, turns) in [(bob, 1), (ann, 0), (bob, 1)] {
            clocks.hand_to(Some(person), turns, 10_000);
        }
        assert_eq!(clocks.read(11_000), Reading::Nothing);
        for (paused, now) in [(true, 11_000), (false, 500_000)] {
            clocks.read(now);
            clocks.pause(paused);
            clocks.hand_to(Some(bob), 1, now);
        }
        assert_eq!(clocks.milliseconds_left, [55_000, 59_000]);
        assert_eq!(clocks.read(559_000), Reading::FlagFell(bob));
        clocks.hand_to(Some(bob), 1, 559_000);
        assert_eq!(clocks.read(600_000), Reading::Nothing, "a flag falls once");
    }
}
