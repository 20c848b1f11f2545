//! The expected values of a turn, and how a file's compare with ours.

use std::collections::BTreeMap;
use std::fmt::Display;

use carcassonne::{Figure, Goods, Part, Player, Rules, State, Title};
use serde::{Deserialize, Deserializer, Serialize};

use super::board::board;
use super::step::Further;
use crate::totals::{Numbers, numbers, shown};
use crate::words::{joined, quoted};

/// What a turn came to. `None` is unknown.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Facts {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub second: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub placements: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub choices: Option<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub steps: Vec<Further>,
    /// Before the next turn's fairy point and any final scoring.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scores: Option<Numbers>,
    #[serde(skip_serializing_if = "Option::is_none")]
    supply: Option<Numbers>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub figures: Option<BTreeMap<Figure, Numbers>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goods: Option<BTreeMap<Goods, Numbers>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    prisoners: Option<Vec<Vec<String>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sheep: Option<Numbers>,
    /// `Some(None)` is `null`: nobody holds the title.
    #[serde(default, deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    king: Option<Option<usize>>,
    #[serde(default, deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    robber: Option<Option<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Vec<String>>,
}

fn given<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Option<usize>>, D::Error> {
    Option::deserialize(from).map(Some)
}

/// Which of the facts that are dear to work out are needed.
#[derive(Clone, Copy, Default)]
pub(super) struct Wanted {
    pub moves: bool,
    /// `choices` and `board`.
    pub details: bool,
}

/// The name, the recorded value and the computed one of a value that differs.
pub(super) type Differing = (String, String, String);

/// Adds a [`Differing`] to `$found` for each field that is recorded and is not as computed.
macro_rules! compare {
    ($found:expr, $prefix:expr, $recorded:expr, $computed:expr; $($field:ident: $show:expr,)+) => {$(
        if let Some(recorded) = &$recorded.$field && $recorded.$field != $computed.$field {
            let ours = $computed.$field.as_ref().map_or("none".to_owned(), $show);
            $found.push((format!("{}{}", $prefix, stringify!($field)), $show(recorded), ours));
        }
    )+};
}
pub(super) use compare;

/// The figures of a game besides its ordinary followers.
fn extra_figures(rules: &Rules) -> impl Iterator<Item = Figure> {
    let in_use = |&figure: &Figure| figure != Figure::Follower && rules.figure_count(figure) > 0;
    Figure::ALL.iter().copied().filter(in_use)
}

impl Facts {
    /// What has to be worked out to check these too.
    pub fn add_to(&self, wanted: Wanted) -> Wanted {
        Wanted {
            moves: wanted.moves || self.moves.is_some(),
            details: wanted.details || self.choices.is_some() || self.board.is_some(),
        }
    }

    /// Notes the position after a turn.
    pub fn note_after(&mut self, state: &State, wanted: Wanted) {
        let rules = state.rules();
        let figures = extra_figures(rules).map(|f| (f, numbers(state.supply_of(f))));
        let goods = || Goods::ALL.iter().map(|&g| (g, numbers(state.goods(g)))).collect();
        self.supply = Some(numbers(state.supply()));
        self.figures = Some(figures.collect::<BTreeMap<_, _>>()).filter(|all| !all.is_empty());
        self.goods = rules.has(Part::Goods).then(goods);
        self.board = wanted.details.then(|| board(state));
        let prisoners = |player| {
            let held = state.holdings(player).prisoners.into_iter();
            let mut held: Vec<_> =
                held.map(|(owner, figure)| format!("{figure} {}", owner.index())).collect();
            held.sort_unstable();
            held
        };
        let sheep = |player| state.holdings(player).sheep.into_iter().map(i64::from).sum();
        let holder = |title| state.holder(title).map(Player::index);
        self.prisoners = rules.has(Part::Towers).then(|| rules.players().map(prisoners).collect());
        self.sheep = rules.has(Part::Shepherd).then(|| rules.players().map(sheep).collect());
        self.king = rules.has(Part::King).then(|| holder(Title::King));
        self.robber = rules.has(Part::Robber).then(|| holder(Title::Robber));
    }

    pub fn against(&self, computed: &Self) -> Vec<Differing> {
        let mut found = Vec::new();
        compare! { found, "", self, computed;
            player: usize::to_string,
            second: bool::to_string,
            placements: usize::to_string,
            moves: usize::to_string,
            choices: usize::to_string,
        }
        // Only a file that counts the choices is taken to list every step that was on offer.
        found.extend(Further::against(&self.steps, &computed.steps, self.choices.is_some()));
        let holder = |seat: &Option<usize>| seat.map_or("null".into(), |seat| seat.to_string());
        compare! { found, "", self, computed;
            scores: |scores: &Numbers| shown(scores),
            supply: |supply: &Numbers| shown(supply),
            figures: by_name,
            goods: by_name,
            prisoners: |all: &Vec<Vec<String>>| by_seat(all),
            sheep: |sheep: &Numbers| shown(sheep),
            king: holder,
            robber: holder,
        }
        if let Some(recorded) = &self.board
            && self.board != computed.board
        {
            let ours = computed.board.as_deref().unwrap_or_default();
            found.push(("board".into(), only_in(recorded, ours), only_in(ours, recorded)));
        }
        found
    }
}

/// What sets one board apart from another, for a message.
fn only_in(these: &[String], those: &[String]) -> String {
    match these.iter().take(1000).find(|figure| !those.contains(figure)) {
        Some(figure) => format!("with {}", quoted(figure)),
        None => format!("of {} figures", these.len()),
    }
}

fn by_name<K: Display>(counts: &BTreeMap<K, Numbers>) -> String {
    format!("({})", joined(counts.iter().map(|(key, n)| format!("{key} {}", shown(n))), ", "))
}

fn by_seat(lists: &[Vec<String>]) -> String {
    let list = |list: &Vec<String>| joined(list.iter().take(20).map(|item| quoted(item)), ", ");
    format!("[{}]", joined(lists.iter().take(12).map(list), "], ["))
}
