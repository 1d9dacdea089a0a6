//! Keeps the database and its backups from the machine's other users, because they hold every open game's word.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

/// Creates an empty file that only its owner can read. SQLite gives a database's log the same permissions.
pub fn create_private(file: &Path) -> io::Result<()> {
    let mut options = fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(file).map(drop)
}

/// Takes other users' permissions away from a database, and from the files that SQLite keeps beside it.
pub fn make_private(database: &Path) -> io::Result<()> {
    // SQLite follows a link, and puts those files beside its target.
    let database = database.canonicalize()?.into_os_string();
    for suffix in ["", "-wal", "-shm"] {
        let mut file = database.clone();
        file.push(suffix);
        match keep_to_owner(file.as_ref()) {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            result => result?,
        }
    }
    Ok(())
}

#[cfg(unix)]
fn keep_to_owner(file: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;

    let metadata = file.metadata()?;
    match metadata.permissions().mode() {
        mode if mode & 0o077 == 0 || !metadata.is_file() => Ok(()),
        mode => fs::set_permissions(file, fs::Permissions::from_mode(mode & 0o600)),
    }
}

/// On Windows a file takes its permissions from its folder.
#[cfg(not(unix))]
fn keep_to_owner(_: &Path) -> io::Result<()> {
    Ok(())
}
