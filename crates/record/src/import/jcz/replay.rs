//! The messages in which a JCloisterZone save keeps its moves. What a `PASS` declines and what
//! chance brings show only in the position, so they are followed on a table of our own.

use std::collections::HashMap;

use carcassonne::{Action, Figure, Location, Phase, Player, Rules, Spot, State, TileKind};
use serde_json::Value;

use super::chance::Chance;
use super::table::{Table, segment};
use crate::import::{expected, number, string};
use crate::script::{Act, Step};
use crate::words::quoted;
use crate::{RecordError, RecordErrorKind};

/// Why a save is not followed to its end.
pub(super) enum Stop {
    /// The last act of the steps breaks a rule. Their replay will say which.
    Illegal,
    Refused(RecordError),
}

impl From<RecordError> for Stop {
    fn from(error: RecordError) -> Self {
        Self::Refused(error)
    }
}

pub(super) struct Replay {
    pub state: State,
    pub steps: Vec<Step>,
    pub chance: Chance,
    table: Table,
    /// Whether the turn's `COMMIT` has come. The program scores only then, and sends it even
    /// where there was nothing to decide.
    committed: bool,
    /// The tiles of the last bazaar, as they were drawn.
    bazaar: Vec<TileKind>,
    /// Who last captured the figure of each id.
    jailers: HashMap<String, Player>,
    /// A ransom that has been paid, and waits for the moment at which we offer one.
    ransom: Option<String>,
}

impl Replay {
    pub fn new(rules: Rules, table: Table, chance: Chance) -> Self {
        let (steps, bazaar, jailers, ransom) = Default::default();
        let state = State::new(rules);
        Self { state, steps, chance, table, committed: true, bazaar, jailers, ransom }
    }

    /// Follows the first of the messages.
    pub fn follow(&mut self, messages: &[&Value]) -> Result<(), Stop> {
        let (kind, payload) = (string(messages[0], "type")?, &messages[0]["payload"]);
        let pointer = &payload["pointer"];
        let word = |key: &str| payload[key].as_str().unwrap_or_default();
        let neutral = word("figureId").split('.').next().unwrap_or_default();
        self.chance.renew(payload);
        match (kind, [word("source"), word("token"), word("value"), neutral].concat().as_str()) {
            ("PLACE_TILE", _) => self.place(payload, &messages[1..])?,
            ("COMMIT", _) => {
                self.pass_the_claim()?;
                self.committed = true;
            }
            ("PASS", _) => self.pass()?,
            ("DEPLOY_MEEPLE", _) => self.deploy(payload)?,
            // One that comes after the placement has been played before it.
            ("PAY_RANSOM", _) if !self.committed => {}
            ("PAY_RANSOM", _) => self.ransom = Some(string(payload, "meepleId")?.to_owned()),
            ("MOVE_NEUTRAL_FIGURE", "dragon") => {
                self.pass_the_claim()?;
                self.act(Act::DragonTo(self.table.cell(&payload["to"])?))?;
            }
            ("MOVE_NEUTRAL_FIGURE", "fairy") if segment(&payload["to"])["location"].is_null() => {
                self.decline_while(&[Phase::Bridge])?;
                self.act(Act::FairyTo(self.table.cell(&payload["to"])?))?;
            }
            ("MOVE_NEUTRAL_FIGURE", "fairy") => {
                self.decide(Action::Fairy(self.table.location(&payload["to"])?))?;
            }
            ("MOVE_NEUTRAL_FIGURE", "count") => match self.table.location(&payload["to"])? {
                Location { spot: Spot::Quarter(quarter), .. } => {
                    self.decide(Action::MoveCount(quarter))?;
                }
                _ => return Err(expected("to", "a quarter", &payload["to"]).into()),
            },
            ("RETURN_MEEPLE", "ABBOT_RETURN") => self.decide(Action::Recall)?,
            ("RETURN_MEEPLE", "PRINCESS") => {
                self.decide(Action::Princess(self.table.location(pointer)?))?;
            }
            ("PLACE_TOKEN", "BRIDGE") => {
                let (cell, axis) = (self.table.cell(pointer)?, self.table.axis(pointer)?);
                self.decide(Action::Bridge { cell, axis })?;
            }
            ("PLACE_TOKEN", "CASTLE") => {
                self.decide(Action::Castle(self.table.location(pointer)?))?
            }
            ("PLACE_TOKEN", "TOWER_PIECE") => {
                self.decide(Action::Floor(self.table.cell(pointer)?))?
            }
            ("SCORE_ACROBATS", _) => self.decide(Action::Pyramid(self.table.cell(pointer)?))?,
            ("CAPTURE_FOLLOWER", _) => {
                let id = string(pointer, "meepleId")?;
                let ((player, figure), at) = (piece(id)?, self.table.location(pointer)?);
                self.jailers.extend(self.state.on_turn().map(|jailer| (id.to_owned(), jailer)));
                self.decide(Action::Capture { player, figure, at })?;
            }
            ("EXCHANGE_FOLLOWER", _) => {
                self.decide(Action::Exchange(piece(string(payload, "meepleId")?)?.1))?;
            }
            ("FLOCK_EXPAND_OR_SCORE", "EXPAND") => self.decide(Action::GrowFlock)?,
            ("FLOCK_EXPAND_OR_SCORE", "SCORE") => self.decide(Action::ScoreFlock)?,
            ("BAZAAR_BID", _) => self.bid(payload)?,
            ("BAZAAR_BUY_OR_SELL", "BUY") => self.decide(Action::Buy)?,
            ("BAZAAR_BUY_OR_SELL", "SELL") => self.decide(Action::Sell)?,
            ("GAME_OVER", _) => {}
            (_, what) => {
                return Err(unsupported("move", format!("{kind} {what}").trim_end()).into());
            }
        }
        self.draw_what_is_due()
    }

