//! The reference format, which belongs to no engine: one game a line, with expected values.

use std::collections::BTreeMap;

use carcassonne::{
    Deal, Event, Expansion, Figure, Game, Occasion, Options, Part, Player, Preset, Rules,
    ScoreKind, TileKind,
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::reference_turn::Entry;
use crate::facts::{Facts, Numbers, Wanted, numbers};
use crate::input::Chunk;
use crate::script::{Claim, End, Script, Step};
use crate::stored::{RulesCache, opening};
use crate::{Record, RecordError, RecordErrorKind};

#[derive(Serialize, Deserialize)]
struct Line {
    /// The keys that describe the source, such as `id`.
    #[serde(flatten)]
    others: BTreeMap<String, Value>,
    players: usize,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    names: Vec<String>,
    start: Option<TileKind>,
    followers: Option<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    expansions: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    deck: Option<BTreeMap<TileKind, usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    options: Option<Map<String, Value>>,
    /// The line of the position that the game begins from.
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<String>,
    turns: Vec<Entry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ended: Option<Ended>,
    #[serde(skip_serializing_if = "Option::is_none")]
    conceded_by: Option<Player>,
    #[serde(rename = "final", skip_serializing_if = "Option::is_none")]
    final_scores: Option<Numbers>,
    #[serde(skip_serializing)]
    final_by_kind: Option<BTreeMap<ScoreKind, Numbers>>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Ended {
    Early,
    Conceded,
}

/// The keys that may ask for rules which the engine lacks. They are looked at first, since the
/// turns of such a game have figures and steps that would be refused for a lesser reason.
#[derive(Deserialize)]
struct Needs {
    #[serde(default)]
    expansions: Vec<String>,
    #[serde(default)]
    layout: Value,
    #[serde(default)]
    end: Value,
}

impl Needs {
    fn check(&self) -> Result<Vec<Expansion>, RecordError> {
        let unknown = self.expansions.iter().filter(|name| name.parse::<Expansion>().is_err());
        let mut lacking: Vec<String> =
            unknown.take(12).map(|name| name.chars().take(80).collect()).collect();
        for (value, what) in [(&self.layout, "a `layout`"), (&self.end, "steps at the `end`")] {
            if lacking.is_empty() && !super::items(value).is_empty() {
                lacking.push(what.to_owned());
            }
        }
        match lacking.is_empty() {
            true => Ok(self.expansions.iter().flat_map(|name| name.parse()).collect()),
            false => Err(RecordErrorKind::Unsupported(lacking).into()),
        }
    }
}

pub(super) fn read(chunk: &Chunk, cache: &mut RulesCache) -> Result<Script, RecordError> {
    let expansions = chunk.parse::<Needs>()?.check()?;
    let mut line: Line = chunk.parse()?;
    let options = line.rules(expansions, cache)?;
    let opening = line.position.as_deref().map(opening).transpose()?;
    // A player may have left between two turns, where a deal would already have drawn.
    let deal = line.turns.iter().any(|entry| entry.written.is_some()).then(Deal::default);
    let (mut steps, mut turn) = (Vec::new(), 1);
    for entry in line.turns {
        let step = entry.into_step().map_err(|error| error.in_turn(turn))?;
        turn += usize::from(!step.discarded);
        steps.push(step);
    }
    let by_kind = line.final_by_kind.into_iter().flatten();
    let by_kind = by_kind.map(|(kind, points)| Claim::FinalByKind(kind, points));
    Ok(Script {
        options,
        opening,
        deal,
        names: line.names,
        meta: line.others,
        steps,
        end: match line.ended {
            None => End::Unsaid,
            Some(Ended::Early) => End::Scored,
            Some(Ended::Conceded) => End::Conceded(line.conceded_by),
        },
        claims: line.final_scores.map(Claim::Final).into_iter().chain(by_kind).collect(),
        ..Script::default()
    })
}

impl Line {
    /// The options, spelled as shortly as they can be.
    fn rules(
        &mut self,
        expansions: Vec<Expansion>,
        cache: &mut RulesCache,
    ) -> Result<Options, RecordError> {
        let given = self.options.take().into_iter().flatten();
        let mut given: Map<_, _> =
            given.map(|(key, value)| (key.replace('-', "_"), value)).collect();
        given.entry("preset").or_insert(Preset::Official.name().into());
        let mut options = Options::deserialize(Value::Object(given))
            .map_err(|error| RecordError::syntax(format!("in `options`: {error}")))?;
        options.players = self.players;
        if options.preset != Preset::Official {
            options.first_player.get_or_insert_default();
        }
        options.expansions.extend(expansions);
        let (deck, start) =
            (self.deck.take().or(options.deck.take()), self.start.or(options.start));
        options.start = None;
        // If these rules are impossible, building the whole of them will say why.
        let usual = cache.build(options.clone()).ok();
        options.start = start.filter(|&start| usual.as_ref().is_none_or(|u| u.start() != start));
        let usual = usual.filter(|_| options.start.is_none());
        options.deck = deck.filter(|deck| usual.is_none_or(|u| !u.deck().eq(deck.clone())));
        if let Some(followers) = self.followers {
            let with_marker = followers.saturating_add(options.score_marker.into());
            let plain = options.preset == Preset::Official && with_marker == 7;
            options.followers = (!plain).then_some(with_marker);
        }
        Ok(options)
    }

    fn new(rules: &Rules, first: Player) -> Self {
        let options = rules.options();
        let mut others = options.clone();
        others.first_player = Some(first).filter(|first| first.index() > 0);
        let mut others = match serde_json::to_value(others) {
            Ok(Value::Object(others)) => others,
            _ => Map::new(),
        };
        let own_key =
            ["preset", "players", "expansions", "followers", "score_marker", "start", "deck"];
        others.retain(|key, _| !own_key.contains(&key.as_str()));
        let base = Options::default().start(rules.start()).build();
        let is_standard = base.is_ok_and(|base| base.deck().eq(rules.deck()));
        let names = options.expansions.iter().copied().map(Expansion::name);
        Self {
            others: BTreeMap::new(),
            players: rules.player_count(),
            names: Vec::new(),
            start: Some(rules.start()),
            followers: Some(rules.figure_count(Figure::Follower)),
            deck: (!is_standard || is_expanded(rules)).then(|| rules.deck().collect()),
            expansions: names.map(String::from).collect(),
            options: (!others.is_empty()).then_some(others),
            position: None,
            turns: Vec::new(),
            ended: None,
            conceded_by: None,
            final_scores: None,
            final_by_kind: None,
        }
    }
}

fn is_expanded(rules: &Rules) -> bool {
    !(rules.options().expansions.is_empty() && rules.options().enable.is_empty())
}

/// Whether a game is traced with `choices`, `steps` and `board` in place of `moves` and `figures`.
fn has_steps(rules: &Rules) -> bool {
    Expansion::Dragon.parts().iter().any(|&part: &Part| rules.has(part))
}

fn has_scored_at_the_start(game: &Game) -> bool {
    let mut since =
        game.events().iter().rev().take_while(|event| !matches!(event, Event::Placed { .. }));
    since
        .any(|event| matches!(event, Event::Scored(score) if score.occasion == Occasion::TurnStart))
}

/// Plays a game again, to work out the values of each turn.
fn entries(game: &Game) -> Vec<Entry> {
    const REPLAYED: &str = "the game has been played with these moves";
    let (details, rules) = (has_steps(game.rules()), game.rules());
    let wanted = Wanted { placements: true, moves: !details, details };
    let mut again = Game::from_state(game.opening(), Deal::default()).expect(REPLAYED);
    let (mut entries, mut drawn) = (Vec::new(), 0);
    for turn in game.written_turns() {
        // A tile in hand is left out, unless its draw brought the fairy's point.
        if !turn.discarded && turn.decisions.is_empty() && !has_scored_at_the_start(game) {
            break;
        }
        let mut facts = Step::from(turn.clone()).play(&mut again, drawn, wanted).expect(REPLAYED);
        drawn += usize::from(turn.tile.is_some());
        facts.second.take_if(|second| !*second || turn.discarded);
        facts.player.take_if(|_| !is_expanded(rules) && !details);
        facts.figures.take_if(|_| details);
        let facts = if turn.discarded && !details { Facts::default() } else { facts };
        entries.push(Entry::new(turn, facts));
    }
    entries
}

/// The game as one line, with every expected value as the engine computes it.
pub(crate) fn write(record: &Record) -> String {
    let game = &record.game;
    let mut line = Line::new(game.rules(), game.first_player());
    line.others.extend(record.meta.get("id").map(|id| ("id".to_owned(), id.clone())));
    line.names = record.seat_names();
    line.position = game.has_own_opening().then(|| game.opening().to_string());
    line.turns = entries(game);
    (line.ended, line.conceded_by) = match End::of(game) {
        End::Unsaid => (None, None),
        End::Scored => (Some(Ended::Early), None),
        End::Conceded(player) => (Some(Ended::Conceded), player),
    };
    line.final_scores = game.is_over().then(|| numbers(game.scores()));
    crate::printable_json(serde_json::to_string(&line).expect("every key of a game is a string"))
}
