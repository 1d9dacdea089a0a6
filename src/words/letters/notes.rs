//! The articles and grammar notes that vocabulary is written with, and that nobody has to guess.

use super::{APOSTROPHES, Language, is_letter, letters_of};

/// Articles, and what marks a verb. German lessons shorten theirs to one letter.
const ARTICLES: [(Language, &str); 9] = [
    (Language::En, "a an the to"),
    (Language::De, "der die das ein eine sich r e s"),
    (Language::Es, "el la los las un una unos unas"),
    (Language::Fr, "le la les l un une des du se s"),
    (Language::It, "il lo la l i gli le un uno una"),
    (Language::Pt, "o a os as um uma"),
    (Language::Nl, "de het een zich"),
    (Language::Sv, "en ett att"),
    (Language::El, "ο η το οι τα"),
];
/// The endings of feminines and plurals that have more than two letters.
const LONG_ENDINGS: &str = "nen innen ien ten ora esa ana ona triz euse rice trice ère ive ienne enne elle ette ale \
    ique esse che aux essa";
/// What stands for the word itself, or for an umlaut, before an ending.
const ENDING_MARKS: [char; 5] = ['-', '–', '~', '¨', '"'];
const SHORTEST_NOUN: usize = 3;
/// The words that `&` stands for.
const ANDS: [&str; 12] = ["AND", "UND", "Y", "E", "ET", "EN", "OCH", "VE", "I", "JA", "И", "І"];

impl Language {
    /// The part of a tidy entry that is played: `Hund` of `der Hund, -e`, `bonito` of `bonito/a`, `swim` of `(to) swim`.
    pub fn headword(self, entry: &str) -> &str {
        without_notes(entry, Some(self))
    }

    /// The part of `spelling` that the folded `word` is. A stored phrase may include what is now taken for a note.
    pub fn spelling_of_tiles<'a>(self, spelling: &'a str, word: &str) -> &'a str {
        let headwords = [self.headword(spelling), without_notes(spelling, None)];
        headwords.into_iter().find(|headword| self.fold(headword) == word).unwrap_or(spelling)
    }
}

/// Like [`Language::headword`], but with `None` the article may be any language's.
pub fn without_notes(entry: &str, language: Option<Language>) -> &str {
    if entry.chars().all(is_letter) {
        return entry;
    }
    let word = std::iter::successors(Some(entry), |word| before_note(word)).take(5).last().unwrap_or(entry);
    let in_brackets = word.strip_prefix('(').and_then(|rest| rest.split_once(") "));
    let word = in_brackets.filter(|(note, _)| note.contains(char::is_lowercase)).map_or(word, |(_, rest)| rest);
    after_article(word, language).unwrap_or(word)
}

/// The folded `phrase` with each language's "and" in place of `&`, and the other way round.
pub fn with_ands(phrase: &str) -> impl Iterator<Item = String> {
    ANDS.iter().flat_map(|and| [phrase.replace('&', &format!(" {and} ")), phrase.replace(&format!(" {and} "), " & ")])
}

fn before_note(entry: &str) -> Option<&str> {
    let in_brackets = || Some(entry.strip_suffix(')')?.rsplit_once('(')?.0.trim_end());
    let after = |mark: &str| entry.rsplit_once(mark).filter(|(word, note)| is_note(word, mark, note));
    let marked = || [",", "/", "*", " -", " +"].into_iter().find_map(after).map(|(word, _)| word.trim_end());
    in_brackets().or_else(marked).filter(|word| word.contains(is_letter))
}

/// Whether what follows `word` and `mark` is only its ending, article or other form, and so no clue or second word.
pub fn is_note(word: &str, mark: &str, note: &str) -> bool {
    let (ending, has_mark) = (note.trim().trim_matches(ENDING_MARKS), note.trim().starts_with(ENDING_MARKS));
    let length = ending.chars().count();
    let is_ending = ending.chars().all(is_letter)
        && (length <= 2 || LONG_ENDINGS.split(' ').any(|known| known == ending.to_lowercase()));
    let stem =
        |form: &str| String::from_iter(Language::En.fold(after_article(form, None).unwrap_or(form)).chars().take(3));
    let is_other_form = || length > 3 && stem(word) == stem(ending);
    match mark {
        "," if after_article(word, None).is_some() => is_ending || is_other_form(),
        "," => (has_mark && is_ending) || (length > 1 && is_article(ending, None)),
        "(" => is_ending || is_article(ending, None),
        // The case that a verb takes, as in `helfen + Dat.`
        " +" => note.ends_with('.') && length < 6,
        " -" => is_ending && !note.starts_with(' '),
        // Neither `and/or`, nor a spelling dictionary's `otter/SM`.
        "*" if word.contains('*') => false,
        "/" | "*" if length > 0 && word.ends_with(char::is_uppercase) == ending.ends_with(char::is_uppercase) => {
            (is_ending && letters_of(word).chars().count() > length.min(2) + 1) || is_other_form()
        }
        _ => false,
    }
}

