//! The built binary, driven through a stand-in for Discord on loopback. Tests that move the clock run the same bot in
//! their own process.
//!
//! Every test also fails on a ping that nobody asked for, a logged token, the use of a dead one, or a request over one
//! of Discord's rate limits. Only `wording` holds whole sentences. The rest name a catalogue message and its values.

mod accepted_words;
mod answers;
mod autoplay;
mod blind_guesses;
mod boards;
mod cards;
mod champion;
mod clocked;
mod clues;
mod coach;
mod command_line;
mod containers;
mod cooldown;
mod crashes;
mod daily;
mod damage;
mod days;
mod direct_messages;
mod durability;
mod faults;
#[cfg(unix)]
mod files;
mod first_minute;
mod fortnight;
mod games;
mod gateway;
mod greeting;
mod help;
mod hosting;
mod languages;
mod lists;
mod lost_answers;
mod moderation;
mod names;
mod nudges;
mod one_board;
mod outages;
mod packs;
mod panel;
#[cfg(unix)]
mod postgres;
mod practice;
mod privacy;
#[cfg(target_os = "linux")]
mod pty;
mod races;
mod recaps;
mod registration;
mod released;
mod rivals;
mod scoreboards;
mod scripts;
#[cfg(target_os = "linux")]
mod setup;
mod shards;
#[cfg(unix)]
mod signals;
mod stage;
mod strictness;
#[path = "../support/mod.rs"]
mod support;
mod tapping;
#[cfg(target_os = "linux")]
mod terminal;
mod themes;
mod three_games;
mod upgrades;
mod weeks;
mod wording;

use support::{database, past_games, standin};
