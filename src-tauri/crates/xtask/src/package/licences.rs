//! One file with the licence of every font, script and crate that ships.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::shell::{output, root};

const BUNDLED: [(&str, &str); 3] = [
    ("LXGW WenKai (font)", "ui/fonts/lxgw-wenkai.LICENSE.txt"),
    ("ZCOOL KuaiLe (font)", "ui/fonts/zcool-kuaile.LICENSE.txt"),
    ("@fluent/bundle", "ui/vendor/fluent-bundle.LICENSE.txt"),
];

/// Each text stands once, under the names of all that use it.
type Users = BTreeMap<String, Vec<String>>;

pub fn write(folder: &Path, target: &str) -> Result<()> {
    let mut users = Users::new();
    for (name, file) in BUNDLED {
        users.entry(fs::read_to_string(root().join(file))?).or_default().push(name.to_owned());
    }
    let text = with_crates(users, "--package bobing --package bobing-cli", target)?;
    Ok(fs::write(folder.join("THIRD-PARTY-LICENSES.txt"), text)?)
}

pub fn of_crates(packages: &str, target: &str) -> Result<String> {
    with_crates(Users::new(), packages, target)
}

fn with_crates(mut users: Users, packages: &str, target: &str) -> Result<String> {
    for package in shipped_crates(packages, target)? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let mut texts = licence_texts(Path::new(field("manifest_path")).parent().context("a crate has no folder")?)?;
        if texts.is_empty() {
            texts.push("These crates name their licence and authors, but carry no text of their own.".to_owned());
        }
        let authors: Vec<&str> =
            package["authors"].as_array().into_iter().flatten().filter_map(Value::as_str).collect();
        let line = format!("{} {} ({}) {}", field("name"), field("version"), field("license"), authors.join(", "));
        texts.into_iter().for_each(|text| users.entry(text).or_default().push(line.trim().to_owned()));
    }
    let rule = "=".repeat(78);
    let sections: Vec<String> =
        users.iter().map(|(text, names)| format!("{rule}\n{}\n{rule}\n\n{text}\n", names.join("\n"))).collect();
    let heading = "Bobing includes the following, and SQLite, which is in the public domain.\n\
                   Each crate's source is published under the name and version given.";
    Ok(format!("{heading}\n\n{}", sections.join("\n")))
}

fn shipped_crates(packages: &str, target: &str) -> Result<Vec<Value>> {
    let tree = format!("cargo tree --locked {packages} -e normal,no-proc-macro --prefix none --target {target}");
    let tree = output(&tree).context("cargo tree failed")?;
    let linked: BTreeSet<(&str, &str)> = tree
        .lines()
        .filter_map(|line| line.split_once(" v"))
        .map(|(name, rest)| (name, rest.split(' ').next().unwrap_or(rest)))
        .collect();
    let metadata = output(&format!("cargo metadata --locked --format-version 1 --filter-platform {target}"))
        .context("cargo metadata failed")?;
    let packages: Vec<Value> = serde_json::from_value(serde_json::from_str::<Value>(&metadata)?["packages"].take())?;
    let is_shipped = |package: &Value| {
        let key = package["name"].as_str().zip(package["version"].as_str());
        !package["source"].is_null() && key.is_some_and(|key| linked.contains(&key))
    };
    Ok(packages.into_iter().filter(is_shipped).collect())
}

fn licence_texts(folder: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if entry.path().is_file()
            && ["LICEN", "COPYING", "COPYRIGHT", "NOTICE", "UNLICENSE"].iter().any(|start| name.starts_with(start))
        {
            texts.push(String::from_utf8_lossy(&fs::read(entry.path())?).replace('\r', "").trim().to_owned());
        }
    }
    Ok(texts)
}
