//! Every purchase, ranked by how soon it pays for itself.

use egui::{ScrollArea, Ui};

use super::explain;
use super::sheet::{Sheet, row};
use crate::catalog::Item;
use crate::economy::{Amount, Prospect};
use crate::text::{number, t};
use crate::ui::table::{self, Heading, Row};
use crate::ui::theme::{BEAUTY, GOLD, INCOME, MUTED, TEXT};
use crate::ui::{View, wording};

fn name(view: &View, prospect: &Prospect) -> String {
    match prospect.purchases[..] {
        [(house, _), (creature, count)] => {
            t!(
                view.text,
                "best-with-house",
                house = view.name(house),
                creature = view.name(creature),
                count = count
            )
        }
        _ => view.name(prospect.purchases[0].0).to_owned(),
    }
}

pub fn show(ui: &mut Ui, view: &mut View) {
    let (sea, text) = (view.sea, view.text);
    let headings = [
        Heading::words(t!(text, "best-purchase"), 0.35),
        Heading::figures(t!(text, "best-cost"), 0.14, TEXT),
        Heading::figures(t!(text, "best-gain"), 0.12, INCOME),
        Heading::figures(t!(text, "beauty"), 0.09, BEAUTY),
        Heading::figures(t!(text, "best-payback"), 0.15, GOLD),
        Heading::figures(t!(text, "best-wait"), 0.15, MUTED),
    ];
    let wait = |secs: f64| {
        if secs > 0.0 {
            text.duration(secs)
        } else {
            t!(text, "best-now")
        }
    };
    let beauty = |gain: f64| {
        if gain > 0.0 {
            format!("+{}", number::rate(gain))
        } else {
            "–".to_owned()
        }
    };
    let for_bubbles = sea.prospects().into_iter().map(|it| {
        let (payback, secs) = (
            text.duration(it.payback_secs()),
            sea.secs_to_earn(it.cost - sea.bubbles()),
        );
        let cells = [
            name(view, &it),
            number::price(it.cost),
            wording::gain(text, it.bps_gain),
            beauty(it.beauty_gain),
            payback,
            wait(secs),
        ];
        Row::of(it.purchases[it.purchases.len() - 1].0, cells)
    });
    // These have no payback in bubbles, so they come last.
    let specials = sea
        .catalog()
        .houses()
        .map(Item::House)
        .filter(|&it| sea.is_special(it) && sea.is_revealed(it));
    let others = specials.chain(sea.next_zone().map(Item::Zone)).map(|item| {
        let offer = sea.offer(item, Amount::One);
        let (cost, gain, secs) = if sea.is_special(item) {
            let cost = t!(text, "exact-pearls", pearls = number::price(offer.cost));
            (
                cost,
                wording::gain(text, offer.bps_gain),
                sea.secs_to_grow(offer.cost - sea.pearls()),
            )
        } else {
            (
                number::price(offer.cost),
                "–".to_owned(),
                sea.secs_to_earn(offer.cost - sea.bubbles()),
            )
        };
        Row::of(
            item,
            [
                view.name(item).to_owned(),
                cost,
                gain,
                beauty(offer.beauty_gain),
                "–".to_owned(),
                wait(secs),
            ],
        )
    });
    let rows: Vec<_> = for_bubbles.chain(others).collect();
    explain(ui, t!(text, "best-help"));
    ScrollArea::vertical()
        .auto_shrink(false)
        .show(ui, |ui| table::show(ui, view, &headings, rows));
}

pub fn sheet(view: &View) -> Sheet {
    let text = view.text;
    let head = row![
        t!(text, "best-purchase"),
        t!(text, "best-cost"),
        t!(text, "best-gain"),
        t!(text, "beauty"),
        t!(text, "best-payback-secs")
    ];
    let rows = view.sea.prospects().into_iter();
    let rows = rows.map(|it| {
        row![
            name(view, &it),
            it.cost,
            it.bps_gain,
            it.beauty_gain,
            it.payback_secs()
        ]
    });
    Sheet([head].into_iter().chain(rows).collect())
}
