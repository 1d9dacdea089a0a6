//! Playing in another language: its words, its messages, and who reads which.

use hiddenword::unstable::{BuiltIn, Locale};
use serde_json::json;
use strum::VariantArray;

use crate::clocked::Clocked;
use crate::command_line::hiddenword;
use crate::database::Database;
use crate::races::NOON;
use crate::recaps::{recaps, todays_word, with_recaps};
use crate::stage::Stage;
use crate::standin::expected::{code, length, said, values, won_in, word_was};
use crate::standin::{Fault, Member, Place, SERVER, Shown, eventually};

async fn set_language(manager: &Member, code: &str) -> Shown {
    manager.as_admin().slash("settings set", json!({"language": code})).await
}

fn offers(stage: &Stage, code: &str) -> Vec<Shown> {
    let state = stage.discord.state();
    let bodies = state.transcript.iter().filter(|shown| shown.says(said!(in code, "language-offer")));
    bodies.cloned().collect()
}

impl Stage {
    pub async fn newest_pack(&self) -> String {
        let setup = self.text("SELECT setup FROM games ORDER BY id DESC LIMIT 1").await;
        serde_json::from_str::<serde_json::Value>(&setup).unwrap()["pack"]["name"].as_str().unwrap().to_owned()
    }

    /// The newest game's word as it should be revealed, in a language whose capitals are Unicode's.
    async fn spelt_word(&self) -> String {
        self.text("SELECT COALESCE(spelling, word) FROM games ORDER BY id DESC LIMIT 1").await.to_uppercase()
    }
}

/// The stand-in holds every message here to Discord's limits.
#[tokio::test]
async fn one_setting_makes_every_game_native_in_each_language() {
    let stage = Stage::new().await;
    for (number, locale) in (1..).zip(Locale::VARIANTS) {
        let tag = locale.into_str();
        let member = Member { server: Some(SERVER + number), ..stage.alice.speaking("ja").in_channel(number) };
        set_language(&member, tag).await.private(values(locale.own_name())).private(code(locale.pack_name()));
        member.slash("help", json!({})).await.private(said!(in tag, "help"));

        let board = member.slash("hiddenword", json!({"rules": "counted"})).await.public(said!(in tag, "help-counted"));
        assert!(board.file.is_some() && !board.says(said!(in tag, "board-pack")), "{tag}");
        assert_eq!(stage.newest_pack().await, BuiltIn::from(*locale).id().name);
        let word = stage.word().await;
        member
            .guess(&word.chars().take(1).collect::<String>().repeat(5))
            .await
            .private(said!(in tag, "refuse-not-listed"));
        let ending = member.fill(&board, &said!(in tag, "button-guess").text(), &word).await;
        assert!(ending.says(said!(in tag, "ending-won", guesses = 1)) && ending.file.is_some(), "{tag}");
        assert!(ending.content().contains(&format!("> {}", locale.language().define(&word).unwrap().meaning)), "{tag}");

        member.slash("stats", json!({})).await.public(said!(in tag, "stats-title"));
        member.slash("hangman", json!({"evil": true})).await.public(said!(in tag, "note-evil"));
        member.slash("race", json!({})).await.public(said!(in tag, "race-invitation", words = 1));
    }
}

#[tokio::test]
async fn private_replies_follow_the_member_and_public_ones_the_server() {
    let stage = Stage::new().await;
    let (german, japanese) = (stage.alice.speaking("de"), stage.bob.speaking("ja"));
    german.guess("hallo").await.private(said!(in "de", "refuse-no-game"));
    japanese.guess("hallo").await.private(said!("refuse-no-game"));
    german.slash("hiddenword", json!({})).await.public(said!("help-classic"));
    assert_eq!(stage.newest_pack().await, "english");
    let ending = german.slash("giveup", json!({})).await;

    set_language(&stage.alice, "es").await;
    german.press(&ending, "Play again").await.public(said!(in "es", "help-classic"));
    assert_eq!(stage.newest_pack().await, "spanish-built-in");
    assert!(!german.guess("sudaca").await.private(said!(in "de", "refuse-slur")).body.to_string().contains("sudaca"));
    german.guess("x1").await.private(said!(in "de", "refuse-not-letters"));
    japanese.guess("x1").await.private(said!(in "es", "refuse-not-letters"));
    stage.alice.guess("x1").await.private(said!("refuse-not-letters"));

    stage.alice.as_admin().slash("settings set", json!({"clear": "language"})).await.private(code("english"));
    japanese.guess("x1").await.private(said!("refuse-not-letters"));
}

