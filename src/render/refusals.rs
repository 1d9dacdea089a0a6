//! The sentence for each refusal of the rules and of the engine.

use super::{Locale, Localize, captions, localize, mask, say, spelt};
use crate::engine::{
    AcceptRefusal, AddPackRefusal, AmbiguousGuess, AutoplayRefusal, Blocked, ErasedBoard, MOST_ACCEPTED_WORDS,
    MOST_PACKS, ModeIsFixed, NotOwnPack, NothingToCancel, NothingToShare, NowhereToNudge, PlayRefusal,
    ROOM_IN_A_SERVER, ROOM_IN_ALL_SERVERS, RaceRefusal, RaceStartRefusal, ReviewRefusal, SettingsRefusal, StartRefusal,
};
use crate::game::{
    BoardId, CLUES_EACH, ChallengeRefusal, ClueRefusal, Cooldown, HardModeRefusal, LENGTHS, MOST_RACERS, MoveRefusal,
    OptionsRefusal, RACE_MINUTES, RACE_WORDS, TRIES, TextRefusal, TurnRefusal,
};
use crate::ids::ChannelId;
use crate::server::{AUTOPLAY_MINUTES, COOLDOWNS};
use crate::words::{LONGEST_CLUE, is_right_to_left};

localize! { locale;
    TextRefusal {
        Self::NotLetters => say!(locale, "refuse-not-letters"),
        Self::ForeignLetter(letter) => say!(locale, "refuse-foreign-letter", letter = letter.to_string()),
        Self::Slur => say!(locale, "refuse-slur"),
        Self::Obscene => say!(locale, "refuse-obscene"),
    }
    TurnRefusal {
        Self::OwnChallenge => say!(locale, "refuse-own-challenge"),
        Self::Cooldown(cooldown) => cooldown.localize(locale),
    }
    HardModeRefusal {
        Self::MustKeep { letter, position } => {
            say!(locale, "refuse-must-keep", letter = letter.to_string(), position = position)
        }
        Self::MustUse { letter, times } => say!(locale, "refuse-must-use", letter = letter.to_string(), times = times),
    }
    ClueRefusal {
        Self::NotInThisGame => say!(locale, "refuse-clue-not-here"),
        Self::NotPlaying => say!(locale, "refuse-clue-guess-first"),
        Self::NoneLeft => say!(locale, "refuse-no-clue"),
        Self::TooSoon(count) => say!(locale, "refuse-clue-too-soon", count = count),
        Self::HadTheirShare => say!(locale, "refuse-had-clues", count = CLUES_EACH),
    }
    MoveRefusal {
        Self::Over => say!(locale, "refuse-over"),
        Self::Turn(refusal) => refusal.localize(locale),
        Self::TooSoonToGiveUp { minutes } => say!(locale, "refuse-too-soon-to-give-up", minutes = minutes),
        Self::Clue(refusal) => refusal.localize(locale),
        Self::Text(refusal) => refusal.localize(locale),
        Self::WrongLength { expected, got } => say!(locale, "refuse-wrong-length", expected = expected, got = got),
        &Self::TooLongWithPairs { expected, got } => {
            Self::WrongLength { expected, got }.localize(locale) + " " + &say!(locale, "refuse-two-for-one")
        }
        Self::OneLetter => say!(locale, "refuse-one-letter"),
        Self::Repeated { guess, hints } => {
            say!(locale, "refuse-repeated", guess = guess, hint = captions::hints(guess, hints.clone()))
        }
        Self::RepeatedInHangman { guess, is_hit, mask: known } => {
            let letters: String = known.iter().flatten().copied().chain(guess.chars()).collect();
            let mask = mask(known, is_right_to_left(&letters));
            match is_hit {
                true => say!(locale, "refuse-repeated-hit", guess = guess, mask = mask),
                false => say!(locale, "refuse-repeated-miss", guess = guess, mask = mask),
            }
        }
        Self::NotListed { guess, .. } => say!(locale, "refuse-not-listed", guess = guess),
        Self::HardMode(refusal) => refusal.localize(locale),
    }
    PlayRefusal {
        Self::NoGame => say!(locale, "refuse-no-game"),
        Self::Over | Self::Replaced { ended: None, .. } => say!(locale, "refuse-over"),
        Self::Ended(_) => say!(locale, "refuse-ended"),
        Self::Replaced { ended: Some(ended), .. } => say!(locale, "refuse-replaced", word = spelt(&ended.solutions)),
        Self::Expired(ending) => say!(locale, "refuse-expired", word = spelt(&ending.solutions)),
        Self::Held { guess, .. } => say!(locale, "refuse-held", guess = guess),
        Self::Move(refusal) => refusal.localize(locale),
    }
    OptionsRefusal {
        Self::Length => say!(locale, "refuse-length", least = LENGTHS.start(), most = LENGTHS.end()),
        Self::Tries => say!(locale, "refuse-tries", least = TRIES.start(), most = TRIES.end()),
        Self::Boards => say!(locale, "refuse-boards"),
        Self::HardOnBoards => say!(locale, "refuse-boards-hard"),
        Self::EvilOnBoards => say!(locale, "refuse-boards-evil"),
        Self::HangmanOnBoards => say!(locale, "refuse-boards-hangman"),
        Self::TooFewTries { boards } => say!(locale, "refuse-tries", least = boards, most = TRIES.end()),
    }
    ChallengeRefusal {
        Self::Text(refusal) => refusal.localize(locale),
        Self::WordLength => say!(locale, "refuse-challenge-length"),
        Self::NoAlphabet => say!(locale, "refuse-challenge-alphabet"),
        Self::ClueLength => say!(locale, "refuse-clue-length", most = LONGEST_CLUE),
        Self::ClueHoldsWord => say!(locale, "refuse-clue-holds-word"),
    }
    StartRefusal {
        Self::Options(refusal) => refusal.localize(locale),
        Self::NoSuchPack => say!(locale, "refuse-no-such-pack"),
        Self::NoSuchLength(lengths) => {
            let mut others: Vec<String> = lengths.iter().map(usize::to_string).collect();
            let last = others.pop().unwrap_or_default();
            say!(locale, "refuse-no-such-length", count = lengths.len(), others = others.join(", "), last = last)
        }
        Self::OnlyPhrases => say!(locale, "refuse-only-phrases"),
        Self::TooFewForBoards(count) => say!(locale, "refuse-too-few-for-boards", count = count),
        Self::WordsInRace(channel) => say!(locale, "refuse-words-in-race", channel = channel.0.to_string()),
        Self::Challenge(refusal) => refusal.localize(locale),
        Self::Cooldown(cooldown) => cooldown.localize(locale),
        Self::Occupied(_) => say!(locale, "refuse-occupied"),
    }
    RaceStartRefusal {
        Self::Words => say!(locale, "refuse-race-words", least = RACE_WORDS.start(), most = RACE_WORDS.end()),
        Self::Minutes => say!(locale, "refuse-race-minutes", least = RACE_MINUTES.start(), most = RACE_MINUTES.end()),
        Self::Game(refusal) => refusal.localize(locale),
        Self::PackTooSmall(count) => say!(locale, "refuse-race-pack-too-small", count = count),
        Self::WordsInPlay { free, race_in } => {
            let place = |it: ChannelId| say!(locale, "refuse-race-words-in-play-where", channel = it.0.to_string());
            let count = say!(locale, "refuse-race-words-in-play", count = free);
            Vec::from_iter([count].into_iter().chain(race_in.map(place))).join(" ")
        }
    }
    RaceRefusal {
        Self::Unknown => say!(locale, "refuse-race-unknown"),
        Self::Over(_) => say!(locale, "refuse-race-over"),
        Self::StillOpen => say!(locale, "race-practise-later"),
        Self::NothingToPractise => say!(locale, "refuse-nothing-to-practise"),
        Self::Full => say!(locale, "refuse-race-full", most = MOST_RACERS),
        Self::Erased => say!(locale, "refuse-race-erased"),
        Self::NotYoursToEnd => say!(locale, "refuse-race-not-yours-to-end"),
        Self::NotYoursToSee => say!(locale, "refuse-race-not-yours-to-see"),
    }
    SettingsRefusal {
        Self::Cooldown => say!(locale, "refuse-cooldown-range", least = COOLDOWNS.start(), most = COOLDOWNS.end()),
        Self::NoSuchPack => say!(locale, "refuse-no-such-pack"),
        Self::UnknownZone => say!(locale, "refuse-unknown-zone"),
        Self::CannotPost(problem) => say!(locale, "refuse-cannot-post", problem = problem.localize(locale)),
        Self::OnlyPhrases => say!(locale, "refuse-daily-phrases"),
        Self::CannotGive(problem) => say!(locale, "refuse-cannot-give", problem = problem.localize(locale)),
        Self::CannotCreateRole(problem) => say!(locale, "refuse-cannot-create", problem = problem.localize(locale)),
        Self::NotYoursToCreate => say!(locale, "refuse-not-yours-to-create"),
        Self::NotYoursToGive => say!(locale, "refuse-not-yours-to-give"),
        Self::PingsEveryone => say!(locale, "refuse-ping-everyone"),
    }
    AutoplayRefusal {
        Self::Minutes => {
            say!(locale, "refuse-autoplay-minutes", least = AUTOPLAY_MINUTES.start(), most = AUTOPLAY_MINUTES.end())
        }
        Self::PingsEveryone => say!(locale, "refuse-ping-everyone"),
        Self::Game(refusal) => refusal.localize(locale),
        Self::Stopped(why) => say!(locale, "refuse-autoplay-stopped", problem = why.localize(locale)),
        Self::NotRunning => say!(locale, "refuse-autoplay-not-running"),
    }
    AddPackRefusal {
        Self::Name => say!(locale, "refuse-pack-name"),
        Self::NameTaken => say!(locale, "refuse-pack-name-taken"),
        Self::TooMany => say!(locale, "refuse-too-many-packs", most = MOST_PACKS),
        Self::ServerIsFull => say!(locale, "refuse-server-packs-full", most = ROOM_IN_A_SERVER),
        Self::BotIsFull => say!(locale, "refuse-bot-packs-full", most = ROOM_IN_ALL_SERVERS),
        Self::Download => say!(locale, "refuse-download"),
        Self::Lapsed => say!(locale, "refuse-upload-lapsed"),
        Self::NotImported(cause) => say!(locale, "refuse-file", cause = cause.localize(locale)),
    }
    AcceptRefusal {
        Self::Text(refusal) => refusal.localize(locale),
        Self::TooMany => say!(locale, "refuse-too-many-accepted", most = MOST_ACCEPTED_WORDS),
    }
    NotOwnPack { _ => say!(locale, "refuse-not-own-pack") }
    ErasedBoard { _ => say!(locale, "refuse-erased-board") }
    ModeIsFixed { _ => say!(locale, "refuse-mode-is-fixed") }
    NowhereToNudge { _ => say!(locale, "refuse-no-nudges") }
    NothingToShare { _ => say!(locale, "refuse-nothing-to-share") }
    ReviewRefusal {
        Self::NothingToReview => say!(locale, "refuse-nothing-to-review"),
        Self::RaceIsOpen(channel) => say!(locale, "refuse-review-during-race", channel = channel.0.to_string()),
    }
    NothingToCancel { _ => say!(locale, "refuse-nothing-to-cancel") }
    Blocked { _ => say!(locale, "refuse-blocked") }
}

impl Localize for Cooldown {
    fn localize(&self, locale: Locale) -> String {
        say!(locale, "refuse-cooldown", until = self.until.to_string())
    }
}

impl Localize for AmbiguousGuess {
    fn localize(&self, locale: Locale) -> String {
        match (self.race, self.channel_game) {
            (Some(BoardId::Practice(_)), _) => say!(locale, "ask-which-board", guess = &self.guess),
            (Some(_), Some(_)) => say!(locale, "ask-race-or-channel", guess = &self.guess),
            (Some(_), None) if self.daily.is_some() => say!(locale, "ask-race-or-daily", guess = &self.guess),
            (Some(_), None) => say!(locale, "ask-race", guess = &self.guess),
            (None, Some(_)) if self.is_direct => say!(locale, "ask-daily-or-game", guess = &self.guess),
            (None, Some(_)) => say!(locale, "ask-daily-or-channel", guess = &self.guess),
            (None, None) => say!(locale, "ask-daily", guess = &self.guess),
        }
    }
}
