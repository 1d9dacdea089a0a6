//! The one table of what the bot answers: each command, button and form, who may use it, and its handler.

use std::sync::Arc;

use serde_json::Value;

use super::builders::translated;
use super::context::Context;
use super::games::{coach, moves, start};
use super::servers::{accepted_words, language, moderate, panel, set_up, settings};
use super::{daily, help, packs, privacy, race, records, schedule};
use crate::discord::answer::{Error, Input, Locales, Request, Result};
use crate::discord::bot::Bot;
use crate::discord::ui::{Control, CustomId, HelpPage, PackControl, PanelControl, RequestRefusal};
use crate::engine::{Caller, Reviewed};
use crate::game::{Attempt, BoardId};
use crate::server::Change;

/// Who may use a route. A server can override the permission that a command registers, so each is checked here too.
#[derive(Clone, Copy, PartialEq)]
enum Who {
    /// Privacy is everyone's right, and help needs no database.
    Anyone,
    /// Any member who is not blocked. Their name is recorded first.
    Player,
    /// A player in a server, where there are others to guess.
    Challenger,
    /// A player whose name is recorded in the commit of their move.
    Mover,
    /// No block holds for these, so that it cannot lock a server's managers out.
    Manager,
    ManagerOrDirect,
    Moderator,
    Blocker,
}

/// Discord takes a form only as a first answer, so such a route is never deferred.
enum AnswersWith {
    Message,
    Form,
    FormUnlessFile,
}

/// Makes `policy` and `dispatch` from one table, so that they cannot disagree.
macro_rules! routes {
    ($context:ident;
     $($name:literal => ($who:ident, $with:ident) $run:expr;)*
     + $($input:pat $(if $guard:expr)? => ($control_who:ident, $control_with:ident) $handle:expr;)*) => {
        #[allow(unused_variables)]
        fn policy(input: &Input) -> (Who, AnswersWith) {
            use {Control::*, CustomId::*, Input::{Click, Typing}, PackControl::*, PanelControl::*};
            match input {
                $(Input::Command(name) if name == $name => (Who::$who, AnswersWith::$with),)*
                $($input $(if $guard)? => (Who::$control_who, AnswersWith::$control_with),)*
            }
        }

        /// Each handler is boxed, or every request would take as much memory as the largest.
        async fn dispatch($context: &Context<'_>) -> Result {
            use {Control::*, CustomId::*, Input::{Click, Typing}, PackControl::*, PanelControl::*};
            match &$context.request.input {
                $(Input::Command(name) if name == $name => Box::pin($run).await,)*
                $($input $(if $guard)? => Box::pin($handle).await,)*
            }
        }
    };
}

