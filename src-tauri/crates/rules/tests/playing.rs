use bobing_rules::{
    Action, Award, Correction, CrownChange, Dice, Ending, Game, Log, Phase, Presence, Prizes, RuleError, RuleSet, Seat,
    Status, Terms, Throw, Tier,
};
use proptest::{prelude::*, test_runner::RngSeed};

fn terms(pool: [u32; 5]) -> Result<Terms, RuleError> {
    Terms::new(RuleSet::default(), Ending::default(), pool.into())
}

fn awards(game: &mut Game, throws: &str) -> Vec<Award> {
    throws.split(' ').map(|text| game.throw(text.parse().unwrap()).unwrap().award).collect()
}

#[test]
fn the_holder_improves_the_title_and_others_take_it() {
    use CrownChange::{Below, Crowned, Improved, Took};
    let mut game = Game::new(2, Terms::default()).unwrap();
    assert_eq!(
        awards(&mut game, "444423 324444 444412 444425 444412 444426"),
        [Crowned, Below, Below, Took, Below, Improved].map(Award::Crown)
    );
}

#[test]
fn a_sold_out_tier_does_not_fall_down() {
    let mut game = Game::new(2, terms([1, 1, 0, 1, 1]).unwrap()).unwrap();
    assert_eq!(awards(&mut game, "222244"), [Award::SoldOut(Tier::Sijin)]);
    assert_eq!(game.pool().total(), 4);
}

#[test]
fn the_last_prize_ends_the_game_in_mid_round() {
    let mut game = Game::new(3, terms([1, 0, 0, 0, 0]).unwrap()).unwrap();
    awards(&mut game, "x 0 122356");
    assert_eq!((game.round(), game.turn()), (2, Some(Seat(0))));
    awards(&mut game, "412235");
    assert_eq!((game.status(), game.round(), game.turn(), game.crown()), (Status::Finished, 2, None, None));
    assert_eq!(game.throw(Throw::Blank), Err(RuleError::GameOver));
}

#[test]
fn impossible_tables_are_refused() {
    for found in [0, 1, 13] {
        assert_eq!(Game::new(found, Terms::default()), Err(RuleError::PlayerCount { found, min: 2, max: 12 }));
    }
    assert_eq!(terms([0; 5]), Err(RuleError::EmptyPool));
    assert_eq!(terms([1000, 0, 0, 0, 0]), Err(RuleError::PoolTooLarge { found: 1000, max: 999 }));
}

#[test]
fn the_chance_of_a_prize_leaves_out_empty_tiers() {
    let game = Game::new(2, terms([0, 3, 0, 0, 1]).unwrap()).unwrap();
    assert!((game.prize_chance() - (9300.0 + 720.0) / 46656.0).abs() < 1e-12);
}

#[derive(Clone, Debug)]
enum Step {
    Throw(Throw),
    Other(Action),
}

fn step() -> impl Strategy<Value = Step> {
    // Loaded towards 4s, so that short games see the title change hands.
    let face = prop_oneof![2 => 1..=6_u8, 1 => Just(4_u8)];
    let dice = prop::array::uniform6(face).prop_map(|faces| Dice::try_from(faces.as_slice()).unwrap());
    let seat = || (0..6_usize).prop_map(Seat);
    prop_oneof![
        30 => dice.prop_map(|dice| Step::Throw(Throw::Dice(dice))),
        1 => Just(Step::Throw(Throw::Void)),
        1 => Just(Step::Throw(Throw::Blank)),
        1 => Just(Step::Other(Action::Stop)),
        1 => Just(Step::Other(Action::Join)),
        2 => (seat(), any::<bool>()).prop_map(|(seat, here)| Step::Other(Action::Presence(seat, if here { Presence::Playing } else { Presence::Left }))),
        3 => (seat(), seat(), 0..5_usize, 0..3_usize).prop_map(|(seat, to, tier, kind)| {
            let tier = Tier::ALL[tier];
            Step::Other(Action::Correct([Correction::Give { seat, tier }, Correction::TakeBack { seat, tier }, Correction::Move { from: seat, to, tier }][kind]))
        }),
        10 => Just(Step::Other(Action::Undo)),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(815), failure_persistence: None, ..Default::default() })]

    #[test]
    fn random_games_with_undo_keep_their_books(
        players in 2..=12_usize,
        pool in (1..20_u32, 0..9_u32, 0..3_u32, 0..3_u32, 0..2_u32),
        ending in prop::sample::select(&Ending::ALL[..3]),
        steps in prop::collection::vec(step(), 0..200),
    ) {
        let terms = Terms::new(RuleSet::default(), ending, <[u32; 5]>::from(pool).into()).unwrap();
        let mut log = Log::new(Game::new(players, terms).unwrap());
        let mut past: Vec<(Game, Action)> = Vec::new();
        for step in steps {
            let before = log.game().clone();
            let action = match step {
                Step::Throw(throw) => before.judge(throw).map(Action::Throw),
                Step::Other(action) => Ok(action),
            };
            match action.and_then(|action| log.push(action).map(|()| action)) {
                Ok(Action::Undo) => prop_assert_eq!(log.game(), &past.pop().unwrap().0),
                Ok(action) => past.push((before, action)),
                Err(_) => prop_assert_eq!(log.game(), &before),
            }

            let game = log.game();
            let books = Tier::ALL.map(|tier| game.pool()[tier] + game.won().iter().map(|won| won[tier]).sum::<u32>());
            prop_assert_eq!(Prizes::from(books), terms.pool());
            prop_assert!(game.turn().is_none_or(|seat| game.presence()[seat.0] == Presence::Playing));
            prop_assert!(game.pool().total() > 0 || game.turn().is_none() || game.phase() != Phase::Prizes);

            // The one holder is whoever first threw the best title throw that stands.
            let titles = past.iter().filter_map(|(_, action)| match action {
                Action::Throw(outcome) if matches!(outcome.award, Award::Crown(_)) => Some(outcome),
                _ => None,
            });
            let best = titles.rev().max_by_key(|outcome| terms.rules().rank(outcome.throw.dice().unwrap()));
            prop_assert_eq!(game.crown().map(|crown| crown.seat), best.map(|outcome| outcome.seat));
        }
    }
}
