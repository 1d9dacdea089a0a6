//! The ways in which a host asks the bot to stop: Ctrl-C, and on Unix also SIGTERM.

use std::io::Result;

#[cfg(unix)]
use tokio::signal::unix::{Signal, SignalKind, signal};
#[cfg(windows)]
use tokio::signal::windows::{CtrlC as Signal, ctrl_c};

pub struct Signals(Vec<Signal>);

impl Signals {
    /// Installs the handlers. From then on a signal no longer ends the process, and is reported by [`Self::next`].
    pub fn listen() -> Result<Self> {
        #[cfg(unix)]
        let signals = vec![signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?];
        #[cfg(windows)]
        let signals = vec![ctrl_c()?];
        Ok(Self(signals))
    }

    pub async fn next(&mut self) {
        futures_util::future::select_all(self.0.iter_mut().map(|signal| Box::pin(signal.recv()))).await;
    }
}
