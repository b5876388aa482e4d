use std::collections::BTreeSet;

use bobing_doudizhu::{Action, ActionKind, DoudizhuError, Sheet, Stage};
use proptest::{collection::vec, prelude::*, strategy::ValueTree, test_runner::TestRunner};
use serde_json::{Value, json};

use crate::{action, cards, played};

fn tally(winner: &str) -> Value {
    json!({ "bombs": 0, "hardBombs": 0, "rocket": false, "plays": [2, 2, 2], "winner": winner })
}

fn quick(landlord: usize, bid: u8, winner: &str) -> Action {
    let hand = json!({ "landlord": landlord, "bid": bid, "robs": 0, "doubled": [false, false, false], "tally": tally(winner) });
    action(json!({ "action": "quick", "hand": hand }))
}

#[test]
fn bidding_and_robbing_find_the_landlord() {
    for (robbing, words, landlord, multiplier) in [
        ("off", "b1 b2 -", 1, 2),
        ("off", "b3", 0, 3),
        ("first", "b1 - - - -", 0, 1),
        ("first", "b3 r", 1, 6),
        ("first", "- - b2 - r", 1, 4),
        ("rob-back", "b3 - -", 0, 3),
        ("rob-back", "b3 r - -", 1, 6),
        ("rob-back", "b3 r r -", 2, 12),
        ("rob-back", "b3 r r r", 0, 24),
    ] {
        let sheet = played(json!({ "robbing": robbing }), words);
        let hand = sheet.hand().unwrap();
        assert_eq!(
            (sheet.stage(), hand.landlord, hand.turn),
            (Stage::Playing, Some(landlord), Some(landlord)),
            "{words}"
        );
        assert_eq!((hand.scored().unwrap().multiplier, hand.cards_left()[landlord]), (multiplier, 20));
    }
}

#[test]
fn offers_explain_their_effect_with_the_tables_settings() {
    let stakes = |settings, words| -> Vec<_> {
        played(settings, words).offers().iter().filter_map(|offer| Some((offer.kind, offer.stake?))).collect()
    };
    assert_eq!(
        stakes(json!({ "base": 5 }), "b1"),
        [(ActionKind::Bid, 20), (ActionKind::Bid, 30), (ActionKind::Pass, 5)]
    );
    assert_eq!(stakes(json!({ "cap": 4 }), "b3")[0], (ActionKind::Rob, 24));
    assert_eq!(stakes(json!({ "base": 1 }), "b3 - - d0 d1"), [(ActionKind::Double, 12)]);
}

#[test]
fn a_void_hand_is_logged_but_is_in_no_win_rate_and_debts_take_the_fewest_payments() {
    let mut sheet = played(json!({ "base": 1 }), "- - -");
    assert_eq!((sheet.stage(), &sheet.records()[0].scored, sheet.next_to_open()), (Stage::Idle, &None, 1));
    let mut debts = Vec::new();
    for hand in [quick(0, 1, "landlord"), quick(1, 1, "farmers"), quick(2, 3, "landlord")] {
        [hand, Action::Settle, Action::Book].iter().for_each(|step| sheet.apply(step).unwrap());
        debts.push(sheet.payments().iter().map(|own| (own.from, own.to, own.amount)).collect::<Vec<_>>());
    }
    assert_eq!(debts, [vec![(1, 0, 1), (2, 0, 1)], vec![(1, 0, 3)], vec![(1, 2, 6)]]);
    let first = &sheet.standings()[0];
    assert_eq!([first.landlord_hands, first.landlord_wins, first.farmer_hands, first.farmer_wins], [1, 1, 2, 1]);
    assert_eq!(first.trend, [0, 2, 3, 0]);
}

#[test]
fn a_void_hand_entered_at_once_is_the_same_as_three_passes_and_one_undo_takes_it_back() {
    let replay = |log: &[Action]| Sheet::replay(Default::default(), log);
    let void = Action::Void { first: 0 };
    assert_eq!(replay(std::slice::from_ref(&void)), Ok(played(json!({}), "- - -")));
    assert_eq!(replay(&[void.clone(), Action::Undo]), Ok(Sheet::default()));
    assert_eq!(replay(&[Action::Deal { first: 0 }, void]), Err(DoudizhuError::ActionNotOpen));
    assert_eq!(replay(&[Action::Void { first: 3 }]), Err(DoudizhuError::ActionNotOpen));
}