    /// Makes the discards with which the deck ends, as no later message shows them.
    pub fn finish(&mut self) -> Result<(), Stop> {
        self.discard_until(|state, tile| tile.is_none() && state.phase() != Phase::Draw).map(drop)
    }

    fn act(&mut self, act: impl Into<Act>) -> Result<(), Stop> {
        let act = act.into();
        let decision = act.decision(&self.state)?;
        self.steps.extend(self.steps.is_empty().then(Step::default));
        self.steps.last_mut().into_iter().for_each(|step| step.acts.push(act));
        self.state.apply(decision).map_err(|_| Stop::Illegal)
    }

    /// Plays an action, after what the program passes over without a message.
    fn decide(&mut self, action: Action) -> Result<(), Stop> {
        if action.phase() == Phase::Claim {
            self.decline_while(&[Phase::Bridge])?;
        } else if action.phase() != Phase::Bridge {
            self.pass_the_claim()?;
        }
        self.act(action)
    }

    fn decline_while(&mut self, phases: &[Phase]) -> Result<(), Stop> {
        while phases.contains(&self.state.phase()) {
            self.act(Action::Decline(self.state.phase()))?;
        }
        Ok(())
    }

    /// A bridge is one of the program's choices for the new tile, so passing declines that too.
    fn pass_the_claim(&mut self) -> Result<(), Stop> {
        self.decline_while(&[Phase::Bridge])?;
        if self.state.phase() == Phase::Claim { self.act(Action::Pass) } else { Ok(()) }
    }

    fn pass(&mut self) -> Result<(), Stop> {
        if !self.committed {
            let phase = self.state.phase();
            // Where passing is all that can be done, the program does not ask.
            let was_asked = phase == Phase::Bridge
                || (phase == Phase::Claim && self.state.legal_actions().len() > 1);
            self.pass_the_claim()?;
            if was_asked || ![Phase::Capture, Phase::Castle].contains(&self.state.phase()) {
                return Ok(());
            }
        } else if self.state.phase() == Phase::Draw {
            return self.refuse_a_tile();
        }
        // The program may offer the last abbeys a second time, when our game is past them.
        let phase = self.state.phase();
        if phase.can_decline() { self.act(Action::Decline(phase)) } else { Ok(()) }
    }

