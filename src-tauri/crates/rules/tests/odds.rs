use bobing_rules::{
    Crown, Dice, Ending, Game, Prizes, RuleSet, Seat, Tally, Terms, Throw,
    odds::{Length, Standing},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

fn standing(players: usize, left: [u32; 5], crown: Option<&str>) -> Standing {
    let mut standing = Standing::of(&Game::new(players, Terms::default()).unwrap());
    standing.left = left.into();
    standing.crown = crown.map(|text| {
        let dice = text.parse().unwrap();
        Crown { seat: Seat(0), dice, level: standing.rules.rank(dice).level() }
    });
    standing
}

const FULL: [u32; 5] = [32, 16, 8, 4, 2];

#[test]
fn the_length_of_a_game_is_as_published() {
    let forecast = standing(6, FULL, None).forecast();
    let throws = forecast.throws.spread();
    assert_eq!(format!("{:.6} {} {} {}", throws.mean, throws.median, throws.p90, throws.p99), "220.435590 209 317 449");
    assert_eq!(format!("{:.6}", forecast.vacant * 100.0), "9.736106");

    let published = [
        (2, "110.468 105 159 225"),
        (4, "55.484 53 80 113"),
        (6, "37.156 35 53 75"),
        (8, "27.992 27 40 57"),
        (12, "18.828 18 27 38"),
    ];
    for (players, expected) in published {
        let rounds = standing(players, FULL, None).forecast().rounds.spread();
        assert_eq!(format!("{:.3} {} {} {}", rounds.mean, rounds.median, rounds.p90, rounds.p99), expected);
    }
    let left =
        [2, 6, 12].map(|players| format!("{:.3}", standing(players, FULL, None).prizes_left_after(10 * players)));
    assert_eq!(left, ["48.378", "21.739", "4.088"]);
}

#[test]
fn a_title_stands_as_often_as_published() {
    let (rules, late) = (RuleSet::default(), [0, 0, 2, 0, 1]);
    let published = [
        ("444412", 531, ["0.108857", "0.454603"]),
        ("444465", 216, ["0.380804", "0.701398"]),
        ("555556", 81, ["0.687694", "0.869247"]),
    ];
    for (crown, better, stands) in published {
        assert_eq!(Dice::all().filter(|&dice| rules.rank(dice) > rules.rank(crown.parse().unwrap())).count(), better);
        assert_eq!(
            [FULL, late].map(|left| format!("{:.6}", standing(2, left, Some(crown)).forecast().crown_stands.unwrap())),
            stands
        );
    }
    assert_eq!(format!("{:.6}", standing(2, late, None).forecast().throws.spread().mean), "83.596464");
    let mut after_the_first_throw = standing(2, FULL, Some("444412"));
    after_the_first_throw.next = Seat(1);
    assert_eq!(format!("{:.2}", after_the_first_throw.forecast().title[0]), "0.55");
}

#[test]
fn the_largest_pool_keeps_six_digits_and_an_empty_one_is_over() {
    // The other tiers are surely gone long before the last 对堂, which is a negative binomial wait.
    let forecast = standing(12, [999; 5], Some("444444")).forecast();
    assert!((forecast.throws.spread().mean / (999.0 * 46656.0 / 720.0) - 1.0).abs() < 1e-9);
    assert!((forecast.crown_stands.unwrap() - (720.0_f64 / 735.0).powi(999)).abs() < 1e-12);
    assert!((forecast.title.iter().sum::<f64>() - 1.0).abs() < 1e-8);
    assert!((forecast.prizes.iter().sum::<f64>() - 4995.0).abs() < 1e-6);

    let over = standing(3, [0; 5], Some("444412")).forecast();
    assert_eq!((over.throws.spread().mean, over.rounds.spread().p99, over.title), (0.0, 0, vec![1.0, 0.0, 0.0]));
}

/// With one prize left a game is a Markov chain over the title alone, which can be summed throw by throw.
#[test]
fn each_seats_title_chance_matches_a_direct_sum() {
    let mut position = standing(5, [0, 0, 0, 0, 1], Some("444456"));
    position.next = Seat(3);
    let rules = position.rules;
    let to_beat = rules.rank("444456".parse().unwrap());
    let mut better: Vec<_> = Dice::all().map(|dice| rules.rank(dice)).filter(|&rank| rank > to_beat).collect();
    better.sort();

    let mut expected = [0.0; 5];
    expected[0] = 720.0 / (720.0 + better.len() as f64);
    for rank in &better {
        let count = |wanted: fn(std::cmp::Ordering) -> bool| {
            better.iter().filter(|other| wanted(other.cmp(&rank))).count() as f64
        };
        let (as_good, higher) = (count(|order| order.is_ge()), count(|order| order.is_gt()));
        for throw in 0..2500 {
            let first_so_good = (1.0 - (720.0 + as_good) / 46656.0).powi(throw) / 46656.0;
            expected[(3 + throw as usize) % 5] += first_so_good * 720.0 / (720.0 + higher);
        }
    }
    for (exact, expected) in position.forecast().title.into_iter().zip(expected) {
        assert!((exact - expected).abs() < 1e-9, "{exact} against {expected}");
    }
}

#[test]
fn simulation_agrees_within_four_standard_errors_on_random_pools() {
    const GAMES: u64 = 6000;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(815);
    for case in 0..12 {
        let pool: Prizes = [
            rng.random_range(1..30),
            rng.random_range(0..12),
            rng.random_range(0..4),
            rng.random_range(0..4),
            rng.random_range(0..2),
        ]
        .into();
        let mut game =
            Game::new(rng.random_range(2..=12), Terms::new(RuleSet::default(), Ending::default(), pool).unwrap())
                .unwrap();
        for _ in 0..case % 3 {
            game.throw(if case % 2 == 0 { "444435".parse().unwrap() } else { Throw::Blank }).unwrap();
        }
        let (exact, tally) = (Standing::of(&game).forecast(), Tally::play(&game, GAMES, &mut rng));
        let agree = |what: &str, seen: f64, expected: f64, variance: f64| {
            assert!(
                (seen - expected).abs() <= 4.0 * (variance / GAMES as f64).sqrt(),
                "{what} of {pool:?}: {seen} against {expected}"
            );
        };
        let agree_on_chance =
            |what: &str, count: u64, chance: f64| agree(what, tally.rate(count), chance, chance * (1.0 - chance));

        let mean = exact.throws.spread().mean;
        let variance = exact
            .throws
            .chances()
            .iter()
            .enumerate()
            .map(|(length, chance)| chance * (length as f64 - mean).powi(2))
            .sum();
        agree("throws", Length::from_counts(&tally.lengths).spread().mean, mean, variance);
        agree_on_chance("vacant", tally.vacant, exact.vacant);
        agree_on_chance("stands", tally.crown_stood, exact.crown_stands.unwrap_or(exact.vacant));
        for seat in 0..game.won().len() {
            agree_on_chance("title", tally.titles[seat], exact.title[seat]);
            // A seat's share of a fixed pool varies less than a Poisson count.
            agree("prizes", tally.rate(tally.prizes[seat]), exact.prizes[seat], exact.prizes[seat]);
        }
    }
}
