//! A Dou Dizhu score sheet: totals, who owes whom, and every hand.

use bobing_doudizhu::{Record, SEATS, Settings, Sheet};

use super::{
    page::Paper,
    spreadsheet::{Cell, Worksheet},
    tables::Tables,
    words::Words,
};
use crate::{Result, card_games::CardGame};

pub(super) fn compose(game: &CardGame, sheet: &Sheet, words: &Words) -> Result<Paper> {
    let all: Vec<_> = game.players.iter().map(|player| (player.name.as_str(), player.unnamed)).collect();
    let names: Vec<String> = (0..SEATS).map(|seat| words.name_among(&all, seat)).collect();
    let name = |seat: usize| Cell::Text(names[seat].clone());
    let wins = |wins: u32, hands: u32| {
        Cell::Text(words.with("doudizhu-wins", [("wins", wins.into()), ("hands", hands.into())]))
    };

    let mut totals = vec![words.headings(&["player", "total", "doudizhu-as-landlord", "doudizhu-as-farmer"])];
    totals.extend(sheet.standings().iter().enumerate().map(|(seat, own)| {
        vec![
            name(seat),
            Cell::Number(own.total),
            wins(own.landlord_wins, own.landlord_hands),
            wins(own.farmer_wins, own.farmer_hands),
        ]
    }));
    let mut payments = vec![words.headings(&["doudizhu-payer", "doudizhu-payee", "doudizhu-points"])];
    payments.extend(sheet.payments().iter().map(|own| vec![name(own.from), name(own.to), Cell::Number(own.amount)]));

    let mut hands = vec![words.headings(&["doudizhu-hand", "doudizhu-landlord", "doudizhu-breakdown"])];
    hands[0].extend(names.iter().cloned().map(Cell::Heading));
    hands.extend((1..).zip(sheet.records()).map(|(number, record)| {
        let scores = record.scored.iter().flat_map(|scored| scored.scores).map(Cell::Number);
        let start = [
            Cell::Number(number),
            record.hand.landlord.map_or(Cell::Empty, name),
            Cell::Text(breakdown(record, &names, words)),
        ];
        start.into_iter().chain(scores).chain(std::iter::repeat(Cell::Empty)).take(3 + SEATS).collect()
    }));

    let sheets = [("doudizhu-totals", totals), ("doudizhu-payments", payments), ("doudizhu-hands", hands)];
    let sheets =
        sheets.into_iter().filter(|(_, rows)| rows.len() > 1).map(|(id, rows)| Worksheet { name: words.get(id), rows });
    let page = Tables::new(words.get("doudizhu-sheet"), words.get("card-game-doudizhu"), sheets.collect());
    Tables { facts: vec![words.date(&game.played_on)?], class: "paper-dense", ..page }.into_paper()
}

fn breakdown(record: &Record, names: &[String], words: &Words) -> String {
    let Some(scored) = &record.scored else { return words.get("doudizhu-void") };
    let named = |id: &'static str, marked: [bool; SEATS]| {
        (0..SEATS)
            .filter(move |&seat| marked[seat])
            .map(move |seat| words.with(id, [("name", names[seat].as_str().into())]))
    };
    let factors = record.breakdown.iter().map(|factor| {
        format!(
            "{} ×{}",
            words.with(&format!("factor-{}", factor.reason), [("count", factor.count.into())]),
            factor.times
        )
    });
    let cap = record
        .hand
        .settings
        .cap
        .filter(|_| scored.capped)
        .map(|cap| words.with("doudizhu-capped", [("cap", cap.into())]));
    let base = match record.hand.settings {
        Settings { wild: true, base: plain, .. } => {
            words.with("doudizhu-wild-base", [("plain", plain.into()), ("base", scored.base.into())])
        }
        _ => format!("{} {}", words.get("doudizhu-base"), scored.base),
    };
    let notes =
        named("doudizhu-doubled", record.hand.doubled).chain(cap).chain(named("doudizhu-stood-in", record.stand_ins));
    [base].into_iter().chain(factors).chain(notes).collect::<Vec<_>>().join(" · ")
}
