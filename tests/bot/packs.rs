//! Themes, servers' own packs, the host's packs, and other alphabets.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::command_line::{failure, run};
use crate::database::Database;
use crate::stage::Stage;
use crate::standin::expected::{clue, code, length, said, setting, values, won_in, word_was};
use crate::standin::{Discord, Fault, Member, SERVER, Shown, items};

pub async fn add(stage: &Stage, name: &str, file: &str, mut options: Value) -> Shown {
    options["name"] = json!(name);
    options["file"] = stage.discord.upload(file.as_bytes());
    stage.alice.as_admin().slash("packs add", options).await
}

#[tokio::test]
async fn a_theme_is_the_clue_can_be_the_default_and_ends_with_a_definition() {
    let stage = Stage::new().await;
    assert_eq!(stage.bob.suggestions("hangman", "pack", "Anim").await, ["animals"]);
    stage.bob.slash("hangman", json!({"pack": "minerals"})).await.private(said!("refuse-no-such-pack"));
    stage
        .alice
        .as_admin()
        .slash("settings set", json!({"pack": "Animals"}))
        .await
        .private(setting("pack", "`animals`"));
    stage.bob.slash("hiddenword", json!({})).await.public(said!("pack-theme", name = "animals"));
    let word = stage.word().await.to_lowercase();
    assert!(include_str!("../../words/en/themes/animals.txt").lines().any(|line| line == word));
    let definition =
        include_str!("../../words/en/definitions.tsv").lines().find_map(|line| line.strip_prefix(&format!("{word}\t")));
    let end = stage.bob.guess(&word).await.public(values(&format!("> {}", definition.unwrap())));
    stage.alice.as_admin().slash("settings set", json!({"clear": "pack"})).await.private(setting("pack", "`english`"));
    stage.bob.press(&end, "Play again").await.public(said!("pack-theme", name = "animals"));
}

#[tokio::test]
async fn the_default_pack_is_a_challenges_clue_only_if_it_has_the_word() {
    let stage = Stage::new().await;
    stage.alice.as_admin().slash("settings set", json!({"pack": "animals"})).await;
    for (options, word, is_clue) in
        [(json!({}), "table", false), (json!({}), "horse", true), (json!({"pack": "animals"}), "dodos", true)]
    {
        let opening = stage.alice.challenge(options, word).await.public(length(5));
        assert_eq!(opening.says(said!("pack-theme", name = "animals")), is_clue, "{word}");
        stage.bob.guess(word).await.public(won_in(1));
    }
}

#[tokio::test]
async fn a_servers_pack_is_its_own_and_uses_its_own_lengths() {
    let stage = Stage::new().await;
    let file = "word;clue\nzorblax;our @everyone mascot\nox;too short\nZorblax;again\n";
    let report = add(&stage, "In Jokes", file, json!({})).await.private(said!(
        "pack-added",
        entries = 1,
        clues = 1,
        name = "in-jokes"
    ));
    let report = report
        .private(said!("pack-skipped", count = 1, reason = said!("skip-short").text(), lines = 3))
        .private(said!("pack-skipped", count = 1, reason = said!("skip-duplicate").text(), lines = "4 `Zorblax`"))
        .private(said!("pack-any-letters"));
    stage.bob.slash("packs list", json!({})).await.private(said!("refuse-not-manager"));
    stage.alice.as_admin().slash("packs list", json!({})).await.private(said!(
        "packs-list",
        count = 1,
        own = "`in-jokes` (1)"
    ));

    let elsewhere = Member { server: Some(SERVER + 1), ..stage.bob.in_channel(1) };
    assert_eq!(elsewhere.suggestions("hiddenword", "pack", "jokes").await, [""; 0]);
    elsewhere.slash("hiddenword", json!({"pack": "in-jokes"})).await.private(said!("refuse-no-such-pack"));

    stage.bob.slash("hiddenword", json!({"pack": "in-jokes", "length": 5})).await.private(said!(
        "refuse-no-such-length",
        count = 1,
        last = 7
    ));
    let opening = stage.bob.slash("hiddenword", json!({"pack": "in jokes", "rules": "counted"})).await;
    opening.public(length(7)).public(said!("note-any-letters")).public(clue("our @everyone mascot"));
    stage.bob.guess("zorblax").await.public(won_in(1));
    stage.bob.slash("leaderboard", json!({})).await.public(said!("leaderboard-not-ranked"));
    stage.alice.press(&report, "Play it as Hangman").await.public(code("_ _ _ _ _ _ _"));
}

