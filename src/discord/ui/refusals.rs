//! Turns a refusal into a private message: the reason, and in some cases a board or buttons for what to do next.

use serenity::all::Permissions;

use super::race::{join_button, results_notice};
use super::{Control, CustomId, Message, boards, button, endings, main_button, one_row, race_ending, start_buttons};
use crate::engine::{
    AcceptRefusal, AddPackRefusal, AmbiguousGuess, AutoplayRefusal, Blocked, ErasedBoard, ModeIsFixed, NotOwnPack,
    NothingToCancel, NothingToShare, NowhereToNudge, PlayRefusal, RaceRefusal, RaceStartRefusal, ReviewRefusal,
    SettingsRefusal, StartRefusal,
};
use crate::game::{BoardId, MoveRefusal, Race, TextRefusal, TurnRefusal};
use crate::ids::{Names, Scope};
use crate::render::{Locale, Localize, localize, say};
use crate::server::BoardStyle;
use crate::words::{Language, has_slur, tidy};

pub trait Refusal: Localize + Send {
    fn message(&self, locale: Locale) -> Message {
        Message::new(self.localize(locale))
    }
}

/// Why a request is refused before it reaches the engine.
pub enum RequestRefusal {
    NotManager,
    NotModerator,
    MayNotBlock,
    OwnBlock,
    AverageOfOtherGame,
    TooLongToEdit,
    /// These two are asked for in direct messages.
    ServerSetting,
    ChallengeAlone,
    /// The command, button or options belong to another release.
    Unknown,
}

localize! { locale;
    RequestRefusal {
        Self::NotManager => say!(locale, "refuse-not-manager"),
        Self::NotModerator => say!(locale, "refuse-not-moderator"),
        Self::MayNotBlock => say!(locale, "refuse-may-not-block"),
        Self::OwnBlock => say!(locale, "refuse-own-block"),
        Self::AverageOfOtherGame => say!(locale, "refuse-average-of-other-game"),
        Self::TooLongToEdit => say!(locale, "refuse-too-long-to-edit"),
        Self::ServerSetting => say!(locale, "refuse-server-setting"),
        Self::ChallengeAlone => say!(locale, "refuse-challenge-alone"),
        Self::Unknown => say!(locale, "refuse-unknown"),
    }
}

/// The permissions that the bot needs in a channel, and lacks.
pub struct MissingPermissions(pub Permissions);

impl Localize for MissingPermissions {
    fn localize(&self, locale: Locale) -> String {
        let names = [
            (Permissions::VIEW_CHANNEL, say!(locale, "permission-view-channel")),
            (Permissions::SEND_MESSAGES, say!(locale, "permission-send-messages")),
            (Permissions::SEND_MESSAGES_IN_THREADS, say!(locale, "permission-send-in-threads")),
            (Permissions::ATTACH_FILES, say!(locale, "permission-attach-files")),
        ];
        let missing = names.into_iter().filter_map(|(permission, name)| self.0.contains(permission).then_some(name));
        say!(locale, "refuse-missing-permissions", permissions = Vec::from_iter(missing).join(", "))
    }
}

// A refusal shows a board as text, because a picture would depend on the server's settings.
impl Refusal for PlayRefusal {
    fn message(&self, locale: Locale) -> Message {
        let sentence = match self {
            Self::Expired(ending) => endings::expiry(self.localize(locale), ending, &ending.names, locale),
            Self::Replaced { ended: Some(ending), .. } => {
                endings::with_setter(self.localize(locale), ending, &ending.names, locale)
            }
            _ => self.localize(locale),
        };
        match self {
            Self::Ended(view) => boards::after_move(view, BoardStyle::Text, locale).with_first_line(&sentence),
            Self::Replaced { open, .. } => {
                let line = format!("{sentence} {}", say!(locale, "refuse-open-now"));
                boards::with_rules(open, BoardStyle::Text, locale).with_first_line(&line)
            }
            Self::Held { guess, seen, view } => {
                let send = CustomId::Board(view.board_id(), Control::Send(guess.clone()));
                let buttons = one_row([
                    main_button(say!(locale, "button-change-guess"), retry(view.board_id(), guess.clone())),
                    button(say!(locale, "button-send-anyway"), send),
                ]);
                boards::guesses_since(view, *seen, locale).with_first_line(&sentence).with_controls(buttons)
            }
            Self::NoGame | Self::Over | Self::Expired(_) | Self::Move(_) => Message::new(sentence),
        }
    }
}

