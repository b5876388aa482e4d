//! Reads a printed document back, with Poppler.

use std::{fs, process::Command};

use crate::project_root;

/// Two dots to a millimetre.
const DOTS_PER_INCH: &str = "50.8";
const PALEST_INK: u8 = 235;

pub struct Pdf(pub(crate) Vec<u8>);

impl Pdf {
    /// Saves it in `target/screenshots`, to be looked at.
    pub fn keep(&self, name: &str) {
        let folder = project_root().join("target/screenshots");
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join(format!("{name}.pdf")), &self.0).unwrap();
    }

    /// The text of each page.
    pub fn texts(&self) -> Vec<String> {
        let text = String::from_utf8(self.read_with("pdftotext", &["-raw", "in.pdf", "-"])).unwrap();
        text.split_terminator('\u{c}').map(str::to_owned).collect()
    }

    /// The white at the top, right, bottom and left of each page, in millimetres. `None` for a blank page.
    pub fn margins(&self) -> Vec<Option<[usize; 4]>> {
        let pictures = self.read_with("pdftoppm", &["-gray", "-r", DOTS_PER_INCH, "in.pdf"]);
        let (mut rest, mut margins) = (&pictures[..], Vec::new());
        // Each picture is three lines, of which the second gives its size, and then a byte for each dot.
        while let [_, size, _, dots] = rest.splitn(4, |&byte| byte == b'\n').collect::<Vec<_>>()[..] {
            let (width, height) = str::from_utf8(size).unwrap().split_once(' ').unwrap();
            let (width, height): (usize, usize) = (width.parse().unwrap(), height.parse().unwrap());
            let ink = (0..width * height).filter(|&dot| dots[dot] <= PALEST_INK).map(|dot| (dot % width, dot / width));
            let to_edges = ink.map(|(x, y)| [y, width - 1 - x, height - 1 - y, x].map(|dots| dots / 2));
            margins.push(to_edges.reduce(|least, next| [0, 1, 2, 3].map(|edge| least[edge].min(next[edge]))));
            rest = &dots[width * height..];
        }
        margins
    }

    fn read_with(&self, program: &str, arguments: &[&str]) -> Vec<u8> {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("in.pdf"), &self.0).unwrap();
        let output = Command::new(program).args(arguments).current_dir(folder.path()).output().unwrap();
        assert!(output.status.success(), "{program}: {}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }
}
