//! Connections, statements and rows. It knows no table.

mod connect;
mod error;
mod scrub;
mod sql;
mod values;
mod writer;

pub use connect::{
    Connections, FULL_FSYNC, connection_url, fetch, file_url, in_time, is_sqlite, set_pragmas, verify_file,
};
pub use error::{Error, Result};
pub use sql::{Statement, bind, placeholders, sql};
pub(crate) use values::from_columns;
pub use values::{Columns, FromColumns, Value, Values, to_json, unreadable};
pub use writer::{Urgency, Writer};
