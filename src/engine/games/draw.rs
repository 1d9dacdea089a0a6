//! Choosing a word at random: for a new game, and at each guess of an evil one.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use anyhow::Context;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::{IteratorRandom, SliceRandom};

use super::StartRefusal;
use crate::engine::{Caller, Engine, Error, Refused, Result};
use crate::game::{Game, SMALLEST_RANKED_POOL, Setup};
use crate::words::{List, Pack, PackWord, Pool, without_answer};

/// A draw avoids at most this many of the channel's recent words.
pub const MOST_AVOIDED: usize = 3000;
/// An evil game hides among one word in this many, so that the same guesses end differently each time.
const EVIL_SHARE: usize = 3;
/// Fewer words than the least would leave nowhere to dodge to. Each guess is scored against all of them.
const FEWEST_EVIL_WORDS: usize = 12;
const MOST_EVIL_WORDS: usize = 20_000;

impl Engine {
    /// A game's words: those that the channel has not had lately if it can, and never one that a manager's race holds.
    /// A member who plays all through a small pack can tell which words never come up, and so a race's or the daily's.
    pub async fn draw(
        &self,
        caller: &Caller,
        pack: &Arc<Pack>,
        pool: Pool,
        setup: &Setup,
    ) -> Result<Vec<String>, Error<StartRefusal>> {
        let (selection, boards) = (setup.selection(), setup.boards);
        let races = self.store.race_secrets(caller.scope).await?;
        let mut avoided = self.dailies_to_avoid(caller, pack, pool).await?;
        let daily = avoided.first().map(|word| word.to_ascii_lowercase());
        let most = MOST_AVOIDED.min(selection.size(pool.size.saturating_sub(avoided.len())) * 3 / 4);
        avoided.extend(self.store.recent_words(caller.channel, &pack.pool_key(pool), most).await?);
        avoided.extend_from_slice(&races.avoided);
        let (held, here) = (races.held_words(), caller.channel);
        let pick = move |pack: &Pack, random: &mut StdRng| {
            let free = without(pack.entries(pool), &held);
            let others = selection.of(free.clone().filter(|&entry| Some(entry) != daily.as_deref()), pack);
            // The daily's word is given out only by a pack that has no other at all.
            let words = choose_several(others.into_iter(), boards, &avoided, random)
                .or_else(|| choose_several(free.filter(|_| pool.size == 1), boards, &[], random));
            words.ok_or_else(|| match races.channel_holding(pack.entries(pool)) {
                None if boards > 1 => StartRefusal::TooFewForBoards(boards),
                channel => StartRefusal::WordsInRace(channel.unwrap_or(here)),
            })
        };
        let drawn = self.draw_with(caller, pack, pool, pick).await?;
        drawn.ok_or(Refused(StartRefusal::NoSuchPack))?.map_err(Refused)
    }

    /// One game's `words` with their spellings and clues. No clue gives away another of the words.
    pub async fn look_up(&self, caller: &Caller, pack: &Pack, words: &[String]) -> Result<Vec<PackWord>> {
        let mut found = Vec::new();
        for word in words {
            let entry = self.packs.look_up(caller.scope, &pack.id, word.clone()).await?;
            let others = words.iter().filter(|&other| other != word);
            let blank = |clue: String, other: &String| without_answer(&clue, other, pack.alphabet.language);
            found.push(PackWord { clue: entry.clue.map(|clue| others.fold(clue, blank)), ..entry });
        }
        Ok(found)
    }

