//! Whole games under each rule set and ending, worked out by hand from the rules.

use bobing_rules::{
    Action, Correction, Crown, Ending, Game, Log, Phase, Presence, RuleError, Seat, Status, Step, Terms, Tier,
    seating::{self, Groups},
};
use rand::{SeedableRng, rngs::StdRng};

const MISS: &str = "122356";

fn table(players: usize, rules: &str, ending: &str, pool: [u32; 5], laps: Option<u32>) -> Log {
    let terms = Terms::new(rules.parse().unwrap(), ending.parse().unwrap(), pool.into()).unwrap();
    Log::new(Game::new(players, terms.with_laps(laps).unwrap()).unwrap())
}

fn contest(players: usize, laps: Option<u32>) -> Log {
    table(players, "xiamen", "title-contest", [0; 5], laps)
}

/// Plays the throws, where `-` is a miss, and returns who threw them.
fn play(log: &mut Log, throws: &str) -> Vec<usize> {
    let throw = |text: &str| {
        let outcome = log.game().judge(if text == "-" { MISS } else { text }.parse().unwrap()).unwrap();
        log.push(Action::Throw(outcome)).unwrap();
        outcome.seat.0
    };
    throws.split(' ').map(throw).collect()
}

/// The winner's seat and dice, once the game is finished.
fn winner(log: &Log) -> Option<(usize, String)> {
    assert_eq!(log.game().status(), Status::Finished);
    log.game().crown().map(|crown| (crown.seat.0, crown.dice.to_string()))
}

#[test]
fn the_same_throws_crown_different_people_under_each_rule_set() {
    for (rules, throws, seat) in [
        ("xiamen", "444463 444455", 0),
        ("xiamen-sum", "444463 444455", 1),
        ("philippines", "444463 444455", 1),
        ("xiamen", "666661 222223", 0),
        ("xiamen-sum", "666661 222223", 1),
        ("xiamen-sum", "444425 444461", 0),
    ] {
        let mut log = table(2, rules, "last-prize", [1, 0, 0, 0, 0], None);
        play(&mut log, &format!("{throws} 412235"));
        assert_eq!(winner(&log).unwrap().0, seat, "{rules}: {throws}");
    }
}

#[test]
fn two_triples_are_second_prize_in_the_philippines() {
    let mut log = table(2, "philippines", "last-prize", [0, 0, 1, 1, 2], None);
    play(&mut log, "444111 222333 444123 222213");
    assert_eq!(winner(&log), None);
    assert_eq!(log.game().won(), [[0, 0, 0, 1, 1].into(), [0, 0, 1, 0, 1].into()]);
    assert_eq!(log.game().terms().rules().customary_pool().counts(), [32, 16, 4, 8, 2]);
}

#[test]
fn an_extra_lap_gives_each_player_one_more_throw() {
    let mut log = table(3, "xiamen", "extra-lap", [1, 0, 0, 0, 0], None);
    assert_eq!(play(&mut log, "444412 412235 444413 412235 444415"), [0, 1, 2, 0, 1]);
    assert_eq!(winner(&log), Some((1, "444415".into())));
}

#[test]
fn until_crown_ends_at_once_if_the_title_is_held_and_is_a_contest_if_not() {
    let mut held = table(3, "xiamen", "until-crown", [1, 0, 0, 0, 0], None);
    play(&mut held, "444412 412235");
    assert_eq!(winner(&held).unwrap().0, 0);
    let mut vacant = table(3, "xiamen", "until-crown", [1, 0, 0, 0, 0], None);
    assert_eq!(play(&mut vacant, "412235 - - - - 444412 - -"), [0, 1, 2, 0, 1, 2, 0, 1]);
    assert_eq!(winner(&vacant).unwrap().0, 2);
}

#[test]
fn only_a_takeover_starts_a_contests_count_again() {
    let mut example = contest(3, None);
    play(&mut example, "444466 444412 -");
    assert_eq!(winner(&example).unwrap().0, 0);
    let mut takeover = contest(3, Some(1));
    assert_eq!(play(&mut takeover, "- - 444412 444413 444413 0"), [0, 1, 2, 0, 1, 2]);
    assert_eq!(winner(&takeover).unwrap().0, 0);
}

#[test]
fn a_capped_contest_goes_by_the_last_laps_level_then_sum_then_another_throw() {
    let mut log = contest(4, Some(2));
    play(&mut log, "123456 0 0 0");
    assert_eq!(log.game().judge("0".parse().unwrap()), Err(RuleError::FacesNeeded));
    play(&mut log, "441256 466655 442336 442156");
    assert_eq!(log.game().phase(), Phase::TieOff);
    assert_eq!(play(&mut log, "412235 x 412235 x x 112233 122356"), [0, 2, 3, 0, 3, 0, 3]);
    assert_eq!(winner(&log), Some((3, MISS.into())));
}

#[test]
fn people_come_and_go_without_renumbering_and_a_holder_who_leaves_keeps_the_title() {
    let mut log = table(2, "xiamen", "last-prize", [2, 0, 0, 0, 0], None);
    assert_eq!(
        log.push(Action::Presence(Seat(0), Presence::Left)),
        Err(RuleError::PlayerCount { found: 1, min: 2, max: 12 })
    );
    play(&mut log, "444412");
    log.push(Action::Join).unwrap();
    assert_eq!(play(&mut log, "412235 -"), [1, 2]);
    log.push(Action::Presence(Seat(0), Presence::Left)).unwrap();
    assert_eq!((play(&mut log, "- - 412235"), log.game().round()), (vec![1, 2, 1], 3));
    assert_eq!(winner(&log).unwrap().0, 0);
    assert!(table(12, "xiamen", "last-prize", [1; 5], None).push(Action::Join).is_err());

    let mut log = contest(3, None);
    play(&mut log, "444412");
    log.push(Action::Join).unwrap();
    log.push(Action::Presence(Seat(2), Presence::SittingOut)).unwrap();
    play(&mut log, "-");
    assert_eq!(winner(&log).unwrap().0, 0);
}

