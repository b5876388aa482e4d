use std::time::Instant;

use bobing_app::{Error, Result};

/// A token bucket that holds two seconds' worth.
pub(crate) struct Allowance {
    per_second: f64,
    spent: f64,
    since: Instant,
}

impl Allowance {
    pub(crate) fn new(per_second: u32) -> Self {
        Self { per_second: per_second.into(), spent: 0.0, since: Instant::now() }
    }

    pub(crate) fn spend(&mut self, now: Instant) -> Result<()> {
        self.spent = (self.spent - now.saturating_duration_since(self.since).as_secs_f64() * self.per_second).max(0.0);
        self.since = now;
        if self.spent + 1.0 > 2.0 * self.per_second {
            return Err(Error::TooFast);
        }
        self.spent += 1.0;
        Ok(())
    }
}

#[test]
fn a_burst_is_allowed_and_then_the_steady_rate() {
    let mut allowance = Allowance::new(20);
    let start = Instant::now();
    let mut allowed_at =
        |ms| (0..100).filter(|_| allowance.spend(start + std::time::Duration::from_millis(ms)).is_ok()).count();
    assert_eq!([allowed_at(0), allowed_at(500), allowed_at(60_000)], [40, 10, 40]);
}
