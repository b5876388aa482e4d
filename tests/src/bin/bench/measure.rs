use std::{hint::black_box, process::ExitCode, time::Instant};

#[derive(Default)]
pub struct Report {
    met: u32,
    missed: u32,
}

impl Report {
    pub fn note(&self, what: &str, value: f64, unit: &str) {
        println!("  {what:<62} {value:>10.3} {unit}");
    }

    pub fn at_most(&mut self, what: &str, value: f64, unit: &str, limit: f64) {
        self.judge(what, value, unit, &format!("≤ {limit}"), value <= limit);
    }

    pub fn at_least(&mut self, what: &str, value: f64, unit: &str, limit: f64) {
        self.judge(what, value, unit, &format!("≥ {limit}"), value >= limit);
    }

    fn judge(&mut self, what: &str, value: f64, unit: &str, target: &str, met: bool) {
        *(if met { &mut self.met } else { &mut self.missed }) += 1;
        println!("  {what:<62} {value:>10.3} {unit:<4} {target:<8} {}", if met { "ok" } else { "MISSED" });
    }

    pub fn finish(self) -> ExitCode {
        println!("\n{} targets met, {} missed", self.met, self.missed);
        if self.missed == 0 && self.met > 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }
}

pub fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1e3
}

pub fn percentile(mut samples: Vec<f64>, share: f64) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[((samples.len() - 1) as f64 * share).round() as usize]
}

pub fn median(samples: Vec<f64>) -> f64 {
    percentile(samples, 0.5)
}

/// The median of each of `N` measurements, taken in turns so that noise falls on all alike.
pub fn in_turns<const N: usize>(rounds: usize, mut measure: impl FnMut(usize) -> f64) -> [f64; N] {
    let samples: Vec<[f64; N]> = (0..rounds).map(|_| std::array::from_fn(&mut measure)).collect();
    std::array::from_fn(|index| median(samples.iter().map(|round| round[index]).collect()))
}
