//! The words for each kind of action: the question that it answers, and its button.

use carcassonne::{Action, Figure, Phase, Player, Spot, State, TileKind};
use serde::Serialize;

use super::decision::target;
use super::words::{self, a_figure};
use crate::language::{Text, text};

/// Choices of one kind, which are offered together.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Group {
    pub id: String,
    /// The name on its button.
    label: Text,
    /// Its keys in `Art.figures`.
    pictures: Vec<String>,
    /// What is asked, to follow the player's name.
    question: Text,
    /// How to answer.
    text: Text,
}

/// What is on a choice's button. One that shows nothing else shows the place that it points at.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Face {
    /// A word or two.
    label: Text,
    /// A key of `Art.figures`.
    picture: Option<String>,
    /// A place in `Art.tiles`.
    tile: Option<usize>,
    /// Another player whom it concerns.
    player: Option<usize>,
    /// Choices that differ only in an amount share one button.
    amount: Option<u16>,
}

fn own(state: &State, figure: Figure) -> String {
    format!("{}-{figure}", state.to_act().unwrap_or_default().index())
}

/// The group of any action but a draw, a placement and a way to do nothing.
pub fn group(state: &State, action: Action) -> Option<Group> {
    let group = |id: &str, picture: &str, question: Text| {
        let (label, text) = (question.attribute("label"), question.attribute("how"));
        Group { id: id.to_owned(), label, pictures: vec![picture.to_owned()], question, text }
    };
    // A way to put down a figure has a group for each figure.
    let with = |way: &str, sign: Option<&str>, figure: Figure, question: Text| {
        let mut group = group(&format!("{way}{figure}"), &own(state, figure), question);
        group.pictures.splice(..0, sign.map(str::to_owned));
        // The label of a group with a sign names only the way.
        if sign.is_some() && figure != Figure::Follower {
            group.label = text!("label-way", way = group.label, figure);
        }
        group
    };
    let label = |figure: Figure| Text::from(figure).capital();
    let bid = state.auction().and_then(|auction| auction.bid);
    let (points, opening) = (bid.map_or(0, |(_, points)| points), bid.is_none());
    Some(match action {
        Action::Pass
        | Action::Decline(_)
        | Action::Discard
        | Action::Draw(_)
        | Action::Reveal(_)
        | Action::Place(_) => return None,
        Action::Claim { figure: it, .. } => {
            with("", None, it, text!("ask-claim", figure = a_figure(it), label = label(it)))
        }
        Action::Recall => group("take-back", &own(state, Figure::Abbot), text!("ask-recall")),
        Action::Portal { figure: it, .. } => {
            with("portal-", Some("mark-portal"), it, text!("ask-portal", figure = a_figure(it)))
        }
        Action::Fairy(_) => group("fairy", "fairy", text!("ask-fairy")),
        Action::Princess(_) => {
            let forced = state.rules().options().forced_princess;
            group("princess", "princess", text!("ask-princess", forced))
        }
        Action::MoveDragon(_) => {
            group("dragon", "dragon", text!("ask-dragon", steps = state.dragon_steps_left()))
        }
        Action::Mount { figure, at } if at.spot == Spot::Acrobats => {
            with("acrobat-", Some("mark-acrobats"), figure, text!("ask-acrobat"))
        }
        Action::Mount { figure: it, .. } => {
            with("climb-", Some("token-floor"), it, text!("ask-climb", figure = a_figure(it)))
        }
        Action::Barn(_) => group("barn", &own(state, Figure::Barn), text!("ask-barn")),
        Action::Floor(_) => group("floor", "token-floor", text!("ask-floor")),
        Action::Pyramid(_) => group("pyramid", "mark-acrobats", text!("ask-pyramid")),
        Action::TakeAbbey => group("abbey", "token-abbey", text!("ask-abbey")),
        Action::Ransom { .. } => group("ransom", "token-prisoner", text!("ask-ransom")),
        Action::Bridge { .. } => group("bridge", "token-bridge", text!("ask-bridge")),
        Action::Capture { .. } => group("capture", "token-prisoner", text!("ask-capture")),
        Action::Exchange(_) => group("exchange", "token-prisoner", text!("ask-exchange")),
        Action::ScoreFlock | Action::GrowFlock => group("flock", "token-sheep", text!("ask-flock")),
        Action::Sheep(_) => group("sheep", "token-sheep", text!("ask-sheep")),
        Action::Castle(_) => group("castle", "token-castle", text!("ask-castle")),
        Action::Exit { figure: it, .. } => {
            with("exit-", None, it, text!("ask-exit", figure = a_figure(it), label = label(it)))
        }
        Action::Wagon(_) => group("wagon", &own(state, Figure::Wagon), text!("ask-wagon")),
        Action::Animal(_) => group("animal", "big-top", text!("ask-animal")),
        Action::Enter { figure: it, .. } => {
            with("enter-", None, it, text!("ask-enter", figure = a_figure(it), label = label(it)))
        }
        Action::MoveCount(_) => group("count", "count", text!("ask-count")),
        Action::Auction(_) => {
            let bidding = state.rules().options().bazaar_bidding;
            group("auction", "mark-bazaar", text!("ask-auction", bidding))
        }
        Action::Bid(_) => group("bid", "mark-bazaar", text!("ask-bid", opening, points)),
        Action::Sell | Action::Buy => group("trade", "mark-bazaar", text!("ask-trade", points)),
        other => unreachable!("the table has no words for {other:?}"),
    })
}

