//! `/help` and its pages.

use hiddenword::unstable::Locale;
use serde_json::json;
use strum::VariantArray;

use crate::stage::Stage;
use crate::standin::expected::said;
use crate::standin::{Member, SERVER};

#[tokio::test]
async fn every_page_fits_a_phone_in_every_language() {
    let stage = Stage::new().await;
    for (number, locale) in (1..).zip(Locale::VARIANTS) {
        let (tag, manager) = (locale.into_str(), stage.alice.as_admin().speaking("ja"));
        let manager = Member { server: Some(SERVER + number), ..manager };
        manager.slash("settings set", json!({"language": tag})).await;
        let help = manager.slash("help", json!({})).await.private(said!(in tag, "help-set-up"));
        assert!(help.content().encode_utf16().count() <= 600, "{tag}");
        for (button, expected) in [
            (said!(in tag, "button-points"), said!(in tag, "help-ranks", most = 51, least = 500)),
            (said!(in tag, "button-commands"), said!(in tag, "help-commands-manager")),
        ] {
            let page = manager.press(&help, &button.text()).await.private(expected);
            assert!(page.replaces && page.content().encode_utf16().count() <= 900, "{tag}");
            manager.press(&page, &said!(in tag, "button-how-to-play").text()).await.private(said!(in tag, "help"));
        }
        manager.press(&help, &said!(in tag, "button-set-up").text()).await.private(said!(in tag, "settings-title"));
    }
}

#[tokio::test]
async fn a_player_is_told_nothing_of_settings() {
    let stage = Stage::new().await;
    let help = stage.bob.slash("help", json!({})).await.private(said!("help-together"));
    let commands = stage.bob.press(&help, "Commands").await.private(said!("help-commands-server"));
    assert!([help, commands].iter().all(|page| !page.body.to_string().to_lowercase().contains("sett")));
}
