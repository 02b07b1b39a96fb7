//! Cells, and the houses that stand on them.

use crate::aquarium::catalog::{Catalog, HouseId, ROWS, ZoneId};

/// One cell of the seabed. Cells sort in grid order: by zone, back to front, left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub zone: ZoneId,
    pub row: u32,
    /// From the left of the zone.
    pub column: u32,
}

impl Cell {
    pub fn all_in(zone: ZoneId, columns: u32) -> impl Iterator<Item = Self> {
        (0..ROWS).flat_map(move |row| (0..columns).map(move |column| Self { zone, row, column }))
    }

    pub fn steps_to(self, other: Self) -> u64 {
        u64::from(self.row.abs_diff(other.row)) + u64::from(self.column.abs_diff(other.column))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House {
    /// The back-left cell of its footprint.
    pub cell: Cell,
    pub kind: HouseId,
}

impl House {
    pub fn is_inside_zone(self, catalog: &Catalog, columns: u32) -> bool {
        let size = catalog[self.kind].size;
        self.cell.column <= columns - size.columns && self.cell.row <= ROWS - size.rows
    }

    /// Both houses must be inside their zones.
    pub fn overlaps(self, other: Self, catalog: &Catalog) -> bool {
        let (a, a_size) = (self.cell, catalog[self.kind].size);
        let (b, b_size) = (other.cell, catalog[other.kind].size);
        a.zone == b.zone
            && a.column < b.column + b_size.columns
            && b.column < a.column + a_size.columns
            && a.row < b.row + b_size.rows
            && b.row < a.row + a_size.rows
    }
}
