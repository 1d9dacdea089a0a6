use jiff::Timestamp;
use jiff::civil::date;
use strum::VariantArray;

use super::*;
use crate::game::Kind;
use crate::ids::{ChannelId, Day, GameId, PlayerId, Scope, ServerId};
use crate::server::{PostProblem, ScheduledKind, ScheduledPost, Streak};
use crate::testing::database::Database;
use crate::testing::{database_at, game};
use crate::words::english;

/// Runs `sql` on an earlier schema, and then upgrades. Schema 9 stores dates and problems as English, and has no jobs.
async fn upgraded_from(schema: i64, sql: String) -> (Store, Database) {
    let database = database_at(schema).await;
    database.execute(&sql).await;
    (Store::open(&database.url).await.unwrap(), database)
}

#[tokio::test]
async fn dates_in_english_become_dates() {
    let dates = || (0..).zip((1..=12).flat_map(|month| [1, 9, 10, 28].map(|day| date(2026, month, day))));
    let mut setup = game(Kind::Counted, "HARPS").setup;
    setup.pack.name = "año".to_owned();
    let undated = serde_json::to_string(&setup).unwrap();
    let mut sql = format!(
        "INSERT INTO games (id, server, channel, starter, started, setup, word) VALUES (99, 7, 1, 1, 0, '{undated}', '');"
    );
    for (day, date) in dates() {
        let english = date.strftime("%-d %b %Y");
        let dated = undated.replace(r#""date":null"#, &format!(r#""date":"{english}""#));
        sql += &format!(
            "INSERT INTO dailies (server, day, date, word) VALUES (7, {day}, '{english}', 'HARPS');
             INSERT INTO games (id, server, day, starter, started, setup, word) VALUES ({day}, 7, {day}, 1, 0, '{dated}', '');"
        );
    }
    let (store, _database) = upgraded_from(9, sql).await;
    for (day, date) in dates() {
        assert_eq!(store.first_daily_from(Scope::Server(ServerId(7)), Day(day)).await.unwrap().unwrap().date, date);
        assert_eq!(store.game(GameId(day)).await.unwrap().unwrap().setup.date, Some(date));
    }
    assert_eq!(store.game(GameId(99)).await.unwrap().unwrap().setup, setup);
}

#[tokio::test]
async fn problems_in_english_become_codes() {
    let problems = [
        ("'the channel no longer exists'", Some(PostProblem::ChannelGone)),
        ("'I need View Channel and Send Messages there'", Some(PostProblem::NoPermission)),
        ("'the thread is archived or locked'", Some(PostProblem::ThreadClosed)),
        ("'that kind of channel takes no messages'", Some(PostProblem::WrongChannelKind)),
        ("'this server''s AutoMod blocks my posts'", Some(PostProblem::Automod)),
        ("'Discord refused the post; the channel may be locked, or filtered by AutoMod'", Some(PostProblem::Refused)),
        ("NULL", None),
    ];
    let insert = |(scope, (text, _))| format!("INSERT INTO recaps VALUES ({scope}, 1, 0, 0, {text});");
    let (store, _database) = upgraded_from(9, (1..).zip(problems).map(insert).collect()).await;
    for (scope, (_, problem)) in (1..).zip(problems) {
        assert_eq!(store.recap_plan(Scope::Server(ServerId(scope))).await.unwrap().unwrap().problem, problem);
    }
}

#[tokio::test]
async fn whatever_was_owed_becomes_a_job() {
    let sql = "INSERT INTO recaps VALUES (1, 1, 0, 0, NULL);
               INSERT INTO servers (id, removed, used_without_bot) VALUES (1, NULL, NULL), (2, 5, NULL), (3, NULL, 5);
               INSERT INTO erased_boards VALUES (1, 1, 0, 0);";
    let (store, _database) = upgraded_from(9, sql.to_owned()).await;
    for (&kind, servers) in JobKind::VARIANTS.iter().zip([&[1, 2, 3][..], &[2, 3], &[0]]) {
        let mut due = Vec::from_iter(
            store
                .jobs_due_by(kind, Timestamp::UNIX_EPOCH)
                .await
                .unwrap()
                .iter()
                .map(|(job, _)| job.scope.server().unwrap().0),
        );
        due.sort();
        assert_eq!(due, servers, "{kind:?}");
    }
}

#[tokio::test]
async fn an_upgrade_keeps_an_unconfirmed_recap_a_claim_and_the_servers_streak_and_decides_no_earlier_week() {
    let sql = "INSERT INTO servers (id) VALUES (7);
               INSERT INTO recaps (server, channel, day, attempted) VALUES (7, 70, 0, 5);
               INSERT INTO jobs (kind, server, claimed_until) VALUES ('erase_server', 7, 9);
               INSERT INTO dailies VALUES (7, 2, '2026-03-10', 'HARPS'), (7, 3, '2026-03-11', 'CRANE');
               INSERT INTO games (id, server, day, starter, started, setup, word, outcome)
               VALUES (1, 7, 2, 1, 0, '', '', 'lost'), (2, 7, 3, 1, 0, '', '', 'won');";
    let ((store, database), scope) = (upgraded_from(14, sql.to_owned()).await, Scope::Server(ServerId(7)));
    let recap = ScheduledPost { scope, channel: ChannelId(70), kind: ScheduledKind::Recap, number: 2 };
    assert_eq!(store.attempt(recap).await.unwrap().unwrap().first_sent.as_microsecond(), 5);
    assert_eq!(database.count("jobs WHERE claimed_until = 9").await, 1);
    assert_eq!(store.server_streak(scope, Day(3), DayIs::Over).await.unwrap(), Streak { current: 1, best: 1 });
    assert_eq!(store.daily_words(scope, &english().id).await.unwrap(), ["CRANE", "HARPS"]);
    assert_eq!(store.weeks_until(scope).await.unwrap(), None);
}

#[tokio::test]
async fn an_upgrade_revives_no_streak_and_no_standing_that_was_cleared() {
    // Two members have won every day up to the 12th, but the first missed the 8th, and was reset after the 9th.
    let sql = "INSERT INTO servers (id) VALUES (7);
               INSERT INTO dailies (server, day, date, word)
               WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 12) SELECT 7, i, '', '' FROM n;
               INSERT INTO games (id, server, day, starter, started, setup, word, outcome)
               WITH players (id) AS (VALUES (1), (2))
               SELECT day * 10 + id, 7, day, id, day, '', '', 'won' FROM dailies, players WHERE id = 2 OR day <> 8;
               INSERT INTO results (game, player, server, category, ended, day, won, guesses, points, ranked)
               SELECT id, starter, 7, 'daily', day, day, 1, 3, 45, CASE WHEN starter = 2 OR day > 9 THEN 1 ELSE 0 END
               FROM games;";
    let ((store, database), scope) = (upgraded_from(20, sql.to_owned()).await, Scope::Server(ServerId(7)));
    let streak = async |player, day| store.daily_streak(scope, PlayerId(player), Day(day)).await.unwrap().days;
    let start_on = async |day: i64| store.start_freezes(Timestamp::from_second(day * 86_400).unwrap()).await.unwrap();
    // After an upgrade on the 14th, the 13th has ended the second member's streak too.
    start_on(14).await;
    assert_eq!((streak(1, 12).await, streak(2, 14).await.current), (Streak { current: 4, best: 7 }, 0));
    // After one on the 13th it has not, and a later start changes nothing.
    database.execute("UPDATE servers SET freezes_from = NULL").await;
    start_on(13).await;
    start_on(14).await;
    assert_eq!((streak(2, 14).await.current, streak(2, 15).await.current), (12, 0));
    let mut averages = store.daily_averages(scope, Timestamp::MIN..Timestamp::MAX, 1, Day(13)).await.unwrap();
    averages.sort_by_key(|&(player, _)| player);
    assert_eq!(Vec::from_iter(averages.iter().map(|(_, average)| average.games)), [3, 12]);
}

