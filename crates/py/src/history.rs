//! A `Game`'s history: reading it, and going back and forth in it.

use carcassonne::{Action, Game, Player, State, Turn, Update};
use pyo3::prelude::*;

use crate::convert::{Core, Object, ToPy, fields, instance, tuple};
use crate::errors::OrRaise;
use crate::events::PyEvents;
use crate::game::PyGame;
use crate::game_or_state::is_further;

#[pymethods]
impl PyGame {
    /// The position before the first draw. A tile that `from_state` got in hand is that draw.
    #[getter]
    fn opening(slf: &Bound<'_, Self>) -> PyResult<Core<State>> {
        Self::read(slf, |game| Core(game.opening()))
    }

    /// Everything that has happened, in order.
    #[getter]
    fn events(slf: &Bound<'_, Self>) -> PyResult<PyEvents> {
        Self::read(slf, |game| PyEvents::new(game.events()))
    }

    /// Each tile drawn so far, discards and the tile in hand included, and what became of it.
    #[getter]
    fn turns(slf: &Bound<'_, Self>) -> PyResult<Core<Vec<WholeTurn>>> {
        Self::read(slf, |game| Core(whole_turns(game)))
    }

    /// The decisions so far, without the draws that the game made by itself.
    #[getter]
    fn actions(slf: &Bound<'_, Self>) -> PyResult<Core<Vec<Action>>> {
        Self::read(slf, |game| Core(game.actions().collect()))
    }

    /// Take back the last decision, with the draws that followed it. Returns whether there was
    /// one. A turn is two decisions, or more with some expansions.
    fn undo(slf: &Bound<'_, Self>) -> PyResult<bool> {
        Self::change(slf, |game| Ok(game.undo()))
    }

    /// Play again the decision that was last undone. Returns whether there was one.
    fn redo(slf: &Bound<'_, Self>) -> PyResult<bool> {
        Self::change(slf, |game| Ok(game.redo()))
    }

    /// Whether there is a decision to undo.
    #[getter]
    fn can_undo(slf: &Bound<'_, Self>) -> PyResult<bool> {
        Self::read(slf, Game::can_undo)
    }

    /// Whether there is a decision to redo.
    #[getter]
    fn can_redo(slf: &Bound<'_, Self>) -> PyResult<bool> {
        Self::read(slf, Game::can_redo)
    }

    /// Undo or redo until exactly so many turns have been played. If the history does not reach
    /// that far, stop at its end and return False.
    fn seek(slf: &Bound<'_, Self>, turns: Core<usize>) -> PyResult<bool> {
        Self::change(slf, |game| Ok(game.seek(turns.0)))
    }

    /// Go back to the start with the same rules and deck, and forget the history.
    fn reset(slf: &Bound<'_, Self>) -> PyResult<()> {
        Self::change(slf, |game| {
            game.reset();
            Ok(())
        })
    }

    /// The position before each turn, with its tile in hand, and then the present one. So item
    /// `n` is the position after `n` turns.
    fn positions(slf: &Bound<'_, Self>) -> PyResult<Core<Vec<State>>> {
        Self::read(slf, |game| Core(game.positions().collect()))
    }

    /// How many decisions the history has, all draws among them.
    #[getter]
    fn decision_count(slf: &Bound<'_, Self>) -> PyResult<usize> {
        Self::read(slf, Game::decision_count)
    }

    /// What has happened since the game had so many decisions, as JSON for a copy to `follow`. It
    /// holds no hidden tile. If the game now has fewer, as after an undo, it is `full_update`.
    fn update_since(slf: &Bound<'_, Self>, decisions: Core<usize>) -> PyResult<String> {
        serde_json::to_string(&Self::read(slf, |game| game.update_since(decisions.0))?).or_raise()
    }

    /// The whole history, as JSON that takes the place of a copy's when it follows it. Send it
    /// after an undo, and to a copy that has gone astray.
    fn full_update(slf: &Bound<'_, Self>) -> PyResult<String> {
        serde_json::to_string(&Self::read(slf, Game::full_update)?).or_raise()
    }

    /// Bring a copy from `without_hidden_tiles` up to date, and return the events that are new to
    /// it. Raises `MirrorError` if the update does not belong; nothing has changed then.
    fn follow(slf: &Bound<'_, Self>, update: &str) -> PyResult<PyEvents> {
        let update: Update = serde_json::from_str(update).or_raise()?;
        Self::change_record(slf, |record| record.game.follow(&update).map(PyEvents::new))
    }
}

/// A turn with the decisions that its summary leaves out.
struct WholeTurn {
    summary: Turn,
    further: Vec<(Player, Action)>,
    text: String,
}

fn whole_turns(game: &Game) -> Vec<WholeTurn> {
    let (summaries, written) = (game.turns(), game.written_turns());
    // The rest of a turn that began before the opening is written, but has no summary.
    let written = &written[written.len() - summaries.len()..];
    let whole = |(entry, summary): (usize, Turn)| WholeTurn {
        summary,
        further: game.actions_of(entry).filter(|(_, action)| is_further(action.phase())).collect(),
        text: written[entry].to_string(),
    };
    summaries.into_iter().enumerate().map(whole).collect()
}

impl ToPy for WholeTurn {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let Turn { player, tile, discarded, second_turn, placement, choice, .. } = self.summary;
        let pairs =
            self.further.iter().map(|(player, action)| tuple(py, [player as &dyn ToPy, action]));
        let (further, text) = (tuple(py, pairs.collect::<PyResult<Vec<_>>>()?)?, &self.text);
        instance(
            py,
            "Turn",
            fields![player, tile, placement, choice, discarded, second_turn, text, further],
        )
    }
}
