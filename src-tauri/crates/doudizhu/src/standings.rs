//! Totals belong to people, not roles. Void hands count for nothing.

use serde::Serialize;
use ts_rs::TS;

use crate::{SEATS, Sheet};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "DoudizhuStanding")]
#[non_exhaustive]
pub struct Standing {
    pub total: i64,
    pub landlord_hands: u32,
    pub landlord_wins: u32,
    pub farmer_hands: u32,
    pub farmer_wins: u32,
    /// The total after each hand.
    pub trend: Vec<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Payment {
    pub from: usize,
    pub to: usize,
    pub amount: i64,
}

impl Sheet {
    pub fn standings(&self) -> [Standing; SEATS] {
        std::array::from_fn(|seat| {
            let mut own = Standing::default();
            for record in &self.records {
                if let Some(score) = record.scored.as_ref().map(|scored| scored.scores[seat]) {
                    let (hands, wins) = match record.hand.landlord == Some(seat) {
                        true => (&mut own.landlord_hands, &mut own.landlord_wins),
                        false => (&mut own.farmer_hands, &mut own.farmer_wins),
                    };
                    *hands += 1;
                    *wins += u32::from(score > 0);
                    own.total += score;
                }
                own.trend.push(own.total);
            }
            own
        })
    }

    /// Among three, either one pays or one is paid, so two payments always do.
    pub fn payments(&self) -> Vec<Payment> {
        let totals = self.standings().map(|standing| standing.total);
        let pairs = (0..SEATS).flat_map(|from| (0..SEATS).map(move |to| (from, to)));
        pairs
            .map(|(from, to)| Payment { from, to, amount: totals[to].min(-totals[from]) })
            .filter(|own| own.amount > 0)
            .collect()
    }
}
