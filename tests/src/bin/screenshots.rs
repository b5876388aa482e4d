//! Captures every screen into `target/screenshots`, from the real window (`webkit`) and from `chromium`.
//! Words given as arguments keep only the engines, looks and tours that they name.
//! The browser edition (`web`) is taken only when named, as it must have been built.

use std::env;

use bobing_tests::tour::{Engine, LOOKS, Look, Purpose, TOURS, Tour, WEB_LOOKS, strips, walk, web_tours};

fn main() {
    let wanted: Vec<String> = env::args().skip(1).collect();
    let take = |engine: Engine, look: Look, tours: &[(&str, Tour)]| {
        let chosen = tours.iter().filter_map(|&(name, tour)| {
            let names = [&format!("{engine:?}").to_lowercase(), look.name, name];
            wanted.iter().all(|word| names.contains(&word.as_str())).then(|| {
                println!("target/screenshots: {}", names.join(" "));
                tour
            })
        });
        walk(engine, look, Purpose::Pictures, chosen);
    };
    for engine in [Engine::WebKit, Engine::Chromium] {
        LOOKS.iter().for_each(|&look| take(engine, look, TOURS));
    }
    take(Engine::WebKit, LOOKS[0], &[("strips", strips)]);
    if wanted.iter().any(|word| word == "web") {
        WEB_LOOKS.iter().for_each(|&look| take(Engine::Web, look, &web_tours()));
    }
}
