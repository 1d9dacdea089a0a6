//! Flags that take one of a fixed set of names.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

pub fn one_of<T: VariantArray + Copy + Into<&'static str> + Send + Sync>() -> impl TypedValueParser<Value = T> {
    let choices = || T::VARIANTS.iter().copied();
    PossibleValuesParser::new(choices().map(T::into))
        .try_map(move |name| choices().find(|&choice| choice.into() == name).ok_or("not one of the choices"))
}
