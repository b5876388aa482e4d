//! What must hold on every screen, checked along the same tours as the screenshots.

use std::fs;

use bobing_tests::{
    project_root,
    tour::{LOOKS, Studio, TOURS},
};
use serde_json::json;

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

fn check_layout_and_words(studio: &Studio, name: &str) {
    assert_eq!(studio.window.run(LAYOUT_FAULTS), json!([]), "{} {name}", studio.look.name);
}

fn check_accessibility(studio: &Studio, name: &str) {
    check_layout_and_words(studio, name);
    if studio.window.run("return Boolean(window.axe)") == false {
        studio
            .window
            .run(&fs::read_to_string(project_root().join(".tooling/node_modules/axe-core/axe.min.js")).unwrap());
    }
    let serious = studio.window.run(
        "const { violations, passes } = await axe.run({ preload: false });
         if (passes.length < 5) throw new Error('axe checked next to nothing');
         return violations.filter(({ impact }) => ['serious', 'critical'].includes(impact))
           .map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).slice(0, 4)}`)",
    );
    assert_eq!(serious, json!([]), "{name}");
}

fn walk(look: &str, tours: impl Fn(&str) -> bool, check: fn(&Studio, &str)) {
    let look = *LOOKS.iter().find(|known| known.name == look).unwrap();
    TOURS.iter().filter(|(name, _)| tours(name)).for_each(|(_, tour)| tour(&Studio::open(look, check)));
}

#[test]
fn every_screen_fits_a_small_window_has_its_words_and_passes_axe() {
    walk("small", |_| true, check_accessibility);
}

#[test]
fn the_table_holds_on_a_television_and_in_4k() {
    for look in ["television", "4k"] {
        walk(look, |tour| tour == "play", check_layout_and_words);
    }
}
