//! A teacher's word list: the question about it, correcting it, and pasting, showing, editing and downloading it.

use serde_json::json;

use crate::clocked::Clocked;
use crate::races::NOON;
use crate::stage::{Stage, nonsense};
use crate::standin::expected::{clue, code, length, said, values, won_in, word_was};
use crate::standin::{Expected, Member, SERVER, Shown};

fn entry(word: &str, clue: &str) -> Expected {
    values(&format!("`{word}` → `{clue}`"))
}

fn added(entries: usize, clues: usize) -> Expected {
    said!("pack-added", entries = entries, clues = clues)
}

fn typed_in(form: &Shown) -> &str {
    form.body["components"][0]["components"][0]["value"].as_str().unwrap()
}

impl Member {
    async fn show(&self, name: &str) -> Shown {
        self.slash("packs show", json!({"name": name})).await.private(code(name))
    }

    /// Downloads a small pack and adds it under another name, which must then show the same entries.
    pub async fn reupload(&self, name: &str) {
        let page = self.show(name).await;
        self.add_pack("copy", self.press(&page, "Download").await.file.unwrap()).await;
        assert!(page.content().contains("\n- `"));
        assert_eq!(self.show("copy").await.content(), page.content().replacen(name, "copy", 1));
    }
}

#[tokio::test]
async fn an_unclear_list_is_asked_about_and_saved_only_on_a_tap() {
    let stage = Stage::new().await;
    let teacher = stage.alice.as_admin();
    teacher.add_pack("class", "harps").await;
    let question =
        teacher.add_pack("class", "gato–cat\nperro–dog\nlimón–lemon").await.private(said!("pack-ask-reading"));
    let question = question.private(entry("LIMÓN", "lemon")).private(code("GATO–CAT"));
    teacher.show("class").await.private(code("HARPS"));
    stage.alice.press(&question, "1").await.private(said!("refuse-not-manager"));

    let report = teacher.press(&question, "1").await.private(added(3, 3)).private(entry("GATO", "cat"));
    let report = teacher.press(&report, "Swap words and clues").await.private(entry("LEMON", "limón"));
    let report = teacher.press(&report, "Swap words and clues").await.private(entry("LIMÓN", "lemon"));
    let report = teacher.pick(&report, "Português (Brasil)").await.private(said!(
        "pack-added",
        entries = 3,
        clues = 3,
        language = "pt"
    ));
    // No entry is in that alphabet, so the pack and its buttons stay as they were.
    teacher.pick(&report, "Русский").await.private(said!("refuse-file"));
    teacher.press(&report, "See the whole pack").await.private(entry("PERRO", "dog"));
    teacher.press(&report, "Play it").await.public(said!("board-pack", name = "`class`"));
}

#[tokio::test]
async fn a_question_lapses_after_an_hour_a_restart_or_another_upload() {
    let mut bot = Clocked::at(NOON).await;
    let teacher = bot.stage.alice.as_admin();
    let ask = async || teacher.add_pack("class", "dog,perro\ncat,gato").await.private(said!("pack-ask-reading"));
    let question = ask().await;
    bot.move_clock("61m");
    teacher.press(&question, "1").await.private(said!("refuse-upload-lapsed"));
    let question = ask().await;
    bot.restart_after("1s").await;
    teacher.press(&question, "1").await.private(said!("refuse-upload-lapsed"));
    let question = ask().await;
    let report = teacher.add_pack("class", "otter\tit swims").await;
    teacher.press(&question, "1").await.private(said!("refuse-upload-lapsed"));
    teacher.show("class").await.private(code("OTTER"));
    teacher.press(&ask().await, "2").await.private(entry("PERRO", "dog"));
    teacher.press(&report, "Swap words and clues").await.private(said!("refuse-upload-lapsed"));
}

#[tokio::test]
async fn every_skipped_line_can_be_seen_and_a_slur_is_never_repeated() {
    let stage = Stage::new().await;
    let teacher = stage.alice.as_admin();
    let file = format!("{}\nspik\n{}", Vec::from_iter((0..60).map(|at| nonsense(at, 6))).join("\n"), "ox\n".repeat(25));
    let report = teacher.add_pack("class", file).await.private(values("62 `ox`, 63 `ox`, 64 `ox`…"));
    let first = teacher.press(&report, "See skipped lines").await.private(values("76 `ox`"));
    assert_ne!(first.message, report.message);
    let second = teacher.press(&first, "Next").await.private(values("86 `ox`"));
    let last = teacher.press(&second, "Next").await.private(said!("page-number", page = 3, pages = 3));
    assert!(last.says(said!("skip-slur")) && last.content().contains("\n61\n") && !stage.has_told("SPIK"));
}

#[tokio::test]
async fn a_workbook_with_many_sheets_asks_which() {
    let (stage, mut book) = (Stage::new().await, rust_xlsxwriter::Workbook::new());
    for week in 1..=6 {
        let sheet = book.add_worksheet().set_name(format!("Week {week}")).unwrap();
        sheet.write_row(0, 0, ["Vokabel", "Übersetzung"]).unwrap();
        sheet.write_row(1, 0, [nonsense(week, 5).as_str(), "a clue"]).unwrap();
    }
    let teacher = stage.alice.as_admin();
    let question = teacher.add_pack("class", book.save_to_buffer().unwrap()).await.private(said!("pack-ask-sheet"));
    let more = teacher.press(&question, "Next").await.private(code("Week 6"));
    teacher.press(&more, "6").await.private(added(1, 1)).private(code(&nonsense(6, 5).to_uppercase()));
}