/// If there is no game to go on with, the refusal offers new ones.
pub fn refused_play(refusal: &PlayRefusal, scope: Scope, locale: Locale) -> Message {
    let has_no_game = matches!(refusal, PlayRefusal::NoGame | PlayRefusal::Over | PlayRefusal::Expired(_));
    let message = refusal.message(locale);
    if has_no_game { message.with_controls(start_buttons(scope, locale)) } else { message }
}

/// In a channel, the text goes to whichever game is open by then.
fn retry(board: BoardId, text: String) -> CustomId {
    CustomId::Board(if let BoardId::Channel(_) = board { BoardId::Channel(None) } else { board }, Control::Retry(text))
}

/// The refusal of a typed guess, with a button that brings the text back if another try could succeed.
pub fn refused_guess(refusal: &MoveRefusal, board: BoardId, typed: &str, is_manager: bool, locale: Locale) -> Message {
    let message = Message::new(refusal.localize(locale));
    let text = match refusal {
        MoveRefusal::Over | MoveRefusal::Turn(TurnRefusal::OwnChallenge) => return message,
        MoveRefusal::Text(TextRefusal::Slur | TextRefusal::Obscene) => String::new(),
        _ if has_slur(&Language::En.fold(typed), Language::En) => String::new(),
        _ => tidy(typed),
    };
    let mut buttons = vec![main_button(say!(locale, "button-try-again"), retry(board, text))];
    if let (MoveRefusal::NotListed { guess, language }, true) = (refusal, is_manager) {
        let accept = CustomId::Board(board, Control::Accept(*language, guess.clone()));
        buttons.push(button(say!(locale, "button-accept-word"), accept));
    }
    message.with_controls(one_row(buttons))
}

impl Refusal for AmbiguousGuess {
    fn message(&self, locale: Locale) -> Message {
        let send = |board: BoardId| CustomId::Board(board, Control::Send(self.guess.clone()));
        let in_channel = if self.is_solve { Control::AsSolve } else { Control::AsGuess }(self.guess.clone());
        let to_channel = self.channel_game.map(|game| CustomId::Board(BoardId::Channel(Some(game)), in_channel));
        let buttons = [
            self.race.map(|board| match board {
                BoardId::Practice(_) => main_button(say!(locale, "button-send-to-practice"), send(board)),
                _ => main_button(say!(locale, "button-send-to-race"), send(board)),
            }),
            self.daily.map(|day| main_button(say!(locale, "button-send-to-daily"), send(BoardId::Daily(day)))),
            to_channel.map(|id| button(say!(locale, "button-send-to-channel"), id)),
        ];
        Message::new(self.localize(locale)).with_controls(one_row(buttons.into_iter().flatten()))
    }
}

impl Refusal for StartRefusal {
    fn message(&self, locale: Locale) -> Message {
        match self {
            Self::Occupied(view) => {
                boards::with_rules(view, BoardStyle::Text, locale).with_first_line(&self.localize(locale))
            }
            _ => Message::new(self.localize(locale)),
        }
    }
}

impl Refusal for RaceRefusal {
    fn message(&self, locale: Locale) -> Message {
        match self {
            Self::Over(ended) => race_ending(ended, locale).with_first_line(&self.localize(locale)),
            _ => Message::new(self.localize(locale)),
        }
    }
}

/// The channel has no game to play or show, but it has this race.
pub fn only_race_is_open(race: &Race, locale: Locale) -> Message {
    let lines = [say!(locale, "refuse-only-race")].into_iter().chain(results_notice(race, &Names::new(), locale));
    Message::new(Vec::from_iter(lines).join("\n")).with_controls(one_row([join_button(race, locale)]))
}

impl Refusal for AcceptRefusal {}
impl Refusal for AddPackRefusal {}
impl Refusal for AutoplayRefusal {}
impl Refusal for Blocked {}
impl Refusal for ErasedBoard {}
impl Refusal for MissingPermissions {}
impl Refusal for ModeIsFixed {}
impl Refusal for NotOwnPack {}
impl Refusal for NothingToCancel {}
impl Refusal for NothingToShare {}
impl Refusal for NowhereToNudge {}
impl Refusal for RaceStartRefusal {}
impl Refusal for RequestRefusal {}
impl Refusal for ReviewRefusal {}
impl Refusal for SettingsRefusal {}
