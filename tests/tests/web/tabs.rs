//! Two tabs on one history.

use bobing_tests::{Device, Site};
use serde_json::{Value, json};

use crate::table::{log, open_long_game, see_throws, single_file, throw};

/// Throws until `count` of its own are accepted, and keeps them in `window.accepted`.
fn race(id: &str, count: usize) -> String {
    format!(
        "window.accepted = [];
         (async () => {{
           await new Promise((resolve) => (new BroadcastChannel('go').onmessage = resolve));
           while (accepted.length < {count}) {{
             const {{ revision }} = await bobing.invoke('game', {{ gameId: '{id}' }});
             await bobing.invoke('roll', {{ gameId: '{id}', revision }}).then(
               ({{ outcome }}) => accepted.push(outcome),
               (refusal) => refusal.code === 'stale-revision' || Promise.reject(refusal));
           }}
         }})();"
    )
}

fn share_one_history(url: &str) {
    let device = Device::default();
    let phone = device.open(url);
    phone.prefer(json!({ "pace": "instant" }));
    let id = open_long_game(&phone);
    throw(&phone, 1..=2);

    let (first, second) = (phone.tab(), phone.open_tab());
    phone.load(url);
    see_throws(&phone, 2);
    throw(&phone, [3]);
    phone.turn_to_tab(&first);
    see_throws(&phone, 3);
    throw(&phone, [4]);

    for tab in [&first, &second] {
        phone.turn_to_tab(tab);
        phone.run(&race(&id, 20));
    }
    phone.run("new BroadcastChannel('go').postMessage('now')");
    let mut accepted: Vec<Value> = Vec::new();
    for tab in [&first, &second] {
        phone.turn_to_tab(tab);
        phone.wait_until("accepted.length === 20");
        accepted.extend_from_slice(phone.run("return accepted").as_array().unwrap());
    }
    let other = phone.call("new_game", json!({ "players": ["Ben", "Cai"] }));
    phone.close_tab(&first);
    see_throws(&phone, 44);
    throw(&phone, [45]);
    drop(phone);

    let phone = device.open(url);
    let stored = log(&phone, &id);
    assert_eq!(stored.len(), 45);
    accepted.sort_by_key(|outcome| outcome["number"].as_u64());
    for (outcome, entry) in accepted.iter().zip(&stored[4..]) {
        assert_eq!([&outcome["number"], &outcome["dice"]], [&entry["number"], &entry["dice"]]);
    }
    assert_eq!(phone.call("game", json!({ "gameId": other["id"] })), other);
    phone.call("check_history", json!({}));
}

#[test]
fn two_tabs_of_the_site_follow_each_other_and_overwrite_nothing() {
    let site = Site::start();
    share_one_history(&site.url());
}

#[test]
fn so_do_two_tabs_of_the_single_file() {
    share_one_history(&single_file());
}
