//! Eight members play a fortnight in two servers. The snapshot is what each channel is left with.

use serde_json::json;

use crate::cards::{LOSS, cards, finish};
use crate::clocked::Clocked;
use crate::standin::expected::said;
use crate::standin::{Member, SERVER};

/// A character for each day from Monday 23 March: the guesses taken, `x` for a loss, or `.` for no play. Berlin's clocks
/// go forward on the seventh day. The second server moves from New York to London on the fourth. The bot is down for
/// all of the tenth, and nobody in the second server plays on the last two.
const MEMBERS: [(&str, u64, &str); 8] = [
    ("Otter", 0, "343524343.2434"),
    ("Wren", 0, "4453633x4.3.52"),
    ("Heron", 0, "25.....3..4..."),
    ("Lynx", 0, "...4x.5......3"),
    ("Finch", 1, "334243534.43.."),
    ("Stoat", 1, "5x4.3.424.3..."),
    ("Newt", 1, "......6....x.."),
    ("Vole", 1, "44.3......42.."),
];
const ZONE_CHANGES_ON: usize = 3;
const DOWN_ON: usize = 9;

#[tokio::test]
async fn a_fortnight_leaves_one_card_and_one_recap_for_each_day_that_was_played() {
    let mut bot = Clocked::at("2026-03-23T14:00Z").await;
    bot.stage.discord.state().servers.push(SERVER + 1);
    let member = |(number, (name, server, _))| Member {
        server: Some(SERVER + server),
        ..bot.stage.discord.member(number).nicknamed(name).in_channel(server)
    };
    let members = Vec::from_iter((1..).zip(MEMBERS).map(member));
    for (manager, zone) in [(&members[0], "berlin"), (&members[4], "new york")] {
        manager.as_admin().slash("settings set", json!({"recap": manager.channel.to_string(), "timezone": zone})).await;
    }
    let mut endings = Vec::new();
    for day in (0..14).filter(|&day| day != DOWN_ON) {
        if day == ZONE_CHANGES_ON {
            members[4].as_admin().slash("settings set", json!({"timezone": "london"})).await;
        }
        for (member, (name, _, days)) in members.iter().zip(MEMBERS) {
            let guesses = match days.as_bytes()[day] {
                b'.' => continue,
                b'x' => LOSS,
                digit => usize::from(digit - b'0'),
            };
            let ending = finish(&bot.stage, member, guesses).await;
            if day == 0 && ["Heron", "Stoat"].contains(&name) {
                member.press(&ending, "Remind me").await;
            }
            endings.extend((member.id == members[0].id).then_some(ending));
            bot.move_clock("1s");
        }
        // Through the evening, with a stop in each server's, to the same time tomorrow.
        for hours in ["6h", "1h 30m"] {
            bot.wait(hours).await;
        }
        if day + 1 == DOWN_ON {
            bot.restart_after("40h 30m").await;
        } else {
            bot.wait("4h").await;
            bot.wait("12h 30m").await;
        }
        bot.finish_jobs().await;
    }
    endings.remove(6).private(said!("milestone-week")).private(said!("freeze-earned"));
    endings.remove(8).private(said!("freeze-used", count = 1)).private(said!("daily-streak", days = 10));
    assert_eq!([0, 4].map(|at| cards(&members[at]).len()), [13, 11]);

    let mut transcript = String::new();
    for (server, member) in [("Berlin", &members[0]), ("New York, then London", &members[4])] {
        transcript += &format!("# {server}\n\n");
        for shown in member.scrollback() {
            // The words are drawn at random, and so their meanings are left out too.
            let lines = shown.content().lines().filter(|line| !line.starts_with("> "));
            for line in lines.map(|line| {
                line.split_once("was** `").map_or(line.to_owned(), |(a, b)| format!("{a}was** `?????{}", &b[5..]))
            }) {
                transcript += &(line + "\n");
            }
            let labels = shown.components().map(|button| format!("[{}]", button["label"].as_str().unwrap()));
            let extras = Vec::from_iter(shown.file.iter().map(|_| "(picture)".to_owned()).chain(labels));
            transcript += &format!("{}\n\n", extras.join(" "));
        }
    }
    insta::assert_snapshot!(transcript);
}
