//! Finds every way to make 24. A score depends only on how many cards, × and ÷ are used, so for
//! each set of cards and each value that they can make, it is enough to know which mixes make it.

use rustc_hash::FxHashMap;
use serde::Serialize;
use ts_rs::TS;

use crate::{Hand, Score, Sign, TARGET, Value};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "PointsAnswer")]
#[non_exhaustive]
pub struct Answer {
    pub expression: String,
    pub score: u32,
}

/// The best-scoring answer from two or more of the cards, or from all of them.
pub fn solve(hand: &Hand, all_cards: bool) -> Option<Answer> {
    best_where(hand, |cards, _| !all_cards || cards == hand.0.len())
}

/// The best answer among those that `is_allowed`, given their numbers of cards and of ÷.
pub(crate) fn best_where(hand: &Hand, is_allowed: impl Fn(usize, usize) -> bool) -> Option<Answer> {
    let solver = Solver::new(&hand.0);
    let answers = (1..solver.reach.len()).flat_map(|set| members(solver.mixes(set, TARGET)).map(move |mix| (set, mix)));
    let scored = answers.filter_map(|(set, mix)| {
        let (cards, products, quotients) = (set.count_ones() as usize, mix % QUOTIENT, mix / QUOTIENT);
        is_allowed(cards, quotients).then(|| (Score::of(cards, products, quotients).total, set, mix))
    });
    let (score, set, mix) = scored.max()?;
    Some(Answer { expression: solver.write(set, TARGET, mix)?.0, score })
}

/// A mix is a number: its count of ×, plus this much for each ÷. Mixes add when expressions join.
const QUOTIENT: usize = 5;

/// A bit for each mix.
type Mixes = u32;

fn mix_of(operator: Sign) -> usize {
    match operator {
        Sign::Times => 1,
        Sign::Divide => QUOTIENT,
        _ => 0,
    }
}

fn members(mixes: Mixes) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(mixes), |rest| Some(rest & rest.wrapping_sub(1)))
        .take_while(|&rest| rest != 0)
        .map(|rest| rest.trailing_zeros() as usize)
}

/// Each way to part a set of cards into a left and a right side.
fn splits(set: usize) -> impl Iterator<Item = (usize, usize)> {
    (1..set).filter(move |left| left & set == *left).map(move |left| (left, set ^ left))
}

/// A fraction's own hash and equality divide; ours are in lowest terms already.
fn key(value: Value) -> (i64, i64) {
    (*value.numer(), *value.denom())
}

/// One side of an operator: its cards and its value.
type Side = (usize, Value);

struct Solver {
    /// By set of cards. For the whole hand only 24 is worked out.
    reach: Vec<FxHashMap<(i64, i64), Mixes>>,
}

impl Solver {
    fn new(cards: &[u8]) -> Self {
        let mut solver = Self { reach: vec![FxHashMap::default(); 1 << cards.len()] };
        let whole = solver.reach.len() - 1;
        for set in 1..=whole {
            let mut reach: FxHashMap<_, Mixes> = FxHashMap::default();
            let mut note = |value: Value, left: Side, operator: Sign, right: Side| {
                let right = solver.mixes(right.0, right.1) << mix_of(operator);
                *reach.entry(key(value)).or_default() |=
                    members(solver.mixes(left.0, left.1)).fold(0, |all, mix| all | right << mix);
            };
            if set.is_power_of_two() {
                reach.insert((cards[set.ilog2() as usize].into(), 1), 1);
            } else if set == whole {
                solver.ways_to_target(set).for_each(|(left, operator, right)| note(TARGET, left, operator, right));
            } else {
                solver.joins(set).for_each(|(value, left, operator, right)| note(value, left, operator, right));
            }
            solver.reach[set] = reach;
        }
        solver
    }

    fn mixes(&self, set: usize, value: Value) -> Mixes {
        self.reach[set].get(&key(value)).copied().unwrap_or(0)
    }

    fn sides(&self, set: usize) -> impl Iterator<Item = Side> {
        self.reach[set].keys().map(move |&(above, below)| (set, Value::new_raw(above, below)))
    }

    /// Every last step that a set of cards can end on, with its value.
    fn joins(&self, set: usize) -> impl Iterator<Item = (Value, Side, Sign, Side)> {
        let pairs = splits(set).flat_map(move |(left, right)| {
            self.sides(left).flat_map(move |left| self.sides(right).map(move |right| (left, right)))
        });
        pairs.flat_map(|(left, right)| {
            // Sums and products are the same either way round.
            let operators = Sign::OPERATORS
                .into_iter()
                .filter(move |own| left.0 < right.0 || matches!(own, Sign::Minus | Sign::Divide));
            operators.filter_map(move |operator| Some((operator.apply(left.1, right.1)?, left, operator, right)))
        })
    }

    /// The last steps that make 24: each value of the smaller side says what the other must be.
    fn ways_to_target(&self, set: usize) -> impl Iterator<Item = (Side, Sign, Side)> {
        let smaller = splits(set).filter(|(few, many)| few.count_ones() <= many.count_ones());
        smaller.flat_map(move |(few, many)| self.sides(few).map(move |known| (known, many))).flat_map(
            move |(known, many)| {
                let value = known.1;
                let wanted = [
                    Some(TARGET - value),
                    Some(TARGET + value),
                    Some(value - TARGET),
                    Some(TARGET * value),
                    Some(value / TARGET),
                    Sign::Divide.apply(TARGET, value),
                ];
                let others = wanted.into_iter().flatten().filter(move |&other| self.mixes(many, other) != 0);
                let pairs = others.flat_map(move |other| [((many, other), known), (known, (many, other))]);
                pairs.flat_map(|(left, right)| {
                    let fits = move |operator: &Sign| operator.apply(left.1, right.1) == Some(TARGET);
                    Sign::OPERATORS.into_iter().filter(fits).map(move |operator| (left, operator, right))
                })
            },
        )
    }

    /// An expression for a value with exactly this mix, and its last operator.
    fn write(&self, set: usize, value: Value, mix: usize) -> Option<(String, Option<Sign>)> {
        if set.is_power_of_two() {
            return Some((value.to_string(), None));
        }
        let join = |(left, operator, right): (Side, Sign, Side)| {
            let (left_mix, right_mix) = members(self.mixes(left.0, left.1)).find_map(|own| {
                let rest = mix.checked_sub(own + mix_of(operator))?;
                (self.mixes(right.0, right.1) >> rest & 1 == 1).then_some((own, rest))
            })?;
            let (left, right) = (self.write(left.0, left.1, left_mix)?, self.write(right.0, right.1, right_mix)?);
            let text = format!(
                "{}{}{}",
                bracketed(left, operator, false),
                operator.character(),
                bracketed(right, operator, true)
            );
            Some((text, Some(operator)))
        };
        if value == TARGET {
            return self.ways_to_target(set).find_map(join);
        }
        self.joins(set)
            .filter(|step| key(step.0) == key(value))
            .find_map(|(_, left, operator, right)| join((left, operator, right)))
    }
}

fn bracketed((text, last): (String, Option<Sign>), operator: Sign, is_right: bool) -> String {
    let is_needed = last.is_some_and(|last| match (last.binds_tightly(), operator.binds_tightly()) {
        (false, true) => true,
        (true, false) => false,
        _ => is_right && matches!(operator, Sign::Minus | Sign::Divide),
    });
    if is_needed { format!("({text})") } else { text }
}
