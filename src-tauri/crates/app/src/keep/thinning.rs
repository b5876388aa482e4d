//! Which backups are no longer worth their space. None is judged by its age, which a wrong clock would falsify.

use super::backup_name::{Backup, BackupReason};

const ALWAYS_KEPT: usize = 5;
/// Hours, days, months and years, and how many of each keep their last backup. Only those with backups count.
const PERIODS: [(&str, usize); 4] = [("%F %H", 4), ("%F", 14), ("%Y-%m", 12), ("%Y", usize::MAX)];

/// `backups` is newest first.
pub(super) fn surplus(backups: &[Backup]) -> Vec<&Backup> {
    let mut room = PERIODS;
    let mut surplus = Vec::new();
    for (index, (next, backup)) in (1..).zip(backups.iter().zip(backups.iter().skip(1))) {
        // A drop in games means that the history was put back or begun again.
        let mut is_kept = index < ALWAYS_KEPT || backup.games > next.games || backup.reason != BackupReason::Routine;
        for (period, left) in &mut room {
            let period_of = |backup: &Backup| backup.saved_at.strftime(*period).to_string();
            // A clock without a battery begins the same day again at every start.
            let is_restart = *period == "%F" && next.saved_at < backup.saved_at;
            if *left > 0 && (is_restart || period_of(backup) != period_of(next)) {
                *left -= 1;
                is_kept = true;
                // The first after a restart stays too, or the next thinning could not see that there was one.
                surplus.pop_if(|later: &mut &Backup| is_restart && *later == next);
            }
        }
        if !is_kept {
            surplus.push(backup);
        }
    }
    surplus
}

#[cfg(test)]
mod tests {
    use jiff::{SignedDuration, Timestamp};

    use super::*;

    /// Saves and thins at each time in turn, with so many games. Gives the numbers of those left, oldest first.
    fn left_after(saves: impl IntoIterator<Item = (Timestamp, u32)>) -> Vec<u64> {
        let mut backups = Vec::new();
        for (number, (saved_at, games)) in (1..).zip(saves) {
            let reason = BackupReason::Routine;
            backups.insert(0, Backup { path: "".into(), number: Some(number), saved_at, games, reason });
            let dropped: Vec<Backup> = surplus(&backups).into_iter().cloned().collect();
            backups.retain(|backup| !dropped.contains(backup));
        }
        backups.iter().rev().filter_map(|backup| backup.number).collect()
    }

    /// Six games on each.
    fn evenings(dates: &[&str]) -> Vec<(Timestamp, u32)> {
        let times = dates.iter().flat_map(|date| (0..6).map(move |minute| format!("{date}T12:0{minute}Z")));
        times.map(|time| time.parse().unwrap()).zip(1..).collect()
    }

    #[test]
    fn each_evening_keeps_its_last_backup_whatever_the_clock_says() {
        // The fourth evening's date, and the backup at which the clock went back.
        for (fourth, restart) in
            [("2026-09-23", None), ("2036-01-01", Some(25)), ("2001-01-01", Some(19)), ("2026-09-22", Some(19))]
        {
            let saves = evenings(&["2026-09-20", "2026-09-21", "2026-09-22", fourth, "2026-09-24"]);
            let mut expected: Vec<u64> = [6, 12, 18, 24, 26, 27, 28, 29, 30].into_iter().chain(restart).collect();
            expected.sort_unstable();
            assert_eq!(left_after(saves), expected, "{fourth}");
        }
    }

    #[test]
    fn years_of_daily_backups_thin_to_days_months_and_years() {
        let start: Timestamp = "2025-01-01T12:00Z".parse().unwrap();
        let left = left_after((0..750).map(|day| (start + SignedDuration::from_hours(24 * day), 1)));
        let month_ends = [396, 424, 455, 485, 516, 546, 577, 608, 638, 669, 699, 730];
        assert_eq!(left, [vec![365], month_ends.into(), (736..=750).collect()].concat());
    }

    #[test]
    fn the_last_backup_before_a_drop_in_games_stays() {
        let start: Timestamp = "2026-09-25T12:00Z".parse().unwrap();
        assert_eq!(left_after([89, 90, 1, 2, 3, 4, 5, 6].map(|games| (start, games))), [2, 4, 5, 6, 7, 8]);
    }
}
