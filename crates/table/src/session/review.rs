//! Advice: the hint, and the review of the turns so far, which grows while the game goes on.

use carcassonne::{Game, Move, State, Turn};
use carcassonne_bots::Budget;
use carcassonne_bots::analysis::{Reviewer, best_moves};

use super::job::{Job, Progress};
use crate::view::Verdict;

/// For each turn.
const THOUGHT: Budget = Budget::Playouts(600);

const HINT: Budget = Budget::Milliseconds(400);

/// The best move with the tile in hand, or with the tile where it has just been placed.
pub fn advise(state: &State) -> Option<Move> {
    best_moves(state, HINT, state.key()).first().map(|best| best.to_move())
}

#[derive(Default)]
pub struct Review {
    /// The turns that are being weighed. The verdicts are on the first of them.
    turns: Vec<Turn>,
    verdicts: Vec<Verdict>,
    job: Option<Job<Verdict>>,
}

impl Review {
    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    /// Weighs the turns that have no verdict yet.
    pub fn start(&mut self, game: &Game) {
        if self.is_running() {
            return;
        }
        self.turns = played(game);
        let (reviewer, done) = (Reviewer::new(game, THOUGHT, 0), self.verdicts.len());
        let rules = game.rules().clone();
        self.job = Some(Job::spawn(move |sender| {
            for turn in reviewer.skip(done) {
                if sender.send(Verdict::new(&rules, turn)).is_err() {
                    break;
                }
            }
        }));
    }

    /// Forgets the turns that the game no longer has.
    pub fn keep_what_holds(&mut self, game: &Game) {
        let same =
            played(game).iter().zip(&self.turns).take_while(|(now, then)| now == then).count();
        if same < self.turns.len() {
            self.turns.truncate(same);
            self.verdicts.truncate(same);
            self.job = None;
        }
    }

    /// Takes in the new verdicts, and returns whether anything has changed.
    pub fn collect(&mut self) -> bool {
        let before = (self.verdicts.len(), self.is_running());
        while let Some(job) = &self.job {
            match job.poll() {
                Progress::Result(verdict) => self.verdicts.push(verdict),
                Progress::Working => break,
                Progress::Ended => self.job = None,
            }
        }
        before != (self.verdicts.len(), self.is_running())
    }
}

fn played(game: &Game) -> Vec<Turn> {
    game.turns().into_iter().filter(|turn| turn.to_move().is_some()).collect()
}
