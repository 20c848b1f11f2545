//! An item of `steps` or `end`: a decision besides the placement and a figure on the new tile, or
//! an outcome of chance.

use carcassonne::{
    Action, Axis, Cell, Figure, Location, Neutral, Phase, Player, Quarter, Spot, State, TileKind,
};
use serde::{Deserialize, Serialize};

use super::board::spelled;
use super::facts::{Differing, compare};
use crate::script::Act;
use crate::words::quoted;
use crate::{RecordError, RecordErrorKind};

/// The steps that can be passed, and the phases in which they are offered.
const OFFERS: [(&str, Phase); 10] = [
    ("abbey", Phase::Abbey),
    ("ransom", Phase::Ransom),
    ("bridge", Phase::Bridge),
    ("capture", Phase::Capture),
    ("castle", Phase::Castle),
    ("leave", Phase::Exit),
    ("wagon", Phase::Wagon),
    ("enter", Phase::Enter),
    ("count", Phase::Count),
    ("bid", Phase::Bid),
];

/// Defines a struct whose every field but the first is left out where it is `None`.
macro_rules! with_optional_keys {
    ($($field:ident: $type:ty,)+) => {
        #[derive(Clone, Default, Serialize, Deserialize)]
        pub(super) struct Further {
            #[serde(rename = "do")]
            pub kind: String,
            $(#[serde(skip_serializing_if = "Option::is_none")] pub $field: Option<$type>,)+
        }
    };
}

with_optional_keys! {
    pass: bool,
    x: i32,
    y: i32,
    spot: String,
    dir: Axis,
    quarter: Quarter,
    figure: Figure,
    owner: u8,
    from: u8,
    tile: TileKind,
    tiles: Vec<TileKind>,
    bid: u16,
    choice: String,
    value: u8,
    player: usize,
    options: usize,
}

impl Further {
    pub fn new(kind: &str) -> Self {
        Self { kind: kind.to_owned(), ..Self::default() }
    }

    pub fn on(kind: &str, cell: Cell) -> Self {
        Self { x: Some(cell.x), y: Some(cell.y), ..Self::new(kind) }
    }

    fn at(kind: &str, at: Location, figure: Option<Figure>) -> Self {
        Self { spot: Some(spelled(at.spot)), figure, ..Self::on(kind, at.cell) }
    }

    pub fn is(&self, kinds: &[&str]) -> bool {
        kinds.contains(&&*self.kind)
    }

    /// The step for an action that is about to be played, without `player` and `options`.
    pub fn of(state: &State, action: Action) -> Option<Self> {
        let follower = |at: Location| {
            state.pieces().find(|piece| piece.location == at && piece.figure.is_follower())
        };
        let figure = |at| follower(at).map(|piece| piece.figure);
        let seat = |player: Player| Some(player.index() as u8);
        let choosing = |kind, choice: &str| Self { choice: Some(choice.into()), ..Self::new(kind) };
        Some(match state.canonical_action(action).unwrap_or(action) {
            Action::Portal { figure, at } | Action::Mount { figure, at } => {
                Self::at("place", at, Some(figure))
            }
            Action::Fairy(at) => Self::at("fairy", at, figure(at)),
            Action::Princess(at) => {
                let owner = follower(at).and_then(|piece| seat(piece.player));
                Self { owner, ..Self::at("princess", at, figure(at)) }
            }
            Action::MoveDragon(side) => {
                Self::on("dragon", state.neutral(Neutral::Dragon)?.neighbour(side))
            }
            Action::Barn(cell) => Self::on("barn", cell),
            Action::Floor(cell) => Self::on("floor", cell),
            Action::Pyramid(cell) => Self::on("pyramid", cell),
            Action::Decline(phase) => {
                let offer = OFFERS.iter().find(|&&(_, own)| own == phase);
                Self { pass: Some(true), ..Self::new(offer.map_or(phase.name(), |offer| offer.0)) }
            }
            Action::Ransom { figure, from } => {
                Self { figure: Some(figure), from: seat(from), ..Self::new("ransom") }
            }
            Action::Bridge { cell, axis } => Self { dir: Some(axis), ..Self::on("bridge", cell) },
            Action::Capture { player, figure, at } => {
                Self { owner: seat(player), ..Self::at("capture", at, Some(figure)) }
            }
            Action::Exchange(figure) => Self { figure: Some(figure), ..Self::new("exchange") },
            Action::ScoreFlock => choosing("flock", "score"),
            Action::GrowFlock => choosing("flock", "grow"),
            Action::Sheep(value) => Self { value: Some(value), ..Self::new("sheep") },
            Action::Castle(at) => Self::at("castle", at, None),
            Action::Exit { figure, at } => Self::at("leave", at, Some(figure)),
            Action::Wagon(at) => Self::at("wagon", at, None),
            Action::Animal(value) => Self { value: Some(value), ..Self::new("animal") },
            Action::Enter { figure, quarter } => {
                Self { quarter: Some(quarter), figure: Some(figure), ..Self::new("enter") }
            }
            Action::MoveCount(quarter) => Self { quarter: Some(quarter), ..Self::new("count") },
            Action::Reveal(tile) => Self { tiles: Some(vec![tile]), ..Self::new("bazaar") },
            Action::Auction(tile) => Self { tile: Some(tile), ..Self::new("auction") },
            Action::Bid(bid) => Self { bid: Some(bid), ..Self::new("bid") },
            Action::Sell => choosing("trade", "sell"),
            Action::Buy => choosing("trade", "buy"),
            Action::Draw(_)
            | Action::Place(_)
            | Action::Discard
            | Action::TakeAbbey
            | Action::Pass
            | Action::Claim { .. }
            | Action::Recall => return None,
            // Under a name that the reader refuses, so that it cannot get lost.
            unknown => Self::new(&unknown.to_string()),
        })
    }

    /// The decisions that the step stands for. A hill is none, and a bazaar or an auction several.
    pub fn acts(&self) -> Result<Vec<Act>, RecordError> {
        let lacks =
            |keys| RecordError::syntax(format!("the step {} needs {keys}", quoted(&self.kind)));
        macro_rules! key {
            ($key:ident) => {
                self.$key.clone().ok_or_else(|| lacks(concat!("`", stringify!($key), "`")))?
            };
        }
        let cell = || self.x.zip(self.y).map(Cell::from).ok_or_else(|| lacks("`x` and `y`"));
        let at = || Ok::<_, RecordError>(Location { cell: cell()?, spot: key!(spot).parse()? });
        let figure = self.figure.unwrap_or(Figure::Follower);
        let offer = OFFERS.iter().find(|(kind, _)| *kind == self.kind);
        let action = match (&*self.kind, self.choice.as_deref()) {
            _ if self.pass == Some(true) => {
                Action::Decline(offer.ok_or_else(|| lacks("an answer, not `pass`"))?.1)
            }
            ("abbey", _) => return Err(lacks("`pass`: to play one is a turn with the tile ABBEY")),
            ("hill", _) => return Ok(Vec::new()),
            ("dragon", _) => return Ok(vec![Act::DragonTo(cell()?)]),
            ("fairy", _) if self.spot.is_none() => return Ok(vec![Act::FairyTo(cell()?)]),
            ("bazaar", _) => {
                return Ok(key!(tiles).into_iter().map(|t| Action::Reveal(t).into()).collect());
            }
            ("auction", _) => {
                let bid = self.bid.map(Action::Bid);
                let both = [Action::Auction(key!(tile))].into_iter().chain(bid);
                return Ok(both.map(Act::from).collect());
            }
            ("place", _) => match at()? {
                at if [Spot::Tower, Spot::Acrobats].contains(&at.spot) => {
                    Action::Mount { figure, at }
                }
                at => Action::Portal { figure, at },
            },
            ("fairy", _) => Action::Fairy(at()?),
            ("princess", _) => Action::Princess(at()?),
            ("barn", _) => Action::Barn(cell()?),
            ("floor", _) => Action::Floor(cell()?),
            ("pyramid", _) => Action::Pyramid(cell()?),
            ("ransom", _) => Action::Ransom { figure, from: Player::new(key!(from)) },
            ("bridge", _) => Action::Bridge { cell: cell()?, axis: key!(dir) },
            ("capture", _) => {
                Action::Capture { player: Player::new(key!(owner)), figure, at: at()? }
            }
            ("exchange", _) => Action::Exchange(key!(figure)),
            ("flock", Some("score")) => Action::ScoreFlock,
            ("flock", Some("grow")) => Action::GrowFlock,
            ("flock", _) => return Err(lacks("the `choice` grow or score")),
            ("sheep", _) => Action::Sheep(key!(value)),
            ("castle", _) => Action::Castle(at()?),
            ("leave", _) => Action::Exit { figure, at: at()? },
            ("wagon", _) => Action::Wagon(at()?),
            ("animal", _) => Action::Animal(key!(value)),
            ("enter", _) => Action::Enter { figure, quarter: key!(quarter) },
            ("count", _) => Action::MoveCount(key!(quarter)),
            ("bid", _) => Action::Bid(key!(bid)),
            ("trade", Some("buy")) => Action::Buy,
            ("trade", Some("sell")) => Action::Sell,
            ("trade", _) => return Err(lacks("the `choice` buy or sell")),
            (other, _) => {
                let name = format!("the step {}", quoted(other));
                return Err(RecordErrorKind::Unsupported(vec![name]).into());
            }
        };
        Ok(vec![action.into()])
    }

    /// How a file's steps differ from ours. Unless it is `complete`, it may leave out those that
    /// decide nothing: a pass, a hill or a bridge that has to be built.
    pub fn against(recorded: &[Self], computed: &[Self], complete: bool) -> Vec<Differing> {
        let (mut found, mut computed) = (Vec::new(), computed.iter());
        let name = |step: Option<&Self>| step.map_or("none".into(), |step| quoted(&step.kind));
        for (step, number) in recorded.iter().zip(1..) {
            let ours = computed.find(|ours| complete || ours.kind == step.kind);
            let Some(ours) = ours.filter(|ours| ours.kind == step.kind) else {
                found.push((format!("step {number} as"), name(Some(step)), name(ours)));
                return found;
            };
            compare! { found, format!("step {number} the "), step, ours;
                player: usize::to_string,
                options: usize::to_string,
                figure: Figure::to_string,
                owner: u8::to_string,
            }
        }
        if let Some(ours) = computed.next().filter(|_| complete) {
            found.push((format!("step {} as", recorded.len() + 1), name(None), name(Some(ours))));
        }
        found
    }
}
