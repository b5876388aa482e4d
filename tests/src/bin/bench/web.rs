//! The browser edition on a phone-sized Chromium, from a loopback host that gzips.
//!
//! Chromium's CPU throttle slows a page's thread alone, and the engine runs in a worker. How much each thread is
//! slowed is measured and shown, and a stored throw, which is the worker's work, is timed at full speed.

use std::fs;

use bobing_tests::{Device, Edition, Site, built, file_url, pause, script};
use serde_json::{from_value, json};

use crate::{
    history::history_of,
    measure::{Report, median, percentile},
};

const SCRIPT: &str = include_str!("web.js");
const SLOWDOWN: u32 = 4;
const VISITS: usize = 7;

fn phone() -> Device {
    Device::new("zh-CN", (360, 640))
}

fn slow_down(phone: &Edition, rate: u32) {
    phone.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": rate }));
}

fn samples(phone: &Edition, call: &str) -> Vec<f64> {
    from_value(phone.run(&format!("{}\nreturn {call}", script(SCRIPT)))).unwrap()
}

/// From the start of the navigation, in a browser that has just been started and has then come to rest.
fn time_until_usable(device: &Device, url: &str) -> f64 {
    let phone = device.start();
    let watch = format!("{{ {}\nwindow.usable = whenUsable(); }}", script(SCRIPT));
    phone.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": watch }));
    pause(2000);
    slow_down(&phone, SLOWDOWN);
    phone.visit(url);
    phone.run("return window.usable").as_f64().unwrap()
}

fn megabytes(bytes: usize) -> f64 {
    bytes as f64 / 1e6
}

/// All that the page and its engine fetch until the first screen is whole, scenery and fonts included.
fn downloads(report: &mut Report, site: &Site) {
    let phone = phone().open(&site.url());
    phone.run("await document.fonts.ready");
    phone.wait_until("navigator.serviceWorker.controller");
    let (mut first_screen, mut for_offline) = (0, 0);
    for answer in site.take_answers() {
        let is_for_offline = [&answer.path, &answer.asker].iter().any(|url| url.ends_with("service-worker.js"));
        *(if is_for_offline { &mut for_offline } else { &mut first_screen }) += answer.bytes.unwrap_or(0);
    }
    report.at_most("the site's first screen, gzipped", megabytes(first_screen), "MB", 1.5);
    report.note("the copy for use offline, fetched afterwards", megabytes(for_offline), "MB");
    let size = |name| megabytes(fs::metadata(built(name)).unwrap().len() as usize);
    report.at_most("bobing.html", size("bobing.html"), "MB", 6.0);
    report.note("ddz-counter.js", size("ddz-counter.js"), "MB");
}

fn throttle(report: &mut Report, site: &Site) {
    site.publish("blank.html", "<!doctype html>");
    let phone = phone().start();
    phone.visit(&(site.url() + "blank.html"));
    pause(2000);
    let [free, slowed] = [1, SLOWDOWN].map(|rate| {
        slow_down(&phone, rate);
        ["sumTimes()", "sumTimesInWorker()"].map(|call| median(samples(&phone, call)))
    });
    report.note("the throttle slows the page's thread", slowed[0] / free[0], "×");
    report.note("and a worker, where the engine runs", slowed[1] / free[1], "×");
}

fn with_100_games(report: &mut Report, site: &Site) {
    let device = phone();
    let phone = device.open(&site.url());
    assert_eq!(phone.take_in(&history_of(100).back_up())["added"], 100);
    phone.wait_until("navigator.serviceWorker.controller");
    pause(3000);
    let throws = samples(&phone, "throwTimes(200)");
    report.at_most("a stored throw with 100 games, median", median(throws.clone()), "ms", 50.0);
    report.at_most("the same, 99th percentile", percentile(throws, 0.99), "ms", 50.0);
    drop(phone);
    let later_visits = (0..VISITS).map(|_| time_until_usable(&device, &site.url())).collect();
    report.at_most("a later visit with 100 games, throttled", median(later_visits), "ms", 2000.0);
}

pub fn run(report: &mut Report) {
    let site = Site::gzipping();
    downloads(report, &site);
    throttle(report, &site);
    with_100_games(report, &site);
    let first_visits = |url: &str| median((0..VISITS).map(|_| time_until_usable(&phone(), url)).collect());
    report.at_most("a first visit until Start can be pressed, throttled", first_visits(&site.url()), "ms", 2000.0);
    report.note("the same for bobing.html", first_visits(&file_url(&built("bobing.html"))), "ms");
}
