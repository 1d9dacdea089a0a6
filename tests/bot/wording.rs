//! Snapshots of whole conversations: all that a player reads, word for word. Other tests compare values.
//!
//! After a deliberate change, `INSTA_UPDATE=always cargo test wording` rewrites them, and the diff is the review.

use std::fmt::Write;

use hiddenword::unstable::{BuiltIn, Locale};
use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::cards::{LOSS, cards, finish, is_card};
use crate::clocked::Clocked;
use crate::command_line::hiddenword;
use crate::stage::{Stage, nonsense};
use crate::standin::expected::said;
use crate::standin::roles::Role;
use crate::standin::{CHANNEL, Fault, Member, SERVER, Shown, items};

const NOON: &str = "2026-03-09T12:00Z";

/// Every text in every message sent so far, and a checksum of each picture.
fn transcript(stage: &Stage) -> String {
    let mut text = String::new();
    for shown in &stage.discord.state().transcript {
        let (body, picture) = (&shown.body, shown.file.as_ref().filter(|file| file.starts_with(b"\x89PNG")));
        writeln!(text, "--- {:?}{}", shown.place, if shown.replaces { ", in place" } else { "" }).unwrap();
        let whole =
            [&body["title"], &body["components"][0]["content"], &body["content"], &body["embeds"][0]["description"]];
        whole.iter().filter_map(|part| part.as_str()).for_each(|part| writeln!(text, "{part}").unwrap());
        if let Some(alt_text) = body["attachments"][0]["description"].as_str() {
            writeln!(text, "(file {:08x}) {alt_text}", picture.map_or(0, |png| crc32fast::hash(png))).unwrap();
        }
        let labels = shown.components().flat_map(|control| [&control["label"], &control["placeholder"]]);
        let labels: Vec<&str> = labels.filter_map(Value::as_str).collect();
        if !labels.is_empty() {
            writeln!(text, "[{}]", labels.join("] [")).unwrap();
        }
    }
    // Mending a word list should not change a snapshot.
    BuiltIn::all().fold(text, |text, pack| {
        let name = pack.short_name(Locale::En);
        text.replace(&format!("`{name}` ({})", pack.size()), &format!("`{name}` (…)"))
    })
}

impl Member {
    async fn guess_all(&self, guesses: &str) -> Shown {
        let mut last = None;
        for guess in guesses.split(' ') {
            last = Some(self.guess(guess).await);
        }
        last.unwrap()
    }
}

#[tokio::test]
async fn commands() {
    fn describe(path: &str, command: &Value, text: &mut String) {
        let path = format!("{path} {}", command["name"].as_str().unwrap());
        let choices: Vec<_> = items(&command["choices"]).iter().filter_map(|choice| choice["name"].as_str()).collect();
        let choices = if choices.is_empty() { String::new() } else { format!(" [{}]", choices.join(", ")) };
        writeln!(text, "{}: {}{choices}", path.trim_start(), command["description"].as_str().unwrap()).unwrap();
        items(&command["options"]).iter().for_each(|option| describe(&path, option, text));
    }
    let (stage, mut text) = (Stage::new().await, String::new());
    stage.discord.state().commands.iter().for_each(|command| describe("", command, &mut text));
    assert_snapshot!(text);
}

#[tokio::test]
async fn the_menu_of_things_to_play() {
    let stage = Stage::new().await;
    let help = stage.bob.slash("help", json!({})).await;
    let line = |option: &Value| format!("{} / {} / {}\n", option["label"], option["description"], option["value"]);
    assert_snapshot!(help.components().flat_map(|menu| items(&menu["options"])).map(line).collect::<String>());
}

#[tokio::test]
async fn the_first_minute() {
    let bot = Clocked::at(NOON).await;
    let manager = bot.stage.invite(1, json!({})).await.as_admin();
    bot.stage.discord.state().roles.owner = manager.id;
    let panel = manager.press(&manager.greeting().await, "Set up").await;
    let panel = manager.press(&panel, "Use this channel").await;
    let game = manager.scrollback().remove(2);
    manager.fill(&game, "Guess", "speed").await;
    manager.fill(&game, "Guess", "audio").await;
    manager.fill(&panel, "Time zone", "Portland").await;
    manager.press(&panel, "Automatic games").await;
    manager.press(&manager.press(&panel, "Champion's role").await, "Create a role for it").await;
    manager.pick(&panel, "Wait between guesses").await;
    manager.press(&panel, "Undo").await;
    for member in [&manager, &bot.stage.bob.in_direct_messages()] {
        let help = member.slash("help", json!({})).await;
        for page in ["Points", "Commands", if member.server.is_some() { "Set up" } else { "Settings" }] {
            member.press(&help, page).await;
        }
    }
    let role = bot.stage.discord.state().roles.names.keys().next().unwrap().to_string();
    assert_snapshot!(transcript(&bot.stage).replace(&role, "ROLE"));
}

