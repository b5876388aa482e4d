use std::collections::HashMap;

use bobing_rules::{Award, CrownChange, Dice, Game, RuleError, RuleSet, Seat, Terms, Throw};
use rand::{SeedableRng, rngs::StdRng};
use serde_json::{Value, json};

const VECTORS: &str = include_str!("../../../../tests/vectors/bobing-throws.jsonl");

fn vectors(rules: RuleSet) -> Vec<(Dice, Value)> {
    let read = |line: &str| {
        let vector: Value = serde_json::from_str(line).unwrap();
        let faces: Vec<u8> = serde_json::from_value(vector["dice"].clone()).unwrap();
        (faces.as_slice().try_into().unwrap(), vector)
    };
    VECTORS.lines().map(read).filter(|(_, vector)| vector["rules"] == rules.name()).collect()
}

#[test]
fn all_throws_give_the_published_counts() {
    let counts: Vec<u32> = RuleSet::default().levels().iter().map(|level| level.count).collect();
    assert_eq!(counts, [15, 1, 1, 4, 30, 150, 360, 720, 2500, 1875, 9300, 17400, 14300]);
}

#[test]
fn every_order_of_every_throw_matches_its_vector_in_every_rule_set() {
    assert_eq!(RuleSet::all().count() * 462, VECTORS.lines().count());
    RuleSet::all().for_each(check_against_vectors);
}

fn check_against_vectors(rules: RuleSet) {
    let expected: HashMap<[u8; 6], Value> = vectors(rules).into_iter().map(|(dice, v)| (dice.faces(), v)).collect();
    assert_eq!(expected.len(), 462);
    for dice in Dice::all() {
        let mut sorted = dice.faces();
        sorted.sort_unstable();
        let (rank, vector) = (rules.rank(dice), &expected[&sorted]);
        assert_eq!(
            json!([rank.level(), rules.reward(rank.level()), rank.tiebreak()]),
            json!([vector["level"], vector["tier"], vector["tiebreak"]]),
            "{dice}"
        );
    }
}

#[test]
fn every_pair_of_title_throws_is_settled_as_the_vectors_rank_them() {
    let order = |vector: &Value| -> (u8, Vec<u8>) {
        serde_json::from_value(json!([vector["level"], vector["tiebreak"]])).unwrap()
    };
    let titles: Vec<_> = vectors(RuleSet::default()).into_iter().filter(|(_, v)| v["tier"] == "zhuangyuan").collect();
    assert_eq!(titles.len(), 51);
    for (first, first_vector) in &titles {
        for (second, second_vector) in &titles {
            let mut game = Game::new(2, Terms::default()).unwrap();
            game.throw(Throw::Dice(*first)).unwrap();
            let award = game.throw(Throw::Dice(*second)).unwrap().award;
            let beats = order(second_vector) > order(first_vector);
            let (change, seat) = if beats { (CrownChange::Took, 1) } else { (CrownChange::Below, 0) };
            assert_eq!(award, Award::Crown(change), "{first} then {second}");
            assert_eq!(game.crown().unwrap().seat, Seat(seat));
            let strength = |dice: &Dice| RuleSet::default().rank(*dice).strength();
            assert_eq!(strength(second) > strength(first), beats);
        }
    }
}

#[test]
fn each_example_on_the_rules_card_is_of_its_level() {
    for (rules, level) in RuleSet::all().flat_map(|rules| rules.levels().iter().map(move |level| (rules, level))) {
        assert_eq!(rules.rank(level.example).level(), level.level, "{}", level.name);
    }
}

#[test]
fn only_the_dice_that_made_the_prize_score() {
    let scoring = |text: &str| RuleSet::default().scoring(text.parse().unwrap()).map(u8::from);
    assert_eq!(scoring("242422"), [1, 0, 1, 0, 1, 1]);
    assert_eq!(scoring("414441"), [1; 6]);
    assert_eq!(scoring("122356"), [0; 6]);
}

#[test]
fn dice_are_read_as_people_type_them() {
    for text in ["444411", " 4 4 4 4 1 1 ", "4,4,4,4,1,1", "4，4，4、4、1，1", "４４４４１１", "４　４４４１１"]
    {
        assert_eq!(text.parse::<Dice>().unwrap().faces(), [4, 4, 4, 4, 1, 1], "{text}");
    }
    assert_eq!("44441".parse::<Dice>(), Err(RuleError::DiceCount { found: 5 }));
    assert_eq!("4444111".parse::<Dice>(), Err(RuleError::DiceCount { found: 7 }));
    assert_eq!("444417".parse::<Dice>(), Err(RuleError::BadFace { found: "7".into() }));
    assert_eq!(Dice::try_from([0, 1, 2, 3, 4, 5].as_slice()), Err(RuleError::BadFace { found: "0".into() }));
}

#[test]
fn each_virtual_die_is_fair() {
    let mut rng = StdRng::seed_from_u64(1);
    let mut seen = [[0.0_f64; 6]; 6];
    for _ in 0..60_000 {
        for (die, face) in Dice::roll(&mut rng).faces().into_iter().enumerate() {
            seen[die][usize::from(face) - 1] += 1.0;
        }
    }
    let chi_squared: f64 = seen.as_flattened().iter().map(|count| (count - 1e4).powi(2) / 1e4).sum();
    // The 99.9th percentile with 30 degrees of freedom.
    assert!(chi_squared < 59.7, "{chi_squared}");
}
