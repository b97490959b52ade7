use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};
use ratatui::{Frame, Terminal};

use super::frame_writer::FrameWriter;
use super::input::{self, KeyInput, Message, Waker};

/// The whole terminal. However the program ends, the terminal is left as it was found: by drop,
/// by the panic hook, or before a signal takes its course. A process opens it once.
pub struct Screen {
    terminal: Terminal<CrosstermBackend<FrameWriter>>,
    messages: Receiver<Message>,
    waker: Waker,
    key_requests: Sender<()>,
    /// Whether the last of those has yet to be answered.
    awaits_key: bool,
    /// The signal that is to end the program, once the terminal is restored.
    #[cfg(unix)]
    signal: Option<i32>,
}

impl Screen {
    /// Takes over the terminal, and starts to listen for keys, clicks and signals.
    pub fn open() -> io::Result<Screen> {
        let (sender, messages) = mpsc::channel();
        let (key_requests, requests) = mpsc::channel();
        #[cfg(unix)]
        input::listen_to_signals(sender.clone())?;
        #[cfg(target_os = "linux")]
        input::listen_for_hangup(sender.clone());
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            leave();
            report(panic);
            // After a panic on another thread, the window would draw over the restored screen.
            std::process::exit(101);
        }));
        let wakes = sender.clone();
        let screen = Screen {
            terminal: Terminal::new(CrosstermBackend::new(FrameWriter::default()))?,
            messages,
            waker: Waker::new(move || _ = wakes.send(Message::Input(KeyInput::Wake))),
            key_requests,
            awaits_key: false,
            #[cfg(unix)]
            signal: None,
        };
        enter()?;
        input::listen_to_keys(requests, sender);
        Ok(screen)
    }

    /// A handle with which another thread can have the screen drawn again.
    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    pub(crate) fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        // A terminal that has been closed has no size. Its input is about to end the program.
        match self.terminal.draw(draw) {
            Err(error) if super::is_terminal() => Err(error),
            _ => Ok(()),
        }
    }

    /// Sleeps until something happens. When `timeout` passes first, that is a [`KeyInput::Wake`].
    pub(crate) fn next(&mut self, timeout: Option<Duration>) -> io::Result<KeyInput> {
        if !self.awaits_key {
            let _ = self.key_requests.send(());
        }
        let message = match timeout {
            Some(timeout) => self.messages.recv_timeout(timeout).ok(),
            None => self.messages.recv().ok(),
        };
        self.awaits_key = !matches!(message, Some(Message::Pressed(_)));
        Ok(match message {
            #[cfg(unix)]
            Some(Message::Signal(signal)) => {
                self.signal = Some(signal);
                KeyInput::Quit
            }
            #[cfg(unix)]
            Some(Message::Pressed(KeyInput::Control('z'))) => {
                leave();
                signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
                enter()?;
                self.repaint()?
            }
            Some(Message::Pressed(KeyInput::Control('l'))) => self.repaint()?,
            Some(Message::Pressed(input) | Message::Input(input)) => input,
            None => KeyInput::Wake,
        })
    }

    /// Forgets what is on the screen, so that the next frame is sent whole.
    fn repaint(&mut self) -> io::Result<KeyInput> {
        execute!(io::stdout(), terminal::Clear(terminal::ClearType::All))?;
        self.terminal.swap_buffers();
        Ok(KeyInput::Wake)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        leave();
        #[cfg(unix)]
        if let Some(signal) = self.signal {
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    }
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)
}

/// Each step is tried even if one before it failed.
fn leave() {
    let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize};

    use super::Screen;

    /// Runs this very test again in a pseudo-terminal, where it opens the screen and panics.
    #[test]
    fn a_panic_on_any_thread_leaves_the_terminal_as_it_was() {
        if std::env::var_os("PANIC_ON_SCREEN").is_some() {
            let mut screen = Screen::open().unwrap();
            screen.draw(|_| {}).unwrap();
            std::thread::spawn(|| panic!("on purpose"));
            screen.next(None).unwrap();
        }
        let pty = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
        let before = pty.master.get_termios().unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_on_any_thread"]);
        command.env("PANIC_ON_SCREEN", "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = { pty.slave }.spawn_command(command).unwrap();
        let mut output = Vec::new();
        let _ = pty.master.try_clone_reader().unwrap().read_to_end(&mut output);

        let mut model = vt100::Parser::default();
        model.process(&output);
        assert_eq!(child.wait().unwrap().exit_code(), 101);
        assert!(!model.screen().alternate_screen() && !model.screen().hide_cursor());
        assert!(model.screen().contents().contains("on purpose"));
        assert_eq!(pty.master.get_termios().unwrap(), before);
    }
}
