//! `<ddz-counter>`, in a page that is not ours.

use bobing_tests::{Device, Edition, Page, Site, built, file_url, keys};
use serde_json::{Value, json};

fn class_page(device: &Device, site: &Site) -> Edition {
    site.publish("class.html", include_str!("page/class-page.html"));
    let page = device.start();
    page.visit(&(site.url() + "class.html"));
    page.wait_until("[...document.querySelectorAll('ddz-counter')].every((counter) => counter.state)");
    page
}

#[track_caller]
fn wait_for_state(page: &Page, id: &str, condition: &str) {
    page.wait_until(&format!("document.getElementById('{id}').state?.{condition}"));
}

#[track_caller]
fn see_within(page: &Page, id: &str, selector: &str, text: &str) {
    page.wait_until(&format!(
        "document.getElementById('{id}').shadowRoot.querySelector('{selector}')?.textContent.includes('{text}')"
    ));
}

fn start(page: &Page, id: &str) {
    page.click_within(&format!("#{id}"), "#start");
    wait_for_state(page, id, "stage === 'idle'");
}

/// The second player bids 2 and wins.
fn score_a_hand(page: &Page, id: &str) {
    let host = format!("#{id}");
    for control in ["#quick", "[name=landlord][value='1']", "[name=bid][value='2']", "#save"] {
        page.click_within(&host, control);
    }
    wait_for_state(page, id, "stage === 'hand-over'");
    page.click_within(&host, "#settle");
    wait_for_state(page, id, "stage === 'idle'");
}

fn heard(page: &Page, id: &str, kind: &str) -> Vec<Value> {
    let all = page.run(&format!("return heard.filter(({{ from, type }}) => from === '{id}' && type === '{kind}')"));
    all.as_array().unwrap().iter().map(|event| event["detail"].clone()).collect()
}

#[test]
fn two_keep_their_own_scores_through_a_crash_and_leave_the_page_alone() {
    let (device, site) = (Device::default(), Site::start());
    let page = class_page(&device, &site);
    page.click_within("#left", ".seats input");
    page.press("Ana");
    start(&page, "left");
    score_a_hand(&page, "left");
    assert_eq!(heard(&page, "right", "state-change").len(), 1);
    start(&page, "right");
    score_a_hand(&page, "right");

    let [hand] = &heard(&page, "left", "round-end")[..] else { panic!("not one round-end") };
    let fields = ["hand", "landlord", "winner", "base", "multiplier", "scores", "totals"].map(|name| &hand[name]);
    assert_eq!(json!(fields), json!([1, 1, "landlord", 1, 2, [-2, 4, -2], [-2, 4, -2]]));
    assert_eq!(hand["players"][0], "Ana");
    let mut stages: Vec<Value> = heard(&page, "left", "state-change").iter().map(|now| now["stage"].clone()).collect();
    stages.dedup();
    assert_eq!(stages, ["setup", "idle", "hand-over", "settling", "idle"]);
    assert_eq!(heard(&page, "right", "round-end")[0]["scores"], json!([-10, 20, -10]));

    // Enter would deal, and the rest are keys of the counter too.
    page.click("#homework");
    page.press(&format!("q h 1{}", keys::ENTER));
    assert_eq!(page.texts("#homework"), ["q h 1"]);
    page.run("homework.blur()");
    page.wait_until("JSON.stringify(describePage().looks) === JSON.stringify(pageBefore.looks)");
    assert_eq!(page.run("return describePage()"), page.run("return pageBefore"));
    // The driver and the harness have a few of their own.
    let added = "Object.keys(window).filter((name) => !namesBefore.includes(name) && !/^(namesBefore|aimed|ret_nodes|cdc_|se_)/.test(name))";
    assert_eq!(page.run(&format!("return {added}")), json!([]));
    let struck = "getComputedStyle(left.shadowRoot.querySelector('#quick')).textDecorationLine";
    assert_eq!(
        page.run(&format!("return [{struck}, left.state.stage, right.state.stage]")),
        json!(["none", "idle", "idle"])
    );
    assert_eq!(page.run("return heard.filter(({ type }) => type === 'error')"), json!([]));

    page.kill();
    let page = class_page(&device, &site);
    assert_eq!(page.run("return [left.state.totals, right.state.totals]"), json!([[-2, 4, -2], [-10, 20, -10]]));
    assert!(heard(&page, "left", "round-end").is_empty());
    page.load(&site.url());
    assert_eq!(page.call("card_games", json!({})), json!([]));
}

#[test]
fn attributes_are_followed_and_a_bad_one_is_reported() {
    let site = Site::start();
    let page = class_page(&Device::default(), &site);
    see_within(&page, "right", "#start", "开始");
    start(&page, "left");
    score_a_hand(&page, "left");

    page.run("left.setAttribute('difficulty', 'medium')");
    wait_for_state(&page, "left", "base === 3");
    page.run("left.setAttribute('difficulty', 'fiendish')");
    page.wait_until("heard.some(({ type }) => type === 'error')");
    let [error] = &heard(&page, "left", "error")[..] else { panic!("not one error") };
    assert_eq!([&error["code"], &error["attribute"], &error["value"]], ["bad-attribute", "difficulty", "fiendish"]);
    score_a_hand(&page, "left");
    assert_eq!(page.run("return left.state.totals"), json!([-8, 16, -8]));

    let shows_history = "left.shadowRoot.querySelector('.past-hands')?.checkVisibility()";
    page.wait_until(shows_history);
    page.run("left.removeAttribute('show-history')");
    page.wait_until(&format!("!{shows_history}"));
    page.run("left.setAttribute('show-history', '')");
    page.wait_until(shows_history);

    page.run("left.lang = 'zh-TW'; right.lang = 'en-GB'");
    see_within(&page, "left", "#open-history", "戰績");
    see_within(&page, "right", "#start", "Start");
    assert_eq!(page.run("return [left.state.totals, document.documentElement.lang]"), json!([[-8, 16, -8], "en"]));
}

#[test]
fn with_storage_blocked_it_says_so_and_keeps_score() {
    let site = Site::start();
    let page = Device::default().blocking_storage().start();
    site.publish("bare.html", "<meta charset=utf-8><ddz-counter id=only></ddz-counter><script>only.addEventListener('error', ({ detail }) => (window.code = detail.code))</script><script src=ddz-counter.js></script>");
    page.visit(&(site.url() + "bare.html"));
    page.wait_until("window.code === 'storage-blocked'");
    see_within(&page, "only", ".not-kept", "kept");
    start(&page, "only");
    score_a_hand(&page, "only");
    assert_eq!(page.run("return only.state.totals"), json!([-6, 12, -6]));
}

#[test]
fn the_example_page_runs_from_a_file() {
    let page = Device::default().start();
    page.visit(&file_url(&built("ddz-counter.html")));
    start(&page, "family");
    score_a_hand(&page, "family");
    page.see("body", "round-end");
    assert_eq!(page.run("return [family.state.totals, friends.state.stage]"), json!([[-6, 12, -6], "setup"]));
    assert_eq!(page.run("return document.documentElement.scrollWidth"), 360);
}
