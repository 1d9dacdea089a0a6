//! Adds every language's descriptions and choices to the commands. Names stay as they are, so `/guess` is everyone's.

use serde_json::{Value, json};
use serenity::all::CreateCommand;
use strum::VariantArray;

use crate::render::Locale;

/// The commands as JSON, from a function that defines them in one language.
pub fn translated(define: fn(Locale) -> Vec<CreateCommand>) -> Vec<Value> {
    let mut commands = Vec::from_iter(define(Locale::En).iter().map(|command| json!(command)));
    for &locale in Locale::VARIANTS.iter().filter(|&&locale| locale != Locale::En) {
        for (command, translation) in commands.iter_mut().zip(define(locale)) {
            add(command, &json!(translation), locale);
        }
        // Most hosts have players of one or two languages.
        locale.unload_messages();
    }
    commands
}

/// Only a choice's name differs between languages. Discord ignores a translation that equals the default.
fn add(item: &mut Value, translation: &Value, locale: Locale) {
    for field in ["name", "description"] {
        if let Some(text) = translation.get(field).filter(|&text| item.get(field) != Some(text)) {
            for tag in discord_tags(locale) {
                item[format!("{field}_localizations")][tag] = text.clone();
            }
        }
    }
    for field in ["options", "choices"] {
        let parts = item.get_mut(field).and_then(Value::as_array_mut).into_iter().flatten();
        let translations = translation.get(field).and_then(Value::as_array).into_iter().flatten();
        parts.zip(translations).for_each(|(part, translation)| add(part, translation, locale));
    }
}

fn discord_tags(locale: Locale) -> Vec<&'static str> {
    match locale {
        Locale::Es => vec!["es-ES", "es-419"],
        Locale::Pt => vec!["pt-BR"],
        Locale::Sv => vec!["sv-SE"],
        _ => vec![locale.into_str()],
    }
}