#[test]
fn undo_takes_back_a_booking_a_clearing_and_a_restart() {
    use Action::*;
    let mut log = vec![
        quick(0, 1, "landlord"),
        Settle,
        Book,
        OpenHistory,
        ClearHistory,
        CloseHistory,
        Deal { first: 0 },
        Restart,
    ];
    for expected in [(Stage::Bidding, 0), (Stage::Idle, 0), (Stage::History, 1), (Stage::HandOver, 0), (Stage::Idle, 0)]
    {
        log.push(Undo);
        let sheet = Sheet::replay(Default::default(), &log).unwrap();
        assert_eq!((sheet.stage(), sheet.records().len()), expected);
    }
    log.push(Undo);
    assert_eq!(Sheet::replay(Default::default(), &log), Err(DoudizhuError::NoStepToUndo));
}

#[test]
fn totals_cannot_overflow() {
    let settings = json!({ "base": 60_000_000, "wild": true, "hardBombs": true });
    let mut hand = json!(quick(0, 2, "landlord"));
    hand["hand"]["tally"]["hardBombs"] = json!(12);
    let hand = action(hand);
    let log = [
        action(json!({ "action": "configure", "settings": settings })),
        hand.clone(),
        Action::Settle,
        Action::Book,
        hand,
    ];
    assert_eq!(
        Sheet::replay(Default::default(), &log).unwrap().apply(&Action::Settle),
        Err(DoudizhuError::ScoreTooLarge)
    );
}

/// Every kind of action, by every seat.
fn every_action() -> Vec<Action> {
    let mut all = vec![quick(1, 2, "farmers"), action(json!({ "action": "finish", "tally": tally("landlord") }))];
    for settings in [json!({ "wild": true, "robbing": "rob-back" }), json!({ "doubling": false, "robbing": "off" })] {
        all.push(action(json!({ "action": "configure", "settings": settings })));
    }
    for seat in 0..3 {
        all.extend((1..=3).map(|points| Action::Bid { seat, points }));
        all.extend([
            Action::Rob { seat },
            Action::Pass { seat },
            Action::Double { seat },
            Action::Deal { first: seat },
            Action::Void { first: seat },
        ]);
        all.extend([Action::StandIn { seat, on: true }, Action::SetWild { seat, rank: cards("2")[0] }]);
        let plays = ["3", "A", "55", "KK", "3456789", "456789T", "89TJQK", "QQQQ", "jB"];
        all.extend(plays.map(|text| Action::Play { seat, cards: cards(text), reading: None }));
    }
    use Action::*;
    all.extend([Restart, Settle, CancelSettling, Book, OpenHistory, CloseHistory, ClearHistory]);
    all
}

/// The rules page's own list, apart from the code that offers actions.
fn belongs(stage: Stage, kind: ActionKind) -> bool {
    use ActionKind::*;
    let own: &[ActionKind] = match stage {
        Stage::Idle => &[Deal, Quick, Configure, StandIn, OpenHistory],
        Stage::Bidding => &[Bid, Pass, StandIn, Restart],
        Stage::Robbing => &[Rob, Pass, StandIn, Restart],
        Stage::Playing => &[Play, Pass, Double, SetWild, Finish, StandIn, Restart],
        Stage::HandOver => &[Settle, Restart],
        Stage::Settling => &[CancelSettling, Book],
        Stage::History => &[CloseHistory, ClearHistory],
    };
    own.contains(&kind)
}

#[test]
fn on_random_walks_every_action_outside_its_stage_is_refused_and_cards_and_points_are_conserved() {
    let (all, mut runner, mut visited) = (every_action(), TestRunner::new(crate::seeded(1)), BTreeSet::new());
    for _ in 0..12 {
        let mut sheet = Sheet::default();
        for pick in vec(any::<usize>(), 200).new_tree(&mut runner).unwrap().current() {
            let mut taken = Vec::new();
            for action in &all {
                let mut next = sheet.clone();
                match next.apply(action) {
                    Ok(()) => {
                        assert!(belongs(sheet.stage(), action.kind()), "{action:?} in {:?}", sheet.stage());
                        let turn = sheet.hand().and_then(|hand| hand.turn);
                        assert!(
                            action.seat().is_none() || action.seat() == turn || action.kind() == ActionKind::Double
                        );
                        taken.extend((action.kind() != ActionKind::StandIn).then_some(next));
                    }
                    Err(_) => assert_eq!(next, sheet),
                }
            }
            sheet = taken.swap_remove(pick % taken.len());
            visited.insert(sheet.stage() as u8);
            assert_eq!(sheet.standings().iter().map(|own| own.total).sum::<i64>(), 0);
            if let Some(hand) = sheet.hand() {
                assert_eq!(hand.unseen().iter().map(|own| own.1).sum::<u8>(), hand.cards_left().iter().sum::<u8>());
            }
        }
    }
    assert_eq!(visited.len(), 7);
}
