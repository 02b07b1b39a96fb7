mod keeping;
mod mutated;
mod reading;

use super::*;
use crate::catalog::Catalog;
use crate::economy::Mend;
use crate::samples::{self, FIVE_ZONES, FULL, NEW};

fn parse(bytes: impl AsRef<[u8]>) -> Result<(Save, Vec<Mend>), ReadError> {
    Save::parse(bytes.as_ref(), Catalog::built_in())
}
