//! A good answer to the decision that is due.

use carcassonne::{Action, Game, State};

use super::Refusal;
use super::job::{Job, Progress};
use super::tasks::Advise;
use crate::language::text;
use crate::view::{Suggestion, skip_to};

#[derive(Default)]
pub struct Hint {
    job: Option<Job<Vec<Action>>>,
    /// The hint, and if it is a whole move, the key of the position in which its figure is due.
    found: Option<(Suggestion, Option<u64>)>,
}

impl Hint {
    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub fn suggestion(&self) -> Option<Suggestion> {
        self.found.as_ref().map(|(suggestion, _)| suggestion.clone())
    }

    pub fn start(&mut self, state: &State) -> Result<(), Refusal> {
        if state.is_over() || state.chances().next().is_some() {
            return Err(text!("no-hint").into());
        }
        if self.found.is_none() && self.job.is_none() {
            self.job = Some(Job::spawn(Advise(state.clone())));
        }
        Ok(())
    }

    /// A hint whose placement was followed still says what to do with the follower.
    pub fn keep_if_followed(&mut self, game: &Game) {
        self.found.take_if(|(_, key)| *key != Some(game.key()));
        self.job = None;
    }

    /// Takes in the hint if it has been found, and returns whether anything has changed.
    pub fn collect(&mut self, state: &State) -> bool {
        let progress = self.job.as_ref().map_or(Progress::Working, Job::poll);
        match progress {
            Progress::Working => return false,
            Progress::Ended => {}
            Progress::Lost => {
                self.job = None;
                return self.start(state).is_err();
            }
            Progress::Result(actions) => {
                let mut later = state.clone();
                let placed = actions.len() > 1 && later.play(actions[0]).is_ok();
                actions.last().into_iter().for_each(|&last| skip_to(&mut later, last));
                let key = placed.then(|| later.key());
                self.found = Suggestion::new(state, &actions).map(|hint| (hint, key));
            }
        }
        self.job = None;
        true
    }
}
