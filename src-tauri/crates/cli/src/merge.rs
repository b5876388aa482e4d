//! `merge`, and its report: what needs a decision, then what changed, then the bin.

use std::{fs::File, io, path::Path};

use anyhow::{Context, Result};
use bobing_app::{
    App,
    card_games::CardGame,
    keep::{Doubt, MergeChange, MergeDoubt, MergeReport, MergedThing, Merging},
    play::Game,
};
use bobing_roster::text::isolate;
use serde_json::json;

use crate::{
    open_app,
    output::{Output, holder},
};

/// So many of each kind are named. `--json` has them all.
const NAMED: usize = 5;

const HEADINGS: [(Merging, &str); 8] = [
    (Merging::Added, "Added"),
    (Merging::Extended, "Played further or corrected"),
    (Merging::Edited, "Edited"),
    (Merging::Merged, "Merged with another person"),
    (Merging::Separated, "Separated again"),
    (Merging::Restored, "Back from the bin"),
    (Merging::Deleted, "Deleted there, so now here too"),
    (Merging::AddedToBin, "Arrived in the bin"),
];

/// A `file` of `-` is standard input.
pub fn run(file: &Path, output: Output) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let mut source = file.to_owned();
    if file == Path::new("-") {
        source = scratch.path().join("copy");
        io::copy(&mut io::stdin(), &mut File::create(&source)?)?;
    }
    let app = open_app()?;
    let report = app.merge(&source).with_context(|| format!("cannot merge {}", file.display()))?;
    let lines = if output.json { Vec::new() } else { describe(&app, &report)? };
    output.print(&report, || lines.join("\n"))
}

fn describe(app: &App, report: &MergeReport) -> Result<Vec<String>> {
    let mut lines = decisions(app, report)?;
    lines.extend(report.doubts.iter().map(doubt));
    lines
        .push(format!("{} added, {} played further, {} already here", report.added, report.extended, report.unchanged));
    for (change, heading) in HEADINGS {
        let changes: Vec<&MergeChange> = report.changes.iter().filter(|own| own.change == change).collect();
        for things in by_thing(changes) {
            let mut names: Vec<String> = things.iter().map(|change| name(app, change)).take(NAMED).collect();
            names.extend(rest(things.len()));
            lines.push(format!("{heading}: {} ({})", counted(things[0].thing, things.len()), names.join("; ")));
        }
    }
    Ok(lines)
}

fn doubt(doubt: &MergeDoubt) -> String {
    let advice = match doubt.doubt {
        Doubt::ReplacedResult => "a result typed later replaced ours",
        Doubt::ReplacedNote => "a note written later replaced ours",
        Doubt::DroppedGuests => "the seating that was kept lacks some guests",
        Doubt::MixedSeatings => "tables were played from different seatings, so someone may sit at two or at none",
        Doubt::StaleFinal => "a table's champion is not in the final",
        Doubt::SameDate => "we have a game for that evening too; delete one if they are the same",
        Doubt::Namesakes => "two people have this name now; merge them if they are one",
        _ => "see the report in the window",
    };
    let subject: Vec<String> = doubt.played_on.iter().chain(&doubt.name).map(|part| isolate(part)).collect();
    let lost = doubt.lost.as_deref().map(|lost| format!(" (we had: {})", isolate(lost))).unwrap_or_default();
    format!("To check: {}: {advice}{lost}", subject.join(" "))
}

fn by_thing(mut changes: Vec<&MergeChange>) -> Vec<Vec<&MergeChange>> {
    changes.sort_by(|a, b| (a.thing as u8, &b.played_on).cmp(&(b.thing as u8, &a.played_on)));
    changes.chunk_by(|a, b| a.thing == b.thing).map(<[_]>::to_vec).collect()
}

fn rest(count: usize) -> Option<String> {
    (count > NAMED).then(|| format!("and {} more", count - NAMED))
}

