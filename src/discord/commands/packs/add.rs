//! `/packs add`, and each step that may follow: the form to paste into, the question, and the corrections.

use serde::Deserialize;

use crate::discord::answer::{Reply, Result};
use crate::discord::commands::context::Context;
use crate::discord::transport::Attachment;
use crate::discord::ui::{self, Refusal, RequestRefusal};
use crate::discord::uploads::{Source, Upload};
use crate::engine::{AddPackRefusal, Error::Refused, NotOwnPack, PackFiles};
use crate::ids::EventId;
use crate::import::{Choices, MOST_BYTES, NotImported, Unreadable};
use crate::render::pack_guesses;
use crate::words::Language;

/// What a step may save its list over.
#[derive(PartialEq)]
enum Over {
    /// The list is new, and replaces whatever has that name.
    Any,
    /// A tap on an old message must not undo a later upload.
    SamePack,
}

pub async fn start(cx: &Context<'_>) -> Result {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Values {
        name: String,
        file: Option<Attachment>,
        guesses: Option<Attachment>,
        language: Option<Language>,
    }
    let Values { name, file, guesses, language } = cx.request.values()?;
    if file.iter().chain(&guesses).any(|attached| attached.size > MOST_BYTES) {
        return Err(AddPackRefusal::NotImported(Unreadable::TooLarge.into()).into());
    }
    let (pack, choices) = (cx.engine.packs.to_replace(&cx.caller, &name).await?, new_choices(cx, language));
    let upload = Upload {
        pack,
        list: file.map(Source::File),
        guesses: guesses.map(Source::File),
        choices,
        question: Vec::new(),
    };
    if upload.list.is_some() { save(cx, upload, Over::Any).await } else { Ok(open_form(cx, upload)) }
}

pub async fn edit(cx: &Context<'_>, name: &str) -> Result {
    let pack = cx.engine.packs.named(cx.caller.scope, cx.caller.settings.locale(), name).await?;
    let pack = pack.filter(|pack| pack.id.upload.is_some()).ok_or(NotOwnPack)?;
    let text = ui::packs::text_to_edit(&pack, cx.locale).ok_or(RequestRefusal::TooLongToEdit)?;
    let (list, guesses) = (Some(Source::Text(text.into())), Some(Source::Kept));
    Ok(open_form(
        cx,
        Upload { pack: pack.id.clone(), list, guesses, choices: new_choices(cx, None), question: Vec::new() },
    ))
}

pub async fn retype(cx: &Context<'_>, upload: EventId) -> Result {
    Ok(open_form(cx, kept(cx, upload)?))
}

/// A form outlasts a restart, so that what was typed into it is not lost.
pub async fn paste(cx: &Context<'_>, upload: EventId, name: &str, is_edit: bool) -> Result {
    #[derive(Deserialize)]
    struct Values {
        list: String,
    }
    let (Values { list }, earlier) = (cx.request.values()?, kept(cx, upload).ok());
    let choices = new_choices(cx, earlier.as_ref().and_then(|upload| upload.choices.language));
    let pack = cx.engine.packs.to_replace(&cx.caller, name).await?;
    let is_outdated = is_edit && earlier.as_ref().is_some_and(|earlier| earlier.pack != pack);
    let guesses = if is_edit { Some(Source::Kept) } else { earlier.and_then(|upload| upload.guesses) };
    let upload = Upload { pack, list: Some(Source::Text(list.into())), guesses, choices, question: Vec::new() };
    if is_outdated { Ok(refuse_pasted(cx, upload, &AddPackRefusal::Lapsed)) } else { save(cx, upload, Over::Any).await }
}

pub async fn turn_question(cx: &Context<'_>, upload: EventId, page: usize) -> Result {
    Ok(cx.turn_page(ui::packs::question(&kept(cx, upload)?.question, upload, page, cx.locale)))
}

pub async fn choose(cx: &Context<'_>, upload: EventId, at: usize) -> Result {
    let upload = kept(cx, upload)?;
    let choices = upload.question.get(at).ok_or(AddPackRefusal::Lapsed)?.choices.clone();
    save(cx, Upload { choices, ..upload }, Over::SamePack).await
}

pub async fn swap(cx: &Context<'_>, upload: EventId) -> Result {
    let mut upload = kept(cx, upload)?;
    let Choices { language, expected, is_swapped, .. } = &mut upload.choices;
    // The clues may be in another language than the one that was stated, so that is now only the likeliest.
    (*expected, *is_swapped) = (language.take().unwrap_or(*expected), !*is_swapped);
    save(cx, upload, Over::SamePack).await
}

