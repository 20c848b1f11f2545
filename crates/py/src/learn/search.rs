//! The search behind `carcassonne.search.Puct`.

use carcassonne::{Action, State};
use carcassonne_learn::{Root, Search, SearchOptions, Searched, Tried};
use numpy::{PyReadonlyArray1, PyReadonlyArray2};
use pyo3::prelude::*;

use super::encoding::{PyEncoding, matrix};
use crate::arguments::seed_or_random;
use crate::convert::{Core, Object};
use crate::errors::OrRaise;
use crate::shared::Shared;

/// The priors and the values of some leaves.
type Evaluation<'py> = (Option<PyReadonlyArray2<'py, f32>>, PyReadonlyArray1<'py, f32>);
/// The action, the value, and each legal action with its number, visits, weight and value.
type Found = (Core<Action>, f64, Vec<(Core<Action>, usize, usize, f64, Option<f64>)>);

/// The trees of some games.
#[pyclass(module = "carcassonne._native.learn", name = "Search", frozen)]
pub struct PySearch(Shared<Search>);

#[pymethods]
impl PySearch {
    #[new]
    fn new(encoding: &PyEncoding, settings: &Object<'_>) -> PyResult<Self> {
        let count = |name| settings.getattr(name)?.extract().map(|count: Core<usize>| count.0);
        let mut options = SearchOptions::new(count("simulations")?);
        options.exploration = settings.getattr("exploration")?.extract()?;
        options.noise = settings.getattr("noise")?.extract()?;
        options.noise_alpha = settings.getattr("noise_alpha")?.extract()?;
        options.temperature = settings.getattr("temperature")?.extract()?;
        options.leaves = count("leaves")?;
        options.reward = settings.getattr("reward")?.extract::<String>()?.parse().or_raise()?;
        options.reuse = settings.getattr("reuse")?.is_truthy()?;
        options.megabytes = count("megabytes")?;
        Ok(Self(Shared::new("search", Search::new(encoding.0.clone(), options).or_raise()?)))
    }

    /// Search each `(game, position, seed)`. The GIL is released between calls of `evaluate`.
    fn run(
        &self,
        roots: Vec<(u64, Core<State>, Option<Object<'_>>)>,
        evaluate: &Object<'_>,
    ) -> PyResult<Vec<Found>> {
        let (py, search) = (evaluate.py(), &mut *self.0.write()?);
        let (size, count) =
            (search.encoding().observation_size(), search.encoding().action_count());
        let roots = roots.into_iter().map(|(game, state, seed)| {
            seed_or_random(py, seed.as_ref()).map(|seed| Root::new(game, state.0, seed))
        });
        let roots: Vec<Root> = roots.collect::<PyResult<_>>()?;
        py.detach(|| search.start(roots)).or_raise()?;
        while let Some(leaves) = py.detach(|| search.leaves()).or_raise()? {
            py.check_signals()?;
            if leaves.count == 0 {
                continue;
            }
            // Copies, since the evaluator may keep them.
            let observations = matrix(py, leaves.observations.to_vec(), size)?;
            let masks = matrix(py, leaves.masks.to_vec(), count)?;
            let (priors, values): Evaluation<'_> =
                evaluate.call1((observations, masks))?.extract()?;
            let priors = priors.as_ref().map(|priors| priors.as_slice()).transpose()?;
            search.evaluate(priors, values.as_slice()?).or_raise()?;
        }
        let row = |it: Tried| (Core(it.action), it.index, it.visits, it.weight, it.value);
        let found =
            |it: Searched| (Core(it.action), it.value, it.actions.into_iter().map(row).collect());
        Ok(search.results().into_iter().flatten().map(found).collect())
    }
}
