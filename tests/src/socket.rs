//! The phone link without a window or a browser, on this computer's own address.

use std::{
    net::{Ipv4Addr, SocketAddr, TcpStream},
    sync::Arc,
};

use bobing_lan::Link;
use serde_json::{Value, json};
use tungstenite::{Message, WebSocket, client::IntoClientRequest};

use crate::{Home, PATIENCE};

pub struct Host {
    pub link: Link,
    pub home: Home,
}

impl Host {
    pub fn listening() -> Self {
        let host = Self::start(Home::default().with_own_port());
        host.link.switch_on(Ipv4Addr::LOCALHOST).unwrap();
        host
    }

    /// Every file of its UI holds its own path.
    pub fn start(home: Home) -> Self {
        Self { link: Link::new(Arc::new(home.app()), Arc::new(|path| Some(path.into()))), home }
    }

    pub fn address(&self) -> SocketAddr {
        self.link.status().address.unwrap()
    }

    pub fn code(&self, room: Value) -> String {
        let invitation = self.link.app().invitation(&serde_json::from_value(room).unwrap()).unwrap();
        invitation.qr.unwrap().url.split_once('#').unwrap().1.to_owned()
    }

    /// `phone` stands for the key that a phone makes up.
    pub fn connect(&self, code: &str, phone: usize) -> Socket {
        let address = self.address();
        let mut request = format!("ws://{address}/link?code={code}&key={phone:032x}").into_client_request().unwrap();
        request.headers_mut().insert("origin", format!("http://{address}").parse().unwrap());
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        Socket { socket: tungstenite::client(request, stream).unwrap().0, view: Value::Null }
    }

    /// A phone that has its first view, and has taken a seat if one is given.
    pub fn join(&self, code: &str, phone: usize, seat: Option<usize>) -> Socket {
        let mut socket = self.connect(code, phone);
        assert_eq!(socket.receive()["type"], "view");
        if let Some(seat) = seat {
            socket.ask(json!({ "do": "sit", "seat": seat })).unwrap();
        }
        socket
    }
}

pub struct Socket {
    socket: WebSocket<TcpStream>,
    /// The latest that has been read.
    pub view: Value,
}

impl Socket {
    pub fn send(&mut self, text: &str) {
        self.socket.send(Message::text(text)).unwrap();
    }

    /// The next message that is not a heartbeat.
    pub fn receive(&mut self) -> Value {
        loop {
            let Message::Text(text) = self.socket.read().unwrap() else { continue };
            let message: Value = serde_json::from_str(&text).unwrap();
            match message["type"].as_str().unwrap() {
                "heartbeat" => continue,
                "view" => self.view = message["view"].clone(),
                _ => {}
            }
            return message;
        }
    }

    pub fn game(&self) -> &Value {
        let shown = &self.view["shown"];
        shown.get("sheet").or(shown.get("round")).unwrap_or(shown).get("game").unwrap_or(&Value::Null)
    }

    /// Reads on until the game is at this revision.
    pub fn follow_to(&mut self, revision: u64) {
        while self.game()["revision"].as_u64() < Some(revision) {
            self.receive();
        }
    }

    /// A request about the game as this phone last saw it.
    pub fn request(&self, action: Value) -> Value {
        let at = json!({ "gameId": self.game()["id"], "revision": self.game()["revision"] });
        json!({ "id": 1, "request": { "at": at, "action": action } })
    }

    /// The reply, or the code of the refusal.
    pub fn ask(&mut self, action: Value) -> Result<Value, String> {
        self.exchange(&self.request(action))
    }

    pub fn exchange(&mut self, request: &Value) -> Result<Value, String> {
        self.send(&request.to_string());
        loop {
            let mut message = self.receive();
            match message["type"].as_str().unwrap() {
                "view" => {}
                "reply" => return Ok(message["reply"].take()),
                _ => return Err(message["error"]["code"].as_str().unwrap().to_owned()),
            }
        }
    }

    /// Reads on until the host hangs up, and gives the code of its reason.
    pub fn reason_for_closing(&mut self) -> String {
        let closed = std::iter::repeat_with(|| self.receive()).find(|message| message["type"] == "closed");
        closed.unwrap()["error"]["code"].as_str().unwrap().to_owned()
    }
}
