//! Where a window opens: as it was left, as far as today's screens allow.

/// In logical pixels, as are the next two.
const FIRST_SIZE: [f64; 2] = [1280.0, 800.0];
const SMALLEST_SIZE: [f64; 2] = [800.0, 500.0];
/// What a title bar adds to the page. The true size is known only once the window is open.
const FRAME: [f64; 2] = [0.0, 38.0];

/// In physical pixels. Each pair is across, then down.
#[derive(Clone, Copy)]
pub struct Area {
    pub corner: [f64; 2],
    pub size: [f64; 2],
}

#[derive(Clone, Copy)]
pub struct Screen {
    pub whole: Area,
    /// What the taskbar, the Dock and the menu bar leave.
    pub usable: Area,
    pub scale: f64,
}

#[derive(Clone, Copy)]
pub struct LastPlace {
    /// The frame's corner and the page's size.
    pub area: Area,
    pub is_maximized: bool,
}

/// In logical pixels.
#[derive(Debug, PartialEq)]
pub struct Placement {
    /// `None` for the middle of the main screen.
    pub corner: Option<[f64; 2]>,
    pub size: [f64; 2],
    pub smallest_size: [f64; 2],
    pub is_maximized: bool,
}

/// The main screen comes first in `screens`.
pub fn place(last: Option<LastPlace>, screens: &[Screen]) -> Placement {
    let Some(main) = screens.first() else {
        return Placement { corner: None, size: FIRST_SIZE, smallest_size: SMALLEST_SIZE, is_maximized: false };
    };
    let Some(LastPlace { area, is_maximized }) = last else { return main.first_window() };
    let showing = screens.iter().filter(|screen| screen.whole.overlap(area) > 0.0);
    let placement = match showing.max_by(|a, b| a.whole.overlap(area).total_cmp(&b.whole.overlap(area))) {
        None => main.first_window(),
        // Full screen is stored as if it were the window's own size.
        Some(screen) if screen.is_filled_by(area) => screen.first_window_in_the_middle(),
        Some(screen) => screen.fit(area),
    };
    Placement { is_maximized: is_maximized || placement.is_maximized, ..placement }
}

fn each(along: impl Fn(usize) -> f64) -> [f64; 2] {
    [along(0), along(1)]
}

impl Area {
    fn end(self, axis: usize) -> f64 {
        self.corner[axis] + self.size[axis]
    }

    fn overlap(self, other: Self) -> f64 {
        let shared = each(|axis| self.end(axis).min(other.end(axis)) - self.corner[axis].max(other.corner[axis]));
        shared[0].max(0.0) * shared[1].max(0.0)
    }
}

impl Screen {
    /// The largest page that fits with its frame.
    fn room(&self) -> [f64; 2] {
        each(|axis| self.usable.size[axis] / self.scale - FRAME[axis])
    }

    fn smallest_size(&self) -> [f64; 2] {
        each(|axis| SMALLEST_SIZE[axis].min(self.room()[axis]))
    }

    fn is_filled_by(&self, area: Area) -> bool {
        (0..2).all(|axis| area.size[axis] >= self.usable.size[axis])
    }

    /// A small screen is used whole.
    fn first_window(&self) -> Placement {
        let is_small = (0..2).any(|axis| self.usable.size[axis] / self.scale < FIRST_SIZE[axis]);
        let size = if is_small { each(|axis| FIRST_SIZE[axis].min(self.room()[axis])) } else { FIRST_SIZE };
        Placement { corner: None, size, smallest_size: self.smallest_size(), is_maximized: is_small }
    }

    fn first_window_in_the_middle(&self) -> Placement {
        let first = self.first_window();
        let spare = each(|axis| (self.room()[axis] - first.size[axis]).max(0.0));
        Placement { corner: Some(each(|axis| self.usable.corner[axis] / self.scale + spare[axis] / 2.0)), ..first }
    }

    fn fit(&self, area: Area) -> Placement {
        let (room, smallest_size) = (self.room(), self.smallest_size());
        let size = each(|axis| (area.size[axis] / self.scale).clamp(smallest_size[axis], room[axis]));
        let corner = each(|axis| {
            let edge = self.usable.corner[axis] / self.scale;
            (area.corner[axis] / self.scale).clamp(edge, edge + (room[axis] - size[axis]))
        });
        Placement { corner: Some(corner), size, smallest_size, is_maximized: false }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With Windows 11's taskbar.
    fn screen(left: f64, [width, height]: [f64; 2], scale: f64) -> Screen {
        let whole = Area { corner: [left, 0.0], size: [width, height] };
        Screen { whole, usable: Area { size: [width, height - 48.0 * scale], ..whole }, scale }
    }

    fn desk() -> Screen {
        screen(0.0, [1920.0, 1080.0], 1.0)
    }

    fn left_at(corner: [f64; 2], size: [f64; 2]) -> Option<LastPlace> {
        Some(LastPlace { area: Area { corner, size }, is_maximized: false })
    }

    #[test]
    fn a_small_laptop_gets_its_whole_screen_and_a_minimum_that_fits() {
        for (scale, smallest_height) in [(1.0, 500.0), (1.25, 500.0), (1.5, 426.0)] {
            let first = place(None, &[screen(0.0, [1366.0, 768.0], scale)]);
            assert!(first.is_maximized);
            assert!((first.size[1] + 30.0 + 48.0) * scale <= 768.0, "{first:?}");
            assert_eq!(first.smallest_size, [800.0, smallest_height]);
        }
        assert!(!place(None, &[desk()]).is_maximized);
    }

    #[test]
    fn a_window_that_fits_comes_back_as_it_was() {
        let screens = [desk(), screen(1920.0, [3840.0, 2160.0], 2.0)];
        let placed = place(left_at([2000.0, 100.0], [2000.0, 1400.0]), &screens);
        assert_eq!((placed.corner, placed.size, placed.is_maximized), (Some([1000.0, 50.0]), [1000.0, 700.0], false));
    }

    #[test]
    fn a_window_left_in_full_screen_comes_back_as_a_window_on_that_screen() {
        let screens = [desk(), screen(1920.0, [1920.0, 1080.0], 1.0)];
        let placed = place(left_at([1920.0, 0.0], [1920.0, 1080.0]), &screens);
        assert_eq!((placed.corner, placed.size), (Some([2240.0, 97.0]), FIRST_SIZE));
    }

    #[test]
    fn a_window_left_on_an_unplugged_projector_opens_like_a_first_one() {
        assert_eq!(place(left_at([1920.0, 0.0], [3000.0, 2000.0]), &[desk()]), place(None, &[desk()]));
    }

    #[test]
    fn a_window_that_hangs_over_the_edge_is_brought_inside() {
        let placed = place(left_at([1500.0, 300.0], [1000.0, 1200.0]), &[desk()]);
        assert_eq!((placed.corner, placed.size), (Some([920.0, 0.0]), [1000.0, 994.0]));
    }

    #[test]
    fn a_window_that_was_never_anything_but_maximized_stays_so() {
        let last = LastPlace { area: Area { corner: [0.0; 2], size: [0.0; 2] }, is_maximized: true };
        let placed = place(Some(last), &[desk()]);
        assert_eq!((placed.size, placed.is_maximized), (FIRST_SIZE, true));
    }
}
