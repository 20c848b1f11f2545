//! A table's state, whatever carries its requests.

mod active;
mod autosave;
mod correction;
mod files;
mod hint;
mod job;
mod links;
mod lobby;
mod operations;
mod protocol;
mod review;
mod shelf;
mod tasks;
mod tournament;

use std::fmt;
use std::path::PathBuf;

use carcassonne::Game;
use carcassonne_record::Record;

use crate::Seat;
use crate::host::{now, random_seed};
use crate::language::{Language, Text, text};
use crate::view::{Art, View};
use active::ActiveGame;
use autosave::{Autosave, Slot};
use files::Download;
use protocol::Reach;
pub(crate) use protocol::{
    FailureKind, MAX_PLAIN_BYTES, MAX_REQUEST_BYTES, Refusal, Reply, Request,
};
use shelf::Shelf;
pub use tasks::think;
use tournament::Reading;
pub(crate) use tournament::Tournament;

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
    active: Option<ActiveGame>,
    autosave: Option<Autosave>,
    /// Counts the changes to the view. It starts from the clock, so that a page left open does
    /// not take a restarted server's positions for its own.
    serial: u64,
    /// The serial numbers at which the position, and the game, last changed.
    revision: u64,
    begun: u64,
    /// What the players should know, such as about the file that they opened, until they dismiss it.
    notices: Vec<Text>,
    /// The game that the active one branched from, to come back to.
    shelved: Option<(ActiveGame, Slot)>,
    /// That of the latest request.
    language: Language,
}

impl Session {
    /// An empty table that saves nothing.
    pub fn new() -> Self {
        let serial = now();
        Self {
            active: None,
            autosave: None,
            serial,
            revision: serial,
            begun: serial,
            notices: Vec::new(),
            shelved: None,
            language: Language::default(),
        }
    }

    /// Saves each game after every move as a record in this folder, which is made when it is
    /// first needed, and offers the latest of them on the page.
    #[must_use]
    pub fn saving_in(self, folder: impl Into<PathBuf>) -> Self {
        Self { autosave: Some(Autosave::new(Shelf::Folder(folder.into()))), ..self }
    }

    /// An empty table that saves with the installed [`Host`](crate::host::Host).
    #[doc(hidden)]
    pub fn hosted() -> Self {
        Self { autosave: Some(Autosave::new(Shelf::Hosted)), ..Self::new() }
    }

    /// The name under which the game on the table is saved, if it is.
    #[doc(hidden)]
    pub fn saved_as(&self) -> Option<&str> {
        self.autosave.as_ref()?.name()
    }

    /// Puts a game on the table. Seats that are not given are people.
    pub fn start(&mut self, game: Game, seats: impl IntoIterator<Item = Seat>) {
        self.begin(ActiveGame::new(Record::new(game), seats.into_iter().collect()));
    }

    /// Puts a recorded game on the table, with its names and computer players. The page shows its
    /// [warnings](Record::warnings) until they are dismissed. It is saved only once it changes.
    pub fn open(&mut self, record: Record) {
        let notices = files::caveats(&record);
        self.take_opened(ActiveGame::from_record(record), notices);
    }

    /// Takes over a change that was made elsewhere to the game or its names. The computer players
    /// keep their seats.
    pub fn set_record(&mut self, record: Record) {
        let mut seats = Seat::of(&record);
        for (seat, before) in seats.iter_mut().zip(self.seats()) {
            seat.bot = before.bot;
        }
        match &mut self.active {
            Some(active) if active.game().rules().options() == record.game.rules().options() => {
                active.set_record(record, seats);
                self.moved();
            }
            Some(_) | None => self.begin(ActiveGame::new(record, seats)),
        }
    }

    /// The game on the table with its names, as it would be saved.
    pub fn record(&self) -> Option<&Record> {
        self.active.as_ref().map(ActiveGame::record)
    }

    /// The game on the table, with its hidden deck.
    pub fn game(&self) -> Option<&Game> {
        self.active.as_ref().map(ActiveGame::game)
    }

