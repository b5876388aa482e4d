use bobing_twenty_four::{Deal, Deed, Draft, Game, Hand, Move, MoveKind, PointsError, Sign, Strength, Token, solve};
use num_rational::Ratio;
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

fn hand(cards: &str) -> Hand {
    cards.parse().unwrap()
}

fn check(expression: &str, cards: &str) -> Result<(String, u32), PointsError> {
    let verdict = Draft::read(expression, &hand(cards))?.verdict()?;
    Ok((verdict.value, verdict.score.total))
}

/// Every hand of so many cards up to `highest`, ignoring order.
fn hands(size: usize, highest: u8) -> Vec<Hand> {
    let longer =
        |cards: Vec<u8>| (cards.last().copied().unwrap_or(1)..=highest).map(move |card| [&cards[..], &[card]].concat());
    let all = (0..size).fold(vec![vec![]], |all, _| all.into_iter().flat_map(longer).collect());
    all.iter().map(|cards| Hand::new(cards).unwrap()).collect()
}

/// The best score of 24 from all of `terms` (value, ×, ÷), by trying every pair in turn.
fn brute_force(terms: &[(Ratio<i64>, u32, u32)], cards: u32, whole_numbers_only: bool) -> Option<u32> {
    if let [(value, times, divides)] = *terms {
        let bonus = u32::from(times > 1) + u32::from(divides > 1) + cards.saturating_sub(3);
        return (value == 24.into()).then_some(cards - 1 + times + 2 * divides + bonus);
    }
    let mut best = None;
    for (i, j) in (0..terms.len()).flat_map(|i| (0..terms.len()).map(move |j| (i, j))).filter(|(i, j)| i != j) {
        let ((a, a_times, a_divides), (b, b_times, b_divides)) = (terms[i], terms[j]);
        let quotient = (b != 0.into()).then(|| (a / b, 0, 1)).filter(|own| own.0.is_integer() || !whole_numbers_only);
        for (value, times, divides) in [(a + b, 0, 0), (a - b, 0, 0), (a * b, 1, 0)].into_iter().chain(quotient) {
            let mut next: Vec<_> = (0..terms.len()).filter(|&k| k != i && k != j).map(|k| terms[k]).collect();
            next.push((value, a_times + b_times + times, a_divides + b_divides + divides));
            best = best.max(brute_force(&next, cards, whole_numbers_only));
        }
    }
    best
}

fn by_brute_force(hand: &Hand, whole_numbers_only: bool) -> Option<u32> {
    let terms: Vec<_> = hand.cards().iter().map(|&card| (i64::from(card).into(), 0, 0)).collect();
    brute_force(&terms, terms.len() as u32, whole_numbers_only)
}

#[test]
fn the_worked_examples() {
    for (expression, cards, value, score) in [
        ("8×3", "8,3", "24", 2),
        ("2+2×10+2", "2,2,10,2", "24", 5),
        ("(2+4÷10)×10", "2,4,10,10", "24", 7),
        ("8÷(3−8÷3)", "3,3,8,8,1", "24", 9),
        ("5×5−5÷5", "5,5,5,5", "24", 7),
        ("6÷2(1+2)", "6,2,1,2", "9", 0),
        ("(1+1)(2+2)X3", "1,1,2,2,3", "24", 9),
        ("（１０－２）＊３", "１０，２、３", "24", 3),
        ("8×3=24", "8,3", "24", 2),
        ("８＊３ ＝ ２４ ", "8,3", "24", 2),
        ("8+3=24", "8,3", "11", 0),
        ("8×3=", "8,3", "24", 2),
        (" 1 - 8 / 3 ", "1 3 8", "-5/3", 0),
    ] {
        assert_eq!(check(expression, cards), Ok((value.to_owned(), score)), "{expression}");
    }
}

