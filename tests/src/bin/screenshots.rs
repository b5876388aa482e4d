//! Captures every screen into `target/screenshots`, from the real window (`webkit`) and from `chromium`.
//! Words given as arguments keep only the engines, looks and tours that they name.

use std::env;

use bobing_tests::tour::{Engine, LOOKS, Look, Purpose, Studio, TOURS, strips};

fn main() {
    let wanted: Vec<String> = env::args().skip(1).collect();
    let take = |engine: Engine, look: Look, name: &str, tour: fn(&Studio)| {
        let names = [&format!("{engine:?}").to_lowercase(), look.name, name];
        if wanted.iter().all(|word| names.contains(&word.as_str())) {
            println!("target/screenshots: {}", names.join(" "));
            tour(&Studio::open(engine, look, Purpose::Pictures));
        }
    };
    for engine in [Engine::WebKit, Engine::Chromium] {
        for &look in LOOKS {
            TOURS.iter().for_each(|&(name, tour)| take(engine, look, name, tour));
        }
    }
    take(Engine::WebKit, LOOKS[0], "strips", strips);
}
