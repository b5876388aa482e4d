//! The real window, by keys and clicks. WebKit's driver and Xvfb exist only on Linux.
#![cfg(target_os = "linux")]

mod album;
mod awake;
mod bad_input;
mod banquet;
mod banquet_captain;
mod banquet_floor;
mod banquet_night;
mod banquet_prepare;
mod banquet_stage;
mod camel;
mod ceremony;
mod comfort;
mod crashes;
mod doudizhu;
mod every_screen;
mod forms;
mod game_page;
mod hosting;
mod odds;
mod paper;
mod past_years;
mod people;
mod phones;
mod playing;
mod presses;
mod printing;
mod recovery;
mod referee;
mod release_proof;
mod rosters;
mod set_up;
mod slips;
mod systems;
mod twenty_four;
