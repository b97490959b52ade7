//! A clean stop: catch the signal, tell every task, and wait until they have finished.

use std::io;

use tokio::sync::watch;

/// Tells a task when the server stops. The server waits until every copy has been dropped.
#[derive(Clone, Debug)]
pub(super) struct Shutdown(watch::Receiver<bool>);

impl Shutdown {
    /// Returns once the server is stopping.
    pub(super) async fn wait(&mut self) {
        // An error means that the trigger is gone, which is a stop too.
        let _ = self.0.wait_for(|&shutdown| shutdown).await;
    }
}

/// The other end of every [`Shutdown`].
#[derive(Debug)]
pub(super) struct ShutdownTrigger(watch::Sender<bool>);

impl ShutdownTrigger {
    pub(super) fn new() -> ShutdownTrigger {
        ShutdownTrigger(watch::Sender::new(false))
    }

    pub(super) fn watch(&self) -> Shutdown {
        Shutdown(self.0.subscribe())
    }

    /// Tells every task to stop, and waits for them.
    pub(super) async fn stop(self) {
        self.0.send_replace(true);
        self.0.closed().await;
    }
}

/// Ctrl-C and SIGTERM. They are caught before the address is printed, so none can come too early.
#[derive(Debug)]
pub(super) struct Signals {
    #[cfg(unix)]
    sources: (tokio::signal::unix::Signal, tokio::signal::unix::Signal),
    #[cfg(windows)]
    sources: (tokio::signal::windows::CtrlC, tokio::signal::windows::CtrlClose),
}

impl Signals {
    #[cfg(unix)]
    pub(super) fn catch() -> io::Result<Signals> {
        use tokio::signal::unix::{SignalKind, signal};
        Ok(Signals {
            sources: (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?),
        })
    }

    #[cfg(windows)]
    pub(super) fn catch() -> io::Result<Signals> {
        use tokio::signal::windows::{ctrl_c, ctrl_close};
        Ok(Signals { sources: (ctrl_c()?, ctrl_close()?) })
    }

    pub(super) async fn next(&mut self) {
        tokio::select! {
            _ = self.sources.0.recv() => {}
            _ = self.sources.1.recv() => {}
        }
    }
}
