//! Installs, upgrades and uninstalls the cross-built .msi under Wine.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};

use super::{VERSION, fresh_dir, output_dir, windows};
use crate::{
    needs,
    shell::{command, run, stdout},
};

/// Wine 8 lacks this one function of Windows 10, without which no current Rust program starts.
const PROCESS_PRNG: &str = "int SystemFunction036(void *, unsigned);
__declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long count) { return (char)SystemFunction036(bytes, count) != 0; }";

struct Wine(PathBuf);

impl Wine {
    fn command(&self, line: &str) -> Command {
        let mut command = command(line);
        command.env("WINEPREFIX", &self.0).env_remove("BOBING_DATA_DIR");
        command.envs([
            ("WINEDEBUG", "-all"),
            ("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe="),
            ("LC_ALL", "C.UTF-8"),
        ]);
        command
    }

    fn drive(&self, path: &str) -> PathBuf {
        self.0.join("drive_c").join(path)
    }

    fn msiexec(&self, action: &str, installer: &Path) -> Result<()> {
        run(self.command("wine msiexec /qn").arg(action).arg(installer))
    }

    fn cli(&self, arguments: &str) -> Result<String> {
        stdout(self.command("wine").arg(self.drive("Program Files/Bobing/bobing-cli.exe")).args(arguments.split(' ')))
    }

    fn installed_versions(&self) -> Result<Vec<String>> {
        let listing =
            stdout(&mut self.command(
                r"wine reg query HKLM\Software\Microsoft\Windows\CurrentVersion\Uninstall /s /v DisplayVersion",
            ));
        let listing = listing.unwrap_or_default();
        Ok(listing.lines().filter_map(|line| Some(line.split_once("REG_SZ")?.1.trim().to_owned())).collect())
    }
}

pub fn verify() -> Result<()> {
    needs::ensure(needs::WINE)?;
    let current = windows::package()?;
    let wine = Wine(fresh_dir("wine")?);
    let older = wine.0.join("older.msi");
    windows::pack("0.0.1", &older)?;
    run(&mut wine.command("wine wineboot --init"))?;
    add_missing_library(&wine)?;
    check_imports(&wine, &current)?;

    // Wine files it under the user even for a per-machine install.
    let has_launcher = || {
        stdout(command("find").arg(wine.drive("")).args(["-path", "*/Start Menu/*/博饼 Bobing.lnk"]))
            .is_ok_and(|found| !found.is_empty())
    };
    wine.msiexec("/i", &older)?;
    ensure!(wine.installed_versions()? == ["0.0.1"], "the older version is not registered");
    let game = wine.cli("play --players A,B --seed 1 --json")?;

    wine.msiexec("/i", &current)?;
    ensure!(wine.installed_versions()? == [VERSION], "the upgrade did not replace the older version");
    ensure!(has_launcher(), "there is no Start-menu entry");
    ensure!(wine.cli("history --json")?.contains(&game), "the upgrade lost the history");
    ensure!(wine.msiexec("/i", &older).is_err(), "a downgrade was allowed");

    wine.msiexec("/x", &current)?;
    let has_traces = has_launcher() || wine.drive("Program Files/Bobing").exists();
    ensure!(wine.installed_versions()?.is_empty() && !has_traces, "uninstalling left the program");
    wine.msiexec("/i", &current)?;
    ensure!(wine.cli("history --json")?.contains(&game), "uninstalling lost the history");
    println!("The .msi installs, upgrades, refuses a downgrade and uninstalls, and the history outlives it all.");
    Ok(())
}

fn add_missing_library(wine: &Wine) -> Result<()> {
    let (library, source) = (wine.drive("windows/system32/bcryptprimitives.dll"), wine.0.join("prng.c"));
    if library.exists() {
        return Ok(());
    }
    fs::write(&source, PROCESS_PRNG)?;
    run(command("x86_64-w64-mingw32-gcc -shared -o").args([library, source]).arg("-ladvapi32"))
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
