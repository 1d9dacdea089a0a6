//! Choosing a word at random: for a new game, and at each guess of an evil one.

use std::collections::HashSet;
use std::sync::Arc;

use anyhow::Context;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;

use super::{Caller, Engine, Result};
use crate::game::Game;
use crate::ids::ServerId;
use crate::words::{List, Pack, Pool};

/// A word drawn from fewer than this is one that a member could learn to expect.
const SMALLEST_SECRET_POOL: usize = 500;
/// How many of a channel's last words are avoided, at most.
const MOST_AVOIDED: usize = 3000;
/// The most words that an evil game hides among, since each guess scores them all.
const MOST_EVIL_WORDS: usize = 20_000;

/// Whether no member could know or learn which words to expect from `pool`.
pub fn is_secret(pack: &Pack, pool: Pool) -> bool {
    pack.id.upload.is_none() && pool.size >= SMALLEST_SECRET_POOL
}

impl Engine {
    /// A word that the channel has not had lately, if there is one. `None` if the pack has just been removed.
    pub(super) async fn draw(&self, caller: &Caller, pack: &Arc<Pack>, pool: Pool) -> Result<Option<String>> {
        let most = MOST_AVOIDED.min(pool.size * 3 / 4);
        let mut avoided = self.store.recent_words(caller.channel, &pack.name_of(pool), most).await?;
        avoided.extend(self.dailies_to_avoid(caller.server, pack, pool).await?);
        let (permit, mut random) = (self.queues.draws.enter(caller).await?, self.fork_random());
        let part = pack.layout.random_part(pool.length, &mut random);
        let Some(pack) = self.pack_with(caller.server, pack, Vec::from_iter(part)).await? else { return Ok(None) };
        permit.run(move || choose(pack.entries(pool), &avoided, &mut random)).await?.map(Some)
    }

    /// The word that an evil game hides once `guess` is played.
    pub(super) async fn next_evil_word(&self, caller: &Caller, game: &Game, guess: String) -> Result<String> {
        let Some(pack) = self.pack(game.server, &game.setup.pack).await? else { return Ok(game.word.clone()) };
        let dailies = self.dailies_to_avoid(game.server, &pack, game.setup.pool(&pack)).await?;
        let (permit, mut random) = (self.queues.draws.enter(caller).await?, self.fork_random());
        // Every word of the game comes from one part, so each guess meets the same list.
        let (pack, game) = (self.pack_for_word(game.server, &pack, &[List::Answers], &game.word).await?, game.clone());
        let task = move || {
            let answers = pack.iter().flat_map(|pack| pack.answers.sample(game.word.chars().count(), MOST_EVIL_WORDS));
            let group = game.next_evil_words(answers.filter(|answer| !dailies.contains(answer)), &guess);
            choose(group.iter().map(String::as_str), &[], &mut random)
        };
        permit.run(task).await?
    }

    /// The end of a game shows its word, which should not be a daily that is still being played. But where members
    /// know the pool, a word that never came up would give the daily away, so there it is drawn like any other.
    async fn dailies_to_avoid(&self, server: ServerId, pack: &Pack, pool: Pool) -> Result<Vec<String>> {
        Ok(if is_secret(pack, pool) { self.store.daily_words(server, 2).await? } else { Vec::new() })
    }

    /// A source that a task can take to another thread.
    pub(super) fn fork_random(&self) -> StdRng {
        StdRng::from_rng(&mut *self.random.lock())
    }
}

/// One of a list's `entries`, in capitals, and none of `avoided` unless there is nothing else.
pub fn choose<'a>(
    entries: impl Iterator<Item = &'a str> + Clone,
    avoided: &[String],
    random: &mut StdRng,
) -> Result<String> {
    let avoided: HashSet<String> = avoided.iter().map(|word| word.to_ascii_lowercase()).collect();
    let fresh = entries.clone().filter(|&entry| !avoided.contains(entry)).choose(random);
    Ok(fresh.or_else(|| entries.choose(random)).context("there are no words to draw from")?.to_ascii_uppercase())
}
