//! The lines that say how a game ended, and what it paid.

use crate::discord::ui::{code_span, link_line, mention, name, small_print};
use crate::game::{Credit, Ending, Outcome, RANKED_POINTS_A_DAY, Solution, View};
use crate::ids::Names;
use crate::render::{self, Locale, say};

pub fn lines(view: &View, ending: &Ending, names: &Names, locale: Locale) -> Vec<String> {
    let mut lines = vec![outcome(view, ending, names, locale)];
    lines.extend(ending.solutions.iter().filter_map(|solution| match &solution.definition {
        Some(definition) if ending.solutions.len() > 1 => Some(format!("> **{}** · {definition}", solution.bare)),
        _ => meaning(solution, locale),
    }));
    lines.extend(points(ending, names, locale));
    lines
}

/// Adds to a `sentence` on an expired game's words who chose them, and what any solved boards paid.
pub fn expiry(sentence: String, ending: &Ending, names: &Names, locale: Locale) -> String {
    Vec::from_iter([with_setter(sentence, ending, names, locale)].into_iter().chain(points(ending, names, locale)))
        .join("\n")
}

fn points(ending: &Ending, names: &Names, locale: Locale) -> Vec<String> {
    let name = |credit: &Credit| name(credit.player, names, locale);
    let paid = ending.credits.iter().filter(|credit| credit.points > 0);
    let credits = Vec::from_iter(paid.map(|credit| format!("{} +{}", name(credit), credit.points))).join(", ");
    let mut lines = Vec::from_iter((!credits.is_empty()).then(|| match ending.is_ranked {
        true => say!(locale, "ending-points", credits = credits),
        false => say!(locale, "ending-points-unranked", credits = credits),
    }));
    let at_limit = Vec::from_iter(ending.credits.iter().filter(|credit| credit.is_at_limit()).map(name));
    if !at_limit.is_empty() {
        let (players, count) = (at_limit.join(", "), at_limit.len());
        let limit = say!(locale, "ending-limit", players = players, count = count, most = RANKED_POINTS_A_DAY);
        lines.push(small_print(&limit));
    }
    lines
}

/// The word's definition, or else a link to one.
pub fn meaning(solution: &Solution, locale: Locale) -> Option<String> {
    match &solution.definition {
        Some(definition) => Some(format!("> {definition}")),
        None => link_line(&say!(locale, "ending-look-up", word = &solution.bare), solution.page.as_ref()?),
    }
}

pub fn outcome(view: &View, ending: &Ending, names: &Names, locale: Locale) -> String {
    let outcome = match ending.outcome {
        Outcome::Won => {
            let won = match (view.grids.len(), view.rows().len()) {
                (1, guesses) => say!(locale, "ending-won", player = mention(ending.by, locale), guesses = guesses),
                (boards, guesses) => say!(locale, "ending-won-boards", boards = boards, guesses = guesses),
            };
            format!("{} {won}", render::cheer(view, locale))
        }
        Outcome::Lost => render::consolation(view, locale),
        Outcome::GivenUp => say!(locale, "ending-given-up", player = mention(ending.by, locale)),
        Outcome::Expired => say!(locale, "ending-expired"),
    };
    let words = match &Vec::from_iter(ending.solutions.iter().map(|solution| code_span(&solution.spelt)))[..] {
        [word] => say!(locale, "ending-word", word = word),
        words => say!(locale, "ending-words", words = words.join(", ")),
    };
    with_setter(format!("{outcome} {words}"), ending, names, locale)
}

/// Adds to a sentence that shows the word who chose that word, if a member did.
pub fn with_setter(sentence: String, ending: &Ending, names: &Names, locale: Locale) -> String {
    match ending.setter {
        Some(setter) => format!("{sentence} {}", say!(locale, "ending-setter", player = name(setter, names, locale))),
        None => sentence,
    }
}
