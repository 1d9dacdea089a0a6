//! The front end for a terminal: `play`, `hint` and `coach`. It needs no token and knows nothing of Discord.

mod coach;
mod hint;
mod lines;
mod play;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

pub use coach::CoachArgs;
pub use hint::HintArgs;
pub use play::PlayArgs;

/// Parses a flag that takes one of a fixed set of names.
fn one_of<T: VariantArray + Copy + Into<&'static str> + Send + Sync>() -> impl TypedValueParser<Value = T> {
    let choices = || T::VARIANTS.iter().copied();
    PossibleValuesParser::new(choices().map(T::into))
        .try_map(move |name| choices().find(|&choice| choice.into() == name).ok_or("not one of the choices"))
}
