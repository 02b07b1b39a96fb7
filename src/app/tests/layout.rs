//! The harness itself fails on a missing glyph and on a control without a name.

use super::*;
use crate::ui::{Panel, Purpose, Request};

impl Player {
    #[track_caller]
    fn assert_tidy(&self) {
        let mut painted: Vec<(Rect, &str)> = Vec::new();
        for (text, clip) in self.texts().filter(|it| !it.0.galley.text().is_empty()) {
            let (words, rect) = (text.galley.text(), text.visual_bounding_rect().shrink(1.0));
            assert!(
                !text.galley.elided || words.contains(std::path::MAIN_SEPARATOR),
                "{words:?} is cut short"
            );
            let inside = clip.left() <= rect.left() && rect.right() <= clip.right();
            assert!(inside, "{words:?} is clipped");
            let rect = rect.intersect(clip);
            let under = painted
                .iter()
                .find(|(other, _)| other.intersect(rect).is_positive());
            assert!(under.is_none(), "{words:?} overlaps {under:?}");
            painted.push((rect, words));
        }
    }
}

#[test]
fn no_text_is_clipped_or_overlaps_in_either_language() {
    let catalog = Catalog::built_in();
    let upgrades: Vec<_> = catalog.upgrades().map(|id| &catalog[id].id).collect();
    let finished =
        samples::FULL.replace("\"upgrades\": []", &format!("\"upgrades\": {upgrades:?}"));
    for language in Language::ALL {
        for save in [samples::NEW, samples::FIVE_ZONES, &finished] {
            let mut player = Player::with(save, &catalog, language);
            let zones = catalog
                .zones()
                .map(|id| catalog.name(Item::Zone(id), language.code()).to_owned());
            let text = crate::text::Text::new(language);
            for page in zones.chain([crate::text::t!(text, "shop-upgrades")]) {
                player.press(&page);
                player.assert_tidy();
            }
            player.window.remove_cursor();
            player.game().carry_out(Request::OfferNewSea);
            let folder = player.scratch.path().to_owned();
            player.game().open_chooser(Purpose::Export, folder);
            for panel in [
                Panel::Inspector,
                Panel::Settings,
                Panel::Comparison,
                Panel::Chooser(Purpose::Export),
            ] {
                player.game().screen.panels = vec![panel];
                player.settle();
                player.assert_tidy();
            }
        }
    }
}

#[test]
fn the_fonts_have_every_letter_of_every_sentence() {
    let player = Player::new(samples::NEW);
    let sources = [
        include_str!("../../../assets/text/en.ftl"),
        include_str!("../../../assets/text/ko.ftl"),
        include_str!("../../../assets/catalog.json"),
    ];
    for letter in sources.concat().chars().filter(|it| !it.is_whitespace()) {
        for font in [
            crate::ui::theme::regular(13.0),
            crate::ui::theme::bold(13.0),
        ] {
            assert!(
                player
                    .window
                    .ctx
                    .fonts_mut(|fonts| fonts.has_glyph(&font, letter)),
                "{letter}"
            );
        }
    }
}
