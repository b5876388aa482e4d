//! The real server and database, with sockets on loopback in place of phones.

mod captain;
mod card_games;
mod limits;
mod roles;
mod switch;

use bobing_tests::Host;
use serde_json::{Value, json};

/// A host with a game for three, its id and its code.
fn table() -> (Host, String, String) {
    let host = Host::listening();
    let id = host.home.play(json!({ "players": ["Ana", "Ben", "Cai"] }), "").id;
    let code = host.code(json!({ "kind": "bobing", "id": id }));
    (host, id, code)
}

fn throw(seat: usize) -> Value {
    json!({ "do": "throw", "seat": seat })
}

fn refused(code: &str) -> Result<Value, String> {
    Err(code.to_owned())
}
