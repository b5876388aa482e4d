//! Which backups are no longer worth their space.

use std::{collections::HashSet, path::PathBuf};

use jiff::Timestamp;

const ALWAYS_KEPT: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Backup {
    pub(super) path: PathBuf,
    pub(super) saved_at: Timestamp,
    pub(super) games: u32,
    pub(super) before_upgrade: bool,
}

/// Keeps the newest five, then one a day for two weeks, one a month for a year, and one a year for
/// good. `backups` is newest first.
pub(super) fn surplus(backups: &[Backup], now: Timestamp) -> Vec<&Backup> {
    let mut periods = HashSet::new();
    let mut is_surplus = |index: usize, backup: &Backup| {
        let period = match now.duration_since(backup.saved_at).as_hours() / 24 {
            ..14 => "%F",
            14..365 => "%Y-%m",
            _ => "%Y",
        };
        let newest_of_its_period = periods.insert(backup.saved_at.strftime(period).to_string());
        // Games are never removed, so a drop means that the history was lost and begun again.
        let holds_more_than_the_next = index > 0 && backup.games > backups[index - 1].games;
        !(index < ALWAYS_KEPT || newest_of_its_period || holds_more_than_the_next || backup.before_upgrade)
    };
    backups.iter().enumerate().filter(|(index, backup)| is_surplus(*index, backup)).map(|(_, backup)| backup).collect()
}

#[test]
fn backups_thin_with_age_but_never_lose_games() {
    // Time, games held, and whether it stays.
    let cases = [
        ("2026-09-25T21:06", 6, true),
        ("2026-09-25T21:05", 5, true),
        ("2026-09-25T21:04", 4, true),
        ("2026-09-25T21:03", 3, true),
        ("2026-09-25T21:02", 2, true),
        ("2026-09-25T21:01", 1, false),
        ("2026-09-25T20:00", 90, true),
        ("2026-09-24T20:00", 89, true),
        ("2026-09-24T19:00", 88, false),
        ("2026-07-20T19:00", 87, true),
        ("2026-07-02T19:00", 86, false),
        ("2024-09-17T19:00", 85, true),
        ("2024-02-10T19:00", 84, false),
    ];
    let backups = cases.map(|(time, games, _)| Backup {
        path: time.into(),
        saved_at: format!("{time}Z").parse().unwrap(),
        games,
        before_upgrade: false,
    });
    let dropped = surplus(&backups, "2026-09-25T22:00Z".parse().unwrap());
    assert_eq!(backups.each_ref().map(|backup| !dropped.contains(&backup)), cases.map(|case| case.2));
}
