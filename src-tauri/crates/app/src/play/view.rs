//! A game as screens and other programs see it.

use bobing_rules::{Crown, Dice, Level, Phase, Presence, Prizes, RuleSet, Seat, Status, Tier};
use serde::Serialize;
use ts_rs::TS;

use super::{ContestRounds, GameAt};
use crate::prizes::{Items, Money};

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
    /// The number of rounds under the ending `rounds` or `ranked`, or the cap on a title contest.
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
    /// Under the ending `ranked`, the seats from best to worst so far. A typed result may name only the first few.
    pub ranking: Option<Vec<Seat>>,
    /// In the order of `ranking`: each one's throws, the best first and any that broke a tie last. A void one is `None`.
    pub ranked_throws: Vec<Vec<Option<Dice>>>,
    /// The name of the level of each of `ranked_throws`.
    pub ranked_levels: Vec<Vec<Option<&'static str>>>,
    /// The typed result names the champion, but not who won the rest of the prizes.
    pub only_champion: bool,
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

    pub(crate) fn keep_from_guests(&mut self) {
        self.items.iter_mut().for_each(Items::forget_prices);
        self.players.iter_mut().for_each(|player| (player.person_id, player.value) = (None, None));
    }
}

impl Zhuangyuan {
    pub(super) fn new(rules: RuleSet, seat: Seat, dice: Option<Dice>, level: Option<Level>) -> Self {
        let unbeatable = dice.is_some_and(|dice| rules.is_unbeatable(dice));
        Self { seat, dice, level, level_name: level.and_then(|level| rules.level_name(level)), unbeatable }
    }

    pub(crate) fn of(game: &bobing_rules::Game) -> Option<Self> {
        let Crown { seat, dice, level } = game.crown()?;
        Some(Self::new(game.terms().rules(), seat, Some(dice), Some(level)))
    }
}
