//! The desktop's tours, by touch on the smallest phone.

use std::{
    cell::Cell,
    panic::{AssertUnwindSafe, catch_unwind},
};

use bobing_tests::{
    Device, Page, script,
    tour::{Engine, Purpose, WEB_LOOKS, walk, web_tours},
};
use serde_json::from_value;

use crate::table::single_file;

/// Screens that are read from the top, with their button where it belongs in the text.
const LONG_READS: [&str; 2] = ["odds", "odds-end"];

fn layout_faults(page: &Page) -> Vec<String> {
    from_value(page.run(&format!("{}\nreturn layoutFaults()", script(include_str!("page/layout.js"))))).unwrap()
}

/// Goes on past a fault or a broken tour, to report them all.
fn check(look: &str) {
    let look = *WEB_LOOKS.iter().find(|known| known.name == look).unwrap();
    let (stops, faults) = (Cell::new(0), Cell::new(0));
    let inspect = |page: &Page, stop: &str| {
        stops.set(stops.get() + 1);
        let hidden_actions = if LONG_READS.contains(&stop) { Vec::new() } else { page.actions_out_of_view() };
        for fault in [layout_faults(page), page.text_faults(), hidden_actions].concat() {
            eprintln!("{}, {stop}: {fault}", look.name);
            faults.set(faults.get() + 1);
        }
    };
    let mut tours = web_tours().into_iter().map(|(_, tour)| tour);
    while catch_unwind(AssertUnwindSafe(|| walk(Engine::Web, look, Purpose::Check(&inspect), &mut tours))).is_err() {
        faults.set(faults.get() + 1);
    }
    assert_eq!(faults.get(), 0, "faults are listed above");
    assert!(stops.get() > 80);
}

#[test]
fn an_upright_phone_holds_every_screen_in_english() {
    check("upright");
}

#[test]
fn a_phone_on_its_side_holds_every_screen_in_english() {
    check("sideways");
}

#[test]
fn an_upright_phone_holds_every_screen_in_chinese() {
    check("upright-hans");
}

#[test]
fn planted_faults_in_the_layout_are_caught() {
    let phone = Device::default().open(&single_file());
    for (change, fault) in [
        ("main.appendChild(document.createElement('p')).style.minWidth = '500px'", "scrolls sideways"),
        ("main.querySelector('button').style.translate = '-400px'", "off screen"),
        ("main.querySelector('input').style.fontSize = '14px'", "small field"),
    ] {
        phone.go("odds");
        assert_eq!(layout_faults(&phone), [""; 0]);
        phone.run(&format!("const main = document.querySelector('main'); {change}"));
        assert!(layout_faults(&phone).iter().any(|found| found.contains(fault)), "{change}");
    }
}
