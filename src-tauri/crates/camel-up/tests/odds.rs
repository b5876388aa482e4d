mod plain;

use bobing_camel_up::{Board, Camel, CamelError, Die, Edition, Face, Layout, Position, Step, Tile};
use plain::Plain;
use proptest::{prelude::*, sample::subsequence, test_runner::RngSeed};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::{Value, json};

fn position(layout: &Value) -> Result<Position, CamelError> {
    serde_json::from_value::<Layout>(layout.clone()).unwrap().try_into()
}

fn chance(position: &Position, racer: Camel, place: usize) -> f64 {
    let odds = position.leg();
    f64::from(odds.counts(racer)[place]) / f64::from(odds.total())
}

fn near_the_line() -> Value {
    json!({
        "stacks": { "1": ["yellow", "green", "purple"], "10": ["white"], "11": ["black"], "15": ["blue"], "16": ["red"] },
        "dice": ["red", "blue", "yellow"],
    })
}

#[test]
fn all_300_vectors_match_exactly() {
    let vectors: Vec<Value> =
        include_str!("../../../../tests/vectors/camel-legs.jsonl").lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(vectors.len(), 300);
    for vector in vectors {
        let odds = position(&vector["position"]).unwrap().leg();
        for (key, place) in [("first", 0), ("second", 1), ("last", 4)] {
            for racer in Camel::racers() {
                assert_eq!(vector["expect"][key][racer.name()], odds.fraction(racer, place), "{vector}");
            }
        }
    }
}

#[test]
fn crossing_the_line_ends_the_leg_at_once() {
    assert_eq!(position(&near_the_line()).unwrap().leg().fraction(Camel::Red, 0), "1/2");
}

#[test]
fn a_full_pyramid_has_320760_sequences_and_agrees_with_them() {
    let layout = json!({
        "stacks": { "1": ["red", "yellow"], "2": ["blue"], "3": ["green", "purple"], "15": ["white"], "16": ["black"] },
        "dice": ["red", "yellow", "blue", "green", "purple", "grey"],
    });
    let mut short_of_the_line = layout.clone();
    short_of_the_line["stacks"] =
        json!({ "1": ["red", "yellow", "blue", "green", "purple"], "15": ["white"], "16": ["black"] });
    assert_eq!(Plain::leg(&short_of_the_line).sequences, 320_760);

    let (plain, position) = (Plain::leg(&layout), position(&layout).unwrap());
    assert_eq!(position.leg().total(), 720 * 6_u32.pow(5));
    assert!((chance(&position, Camel::Green, 0) - plain.places[3][0]).abs() < 1e-9);
}

