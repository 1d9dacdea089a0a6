//! Races as their players and their starter see them.

use serde_json::{Value, json};

use crate::clocked::Clocked;
use crate::stage::{Stage, nonsense};
use crate::standin::expected::{clue, code, lives, said, values, won_in, word_was};
use crate::standin::{Expected, Member, Place, Shown, eventually, items};

pub const NOON: &str = "2026-03-09T12:00Z";

/// Alice starts a race, as a manager.
pub async fn start(stage: &Stage, options: Value) -> Shown {
    let scoreboard = stage.alice.as_admin().slash("race", options).await.public(said!("race-ends"));
    stage.until_scoreboard_recorded(&scoreboard).await;
    scoreboard
}

pub fn word_number(number: usize, words: usize) -> Expected {
    said!("title-race-word", words = words, number = number)
}

impl Stage {
    /// The words of the newest race, which only the database knows.
    pub async fn race_words(&self) -> Vec<String> {
        let query =
            "SELECT string_agg(word, ',' ORDER BY number) FROM race_words WHERE race = (SELECT MAX(id) FROM races)";
        self.text(query).await.split(',').map(str::to_owned).collect()
    }

    pub async fn until_scoreboard_recorded(&self, scoreboard: &Shown) {
        let rows = format!("scoreboards WHERE message = {}", scoreboard.message.unwrap());
        eventually(async || self.database.count(&rows).await == 1).await;
    }

    pub async fn add_pack(&self, name: &str, file: &str) {
        self.alice.as_admin().add_pack(name, file).await.private(said!("pack-any-letters"));
    }

    /// Whether any of `words` has been in a public message, or in the log.
    fn has_published(&self, words: &[String]) -> bool {
        let state = self.discord.state();
        let public = state.transcript.iter().filter(|shown| shown.place == Place::Public).map(|shown| &shown.body);
        let text = public.chain(&state.later_edits).map(ToString::to_string).collect::<String>() + &self.log();
        words.iter().any(|word| text.to_uppercase().contains(word))
    }
}

impl Member {
    /// Presses Play, and makes each guess through the board's form. Returns the board after the last.
    pub async fn race(&self, scoreboard: &Shown, guesses: &[&str]) -> Shown {
        let mut board = self.press(scoreboard, "Play").await;
        for guess in guesses {
            board = self.fill(&board, "Guess", guess).await;
        }
        board
    }
}

fn csv(answer: Shown) -> String {
    assert_eq!(
        (answer.place, &answer.body["attachments"][0]["filename"]),
        (Place::Private, &json!("race-results.csv"))
    );
    String::from_utf8(answer.file.unwrap()).unwrap()
}

#[tokio::test]
async fn two_friends_duel_through_the_binary_beside_the_channels_game_and_play_again() {
    let mut stage = Stage::new().await;
    let (alice, bob) = (stage.alice.clone(), stage.bob.clone());
    stage.add_pack("ours", "quokka,it smiles\nwombat,it digs\nnumbat,it has stripes").await;
    alice.challenge(json!({}), "harps").await;
    let scoreboard = start(&stage, json!({"words": 3, "pack": "ours"})).await;
    assert!(scoreboard.says(said!("race-notice", starter = alice.name())) && scoreboard.file.is_some());
    let words = stage.race_words().await;
    let clue_of = |word: &str| {
        clue(
            [("QUOKKA", "it smiles"), ("WOMBAT", "it digs"), ("NUMBAT", "it has stripes")]
                .into_iter()
                .find(|(its, _)| *its == word)
                .unwrap()
                .1,
        )
    };

    let board = alice.race(&scoreboard, &[]).await.private(word_number(1, 3)).private(clue_of(&words[0]));
    let board = alice.fill(&board, "Guess", &words[0]).await.private(won_in(1)).private(word_number(2, 3));
    assert!(board.replaces && board.says(clue_of(&words[1])) && board.file.is_some());
    bob.race(&scoreboard, &["zzzzqq", &words[0], &words[1]]).await.private(word_number(3, 3));
    stage.until_named("member2").await;
    stage.restart().await;
    bob.race(&scoreboard, &[&words[2]]).await.private(said!("race-finished"));
    let leaders = format!(
        "**1.** {} 3/3 · 4 guesses · {{$time}} 🟦🟦🟦🟦🟦🟦\n**2.** {} 1/3 · 1 guess",
        bob.name(),
        alice.name()
    );
    eventually(async || stage.discord.now_showing(&scoreboard).says(values(&leaders))).await;
    bob.guess("harps").await.public(won_in(1));
    assert!(!stage.has_published(&[words.clone(), vec!["ZZZZQQ".to_owned()]].concat()));

    bob.press(&scoreboard, "End").await.private(said!("refuse-race-not-yours-to-end"));
    alice.press(&scoreboard, "End").await.private(said!("race-ended"));
    stage.discord.until(|state| !state.posts.is_empty()).await;
    let ending = stage.posts(&said!("race-won", player = bob.name())).remove(0);
    assert!(ending.says(values(&format!("`{}`", words.join("`, `")))));
    alice.press(&board, "Guess").await.private(said!("refuse-race-over"));
    let rematch = bob.press(&ending, "Rematch").await.public(said!("race-title", words = 3)).public(code("ours"));
    alice.press(&ending, "Rematch").await.private(said!("race-already-open"));
    alice.race(&rematch, &[]).await.private(word_number(1, 3));
}

