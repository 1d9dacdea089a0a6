//! Starting a game: with a drawn word, or with a member's own.

use std::sync::Arc;

use rand::RngExt;

use super::cooldown::{PostKind, PostLock};
use super::error::Error::{self, Failed, Refused};
use super::error::{Failure, Result};
use super::pack_cache::language_pack;
use super::play::{ATTEMPTS, PlayRefusal};
use super::{Caller, Engine};
use crate::game::{
    ChallengeRefusal, Cooldown, Game, GameKey, LENGTHS, Options, OptionsRefusal, Origin, Setup, View, as_meant,
    challenge_clue, challenge_word,
};
use crate::ids::{ChannelId, GameId, Names};
use crate::store;
use crate::words::{List, Pack};

#[derive(Debug, PartialEq)]
pub enum StartRefusal {
    Options(OptionsRefusal),
    NoSuchPack,
    /// The pack has no word of the length asked for. Holds the lengths that would work.
    NoSuchLength(Vec<usize>),
    OnlyPhrases,
    /// Every word that could be drawn is kept secret for a manager's race, in this channel.
    WordsInRace(ChannelId),
    Challenge(ChallengeRefusal),
    Cooldown(Cooldown),
    /// The channel already has an open game. Holds its board.
    Occupied(Box<View>),
}

/// The result of storing a new game.
pub(super) enum Added {
    New(View),
    /// Another game is already open under the same key. Holds its board.
    Occupied(View),
}

type StartResult<T> = Result<T, Error<StartRefusal>>;

impl Engine {
    pub async fn start(&self, caller: &Caller, options: Options) -> StartResult<View> {
        let (setup, pack) = self.set_up_draw(caller, &options).await?;
        let post = self.check_may_start(caller).await?;
        let _drawing = self.lock_draws_for_game(caller.scope).await?;
        let (game, pool) = self.draw_game(caller, setup, &pack).await?;
        self.add_game(game, Some(&pool)).await?.or_refuse(post)
    }

    /// The set-up of a game whose word is drawn, and a pack that has a word for it.
    pub(super) async fn set_up_draw(&self, caller: &Caller, options: &Options) -> StartResult<(Setup, Arc<Pack>)> {
        let origin = if options.evil { Origin::Evil } else { Origin::Drawn };
        let (setup, pack) = self.set_up(caller, options, origin).await?;
        if setup.pool(&pack).size > 0 {
            return Ok((setup, pack));
        }
        let lengths = pack.word_lengths().filter(|length| LENGTHS.contains(length)).collect();
        let has_words = pack.word_lengths().next().is_some();
        Err(Refused(if has_words { StartRefusal::NoSuchLength(lengths) } else { StartRefusal::OnlyPhrases }))
    }

    /// A game that is not stored yet, and the key of the pool that its word came from.
    pub(super) async fn draw_game(
        &self,
        caller: &Caller,
        mut setup: Setup,
        pack: &Arc<Pack>,
    ) -> StartResult<(Game, String)> {
        // Otherwise asking for the daily word's length would show that word.
        if self.has_only_dailies(caller.scope, pack, setup.pool(pack)).await? {
            setup.length = None;
        }
        let [usual, widest] = setup.pools(pack);
        let (word, pool) = match self.draw(caller, pack, usual).await {
            Err(Refused(StartRefusal::WordsInRace(_))) => (self.draw(caller, pack, widest).await?, widest),
            drawn => (drawn?, usual),
        };
        // An evil game gets no clue, as its word changes, and is unranked, as the guesses decide where it ends.
        let mut spelling = None;
        if setup.origin == Origin::Evil {
            setup.evil_seed = Some(self.fork_random().random());
        } else {
            setup.clue = self.clue_of(caller.scope, pack, &word).await?;
            spelling = self.spelling_of(caller.scope, pack, &word).await?;
            setup.ranked = setup.is_ranked_with(pack);
        }
        Ok((self.new_game(caller, setup, word, spelling), pack.pool_key(pool)))
    }

    pub async fn challenge(&self, caller: &Caller, options: Options, word: &str, clue: &str) -> StartResult<View> {
        let refuse = |refusal: ChallengeRefusal| Refused(StartRefusal::Challenge(refusal));
        let (mut setup, pack) = self.set_up(caller, &options, Origin::Challenge).await?;
        let word = &as_meant(word, setup.kind);
        setup.alphabet = pack.alphabet.for_word(word).ok_or(refuse(ChallengeRefusal::NoAlphabet))?;
        let (language, wording) = (setup.alphabet.language, self.settings(caller.scope).await?.wording());
        let spelling = language.spelling(word);
        let word = challenge_word(word, setup.kind, &setup.alphabet, wording).map_err(refuse)?;
        setup.clue = challenge_clue(clue, &word, language, wording).map_err(refuse)?;
        let pack = self.pack_for_word(caller.scope, &pack, &[List::Answers, List::Guesses], &word).await?;
        let pack = pack.ok_or(Refused(StartRefusal::NoSuchPack))?;
        setup.listed_only &= pack.accepts(&word);
        setup.hides_pack = options.pack.is_none() && !pack.answers.contains(&word);
        // The pack lends a German noun its capital, but no accents: whoever sets PAPA may not mean PAPÁ.
        let spelling =
            spelling.or_else(|| Some(pack.spellings.of(&word).filter(|it| language.capitals(it) == word)?.to_owned()));
        let post = self.check_may_start(caller).await?;
        self.add_game(self.new_game(caller, setup, word, spelling), None).await?.or_refuse(post)
    }

