//! Every language has every message, and every message that the code names exists.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use bobing_tests::project_root;
use fluent_syntax::{ast::Entry, parser};

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// What stands between each `before` and the next `after`.
fn between<'a>(text: &'a str, before: &'a str, after: char) -> impl Iterator<Item = &'a str> {
    text.split(before).skip(1).filter_map(move |rest| Some(rest.split_once(after)?.0))
}

/// Each `id` and `id.attribute` of a language, with its file and the variables that it uses.
fn messages(language: &Path) -> BTreeMap<String, (String, BTreeSet<String>)> {
    let mut all = BTreeMap::new();
    for file in files(language) {
        let source = fs::read_to_string(&file).unwrap();
        let resource = parser::parse(source.as_str()).unwrap_or_else(|(_, errors)| panic!("{file:?}: {errors:?}"));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let attributes =
                message.attributes.iter().map(|attribute| (format!("{id}.{}", attribute.id.name), &attribute.value));
            for (id, pattern) in message.value.iter().map(|value| (id.to_owned(), value)).chain(attributes) {
                let tree = format!("{pattern:?}");
                let variables = between(&tree, "VariableReference { id: Identifier { name: \"", '"').map(str::to_owned);
                let place = file.file_stem().unwrap().to_string_lossy().into_owned();
                assert!(
                    all.insert(id.clone(), (place, variables.collect())).is_none(),
                    "{id} stands twice in {language:?}"
                );
            }
        }
    }
    all
}

fn english() -> BTreeMap<String, (String, BTreeSet<String>)> {
    messages(&project_root().join("ui/locales/en"))
}

#[test]
fn every_language_has_the_same_messages_with_the_same_variables() {
    let english = english();
    for language in fs::read_dir(project_root().join("ui/locales")).unwrap() {
        let language = language.unwrap().path();
        let other = messages(&language);
        for id in english.keys().chain(other.keys()) {
            assert_eq!(english.get(id), other.get(id), "{id} in English and in {language:?}");
        }
    }
}

#[test]
fn every_message_that_the_ui_names_exists() {
    let english = english();
    let mut named = 0;
    for file in
        files(&project_root().join("ui")).iter().filter(|file| file.extension().is_some_and(|kind| kind == "js"))
    {
        let source = fs::read_to_string(file).unwrap();
        for id in [" t('", "(t('", "[t('", "{t('"].iter().flat_map(|call| between(&source, call, '\'')) {
            assert!(english.contains_key(id), "{file:?} names the missing message {id}");
            named += 1;
        }
    }
    assert!(named > 50);
}

#[test]
fn every_error_code_level_and_tier_has_its_words() {
    let english = english();
    let types = fs::read_to_string(project_root().join(".tooling/types/wire.d.ts")).unwrap();
    let errors: Vec<String> = between(&types, "\"code\": \"", '"').map(|code| format!("error-{code}")).collect();
    assert!(errors.len() > 20);
    let levels = bobing_rules::RuleSet::default().levels().iter().map(|level| format!("level-{}.dice", level.name));
    let tiers = bobing_rules::Tier::ALL.map(|tier| format!("tier-{}", tier.key()));
    for id in errors.into_iter().chain(levels).chain(tiers) {
        assert!(english.contains_key(&id), "{id} is missing");
    }
}