#[test]
fn each_refusal_names_its_reason() {
    use PointsError::*;
    for (expression, refusal) in [
        ("8÷(3−3)", DivisionByZero),
        ("8×-3", NumberNeeded { found: "−".into() }),
        ("-(8)×-(3)", NumberNeeded { found: "−".into() }),
        ("8×()", NumberNeeded { found: ")".into() }),
        ("8 3", OperatorNeeded),
        ("(8)3", OperatorNeeded),
        ("8×3)", NoOpenBracket),
        ("(8×3", BracketOpen),
        ("8×", ExpressionUnfinished),
        ("", ExpressionUnfinished),
        ("(8)", TooFewCards),
        ("8+8+8", CardNotHeld { found: "8".into() }),
        ("83×99999999999999999999", CardNotHeld { found: "83".into() }),
        ("8×3=25", StrangeCharacter { found: "=".into() }),
        ("8×3=2", StrangeCharacter { found: "=".into() }),
        ("8×=24", ExpressionUnfinished),
        ("8^3", StrangeCharacter { found: "^".into() }),
        (&format!("{}8×3{}", "(".repeat(99), ")".repeat(99)), ExpressionTooLong { max: 200 }),
    ] {
        assert_eq!(check(expression, "3,3,8,8,1"), Err(refusal), "{expression}");
    }
    assert_eq!("1,2,3,4,5,6".parse::<Hand>(), Err(HandSize { found: 6 }));
    assert_eq!("0,2".parse::<Hand>(), Err(BadCard { found: "0".into() }));
}

#[test]
fn a_draft_has_a_live_value_and_gives_a_card_back() {
    let mut draft = Draft::new(&hand("8,3,3,2"));
    let mut shown = vec![draft.value_so_far()];
    for token in [Token::Card(0), Token::Sign(Sign::Open), Token::Card(2), Token::Sign(Sign::Minus), Token::Card(3)] {
        draft = draft.pick(token).unwrap();
        shown.push(draft.value_so_far());
    }
    assert_eq!((draft.to_string(), draft.used()), ("8×(3−2".to_owned(), vec![0, 2, 3]));
    assert_eq!(
        shown.iter().map(|value| value.as_deref().unwrap_or("?")).collect::<Vec<_>>(),
        ["?", "8", "8", "24", "24", "8"]
    );
    assert_eq!(draft.clone().pick(Token::Card(1)), Err(PointsError::OperatorNeeded));
    assert_eq!(draft.clone().erase().unwrap().to_string(), "8×(3−");
    assert_eq!(draft.pick(Token::Card(2)).unwrap().to_string(), "8×(");
    assert_eq!(Draft::read("8/(3-3", &hand("8,3,3")).unwrap().value_so_far(), None);
}

#[test]
fn the_reference_counts_and_every_answer_at_the_score_claimed() {
    for (size, highest, all_cards, expected) in [
        (4, 13, true, (1362, 1820)),
        (4, 10, true, (566, 715)),
        (5, 10, true, (1961, 2002)),
        (5, 10, false, (1965, 2002)),
    ] {
        let all = hands(size, highest);
        let solved = all.iter().filter_map(|hand| Some((hand, solve(hand, all_cards)?))).inspect(|(hand, answer)| {
            let draft = Draft::read(&answer.expression, hand).unwrap();
            assert_eq!(draft.verdict().unwrap().score.total, answer.score, "{answer:?}");
            assert!(!all_cards || draft.used().len() == size);
        });
        assert_eq!((solved.count(), all.len()), expected);
    }
}

#[test]
fn no_four_cards_have_a_better_answer_and_sixteen_need_fractions() {
    let mut need_fractions = 0;
    for hand in hands(4, 13) {
        let best = solve(&hand, true).map(|answer| answer.score);
        assert_eq!(best, by_brute_force(&hand, false), "{hand:?}");
        need_fractions += u32::from(best.is_some() && by_brute_force(&hand, true).is_none());
    }
    assert_eq!(need_fractions, 16);
}

#[test]
fn the_deck_fits_the_table() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    assert_eq!(Deal::new(1, &mut rng).unwrap().deck.len(), 40);
    for (players, each) in [(2, 6), (3, 9), (4, 12)] {
        let deck = Deal::new(players, &mut rng).unwrap().deck;
        assert!(
            deck.len() == each * 10 && (1..=10).all(|card| deck.iter().filter(|&&own| own == card).count() == each)
        );
    }
    assert_eq!(Deal::new(5, &mut rng), Err(PointsError::SeatCount { found: 5 }));
}

