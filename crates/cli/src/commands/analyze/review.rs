//! The review of a whole game.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, bail};
use carcassonne::Player;
use carcassonne_bots::analysis::Review;
use carcassonne_record::Align::{Left, Right};
use carcassonne_record::{Format, TextTable, write_atomic};
use carcassonne_render::{chances_svg, png};

use super::percent;
use crate::input;

/// Prints the `top` costliest moves, and how well each player did.
pub fn print(
    out: &mut impl Write,
    review: &Review,
    names: &[String],
    top: usize,
) -> io::Result<()> {
    let mut moves = TextTable::new([Right, Left, Left, Left, Right, Right, Left]);
    moves.across("Costliest moves");
    moves.row(["turn", "tile", "played", "better", "loss", "win", "player"]);
    for entry in review.costliest(top) {
        moves.row([
            entry.turn.to_string(),
            entry.tile.to_string(),
            entry.played.to_move().to_string(),
            entry.best.to_move().to_string(),
            format!("{:.1}", entry.loss),
            format!("{} > {}", percent(entry.best.win_chance), percent(entry.played.win_chance)),
            names[entry.player.index()].clone(),
        ]);
    }
    let mut players = TextTable::new([Right, Left]).min_width(6);
    players.across("Points given away in an average turn");
    for (name, seat) in names.iter().zip(0..) {
        players.row([&format!("{:.2}", review.mean_loss(Player::new(seat))), name]);
    }
    write!(out, "{moves}\n{players}")
}

/// A file for the plot of the chances, and the format that its name asks for.
pub enum Plot<'a> {
    Svg(&'a Path),
    Png(&'a Path),
    Html(&'a Path),
}

impl<'a> Plot<'a> {
    /// An ending that promises nothing gets SVG.
    pub fn to(path: &'a Path) -> Result<Self> {
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
        let is_taken = ["json", "jsonl", "ndjson", "txt", "gz"].contains(&&*ending)
            || Format::for_writing(path).is_err();
        Ok(match &*ending {
            "svg" => Self::Svg(path),
            "png" => Self::Png(path),
            "html" | "htm" => Self::Html(path),
            _ if is_taken => {
                bail!("{}: a plot's name must end in .svg, .png or .html", input::path_name(path))
            }
            _ => Self::Svg(path),
        })
    }

    pub fn draw(&self, review: &Review, names: &[String]) -> Result<()> {
        const PAGE: &str =
            "<!doctype html><meta charset=\"utf-8\"><title>Chance of winning</title>";
        let svg = chances_svg(&review.chances(), names);
        Ok(match self {
            Self::Svg(path) => write_atomic(path, svg),
            Self::Png(path) => write_atomic(path, png(&svg, 1.0)?),
            Self::Html(path) => write_atomic(path, format!("{PAGE}\n{svg}\n")),
        }?)
    }
}
