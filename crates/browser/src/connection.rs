//! JSON commands and events over a WebSocket. Both protocols frame them alike.

use std::cell::{Cell, RefCell};
use std::net::TcpStream;

use serde_json::{Value, json};
use tungstenite::http::Uri;
use tungstenite::{Message, WebSocket};

use crate::Result;
use crate::wait::PATIENCE;

pub(crate) struct Connection {
    socket: RefCell<WebSocket<TcpStream>>,
    last_id: Cell<u64>,
    events: RefCell<Vec<Value>>,
}

impl Connection {
    pub(crate) fn open(url: &str) -> Result<Connection> {
        let uri: Uri = url.parse()?;
        let stream = TcpStream::connect(uri.authority().ok_or("the address has no host")?.as_str())?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(PATIENCE))?;
        let (socket, _) = tungstenite::client(uri, stream)?;
        Ok(Connection { socket: socket.into(), last_id: Cell::new(0), events: RefCell::default() })
    }

    /// Sends a command and waits for its result, keeping the events that come meanwhile.
    pub(crate) fn call(&self, session: Option<&str>, method: &str, parameters: Value) -> Result<Value> {
        self.last_id.update(|id| id + 1);
        let mut command = json!({ "id": self.last_id.get(), "method": method, "params": parameters });
        if let Some(session) = session {
            command["sessionId"] = session.into();
        }
        let mut socket = self.socket.borrow_mut();
        socket.send(Message::text(command.to_string()))?;
        loop {
            let received = socket.read().map_err(|error| format!("no answer to {method}: {error}"))?;
            let Message::Text(text) = received else { continue };
            let mut message: Value = serde_json::from_str(&text)?;
            if message["id"] != command["id"] {
                self.events.borrow_mut().push(message);
            } else if message.get("error").is_some() {
                return Err(format!("{method} failed: {message}").into());
            } else {
                return Ok(message["result"].take());
            }
        }
    }

    /// The parameters of each event of this name that came before the latest result.
    pub(crate) fn events(&self, method: &str) -> Vec<Value> {
        let events = self.events.borrow();
        events.iter().filter(|event| event["method"] == method).map(|event| event["params"].clone()).collect()
    }
}