#[tokio::test]
async fn a_daily_that_has_had_a_guess_changes_the_next_day_with_its_streak_and_scheduled_posts_at_once() {
    let bot = with_recaps().await;
    let Stage { alice, .. } = &bot.stage;
    alice.as_admin().slash("settings set", json!({"pack": "animals", "daily": "english"})).await;
    alice.slash("daily", json!({"word": "aahed"})).await;
    set_language(alice, "es").await.private(code("spanish"));
    alice.slash("daily", json!({"word": todays_word(&bot.stage).await})).await.private(won_in(2));
    assert_eq!(bot.stage.newest_pack().await, "english");

    bot.wait("24h").await;
    assert!(recaps(&bot.stage)[0].says(said!(in "es", "recap-title", players = 1)));
    let word = todays_word(&bot.stage).await;
    assert_eq!(bot.stage.newest_pack().await, "spanish-built-in");
    alice.slash("daily", json!({"word": "casas"})).await.private(said!("move-guess", guess = "CASAS"));
    alice.slash("daily", json!({"word": word})).await.private(said!("daily-streak", days = 2));
    let spelt = bot.stage.spelt_word().await;

    bot.wait("24h").await;
    let recap = recaps(&bot.stage).pop().unwrap();
    assert!(
        recap.says(code(&spelt)) && recap.content().contains(&Locale::Es.language().define(&word).unwrap().meaning)
    );
    alice.as_admin().slash("autoplay start", json!({})).await;
    eventually(async || bot.stage.posts(&said!(in "es", "help-classic")).len() == 1).await;
    assert_eq!(bot.stage.newest_pack().await, "spanish-built-in");
}

#[tokio::test]
async fn a_daily_that_nobody_has_guessed_at_follows_a_new_language_or_pack_at_once() {
    let bot = Clocked::at(NOON).await;
    let (stage, Stage { alice, bob, .. }) = (&bot.stage, &bot.stage);
    let (admin, pack) = (alice.as_admin(), async || stage.text("SELECT pack FROM dailies").await);
    let form = bob.press(&bob.slash("daily", json!({})).await, "Guess").await;
    set_language(alice, "ru").await;
    // The guess was typed for the English word, so it is not played.
    let board = bob.submit(&form, &["crane"]).await.private(said!("board-out-of-date"));
    assert_eq!((pack().await, stage.database.count("moves").await), ("russian-built-in".into(), 0));

    admin.add_pack("class", "otter,it swims").await;
    admin.slash("settings set", json!({"daily": "class"})).await;
    bob.press(&board, "Guess").await.private(said!("board-out-of-date")).private(code("it swims"));
    admin.add_pack("class", "heron,it wades").await;
    bob.slash("daily", json!({})).await.private(code("it wades"));
    admin.slash("packs remove", json!({"name": "class"})).await;
    bob.slash("daily", json!({"word": todays_word(stage).await})).await.private(won_in(1));
    assert_eq!(pack().await, "russian-built-in");

    // Deleting the only guess gives no new word.
    bob.delete_data().await;
    set_language(alice, "es").await;
    assert_eq!(pack().await, "russian-built-in");
}

#[tokio::test]
async fn a_word_is_revealed_as_it_is_spelt_wherever_it_came_from() {
    let mut bot = Clocked::at(NOON).await;
    let (alice, bob) = (bot.stage.alice.clone(), bot.stage.bob.clone());
    let file = bot.stage.discord.upload("coração\n".as_bytes());
    alice.as_admin().slash("packs add", json!({"name": "amor", "file": file, "language": "pt"})).await;
    let meaning = Locale::Pt.language().define("CORACAO").unwrap().meaning;

    for options in [json!({"pack": "amor"}), json!({"pack": "amor", "evil": true})] {
        alice.slash("hiddenword", options).await;
        bot.restart_after("1m").await;
        assert!(bob.guess("coracao").await.public(word_was("CORAÇÃO")).content().contains(&meaning));
        bob.slash("coach", json!({})).await.private(code("CORAÇÃO"));
    }
    alice.as_admin().add_pack("homographs", "word,clue\npapa,un tubérculo\npapá,el padre\n").await;
    alice.slash("hiddenword", json!({"pack": "homographs"})).await;
    alice.slash("giveup", json!({})).await.public(word_was("PAPA"));

    let race = alice.slash("race", json!({"pack": "amor"})).await;
    bob.race(&race, &["coracao"]).await.private(word_was("CORAÇÃO"));
    bot.wait("6m").await;
    assert_eq!(bot.stage.posts(&said!("race-words", count = 1, words = "`CORAÇÃO`")).len(), 1);

    alice.challenge(json!({"game": "hangman", "pack": "french"}), "Sœur Noël").await;
    assert!(!bot.stage.has_told("NOËL"));
    assert!(
        !bob.slash("solve", json!({"word": "soeur noel"})).await.public(word_was("SŒUR NOËL")).content().contains("](")
    );
}

