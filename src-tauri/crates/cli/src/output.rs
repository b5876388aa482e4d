//! Readable text, or JSON with `--json`.

use std::io::{self, Write};

use anyhow::Result;
use bobing_app::play::Game;
use bobing_roster::text::isolate;
use bobing_rules::{Prizes, Tier};
use serde::Serialize;

#[derive(Clone, Copy)]
pub struct Output {
    pub json: bool,
}

impl Output {
    pub fn print(self, value: &impl Serialize, text: impl FnOnce() -> String) -> Result<()> {
        let line = if self.json { serde_json::to_string(value)? } else { text() };
        Ok(writeln!(io::stdout(), "{line}")?)
    }

    pub fn game(self, game: &Game) -> Result<()> {
        self.print(game, || {
            let mut lines = vec![
                format!(
                    "{}  {}  ({} rules)",
                    game.played_on,
                    isolate(game.title.as_deref().unwrap_or("Bobing")),
                    game.rules
                ),
                format!("Game {}, {} after {} throws", game.id, game.status.key(), game.rolls),
                format!("Zhuangyuan: {}", holder(game)),
            ];
            if let Some(ranking) = &game.ranking {
                let places: Vec<String> = ranking.iter().map(|seat| isolate(&game.players[seat.0].name)).collect();
                lines.push(format!("From best to worst: {}", places.join(", ")));
            }
            let players = (1..).zip(&game.players);
            lines.extend(players.map(|(seat, player)| {
                format!("{seat:>3}. {}: {}", isolate(&player.name), prizes(game, player.prizes))
            }));
            lines.push(format!("Left: {}", prizes(game, game.pool)));
            lines.extend(game.turn.map(|seat| format!("Next to throw: {}", isolate(&game.players[seat.0].name))));
            lines.join("\n")
        })
    }
}

pub fn holder(game: &Game) -> String {
    let Some(holder) = &game.zhuangyuan else {
        return if game.unknown.champion { "unknown" } else { "vacant" }.to_owned();
    };
    let name = isolate(&game.players[holder.seat.0].name);
    match holder.dice.zip(holder.level_name) {
        Some((dice, level)) if level == "nothing" || Tier::ALL.iter().any(|tier| tier.key() == level) => {
            format!("{name} with {dice} (best of the last round)")
        }
        Some((dice, level)) => format!("{name} with {dice} ({level})"),
        None => holder.level_name.map_or(name.clone(), |level| format!("{name} ({level})")),
    }
}

fn prizes(game: &Game, prizes: Prizes) -> String {
    let held = game.tiers.iter().copied().filter(|&tier| prizes[tier] > 0);
    let parts: Vec<String> = held.map(|tier| format!("{} {}", prizes[tier], tier.key())).collect();
    if parts.is_empty() { "nothing".to_owned() } else { parts.join(", ") }
}
