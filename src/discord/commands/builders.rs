//! Short ways to define a command and its options.

use std::ops::RangeInclusive;

use serenity::all::{
    CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext, Permissions,
};
use strum::VariantArray;

use crate::render::{Locale, say};

/// Sets explicitly where the command can be installed and used, because Discord documents conflicting defaults.
pub fn command(name: &str, description: String) -> CreateCommand {
    CreateCommand::new(name)
        .description(description)
        .integration_types(vec![InstallationContext::Guild])
        .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm])
}

pub fn managers_command(name: &str, description: String) -> CreateCommand {
    command(name, description)
        .contexts(vec![InteractionContext::Guild])
        .default_member_permissions(Permissions::MANAGE_GUILD)
}

pub fn subcommand(name: &str, description: String) -> CreateCommandOption {
    CreateCommandOption::new(CommandOptionType::SubCommand, name, description)
}

pub fn text(name: &str, description: String) -> CreateCommandOption {
    CreateCommandOption::new(CommandOptionType::String, name, description).max_length(100)
}

pub fn number(name: &str, description: String, range: RangeInclusive<usize>) -> CreateCommandOption {
    let bound = |bound: &usize| u64::try_from(*bound).unwrap_or(u64::MAX);
    CreateCommandOption::new(CommandOptionType::Integer, name, description)
        .min_int_value(bound(range.start()))
        .max_int_value(bound(range.end()))
}

pub fn choice<T: VariantArray + Copy + Into<&'static str>>(name: &str, description: String) -> CreateCommandOption {
    let option = CreateCommandOption::new(CommandOptionType::String, name, description);
    T::VARIANTS.iter().fold(option, |option, &choice| option.add_string_choice(choice.into(), choice.into()))
}

pub fn hard_option(locale: Locale) -> CreateCommandOption {
    CreateCommandOption::new(CommandOptionType::Boolean, "hard", say!(locale, "option-hard"))
}

pub fn evil_option(locale: Locale) -> CreateCommandOption {
    CreateCommandOption::new(CommandOptionType::Boolean, "evil", say!(locale, "option-evil"))
}

pub fn pack_option(locale: Locale) -> CreateCommandOption {
    text("pack", say!(locale, "option-pack")).set_autocomplete(true)
}
