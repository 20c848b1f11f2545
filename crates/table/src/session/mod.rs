//! A table's state, whatever carries its requests.

mod autosave;
mod files;
mod job;
mod lobby;
mod protocol;
mod review;
mod sitting;

use std::fmt;
use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use carcassonne::Game;
use carcassonne_record::Record;

use crate::Seat;
use crate::view::{Art, View};
use autosave::Autosave;
use files::{File, Opened};
use lobby::Lobby;
use protocol::{Answer, Op, Request};
pub(crate) use protocol::{MAX_REQUEST_BYTES, Refusal, Reply};
use sitting::Sitting;

/// A table with at most one game on it, for a [`Server`](crate::Server) to show.
///
/// No call waits for a computer player: they think on threads of their own, and their moves are
/// made when the page next asks. No reply to the page says anything about the order of the deck,
/// and a change that was asked for on an older position is refused.
///
/// ```
/// use carcassonne::{Game, Rules};
/// use carcassonne_table::{Seat, Session};
/// let mut session = Session::new();
/// let seats = [Seat::new("Ann", None), Seat::new("Computer", Some("greedy".parse().unwrap()))];
/// session.start(Game::new(Rules::official(2)?, 1), seats);
/// assert_eq!(session.record().unwrap().names, ["Ann", "Computer"]);
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
pub struct Session {
    sitting: Option<Sitting>,
    autosave: Option<Autosave>,
    /// Counts the changes to the view. It starts from the clock, so that a page left open does
    /// not take a restarted server's positions for its own.
    serial: u64,
    /// The serial numbers at which the position, and the game, last changed.
    revision: u64,
    begun: u64,
    /// What the players should know about the file that they opened.
    caveat: Option<String>,
}

impl Session {
    /// An empty table that saves nothing.
    pub fn new() -> Self {
        let serial = milliseconds(SystemTime::now());
        Self {
            sitting: None,
            autosave: None,
            serial,
            revision: serial,
            begun: serial,
            caveat: None,
        }
    }

    /// Saves each game after every move as a record in this folder, which is made when it is
    /// first needed, and offers the latest of them on the page.
    #[must_use]
    pub fn saving_in(self, folder: impl Into<PathBuf>) -> Self {
        Self { autosave: Some(Autosave::new(folder.into())), ..self }
    }

    /// Puts a game on the table. Seats that are not given are people.
    pub fn start(&mut self, game: Game, seats: impl IntoIterator<Item = Seat>) {
        self.begin(Sitting::new(Record::new(game), seats.into_iter().collect()));
    }

    /// Puts a recorded game on the table, with its names and computer players.
    pub fn open(&mut self, record: Record) {
        let caveat = files::caveat(&record);
        self.begin(Sitting::from_record(record));
        self.caveat = caveat;
    }

    /// Takes over a change that was made elsewhere to the game or its names. The computer players
    /// keep their seats.
    pub fn set_record(&mut self, record: Record) {
        let mut seats = Seat::of(&record);
        for (seat, before) in seats.iter_mut().zip(self.seats()) {
            seat.bot = before.bot;
        }
        match &mut self.sitting {
            Some(sitting) if sitting.game().rules().options() == record.game.rules().options() => {
                sitting.set_record(record, seats);
                self.moved();
            }
            _ => self.begin(Sitting::new(record, seats)),
        }
    }

    /// The game on the table with its names, as it would be saved.
    pub fn record(&self) -> Option<&Record> {
        self.sitting.as_ref().map(Sitting::record)
    }

    /// The game on the table, with its hidden deck.
    pub fn game(&self) -> Option<&Game> {
        self.sitting.as_ref().map(Sitting::game)
    }

    /// Who plays it.
    pub fn seats(&self) -> &[Seat] {
        self.sitting.as_ref().map_or(&[], Sitting::seats)
    }

    /// A number that changes whenever the game or its seats do.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Answers one request of the page. A request that is refused changes nothing.
    #[doc(hidden)]
    pub fn handle(&mut self, request: &str) -> String {
        self.answer(request.as_bytes()).to_json()
    }

    /// The reply that shows the table as it stands.
    #[doc(hidden)]
    pub fn view(&self) -> String {
        Reply { view: Some(self.current_view()), ..Reply::default() }.to_json()
    }

    /// The reply with the game's drawings, which change only with its rules.
    #[doc(hidden)]
    pub fn art(&self) -> String {
        let answer = self.sitting.as_ref().map(|sitting| Answer::Art(sitting.art().clone()));
        Reply { answer, ..Reply::default() }.to_json()
    }

    pub(crate) fn saved_game(&self) -> Option<File> {
        self.record().map(File::record)
    }

