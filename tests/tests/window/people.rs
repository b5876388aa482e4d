//! Who is who, and which copy of a game counts.

use bobing_tests::{Browser, Home, Window, keys};
use serde_json::json;

#[test]
fn a_rename_to_a_known_name_merges_with_a_warning_and_is_undone_later() {
    let home = Home::default();
    let game = home.play_seeded(json!({ "players": ["阿工", "阿公"] }), 1);
    let names = || home.app().game(&game.id).unwrap().players.into_iter().map(|own| own.name).collect::<Vec<_>>();
    let people = || home.app().hall_of_fame(&Default::default()).unwrap().total;
    let page = Browser::open(&home);
    page.go(&format!("person/{}", game.players[0].person_id.as_ref().unwrap()));
    page.click("#rename");
    page.fill("dialog input", "阿公");
    page.press(keys::ENTER);
    page.see(".name-known", "sat at one table in one game");
    page.click(".name-known .primary");
    page.see(".merged-people", "阿工");
    assert_eq!((names(), people()), (vec!["阿公".into(), "阿公".into()], 1));

    page.reload();
    page.click(".merged-people button");
    page.wait_until_gone(".merged-people");
    assert_eq!((names(), people()), (vec!["阿工".into(), "阿公".into()], 2));
}

#[test]
fn a_latecomer_is_picked_from_among_namesakes_by_keyboard() {
    let home = Home::default();
    let earlier = home.play(json!({ "players": ["陈一", "陈一"], "date": "2019-09-13" }), "");
    let champion = earlier.players[1].person_id.clone();
    let won =
        home.play(json!({ "players": ["陈一", "乙"], "people": [champion, null], "date": "2024-09-17" }), "444412");
    home.app().stop_game(&won.at()).unwrap();
    let game = home.play(json!({ "players": ["甲", "乙"] }), "");
    let window = Window::open(&home);
    window.go(&format!("table/{}", game.id));
    window.click("#correct-0");
    window.fill("#newcomer", "陈");
    window.wait_for(".known");
    assert_eq!(window.texts(".known small"), ["Last in 2024 · 2 games · Champion once", "Last in 2019 · 1 game"]);
    window.press(&[keys::DOWN, keys::ENTER, keys::ENTER].concat());
    window.see(".host-person h3", "陈一");
    assert_eq!(home.app().game(&game.id).unwrap().players[2].person_id, champion);
}

#[test]
fn a_persons_page_has_their_own_results_and_says_what_is_unknown() {
    let home = Home::default();
    let past = json!({ "date": "2006-10-06", "players": [{ "name": "阿公" }], "holder": 0 });
    let past = home.app().add_past_game(serde_json::from_value(past).unwrap()).unwrap();
    let place = format!("person/{}", past.players[0].person_id.as_ref().unwrap());
    let page = Browser::open(&home);
    page.go(&place);
    assert_eq!(page.texts(".figure strong"), ["1", "1", "Unknown"]);
    page.see(".own-results", "Prizes unknown");
    page.see(".own-results", "Throw unknown");

    let game = home.play(json!({ "players": ["Ben", "阿公"] }), "441235 412235 444456 444412");
    home.app().stop_game(&game.at()).unwrap();
    page.reload();
    page.see(".own-results a", "outdone");
    assert_eq!(page.texts(".own-results .chip"), ["Yīxiù 1"]);
    page.wait_for(".own-results [aria-label='Dice: 4 4 4 4 2 1']");

    page.go(&format!("game/{}", game.id));
    assert_eq!(page.texts(".race b"), ["1", "0"]);
    page.press(keys::RIGHT);
    page.wait_until("document.querySelectorAll('.race b')[1].textContent === '1'");
}

#[test]
fn a_merge_asks_first_which_copy_counts_and_the_games_page_swaps_it_back() {
    let (here, there) = (Home::default(), Home::default());
    let file = there.path().join("copy.sqlite3");
    let game = there.play(json!({ "players": ["Ana", "Ben"] }), "412235");
    there.app().back_up_to(&file).unwrap();
    here.app().merge(&file).unwrap();
    for (home, dice) in [(&here, "444412"), (&there, "555551")] {
        let thrown = home.app().roll(&game.at(), Some(dice.parse().unwrap())).unwrap().game;
        home.app().stop_game(&thrown.at()).unwrap();
    }
    let deleted = there.play_seeded(json!({ "players": ["Ana", "Ben"], "title": "Slip" }), 1);
    there.app().delete_game(&deleted.id).unwrap();
    there.app().back_up_to(&file).unwrap();
    let counting = || {
        let games = here.app().history(&Default::default()).unwrap().games;
        games.into_iter().find(|game| !game.set_aside).unwrap().id
    };

    let window = Window::open(&here);
    window.go("yearbook");
    window.click("#backups");
    window.choose_file("#merge", &file);
    window.see(".merge-report", "They part at throw 2");
    assert_eq!(window.texts(".merge-report h2"), ["One game to decide", "In the bin"]);
    window.see("[data-change=added-to-bin]", "Slip");
    let first = counting();
    window.click(".swap");
    window.wait_until_ready();
    assert_ne!(counting(), first);

    window.go(&format!("game/{first}"));
    window.see(".copies h3", "set aside");
    window.click(".swap");
    window.see(".copies h3", "This one counts");
    assert_eq!(counting(), first);
}
