//! The edition's part of the table of commands. It is picked out when compiling, so the rest is not downloaded.

use bobing_app::{Error, Result, Session, command::Command, commands::BY_FEATURE};

type Commands = &'static [Command<Session>];

#[cfg(not(feature = "counter"))]
const SERVED: &[Commands] = &[
    feature("Playing"),
    feature("Resuming"),
    feature("History"),
    feature("Notes and photographs"),
    feature("People"),
    feature("Odds"),
    feature("Prizes"),
    feature("Documents"),
    feature("Camel Up"),
    feature("Card games"),
    feature("Dou Dizhu"),
    feature("24 points"),
    &[one("check_history")],
    // A merged history's banquets show in the yearbook and the bin.
    &[one("banquets"), one("banquet"), one("set_banquet_binned")],
];

#[cfg(feature = "counter")]
const SERVED: &[Commands] =
    &[feature("Card games"), feature("Dou Dizhu"), &[one("check_history"), one("hall_of_fame")]];

const EVERY_NAME: [&str; count()] = {
    let mut names = [""; count()];
    let mut index = 0;
    while index < names.len() {
        names[index] = nth(index).name;
        index += 1;
    }
    names
};

pub fn find(name: &str) -> Result<&'static Command<Session>> {
    SERVED.iter().copied().flatten().find(|command| command.name == name).ok_or_else(|| {
        if EVERY_NAME.contains(&name) {
            Error::DesktopOnly
        } else {
            Error::bad_request(format!("there is no command {name:?}"))
        }
    })
}

const fn feature(heading: &str) -> Commands {
    let mut index = 0;
    while !BY_FEATURE[index].0.as_bytes().eq_ignore_ascii_case(heading.as_bytes()) {
        index += 1;
    }
    BY_FEATURE[index].1
}

const fn one(name: &str) -> Command<Session> {
    let mut index = 0;
    while !nth(index).name.as_bytes().eq_ignore_ascii_case(name.as_bytes()) {
        index += 1;
    }
    nth(index).copied()
}

const fn nth(mut index: usize) -> &'static Command<Session> {
    let mut feature = 0;
    while index >= BY_FEATURE[feature].1.len() {
        index -= BY_FEATURE[feature].1.len();
        feature += 1;
    }
    &BY_FEATURE[feature].1[index]
}

const fn count() -> usize {
    let (mut feature, mut total) = (0, 0);
    while feature < BY_FEATURE.len() {
        total += BY_FEATURE[feature].1.len();
        feature += 1;
    }
    total
}
