//! A game as screens and other programs see it, read from its result rows alone.

use bobing_rules::{Call, Crown, Customs, Dice, Level, Phase, Presence, Prizes, RuleSet, Seat, Status, Tier};
use rusqlite::{Connection, Row};
use serde::Serialize;
use ts_rs::TS;

use super::{ContestRounds, GameAt};
use crate::{
    App, Error, Result,
    games::{self, Occupant},
    prizes::{Items, Money},
    store::{Family, columns, sql},
};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Game {
    pub id: String,
    /// How many events the game has had. Every move names the revision that it saw.
    pub revision: u32,
    pub title: Option<String>,
    /// The local date of play, `YYYY-MM-DD`.
    pub played_on: String,
    /// Only the year is known, and `played_on` is its festival.
    pub year_only: bool,
    pub rules: String,
    pub ending: String,
    /// The number of rounds under the ending `rounds`, or the cap on a title contest.
    pub laps: Option<u32>,
    /// As they are now.
    pub customs: Vec<&'static str>,
    pub max_players: usize,
    /// The table's dice. A seat may have others.
    pub real_dice: bool,
    /// The prizes that may be called in place of faces now, largest first.
    pub calls: Vec<String>,
    /// The round with which play for prizes ends, by the ending or by the host's word.
    pub last_round: Option<u32>,
    /// In a contest that has a last round, until that round begins.
    pub contest_rounds: Option<ContestRounds>,
    /// The best throw so far of a round that decides a contest.
    pub leader: Option<Zhuangyuan>,
    pub can_call_last_round: bool,
    pub can_carry_on: bool,
    pub can_share_out: bool,
    pub status: Status,
    pub phase: Phase,
    /// A blank throw will not do now.
    pub needs_faces: bool,
    /// Largest prize first.
    pub tiers: Vec<Tier>,
    /// What the prizes are, if a prize list was used.
    pub items: Option<Items>,
    pub banquet: Option<BanquetPlace>,
    /// Throws that stand; undone ones are left out.
    pub rolls: u32,
    pub undone_throws: u32,
    /// The host's corrections, and a stop.
    pub host_changes: u32,
    /// The host's corrections alone.
    pub corrections: u32,
    pub round: u32,
    /// Who throws next; `None` once the game is over.
    pub turn: Option<Seat>,
    pub can_undo: bool,
    /// The result was typed in, so it follows from no throws.
    pub by_hand: bool,
    /// It was typed over throws, which stay in the log.
    pub typed_over: bool,
    /// It has no log and no banquet, so its seats may change, and it cannot be withdrawn.
    pub only_typed: bool,
    pub unknown: Unknown,
    pub in_bin: bool,
    /// Another copy of this game, from another computer, counts in its stead.
    pub set_aside: bool,
    /// How many other copies there are.
    pub rivals: u32,
    pub start_pool: Prizes,
    /// What is left.
    pub pool: Prizes,
    /// `None` while the title is vacant.
    pub zhuangyuan: Option<Zhuangyuan>,
    pub players: Vec<Player>,
}

/// What nobody noted of a game from before the app.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Unknown {
    /// Who played besides the one seat.
    pub players: bool,
    /// Every count is 0, and means nothing.
    pub prizes: bool,
    pub champion: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Player {
    pub name: String,
    /// No name was given, so `name` is a numbered default that a screen may translate.
    pub unnamed: bool,
    pub person_id: Option<String>,
    pub prizes: Prizes,
    pub presence: Presence,
    pub real_dice: bool,
    /// They lose their next turn for a void throw.
    pub skips_next: bool,
    /// Of their prizes and the title's, if a prize list was used.
    pub value: Option<Money>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct BanquetPlace {
    pub id: String,
    /// The table's name; `None` in the final.
    pub table: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Zhuangyuan {
    pub seat: Seat,
    /// `None` where the faces were not noted. The level may be known even so.
    pub dice: Option<Dice>,
    pub level: Option<Level>,
    pub level_name: Option<&'static str>,
    /// No throw ranks higher.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub unbeatable: bool,
}

impl Game {
    /// Names this game as it is now, for the next move.
    pub fn at(&self) -> GameAt {
        GameAt { game_id: self.id.clone(), revision: self.revision }
    }

    pub(crate) fn find(db: &Connection, id: &str) -> Result<Self> {
        Self::load(db, games::key_of(db, Family::Bobing, id)?)
    }

    pub(crate) fn load(db: &Connection, key: i64) -> Result<Self> {
        let game = sql!("game").first(db, [key], Self::from_row)?;
        let real_dice = game.as_ref().is_some_and(|game| game.real_dice);
        let players = games::read_seats(db, Family::Bobing, key, |who, row| Player::from_row(who, row, real_dice))?;
        let is_seated = |seat: Option<Seat>| seat.is_none_or(|seat| seat.0 < players.len());
        game.filter(|game| is_seated(game.turn) && is_seated(game.zhuangyuan.as_ref().map(|holder| holder.seat)))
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

    pub(crate) fn holder(&self) -> Option<&Player> {
        self.players.get(self.zhuangyuan.as_ref()?.seat.0)
    }

    pub(crate) fn keep_from_guests(&mut self) {
        self.items.iter_mut().for_each(Items::forget_prices);
        self.players.iter_mut().for_each(|player| (player.person_id, player.value) = (None, None));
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
            prizes: self.only_typed && self.start_pool.total() == 0,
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
            items: Items::from_row(row)?,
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

impl Zhuangyuan {
    fn new(rules: RuleSet, seat: Seat, dice: Option<Dice>, level: Option<Level>) -> Self {
        let unbeatable = dice.is_some_and(|dice| rules.is_unbeatable(dice));
        Self { seat, dice, level, level_name: level.and_then(|level| rules.level_name(level)), unbeatable }
    }

    pub(crate) fn of(game: &bobing_rules::Game) -> Option<Self> {
        let Crown { seat, dice, level } = game.crown()?;
        Some(Self::new(game.terms().rules(), seat, Some(dice), Some(level)))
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
