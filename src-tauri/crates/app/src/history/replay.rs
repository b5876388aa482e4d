use bobing_rules::{Prizes, Seat};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    App, Result,
    play::{LogEntry, Zhuangyuan},
};

/// An entry of a game's log, and how things stood after it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct ReplayStep {
    pub entry: LogEntry,
    pub pool: Prizes,
    pub zhuangyuan: Option<Zhuangyuan>,
    /// Only the seats whose winnings changed.
    pub winnings: Vec<SeatPrizes>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct SeatPrizes {
    pub seat: Seat,
    pub prizes: Prizes,
}

impl App {
    pub fn replay(&self, id: &str) -> Result<Vec<ReplayStep>> {
        self.map_log(id, None, |entry, before, after| {
            let changed = after.won().iter().enumerate().filter(|&(seat, won)| before.won().get(seat) != Some(won));
            ReplayStep {
                entry,
                pool: after.pool(),
                zhuangyuan: Zhuangyuan::of(after),
                winnings: changed.map(|(seat, &prizes)| SeatPrizes { seat: Seat(seat), prizes }).collect(),
            }
        })
    }
}
