//! Starting a game: with a drawn word, or with a member's own.

use std::sync::Arc;

use rand::RngExt;

use super::cooldown::CooldownLock;
use super::{Activity, PlayRefusal};
use crate::engine::{ATTEMPTS, Caller, Engine, Error, Failed, Failure, Refused, Result, built_in_pack};
use crate::game::{
    BoardId, ChallengeRefusal, Cooldown, Game, GameKey, LENGTHS, Options, OptionsRefusal, Origin, Setup, View,
    as_meant, challenge_clue, challenge_word, check_wording,
};
use crate::ids::{ChannelId, GameId};
use crate::store;
use crate::words::{LONGEST_PHRASE, Language, List, Pack, PackWord, tidy};

#[derive(Debug, PartialEq)]
pub enum StartRefusal {
    Options(OptionsRefusal),
    NoSuchPack,
    /// The pack has no word of the length asked for. Holds the lengths that would work.
    NoSuchLength(Vec<usize>),
    OnlyPhrases,
    /// The pack has no length with this many words free.
    TooFewForBoards(usize),
    /// Every word that could be drawn is kept secret for a manager's race, in this channel.
    WordsInRace(ChannelId),
    Challenge(ChallengeRefusal),
    Cooldown(Cooldown),
    /// The channel already has an open game. Holds its board.
    Occupied(Box<View>),
}

type StartResult<T> = Result<T, Error<StartRefusal>>;

impl Engine {
    pub async fn start(&self, caller: &Caller, options: Options) -> StartResult<View> {
        let (setup, pack) = self.set_up_draw(caller, &options).await?;
        let lock = self.check_may_start(caller).await?;
        let _drawing = self.servers.lock_draws_for_game(caller.scope).await;
        let (game, pool) = self.draw_game(caller, setup, &pack).await?;
        self.add_game(caller, game, Some(&pool)).await.map_err(occupied).inspect(|_| lock.record())
    }

    /// The set-up of a game whose word is drawn, and a pack that has words for it.
    pub async fn set_up_draw(&self, caller: &Caller, options: &Options) -> StartResult<(Setup, Arc<Pack>)> {
        let origin = if options.evil { Origin::Evil } else { Origin::Drawn };
        let (setup, pack) = self.set_up(caller, options, origin).await?;
        if setup.games_in(&pack) > 0 {
            return Ok((setup, pack));
        } else if setup.pool(&pack).size > 0 {
            return Err(Refused(StartRefusal::TooFewForBoards(setup.boards)));
        }
        let lengths = pack.word_lengths().filter(|length| LENGTHS.contains(length)).collect();
        let has_words = pack.word_lengths().next().is_some();
        Err(Refused(if has_words { StartRefusal::NoSuchLength(lengths) } else { StartRefusal::OnlyPhrases }))
    }

    /// A game that is not stored yet, and the key of the pool that its word came from.
    pub async fn draw_game(&self, caller: &Caller, mut setup: Setup, pack: &Arc<Pack>) -> StartResult<(Game, String)> {
        // Otherwise asking for the daily word's length would show that word.
        if self.has_only_dailies(caller, pack, setup.pool(pack)).await? {
            setup.length = None;
        }
        let [usual, widest] = setup.pools(pack);
        let (drawn, pool) = match self.draw(caller, pack, usual, &setup).await {
            Err(Refused(StartRefusal::WordsInRace(_) | StartRefusal::TooFewForBoards(_))) => {
                (self.draw(caller, pack, widest, &setup).await?, widest)
            }
            drawn => (drawn?, usual),
        };
        // An evil game gets no clue, as its word changes, and is unranked, as the guesses decide where it ends.
        let words = if setup.origin == Origin::Evil {
            setup.evil_seed = Some(self.fork_random().random());
            drawn.into_iter().map(PackWord::from).collect()
        } else {
            setup.ranked = setup.is_ranked_with(pack);
            self.look_up(caller, pack, &drawn).await?
        };
        Ok((self.new_game(caller, setup, words), pack.pool_key(pool)))
    }

