//! The way to the hub from any other thread.

use lobby::{ConnectionId, HostAnswer, HostRequest, Input, RequestError, Unavailable, View};
use tokio::sync::mpsc::Sender;
use tokio::sync::oneshot;

use crate::socket::Outbox;

type Reader = Box<dyn FnOnce(Result<View, Unavailable>) + Send>;

pub(crate) enum HubMessage {
    Opened(ConnectionId, Outbox),
    Input(Input),
    Host(HostCall),
    /// The number counts round, once in each heartbeat.
    Tick(u32),
    Stop,
}

/// From the host's page or the projector.
pub(crate) enum HostCall {
    Change(HostRequest, oneshot::Sender<Result<HostAnswer, RequestError>>),
    Read(Reader),
}

/// Each method fails once the server is stopping.
#[derive(Clone)]
pub(crate) struct HubHandle(pub(super) Sender<HubMessage>);

impl HubHandle {
    pub(crate) async fn send(&self, message: HubMessage) -> Result<(), Unavailable> {
        self.0.send(message).await.map_err(|_| Unavailable)
    }

    pub(crate) async fn host(
        &self,
        request: HostRequest,
    ) -> Result<Result<HostAnswer, RequestError>, Unavailable> {
        let (sender, answer) = oneshot::channel();
        self.send(HubMessage::Host(HostCall::Change(request, sender))).await?;
        answer.await.map_err(|_| Unavailable)
    }

    /// Looks at the lobby between two batches.
    pub(crate) async fn read<T: Send + 'static>(
        &self,
        read: impl FnOnce(View) -> T + Send + 'static,
    ) -> Result<T, Unavailable> {
        let (sender, answer) = oneshot::channel();
        let reader: Reader = Box::new(|view| drop(sender.send(view.map(read))));
        self.send(HubMessage::Host(HostCall::Read(reader))).await?;
        answer.await.map_err(|_| Unavailable)?
    }
}
