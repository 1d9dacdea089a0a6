//! The ways in which a host asks the bot to stop: Ctrl-C, SIGTERM, and on Windows closing its window.

use std::io::Result;

use futures_util::stream::{LocalBoxStream, StreamExt, poll_fn, select_all};

pub struct Signals(LocalBoxStream<'static, ()>);

/// A stream of one signal. A macro, because each of Windows's has a type of its own.
macro_rules! stream_of {
    ($listener:expr) => {{
        let mut listener = $listener?;
        poll_fn(move |context| listener.poll_recv(context)).boxed_local()
    }};
}

impl Signals {
    /// Installs the handlers. From then on a signal no longer ends the process, and is reported by [`Self::next`].
    pub fn listen() -> Result<Self> {
        #[cfg(unix)]
        let signals = {
            use tokio::signal::unix::{SignalKind, signal};
            [stream_of!(signal(SignalKind::interrupt())), stream_of!(signal(SignalKind::terminate()))]
        };
        // After the last two, Windows allows five seconds, and then ends the process as a crash would.
        #[cfg(windows)]
        let signals = {
            use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};
            [stream_of!(ctrl_c()), stream_of!(ctrl_break()), stream_of!(ctrl_close()), stream_of!(ctrl_shutdown())]
        };
        Ok(Self(select_all(signals).boxed_local()))
    }

    pub async fn next(&mut self) {
        self.0.next().await;
    }
}
