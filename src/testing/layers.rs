//! Checks that imports between modules follow the table of layers in `docs/architecture.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};

use super::source_files;

/// The modules in the table of layers, from top to bottom, such as `discord/ui`.
fn layers() -> Vec<PathBuf> {
    let map = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/architecture.md")).unwrap();
    let first_cells = map.lines().filter_map(|line| Some(line.strip_prefix("| `")?.split_once('`')?.0));
    first_cells
        .filter(|name| name.ends_with('/') || name.ends_with(".rs"))
        .map(|name| Path::new(name).with_extension(""))
        .collect()
}

/// Every `crate` or `super` path in `tokens`, relative to the crate's root. `crate::a::{b, c}` gives `a/b` and `a/c`.
fn paths_in(tokens: TokenStream, module: &Path, prefix: Option<&Path>) -> BTreeSet<PathBuf> {
    let (mut found, mut path) = (BTreeSet::new(), prefix.map(Path::to_owned));
    for token in tokens {
        match (token, &mut path) {
            (TokenTree::Punct(mark), _) if mark.as_char() == ':' => {}
            (TokenTree::Ident(name), _) if name == "crate" => path = Some(PathBuf::new()),
            (TokenTree::Ident(name), _) if name == "super" => {
                path = path.as_deref().unwrap_or(module).parent().map(Path::to_owned)
            }
            (TokenTree::Ident(name), Some(path)) => path.push(name.to_string()),
            (TokenTree::Group(group), _) => found.extend(paths_in(group.stream(), module, path.take().as_deref())),
            _ => found.extend(std::mem::replace(&mut path, prefix.map(Path::to_owned))),
        }
    }
    found.into_iter().chain(path).collect()
}

fn imports() -> BTreeMap<PathBuf, BTreeSet<PathBuf>> {
    let import = |(file, tokens): (PathBuf, TokenStream)| {
        let module = if file.ends_with("mod.rs") { file.parent().unwrap().to_owned() } else { file.with_extension("") };
        let paths = paths_in(tokens, &module, None);
        (module, paths)
    };
    source_files().into_iter().map(import).collect()
}

#[test]
fn every_module_is_on_the_map_and_uses_only_those_below_it() {
    let layers = layers();
    let layer_of = |path: &Path| layers.iter().rposition(|layer| path.starts_with(layer));
    for (module, paths) in imports().into_iter().filter(|(module, _)| !matches!(module.to_str(), Some("lib" | "main")))
    {
        let own = layer_of(&module).unwrap_or_else(|| panic!("{module:?} is not on the map"));
        let above: Vec<_> = paths.iter().filter(|path| layer_of(path).is_some_and(|used| used < own)).collect();
        assert!(above.is_empty(), "{module:?} uses {above:?}");
    }
}

/// A file may use the types in its own folder's `mod.rs`.
#[test]
fn no_files_in_one_folder_import_each_other_in_a_circle() {
    let mut left = imports();
    let uses = |user: &Path, paths: &BTreeSet<PathBuf>, other: &Path| {
        user != other && user.parent() == other.parent() && paths.iter().any(|path| path.starts_with(other))
    };
    // Repeatedly removes a file that imports none of the rest. Any file left is in a cycle, or depends on one.
    while let Some(leaf) = left.iter().find(|(user, paths)| !left.keys().any(|other| uses(user, paths, other))) {
        left.remove(&leaf.0.clone());
    }
    assert_eq!(Vec::from_iter(left.into_keys()), Vec::<PathBuf>::new());
}
