//! Board Game Arena's log of a table.

use carcassonne::{Options, Placement, Player, PlayerSet, Preset, Rules, ScoreKind, Tie};
use serde_json::Value;

use super::bga_events::{Event, events};
use super::bga_tiles::Design;
use super::{integer, is_on, items, number};
use crate::script::{Claim, End, Script, Step};
use crate::totals::Numbers;
use crate::words::quoted;
use crate::{RecordError, RecordErrorKind};

// The site's numbers for the states of a game.
const TILE_TO_PLACE: i64 = 2;
const TURN_SCORED: i64 = 5;
const FINAL_SCORING: [i64; 2] = [6, 7];
const GAME_OVER: i64 = 99;

const STATS: [(&str, ScoreKind); 4] = [
    ("10", ScoreKind::Road),
    ("11", ScoreKind::City),
    ("12", ScoreKind::Monastery),
    ("13", ScoreKind::Field),
];

pub(crate) fn read(log: &Value) -> Result<Script, RecordError> {
    let events = events(log)?;
    let seats = seats(&events)?;
    let mut table = Table { totals: vec![0; seats.len()], seats, ..Table::default() };
    for (kind, args) in events {
        let turn = table.placed + usize::from(matches!(kind, "playTile" | "cantPlay" | "pickTile"));
        table.follow(kind, args).map_err(|error| error.in_turn(turn.max(1)))?;
    }
    Ok(table.finish())
}

struct Seat {
    id: i64,
    name: String,
}

/// The players in the order of their first tile, then those who never came to place one.
fn seats(events: &[Event]) -> Result<Vec<Seat>, RecordError> {
    let (mut playing, mut waiting, mut present) = (Vec::new(), Vec::new(), Vec::new());
    for &(kind, args) in events {
        let named = (integer(&args["player_id"]), args["player_name"].as_str());
        match (kind, integer(&args["id"])) {
            ("playTile", _) => playing.push(named),
            ("playerConcedeGame", _) => present.push(named),
            ("gameStateChange", state) => {
                let active = integer(&args["active_player"]);
                waiting.extend((state == Some(TILE_TO_PLACE)).then_some((active, None)));
                let clocks = args["reflexion"]["total"].as_object().into_iter().flatten();
                present.extend(clocks.map(|(id, _)| (id.parse().ok(), None)));
                let ranks = items(&args["args"]["result"]).iter();
                present.extend(ranks.map(|rank| (integer(&rank["player"]), rank["name"].as_str())));
            }
            _ => {}
        }
    }
    let mut seats: Vec<Seat> = Vec::new();
    for (id, name) in [playing, waiting, present].concat() {
        let Some(id) = id.filter(|&id| id > 0) else { continue };
        let name = name.unwrap_or_default();
        match seats.iter_mut().find(|seat| seat.id == id) {
            Some(seat) if seat.name.is_empty() => name.clone_into(&mut seat.name),
            Some(_) => {}
            None => {
                seats.push(Seat { id, name: name.to_owned() });
                Rules::official(seats.len())?;
            }
        }
    }
    Ok(seats)
}

/// The game as far as the log has been read.
#[derive(Default)]
struct Table {
    script: Script,
    seats: Vec<Seat>,
    totals: Numbers,
    placed: usize,
    last: Option<LastTile>,
    discarded: Vec<i64>,
    final_scoring: bool,
    tie: Tie,
}

struct LastTile {
    step: usize,
    id: Option<i64>,
    design: &'static Design,
}

impl Table {
    fn follow(&mut self, kind: &str, args: &Value) -> Result<(), RecordError> {
        match kind {
            "playTile" => self.place(args)?,
            "playPartisan" => self.claim(args)?,
            "pickTile" => drop(integer(&args["type"]).map(Design::of_type).transpose()?),
            "cantPlay" => {
                let id = number(args, "tile_id")?;
                if !self.discarded.contains(&id) {
                    self.script.steps.push(Step::discard(Design::of_id(id)?.tile));
                    self.discarded.push(id);
                }
            }
            "winPoints" => {
                let seat = self.seat(number(args, "player_id")?)?;
                self.totals[seat] = match integer(&args["score"]) {
                    Some(total) => total,
                    None => self.totals[seat].saturating_add(number(args, "points")?),
                };
                if self.last_step().is_some_and(|step| step.scores.is_some()) {
                    self.note_scores();
                }
            }
            "playerConcedeGame" => {
                let is_theirs = |seat: &Seat| {
                    integer(&args["player_id"]) == Some(seat.id)
                        || args["player_name"] == *seat.name
                };
                self.concede(self.seats.iter().position(is_theirs));
            }
            "gameStateChange" => match integer(&args["id"]) {
                Some(TURN_SCORED) => self.note_scores(),
                Some(state) if FINAL_SCORING.contains(&state) => self.final_scoring = true,
                Some(GAME_OVER) => self.result(&args["args"])?,
                _ => {}
            },
            _ => {}
        }
        Ok(())
    }

    fn seat(&self, id: i64) -> Result<usize, RecordError> {
        let seat = self.seats.iter().position(|seat| seat.id == id);
        seat.ok_or_else(|| {
            RecordError::inconsistent(format!("player {id} has no seat at this table"))
        })
    }

    fn last_step(&mut self) -> Option<&mut Step> {
        self.script.steps.get_mut(self.last.as_ref()?.step)
    }

