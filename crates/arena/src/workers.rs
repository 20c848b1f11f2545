//! The threads that play the games.
//!
//! A thread cannot be stopped from outside, so one whose bot hangs is left behind. Its game lies
//! on a desk where the caller's thread can take it away, call the forfeit and hire another.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use crate::bout::Bout;
use crate::entrant::Enlisted;
use crate::{Arena, ArenaError, Outcome};

/// How long past its limit a thread is waited for, so that a program's bot can end the program.
const GRACE: Duration = Duration::from_millis(250);
/// How long the threads have to wind up at the end.
const WINDING_UP: Duration = Duration::from_secs(1);
/// As on a main thread, since a bot may search by recursion.
const STACK: usize = 8 << 20;
/// Finished games that may wait for the caller.
const BACKLOG: usize = 256;

struct Job {
    arena: Arena,
    limits: Vec<Duration>,
    numbers: Vec<u64>,
    next: AtomicUsize,
    stop: Arc<AtomicBool>,
}

#[derive(Clone, Default)]
struct Desk(Arc<Mutex<Option<Bout>>>);

impl Desk {
    fn lock(&self) -> MutexGuard<'_, Option<Bout>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) struct Workers {
    job: Arc<Job>,
    staff: Vec<(Desk, JoinHandle<Option<()>>)>,
    outbox: SyncSender<Outcome>,
    inbox: Receiver<Outcome>,
    inspected: Instant,
}

impl Workers {
    /// Starts playing the games of these numbers.
    pub fn start(arena: Arena, numbers: Vec<u64>, threads: usize) -> Result<Self, ArenaError> {
        let threads = threads.min(numbers.len());
        let limits = arena.entrants.iter().map(|entrant| entrant.limit(arena.timeout)).collect();
        let (next, stop) = Default::default();
        let job = Arc::new(Job { arena, limits, numbers, next, stop });
        let (outbox, inbox) = mpsc::sync_channel(BACKLOG);
        let mut workers = Self { job, staff: Vec::new(), outbox, inbox, inspected: Instant::now() };
        (0..threads).try_for_each(|_| workers.hire())?;
        Ok(workers)
    }

    fn hire(&mut self) -> Result<(), ArenaError> {
        let (job, outbox, desk) = (self.job.clone(), self.outbox.clone(), Desk::default());
        let mut bots: Vec<Enlisted> = (job.arena.entrants.iter().zip(&job.limits))
            .map(|(entrant, &limit)| entrant.enlist(limit, &job.stop))
            .collect::<Result<_, _>>()?;
        let own_desk = desk.clone();
        let work = move || loop {
            let &number = job.numbers.get(job.next.fetch_add(1, Ordering::Relaxed))?;
            job.play(number, &mut bots, &own_desk, &outbox)?;
        };
        let thread = std::thread::Builder::new().name("arena".to_owned()).stack_size(STACK);
        self.staff.push((desk, thread.spawn(work).map_err(ArenaError::Thread)?));
        Ok(())
    }

    /// The next game to end, if one does within `patience`.
    pub fn next(&mut self, patience: Duration) -> Result<Option<Outcome>, ArenaError> {
        if self.inspected.elapsed() >= patience {
            for index in 0..self.staff.len() {
                let overdue = self.staff[index].0.lock().take_if(|bout| bout.call_time(GRACE));
                if let Some(bout) = overdue {
                    self.staff.swap_remove(index);
                    self.hire()?;
                    return Ok(Some(self.job.finish(bout)));
                }
            }
            self.inspected = Instant::now();
        }
        Ok(self.inbox.recv_timeout(patience).ok())
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        self.job.stop.store(true, Ordering::Relaxed);
        let deadline = Instant::now() + WINDING_UP;
        let busy = || self.staff.iter().any(|(_, thread)| !thread.is_finished());
        while busy() && Instant::now() < deadline {
            self.inbox.recv_timeout(Duration::from_millis(1)).ok();
        }
    }
}

impl Job {
    /// Plays and reports one game. `None` if the run was stopped or the game taken away.
    fn play(
        &self,
        number: u64,
        bots: &mut [Enlisted],
        desk: &Desk,
        outbox: &SyncSender<Outcome>,
    ) -> Option<()> {
        let mut fixture = self.arena.schedule.fixture(number);
        let mut seated: Vec<_> = fixture.bots.iter().map(|_| None).collect();
        let game =
            self.arena.positions.game(&self.arena.schedule.rules, fixture.deck, fixture.deal);
        let mut bout = Bout::new(game, &fixture, &self.limits);
        let mut view = bout.game.state().clone();
        while let Some(seat) = bout.ask().filter(|_| !self.stopped()) {
            view.clone_from(&bout.game);
            *desk.lock() = Some(bout);
            let answer = catch_unwind(AssertUnwindSafe(|| {
                let bot = bots[fixture.bots[seat]].bot(&mut seated[seat]);
                carcassonne_bots::ask(bot, &view, &mut fixture.rngs[seat])
            }));
            bout = desk.lock().take()?;
            bout.answer(seat, answer);
        }
        (!self.stopped()).then(|| outbox.send(self.finish(bout)).ok())??;
        // A bot that panics as it is dropped must not take the thread with it.
        catch_unwind(AssertUnwindSafe(|| drop(seated))).ok();
        Some(())
    }

    fn finish(&self, bout: Bout) -> Outcome {
        let mut outcome = bout.finish();
        if self.arena.luck {
            outcome.measure_luck();
        }
        outcome
    }

    fn stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }
}