#[tokio::test]
async fn an_ending_goes_without_its_link_where_automod_blocks_links() {
    let stage = Stage::new().await;
    let link = "> [ÁRBOLES in Wiktionary](<https://es.wiktionary.org/wiki/%C3%A1rboles>)";
    for is_blocked in [false, true] {
        stage.alice.challenge(json!({"pack": "spanish"}), "árboles").await;
        stage.discord.fail("/callback", if is_blocked { &[Fault::Refuse(400, 200_000)] } else { &[] });
        let ending = stage.bob.guess("arboles").await.public(word_was("ÁRBOLES"));
        assert_eq!(
            (ending.content().contains(link), ending.content().contains("wiktionary")),
            (!is_blocked, !is_blocked)
        );
    }
}

#[tokio::test]
async fn an_apostrophe_takes_no_tile_and_is_back_in_the_ending() {
    let stage = Stage::new().await;
    for (pack, hidden, miss, typed, spelt) in [
        ("ukrainian", "м’ясо", "п`ять", "мясо", "М'ЯСО"),
        ("ukrainian", "компютер", "здоровʼям", "комп'ютер", "КОМП'ЮТЕР"),
        ("dutch", "auto's", "foto’s", "autos", "AUTO'S"),
    ] {
        stage
            .alice
            .challenge(json!({"pack": pack, "game": "counted"}), hidden)
            .await
            .public(length(spelt.chars().count() - 1));
        stage.bob.guess(miss).await;
        stage.bob.guess(typed).await.public(won_in(2)).public(word_was(spelt));
    }
}

#[tokio::test]
async fn a_game_and_a_daily_play_on_after_their_word_is_withheld() {
    let mut stage = Stage::new().await;
    set_language(&stage.alice, "de").await;
    stage.start_with_words(json!({"rules": "counted"}), "KRIEG").await;
    stage.bob.guess("krieg").await.public(said!(in "de", "ending-won", guesses = 1));
    stage.set_daily_word("BOMBE").await;
    stage.bob.slash("daily", json!({"word": "bombe"})).await.private(won_in(1));
}

#[tokio::test]
async fn german_can_be_typed_without_its_own_letters() {
    let stage = Stage::new().await;
    stage.alice.challenge(json!({"game": "counted", "pack": "german"}), "straße").await;
    stage.bob.guess("zuegel").await.private(said!("refuse-not-listed"));
    assert!(!stage.bob.guess("fenster").await.private(said!("refuse-wrong-length")).says(said!("refuse-two-for-one")));
    stage.bob.guess("zzzzzss").await.private(said!("refuse-two-for-one"));
    stage.bob.guess("fluegel").await.public(said!("move-guess", guess = "FLÜGEL"));
    stage.bob.guess("STRASSE").await.public(word_was("STRAßE"));
}

