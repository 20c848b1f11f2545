//! The review of the turns so far, which grows while the game goes on.

use carcassonne::{Game, WrittenTurn};

use super::job::{Job, Progress};
use super::tasks::{Finding, Weigh};
use crate::view::{Findings, Verdict};

#[derive(Default)]
pub struct Review {
    /// The turns that are being weighed.
    turns: Vec<WrittenTurn>,
    pub findings: Findings,
    job: Option<Job<Finding>>,
}

impl Review {
    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    /// What has been found so far.
    pub fn copy(&self) -> Self {
        Self { turns: self.turns.clone(), findings: self.findings.clone(), job: None }
    }

    /// Weighs the turns that have no verdict yet.
    pub fn start(&mut self, game: &Game) {
        if !self.is_running() {
            self.turns = finished_turns(game);
            let (game, done) = (game.clone(), self.findings.verdicts.len());
            self.job = Some(Job::spawn(Weigh { game, done }));
        }
    }

    /// Forgets the turns that the game no longer has.
    pub fn keep_what_holds(&mut self, game: &Game) {
        let now = finished_turns(game);
        let same = now.iter().zip(&self.turns).take_while(|(now, then)| now == then).count();
        if same < self.turns.len() {
            self.turns.truncate(same);
            let placed = self.turns.iter().filter(|turn| turn.tile.is_some() && !turn.discarded);
            let (last, found) = (game.opening().turn_count() + placed.count(), &mut self.findings);
            found.verdicts.retain(|verdict| verdict.turn <= last);
            found.whole.iter_mut().for_each(|whole| whole.turns.truncate(found.verdicts.len()));
            self.job = None;
        }
    }

    /// Takes in the new verdicts, and returns whether anything has changed.
    pub fn collect(&mut self, game: &Game) -> bool {
        let before = (self.findings.verdicts.len(), self.is_running());
        while let Some(job) = &self.job {
            match job.poll() {
                Progress::Result(Finding::Opening(empty)) => {
                    self.findings.whole.get_or_insert(empty);
                }
                Progress::Result(Finding::Turn(found)) => {
                    let Some(verdict) = Verdict::new(&found.0, &found.1) else {
                        self.job = None;
                        break;
                    };
                    self.findings.verdicts.push(verdict);
                    if let Some(whole) = &mut self.findings.whole {
                        whole.turns.push(found.1);
                    }
                }
                Progress::Working => break,
                Progress::Ended => self.job = None,
                Progress::Lost => {
                    self.job = None;
                    self.start(game);
                }
            }
        }
        before != (self.findings.verdicts.len(), self.is_running())
    }
}

fn finished_turns(game: &Game) -> Vec<WrittenTurn> {
    let mut turns = game.written_turns();
    // What is decided after a turn's end, such as to end the game, does not change that turn.
    turns.iter_mut().for_each(|turn| turn.decisions.retain(|one| one.action().is_some()));
    if !game.is_between_turns() {
        turns.pop();
    }
    turns.retain(|turn| turn.discarded || !turn.decisions.is_empty());
    turns
}
