//! Exporting and deleting: a very long history, and games that are still open.

use std::io::Cursor;

use serde_json::{Value, json};
use zip::ZipArchive;

use crate::past_games::add_past_games;
use crate::stage::Stage;
use crate::standin::expected::{clue, length, said, won_in};
use crate::standin::{SERVER, items};

#[tokio::test]
async fn an_export_that_is_too_large_to_attach_comes_zipped() {
    let stage = Stage::new().await;
    add_past_games(&stage.database.url, SERVER, stage.alice.id, 25_000).await;
    let answer = stage.alice.slash("privacy export", json!({})).await.private(said!("privacy-export"));
    assert_eq!(answer.body["attachments"][0]["filename"], "hiddenword.zip");
    let mut archive = ZipArchive::new(Cursor::new(answer.file.unwrap())).unwrap();
    let json = std::io::read_to_string(archive.by_name("hiddenword.json").unwrap()).unwrap();
    let data: Value = serde_json::from_str(&json).unwrap();
    let rows = ["games_started", "moves", "results"].map(|part| items(&data[part]["rows"]).len());
    assert_eq!(rows, [25_000, 125_000, 25_000]);
}

#[tokio::test]
async fn a_history_longer_than_one_commit_is_deleted_whole() {
    let stage = Stage::new().await;
    for member in [&stage.alice, &stage.bob] {
        add_past_games(&stage.database.url, SERVER, member.id, 450).await;
    }
    let question = stage.alice.slash("privacy delete", json!({})).await;
    stage.alice.press(&question, "Yes, delete my data").await.private(said!("privacy-deleted"));
    for (rows, bobs) in [("games WHERE starter", 450), ("moves WHERE player", 2250), ("results WHERE player", 450)] {
        let count = async |id: u64| stage.database.count(&format!("{rows} = {id}")).await;
        assert_eq!((count(stage.alice.id).await, count(stage.bob.id).await), (0, bobs));
    }
}

#[tokio::test]
async fn deleting_leaves_a_packs_clue_and_does_not_let_a_setter_solve() {
    let mut stage = Stage::new().await;
    let file = stage.discord.upload(b"harps,they have strings");
    stage.alice.as_admin().slash("packs add", json!({"name": "ours", "file": file})).await;
    stage.alice.slash("hiddenword", json!({"pack": "ours"})).await.public(clue("they have strings"));
    stage.alice.in_channel(1).challenge(json!({}), "crane").await.public(length(5));
    let question = stage.alice.slash("privacy delete", json!({})).await;
    stage.alice.press(&question, "Yes, delete my data").await.private(said!("privacy-deleted"));
    stage.restart().await;
    stage.bob.slash("board", json!({})).await.public(clue("they have strings"));
    stage.alice.in_channel(1).guess("crane").await.private(said!("refuse-own-challenge"));
    stage.bob.in_channel(1).guess("crane").await.public(won_in(1));
}
