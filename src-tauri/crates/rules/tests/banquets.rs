use bobing_rules::{
    Ending, Game, Log, Phase, Presence, RuleError, RuleSet, Seat, Status, Step, Terms, lucky_draw,
    seating::{Groups, Hall},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Rng};

fn ranked(players: usize, laps: u32, throws: &[&str]) -> Game {
    let terms = Terms::customary(RuleSet::default(), Ending::Ranked).with_laps(Some(laps)).unwrap();
    let mut game = Game::new(players, terms).unwrap();
    throws.iter().for_each(|throw| _ = game.throw(throw.parse().unwrap()).unwrap());
    game
}

fn places(game: &Game) -> Vec<usize> {
    game.ranking().unwrap().iter().map(|seat| seat.0).collect()
}

#[test]
fn the_best_throw_ranks_first_and_the_second_best_breaks_a_tie() {
    let game = ranked(3, 2, &["441235", "x", "441235", "122356", "444123", "412235"]);
    assert_eq!((game.status(), places(&game)), (Status::Finished, vec![1, 2, 0]));
    assert_eq!(game.crown().map(|crown| (crown.seat, crown.level.0)), Some((Seat(1), 4)));
}

#[test]
fn those_level_for_a_place_on_the_podium_throw_once_more_each() {
    let first = ["444123", "441235", "441235", "441235", "412235", "412235"];
    let mut game = ranked(6, 1, &first);
    let mut throwers = Vec::new();
    // However good, a throw that breaks a tie lifts nobody over those who were ahead.
    for dice in ["122356", "444411", "122356", "x", "412235"] {
        assert_eq!(game.phase(), Phase::TieOff);
        throwers.push(game.throw(dice.parse().unwrap()).unwrap().seat.0);
    }
    assert_eq!(throwers, [1, 2, 3, 1, 3]);
    assert_eq!((game.status(), places(&game)), (Status::Finished, vec![0, 2, 3, 1, 4, 5]));
    assert_eq!(game.crown().unwrap().seat, Seat(0));
}

#[test]
fn a_ranked_game_survives_comings_goings_and_a_stop() {
    let mut log = Log::new(ranked(3, 2, &["441235", "412235", "122356"]));
    assert_eq!(log.game().referee("blank".parse().unwrap()), Err(RuleError::FacesNeeded));
    assert_eq!((log.game().crown(), log.game().leader().unwrap().seat), (None, Seat(0)));
    log.take(Step::Presence(Seat(0), Presence::Left)).unwrap();
    assert_eq!(log.game().turn(), Some(Seat(1)));
    log.take(Step::Join).unwrap();
    assert_eq!(log.game().turn(), Some(Seat(3)));
    log.take(Step::Stop).unwrap();
    assert_eq!(log.game().crown().unwrap().seat, Seat(0));
    log.take(Step::CarryOn).unwrap();
    assert_eq!((log.game().crown(), log.game().turn()), (None, Some(Seat(3))));
    assert_eq!(log.take(Step::MendCrown { mistaken: None, crown: None }), Err(RuleError::RankedByThrows));
}

fn people(sizes: &[usize], ungrouped: usize) -> Vec<Option<usize>> {
    let grouped = sizes.iter().enumerate().flat_map(|(group, &size)| vec![Some(group); size]);
    grouped.chain(vec![None; ungrouped]).collect()
}

fn sizes(drawn: &[usize]) -> Vec<usize> {
    (0..=*drawn.iter().max().unwrap()).map(|table| drawn.iter().filter(|&&own| own == table).count()).collect()
}

fn is_split(groups: &[Option<usize>], drawn: &[usize], group: usize) -> bool {
    let mut tables = groups.iter().zip(drawn).filter(|(own, _)| **own == Some(group)).map(|(_, table)| table);
    let first = tables.next();
    tables.any(|table| Some(table) != first)
}

#[test]
fn no_group_that_fits_a_table_is_split() {
    let rng = &mut Rng::seed_from_u64(1);
    let hall = |size| Hall::new(size, 12, vec![], vec![]).unwrap();
    assert_eq!(sizes(&hall(10).draw(&people(&[10, 7, 10, 10, 3], 0), Groups::KeepTogether, rng)), [10; 4]);
    for _ in 0..500 {
        let size = rng.random_range(3..=12);
        let wanted: Vec<usize> = (0..rng.random_range(1..9)).map(|_| rng.random_range(2..2 * size)).collect();
        // One person on their own may have to borrow company.
        let groups = people(&wanted, [0, 2, 9][rng.random_range(0..3)]);
        let drawn = hall(size).draw(&groups, Groups::KeepTogether, rng);
        assert!(sizes(&drawn).iter().all(|own| (2..=size).contains(own)), "{wanted:?} at {size}: {drawn:?}");
        let split = (0..wanted.len()).find(|&group| wanted[group] <= size && is_split(&groups, &drawn, group));
        assert_eq!(split, None, "{wanted:?} at {size}: {drawn:?}");
    }
    assert_eq!(sizes(&hall(10).draw(&people(&[10, 10], 1), Groups::KeepTogether, rng)), [9, 10, 2]);
}

#[test]
fn a_draw_fills_up_around_those_who_are_pinned_and_leaves_a_reserved_table_alone() {
    let hall = Hall::new(10, 12, vec![6, 0, 4], vec![0]).unwrap();
    for how in [Groups::Ignore, Groups::Mix, Groups::KeepTogether] {
        assert_eq!(sizes(&hall.draw(&people(&[], 23), how, &mut Rng::seed_from_u64(2))), [0, 9, 5, 9]);
    }
}

#[test]
fn a_lucky_draw_is_even_and_takes_in_all_who_won_equally_little() {
    assert_eq!(lucky_draw::won_least(&[5, 0, 9, 1, 1, 7, 8, 3], 1), [1, 3, 4]);
    assert_eq!(lucky_draw::won_least(&[5, 0, 9, 1, 1, 7, 8, 3], 5), [0, 1, 3, 4, 7]);
    let (rng, mut wins) = (&mut Rng::seed_from_u64(3), [0; 5]);
    for _ in 0..10_000 {
        lucky_draw::winners((0..5).collect(), 2, rng).into_iter().for_each(|winner: usize| wins[winner] += 1);
    }
    assert!(wins.iter().all(|count| (3_800..4_200).contains(count)), "{wins:?}");
}