    pub(crate) fn answer(&mut self, request: &[u8]) -> Reply {
        if request.len() > MAX_REQUEST_BYTES {
            return Refusal::TooLarge.into();
        }
        let Request { revision, serial, op } = match serde_json::from_slice(request) {
            Ok(request) => request,
            Err(error) => return Refusal::because(format!("bad request: {error}")).into(),
        };
        self.serial += u64::from(self.sitting.as_mut().is_some_and(Sitting::collect));
        let wants_view = matches!(op, Op::View) || !op.only_looks();
        let is_current = op.only_looks() || revision == Some(self.revision);
        let done = if is_current { self.carry_out(op) } else { Err(Refusal::Stale) };
        let view = (wants_view && serial != Some(self.serial)).then(|| self.current_view());
        match done {
            Ok(answer) => Reply { error: None, view, answer },
            Err(refusal) => Reply { view, ..refusal.into() },
        }
    }

    fn carry_out(&mut self, op: Op) -> Result<Option<Answer>, Refusal> {
        match op {
            Op::View => {}
            Op::Art => return Ok(Some(Answer::Art(Art::clone(self.seated()?.art())))),
            Op::Lobby => return Ok(Some(Answer::Lobby(Lobby::new(self.autosave.as_ref())))),
            Op::Frame { turn } => return Ok(Some(Answer::Frame(self.seated()?.frame(turn)?))),
            Op::Export { format } => return Ok(Some(Answer::File(format.export(self.seated()?)))),
            Op::New(setup) => {
                self.check_bots(&setup.seats)?;
                self.begin(lobby::set_up(*setup)?);
            }
            Op::Open { name, data, index } => match files::open(&name, &data, index)? {
                Opened::One(record) => self.open(*record),
                Opened::Several(titles) => return Ok(Some(Answer::Games(titles))),
            },
            Op::Resume { id } => {
                let autosave = self.autosave.as_mut().ok_or(Refusal::NoGame)?;
                let record = autosave.resume(&id)?;
                self.sit_down(Sitting::from_record(record));
            }
            Op::Seats { seats, turn } => {
                self.check_bots(&seats)?;
                self.seated()?.reseat(seats, turn)?;
                if let (Some(_), Some(autosave)) = (turn, &mut self.autosave) {
                    autosave.next_file();
                }
                self.moved();
            }
            Op::Advance => {
                if self.seated()?.advance()? {
                    self.moved();
                }
            }
            Op::Play { action } => self.change(|sitting| sitting.play(action))?,
            Op::Undo => self.change(Sitting::undo)?,
            Op::Redo => self.change(Sitting::redo)?,
            Op::End => self.change(Sitting::end)?,
            Op::Shuffle => self.change(Sitting::shuffle)?,
            Op::Hint => {
                self.seated()?.ask_for_hint()?;
                self.serial += 1;
            }
            Op::Review => {
                self.seated()?.start_review();
                self.serial += 1;
            }
        }
        Ok(None)
    }

    fn seated(&mut self) -> Result<&mut Sitting, Refusal> {
        self.sitting.as_mut().ok_or(Refusal::NoGame)
    }

    /// The page may seat the levels, and any bot that the session's owner has seated.
    fn check_bots(&self, seats: &[Seat]) -> Result<(), Refusal> {
        let seated = |bot| self.seats().iter().any(|seat| seat.bot == Some(bot));
        let mut bots = seats.iter().filter_map(|seat| seat.bot);
        match bots.find(|&bot| !crate::seat::is_level(bot) && !seated(bot)) {
            Some(bot) => Err(Refusal::because(format!("{bot} is not one of the table's levels"))),
            None => Ok(()),
        }
    }

    fn change(
        &mut self,
        how: impl FnOnce(&mut Sitting) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        how(self.seated()?)?;
        self.moved();
        Ok(())
    }

    fn begin(&mut self, sitting: Sitting) {
        if let Some(autosave) = &mut self.autosave {
            autosave.next_file();
        }
        self.sit_down(sitting);
    }

    fn sit_down(&mut self, sitting: Sitting) {
        self.sitting = Some(sitting);
        self.moved();
        self.begun = self.revision;
    }

    fn moved(&mut self) {
        self.serial += 1;
        (self.revision, self.caveat) = (self.serial, None);
        let Some(sitting) = &mut self.sitting else { return };
        sitting.think();
        if let Some(autosave) = &mut self.autosave {
            autosave.save(sitting.record());
        }
    }

    fn current_view(&self) -> View {
        let unsaved = self.autosave.as_ref().and_then(Autosave::failure);
        View {
            serial: self.serial,
            revision: self.revision,
            sitting: self.begun,
            warning: unsaved.or_else(|| self.caveat.clone()),
            ..View::of(self.sitting.as_ref().map(Sitting::view))
        }
    }
}

impl Default for Session {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Session").field("game", &self.game()).field("seats", &self.seats()).finish()
    }
}

fn milliseconds(time: SystemTime) -> u64 {
    time.duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64)
}

fn random_seed() -> u64 {
    use std::hash::BuildHasher;
    std::hash::RandomState::new().hash_one(())
}
