//! Drawing a QR code, and finding one in a picture.

use qrcode::{Color, EcLevel, QrCode};

/// The blank border that scanners need, in modules.
const QUIET: usize = 4;
/// Version 25. On a phone 360 pixels wide, a module is then still nearly three.
const EASY_WIDTH: usize = 117;

#[derive(Clone, Debug, PartialEq)]
pub struct Code {
    width: usize,
    modules: Vec<Color>,
}

impl Code {
    pub fn of(text: &str) -> Option<Self> {
        let code = QrCode::with_error_correction_level(text, EcLevel::L).ok()?;
        Some(Self { width: code.width(), modules: code.into_colors() })
    }

    pub fn scans_easily(&self) -> bool {
        self.width <= EASY_WIDTH
    }

    /// With the border.
    pub fn side(&self) -> usize {
        self.width + 2 * QUIET
    }

    pub fn is_dark(&self, x: usize, y: usize) -> bool {
        let inside = |at: usize| at.checked_sub(QUIET).filter(|&at| at < self.width);
        inside(x)
            .zip(inside(y))
            .is_some_and(|(x, y)| self.modules[y * self.width + x] == Color::Dark)
    }

    /// The dark modules as an SVG path, in a square of [`Self::side`].
    pub fn path(&self) -> String {
        let all = (0..self.side()).flat_map(|y| (0..self.side()).map(move |x| (x, y)));
        let starts = all.filter(|&(x, y)| self.is_dark(x, y) && !self.is_dark(x - 1, y));
        let runs = starts.map(|(x, y)| (x, y, (x..).take_while(|&x| self.is_dark(x, y)).count()));
        runs.flat_map(|(x, y, length)| [format!("M{x} {y}"), format!("h{length}v1h-{length}z")])
            .collect()
    }
}

/// The text of a code in the picture, which has one byte of brightness for each pixel.
pub fn scan(width: usize, pixels: &[u8]) -> Option<String> {
    let height = pixels
        .len()
        .checked_div(width)
        .filter(|&height| height.min(width) > 20)?;
    let mut reader = quircs::Quirc::default();
    let read = reader
        .identify(width, height, &pixels[..width * height])
        .find_map(|code| code.ok()?.decode().ok());
    read.map(|data| String::from_utf8_lossy(&data.payload).into())
}