pub async fn set_language(cx: &Context<'_>, upload: EventId, language: Language) -> Result {
    let mut upload = kept(cx, upload)?;
    upload.choices.language = Some(language);
    save(cx, upload, Over::SamePack).await
}

/// With no `page`, it shows the first in a new message.
pub async fn skipped_lines(cx: &Context<'_>, event: EventId, page: Option<usize>) -> Result {
    let upload = Upload { guesses: None, ..kept(cx, event)? };
    let imported =
        cx.engine.packs.read_again(&cx.caller, upload.pack.clone(), upload.choices.clone(), files(cx, &upload));
    let message = ui::packs::skipped_lines(&imported.await?, event, page.unwrap_or(0), cx.locale);
    Ok(if page.is_some() { cx.turn_page(message) } else { Reply::Private(message) })
}

fn new_choices(cx: &Context<'_>, language: Option<Language>) -> Choices {
    Choices::new(language, cx.public_locale().language())
}

fn kept(cx: &Context<'_>, upload: EventId) -> Result<Upload> {
    Ok(cx.bot.uploads.get(cx.caller.scope, upload, cx.engine.now()).ok_or(AddPackRefusal::Lapsed)?)
}

fn open_form(cx: &Context<'_>, upload: Upload) -> Reply {
    let is_edit = matches!(upload.guesses, Some(Source::Kept));
    let form = ui::packs::form(&upload.pack.name, cx.caller.event, is_edit, upload.pasted(), cx.locale);
    cx.bot.uploads.keep(&cx.caller, upload, cx.engine.now());
    Reply::Form(form)
}

/// With a button that opens the form again, so that nothing has to be pasted twice.
fn refuse_pasted(cx: &Context<'_>, upload: Upload, refusal: &AddPackRefusal) -> Reply {
    cx.bot.uploads.keep(&cx.caller, upload, cx.engine.now());
    Reply::Private(refusal.message(cx.locale).with_controls(ui::packs::retype_button(cx.caller.event, cx.locale)))
}

async fn files(cx: &Context<'_>, upload: &Upload) -> Option<PackFiles> {
    let fetch = async |source: &Source| match source {
        Source::File(attached) => attached.fetch(&cx.bot.rest, MOST_BYTES).await.map(Some),
        // The byte-order mark leaves no encoding to guess.
        Source::Text(text) => Some(Some(format!("\u{FEFF}{text}").into())),
        Source::Kept => {
            let pack = cx.engine.packs.with_guesses(cx.caller.scope, &upload.pack).await.ok()?;
            Some(pack.and_then(|pack| pack_guesses(&pack)).map(String::into_bytes))
        }
    };
    let guesses = if let Some(guesses) = &upload.guesses { fetch(guesses).await? } else { None };
    Some((fetch(upload.list.as_ref()?).await??, guesses))
}

/// Saves the list, or asks how to read it. Whichever it does takes the place of the message that was tapped.
async fn save(cx: &Context<'_>, upload: Upload, over: Over) -> Result {
    let (caller, locale, only_over) = (&cx.caller, cx.locale, (over == Over::SamePack).then_some(&upload.pack));
    let added =
        cx.engine.packs.add(caller, &upload.pack.name, only_over, upload.choices.clone(), files(cx, &upload)).await;
    let (reply, upload) = match added {
        Ok(imported) => {
            cx.engine.redraw_daily_from(caller, &imported.pack.id.name).await?;
            let reply = cx.turn_page(ui::packs::report(&imported, caller.event, locale));
            (reply, Upload { pack: imported.pack.id, choices: imported.choices, question: Vec::new(), ..upload })
        }
        Err(Refused(AddPackRefusal::NotImported(NotImported::Unclear(question)))) => {
            let mut message = ui::packs::question(&question, caller.event, 0, locale);
            message
                .controls
                .extend(upload.pasted().into_iter().flat_map(|_| ui::packs::retype_button(caller.event, locale)));
            (cx.turn_page(message), Upload { question, ..upload })
        }
        Err(Refused(refusal)) if over == Over::Any && upload.pasted().is_some() => {
            return Ok(refuse_pasted(cx, upload, &refusal));
        }
        Err(error) => return Err(error.into()),
    };
    cx.bot.uploads.keep(caller, upload, cx.engine.now());
    Ok(reply)
}
