//! Expands a Hunspell dictionary into its words: a prefix and two suffixes at most, and no compounds.

use std::collections::{HashMap, HashSet};

use anyhow::Result;

use crate::sources::Sources;

/// No affix takes so much off a longer stem that it could be played.
const LONGEST_STEM: usize = 16;

#[derive(Default)]
struct Rules<'a> {
    /// The value of each setting, such as `FLAG` or `NEEDAFFIX`.
    settings: HashMap<&'a str, &'a str>,
    prefixes: HashMap<&'a str, Vec<Affix<'a>>>,
    suffixes: HashMap<&'a str, Vec<Affix<'a>>>,
}

struct Affix<'a> {
    strip: &'a str,
    add: &'a str,
    /// The flags of the word that it makes.
    flags: Vec<&'a str>,
    /// For each letter at that end of the stem: whether the letters given are the ones allowed, and those letters.
    condition: Vec<(bool, String)>,
    /// Whether it may go with an affix at the other end.
    combines: bool,
}

/// Calls `visit` with each stem and all its words. `name` is the path of the two files, less `.aff` and `.dic`.
pub fn expand(
    sources: &Sources,
    name: &str,
    takes_apostrophes: bool,
    mut visit: impl FnMut(&str, Vec<String>),
) -> Result<()> {
    let (affixes, stems) = (sources.read(&format!("{name}.aff"))?, sources.read(&format!("{name}.dic"))?);
    let rules = Rules::parse(&affixes, takes_apostrophes);
    let entries = stems.lines().skip(1).filter_map(|line| line.split('\t').next());
    let entries = Vec::from_iter(entries.map(|entry| rules.split_flags(entry.trim())));
    let forbidden = entries.iter().filter(|(_, flags)| rules.has(flags, "FORBIDDENWORD"));
    let forbidden: HashSet<&str> = forbidden.map(|(stem, _)| *stem).collect();
    for (stem, flags) in &entries {
        if stem.chars().count() <= LONGEST_STEM && !rules.has(flags, "FORBIDDENWORD") && !rules.is_bound(flags) {
            let mut words = rules.words(stem, flags);
            words.retain(|word| !forbidden.contains(word.as_str()));
            visit(stem, words);
        }
    }
    Ok(())
}

impl<'a> Rules<'a> {
    fn parse(file: &'a str, takes_apostrophes: bool) -> Self {
        let (mut rules, mut combines) = (Self::default(), false);
        for line in file.lines() {
            match Vec::from_iter(line.split_whitespace())[..] {
                ["PFX" | "SFX", _, mark @ ("Y" | "N"), count, ..] if count.parse::<u32>().is_ok_and(|n| n > 0) => {
                    combines = mark == "Y";
                }
                [end @ ("PFX" | "SFX"), flag, strip, add, condition, ..] => {
                    let (add, flags) = rules.split_flags(add);
                    let [strip, add] = [strip, add].map(|text| if text == "0" { "" } else { text });
                    let is_plain = add.chars().all(|it| it.is_lowercase() || (takes_apostrophes && it == '\''));
                    if is_plain && !rules.is_bound(&flags) {
                        let affix = Affix { strip, add, flags, condition: parse_condition(condition), combines };
                        let affixes = if end == "PFX" { &mut rules.prefixes } else { &mut rules.suffixes };
                        affixes.entry(flag).or_default().push(affix);
                    }
                }
                [name, value, ..] => rules.settings.extend([(name, value)]),
                _ => {}
            }
        }
        rules
    }

    fn split_flags(&self, entry: &'a str) -> (&'a str, Vec<&'a str>) {
        let Some((word, flags)) = entry.split_once('/') else { return (entry, Vec::new()) };
        let flags = match self.settings.get("FLAG") {
            Some(&"num") => flags.split(',').collect(),
            Some(&"long") => (0..flags.len()).step_by(2).filter_map(|at| flags.get(at..at + 2)).collect(),
            _ => flags.split_inclusive(|_| true).collect(),
        };
        (word, flags)
    }

    fn has(&self, flags: &[&str], setting: &str) -> bool {
        self.settings.get(setting).is_some_and(|flag| flags.contains(flag))
    }

    fn is_bound(&self, flags: &[&str]) -> bool {
        self.has(flags, "ONLYINCOMPOUND")
    }

    fn words(&self, stem: &str, flags: &[&str]) -> Vec<String> {
        let mut words = Vec::new();
        self.add(stem, flags, 2, &mut words);
        for prefix in named_by(&self.prefixes, flags).filter(|prefix| prefix.fits(stem.chars())) {
            let Some(word) = stem.strip_prefix(prefix.strip).map(|rest| [prefix.add, rest].concat()) else { continue };
            self.add(&word, &prefix.flags, 2, &mut words);
            let suffixes = named_by(&self.suffixes, flags).filter(|suffix| prefix.combines && suffix.combines);
            self.add_suffixed(&word, suffixes, 2, &mut words);
        }
        words
    }

    /// Adds `word`, and what it makes with up to `suffixes` more suffixes.
    fn add(&self, word: &str, flags: &[&str], suffixes: u8, words: &mut Vec<String>) {
        words.extend((!self.has(flags, "NEEDAFFIX")).then(|| word.to_owned()));
        if suffixes > 0 {
            self.add_suffixed(word, named_by(&self.suffixes, flags), suffixes, words);
        }
    }

    fn add_suffixed(&self, word: &str, next: impl Iterator<Item = &'a Affix<'a>>, most: u8, words: &mut Vec<String>) {
        for suffix in next {
            let start = word.chars().count().checked_sub(suffix.condition.len());
            if let (Some(rest), Some(start)) = (word.strip_suffix(suffix.strip), start)
                && suffix.fits(word.chars().skip(start))
            {
                self.add(&[rest, suffix.add].concat(), &suffix.flags, most - 1, words);
            }
        }
    }
}

impl Affix<'_> {
    fn fits(&self, mut letters: impl Iterator<Item = char>) -> bool {
        self.condition.iter().all(|(allowed, set)| letters.next().is_some_and(|it| set.contains(it) == *allowed))
    }
}

fn named_by<'a>(affixes: &'a HashMap<&str, Vec<Affix<'a>>>, flags: &[&str]) -> impl Iterator<Item = &'a Affix<'a>> {
    flags.iter().filter_map(|&flag| affixes.get(flag)).flatten()
}

/// A condition is a row of letters, `.`, `[abc]` and `[^abc]`.
fn parse_condition(text: &str) -> Vec<(bool, String)> {
    let (mut characters, mut condition) = (text.chars(), Vec::new());
    while let Some(character) = characters.next() {
        condition.push(match character {
            '.' => (false, String::new()),
            '[' => {
                let set: String = characters.by_ref().take_while(|&inside| inside != ']').collect();
                (!set.starts_with('^'), set)
            }
            letter => (true, letter.into()),
        });
    }
    condition
}