routes! { cx;
    "hiddenword" => (Player, Message) start::word_game(cx);
    "hangman" => (Player, Message) start::hangman(cx);
    "challenge" => (Challenger, Form) start::ask_for_word(cx, cx.request.values()?);
    "guess" => (Mover, Message) moves::guess(cx);
    "solve" => (Mover, Message) moves::solve(cx);
    "giveup" => (Mover, Message) moves::give_up(cx, BoardId::Channel(None));
    "board" => (Player, Message) moves::show_board(cx);
    "coach" => (Player, Message) coach::run(cx);
    "daily" => (Player, Message) daily::run(cx);
    "race" => (Player, Message) race::start(cx, cx.request.values()?);
    "stats" => (Player, Message) records::stats(cx);
    "leaderboard" => (Player, Message) records::leaderboard(cx);
    "privacy export" => (Anyone, Message) privacy::export(cx);
    "privacy delete" => (Anyone, Message) privacy::ask_to_delete(cx);
    "settings show" => (ManagerOrDirect, Message) panel::open(cx);
    "settings set" => (ManagerOrDirect, Message) settings::set(cx, cx.request.values()?);
    "autoplay start" => (Manager, Message) schedule::start_autoplay(cx);
    "autoplay stop" => (Manager, Message) schedule::stop_autoplay(cx);
    "packs add" => (Manager, FormUnlessFile) packs::add::start(cx);
    "packs show" => (Manager, Message) packs::show(cx);
    "packs list" => (Manager, Message) packs::list(cx);
    "packs remove" => (Manager, Message) packs::remove(cx);
    "moderate cancel" => (Moderator, Message) moderate::cancel(cx);
    "moderate block" => (Blocker, Message) moderate::block(cx, moderate::player(cx)?);
    "moderate unblock" => (Blocker, Message) moderate::unblock(cx, moderate::player(cx)?);
    "moderate reset" => (Manager, Message) moderate::ask_to_reset(cx);
    "help" => (Anyone, Message) help::page(cx, HelpPage::Playing);
    +
    Typing { option, text, .. } if option == "timezone" => (Anyone, Message) settings::suggest_zones(cx, text);
    Typing { command, text, .. } => (Anyone, Message) packs::suggest(cx, text, command == "packs remove");
    Click(Start(options) | Again(options)) => (Player, Message) start::drawn(cx, options.clone());
    Click(Challenge(options)) => (Challenger, Form) start::ask_for_word(cx, options.clone());
    Input::Form(Challenge(options)) => (Challenger, Message) start::challenge(cx, options.clone());
    Click(Board(board, Guess | Solve)) => (Player, Form) moves::open_form(cx, *board, "");
    Click(Board(board, Retry(text))) => (Player, Form) moves::open_form(cx, *board, text);
    Input::Form(Board(board, Form(seen))) => (Mover, Message) moves::submit(cx, *board, Some(*seen));
    Click(Board(board, Letter(_))) => (Mover, Message) moves::submit(cx, *board, None);
    Click(Board(board, Send(guess))) => (Mover, Message) moves::send(cx, *board, guess);
    Click(Board(board, AsGuess(word))) => (Mover, Message) moves::play(cx, *board, None, Attempt::Guess(word));
    Click(Board(board, AsSolve(word))) => (Mover, Message) moves::play(cx, *board, None, Attempt::Solve(word));
    Click(Board(board, Clue)) => (Mover, Message) moves::play(cx, *board, cx.request.tapped, Attempt::Clue);
    Click(Board(board, AskToGiveUp)) => (Player, Message) moves::ask_to_give_up(cx, *board);
    Click(Board(board, GiveUp)) => (Mover, Message) moves::give_up(cx, *board);
    Click(Board(board, Accept(language, word))) => (Manager, Message) accepted_words::add(cx, *board, *language, word);
    Click(Rules(kind)) => (Player, Message) help::rules(cx, *kind);
    Click(Review(game)) => (Player, Message) coach::open(cx, Reviewed::Game(*game));
    Click(ReviewDaily) => (Player, Message) coach::open(cx, Reviewed::LastDaily);
    Click(ReviewPage(game, page)) => (Player, Message) coach::turn_to(cx, *game, *page);
    Click(ShareScore(game)) => (Player, Message) coach::share(cx, *game);
    Click(Daily) => (Player, Message) daily::open(cx);
    Click(PlayFromCard(day)) => (Player, Message) daily::open_from_card(cx, *day);
    Click(Nudges { day, on }) => (Player, Message) daily::set_nudges(cx, *day, *on);
    Click(DailyMode { hard }) => (Player, Message) daily::set_mode(cx, *hard);
    Click(Share(day)) => (Player, Message) daily::share(cx, *day);
    Click(Race(options)) => (Player, Message) race::start(cx, options.clone());
    Click(JoinRace(id)) => (Player, Message) race::join(cx, *id);
    Click(EndRace(id)) => (Player, Message) race::end(cx, *id);
    Click(RaceResults(id)) => (Player, Message) race::results(cx, *id);
    Click(RaceReview(id)) => (Player, Message) race::review(cx, *id);
    Click(Practise(id)) => (Player, Message) race::practise(cx, *id);
    Click(Leaderboard(page)) => (Player, Message) records::turn_to(cx, *page);
    Click(Erase) => (Anyone, Message) privacy::delete(cx);
    Click(Packs) => (Player, Message) packs::offer(cx);
    Input::Form(Pack(Paste(upload, name, edit))) => (Manager, Message) packs::add::paste(cx, *upload, name, *edit);
    Click(Pack(Retype(upload))) => (Manager, Form) packs::add::retype(cx, *upload);
    Click(Pack(Edit(name))) => (Manager, Form) packs::add::edit(cx, name);
    Click(Pack(Question(upload, page))) => (Manager, Message) packs::add::turn_question(cx, *upload, *page);
    Click(Pack(Choose(upload, at))) => (Manager, Message) packs::add::choose(cx, *upload, *at);
    Click(Pack(Swap(upload))) => (Manager, Message) packs::add::swap(cx, *upload);
    Click(Pack(SetLanguage(upload, language))) => (Manager, Message) packs::add::set_language(cx, *upload, *language);
    Click(Pack(Skipped(upload, page))) => (Manager, Message) packs::add::skipped_lines(cx, *upload, *page);
    Click(Pack(Show(name, page))) => (Manager, Message) packs::turn_to(cx, name, *page);
    Click(Pack(Download(name))) => (Manager, Message) packs::download(cx, name);
    Click(Help(page)) => (Anyone, Message) help::page(cx, *page);
    Click(Language(locale)) => (ManagerOrDirect, Message) language::accept(cx, *locale);
    Click(Settings) => (ManagerOrDirect, Message) panel::open(cx);
    Click(Panel(Open(setting))) => (ManagerOrDirect, Message) panel::open_setting(cx, *setting);
    Click(Panel(OpenAutoplay)) => (Manager, Message) panel::open_autoplay(cx);
    Click(Panel(OpenAccepted(page))) => (Manager, Message) accepted_words::show(cx, *page);
    Click(Panel(RemoveAccepted(at, language, word))) => (Manager, Message) accepted_words::remove(cx, *at, *language, word);
    Click(Panel(Set(setting, value))) => (ManagerOrDirect, Message) settings::set_one(cx, *setting, value.clone());
    Click(Panel(Pick(setting))) => (Manager, Message) settings::set_one(cx, *setting, cx.request.values()?);
    Click(Panel(Clear(setting))) => (ManagerOrDirect, Message) settings::set(cx, Change::clearing(*setting));
    Click(Panel(Zone)) => (ManagerOrDirect, Form) settings::ask_for_zone(cx);
    Input::Form(Panel(Zone)) => (ManagerOrDirect, Message) settings::set_zone(cx);
    Click(Panel(CreateRole(setting))) => (Manager, Message) set_up::create_role(cx, *setting);
    Click(Panel(StartAutoplay)) => (Manager, Message) set_up::start_autoplay(cx, cx.request.values()?, None);
    Click(Panel(Every(minutes))) => (Manager, Message) set_up::start_autoplay(cx, cx.caller.channel, Some(*minutes));
    Click(Panel(StopAutoplay)) => (Manager, Message) set_up::stop_autoplay(cx, cx.request.values()?);
    Click(Panel(UseChannel)) => (Manager, Message) set_up::use_channel(cx);
    Click(Panel(Undo(undo))) => (Manager, Message) set_up::undo(cx, *undo);
    Click(Block(player)) => (Blocker, Message) moderate::block(cx, *player);
    Click(Reset(only)) => (Manager, Message) moderate::reset(cx, *only);
    _ => (Anyone, Message) async { Err(RequestRefusal::Unknown.into()) };
}

