//! `simulate` in slices, between which the worker answers other commands.

use bobing_app::{Error, odds::SimulationRun};
use wasm_bindgen::prelude::*;

use crate::{Answer, answer, json, parse};

#[wasm_bindgen]
pub struct Simulation(SimulationRun);

#[wasm_bindgen]
impl Simulation {
    #[wasm_bindgen(constructor)]
    pub fn new(arguments: &str) -> Answer<Self> {
        answer(|_| {
            if cfg!(feature = "counter") {
                Err(Error::DesktopOnly)
            } else {
                SimulationRun::new(&parse(arguments)?).map(Self)
            }
        })
    }

    pub fn play_batch(&mut self) -> bool {
        self.0.play_batch()
    }

    pub fn so_far(&self) -> String {
        json(&self.0.so_far())
    }
}
