//! The rules page written out plainly: lists of names, and one call for every sequence of rolls.
//! It shares no code with the crate.

use std::collections::BTreeMap;

use serde_json::Value;

pub const RACERS: [&str; 5] = ["red", "yellow", "blue", "green", "purple"];
const NAMES: [&str; 8] = ["red", "yellow", "blue", "green", "purple", "white", "black", "grey"];

type Stacks = BTreeMap<i64, Vec<&'static str>>;

/// Chances by racer and place, and expected landings by space.
#[derive(Default)]
pub struct Plain {
    pub places: [[f64; 5]; 5],
    pub landings: BTreeMap<i64, f64>,
    pub sequences: u32,
    tiles: BTreeMap<i64, i64>,
    unrolled: usize,
}

fn names(list: &Value) -> Vec<&'static str> {
    list.as_array().unwrap().iter().map(|name| *NAMES.iter().find(|known| name == **known).unwrap()).collect()
}

fn by_space<T>(map: &Value, read: impl Fn(&Value) -> T) -> BTreeMap<i64, T> {
    map.as_object().into_iter().flatten().map(|(space, value)| (space.parse().unwrap(), read(value))).collect()
}

fn find(stacks: &Stacks, camel: &str) -> (i64, usize) {
    stacks.iter().find_map(|(&space, stack)| Some((space, stack.iter().position(|own| *own == camel)?))).unwrap()
}

fn crazy_mover(stacks: &Stacks, shown: &'static str) -> &'static str {
    let above = |camel| {
        let (space, height) = find(stacks, camel);
        &stacks[&space][height + 1..]
    };
    let carries = |camel| above(camel).iter().any(|own| RACERS.contains(own));
    match (carries("white"), carries("black")) {
        (true, false) => "white",
        (false, true) => "black",
        _ if above("white").first() == Some(&"black") => "black",
        _ if above("black").first() == Some(&"white") => "white",
        _ => shown,
    }
}

impl Plain {
    pub fn leg(layout: &Value) -> Self {
        let tiles = by_space(&layout["tiles"], |push| push.as_i64().unwrap());
        let mut plain = Self { tiles, unrolled: usize::from(layout["edition"] != 1), ..Self::default() };
        plain.visit(&by_space(&layout["stacks"], names), &names(&layout["dice"]), 1.0);
        plain
    }

    fn visit(&mut self, stacks: &Stacks, dice: &[&'static str], chance: f64) {
        if dice.len() == self.unrolled || stacks.keys().any(|space| !(1..=16).contains(space)) {
            let order = stacks.values().flatten().rev().filter_map(|camel| RACERS.iter().position(|own| own == camel));
            order.enumerate().for_each(|(place, racer)| self.places[racer][place] += chance);
            self.sequences += 1;
            return;
        }
        for &die in dice {
            let rest: Vec<_> = dice.iter().copied().filter(|own| *own != die).collect();
            let colours = if die == "grey" { vec!["white", "black"] } else { vec![die] };
            let chance = chance / (dice.len() * colours.len() * 3) as f64;
            for colour in colours {
                for pips in 1..=3 {
                    let (mover, direction) = if die == "grey" { (crazy_mover(stacks, colour), -1) } else { (die, 1) };
                    let mut next = stacks.clone();
                    let (from, height) = find(stacks, mover);
                    let carried = next.get_mut(&from).unwrap().split_off(height);
                    let landed = from + direction * pips;
                    let push = self.tiles.get(&landed).copied().unwrap_or(0);
                    let stack = next.entry(landed + direction * push).or_default();
                    let at = if push < 0 { 0 } else { stack.len() };
                    stack.splice(at..at, carried);
                    *self.landings.entry(landed).or_default() += chance;
                    self.visit(&next, &rest, chance);
                }
            }
        }
    }
}
