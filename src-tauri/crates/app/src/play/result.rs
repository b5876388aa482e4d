//! The result rows, rewritten with each event so that history is a plain query.

use bobing_rules::{Log, Prizes, Seat, Status};
use rusqlite::{Connection, named_params};

use super::{
    ranking::Ranking,
    totals::{Fortune, Totals},
};
use crate::{
    Result,
    store::{columns, sql},
};

pub(super) fn save(db: &Connection, key: i64, revision: u32, log: &Log, totals: &Totals) -> Result<()> {
    let game = log.game();
    let (crown, leader, laps) = (game.crown(), game.leader(), game.contest_laps());
    let values = named_params! {
        ":key": key,
        ":revision": revision,
        ":status": game.status().key(),
        ":pool": columns::pool_text(game.pool()),
        ":rolls": game.rolls(),
        ":round": game.round(),
        ":turn": game.turn().map(columns::seat_number),
        ":phase": columns::word_for(game.phase()),
        ":undoable": log.standing().next().is_some(),
        ":undone_throws": totals.throws - game.rolls(),
        ":host_changes": totals.corrections + u32::from(game.status() == Status::Stopped),
        ":customs": game.terms().customs().to_string(),
        ":last_round": game.last_round(),
        ":can_carry_on": game.can_carry_on(),
        ":contest_round": laps.map(|(lap, _)| lap),
        ":contest_last": laps.map(|(_, last)| last),
        ":leader_seat": leader.map(|leader| columns::seat_number(leader.seat)),
        ":leader_dice": leader.map(|leader| leader.dice.to_string()),
        ":leader_level": leader.map(|leader| leader.level.0),
        ":crown_seat": crown.map(|crown| columns::seat_number(crown.seat)),
        ":crown_dice": crown.map(|crown| crown.dice.to_string()),
        ":crown_level": crown.map(|crown| crown.level.0),
        ":ranking": Ranking::of(game).map(columns::json_for),
        ":played": totals.has_play,
    };
    sql!("save_game_result").run(db, values)?;

    for (seat, (&won, presence)) in (0..).map(Seat).zip(game.won().iter().zip(game.presence())) {
        save_seat(db, key, seat, won, totals.fortune(seat))?;
        let skips = game.skipping().contains(&seat);
        sql!("save_presence").run(db, (key, columns::seat_number(seat), columns::word_for(presence), skips))?;
    }
    sql!("remove_undone_seats").run(db, (key, game.won().len() as i64))
}

pub(super) fn save_seat(db: &Connection, game: i64, seat: Seat, won: Prizes, fortune: Fortune) -> Result<()> {
    let values = named_params! {
        ":game": game,
        ":seat": columns::seat_number(seat),
        ":yixiu": won.yixiu,
        ":erju": won.erju,
        ":sijin": won.sijin,
        ":sanhong": won.sanhong,
        ":duitang": won.duitang,
        ":thrown_prizes": fortune.thrown_prizes,
        ":fair_prizes": fortune.fair_prizes,
        ":best_dice": fortune.best.map(|(_, dice)| dice.to_string()),
        ":best_strength": fortune.best.map(|(rank, _)| rank.strength()),
    };
    sql!("save_seat_result").run(db, values)
}
