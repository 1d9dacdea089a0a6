//! The packs that a server can play, and adding and removing its own.

mod library;
mod uploads;

pub use library::{Listed, Packs, built_in_pack};
pub use uploads::{AddPackRefusal, MOST_PACKS, NotOwnPack, PackFiles, ROOM_IN_A_SERVER, ROOM_IN_ALL_SERVERS};
