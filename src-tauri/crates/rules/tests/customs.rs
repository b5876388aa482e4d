//! Customs, calls and the length of an evening, worked out by hand from the rules.

use bobing_rules::{
    Call, Correction, Custom, Customs, Dice, Ending, Game, Log, Noted, Phase, Presence, Prizes, RuleError, RuleSet,
    Seat, Status, Step, Terms, Throw, Tier, Verdict,
};
use proptest::{prelude::*, test_runner::RngSeed};

fn table(players: usize, customs: &str, ending: &str, laps: Option<u32>, pool: [u32; 5]) -> Log {
    let terms = Terms::new(RuleSet::default(), ending.parse().unwrap(), pool.into()).unwrap().with_laps(laps).unwrap();
    Log::new(Game::new(players, terms.with_customs(customs.parse().unwrap())).unwrap())
}

fn family(players: usize, customs: &str) -> Log {
    table(players, customs, "last-prize", None, [32, 16, 8, 4, 2])
}

fn play(log: &mut Log, throws: &str) -> Vec<Verdict> {
    let throw = |text: &str| {
        let verdict = log.game().referee(text.parse().unwrap()).unwrap();
        log.take(Step::Throw(verdict)).unwrap();
        verdict
    };
    throws.split(' ').map(throw).collect()
}

fn throwers(log: &mut Log, throws: &str) -> Vec<usize> {
    play(log, throws).iter().map(|verdict| verdict.outcome.seat.0).collect()
}

fn awards(log: &mut Log, throws: &str) -> Vec<&'static str> {
    play(log, throws).into_iter().map(Verdict::award_key).collect()
}

fn holder(log: &Log) -> (usize, String) {
    log.game().crown().map(|crown| (crown.seat.0, crown.dice.to_string())).unwrap()
}

#[test]
fn each_of_a_carrying_throws_prizes_is_won_while_its_own_tier_lasts() {
    let mut log = table(2, "carry", "last-prize", None, [2, 1, 1, 1, 0]);
    assert_eq!(awards(&mut log, "222241 sijin+yixiu 222244 四进带二举"), ["prize", "sold-out", "sold-out", "sold-out"]);
    assert_eq!(log.game().won(), [[1, 1, 1, 0, 0], [1, 0, 0, 0, 0]].map(Prizes::from));
}

#[test]
fn a_second_chajinhua_wins_the_duitang_without_the_title() {
    let mut log = family(2, "golden-duitang");
    play(&mut log, "444411");
    log.take(Step::Correct(Correction::TakeBack { seat: Seat(0), tier: Tier::Duitang })).unwrap();
    assert_eq!(awards(&mut log, "114444"), ["below-crown"]);
    assert_eq!(log.game().won(), [Prizes::from([0, 0, 0, 0, 1]); 2]);
}

#[test]
fn six_reds_start_the_ending_and_leave_the_title_to_rank() {
    let mut log = table(3, "six-reds", "extra-lap", None, [32, 16, 8, 4, 2]);
    play(&mut log, "444411 444444");
    assert_eq!((log.game().won()[1].total(), holder(&log).0), (62, 0));
    assert_eq!((log.game().phase(), throwers(&mut log, "0 0 0")), (Phase::ExtraLap, vec![2, 0, 1]));
}

#[test]
fn only_the_latest_title_throw_counts_and_of_equals_the_earlier() {
    let mut log = family(2, "latest-title");
    assert_eq!(awards(&mut log, "444441 444423 444456 0"), ["crowned", "below-crown", "lowered-crown", "nothing"]);
    assert_eq!((awards(&mut log, "654444 0"), holder(&log)), (vec!["below-crown", "nothing"], (0, "654444".into())));
    assert_eq!((awards(&mut log, "324444"), holder(&log)), (vec!["lost-crown"], (1, "444423".into())));
}

#[test]
fn a_skipped_turn_is_no_throw_but_is_part_of_its_round() {
    let mut log = table(2, "void-skips", "rounds", Some(3), [32, 16, 8, 4, 2]);
    assert_eq!(throwers(&mut log, "x x"), [0, 1]);
    assert_eq!((log.game().round(), throwers(&mut log, "0 0")), (3, vec![0, 1]));
    assert_eq!((log.game().status(), log.game().rolls()), (Status::Finished, 4));
}

#[test]
fn a_void_throw_costs_no_turn_in_the_extra_lap() {
    let mut log = table(2, "void-skips", "extra-lap", None, [1, 0, 0, 0, 0]);
    assert_eq!(throwers(&mut log, "x yixiu x 0"), [0, 1, 0, 1]);
    assert_eq!(log.game().status(), Status::Finished);
}

