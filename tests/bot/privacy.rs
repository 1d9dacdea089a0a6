//! A very long history is exported and deleted whole.

use std::io::Cursor;

use serde_json::{Value, json};
use zip::ZipArchive;

use crate::past_games::add_past_games;
use crate::stage::Stage;
use crate::standin::{SERVER, items};

#[tokio::test]
async fn an_export_that_is_too_large_to_attach_comes_zipped() {
    let stage = Stage::new().await;
    add_past_games(&stage.database.url, SERVER, stage.alice.id, 25_000).await;
    let answer = stage.alice.slash("privacy export", json!({})).await.private("store");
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
    stage.alice.press(&question, "Yes, delete my data").await.private("deleted");
    for (rows, bobs) in [("games WHERE starter", 450), ("moves WHERE player", 2250), ("results WHERE player", 450)] {
        let count = async |id: u64| stage.database.count(&format!("{rows} = {id}")).await;
        assert_eq!((count(stage.alice.id).await, count(stage.bob.id).await), (0, bobs));
    }
}