    /// Draws the sheep, animals and tiles of a bazaar at the moment at which the program does.
    fn draw_what_is_due(&mut self) -> Result<(), Stop> {
        loop {
            let phase = self.state.phase();
            if !phase.is_chance()
                || phase == Phase::Draw
                || (phase != Phase::Sheep && !self.committed)
            {
                return Ok(());
            }
            let (action, what) = if phase == Phase::Bazaar {
                let tile = self.chance.tile(&self.state);
                self.bazaar.extend(tile);
                (tile.map(Action::Reveal), "a bazaar")
            } else {
                let what = if phase == Phase::Sheep { "a shepherd" } else { "the big top" };
                (self.chance.token(&self.state), what)
            };
            self.act(action.ok_or_else(|| without_chance(what))?)?;
        }
    }

    /// Draws and discards tiles that fit nowhere. If that leads to what is `wanted`, a tile that
    /// fits or the end of the draws, the discards are kept, and the tile is given undrawn.
    fn discard_until(
        &mut self,
        wanted: impl Fn(&State, Option<TileKind>) -> bool,
    ) -> Result<Option<TileKind>, Stop> {
        let (mut state, mut chance, mut discards) =
            (self.state.clone(), self.chance.clone(), vec![]);
        let mut found = None;
        while state.phase() == Phase::Draw && found.is_none() {
            let Some(tile) = state.due_tile().or_else(|| chance.tile(&state)) else { break };
            let mut after = state.clone();
            match after.play(Action::Draw(tile)) {
                Ok(()) if after.hand().is_some() => found = Some(tile),
                Ok(()) => {
                    discards.push(Step::discard(tile));
                    state = after;
                }
                Err(_) => break,
            }
        }
        if !wanted(&state, found) {
            return Ok(None);
        }
        (self.state, self.chance) = (state, chance);
        self.steps.extend(discards);
        Ok(found)
    }

    fn draw(&mut self, tile: TileKind) -> Result<(), Stop> {
        self.steps.push(Step { tile: Some(tile), ..Step::default() });
        self.bazaar.clear();
        self.state.play(Action::Draw(tile)).map_err(|_| Stop::Illegal)
    }

    /// A player may discard a tile that needs a bridge wherever it goes.
    fn refuse_a_tile(&mut self) -> Result<(), Stop> {
        if !self.state.rules().has(carcassonne::Part::Bridges) {
            return Ok(());
        }
        let tile = self.discard_until(|_, tile| tile.is_some())?;
        self.draw(tile.ok_or_else(|| without_chance("a tile that is refused"))?)?;
        self.decline_while(&[Phase::Ransom])?;
        self.steps.last_mut().into_iter().for_each(|step| step.discarded = true);
        self.state.play(Action::Discard).map_err(|_| Stop::Illegal)
    }

    fn place(&mut self, payload: &Value, later: &[&Value]) -> Result<(), Stop> {
        let (tile, placement) = self.table.place(payload)?;
        self.pass_the_claim()?;
        self.committed = true;
        self.draw_what_is_due()?;
        // Early versions ask for less than we do.
        while self.state.phase().can_decline() && self.state.phase() != Phase::Abbey {
            self.act(Action::Decline(self.state.phase()))?;
            self.draw_what_is_due()?;
        }
        if tile == TileKind::ABBEY {
            self.finish()?;
            // If it cannot be taken, neither can it be drawn.
            self.state.play(Action::TakeAbbey).ok();
        } else {
            self.decline_while(&[Phase::Abbey])?;
            if self.discard_until(|_, drawn| drawn == Some(tile))?.is_none() {
                self.chance.give_up();
            }
        }
        let drawn = self.draw(tile);
        // The program takes a ransom at any moment. Up to the scoring, the order changes nothing.
        let is = |kind: &'static str| move |message: &&&Value| message["type"] == kind;
        let mut turn = later.iter().take_while(|it| !is("COMMIT")(it) && !is("PLACE_TILE")(it));
        let paid = turn.find(is("PAY_RANSOM")).map(|it| string(&it["payload"], "meepleId"));
        if let Some(id) = self.ransom.take().or(paid.transpose()?.map(String::from)) {
            self.pay(&id)?;
        }
        self.decline_while(&[Phase::Ransom])?;
        self.committed = false;
        self.act(placement).and(drawn)
    }