#[tokio::test]
async fn a_week_of_homework_survives_restarts_and_other_devices_and_coming_late_costs_nothing() {
    let mut bot = Clocked::at(NOON).await;
    let (alice, bob, carol) = (bot.stage.alice.clone(), bot.stage.bob.clone(), bot.stage.discord.member(3));
    bot.stage.add_pack("spelling", "alpha\nbravo\ndelta").await;
    let scoreboard = start(&bot.stage, json!({"words": 2, "minutes": 10080, "pack": "spelling"})).await;
    let words = bot.stage.race_words().await;
    let on_phone = bob.race(&scoreboard, &["aaaaa"]).await;
    let form_on_phone = bob.press(&on_phone, "Guess").await;
    bot.restart_after("72h").await;
    let board = bob.race(&scoreboard, &[]).await.private(values("**AAAAA**"));
    let board = bob.fill(&board, "Guess", &words[0]).await;
    bob.submit(&form_on_phone, &["bbbbb"]).await.private(said!("board-out-of-date")).private(word_number(2, 2));
    bob.fill(&board, "Guess", &words[1]).await.private(said!("race-finished", score = "2/2 · 3 guesses · 72:00:00"));

    bot.restart_after("95h 58m").await;
    let board = carol.race(&scoreboard, &["aaaaa", &words[0]]).await;
    let unfinished = alice.race(&scoreboard, &["aaaaa"]).await;
    let late_form = alice.press(&unfinished, "Guess").await;
    bot.move_clock("61s");
    carol.fill(&board, "Guess", &words[1]).await.private(said!("race-finished", score = "2/2 · 3 guesses · 1:01"));
    bot.move_clock("59s");
    alice.submit(&late_form, &[&words[0]]).await.private(said!("refuse-race-over"));
    bot.finish_jobs().await;
    let [ending] = &bot.stage.posts(&said!("race-won", player = carol.name()))[..] else { panic!() };
    assert!(ending.says(values(&format!("**3.** {} 0/2", alice.name()))));

    let own = bob.press(ending, "Review").await.private(said!("race-own-place", place = 2, players = 3));
    bob.pick(&own, format!("1. {}", words[0])).await.private(said!("review-title", word = code(&words[0]).text()));
    carol.pick(&own, format!("2. {}", words[1])).await.private(said!("refuse-nothing-to-review"));
    alice.slash("coach", json!({})).await.private(said!("review-title", word = code(&words[0]).text()));
    bot.stage.discord.member(4).press(ending, "Review").await.private(said!("race-not-joined"));
    bob.slash("stats", json!({})).await.public(said!("stats-figures", played = 2, rate = 100));
    assert_eq!(
        bot.stage.database.count("totals").await + bot.stage.database.count("results WHERE ranked = 1").await,
        0
    );
}

