//! Calls that came after their game was over are played in memory, and what they won is added to its sheet.
//! Nothing is stored: the captain looks the sheet over and sends it.

use bobing_rules::{Game as Position, Log, Presence, Prizes, RuleSet, Seat, Step, Tier};

use super::{CaptainsAnswer, CaptainsCall, OwnTable, calls::expected};
use crate::{
    App, Error, Result,
    banquet::SeatedGuest,
    phones::Pass,
    play::{Game, GameAt, RealThrow, Table, Zhuangyuan},
    store::columns::name_key,
};

struct Replay {
    log: Log,
    /// By seat in `log`, its row on the sheet.
    rows: Vec<Option<usize>>,
    /// The table's guests, each with their row.
    guests: Vec<(SeatedGuest, usize)>,
}

impl Replay {
    fn throw(&mut self, dice: RealThrow, seat: Option<usize>) -> Result<()> {
        let mut log = self.log.clone();
        let blanks = seat.map(|seat| log.game().blanks_before(Seat(seat))).transpose()?.unwrap_or_default();
        blanks.into_iter().try_for_each(|blank| log.take(Step::Throw(blank)))?;
        log.take(Step::Throw(log.game().referee(dice.read()?)?))?;
        self.log = log;
        Ok(())
    }

    fn attend(&mut self, number: u32, absent: bool) -> Result<()> {
        let row = self.guests.iter().find(|(guest, _)| guest.number == number).map(|&(_, row)| row);
        let seat = Seat(self.rows.iter().position(|own| row.is_some() && *own == row).ok_or(Error::UnknownGuest)?);
        Ok(self.log.take(if absent { Step::Presence(seat, Presence::Left) } else { Step::Return(seat) })?)
    }

    fn join(&mut self, name: &str) -> Result<()> {
        let is_new = |row: usize| !self.rows.contains(&Some(row));
        let guest = self.guests.iter().rfind(|(guest, row)| name_key(&guest.name) == name_key(name) && is_new(*row));
        let row = guest.ok_or(Error::UnknownGuest)?.1;
        let customs = self.log.game().terms().customs();
        let roomier = customs.with_room_for(self.rows.len() + 1);
        if roomier != customs {
            self.log.take(Step::Customs(roomier))?;
        }
        self.log.take(Step::Join)?;
        self.rows.push(Some(row));
        Ok(())
    }

    /// Answers whether the call was a throw that found no place.
    fn loses(&mut self, call: CaptainsCall) -> bool {
        // A guest's change that no longer applies only leaves the turns as they were.
        let _ = match call {
            CaptainsCall::Throw { dice, seat } => return self.throw(dice, seat).is_err(),
            CaptainsCall::Undo => self.log.take(Step::Undo).map_err(Error::from),
            CaptainsCall::Attendance { guest, absent } => self.attend(guest, absent),
            CaptainsCall::TakeBack { guest } => self.attend(guest, true),
            CaptainsCall::Latecomer { name, .. } => self.join(&name),
            CaptainsCall::Sheet { .. } | CaptainsCall::WithdrawSheet => Ok(()),
        };
        false
    }

    fn add_prizes(&self, before: &Position, sheet: &mut [Prizes]) {
        for (seat, after) in self.log.game().won().iter().enumerate() {
            let before = before.won().get(seat).copied().unwrap_or_default();
            if let Some(row) = self.rows[seat].and_then(|row| sheet.get_mut(row)) {
                *row = Tier::ALL.map(|tier| (row[tier] + after[tier]).saturating_sub(before[tier])).into();
            }
        }
    }

    /// A champion whom the host has named meanwhile stays, unless a waiting throw is known to be better.
    fn champion(&self, before: &Position, rules: RuleSet, named: Option<Zhuangyuan>) -> Option<Zhuangyuan> {
        let (before, after) = (Zhuangyuan::of(before), Zhuangyuan::of(self.log.game()));
        let rank = |holder: &Option<Zhuangyuan>| holder.as_ref()?.dice.map(|dice| rules.rank(dice));
        let is_better = named.is_none() || (rank(&named).is_some() && rank(&after) > rank(&named));
        if after == before || (named != before && !is_better) {
            return named;
        }
        after.and_then(|holder| Some(Zhuangyuan { seat: Seat(self.rows[holder.seat.0]?), ..holder }))
    }
}

impl App {
    pub(crate) fn draft_sheet(
        &self,
        pass: &Pass,
        at: GameAt,
        after: Option<&str>,
        calls: Vec<CaptainsCall>,
    ) -> Result<CaptainsAnswer> {
        let (game, log, guests) = self.store.read(|db| {
            let (table, at) = (OwnTable::load(db, &pass.room(db)?)?, expected(db, at, after)?);
            let own = table.game(&at.game_id).ok_or(Error::OtherTable)?;
            // A contest has seats of its own, and takes no latecomers.
            let guests = if table.own.as_ref() == Some(own) { table.guests(db)? } else { Vec::new() };
            Ok((Game::load(db, own.key)?, Table::load(db, own.key)?.log_at(at.revision)?, guests))
        })?;
        let is_late = |guest: &&SeatedGuest| guest.seat.is_none() && !guest.absent;
        let latecomers: Vec<u32> = guests.iter().filter(is_late).map(|guest| guest.number).collect();
        let with_row = |guest: SeatedGuest| {
            let late_row = latecomers.iter().position(|&own| own == guest.number).map(|own| game.players.len() + own);
            guest.seat.or(late_row).map(|row| (guest, row))
        };
        let before = log.game().clone();
        let rows = (0..before.won().len()).map(|seat| (seat < game.players.len()).then_some(seat)).collect();
        let mut replay = Replay { log, rows, guests: guests.into_iter().filter_map(with_row).collect() };
        let unused = calls.into_iter().map(|call| usize::from(replay.loses(call))).sum();

        let mut prizes: Vec<Prizes> = game.players.iter().map(|player| player.prizes).collect();
        prizes.resize(prizes.len() + latecomers.len(), Prizes::default());
        replay.add_prizes(&before, &mut prizes);
        let champion = replay.champion(&before, game.rules.parse()?, game.zhuangyuan);
        Ok(CaptainsAnswer::Draft { prizes, champion, latecomers, unused })
    }
}
