//! The TCP connections under the stand-in, which are counted, and can be reset or refused.

use std::io::{ErrorKind, Result};
use std::net::SocketAddr;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use futures_util::future::OptionFuture;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::{TcpListener, TcpStream};

use super::Discord;

pub struct Listener {
    listener: Option<TcpListener>,
    address: SocketAddr,
    discord: Discord,
}

pub struct Stream {
    stream: TcpStream,
    peer: SocketAddr,
    discord: Discord,
}

impl Discord {
    /// While offline, new connections are refused, and an old one is reset as soon as the bot sends on it.
    pub fn set_offline(&self, is_offline: bool) {
        self.state().is_offline = is_offline;
        self.network_changed.notify_one();
    }

    pub(super) fn reset_on_close(&self, peer: SocketAddr) {
        self.state().resets.push(peer);
    }
}

impl Listener {
    pub fn new(listener: TcpListener, discord: Discord) -> Self {
        Self { address: listener.local_addr().unwrap(), listener: Some(listener), discord }
    }
}

impl axum::serve::Listener for Listener {
    type Io = Stream;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Stream, SocketAddr) {
        let (stream, peer) = loop {
            if self.discord.state().is_offline {
                self.listener = None;
            } else if self.listener.is_none() {
                self.listener = Some(TcpListener::bind(self.address).await.unwrap());
            }
            tokio::select! {
                Some(accepted) = OptionFuture::from(self.listener.as_mut().map(axum::serve::Listener::accept)) => {
                    break accepted;
                }
                () = self.discord.network_changed.notified() => {}
            }
        };
        let _ = stream.set_nodelay(true);
        self.discord.state().connections_opened += 1;
        (Stream { stream, peer, discord: self.discord.clone() }, peer)
    }

    fn local_addr(&self) -> Result<SocketAddr> {
        Ok(self.address)
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        if self.discord.state().resets.extract_if(.., |peer| *peer == self.peer).count() > 0 {
            self.stream.set_zero_linger().unwrap();
        }
    }
}

impl AsyncRead for Stream {
    fn poll_read(mut self: Pin<&mut Self>, context: &mut Context<'_>, buffer: &mut ReadBuf<'_>) -> Poll<Result<()>> {
        ready!(Pin::new(&mut self.stream).poll_read(context, buffer))?;
        if self.discord.state().is_offline {
            self.discord.reset_on_close(self.peer);
            return Poll::Ready(Err(ErrorKind::ConnectionReset.into()));
        }
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Stream {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut Context<'_>, bytes: &[u8]) -> Poll<Result<usize>> {
        Pin::new(&mut self.stream).poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