#[tokio::test]
async fn a_servers_or_a_hosts_own_pack_keeps_the_name_of_a_language() {
    let mut stage = Stage::empty(Database::new().await).await;
    std::fs::create_dir(stage.folder.path().join("packs")).unwrap();
    std::fs::write(stage.folder.path().join("packs/french.txt"), "fromage").unwrap();
    stage.bot = Some(stage.launch(&[("WORDS_DIR", "packs")]).await);
    stage.add_pack("spanish", "zorblax").await;
    let (alice, again) = (&stage.alice, said!(in "es", "button-play-again").text());
    for (pack, word) in [("spanish", "ZORBLAX"), ("french", "FROMAGE")] {
        alice.slash("hiddenword", json!({"pack": pack})).await;
        alice.slash("giveup", json!({})).await.public(word_was(word));
        assert_eq!(alice.suggestions("hiddenword", "pack", pack).await, [pack, &format!("{pack}-built-in")]);
    }
    assert_eq!(alice.suggestions("hiddenword", "pack", "germ").await, ["german"]);

    alice.as_admin().slash("settings set", json!({"daily": "spanish"})).await;
    set_language(alice, "es").await;
    alice.slash("hiddenword", json!({})).await;
    alice.press(&alice.slash("giveup", json!({})).await, &again).await.public(said!(in "es", "help-classic"));
    assert_eq!(stage.newest_pack().await, "spanish-built-in");
    assert!(stage.text("SELECT settings FROM servers").await.contains(r#""daily":"spanish""#));
}

#[tokio::test]
async fn a_manager_is_offered_their_language_once_and_one_button_switches() {
    let mut stage = Stage::new().await;
    let (manager, member) = (stage.alice.speaking("pt-BR").as_admin(), stage.bob.speaking("pt-BR"));
    member.slash("help", json!({})).await;
    manager.slash("challenge", json!({})).await;
    // The first offer is lost, so it is made again.
    stage.discord.fail("POST /api/v10/webhooks", &[Fault::Refuse(404, 10015)]);
    manager.slash("help", json!({})).await;
    stage.discord.until(|state| state.faults.is_empty()).await;
    assert!(offers(&stage, "pt").is_empty());
    manager.slash("hangman", json!({})).await.public(said!("help-hangman"));
    eventually(async || stage.database.count("language_offers").await == 1).await;

    stage.restart().await;
    manager.slash("help", json!({})).await;
    let (offer, button) = (offers(&stage, "pt").remove(0), said!(in "pt", "button-switch-language").text());
    assert_eq!(offer.place, Place::Private);
    stage.alice.press(&offer, &button).await.private(said!("refuse-not-manager"));
    manager.press(&offer, &button).await.private(said!(in "pt", "language-switched"));
    stage
        .discord
        .member(3)
        .speaking("fr")
        .as_admin()
        .in_channel(1)
        .slash("hangman", json!({}))
        .await
        .public(said!(in "pt", "help-hangman"));
    stage.alice.delete_data().await;
    assert_eq!((offers(&stage, "pt").len(), offers(&stage, "fr").len()), (1, 0));
    assert_eq!(stage.database.count("language_offers").await, 0);
}

#[tokio::test]
async fn direct_messages_start_in_discords_language_unless_played_before_and_can_be_changed() {
    let stage = Stage::new().await;
    let regular = stage.bob.in_direct_messages();
    regular.slash("daily", json!({})).await;
    regular.speaking("fr").slash("hangman", json!({})).await.public(said!("help-hangman"));
    regular.speaking("fr").guess("1").await.private(said!(in "fr", "refuse-not-letters"));

    let new = stage.alice.in_direct_messages().speaking("es-419");
    let help = new.slash("help", json!({})).await.private(said!(in "es", "help"));
    new.slash("hangman", json!({})).await.public(said!(in "es", "help-hangman"));
    new.slash("giveup", json!({})).await.public(said!(in "es", "ending-word"));
    new.pick(&help, "Deutsch").await.private(said!(in "de", "language-direct"));
    new.slash("daily", json!({})).await.private(said!(in "de", "title-daily"));
    assert_eq!(stage.newest_pack().await, "german-built-in");

    new.slash("settings set", json!({"cooldown": 5})).await.private(said!(in "de", "refuse-server-setting"));
    new.slash("settings set", json!({"clear": "language"})).await.private(said!(in "es", "language-direct"));
    new.slash("settings set", json!({"language": "en"})).await.private(said!("language-direct"));
    let export = new.slash("privacy export", json!({})).await.file.unwrap();
    assert!(String::from_utf8_lossy(&export).contains(r#""language_of_direct_messages":"en""#));
    new.delete_data().await;
    new.slash("settings show", json!({})).await.private(said!(in "es", "settings-title")).private(values("Español"));
}

#[tokio::test]
async fn commands_are_described_in_every_locale_and_keep_their_names() {
    let mut stage = Stage::new().await;
    let hangman = stage.discord.state().commands.iter().find(|command| command["name"] == "hangman").unwrap().clone();
    let (descriptions, difficulty) = (&hangman["description_localizations"], &hangman["options"][0]);
    assert_eq!(descriptions.as_object().unwrap().len(), 12);
    assert_eq!(descriptions["es-419"], said!(in "es", "command-hangman").text());
    assert_eq!(difficulty["description_localizations"]["uk"], said!(in "uk", "command-hangman-difficulty").text());
    assert_eq!(difficulty["choices"][0]["name_localizations"]["sv-SE"], said!(in "sv", "difficulty-easy").text());
    assert!(hangman["name_localizations"].is_null() && difficulty["name_localizations"].is_null());

    stage.discord.state().commands[0]["description_localizations"]["de"] = json!("from an older release");
    stage.restart().await;
    stage.restart().await;
    assert_eq!(stage.discord.state().registrations, 2);
}

#[tokio::test]
async fn the_terminal_plays_and_coaches_in_a_language() {
    let (_, played) = hiddenword("play counted --language es --word árbol", "zzzzz\ncasas\narbol\n".as_bytes()).await;
    for expected in [
        said!(in "es", "refuse-not-listed", guess = "ZZZZZ"),
        said!(in "es", "terminal-word-defined", word = "ÁRBOL"),
        values(&Locale::Es.language().define("ARBOL").unwrap().meaning),
    ] {
        assert!(expected.is_in(&played), "{played}");
    }
    let (_, reviewed) = hiddenword("coach --language pl --rules hangman żółty ż ó a", b"").await;
    assert!(said!(in "pl", "review-score").is_in(&reviewed), "{reviewed}");
    let (_, reviewed) = hiddenword("coach --language pt --rules hangman limao l i m a", b"").await;
    assert!(reviewed.contains("LIMÃO") && !reviewed.contains("LIMAO"), "{reviewed}");
    let (_, mixed) = hiddenword("play --pack German", b"").await;
    assert!(said!("board-pack", name = "german").is_in(&mixed) && mixed.contains('ß'), "{mixed}");
}