    /// A turn that the log goes past without a follower had none.
    fn close_turn(&mut self) {
        if let Some(step) = self.last_step() {
            step.pass_if_undecided();
        }
    }

    fn note_scores(&mut self) {
        self.close_turn();
        let totals = Some(self.totals.clone()).filter(|_| !self.final_scoring);
        if let (Some(step), Some(totals)) = (self.last_step(), totals) {
            step.scores = Some(totals);
        }
    }

    fn place(&mut self, args: &Value) -> Result<(), RecordError> {
        self.close_turn();
        let design = Design::of_type(number(args, "type")?)?;
        let cell: (i32, i32) = (number(args, "x")?, number(args, "y")?);
        let placement = Placement::new(cell, design.rotation(number(args, "ori")?)?);
        let mut step = Step::placing(design.tile, placement);
        step.player = Some(self.seat(number(args, "player_id")?)?);
        let id = integer(&args["id"]);
        self.last = Some(LastTile { step: self.script.steps.len(), id, design });
        self.script.steps.push(step);
        self.placed += 1;
        Ok(())
    }

    fn claim(&mut self, args: &Value) -> Result<(), RecordError> {
        if let Some(piece) = args["ptype"].as_str().filter(|&piece| piece != "normal") {
            let name = format!("an expansion on Board Game Arena (piece {})", quoted(piece));
            return Err(RecordErrorKind::Unsupported(vec![name]).into());
        }
        let stray =
            || RecordError::inconsistent("a follower is put on a tile that was not just placed");
        let id = integer(&args["id"]);
        let last = self.last.as_ref().filter(|last| last.id.zip(id).is_none_or(|(a, b)| a == b));
        let design = last.ok_or_else(stray)?.design;
        let step = self.last_step().filter(|step| step.awaits_choice()).ok_or_else(stray)?;
        let rotation = step.placement().ok_or_else(stray)?.rotation;
        step.acts.push(design.follower(number(args, "pos")?, rotation)?.into());
        Ok(())
    }

    /// The first seat that is named counts.
    fn concede(&mut self, seat: Option<usize>) {
        if !matches!(self.script.end, End::Conceded(Some(_))) {
            self.script.end = End::Conceded(seat.map(|seat| Player::new(seat as u8)));
        }
    }

    fn result(&mut self, args: &Value) -> Result<(), RecordError> {
        let mut ranks = vec![&Value::Null; self.seats.len()];
        for rank in items(&args["result"]) {
            ranks[self.seat(number(rank, "player")?)?] = rank;
        }
        let flagged = ranks.iter().position(|rank| is_on(&rank["concede"]));
        if flagged.is_some() || is_on(&args["table"]["concede"]) {
            self.concede(flagged);
        }
        let column = |pick: &dyn Fn(&Value) -> &Value| -> Option<Numbers> {
            ranks.iter().map(|rank| integer(pick(rank))).collect()
        };
        let scores = column(&|rank| &rank["score"]);
        let whole = self.script.steps.len() == Rules::official(1)?.deck_size();
        if self.script.end != End::Unsaid {
            // The result of a conceded game may be a bare 1 and 0 for the win and the loss.
            let points = scores.filter(|scores| scores.iter().any(|&score| score > 1));
            self.script.claims.extend(points.map(Claim::Final));
        } else if self.final_scoring || whole {
            self.close_turn();
            (self.script.end, self.script.omits_discards) = (End::Scored, true);
            if let Some((scores, ranks)) = scores.as_ref().zip(column(&|rank| &rank["rank"])) {
                self.break_tie(scores, &ranks);
            }
            self.script.claims.extend(scores.map(Claim::Final));
            for (key, kind) in STATS {
                let points = column(&|rank| &rank["stats"][key]);
                self.script.claims.extend(points.map(|points| Claim::FinalByKind(kind, points)));
            }
        } else {
            self.script.meta.insert("note".into(), "the game was abandoned".into());
        }
        Ok(())
    }

    /// A log does not record its rule for ties, but its ranks show who won one.
    fn break_tie(&mut self, scores: &[i64], ranks: &[i64]) {
        let seats = |values: &[i64], best: Option<&i64>| -> Vec<_> {
            (0u8..)
                .zip(values)
                .filter(|&(_, value)| Some(value) == best)
                .map(|(seat, _)| Player::new(seat))
                .collect()
        };
        let (tied, winners) =
            (seats(scores, scores.iter().max()), seats(ranks, ranks.iter().min()));
        if let ([earliest, .., latest], [winner]) = (&tied[..], &winners[..]) {
            self.tie = if winner == earliest { Tie::EarlierPlayer } else { Tie::LaterPlayer };
            // No rule of ours picks the middle one of three, which then shows as a difference.
            let claim = Claim::Winners(PlayerSet::from(*winner));
            self.script.claims.extend((winner != earliest && winner != latest).then_some(claim));
        }
    }

    fn finish(mut self) -> Script {
        let steps = self.script.steps.len();
        if self.last.as_ref().is_some_and(|last| last.step + 1 < steps) {
            self.close_turn();
        }
        self.script.meta.insert("source".into(), "Board Game Arena".into());
        Script {
            options: Options::new(Preset::Official, self.seats.len()).tie(self.tie),
            names: self.seats.into_iter().map(|seat| seat.name).collect(),
            ..self.script
        }
    }
}
