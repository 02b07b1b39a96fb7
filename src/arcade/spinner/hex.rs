//! The cluster's grid, in cube coordinates.

use kurbo::Vec2;

/// A fruit's diameter, and so the distance between neighbours.
pub const DIAMETER: f64 = 30.0;
const ROW: f64 = DIAMETER * 0.866_025_403_784_438_6;

/// The third coordinate is whatever makes the sum zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hex {
    pub q: i32,
    pub r: i32,
}

impl Hex {
    pub const PIVOT: Self = Self { q: 0, r: 0 };

    pub fn s(self) -> i32 {
        -self.q - self.r
    }

    pub fn ring(self) -> i32 {
        self.q.abs().max(self.r.abs()).max(self.s().abs())
    }

    /// The cells of the first `rings` rings, without the pivot.
    pub fn within(rings: i32) -> impl Iterator<Item = Self> {
        let square =
            (-rings..=rings).flat_map(move |q| (-rings..=rings).map(move |r| Self { q, r }));
        square.filter(move |it| (1..=rings).contains(&it.ring()))
    }

    pub fn neighbours(self) -> [Self; 6] {
        [(1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1)].map(|(q, r)| Self {
            q: self.q + q,
            r: self.r + r,
        })
    }

    /// The cell's offset from the pivot, before the cluster is turned.
    pub fn offset(self) -> Vec2 {
        Vec2::new(
            DIAMETER * (f64::from(self.q) + f64::from(self.r) / 2.0),
            ROW * f64::from(self.r),
        )
    }

    pub fn containing(offset: Vec2) -> Self {
        let r = offset.y / ROW;
        let q = offset.x / DIAMETER - r / 2.0;
        let exact = [q, r, -q - r];
        let [q, r, s] = exact.map(f64::round);
        let [off_q, off_r, off_s] = exact.map(|it| (it - it.round()).abs());
        // The coordinate that was rounded furthest gives way, so that the three still sum to zero.
        let (q, r) = if off_q > off_r && off_q > off_s {
            (-r - s, r)
        } else if off_r > off_s {
            (q, -q - s)
        } else {
            (q, r)
        };
        Self {
            q: q as i32,
            r: r as i32,
        }
    }
}
