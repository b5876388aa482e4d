use std::{ffi::OsStr, fs, path::Path, process::Command, process::Stdio};

use tempfile::TempDir;

use crate::{Picture, Process, eventually};

/// No title bars, so a window's pixels are exactly its page.
const OPENBOX: &str = r#"<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme><keepBorder>no</keepBorder></theme>
  <keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard>
  <applications><application class="*"><decor>no</decor></application></applications>
</openbox_config>"#;

/// A bus that starts no services, so none outlives the test.
const BUS: &str = r#"<busconfig><type>session</type><listen>unix:tmpdir=/tmp</listen>
  <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/><allow eavesdrop="true"/></policy>
</busconfig>"#;

/// A virtual screen with a window manager, a session bus and a home folder of its own.
pub struct Desktop {
    display: String,
    bus: String,
    servers: Vec<Process>,
    folder: TempDir,
}

impl Desktop {
    pub fn start(width: u32, height: u32) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let [bus_config, openbox_config, ready] =
            ["bus.conf", "openbox.xml", "ready"].map(|name| folder.path().join(name));
        fs::write(&bus_config, BUS).unwrap();
        fs::write(&openbox_config, OPENBOX).unwrap();
        let (screen, display) = Process::start_and_read_line(
            Command::new("Xvfb")
                .args(["-displayfd", "1", "-nolisten", "tcp", "-nocursor", "-noreset", "-screen", "0"])
                .args([&format!("{width}x{height}x24"), "-fbdir"])
                .arg(folder.path()),
        );
        let (bus_server, bus) = Process::start_and_read_line(
            Command::new("dbus-daemon").args(["--nofork", "--print-address", "--config-file"]).arg(bus_config),
        );
        let mut desktop = Self { display: format!(":{display}"), bus, servers: vec![bus_server, screen], folder };

        let mut openbox = desktop.command("openbox");
        openbox.arg("--config-file").arg(openbox_config).args(["--startup", "touch ready"]).stderr(Stdio::null());
        desktop.servers.insert(0, Process::start(&mut openbox));
        eventually(|| ready.exists().then_some(()).ok_or("no window manager".into()));
        // In the middle of the screen the pointer would hover over things, and bring up their tips.
        desktop.xdotool(&["mousemove", &width.to_string(), &height.to_string()]);
        desktop
    }

    /// The user's home folder, which is also where programs start.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// The address of the bus that stands for both the session's and the system's.
    pub fn bus(&self) -> &str {
        &self.bus
    }

    /// A command that runs on this desktop, in English.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.folder()).env("HOME", self.folder());
        for name in ["WAYLAND_DISPLAY", "LANGUAGE", "LC_ALL", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"] {
            command.env_remove(name);
        }
        command.envs([("DISPLAY", &self.display), ("DBUS_SESSION_BUS_ADDRESS", &self.bus)]);
        // A test must not keep the real computer awake.
        command.env("DBUS_SYSTEM_BUS_ADDRESS", &self.bus);
        command.envs([("LANG", "C.UTF-8"), ("NO_AT_BRIDGE", "1"), ("GTK_PRINT_BACKENDS", "file")]);
        command
    }

    /// Sends real input through the X server, and returns what xdotool prints.
    pub fn xdotool(&self, arguments: &[&str]) -> String {
        let output = self.command("xdotool").args(arguments).output().unwrap();
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    /// The ids of the visible windows whose title matches.
    pub fn windows(&self, title: &str) -> Vec<String> {
        self.xdotool(&["search", "--onlyvisible", "--name", title]).lines().map(str::to_owned).collect()
    }

    #[track_caller]
    pub fn wait_for_window(&self, title: &str) -> String {
        eventually(|| self.windows(title).pop().ok_or(format!("no window called {title}")))
    }

    /// A window's left, top, width and height.
    pub fn geometry(&self, window: &str) -> [usize; 4] {
        let report = self.xdotool(&["getwindowgeometry", "--shell", window]);
        ["X=", "Y=", "WIDTH=", "HEIGHT="]
            .map(|name| report.lines().find_map(|line| line.strip_prefix(name)?.parse().ok()).unwrap_or(0))
    }

    /// One pixel of the screen, cheaply enough to poll.
    pub fn pixel(&self, x: usize, y: usize) -> [u8; 3] {
        Picture::pixel_of_xwd(&mut fs::File::open(self.folder().join("Xvfb_screen0")).unwrap(), x, y)
    }

    /// The pixels that are on the screen now.
    pub fn capture(&self) -> Picture {
        Picture::from_xwd(&fs::read(self.folder().join("Xvfb_screen0")).unwrap())
    }
}