#[test]
fn the_last_round_ends_with_whoever_emptied_the_deck_and_a_tie_is_shared() {
    let mut game = Game::new(2, &[8, 3, 1, 1, 1, 6, 4, 1, 1, 1, 9]).unwrap();
    let play = |text: &str| Move::Play { expression: text.into() };
    let before = game.clone();
    assert_eq!(game.apply(&play("8+3")), Err(PointsError::WrongSum { value: "11".into() }));
    assert_eq!(game, before);
    game.apply(&play("8*3")).unwrap();
    assert_eq!((game.hand(0).cards(), game.open_moves()), (&[1, 1, 1, 9][..], &[MoveKind::Play, MoveKind::Pass][..]));
    game.apply(&play("6*4")).unwrap();
    assert_eq!((game.turn(), game.winners()), (Some(0), vec![]));
    game.apply(&game.forced_move().unwrap()).unwrap();
    assert_eq!((game.turn(), game.scores(), game.winners()), (None, vec![2, 2], vec![0, 1]));
}

#[test]
fn the_timer_draws_and_then_discards_the_new_card() {
    let mut game = Game::new(1, &[1, 2, 3, 4, 5, 6, 7]).unwrap();
    game.apply(&game.forced_move().unwrap()).unwrap();
    assert_eq!(game.hand(0).cards(), [1, 2, 3, 4, 5, 6]);
    game.apply(&game.forced_move().unwrap()).unwrap();
    assert_eq!((game.hand(0).cards(), &game.turns()[0].deed), (&[1, 2, 3, 4, 5][..], &Deed::Swapped));
}

#[test]
fn a_stronger_computer_scores_more() {
    let mut totals = [0; 3];
    for seed in 0..5 {
        let mut game = Game::new(3, &Deal::new(3, &mut Xoshiro256PlusPlus::seed_from_u64(seed)).unwrap().deck).unwrap();
        while let Some(seat) = game.turn() {
            game.apply(&[Strength::Easy, Strength::Medium, Strength::Hard][seat].choose(&game).unwrap()).unwrap();
        }
        (0..3).for_each(|seat| totals[seat] += game.scores()[seat]);
    }
    assert!(0 < totals[0] && totals[0] < totals[1] && totals[1] < totals[2], "{totals:?}");
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_parser_never_panics_and_reads_its_own_writing(text in "[1238()+*/ ×÷−（-]{0,14}|\\PC{0,12}") {
        let hand = hand("1,2,3,3,8");
        if let Ok(draft) = Draft::read(&text, &hand) {
            let again = Draft::read(&draft.to_string(), &hand).unwrap();
            prop_assert_eq!((again.verdict(), again.value_so_far()), (draft.verdict(), draft.value_so_far()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn no_five_cards_have_a_better_answer(cards in vec(1..=13_u8, 5)) {
        let hand = Hand::new(&cards).unwrap();
        prop_assert_eq!(solve(&hand, true).map(|answer| answer.score), by_brute_force(&hand, false));
    }

    #[test]
    fn cards_are_conserved_and_closed_moves_are_refused(players in 1..=4_usize, seed: u64, picks in vec(0..10_usize, 400)) {
        let deck = Deal::new(players, &mut Xoshiro256PlusPlus::seed_from_u64(seed)).unwrap().deck;
        let mut game = Game::new(players, &deck).unwrap();
        for pick in picks {
            let chosen = match pick {
                0..6 => Move::Discard { card: pick },
                6 => Move::Draw,
                7 => Move::Pass,
                _ => Strength::Medium.choose(&game).unwrap_or(Move::Draw),
            };
            let before = game.clone();
            prop_assert_eq!(game.apply(&chosen).is_ok(), before.open_moves().contains(&chosen.kind()));
            prop_assert_eq!(game == before, !before.open_moves().contains(&chosen.kind()));
            let held = (0..players).flat_map(|seat| game.hand(seat).cards());
            let undrawn = &deck[deck.len() - game.deck_size()..];
            let mut all: Vec<u8> = held.chain(game.spent()).chain(undrawn).copied().collect();
            let mut whole = deck.clone();
            all.sort_unstable();
            whole.sort_unstable();
            prop_assert_eq!(all, whole);
        }
    }
}
