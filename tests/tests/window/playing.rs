use bobing_rules::Status;
use bobing_tests::{Home, Window, keys};
use serde_json::{Value, json};

fn at_the_table(throws: &str) -> (Home, Window) {
    let home = Home::default();
    home.play(json!({ "players": ["Ana", "Ben"] }), throws);
    let window = Window::open(&home);
    window.wait_for(".table");
    (home, window)
}

/// Moves are sent in order, so once a later one is showing, no earlier one is still to come.
fn assert_next_throw_is_the_second(home: &Home, window: &Window) {
    window.press("x");
    window.see(".result", "does not count");
    assert_eq!(home.latest_game().rolls, 2);
}

#[test]
fn a_family_plays_from_set_up_to_the_settlement_through_a_crash() {
    let vector: Value =
        serde_json::from_str(include_str!("../../vectors/bobing-games.jsonl").lines().next().unwrap()).unwrap();
    let throws: Vec<String> = serde_json::from_value(vector["throws"].clone()).unwrap();
    assert_eq!(throws.len(), 63);
    let home = Home::default();

    let window = Window::open(&home);
    for _ in 0..4 {
        window.click(".seats li:last-child button:last-child");
    }
    window.fill(".seats li:first-child input", " 甲 ");
    window.fill(".seats li:last-child input", "乙");
    window.click("#start");
    window.see(".turn", "甲’s turn");
    for face in throws[0].chars() {
        window.click(&format!("[data-face='{face}']"));
    }
    window.see(".result", "甲 is Zhuàngyuán!");
    window.press(&throws[1..30].concat());
    window.see(".turn", "Round 16 · 30 throws");
    drop(window);

    let window = Window::open(&home);
    window.see(".turn", "Round 16 · 30 throws");
    window.see(".crown", "甲");
    window.see(".pool [data-tier=yixiu] b", "3");
    window.press(&throws[30..40].concat());
    window.see(".turn", "40 throws");
    window.reload();
    window.see(".turn", "40 throws");
    window.press(&throws[40..].concat());
    window.see(".champion strong", "甲");
    assert_eq!(window.texts(".prizes tbody td"), ["1", "2", "4", "8", "16", "31"].repeat(2));

    window.chord(keys::CONTROL, "z");
    window.see(".turn", "62 throws");
    window.press(&throws[62]);
    window.wait_for(".settlement");
    drop(window);

    let stored = json!(home.latest_game());
    for field in ["status", "rolls", "pool"] {
        assert_eq!(stored[field], vector["expect"][field]);
    }
    let window = Window::open(&home);
    window.click_text("See the result");
    window.see(".champion strong", "甲");
}

#[test]
fn a_held_key_throws_once() {
    let (home, window) = at_the_table("");
    window.run("window.downs = 0; addEventListener('keydown', () => window.downs++)");
    window.desktop.xdotool(&["keydown", "space"]);
    window.see(".log", "virtual");
    window.wait_until_still();
    window.run("window.downs = 0");
    window.wait_until("window.downs > 10");
    window.desktop.xdotool(&["keyup", "space"]);
    assert_next_throw_is_the_second(&home, &window);
}

#[test]
fn a_press_during_the_animation_only_skips_it() {
    let (home, window) = at_the_table("");
    // Sent from the page, as the driver's own keys might arrive after the dice have settled.
    window.run(
        "const press = () => document.body.dispatchEvent(new KeyboardEvent('keydown', { key: ' ', bubbles: true }));
         const table = document.querySelector('.table');
         const inTheAir = new Promise((go) => new MutationObserver(go).observe(table, { attributeFilter: ['aria-busy'] }));
         press();
         await inTheAir;
         press();",
    );
    window.see(".turn", "1 throw so far");
    assert_next_throw_is_the_second(&home, &window);
    window.wait_until_still();
    window.click(".bowl");
    window.see(".turn", "3 throws");
}

#[test]
fn real_blank_void_and_virtual_throws_mix_and_can_all_be_undone() {
    let (home, window) = at_the_table("123456 123456");
    window.press(&format!("6 5 4 3 3{} 2 1", keys::BACKSPACE));
    window.see(".result", "Ana threw Duìtáng, but none are left");
    window.press("0x");
    window.see(".result", "A die left the bowl, so Ana’s throw does not count");
    window.wait_until_gone(".table[aria-busy]");
    window.click("#throw");
    window.see(".turn", "6 throws");
    assert_eq!(
        window.texts(".log .kind"),
        ["virtual", "real dice", "real dice", "real dice", "real dice", "real dice"]
    );

    for _ in 0..6 {
        window.chord(keys::CONTROL, "z");
    }
    window.wait_for("#undo:disabled");
    let game = home.latest_game();
    assert_eq!((game.rolls, game.undone_throws, game.pool), (0, 6, game.start_pool));
}

#[test]
fn a_space_after_typed_faces_throws_for_nobody() {
    for faces in ["1 1 2 2 3 5 ", "112235 "] {
        let home = Home::with_preferences(json!({ "pace": "instant" }));
        home.play(json!({ "players": ["Ana", "Ben"] }), "");
        let window = Window::open(&home);
        window.wait_for(".table");
        window.with_clock_stopped(|| {
            window.press(faces.trim_end());
            window.see(".turn", "Ben’s turn");
            window.wait_until_still();
            window.press(" ");
        });
        assert_next_throw_is_the_second(&home, &window);
    }
}

#[test]
fn space_throws_even_after_a_button_was_clicked() {
    let (home, window) = at_the_table("0 0");
    window.click("#undo");
    window.see(".notice", "Undone: Ben, No prize");
    window.desktop.xdotool(&["key", "space"]);
    window.see(".log", "virtual");
    assert_eq!(home.latest_game().undone_throws, 1);
}

#[test]
fn the_host_stops_a_game_only_after_confirming_and_can_carry_on() {
    let (home, window) = at_the_table("412235");
    window.click("#stop");
    window.wait_for("dialog[open]");
    window.press(&[keys::ENTER, keys::ESCAPE].concat());
    window.wait_until_gone("dialog");
    assert_eq!(home.latest_game().status, Status::Playing);

    window.click("#stop");
    window.click("dialog .primary");
    window.see(".champion", "Vacant");
    assert_eq!(home.latest_game().status, Status::Stopped);
    window.click_text("Carry on playing");
    window.see(".turn", "Ben’s turn");
}

#[test]
fn the_table_follows_another_program() {
    let (home, window) = at_the_table("");
    home.app().roll(&home.latest_game().at(), Some("444412".parse().unwrap())).unwrap();
    window.see(".crown", "Ana");
    window.press("r");
    window.see(".rules-card", "Four red 4s and two 1s");
}