#[test]
fn the_host_gives_takes_moves_and_crowns() {
    let mut log = table(2, "xiamen", "last-prize", [1, 0, 0, 0, 1], None);
    play(&mut log, "444456 444412 412235");
    let (tier, first, second) = (Tier::Yixiu, Seat(0), Seat(1));
    let lower = log.title_throws().last().unwrap().1;
    let mut correct = |correction| log.push(Action::Correct(correction));
    assert_eq!(correct(Correction::Give { seat: first, tier }), Err(RuleError::TierEmpty));
    assert_eq!(correct(Correction::TakeBack { seat: second, tier }), Err(RuleError::PrizeNotHeld));
    assert_eq!(correct(Correction::SetCrown(Crown { seat: first, ..lower })), Err(RuleError::NoSuchTitleThrow));
    correct(Correction::SetCrown(lower)).unwrap();
    correct(Correction::Move { from: first, to: second, tier }).unwrap();
    correct(Correction::Give { seat: first, tier: Tier::Duitang }).unwrap();
    correct(Correction::TakeBack { seat: second, tier }).unwrap();
    assert_eq!((winner(&log), log.game().pool().yixiu), (Some((1, "444412".into())), 1));
    log.push(Action::Undo).and_then(|()| log.push(Action::Undo)).unwrap();
    assert_eq!((log.game().turn(), log.game().won()[1].yixiu), (Some(second), 1));
}

#[test]
fn a_contest_has_no_pool_and_only_a_contest_has_a_cap() {
    let terms = |ending, pool: [u32; 5]| Terms::new(Default::default(), ending, pool.into());
    assert_eq!(terms(Ending::TitleContest, [1; 5]), Err(RuleError::PoolInContest));
    assert_eq!(terms(Ending::LastPrize, [1; 5]).unwrap().with_laps(Some(2)), Err(RuleError::BadLaps));
    assert_eq!(terms(Ending::UntilCrown, [1; 5]).unwrap().with_laps(Some(0)), Err(RuleError::BadLaps));
}

#[test]
fn tables_and_heats_differ_by_at_most_one_and_groups_are_kept_or_mixed() {
    let mut rng = StdRng::seed_from_u64(1);
    for (people, size) in (2..60).flat_map(|people| [2, 7, 12].map(|size| (people, size))) {
        let (groups, tables) =
            ((0..people).map(|person| person % 4).collect::<Vec<_>>(), seating::tables_needed(people, size).unwrap());
        for how in [Groups::Ignore, Groups::KeepTogether, Groups::Mix] {
            let drawn = seating::draw_tables(&groups, tables, how, &mut rng);
            let count = |table, group: Option<usize>| {
                (0..people).filter(|&p| drawn[p] == table && group.is_none_or(|g| groups[p] == g)).count()
            };
            let spread = |group| {
                (0..tables).map(|t| count(t, group)).max().unwrap()
                    - (0..tables).map(|t| count(t, group)).min().unwrap()
            };
            assert!(spread(None) <= 1 && (0..tables).all(|table| (2..=12).contains(&count(table, None))));
            let pieces =
                (0..tables).flat_map(|table| (0..4).filter(move |&group| count(table, Some(group)) > 0)).count();
            assert!(how != Groups::Mix || (0..4).all(|group| spread(Some(group)) <= 1));
            assert!(how != Groups::KeepTogether || pieces <= tables + 3);
        }
    }
    let sizes = |champions| seating::heats(vec![(); champions]).iter().map(Vec::len).collect::<Vec<_>>();
    assert_eq!([sizes(12), sizes(13), sizes(29)], [vec![12], vec![7, 6], vec![10, 10, 9]]);
}

#[test]
fn a_capped_contest_counts_its_laps_and_knows_who_leads_the_last() {
    let mut log = contest(3, Some(2));
    assert_eq!(log.game().contest_laps(), Some((1, 2)));
    play(&mut log, "- - -");
    assert_eq!((log.game().contest_laps(), log.game().leader()), (None, None));
    play(&mut log, "112235 123356");
    assert_eq!(log.game().leader().map(|leader| leader.seat), Some(Seat(1)));

    let mut open = contest(2, None);
    play(&mut open, "- - -");
    assert_eq!(open.game().contest_laps(), None);
    open.take(Step::LastRound(3)).unwrap();
    assert_eq!(open.game().contest_laps(), Some((2, 3)));
}

#[test]
fn a_contest_goes_on_when_its_title_was_a_mistake() {
    let mut log = contest(3, Some(1));
    play(&mut log, "112235 444412");
    let mistaken = Some((Seat(1), "444412".parse().unwrap()));
    log.take(Step::MendCrown { mistaken, crown: None }).unwrap();
    assert_eq!((log.game().phase(), log.game().leader(), log.title_throws().count()), (Phase::LastLap, None, 0));
    assert_eq!(log.take(Step::MendCrown { mistaken, crown: None }), Err(RuleError::NoSuchTitleThrow));

    let crown = log.game().title_throw(Seat(2), "444412".parse().unwrap()).ok();
    log.take(Step::MendCrown { mistaken: None, crown }).unwrap();
    assert_eq!(play(&mut log, "- -"), [0, 1]);
    assert_eq!(winner(&log), Some((2, "444412".into())));
}
