//! Drawing a server's daily word, and each member's private board for it.

use std::sync::Arc;

use jiff::SignedDuration;
use jiff::civil::Date;
use rand::rngs::StdRng;

use crate::engine::{Caller, Engine, Error, Failed, Refused, Result, built_in_pack, choose, without};
use crate::game::{BoardId, Game, Setup, View};
use crate::ids::{Day, GameId, Scope};
use crate::server::offset_by;
use crate::store::Daily;
use crate::words::Pack;

/// The member played today's word and then deleted their data.
#[derive(Debug, PartialEq)]
pub struct ErasedBoard;

#[derive(Debug, PartialEq)]
pub struct NothingToShare;

/// The board already has a guess, so hard mode cannot be turned on or off.
#[derive(Debug, PartialEq)]
pub struct ModeIsFixed;

/// A word that a channel has had within this long is not drawn as the daily.
const RECENT: SignedDuration = SignedDuration::from_hours(48);

impl Engine {
    /// The caller's board for today, created if need be, or yesterday's if they are still playing it after midnight.
    pub async fn daily(&self, caller: &Caller) -> Result<(Day, View), Error<ErasedBoard>> {
        let board = self.find_or_add_daily(caller).await?;
        self.note_private_board(caller, board.1.key).await;
        Ok(board)
    }

    async fn find_or_add_daily(&self, caller: &Caller) -> Result<(Day, View), Error<ErasedBoard>> {
        let (settings, now) = (&caller.settings, self.now());
        let today = settings.calendar.today(now);
        let is_in_play = |game: &&Game| {
            !game.moves.is_empty() && game.outcome().is_none() && !settings.calendar.has_expired(game, now)
        };
        if let Some(game) =
            self.lock_current(caller.key(BoardId::Daily(today.before()))).await?.as_ref().filter(is_in_play)
        {
            return Ok((today.before(), game.view()));
        }
        if let Some(game) = self.lock_current(caller.key(BoardId::Daily(today))).await?.as_ref() {
            return Ok((today, game.view()));
        }
        if self.store.has_erased_board(caller.player, caller.scope, today).await? {
            return Err(Refused(ErasedBoard));
        }
        // Until the board is stored, so that a change of language cannot replace the word in between.
        let _drawing = self.servers.lock_draws_for_game(caller.scope).await;
        let daily = self.daily_word(caller, today, settings.calendar.date(now)).await?;
        let game =
            Game { key: caller.key(BoardId::Daily(today)), ..self.new_game(caller, daily.setup, vec![daily.word]) };
        match self.add_game(caller, game, None).await {
            Ok(view) => Ok((today, view)),
            Err(Refused(open)) => Ok((today, *open)),
            Err(Failed(failure)) => Err(Failed(failure)),
        }
    }

    pub async fn set_daily_mode(&self, caller: &Caller, day: Day, hard: bool) -> Result<View, Error<ModeIsFixed>> {
        let game = self.lock_current(caller.key(BoardId::Daily(day))).await?.take().ok_or(Refused(ModeIsFixed))?;
        // A new id, so that no copy of the board with its old set-up can take a move.
        let (old, game) = (game.id, Game { id: GameId(caller.event.0), setup: Setup { hard, ..game.setup }, ..game });
        if self.store.replace_unplayed_game(old, &game).await? { Ok(game.view()) } else { Err(Refused(ModeIsFixed)) }
    }

    pub async fn finished_daily(&self, caller: &Caller, day: Day) -> Result<View, Error<NothingToShare>> {
        let game = self.store.game_at(caller.key(BoardId::Daily(day))).await?.filter(|game| game.outcome().is_some());
        Ok(game.ok_or(Refused(NothingToShare))?.view())
    }

    /// The server's word for `day`, which is drawn and stored when it is first asked for. Hold a lock on draws.
    async fn daily_word(&self, caller: &Caller, day: Day, date: Date) -> Result<Daily> {
        let (scope, mut has_free_word) = (caller.scope, true);
        loop {
            if let Some(daily) = self.store.first_daily_from(scope, day).await?.filter(|daily| daily.day == day) {
                return Ok(daily);
            }
            let pack = self.daily_pack(scope, has_free_word).await?;
            // The pack may be replaced at any moment, and is then looked up again.
            let Some(drawn) = self.draw_daily(caller, &pack).await? else { continue };
            let word = match drawn {
                // Races hold every word of the server's pack, so this day's word is from its language's.
                Err(_) if std::mem::take(&mut has_free_word) => continue,
                word => word?,
            };
            let word = self.packs.look_up(scope, &pack.id, word).await?;
            self.store.add_daily(scope, Daily { day, date, word, setup: Setup::daily(date, &pack) }).await?;
        }
    }

    /// Has today's word drawn again if it is from the pack `name`, which has changed, and nobody has guessed at it.
    pub async fn redraw_daily_from(&self, caller: &Caller, name: &str) -> Result<()> {
        let _drawing = self.servers.lock_all_draws(caller.scope).await;
        let (scope, today) = (caller.scope, caller.settings.calendar.today(self.now()));
        if self.store.first_daily_from(scope, today).await?.is_some_and(|daily| daily.setup.pack.name == name) {
            self.store.remove_unplayed_daily(scope, today).await?;
        }
        Ok(())
    }

    /// The language's pack, unless the server has chosen one that still exists, still has words and `may_be_chosen`.
    async fn daily_pack(&self, scope: Scope, may_be_chosen: bool) -> Result<Arc<Pack>> {
        // Read afresh, because the settings may have changed before the lock on draws was taken.
        let settings = self.store.settings(scope).await?;
        if let Some(name) = settings.daily.as_ref().filter(|_| may_be_chosen)
            && let Some(pack) =
                self.packs.named(scope, settings.locale(), name).await?.filter(|pack| pack.daily_pool().size > 0)
        {
            return Ok(pack);
        }
        built_in_pack(settings.locale().into()).await
    }

    /// `None` if the pack has just been removed. The inner error means that races hold all its words.
    async fn draw_daily(&self, caller: &Caller, pack: &Arc<Pack>) -> Result<Option<Result<String>>> {
        // An open game's word is shown when that game ends, and yesterday's word in the recap.
        let (scope, races) = (caller.scope, self.store.race_secrets(caller.scope).await?);
        let in_races = races.held_words();
        let mut soon_shown = [self.store.open_game_words(scope).await?, races.all_words()].concat();
        soon_shown
            .extend(self.store.latest_dailies(scope, Day(i64::MIN)).await?.into_iter().take(1).map(|(word, _)| word));
        let recent = self.store.words_since(scope, offset_by(self.now(), -RECENT)).await?;
        let (pool, used) = (pack.daily_pool(), self.store.daily_words(scope, &pack.id).await?);
        let pick = move |pack: &Pack, random: &mut StdRng| {
            let this_round = used.iter().take(used.len() % pool.size.max(1));
            let barred = Vec::from_iter(this_round.chain(&soon_shown).cloned());
            let fresh = choose(without(pack.entries(pool), &barred), &recent, random);
            fresh.or_else(|_| choose(without(pack.entries(pool), &in_races), &soon_shown, random))
        };
        self.draw_with(caller, pack, pool, pick).await
    }
}
