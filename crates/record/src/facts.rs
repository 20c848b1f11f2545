//! The values of a turn that other programs record, and that we can compare with ours.

use std::collections::BTreeMap;

use carcassonne::{
    Action, Cell, Decision, Event, Figure, Game, Goods, Location, Neutral, Occasion, Part, Phase,
    Piece, Rules, Spot, State,
};
use serde::{Deserialize, Serialize};

use crate::words::{joined, quoted};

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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub choices: Option<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub steps: Vec<Further>,
    /// Before the next turn's fairy point and any final scoring.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scores: Option<Numbers>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub supply: Option<Numbers>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub figures: Option<BTreeMap<Figure, Numbers>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goods: Option<BTreeMap<Goods, Numbers>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<Vec<String>>,
}

/// A decision besides the placement and a figure on the new tile: an item of `steps`.
#[derive(Serialize, Deserialize)]
pub(crate) struct Further {
    #[serde(rename = "do")]
    pub kind: String,
    pub x: Option<i32>,
    pub y: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spot: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub figure: Option<Figure>,
    #[serde(skip_serializing_if = "Option::is_none")]
    owner: Option<usize>,
    player: Option<usize>,
    options: Option<usize>,
}

/// Which of the facts that are dear to work out are needed.
#[derive(Clone, Copy, Default)]
pub(crate) struct Wanted {
    pub placements: bool,
    pub moves: bool,
    /// `choices`, `steps` and `board`.
    pub details: bool,
}

pub(crate) fn numbers<T: Copy + Into<i64>>(values: &[T]) -> Numbers {
    values.iter().map(|&value| value.into()).collect()
}

/// "4-0". A list that is far too long is cut short.
pub(crate) fn shown(numbers: &[i64]) -> String {
    if numbers.is_empty() { "[]".to_owned() } else { joined(numbers.iter().take(12), "-") }
}

/// A spot as the reference format spells it.
pub(crate) fn spelled(spot: Spot) -> String {
    if spot == Spot::Monastery { "cloister".into() } else { spot.to_string() }
}

/// The figures of a game besides its ordinary followers.
fn extra_figures(rules: &Rules) -> impl Iterator<Item = Figure> {
    let in_use = |&figure: &Figure| figure != Figure::Follower && rules.figure_count(figure) > 0;
    Figure::ALL.iter().copied().filter(in_use)
}

impl Facts {
    /// What has to be worked out to check these.
    pub fn wanted(&self) -> Wanted {
        Wanted {
            placements: self.placements.is_some(),
            moves: self.moves.is_some(),
            details: self.choices.is_some() || self.board.is_some() || !self.steps.is_empty(),
        }
    }

    /// `entry` is the index of the discard among the game's turns.
    pub fn note_discard(&mut self, game: &Game, entry: usize, wanted: Wanted) {
        // The game may have drawn on, and may be over.
        let turn = game.turns().get(entry).copied();
        self.player = turn.map(|turn| turn.player.index());
        self.second = turn.map(|turn| turn.second_turn);
        self.placements = wanted.placements.then_some(0);
    }

    /// Notes the position in which a decision is about to be made.
    pub fn note_before(&mut self, state: &State, decision: Decision, wanted: Wanted) {
        let Some(action) = decision.action() else { return };
        if state.phase() == Phase::Place {
            self.player = state.on_turn().map(|player| player.index());
            self.second = Some(state.is_second_turn());
            self.placements = wanted.placements.then(|| state.legal_placements().len());
            self.moves = wanted.moves.then(|| state.legal_moves().len());
        } else if wanted.details {
            let options = state.legal_actions().len();
            self.choices = self.choices.or((state.phase() == Phase::Claim).then_some(options));
            self.steps.extend(Further::of(state, action, options));
        }
    }

    /// Notes the position after a turn. The game may have drawn the next tile, or ended.
    pub fn note_after(&mut self, game: &Game, wanted: Wanted) {
        let mut scores = numbers(game.scores());
        for event in game.events().iter().rev().take_while(|e| !matches!(e, Event::Placed { .. })) {
            if let Event::Scored(score) = event
                && [Occasion::Final, Occasion::TurnStart].contains(&score.occasion)
            {
                score.players.iter().for_each(|p| scores[p.index()] -= i64::from(score.points));
            }
        }
        let figures = extra_figures(game.rules()).map(|f| (f, numbers(game.supply_of(f))));
        let goods = || Goods::ALL.iter().map(|&g| (g, numbers(game.goods(g)))).collect();
        self.scores = Some(scores);
        self.supply = Some(numbers(game.supply()));
        self.figures = Some(figures.collect::<BTreeMap<_, _>>()).filter(|all| !all.is_empty());
        self.goods = game.rules().has(Part::Goods).then(goods);
        self.board = wanted.details.then(|| board(game));
    }

