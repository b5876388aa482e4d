use bobing_doudizhu::{Action, Combination, DoudizhuError, Shape, Spring, Stage, readings};
use serde_json::json;

use crate::{cards, played, word};

fn named(text: &str, wild: &str) -> Vec<(Shape, &'static str)> {
    readings(&cards(text), cards(wild).pop()).iter().map(|own| (own.shape, own.rank.name())).collect()
}

fn first(text: &str) -> Combination {
    readings(&cards(text), cards("7").pop())[0]
}

#[test]
fn every_play_has_its_name() {
    use Shape::*;
    for (text, shape, rank) in [
        ("B", Single, "JOKER"),
        ("22", Pair, "2"),
        ("555", Triple, "5"),
        ("555j", TripleWithOne, "5"),
        ("33KKK", TripleWithPair, "K"),
        ("3456789TJQKA", Run, "3"),
        ("QQKKAA", PairRun, "Q"),
        ("KKKAAA", Plane, "K"),
        ("33344455", PlaneWithSingles, "3"),
        ("3334442B", PlaneWithSingles, "3"),
        ("3334445522", PlaneWithPairs, "3"),
        ("666633", FourWithSingles, "6"),
        ("666633KK", FourWithPairs, "6"),
        ("2222", Bomb, "2"),
        ("jB", Rocket, "JOKER"),
    ] {
        assert_eq!(named(text, ""), [(shape, rank)], "{text}");
    }
    for text in [
        "", "34", "3456", "JQKA2", "3344", "KKAA22", "AAA222", "333jB", "5555jB", "333444jB", "33334", "33334445", "jj",
    ] {
        assert_eq!(named(text, ""), [], "{text}");
    }
}

#[test]
fn some_cards_can_be_read_in_several_ways() {
    use Shape::*;
    assert_eq!(named("333444555666", ""), [(Plane, "3"), (PlaneWithSingles, "4"), (PlaneWithSingles, "3")]);
    assert_eq!(named("33334444", ""), [(FourWithPairs, "4"), (FourWithPairs, "3")]);
    assert_eq!(named("4567K", "K"), [(Run, "4"), (Run, "3")]);
    assert_eq!(named("555K", "K"), [(SoftBomb, "5"), (TripleWithOne, "5")]);
    assert_eq!(named("KKKK", "K")[0], (WildBomb, "K"));
    assert_eq!(named("KK", "K")[0], (Pair, "K"));
    assert_eq!(named("jK", "K"), []);
}

#[test]
fn a_play_is_beaten_by_its_own_shape_and_length_or_by_a_better_bomb() {
    let rising = ["AAAA33", "3377", "2227", "3333", "2222", "7777", "jB"].map(first);
    for (low, high) in (0..rising.len()).flat_map(|low| (0..rising.len()).map(move |high| (low, high))) {
        assert_eq!(rising[high].beats(rising[low]), high > low, "{low} {high}");
    }
    assert!(first("9TJQK").beats(first("89TJQ")));
    assert!(
        !first("9TJQKA").beats(first("89TJQ")) && !first("22").beats(first("3")) && !first("4445").beats(first("5553"))
    );
}

#[test]
fn a_wrong_play_is_refused_and_changes_nothing() {
    let mut sheet = played(json!({}), "b3 - - 3456789TJQKA - - 555 999");
    let before = sheet.clone();
    for (text, refusal) in [
        ("888", DoudizhuError::DoesNotBeat),
        ("KK", DoudizhuError::DoesNotBeat),
        ("KKA", DoudizhuError::NotAPlay),
        ("AAAA", DoudizhuError::CardsGone { card: "A".into(), left: 3 }),
    ] {
        assert_eq!(sheet.apply(&word(&sheet, text)), Err(refusal));
    }
    assert_eq!(sheet, before);
    sheet.apply(&word(&sheet, "-")).unwrap();
    assert_eq!(sheet.apply(&word(&sheet, "JJJQQQ")), Err(DoudizhuError::HandTooSmall { left: 5 }));

    let mut sheet = played(json!({ "wild": true }), "b3 - - wK");
    assert_eq!(sheet.apply(&word(&sheet, "-")), Err(DoudizhuError::ActionNotOpen));
    assert_eq!(
        sheet.apply(&Action::Play { seat: 0, cards: cards("4567K"), reading: None }),
        Err(DoudizhuError::PickAReading)
    );
}

#[test]
fn the_log_shows_a_spring_with_the_rocket() {
    let sheet = played(json!({ "base": 1 }), "- b2 - - - 3456789TJQKA - - 2222 - - jB - - 33");
    let scored = sheet.hand().unwrap().scored().unwrap();
    assert_eq!((sheet.stage(), scored.scores), (Stage::HandOver, [-16, 32, -16]));
    let factors: Vec<_> = scored.factors.iter().map(|factor| (factor.reason, factor.times)).collect();
    assert_eq!(factors, [("bid", 2), ("bombs", 4), ("rocket-spring", 2)]);
}

#[test]
fn the_log_shows_an_anti_spring_and_four_with_two_is_no_bomb() {
    let sheet = played(json!({ "base": 1 }), "b3 - - 3 2 - - 444456 - - 789TJQKA - - 55");
    let scored = sheet.hand().unwrap().scored().unwrap();
    assert_eq!((scored.spring, scored.scores), (Spring::AntiSpring, [-12, 6, 6]));
}

#[test]
fn only_a_table_that_pays_for_hard_bombs_counts_them() {
    for (hard_bombs, multiplier) in [(true, 2 * 4 * 4), (false, 2 * 2 * 2)] {
        let sheet =
            played(json!({ "wild": true, "hardBombs": hard_bombs, "robbing": "off" }), "b1 - - w7 5557 3333 jB");
        assert_eq!(
            sheet.hand().unwrap().scored().map(|scored| (scored.base, scored.multiplier)),
            Some((5, multiplier))
        );
    }
}

#[test]
fn a_breakdown_names_the_rocket_apart_from_the_bombs() {
    for (settings, words, expected) in [
        (json!({}), "b1 - - - - jB", vec![("bid", 1, 1), ("rocket", 1, 2)]),
        (json!({}), "b1 - - - - 3333 4444 jB", vec![("bid", 1, 1), ("bombs", 2, 4), ("rocket", 1, 2)]),
        (json!({}), "b1 - - - - 3333", vec![("bid", 1, 1), ("bombs", 1, 2)]),
        (
            json!({ "wild": true, "hardBombs": true }),
            "b1 - - - - w7 5557 3333 jB",
            vec![("bid", 1, 1), ("bombs", 1, 2), ("hard-bombs", 1, 4), ("rocket", 1, 4)],
        ),
    ] {
        let sheet = played(settings, words);
        let hand = sheet.hand().unwrap();
        let told = hand.breakdown(&hand.scored().unwrap());
        assert_eq!(Vec::from_iter(told.iter().map(|own| (own.reason, own.count, own.times))), expected);
    }
}
