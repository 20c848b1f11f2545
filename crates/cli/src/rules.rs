//! The flags that choose the rules, shared by every command that sets up a game.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use carcassonne::{
    Edition, Expansion, FarmScoring, Figure, Options, Part, Player, PointsTable, Preset, Rules,
    Tie, Tile, TileKind, TitleScoring,
};

use crate::files::Files;
use crate::input::path_name;

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub struct RulesArgs {
    /// The preset: basic or official
    #[arg(long, value_name = "PRESET", default_value_t)]
    rules: Preset,
    /// How many play: 1 to 5, or 6 with Inns & Cathedrals
    #[arg(long, value_name = "N", default_value_t = 2)]
    players: usize,
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = expansions)]
    #[arg(help = format!("Any of {}; or all", names(Expansion::ALL)))]
    expansions: Vec<&'static [Expansion]>,
    /// Which boxes the tiles come from: first or second
    #[arg(long, value_name = "EDITION", default_value_t)]
    edition: Edition,
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    #[arg(help = format!("Single parts to add: {}", names(Part::ALL)))]
    enable: Vec<Part>,
    /// Single parts to leave out, as for --enable
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    disable: Vec<Part>,
    /// Who starts, from 0
    #[arg(long, value_name = "SEAT")]
    first_player: Option<u8>,
    /// Followers for each player
    #[arg(long, value_name = "N")]
    followers: Option<usize>,
    /// One follower of each player marks the score and stays off the table
    #[arg(long)]
    score_marker: bool,
    /// The start tile
    #[arg(long, value_name = "TILE")]
    start: Option<TileKind>,
    /// Followers may not go on fields
    #[arg(long)]
    no_farmers: bool,
    /// majority, each-farmer or first-edition
    #[arg(long, value_name = "RULE", default_value_t)]
    farm_scoring: FarmScoring,
    /// A completed city of two tiles scores 2 points, not 4
    #[arg(long)]
    tiny_city: bool,
    /// Unfinished roads with inns and cities with cathedrals score like any others
    #[arg(long)]
    no_unfinished_penalty: bool,
    /// The princess must send a knight home whenever she can
    #[arg(long)]
    forced_princess: bool,
    /// The dragon walks after the turn is scored, not before
    #[arg(long)]
    dragon_after_scoring: bool,
    /// Tiles with the dragon's mark are played as they come, and do not wait for a volcano
    #[arg(long)]
    no_dragon_tiles_wait: bool,
    /// The fairy favours every follower on her tile, not just the one beside her
    #[arg(long)]
    fairy_on_tile: bool,
    /// The fairy gives no points in final scoring
    #[arg(long)]
    no_fairy_at_end: bool,
    /// River II needs no room ahead of its ends: only a U-turn is forbidden
    #[arg(long)]
    no_river_room: bool,
    /// Whoever places the lake with the volcano puts nothing on it, and plays again
    #[arg(long)]
    lake_draws_again: bool,
    /// The wagon moves on only to a feature that its own leads to
    #[arg(long)]
    wagon_connected: bool,
    /// No abbeys are played once the deck is empty
    #[arg(long)]
    no_last_abbeys: bool,
    /// The abbot may enter the cathedral quarter of Carcassonne
    #[arg(long)]
    abbot_enters: bool,
    /// At the end followers may leave every quarter of Carcassonne, not just the market
    #[arg(long)]
    all_quarters_open: bool,
    /// A bridge that is not needed may also go on a tile beside the new one
    #[arg(long)]
    bridge_beside: bool,
    /// At a bazaar each player in turn picks a tile for free
    #[arg(long)]
    no_bazaar_bidding: bool,
    /// What the king and the robber are worth: counted, fixed, paired or running
    #[arg(long, value_name = "RULE", default_value_t)]
    title_scoring: TitleScoring,
    /// Figures of which each player has two: big, builder, pig, mayor, wagon, barn, ringmaster
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    doubled: Vec<Figure>,
    /// Who wins a tie: shared, later-player or earlier-player
    #[arg(long, value_name = "RULE", default_value_t)]
    tie: Tie,
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = points_entry)]
    #[arg(help = format!("Changes to the points, as in city=3,farm=4 [default: {}]", usual_points()))]
    points: Vec<(String, u32)>,
    /// A file of tiles of your own, which are added to the deck
    #[arg(long, value_name = "FILE")]
    tiles: Option<PathBuf>,
    /// The whole deck without the start tile, as in U=8,V=9,E
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = deck_entry)]
    deck: Option<Vec<(TileKind, usize)>>,
}

