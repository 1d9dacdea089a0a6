//! The stand-in's own checks can fail, or the other tests would prove little.

use serde_json::{Value, json};

use crate::standin::expected::{code, move_number, said, tries};
use crate::standin::rules::{self, Route};

fn message(field: &str, value: Value) -> Value {
    let mut data = json!({"content": "hello", "allowed_mentions": {"parse": []}});
    data[field] = value;
    json!({"type": 4, "data": data})
}

fn buttons(ids: &str) -> Value {
    let button = |id: char| json!({"type": 2, "style": 1, "label": "A", "custom_id": id});
    json!([{"type": 1, "components": ids.chars().map(button).collect::<Vec<_>>()}])
}

#[test]
fn it_refuses_what_discord_refuses() {
    assert_eq!(rules::callback(2, false, &message("components", buttons("abcde")), None), Ok(()));
    for body in [
        message("content", json!("")),
        message("content", json!("🎉".repeat(1001))),
        message("allowed_mentions", Value::Null),
        message("flags", json!(2)),
        message("components", buttons("abcdef")),
        message("components", buttons("aa")),
        message("attachments", json!([{"id": "0", "filename": "missing.png"}])),
        json!({"type": 6}),
    ] {
        assert!(rules::callback(2, false, &body, None).is_err(), "{body}");
    }
    let field = json!({"type": 4, "style": 1, "label": "Word", "custom_id": "word"});
    let rows = json!([{"type": 1, "components": [field]}]);
    let form = json!({"type": 9, "data": {"title": "A", "custom_id": "a", "components": rows}});
    assert!(rules::callback(2, false, &form, None).is_ok() && rules::callback(5, false, &form, None).is_err());
    assert!(rules::commands(&json!([{"name": "guess", "description": "a"}])).is_ok());
    assert!(rules::commands(&json!([{"name": "Guess", "description": "a"}])).is_err());
}

#[test]
fn an_expectation_is_met_only_by_the_whole_message_with_its_values() {
    let reply = "**#12** <@1> guessed **HEART**: `H*++*` · 15 tries left\nThe word was";
    assert!(
        [move_number(12), code("H*++*"), tries(15), said!("move-guess", guess = "HEART")]
            .iter()
            .all(|it| it.is_in(reply))
    );
    for other in [move_number(1), code("H*+"), tries(5), said!("move-guess", guess = "HEAR"), said!("ending-word")] {
        assert!(!other.is_in(reply), "{other:?}");
    }
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn it_holds_every_request_to_the_reference_openapi_description() {
    assert!(rules::openapi(Route::Callback, &message("tts", json!(false))).is_ok());
    assert!(rules::openapi(Route::Callback, &message("tts", json!("loud"))).is_err());
}