    /// Runs `pick` in the queue for draws, on as much of the pack as one draw from `pool` needs. `None` if the pack has
    /// just been removed.
    pub async fn draw_with<T: Send + 'static>(
        &self,
        caller: &Caller,
        pack: &Arc<Pack>,
        pool: Pool,
        pick: impl FnOnce(&Pack, &mut StdRng) -> T + Send + 'static,
    ) -> Result<Option<T>> {
        let (permit, mut random) = (self.draws.enter(caller.scope, caller.player).await?, self.fork_random());
        let part = pack.layout.random_part(pool.length, &mut random);
        let Some(parts) = self.packs.parts(caller.scope, &pack.id, Vec::from_iter(part)).await? else {
            return Ok(None);
        };
        let pack = pack.with_parts(&parts);
        permit.run(move || pick(&pack, &mut random)).await.map(Some)
    }

    /// Whether `pool` has no word but those that are in play as the daily.
    pub async fn has_only_dailies(&self, caller: &Caller, pack: &Pack, pool: Pool) -> Result<bool> {
        if pool.size > 2 {
            return Ok(false);
        }
        let dailies = self.dailies_to_avoid(caller, pack, pool).await?;
        Ok(dailies.iter().filter(|word| pool.length.is_none_or(|length| word.chars().count() == length)).count()
            >= pool.size)
    }

    /// The word that an evil game hides once `guess` is played.
    pub async fn next_evil_word(&self, caller: &Caller, game: &Game, guess: String) -> Result<String> {
        let Some(pack) = self.packs.get(game.scope, &game.setup.pack).await? else { return Ok(game.word().to_owned()) };
        let mut secret = self.dailies_to_avoid(caller, &pack, game.setup.pool(&pack)).await?;
        secret.extend(self.store.race_secrets(game.scope).await?.all_words());
        let (permit, mut random) = (self.draws.enter(caller.scope, caller.player).await?, self.fork_random());
        // The next word comes from the same part as the present one, so every guess sees the same candidates.
        let (pack, game) =
            (self.packs.for_word(game.scope, &pack.id, &[List::Answers], game.word()).await?, game.clone());
        let task = move || {
            let answers = pack.iter().flat_map(|pack| evil_words(pack, &game));
            let group = game.next_evil_words(answers.filter(|answer| !secret.contains(answer)), &guess);
            choose(group.iter().map(String::as_str), &[], &mut random)
        };
        permit.run(task).await?
    }

    /// Today's and yesterday's daily words, which may be in play and must not be shown at the end of another game. A
    /// pool that members could know would give away a word that never comes up, so it avoids only its own pack's dailies.
    pub async fn dailies_to_avoid(&self, caller: &Caller, pack: &Pack, pool: Pool) -> Result<Vec<String>> {
        let is_unpredictable = pack.id.upload.is_none() && pool.size >= SMALLEST_RANKED_POOL;
        let yesterday = caller.settings.calendar.today(self.now()).before();
        let dailies = self.store.latest_dailies(caller.scope, yesterday).await?.into_iter();
        Ok(dailies.filter(|(_, from)| is_unpredictable || *from == pack.id.name).map(|(word, _)| word).collect())
    }
}

/// The words that an evil game hides among, in capitals. They are the same at each of its guesses.
fn evil_words(pack: &Pack, game: &Game) -> Vec<String> {
    let (entries, seed) = (pack.answers.entries_of_length(game.word().chars().count()), game.setup.evil_seed);
    let count = entries.clone().count() / seed.map_or(1, |_| EVIL_SHARE);
    let mut random = StdRng::seed_from_u64(seed.unwrap_or_default());
    let words = entries.sample(&mut random, count.clamp(FEWEST_EVIL_WORDS, MOST_EVIL_WORDS));
    words.into_iter().map(str::to_ascii_uppercase).collect()
}

/// Leaves the words in `barred`, which are in capitals, out of a pack's `entries`.
pub fn without<'a>(
    entries: impl Iterator<Item = &'a str> + Clone,
    barred: &[String],
) -> impl Iterator<Item = &'a str> + Clone {
    let barred: Arc<HashSet<String>> = Arc::new(barred.iter().map(|word| word.to_ascii_lowercase()).collect());
    entries.filter(move |&entry| !barred.contains(entry))
}

/// As [`choose`], but `count` different words of one length. `None` if no length has that many.
pub fn choose_several<'a>(
    entries: impl Iterator<Item = &'a str> + Clone,
    count: usize,
    avoided: &[String],
    random: &mut StdRng,
) -> Option<Vec<String>> {
    let (length, mut counts) = (|word: &str| word.chars().count(), HashMap::<usize, usize>::new());
    if count > 1 {
        entries.clone().for_each(|entry| *counts.entry(length(entry)).or_default() += 1);
    }
    let has_enough = |entry: &&str| count == 1 || counts.get(&length(entry)) >= Some(&count);
    let first = choose(entries.clone().filter(has_enough), avoided, random).ok()?;
    let (chosen_length, mut chosen) = (length(&first), vec![first]);
    while chosen.len() < count {
        let alike = entries.clone().filter(|entry| length(entry) == chosen_length);
        chosen.push(choose(without(alike, &chosen), avoided, random).ok()?);
    }
    // Otherwise the first board would always have a small pack's one fresh word.
    chosen.shuffle(random);
    Some(chosen)
}

/// A random one of `entries`, in capitals. A word in `avoided` is chosen only if there is no other.
pub fn choose<'a>(
    entries: impl Iterator<Item = &'a str> + Clone,
    avoided: &[String],
    random: &mut StdRng,
) -> Result<String> {
    let avoided: HashSet<String> = avoided.iter().map(|word| word.to_ascii_lowercase()).collect();
    let fresh = entries.clone().filter(|&entry| !avoided.contains(entry)).choose(random);
    Ok(fresh.or_else(|| entries.choose(random)).context("there are no words to draw from")?.to_ascii_uppercase())
}
