//! What happened in a game besides its throws: who came and went, and what the host decided.

use bobing_rules::{Presence, Prizes, Seat};

use super::{page, words::Words};
use crate::play::{Game, LogEntry, SeatThrow};

/// What happened between two throws.
pub(super) struct Moment {
    pub(super) when: String,
    pub(super) what: String,
}

pub(super) fn moments(game: &Game, log: &[LogEntry], words: &Words) -> Vec<Moment> {
    let between_throws = (0_u32..).zip(log.split(|entry| matches!(entry, LogEntry::Throw(_))));
    let teller = Teller { game, words };
    between_throws
        .filter(|(_, entries)| !entries.is_empty())
        .map(|(throws, entries)| Moment {
            when: words.with("note-when", [("number", throws.into())]),
            what: teller.sentences(entries).join(" · "),
        })
        .collect()
}

struct Teller<'a> {
    game: &'a Game,
    words: &'a Words,
}

impl Teller<'_> {
    /// Everyone's shares of what was left make one sentence.
    fn sentences(&self, entries: &[LogEntry]) -> Vec<String> {
        let is_share = |entry: &LogEntry| matches!(entry, LogEntry::Share { .. });
        let tell = |run: &[LogEntry]| {
            let parts: Vec<String> = run.iter().filter_map(|entry| self.phrase(entry)).collect();
            let text = parts.join(&self.words.get("list-semicolon"));
            if is_share(&run[0]) { self.words.with("paper-shared", [("what", text.into())]) } else { text }
        };
        entries.chunk_by(|one, next| is_share(one) && is_share(next)).map(tell).collect()
    }

    fn phrase(&self, entry: &LogEntry) -> Option<String> {
        let Self { game, words } = self;
        let name = |seat: &Seat| ("name", words.player(game, seat.0).into());
        let tier = |key: &str| ("what", words.under(&game.rules, "tier", key).into());
        Some(match entry {
            LogEntry::Throw(_) => return None,
            LogEntry::Join { seat } => words.with("entry-join", [name(seat)]),
            LogEntry::Presence { seat, presence } => {
                let id = match presence {
                    Presence::Playing => "entry-playing",
                    Presence::SittingOut => "entry-sitting-out",
                    Presence::Left => "entry-left",
                };
                words.with(id, [name(seat)])
            }
            LogEntry::Give { seat, tier: given } => words.with("entry-give", [name(seat), tier(given.key())]),
            LogEntry::TakeBack { seat, tier: taken } => words.with("entry-take-back", [name(seat), tier(taken.key())]),
            LogEntry::Move { seat, to, tier: moved } => {
                words.with("entry-move", [name(seat), ("other", words.player(game, to.0).into()), tier(moved.key())])
            }
            LogEntry::SetCrown { seat, dice } => {
                words.with("entry-set-crown", [name(seat), ("what", page::laid_out(*dice).to_string().into())])
            }
            LogEntry::MendCrown { mistaken, champion } => {
                let tell = |id, SeatThrow { seat, dice }| {
                    words.with(id, [name(&seat), ("what", page::laid_out(dice).to_string().into())])
                };
                let now = champion.map_or_else(|| words.get("entry-vacate-crown"), |own| tell("entry-set-crown", own));
                mistaken.map(|own| tell("entry-mistaken", own)).into_iter().chain([now]).collect::<Vec<_>>().join(" · ")
            }
            LogEntry::Stop => words.get("entry-stop"),
            LogEntry::LastRound { round } => words.with("entry-last-round", [("round", (*round).into())]),
            LogEntry::CarryOn => words.get("entry-carry-on"),
            LogEntry::Share { seat, prizes } => format!("{} {}", words.player(game, seat.0), self.prizes(*prizes)),
            LogEntry::Customs { customs } => match words.customs(customs) {
                Some(names) => words.with("entry-customs", [("what", names.into())]),
                None => words.get("entry-no-customs"),
            },
        })
    }

    fn prizes(&self, prizes: Prizes) -> String {
        let won = self.game.tiers.iter().filter(|&&tier| prizes[tier] > 0);
        let counted = won
            .map(|&tier| format!("{}\u{a0}×{}", self.words.under(&self.game.rules, "tier", tier.key()), prizes[tier]));
        counted.collect::<Vec<_>>().join(&self.words.get("list-comma"))
    }
}
