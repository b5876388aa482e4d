/// Far below what shows in a double that is summed to 1.
pub(super) const NEGLIGIBLE: f64 = 1e-17;

/// A row of Pascal's triangle as chances, without its negligible ends.
pub(super) struct Binomial {
    success: f64,
    /// The number of successes that `row` starts at.
    pub(super) first: usize,
    pub(super) row: Vec<f64>,
    spare: Vec<f64>,
}

impl Binomial {
    /// No trials yet.
    pub(super) fn new(success: f64) -> Self {
        Self { success, first: 0, row: vec![1.0], spare: Vec::new() }
    }

    pub(super) fn add_trial(&mut self) {
        let (hit, miss) = (self.success, 1.0 - self.success);
        let (lowest, highest) = (self.row[0] * miss, self.row[self.row.len() - 1] * hit);
        self.spare.clear();
        if lowest > NEGLIGIBLE {
            self.spare.push(lowest);
        } else {
            self.first += 1;
        }
        self.spare.extend(self.row.iter().zip(&self.row[1..]).map(|(fewer, same)| fewer * hit + same * miss));
        if highest > NEGLIGIBLE {
            self.spare.push(highest);
        }
        std::mem::swap(&mut self.row, &mut self.spare);
    }

    /// Each number of successes with its chance.
    pub(super) fn terms(&self) -> impl Iterator<Item = (usize, f64)> {
        (self.first..).zip(self.row.iter().copied())
    }
}
