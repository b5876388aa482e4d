use bobing_tests::{Home, Window, keys};
use serde_json::json;

#[test]
fn odds_show_at_set_up_and_at_the_table_while_asked_for() {
    let home = Home::with_preferences(json!({ "pace": "instant" }));
    let window = Window::open(&home);
    window.see(".outlook", "About 37 rounds");
    window.click("#add-seat");
    window.click("#add-seat");
    window.see(".outlook", "About 28 rounds");
    window.click("#start");
    window.click("#odds-switch");
    window.see(".pool", "About 220 throws to go");
    window.see(".crown", "10% chance");
    window.press("444411");
    window.see(".result", "1 in 3,110");
    window.see(".crown", "100% to win");

    window.click("#settings");
    window.click_text("Show odds at the table");
    window.press(keys::ESCAPE);
    window.wait_until("!/to go|to win|1 in/.test(document.querySelector('.table').innerText)");
}

#[test]
fn the_odds_page_explains_simulates_and_cancels() {
    let home = Home::default();
    home.play_seeded(json!({ "players": ["Ana", "Ben"] }), 1);
    home.play(json!({ "players": ["Ana", "Ben"] }), &"666653 ".repeat(6));
    let window = Window::open(&home);
    window.go("odds");
    window.see("#yixiu", "40.19%");
    window.see("#yixiu", "37.29%");
    window.see("#fairness", "These dice look uneven");
    window.see("#fairness", "small sample");

    let simulate = |games: &str| {
        window.fill("#games", games);
        window.click("#simulate");
    };
    simulate("0");
    window.see(".field-error", "not 0");
    simulate("2000");
    window.see("#length", "2,000 simulated games");
    window.wait_for("#length .dots");
    simulate("900000000");
    window.wait_until("document.querySelector('progress').value > 0");
    window.interrupt("#cancel");
    window.wait_for("#simulate:not([hidden])");
}

#[test]
fn the_odds_page_follows_the_tables_terms_and_says_what_is_simulated() {
    let open = |terms| {
        let home = Home::with_preferences(json!({ "terms": terms }));
        let window = Window::open(&home);
        window.go("odds");
        (window, home)
    };
    let (window, _home) = open(json!({ "customs": ["big-table"] }));
    window.see("#length", "220.44 throws");
    window.see("#edge", "20 players");
    window.wait_for("#rounds .chart");
    assert!(!window.texts("main")[0].contains("(simulated)"));
    drop(window);

    let (window, _home) = open(json!({ "ending": "rounds", "laps": 10, "customs": ["carry"] }));
    window.see(".odds-scope", "10 rounds · Spare 4s count too");
    window.see("#length", "60 throws on average");
    window.see("#length", "10,000 simulated games");
    for panel in ["#length", "#left", "#edge"] {
        window.see(panel, "(simulated)");
    }
}