#[tokio::test]
async fn word_games() {
    let bot = Clocked::at(NOON).await;
    let Stage { alice, bob, discord, .. } = &bot.stage;
    bob.slash("help", json!({})).await;
    bob.guess("hello").await;
    let board = alice.challenge(json!({"game": "counted", "tries": 3, "hard": true}), "cynic").await;
    bob.press(&board, "How to play").await;
    bob.press(&board, "Guess").await;
    bob.press(&board, "Give up").await;
    alice.press(&board, "Give up").await;
    alice.guess("cecum").await;
    bob.guess_all("xxxxx four h4rps книга cecum cecum candy scare catch").await;
    bob.slash("hangman", json!({})).await;
    bob.guess_all("circa cynic").await;

    let board = alice.challenge(json!({}), "harps").await;
    bob.press(&board, "How to play").await;
    bob.guess_all("a aaaaa bbbbb ccccc ddddd eeeee fffff ggggg hhhhh iiiii").await;
    bob.slash("board", json!({})).await;
    discord.fail("/callback", &[Fault::Refuse(400, 200_000)]);
    bob.guess("jjjjj").await;
    let end = alice.slash("giveup", json!({})).await;
    bob.in_channel(1).press(&board, "Guess").await;
    alice.fill(&end, "New challenge", "ab").await;
    let form = alice.slash("challenge", json!({"game": "counted", "hard": true})).await;
    alice.submit(&form, &["zorps", "two zorps"]).await;
    alice.submit(&form, &["zorps", "made *up*"]).await;
    bob.guess_all("azaza hello").await;
    bot.wait("24h").await;
    bob.guess("zorps").await;
    bob.slash("board", json!({})).await;

    bob.slash("hiddenword", json!({"evil": true, "pack": "animals", "length": 4})).await;
    bot.wait("24h").await;
    bob.slash("hiddenword", json!({"tries": 1})).await;
    bob.guess(&bot.stage.word().await).await;
    let mut outdated = bob.command("hiddenword", json!({"hard": true}));
    outdated.event["data"]["options"][0]["name"] = json!("soft");
    outdated.answer().await;
    let mut broken = bob.command("help", json!({}));
    broken.event.as_object_mut().unwrap().remove("channel");
    broken.answer().await;
    assert_snapshot!(transcript(&bot.stage));
}

#[tokio::test]
async fn four_boards_with_clues() {
    let mut stage = Stage::new().await;
    stage.add_pack("ours", "storm\nlemon\ncloud\ntiger\nclock\ndemon\ntheir").await;
    stage.discord.state().transcript.clear();
    stage.start_with_words(json!({"boards": 4, "rules": "counted", "pack": "ours"}), crate::boards::FOUR).await;
    let Stage { alice, bob, .. } = &stage;
    bob.press(&bob.guess_all("crane moist lemon").await, "Clue").await;
    alice.as_admin().slash("settings set", json!({"board": "text"})).await;
    stage.discord.state().transcript.pop();
    bob.press(&alice.guess("tiger").await, "Guess").await;
    alice.press(&alice.guess_all("storm cloud").await, "Review").await;
    assert_snapshot!(transcript(&stage));
}

#[tokio::test]
async fn hangman() {
    let bot = Clocked::at(NOON).await;
    let Stage { alice, bob, .. } = &bot.stage;
    let board = alice.challenge(json!({"game": "hangman", "tries": 3}), "it's 5 pm").await;
    bob.press(&board, "How to play").await;
    bob.guess_all("ab t t z z").await;
    bob.fill(&board, "Solve", "its am").await;
    bob.slash("board", json!({})).await;
    let end = bob.guess("q").await;
    for difficulty in ["Easy", "Medium", "Hard"] {
        bob.press(&end, difficulty).await;
        bob.slash("solve", json!({"word": bot.stage.word().await})).await;
    }
    assert_snapshot!(transcript(&bot.stage));
}