pub fn definitions() -> Vec<Value> {
    translated(|locale| {
        let mut commands = [start::commands(locale), moves::commands(locale)].concat();
        commands.extend([daily::command(locale), race::command(locale)]);
        commands.extend(records::commands(locale));
        commands.extend([coach::command(locale), privacy::command(locale), settings::command(locale)]);
        commands.extend([schedule::command, packs::command, moderate::command, help::command].map(|it| it(locale)));
        commands
    })
}

pub fn opens_form(input: &Input, values: &Value) -> bool {
    match policy(input).1 {
        AnswersWith::Message => false,
        AnswersWith::Form => true,
        AnswersWith::FormUnlessFile => values.get("file").is_none(),
    }
}

pub async fn handle(bot: &Bot, request: &Request) -> Result {
    let (who, servers) = (policy(&request.input).0, &bot.engine.servers);
    let (is_play, discord) = (matches!(who, Who::Player | Who::Challenger | Who::Mover), request.target.discord_locale);
    let settings = match servers.settings_for(request.scope, discord, is_play).await {
        Err(_) if who == Who::Anyone => Arc::default(),
        settings => settings?,
    };
    let locales = Locales { member: request.member_locale(&settings), public: settings.locale() };
    request.target.set_locales(locales);
    check_permission(who, request)?;
    let mut caller = Caller::new(request.event, request.scope, request.channel, request.player, settings);
    caller.moderator = request.is_moderator();
    if is_play {
        caller.new_name = servers.check_member(&caller, &request.display_name).await?;
    }
    if is_play && who != Who::Mover {
        servers.save_name(&caller).await;
        caller.new_name = None;
    }
    let context = Context { bot, engine: &bot.engine, request, caller, locale: locales.member };
    let reply = dispatch(&context).await;
    if !matches!(reply, Err(Error::Failed(_))) {
        servers.save_name(&context.caller).await;
    }
    reply
}

fn check_permission(who: Who, request: &Request) -> std::result::Result<(), RequestRefusal> {
    match who {
        Who::ManagerOrDirect if request.scope.is_direct() => Ok(()),
        Who::Manager | Who::ManagerOrDirect if !request.is_manager() => Err(RequestRefusal::NotManager),
        Who::Challenger if request.scope.is_direct() => Err(RequestRefusal::ChallengeAlone),
        Who::Moderator if !request.is_moderator() => Err(RequestRefusal::NotModerator),
        Who::Blocker if !request.may_block() => Err(RequestRefusal::MayNotBlock),
        _ => Ok(()),
    }
}
