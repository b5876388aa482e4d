//! What must hold on every screen, checked along the same tours as the screenshots.

use std::{cell::RefCell, fs};

use bobing_tests::{
    Browser, Home, Page, Window, project_root, script,
    tour::{Engine, LOOKS, Purpose, TOURS, walk},
};
use serde_json::{from_value, json};

const LAYOUT_FAULTS: &str = "
    const faults = [];
    for (const node of document.querySelectorAll('html, body, .screen > main')) {
      const mayScroll = node.matches('.page > main');
      if (!mayScroll && !node.matches('.setup > main') && node.scrollHeight > node.clientHeight + 1) faults.push(`${node.tagName} is too tall`);
      if (!node.matches('.setup > main') && node.scrollWidth > node.clientWidth + 1) faults.push(`${node.tagName} is too wide`);
    }
    for (const node of document.querySelectorAll('.table :is(button, .players li, .result), .setup :is(button, a), dialog,'
        + ':is(.camel, .card-table, .card-setup) :is(button, .panel:not(.hands))')) {
      const { left, top, right, bottom } = node.getBoundingClientRect();
      if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) faults.push(`off screen: ${node.textContent}`);
    }
    return [...faults, ...(document.body.textContent.match(/⟦.*?⟧/g) ?? [])];";

type Check = fn(&Page) -> Vec<String>;

const LAYOUT: &[Check] = &[layout_and_words, Page::text_faults, Page::actions_out_of_view];

fn layout_and_words(page: &Page) -> Vec<String> {
    from_value(page.run(LAYOUT_FAULTS)).unwrap()
}

fn accessibility(page: &Page) -> Vec<String> {
    if page.run("return Boolean(window.axe)") == false {
        page.run(&fs::read_to_string(project_root().join(".tooling/node_modules/axe-core/axe.min.js")).unwrap());
    }
    let serious = page.run(
        "const { violations, passes } = await axe.run({ preload: false, resultTypes: ['violations'] });
         if (passes.length < 5) throw new Error('axe checked next to nothing');
         return violations.filter(({ impact }) => ['serious', 'critical'].includes(impact))
           .map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).slice(0, 4)}`)",
    );
    from_value(serious).unwrap()
}

/// Goes on past a fault, to report them all.
fn check(engine: Engine, look: &str, tours: impl Fn(&str) -> bool, checks: &[Check]) {
    let look = *LOOKS.iter().find(|known| known.name == look).unwrap();
    let (stops, faults) = (RefCell::new(0), RefCell::new(0));
    let inspect = |page: &Page, stop: &str| {
        *stops.borrow_mut() += 1;
        for fault in checks.iter().flat_map(|check| check(page)) {
            // At once, in case the tour cannot go on.
            eprintln!("{engine:?}, {}, {stop}: {fault}", look.name);
            *faults.borrow_mut() += 1;
        }
    };
    let tours = TOURS.iter().filter(|(name, _)| tours(name)).map(|&(_, tour)| tour);
    walk(engine, look, Purpose::Check(&inspect), tours);
    assert!(stops.take() > 0);
    assert_eq!(faults.take(), 0, "faults are listed above");
}

#[test]
fn the_smallest_window_holds_every_screen_in_english() {
    check(Engine::WebKit, "small", |_| true, LAYOUT);
}

#[test]
fn chromium_holds_every_screen_in_english_and_axe_finds_nothing_serious() {
    check(Engine::Chromium, "small", |_| true, &[LAYOUT, &[accessibility]].concat());
}

#[test]
fn chromium_holds_every_screen_in_simplified_chinese() {
    check(Engine::Chromium, "small-hans", |_| true, LAYOUT);
}

#[test]
fn chromium_holds_every_screen_in_traditional_chinese() {
    check(Engine::Chromium, "small-hant", |_| true, LAYOUT);
}

#[test]
fn the_table_holds_on_a_television_and_in_4k() {
    for look in ["television", "4k"] {
        check(Engine::WebKit, look, |tour| ["play", "referee"].contains(&tour), LAYOUT);
    }
}

#[test]
fn planted_faults_in_text_are_caught_and_sound_text_is_not() {
    let homes = [Home::default(), Home::default()];
    let (window, browser) = (Window::open(&homes[0]), Browser::open(&homes[1]));
    for page in [&*window, &*browser] {
        let samples = script(include_str!("page/text-samples.js"));
        let names: Vec<String> = from_value(page.run(&format!("{samples}\nreturn Object.keys(SAMPLES)"))).unwrap();
        assert!(names.len() > 10);
        for name in names {
            let expected = page.run(&format!("{samples}\nreturn plant({})", json!(name)));
            let found = page.text_faults();
            match expected.as_str() {
                Some(fault) => assert!(found.len() == 1 && found[0].contains(fault), "{name}: {found:?}"),
                None => assert!(found.is_empty(), "{name}: {found:?}"),
            }
        }
    }
}

#[test]
fn a_main_action_that_is_out_of_reach_is_caught() {
    let home = Home::default();
    let page = Browser::open_at(&home, (800, 500));
    let faults_after = |change: &str| {
        page.reload();
        page.wait_for("#start");
        page.wait_until_still();
        page.run(&format!("const start = document.querySelector('#start'), main = start.closest('main'); {change}"));
        page.actions_out_of_view().len()
    };
    assert_eq!(faults_after(""), 0);
    let off_screen = "start.style.cssText = 'position: fixed; top: 480px'";
    let covered = "document.body.appendChild(document.createElement('p')).style.cssText = 'position: fixed; inset: 0'";
    let scrolled_to = "main.replaceChildren(start); main.style.cssText = 'display: block; overflow: auto';
                       start.style.marginTop = '900px'; main.scrollTop = 1e6";
    assert_eq!([off_screen, covered, scrolled_to].map(faults_after), [1; 3]);
}
