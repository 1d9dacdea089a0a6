//! How well an explanation fits part of a file.

/// Whatever is only `Possible` is tried both ways, and becomes a question if that changes the pack.
#[derive(Clone, Copy, PartialEq)]
pub enum Fit {
    Unlikely,
    Possible,
    Plain,
}

impl Fit {
    pub fn new(is_possible: bool, is_plain: bool) -> Self {
        match (is_possible, is_plain) {
            (false, _) => Self::Unlikely,
            (true, false) => Self::Possible,
            (true, true) => Self::Plain,
        }
    }
}

/// Whether over half of `items` pass the test.
pub fn most<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    items.iter().filter(|item| test(item)).count() * 2 > items.len()
}

/// Whether there are `items`, and nine in ten pass the test.
pub fn nearly_all<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    !items.is_empty() && items.iter().filter(|item| test(item)).count() * 10 >= items.len() * 9
}
