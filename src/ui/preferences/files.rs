//! The sea's files.

use super::Form;
use crate::text::t;
use crate::ui::theme::{self, regular};
use crate::ui::widgets::label;
use crate::ui::{Purpose, Request};

pub fn show(form: &mut Form) {
    let text = form.view.text;
    let buttons = [
        (
            t!(text, "settings-export"),
            Request::Transfer(Purpose::Export),
        ),
        (
            t!(text, "settings-import"),
            Request::Transfer(Purpose::Import),
        ),
        (t!(text, "settings-new-sea"), Request::OfferNewSea),
    ];
    form.buttons(t!(text, "settings-save"), buttons);
    let postcard = (
        t!(text, "settings-postcard"),
        Request::Transfer(Purpose::Postcard),
    );
    form.buttons(t!(text, "settings-picture"), [postcard]);
    form.line(t!(text, "settings-folder"), |ui, view| {
        label(
            ui,
            view.data_folder.to_string_lossy(),
            regular(12.0),
            theme::MUTED,
        );
    });
}