    /// Makes the checks that do not depend on the word, so that a refusal comes before the member fills in the form.
    pub async fn check_challenge(&self, caller: &Caller, options: &Options) -> StartResult<()> {
        self.set_up(caller, options, Origin::Challenge).await?;
        self.check_may_start(caller).await.map(drop)
    }

    async fn check_may_start(&self, caller: &Caller) -> StartResult<PostLock> {
        let post = self.lock_posts(caller, PostKind::Start).await?;
        self.check_vacant(caller).await?;
        post.cooldown.map_or(Ok(post), |cooldown| Err(Refused(StartRefusal::Cooldown(cooldown))))
    }

    /// Refuses if the channel has an open game, unless that game is abandoned or was started by this same event.
    async fn check_vacant(&self, caller: &Caller) -> StartResult<()> {
        let settings = self.settings(caller.scope).await?;
        match &*self.lock_current(GameKey::Channel(caller.channel)).await? {
            Some(game) if game.id.0 != caller.event.0 && !settings.calendar.has_expired(game, self.now()) => {
                Err(Refused(StartRefusal::Occupied(Box::new(game.view()))))
            }
            _ => Ok(()),
        }
    }

    async fn set_up(&self, caller: &Caller, options: &Options, origin: Origin) -> StartResult<(Setup, Arc<Pack>)> {
        options.check().map_err(|refusal| Refused(StartRefusal::Options(refusal)))?;
        let settings = self.settings(caller.scope).await?;
        let pack = match (&options.pack, &settings.pack) {
            (Some(asked), _) => {
                Some(self.pack_named(caller.scope, asked).await?.ok_or(Refused(StartRefusal::NoSuchPack))?)
            }
            // The host may have taken the server's default away.
            (None, Some(default)) => self.pack_named(caller.scope, default).await?,
            (None, None) => None,
        };
        let follows_language = pack.is_none();
        let pack = match pack {
            Some(pack) => pack,
            None => language_pack(settings.locale()).await?,
        };
        let options = Options { kind: options.kind.or(Some(settings.rules.into())), ..options.clone() };
        Ok((Setup { follows_language, ..Setup::new(&options, origin, &pack) }, pack))
    }

    pub(super) fn new_game(&self, caller: &Caller, setup: Setup, word: String, spelling: Option<String>) -> Game {
        Game {
            id: GameId(caller.event.0),
            scope: caller.scope,
            key: GameKey::Channel(caller.channel),
            starter: caller.player,
            erased_setter: None,
            started: self.now(),
            setup,
            word,
            spelling,
            moves: Vec::new(),
            credits: Vec::new(),
            names: Names::new(),
        }
    }

    /// Stores a new game, unless its key has an open one. A unique index decides, so two processes cannot both succeed.
    pub(super) async fn add_game(&self, game: Game, pool: Option<&str>) -> Result<Added> {
        let mut expired = None;
        for _ in 0..ATTEMPTS {
            let mut locked = self.lock(game.key).await;
            match self.store.add_game(&game, pool).await {
                Ok(()) => return Ok(Added::New(View { expired, ..locked.insert(game).view() })),
                Err(store::Error::Conflict) => drop(locked),
                Err(error) => return Err(error.into()),
            }
            // An event that arrives twice gets the same answer again.
            if let Some(same) = self.store.game(game.id).await? {
                return Ok(Added::New(Game { moves: Vec::new(), ..same }.view()));
            }
            match self.game_in_play(game.key, None).await {
                Ok(open) => return Ok(Added::Occupied(open.view())),
                Err(Refused(PlayRefusal::Expired(ending))) if ending.word != game.word => expired = Some(ending),
                Err(Refused(_)) => {}
                Err(Failed(failure)) => return Err(failure),
            }
        }
        Err(Failure::Busy)
    }
}

impl Added {
    fn or_refuse(self, post: PostLock) -> StartResult<View> {
        match self {
            Self::New(view) => {
                post.record();
                Ok(view)
            }
            Self::Occupied(view) => Err(Refused(StartRefusal::Occupied(Box::new(view)))),
        }
    }
}
