//! The posts in a server's recap channel: the day's recap, the week's top three, and reminders.

use super::controls::play_daily_button;
use super::daily::{list_players, nudges_button, player_labels, score_lines, server_streak};
use super::games::meaning;
use super::message::fitting;
use super::{CustomId, Message, button, code_span, daily_invitation, mention, name, one_row, role_mention};
use crate::ids::Names;
use crate::render::{Locale, Localize, say};
use crate::server::{Announcement, LeaderboardPage, MOST_NAMED, Period, Podium, Recap};

pub fn announcement(announcement: &Announcement, locale: Locale) -> Message {
    match announcement {
        Announcement::Recap(recap) => Message::naming(&recap.scores.names, |names| recap_text(recap, names, locale))
            .with_controls(daily_invitation(locale)),
        Announcement::Week(podium) => {
            let page = LeaderboardPage { period: Period::LastWeek, ..LeaderboardPage::default() };
            let controls = one_row([button(say!(locale, "button-last-week"), CustomId::Leaderboard(page))]);
            Message::naming(&podium.names, |names| podium_text(podium, names, locale)).with_controls(controls)
        }
        &Announcement::Reminder { date, role, .. } => {
            let content = say!(locale, "reminder", role = role_mention(role), date = date.localize(locale));
            Message { pinged_role: Some(role), controls: daily_invitation(locale), ..Message::new(content) }
        }
        Announcement::Nudge { day, players, .. } => {
            let mentions = Vec::from_iter(players.iter().map(|&player| mention(player, locale))).join(" ");
            let controls = one_row([play_daily_button(CustomId::Daily, locale), nudges_button(*day, false, locale)]);
            Message {
                pinged_members: players.clone(),
                controls,
                ..Message::new(say!(locale, "nudge", players = mentions))
            }
        }
    }
}

fn recap_text(recap: &Recap, names: &Names, locale: Locale) -> String {
    let (date, word, finishes) =
        (recap.date.localize(locale), code_span(&recap.solution.spelt), &recap.scores.finishes);
    let mut heading = vec![say!(locale, "recap-title", date = date, word = word, players = finishes.len())];
    heading.extend(meaning(&recap.solution, locale));
    heading.push(server_streak(recap.streak, locale).unwrap_or_else(|| say!(locale, "recap-no-streak")));
    let labels = player_labels(finishes, MOST_NAMED, names, locale);
    let best = |score: String, players: String| say!(locale, "recap-best", score = score, players = players);
    fitting(labels.len(), |most| {
        // After the best, those with one score are all named or all counted.
        let place_at_cut = finishes.get(most).and_then(|cut| recap.scores.place_of(cut.player));
        let most = place_at_cut.filter(|&place| place > 1).map_or(most, |place| place - 1);
        [heading.clone(), score_lines(finishes, labels.iter().take(most), best, locale)].concat().join("\n")
    })
}

fn podium_text(podium: &Podium, names: &Names, locale: Locale) -> String {
    let title = say!(locale, "week-title", date = podium.monday.localize(locale));
    let labels = Vec::from_iter(podium.standings.iter().take(MOST_NAMED).map(|it| name(it.player, names, locale)));
    fitting(labels.len(), |most| {
        let (mut lines, mut labels) = (vec![title.clone()], labels.iter().take(most));
        for tied in podium.standings.chunk_by(|a, b| a.rank == b.rank) {
            let Some(first) = tied.first() else { continue };
            let players = list_players(&Vec::from_iter(labels.by_ref().take(tied.len()).cloned()), tied.len(), locale);
            let points = say!(locale, "points", count = first.points);
            lines.push(say!(locale, "week-place", place = first.rank, players = players, points = points));
        }
        lines.join("\n")
    })
}
