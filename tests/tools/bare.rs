//! The least that a serenity bot can do, for the load benchmark to compare with: it answers with a constant.

use serenity::all::*;

struct Constant;

#[async_trait]
impl EventHandler for Constant {
    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        if let Interaction::Command(command) = interaction {
            let message = CreateInteractionResponseMessage::new().content("**#1** `H*++*`");
            let _ = command.create_response(&context, CreateInteractionResponse::Message(message)).await;
        }
    }
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let (token, api) = (std::env::var("DISCORD_TOKEN")?, std::env::var("DISCORD_API_URL")?);
    let http = HttpBuilder::new(token).proxy(&api).ratelimiter_disabled(true).build();
    let mut client = ClientBuilder::new_with_http(http, GatewayIntents::empty()).event_handler(Constant).await?;
    *client.ws_url.lock().await = api.replace("http", "ws");
    Ok(client.start().await?)
}
