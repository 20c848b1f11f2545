//! `carcassonne tiles`.

use anyhow::{Result, bail};
use carcassonne::{Options, Rotation, Rules, RulesError, Tile, TileKind};
use carcassonne_render::{LEGEND, sheet_svg, sheet_text};

use super::Run;
use crate::files::Files;
use crate::picture::{Format, Output};
use crate::rules::RulesArgs;

/// The columns that every terminal has.
const WIDTH: usize = 80;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    output: Output,
    /// Print each tile's definition, in the form that --tiles reads
    #[arg(long, conflicts_with_all = ["format", "json"])]
    list: bool,
    /// Print a JSON list of each tile's name, copies and definition
    #[arg(long, conflicts_with = "format")]
    json: bool,
    #[command(flatten)]
    rules: RulesArgs,
}

impl Run for Args {
    fn files(&self) -> Files<'_> {
        self.output.add_to(self.rules.files())
    }

    fn run(self) -> Result<()> {
        let rules = showing(self.rules.options()?)?;
        let tiles = in_play(&rules)?;
        if self.list {
            return self.output.write(tiles.iter().map(|t| format!("{t}\n")).collect::<String>());
        }
        if self.json {
            let entry = |tile: &Tile| serde_json::json!({"name": tile.kind(), "copies": tile.copies(), "definition": tile});
            let entries: serde_json::Value = tiles.iter().map(entry).collect();
            return self.output.write(format!("{entries}\n"));
        }
        let counted = tiles.iter().map(|tile| (tile, tile.copies()));
        match self.output.format(Format::Text)? {
            Format::Html => bail!("a sheet of tiles can be svg, png or text, but not html"),
            Format::Text => {
                let sheet = sheet_text(counted, WIDTH, self.output.is_coloured());
                let (total, start) = (tiles.iter().map(Tile::copies).sum::<usize>(), rules.start());
                let summary = format!("{total} tiles at rotation 0. The start tile is {start}.");
                self.output.write(format!("{sheet}\n{}\n{summary}\n", legend(&tiles)))
            }
            format @ (Format::Svg | Format::Png) => {
                self.output.write_svg(format, sheet_svg(counted))
            }
        }
    }
}

/// River tiles can be looked at without the rest of a river, so they get its spring to start from.
fn showing(options: Options) -> Result<Rules, RulesError> {
    match options.clone().build() {
        Err(RulesError::RiverWithoutSpring { .. }) if options.start.is_none() => {
            options.start("RI01".parse().expect("the spring's name")).build()
        }
        built => built,
    }
}

/// The later expansions' symbols are explained only where a tile has one.
fn legend(tiles: &[Tile]) -> String {
    let is_marked = |tile: &Tile| {
        tile.marks().next().is_some()
            || tile
                .segments(Rotation::R0)
                .iter()
                .any(|it| it.has_princess() || it.is_shrine() || it.has_herd())
    };
    LEGEND[..if tiles.iter().any(is_marked) { LEGEND.len() } else { 2 }].join("\n")
}

/// The tiles of a game, each with the copies that it uses, the start tile included.
fn in_play(rules: &Rules) -> Result<Vec<Tile>> {
    let copies = |tile: &Tile| {
        let drawn = rules.deck().find(|&(kind, _)| kind == tile.kind()).map_or(0, |(_, n)| n);
        let laid = rules.layout().map(|(kind, _)| kind).chain([rules.start()]);
        let abbeys = if rules.holdings().abbey && tile.kind() == TileKind::ABBEY {
            rules.player_count()
        } else {
            0
        };
        drawn + abbeys + laid.filter(|&kind| kind == tile.kind()).count()
    };
    let mut tiles: Vec<_> = rules.tiles().iter().filter(|tile| copies(tile) > 0).collect();
    tiles.sort_by_key(|tile| Tile::catalogue().position(|t| t == *tile).unwrap_or(usize::MAX));
    tiles.into_iter().map(|tile| Ok(tile.clone().with_copies(copies(tile))?)).collect()
}
