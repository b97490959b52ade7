//! Everything that can happen to a full-screen window, on one channel. Each source blocks on a
//! thread of its own, so an idle window uses no CPU.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender};

use ratatui::crossterm::event::{
    self, Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

/// Something that a window may react to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KeyInput {
    /// A key was pressed. The mouse wheel arrives as Up and Down.
    Key(KeyCode),
    /// A letter was pressed with Ctrl.
    Control(char),
    /// The left button was pressed here.
    Click(Position),
    /// Nothing was pressed, but the window should be drawn again.
    Wake,
    /// Ctrl-C, a signal or a lost terminal: the program must end.
    Quit,
}

/// What the threads send to the [`Screen`](super::Screen).
#[derive(Debug)]
pub(super) enum Message {
    /// The answer to one request for a key.
    Pressed(KeyInput),
    Input(KeyInput),
    #[cfg(unix)]
    Signal(i32),
}

/// Lets another thread make the window look at its state again.
#[derive(Clone)]
pub struct Waker(Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub(crate) fn new(wake: impl Fn() + Send + Sync + 'static) -> Waker {
        Waker(Arc::new(wake))
    }

    /// Makes the screen draw again.
    pub fn wake(&self) {
        (self.0)();
    }
}

/// Reads one key for each request. So a window that a key has closed takes none of the text
/// that is typed after it.
pub(super) fn listen_to_keys(requests: Receiver<()>, sender: Sender<Message>) {
    std::thread::spawn(move || {
        for () in requests {
            let input = std::iter::from_fn(|| event::read().ok()).find_map(translate);
            let _ = sender.send(Message::Pressed(input.unwrap_or(KeyInput::Quit)));
        }
    });
}

static ARE_INTERRUPTS_HANDED_OVER: AtomicBool = AtomicBool::new(false);

/// Says that the caller catches Ctrl-C and SIGTERM from here on. Otherwise, once a
/// [`Screen`](super::Screen) has been closed, they end the program at once.
pub fn hand_over_interrupts() {
    ARE_INTERRUPTS_HANDED_OVER.store(true, Ordering::Relaxed);
}

#[cfg(unix)]
pub(super) fn listen_to_signals(sender: Sender<Message>) -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || {
        for signal in signals.forever() {
            let is_caught = [SIGINT, SIGTERM].contains(&signal)
                && ARE_INTERRUPTS_HANDED_OVER.load(Ordering::Relaxed);
            // A handler cannot be taken away, so with the screen closed it acts as none would.
            if sender.send(Message::Signal(signal)).is_err() && !is_caught {
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        }
    });
    Ok(())
}

/// When the terminal goes away and no signal says so, reading keys would spin for ever.
#[cfg(target_os = "linux")]
pub(super) fn listen_for_hangup(sender: Sender<Message>) {
    use rustix::event::{PollFd, PollFlags, poll};
    std::thread::spawn(move || {
        let terminal = std::io::stdin();
        // With no events asked for, only a hangup or an error ends the wait.
        let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
        if rustix::io::retry_on_intr(|| poll(&mut watched, None)).is_ok() {
            let _ = sender.send(Message::Input(KeyInput::Quit));
        }
    });
}

fn translate(event: Event) -> Option<KeyInput> {
    match event {
        // Windows reports releases too, and a release is not a second press.
        Event::Key(key) if key.kind == KeyEventKind::Release => None,
        // Ctrl with Alt is how some keyboards type ordinary characters.
        Event::Key(key) => Some(match (key.code, key.modifiers - KeyModifiers::SHIFT) {
            (KeyCode::Char('c'), KeyModifiers::CONTROL) => KeyInput::Quit,
            (KeyCode::Char('h'), KeyModifiers::CONTROL) => KeyInput::Key(KeyCode::Backspace),
            (KeyCode::Char('j'), KeyModifiers::CONTROL) => KeyInput::Key(KeyCode::Enter),
            (KeyCode::Char(letter), KeyModifiers::CONTROL) => KeyInput::Control(letter),
            (code, _) => KeyInput::Key(code),
        }),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Some(KeyInput::Click(Position::new(mouse.column, mouse.row)))
            }
            MouseEventKind::ScrollUp => Some(KeyInput::Key(KeyCode::Up)),
            MouseEventKind::ScrollDown => Some(KeyInput::Key(KeyCode::Down)),
            _ => None,
        },
        Event::Resize(..) => Some(KeyInput::Wake),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use ratatui::crossterm::event::KeyEvent;

    use super::*;

    #[test]
    fn a_release_is_not_a_second_press() {
        let key =
            |kind| Event::Key(KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, kind));
        assert_eq!(translate(key(KeyEventKind::Press)), Some(KeyInput::Key(KeyCode::Enter)));
        assert_eq!(translate(key(KeyEventKind::Release)), None);
    }
}
