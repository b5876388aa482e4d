use std::{fs, io::BufWriter, path::Path};

#[derive(Clone, PartialEq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pixels: Vec<[u8; 3]>,
}

impl Picture {
    /// Reads Xvfb's frame buffer: a big-endian header, a colour table, then BGRX rows.
    pub(crate) fn from_xwd(bytes: &[u8]) -> Self {
        let field = |index: usize| u32::from_be_bytes(bytes[index * 4..][..4].try_into().unwrap()) as usize;
        let (header, width, height, colours) = (field(0), field(4), field(5), field(19));
        let pixels = bytes[header + colours * 12..].chunks_exact(4).map(|bgrx| [bgrx[2], bgrx[1], bgrx[0]]);
        Self { width, height, pixels: pixels.take(width * height).collect() }
    }

    pub fn pixel(&self, x: usize, y: usize) -> [u8; 3] {
        self.pixels[y * self.width + x]
    }

    pub fn crop(&self, [left, top, width, height]: [usize; 4]) -> Self {
        Self::draw(width, height, |x, y| self.pixel(left + x, top + y))
    }

    /// Lays pictures of one size out in full rows.
    pub fn grid(pictures: &[Self], columns: usize) -> Self {
        let (width, height) = (pictures[0].width, pictures[0].height);
        Self::draw(width * columns, height * (pictures.len() / columns), |x, y| {
            pictures[y / height * columns + x / width].pixel(x % width, y % height)
        })
    }

    pub fn save(&self, path: &Path) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        let file = BufWriter::new(fs::File::create(path).unwrap());
        let mut encoder = png::Encoder::new(file, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header().unwrap().write_image_data(self.pixels.as_flattened()).unwrap();
    }

    fn draw(width: usize, height: usize, pixel: impl Fn(usize, usize) -> [u8; 3]) -> Self {
        Self { width, height, pixels: (0..width * height).map(|index| pixel(index % width, index / width)).collect() }
    }
}
