//! Simulates throws, and keeps those that settle cleanly for the bowl to replay.
//!
//! The unit is a die's edge, and z is up. The file is a list of throws, each with:
//! - `dice`: per die, seven numbers a frame until it rests: position and quaternion, in thousandths;
//! - `impacts`: time in ms, strength in hundredths, and 1 if two dice met or 0 for the bowl.

mod clean;
mod simulate;

use std::{env, fs, io};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::json;

const THROWS: usize = 36;

fn main() -> io::Result<()> {
    let path = env::args().nth(1).ok_or_else(|| io::Error::other("name the file to write"))?;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(815);
    let mut tried = 0;
    let throws = std::iter::repeat_with(|| simulate::throw(&mut rng)).inspect(|_| tried += 1).flatten();
    let lines: Vec<String> = throws
        .filter(clean::is_clean)
        .take(THROWS)
        .map(|throw| {
            let numbers = |track: &Vec<rapier3d::math::Pose>| -> Vec<i32> {
                let values = track
                    .iter()
                    .flat_map(|pose| pose.translation.to_array().into_iter().chain(pose.rotation.to_array()));
                values.map(|value| (value * 1000.0).round() as i32).collect()
            };
            json!({ "dice": throw.tracks.iter().map(numbers).collect::<Vec<_>>(), "impacts": throw.impacts })
                .to_string()
        })
        .collect();
    println!("kept {THROWS} of {tried} throws");
    fs::write(path, format!("[\n{}\n]\n", lines.join(",\n")))
}
