//! Pictures, as PNG.

use std::io;

use egui::ColorImage;

/// The picture must be opaque.
pub fn encode_png(image: &ColorImage) -> io::Result<Vec<u8>> {
    let rgb = image
        .pixels()
        .iter()
        .flat_map(|it| [it.r(), it.g(), it.b()]);
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, image.width() as u32, image.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb.collect::<Vec<_>>())?;
    writer.finish()?;
    Ok(file)
}
