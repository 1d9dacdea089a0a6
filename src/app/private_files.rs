//! Keeps the token, the database and its copies from the machine's other users.

use std::fs::File;
use std::io::{ErrorKind, Result};
use std::path::Path;

/// Creates an empty file that only its owner can read.
pub fn create_private(file: &Path) -> Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(file)?;
    if cfg!(windows) { keep_to_owner(file) } else { Ok(()) }
}

/// Takes other users' permissions away from a database, and from the files that SQLite keeps beside it.
pub fn keep_database_to_owner(database: &Path) -> Result<()> {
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
pub fn keep_to_owner(file: &Path) -> Result<()> {
    use std::os::unix::fs::PermissionsExt;

    let metadata = file.metadata()?;
    match metadata.permissions().mode() {
        mode if mode & 0o077 == 0 || !metadata.is_file() => Ok(()),
        mode => std::fs::set_permissions(file, PermissionsExt::from_mode(mode & 0o600)),
    }
}

/// Replaces the file's access list with one that names this user alone, and inherits nothing from its folder.
#[cfg(windows)]
pub fn keep_to_owner(file: &Path) -> Result<()> {
    use windows_permissions::constants::{SeObjectType, SecurityInformation};
    use windows_permissions::{LocalBox, SecurityDescriptor, utilities, wrappers};

    if !file.metadata()?.is_file() {
        return Ok(());
    }
    // In Windows's notation: a protected list, which allows all file access to one user.
    let list: LocalBox<SecurityDescriptor> = format!("D:P(A;;FA;;;{})", *utilities::current_process_sid()?).parse()?;
    let parts = SecurityInformation::Dacl | SecurityInformation::ProtectedDacl;
    wrappers::SetNamedSecurityInfo(file, SeObjectType::SE_FILE_OBJECT, parts, None, None, list.dacl(), None)
}
