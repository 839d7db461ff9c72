//! As much WebSocket (RFC 6455) as it takes to send a page one short message.

use std::io::{self, Write};
use std::net::{Shutdown, TcpStream};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use sha1_smol::Sha1;

/// Fixed by the standard.
const KEY_SUFFIX: &str = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
const TEXT_FRAME: u8 = 0x81;
const CLOSE_FRAME: u8 = 0x88;
/// The most that a frame with one byte for its length can hold.
const LONGEST_MESSAGE: usize = 125;

/// Accepts the request whose `Sec-WebSocket-Key` is `key`, waits for the message, sends it and closes.
pub(super) fn send_one(
    mut connection: TcpStream,
    key: &str,
    message: impl FnOnce() -> String,
) -> io::Result<()> {
    let accept = STANDARD.encode(Sha1::from(format!("{key}{KEY_SUFFIX}")).digest().bytes());
    let head = format!(
        "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n\
         Sec-WebSocket-Accept: {accept}\r\n\r\n"
    );
    connection.set_nodelay(true)?;
    connection.write_all(head.as_bytes())?;

    let message = message();
    debug_assert!(message.len() <= LONGEST_MESSAGE);
    connection
        .write_all(&[&[TEXT_FRAME, message.len() as u8], message.as_bytes(), &[CLOSE_FRAME, 0]].concat())?;
    connection.shutdown(Shutdown::Write)?;
    // Closing with the browser's answer unread would reset the connection, and could lose the message.
    io::copy(&mut connection, &mut io::sink()).map(drop)
}
