//! Starting a game: with a drawn word, or with a member's own.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::draw::is_secret;
use super::{Caller, Engine, Result, Stop};
use crate::game::{Game, LENGTHS, Options, Origin, Refusal, Setup, TRIES, Table, challenge_word};
use crate::ids::GameId;
use crate::store;
use crate::view::View;
use crate::words::{LONGEST_CLUE, Language, List, Pack, english, has_slur, is_letter, tidy, without_answer};

impl Engine {
    pub async fn start(&self, caller: &Caller, options: Options) -> Result<View> {
        let origin = if options.evil { Origin::Evil } else { Origin::Drawn };
        let (mut setup, pack) = self.set_up(caller, &options, origin).await?;
        let pool = setup.pool(&pack);
        if pool.size == 0 {
            let lengths = pack.word_lengths().filter(|length| LENGTHS.contains(length)).collect();
            let has_words = pack.word_lengths().next().is_some();
            return Err(if has_words { Refusal::NoSuchLength(lengths) } else { Refusal::OnlyPhrases }.into());
        }
        self.check_vacant(caller).await?;
        let word = self.draw(caller, &pack, pool).await?;
        // An evil game has no one word to give a clue to, and the same guesses always win it.
        if origin == Origin::Drawn {
            let clues = self.pack_for_word(caller.server, &pack, &[List::Clues], &word).await?;
            setup.clue = clues.and_then(|pack| pack.clues.of(&word).map(str::to_owned));
            setup.ranked = is_secret(&pack, pool);
        }
        self.seat(self.new_game(caller, setup, word), Some(&pack.name_of(pool))).await
    }

    pub async fn challenge(&self, caller: &Caller, options: Options, word: &str, clue: &str) -> Result<View> {
        let (mut setup, pack) = self.set_up(caller, &options, Origin::Challenge).await?;
        // A word in another script needs no pack to say so.
        if let (Language::En, script @ (Language::Ru | Language::El)) =
            (pack.alphabet.language, Language::detect([word].into_iter()))
        {
            setup.alphabet = script.into();
        }
        let language = setup.alphabet.language;
        let word = challenge_word(word, setup.kind, language)?;
        if let Some(letter) = word.chars().find(|&letter| is_letter(letter) && !setup.alphabet.letters.contains(letter))
        {
            return Err(Refusal::ForeignLetter(letter).into());
        }
        let pack = self.pack_for_word(caller.server, &pack, &[List::Answers, List::Guesses], &word).await?;
        let pack = pack.ok_or(Refusal::NoSuchPack)?;
        setup.listed_only &= pack.lists(&word);
        setup.hides_pack = options.pack.is_none() && !pack.answers.contains(&word);

        let clue = tidy(clue);
        check_range("The clue's length", Some(clue.chars().count()), 0..=LONGEST_CLUE)?;
        if has_slur(&language.fold(&clue), language) {
            return Err(Refusal::Slur.into());
        }
        if without_answer(&clue, &word, language) != clue {
            return Err(Refusal::ClueHoldsWord.into());
        }
        setup.clue = Some(clue).filter(|clue| !clue.is_empty());
        self.seat(self.new_game(caller, setup, word), None).await
    }

    /// Refuses what would be refused whatever the word, so that nobody fills in a form in vain.
    pub async fn check_challenge(&self, caller: &Caller, options: &Options) -> Result<()> {
        self.set_up(caller, options, Origin::Challenge).await?;
        self.check_vacant(caller).await
    }

    /// An abandoned game is left for the new one to end, and a repeated event for [`Self::seat`] to answer.
    async fn check_vacant(&self, caller: &Caller) -> Result<()> {
        let settings = self.settings(caller.server).await?;
        match self.store.game_at(Table::Channel(caller.channel)).await? {
            Some(game) if game.id.0 != caller.event.0 && !game.is_abandoned(self.now(), &settings.calendar) => {
                Err(Stop::Occupied(Box::new(game.view())))
            }
            _ => Ok(()),
        }
    }

    async fn set_up(&self, caller: &Caller, options: &Options, origin: Origin) -> Result<(Setup, Arc<Pack>)> {
        check_range("The length", options.length, LENGTHS)?;
        check_range("The number of tries", options.tries, TRIES)?;
        let settings = self.settings(caller.server).await?;
        let pack = match (&options.pack, &settings.pack) {
            (Some(asked), _) => Some(self.pack_named(caller.server, asked).await?.ok_or(Refusal::NoSuchPack)?),
            // The host may have taken the server's default away.
            (None, Some(default)) => self.pack_named(caller.server, default).await?,
            (None, None) => None,
        };
        let pack = pack.unwrap_or_else(|| Arc::clone(english()));
        let options = Options { kind: options.kind.or(Some(settings.rules.into())), ..options.clone() };
        Ok((Setup::new(&options, origin, &pack), pack))
    }

    pub(super) fn new_game(&self, caller: &Caller, setup: Setup, word: String) -> Game {
        Game {
            id: GameId(caller.event.0),
            server: caller.server,
            table: Table::Channel(caller.channel),
            starter: caller.player,
            erased_setter: None,
            started: self.now(),
            setup,
            word,
            moves: Vec::new(),
        }
    }

    /// Stores a new game, unless its table is taken. The database decides, so that processes agree.
    pub(super) async fn seat(&self, game: Game, pool: Option<&str>) -> Result<View> {
        let mut slot = self.games.slot(game.table).lock_owned().await;
        *slot = None;
        let mut expired_word = None;
        for _ in 0..3 {
            match self.store.add_game(&game, pool).await {
                Ok(()) => return Ok(View { expired_word, ..slot.insert(game).view() }),
                Err(store::Error::Conflict) => {}
                Err(error) => return Err(error.into()),
            }
            // An event that arrives twice gets the same answer again.
            if let Some(same) = self.store.game(game.id).await? {
                return Ok(Game { moves: Vec::new(), ..same }.view());
            }
            let sitting = self.store.game_at(game.table).await?;
            match self.still_open(sitting, None).await {
                Ok(open) => return Err(Stop::Occupied(Box::new(open.view()))),
                Err(Stop::Refused(Refusal::Expired(word))) if word != game.word => expired_word = Some(word),
                Err(Stop::Refused(_)) => {}
                Err(stop) => return Err(stop),
            }
        }
        Err(Refusal::Busy.into())
    }
}

pub(super) fn check_range(option: &'static str, value: Option<usize>, range: RangeInclusive<usize>) -> Result<()> {
    if value.is_none_or(|value| range.contains(&value)) {
        return Ok(());
    }
    Err(Refusal::OutOfRange { option, least: *range.start(), most: *range.end() }.into())
}
