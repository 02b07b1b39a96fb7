//! Every step from counts to bps. It only formats the terms that the payout uses.

use egui::{Align, ScrollArea, Ui, UiBuilder, vec2};

use super::View;
use super::table::{self, Heading, Row};
use super::theme::{self, BEAUTY, INCOME, MUTED, TEXT, bold, regular};
use super::widgets::{label, row_in};
use crate::catalog::Item;
use crate::economy::{AWAY_LIMIT, AWAY_RATE, BEAUTY_FACTOR};
use crate::text::number::{exact, exact_rate};
use crate::text::t;

/// What the program itself costs.
#[derive(Clone, Copy, Debug)]
pub struct Cost {
    pub frames_per_sec: f32,
    /// To build one of the strip's frames and hand it to the driver.
    pub frame_secs: f32,
    pub core_share: f32,
    pub memory_bytes: Option<usize>,
}

pub fn show(ui: &mut Ui, view: &mut View) {
    let text = view.text;
    let (sums, foot) = ui
        .max_rect()
        .split_top_bottom_at_y(ui.max_rect().bottom() - 24.0);
    row_in(ui, foot.translate(vec2(6.0, 4.0)), Align::Min, |ui| {
        label(ui, cost(view), regular(12.0), MUTED)
    });
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(sums));
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for (title, section) in [
            (t!(text, "inspector-steps"), steps as fn(&mut Ui, &mut View)),
            (t!(text, "inspector-zones"), zones),
            (t!(text, "inspector-kinds"), kinds),
            (t!(text, "shop-upgrades"), upgrades),
        ] {
            ui.horizontal(|ui| {
                ui.add_space(6.0);
                label(ui, title, bold(14.0), theme::SELECTED);
            });
            ui.add_space(-4.0);
            ui.scope(|ui| section(ui, view));
            ui.add_space(10.0);
        }
        let limit = text.duration(AWAY_LIMIT.as_secs_f64());
        let away = t!(
            text,
            "inspector-away",
            percent = AWAY_RATE * 100.0,
            limit = limit
        );
        label(ui, away, regular(12.5), MUTED);
    });
}

fn cost(view: &View) -> String {
    let Some(cost) = view.screen.cost else {
        return t!(view.text, "inspector-measuring");
    };
    let memory = cost
        .memory_bytes
        .map_or("?".to_owned(), |bytes| exact(bytes as f64 / 1e6, 0));
    t!(
        view.text,
        "inspector-cost",
        fps = format!("{:.0}", cost.frames_per_sec),
        frame = format!("{:.2}", cost.frame_secs * 1000.0),
        cpu = format!("{:.1}", cost.core_share * 100.0),
        memory = memory
    )
}

fn steps(ui: &mut Ui, view: &mut View) {
    let (text, income) = (view.text, view.sea.income());
    let open = &income.zones[..view.sea.zones_open()];
    let sum = |terms: Vec<f64>| {
        terms
            .iter()
            .map(|&it| exact(it, 2))
            .collect::<Vec<_>>()
            .join(" + ")
    };
    let owned = income.upgrades.iter().filter(|term| term.owned);
    let product = owned.fold("1".to_owned(), |all, term| {
        format!("{all} × {}", term.multiplier)
    });
    let (base, beauty) = (exact(income.base_bps, 2), exact(income.beauty, 2));
    let (root, by_beauty) = (
        exact(income.beauty_root, 6),
        exact(income.beauty_multiplier, 6),
    );
    let by_upgrades = exact(income.upgrade_multiplier, 6);
    let headings = [
        Heading::words(t!(text, "inspector-step"), 0.25),
        Heading::figures(t!(text, "inspector-sum"), 0.55, MUTED),
        Heading::figures(t!(text, "inspector-result"), 0.2, TEXT),
    ];
    let rows = [
        Row::plain([
            t!(text, "base-bps"),
            sum(open.iter().map(|it| it.base_bps).collect()),
            base.clone(),
        ]),
        Row::plain([
            t!(text, "beauty"),
            sum(open.iter().map(|it| it.beauty).collect()),
            beauty.clone(),
        ]),
        Row::plain([
            t!(text, "inspector-root"),
            format!("√{beauty}"),
            root.clone(),
        ]),
        Row::plain([
            t!(text, "beauty-multiplier"),
            format!("1 + {BEAUTY_FACTOR} × {root}"),
            by_beauty.clone(),
        ]),
        Row::plain([t!(text, "upgrade-multiplier"), product, by_upgrades.clone()]),
        Row::strong([
            t!(text, "inspector-bps"),
            format!("{base} × {by_beauty} × {by_upgrades}"),
            exact_rate(income.bps),
        ]),
    ];
    table::show(ui, view, &headings, rows);
}

