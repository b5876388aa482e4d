//! What is downloaded, and when.

use std::fs;

use bobing_tests::{Device, Edition, Site, built, eventually, file_url};
use serde_json::json;

use crate::table::{open_long_game, seat_two, see_throws, stop_now, throw};

fn wait_until_kept(phone: &Edition) {
    phone.wait_until("navigator.serviceWorker.controller");
}

#[test]
fn the_single_file_is_at_most_6_mb_and_needs_nothing_beside_it() {
    let stick = tempfile::tempdir().unwrap();
    let copy = stick.path().join("博饼 (1).html");
    assert!(fs::copy(built("bobing.html"), &copy).unwrap() <= 6_000_000);
    let phone = Device::default().open(&file_url(&copy));
    visit_the_other_screens(&phone);
}

/// Each has its words, styles and pictures, and the engine's part of it answers.
fn visit_the_other_screens(phone: &Edition) {
    let is_whole = || {
        phone.wait_until("[...document.images].every((image) => image.loading === 'lazy' || image.naturalWidth > 0)");
        assert_eq!(phone.run("return document.body.innerText.match(/⟦.*?⟧/g)"), json!(null));
        assert_eq!(phone.texts(".notice.error"), [""; 0]);
    };
    open_long_game(phone);
    throw(phone, [1]);
    is_whole();
    stop_now(phone);
    phone.click("#print");
    phone.see(".preview", "Ana");
    is_whole();
    for (place, sign) in [
        ("yearbook", ".yearbook"),
        ("people", ".people"),
        ("odds", "#simulate"),
        ("shelf", ".shelf"),
        ("camel", "#chance-blue-0"),
        ("doudizhu", ".card-setup #start"),
        ("twenty-four", ".card-setup #computers"),
    ] {
        phone.go(place);
        phone.wait_for(sign);
        is_whole();
    }
    phone.click("#settings");
    phone.click("[value=zh-Hant]");
    phone.see("dialog", "設定");
}

#[test]
fn after_one_visit_the_site_can_be_installed_and_all_of_it_runs_offline() {
    let (device, site) = (Device::default(), Site::start());
    let phone = device.open(&site.url());
    wait_until_kept(&phone);
    assert_eq!(phone.devtools("Page.getInstallabilityErrors", json!({}))["installabilityErrors"], json!([]));
    let from_home_screen = phone.devtools("Page.getAppManifest", json!({}))["manifest"]["startUrl"].take();
    let url = site.url();
    drop((phone, site));

    let phone = device.open(from_home_screen.as_str().unwrap());
    assert_eq!(phone.run("return fetch('bobing.html').then(() => 'online', () => 'offline')"), "offline");
    phone.load(&url);
    visit_the_other_screens(&phone);
}

#[test]
fn an_update_waits_until_the_site_is_closed_and_the_game_goes_on_in_it() {
    let site = Site::start();
    let phone = Device::default().open(&site.url());
    wait_until_kept(&phone);
    phone.prefer(json!({ "pace": "instant" }));
    seat_two(&phone);
    phone.click("#start");
    throw(&phone, 1..=2);

    let read = |name| fs::read_to_string(built(name)).unwrap();
    site.publish("index.html", read("index.html").replacen("<html ", "<html data-newer ", 1));
    site.publish("service-worker.js", read("service-worker.js").replacen("version:\"", "version:\"newer-", 1));
    let is_newer = || phone.run("return document.documentElement.hasAttribute('data-newer')") == true;
    phone.run("window.isUndisturbed = true; window.registration = await navigator.serviceWorker.ready");
    phone.run("await registration.update()");
    phone.wait_until("registration.waiting");
    throw(&phone, 3..=4);
    assert_eq!(phone.run("return [window.isUndisturbed, registration.waiting?.state]"), json!([true, "installed"]));
    phone.reload();
    see_throws(&phone, 4);
    assert!(!is_newer());

    // The browser takes a moment to notice that the last page has gone.
    eventually(|| {
        let (old, new) = (phone.tab(), phone.open_tab());
        phone.turn_to_tab(&old);
        phone.close_tab(&new);
        phone.load(&site.url());
        is_newer().then_some(()).ok_or("the old version stays".into())
    });
    see_throws(&phone, 4);
    throw(&phone, [5]);
    phone.wait_until("(await caches.keys()).every((name) => /newer-|fonts$/.test(name))");
}

#[test]
fn a_failed_download_of_the_engine_is_explained_and_can_be_tried_again() {
    let site = Site::start();
    site.withhold(Some(".wasm"));
    let phone = Device::default().open(&site.url());
    phone.see(".trouble", "could not start");
    site.withhold(None);
    phone.click("#retry");
    phone.wait_for(".setup");
}

/// Every other test passes only if this check does.
#[test]
#[should_panic(expected = "another host was asked")]
fn a_workers_request_to_another_host_is_caught() {
    let (site, other) = (Site::start(), Site::start());
    site.publish("nosy.js", format!("fetch('{}').catch(() => {{}}).then(() => postMessage('done'))", other.url()));
    site.publish("nosy.html", "<script>new Worker('nosy.js').onmessage = () => (window.isDone = true)</script>");
    let phone = Device::default().start();
    phone.visit(&(site.url() + "nosy.html"));
    phone.wait_until("window.isDone");
}