#[tokio::test]
async fn the_daily_word_statistics_and_privacy() {
    let bot = Clocked::at(NOON).await;
    let Stage { alice, bob, .. } = &bot.stage;
    alice.as_admin().slash("settings set", json!({"recap": CHANNEL.to_string()})).await;
    alice.slash("stats", json!({})).await;
    alice.slash("stats", json!({"game": "daily"})).await;
    for day in 0..2 {
        let board = alice.slash("daily", json!({})).await;
        let word = bot.stage.word().await;
        alice.fill(&board, "Guess", "aahed").await;
        let won = alice.slash("daily", json!({"word": word})).await;
        alice.press(&won, "Share").await;
        if day == 0 {
            bob.press(&won, "Share").await;
            bob.slash("daily", json!({"word": "aahed"})).await;
            bot.wait("24h").await;
        }
    }
    alice.slash("stats", json!({})).await;
    bot.stage.discord.fail("/callback", &[Fault::Refuse(413, 40005)]);
    alice.slash("stats", json!({})).await;
    alice.slash("leaderboard", json!({})).await;
    bob.slash("leaderboard", json!({"period": "month", "game": "classic"})).await;
    bob.slash("leaderboard", json!({"period": "all", "game": "counted"})).await;
    alice.slash("privacy export", json!({})).await;
    bob.slash("daily", json!({"word": "aahed"})).await;
    bob.challenge(json!({}), "harps").await;
    bob.delete_data().await;
    bob.slash("daily", json!({})).await;
    alice.slash("board", json!({})).await;
    bot.wait("24h").await;
    // A card and the ending that causes it can arrive in either order.
    bot.stage.discord.state().transcript.retain(|shown| !is_card(shown));
    assert_snapshot!(transcript(&bot.stage));
}

#[tokio::test]
async fn the_daily_together() {
    let bot = Clocked::at(NOON).await;
    let Stage { alice, bob, discord, .. } = &bot.stage;
    alice.as_admin().slash("settings set", json!({"recap": CHANNEL.to_string()})).await;
    let mut kept = Vec::new();
    for (day, word) in ["CRANE", "SPEAR", "THOSE", "HEART", "AUDIO", "STAIR", "HARPS"].into_iter().enumerate() {
        bot.stage.set_daily_word(word).await;
        for (member, guesses) in [(bob, 2 + day % 3), (&discord.member(3), LOSS), (alice, 3)] {
            let ending = finish(&bot.stage, member, guesses).await;
            kept.extend((day == 6).then_some(ending));
            bot.wait("3s").await;
        }
        bot.wait(if day < 6 { "24h" } else { "0s" }).await;
    }
    kept.push(alice.press(&kept[2], "Remind me").await);
    for board in ["picture", "text"] {
        alice.as_admin().slash("settings set", json!({"board": board})).await;
        bot.wait("3s").await;
        kept.extend(cards(alice).pop());
    }
    kept.push(alice.slash("stats", json!({"player": bob.id.to_string()})).await);
    for options in [json!({"period": "today"}), json!({"by": "average"}), json!({"by": "average", "game": "classic"})] {
        kept.push(alice.slash("leaderboard", options).await);
    }
    bot.wait("32h").await;
    kept.extend(bot.stage.posts(&said!("nudge")));
    kept.push(alice.press(kept.last().unwrap(), "Stop reminding me").await);
    bot.wait("16h").await;
    bot.stage.set_daily_word("SHARP").await;
    kept.push(finish(&bot.stage, alice, 2).await);
    bot.finish_jobs().await;
    discord.state().transcript = kept;
    assert_snapshot!(transcript(&bot.stage));
}

