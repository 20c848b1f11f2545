//! What the page is told. Its types, `web/protocol.d.ts`, are written from these.
//!
//! Everything here is worked out from the position and the past, never from the deal.

mod advice;
mod art;
mod board;
mod clocks;
mod decision;
mod frame;
mod guide;
mod holdings;
mod log;
mod outcome;
mod questions;
pub mod settings;
pub mod words;

use carcassonne::{Game, Player};
use carcassonne_bots::Budget;
use carcassonne_bots::analysis::Reviewer;
use serde::Serialize;

use crate::language::{Language, Text};
use crate::{LEVELS, Seat, seat};
use advice::PlayerReport;
pub use advice::{Findings, Suggestion, Verdict, skip_to};
pub use art::{Art, building_name, pose};
pub use board::Square;
use board::{Board, Laid};
pub use clocks::{Clocks, Terms};
pub use decision::Step;
use decision::{ChoiceView, PlacementView};
pub use frame::{FeatureView, Frame, OpenCell, open_cells};
use log::Entry;
use outcome::Outcome;
use questions::Group;
use settings::Chosen;

/// Enough colours for any game.
const SEATS: u8 = 6;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Level {
    name: &'static str,
    label: Text,
    bot: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeatColour {
    name: Text,
    hex: &'static str,
}

/// A [`Seat`] with its name as it is shown.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SeatView {
    name: Text,
    bot: Option<String>,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct View {
    /// Grows with every change to the view.
    pub serial: u64,
    /// Changes with the position. A request that changes the game must quote it.
    pub revision: u64,
    /// Changes when another game is put on the table.
    pub sitting: u64,
    /// What is wrong for as long as it lasts.
    pub warning: Option<Text>,
    /// What the players should know, until they dismiss it.
    pub notices: Vec<Text>,
    /// Whether the game that this one branched from can be put back.
    pub branched: bool,
    /// What its text is written in.
    pub language: Language,
    pub levels: Vec<Level>,
    pub colours: Vec<SeatColour>,
    pub game: Option<GameView>,
}

impl View {
    pub fn of(game: Option<GameView>, language: Language) -> Self {
        let level = |&(name, bot)| Level { name, label: Text::named("level", name), bot };
        let colour = |player| SeatColour {
            name: Seat::default().title(player),
            hex: carcassonne_render::colour(player).fill,
        };
        let colours = (0..SEATS).map(Player::new).map(colour).collect();
        Self {
            language,
            levels: LEVELS.iter().map(level).collect(),
            colours,
            game,
            ..Self::default()
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    /// The key of its `Art`.
    art: String,
    rules: Text,
    chosen: Chosen,
    seats: Vec<SeatView>,
    /// In the order in which they were placed.
    tiles: Vec<Laid>,
    /// The `turn` of the game's first frame.
    first_turn: usize,
    frame: Frame,
    log: Vec<Entry>,
    outcome: Option<Outcome>,
    review: Vec<Verdict>,
    reports: Vec<PlayerReport>,
    /// How many turns a whole review has.
    reviewable: usize,
    /// The engine's name for what is due.
    phase: &'static str,
    step: Step,
    second_turn: bool,
    /// Whether what is due is left to chance, and so is named by a referee.
    chance: bool,
    draws: Vec<usize>,
    /// The action for each of them.
    draw_actions: Vec<String>,
    placements: Vec<PlacementView>,
    choices: Vec<ChoiceView>,
    groups: Vec<Group>,
    #[serde(flatten)]
    pub activity: Activity,
}

/// What goes on around a game. A replay has none of it.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Activity {
    pub can_undo: bool,
    pub can_redo: bool,
    /// Whether people name the tiles, so that a turn can be entered again.
    pub refereed: bool,
    /// How many later turns wait for the one that is being corrected.
    pub waiting_turns: usize,
    /// What the game was set up with.
    pub terms: Terms,
    /// Whether aids can be had at the moment.
    pub aids: bool,
    pub clocks: Option<Clocks>,
    pub thinking: bool,
    pub hinting: bool,
    pub reviewing: bool,
    pub hint: Option<Suggestion>,
}

impl GameView {
    pub fn new(
        game: &Game,
        seats: &[Seat],
        review: &Findings,
        out_of_time: &[Player],
        language: Language,
    ) -> Self {
        let (board, rules, names) = (Board::new(game), game.rules(), seat::titles(seats));
        let (draws, draw_actions) = decision::draws(game);
        let (choices, groups) = decision::choices(&board, &names);
        Self {
            art: Art::key(rules, language),
            rules: words::rules(rules),
            chosen: Chosen::new(rules.options()),
            seats: names
                .iter()
                .zip(seats)
                .map(|(name, seat)| SeatView {
                    name: name.clone(),
                    bot: seat.bot.map(String::from),
                })
                .collect(),
            tiles: game.tiles().map(|tile| board.laid(tile.tile(), tile.placement())).collect(),
            first_turn: game.opening().turn_count(),
            frame: Frame::new(game),
            log: log::entries(game, &board),
            outcome: Outcome::new(game, &board, &names, out_of_time),
            review: review.verdicts.clone(),
            reports: review.reports(rules),
            reviewable: Reviewer::new(game, Budget::Playouts(1), 0).len(),
            phase: game.phase().name(),
            step: Step::of(game),
            second_turn: game.is_second_turn(),
            chance: game.phase().is_chance(),
            draws,
            draw_actions,
            placements: decision::placements(&board),
            choices,
            groups,
            activity: Activity { aids: true, ..Activity::default() },
        }
    }
}

/// Goes back to when a turn, by its number, had been played to its end.
pub fn seek_turn(game: &mut Game, turn: usize) {
    // A game counts only its own turns, and the first of them may have begun before it did.
    let opening = game.opening();
    game.seek(
        (turn + 1).saturating_sub(opening.turn_count() + usize::from(opening.is_between_turns())),
    );
}
