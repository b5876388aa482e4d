use std::collections::BTreeSet;

use bobing_doudizhu::{Rank, Reading, Shape, readings};
use serde_json::json;

use crate::{cards, played};

fn marks(held: &[Rank], wild: Option<Rank>) -> Vec<(Shape, bool)> {
    readings(held, wild).into_iter().map(|own| (own.shape, Reading::of(held, wild, own).casual)).collect()
}

#[test]
fn four_of_a_kind_as_kickers_and_a_neighbouring_triple_as_wings_are_noted() {
    use Shape::*;
    assert_eq!(marks(&cards("33334444"), None), [(FourWithPairs, true); 2]);
    assert_eq!(marks(&cards("3333444555"), None), [(PlaneWithPairs, true)]);
    assert_eq!(
        marks(&cards("333444555666"), None),
        [(Plane, false), (PlaneWithSingles, true), (PlaneWithSingles, true)]
    );
    assert_eq!(marks(&cards("QQQKKKAAA222"), None), [(PlaneWithSingles, false)]);
    // The wild kings may be another pair, unless the fives need them.
    assert!(marks(&cards("333344KK"), cards("K").pop()).contains(&(FourWithPairs, false)));
    assert_eq!(marks(&cards("333344455K"), cards("K").pop()).last(), Some(&(PlaneWithPairs, true)));

    let sheet = played(json!({}), "b3 - - 33334444 55556677");
    let calls = json!(sheet.hand().unwrap().calls[3..]);
    assert_eq!([calls[0].get("casual"), calls[1].get("casual")], [Some(&json!(true)), None]);
}

/// Every way to add so many kickers of one width, of ranks from `lowest` up.
fn with_kickers(held: Vec<u8>, count: usize, width: usize, lowest: u8) -> Vec<Vec<u8>> {
    if count == 0 {
        return vec![held];
    }
    (lowest..=17)
        .flat_map(|rank| with_kickers([&held[..], &vec![rank; width]].concat(), count - 1, width, rank))
        .collect()
}

#[test]
fn the_sets_without_a_note_are_as_many_as_competition_rules_allow() {
    let mut sets = BTreeSet::from([vec![16, 17]]);
    for (width, low, high) in
        (1..=4).flat_map(|width| (3..=17).flat_map(move |low| (low..=17).map(move |high| (width, low, high))))
    {
        let body: Vec<u8> = (low..=high).flat_map(|rank| vec![rank; width]).collect();
        let kickers = match width {
            3 => usize::from(high - low + 1),
            4 if low == high => 2,
            _ => 0,
        };
        for kicker_width in (0..=2).filter(|each| body.len() + kickers * each <= 20) {
            let count = if kicker_width == 0 { 0 } else { kickers };
            for mut set in with_kickers(body.clone(), count, kicker_width, 3) {
                set.sort_unstable();
                sets.insert(set);
            }
        }
    }
    let (mut strict, mut casual) = (0, 0);
    for set in sets {
        let marks = marks(&Vec::from_iter(set.into_iter().map(|rank| Rank::try_from(rank).unwrap())), None);
        if marks.iter().any(|&(_, is_casual)| !is_casual) {
            strict += 1;
        } else if !marks.is_empty() {
            casual += 1;
        }
    }
    assert_eq!((strict, casual), (27_471, 4_722));
}