#[test]
fn impossible_customs_and_calls_are_refused() {
    let seat = |players, customs: &str| Game::new(players, Terms::default().with_customs(customs.parse().unwrap()));
    assert!(seat(20, "big-table").is_ok());
    assert_eq!(seat(21, "big-table"), Err(RuleError::PlayerCount { found: 21, min: 2, max: 20 }));
    assert!(matches!("carry,cary".parse::<Customs>(), Err(RuleError::UnknownCustom { name, .. }) if name == "cary"));
    assert_eq!(Game::new(2, Terms::customary(RuleSet::default(), Ending::Rounds)), Err(RuleError::LapsNeeded));
    for title in ["zhuangyuan", "状元", "五子登科", "狀元插金花", "Sihong"] {
        assert_eq!(title.parse::<Noted>(), Err(RuleError::CalledTitle));
    }
    assert!("erju+yixiu".parse::<Noted>().is_err());
    assert_eq!(seat(2, "").unwrap().referee("sijin＋erju".parse().unwrap()), Err(RuleError::CarryIsOff));
    let thirteen = family(13, "big-table").take(Step::Customs(Customs::default()));
    assert_eq!(thirteen, Err(RuleError::PlayerCount { found: 13, min: 2, max: 12 }));
}

#[test]
fn a_last_round_is_played_out_and_can_be_lifted_afterwards() {
    let mut log = table(3, "", "extra-lap", None, [32, 16, 8, 4, 2]);
    play(&mut log, "0 0 0 0");
    assert_eq!(log.take(Step::LastRound(1)), Err(RuleError::RoundIsPast { present: 2 }));
    log.take(Step::LastRound(2)).unwrap();
    assert_eq!((throwers(&mut log, "0 0"), log.game().status()), (vec![1, 2], Status::Finished));
    log.take(Step::CarryOn).unwrap();
    assert_eq!((log.game().turn(), log.game().round(), log.game().last_round()), (Some(Seat(0)), 3, None));
}

#[test]
fn taking_back_an_early_last_round_restores_the_agreed_one() {
    let mut log = table(2, "", "rounds", Some(5), [32, 16, 8, 4, 2]);
    assert_eq!(log.take(Step::CarryOn), Err(RuleError::NotEnded));
    log.take(Step::LastRound(2)).unwrap();
    play(&mut log, "0 0 0");
    log.take(Step::CarryOn).unwrap();
    assert_eq!((log.game().turn(), log.game().last_round()), (Some(Seat(1)), Some(5)));
}

#[test]
fn a_last_round_in_a_contest_lets_the_next_lap_decide() {
    let mut log = table(2, "", "title-contest", None, [0; 5]);
    play(&mut log, "0");
    log.take(Step::LastRound(1)).unwrap();
    play(&mut log, "0");
    assert_eq!(log.take(Step::LastRound(2)), Err(RuleError::AlreadyLastRound));
    play(&mut log, "122356 422356");
    assert_eq!((log.game().status(), holder(&log).0), (Status::Finished, 1));
}

#[test]
fn what_is_left_goes_first_to_those_with_least_and_not_to_those_gone_home() {
    let mut log = table(4, "", "last-prize", None, [4, 1, 0, 1, 1]);
    play(&mut log, "erju 444412 0 0 yixiu");
    log.take(Step::Presence(Seat(3), Presence::Left)).unwrap();
    let expected = [[1, 0, 0, 0, 0], [1, 0, 0, 1, 0], [1, 0, 0, 0, 1], [0; 5]];
    assert_eq!(log.game().shares().unwrap(), expected.map(Prizes::from));
}

#[test]
fn whoever_comes_back_during_the_extra_lap_throws_once() {
    let mut log = table(4, "", "extra-lap", None, [1, 0, 0, 0, 0]);
    for seat in [1, 3] {
        log.take(Step::Presence(Seat(seat), Presence::SittingOut)).unwrap();
    }
    play(&mut log, "yixiu");
    log.take(Step::Return(Seat(3))).unwrap();
    assert_eq!(throwers(&mut log, "0"), [2]);
    for step in [Step::Return(Seat(1)), Step::Presence(Seat(2), Presence::SittingOut), Step::Return(Seat(2))] {
        log.take(step).unwrap();
    }
    assert_eq!((throwers(&mut log, "0 0 0"), log.game().status()), (vec![3, 0, 1], Status::Finished));
}

#[derive(Clone, Debug)]
enum Move {
    Throw(Noted),
    Winner(Seat, Noted),
    ShareOut,
    Step(Step),
}

fn any_customs() -> impl Strategy<Value = Customs> {
    let all: Vec<Custom> = Custom::all().collect();
    prop::sample::subsequence(all, 0..=6).prop_map(|kept| kept.into_iter().fold(Customs::default(), Customs::with))
}

fn noted() -> impl Strategy<Value = Noted> {
    let face = prop_oneof![2 => 1..=6_u8, 1 => Just(4_u8)];
    let dice = prop::array::uniform6(face).prop_map(|faces| Throw::Dice(Dice::try_from(faces.as_slice()).unwrap()));
    let rare =
        ["222241", "222244", "444411", "444444", "444412", "444465", "x", "x", "0"].map(|text| text.parse().unwrap());
    let calls = Call::allowed(RuleSet::default(), Customs::default().with(Custom::Carry));
    prop_oneof![
        4 => dice.prop_map(Noted::Throw),
        1 => prop::sample::select(rare.to_vec()),
        1 => prop::sample::select(calls).prop_map(Noted::Call),
    ]
}

