//! The values of a turn that other programs record, and that we can compare with ours.

use std::collections::BTreeMap;

use carcassonne::{
    Choice, Event, Figure, Goods, Occasion, Part, Placement, PlayError, Rules, State,
};
use serde::{Deserialize, Serialize};

use crate::words::joined;

/// One number for each player.
pub(crate) type Numbers = Vec<i64>;

/// What a turn came to, under the names of the reference format. `None` is unknown.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Facts {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub second: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub placements: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<usize>,
    /// Before any final scoring.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scores: Option<Numbers>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub supply: Option<Numbers>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub figures: Option<BTreeMap<Figure, Numbers>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goods: Option<BTreeMap<Goods, Numbers>>,
}

pub(crate) fn numbers<T: Copy + Into<i64>>(values: &[T]) -> Numbers {
    values.iter().map(|&value| value.into()).collect()
}

/// "4-0". A list that is far too long is cut short.
pub(crate) fn shown(numbers: &[i64]) -> String {
    if numbers.is_empty() { "[]".to_owned() } else { joined(numbers.iter().take(12), "-") }
}

/// The figures of a game besides its ordinary followers.
pub(crate) fn extra_figures(rules: &Rules) -> impl Iterator<Item = Figure> {
    let in_use = |&figure: &Figure| figure != Figure::Follower && rules.figure_count(figure) > 0;
    Figure::ALL.iter().copied().filter(in_use)
}

impl Facts {
    /// Plays the tile in hand and notes what comes of it. Counting the moves is the dear part.
    /// If only the choice is refused, the tile stays placed.
    pub fn play(
        state: &mut State,
        placement: Placement,
        choice: Option<Choice>,
        count_moves: bool,
    ) -> Result<Self, PlayError> {
        let before = Self {
            player: state.to_act().map(|player| player.index()),
            second: Some(state.is_second_turn()),
            placements: Some(state.legal_placements().len()),
            moves: count_moves.then(|| state.legal_moves().len()),
            ..Self::default()
        };
        let (mut scores, mut events) = (numbers(state.scores()), Vec::new());
        state.play(placement.into())?;
        choice.map_or(Ok(()), |choice| state.play_logged(choice.into(), &mut events))?;
        for event in events {
            if let Event::Scored(score) = event
                && score.occasion != Occasion::Final
            {
                score.players.iter().for_each(|p| scores[p.index()] += i64::from(score.points));
            }
        }
        let figures: BTreeMap<_, _> =
            extra_figures(state.rules()).map(|f| (f, numbers(state.supply_of(f)))).collect();
        let goods = || Goods::ALL.iter().map(|&g| (g, numbers(state.goods(g)))).collect();
        Ok(Self {
            scores: Some(scores),
            supply: Some(numbers(state.supply())),
            figures: (!figures.is_empty()).then_some(figures),
            goods: state.rules().has(Part::Goods).then(goods),
            ..before
        })
    }

    /// The name, the recorded value and the computed one of each value that differs.
    pub fn against(&self, computed: &Self) -> Vec<(&'static str, String, String)> {
        let mut found = Vec::new();
        macro_rules! compare {
            ($($field:ident: $show:expr,)+) => {$(
                if let Some(recorded) = &self.$field && self.$field != computed.$field {
                    let ours = computed.$field.as_ref().map_or("none".to_owned(), $show);
                    found.push((stringify!($field), $show(recorded), ours));
                }
            )+};
        }
        compare! {
            player: usize::to_string,
            second: bool::to_string,
            placements: usize::to_string,
            moves: usize::to_string,
            scores: |scores: &Numbers| shown(scores),
            supply: |supply: &Numbers| shown(supply),
            figures: by_name,
            goods: by_name,
        }
        found
    }
}

fn by_name<K: std::fmt::Display>(counts: &BTreeMap<K, Numbers>) -> String {
    format!("({})", joined(counts.iter().map(|(key, n)| format!("{key} {}", shown(n))), ", "))
}
