//! Captures every screen from the real window into `target/screenshots`.
//! Words given as arguments keep only the looks and tours whose names contain them all.

use std::env;

use bobing_tests::tour::{LOOKS, Studio, TOURS};

fn main() {
    let wanted: Vec<String> = env::args().skip(1).collect();
    for &look in LOOKS {
        for (name, tour) in TOURS {
            if wanted.iter().all(|word| format!("{} {name}", look.name).contains(word)) {
                println!("target/screenshots/{}-*.png: {name}", look.name);
                tour(&Studio::open(look, |studio, name| studio.window.capture().save(&studio.fresh_path(name))));
            }
        }
    }
}
