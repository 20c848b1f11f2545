//! A game as one web page.

use std::collections::HashMap;

use carcassonne_record::{Record, printable, printable_json};
use serde::Serialize;

use crate::language::{Language, Text};
use crate::session::Tournament;
use crate::view::{Art, FeatureView, Findings, Frame, GameView, View, seek_turn};
use crate::{Seat, seat, web};

const POLICY: &str = "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; \
                      script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:\">";

/// All that a replay's page knows.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Replay {
    view: View,
    art: Art,
    /// Every position but the last, from the game's first.
    frames: Vec<Frame<usize>>,
    features: Vec<FeatureView>,
}

/// One self-contained web page that steps through a game, finished or not. It needs no network,
/// says nothing about the tiles that are still unseen, and is the same for the same record.
///
/// ```
/// use carcassonne::{Game, Rules};
/// use carcassonne_record::Record;
/// let record = Record::new(Game::new(Rules::official(2)?, 1)).with_names(["Ann", "Bob"]);
/// assert!(carcassonne_table::replay_html(&record).contains("<title>Ann, Bob"));
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
pub fn replay_html(record: &Record) -> String {
    with_review(record, &Findings::default(), Language::default())
}

pub(crate) fn with_review(record: &Record, review: &Findings, language: Language) -> String {
    let (mut game, seats) = (record.game.without_hidden_tiles(), Seat::of(record));
    let out_of_time = Tournament::of(record).out_of_time();
    let art = Art::new(game.rules(), language);
    let view =
        View::of(Some(GameView::new(&game, &seats, review, &out_of_time, language)), language);

    // Few features change in a turn, so the frames share them.
    let (mut features, mut known, mut frames) = (Vec::new(), HashMap::new(), Vec::new());
    for turn in game.opening().turn_count()..game.turn_count() {
        seek_turn(&mut game, turn);
        frames.push(Frame::new(&game).map_features(|feature| {
            *known.entry(feature).or_insert_with_key(|feature| {
                features.push(feature.clone());
                features.len() - 1
            })
        }));
    }
    let data = printable_json(language.json(&Replay { view, art, frames, features }));
    // With no `<` in it, no name can close the element.
    let data = data.replace('<', "\\u003c");
    let script = web::replay_module(language);
    let body = format!(
        "<script id=\"game\" type=\"application/json\">{data}</script>\n\
         <script type=\"module\">\n{script}</script>"
    );
    let names = printable(&Text::list(seat::titles(&seats)).worded(language))
        .replace('&', "&amp;")
        .replace('<', "&lt;");
    // The marks of direction that `printable` lets through, since some scripts are written with them.
    let names = names.replace(['\u{61c}', '\u{200e}', '\u{200f}'], "");
    web::document(&format!("{names} · Carcassonne"), POLICY, &body)
}