fn names(all: &[impl ToString]) -> String {
    all.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

fn expansions(text: &str) -> Result<&'static [Expansion]> {
    if text.trim().eq_ignore_ascii_case("all") {
        return Ok(Expansion::ALL);
    }
    let named: Expansion = text.parse()?;
    Ok(Expansion::ALL.chunks(1).find(|one| *one == [named]).unwrap_or_default())
}

fn deck_entry(text: &str) -> Result<(TileKind, usize)> {
    let (tile, copies) = text.split_once('=').unwrap_or((text, "1"));
    Ok((tile.parse()?, copies.trim().parse().context("expected TILE=COPIES, as in U=8")?))
}

fn usual_points() -> String {
    let entry = |(name, points): (&str, u32)| format!("{}={points}", name.replace('_', "-"));
    PointsTable::default().entries().map(entry).collect::<Vec<_>>().join(", ")
}

fn points_entry(text: &str) -> Result<(String, u32)> {
    let is_entry = |name: &str| PointsTable::default().entry_mut(name).is_some();
    let entry = text.split_once('=').filter(|(name, _)| is_entry(name.trim()));
    let entry = entry
        .and_then(|(name, points)| Some((name.trim().to_owned(), points.trim().parse().ok()?)));
    entry.with_context(|| format!("expected entries with whole numbers, like {}", usual_points()))
}

impl RulesArgs {
    /// The files that the rules are read from.
    pub fn files(&self) -> Files<'_> {
        Files::default().reads(&self.tiles)
    }

    pub fn build(&self) -> Result<Rules> {
        Ok(self.options()?.build()?)
    }

    /// What the flags say, not yet checked.
    pub fn options(&self) -> Result<Options> {
        let mut options = Options::new(self.rules, self.players)
            .expansions(self.expansions.concat())
            .enable(self.enable.clone())
            .disable(self.disable.clone())
            .score_marker(self.score_marker)
            .farmers(!self.no_farmers)
            .farm_scoring(self.farm_scoring)
            .tiny_city(self.tiny_city)
            .unfinished_penalty(!self.no_unfinished_penalty)
            .forced_princess(self.forced_princess)
            .dragon_after_scoring(self.dragon_after_scoring)
            .dragon_tiles_wait(!self.no_dragon_tiles_wait)
            .fairy_on_tile(self.fairy_on_tile)
            .fairy_at_end(!self.no_fairy_at_end)
            .river_room(!self.no_river_room)
            .lake_draws_again(self.lake_draws_again)
            .wagon_connected(self.wagon_connected)
            .last_abbeys(!self.no_last_abbeys)
            .abbot_enters(self.abbot_enters)
            .all_quarters_open(self.all_quarters_open)
            .bridge_beside(self.bridge_beside)
            .bazaar_bidding(!self.no_bazaar_bidding)
            .title_scoring(self.title_scoring)
            .doubled(self.doubled.clone())
            .edition(self.edition)
            .tie(self.tie);
        for (name, points) in &self.points {
            *options.points.entry_mut(name).context("no such entry of the points")? = *points;
        }
        options.first_player = self.first_player.map(Player::new);
        (options.followers, options.start) = (self.followers, self.start);
        if let Some(path) = &self.tiles {
            let text = carcassonne_record::read_text(path)?;
            options.tiles = Tile::parse_list(&text).with_context(|| path_name(path))?;
            ensure!(!options.tiles.is_empty(), "{} defines no tiles", path_name(path));
        }
        if let Some(deck) = &self.deck {
            options = options.deck(deck.clone());
        }
        Ok(options)
    }
}
