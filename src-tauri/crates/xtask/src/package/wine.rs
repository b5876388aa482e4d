//! A new Windows, as far as Wine can stand in for one.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Result;

use crate::shell::{command, run, stdout};

/// Wine 8 lacks this one function of Windows 10, without which no current Rust program starts.
const PROCESS_PRNG: &str = "int SystemFunction036(void *, unsigned);
__declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long count) { return (char)SystemFunction036(bytes, count) != 0; }";

/// Wine has no firewall. This `netsh` notes what it is asked, and fails as it does with the service off.
const NETSH: &str = r#"#include <stdio.h>
int main(int count, char **words) {
    FILE *log = fopen("C:/netsh.log", "ab");
    for (int i = 1; i < count; i++) fprintf(log, "%s%c", words[i], i + 1 < count ? ' ' : '\n');
    return 1;
}"#;

pub struct Wine(PathBuf);

impl Wine {
    pub fn start(folder: PathBuf) -> Result<Self> {
        let wine = Self(folder);
        run(&mut wine.command("wine wineboot --init"))?;
        if !wine.drive("windows/system32/bcryptprimitives.dll").exists() {
            wine.add_system_file("bcryptprimitives.dll", PROCESS_PRNG, &["-shared", "-ladvapi32"])?;
        }
        wine.add_system_file("netsh.exe", NETSH, &[])?;
        Ok(wine)
    }

    fn add_system_file(&self, name: &str, c_source: &str, flags: &[&str]) -> Result<()> {
        let source = self.0.join(name).with_extension("c");
        fs::write(&source, c_source)?;
        run(command("x86_64-w64-mingw32-gcc -o").args([self.drive("windows/system32").join(name), source]).args(flags))
    }

    /// What `netsh` was asked since the last call.
    pub fn take_netsh_calls(&self) -> Result<Vec<String>> {
        let log = self.drive("netsh.log");
        let calls = fs::read_to_string(&log).unwrap_or_default().lines().map(str::to_owned).collect();
        fs::write(log, "")?;
        Ok(calls)
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = command(line);
        command.env("WINEPREFIX", &self.0).env_remove("BOBING_DATA_DIR");
        command.envs([
            ("WINEDEBUG", "-all"),
            ("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=;netsh.exe=native"),
            ("LC_ALL", "C.UTF-8"),
        ]);
        command
    }

    pub fn drive(&self, path: &str) -> PathBuf {
        self.0.join("drive_c").join(path)
    }

    pub fn msiexec(&self, action: &str, installer: &Path) -> Result<()> {
        run(self.command("wine msiexec /qn").arg(action).arg(installer))
    }

    pub fn cli(&self, arguments: &str) -> Result<String> {
        stdout(self.command("wine").arg(self.drive("Program Files/Bobing/bobing-cli.exe")).args(arguments.split(' ')))
    }

    pub fn installed_versions(&self) -> Result<Vec<String>> {
        let listing =
            stdout(&mut self.command(
                r"wine reg query HKLM\Software\Microsoft\Windows\CurrentVersion\Uninstall /s /v DisplayVersion",
            ));
        let listing = listing.unwrap_or_default();
        Ok(listing.lines().filter_map(|line| Some(line.split_once("REG_SZ")?.1.trim().to_owned())).collect())
    }
}