#[tokio::test]
async fn replacing_or_removing_a_pack_breaks_no_game_and_a_failed_upload_changes_nothing() {
    let mut stage = Stage::new().await;
    let admin = stage.alice.as_admin();
    add(&stage, "ours", "harps", json!({"guesses": stage.discord.upload(b"heart, hello")}))
        .await
        .private(said!("pack-guesses", count = 2));
    add(&stage, "ours", "%PDF-1.7", json!({}))
        .await
        .private(said!("refuse-file", cause = said!("file-not-text", format = said!("format-pdf").text()).text()));
    admin.slash("settings set", json!({"pack": "ours", "rules": "counted"})).await;
    stage.bob.slash("hiddenword", json!({})).await;
    stage.bob.guess("crane").await.private(said!("refuse-not-listed"));
    stage.bob.guess("heart").await.public(code("H*++*"));

    add(&stage, "ours", "книга", json!({})).await.private(said!("pack-added", entries = 1, clues = 0));
    stage.bob.guess("hello").await.public(code("H****"));
    assert_eq!(admin.suggestions("packs remove", "name", "").await, ["ours"]);
    admin.slash("packs remove", json!({"name": "ours"})).await.private(said!("pack-removed"));
    admin.slash("packs remove", json!({"name": "animals"})).await.private(said!("refuse-not-own-pack"));
    stage.restart().await;
    let end = stage.bob.guess("harps").await.public(won_in(3));
    stage.bob.press(&end, "Play again").await.private(said!("refuse-no-such-pack"));
    admin.slash("settings show", json!({})).await.private(setting("pack", "`english`"));
}