#[tokio::test]
async fn settings_and_packs() {
    let bot = Clocked::at(NOON).await;
    let (admin, Stage { bob, discord, .. }) = (bot.stage.alice.as_admin(), &bot.stage);
    bob.slash("settings show", json!({})).await;
    for change in [
        json!({"cooldown": 1}),
        json!({"timezone": "nowhere"}),
        json!({"pack": "none"}),
        json!({"cooldown": 30, "timezone": "utc+2", "rules": "counted", "board": "text", "pack": "food"}),
    ] {
        admin.slash("settings set", change).await;
    }
    for code in [10003, 50013, 50083, 40058, 200_000] {
        discord.fail("/messages", &[Fault::Refuse(400, code)]);
        admin.slash("settings set", json!({"recap": "5"})).await;
    }
    admin.slash("packs list", json!({})).await;
    let skipped = format!("My best words:\nharps\nharps\n{}{}\n", "ox\n".repeat(11), "a".repeat(41));
    admin.add_pack("ours", skipped).await;
    admin.add_pack("ours", "word,clue\ncat,a pet\nfrog,it hops\nrabbit,\ngiraffe,\ncat,\ncat,").await;
    admin.add_pack("long", "hippopotamus").await;
    admin.add_pack("sayings", "break a leg").await;
    for guesses in ["", "7", "heart", "heart\nhello"] {
        let [file, guesses] = ["harps\nкнига", guesses].map(|file| discord.upload(file.as_bytes()));
        admin.slash("packs add", json!({"name": "five", "file": file, "guesses": guesses, "language": "en"})).await;
    }
    let many_letters: String =
        ('一'..).take(102).zip(1..).map(|(c, n)| format!("{c}{}", ["\n", "", ""][n % 3])).collect();
    let files = [
        "PK\x03\x04",
        "%PDF",
        "{\\rtf",
        "<?xml",
        "<!DOCTYPE",
        "[1]",
        "a\0b\0c\0",
        "cat,gato\ndog,perro",
        "\"a\nb\nc",
        "ox",
    ];
    for file in files.into_iter().chain([&*many_letters]) {
        admin.add_pack("bad", file).await;
    }
    for file in
        ["[\"cat\",]", r#"[{"name":"cat","b":["dog"]}]"#, "Pets\ncat\ndog\nfox", "cat\ndog 1\nfox 2", "किताब", "ma³y"]
    {
        admin.add_pack("bad", file).await;
    }
    admin.add_pack("bad", b"\x89PNG").await;
    admin.add_pack("bad", b"\xD0\xCF\x11\xE0").await;
    admin.add_pack("bad", vec![b'a'; 11 << 20]).await;
    admin.add_pack("@", "harps").await;
    admin.add_pack("food", "harps").await;
    discord.fail("/attachments", &[Fault::Refuse(500, 0)]);
    admin.add_pack("bad", "harps").await;
    admin.slash("packs list", json!({})).await;
    for (pack, length) in [("ours", 5), ("five", 4), ("long", 5), ("sayings", 5), ("ours", 4)] {
        bob.slash("hiddenword", json!({"pack": pack, "length": length})).await;
    }
    bob.guess_all("aaaa bbbb").await;
    admin.slash("packs remove", json!({"name": "ours"})).await;
    admin.slash("packs remove", json!({"name": "ours"})).await;
    assert_snapshot!(transcript(&bot.stage));
}

#[tokio::test]
async fn reviews() {
    let bot = Clocked::at(NOON).await;
    let Stage { alice, bob, discord, .. } = &bot.stage;
    bob.slash("coach", json!({})).await;
    alice.as_admin().add_pack("ours", "batch,catch,hatch,latch,match,patch,watch,tiger,horse,climb").await;
    discord.state().transcript.truncate(1);
    for (game, word, guesses) in [
        ("classic", "match", "zzzzz batch climb match"),
        ("counted", "tiger", "tiger"),
        ("hangman", "watch", "z a b w t c h"),
    ] {
        alice.challenge(json!({"game": game, "pack": "ours"}), word).await;
        let end = bob.guess_all(guesses).await;
        bob.press(&end, "Review").await;
    }
    alice.challenge(json!({}), "zorp").await;
    let guesses: Vec<String> = (0..30).map(|number| nonsense(number, 4)).collect();
    bob.guess_all(&(guesses.join(" ") + " zorp")).await;
    bob.press(&bob.slash("coach", json!({})).await, "Later guesses").await;
    discord.state().transcript.retain(|shown| shown.place == crate::standin::Place::Private);
    assert_snapshot!(transcript(&bot.stage));
}

#[tokio::test]
async fn the_terminal() {
    let mut text = String::new();
    for (arguments, input) in [
        ("hint harps hat", &b""[..]),
        ("hint harps h4rps", b""),
        ("play --word harps", b"aaaaa\r\n\xff\x1b[2J\nheart\nheart\n/board\nharps"),
        ("play counted --word harps --tries 1 --hard", b"aaaaa\nheart\n"),
        ("play hangman --word hello", b"l\nzz\n/solve hello\n"),
        ("play --word tiger --pack animals", b"/giveup\n"),
        ("play counted --evil", b"fuzzy\n"),
        ("play hangman --difficulty hard", b""),
        ("play --length 99", b""),
        ("play --tries 99", b""),
        ("play --word ab", b""),
        ("play --pack none", b""),
        ("coach chimpanzee salamander chimpanzee --rules counted --pack animals", b""),
        ("coach tiger e z tiger --rules hangman", b""),
        ("coach tiger cat", b""),
        ("coach tiger tiger horse", b""),
        ("coach --all --pack animals --opener chimpanzee --hard", b""),
        ("coach --all --pack animals --length 10 --rules counted", b""),
        ("coach --all --length 20", b""),
        ("coach --all --rules hangman", b""),
    ] {
        let (succeeded, output) = hiddenword(arguments, input).await;
        writeln!(text, "$ hiddenword {arguments}{}\n{output}", if succeeded { "" } else { " (fails)" }).unwrap();
    }
    assert_snapshot!(text);
}

#[tokio::test]
async fn a_channel_that_runs_itself() {
    let bot = Clocked::at("2026-03-08T12:00Z").await;
    let (admin, Stage { alice, bob, discord, .. }) = (bot.stage.alice.as_admin(), &bot.stage);
    let (ping, champion, powerful, high) = (11, 12, 13, 14);
    let roles = [(ping, 1, 0), (champion, 1, 0), (powerful, 1, 8), (high, 99, 0)];
    let roles = roles.map(|(id, position, permissions)| (id, Role { position, permissions, ..Role::default() }));
    discord.state().roles.by_id.extend(roles);
    for role in [SERVER, powerful, high, champion] {
        admin.slash("settings set", json!({"champion": role.to_string()})).await;
    }
    discord.state().roles.owner = alice.id;
    admin.slash("settings set", json!({"champion": champion.to_string(), "reminder": ping.to_string()})).await;
    admin.slash("settings set", json!({"recap": "5", "daily": "animals"})).await;
    Member { bot_permissions: 1024, ..admin.clone() }.slash("autoplay start", json!({})).await;
    admin.slash("autoplay stop", json!({})).await;
    admin.add_pack("ours", "harps,they have strings").await;
    let game = bob.challenge(json!({}), "crane").await;
    admin
        .slash("autoplay start", json!({"every": 0, "game": "counted", "pack": "ours", "ping": ping.to_string()}))
        .await;
    bot.stage.until_recorded(&game).await;
    bot.wait("10m").await;
    bot.stage.set_daily_word("HARPS").await;
    for (member, guesses) in [(alice, "harps"), (bob, "heart harps"), (&discord.member(3), "heart")] {
        for guess in guesses.split(' ') {
            member.slash("daily", json!({"word": guess})).await;
        }
    }
    bot.wait("12h").await;
    alice.slash("stats", json!({})).await;
    bob.slash("leaderboard", json!({"period": "last-week"})).await;
    admin.slash("packs remove", json!({"name": "ours"})).await;
    admin.slash("settings show", json!({})).await;
    admin.slash("autoplay stop", json!({})).await;
    discord.state().transcript.retain(|shown| !shown.says(said!("title-daily")));
    assert_snapshot!(transcript(&bot.stage));
}

#[tokio::test]
async fn a_race() {
    let bot = Clocked::at(NOON).await;
    let (stage, Stage { alice, bob, .. }) = (&bot.stage, &bot.stage);
    stage.add_pack("ours", "word,clue\nharps,they have strings\ncrane,a bird").await;
    stage.discord.state().transcript.clear();
    alice.slash("race", json!({"words": 3, "pack": "ours"})).await;
    let scoreboard = crate::races::start(stage, json!({"words": 2, "pack": "ours"})).await;
    let fix_order = "UPDATE race_words SET word = 'HARPS', clue = 'they have strings' WHERE number = 1;
                     UPDATE race_words SET word = 'CRANE', clue = 'a bird' WHERE number = 2";
    stage.database.execute(fix_order).await;
    alice.slash("hiddenword", json!({"pack": "ours"})).await;
    bob.in_channel(1).slash("race", json!({"pack": "ours"})).await;
    bob.guess("heart").await;
    let board = bob.race(&scoreboard, &["heart"]).await;
    alice.race(&scoreboard, &["spear"]).await;
    bot.move_clock("42s");
    let board = bob.fill(&board, "Guess", "harps").await;
    let last = bob.press(&bob.press(&board, "Give up").await, "Yes, give up").await;
    bob.press(&last, "Review").await;
    bob.press(&scoreboard, "Results").await;
    alice.press(&scoreboard, "Results").await;
    let record_scoreboard = async || {
        bot.wait("2s").await;
        let shown = stage.discord.now_showing(&scoreboard);
        stage.discord.state().transcript.push(Shown { replaces: true, ..shown });
    };
    bot.finish_jobs().await;
    record_scoreboard().await;
    alice.press(&scoreboard, "End").await;
    record_scoreboard().await;
    // The answer to End and the post of the ending can come in either order.
    stage.discord.state().transcript.retain(|shown| !shown.says(said!("race-ended")));
    assert_snapshot!(transcript(stage));
}