/// Such as "2 card games".
fn counted(thing: MergedThing, count: usize) -> String {
    let noun = json!(thing).as_str().unwrap_or_default().replace('-', " ");
    match (thing, count) {
        (_, 1) => format!("1 {noun}"),
        (MergedThing::Person, _) => format!("{count} people"),
        _ => format!("{count} {noun}s"),
    }
}

fn name(app: &App, change: &MergeChange) -> String {
    if let Ok(game) = app.game(&change.id) {
        let champion = game.zhuangyuan.as_ref().map(|holder| isolate(&game.players[holder.seat.0].name));
        return [game_name(&game)].into_iter().chain(champion).collect::<Vec<_>>().join(", ");
    }
    let parts = change.played_on.iter().cloned().chain(change.name.iter().map(|name| isolate(name)));
    parts.collect::<Vec<_>>().join(" ")
}

fn game_name(game: &Game) -> String {
    let date = if game.year_only { game.played_on.split('-').next().unwrap_or_default() } else { &game.played_on };
    let mut parts = vec![date.to_owned()];
    parts.extend(game.title.iter().map(|title| isolate(title)));
    parts.extend(game.banquet.iter().map(|place| match &place.table {
        Some(table) => format!("table {}", isolate(table)),
        None => "final".to_owned(),
    }));
    parts.join(" ")
}

fn decisions(app: &App, report: &MergeReport) -> Result<Vec<String>> {
    let count = report.diverged.len() + report.diverged_card_games.len();
    if count == 0 {
        return Ok(Vec::new());
    }
    let games = report.diverged.iter().map(|id| game_decision(app, id));
    let card_games = report.diverged_card_games.iter().map(|id| card_decision(app, id));
    let mut lines = vec![format!("To decide: {count} went differently on each computer. All copies are kept.")];
    lines.extend(games.chain(card_games).take(NAMED).collect::<Result<Vec<_>>>()?);
    lines.extend(rest(count).map(|rest| format!("  {rest}, which the window marks as set aside")));
    Ok(lines)
}

fn game_decision(app: &App, id: &str) -> Result<String> {
    let result = |game: &Game| {
        let how = match game.rolls {
            _ if game.by_hand => "typed in".to_owned(),
            1 => "1 throw".to_owned(),
            rolls => format!("{rolls} throws"),
        };
        format!("{}, {how}", holder(game))
    };
    let aside = app.game(id)?;
    let rivals = app.game_rivals(id)?.iter().map(|id| app.game(id)).collect::<Result<Vec<_>, _>>()?;
    let counting = rivals.iter().find(|game| !game.set_aside);
    Ok(decision(
        &game_name(counting.unwrap_or(&aside)),
        counting.map(result),
        &result(&aside),
        &json!({ "gameId": id }),
    ))
}

fn card_decision(app: &App, id: &str) -> Result<String> {
    let scores = |game: &CardGame| {
        let each = game.players.iter().map(|player| format!("{} {}", isolate(&player.name), player.score));
        each.collect::<Vec<_>>().join(", ")
    };
    let aside = app.card_game(id)?;
    let rivals = app.card_game_rivals(id)?.iter().map(|id| app.card_game(id)).collect::<Result<Vec<_>, _>>()?;
    let counting = rivals.iter().find(|game| !game.set_aside).map(scores);
    let name = format!("{} card game", aside.played_on);
    Ok(decision(&name, counting, &scores(&aside), &json!({ "gameId": id, "cards": true })))
}

/// Without a copy that counts, the banquet has no such table any more, so there is no swap.
fn decision(name: &str, counting: Option<String>, aside: &str, swap: &serde_json::Value) -> String {
    match counting {
        Some(counting) => format!(
            "  {name}\n    counts:    {counting}\n    set aside: {aside}\n    to swap:   bobing-cli call count_copy '{swap}'"
        ),
        None => format!("  {name}\n    set aside, from another seating or draw: {aside}"),
    }
}
