//! The reference format, which belongs to no engine: one game a line, with expected values.

mod board;
mod entry;
mod facts;
mod hills;
mod step;
mod trace;

use std::collections::BTreeMap;

use carcassonne::{
    Deal, Event, Expansion, Figure, Game, Occasion, Options, Placement, Player, Preset, Rotation,
    Rules, ScoreKind, TileKind,
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::input::Chunk;
use crate::script::{Claim, End, Script, Step, numbered};
use crate::stored::{RulesCache, opening};
use crate::totals::{Numbers, numbers};
use crate::{Difference, Record, RecordError, RecordErrorKind};
use entry::Entry;
use facts::{Facts, Wanted};
use step::Further;
use trace::Trace;

/// The expansions whose games are traced with `moves` and `figures`. Any other brings `choices`,
/// `steps` and `board` in their place.
const WITHOUT_STEPS: [Expansion; 4] =
    [Expansion::Inns, Expansion::Traders, Expansion::River, Expansion::Abbot];

#[derive(Serialize, Deserialize)]
struct Line {
    /// The keys that describe the source, such as `id`.
    #[serde(flatten)]
    others: BTreeMap<String, Value>,
    players: usize,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    names: Vec<String>,
    start: Option<TileKind>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    layout: Vec<Laid>,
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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    end: Vec<Further>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ended: Option<Ended>,
    #[serde(skip_serializing_if = "Option::is_none")]
    conceded_by: Option<Player>,
    #[serde(rename = "final", skip_serializing_if = "Option::is_none")]
    final_scores: Option<Numbers>,
    #[serde(skip_serializing)]
    final_by_kind: Option<BTreeMap<ScoreKind, Numbers>>,
}

/// A tile that lies on the table at the start.
#[derive(PartialEq, Serialize, Deserialize)]
struct Laid {
    tile: TileKind,
    x: i32,
    y: i32,
    rot: Rotation,
}

fn layout(rules: &Rules) -> Vec<Laid> {
    let laid =
        |(tile, Placement { cell, rotation })| Laid { tile, x: cell.x, y: cell.y, rot: rotation };
    let mut layout: Vec<_> = rules.layout().map(laid).collect();
    layout.sort_by_key(|laid| laid.tile);
    layout
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Ended {
    Early,
    Conceded,
}

/// The key that may ask for rules which the engine lacks. It is looked at first, since the turns
/// of such a game have figures and steps that would be refused for a lesser reason.
#[derive(Deserialize)]
struct Needs {
    #[serde(default)]
    expansions: Vec<String>,
}

impl Needs {
    fn check(&self) -> Result<Vec<Expansion>, RecordError> {
        let unknown = self.expansions.iter().filter(|name| name.parse::<Expansion>().is_err());
        let lacking: Vec<String> =
            unknown.take(12).map(|name| name.chars().take(80).collect()).collect();
        match lacking.is_empty() {
            true => Ok(self.expansions.iter().flat_map(|name| name.parse()).collect()),
            false => Err(RecordErrorKind::Unsupported(lacking).into()),
        }
    }
}

pub(super) fn read(chunk: &Chunk, cache: &mut RulesCache) -> Result<Record, RecordError> {
    let expansions = chunk.parse::<Needs>()?.check()?;
    let mut line: Line = chunk.parse()?;
    let options = line.rules(expansions, cache)?;
    if !line.layout.is_empty() {
        let ours = layout(&cache.build(options.clone())?);
        if ours.len() != line.layout.len() || !ours.iter().all(|tile| line.layout.contains(tile)) {
            let name = "a `layout` other than that of its expansions".to_owned();
            return Err(RecordErrorKind::Unsupported(vec![name]).into());
        }
    }
    let by_kind = line.final_by_kind.take().into_iter().flatten();
    let by_kind = by_kind.map(|(kind, points)| Claim::FinalByKind(kind, points));
    let script = Script {
        options,
        opening: line.position.as_deref().map(opening).transpose()?,
        // A player may have left between two turns, where a deal would already have drawn.
        deal: line.turns.iter().any(|entry| entry.written.is_some()).then(Deal::default),
        names: std::mem::take(&mut line.names),
        meta: std::mem::take(&mut line.others),
        steps: line.steps()?,
        end: match line.ended {
            None => End::Unsaid,
            Some(Ended::Early) => End::Early,
            Some(Ended::Conceded) => End::Conceded(line.conceded_by),
        },
        claims: line.final_scores.clone().map(Claim::Final).into_iter().chain(by_kind).collect(),
        ..Script::default()
    };
    let mut record = script.replay_and_compare(cache, |game, steps| line.against(game, steps))?;
    record.buried = hills::named(&line.turns, &record.game)?;
    Ok(record)
}

impl Line {
    /// One for each entry, after one for an abbey that is kept before the first.
    fn steps(&self) -> Result<Vec<Step>, RecordError> {
        let (mut steps, mut turn) = (Vec::new(), 1);
        // A turn in the engine's sense lasts up to the next draw.
        let extend = |steps: &mut Vec<Step>, further: &[Further]| {
            steps.extend((steps.is_empty() && !further.is_empty()).then(Step::default));
            entry::acts(further).map(|acts| steps.last_mut().map(|last| last.acts.extend(acts)))
        };
        for entry in &self.turns {
            let step = extend(&mut steps, entry.offers_and_steps().0).and_then(|_| entry.step());
            steps.push(step.map_err(|error| error.in_turn(turn))?);
            turn += usize::from(!entry.discarded);
        }
        extend(&mut steps, &self.end)?;
        Ok(steps)
    }

    /// Where the values of the steps that were `played` are not the game's.
    fn against(&self, game: &Game, played: &[Step]) -> Vec<Difference> {
        let facts = || self.turns.iter().map(|entry| &entry.facts);
        let trace = Trace::of(game, facts().fold(Wanted::default(), |all, one| one.add_to(all)));
        let has_own_first = self.turns.first().is_some_and(|entry| entry.tile.is_none());
        let steps =
            numbered(game, played).filter(|(step, ..)| step.tile.is_some() || has_own_first);
        let (mut found, mut compared, mut told) = (Vec::new(), 0, 0);
        let mut add = |turn, (what, recorded, computed)| {
            found.push(Difference { turn, line: None, what, recorded, computed });
        };
        for (facts, (_, turn, drawn)) in facts().zip(steps) {
            let differing = facts.against(&trace.entries[drawn].facts);
            differing.into_iter().for_each(|one| add(Some(turn), one));
            (compared, told) = (compared + 1, drawn);
        }
        if compared == self.turns.len() {
            // The deal may have drawn on, and so have taken a kept abbey into an entry of its own.
            let drawn_on = trace.entries[told + 1..].last();
            let drawn_on = drawn_on.filter(|last| !last.is_placed() && !last.discarded);
            let ours = [drawn_on.map_or(&[][..], |last| last.offers_and_steps().0), &trace.end];
            let complete = game.is_over() && facts().any(|facts| facts.choices.is_some());
            for (what, recorded, computed) in Further::against(&self.end, &ours.concat(), complete)
            {
                add(None, (format!("at the `end` {what}"), recorded, computed));
            }
        }
        found
    }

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
            layout: layout(rules),
            followers: Some(rules.figure_count(Figure::Follower)),
            deck: (!is_standard || is_expanded(rules)).then(|| rules.deck().collect()),
            expansions: names.map(String::from).collect(),
            options: (!others.is_empty()).then_some(others),
            position: None,
            turns: Vec::new(),
            end: Vec::new(),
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

fn has_steps(rules: &Rules) -> bool {
    let others = Expansion::ALL.iter().filter(|expansion| !WITHOUT_STEPS.contains(expansion));
    others.flat_map(|expansion| expansion.parts()).any(|&part| rules.has(part))
}

fn has_scored_at_the_start(game: &Game) -> bool {
    let mut since =
        game.events().iter().rev().take_while(|event| !matches!(event, Event::Placed { .. }));
    since
        .any(|event| matches!(event, Event::Scored(score) if score.occasion == Occasion::TurnStart))
}

/// The entries and the `end`, with the keys that the game's rules call for.
fn traced(record: &Record) -> (Vec<Entry>, Vec<Further>) {
    let (game, details) = (&record.game, has_steps(record.game.rules()));
    let Trace { mut entries, mut end } = Trace::of(game, Wanted { moves: !details, details });
    // A tile in hand is left out, unless its draw brought the fairy's point.
    let is_bare = |entry: &Entry| !entry.is_placed() && !entry.discarded && entry.written.is_none();
    if let Some(last) = entries.last_mut().filter(|last| is_bare(last)) {
        match last.tile.filter(|_| has_scored_at_the_start(game)) {
            Some(tile) => last.written = Some(carcassonne::WrittenTurn::new(tile, [])),
            None => drop(end.splice(..0, std::mem::take(&mut last.facts.steps))),
        }
    }
    entries.retain(|entry| !is_bare(entry));
    hills::name(&mut entries, game, &record.buried);
    for Entry { facts, discarded, .. } in &mut entries {
        if *discarded {
            // The format offers a ransom only before a tile that is placed.
            facts.steps.retain(|step| !step.is(&["ransom"]) || step.pass.is_none());
        }
        facts.second.take_if(|second| !*second || *discarded);
        facts.player.take_if(|_| !is_expanded(game.rules()) && !details);
        facts.figures.take_if(|_| details);
        if *discarded && !details {
            *facts = Facts::default();
        }
    }
    (entries, end)
}

/// The game as one line, with every expected value as the engine computes it.
pub(crate) fn write(record: &Record) -> String {
    let game = &record.game;
    let mut line = Line::new(game.rules(), game.first_player());
    let described = |key: &str| Some((key.to_owned(), record.meta.get(key)?.clone()));
    line.others.extend(["id", "source", "policy"].into_iter().filter_map(described));
    line.names = record.seat_names();
    line.position = game.has_own_opening().then(|| game.opening().to_string());
    (line.turns, line.end) = traced(record);
    (line.ended, line.conceded_by) = match End::of(game) {
        End::Unsaid => (None, None),
        End::Early | End::Scored => (Some(Ended::Early), None),
        End::Conceded(player) => (Some(Ended::Conceded), player),
    };
    line.final_scores = game.is_over().then(|| numbers(&game.signed_scores()));
    crate::printable_json(serde_json::to_string(&line).expect("every key of a game is a string"))
}
