//! Pictures, as PNG.

use std::io;
use std::path::Path;

/// `rgb` is three bytes a pixel, row by row.
pub fn write_picture(path: &Path, [width, height]: [usize; 2], rgb: &[u8]) -> io::Result<()> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(rgb)?;
    writer.finish()?;
    super::disk::write(path, &file)
}
