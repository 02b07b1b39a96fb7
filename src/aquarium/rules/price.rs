//! What the next one of a kind costs, and what the last one returns.

use super::Bubbles;

/// The prices of the next ones, starting with `owned` already owned: ⌈base × 1.15^owned⌉.
///
/// 1.15 has no exact binary form, so a power of it can land just above a whole price and be
/// rounded up a bubble too far. Steps of 23 ÷ 20 are exact there, and alike on every system.
pub fn prices(base_cost: Bubbles, owned: u32) -> impl Iterator<Item = Bubbles> {
    std::iter::successors(Some(base_cost), |price| Some(price * 23.0 / 20.0))
        .skip(owned as usize)
        .map(f64::ceil)
}

/// The cost of `count` more.
pub fn total(base_cost: Bubbles, owned: u32, count: u32) -> Bubbles {
    prices(base_cost, owned).take(count as usize).sum()
}

/// Half the price of the last one owned, rounded down.
pub fn refund(base_cost: Bubbles, owned: u32) -> Bubbles {
    (total(base_cost, owned.saturating_sub(1), 1) / 2.0).floor()
}

/// In pearls, for `count` more of a special house when `bought` have been. Each costs five times
/// the last, so that one stays a showpiece and pearls always have a use.
pub fn special(base_cost: f64, bought: u32, count: u32) -> f64 {
    // The ceiling keeps the price finite for any count that a file can hold.
    (bought..bought + count)
        .map(|before| base_cost * 5_f64.powi(before.min(100) as i32))
        .fold(0.0, |sum, it| sum + it)
}
