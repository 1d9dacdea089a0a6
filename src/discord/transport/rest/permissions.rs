//! Permissions as Discord sends them: a number of any length, in a string.

use num_bigint::BigUint;
use serde::{Deserialize, Deserializer, de};
use serenity::all::Permissions;

/// serenity's `Permissions` fails on a number over 64 bits, and drops the bits that it has no name for.
#[derive(Default)]
pub struct PermissionBits(BigUint);

impl PermissionBits {
    /// The first 64, which hold every permission that the bot asks about.
    pub fn known(&self) -> Permissions {
        Permissions::from_bits_retain(self.0.iter_u64_digits().next().unwrap_or(0))
    }

    /// An administrator has them all.
    pub fn in_effect(&self) -> Permissions {
        if self.known().administrator() { Permissions::all() } else { self.known() }
    }

    pub fn contains(&self, other: &Self) -> bool {
        &self.0 & &other.0 == other.0
    }
}

impl<'de> Deserialize<'de> for PermissionBits {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from)?.parse().map(Self).map_err(de::Error::custom)
    }
}
