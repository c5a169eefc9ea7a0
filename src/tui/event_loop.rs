//! The loop that sleeps on one channel, and draws only after a change.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};
use std::{io, thread};

use crossterm::event::{self, Event};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::action::Action;
use super::keeper::Keeper;
use super::motion::{self, Motion};
use super::state::{App, Effects, Launch};
use super::terminal::{FrameWriter, TerminalGuard};
use super::view;
use super::{ambiguous_width, input};
use crate::course::Progress;
use crate::files::{FileFault, FileWatcher, Library, finish_saves};
use crate::picture::Look;
use crate::student::process::Turn;

/// A burst of keys is taken in for this long before the screen catches up.
const LONGEST_BURST: Duration = Duration::from_millis(12);

enum Message {
    Input(io::Result<Event>),
    Action(Action),
    Resumed,
    Saved(Result<Progress, FileFault>),
    /// A step that moves needs its next frame.
    Frame,
    /// The terminal has answered that it draws ambiguous characters wide.
    #[cfg(unix)]
    AmbiguousIsWide,
    /// Something has happened to the files of this watcher, or to a folder above them.
    PathChanged(usize),
}

struct EventLoop {
    app: App,
    look: Look,
    terminal: Terminal<CrosstermBackend<FrameWriter>>,
    guard: TerminalGuard,
    sender: Sender<Message>,
    next_tick: Option<Instant>,
    motion: Motion,
    keeper: Option<Keeper>,
    /// They watch the current maze, the courses and a program, if the system can.
    watchers: [(Vec<PathBuf>, Option<FileWatcher>); 3],
}

pub(crate) fn run(library: Library, launch: Launch, look: Look) -> io::Result<()> {
    let (sender, messages) = channel();
    let resumed = sender.clone();
    let guard = TerminalGuard::new(move || drop(resumed.send(Message::Resumed)))?;
    // Starting crossterm's reader before the first frame means that no resize is missed.
    event::poll(Duration::ZERO)?;
    let is_wide = !look.ascii && ambiguous_width::ask()?.unwrap_or(false);
    let look = if is_wide { look.for_wide_ambiguous() } else { look };
    read_input(sender.clone(), !look.ascii);
    let terminal = Terminal::new(CrosstermBackend::new(FrameWriter::default()))?;
    let (saved, file) = (sender.clone(), launch.progress_file.clone());
    let progress = file.as_ref().map_or(Ok(Progress::default()), |file| file.read());
    let report = move |result| drop(saved.send(Message::Saved(result)));
    let keeper = file.map(|file| Keeper::start(file, report)).transpose()?;
    let (app, effects) = App::new(library, launch, progress);
    let watchers = Default::default();
    let mut event_loop = EventLoop {
        app,
        look,
        terminal,
        guard,
        sender,
        next_tick: None,
        motion: Motion::default(),
        keeper,
        watchers,
    };
    // The first frame comes before the background work, which would compete with it.
    event_loop.draw()?;
    event_loop.carry_out(effects)?;
    let outcome = event_loop.run(&messages);
    event_loop.keeper.take().into_iter().for_each(Keeper::finish);
    Turn::end_all();
    // A save may still be running on its thread, which would end with the process.
    finish_saves();
    outcome
}

#[cfg_attr(not(unix), allow(unused_variables))]
fn read_input(sender: Sender<Message>, is_answer_due: bool) {
    thread::spawn(move || {
        #[cfg(unix)]
        if is_answer_due {
            ambiguous_width::listen(
                |event| drop(sender.send(Message::Input(Ok(event)))),
                || drop(sender.send(Message::AmbiguousIsWide)),
            );
        }
        let mut held = input::HeldKeys::default();
        let error = loop {
            match input::read(&mut held) {
                Ok(events) => {
                    events.into_iter().for_each(|it| drop(sender.send(Message::Input(Ok(it)))))
                }
                Err(error) => break error,
            }
        };
        let _ = sender.send(Message::Input(Err(error)));
    });
}

