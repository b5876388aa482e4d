use bobing_doudizhu::{
    Combination, Factor, Hand, Offer, Payment, Rank, Record, SEATS, Scored, Settings, Sheet, Stage, Standing,
};
use serde::Serialize;
use ts_rs::TS;

use crate::card_games::CardGame;

/// A score sheet as screens see it. The cards are real, so nothing in it is secret.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Doudizhu {
    pub game: CardGame,
    pub stage: Stage,
    pub settings: Settings,
    /// The most robs that these settings allow in a hand.
    pub most_robs: u32,
    pub stand_ins: [bool; SEATS],
    pub next_to_open: usize,
    pub offers: Vec<Offer>,
    pub in_play: Option<HandInPlay>,
    pub hands_played: usize,
    /// All of them in the history stage, and otherwise only the latest.
    pub records: Vec<Record>,
    pub standings: [Standing; SEATS],
    pub payments: Vec<Payment>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct HandInPlay {
    pub hand: Hand,
    /// Until the hand is over, what a plain win by the landlord would bring. `None` before any bid.
    pub scored: Option<Scored>,
    pub to_beat: Option<Combination>,
    pub cards_left: [u8; SEATS],
    pub unseen: Vec<(Rank, u8)>,
    /// The factors of `scored`, as people tell them.
    pub breakdown: Vec<Factor>,
}

impl Doudizhu {
    pub(crate) fn new(game: CardGame, sheet: &Sheet) -> Self {
        let records = sheet.records();
        let first_shown = if sheet.stage() == Stage::History { 0 } else { records.len().saturating_sub(1) };
        Self {
            game,
            stage: sheet.stage(),
            settings: sheet.settings(),
            most_robs: sheet.settings().robbing.most_robs(),
            stand_ins: sheet.stand_ins(),
            next_to_open: sheet.next_to_open(),
            offers: sheet.offers(),
            in_play: sheet.hand().map(|hand| HandInPlay {
                hand: hand.clone(),
                scored: hand.scored(),
                to_beat: hand.to_beat(),
                cards_left: hand.cards_left(),
                unseen: hand.unseen(),
                breakdown: hand.scored().map(|scored| hand.breakdown(&scored)).unwrap_or_default(),
            }),
            hands_played: records.len(),
            records: records[first_shown..].to_vec(),
            standings: sheet.standings(),
            payments: sheet.payments(),
        }
    }
}
