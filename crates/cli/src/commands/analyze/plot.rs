//! The plot of a review's chances.

use std::path::Path;

use anyhow::{Result, bail};
use carcassonne_bots::analysis::Review;
use carcassonne_record::{Format, write_atomic};
use carcassonne_render::{chances_svg, png};

use crate::input;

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
