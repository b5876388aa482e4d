use std::{
    fs,
    io::{BufWriter, Read, Seek, SeekFrom},
    path::Path,
};

#[derive(Clone, PartialEq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pixels: Vec<[u8; 3]>,
}

impl Picture {
    pub(crate) fn from_xwd(bytes: &[u8]) -> Self {
        let (start, width, height) = xwd_layout(bytes);
        let pixels = bytes[start..].chunks_exact(4).map(|bgrx| [bgrx[2], bgrx[1], bgrx[0]]);
        Self { width, height, pixels: pixels.take(width * height).collect() }
    }

    pub(crate) fn pixel_of_xwd(file: &mut fs::File, x: usize, y: usize) -> [u8; 3] {
        let (mut header, mut bgr) = ([0; 100], [0; 3]);
        file.read_exact(&mut header).unwrap();
        let (start, width, _) = xwd_layout(&header);
        file.seek(SeekFrom::Start((start + (y * width + x) * 4) as u64)).unwrap();
        file.read_exact(&mut bgr).unwrap();
        [bgr[2], bgr[1], bgr[0]]
    }

    pub fn pixel(&self, x: usize, y: usize) -> [u8; 3] {
        self.pixels[y * self.width + x]
    }

    pub fn count(&self, is_wanted: impl Fn([u8; 3]) -> bool) -> usize {
        self.pixels.iter().filter(|&&pixel| is_wanted(pixel)).count()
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

/// Xvfb's frame buffer is a big-endian header, a colour table, then BGRX rows.
/// Returns where the rows start, the width and the height.
fn xwd_layout(bytes: &[u8]) -> (usize, usize, usize) {
    let field = |index: usize| u32::from_be_bytes(bytes[index * 4..][..4].try_into().unwrap()) as usize;
    (field(0) + field(19) * 12, field(4), field(5))
}
