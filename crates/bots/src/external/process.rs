//! A running program, which leaves nothing running behind it.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

/// The longest line that is read, in bytes.
const MAX_LINE: u64 = 1024;
/// How long a program has to exit by itself once its input or output is closed, and how long an
/// answer may still take once it has exited.
const GRACE: Duration = Duration::from_millis(500);

/// A thread does the writing and reading, since either can block for ever.
#[derive(Debug)]
pub(super) struct Process {
    child: Child,
    /// `None` once it has been ended.
    group: Option<Group>,
    /// Dropping this closes the program's input.
    errands: Option<Sender<String>>,
    lines: Receiver<String>,
    /// When the program was first seen to have exited.
    exited: Option<Instant>,
    /// The id of the process that started it.
    parent: u32,
}

/// The program will write no more. It has exited, or else closed its input or output.
pub(super) struct Gone(pub Option<ExitStatus>);

impl Process {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let (mut child, group) = Group::start(command)?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (errands, inbox) = mpsc::channel();
        let (outbox, lines) = mpsc::channel();
        let (group, errands, parent) = (Some(group), Some(errands), std::process::id());
        let process = Self { child, group, errands, lines, exited: None, parent };
        let (input, output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        std::thread::Builder::new().spawn(move || relay(&inbox, input, output, &outbox))?;
        Ok(process)
    }

    /// False in the child of a fork, where the thread is missing and the program is the parent's.
    pub fn is_ours(&self) -> bool {
        self.parent == std::process::id()
    }

    /// Writes this text, which may be empty, and then has the next line read.
    pub fn send(&self, text: String) {
        if let Some(errands) = &self.errands {
            errands.send(text).ok();
        }
    }

    /// The line that follows [`Self::send`], if it comes within `patience`.
    pub fn line(&mut self, patience: Duration) -> Result<Option<String>, Gone> {
        match self.lines.recv_timeout(patience) {
            Ok(line) => Ok(Some(line)),
            Err(RecvTimeoutError::Disconnected) => Err(Gone(self.exit_status())),
            // Its output stays open after its exit if it has a child that holds the pipe.
            Err(RecvTimeoutError::Timeout) => match self.child.try_wait() {
                Ok(Some(status))
                    if self.exited.get_or_insert_with(Instant::now).elapsed() > GRACE =>
                {
                    Err(Gone(Some(status)))
                }
                _ => Ok(None),
            },
        }
    }

    /// Waits a moment for the program to exit.
    fn exit_status(&mut self) -> Option<ExitStatus> {
        let deadline = Instant::now() + GRACE;
        loop {
            match self.child.try_wait() {
                Ok(None) if Instant::now() < deadline => std::thread::sleep(GRACE / 250),
                status => return status.ok().flatten(),
            }
        }
    }

    /// Ends the program at once, with all that it started.
    pub fn kill(&mut self) {
        if let Some(group) = self.group.take() {
            group.end();
            self.child.kill().ok();
            self.child.wait().ok();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.is_ours() {
            self.errands = None;
            self.exit_status();
            self.kill();
        } else {
            // The missing thread may hold the channels' locks, so their ends must not be dropped.
            std::mem::forget(self.errands.take());
            std::mem::forget(std::mem::replace(&mut self.lines, mpsc::channel().1));
        }
    }
}

/// Writes each text and brings back the next line that is not blank.
fn relay(
    errands: &Receiver<String>,
    mut input: impl Write,
    output: impl Read,
    lines: &Sender<String>,
) -> Option<()> {
    let mut output = BufReader::new(output);
    for text in errands {
        input.write_all(text.as_bytes()).ok()?;
        let line = loop {
            let mut line = Vec::new();
            output.by_ref().take(MAX_LINE).read_until(b'\n', &mut line).ok().filter(|&n| n > 0)?;
            match String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim() {
                "" => {}
                text => break text.to_owned(),
            }
        };
        lines.send(line).ok()?;
    }
    Some(())
}

/// The program's own process group. There it can be ended with all that it started, and Ctrl-C at
/// the terminal does not look like a crash.
///
/// A watchdog in the group waits on a pipe from us, and kills the group when that closes. So the
/// group ends however we do, with no signal handler that a host such as Python would have to share.
/// As a member, the watchdog also keeps the group's id from being reused after the program's exit.
#[cfg(unix)]
#[derive(Debug)]
struct Group {
    id: rustix::process::Pid,
    /// `None` on a system without a shell.
    watchdog: Option<Child>,
}

#[cfg(unix)]
impl Group {
    fn start(command: &mut Command) -> io::Result<(Child, Self)> {
        use std::os::unix::process::CommandExt;
        let child = command.process_group(0).spawn()?;
        let id = rustix::process::Pid::from_child(&child);
        let watchdog = Command::new("/bin/sh")
            .args(["-c", "trap '' HUP INT TERM; read -r line; kill -s KILL 0"])
            .process_group(id.as_raw_nonzero().get())
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn();
        Ok((child, Self { id, watchdog: watchdog.ok() }))
    }

    fn end(self) {
        rustix::process::kill_process_group(self.id, rustix::process::Signal::KILL).ok();
        if let Some(mut watchdog) = self.watchdog {
            watchdog.wait().ok();
        }
    }
}

/// Without process groups, only the program itself is ended.
#[cfg(not(unix))]
#[derive(Debug)]
struct Group;

#[cfg(not(unix))]
impl Group {
    fn start(command: &mut Command) -> io::Result<(Child, Self)> {
        Ok((command.spawn()?, Self))
    }

    fn end(self) {}
}
