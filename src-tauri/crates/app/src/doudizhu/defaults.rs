use bobing_doudizhu::{Bases, Settings};
use serde::Serialize;
use ts_rs::TS;

/// What the set-up form starts from.
#[derive(Default, Serialize, TS)]
pub(super) struct DoudizhuDefaults {
    settings: Settings,
    bases: Bases,
}
