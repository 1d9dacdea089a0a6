//! What can be wrong with a role that a manager chose.

use strum::{EnumString, IntoStaticStr};

/// Why the bot cannot give a role, or take it back. Stored by name, so never rename a variant.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum RoleProblem {
    Gone,
    /// It is @everyone, or belongs to an app or a subscription.
    Automatic,
    /// It has a permission that @everyone lacks.
    HasPowers,
    /// A channel lets it moderate.
    HasChannelPowers,
    NoPermission,
    TooHigh,
    TwoFactor,
    /// Discord refused, and does not say whether for [`Self::NoPermission`] or [`Self::TooHigh`].
    Refused,
}

/// Why mentioning a role would notify nobody.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PingProblem {
    Gone,
    NotMentionable,
}
