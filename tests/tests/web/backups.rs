//! The automatic backups that lie beside the history, and what becomes of a history that the browser loses.

use std::{fs, path::PathBuf};

use bobing_tests::{Device, Edition, Site, project_root, script};
use serde_json::{Value, json};

use crate::table::{log, open_long_game};

fn fixture(format: u8) -> PathBuf {
    project_root().join(format!("tests/databases/format-{format}.sqlite3"))
}

fn plant(phone: &Edition, site: &Site, bytes: &[u8]) {
    site.publish("blank.html", "<!doctype html>");
    phone.visit(&(site.url() + "blank.html"));
    let stored = script(include_str!("page/stored.js"));
    phone.run(&format!("{stored}\nreturn plant({})", json!(bytes)));
    phone.load(&site.url());
}

fn games(phone: &Edition) -> Vec<Value> {
    phone.call("history", json!({}))["games"].as_array().unwrap().clone()
}

fn backups(phone: &Edition) -> Vec<Value> {
    phone.call("automatic_backups", json!({})).as_array().unwrap().clone()
}

fn roll(phone: &Edition, id: &str) {
    let revision = phone.call("game", json!({ "gameId": id }))["revision"].take();
    phone.call("roll", json!({ "gameId": id, "revision": revision }));
}

#[test]
fn a_wrong_merge_is_taken_back_and_so_is_that() {
    let (device, site) = (Device::default(), Site::start());
    let phone = device.open(&site.url());
    open_long_game(&phone);
    let own = games(&phone);
    phone.take_in(&fixture(3));
    let merged = games(&phone);
    phone.take_in(&fixture(3));
    let [_after, before] = &backups(&phone)[..] else { panic!("a merge that adds nothing makes no backup") };
    assert_eq!(before["reason"], "before-merge");

    let restored = phone.call("restore_backup", json!({ "name": before["name"] }));
    phone.kill();
    let phone = device.open(&site.url());
    assert_eq!(games(&phone), own);
    phone.call("restore_backup", json!({ "name": restored["keptAs"] }));
    assert_eq!(games(&phone), merged);
    assert_eq!(phone.invoke("restore_backup", json!({ "name": "0" })).unwrap_err()["code"], "unknown-backup");
}

#[test]
fn an_older_history_is_backed_up_and_upgraded_once() {
    let site = Site::start();
    let phone = Device::default().open(&site.url());
    plant(&phone, &site, &fs::read(fixture(3)).unwrap());
    let upgraded = games(&phone);
    assert!(!upgraded.is_empty());
    phone.load(&site.url());
    assert_eq!(games(&phone), upgraded);
    assert_eq!(backups(&phone).iter().map(|backup| &backup["reason"]).collect::<Vec<_>>(), ["before-upgrade"]);
}

#[test]
fn a_damaged_history_offers_its_backup() {
    let site = Site::start();
    let phone = Device::default().open(&site.url());
    phone.take_in(&fixture(4));
    let before = games(&phone);
    plant(&phone, &site, &[7; 8192]);
    phone.click("#restore");
    phone.wait_until_gone("#restore");
    assert_eq!(games(&phone), before);
}

#[test]
fn a_history_that_is_cleared_under_an_open_page_is_stored_again() {
    let (device, site) = (Device::default(), Site::start());
    let phone = device.open(&site.url());
    let id = open_long_game(&phone);
    roll(&phone, &id);
    phone.devtools("Storage.clearDataForOrigin", json!({ "origin": site.origin(), "storageTypes": "indexeddb" }));
    roll(&phone, &id);
    phone.wait_until("(await bobing.invoke('keeping')).trouble === null");
    phone.kill();
    assert_eq!(log(&device.open(&site.url()), &id).len(), 2);
}

#[test]
fn what_two_tabs_played_while_nothing_could_be_stored_is_merged() {
    let (device, site) = (Device::default(), Site::start());
    let phone = device.start();
    phone.devtools("Storage.overrideQuotaForOrigin", json!({ "origin": site.origin(), "quotaSize": 1 }));
    let mut played = Vec::new();
    for tab in [phone.tab(), phone.open_tab()] {
        phone.turn_to_tab(&tab);
        phone.load(&site.url());
        let id = open_long_game(&phone);
        roll(&phone, &id);
        phone.see(".cannot-save", "Nothing is being kept");
        played.push((tab, id));
    }
    phone.turn_to_tab(&played[0].0);
    phone.devtools("Storage.overrideQuotaForOrigin", json!({ "origin": site.origin() }));
    for (tab, id) in &played {
        phone.turn_to_tab(tab);
        roll(&phone, id);
        phone.wait_until_gone(".cannot-save");
    }
    phone.kill();
    let phone = device.open(&site.url());
    assert_eq!(played.iter().map(|(_, id)| log(&phone, id).len()).collect::<Vec<_>>(), [2, 2]);
}
