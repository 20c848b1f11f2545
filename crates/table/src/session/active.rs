//! One game at the table: whose decision is due, and how far undo goes.

use carcassonne::{Action, Deal, Decision, Game, State};
use carcassonne_bots::{Answer, BotSpec};
use carcassonne_record::Record;

use super::correction::{self, Waiting};
use super::hint::Hint;
use super::job::{Job, Progress};
use super::review::Review;
use super::tasks::Decide;
use super::tournament::{Reading, Tournament, forfeit};
use super::{Refusal, random_seed};
use crate::Seat;
use crate::host::now;
use crate::language::{Language, Text, text};
use crate::view::{Activity, Findings, GameView, Step, seek_turn};

pub struct ActiveGame {
    record: Record,
    seats: Vec<Seat>,
    /// The answer of the computer player whose decision is due.
    thought: Option<Job<Answer>>,
    hint: Hint,
    review: Review,
    waiting: Waiting,
    tournament: Tournament,
    /// The refereed game as it was when the rest of its tiles were shuffled.
    unshuffled: Option<Game>,
}

impl ActiveGame {
    pub fn new(mut record: Record, mut seats: Vec<Seat>) -> Self {
        seats.resize(record.game.rules().player_count(), Seat::default());
        Seat::write(&seats, &mut record);
        let (hint, review, waiting) = Default::default();
        let tournament = Tournament::of(&record);
        Self { record, seats, tournament, thought: None, hint, review, waiting, unshuffled: None }
    }

    pub fn from_record(record: Record) -> Self {
        let seats = Seat::of(&record);
        Self::new(record, seats)
    }

