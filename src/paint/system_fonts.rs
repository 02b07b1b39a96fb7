//! Letters that the bundled fonts lack, as in other people's names, come from the system's fonts.

use std::sync::LazyLock;

use egui::epaint::text::{FallbackRequest, FontInsert};
use egui::{FontFamily, FontProvider};
use egui_system_font_provider::SystemFontProvider;

/// Listing the system's fonts takes time and memory, so that waits for the first missing letter.
#[derive(Default)]
pub struct SystemFonts(LazyLock<SystemFontProvider>);

impl FontProvider for SystemFonts {
    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        // The theme's bold family goes by the name of the fixed-width one.
        let (cluster, family) = (request.cluster, &FontFamily::Proportional);
        let mut font = self.0.font_for(&FallbackRequest { cluster, family })?;
        for it in &mut font.families {
            it.family = request.family.clone();
        }
        Some(font)
    }
}