#[tokio::test]
async fn hangman_is_played_by_menu_and_a_word_can_be_lost_or_given_up() {
    let bot = Clocked::at(NOON).await;
    let (stage, bob) = (&bot.stage, &bot.stage.bob);
    stage.add_pack("ours", "word\ntea time\nteam mate\nmeet me at ten").await;
    let scoreboard = start(stage, json!({"game": "hangman", "words": 3, "pack": "ours"})).await;
    let words = stage.race_words().await;
    let mut board = bob.pick(&bob.race(&scoreboard, &[]).await, 'T').await.private(lives(6));
    for miss in "BCDFGH".chars() {
        board = bob.pick(&board, miss).await;
    }
    let board = board.private(said!("ending-out-of-lives")).private(word_was(&words[0])).private(word_number(2, 3));
    let question = bob.press(&board, "Give up").await.private(said!("ask-give-up-race-word"));
    let board = bob.press(&question, "Yes, give up").await.private(word_number(3, 3));
    bob.press(&question, "Yes, give up").await.private(said!("board-out-of-date"));
    bob.guess("z").await.private(lives(5));
    bob.fill(&board, "Solve", &words[2]).await.private(said!("race-finished", score = "1/3 · 2 guesses · 0:00"));
}

#[tokio::test]
async fn a_typed_guess_goes_to_the_race_board_and_is_never_posted_without_asking() {
    let bot = Clocked::at(NOON).await;
    let Stage { alice, bob, .. } = &bot.stage;
    let scoreboard = start(&bot.stage, json!({"game": "counted", "minutes": 60})).await;
    bot.stage.database.execute("UPDATE race_words SET word = 'HARPS'").await;
    bob.slash("board", json!({})).await.private(said!("refuse-only-race"));
    let pointer = bob.guess("tares").await.private(said!("refuse-only-race")).private(said!("race-notice"));
    bob.press(&pointer, "Play").await;
    bob.guess("tares").await.private(code("*AR*S"));
    let refusal = bob.guess("harp").await.private(said!("refuse-wrong-length"));
    bob.fill(&refusal, "Try again", "loins").await.private(code("****S"));

    bot.stage.set_daily_word("CRANE").await;
    bob.slash("daily", json!({})).await;
    let question = bob.guess("gambs").await.private(said!("ask-race-or-daily", guess = "GAMBS"));
    bob.press(&question, "On my race board").await.private(code("*A**S"));

    alice.challenge(json!({}), "quick").await;
    bot.move_clock("30m");
    bob.guess("harpz").await.private(said!("ask-race-or-channel", guess = "HARPZ"));
    let question = bob.guess("thuds").await.private(said!("ask-race-or-channel"));
    bob.press(&question, "In this channel").await.public(code("**+**"));
    bob.guess("pokey").await.public(code("**+**"));
    bob.guess("harps").await.private(said!("ask-race-or-channel"));
    assert!(!bot.stage.has_published(&["HARP", "TARES", "LOINS", "GAMBS"].map(str::to_owned)));
    bob.press(&scoreboard, "Play").await;
    bob.guess("waifs").await.private(said!("ask-race-or-channel"));

    bob.guess("zzzzz").await.private(said!("ask-race-or-channel"));
    bob.press(&bob.guess("waifs").await, "In this channel").await;
    alice.slash("giveup", json!({})).await;
    let question = bob.guess("harps").await.private(said!("ask-race", guess = "HARPS"));
    bob.press(&question, "On my race board").await.private(won_in(4));
}

#[tokio::test]
async fn a_hangman_races_word_or_letter_is_not_posted_in_the_channels_game_without_asking() {
    let bot = Clocked::at(NOON).await;
    let Stage { alice, bob, .. } = &bot.stage;
    let scoreboard = start(&bot.stage, json!({"game": "hangman"})).await;
    let word = bot.stage.race_words().await.remove(0);
    bob.race(&scoreboard, &[]).await;
    alice.challenge(json!({"game": "hangman"}), "zzzzz").await;
    bob.guess("e").await.private(said!("ask-race-or-channel", guess = "E"));
    alice.slash("giveup", json!({})).await;
    alice.challenge(json!({}), "zzzzz").await;
    let question = bob.guess(&word).await.private(said!("ask-race-or-channel"));
    bob.press(&question, "On my race board").await.private(won_in(1));
}