impl EventLoop {
    fn run(&mut self, messages: &Receiver<Message>) -> io::Result<()> {
        loop {
            self.watch_files();
            let mut next = Some(self.wait(messages));
            let burst_ends = Instant::now() + LONGEST_BURST;
            while let Some(message) = next {
                if self.handle(message)? {
                    return Ok(());
                }
                next = (Instant::now() < burst_ends).then(|| messages.try_recv().ok()).flatten();
            }
            self.draw()?;
        }
    }

    fn draw(&mut self) -> io::Result<()> {
        let step = self.app.step().filter(|_| !self.look.is_still);
        self.look.moving = self.motion.progress(step, Instant::now());
        let drawn = self.terminal.draw(|frame| {
            let zones = view::draw(&self.app, self.look, frame.buffer_mut());
            self.app.note_frame(zones);
        });
        drawn.map(drop)
    }

    fn wait(&mut self, messages: &Receiver<Message>) -> Message {
        let (now, interval) = (Instant::now(), self.app.tick_interval());
        self.next_tick =
            interval.map(|it| self.next_tick.map_or(now + it, |due| due.min(now + it)));
        let next_frame = self.motion.is_moving().then_some(now + motion::FRAME);
        let Some(due) = self.next_tick.into_iter().chain(next_frame).min() else {
            return messages.recv().unwrap_or(Message::Action(Action::Quit));
        };
        messages.recv_timeout(due.saturating_duration_since(now)).unwrap_or_else(|_| {
            let Some(interval) = interval.filter(|_| self.next_tick == Some(due)) else {
                return Message::Frame;
            };
            self.next_tick = Some((due + interval).max(now));
            Message::Action(Action::Tick)
        })
    }

    /// Returns true if it is time to quit.
    fn handle(&mut self, message: Message) -> io::Result<bool> {
        let effects = match message {
            Message::Input(event) => self.app.receive(&event?),
            Message::Action(action) => self.app.update(action),
            Message::PathChanged(watcher) => {
                // `watch_files` makes the watcher anew, and then has the files read.
                self.watchers[watcher] = Default::default();
                return Ok(false);
            }
            #[cfg(unix)]
            Message::AmbiguousIsWide => {
                self.look = self.look.for_wide_ambiguous();
                return self.draw_anew().map(|()| false);
            }
            Message::Saved(result) => self.app.take_saved(result),
            Message::Frame => return Ok(false),
            Message::Resumed => return self.take_terminal_again().map(|()| false),
        };
        self.carry_out(effects)
    }

    fn carry_out(&mut self, effects: Effects) -> io::Result<bool> {
        self.keeper.iter().for_each(|keeper| keeper.save(effects.progress.clone()));
        for job in effects.jobs {
            let sender = self.sender.clone();
            thread::Builder::new()
                .spawn(move || job(&|| drop(sender.send(Message::Action(Action::Wake)))))?;
        }
        if effects.suspend {
            self.guard.suspend();
        }
        Ok(effects.quit)
    }

    fn take_terminal_again(&mut self) -> io::Result<()> {
        self.guard.take()?;
        self.draw_anew()
    }

    fn draw_anew(&mut self) -> io::Result<()> {
        // Resizing clears the screen and forgets the last frame, without asking the terminal anything.
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }

    fn watch_files(&mut self) {
        let file = self.app.current_file().map(|file| &self.app.library.files[file]);
        let maze = Vec::from_iter(file.and_then(|it| it.origin.path()).map(PathBuf::from));
        let courses = self.app.library.course_paths().map(PathBuf::from).collect();
        let program = self.app.screen.watching.as_ref().map_or(Vec::new(), |it| it.files.clone());
        let wanted = [
            (maze, Action::FileChanged),
            (courses, Action::CourseChanged),
            (program, Action::ProgramChanged),
        ];
        for (index, (paths, action)) in wanted.into_iter().enumerate() {
            if paths != self.watchers[index].0 {
                let sender = self.sender.clone();
                let changed = move || drop(sender.send(Message::PathChanged(index)));
                self.watchers[index] = (paths.clone(), FileWatcher::new(&paths, changed));
                // A file may have changed while nobody was watching it.
                let _ = self.sender.send(Message::Action(action));
            }
        }
    }
}
