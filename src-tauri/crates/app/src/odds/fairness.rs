//! Tests the stored dice against fair ones.

use std::f64::consts::PI;

use bobing_rules::Dice;
use rusqlite::Row;
use serde::Serialize;
use ts_rs::TS;

use crate::{
    App, Result,
    play::EventKind,
    store::{columns, sql},
};

/// With fewer than five of each face expected, the test's approximation does not hold.
const FEWEST_DICE: u64 = 30;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Fairness {
    pub virtual_dice: DiceTest,
    pub real_dice: DiceTest,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct DiceTest {
    /// How often each face came up, from 1.
    pub faces: Vec<u64>,
    /// How often fair dice come out at least this uneven (Pearson's χ²); `None` with too few dice.
    pub p_value: Option<f64>,
    /// How far a fair face's share strays from one sixth, 19 times in 20.
    pub margin: Option<f64>,
}

impl DiceTest {
    fn new(faces: [u64; 6]) -> Self {
        let dice = Some(faces.iter().sum::<u64>()).filter(|&dice| dice >= FEWEST_DICE).map(|dice| dice as f64);
        let p_value = dice.map(|dice| {
            let x: f64 = faces.iter().map(|&count| (count as f64 - dice / 6.0).powi(2) / (dice / 6.0)).sum();
            // The upper tail with five degrees of freedom.
            libm::erfc((x / 2.0).sqrt()) + (2.0 * x / PI).sqrt() * (-x / 2.0).exp() * (1.0 + x / 3.0)
        });
        Self { faces: faces.into(), p_value, margin: dice.map(|dice| 1.96 * (5.0 / 36.0 / dice).sqrt()) }
    }
}

#[derive(Clone, Copy)]
struct Logged {
    kind: EventKind,
    dice: Option<Dice>,
    follows: bool,
}

impl Logged {
    fn from_row(row: &Row) -> Result<Self> {
        Ok(Self {
            kind: columns::word(row, "kind")?,
            dice: columns::maybe_parsed(row, "dice")?,
            follows: row.get("follows")?,
        })
    }
}

fn count(faces: &mut [u64; 6], log: &[Logged], wanted: EventKind) {
    let throws = log.iter().filter(|entry| entry.kind == wanted).filter_map(|entry| entry.dice);
    for face in throws.flat_map(|dice| dice.faces()) {
        faces[usize::from(face) - 1] += 1;
    }
}

fn without_undone(log: &[Logged]) -> Vec<Logged> {
    let mut standing: Vec<Logged> = Vec::new();
    for &entry in log {
        if entry.kind == EventKind::Undo {
            standing.truncate(standing.iter().rposition(|earlier| !earlier.follows).unwrap_or(0));
        } else {
            standing.push(entry);
        }
    }
    standing
}

impl App {
    /// Every virtual throw counts, also an undone one. An undone real throw is taken for a typing slip,
    /// and a game with blank or called throws is left out, because its noted throws are the lucky ones.
    pub fn fairness(&self) -> Result<Fairness> {
        let (mut drawn, mut real) = ([0; 6], [0; 6]);
        self.store.read_at_length(|db| {
            for game in sql!("games").all(db, [], columns::value::<i64>)? {
                let log = sql!("events").all(db, [game], Logged::from_row)?;
                count(&mut drawn, &log, EventKind::Virtual);
                let standing = without_undone(&log);
                if standing.iter().all(|entry| !matches!(entry.kind, EventKind::Blank | EventKind::Called)) {
                    count(&mut real, &standing, EventKind::Real);
                }
            }
            Ok(())
        })?;
        Ok(Fairness { virtual_dice: DiceTest::new(drawn), real_dice: DiceTest::new(real) })
    }
}

#[test]
fn the_test_matches_printed_tables() {
    // χ² = 11.2, just past the 5% point of 11.07.
    let p_value = DiceTest::new([120, 80, 112, 88, 104, 96]).p_value.unwrap();
    assert_eq!(format!("{p_value:.4}"), "0.0476");
    assert_eq!((DiceTest::new([5; 6]).p_value, DiceTest::new([4; 6]).p_value), (Some(1.0), None));
}
