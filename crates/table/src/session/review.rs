//! The review of the turns so far, which grows while the game goes on.

use std::sync::mpsc::Sender;

use carcassonne::{Game, State, WrittenTurn};
use carcassonne_bots::Budget;
use carcassonne_bots::analysis::{self, Reviewer, TurnReview, solving_budget};

use super::job::{Job, Progress};
use crate::view::{Findings, Verdict};

/// For each decision.
const THOUGHT: Budget = Budget::Playouts(600);

#[derive(Default)]
pub struct Review {
    /// The turns that are being weighed.
    turns: Vec<WrittenTurn>,
    pub findings: Findings,
    job: Option<Job<Finding>>,
}

enum Finding {
    /// The review of no turns, which comes first.
    Opening(analysis::Review),
    Turn(Box<(Verdict, TurnReview)>),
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
            self.job = Some(Job::spawn(move |sender| _ = weigh(&game, done, &sender)));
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
                    self.findings.verdicts.push(found.0);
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

/// Sends the findings on all turns but the first `done`, for as long as anyone listens.
fn weigh(game: &Game, done: usize, sender: &Sender<Finding>) -> Option<()> {
    let reviewer = |budget| Reviewer::new(game, budget, 0);
    sender.send(Finding::Opening(reviewer(THOUGHT).into_review(Vec::new()))).ok()?;
    let positions: Vec<State> = game.positions().collect();
    for (index, before) in positions.iter().enumerate().skip(done) {
        let budget = solving_budget(before).unwrap_or(THOUGHT);
        let review = reviewer(budget).nth(index)?;
        // A turn whose player left halfway has a position and no review.
        let before = positions[index..].iter().find(|one| one.turn_number() == review.turn)?;
        sender.send(Finding::Turn(Box::new((Verdict::new(before, &review)?, review)))).ok()?;
    }
    Some(())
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
