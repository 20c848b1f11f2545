//! A game as one web page.

use std::collections::HashMap;

use carcassonne::Phase;
use carcassonne_record::Record;
use serde_json::json;

use crate::view::{Art, Frame, GameView, Verdict, View};
use crate::{Seat, seat, web};

const POLICY: &str = "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; \
                      script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:\">";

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
    with_review(record, &[])
}

pub(crate) fn with_review(record: &Record, review: &[Verdict]) -> String {
    let (mut game, seats) = (record.game.without_hidden_tiles(), Seat::of(record));
    if game.phase() == Phase::Claim {
        game.undo();
    }
    let art = Art::new(game.rules());
    let view = View::of(Some(GameView::new(&game, &seats, &art.key, review)));

    // Few features change in a turn, so the frames share them.
    let (mut features, mut known, mut frames) = (Vec::new(), HashMap::new(), Vec::new());
    for turn in 0..game.turn_count() {
        game.seek(turn);
        frames.push(Frame::new(&game).map_features(|feature| {
            *known.entry(feature).or_insert_with_key(|feature| {
                features.push(feature.clone());
                features.len() - 1
            })
        }));
    }
    let data = json!({ "view": view, "art": art, "frames": frames, "features": features });
    // With no `<` in it, no name can close the element.
    let data = data.to_string().replace('<', "\\u003c");
    let script = web::replay_module();
    let body = format!(
        "<script id=\"game\" type=\"application/json\">{data}</script>\n\
         <script type=\"module\">\n{script}</script>"
    );
    let names = seat::titles(&seats).join(", ").replace('&', "&amp;").replace('<', "&lt;");
    web::document(&format!("{names} · Carcassonne"), POLICY, &body)
}
