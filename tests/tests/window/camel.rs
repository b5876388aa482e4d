use bobing_tests::{Home, Window, keys};
use serde_json::json;

fn stacks(home: &Home) -> serde_json::Value {
    json!(
        home.app()
            .camel_board()
            .unwrap()
            .stacks
            .iter()
            .map(|stack| json!([stack.space, stack.camels]))
            .collect::<Vec<_>>()
    )
}

fn place(camel: &str, space: usize, under: usize) -> String {
    format!("#camel-{camel}[aria-label*='space {space}, with {under} under']:not(.dragged)")
}

fn wait_for_place(window: &Window, camel: &str, space: usize, under: usize) {
    window.wait_for(&place(camel, space, under));
}

/// Drags with the real pointer, to the top of what stands on a space.
fn drag(window: &Window, camel: &str, space: usize, under: usize) {
    window.wait_until_still();
    let [x, _] = window.centre(&format!(".camel-space:nth-child({})", space + 1));
    window.drag(window.centre(&format!("#camel-{camel}")), [x, window.centre(".camel-field")[1] - 60]);
    wait_for_place(window, camel, space, under);
}

#[test]
fn a_position_is_entered_its_odds_read_and_explained_and_it_survives_a_restart() {
    let home = Home::default();
    let window = Window::open(&home);
    window.click_text("More games");
    window.click("#camel");
    window.see(".chances", "5,598,720 equally likely ways");

    // The rules page's position.
    for (camel, space, under) in [("white", 8, 0), ("red", 8, 1), ("blue", 7, 0), ("green", 1, 1)] {
        drag(&window, camel, space, under);
    }
    for (camel, space, under) in [("purple", 1, 2), ("black", 14, 0)] {
        window.run(&format!("document.getElementById('camel-{camel}').focus()"));
        window.press(keys::LEFT);
        wait_for_place(&window, camel, space + 1, 0);
        window.press(keys::LEFT);
        wait_for_place(&window, camel, space, under);
    }
    for die in ["red", "blue", "green", "purple"] {
        window.click(&format!("#die-{die}"));
        window.wait_for(&format!("#roll-{die}-1:disabled"));
    }
    let entered = json!([[1, ["yellow", "green", "purple"]], [7, ["blue"]], [8, ["white", "red"]], [14, ["black"]]]);
    assert_eq!(stacks(&home), entered);
    window.see(".chances", "out of 12 equally");
    assert_eq!(window.texts("#chance-red-0 > :is(b, small)"), ["66.7%", "8"]);
    assert_eq!(window.texts("#ticket-red b"), ["+3.67"]);
    window.see(".chances", "an estimate from 250,000 simulations");

    window.click("#chance-blue-0");
    window.see(".camel-side", "Blue · 1st · 33.3%");
    assert_eq!(window.texts(".branches td"), ["0%", "0%", "0%", "0%", "100%", "100%", "0%", "100%", "100%"]);
    window.glimpse(&format!("document.querySelector({})", json!(place("red", 6, 1))), || window.click(".sequence"));
    wait_for_place(&window, "red", 8, 1);
    assert_eq!(stacks(&home), entered);

    window.click("#tile-3");
    window.wait_for("#tile-4[data-shift]");
    window.wait_until_still();
    window.drag(window.centre("#camel-blue"), [window.centre("#tile-3")[0], window.centre("#camel-blue")[1]]);
    window.see(".notice", "Space 3 cannot hold both");
    window.press("y2");
    wait_for_place(&window, "yellow", 4, 0);
    window.see(".pyramid", "The leg is over");
    window.see("#chance-red-0", "100.0%");
    window.click("#die-grey");
    window.see(".notice", "one die always stays");
    window.chord(keys::CONTROL, "z");
    wait_for_place(&window, "yellow", 1, 0);
    window.click("#roll-black-2");
    wait_for_place(&window, "red", 6, 1);

    drop(window);
    let window = Window::open(&home);
    window.go("camel");
    wait_for_place(&window, "red", 6, 1);
    window.click("#next-leg");
    window.wait_until_gone("[data-tile]");
    window.click("#new-race");
    window.click("#edition-first");
    window.see(".chances", "out of 933,120");
    window.wait_for("#camel-white[hidden]");
}

#[test]
fn a_tile_is_moved_by_a_tap_a_drag_or_a_key_and_the_next_space_shows_its_worth() {
    let home = Home::default();
    let window = Window::open(&home);
    window.go("camel");
    let landings_on_6 = ".camel-space:nth-child(7) .landings";
    let with_no_other_tile = window.texts(landings_on_6);
    window.click("#tile-5");
    window.wait_for("#tile-6[data-shift]");
    window.wait_until_gone(".camel-side[aria-busy]");
    assert_eq!(window.texts(landings_on_6), with_no_other_tile);
    window.click("#tile-6");
    window.wait_for("#tile-6[data-tile=plus]");

    let drag_tile = |from: u8, to: u8| {
        window.wait_until_still();
        let [from, to] = [from, to].map(|space| window.centre(&format!("#tile-{space}")));
        window.drag(from, to);
    };
    drag_tile(6, 9);
    window.wait_for("#tile-9[data-tile=plus]:focus");
    window.press(keys::RIGHT);
    window.wait_for("#tile-10[data-tile=plus]");
    window.click("#tile-4");
    window.wait_for("#tile-4[data-tile]");
    drag_tile(10, 5);
    window.see(".notice", "would be next to another");
    let tiles = home.app().camel_board().unwrap().tiles;
    assert_eq!(
        json!(Vec::from_iter(tiles.iter().map(|own| (own.space, own.tile)))),
        json!([[4, "plus"], [10, "plus"]])
    );
}

#[test]
fn labels_stay_legible_and_apart_in_the_smallest_window() {
    let home = Home::default();
    let window = Window::open(&home);
    window.go("camel");
    for (width, height) in [(900, 600), (800, 500)] {
        window.resize(width, height);
        window.see(".chances", "an estimate");
        let smallest = window.run(
            "const hasText = (node) => [...node.childNodes].some((own) => own.data?.trim());
            const labels = [...document.querySelectorAll('.camel main *')].filter(hasText);
            return Math.min(...labels.map((node) => parseFloat(getComputedStyle(node).fontSize)))",
        );
        assert!(smallest.as_f64().unwrap() >= 11.0, "{smallest}");
        assert_eq!(window.text_faults(), [""; 0]);
    }
}
