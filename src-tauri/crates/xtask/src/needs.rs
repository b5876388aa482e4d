//! Finds what the system lacks. On Debian and Ubuntu it is installed; elsewhere the command is printed.

use std::{env::consts::OS, fs};

use anyhow::{Result, bail};

use crate::shell::{command, on_path, output, run};

enum Probe {
    Program(&'static str),
    Library(&'static str),
}

pub struct Need {
    purpose: &'static str,
    probe: Probe,
    /// Package names for each of [`MANAGERS`].
    packages: [&'static str; 4],
}

const fn program(purpose: &'static str, name: &'static str, packages: [&'static str; 4]) -> Need {
    Need { purpose, probe: Probe::Program(name), packages }
}

const fn library(purpose: &'static str, name: &'static str, packages: [&'static str; 4]) -> Need {
    Need { purpose, probe: Probe::Library(name), packages }
}

/// A family's id in `/etc/os-release`, and how it installs packages.
const MANAGERS: [(&str, &str); 4] = [
    ("debian", "apt-get install -y --no-install-recommends"),
    ("fedora", "dnf install"),
    ("arch", "pacman -S --needed"),
    ("suse", "zypper install"),
];

#[rustfmt::skip]
pub const BUILD: &[Need] = &[
    program("a C compiler", "cc", ["build-essential", "gcc", "base-devel", "gcc"]),
    program("pkg-config", "pkg-config", ["pkg-config", "pkgconf-pkg-config", "pkgconf", "pkgconf-pkg-config"]),
    library("the WebKitGTK headers", "webkit2gtk-4.1",
        ["libwebkit2gtk-4.1-dev", "webkit2gtk4.1-devel", "webkit2gtk-4.1", "webkit2gtk3-devel"]),
];

#[rustfmt::skip]
pub const WINDOW_TESTS: &[Need] = &[
    program("WebKit's driver", "WebKitWebDriver", ["webkit2gtk-driver", "webkitgtk6.0", "webkitgtk-6.0", "webkit2gtk4-minibrowser"]),
    program("a virtual screen", "Xvfb", ["xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb", "xorg-x11-server-Xvfb"]),
    program("a window manager", "openbox", ["openbox"; 4]),
    program("real key presses", "xdotool", ["xdotool"; 4]),
    program("a PDF reader", "pdftotext", ["poppler-utils", "poppler-utils", "poppler", "poppler-tools"]),
    program("a browser for the phones", "chromium", ["chromium"; 4]),
    program("its driver", "chromedriver", ["chromium-driver", "chromedriver", "chromium", "chromedriver"]),
    program("a session bus", "dbus-daemon", ["dbus", "dbus-daemon", "dbus", "dbus-1-daemon"]),
    program("a bus monitor", "dbus-monitor", ["dbus", "dbus-tools", "dbus", "dbus-1-tools"]),
];

#[rustfmt::skip]
pub const WINDOWS_BUILD: &[Need] = &[
    program("mingw-w64", "x86_64-w64-mingw32-gcc", ["gcc-mingw-w64-x86-64", "mingw64-gcc", "mingw-w64-gcc", "mingw64-cross-gcc"]),
    program("wixl", "wixl", ["wixl", "msitools", "msitools", "msitools"]),
    program("msitools", "msibuild", ["msitools"; 4]),
];

pub const WEB_BUILD: &[Need] =
    &[program("a C compiler for WebAssembly", "clang", ["clang"; 4]), program("its archiver", "llvm-ar", ["llvm"; 4])];

pub const WINE: &[Need] = &[program("Wine", "wine", ["wine wine64", "wine", "wine", "wine"])];

pub const CLEAN_DEBIAN: &[Need] = &[program("debootstrap", "debootstrap", ["debootstrap"; 4])];

pub const NODE: &[Need] = &[
    program("Node.js", "node", ["nodejs", "nodejs", "nodejs", "nodejs-default"]),
    program("npm", "npm", ["npm", "npm", "npm", "npm-default"]),
];

impl Need {
    fn is_met(&self) -> bool {
        match self.probe {
            Probe::Program(name) => on_path(name),
            Probe::Library(name) => output(&format!("pkg-config --exists {name}")).is_some(),
        }
    }
}

/// Meets needs that only Linux has: Windows and macOS bring their own webview.
pub fn ensure(needs: &[Need]) -> Result<()> {
    let missing: Vec<&Need> = needs.iter().filter(|need| OS == "linux" && !need.is_met()).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let purposes = missing.iter().map(|need| need.purpose).collect::<Vec<_>>().join(", ");
    let family = family(&fs::read_to_string("/etc/os-release").unwrap_or_default());
    let install = install_line(&missing, family.unwrap_or(0));
    match family {
        Some(0) => {}
        Some(_) => bail!("This system lacks {purposes}. Install with:\n\n    sudo {install}"),
        None => bail!("This system lacks {purposes}. Install its equivalent of:\n\n    sudo {install}"),
    }
    eprintln!("This system lacks {purposes}. Installing with apt-get.");
    let sudo = if output("id -u").as_deref() == Some("0") { "" } else { "sudo" };
    run(&mut command(&format!("{sudo} apt-get update")))?;
    run(&mut command(&format!("{sudo} env DEBIAN_FRONTEND=noninteractive {install}")))
}

/// Node.js 18.18 or later, which ESLint needs.
pub fn ensure_node() -> Result<()> {
    ensure(NODE)?;
    let version = output("node --version").unwrap_or_default();
    let numbers: Vec<u32> = version.trim_start_matches('v').split('.').flat_map(str::parse).collect();
    if numbers >= vec![18, 18] {
        return Ok(());
    }
    let install = match OS {
        "macos" => "brew install node",
        "windows" => "winget install OpenJS.NodeJS.LTS",
        _ => "sudo snap install node --classic",
    };
    bail!("Checking the UI needs Node.js 18.18 or later. Install with:\n\n    {install}")
}

/// The index into [`MANAGERS`] for an `/etc/os-release` file.
fn family(os_release: &str) -> Option<usize> {
    let ids: Vec<&str> =
        os_release.lines().filter(|line| line.starts_with("ID=") || line.starts_with("ID_LIKE=")).collect();
    MANAGERS.iter().position(|(id, _)| ids.iter().any(|line| line.contains(id)))
}

fn install_line(missing: &[&Need], family: usize) -> String {
    let packages: Vec<&str> = missing.iter().map(|need| need.packages[family]).collect();
    format!("{} {}", MANAGERS[family].1, packages.join(" "))
}

#[test]
fn each_system_gets_its_own_command() {
    let line = |os_release: &str| family(os_release).map(|family| install_line(&[&BUILD[2]], family));
    let apt = "apt-get install -y --no-install-recommends libwebkit2gtk-4.1-dev";
    assert_eq!(line("ID=ubuntu\nID_LIKE=debian").as_deref(), Some(apt));
    assert_eq!(line("NAME=\"Fedora\"\nID=fedora").as_deref(), Some("dnf install webkit2gtk4.1-devel"));
    assert_eq!(line("ID=nixos\nHOME_URL=arch"), None);
}