    /// The name, the recorded value and the computed one of each value that differs.
    pub fn against(&self, computed: &Self) -> Vec<(String, String, String)> {
        let mut found = Vec::new();
        macro_rules! compare {
            ($prefix:expr, $recorded:expr, $computed:expr; $($field:ident: $show:expr,)+) => {$(
                if let Some(recorded) = &$recorded.$field && $recorded.$field != $computed.$field {
                    let ours = $computed.$field.as_ref().map_or("none".to_owned(), $show);
                    found.push((format!("{}{}", $prefix, stringify!($field)), $show(recorded), ours));
                }
            )+};
        }
        compare! { "", self, computed;
            player: usize::to_string,
            second: bool::to_string,
            placements: usize::to_string,
            moves: usize::to_string,
            choices: usize::to_string,
        }
        for ((recorded, ours), number) in self.steps.iter().zip(&computed.steps).zip(1..) {
            compare! { format!("step {number} the "), recorded, ours;
                player: usize::to_string,
                options: usize::to_string,
                figure: Figure::to_string,
                owner: usize::to_string,
            }
        }
        compare! { "", self, computed;
            scores: |scores: &Numbers| shown(scores),
            supply: |supply: &Numbers| shown(supply),
            figures: by_name,
            goods: by_name,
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

impl Further {
    fn of(state: &State, action: Action, options: usize) -> Option<Self> {
        let follower = |at: Location| {
            state.pieces().find(|piece| piece.location == at && piece.figure.is_follower())
        };
        let new = |kind: &str, cell: Cell, spot: Option<Spot>, figure| Self {
            kind: kind.to_owned(),
            x: Some(cell.x),
            y: Some(cell.y),
            spot: spot.map(spelled),
            figure,
            owner: None,
            player: state.to_act().map(|player| player.index()),
            options: Some(options),
        };
        let on =
            |kind, at: Location| new(kind, at.cell, Some(at.spot), follower(at).map(|p| p.figure));
        // An action that is illegal has no facts, and is about to be refused.
        Some(match state.canonical_action(action).ok()? {
            Action::Portal { figure, at } => new("place", at.cell, Some(at.spot), Some(figure)),
            Action::Fairy(at) => on("fairy", at),
            Action::Princess(at) => {
                Self { owner: follower(at).map(|piece| piece.player.index()), ..on("princess", at) }
            }
            Action::MoveDragon(side) => {
                new("dragon", state.neutral(Neutral::Dragon)?.neighbour(side), None, None)
            }
            Action::Draw(_)
            | Action::Place(_)
            | Action::Pass
            | Action::Claim { .. }
            | Action::Recall => return None,
            // Under a name that the reader refuses, so that it cannot get lost.
            unknown => new(&unknown.to_string(), Cell::default(), None, None),
        })
    }
}

/// Every figure on the table, as the reference format lists them.
fn board(state: &State) -> Vec<String> {
    let owned = |piece: Piece| {
        let Location { cell, spot } = piece.location;
        let fairy = if state.fairy_follower() == Some(piece) { " fairy" } else { "" };
        format!(
            "{},{} {} {} {}{fairy}",
            cell.x,
            cell.y,
            spelled(spot),
            piece.figure,
            piece.player.index()
        )
    };
    let neutral =
        |&which: &Neutral| state.neutral(which).map(|at| format!("{},{} {which}", at.x, at.y));
    let mut all: Vec<_> =
        state.pieces().map(owned).chain(Neutral::ALL.iter().filter_map(neutral)).collect();
    all.sort_unstable();
    all
}

/// What sets one board apart from another, for a message.
fn only_in(these: &[String], those: &[String]) -> String {
    match these.iter().take(1000).find(|figure| !those.contains(figure)) {
        Some(figure) => format!("with {}", quoted(figure)),
        None => format!("of {} figures", these.len()),
    }
}

fn by_name<K: std::fmt::Display>(counts: &BTreeMap<K, Numbers>) -> String {
    format!("({})", joined(counts.iter().map(|(key, n)| format!("{key} {}", shown(n))), ", "))
}
