//! The front end that needs no Discord.

mod backup;
mod coach;
mod doctor;
mod hint;
mod play;

use clap::builder::{PossibleValuesParser, TypedValueParser};

pub use backup::{backup, restore};
pub use coach::Coach;
pub use doctor::{doctor, open_store};
pub use hint::Hint;
pub use play::Play;

use crate::named::Named;

/// Parses a flag that takes one of `T`'s names.
fn one_of<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::all().map(T::name)).try_map(|name| T::named(&name).ok_or("not one of the choices"))
}
