//! What each request does to a session.

use carcassonne::{Decision, Player};
use carcassonne_record::Record;

use super::active::ActiveGame;
use super::autosave::Slot;
use super::files::{self, Opened};
use super::links::Links;
use super::lobby::{self, Lobby};
use super::protocol::Op;
use super::{Refusal, Reply, Session, random_seed};
use crate::Seat;
use crate::language::{Text, text};
use crate::view::{Art, Frame, open_cells};

impl Session {
    pub(super) fn carry_out(&mut self, op: Op) -> Result<Reply, Refusal> {
        let (mut reply, language) = (Reply::default(), self.language);
        match op {
            Op::View => {}
            Op::Art => reply.art = Some(Art::new(self.seated()?.game().rules(), language)),
            Op::Lobby { saved } => reply.lobby = Some(Lobby::new(self.autosave.as_ref(), saved)),
            Op::Frame { turn } => reply.frame = Some(Frame::new(self.seated()?.at(turn)?.state())),
            Op::Cells { turn: None } => reply.cells = Some(open_cells(self.aided()?.game())),
            Op::Cells { turn: Some(turn) } => {
                reply.cells = Some(open_cells(self.aided()?.at(turn)?.state()));
            }
            Op::Export { format } => reply.file = Some(format.export(self.seated()?, language)),
            Op::Links { turn } => {
                let active = self.seated()?;
                let past = turn.map(|turn| active.at(turn)).transpose()?;
                reply.links =
                    Some(Links::new(active.record(), past.as_ref().unwrap_or(active.game())));
            }
            Op::Count(counting) => reply.counted = Some(counting.count(language)?),
            Op::PlayOn { draft, referee } => {
                self.check_bots(&draft.seats)?;
                let game = draft.going_on((!referee).then(random_seed))?;
                self.begin(ActiveGame::new(Record::new(game), draft.seats));
            }
            Op::New(setup) => {
                self.check_bots(&setup.seats)?;
                self.begin(lobby::set_up(*setup)?);
            }
            Op::Open(upload) => return self.carry_out(Op::Opened(files::open(&upload))),
            Op::Opened(Err(refusal)) => return Err(refusal),
            Op::Opened(Ok(Opened::One(active, notices))) => self.take_opened(*active, notices),
            Op::Opened(Ok(Opened::Several(games, more))) => {
                (reply.games, reply.more_games) = (Some(games), Some(more));
            }
            Op::Resume { id } => {
                let (record, slot) = self.autosave.as_ref().ok_or(Refusal::NoGame)?.resume(&id)?;
                self.sit_down(ActiveGame::from_record(record), slot);
            }
            Op::Seats { seats, turn } => {
                self.check_bots(&seats)?;
                match turn {
                    None => self.change(|active| active.reseat(seats))?,
                    Some(turn) => self.branch(turn, |active| active.playing_on(turn, seats))?,
                }
            }
            Op::Try { turn } => {
                self.branch(turn.saturating_sub(1), |active| active.trying(turn))?
            }
            Op::Correct { turn } => self.correct(turn)?,
            Op::Back => {
                let (active, slot) = self.shelved.take().ok_or(text!("no-way-back"))?;
                self.sit_down(active, slot);
            }
            Op::Advance => {
                if self.seated()?.advance()? {
                    self.moved();
                }
            }
            Op::DropWaiting => self.change(ActiveGame::drop_waiting)?,
            Op::Play { action } => self.change(|active| active.play(action))?,
            Op::Undo => self.change(ActiveGame::undo)?,
            Op::Redo => self.change(ActiveGame::redo)?,
            Op::End => self.change(|active| active.apply(Decision::EndEarly))?,
            Op::Leave { player } => {
                self.change(|active| active.apply(Decision::Leave(Player::new(player))))?
            }
            Op::Shuffle => self.change(ActiveGame::shuffle)?,
            Op::Pause { paused } => self.change(|active| active.pause(paused))?,
            Op::Hint => {
                self.aided()?.ask_for_hint()?;
                self.serial += 1;
            }
            Op::Review => {
                self.aided()?.start_review();
                self.serial += 1;
            }
            Op::Dismiss => {
                self.notices.clear();
                self.serial += 1;
            }
        }
        Ok(reply)
    }

    fn seated(&mut self) -> Result<&mut ActiveGame, Refusal> {
        self.active.as_mut().ok_or(Refusal::NoGame)
    }

    /// The game, if aids can be had in it.
    fn aided(&mut self) -> Result<&mut ActiveGame, Refusal> {
        let active = self.seated()?;
        if active.has_aids() { Ok(active) } else { Err(text!("no-aids").into()) }
    }

    /// The page may seat the levels, and any bot that the session's owner has seated.
    fn check_bots(&self, seats: &[Seat]) -> Result<(), Refusal> {
        let seated = |bot| self.seats().iter().any(|seat| seat.bot == Some(bot));
        let mut bots = seats.iter().filter_map(|seat| seat.bot);
        match bots.find(|&bot| !crate::seat::is_level(bot) && !seated(bot)) {
            Some(bot) => Err(text!("not-a-level", bot = Text::plain(bot)).into()),
            None => Ok(()),
        }
    }

    fn change(
        &mut self,
        how: impl FnOnce(&mut ActiveGame) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        how(self.seated()?)?;
        self.moved();
        Ok(())
    }

    /// Goes on with another line of the game, in a file of its own. The first line is shelved,
    /// and stays so however many branches follow.
    fn branch(
        &mut self,
        turn: usize,
        how: impl FnOnce(&ActiveGame) -> Result<ActiveGame, Refusal>,
    ) -> Result<(), Refusal> {
        let (branch, shelved) = (how(self.aided()?)?, self.shelved.take());
        let before = self.sit_down(branch, Slot::branch(turn));
        self.shelved = shelved.or(before);
        self.save();
        Ok(())
    }

    /// A corrected game is the real one. Its turns as they were stay in their file, unless only
    /// the turn under way is entered again.
    fn correct(&mut self, turn: usize) -> Result<(), Refusal> {
        let active = self.seated()?;
        let corrected = active.correcting(turn)?;
        if turn == active.game().turn_number() {
            *active = corrected;
        } else {
            self.sit_down(corrected, Slot::branch(turn - 1));
        }
        self.revise();
        self.save();
        Ok(())
    }
}