/// The one word after an article. A name such as `Los Angeles` stays whole, except in German, whose nouns look alike.
fn after_article(entry: &str, language: Option<Language>) -> Option<&str> {
    let (articles, noun) = entry.split_once(' ').or_else(|| entry.split_once(APOSTROPHES))?;
    let is_capitalised = |word: &str| word.starts_with(char::is_uppercase);
    let is_name = is_capitalised(articles)
        && is_capitalised(noun)
        && language.is_some_and(|it| it == Language::En || (it != Language::De && noun.contains(char::is_lowercase)));
    // Nothing but German is written `der Hund`, so that needs no language.
    let is_german = ["der", "die", "das"].contains(&articles) && is_capitalised(noun);
    let is_noun = noun.chars().all(|it| is_letter(it) || it == '-') && noun.chars().count() >= SHORTEST_NOUN;
    let are_articles = || articles.split('/').all(|article| is_article(article, language));
    (is_noun && (is_german || (!is_name && are_articles()))).then_some(noun)
}

/// With `None`, in any language.
pub fn is_article(word: &str, language: Option<Language>) -> bool {
    let (word, lists) = (word.to_lowercase(), ARTICLES.iter().filter(|(its, _)| language.is_none_or(|it| it == *its)));
    lists.flat_map(|(_, articles)| articles.split(' ')).any(|article| article == word)
}

#[cfg(test)]
mod tests {
    use super::*;
    use Language::{De, En, Es, Fr, It, Nl, Pt, Sv};

    #[test]
    fn the_headword_is_what_is_left_without_articles_and_notes() {
        for (language, headword, entries) in [
            (De, "Hund", "der Hund|Der Hund|der Hund, -e|der Hund (-e)|der Hund -e|der Hund, e|Hund, der|r Hund"),
            (De, "Haus", "das Haus, die Häuser|das Haus, Häuser|das Haus, ¨-er|das Haus, \"er|das Haus, -"),
            (De, "Lehrer", "Lehrer/in|Lehrer/-innen|Lehrer*in|der/die Lehrer(in)"),
            (De, "bei", "bei(2)|bei (+ Dat.)"),
            (En, "Hund", "der Hund"),
            (En, "swim", "(to) swim|to swim|To swim"),
            (En, "give up", "(to) give up"),
            (Es, "bonito", "bonito/a|bonito(a)|bonito (a)|bonito, -a|bonito/bonita|bonito/a/os/as|el/la bonito"),
            (Es, "GATO", "EL GATO|GATO/A"),
            (Es, "feo", "feo/a"),
            (Fr, "école", "l'école|L’école|une école"),
            (Fr, "heureux", "heureux/euse|heureux (-euse)|heureux(se)"),
            (It, "amica", "un'amica"),
            (Pt, "casa", "a casa"),
            (Nl, "huis", "het huis"),
            (Sv, "äta", "att äta"),
        ] {
            entries.split('|').for_each(|entry| assert_eq!(language.headword(entry), headword, "{entry}"));
        }
    }

    #[test]
    fn names_sayings_and_pairs_stay_whole() {
        for (language, entries) in [
            (En, "The Matrix|THE MATRIX|die hard|los angeles|a piece of cake|and/or|AC/DC|Face/Off|otter/SM|M*A*S*H"),
            (En, "(500) Days of Summer|easy come, easy go|car, card|Austin, TX|gato/cat|x-ray|gato - ox"),
            (Es, "Los Ángeles|el té|el fin de semana"),
            (De, "der Hund, die Katze"),
        ] {
            entries.split('|').for_each(|entry| assert_eq!(language.headword(entry), entry));
        }
    }
}
