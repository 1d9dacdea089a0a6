//! The least that a serenity bot can do, for the load benchmark to compare with. For each command it makes the same two
//! requests as HiddenWord, from constants: an answer, and an edit to the channel's answer before.

use dashmap::DashMap;
use serenity::all::*;

const LINE: &str = "**#1** `H*++*`";

struct Constant {
    /// `board.png`, if the working folder has one. An answer then has that and a board's buttons.
    picture: Option<CreateAttachment>,
    last_tokens: DashMap<ChannelId, String>,
}

#[async_trait]
impl EventHandler for Constant {
    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let Interaction::Command(command) = interaction else { return };
        let mut message = CreateInteractionResponseMessage::new().content(LINE);
        if let Some(picture) = &self.picture {
            let buttons = ["Guess", "How to play", "Give up"].map(|label| CreateButton::new(label).label(label));
            message = message.add_file(picture.clone()).components(vec![CreateActionRow::Buttons(buttons.into())]);
        }
        let _ = command.create_response(&context, CreateInteractionResponse::Message(message)).await;
        if let Some(before) = self.last_tokens.insert(command.channel_id, command.token) {
            let edit = EditInteractionResponse::new().content(LINE).execute(&context, &before).await;
            assert!(edit.is_ok(), "{edit:?}");
        }
    }
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let (token, api) = (std::env::var("DISCORD_TOKEN")?, std::env::var("DISCORD_API_URL")?);
    let http = HttpBuilder::new(token).proxy(&api).ratelimiter_disabled(true).build();
    let picture = std::fs::read("board.png").ok().map(|bytes| CreateAttachment::bytes(bytes, "board.png"));
    let constant = Constant { picture, last_tokens: DashMap::new() };
    let mut client = ClientBuilder::new_with_http(http, GatewayIntents::empty()).event_handler(constant).await?;
    *client.ws_url.lock().await = api.replace("http", "ws");
    Ok(client.start().await?)
}