#[tokio::test]
async fn a_starter_who_does_not_play_leaves_the_scoreboard_when_blocked_or_erased() {
    let bot = Clocked::at(NOON).await;
    let Stage { alice, bob, discord, .. } = &bot.stage;
    let scoreboard = start(&bot.stage, json!({})).await;
    bot.wait("2s").await;
    bob.as_admin().slash("moderate block", json!({"player": alice.id.to_string()})).await;
    bot.wait("2s").await;
    discord.now_showing(&scoreboard).public(said!("race-notice", starter = alice.mention()));
    alice.delete_data().await;
    bot.wait("2s").await;
    discord.now_showing(&scoreboard).public(said!("race-notice-no-starter"));
}

#[tokio::test]
async fn the_results_go_to_the_starter_or_a_manager_and_hold_no_word_until_the_end() {
    let bot = Clocked::at(NOON).await;
    let Stage { alice, bob, discord, .. } = &bot.stage;
    let (formula, zoe) = (bob.nicknamed("=1+1"), discord.member(3).nicknamed("Zoë, \"Z\";=2"));
    let scoreboard = start(&bot.stage, json!({"words": 2})).await;
    let words = bot.stage.race_words().await;
    let boards = [formula.race(&scoreboard, &["aaaaa"]).await, zoe.race(&scoreboard, &[]).await];
    bot.move_clock("12s");
    let board = formula.fill(&boards[0], "Guess", &words[0]).await;
    bot.move_clock("30s");
    formula.fill(&board, "Guess", "aaaaa").await;
    let expected = |first: &str, second: &str| {
        format!(
            "\u{FEFF}\"Player\",\"Discord ID\",\"Place\",\"Word number\",\"Word\",\"Solved\",\"Guesses\",\"Seconds\"\r\n\
             \"'=1+1\",\"'{0}\",1,1,\"{first}\",\"yes\",2,12\r\n\"'=1+1\",\"'{0}\",1,2,\"{second}\",\"no\",1,30\r\n\
             {2},\"'{1}\",2,1,\"{first}\",\"no\",0,\"\"\r\n{2},\"'{1}\",2,2,\"{second}\",\"no\",0,\"\"\r\n",
            bob.id, zoe.id, r#""Zoë, ""Z"";'=2""#
        )
    };
    formula.as_moderator().press(&scoreboard, "Results").await.private(said!("refuse-race-not-yours-to-see"));
    assert_eq!(csv(alice.press(&scoreboard, "Results").await), expected("", ""));
    formula.as_moderator().press(&scoreboard, "End").await.private(said!("race-ended"));
    assert_eq!(csv(formula.as_admin().press(&scoreboard, "Results").await), expected(&words[0], &words[1]));
}

#[tokio::test]
async fn blocking_family_export_and_delete_cover_a_race() {
    let bot = Clocked::at(NOON).await;
    let (stage, Stage { alice, bob, discord, .. }) = (&bot.stage, &bot.stage);
    let (admin, rude) = (discord.member(9).as_admin(), discord.member(3).nicknamed("wanker"));
    admin.slash("settings set", json!({"family": true})).await;
    let scoreboard = start(stage, json!({"words": 2, "minutes": 60})).await;
    let words = stage.race_words().await;
    let shows = async |text: String| {
        bot.wait("2s").await;
        discord.now_showing(&scoreboard).body.to_string().contains(&text)
    };
    rude.race(&scoreboard, &["shits"]).await.private(said!("refuse-obscene"));
    let board = bob.race(&scoreboard, &[&words[0]]).await;
    assert!(shows(bob.name()).await && shows(rude.mention()).await && !shows("wanker".to_owned()).await);

    admin.slash("moderate block", json!({"player": bob.id.to_string()})).await;
    bob.press(&board, "Guess").await.private(said!("refuse-blocked"));
    bob.press(&scoreboard, "Play").await.private(said!("refuse-blocked"));
    assert!(!shows(bob.name()).await && !csv(alice.press(&scoreboard, "Results").await).contains("member3"));
    admin.slash("moderate unblock", json!({"player": bob.id.to_string()})).await;
    assert!(shows(bob.name()).await);

    alice.race(&scoreboard, &[&words[0], &nonsense(1, 5)]).await;
    let export = String::from_utf8(alice.slash("privacy export", json!({})).await.file.unwrap()).unwrap();
    assert!(export.contains(&format!("\"{}\"", words[0])) && !export.contains(&format!("\"{}\"", words[1])));
    let export: Value = serde_json::from_str(&export).unwrap();
    assert_eq!(["races_started", "race_boards", "moves"].map(|part| items(&export[part]["rows"]).len()), [1, 2, 2]);
    assert!(shows(alice.name()).await);
    alice.delete_data().await;
    assert!(!shows(alice.name()).await && !shows(alice.mention()).await);
    for rows in ["games WHERE starter", "races WHERE starter", "moves WHERE player", "results WHERE player"] {
        assert_eq!(stage.database.count(&format!("{rows} = {}", alice.id)).await, 0, "{rows}");
    }
    alice.press(&scoreboard, "Play").await.private(said!("refuse-race-erased"));
    admin.press(&scoreboard, "End").await;
    assert_eq!(stage.database.count("erased_racers").await, 0);
    alice.race(&start(stage, json!({})).await, &["aaaaa"]).await.private(values("**AAAAA**"));
}

