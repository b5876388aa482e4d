//! A game's own page.

use std::io::Cursor;

use bobing_rules::{Dice, RuleSet, Status};
use bobing_tests::{Browser, Home, keys};
use serde_json::json;

fn open(home: &Home, id: &str) -> Browser {
    let browser = Browser::open(home);
    browser.go(&format!("game/{id}"));
    browser
}

#[test]
fn carrying_on_survives_a_correction_and_what_is_left_can_be_shared_out() {
    let home = Home::default();
    let app = home.app();
    let game = app.stop_game(&home.play(json!({ "players": ["Ana", "Ben"] }), "412235").at()).unwrap();
    let give = serde_json::from_value(json!({ "action": "give", "seat": 1, "tier": "erju" })).unwrap();
    app.host_action(&game.at(), &give).unwrap();
    let browser = open(&home, &game.id);
    browser.see(".game-offers", "60 prizes are left over");

    browser.click("#share-out");
    browser.click("#share");
    browser.wait_until_gone(".game-offers #share-out");
    assert_eq!(browser.texts(".prizes tbody .total"), ["31", "31"]);
    browser.chord(keys::CONTROL, "z");
    browser.click("dialog .primary");
    browser.see(".notice", "Undone");

    browser.click("#carry-on");
    browser.click("dialog .primary");
    browser.see(".turn", "Ben’s turn");
    let game = home.latest_game();
    assert_eq!((game.status, game.players[1].prizes.total()), (Status::Playing, 1));
}

#[test]
fn a_game_that_has_played_its_rounds_can_carry_on() {
    let home = Home::default();
    let game = home.play(json!({ "players": ["Ana", "Ben"], "ending": "rounds", "laps": 1 }), "0 0");
    let browser = open(&home, &game.id);
    browser.click("#carry-on");
    browser.click("dialog .primary");
    browser.see(".turn", "Ana’s turn");
}

#[test]
fn a_capped_contest_shows_its_throws_and_nobody_is_wished_better_luck() {
    let home = Home::default();
    let game = home.play(json!({ "players": ["Ana", "Ben"], "ending": "title-contest", "laps": 1 }), "566235 122356");
    let browser = open(&home, &game.id);
    browser.see(".champion", "Best of the last round: 27 points");
    assert_eq!(browser.texts(".contest tbody tr"), ["Ana27 points", "Ben19 points"]);
    assert_eq!(browser.texts(".reigns strong"), ["Ana"]);
    browser.see(".replay-now", "Ana throws 27 points");
    browser.press(keys::RIGHT);
    browser.see(".replay-now", "Ana has the best throw of the round");
}

#[test]
fn the_replay_follows_the_customs() {
    let home = Home::default();
    let new = json!({ "players": ["Ana", "Ben"], "customs": ["carry", "latest-title", "void-skips"] });
    let game = home.play(new, "444466 444455 444412 222245 x 0");
    let browser = open(&home, &game.id);
    assert_eq!(browser.texts(".reigns strong"), ["Ana", "Ben"]);
    for told in [
        "Ana is still champion",
        "Ana’s latest throw is lower, so Ben is Zhuàngyuán!",
        "Ben also wins Yīxiù",
        "Ana also misses the next turn",
        "Ana misses this turn",
    ] {
        browser.press(keys::RIGHT);
        browser.see(".replay-now", told);
    }
}

#[test]
fn rows_of_dice_put_the_scoring_ones_first_under_every_rule_set() {
    let browser = Browser::open(&Home::default());
    let throws: Vec<Dice> = Dice::all().filter(|dice| dice.faces().is_sorted()).collect();
    let orders = browser.run(&format!("return {}.map((await import('./widgets/pieces.js')).layOut)", json!(throws)));
    let orders: Vec<[usize; 6]> = serde_json::from_value(orders).unwrap();
    assert_eq!(orders.len(), 462);
    for rules in RuleSet::all() {
        for (&dice, order) in throws.iter().zip(&orders) {
            assert!(order.map(|index| !rules.scoring(dice)[index]).is_sorted(), "{dice} under {rules:?}");
        }
    }
}

#[test]
fn no_name_reorders_the_sentence_around_it() {
    let home = Home::default();
    let game = home.play(json!({ "players": ["Ana\u{2069}\u{202e}", "שרה", "Cid\u{2067}\u{202b}"] }), "0");
    let app = home.app();
    let game = (0..3).fold(game, |game, seat| {
        let give = serde_json::from_value(json!({ "action": "give", "seat": seat, "tier": "yixiu" })).unwrap();
        app.host_action(&game.at(), &give).unwrap()
    });
    let browser = open(&home, &game.id);
    let letters_as_drawn = browser.run(
        "const line = document.querySelector('.corrections dd');
         line.style.whiteSpace = 'nowrap';
         const text = line.firstChild;
         const left = (at) => {
           const range = new Range();
           range.setStart(text, at);
           range.setEnd(text, at + 1);
           return range.getBoundingClientRect().left;
         };
         const letters = [...text.data.matchAll(/[a-z·]/gi)];
         return letters.sort((one, other) => left(one.index) - left(other.index)).join('')",
    );
    assert_eq!(letters_as_drawn, "ThehostgaveAnaoneYxi·ThehostgaveoneYxi·ThehostgaveCidoneYxi");
}

#[test]
fn the_hat_is_red_in_the_certificates_preview() {
    let home = Home::default();
    let game = home.app().stop_game(&home.play(json!({ "players": ["Ana", "Ben"] }), "444411").at()).unwrap();
    let browser = open(&home, &game.id);
    browser.click("#certificate");
    browser.wait_for(".preview .paper-hat");
    browser.wait_until_still();
    let [x, y] = browser.centre(".preview .paper-hat");
    let mut reader = png::Decoder::new(Cursor::new(browser.png())).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    let pixel = &pixels[(y - 15) * frame.line_size + x * frame.color_type.samples()..][..3];
    assert!(pixel[0] > 150 && pixel[1] < 110, "{pixel:?}");
}