fn any_move() -> impl Strategy<Value = Move> {
    let seat = || (0..6_usize).prop_map(Seat);
    let tier = || prop::sample::select(&Tier::ALL[..]);
    let step = prop_oneof![
        1 => prop::sample::select(&[Step::Join, Step::Stop, Step::CarryOn][..]),
        1 => seat().prop_map(|seat| Step::Presence(seat, Presence::SittingOut)),
        1 => seat().prop_map(Step::Return),
        1 => (seat(), tier()).prop_map(|(seat, tier)| Step::Correct(Correction::TakeBack { seat, tier })),
        1 => (1..20_u32).prop_map(Step::LastRound),
        1 => any_customs().prop_map(Step::Customs),
        6 => Just(Step::Undo),
    ];
    prop_oneof![
        60 => noted().prop_map(Move::Throw),
        10 => (seat(), noted()).prop_map(|(seat, noted)| Move::Winner(seat, noted)),
        1 => Just(Move::ShareOut),
        30 => step.prop_map(Move::Step),
    ]
}

/// The steps of a move, which one undo takes back.
fn steps(game: &Game, wanted: Move) -> Result<Vec<Step>, RuleError> {
    Ok(match wanted {
        Move::Throw(noted) => vec![Step::Throw(game.referee(noted)?)],
        Move::Winner(seat, noted) => {
            let (mut verdicts, mut later) = (game.blanks_before(seat)?, game.clone());
            verdicts.iter().try_for_each(|_| later.throw(Throw::Blank).map(drop))?;
            assert_eq!(later.turn(), Some(seat));
            verdicts.push(later.referee(noted)?);
            verdicts.into_iter().map(Step::Throw).collect()
        }
        Move::ShareOut => (0..).map(Seat).zip(game.shares()?).map(|(seat, share)| Step::Share(seat, share)).collect(),
        Move::Step(step) => vec![step],
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(815), failure_persistence: None, cases: 12, ..Default::default() })]

    #[test]
    fn under_every_mix_of_customs_prizes_are_conserved_and_undo_restores_the_game(
        players in 2..=6_usize,
        ending in prop::sample::select(&[("last-prize", None), ("extra-lap", None), ("until-crown", Some(2)), ("rounds", Some(9))][..]),
        moves in prop::collection::vec(any_move(), 100..200),
    ) {
        for mix in 0..1 << Custom::all().count() {
            let names: Vec<&str> = Custom::all().enumerate().filter(|(bit, _)| mix >> bit & 1 == 1).map(|(_, custom)| custom.name()).collect();
            keeps_its_books(table(players, &names.join(","), ending.0, ending.1, [12, 6, 3, 2, 2]), &moves);
        }
    }

    #[test]
    fn under_latest_title_the_best_latest_throw_holds(throws in prop::collection::vec(noted(), 300)) {
        let mut log = table(3, "latest-title,carry", "last-prize", None, [999; 5]);
        let mut latest: Vec<(Seat, Dice)> = Vec::new();
        for noted in throws {
            let verdict = log.game().referee(noted).unwrap();
            log.take(Step::Throw(verdict)).unwrap();
            if verdict.award_key().contains("crown") {
                latest.retain(|&(seat, _)| seat != verdict.outcome.seat);
                latest.push((verdict.outcome.seat, verdict.outcome.throw.dice().unwrap()));
            }
            let best = latest.iter().copied().rev().max_by_key(|&(_, dice)| RuleSet::default().rank(dice));
            prop_assert_eq!(log.game().crown().map(|crown| (crown.seat, crown.dice)), best);
        }
    }
}

fn keeps_its_books(mut log: Log, moves: &[Move]) {
    let mut past: Vec<Game> = Vec::new();
    for wanted in moves {
        let before = log.game().clone();
        let Ok(steps) = steps(&before, wanted.clone()) else { continue };
        match (log.take(steps[0]), steps[0]) {
            (Err(_), _) => assert_eq!(log.game(), &before),
            (Ok(()), Step::Undo) => assert_eq!(log.game(), &past.pop().unwrap()),
            (Ok(()), _) => past.push(before),
        }
        steps[1..].iter().for_each(|&step| log.follow_with(step).unwrap());

        let game = log.game();
        let books = Tier::ALL.map(|tier| game.pool()[tier] + game.won().iter().map(|won| won[tier]).sum::<u32>());
        assert_eq!(Prizes::from(books), game.terms().pool());
        if let Some(seat) = game.turn() {
            assert!(game.presence()[seat.0] == Presence::Playing && !game.skipping().contains(&seat));
            assert!(game.last_round().is_none_or(|last| game.round() <= last));
        }
    }
}
