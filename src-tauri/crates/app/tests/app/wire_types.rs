//! Keeps the UI's type declarations equal to the Rust types.

use std::{collections::BTreeMap, env, fs};

use bobing_app::{
    Change, Error, banquet, camel, card_games, doudizhu, export, history, keep, odds, people, phones, play, prizes,
    roster, twenty_four,
};
use ts_rs::{Config, TS, TypeVisitor};

/// The declarations of the visited types and all that they use.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new().with_large_int("number");
        if T::output_path().is_none() {
            return;
        }
        let text = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
        if self.0.insert(T::ident(&config), text).is_none() {
            T::visit_dependencies(self);
        }
    }
}

macro_rules! declarations {
    ($($root:ty),* $(,)?) => {{
        let mut all = Declarations::default();
        $(all.visit::<$root>();)*
        all.0.into_values().collect::<Vec<_>>().join("\n")
    }};
}

#[test]
fn the_ui_types_match_the_rust_types() {
    let body = declarations![
        bobing_rules::Tier,
        bobing_camel_up::Explanation,
        bobing_camel_up::Step,
        camel::CamelBoard,
        camel::CamelOdds,
        camel::RaceOdds,
        card_games::CardGameQuery,
        doudizhu::NewDoudizhu,
        twenty_four::NewTwentyFour,
        phones::Invitation,
        phones::PhoneMessage,
        phones::PhoneRequest,
        phones::Room,
        Change,
        Error,
        export::Document,
        export::Format,
        export::Language,
        history::PastGame,
        history::ReplayStep,
        history::Year,
        keep::GoodBackup,
        keep::MergeReport,
        odds::Fairness,
        odds::LiveOdds,
        odds::OddsQuery,
        odds::Overview,
        odds::Simulation,
        odds::SimulationQuery,
        people::HallOfFame,
        people::PeopleQuery,
        history::HistoryPage,
        history::HistoryQuery,
        banquet::Banquet,
        banquet::BanquetSummary,
        banquet::NewBanquet,
        banquet::SeatedGuest,
        banquet::TableResult,
        play::HostAction,
        prizes::PrizeList,
        prizes::ShoppingList,
        roster::Roster,
        roster::RosterChoices,
        play::GameAt,
        play::LogEntry,
        play::NewGame,
        play::RealThrow,
        play::Rolled,
        play::RulesCard,
    ];
    let body: Vec<&str> = body.lines().map(str::trim_end).collect();
    let fresh = format!(
        "// Generated from the Rust types by `cargo xtask types`.\n\nexport as namespace Wire;\n\n{}\n",
        body.join("\n")
    );
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../.tooling/types/wire.d.ts");
    if env::var_os("BOBING_WRITE_TYPES").is_some() {
        fs::write(path, &fresh).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == fresh, "the wire types have drifted: run `cargo xtask types`");
}
