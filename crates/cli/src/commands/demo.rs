//! `carcassonne demo`.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use carcassonne::{Game, Player, Rng, Rules};
use carcassonne_bots::{BotSpec, ask};
use carcassonne_record::Record;
use carcassonne_render::{View, colour};

use super::Run;
use crate::files::Files;
use crate::picture::{Format, Output};
use crate::rules::RulesArgs;
use crate::{input, progress};

#[derive(clap::Args)]
pub struct Args {
    /// The same seed gives the same game, unless a bot plays by the clock [default: a random one]
    #[arg(long)]
    seed: Option<u64>,
    /// A computer player, such as greedy, expert:ms=50 or the level easy: give one for all seats, or one for each
    #[arg(long = "bot", value_name = "BOT", default_value = "expert:playouts=100")]
    bots: Vec<BotSpec>,
    /// Also save the game in this file: .json, .jsonl or .txt
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Also draw the game in this file: .svg, .png, .html or .txt
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,
    /// Print the seed and the score sheet as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesArgs,
}

impl Run for Args {
    fn files(&self) -> Files<'_> {
        let picture = self.picture.as_deref().filter(|path| !input::is_standard(path));
        self.rules
            .files()
            .writes("--save", self.save.as_deref())
            .writes("--picture", picture)
            .prints()
    }

    fn run(self) -> Result<()> {
        let rules = self.rules.build()?;
        let (given, seats) = (self.bots.len(), rules.player_count());
        ensure!(
            given == 1 || given == seats,
            "{seats} players need 1 or {seats} bots, not {given}"
        );
        let picture = self.picture.clone().map(Output::file);
        let format = picture.as_ref().map(|picture| picture.format(Format::Svg)).transpose()?;
        self.save.as_ref().map(carcassonne_record::Format::for_writing).transpose()?;
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000);
        let names = rules.players().map(|p| format!("{} ({})", colour(p).name, title(self.bot(p))));
        let record = Record::new(self.play(rules, seed)?).with_names(names);
        if let Some(path) = &self.save {
            record.save(path)?;
        }
        if let Some((picture, format)) = picture.zip(format) {
            picture.draw(format, &record, &record.game, View::default())?;
        }
        let mut out = std::io::stdout();
        if self.json {
            let mut report = serde_json::to_value(record.score_sheet())?;
            report["seed"] = seed.into();
            return Ok(writeln!(out, "{}", crate::json(&report)?)?);
        }
        // The board comes last, so that it stays on the screen.
        writeln!(out, "{}", record.score_sheet())?;
        writeln!(out, "\nSeed {seed}. A letter is a player's figure, and a small one a farmer.\n")?;
        Output::STANDARD.draw(Format::Text, &record, &record.game, View::default().last_move(false))
    }
}

impl Args {
    fn bot(&self, player: Player) -> BotSpec {
        self.bots[player.index() % self.bots.len()]
    }

    fn play(&self, rules: Rules, seed: u64) -> Result<Game> {
        let bar = progress::bar(rules.deck_size() as u64, "tiles");
        let (mut game, mut rng) = (Game::new(rules, seed), Rng::stream(seed, 1));
        while let Some(player) = game.to_act() {
            ask(&mut self.bot(player), &game, &mut rng)?.play_on_game(&mut game)?;
            bar.set_position(game.turn_count() as u64);
        }
        Ok(game)
    }
}

/// The bot's level, or else its name without the settings.
fn title(bot: BotSpec) -> &'static str {
    let level = BotSpec::LEVELS.iter().find(|(level, _)| level.parse() == Ok(bot));
    level.map_or(bot.name(), |&(level, _)| level)
}