#[tokio::test]
async fn a_write_of_rows_that_fails_part_way_leaves_nothing_and_the_next_goes_through() {
    let database = Database::new().await;
    let store = Store::open(&database.url).await.unwrap();
    let block = |player: i64| sql("INSERT INTO blocks (server, player) VALUES $ROWS", (7_i64, player));
    let server = |id: i64| sql("INSERT INTO servers (id) VALUES $ROWS", (id,));
    store.write([server(7), block(1)]).await.unwrap();
    assert!(matches!(store.write([server(8), block(1)]).await, Err(Error::Conflict)));
    assert_eq!((database.count("servers").await, database.count("blocks").await), (1, 1));
    store.write([server(8), block(2)]).await.unwrap();
    assert_eq!((database.count("servers").await, database.count("blocks").await), (2, 2));
}

#[tokio::test]
async fn a_theme_that_was_chosen_when_all_were_english_stays_english() {
    let sql = r#"INSERT INTO servers (id, settings) VALUES (1, '{"language":"es","pack":"animals","daily":"travel"}'),
                   (2, '{"language":"en","pack":"animals"}'), (3, '{"language":null,"pack":"animals"}'),
                   (4, '{"language":"es","pack":"our-animals"}');
                 INSERT INTO autoplay (channel, server, event, minutes, pack)
                 VALUES (1, 1, 0, 5, 'food'), (2, 2, 0, 5, 'food'), (3, 3, 0, 5, 'food'), (4, 4, 0, 5, 'our-food');"#;
    let (store, _database) = upgraded_from(20, sql.to_owned()).await;
    let names = [("english-animals-built-in", "english-food-built-in"), ("animals", "food"), ("animals", "food")];
    for (id, (default, scheduled)) in (1..).zip(names.into_iter().chain([("our-animals", "our-food")])) {
        let settings = store.settings(Scope::Server(ServerId(id))).await.unwrap();
        assert_eq!(settings.pack.unwrap(), default);
        assert_eq!(settings.daily.as_deref(), (id == 1).then_some("english-travel-built-in"));
        assert_eq!(store.autoplay(ChannelId(id)).await.unwrap().unwrap().schedule.options.pack.unwrap(), scheduled);
    }
}
