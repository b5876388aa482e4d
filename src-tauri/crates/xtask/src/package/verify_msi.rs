//! Installs, upgrades and uninstalls the cross-built .msi under Wine.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::{VERSION, fresh_dir, output_dir, windows, wine::Wine};
use crate::{
    needs,
    shell::{command, stdout},
};

const DELETE_RULES: &str =
    r"advfirewall firewall delete rule name=all dir=in program=C:\Program Files\Bobing\bobing.exe";
const ADD_RULE: &str = "advfirewall firewall add rule name=Bobing dir=in action=allow protocol=tcp \
    remoteip=localsubnet profile=any program=C:\\Program Files\\Bobing\\bobing.exe";

pub fn verify_msi() -> Result<()> {
    needs::ensure(needs::WINE)?;
    let current = windows::package()?;
    let wine = Wine::start(fresh_dir("wine")?)?;
    let older = wine.drive("older.msi");
    windows::pack("0.0.1", &older)?;
    check_imports(&wine, &current)?;

    // Wine files it under the user even for a per-machine install.
    let has_launcher = || {
        stdout(command("find").arg(wine.drive("")).args(["-path", "*/Start Menu/*/博饼 Bobing.lnk"]))
            .is_ok_and(|found| !found.is_empty())
    };
    wine.msiexec("/i", &older)?;
    ensure!(wine.installed_versions()? == ["0.0.1"], "the older version is not registered");
    check_firewall(&wine, &[DELETE_RULES, ADD_RULE])?;
    let game = wine.cli("play --players A,B --seed 1 --json")?;

    wine.msiexec("/i", &current)?;
    ensure!(wine.installed_versions()? == [VERSION], "the upgrade did not replace the older version");
    // The older version takes its rule away, which must come first.
    check_firewall(&wine, &[DELETE_RULES, DELETE_RULES, ADD_RULE])?;
    ensure!(has_launcher(), "there is no Start-menu entry");
    ensure!(wine.cli("history --json")?.contains(&game), "the upgrade lost the history");
    ensure!(wine.msiexec("/i", &older).is_err(), "a downgrade was allowed");

    wine.msiexec("/x", &current)?;
    let has_traces = has_launcher() || wine.drive("Program Files/Bobing").exists();
    ensure!(wine.installed_versions()?.is_empty() && !has_traces, "uninstalling left the program");
    check_firewall(&wine, &[DELETE_RULES])?;
    wine.msiexec("/i", &current)?;
    ensure!(wine.cli("history --json")?.contains(&game), "uninstalling lost the history");
    println!("The .msi installs, upgrades, refuses a downgrade and uninstalls, and the history outlives it all.");
    Ok(())
}

fn check_firewall(wine: &Wine, expected: &[&str]) -> Result<()> {
    let calls = wine.take_netsh_calls()?;
    ensure!(calls == expected, "the firewall was asked {calls:#?}, and not {expected:#?}");
    Ok(())
}

/// Every library that a packed file imports is packed too, or is part of Windows.
fn check_imports(wine: &Wine, installer: &Path) -> Result<()> {
    let table = stdout(command("msiinfo export").arg(installer).arg("File"))?;
    let packed: Vec<&str> =
        table.lines().skip(3).filter_map(|row| row.split('\t').nth(2)?.rsplit('|').next()).collect();
    let programs: Vec<&&str> = packed.iter().filter(|name| name.ends_with(".exe") || name.ends_with(".dll")).collect();
    ensure!(programs.len() >= 3, "the file table holds only {packed:?}");
    for program in programs {
        let headers =
            stdout(command("x86_64-w64-mingw32-objdump -p").arg(output_dir().join(windows::STAGE).join(program)))?;
        let imports: Vec<String> =
            headers.lines().filter_map(|line| Some(line.split_once("DLL Name: ")?.1.to_lowercase())).collect();
        imports.first().context("objdump lists no imports")?;
        for library in imports {
            let is_windows =
                library.starts_with("api-ms-win-") || wine.drive("windows/system32").join(&library).exists();
            ensure!(
                is_windows || packed.iter().any(|name| name.eq_ignore_ascii_case(&library)),
                "{program} needs {library}"
            );
        }
    }
    Ok(())
}
