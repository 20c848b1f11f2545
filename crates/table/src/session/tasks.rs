//! All the thinking that a table does.

use carcassonne::{Action, Game, Rng, State};
use carcassonne_bots::analysis::{Review, Reviewer, TurnReview, analyze, solving_budget};
use carcassonne_bots::{Answer, BotSpec, Budget, ask};
use serde::{Deserialize, Serialize};

use super::job::Task;

/// For a hint.
const HINT: Budget = Budget::Milliseconds(400);
/// For each decision of a review.
const REVIEW: Budget = Budget::Playouts(600);

/// A computer player's answer.
#[derive(Serialize, Deserialize)]
pub struct Decide(pub BotSpec, pub State);

impl Task for Decide {
    const NAME: &'static str = "decide";
    type Found = Answer;

    fn run(self, mut send: impl FnMut(Answer) -> Option<()>) -> Option<()> {
        let Self(bot, state) = self;
        send(ask(&mut bot.build(), &state, &mut Rng::new(state.key())).ok()?)
    }
}

/// The actions of a good answer.
#[derive(Serialize, Deserialize)]
pub struct Advise(pub State);

impl Task for Advise {
    const NAME: &'static str = "advise";
    type Found = Vec<Action>;

    fn run(self, mut send: impl FnMut(Vec<Action>) -> Option<()>) -> Option<()> {
        let Self(state) = self;
        let budget = solving_budget(&state).unwrap_or(HINT);
        send(analyze(&state, budget, state.key()).answers.first()?.answer.actions().collect())
    }
}

/// The findings on all turns but the first `done`.
#[derive(Serialize, Deserialize)]
pub struct Weigh {
    pub game: Game,
    pub done: usize,
}

#[derive(Serialize, Deserialize)]
pub enum Finding {
    /// The review of no turns, which comes first.
    Opening(Review),
    /// A turn, after the position that it was played from.
    Turn(Box<(State, TurnReview)>),
}

impl Task for Weigh {
    const NAME: &'static str = "weigh";
    type Found = Finding;

    fn run(self, mut send: impl FnMut(Finding) -> Option<()>) -> Option<()> {
        let reviewer = |budget| Reviewer::new(&self.game, budget, 0);
        send(Finding::Opening(reviewer(REVIEW).into_review(Vec::new())))?;
        let positions: Vec<State> = self.game.positions().collect();
        for (index, before) in positions.iter().enumerate().skip(self.done) {
            let review = reviewer(solving_budget(before).unwrap_or(REVIEW)).nth(index)?;
            // A turn whose player left halfway has a position and no review.
            let before = positions[index..].iter().find(|one| one.turn_number() == review.turn)?;
            send(Finding::Turn(Box::new((before.clone(), review))))?;
        }
        Some(())
    }
}

/// Does the work that a session has asked its [`Host`](crate::host::Host) to start, and sends each
/// result as soon as it is found.
///
/// # Panics
/// If the texts are not a session's.
pub fn think(name: &str, task: &str, send: impl Fn(&str)) {
    fn run<K: Task>(task: &str, send: impl Fn(&str)) {
        let task: K = serde_json::from_str(task).expect("a session wrote the task");
        task.run(|found| serde_json::to_string(&found).ok().map(|text| send(&text)));
    }
    match name {
        Decide::NAME => run::<Decide>(task, send),
        Advise::NAME => run::<Advise>(task, send),
        Weigh::NAME => run::<Weigh>(task, send),
        other => panic!("no task is called {other}"),
    }
}