#[tokio::test]
async fn a_list_is_pasted_and_edited_on_a_phone_and_nothing_typed_is_lost() {
    let mut stage = Stage::new().await;
    let teacher = stage.alice.as_admin();
    teacher.slash("packs add", json!({"name": "animals"})).await.private(said!("refuse-pack-name-taken"));
    let options = json!({"name": "class", "language": "de", "guesses": stage.discord.upload(b"hand\nmund")});
    let form = teacher.slash("packs add", options).await;
    let refusal = teacher.submit(&form, &["ei\nzu"]).await.private(said!("refuse-file"));
    let form = teacher.press(&refusal, "Edit").await;
    assert_eq!(typed_in(&form), "ei\nzu");
    let report = teacher.submit(&form, &["der Hund = dog\nKäse = cheese"]).await.private(added(2, 2));
    report.private(said!("pack-guesses", count = 2));

    let form = teacher.press(&teacher.show("class").await, "Edit").await;
    assert_eq!(typed_in(&form), "Word (de) = Clue\nder Hund = dog\nKäse = cheese");
    stage.restart().await;
    let report = teacher.submit(&form, &[&format!("{}\ndie Maus - mouse", typed_in(&form))]).await;
    report
        .private(said!("pack-added", entries = 3, clues = 3, language = "de"))
        .private(said!("pack-guesses", count = 2));

    // An edit does not undo an upload that was made while its form was open.
    let form = teacher.press(&teacher.show("class").await, "Edit").await;
    let options = json!({"name": "class", "language": "ru", "file": stage.discord.upload("кошка\tcat".as_bytes())});
    let report = teacher.slash("packs add", options).await;
    let refusal = teacher.submit(&form, &["otter"]).await.private(said!("refuse-upload-lapsed"));
    assert_eq!(typed_in(&teacher.press(&refusal, "Edit").await), "otter");
    teacher.press(&report, "Swap words and clues").await.private(entry("CAT", "кошка"));
    let elsewhere = Member { server: Some(SERVER + 1), ..teacher.in_channel(1) };
    elsewhere.slash("packs show", json!({"name": "class"})).await.private(said!("refuse-no-such-pack"));
}

#[tokio::test]
async fn a_large_pack_is_paged_and_its_download_uploads_back_to_the_same_pack() {
    let stage = Stage::new().await;
    let teacher = stage.alice.as_admin();
    let rows =
        String::from_iter((0..3000).map(|at| format!("{}\t=1+{at}, {}\n", nonsense(at, 7), "a long clue ".repeat(9))));
    let options = json!({"name": "large", "file": stage.discord.upload(rows.as_bytes()), "guesses": stage.discord.upload(b"harps")});
    teacher.slash("packs add", options).await.private(added(3000, 3000));
    assert!(stage.database.count("pack_parts").await > 1);
    let page = teacher.show("large").await.private(said!("page-number", page = 1, pages = 200));
    let page = teacher.press(&page, "Next").await.private(said!("page-number", page = 2, pages = 200));
    assert!(page.content().matches('→').count() == 15 && page.components().all(|button| button["label"] != "Edit"));

    let download =
        async |page: &Shown| teacher.press(page, "Download").await.private(said!("pack-download")).file.unwrap();
    let file = download(&page).await;
    let text = String::from_utf8(file.clone()).unwrap();
    assert!(text.starts_with("\u{FEFF}Word (en),Clue,Guesses\n") && text.matches(",\"'=1+").count() == 3000);
    teacher.add_pack("again", &file).await.private(added(3000, 3000)).private(said!("pack-guesses", count = 1));
    assert_eq!(download(&teacher.show("again").await).await, file);

    assert!(teacher.suggestions("packs show", "name", "").await.contains(&"english".to_owned()));
    let theme = download(&teacher.show("animals").await).await;
    let rows = theme.iter().filter(|&&byte| byte == b'\n').count();
    teacher.add_pack("zoo", theme).await.private(added(rows - 1, 0));
}

#[tokio::test]
async fn an_article_is_not_played_is_shown_at_the_end_and_may_be_typed() {
    let stage = Stage::new().await;
    for (listed, letters, typed, shown) in [
        ("der Hund\tein Hund bellt", 4, ["hund", "der Hund"], "DER HUND"),
        ("bonito/a\tpretty", 6, ["bonito", "bonito/a"], "BONITO/A"),
        ("(to) swim\tschwimmen", 4, ["to swim", "(to) swim"], "(TO) SWIM"),
    ] {
        stage.add_pack("class", listed).await;
        for (game, typed) in ["hiddenword", "hangman"].into_iter().flat_map(|game| typed.map(|typed| (game, typed))) {
            let board = stage.bob.slash(game, json!({"pack": "class"})).await.public(length(letters));
            assert!(shown != "DER HUND" || board.says(clue("ein … bellt")));
            stage.bob.slash("solve", json!({"word": typed})).await.public(won_in(1)).public(word_was(shown));
        }
    }
    stage.alice.challenge(json!({}), "der Hund").await.public(length(4));
    stage.bob.guess("hund").await.public(won_in(1)).public(word_was("DER HUND"));
}

#[tokio::test]
async fn an_ampersand_is_and_and_a_look_alike_is_its_letter() {
    let stage = Stage::new().await;
    for (listed, typed) in [
        ("salt & pepper", "salt and pepper"),
        ("salt and pepper", "salt & pepper"),
        ("вікно", "вiкно"),
        ("(to) give up", "to give up"),
    ] {
        stage.add_pack("class", listed).await;
        stage.bob.slash("hangman", json!({"pack": "class"})).await;
        stage.bob.slash("solve", json!({"word": typed})).await.public(won_in(1));
    }
}
