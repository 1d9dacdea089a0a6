//! The day's card as a message.

use strum::VariantArray;

use super::scores::{crowned, score};
use super::{list_players, player_labels, score_lines, server_streak};
use crate::discord::ui::{CustomId, File, Message, button, fitting, mark_emoji, name, one_row, play_daily_button};
use crate::ids::Names;
use crate::render::{self, Locale, Localize, in_order, picture, say};
use crate::server::{BoardStyle, Card, DayScores, Finish, LINES_A_PAGE, LeaderboardPage, Milestone};

/// More names would be a wall of text. The button under a larger card pages through everyone.
const MOST_ON_A_CARD: usize = 40;
const MOST_AT_A_MILESTONE: usize = 10;
/// How many boards a text card shows as emoji.
const TEXT_BOARDS: usize = 6;

pub fn card(card: &Card, style: BoardStyle, locale: Locale) -> Message {
    let DayScores { finishes, names } = &card.scores;
    let png = if style == BoardStyle::Picture && !finishes.is_empty() { picture::card(card, locale) } else { None };
    let boards = if png.is_some() { 0 } else { TEXT_BOARDS };
    let everyone = || button(say!(locale, "button-todays-scores"), CustomId::Leaderboard(LeaderboardPage::TODAY));
    let buttons = [play_daily_button(CustomId::PlayFromCard(card.day), locale)];
    Message {
        file: png.map(|png| File::picture(png, render::daily::describe_card(card, locale), false)),
        controls: one_row(buttons.into_iter().chain((finishes.len() > LINES_A_PAGE).then(everyone))),
        ..Message::naming(names, |names| content(card, boards, names, locale))
    }
}

/// The first `boards` players have their marks under their names.
fn content(card: &Card, boards: usize, names: &Names, locale: Locale) -> String {
    let finishes = &card.scores.finishes;
    let title = format!("**{}**", say!(locale, "title-daily", date = card.date.localize(locale)));
    if finishes.is_empty() {
        return format!("{title}\n{}", say!(locale, "card-empty"));
    }
    let heading = [
        format!("{title} · {}", say!(locale, "players", count = finishes.len())),
        server_streak(card.streak, locale).unwrap_or_else(|| say!(locale, "card-no-streak")),
    ];
    let labels = player_labels(finishes, MOST_ON_A_CARD, names, locale);
    fitting(labels.len(), |most| {
        let (mut lines, mut labels) = (heading.to_vec(), labels.iter().take(most));
        let (leaders, rest) = finishes.split_at(boards.min(most));
        for (finish, label) in leaders.iter().zip(labels.by_ref()) {
            let rows = card.marks_of(finish).iter().map(|row| in_order(mark_emoji(row), card.is_right_to_left));
            lines.extend([format!("{} {label}", score(finish.guesses)), Vec::from_iter(rows).join(" ")]);
        }
        let first =
            |score, players| if leaders.is_empty() { crowned(score, players) } else { format!("{score} {players}") };
        lines.extend(score_lines(rest, labels, first, locale));
        lines.extend(milestones(finishes, most.min(MOST_AT_A_MILESTONE), names, locale));
        lines.join("\n")
    })
}

fn milestones(finishes: &[Finish], most: usize, names: &Names, locale: Locale) -> Vec<String> {
    let line = |&milestone: &Milestone| {
        let reached = Vec::from_iter(finishes.iter().filter(|it| Milestone::at(it.streak) == Some(milestone)));
        let named = Vec::from_iter(reached.iter().take(most).map(|it| name(it.player, names, locale)));
        (!reached.is_empty())
            .then(|| format!("{} {}", milestone.localize(locale), list_players(&named, reached.len(), locale)))
    };
    Milestone::VARIANTS.iter().filter_map(line).collect()
}
