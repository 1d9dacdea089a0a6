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

/// Every imported, `crate` or `super` path in `tokens`, relative to the crate's root. `crate::a::{b, c}` gives `a/b` and `a/c`.
fn paths_in(tokens: TokenStream, module: &Path, prefix: Option<&Path>) -> BTreeSet<PathBuf> {
    let (mut found, mut path) = (BTreeSet::new(), prefix.map(Path::to_owned));
    for token in tokens {
        match (token, &mut path) {
            (TokenTree::Punct(mark), _) if mark.as_char() == ':' => {}
            (TokenTree::Ident(name), _) if name == "use" => path = Some(module.to_owned()),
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

/// The module that defines `path`, however many others pass it on.
fn definer<'a>(path: &Path, imports: &'a BTreeMap<PathBuf, BTreeSet<PathBuf>>) -> Option<&'a PathBuf> {
    let (module, its_paths) = path.ancestors().find_map(|module| imports.get_key_value(module))?;
    let name = path.strip_prefix(module).unwrap().iter().next();
    let is_source = |it: &&PathBuf| it.file_name() == name && it.parent() != Some(module) && it.starts_with(module);
    let is_passed_on = |it: &&PathBuf| imports.contains_key(it.parent().unwrap());
    its_paths.iter().filter(is_source).find(is_passed_on).map_or(Some(module), |source| definer(source, imports))
}

/// A file may use what is defined in the `mod.rs` of a folder that it is in.
#[test]
fn no_files_import_each_other_in_a_circle() {
    let imports = imports();
    let mut left = BTreeMap::from_iter(imports.iter().map(|(user, paths)| {
        let used = paths.iter().filter_map(|path| definer(path, &imports));
        (user, BTreeSet::from_iter(used.filter(|used| !user.starts_with(used))))
    }));
    // Repeatedly removes a file that imports none of the rest, or that none of them imports.
    while let Some((&end, _)) = left.iter().find(|(file, used)| {
        used.iter().all(|it| !left.contains_key(it)) || left.values().all(|used| !used.contains(*file))
    }) {
        left.remove(end);
    }
    assert_eq!(Vec::from_iter(left.into_keys()), Vec::<&PathBuf>::new());
}
