//! Drawing people to tables at which some have their places already.

use std::cmp::Reverse;

use rand::{Rng, seq::SliceRandom};

use super::Groups;
use crate::{MIN_PLAYERS, RuleError};

/// The tables before a draw.
#[derive(Clone, Debug)]
pub struct Hall {
    /// The most at one table.
    size: usize,
    /// By table, how many are there. Tables beyond these are free.
    pinned: Vec<usize>,
    /// Tables to which nobody is drawn.
    reserved: Vec<usize>,
}

/// A table that takes part in the draw.
#[derive(Clone)]
struct OpenTable {
    number: usize,
    seated: usize,
    parties: Vec<Party>,
}

/// People who are to sit together.
type Party = Vec<usize>;

impl OpenTable {
    fn seat(&mut self, party: Party) {
        self.seated += party.len();
        self.parties.push(party);
    }
}

impl Hall {
    /// `most` is how many may play at one table.
    pub fn new(size: usize, most: usize, pinned: Vec<usize>, reserved: Vec<usize>) -> Result<Self, RuleError> {
        if !(MIN_PLAYERS..=most).contains(&size) {
            return Err(RuleError::PlayerCount { found: size, min: MIN_PLAYERS, max: most });
        }
        Ok(Self { size, pinned, reserved })
    }

    /// Draws a table, from 0, for each person; `groups` has each one's group. It uses as few tables as it can, and
    /// evenly. To keep a group together that fits one table, it may use more, and less evenly.
    pub fn draw<G: Ord>(&self, groups: &[Option<G>], how: Groups, rng: &mut impl Rng) -> Vec<usize> {
        let mut order: Vec<usize> = (0..groups.len()).collect();
        order.shuffle(rng);
        if how != Groups::Ignore {
            order.sort_by_key(|&person| &groups[person]);
        }
        let mut tables = self.open_tables(groups.len());
        if how == Groups::KeepTogether {
            let same_group = |&a: &usize, &b: &usize| groups[a].is_some() && groups[a] == groups[b];
            let mut parties: Vec<Party> = order.chunk_by(same_group).flat_map(|group| self.parties(group)).collect();
            parties.shuffle(rng);
            parties.sort_by_key(|party| Reverse(party.len()));
            tables = self.pack(&tables, &parties);
        } else {
            // Dealing like cards also parts the neighbours of one group.
            order.into_iter().for_each(|person| emptiest(&mut tables).seat(vec![person]));
        }
        let mut drawn = vec![0; groups.len()];
        for table in &tables {
            table.parties.iter().flatten().for_each(|&person| drawn[person] = table.number);
        }
        drawn
    }

    /// Those with people at them, and then the first free ones, to the fewest that hold all and leave nobody alone.
    fn open_tables(&self, people: usize) -> Vec<OpenTable> {
        let in_use = self.pinned.iter().enumerate().filter(|&(number, &seated)| seated > 0 && self.is_open(number));
        let mut tables: Vec<OpenTable> =
            in_use.map(|(number, &seated)| OpenTable { number, seated, parties: Vec::new() }).collect();
        let all = people + tables.iter().map(|table| table.seated.min(self.size)).sum::<usize>();
        let needed = all.div_ceil(self.size).min(all / MIN_PLAYERS).max(1);
        while tables.len() < needed {
            self.open_another(&mut tables);
        }
        tables
    }

    fn is_open(&self, number: usize) -> bool {
        !self.reserved.contains(&number)
    }

    fn open_another(&self, tables: &mut Vec<OpenTable>) {
        let mut number = 0;
        let mut taken = tables.iter().map(|table| table.number).peekable();
        while taken.next_if_eq(&number).is_some() || !self.is_open(number) {
            number += 1;
        }
        let place = tables.partition_point(|table| table.number < number);
        tables.insert(place, OpenTable { number, seated: 0, parties: Vec::new() });
    }

    /// A group too large for one table fills whole ones, but sends nobody off alone.
    fn parties(&self, group: &[usize]) -> Vec<Party> {
        let mut parties: Vec<Party> = group.chunks(self.size).map(<[usize]>::to_vec).collect();
        if let [.., full, last] = &mut parties[..]
            && last.len() == 1
            && full.len() > MIN_PLAYERS
        {
            last.extend(full.pop());
        }
        parties
    }

    /// Evenly, unless that takes more tables than filling each as tightly as it goes. The largest parties come first.
    fn pack(&self, tables: &[OpenTable], parties: &[Party]) -> Vec<OpenTable> {
        let [even, tight] = [false, true].map(|tightly| {
            let mut tables = tables.to_vec();
            parties.iter().for_each(|party| self.find_room(&mut tables, party, tightly && party.len() > 1));
            tables
        });
        let mut tables = if tight.len() < even.len() { tight } else { even };
        while let Some(lonely) = tables.iter().position(|table| table.seated == 1 && !table.parties.is_empty()) {
            let Some(company) = self.spare_company(&mut tables) else {
                let alone = tables.remove(lonely).parties.concat();
                if tables.is_empty() {
                    self.open_another(&mut tables);
                }
                emptiest(&mut tables).seat(alone);
                break;
            };
            tables[lonely].seat(company);
        }
        tables
    }

    fn find_room(&self, tables: &mut Vec<OpenTable>, party: &Party, tightly: bool) {
        let has_room = |table: &OpenTable| table.seated + party.len() <= self.size;
        if !tables.iter().any(has_room) {
            self.open_another(tables);
        }
        let left_free = |table: &&mut OpenTable| if tightly { self.size - table.seated } else { table.seated };
        if let Some(table) = tables.iter_mut().filter(|table| has_room(table)).min_by_key(left_free) {
            table.seat(party.clone());
        }
    }

    /// Nobody can play alone: the smallest party that a table can spare joins them or, failing that, one person.
    fn spare_company(&self, tables: &mut [OpenTable]) -> Option<Party> {
        let smallest = |table: &OpenTable| table.parties.last().map(Vec::len);
        let can_spare = |table: &&mut OpenTable| {
            smallest(table).is_some_and(|party| party < self.size && table.seated >= party + MIN_PLAYERS)
        };
        if let Some(table) = tables.iter_mut().filter(can_spare).min_by_key(|table| smallest(table)) {
            return table.parties.pop().inspect(|party| table.seated -= party.len());
        }
        let table = tables.iter_mut().find(|table| table.seated > MIN_PLAYERS && smallest(table) > Some(1))?;
        table.seated -= 1;
        table.parties.last_mut()?.pop().map(|person| vec![person])
    }
}

fn emptiest(tables: &mut [OpenTable]) -> &mut OpenTable {
    let place = (0..tables.len()).min_by_key(|&place| tables[place].seated).unwrap_or_default();
    &mut tables[place]
}