    /// Who plays it.
    pub fn seats(&self) -> &[Seat] {
        self.active.as_ref().map_or(&[], ActiveGame::seats)
    }

    /// A number that changes whenever the game or its seats do.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Answers one request of the page. A request that is refused changes nothing.
    #[doc(hidden)]
    pub fn handle(&mut self, request: &str) -> String {
        Request::read(request.as_bytes()).map_or_else(Reply::from, |one| self.answer(one)).to_json()
    }

    /// The reply that shows the table as it stands.
    #[doc(hidden)]
    pub fn view(&self) -> String {
        Reply { view: Some(self.current_view()), language: self.language, ..Reply::default() }
            .to_json()
    }

    /// The reply with the game's drawings, which change only with its rules.
    #[doc(hidden)]
    pub fn art(&self) -> String {
        let art = self.game().map(|game| Art::new(game.rules(), self.language));
        Reply { art, language: self.language, ..Reply::default() }.to_json()
    }

    pub(crate) fn saved_game(&self) -> Option<Download> {
        self.record().map(Download::record)
    }

    pub(crate) fn answer(&mut self, Request { revision, serial, language, op }: Request) -> Reply {
        self.language = language.unwrap_or_default();
        self.serial += u64::from(self.active.as_mut().is_some_and(ActiveGame::collect));
        self.read_clocks();
        let reach = op.reach();
        let is_current = reach != Reach::Change || revision == Some(self.revision);
        let done = if is_current { self.carry_out(op) } else { Err(Refusal::Stale) };
        let wants_view = reach != Reach::Question && serial != Some(self.serial);
        let view = wants_view.then(|| self.current_view());
        Reply { view, language: self.language, ..done.unwrap_or_else(Reply::from) }
    }

    fn read_clocks(&mut self) {
        match self.active.as_mut().map_or(Reading::Nothing, ActiveGame::read_clocks) {
            Reading::Nothing => {}
            Reading::SaveDue => self.save(),
            Reading::FlagFell(player) => {
                let name = self.seats()[player.index()].title(player).apart();
                self.notices.push(text!("flag-fell", name));
                self.moved();
            }
        }
    }

    /// Puts a game on the table that is kept nowhere yet.
    fn begin(&mut self, active: ActiveGame) {
        self.sit_down(active, Slot::default());
        self.save();
    }

    fn take_opened(&mut self, active: ActiveGame, notices: Vec<Text>) {
        let slot = Slot::opened(active.record());
        self.sit_down(active, slot);
        self.notices = notices;
    }

    /// Changes games, and returns the one that was there.
    fn sit_down(&mut self, active: ActiveGame, mut slot: Slot) -> Option<(ActiveGame, Slot)> {
        if let Some(autosave) = &mut self.autosave {
            std::mem::swap(&mut autosave.slot, &mut slot);
        }
        let before = self.active.replace(active);
        (self.notices, self.shelved) = (Vec::new(), None);
        self.revise();
        self.begun = self.revision;
        before.map(|before| (before, slot))
    }

    fn moved(&mut self) {
        self.notices.extend(self.active.iter_mut().flat_map(ActiveGame::catch_up));
        self.revise();
        self.save();
    }

    fn revise(&mut self) {
        self.serial += 1;
        self.revision = self.serial;
        self.active.iter_mut().for_each(ActiveGame::think);
    }

    fn save(&mut self) {
        if let (Some(active), Some(autosave)) = (&self.active, &mut self.autosave) {
            autosave.save(active.record());
        }
    }

    fn current_view(&self) -> View {
        View {
            serial: self.serial,
            revision: self.revision,
            sitting: self.begun,
            warning: self.autosave.as_ref().and_then(Autosave::failure),
            notices: self.notices.clone(),
            branched: self.shelved.is_some(),
            ..View::of(self.active.as_ref().map(|active| active.view(self.language)), self.language)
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