#[tokio::test]
async fn a_full_race_refuses_newcomers_and_lets_its_players_carry_on() {
    let bot = Clocked::at(NOON).await;
    let Stage { alice, bob, database, .. } = &bot.stage;
    let scoreboard = start(&bot.stage, json!({})).await;
    database.execute("UPDATE races SET players = 999").await;
    alice.race(&scoreboard, &[]).await;
    bob.press(&scoreboard, "Play").await.private(said!("refuse-race-full", most = 1000));
    alice.race(&scoreboard, &["aaaaa"]).await.private(values("**AAAAA**"));
}

#[tokio::test]
async fn autoplay_waits_while_a_race_holds_all_its_words() {
    let bot = Clocked::at(NOON).await;
    bot.stage.add_pack("ours", "quokka\nwombat").await;
    let scoreboard = start(&bot.stage, json!({"words": 2, "pack": "ours"})).await;
    crate::autoplay::start(&bot.stage.bob.in_channel(1), json!({"pack": "ours"})).await;
    bot.wait("1m").await;
    assert!(bot.stage.discord.state().posts.is_empty());
    bot.stage.alice.press(&scoreboard, "End").await;
    bot.wait("30s").await;
    assert_eq!(bot.stage.posts(&said!("board-pack")).len(), 1);
}

#[tokio::test]
async fn only_a_managers_race_holds_a_pack_back_and_everyone_is_told_where_it_is() {
    let bot = Clocked::at(NOON).await;
    let (teacher, pupil) = (bot.stage.alice.as_admin(), bot.stage.bob.in_channel(1));
    bot.stage.add_pack("class", "quokka\nwombat").await;
    let (class, whole_pack) = (json!({"pack": "class"}), json!({"pack": "class", "words": 2, "minutes": 10_080}));
    pupil.slash("race", whole_pack.clone()).await.public(said!("race-ends"));
    teacher.slash("hangman", class.clone()).await.public(lives(6));
    teacher.slash("giveup", json!({})).await;
    teacher.slash("coach", json!({})).await.private(said!("review-title"));

    let (scoreboard, channel) = (start(&bot.stage, whole_pack).await, teacher.channel.to_string());
    pupil.slash("hangman", class.clone()).await.private(said!("refuse-words-in-race", channel = &*channel));
    let refused = pupil.in_channel(2).slash("race", class.clone()).await;
    refused.private(said!("refuse-race-words-in-play-where", channel = &*channel));
    teacher.slash("coach", json!({})).await.private(said!("refuse-review-during-race", channel = &*channel));
    for starter in [&teacher, &pupil] {
        let line = format!("- <#{}> {} · `class`", starter.channel, starter.mention());
        bot.settings().await.private(said!("settings-races")).private(values(&line));
    }
    teacher.press(&scoreboard, "End").await;
    pupil.slash("hangman", class).await.public(lives(6));
    assert!(!bot.settings().await.says(values(&format!("<#{channel}>"))));
}
