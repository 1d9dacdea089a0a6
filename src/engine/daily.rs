//! The daily word: one for the server, and a private board for each member.

use std::collections::HashSet;

use jiff::SignedDuration;

use super::draw::choose;
use super::{Caller, Engine, Result, Stop};
use crate::calendar::{Calendar, Day, later};
use crate::game::{Attempt, Game, Kind, Options, Origin, Refusal, Setup, Table};
use crate::ids::ServerId;
use crate::store::Daily;
use crate::view::View;
use crate::words::english;

const RECENT: SignedDuration = SignedDuration::from_hours(48);

impl Engine {
    /// The caller's board, begun if need be. Just after midnight that is yesterday's, if they are in the middle of it.
    pub async fn daily(&self, caller: &Caller) -> Result<(Day, View)> {
        let (settings, now) = (self.settings(caller.server).await?, self.now());
        let today = settings.calendar.today(now);
        let yesterdays = self.store.game_at(board(caller, today.before())).await?.filter(|game| {
            !game.moves.is_empty() && game.outcome().is_none() && !game.is_abandoned(now, &settings.calendar)
        });
        if let Some(game) = yesterdays {
            return Ok((today.before(), game.view()));
        }
        if let Some(game) = self.store.game_at(board(caller, today)).await? {
            return Ok((today, game.view()));
        }
        if self.store.has_erased_board(caller.player, caller.server, today).await? {
            return Err(Refusal::ErasedBoard.into());
        }
        let daily = self.daily_word(caller.server, &settings.calendar, today).await?;
        let options = Options { kind: Some(Kind::Counted), ..Options::default() };
        let setup = Setup { date: Some(daily.date), ranked: true, ..Setup::new(&options, Origin::Daily, english()) };
        let game = Game { table: board(caller, today), ..self.new_game(caller, setup, daily.word) };
        match self.seat(game, None).await {
            Err(Stop::Occupied(view)) => Ok((today, *view)),
            seated => Ok((today, seated?)),
        }
    }

    pub async fn play_daily(&self, caller: &Caller, day: Day, word: &str) -> Result<View> {
        self.play_at(board(caller, day), caller, None, Attempt::Guess(word)).await
    }

    pub async fn open_daily(&self, caller: &Caller, day: Day) -> Result<View> {
        Ok(self.open_game(board(caller, day), None).await?.view())
    }

    /// The caller's finished board, and their streak as of that day.
    pub async fn finished_daily(&self, caller: &Caller, day: Day) -> Result<(View, usize)> {
        let game = self.store.game_at(board(caller, day)).await?.filter(|game| game.outcome().is_some());
        let view = game.ok_or(Refusal::NothingToShare)?.view();
        Ok((view, self.store.daily_streak(caller.server, caller.player, day).await?.current))
    }

    /// Drawn by whoever plays first.
    async fn daily_word(&self, server: ServerId, calendar: &Calendar, day: Day) -> Result<Daily> {
        loop {
            if let Some(daily) = self.store.daily_from(server, day).await?.filter(|daily| daily.day == day) {
                return Ok(daily);
            }
            // A channel's game ends by showing its word, which must not be today's.
            let in_channels = self.store.words_since(server, later(self.now(), -RECENT)).await?;
            let unused = unused(self.store.daily_words(server, usize::MAX).await?);
            let word = choose(unused, &in_channels, &mut self.fork_random())?;
            let date = calendar.date(self.now()).strftime("%-d %b %Y").to_string();
            self.store.add_daily(server, Daily { day, date, word }).await?;
        }
    }
}

/// `used` is newest first. Each time that the list is used up, a new round of it begins.
fn unused(used: Vec<String>) -> impl Iterator<Item = &'static str> + Clone {
    let entries = || english().answers.entries_of_length(5);
    let this_round = used.iter().take(used.len() % entries().count().max(1));
    let used: HashSet<String> = this_round.map(|word| word.to_ascii_lowercase()).collect();
    entries().filter(move |&entry| !used.contains(entry))
}

fn board(caller: &Caller, day: Day) -> Table {
    Table::Daily { server: caller.server, day, player: caller.player }
}