/// Camels in a huddle anywhere on the track, so that stacks, tiles and both ends come into play.
fn layouts() -> impl Strategy<Value = Value> {
    let parts = prop_oneof![Just(Edition::First), Just(Edition::Second)].prop_flat_map(|edition| {
        (
            Just(edition),
            Just(edition.camels().to_vec()).prop_shuffle(),
            (1..=12_i32, proptest::collection::vec(0..5_i32, 7)),
            proptest::collection::vec((-3..8_i32, any::<bool>()), 0..6),
            subsequence(edition.dice().to_vec(), 1..=4),
        )
    });
    parts.prop_map(|(edition, camels, (base, offsets), tiles, dice)| {
        let mut layout = json!({ "edition": edition as u8 + 1, "stacks": {}, "tiles": {}, "dice": dice });
        for (camel, offset) in camels.iter().zip(offsets) {
            let stack =
                layout["stacks"].as_object_mut().unwrap().entry((base + offset).to_string()).or_insert(json!([]));
            stack.as_array_mut().unwrap().push(json!(camel));
        }
        for (offset, is_plus) in tiles {
            let mut laid = layout.clone();
            laid["tiles"][(base + offset).to_string()] = json!(if is_plus { 1 } else { -1 });
            layout = if position(&laid).is_ok() { laid } else { layout };
        }
        layout
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn both_editions_agree_with_the_plain_enumerator(layout in layouts()) {
        let (plain, position) = (Plain::leg(&layout), position(&layout).unwrap());
        for (racer, place) in Camel::racers().flat_map(|racer| (0..5).map(move |place| (racer, place))) {
            prop_assert!((chance(&position, racer, place) - plain.places[racer as usize][place]).abs() < 1e-9);
        }
        for (space, push) in layout["tiles"].as_object().unwrap() {
            let spot = position.tile_spot(space.parse().unwrap()).unwrap();
            let expected = plain.landings.get(&spot.space.into()).copied().unwrap_or(0.0);
            let found = if push == 1 { spot.plus } else { spot.minus };
            prop_assert!((found - expected).abs() < 1e-9);
        }
    }

    #[test]
    fn an_explanation_adds_up_and_its_sequences_come_true(layout in layouts(), racer in 0..5_usize, place in 0..5_usize) {
        let (start, racer) = (position(&layout).unwrap(), Camel::ALL[racer]);
        prop_assume!(!start.is_leg_over());
        let told = start.explain(racer, place).unwrap();
        let sums = told.branches.iter().fold((0, 0), |sums, branch| (sums.0 + branch.count, sums.1 + branch.total));
        prop_assert_eq!(sums, (told.count, told.total));
        prop_assert_eq!(told.sequences.is_empty(), told.count == 0);
        for frames in told.sequences {
            let end = frames.iter().fold(start, |now, frame| now.rolled(frame.face).unwrap());
            prop_assert!(end.is_leg_over());
            prop_assert_eq!((end.ranking()[place], &end.stacks()), (racer, &frames.last().unwrap().stacks));
        }
    }
}

/// The exact chance of winning, by following every roll of every leg.
fn wins(now: Position, racer: Camel, chance: f64) -> f64 {
    if now.is_race_over() {
        return if now.ranking()[0] == racer { chance } else { 0.0 };
    }
    let now = if now.is_leg_over() { now.next_leg().unwrap() } else { now };
    let faces = now.next_faces();
    faces.iter().map(|&face| wins(now.rolled(face).unwrap(), racer, chance / faces.len() as f64)).sum()
}

#[test]
fn simulated_races_agree_with_the_exact_chances_across_a_change_of_leg() {
    let layout = json!({
        "edition": 1,
        "stacks": { "13": ["red"], "15": ["blue", "green"], "16": ["yellow", "purple"] },
        "tiles": { "14": -1 },
        "dice": ["red"],
    });
    let start = position(&layout).unwrap();
    let tally = start.race(200_000, &mut Xoshiro256PlusPlus::seed_from_u64(1));
    assert_eq!(tally.losses.iter().sum::<u64>(), 200_000);
    for racer in Camel::racers() {
        let share = tally.wins[racer as usize] as f64 / 200_000.0;
        assert!((share - wins(start, racer, 1.0)).abs() < 2.0 * tally.margin(), "{racer}");
    }
}

#[test]
fn a_race_that_must_end_in_this_leg_has_the_legs_odds_with_the_grey_die_too() {
    let layout = json!({
        "stacks": { "2": ["white", "yellow"], "3": ["green", "black", "purple"], "16": ["blue", "red"] },
        "dice": ["red", "blue", "grey", "green"],
    });
    let start = position(&layout).unwrap();
    let tally = start.race(200_000, &mut Xoshiro256PlusPlus::seed_from_u64(2));
    for racer in Camel::racers() {
        let share = tally.losses[racer as usize] as f64 / 200_000.0;
        assert!((share - chance(&start, racer, 4)).abs() < 2.0 * tally.margin(), "{racer}");
    }
}

#[test]
fn tickets_pay_for_first_and_second_and_run_out() {
    let mut board = Board::from(position(&near_the_line()).unwrap());
    let of = |board: &Board, camel| -> Vec<(u8, f64)> {
        let tickets = board.tickets(&board.position().leg()).into_iter().filter(|ticket| ticket.camel == camel);
        tickets.map(|ticket| (ticket.pays, ticket.worth)).collect()
    };
    assert_eq!(of(&board, Camel::Red), [(5, 3.0), (3, 2.0), (2, 1.5), (2, 1.5)]);
    assert_eq!(of(&board, Camel::Green)[0], (5, -1.0));
    let take = Step::TakeTicket { camel: Camel::Red };
    for _ in 0..4 {
        board = board.after(take).unwrap();
    }
    assert_eq!(board.after(take), Err(CamelError::NoTicket));
    assert_eq!(of(&board.after(Step::NextLeg).unwrap(), Camel::Red).len(), 4);
    assert_eq!(of(&Position::start(Edition::First).into(), Camel::Red).len(), 3);
}

#[test]
fn a_faulty_layout_is_refused_with_the_reason() {
    for (field, value, reason) in [
        ("/stacks/16", json!([]), "the red camel is missing"),
        ("/stacks/16", json!(["red", "blue"]), "the blue camel stands on the track twice"),
        ("/stacks/16", json!(["red", "pink"]), "there is no camel \"pink\" in this edition"),
        ("/stacks", json!({ "17": ["red"] }), "the track has spaces 1 to 16, not \"17\""),
        ("/edition", json!(1), "there is no camel \"white\" in this edition"),
        ("/edition", json!(3), "the edition is 1 or 2, not 3"),
        ("/tiles", json!({ "1": 1 }), "no tile lies on space 1"),
        ("/tiles", json!({ "10": 1 }), "space 10 cannot hold both a tile and a camel"),
        ("/tiles", json!({ "4": 1, "5": -1 }), "a tile on space 5 would be next to another"),
        ("/tiles", json!({ "4": 2 }), "a tile is 1 or -1, not 2"),
        ("/dice", json!(["red", "white"]), "there is no die \"white\" in this edition"),
        ("/dice", json!(["red", "red"]), "the red die is listed twice"),
        ("/dice", json!([]), "in the second edition one die always stays in the pyramid"),
    ] {
        let mut layout = near_the_line();
        (layout["tiles"], layout["edition"]) = (json!({}), json!(2));
        *layout.pointer_mut(field).unwrap() = value;
        assert_eq!(position(&layout).unwrap_err().to_string(), reason);
    }
}

#[test]
fn no_step_builds_an_illegal_board() {
    let board = Board::default().after(Step::Tile { space: 5, tile: Some(Tile::Plus) }).unwrap();
    let roll = |camel, pips| Step::Roll { face: Face { camel, pips } };
    let place = |space| Step::Place { camel: Camel::Red, space, height: usize::MAX };
    assert_eq!(board.after(place(5)), Err(CamelError::TileUnderCamel { space: 5 }));
    assert_eq!(board.after(place(0)), Err(CamelError::UnknownSpace { found: "0".into() }));
    assert_eq!(board.after(roll(Camel::Red, 4)), Err(CamelError::BadPips { found: 4 }));
    let rolled = board.after(roll(Camel::White, 1)).unwrap();
    assert_eq!(rolled.after(roll(Camel::Black, 1)), Err(CamelError::DieGone { die: Die::Grey }));
    let won = board.after(place(16)).and_then(|board| board.after(roll(Camel::Red, 3))).unwrap();
    assert_eq!(won.after(Step::NextLeg), Err(CamelError::RaceOver));
    assert_eq!(won.after(roll(Camel::Blue, 1)), Err(CamelError::RaceOver));
}

#[test]
fn a_tile_moves_to_the_next_space_but_not_onto_or_beside_another() {
    let lay = |board: Board, space, tile| board.after(Step::Tile { space, tile: Some(tile) }).unwrap();
    let board = lay(lay(Board::default(), 4, Tile::Minus), 7, Tile::Plus);
    let moved = |from, to| board.after(Step::MoveTile { from, to });
    assert_eq!(moved(4, 5), Ok(lay(lay(Board::default(), 5, Tile::Minus), 7, Tile::Plus)));
    assert_eq!(moved(4, 6), Err(CamelError::TilesTouch { space: 6 }));
    assert_eq!(moved(4, 7), Err(CamelError::TileInTheWay { space: 7 }));
    assert_eq!(moved(4, 3), Err(CamelError::TileUnderCamel { space: 3 }));
    assert_eq!(moved(-3, 9), Err(CamelError::NoTile { space: -3 }));
    assert_eq!(moved(4, 17), Err(CamelError::UnknownSpace { found: "17".into() }));
    assert_eq!(Vec::from_iter(board.position().tile_moves(4)), [5, 9, 10, 11, 12, 13, 14]);
}

#[test]
fn landings_from_a_full_pyramid_agree_with_the_plain_enumerator() {
    let layout = json!({
        "stacks": { "7": ["red"], "8": ["yellow", "white"], "9": ["blue"], "10": ["black", "green"], "12": ["purple"] },
        "tiles": { "6": 1, "11": -1, "14": 1 },
        "dice": ["red", "yellow", "blue", "green", "purple", "grey"],
    });
    let (plain, position) = (Plain::leg(&layout), position(&layout).unwrap());
    let spot = |space| position.tile_spot(space).unwrap();
    for (space, found) in [(6, spot(6).plus), (11, spot(11).minus), (14, spot(14).plus)] {
        assert!((found - plain.landings[&space]).abs() < 1e-9, "{space}");
    }
}
