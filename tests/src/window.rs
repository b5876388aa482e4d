use std::{fs, ops::Deref, path::Path, thread};

use serde_json::json;

use crate::{Desktop, Home, Page, Picture, eventually, process::kill, program, project_root};

/// The app's window under WebDriver. Dropping it kills the app, as a crash would.
pub struct Window {
    page: Page,
    pub process_id: u32,
    /// The X window.
    pub id: String,
    pub desktop: Desktop,
}

impl Window {
    pub fn open(home: &Home) -> Self {
        Self::open_on(Desktop::start(1280, 800), home.path(), &[])
    }

    pub fn open_on(desktop: Desktop, data_dir: &Path, environment: &[(&str, &str)]) -> Self {
        Self::drive(&program("bobing"), desktop, data_dir, environment)
    }

    pub fn drive(binary: &Path, desktop: Desktop, data_dir: &Path, environment: &[(&str, &str)]) -> Self {
        let mut driver = desktop.command("WebKitWebDriver");
        driver
            .env("BOBING_DATA_DIR", data_dir)
            .env("TAURI_WEBVIEW_AUTOMATION", "true")
            .envs(environment.iter().copied());
        // The driver does not say which process it started, so a shell notes its own id and becomes the app.
        let launch = json!({ "binary": "/bin/sh", "args": ["-c", "echo $$ > app.pid; exec \"$0\"", binary] });
        let page = Page::start(&mut driver, json!({ "webkitgtk:browserOptions": launch }));
        let process_id = fs::read_to_string(desktop.folder().join("app.pid")).unwrap().trim().parse().unwrap();
        let window = Self { page, process_id, id: desktop.wait_for_window("Bobing"), desktop };
        window.wait_for(".screen");
        window.desktop.activate(&window.id);
        window
    }

    /// Switches phones on for this computer alone, and reads the address off the screen. The dialog stays open.
    pub fn invite_phones(&self) -> String {
        self.switch_phones_on();
        self.scan(".qr svg")
    }

    /// Decodes a QR code from the screen's pixels, as a camera would.
    pub fn scan(&self, selector: &str) -> String {
        self.wait_for(selector);
        eventually(|| {
            let picture = self.capture().crop(self.area(selector));
            // The decoder wants more than four pixels for each square.
            let (width, height) = (3 * picture.width, 3 * picture.height);
            let mut image =
                rqrr::PreparedImage::prepare_from_greyscale(width, height, |x, y| picture.pixel(x / 3, y / 3)[1]);
            let grids = image.detect_grids();
            Ok(grids.first().ok_or("no QR code on screen")?.decode().map_err(|error| error.to_string())?.1)
        })
    }

    /// Drags with the real pointer, between two points of the page.
    pub fn drag(&self, from: [usize; 2], to: [usize; 2]) {
        let move_to = |[x, y]: [usize; 2]| {
            self.desktop.xdotool(&["mousemove", "--window", &self.id, &x.to_string(), &y.to_string()]);
            self.wait_until(&format!("window.pointer.at === '{x},{y}'"));
        };
        let button = |verb: &str, is_down: bool| {
            self.desktop.xdotool(&[verb, "1"]);
            self.wait_until(&format!("window.pointer.isDown === {is_down}"));
        };
        self.run(
            "window.pointer = {};
             for (const kind of ['pointermove', 'pointerdown', 'pointerup']) {
               addEventListener(kind, ({ x, y }) => {
                 pointer.at = `${Math.round(x)},${Math.round(y)}`;
                 if (kind !== 'pointermove') pointer.isDown = kind === 'pointerdown';
               }, true);
             }",
        );
        // A pointer that is already there would send no event.
        move_to([from[0] + 1, from[1]]);
        move_to(from);
        button("mousedown", true);
        move_to(to);
        button("mouseup", false);
    }

    pub fn resize(&self, width: usize, height: usize) {
        let size = [width, height].map(|length| length.to_string());
        self.desktop.xdotool(&["windowmove", &self.id, "0", "0", "windowsize", &self.id, &size[0], &size[1]]);
        self.wait_until(&format!("innerWidth === {width} && innerHeight === {height}"));
    }

    /// A character that the bundled font lacks comes out as an empty box, or as a system font draws it.
    pub fn characters_not_in_our_font(&self, text: &str) -> String {
        let missing = self.run(&format!(
            r#"const draw = (text, font) => {{
                 const context = Object.assign(document.createElement('canvas'), {{ width: 50, height: 50 }}).getContext('2d');
                 context.font = `40px ${{font}}`;
                 context.fillText(text, 0, 40);
                 return context.canvas.toDataURL();
               }};
               await document.fonts.load('40px "Bobing Text"', '{text}');
               const ours = (character) => draw(character, '"Bobing Text", serif');
               return [...'{text}'].filter((one) => [ours('\u{{10fff}}'), draw(one, 'serif')].includes(ours(one))).join('')"#
        ));
        missing.as_str().unwrap().to_owned()
    }

    /// The window's pixels, once they have stopped changing.
    pub fn capture(&self) -> Picture {
        self.run("await document.fonts.ready");
        let area = self.desktop.geometry(&self.id);
        let mut last = None;
        eventually(|| {
            self.run("for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame)");
            let now = self.desktop.capture().crop(area);
            last.replace(now.clone()).filter(|before| *before == now).ok_or("the window keeps changing".into())
        })
    }
}

impl Deref for Window {
    type Target = Page;

    fn deref(&self) -> &Page {
        &self.page
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        if thread::panicking() {
            let test = thread::current().name().unwrap_or_default().replace("::", "-");
            self.desktop.capture().save(&project_root().join(format!("target/screenshots/failed-{test}.png")));
        }
        kill(self.process_id);
    }
}
