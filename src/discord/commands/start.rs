//! `/hiddenword`, `/hangman` and `/challenge`.

use serde::Deserialize;
use serenity::all::{CreateActionRow, CreateCommand, CreateInputText, CreateModal, InputTextStyle};

use super::{choice, command, number, style, switch, text};
use crate::discord::action::Action;
use crate::discord::reply::Reply;
use crate::discord::request::Request;
use crate::discord::{Bot, boards};
use crate::engine::Result;
use crate::game::{Difficulty, Kind, LENGTHS, Options, TRIES};
use crate::scoring::Rules;
use crate::words::LONGEST_CLUE;

pub fn definitions() -> Vec<CreateCommand> {
    let hard = || switch("hard", "Every guess has to use what the hints revealed");
    let pack = || text("pack", "A theme, or one of this server's word lists").set_autocomplete(true);
    let evil = || switch("evil", "The word keeps changing to dodge you, but every hint stays true");
    vec![
        command("hiddenword", "Start a word game that anyone here can play")
            .add_option(choice::<Rules>("rules", "classic: any letters, no limit. counted: real words, six tries"))
            .add_option(number("length", "Letters in the word (5 unless you say)", LENGTHS))
            .add_option(number("tries", "How many guesses the channel gets", TRIES))
            .add_option(hard())
            .add_option(pack())
            .add_option(evil()),
        command("hangman", "Start Hangman for anyone here to play")
            .add_option(choice::<Difficulty>("difficulty", "easy: 5 letters. medium: 7. hard: 9, and a life fewer"))
            .add_option(pack())
            .add_option(evil()),
        command("challenge", "Hide a word of your own for the others to guess")
            .add_option(choice::<Kind>("game", "Which game they play"))
            .add_option(number("tries", "How many guesses they get, or lives in Hangman", TRIES))
            .add_option(hard())
            .add_option(pack()),
    ]
}

pub async fn hiddenword(bot: &Bot, request: &Request) -> Result<Reply> {
    #[derive(Default, Deserialize)]
    #[serde(default, deny_unknown_fields)]
    struct Values {
        rules: Option<Rules>,
        length: Option<usize>,
        tries: Option<usize>,
        hard: bool,
        pack: Option<String>,
        evil: bool,
    }
    let Values { rules, length, tries, hard, pack, evil } = request.values()?;
    start(bot, request, Options { kind: rules.map(Kind::from), length, tries, hard, pack, evil, ..Options::default() })
        .await
}

pub async fn hangman(bot: &Bot, request: &Request) -> Result<Reply> {
    #[derive(Default, Deserialize)]
    #[serde(default, deny_unknown_fields)]
    struct Values {
        difficulty: Difficulty,
        pack: Option<String>,
        evil: bool,
    }
    let Values { difficulty, pack, evil } = request.values()?;
    start(bot, request, Options { kind: Some(Kind::Hangman), difficulty, pack, evil, ..Options::default() }).await
}

pub async fn start(bot: &Bot, request: &Request, options: Options) -> Result<Reply> {
    let view = bot.engine.start(&request.caller, options).await?;
    Ok(Reply::Public(boards::whole(&view, style(bot, request).await)))
}

pub async fn challenge(bot: &Bot, request: &Request) -> Result<Reply> {
    #[derive(Default, Deserialize)]
    #[serde(default, deny_unknown_fields)]
    struct Values {
        game: Option<Kind>,
        tries: Option<usize>,
        hard: bool,
        pack: Option<String>,
    }
    let Values { game, tries, hard, pack } = request.values()?;
    challenge_form(bot, request, Options { kind: game, tries, hard, pack, ..Options::default() }).await
}

/// The word goes in a form, because anyone can read a command's options.
pub async fn challenge_form(bot: &Bot, request: &Request, options: Options) -> Result<Reply> {
    bot.engine.check_challenge(&request.caller, &options).await?;
    let label = match options.kind {
        Some(Kind::Hangman) => "A word or phrase (up to 40 characters)",
        _ => "A word of 3 to 15 letters",
    };
    let word = CreateInputText::new(InputTextStyle::Short, label, "word").max_length(100);
    let clue = CreateInputText::new(InputTextStyle::Short, "A clue (optional)", "clue");
    let clue = clue.required(false).max_length(LONGEST_CLUE.try_into().unwrap_or(u16::MAX));
    let form = CreateModal::new(Action::Challenge(options).to_string(), "Hide a word");
    Ok(Reply::Form(form.components(vec![CreateActionRow::InputText(word), CreateActionRow::InputText(clue)])))
}

pub async fn set_challenge(bot: &Bot, request: &Request, options: &Options) -> Result<Reply> {
    #[derive(Deserialize)]
    struct Values {
        word: String,
        clue: Option<String>,
    }
    let Values { word, clue } = request.values()?;
    let view = bot.engine.challenge(&request.caller, options.clone(), &word, &clue.unwrap_or_default()).await?;
    Ok(Reply::Public(boards::whole(&view, style(bot, request).await)))
}