    fn pay(&mut self, id: &str) -> Result<(), Stop> {
        let (owner, figure) = piece(id)?;
        if Some(owner) != self.state.on_turn() {
            let what = "a ransom after the scoring of a turn, or in another player's".to_owned();
            return Err(RecordError::from(RecordErrorKind::Unsupported(vec![what])).into());
        }
        let free = || RecordError::inconsistent(format!("{} is no prisoner", quoted(id)));
        self.act(Action::Ransom { figure, from: *self.jailers.get(id).ok_or_else(free)? })
    }

    fn deploy(&mut self, payload: &Value) -> Result<(), Stop> {
        let ((player, figure), pointer) =
            (piece(string(payload, "meepleId")?)?, &payload["pointer"]);
        let is_claim = [Phase::Bridge, Phase::Claim].contains(&self.state.phase());
        if let Some(step) = self.steps.last_mut().filter(|_| is_claim) {
            step.player = Some(player.index());
        }
        if figure == Figure::Barn {
            return self.decide(Action::Barn(self.table.corner(pointer)?));
        }
        let at = self.table.location(pointer)?;
        self.decide(match at {
            Location { spot: Spot::Quarter(quarter), .. } => Action::Enter { figure, quarter },
            _ if self.state.phase() == Phase::Exit => Action::Exit { figure, at },
            _ if self.state.phase() == Phase::Wagon => Action::Wagon(at),
            Location { cell, spot }
                if cell == self.state.last_tile().cell && spot != Spot::Tower =>
            {
                Action::Claim { figure, spot }
            }
            Location { spot: Spot::Tower | Spot::Acrobats, .. } => Action::Mount { figure, at },
            _ => Action::Portal { figure, at },
        })
    }

    fn bid(&mut self, payload: &Value) -> Result<(), Stop> {
        if self.state.phase() == Phase::Auction {
            let tile = self.bazaar.get(number::<usize>(payload, "supplyIndex")?);
            let beyond =
                || expected("supplyIndex", "a tile of the bazaar", &payload["supplyIndex"]);
            self.act(Action::Auction(*tile.ok_or_else(beyond)?))?;
        }
        match self.state.rules().options().bazaar_bidding {
            true => self.act(Action::Bid(number(payload, "price")?)),
            false => Ok(()),
        }
    }
}

/// The owner and the kind of a figure with an id such as `0.small.1`.
fn piece(id: &str) -> Result<(Player, Figure), RecordError> {
    let mut parts = id.split('.');
    let player = parts.next().and_then(|seat| seat.parse().ok()).map(Player::new);
    let figure = match parts.next() {
        Some("small") => Some(Figure::Follower),
        kind => kind.and_then(|kind| kind.parse().ok()),
    };
    player.zip(figure).ok_or_else(|| unsupported("piece", id))
}

fn unsupported(what: &str, name: &str) -> RecordError {
    RecordErrorKind::Unsupported(vec![format!("the {what} {}", quoted(name))]).into()
}

fn without_chance(what: &str) -> RecordError {
    let name = format!("{what} without the random numbers that saves hold from version 5.7 on");
    RecordErrorKind::Unsupported(vec![name]).into()
}