#[tokio::test]
async fn the_reply_shows_what_was_understood_and_a_misread_file_leaves_the_old_pack() {
    let stage = Stage::new().await;
    let cards = "#separator:tab\n<b>otter</b>\tswims<br>well @everyone\n{{heron}}\ta bird\ncamel&nbsp;\t`humps`s\n";
    let report = add(&stage, "zoo", cards, json!({})).await.private(said!("pack-added", entries = 2, clues = 2));
    let examples = "- `OTTER` → `swims well @everyone`\n- `CAMEL` → `'humps's`";
    let report = report.private(values(&format!("{}\n{examples}", said!("pack-examples").text())));
    report.private(said!("pack-skipped", count = 1, reason = said!("skip-markup").text(), lines = 3));

    let cause = said!("file-much-unplayable", line = 2, reason = said!("skip-markup").text()).text();
    add(&stage, "zoo", "badger\n{{eel}}\n{{fox}}", json!({})).await.private(said!("refuse-file", cause = cause));
    stage.bob.slash("hiddenword", json!({"pack": "zoo"})).await;
    assert!(["OTTER", "CAMEL"].contains(&stage.word().await.as_str()));
    add(&stage, "zoo", r#"["badger"]"#, json!({})).await.private(code("BADGER"));
}

#[tokio::test]
async fn uploads_past_a_limit_or_from_another_host_are_not_fetched() {
    let (stage, other_host) = (Stage::new().await, Discord::start().await);
    let upload = async |name: &str, file: Value| {
        stage.alice.as_admin().slash("packs add", json!({"name": name, "file": file})).await
    };
    // Any fetch would use these up.
    other_host.fail("/attachments", &[Fault::Refuse(500, 0)]);
    upload("far", other_host.upload(b"harps")).await.private(said!("refuse-download"));
    assert_eq!(other_host.state().faults.len(), 1);

    let mut understated = stage.discord.upload(&vec![b'a'; 11 << 20]);
    let honest = understated.clone();
    understated["size"] = json!(5);
    upload("large", understated).await.private(said!("refuse-file", cause = said!("file-too-large").text()));
    for number in 0..25 {
        upload(&format!("pack {number}"), stage.discord.upload(b"harps")).await.private(said!(
            "pack-added",
            entries = 1,
            clues = 0
        ));
    }
    stage.discord.fail("/attachments", &[Fault::Refuse(500, 0)]);
    upload("pack 0", honest).await.private(said!("refuse-file", cause = said!("file-too-large").text()));
    upload("one more", stage.discord.upload(b"harps")).await.private(said!("refuse-too-many-packs", most = 25));
    upload("animals", stage.discord.upload(b"harps")).await.private(said!("refuse-pack-name-taken"));
    upload("`@everyone`", stage.discord.upload(b"harps")).await.private(said!("refuse-pack-name"));
    assert_eq!(stage.discord.state().faults.len(), 1);
    upload("pack 0", stage.discord.upload(b"harps")).await.private(said!("refuse-download"));
}

#[tokio::test]
async fn whole_games_in_other_alphabets() {
    let stage = Stage::new().await;
    for (language, word, guess, hint, solution, alphabet) in [
        ("es", "cañón", "canon", "CA*ON", "CAN\u{303}ON", 27),
        ("de", "größe", "gruße", "GR*ßE", "GRÖẞE", 30),
        ("tr", "ışık", "işik", "*Ş*K", "IŞIK", 29),
        ("ru", "ёжик", "ежйк", "ЕЖ*К", "ЁЖИК", 32),
        ("el", "λόγος", "λαγος", "Λ*ΓΟΣ", "ΛΟΓΟΣ", 24),
        ("fi", "koira", "köira", "K*IRA", "KOIRA", 29),
    ] {
        // Finnish cannot be told from one plain word.
        let options = if language == "fi" { json!({"language": language}) } else { json!({}) };
        add(&stage, language, word, options).await.private(said!(
            "pack-added",
            entries = 1,
            clues = 0,
            language = language
        ));
        stage.bob.slash("hiddenword", json!({"pack": language, "rules": "counted", "hard": true})).await;
        assert!(stage.bob.guess(guess).await.public(code(hint)).file.is_some());
        stage.bob.guess(solution).await.public(won_in(2));

        let mut board = stage.bob.slash("hangman", json!({"pack": language})).await;
        assert_eq!(board.components().map(|menu| items(&menu["options"]).len()).sum::<usize>(), alphabet);
        for letter in stage.word().await.chars().collect::<std::collections::BTreeSet<_>>() {
            board = stage.bob.pick(&board, letter).await.public(said!("move-hit"));
        }
        board.public(said!("ending-won"));
    }
}

#[tokio::test]
async fn a_folded_accent_satisfies_hard_mode_and_a_missing_glyph_means_text() {
    let stage = Stage::new().await;
    add(&stage, "pt", "irmão", json!({})).await.private(said!("pack-added", entries = 1, clues = 0, language = "pt"));
    stage.bob.slash("hiddenword", json!({"pack": "pt", "hard": true})).await;
    stage.bob.guess("leção").await.public(code("***AO"));
    stage.bob.guess("salao").await.public(code("*+*AO"));

    add(&stage, "kana", "さくら", json!({})).await.private(said!(
        "pack-added",
        entries = 1,
        clues = 0,
        language = "other"
    ));
    let player = stage.bob.in_channel(1);
    player.slash("hiddenword", json!({"pack": "kana"})).await;
    assert!(player.guess("さかな").await.public(values("1 さかな さ**")).file.is_none());

    stage.alice.in_channel(2).challenge(json!({}), "книга").await.public(length(5));
    stage.bob.in_channel(2).guess("кошка").await.public(code("К**+А"));
}

#[tokio::test]
async fn the_hosts_packs_are_for_every_server_and_the_terminal() {
    let stage = Stage::empty(Database::sqlite()).await;
    let words = stage.folder.path().join("words");
    std::fs::create_dir(&words).unwrap();
    for (name, text) in
        [("Tiere.de.txt", "Bär"), ("tiere.guesses.txt", "Bar"), ("broken.pdf", "%PDF"), ("README", "Hello there")]
    {
        std::fs::write(words.join(name), text).unwrap();
    }
    let _bot = stage.launch(&[("WORDS_DIR", "words")]).await;
    let cause = said!("file-not-text", format = said!("format-pdf").text()).text();
    assert!(stage.log().contains(&format!("Cannot use the pack `broken` in WORDS_DIR: {cause}\n")));
    stage.bob.in_direct_messages().slash("hiddenword", json!({"pack": "tiere"})).await.public(length(3));

    let mut play = stage.command(&["play", "counted", "--pack", "tiere"]);
    let (succeeded, game) = run(play.env("WORDS_DIR", "words"), "bur\nbar\nbär\n".as_bytes()).await;
    assert!(succeeded);
    insta::assert_snapshot!("hosts_pack", game);
    let missing = std::fs::read_dir(words.join("missing")).unwrap_err();
    let refusal = failure(stage.command(&[]).env("WORDS_DIR", "missing")).await;
    assert_eq!(refusal, format!("Cannot read WORDS_DIR (missing): {missing}\n"));
}

#[tokio::test]
async fn eight_uploads_at_once_stop_at_the_limit() {
    let stage = Stage::new().await;
    let upload = async |number: usize| add(&stage, &format!("pack {number}"), "harps", json!({})).await;
    join_all((0..22).map(upload)).await;
    let answers = join_all((22..30).map(upload)).await;
    assert_eq!(answers.iter().filter(|answer| answer.says(said!("refuse-too-many-packs", most = 25))).count(), 5);
    stage.alice.as_admin().slash("packs list", json!({})).await.private(said!("packs-list", count = 25, most = 25));
}

#[tokio::test]
async fn a_three_word_pack_draws_the_daily_word_like_any_other() {
    let stage = Stage::new().await;
    stage.alice.slash("daily", json!({})).await;
    let daily = stage.word().await;
    add(&stage, "ours", &format!("{daily}\nqqqqq\nzzzzz"), json!({})).await.private(said!(
        "pack-added",
        entries = 3,
        clues = 0
    ));
    let mut endings = String::new();
    for _ in 0..3 {
        stage.alice.slash("hiddenword", json!({"pack": "ours"})).await;
        endings.extend([stage.alice.slash("giveup", json!({})).await.content(), "\n"]);
    }
    assert!([&daily, "QQQQQ", "ZZZZZ"].iter().all(|word| word_was(word).is_in(&endings)), "{endings}");
}
