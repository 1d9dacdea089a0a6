use futures_util::future::join_all;
use sqlx::Connection;

use super::*;
use crate::import::{Choices, import};
use crate::words::{Language, List, Locale, PackId, english};

/// Real words of one length, enough of them to be stored in several parts.
fn many_words(length: usize) -> Vec<&'static str> {
    english().dictionary.as_ref().unwrap().entries_of_length(length).collect()
}

fn with_clues(words: &[&str]) -> String {
    words.iter().enumerate().map(|(number, word)| format!("{word}\tentry no. {number}\n")).collect()
}

/// Checks draws, clues, guesses, evil mode and the coach on the pack `ours`, which holds `answers` and `guesses`.
async fn plays_whole(world: &World, answers: &[&str], guesses: &[&str]) {
    assert!(world.database.count("pack_parts").await > 8);
    assert_eq!(world.engine.packs.list(SERVER, Locale::En).await.unwrap()[0].size(), answers.len());
    let word = world.start(Options { tries: Some(20), ..of_pack("ours", Kind::Counted) }).await;
    let number = answers.iter().position(|answer| answer.eq_ignore_ascii_case(&word)).unwrap();
    for guess in answers.iter().step_by(5000).chain(guesses.iter().step_by(5000)) {
        assert_eq!(world.guess(BOB, guess).await.unwrap().lead().clue.clone().unwrap(), format!("entry no. {number}"));
    }
    assert_eq!(
        refusal(world.guess(BOB, "zzzzzzzzz").await),
        PlayRefusal::Move(MoveRefusal::NotListed { guess: "ZZZZZZZZZ".into(), language: Language::En })
    );
    assert!(world.guess(BOB, &word).await.unwrap().is_won());

    world.start(Options { evil: true, ..of_pack("ours", Kind::Hangman) }).await;
    for letter in ["e", "z", "j"] {
        world.guess(BOB, letter).await.unwrap();
    }
    assert!(world.give_up().await.rows()[1..].iter().all(|row| row.is_miss()));
    let (_, review) = world.engine.review(&world.caller(BOB), Reviewed::Last).await.unwrap();
    assert!(review.listing == crate::coach::Listing::Answer && review.steps[0].before() == answers.len());
}

#[tokio::test]
async fn a_large_pack_plays_from_its_parts_and_they_go_when_it_does() {
    let mut world = World::new().await;
    let words = many_words(9);
    let (guesses, answers) = (many_words(9).join("s\n") + "s\naaaaaaaaa\n", &words[..30_000]);
    let pack = world.upload("ours", &with_clues(answers), Some(&guesses)).await.unwrap().pack;
    assert_eq!([List::Answers, List::Clues].map(|list| pack.count(list)), [answers.len(); 2]);
    assert_eq!(pack.bytes(), 0);
    world.restart().await;
    plays_whole(&world, answers, &["aaaaaaaaa"]).await;

    world.start(of_pack("ours", Kind::Counted)).await;
    world.upload("ours", "harps", None).await.unwrap();
    assert_eq!(world.database.count("pack_parts").await, 0);
    world.guess(BOB, "zzzzzzzzz").await.unwrap();

    for name in ["ours", "second"] {
        world.upload(name, &answers.join("\n"), None).await.unwrap();
    }
    let parts = world.database.count("pack_parts").await;
    world.remove_pack("ours").await;
    assert_eq!(world.database.count("pack_parts").await * 2, parts);
    world.engine.store.erase_server(SERVER).await.unwrap();
    assert_eq!((world.database.count("pack_parts").await, world.database.count("packs").await), (0, 0));
}

#[tokio::test]
async fn a_large_pack_that_the_release_stored_whole_is_split_and_plays_on() {
    let mut world = World::new().await;
    let words = many_words(9);
    let (answers, guesses) = words.split_at(30_000);
    let id = PackId { name: "ours".into(), upload: None };
    let pack =
        import(id, with_clues(answers).into(), Some(guesses.join("\n").into()), Choices::new(None, Language::En))
            .unwrap()
            .pack;
    world.database = crate::testing::database_at(6).await;
    let mut connection = database::connect(&world.database.url).await;
    let released = "INSERT INTO packs (server, name, upload, entries, alphabet, answers, dictionary, clues)
                    VALUES (7, 'ours', 1, 30000, $1, $2, $3, $4)";
    let alphabet = serde_json::to_string(&crate::words::Alphabet::from(Language::En)).unwrap();
    let texts = [&alphabet, pack.answers.text(), pack.dictionary.as_ref().unwrap().text(), pack.clues.text()];
    texts
        .into_iter()
        .fold(sqlx::query(released), |query, text| query.bind(text))
        .execute(&mut connection)
        .await
        .unwrap();
    connection.close().await.unwrap();
    world.restart().await;
    assert_eq!(world.database.count("packs WHERE answers = '' AND clues = '' AND layout IS NOT NULL").await, 1);
    plays_whole(&world, answers, guesses).await;
}

#[tokio::test]
async fn uploads_made_together_stop_at_the_limit() {
    let world = World::new().await;
    let uploads = join_all((0..33).map(async |number| world.upload(&format!("pack{number}"), "harps", None).await));
    let refusals: Vec<_> = uploads.await.into_iter().filter(Result::is_err).map(refusal).collect();
    assert_eq!((refusals, world.database.count("packs").await), (vec![AddPackRefusal::TooMany; 8], 25));
}

#[tokio::test]
async fn only_lengths_that_can_be_asked_for_are_recommended() {
    let world = World::new().await;
    for (words, lengths) in [("cat\nfrog\nrabbit\ngiraffe\nhippopotamus", vec![4, 6, 7]), ("cat\nhippopotamus", vec![])]
    {
        world.upload("ours", words, None).await.unwrap();
        let options = Options { length: Some(5), ..of_pack("ours", Kind::Classic) };
        let refusal = refusal(world.engine.start(&world.caller(ALICE), options).await);
        assert_eq!(refusal, StartRefusal::NoSuchLength(lengths));
    }
}

#[tokio::test]
async fn a_server_and_the_whole_bot_have_only_so_much_room_and_a_pack_can_always_shrink() {
    let world = World::new().await;
    let add = async |name, file| world.upload(name, file, None).await.map(drop);
    add("big", "alpha\nbravo").await.unwrap();
    assert_eq!(world.engine.store.pack_bytes(SERVER, "big").await.unwrap().in_pack, 12);
    world.database.execute(&format!("UPDATE packs SET bytes = {}", (ROOM_IN_A_SERVER << 20) - 6)).await;
    assert_eq!(refusal(add("small", "delta\nhotel").await), AddPackRefusal::ServerIsFull);
    add("small", "delta").await.unwrap();
    let never_fetched = async { panic!("a full server's file is fetched") };
    let refused = world
        .engine
        .packs
        .add(&world.caller(ALICE), "third", None, Choices::new(None, Language::En), never_fetched)
        .await;
    assert_eq!(refusal(refused), AddPackRefusal::ServerIsFull);

    let elsewhere = format!("UPDATE packs SET server = 8, bytes = {} WHERE name = 'big'", ROOM_IN_ALL_SERVERS << 20);
    world.database.execute(&elsewhere).await;
    assert_eq!(refusal(add("third", "india").await), AddPackRefusal::BotIsFull);
    assert_eq!(refusal(add("small", "delta\nhotel").await), AddPackRefusal::BotIsFull);
    add("small", "hotel").await.unwrap();
    world.engine.store.erase_server(Scope::Server(ServerId(8))).await.unwrap();
    add("third", "india").await.unwrap();
}