fn offers_only_followers(state: &State) -> bool {
    let is_follower = |action| matches!(action, Action::Claim { figure, .. } | Action::Portal { figure, .. } | Action::Mount { figure, .. } if figure.is_follower());
    state.legal_actions().into_iter().all(|action| action == Action::Pass || is_follower(action))
}

pub fn face(state: &State, action: Action) -> Face {
    let plain = |label: Text| Face {
        label: label.capital(),
        picture: None,
        tile: None,
        player: None,
        amount: None,
    };
    let picture = |label, name: &str| Face { picture: Some(name.to_owned()), ..plain(label) };
    let tile = |label, kind| Face { tile: state.rules().tile_index(kind), ..plain(label) };
    let about = |player: Player, face| Face { player: Some(player.index()), ..face };
    let place = || target(state, action).1.map_or("".into(), |at| words::place(state, at));
    let bid = state.auction().and_then(|auction| auction.bid);
    let (bidder, points) = bid.unwrap_or_default();
    match action {
        Action::Pass if offers_only_followers(state) => plain(text!("label-pass")),
        Action::Pass => plain(text!("label-nothing")),
        Action::Decline(phase) => plain(Text::named("decline", phase.name())),
        Action::Discard => plain(text!("label-discard")),
        Action::Recall => plain(text!("ask-recall").attribute("label")),
        Action::Princess(_) => plain(text!("label-send-home")),
        Action::MoveDragon(side) => plain(side.into()),
        Action::Claim { .. }
        | Action::Portal { .. }
        | Action::Fairy(_)
        | Action::Mount { .. }
        | Action::Barn(_)
        | Action::Floor(_)
        | Action::Pyramid(_)
        | Action::Exit { .. }
        | Action::Wagon(_)
        | Action::Enter { .. }
        | Action::MoveCount(_) => plain(place()),
        Action::Castle(_) => plain(text!("ask-castle").attribute("label")),
        Action::TakeAbbey => tile(text!("ask-abbey").attribute("label"), TileKind::ABBEY),
        Action::Ransom { figure, from } => about(from, picture(figure.into(), &own(state, figure))),
        Action::Bridge { axis, .. } => {
            let [from, to] = axis.ends().map(|side| Text::from(side).capital());
            plain(text!("label-bridge", from, to))
        }
        Action::Capture { player, figure, .. } => about(player, plain(figure.into())),
        Action::Exchange(figure) => picture(figure.into(), &own(state, figure)),
        Action::ScoreFlock => picture(text!("label-score-flock"), &own(state, Figure::Shepherd)),
        Action::GrowFlock => picture(text!("label-grow-flock"), "token-sheep"),
        Action::Sheep(0) => picture(text!("label-wolf"), "token-wolf"),
        Action::Sheep(count) => picture(text!("sheep", count), "token-sheep"),
        Action::Animal(count) => picture(text!("points", count), "big-top"),
        Action::Auction(kind) => tile(Text::plain(kind), kind),
        Action::Bid(points) => Face { amount: Some(points), ..plain(text!("label-bid", points)) },
        Action::Sell => about(bidder, plain(text!("label-sell", points))),
        Action::Buy => about(bidder, plain(text!("label-buy", points))),
        Action::Draw(_) | Action::Reveal(_) | Action::Place(_) => plain(Text::plain(action)),
        other => unreachable!("the table has no words for {other:?}"),
    }
}

/// A legal action in a sentence, which in English is the engine's.
pub fn describe(state: &State, action: Action) -> Text {
    let (english, Face { label, player, .. }) =
        (Text::plain(state.describe(action)), face(state, action));
    let Some(Group { label: kind, .. }) = group(state, action) else {
        return text!("action-alone", english, label);
    };
    let place = match target(state, action) {
        (Some(cell), Some(at))
            if state.phase() == Phase::Claim && cell == state.last_tile().cell =>
        {
            if let Spot::City(side) | Spot::Road(side) = at.spot {
                text!("action-side", side)
            } else {
                "".into()
            }
        }
        (Some(cell), _) => text!("action-cell", cell),
        (None, _) => "".into(),
    };
    if let Action::Sell | Action::Buy = action {
        // Their labels go on with the bidder's name.
        return text!("action-trade", sell = action == Action::Sell);
    }
    let parts = text!("action-parts", kind, label, place);
    // The engine knows the players only by their numbers.
    if player.is_some() { parts } else { text!("action-alone", english, label = parts) }
}
