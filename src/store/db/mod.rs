//! Connections, statements and rows. It knows no table.

mod connect;
mod error;
mod readers;
mod scrub;
mod sql;
mod values;
mod writer;

pub use connect::{FULL_FSYNC, connection_url, file_url, in_time, is_sqlite, pool, set_pragmas, verify_file};
pub use error::{DamageFlag, Error, Result};
pub use readers::{Readers, fetch};
pub use sql::{Statement, bind, placeholders, sql};
pub(crate) use values::from_columns;
pub use values::{Columns, FromColumns, Value, to_json, unreadable};
pub use writer::{Urgency, Writer};
