use bobing_doudizhu::{DoudizhuError, Facts, Scored};
use proptest::prelude::*;
use serde_json::{Value, json};

fn score(changes: Value) -> Result<Scored, DoudizhuError> {
    let mut facts = json!({ "base": 1, "bid": 1, "plays": [9, 2, 0], "winner": "landlord" });
    facts.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    serde_json::from_value::<Facts>(facts).unwrap().score()
}

#[test]
fn the_worked_examples() {
    for (hand, scores) in [
        (json!({}), [2, -1, -1]),
        (json!({ "bid": 3, "bombs": 1, "winner": "farmers" }), [-12, 6, 6]),
        (json!({ "bid": 2, "bombs": 2, "plays": [5, 0, 0] }), [32, -16, -16]),
        (json!({ "bid": 3, "plays": [1, 4, 0], "winner": "farmers" }), [-12, 6, 6]),
        (json!({ "base": 3, "bid": 3, "robs": 1, "bombs": 2 }), [144, -72, -72]),
        (json!({ "bid": 2, "bombs": 1, "doubled": [true, true, false], "winner": "farmers" }), [-24, 16, 8]),
        (json!({ "bid": 3, "bombs": 3, "doubled": [false, true, false], "cap": 32 }), [56, -32, -24]),
        (json!({ "base": 3, "wild": true, "bombs": 1, "hardBombs": 1 }), [80, -40, -40]),
    ] {
        assert_eq!(score(hand.clone()).unwrap().scores, scores, "{hand}");
    }
    assert_eq!([1, 3, 5].map(|base| score(json!({ "base": base, "wild": true })).unwrap().base), [2, 5, 8]);
}

#[test]
fn an_impossible_hand_is_refused() {
    use DoudizhuError::*;
    for (hand, refusal) in [
        (json!({ "plays": [0, 1, 1] }), LandlordNeverPlayed),
        (json!({ "plays": [3, 0, 0], "winner": "farmers" }), FarmersNeverPlayed),
        (json!({ "plays": [3, 18, u32::MAX] }), TooManyPlays { found: 18, max: 17 }),
        (json!({ "wild": true, "bombs": 7, "hardBombs": 7 }), TooManyBombs { found: 14 }),
        (json!({ "bombs": u32::MAX, "hardBombs": 1 }), TooManyBombs { found: 1 << 32 }),
        (json!({ "hardBombs": 1 }), NoHardBombs),
        (json!({ "robs": 4 }), TooManyRobs { found: 4, max: 3 }),
        (json!({ "bid": 0 }), BadBid { found: 0 }),
        (json!({ "cap": 0 }), BadStakes),
        (json!({ "base": u32::MAX, "wild": true, "hardBombs": 13 }), ScoreTooLarge),
    ] {
        assert_eq!(score(hand), Err(refusal));
    }
}

proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn scores_sum_to_zero_and_stay_exact(
        base in prop_oneof![1..9_u32, any::<u32>()], bid in 1..=3, robs in 0..=3, bombs in 0..=6, hard in 0..=7,
        doubled: [bool; 3], cap: Option<u16>, plays in [1..5, 0..3, 0..3], landlord_wins: bool,
    ) {
        let winner = if landlord_wins { "landlord" } else { "farmers" };
        let hand = json!({
            "base": base, "wild": true, "bid": bid, "robs": robs, "bombs": bombs, "hardBombs": hard,
            "doubled": doubled, "cap": cap, "plays": plays, "winner": winner,
        });
        if let Ok(Scored { scores, .. }) = score(hand) {
            prop_assert_eq!(scores.iter().sum::<i64>(), 0);
            prop_assert_eq!(scores[0] > 0, landlord_wins);
            prop_assert!(scores[0].abs() < 1 << 53);
        }
    }
}
