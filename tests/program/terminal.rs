//! A program on a pseudo-terminal, and the screen that it has drawn. The benchmarks use this too.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub(crate) struct Terminal {
    pub(crate) parser: vt100::Parser,
    /// Every byte that the program has written.
    pub(crate) written: Vec<u8>,
    child: Box<dyn Child + Send + Sync>,
    line: Option<Line>,
    modes_at_start: String,
    /// The program keeps its progress here, and not with that of whoever runs the tests.
    _state: tempfile::TempDir,
}

/// Our end of the terminal.
struct Line {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
}

impl Terminal {
    /// Runs a shell command, in which `$MAZESTEP` is the program.
    pub(crate) fn shell(script: &str, folder: &Path, (cols, rows): (u16, u16)) -> Self {
        let pair =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let modes_at_start = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", script]);
        command.cwd(folder);
        command.env("MAZESTEP", env!("CARGO_BIN_EXE_mazestep"));
        let state = tempfile::TempDir::new().unwrap();
        command.env("XDG_STATE_HOME", state.path());
        command.env("LC_ALL", "C.UTF-8");
        command.env("TERM", "xterm-256color");
        ["NO_COLOR", "MAZESTEP_LANG", "LANGUAGE"]
            .into_iter()
            .for_each(|name| command.env_remove(name));
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), channel());
        thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut buffer)
                && sender.send(buffer[..count].to_vec()).is_ok()
            {}
        });
        let line = Some(Line {
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            output,
        });
        Self {
            parser: vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0),
            written: Vec::new(),
            _state: state,
            child,
            line,
            modes_at_start,
        }
    }

    fn line(&mut self) -> &mut Line {
        self.line.as_mut().unwrap()
    }

    pub(crate) fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub(crate) fn text(&self) -> String {
        self.parser.screen().contents()
    }

    pub(crate) fn send(&mut self, keys: &str) -> &mut Self {
        self.line().keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub(crate) fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.line().master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// Takes in one piece of output. False if none came in time.
    pub(crate) fn read(&mut self, timeout: Duration) -> bool {
        let Ok(bytes) = self.line().output.recv_timeout(timeout) else { return false };
        self.parser.process(&bytes);
        self.written.extend(bytes);
        true
    }

    #[track_caller]
    pub(crate) fn wait_until(&mut self, what: &str, is_done: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !is_done(self) {
            assert!(Instant::now() < deadline, "waited in vain for {what}:\n{}", self.text());
            self.read(Duration::from_millis(20));
        }
        self
    }

    /// Waits for `text`, and for the end of its frame, where ratatui hides the cursor.
    #[track_caller]
    pub(crate) fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |this| {
            this.text().contains(text)
                && (!this.parser.screen().alternate_screen()
                    || this.written.ends_with(b"\x1b[?25l"))
        })
    }

    /// Whether the screen, the cursor, the mouse, pasting and the line's modes are as they were.
    pub(crate) fn is_restored(&self) -> bool {
        let (screen, modes) =
            (self.parser.screen(), self.line.as_ref().unwrap().master.get_termios());
        !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && format!("{modes:?}") == self.modes_at_start
    }

    /// Closes our end. The reading thread lets go of it at the next output, which `key` must cause.
    pub(crate) fn hang_up(&mut self, key: &str) {
        let Line { mut keyboard, output, .. } = self.line.take().unwrap();
        drop(output);
        keyboard.write_all(key.as_bytes()).unwrap();
    }

    pub(crate) fn wait_for_exit(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some(status) = self.child.try_wait().unwrap() {
                while self.line.is_some() && self.read(PATIENCE) {}
                return status;
            }
            assert!(Instant::now() < deadline, "the program is still running:\n{}", self.text());
            thread::sleep(Duration::from_millis(10));
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}
