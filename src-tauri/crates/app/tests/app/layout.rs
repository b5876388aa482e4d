//! The shape of this crate, read from its source.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use regex::Regex;

use crate::support::Caller;

/// What every feature may reach into.
const BASE: [&str; 3] = ["command", "edge", "store"];

fn files(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let within = entries.flat_map(|path| if path.is_dir() { files(&path, ending) } else { vec![path] });
    within.filter(|path| path.extension().is_some_and(|own| own == ending)).collect()
}

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn matches(pattern: &Regex, text: &str) -> Vec<String> {
    pattern.find_iter(text).map(|found| found.as_str().to_owned()).collect()
}

/// A file without its tests.
struct Code {
    file: PathBuf,
    module: String,
    /// Imported or spelled out, such as `crate::play::Game`.
    paths: Vec<String>,
    strings: Vec<String>,
}

impl Code {
    fn all() -> Vec<Self> {
        let words = Regex::new(r#"//.*|"(?:[^"\\]|\\.)*""#).unwrap();
        let path = Regex::new(r"\w+(::\w+)+").unwrap();
        let innermost_group = Regex::new(r"((?:\w+::)+)\{([^{}]*)\}").unwrap();
        let read = |file: PathBuf| {
            let text = fs::read_to_string(&file).unwrap();
            let product = text.split("\n#[test]").next().unwrap().split("\n#[cfg(test)]").next().unwrap();
            let strings = matches(&words, product).into_iter().filter(|own| own.starts_with('"')).collect();
            let mut code = words.replace_all(product, "").into_owned();
            while let Some(group) = innermost_group.captures(&code) {
                let paths: Vec<String> =
                    group[2].split(',').map(|rest| format!("{}{}", &group[1], rest.trim())).collect();
                code = code.replacen(&group[0], &paths.join(", "), 1);
            }
            let top = file.strip_prefix(source()).unwrap().iter().next().unwrap().to_str().unwrap();
            Self { module: top.trim_end_matches(".rs").to_owned(), paths: matches(&path, &code), strings, file }
        };
        files(&source(), "rs").into_iter().map(read).collect()
    }

    /// The other modules that it names, each with the rest of the path. `crate::commands` is the macro.
    fn uses(&self) -> impl Iterator<Item = (&str, &str)> {
        let within = self.paths.iter().filter_map(|path| path.strip_prefix("crate::"));
        let split = within.map(|path| path.split_once("::").unwrap_or((path, "")));
        split.filter(|&(module, _)| {
            module.starts_with(char::is_lowercase) && ![&self.module, "commands"].contains(&module)
        })
    }
}

#[test]
fn no_modules_import_each_other() {
    let all = Code::all();
    let mut imports: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for code in &all {
        imports.entry(&code.module).or_default().extend(code.uses().map(|(module, _)| module));
    }
    assert!(imports["play"].contains("store"));
    let users_of_keep: Vec<_> = imports.iter().filter(|(_, used)| used.contains("keep")).map(|(own, _)| *own).collect();
    assert_eq!(users_of_keep, ["commands"]);

    let is_free = |used: &BTreeSet<&str>, left: &BTreeMap<&str, _>| used.iter().all(|own| !left.contains_key(own));
    while let Some((&free, _)) = imports.iter().find(|(_, used)| is_free(used, &imports)) {
        imports.remove(free);
    }
    assert!(imports.is_empty(), "there is a circle among {imports:?}");
}

#[test]
fn a_feature_is_used_only_through_its_entry_module() {
    for code in Code::all() {
        for (module, rest) in code.uses().filter(|(module, _)| !BASE.contains(module)) {
            let inner = rest.split_once("::").filter(|(first, _)| first.starts_with(char::is_lowercase));
            assert_eq!(inner, None, "{:?} reaches into {module}", code.file);
        }
    }
}

#[test]
fn files_threads_and_the_clock_stay_at_the_edge() {
    let machine =
        r"^(std::(fs|thread|env|process|time::(Instant|SystemTime))|rayon|tempfile|dirs)\b|::now$|^Connection::open";
    let machine = Regex::new(machine).unwrap();
    let touches = |code: &Code| code.paths.iter().any(|path| machine.is_match(path) && path != "Event::now");
    let modules: BTreeSet<String> = Code::all().into_iter().filter(touches).map(|code| code.module).collect();
    assert_eq!(Vec::from_iter(modules), ["edge", "keep"]);
}

#[test]
fn sql_is_in_files_and_each_file_is_used_and_fits_the_schema() {
    let inline = Regex::new(r"\b(SELECT|INSERT|UPDATE|DELETE|REPLACE|PRAGMA|VACUUM)\b").unwrap();
    let mention = Regex::new(r#"sql!\(("\w+"(, )?)+\)"#).unwrap();
    let caller = Caller::new();
    caller.session.app().unwrap();
    let db = caller.database();
    let mut unused: BTreeSet<_> = files(&source(), "sql").into_iter().collect();
    unused.retain(|file| !file.parent().unwrap().ends_with("migrations"));

    for code in Code::all() {
        assert_eq!(code.strings.iter().find(|text| inline.is_match(text)), None, "in {:?}", code.file);
        for found in mention.find_iter(&fs::read_to_string(&code.file).unwrap()) {
            let names = found.as_str().split('"').skip(1).step_by(2);
            let parts: Vec<_> = names.map(|name| code.file.with_file_name("sql").join(format!("{name}.sql"))).collect();
            unused.retain(|file| !parts.contains(file));
            let text: String = parts.iter().map(|file| fs::read_to_string(file).unwrap()).collect();
            let text =
                text.replace("{table}", "shown_game").replace("{marks}", "?, ?").replace("{updates}", "game = 1");
            for (prefix, shown) in [("", "shown_game"), ("card_", "shown_card_game")] {
                let tables = ["games", "seats", "events"].into_iter();
                let sql =
                    tables.fold(text.clone(), |sql, own| sql.replace(&format!("{{{own}}}"), &format!("{prefix}{own}")));
                db.prepare(&sql.replace("{shown}", shown)).unwrap_or_else(|error| panic!("{parts:?}: {error}"));
            }
        }
    }
    assert_eq!(unused, BTreeSet::new());
}
