//! A pack's clues, and keeping any clue from spelling out its answer.

use super::list::from_first_line_where;
use super::{Language, is_article, is_letter, letters_of};

/// An answer this long is blanked even inside another word. Shorter ones occur by chance, like CAT in "domesticated".
const SHORTEST_BLANKED_INSIDE: usize = 5;

const VOWELS: &str = "AEIOUYÅÄÖÜİĄĘÓАЕИОУЫЭЮЯІЇЄ";
/// Endings that a relative may have, each with the fewest letters that make a stem for it.
const ENDINGS: [(&str, usize); 3] = [("S", 3), ("ED", 4), ("ING", 4)];

/// An answer, a tab and its clue on each line, sorted by answer. A pack keeps its spellings in the same form.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Clues(String);

impl Clues {
    /// Takes text that is already sorted, as [`text`](Self::text) returns it.
    pub fn from_sorted(text: String) -> Self {
        Self(text)
    }

    /// Takes lines in any order. An answer with several clues keeps the first.
    pub fn from_lines(text: String) -> Self {
        let mut lines: Vec<&str> = text.split_inclusive('\n').collect();
        // Breaking ties by address keeps the original order, without the extra memory of a stable sort.
        lines.sort_unstable_by_key(|&line| (answer_in(line), line.as_ptr()));
        lines.dedup_by_key(|line| answer_in(line));
        Self(lines.concat())
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    pub fn of(&self, answer: &str) -> Option<&str> {
        let line = from_first_line_where(&self.0, |line| answer_in(line) >= answer).lines().next()?;
        line.strip_prefix(answer)?.strip_prefix('\t').filter(|found| !found.is_empty())
    }
}

/// The answer that a line of clues is for, or all of a line that has no clue.
pub fn answer_in(line: &str) -> &str {
    line.split_once('\t').map_or(line, |(answer, _)| answer)
}

/// Puts "…" in place of the words of a tidied `clue` that spell the folded `answer`, however spaced or hyphenated.
pub fn without_answer(clue: &str, answer: &str, language: Language) -> String {
    // The answer's alphabet may have other forms of some letters than the clue folds to.
    let (answer, mut words) = (letters_of(&language.fold(answer)), Vec::from_iter(clue.split(' ')));
    let folded: Vec<String> = words.iter().map(|word| language.fold(word)).collect();
    // Each run of letters, with the index of the word that it is in.
    let runs = folded.iter().enumerate().flat_map(|(at, word)| word.split(|c| !is_letter(c)).map(move |run| (at, run)));
    let runs: Vec<(usize, &str)> = runs.filter(|(_, run)| !run.is_empty()).collect();
    let blank_inside = answer.chars().count() >= SHORTEST_BLANKED_INSIDE;
    for (start, &(first, run)) in runs.iter().enumerate() {
        let inside = (blank_inside && run.contains(&answer)).then_some(first);
        if let Some(last) = inside.or_else(|| spelled_by(runs.get(start..)?, &answer, language)) {
            words.get_mut(first..=last).unwrap_or_default().fill("…");
        }
    }
    words.dedup_by(|next, word| *next == "…" && *word == "…");
    words.join(" ")
}

/// Puts "…" in place of each word of `meaning` that looks like a form, a part or an offshoot of the folded `answer`.
pub fn without_relatives(meaning: &str, answer: &str, language: Language) -> String {
    let answer = letters_of(answer);
    let is_relative = |run: &str| {
        let stems =
            ENDINGS.iter().filter_map(|(ending, least)| run.strip_suffix(ending).filter(|it| it.len() >= *least));
        !is_article(run, Some(language)) && stems.chain([run]).any(|stem| are_alike(stem, &answer))
    };
    let has_relative = |word: &str| language.fold(word).split(|it| !is_letter(it)).any(is_relative);
    Vec::from_iter(meaning.split(' ').map(|word| if has_relative(word) { "…" } else { word })).join(" ")
}

/// Goes by spelling alone, and would rather blank a stranger than show a relative.
fn are_alike(one: &str, other: &str) -> bool {
    let [short, long] = if one.chars().count() <= other.chars().count() { [one, other] } else { [other, one] };
    let (length, shared) = (short.chars().count(), short.chars().zip(long.chars()).take_while(|(a, b)| a == b).count());
    let is_vowel = |letter: char| VOWELS.contains(letter);
    let consonants = |word: &str| word.replace(is_vowel, "");
    // ICE and ICING, or DRY and DRIED.
    let changes_last_vowel =
        shared + 1 == length && short.ends_with(is_vowel) && long.chars().nth(shared).is_some_and(is_vowel);
    match length {
        ..=2 => false,
        // PAY ends REPAY, but AND is no part of BRAND.
        3 => {
            shared == 3 || changes_last_vowel || long.strip_suffix(short).is_some_and(|start| start.contains(is_vowel))
        }
        // The last is for SING and SONG.
        _ => {
            shared >= 4
                || changes_last_vowel
                || long.contains(short)
                || (shared > 0 && consonants(short) == consonants(long))
        }
    }
}

/// If the first of `runs` together spell `answer`, bare or with an ending, the index of the word in which that ends.
fn spelled_by(runs: &[(usize, &str)], mut answer: &str, language: Language) -> Option<usize> {
    let is_ending = |rest: &str| ["", "S", "ES"].iter().chain(language.joined_endings()).any(|it| *it == rest);
    for &(at, run) in runs {
        if run.strip_prefix(answer).is_some_and(is_ending) {
            return Some(at);
        }
        answer = answer.strip_prefix(run)?;
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_has_its_own_first_clue() {
        let clues = Clues::from_lines("ICE CREAM\tsweet\nICE\tslippery\nICED\tchilled\nICE\tcold\n".to_owned());
        let found = ["ICE", "ICE CREAM", "ICED", "IC", "ICY"].map(|answer| clues.of(answer));
        assert_eq!(found, [Some("slippery"), Some("sweet"), Some("chilled"), None, None]);
    }

    #[test]
    fn relatives_are_blanked_and_strangers_are_not() {
        for (answer, meaning, shown) in [
            ("BAKER", "someone who bakes bread", "someone who … bread"),
            ("SUNNY", "bright with sun", "bright with …"),
            ("ICING", "a layer of ice or sugar", "a layer of … or sugar"),
            ("UNHAPPY", "not happy", "not …"),
            ("BLEED", "to lose blood", "to lose …"),
            ("REPAY", "to pay back", "to … back"),
            ("BUYER", "one who buys", "one who …"),
            ("RINGLEADER", "one who is leading", "one who is …"),
            ("THINK", "to use the mind", "to use the mind"),
            ("BRAND", "a name and mark", "a name and mark"),
        ] {
            assert_eq!(without_relatives(meaning, answer, Language::En), shown);
        }
    }

    #[test]
    fn an_answer_is_blanked_however_it_is_written_and_chance_letters_are_not() {
        for (answer, clue, shown) in [
            ("HARP", "Härps have strings", "… have strings"),
            ("ICE CREAM", "a cold ice-cream treat", "a cold … treat"),
            ("ICE CREAM", "I scream for ice cream!", "I scream for …"),
            ("ICE CREAM", "icecreams melt", "… melt"),
            ("APPLE", "not a pineapple", "not a …"),
            ("CAT", "spell it: c a t", "spell it: …"),
            ("CAT", "the cat's whiskers", "the … whiskers"),
            ("CAT", "domesticated, and catches mice", "domesticated, and catches mice"),
            ("HEART", "hear the beat", "hear the beat"),
        ] {
            assert_eq!(without_answer(clue, answer, Language::En), shown);
        }
        assert_eq!(without_answer("een klein baby'tje", "BABY", Language::Nl), "een klein …");
    }
}
