use std::{
    io::{Read, Write},
    net::TcpStream,
};

use bobing_lan::limits;
use bobing_tests::{Host, eventually};
use serde_json::json;

use crate::{table, throw};

/// The status of a plain request to our own server.
fn status(host: &Host, path: &str, headers: &str) -> u16 {
    let mut stream = TcpStream::connect(host.address()).unwrap();
    write!(stream, "GET {path} HTTP/1.1\r\n{headers}\r\n\r\n").unwrap();
    let mut line = [0; 12];
    stream.read_exact(&mut line).unwrap();
    str::from_utf8(&line[9..]).unwrap().parse().unwrap()
}

#[test]
fn only_our_own_page_is_served_and_only_its_files() {
    let (host, _, code) = table();
    let own = format!("Host: {}", host.address());
    assert_eq!([status(&host, "/", &own), status(&host, "/core/dom.js", &own)], [200, 200]);
    for path in ["/index.html", "/bobing.sqlite3", "/../preferences.json", "/%2e%2e/preferences.json", "//a.js"] {
        assert_eq!(status(&host, path, &own), 404, "{path}");
    }
    assert_eq!(status(&host, "/", "Host: elsewhere.example"), 403);

    let link = format!("/link?code={code}&key={:032}", 1);
    let upgrade = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";
    let from = |origin: &str| status(&host, &link, &format!("{own}\r\n{upgrade}{origin}"));
    assert_eq!(from(&format!("\r\nOrigin: http://{}", host.address())), 101);
    assert_eq!([from("\r\nOrigin: http://elsewhere.example"), from("\r\nOrigin: null"), from("")], [403; 3]);
}

#[test]
fn an_oversized_or_unreadable_message_ends_the_connection_and_changes_nothing() {
    let (host, id, code) = table();
    let mut ana = host.join(&code, 1, Some(0));
    let request = ana.request(throw(0)).to_string();
    ana.send(&format!("{request:0$}", limits::MESSAGE_BYTES + 1));
    assert_eq!(ana.reason_for_closing(), "message-too-large");

    let mut ana = host.join(&code, 1, None);
    ana.send("{");
    assert_eq!(ana.reason_for_closing(), "bad-request");
    assert_eq!(host.link.app().game(&id).unwrap().rolls, 0);

    let mut ana = host.join(&code, 1, None);
    ana.send(&format!("{request:0$}", limits::MESSAGE_BYTES));
    ana.follow_to(1);
    assert_eq!(ana.game()["rolls"], 1);
}

#[test]
fn a_phone_that_sends_too_fast_is_cut_off_and_its_table_plays_on() {
    let (host, _, code) = table();
    let [mut ana, mut flooder] = [(1, Some(0)), (2, None)].map(|(key, seat)| host.join(&code, key, seat));
    let request = flooder.request(throw(0)).to_string();
    (0..10 * limits::MESSAGES_PER_PHONE).for_each(|_| flooder.send(&request));
    assert_eq!(flooder.reason_for_closing(), "too-fast");
    assert_eq!(ana.ask(throw(0)), Ok(json!(null)));
}

#[test]
fn a_full_table_refuses_a_phone_until_one_leaves() {
    let (host, _, code) = table();
    let mut phones: Vec<_> = (0..limits::PHONES_PER_TABLE).map(|key| host.join(&code, key, None)).collect();
    assert_eq!(host.connect(&code, 99).reason_for_closing(), "too-many-phones");
    phones.pop();
    eventually(|| (host.link.status().phones == phones.len()).then_some(()).ok_or("the phone is still counted".into()));
    assert_eq!(host.connect(&code, 99).receive()["type"], "view");
}

#[test]
fn a_phone_that_reads_nothing_holds_nobody_up() {
    let host = Host::listening();
    let pool = json!({ "yixiu": 999, "erju": 1, "sijin": 1, "sanhong": 1, "duitang": 1 });
    let mut game = host.home.play(json!({ "players": vec!["长".repeat(40); 12], "pool": pool }), "");
    let code = host.code(json!({ "kind": "bobing", "id": game.id }));
    let [mut stalled, mut watcher] = [1, 2].map(|key| host.join(&code, key, None));
    for revision in 1..=200 {
        game = host.link.app().roll(&game.at(), None).unwrap().game;
        watcher.follow_to(revision);
    }
    stalled.follow_to(200);
    assert_eq!(stalled.view, watcher.view);
}
