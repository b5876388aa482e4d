//! The real window, by keys and clicks. WebKit's driver and Xvfb exist only on Linux.
#![cfg(target_os = "linux")]

mod bad_input;
mod ceremony;
mod comfort;
mod crashes;
mod every_screen;
mod odds;
mod paper;
mod parties;
mod past_years;
mod playing;
mod set_up;
