//! One phone's socket. It is always sent the whole present view, so it can miss any number of
//! changes and need no other way to catch up.

use std::{sync::Arc, time::Instant};

use axum::{
    extract::{
        Query, State, WebSocketUpgrade,
        ws::{Message, WebSocket},
    },
    response::Response,
};
use bobing_app::{
    Error,
    phones::{Pass, PhoneMessage, PhoneView},
};
use serde::Deserialize;
use serde_json::Value;
use tokio::time::{self, timeout};

use crate::{
    allowance::Allowance,
    limits::{HEARTBEAT, MESSAGE_BYTES, MESSAGES_PER_PHONE},
    rooms::{Place, Rooms},
};

/// A message somewhat over the limit is read, to say why it is refused. A larger one is cut off.
const READ_AT_MOST: usize = 2 * MESSAGE_BYTES;
/// Every phone has one, and most messages are small.
const READ_BUFFER: usize = 8 * 1024;

enum End {
    Gone,
    Refused(Error),
}

impl From<Error> for End {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

#[derive(Deserialize)]
struct Numbered {
    id: u32,
    request: Value,
}

pub(crate) async fn connect(
    State(rooms): State<Arc<Rooms>>,
    Query(pass): Query<Pass>,
    upgrade: WebSocketUpgrade,
) -> Response {
    // A browser cannot read why an upgrade failed, so even a refusal goes over the socket.
    let place = rooms.enter(pass.clone()).await;
    let upgrade = upgrade.read_buffer_size(READ_BUFFER).max_message_size(READ_AT_MOST).max_frame_size(READ_AT_MOST);
    upgrade.on_upgrade(async move |socket| {
        let mut phone = Phone { socket, pass, shown: None };
        let Err(end) = async { phone.serve(place?).await }.await;
        if let End::Refused(error) = end {
            phone.see_off(error).await.ok();
        }
    })
}

struct Phone {
    socket: WebSocket,
    pass: Pass,
    shown: Option<PhoneView>,
}

impl Phone {
    async fn serve(&mut self, mut place: Place) -> Result<std::convert::Infallible, End> {
        let mut heartbeat = time::interval_at(time::Instant::now() + HEARTBEAT, HEARTBEAT);
        let (mut allowance, mut heard) = (Allowance::new(MESSAGES_PER_PHONE), Instant::now());
        self.show(&mut place).await?;
        loop {
            tokio::select! {
                () = place.changed() => self.show(&mut place).await?,
                _ = heartbeat.tick() => {
                    if heard.elapsed() > 3 * HEARTBEAT {
                        return Err(End::Gone);
                    }
                    self.send_frame(Message::Ping(Default::default())).await?;
                    self.send(&PhoneMessage::Heartbeat).await?;
                }
                message = self.socket.recv() => {
                    heard = Instant::now();
                    allowance.spend(heard)?;
                    match message.and_then(Result::ok).ok_or(End::Gone)? {
                        Message::Text(text) => self.answer(&mut place, &text).await?,
                        Message::Binary(_) => return Err(Error::bad_request("a message is JSON text").into()),
                        Message::Ping(_) | Message::Pong(_) | Message::Close(_) => {}
                    }
                }
            }
        }
    }

    /// The view goes first, so that the phone's next request names the new revision.
    async fn answer(&mut self, place: &mut Place, text: &str) -> Result<(), End> {
        if text.len() > MESSAGE_BYTES {
            return Err(Error::MessageTooLarge { max: MESSAGE_BYTES }.into());
        }
        place.spend()?;
        let (Numbered { id, request }, pass) =
            (serde_json::from_str(text).map_err(Error::bad_request)?, self.pass.clone());
        let ask = move |app: &bobing_app::App| {
            app.phone_request(&pass, serde_json::from_value(request).map_err(Error::bad_request)?)
        };
        let answer = match place.rooms().with_app(ask).await {
            Ok(reply) => PhoneMessage::Reply { id, reply },
            Err(error) => PhoneMessage::Refusal { id, error: error.for_guests() },
        };
        self.show(place).await?;
        self.send(&answer).await
    }

    async fn show(&mut self, place: &mut Place) -> Result<(), End> {
        let view = place.scene(self.shown.is_none()).await?.view(&self.pass)?;
        if self.shown.as_ref() != Some(&view) {
            self.send(&PhoneMessage::View { view: view.clone() }).await?;
            self.shown = Some(view);
        }
        Ok(())
    }

    /// Closing with input unread would reset the connection, and the reason could be lost.
    async fn see_off(&mut self, error: Error) -> Result<(), End> {
        self.send(&PhoneMessage::Closed { error: error.for_guests() }).await?;
        self.send_frame(Message::Close(None)).await?;
        let drain = async { while let Some(Ok(_)) = self.socket.recv().await {} };
        timeout(HEARTBEAT / 10, drain).await.map_err(|_| End::Gone)
    }

    async fn send(&mut self, message: &PhoneMessage) -> Result<(), End> {
        self.send_frame(Message::text(serde_json::to_string(message).map_err(Error::unexpected)?)).await
    }

    async fn send_frame(&mut self, frame: Message) -> Result<(), End> {
        timeout(HEARTBEAT, self.socket.send(frame)).await.ok().and_then(Result::ok).ok_or(End::Gone)
    }
}
