//! One game at the table: whose decision is due, and how far undo goes.

use carcassonne::{Action, Game, Move, Phase, Rng, State};
use carcassonne_bots::BotSpec;
use carcassonne_record::Record;

use super::job::{Job, Progress};
use super::review::{self, Review};
use super::{Refusal, random_seed};
use crate::Seat;
use crate::view::{Art, Frame, GameView, Suggestion, Verdict};

pub struct Sitting {
    record: Record,
    seats: Vec<Seat>,
    art: Art,
    /// The move of the computer player whose turn it is.
    thought: Option<Job<Move>>,
    hinting: Option<Job<Move>>,
    hint: Option<Move>,
    review: Review,
}

impl Sitting {
    pub fn new(mut record: Record, mut seats: Vec<Seat>) -> Self {
        seats.resize(record.game.rules().player_count(), Seat::default());
        Seat::write(&seats, &mut record);
        let (art, review) = (Art::new(record.game.rules()), Review::default());
        Self { record, seats, art, thought: None, hinting: None, hint: None, review }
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

    pub fn art(&self) -> &Art {
        &self.art
    }

    pub fn verdicts(&self) -> &[Verdict] {
        self.review.verdicts()
    }

    /// Takes another record with the same rules.
    pub fn set_record(&mut self, record: Record, seats: Vec<Seat>) {
        (self.record, self.seats) = (record, seats);
        Seat::write(&self.seats, &mut self.record);
    }

    pub fn view(&self) -> GameView {
        let game = self.game();
        let mut view = GameView::new(game, &self.seats, &self.art.key, self.verdicts());
        view.thinking = self.bot_due(game).is_some();
        view.hinting = self.hinting.is_some();
        view.hint = self.hint.map(|hint| Suggestion::new(game.rules(), tile_in_play(game), hint));
        view.reviewing = self.review.is_running();
        view.can_undo = self.undone().is_some();
        view.can_redo = game.can_redo();
        view
    }

    /// The position after so many turns.
    pub fn frame(&self, turn: usize) -> Result<Frame, Refusal> {
        Ok(Frame::new(self.at(turn)?.state()))
    }

    fn at(&self, turn: usize) -> Result<Game, Refusal> {
        let mut game = self.game().clone();
        if turn > game.turn_count() {
            return Err(Refusal::because(format!("the game has not reached turn {turn}")));
        }
        game.seek(turn);
        Ok(game)
    }

    /// The computer player whose move is due. Tiles that are drawn by hand are named by people.
    fn bot_due(&self, state: &State) -> Option<BotSpec> {
        self.seats[state.to_act()?.index()].bot.filter(|_| state.phase() != Phase::Draw)
    }

    /// Whether someone at the screen has something to decide.
    fn waits_for_person(&self, state: &State) -> bool {
        self.bot_due(state).is_none() && !can_only_pass(state)
    }

    pub fn play(&mut self, action: Action) -> Result<(), Refusal> {
        if self.bot_due(self.game()).is_some() {
            return Err(Refusal::because("it is a computer player's turn"));
        }
        let game = &mut self.record.game;
        game.play(action).map_err(Refusal::because)?;
        if can_only_pass(game) {
            game.play(Action::Pass).map_err(Refusal::because)?;
        }
        Ok(())
    }

    /// Plays the computer's move if it is ready, and returns whether it was.
    pub fn advance(&mut self) -> Result<bool, Refusal> {
        match self.thought.as_ref().map(Job::poll) {
            None | Some(Progress::Working) => Ok(false),
            Some(Progress::Ended) => Err(Refusal::because("the computer player found no move")),
            Some(Progress::Result(turn)) => {
                let game = &mut self.record.game;
                let played = match game.phase() {
                    Phase::Claim => game.play(turn.choice.into()),
                    _ => game.play_turn(turn),
                };
                played.map(|_| true).map_err(Refusal::because)
            }
        }
    }

    /// The game before the last decision of a person.
    fn undone(&self) -> Option<Game> {
        let mut game = self.game().clone();
        while game.undo() {
            if self.waits_for_person(&game) {
                return Some(game);
            }
        }
        None
    }

    pub fn undo(&mut self) -> Result<(), Refusal> {
        self.record.game = self.undone().ok_or(Refusal::because("there is nothing to undo"))?;
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), Refusal> {
        if !self.record.game.redo() {
            return Err(Refusal::because("there is nothing to redo"));
        }
        while !self.waits_for_person(self.game()) && self.record.game.redo() {}
        Ok(())
    }

    pub fn end(&mut self) -> Result<(), Refusal> {
        self.record.game.end_early().map(drop).map_err(Refusal::because)
    }

    /// Lets the table draw the tiles from now on.
    pub fn shuffle(&mut self) -> Result<(), Refusal> {
        if self.game().phase() != Phase::Draw {
            return Err(Refusal::because("the tiles are shuffled only when a draw is due"));
        }
        self.record.game.reshuffle(random_seed());
        Ok(())
    }

    pub fn reseat(&mut self, seats: Vec<Seat>, turn: Option<usize>) -> Result<(), Refusal> {
        if seats.len() != self.seats.len() {
            return Err(Refusal::because(format!("this game has {} seats", self.seats.len())));
        }
        if let Some(turn) = turn {
            self.record.game = self.at(turn)?;
        }
        Seat::write(&seats, &mut self.record);
        self.seats = seats;
        Ok(())
    }

    /// Drops the thoughts about the position before, and starts those that this one needs.
    pub fn think(&mut self) {
        let game = &self.record.game;
        self.thought = self.bot_due(game).map(|bot| {
            let state = game.state().clone();
            Job::once(move || choose(bot, &state))
        });
        // A hint whose placement was followed still says what to do with the follower.
        let followed = (game.phase() == Phase::Claim).then(|| game.last_tile().placement());
        self.hint = self.hint.filter(|hint| Some(hint.placement) == followed);
        self.hinting = None;
        self.review.keep_what_holds(game);
    }

    pub fn ask_for_hint(&mut self) -> Result<(), Refusal> {
        let state = self.game().state().clone();
        if !matches!(state.phase(), Phase::Place | Phase::Claim) {
            return Err(Refusal::because("a hint needs a tile to play"));
        }
        if self.hint.is_none() && self.hinting.is_none() {
            self.hinting = Some(Job::once(move || review::advise(&state)));
        }
        Ok(())
    }

    pub fn start_review(&mut self) {
        self.review.start(&self.record.game);
    }

    /// Takes in what the hint and the review have found, and returns whether that was anything.
    pub fn collect(&mut self) -> bool {
        let news = self.review.collect();
        match self.hinting.as_ref().map(Job::poll) {
            None | Some(Progress::Working) => return news,
            Some(Progress::Result(hint)) => self.hint = Some(hint),
            Some(Progress::Ended) => {}
        }
        self.hinting = None;
        true
    }
}

fn can_only_pass(state: &State) -> bool {
    state.legal_choices().len() == 1
}

fn tile_in_play(state: &State) -> carcassonne::TileKind {
    state.hand().unwrap_or_else(|| state.last_tile().tile())
}

/// A bot's move. For a tile that is placed already, any bot takes the analysis's advice.
fn choose(bot: BotSpec, state: &State) -> Option<Move> {
    if state.phase() == Phase::Place {
        return bot.build().choose(state, &mut Rng::new(state.key())).ok();
    }
    review::advise(state)
}
