//! A full hall on loopback. The phones run in this process too, so they compete for the same cores.

use std::{
    thread,
    time::{Duration, Instant},
};

use bobing_tests::{Host, Socket};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::json;

use crate::measure::{Report, percentile};

const TABLES: usize = 50;
const SEATS: usize = 10;
const THROWS: usize = 30;

#[derive(Default)]
struct Times {
    tapped: [Option<Instant>; THROWS],
    seen: [Option<Instant>; THROWS],
}

/// Throws on its turns, and sends each throw twice as a phone with bad Wi-Fi would.
fn play(mut phone: Socket, seat: usize, due: &[Instant]) -> Times {
    let mut times = Times::default();
    loop {
        let rolls = phone.game()["rolls"].as_u64().unwrap() as usize;
        if let Some(latest) = rolls.checked_sub(1).filter(|&latest| latest < THROWS) {
            times.seen[latest].get_or_insert_with(Instant::now);
        }
        if rolls >= THROWS {
            return times;
        }
        if phone.game()["turn"] == seat && times.tapped[rolls].is_none() {
            thread::sleep(due[rolls].saturating_duration_since(Instant::now()));
            let request = phone.request(json!({ "do": "throw", "seat": seat })).to_string();
            times.tapped[rolls] = Some(Instant::now());
            phone.send(&request);
            phone.send(&request);
        }
        phone.receive();
    }
}

pub fn run(report: &mut Report) {
    let host = Host::listening();
    let games: Vec<_> = (0..TABLES).map(|_| host.home.play(json!({ "players": vec![""; SEATS] }), "")).collect();
    let seat_table = |id: &str| {
        let code = host.code(json!({ "kind": "bobing", "id": id }));
        (0..SEATS).map(|seat| host.join(&code, seat, Some(seat))).collect::<Vec<_>>()
    };
    let tables: Vec<_> = games.iter().map(|game| seat_table(&game.id)).collect();
    report.at_least("phones connected", host.link.status().phones as f64, "", (TABLES * SEATS) as f64);

    // Each table throws at a random moment of every second, so some throws fall together.
    let (start, mut rng) = (Instant::now() + Duration::from_secs(2), Xoshiro256PlusPlus::seed_from_u64(1));
    let mut moment = |second: usize| start + Duration::from_secs_f64(second as f64 + 0.9 * rng.random::<f64>());
    let due: Vec<Vec<Instant>> = (0..TABLES).map(|_| (0..THROWS).map(&mut moment).collect()).collect();
    let times: Vec<Times> = thread::scope(|scope| {
        let mut phones = Vec::new();
        for (table, due) in tables.into_iter().zip(&due) {
            phones
                .extend(table.into_iter().enumerate().map(|(seat, phone)| scope.spawn(move || play(phone, seat, due))));
        }
        phones.into_iter().map(|phone| phone.join().unwrap()).collect()
    });

    let delay = |table: &[Times], throw: usize| {
        let seen: Option<Vec<Instant>> = table.iter().map(|phone| phone.seen[throw]).collect();
        let tapped = table.iter().find_map(|phone| phone.tapped[throw])?;
        Some((seen?.into_iter().max()? - tapped).as_secs_f64() * 1e3)
    };
    let delays: Vec<f64> =
        times.chunks(SEATS).flat_map(|table| (0..THROWS).filter_map(|throw| delay(table, throw))).collect();
    let miscounted: u32 =
        games.iter().map(|game| host.link.app().game(&game.id).unwrap().rolls.abs_diff(THROWS as u32)).sum();
    report.at_most("throws lost or doubled, of 1,500 each sent twice", miscounted.into(), "", 0.0);
    report.at_most("throws that some phone never saw", (TABLES * THROWS - delays.len()) as f64, "", 0.0);
    report.note("from a tap to the last of its table's phones, median", percentile(delays.clone(), 0.5), "ms");
    report.at_most("the 99th percentile", percentile(delays, 0.99), "ms", 100.0);
}
