use bobing_tests::{Home, Window, keys};
use serde_json::json;

const NAMES: &str = ".seats input";

#[test]
fn seats_are_named_reordered_shuffled_and_kept_between_two_and_twelve() {
    let home = Home::default();
    let window = Window::open(&home);
    assert_eq!(window.texts(NAMES), [""; 6]);
    window.press(&["ana", "ben", "ana", "dee"].join(keys::ENTER));
    window.see(".seats-warning", "Two players are called ana");
    window.chord(keys::ALT, keys::UP);
    window.click(".seats li:first-child button:nth-of-type(2)");
    let order = ["ben", "ana", "dee", "ana", "", ""];
    assert_eq!(window.texts(NAMES), order);

    for _ in 0..6 {
        window.click("#add-seat");
    }
    window.wait_for("#add-seat:disabled");
    window.fill("#title", "中秋家宴");
    window.click("#start");
    window.see(".top-bar", "中秋家宴");
    assert_eq!(window.texts(".players .name")[..5], ["ben", "ana (seat 2)", "dee", "ana (seat 4)", "Player 5"]);
    let first = home.latest_game();

    window.click_text("Home");
    window.click("#again");
    let before = window.texts(NAMES);
    assert_eq!(before[..6], order);
    while window.texts(NAMES) == before {
        window.click("#shuffle");
    }
    window.click("#start");
    window.wait_for(".table");
    let people = |game: &bobing_app::play::Game| {
        let mut ids: Vec<_> = game.players.iter().map(|player| player.person_id.clone()).collect();
        ids.sort();
        ids
    };
    let second = home.latest_game();
    assert_ne!(second.id, first.id);
    assert_eq!(people(&second), people(&first));
}

#[test]
fn enter_that_confirms_chinese_input_does_not_start_the_game() {
    let home = Home::default();
    let window = Window::open(&home);
    let enter = |extra: &str| {
        window.run(&format!(
            "document.querySelector('.seats li:last-child input')
               .dispatchEvent(new KeyboardEvent('keydown', {{ key: 'Enter', bubbles: true, {extra} }}));
             return document.querySelector('#start').matches('[data-running]')"
        ))
    };
    assert_eq!([enter("keyCode: 229"), enter("isComposing: true")], [json!(false), json!(false)]);
    assert_eq!(enter(""), json!(true));
    window.wait_for(".table");
}

#[test]
fn the_first_screen_gets_its_sky() {
    let home = Home::default();
    Window::open(&home).wait_until("getComputedStyle(document.body).backgroundImage.includes('stars')");
}
