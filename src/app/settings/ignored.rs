//! Finds what a host meant as a setting, but the bot does not read.

use std::path::Path;

use strsim::damerau_levenshtein;

use super::env_file::{Line, PATH};

const SETTINGS: [&str; 11] = [
    "DISCORD_TOKEN",
    "DISCORD_TOKEN_FILE",
    "DISCORD_API_URL",
    "DATABASE_URL",
    "WORDS_DIR",
    "STATUS_ADDR",
    "HEALTH_SOCKET",
    "HTTPS_PROXY",
    "SHARD_IDS",
    "SHARD_COUNT",
    "RUST_LOG",
];
/// What editors and file managers make of the name `.env`.
const MISNAMED_FILES: [&str; 4] = [".env.txt", ".env.rtf", "env.txt", "env"];

pub fn misnamed_files() -> impl Iterator<Item = String> {
    let files = MISNAMED_FILES.into_iter().filter(|name| Path::new(name).is_file());
    let folder = "`.env` is a folder, so it is not read. Docker makes one when the file to mount is missing.";
    let folder = Path::new(PATH).is_dir().then(|| folder.to_owned());
    files.map(|name| format!("The file {name} is not read. Its name has to be exactly .env.")).chain(folder)
}

/// Only a line's number is given unless its name is nearly a setting's, because the rest could be part of a token.
pub fn in_file(line: &Line) -> Option<String> {
    let Line { number, name, .. } = line;
    if SETTINGS.contains(&name.as_str()) {
        return None;
    }
    Some(match nearest(name, 3) {
        Some(meant) => format!("{name} on line {number} of .env is ignored. Did you mean {meant}?"),
        None => format!("Line {number} of .env is ignored. The settings are {}.", SETTINGS.join(", ")),
    })
}

/// Most of the environment is other programs', so only a name that is very near counts. `http_proxy` is no slip.
pub fn in_environment(name: &str) -> Option<String> {
    let meant = nearest(name, 6).filter(|&meant| meant != name && meant != "HTTPS_PROXY")?;
    Some(format!("{name} in the environment is ignored. Did you mean {meant}?"))
}

/// The setting that `name` is nearest to, in any case, allowing one slip in every `letters_a_slip` letters.
fn nearest(name: &str, letters_a_slip: usize) -> Option<&'static str> {
    let slips = SETTINGS.map(|setting| (damerau_levenshtein(&name.to_uppercase(), setting), setting));
    let near = slips.into_iter().filter(|(slips, setting)| slips * letters_a_slip <= setting.len());
    near.min().map(|(_, setting)| setting)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_setting_in_the_example_is_known() {
        let example = include_str!("../../../.env.example");
        let mut names =
            Vec::from_iter(example.lines().filter_map(|line| Some(line.split_once('=')?.0.trim_matches('#'))));
        let mut known = SETTINGS;
        names.sort_unstable();
        known.sort_unstable();
        assert_eq!(names, known);
    }

    #[test]
    fn other_programs_variables_pass_and_slips_do_not() {
        for name in ["DATABASE_URL", "WORK_DIR", "RUST_LIB", "DATABASE_HOST", "PATH", "DISCORD_APP_ID", "http_proxy"] {
            assert_eq!(in_environment(name), None);
        }
        for name in ["DATABSE_URL", "database_url", "DATABASE_URI", "DATABAES_URL"] {
            assert!(in_environment(name).unwrap().ends_with("Did you mean DATABASE_URL?"));
        }
    }
}