fn zones(ui: &mut Ui, view: &mut View) {
    let (sea, text, income) = (view.sea, view.text, view.sea.income());
    let headings = [
        Heading::words(t!(text, "zone"), 0.25),
        Heading::figures(t!(text, "inspector-residents"), 0.15, TEXT),
        Heading::figures(t!(text, "inspector-free-cells"), 0.11, TEXT),
        Heading::figures(t!(text, "beauty"), 0.13, BEAUTY),
        Heading::figures(t!(text, "base-bps"), 0.16, TEXT),
        Heading::figures(t!(text, "inspector-pays"), 0.2, INCOME),
    ];
    let rows = sea.catalog().zones().take(sea.zones_open()).map(|id| {
        let (item, zone) = (Item::Zone(id), income.zone(id));
        Row::of(
            item,
            [
                view.name(item).to_owned(),
                format!("{} / {}", zone.residents, zone.capacity),
                zone.free_cells.to_string(),
                exact(zone.beauty, 2),
                exact(zone.base_bps, 2),
                exact_rate(income.multiplied(zone.base_bps)),
            ],
        )
    });
    let (beauty, base) = (exact(income.beauty, 2), exact(income.base_bps, 2));
    let total = Row::strong([
        t!(text, "total"),
        String::new(),
        String::new(),
        beauty,
        base,
        exact_rate(income.bps),
    ]);
    let rows: Vec<_> = rows.chain([total]).collect();
    table::show(ui, view, &headings, rows);
}

fn kinds(ui: &mut Ui, view: &mut View) {
    let (text, income) = (view.text, view.sea.income());
    let headings = [
        Heading::words(t!(text, "inspector-kind"), 0.25),
        Heading::figures(t!(text, "inspector-kind-beauty"), 0.27, BEAUTY),
        Heading::figures(t!(text, "inspector-kind-bps"), 0.28, TEXT),
        Heading::figures(t!(text, "inspector-pays"), 0.2, INCOME),
    ];
    let rows = income
        .kinds
        .iter()
        .filter(|term| term.count > 0)
        .map(|term| {
            let times =
                |each, all| format!("{} × {} = {}", term.count, exact(each, 2), exact(all, 2));
            let (base, pays) = match term.item {
                Item::Creature(_) => (
                    times(term.bps_each, term.base_bps),
                    exact_rate(income.multiplied(term.base_bps)),
                ),
                _ => ("–".to_owned(), "–".to_owned()),
            };
            Row::of(
                term.item,
                [
                    view.name(term.item).to_owned(),
                    times(term.beauty_each, term.beauty),
                    base,
                    pays,
                ],
            )
        });
    let total = Row::strong([
        t!(text, "total"),
        exact(income.beauty, 2),
        exact(income.base_bps, 2),
        exact_rate(income.bps),
    ]);
    let rows: Vec<_> = rows.chain([total]).collect();
    table::show(ui, view, &headings, rows);
}

fn upgrades(ui: &mut Ui, view: &mut View) {
    let (sea, text) = (view.sea, view.text);
    let headings = [
        Heading::words(t!(text, "inspector-upgrade"), 0.25),
        Heading::figures(t!(text, "inspector-owned"), 0.27, TEXT),
        Heading::figures(t!(text, "inspector-counts-as"), 0.28, TEXT),
        Heading::figures(t!(text, "inspector-product"), 0.2, INCOME),
    ];
    let rows = sea.income().upgrades.iter().map(|term| {
        let item = Item::Upgrade(term.id);
        let owned = if term.owned {
            t!(text, "inspector-yes")
        } else {
            t!(text, "inspector-not-yet")
        };
        Row::of(
            item,
            [
                view.name(item).to_owned(),
                owned,
                format!("×{}", term.multiplier),
                exact(term.product, 6),
            ],
        )
    });
    let rows: Vec<_> = rows.collect();
    table::show(ui, view, &headings, rows);
}
