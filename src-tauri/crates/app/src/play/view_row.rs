//! Reading a game's view from its result rows alone.

use bobing_rules::{Call, Customs, Phase, RuleSet, Seat, Status};
use rusqlite::{Connection, Row};

use super::{BanquetPlace, ContestRounds, Game, Player, Unknown, Zhuangyuan, ranking::Ranking};
use crate::{
    App, Error, Result,
    games::{self, Occupant},
    prizes::Items,
    store::{Family, columns, sql},
};

impl Game {
    pub(crate) fn find(db: &Connection, id: &str) -> Result<Self> {
        Self::load(db, games::key_of(db, Family::Bobing, id)?)
    }

    pub(crate) fn load(db: &Connection, key: i64) -> Result<Self> {
        let game = sql!("game").first(db, [key], Self::from_row)?;
        let real_dice = game.as_ref().is_some_and(|game| game.real_dice);
        let players = games::read_seats(db, Family::Bobing, key, |who, row| Player::from_row(who, row, real_dice))?;
        let is_seated = |seat: Option<Seat>| seat.is_none_or(|seat| seat.0 < players.len());
        game.filter(|game| is_seated(game.turn) && is_seated(game.zhuangyuan.as_ref().map(|holder| holder.seat)))
            .filter(|game| game.ranking.iter().flatten().all(|&seat| is_seated(Some(seat))))
            .map(|game| Self { players, ..game }.with_values().with_unknowns())
            .ok_or_else(|| Error::damaged("a game or one of its seats is missing"))
    }

    /// A copy that was set aside may count again, now that it has gone further.
    pub(crate) fn load_after_change(db: &Connection, key: i64) -> Result<Self> {
        let game = Self::load(db, key)?;
        if !game.set_aside {
            return Ok(game);
        }
        games::recount(db, Family::Bobing, key)?;
        Self::load(db, key)
    }

    fn with_values(mut self) -> Self {
        let holder = self.zhuangyuan.as_ref().map(|holder| holder.seat.0);
        for (seat, player) in self.players.iter_mut().enumerate() {
            player.value = self.items.as_ref().map(|items| items.value(player.prizes, (holder == Some(seat)).into()));
        }
        self
    }

    fn with_unknowns(self) -> Self {
        let unknown = Unknown {
            players: self.only_typed && self.players.len() == 1,
            prizes: (self.only_typed && self.start_pool.total() == 0) || (self.only_champion && self.rolls == 0),
            champion: self.only_typed && self.zhuangyuan.is_none(),
        };
        Self { unknown, ..self }
    }

    fn from_row(row: &Row) -> Result<Self> {
        let (phase, table): (Phase, _) = (columns::word(row, "phase")?, row.get("table_name")?);
        let rules: RuleSet = columns::parsed(row, "rules")?;
        let (dice, level) = (columns::maybe_parsed(row, "crown_dice")?, columns::level(row, "crown_level")?);
        let (status, customs): (Status, Customs) = (columns::word(row, "status")?, columns::parsed(row, "customs")?);
        let (pool, by_hand, host_changes): (_, bool, u32) =
            (columns::pool(row, "pool")?, row.get("by_hand")?, row.get("host_changes")?);
        let is_playing = status == Status::Playing;
        let (leader_dice, leader_level) =
            (columns::maybe_parsed(row, "leader_dice")?, columns::level(row, "leader_level")?);
        let leader =
            columns::seat(row, "leader_seat")?.map(|seat| Zhuangyuan::new(rules, seat, leader_dice, leader_level));
        let calls = if is_playing && phase == Phase::Prizes { Call::allowed(rules, customs) } else { Vec::new() };
        let ranking = Ranking::from_row(row)?;
        let ranked_throws = ranking.as_ref().map(Ranking::throws).transpose()?.unwrap_or_default();
        let level_name = |dice: &Option<_>| rules.level_name(rules.rank((*dice)?).level());
        Ok(Self {
            id: row.get("id")?,
            revision: row.get("revision")?,
            title: row.get("title")?,
            played_on: row.get("played_on")?,
            year_only: row.get("year_only")?,
            rules: rules.name().to_owned(),
            ending: row.get("ending")?,
            laps: row.get("laps")?,
            customs: customs.names(),
            max_players: customs.max_players(),
            real_dice: row.get("real_dice")?,
            calls: calls.iter().map(Call::to_string).collect(),
            last_round: row.get("last_round")?,
            contest_rounds: ContestRounds::from_row(row)?.filter(|_| is_playing),
            leader: leader.filter(|_| is_playing),
            can_call_last_round: is_playing && phase.is_open_ended(),
            can_carry_on: row.get("can_carry_on")?,
            can_share_out: !by_hand && pool.total() > 0,
            status,
            phase,
            needs_faces: phase.needs_faces(),
            tiers: rules.tiers(),
            items: Items::from_column(row, "items_now")?,
            banquet: row.get::<_, Option<String>>("banquet_id")?.map(|id| BanquetPlace { id, table }),
            rolls: row.get("rolls")?,
            undone_throws: row.get("undone_throws")?,
            host_changes,
            corrections: host_changes.saturating_sub((status == Status::Stopped).into()),
            by_hand,
            typed_over: by_hand && row.get::<_, u32>("rolls")? > 0,
            only_typed: row.get("only_typed")?,
            unknown: Unknown::default(),
            in_bin: row.get::<_, Option<i64>>("binned_at")?.is_some(),
            set_aside: row.get("set_aside")?,
            rivals: row.get("rivals")?,
            round: row.get("round")?,
            turn: columns::seat(row, "turn")?,
            can_undo: row.get("undoable")?,
            start_pool: columns::pool(row, "start_pool")?,
            pool,
            zhuangyuan: columns::seat(row, "crown_seat")?.map(|seat| Zhuangyuan::new(rules, seat, dice, level)),
            players: Vec::new(),
            ranking: ranking.as_ref().map(Ranking::seats),
            ranked_levels: ranked_throws.iter().map(|own| own.iter().map(level_name).collect()).collect(),
            ranked_throws,
            only_champion: row.get("only_champion")?,
        })
    }
}

impl Player {
    fn from_row(Occupant { name, unnamed, person_id }: Occupant, row: &Row, table_has_real_dice: bool) -> Result<Self> {
        Ok(Self {
            name,
            unnamed,
            person_id,
            prizes: columns::prizes(row)?,
            presence: columns::word(row, "presence")?,
            real_dice: row.get::<_, Option<bool>>("real_dice")?.unwrap_or(table_has_real_dice),
            skips_next: row.get("skips_next")?,
            value: None,
        })
    }
}

impl App {
    pub fn game(&self, id: &str) -> Result<Game> {
        self.store.read(|db| Game::find(db, id))
    }

    /// Notes that the window is showing this game's table.
    pub fn mark_shown(&self, id: &str) -> Result<()> {
        self.note_shown(Family::Bobing, id)
    }

    /// The game that the window last showed or created, if it is unfinished.
    pub fn game_to_resume(&self) -> Result<Option<Game>> {
        self.store.read(|db| games::to_resume(db, Family::Bobing)?.map(|key| Game::load(db, key)).transpose())
    }
}
