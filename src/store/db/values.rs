//! How each type is kept in a column, which is always a `BIGINT` or a `TEXT`.

use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp};
use sqlx::Row;
use sqlx::any::AnyRow;

use super::{Error, Result};
use crate::game::{Kind, Setup};
use crate::ids::{ChannelId, Day, EventId, GameId, MessageId, PlayerId, RaceId, RoleId, Scope, ServerId};
use crate::server::{AutoplayStop, Category, PostProblem, RoleProblem, ScheduledKind, Settings};
use crate::words::{Alphabet, Language, Layout};

/// A `NULL` keeps its type, because PostgreSQL remembers the types that a statement was first run with.
#[derive(Clone)]
pub enum Value {
    Integer(Option<i64>),
    Text(Option<String>),
}

/// A tuple of a statement's values.
pub trait Values {
    fn into_vec(self) -> Vec<Value>;
}

/// A row's columns, which are read from left to right.
pub struct Columns<'a> {
    row: &'a AnyRow,
    next: usize,
}

/// A value in one column, or a tuple or struct in several.
pub trait FromColumns: Sized {
    fn read(columns: &mut Columns<'_>) -> Result<Self>;
}

impl<'a> Columns<'a> {
    pub fn of(row: &'a AnyRow) -> Self {
        Self { row, next: 0 }
    }

    pub fn read<T: FromColumns>(&mut self) -> Result<T> {
        T::read(self)
    }
}

/// The error for a stored value that cannot be parsed. It omits the value, which may be an open game's word.
pub fn unreadable(what: &str) -> Error {
    Error::Failed(format!("a stored {what} is unreadable"))
}

pub fn to_json(value: &impl serde::Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|error| Error::Failed(error.to_string()))
}

/// Reads a struct's fields from a query's columns, in the order given.
macro_rules! from_columns {
    ($type:ident { $($field:ident),* }) => {
        impl $crate::store::db::FromColumns for $type {
            fn read(columns: &mut $crate::store::db::Columns<'_>) -> Result<Self> {
                Ok(Self { $($field: columns.read()?),* })
            }
        }
    };
}
pub(crate) use from_columns;

macro_rules! written_as {
    ($variant:ident: $($($type:ty),* => |$value:ident| $convert:expr;)*) => {$($(
        impl From<Option<$type>> for Value {
            fn from(value: Option<$type>) -> Self {
                Self::$variant(value.map(|$value| $convert))
            }
        }

        impl From<$type> for Value {
            fn from(value: $type) -> Self {
                Some(value).into()
            }
        }
    )*)*};
}

written_as! { Integer:
    i64 => |number| number;
    bool => |flag| flag.into();
    usize => |number| number.try_into().unwrap_or(i64::MAX);
    Timestamp => |instant| instant.as_microsecond();
    ChannelId, Day, EventId, GameId, MessageId, PlayerId, RaceId, RoleId => |id| id.0;
    // No server has a negative id.
    Scope => |scope| match scope { Scope::Server(server) => server.0, Scope::Direct(member) => -member.0 };
}

written_as! { Text:
    String => |text| text;
    &str, &String, Date => |text| text.to_string();
    AutoplayStop, Category, Kind, Language, PostProblem, RoleProblem, ScheduledKind => |name| name.into_str().to_owned();
}

macro_rules! read_from {
    ($stored:ty: $($($type:ty),* => $convert:expr;)*) => {$($(
        impl FromColumns for Option<$type> {
            fn read(columns: &mut Columns<'_>) -> Result<Self> {
                let convert: fn($stored) -> Self = $convert;
                let stored: Option<$stored> = columns.row.try_get(columns.next)?;
                columns.next += 1;
                stored.map(|stored| convert(stored).ok_or_else(|| unreadable(stringify!($type)))).transpose()
            }
        }

        impl FromColumns for $type {
            fn read(columns: &mut Columns<'_>) -> Result<Self> {
                columns.read::<Option<Self>>()?.ok_or_else(|| unreadable(stringify!($type)))
            }
        }
    )*)*};
}

read_from! { i64:
    i64 => Some;
    ChannelId, Day, EventId, GameId, MessageId, PlayerId, RaceId, RoleId, ServerId => |number| Some(number.into());
    usize => |count| Some(count.try_into().unwrap_or(0));
    bool => |count| Some(count > 0);
    Timestamp => |microseconds| Timestamp::from_microsecond(microseconds).ok();
    // Never negative, even if the clock was put back.
    SignedDuration => |microseconds| Some(SignedDuration::from_micros(microseconds.max(0)));
    Scope => |id| Some(if id < 0 { Scope::Direct(PlayerId(id.saturating_neg())) } else { Scope::Server(ServerId(id)) });
}

read_from! { String:
    String => Some;
    AutoplayStop, Date, Kind, Language, PostProblem, RoleProblem => |text| text.parse().ok();
    Alphabet, Layout, Settings, Setup => |json| serde_json::from_str(&json).ok();
}

/// Implements both traits for a tuple of this length, and for every shorter one.
macro_rules! tuples {
    ($($first:ident $(, $rest:ident)*)?) => {
        #[allow(non_snake_case)]
        impl<$($first: Into<Value>, $($rest: Into<Value>),*)?> Values for ($($first, $($rest),*)?) {
            fn into_vec(self) -> Vec<Value> {
                let ($($first, $($rest),*)?) = self;
                vec![$($first.into(), $($rest.into()),*)?]
            }
        }
        $(
            impl<$first: FromColumns, $($rest: FromColumns),*> FromColumns for ($first, $($rest),*) {
                fn read(columns: &mut Columns<'_>) -> Result<Self> {
                    Ok((columns.read()?, $(columns.read::<$rest>()?),*))
                }
            }
            tuples!($($rest),*);
        )?
    };
}
tuples!(A, B, C, D, E, F, G, H, I, J, K, L, M);