    pub async fn challenge(&self, caller: &Caller, options: Options, word: &str, clue: &str) -> StartResult<View> {
        let refuse = |refusal: ChallengeRefusal| Refused(StartRefusal::Challenge(refusal));
        let options = Options { boards: None, ..options };
        let (mut setup, pack) = self.set_up(caller, &options, Origin::Challenge).await?;
        let entry = tidy(word);
        let headword = pack.alphabet.language.headword(&entry);
        // An article or a note is shown at the end, and not played.
        let has_notes = headword != entry && entry.chars().count() <= LONGEST_PHRASE;
        let word = &as_meant(if has_notes { headword } else { word }, setup.kind);
        setup.alphabet = pack.alphabet.for_word(word).ok_or(refuse(ChallengeRefusal::NoAlphabet))?;
        let (language, wording) = (setup.alphabet.language, caller.settings.wording());
        check_wording(&language.fold(&entry), language, wording).map_err(ChallengeRefusal::Text).map_err(refuse)?;
        let spelling = if has_notes { Some(Language::spelling_with_notes(&entry)) } else { language.spelling(word) };
        let word = challenge_word(word, setup.kind, &setup.alphabet, wording).map_err(refuse)?;
        let clue = challenge_clue(clue, &word, language, wording).map_err(refuse)?;
        let pack = self.packs.for_word(caller.scope, &pack.id, &[List::Answers, List::Guesses], &word).await?;
        let pack = pack.ok_or(Refused(StartRefusal::NoSuchPack))?;
        setup.listed_only &= pack.accepts(&word);
        setup.hides_pack = options.pack.is_none() && !pack.answers.contains(&word);
        // The pack lends a German noun its capital, but no accents: whoever sets PAPA may not mean PAPÁ.
        let spelling =
            spelling.or_else(|| Some(pack.spellings.of(&word).filter(|it| language.capitals(it) == word)?.to_owned()));
        let lock = self.check_may_start(caller).await?;
        let game = self.new_game(caller, setup, vec![PackWord { word, spelling, clue }]);
        self.add_game(caller, game, None).await.map_err(occupied).inspect(|_| lock.record())
    }

    /// Makes the checks that do not depend on the word, so that a refusal comes before the member fills in the form.
    pub async fn check_challenge(&self, caller: &Caller, options: &Options) -> StartResult<()> {
        self.set_up(caller, options, Origin::Challenge).await?;
        self.check_may_start(caller).await.map(drop)
    }

    /// Refuses if the channel has an open game, unless that game is abandoned or was started by this same event.
    async fn check_may_start(&self, caller: &Caller) -> StartResult<CooldownLock> {
        let lock = self.cooldowns.lock(caller, Activity::Start).await;
        match (&*self.lock_current(GameKey::Channel(caller.channel)).await?, lock.cooldown) {
            (Some(game), _) if game.id.0 != caller.event.0 && !self.has_expired(caller, game) => {
                Err(Refused(StartRefusal::Occupied(Box::new(game.view()))))
            }
            (_, Some(cooldown)) => Err(Refused(StartRefusal::Cooldown(cooldown))),
            (_, None) => Ok(lock),
        }
    }

    async fn set_up(&self, caller: &Caller, options: &Options, origin: Origin) -> StartResult<(Setup, Arc<Pack>)> {
        options.check().map_err(|refusal| Refused(StartRefusal::Options(refusal)))?;
        let settings = &caller.settings;
        let pack = match (&options.pack, &settings.pack) {
            (Some(asked), _) => Some(
                self.packs
                    .named(caller.scope, settings.locale(), asked)
                    .await?
                    .ok_or(Refused(StartRefusal::NoSuchPack))?,
            ),
            // The host may have taken the server's default away.
            (None, Some(default)) => self.packs.named(caller.scope, settings.locale(), default).await?,
            (None, None) => None,
        };
        let follows_language = pack.is_none();
        let pack = match pack {
            Some(pack) => pack,
            None => built_in_pack(settings.locale().into()).await?,
        };
        let options = Options { kind: options.kind.or(Some(settings.rules.into())), ..options.clone() };
        Ok((Setup { follows_language, ..Setup::new(&options, origin, &pack) }, pack))
    }

    pub fn new_game(&self, caller: &Caller, setup: Setup, words: Vec<PackWord>) -> Game {
        let (id, key, started) = (GameId(caller.event.0), GameKey::Channel(caller.channel), self.now());
        Game { id, key, started, scope: caller.scope, starter: caller.player, ..Game::standalone(setup, words) }
    }

    /// Refuses with the open game, if the key has one. A unique index decides, so two processes cannot both succeed.
    pub async fn add_game(&self, caller: &Caller, game: Game, pool: Option<&str>) -> Result<View, Error<Box<View>>> {
        let board =
            if let GameKey::Daily { day, .. } = game.key { BoardId::Daily(day) } else { BoardId::Channel(None) };
        let mut expired = None;
        for _ in 0..ATTEMPTS {
            let mut locked = self.games.lock(game.key).await;
            match self.store.add_game(&game, pool).await {
                Ok(()) => return Ok(View { expired, ..locked.insert(game).view() }),
                Err(store::Error::Conflict) => drop(locked),
                Err(error) => return Err(error.into()),
            }
            // An event that arrives twice gets the same answer again.
            if let Some(same) = self.store.game(game.id).await? {
                return Ok(Game { moves: Vec::new(), ..same }.view());
            }
            match self.game_in_play(caller, board).await {
                Ok(open) => return Err(Refused(Box::new(open.view()))),
                Err(Refused(PlayRefusal::Expired(ending))) if !ending.would_spoil(&game) => expired = Some(ending),
                Err(Refused(_)) => {}
                Err(Failed(failure)) => return Err(Failed(failure)),
            }
        }
        Err(Failed(Failure::Busy))
    }
}

fn occupied(error: Error<Box<View>>) -> Error<StartRefusal> {
    error.map_refusal(StartRefusal::Occupied)
}
