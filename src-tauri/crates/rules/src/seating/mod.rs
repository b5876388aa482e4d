//! Sharing people out among tables, and champions among heats.

mod hall;

use rand::{Rng, seq::SliceRandom};

use crate::{MAX_PLAYERS, MIN_PLAYERS, RuleError};
pub use hall::Hall;

/// At one banquet.
pub const MAX_TABLES: usize = 1_000;

/// What to do with people of one group, such as a department.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Groups {
    Ignore,
    KeepTogether,
    Mix,
}

/// The sizes of tables, which differ by at most one.
fn sizes(people: usize, tables: usize) -> impl Iterator<Item = usize> {
    (0..tables).map(move |table| people / tables + usize::from(table < people % tables))
}

/// The fewest tables of at most `size` that leave nobody alone.
pub fn tables_needed(people: usize, size: usize) -> Result<usize, RuleError> {
    match [size, people.min(size)].into_iter().find(|count| !(MIN_PLAYERS..=MAX_PLAYERS).contains(count)) {
        Some(found) => Err(RuleError::PlayerCount { found, min: MIN_PLAYERS, max: MAX_PLAYERS }),
        None => Ok(people.div_ceil(size).min(people / MIN_PLAYERS)),
    }
}

/// Draws one of so many `tables`, from 0, for each person; `groups` has each one's group. It keeps the tables even
/// at the price of splitting groups, which [`Hall::draw`] does not.
pub fn draw_tables<G: Ord>(groups: &[G], tables: usize, how: Groups, rng: &mut impl Rng) -> Vec<usize> {
    let mut order: Vec<usize> = (0..groups.len()).collect();
    order.shuffle(rng);
    if how != Groups::Ignore {
        order.sort_by_key(|&person| &groups[person]);
    }
    // Dealing like cards parts neighbours; filling one table after another keeps them together.
    let places: Vec<usize> = match how {
        Groups::Mix => (0..tables).cycle().take(groups.len()).collect(),
        _ => {
            sizes(groups.len(), tables).enumerate().flat_map(|(table, size)| std::iter::repeat_n(table, size)).collect()
        }
    };
    let mut drawn = vec![0; groups.len()];
    order.into_iter().zip(places).for_each(|(person, table)| drawn[person] = table);
    drawn
}

/// The next round of a final: one contest if all fit at a table, or else heats.
pub fn heats<T>(champions: Vec<T>) -> Vec<Vec<T>> {
    let sizes = sizes(champions.len(), champions.len().div_ceil(MAX_PLAYERS));
    let mut champions = champions.into_iter();
    sizes.map(|size| champions.by_ref().take(size).collect()).collect()
}
