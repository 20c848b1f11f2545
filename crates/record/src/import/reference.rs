//! The reference format, which belongs to no engine: one game a line, with expected values.

use std::collections::BTreeMap;

use carcassonne::{
    Action, Choice, Ending, Expansion, Figure, Options, Placement, Player, Preset, Rotation, Rules,
    ScoreKind, Spot, TileKind,
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::facts::{Facts, Numbers, numbers};
use crate::input::Chunk;
use crate::script::{Act, Claim, End, Script, Step};
use crate::stored::RulesCache;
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

/// A turn or a discard.
#[derive(Serialize, Deserialize)]
struct Entry {
    tile: TileKind,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    discarded: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    x: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    y: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rot: Option<Rotation>,
    /// `Some(None)` writes `null`.
    #[serde(skip_serializing_if = "Option::is_none")]
    follower: Option<Option<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    figure: Option<Figure>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    recall: bool,
    /// The tile is placed, but the player has not decided on a figure.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pending: bool,
    #[serde(flatten)]
    facts: Facts,
}

pub(super) fn read(chunk: &Chunk, cache: &mut RulesCache) -> Result<Script, RecordError> {
    let mut line: Line = chunk.parse()?;
    let options = line.rules(cache)?;
    let (mut steps, mut turn) = (Vec::new(), 1);
    for entry in line.turns {
        let act = entry.act().map_err(|error| error.in_turn(turn))?;
        turn += usize::from(!entry.discarded);
        steps.push(Step { recorded: entry.facts, ..Step::new(entry.tile, act) });
    }
    let by_kind = line.final_by_kind.into_iter().flatten();
    let by_kind = by_kind.map(|(kind, points)| Claim::FinalByKind(kind, points));
    Ok(Script {
        options,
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
    fn rules(&mut self, cache: &mut RulesCache) -> Result<Options, RecordError> {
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
        for name in &self.expansions {
            let lacking = || RecordErrorKind::Unsupported(vec![name.chars().take(80).collect()]);
            options.expansions.push(name.parse().map_err(|_| lacking())?);
        }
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

impl Entry {
    fn act(&self) -> Result<Act, RecordError> {
        if self.discarded {
            return Ok(Act::Discard);
        }
        let (Some(x), Some(y), Some(rotation)) = (self.x, self.y, self.rot) else {
            return Err(RecordError::syntax(
                "a turn needs `x`, `y` and `rot`, or else `discarded`",
            ));
        };
        let choice =
            match (self.follower.as_ref().and_then(Option::as_ref), self.figure, self.recall) {
                (Some(spot), figure, false) => Some(Choice::Claim {
                    figure: figure.unwrap_or(Figure::Follower),
                    spot: spot.parse()?,
                }),
                (None, None, true) => Some(Choice::Recall),
                (None, None, false) => (!self.pending).then_some(Choice::Pass),
                (.., true) => {
                    return Err(RecordError::syntax("a turn with `recall` places no figure"));
                }
                (None, ..) => {
                    return Err(RecordError::syntax("a `figure` needs its spot in `follower`"));
                }
            };
        Ok(Act::Place(Placement::new((x, y), rotation), choice))
    }

    fn new(tile: TileKind, placement: Option<Placement>, choice: Option<Choice>) -> Self {
        let (figure, spot) = match choice {
            Some(Choice::Claim { figure, spot }) => (Some(figure), Some(spot)),
            _ => (None, None),
        };
        let spelled =
            |spot| if spot == Spot::Monastery { "cloister".into() } else { format!("{spot}") };
        Self {
            tile,
            discarded: placement.is_none(),
            x: placement.map(|placement| placement.cell.x),
            y: placement.map(|placement| placement.cell.y),
            rot: placement.map(|placement| placement.rotation),
            follower: placement.map(|_| spot.map(spelled)),
            figure: figure.filter(|&figure| figure != Figure::Follower),
            recall: choice == Some(Choice::Recall),
            pending: placement.is_some() && choice.is_none(),
            facts: Facts::default(),
        }
    }
}

/// The game as one line, with every expected value as the engine computes it.
pub(crate) fn write(record: &Record) -> String {
    const REPLAYED: &str = "the game has been played with these moves";
    let game = &record.game;
    let mut line = Line::new(game.rules(), game.first_player());
    line.others.extend(record.meta.get("id").map(|id| ("id".to_owned(), id.clone())));
    line.names = record.seat_names();
    let mut state = game.opening();
    for turn in game.turns().iter().filter(|turn| turn.discarded || turn.placement.is_some()) {
        let mut entry = Entry::new(turn.tile, turn.placement, turn.choice);
        state.play(Action::Draw(turn.tile)).expect(REPLAYED);
        if let Some(placement) = turn.placement {
            entry.facts = Facts::play(&mut state, placement, turn.choice, true).expect(REPLAYED);
            entry.facts.second.take_if(|second| !*second);
            entry.facts.player.take_if(|_| !is_expanded(game.rules()));
        }
        line.turns.push(entry);
    }
    (line.ended, line.conceded_by) = match game.ending() {
        Some(Ending::Early) => (Some(Ended::Early), None),
        Some(Ending::Conceded(player)) => (Some(Ended::Conceded), Some(player)),
        _ => (None, None),
    };
    line.final_scores = game.is_over().then(|| numbers(game.scores()));
    crate::printable_json(serde_json::to_string(&line).expect("every key of a game is a string"))
}