    pub fn game(&self) -> &Game {
        &self.record.game
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    pub fn findings(&self) -> &Findings {
        &self.review.findings
    }

    /// Takes another record with the same rules.
    pub fn set_record(&mut self, record: Record, seats: Vec<Seat>) {
        if record.game != self.record.game {
            (self.waiting, self.unshuffled) = Default::default();
        }
        // Clocks that run here are ahead of any copy of them.
        if self.tournament.is_friendly() {
            self.tournament = Tournament::of(&record);
        }
        (self.record, self.seats) = (record, seats);
        Seat::write(&self.seats, &mut self.record);
        self.tournament.write(&mut self.record);
    }

    pub fn view(&self, language: Language) -> GameView {
        let game = self.game();
        let out_of_time = self.tournament.out_of_time();
        let mut view = GameView::new(game, &self.seats, self.findings(), &out_of_time, language);
        view.activity = Activity {
            terms: self.tournament.terms,
            aids: self.has_aids(),
            clocks: self.tournament.clocks(),
            can_undo: self.may_undo() && self.undone().is_some(),
            can_redo: game.can_redo(),
            refereed: correction::is_refereed(game),
            waiting_turns: self.waiting.len(),
            thinking: self.bot_due(game).is_some(),
            hinting: self.hint.is_running(),
            reviewing: self.review.is_running(),
            hint: self.hint.suggestion(),
        };
        view
    }

    /// The game after so many turns.
    pub fn at(&self, turn: usize) -> Result<Game, Refusal> {
        let mut game = self.game().clone();
        if turn > game.turn_count() {
            return Err(text!("turn-not-reached", turn).into());
        }
        seek_turn(&mut game, turn);
        Ok(game)
    }

    /// Another line of this game, which keeps what the review found on the turns that they share.
    fn branch(&self, game: Game, seats: Vec<Seat>) -> Self {
        let mut record = self.record.clone();
        record.game = game;
        Self { review: self.review.copy(), ..Self::new(record, seats) }
    }

    /// The same with aids, and no clocks.
    fn friendly(mut self) -> Self {
        self.tournament = Tournament::default();
        Tournament::erase(&mut self.record);
        self
    }

    /// A line that goes on from after a turn.
    pub fn playing_on(&self, turn: usize, seats: Vec<Seat>) -> Result<Self, Refusal> {
        self.check_count(&seats)?;
        Ok(self.branch(self.at(turn)?, seats).friendly())
    }

    /// A line with the review's move in the place of a turn, and the computer in the other seats.
    pub fn trying(&self, turn: usize) -> Result<Self, Refusal> {
        let verdict = self.findings().verdicts.iter().find(|verdict| verdict.turn == turn);
        let better = verdict.ok_or(text!("not-reviewed"))?.better;
        let (mut game, mut seats) = (self.at(turn - 1)?, self.seats.clone());
        // What came before its placement, such as the naming of its tile, comes again.
        while game.turn_count() < turn && game.redo() {}
        game.undo();
        for (seat, player) in seats.iter_mut().zip(game.rules().players()) {
            seat.bot = (game.to_act() != Some(player)).then(|| seat.bot.unwrap_or(BotSpec::EXPERT));
        }
        game.play_move(better)?;
        if game.deal().seed.is_none() {
            let drawn = self.game().without_hidden_tiles().deal().draws.clone().into_iter();
            let draws = drawn.chain(self.game().upcoming().iter().copied());
            game = with_draws(&game, draws).unwrap_or(game);
        }
        Ok(self.branch(game, seats).friendly())
    }

    /// A line in which a turn is entered again, and the later ones then follow.
    pub fn correcting(&self, turn: usize) -> Result<Self, Refusal> {
        if self.waiting.len() > 0 && turn < self.game().turn_number() {
            return Err(text!("correction-first").into());
        }
        let (game, waiting) = correction::reopen(self.game(), turn)?;
        let waiting = if self.waiting.len() > 0 { self.waiting.clone() } else { waiting };
        Ok(Self { waiting, ..self.branch(game, self.seats.clone()) })
    }

    /// Plays the turns that waited for this one, and says which were not legal.
    pub fn catch_up(&mut self) -> Vec<Text> {
        self.waiting.catch_up(&mut self.record.game)
    }

    pub fn drop_waiting(&mut self) -> Result<(), Refusal> {
        self.waiting = Waiting::default();
        Ok(())
    }

    /// The computer player whose decision is due. What is left to chance is named by people.
    fn bot_due(&self, state: &State) -> Option<BotSpec> {
        self.seats[state.to_act()?.index()].bot.filter(|_| state.chances().next().is_none())
    }

    /// Whether someone at the screen has something to decide.
    fn waits_for_person(&self, state: &State) -> bool {
        self.bot_due(state).is_none() && !can_only_pass(state)
    }

    pub fn play(&mut self, action: Action) -> Result<(), Refusal> {
        if self.bot_due(self.game()).is_some() {
            return Err(text!("computers-turn").into());
        }
        let game = &mut self.record.game;
        game.play(action)?;
        if can_only_pass(game) {
            game.play(Action::Pass)?;
        }
        self.start_clocks();
        Ok(())
    }

    /// Plays the computer's decision if it is ready, and returns whether it was.
    pub fn advance(&mut self) -> Result<bool, Refusal> {
        match self.thought.as_ref().map(Job::poll) {
            None | Some(Progress::Working) => Ok(false),
            Some(Progress::Lost) => {
                self.ask_bot();
                Ok(false)
            }
            Some(Progress::Ended) => Err(text!("computer-stuck").into()),
            Some(Progress::Result(answer)) => {
                answer.play_on_game(&mut self.record.game).map(|_| true).map_err(Refusal::from)
            }
        }
    }

    /// The game before the last decision of a person, which may have been to shuffle.
    fn undone(&self) -> Option<Game> {
        let mut game = self.game().clone();
        let shuffled_at = self.unshuffled.as_ref().map(|before| before.events().len());
        while game.undo() && Some(game.events().len()) > shuffled_at {
            if self.waits_for_person(&game) {
                return Some(game);
            }
        }
        self.unshuffled.clone()
    }

    /// A referee's undo only mends what was entered, so it is no aid.
    fn may_undo(&self) -> bool {
        self.has_aids() || correction::is_refereed(self.game())
    }

    pub fn undo(&mut self) -> Result<(), Refusal> {
        if !self.may_undo() {
            return Err(text!("no-aids").into());
        }
        self.record.game = self.undone().ok_or(text!("nothing-to-undo"))?;
        self.unshuffled.take_if(|before| *before == self.record.game);
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), Refusal> {
        if !self.record.game.redo() {
            return Err(text!("nothing-to-redo").into());
        }
        while !self.waits_for_person(self.game()) && self.record.game.redo() {}
        Ok(())
    }

    /// Carries out what anyone at the table may decide at any time.
    pub fn apply(&mut self, decision: Decision) -> Result<(), Refusal> {
        self.record.game.apply(decision).map(drop).map_err(Refusal::from)
    }

    /// Lets the table draw the tiles from now on.
    pub fn shuffle(&mut self) -> Result<(), Refusal> {
        if !self.game().phase().is_chance() {
            return Err(text!("shuffle-not-due").into());
        }
        if self.waiting.len() > 0 {
            return Err(text!("correction-first").into());
        }
        self.unshuffled = Some(self.game().clone());
        self.record.game.reshuffle(random_seed());
        Ok(())
    }

    fn check_count(&self, seats: &[Seat]) -> Result<(), Refusal> {
        if seats.len() != self.seats.len() {
            return Err(text!("seat-count", count = self.seats.len()).into());
        }
        Ok(())
    }

    pub fn reseat(&mut self, seats: Vec<Seat>) -> Result<(), Refusal> {
        self.check_count(&seats)?;
        Seat::write(&seats, &mut self.record);
        self.seats = seats;
        Ok(())
    }

    /// Drops the thoughts about the position before, and starts those that this one needs.
    pub fn think(&mut self) {
        let game = &self.record.game;
        let person = game.to_act().filter(|player| self.seats[player.index()].bot.is_none());
        self.tournament.hand_to(person, game.turn_count(), now());
        self.tournament.write(&mut self.record);
        self.ask_bot();
        self.hint.keep_if_followed(&self.record.game);
        self.review.keep_what_holds(&self.record.game);
    }

    fn ask_bot(&mut self) {
        let decide = |bot| Job::spawn(Decide(bot, self.game().state().clone()));
        self.thought = self.bot_due(self.game()).map(decide);
    }

    pub fn has_aids(&self) -> bool {
        self.tournament.terms.aids || self.game().is_over()
    }

    pub fn start_clocks(&mut self) {
        self.tournament.pause(false);
    }

    pub fn pause(&mut self, paused: bool) -> Result<(), Refusal> {
        self.tournament.clocks().ok_or(text!("no-clocks"))?;
        self.tournament.pause(paused);
        Ok(())
    }

    /// Brings the clocks up to date, and takes out a player whose time is up.
    pub fn read_clocks(&mut self) -> Reading {
        let reading = self.tournament.read(now());
        self.tournament.write(&mut self.record);
        if let Reading::FlagFell(player) = reading {
            let forfeited = self.apply(forfeit(self.game(), player));
            debug_assert!(forfeited.is_ok(), "a clock runs only for a player who is in the game");
        }
        reading
    }

    pub fn ask_for_hint(&mut self) -> Result<(), Refusal> {
        self.hint.start(&self.record.game)
    }

    pub fn start_review(&mut self) {
        self.review.start(&self.record.game);
    }

    /// Takes in what the hint and the review have found, and returns whether that was anything.
    pub fn collect(&mut self) -> bool {
        self.review.collect(&self.record.game) | self.hint.collect(&self.record.game)
    }
}

fn can_only_pass(state: &State) -> bool {
    Step::of(state) == Step::Choose && state.legal_actions() == [Action::Pass]
}

/// The same game with a deal that begins with these tiles, if they are the ones that it drew.
fn with_draws(game: &Game, draws: impl Iterator<Item = carcassonne::TileKind>) -> Option<Game> {
    let mut dealt = correction::restarted(game, Deal::new(None, draws)).ok()?;
    game.written_turns().iter().try_for_each(|turn| correction::replay(&mut dealt, turn)).ok()?;
    Some(dealt)
}
