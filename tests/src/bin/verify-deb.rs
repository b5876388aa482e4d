//! Installs a .deb into a clean Debian root with only its declared dependencies, then plays and
//! stores a game there as an ordinary user. Needs root, for `debootstrap` and `chroot`.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use bobing_tests::{Desktop, Window, project_root};
use serde_json::{Value, json};

struct Root(PathBuf);

impl Root {
    /// A shell line that runs `line` inside. The mounts are private, so they end with it.
    fn enter(&self, user: &str, line: &str) -> String {
        let root = self.0.display();
        let mounts = format!(r#"mount --rbind /dev "{root}/dev" && mount -t proc proc "{root}/proc""#);
        let environment = format!(
            "env -u BOBING_DATA_DIR -u DBUS_SESSION_BUS_ADDRESS HOME=/home/{user} DEBIAN_FRONTEND=noninteractive"
        );
        format!(
            r#"exec unshare --mount sh -c '{mounts} && exec chroot --userspec={user} "{root}" {environment} {line}'"#
        )
    }

    fn run(&self, user: &str, line: &str) -> String {
        succeed(Command::new("sh").args(["-c", &self.enter(user, line)]))
    }
}

fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into_owned()
}

fn install(deb: &Path) -> Root {
    let root = Root(project_root().join("target/package/debian"));
    if root.0.exists() {
        fs::remove_dir_all(&root.0).unwrap();
    }
    println!("Making a clean Debian 12 and installing into it");
    succeed(Command::new("debootstrap").args(["--variant=minbase", "bookworm"]).arg(&root.0));
    fs::copy(deb, root.0.join("bobing.deb")).unwrap();
    for line in
        ["apt-get update", "apt-get install -y --no-install-recommends /bobing.deb", "useradd --create-home player"]
    {
        root.run("root", line);
    }
    root
}

fn play(root: &Root) {
    let desktop = Desktop::start(1280, 800);
    let launcher = desktop.folder().join("launch");
    fs::write(&launcher, format!("#!/bin/sh\n{}\n", root.enter("player", "bobing"))).unwrap();
    succeed(Command::new("chmod").arg("+x").arg(&launcher));
    let window = Window::drive(&launcher, desktop, Path::new(""), &[]);
    window.click("#settings");
    window.click("[value=instant]");
    window.click("[value=zh-Hans]");
    window.see("dialog", "设置");
    window.click(".dialog-close");
    window.fill(".seats input", "陳喆堃玥");
    window.click("#start");
    window.wait_for(".table");
    window.press("444411");
    window.see(".crown", "陳喆堃玥");
    assert_eq!(window.characters_not_in_our_font("陳喆堃玥状元"), "");
    window.capture().save(&project_root().join("target/screenshots/clean-debian.png"));
    window.press("a");
    for _ in 0..120 {
        if window.texts(".settlement").is_empty() {
            bobing_tests::pause(1000);
        }
    }
    window.wait_for(".settlement");
}

fn main() {
    let root = install(Path::new(&env::args().nth(1).expect("name the .deb")));
    assert_eq!(
        root.run("root", "find /usr/share/fonts -type f ! -ipath \"*dejavu*\" ! -name .uuid"),
        "",
        "it has other fonts"
    );
    play(&root);

    let history = || -> Value { serde_json::from_str(&root.run("player", "bobing-cli history --json")).unwrap() };
    let stored = history();
    assert_eq!(
        json!([stored["total"], stored["games"][0]["status"], stored["games"][0]["players"][0]["name"]]),
        json!([1, "finished", "陳喆堃玥"])
    );
    root.run("root", "dpkg --purge bobing");
    assert!(!root.0.join("usr/bin/bobing").exists());
    root.run("root", "dpkg --install /bobing.deb");
    assert_eq!(history(), stored);
    println!("An ordinary user played and stored a game, and it outlived a purge and a new install.");
}
