//! Sends a file along with a message.

use reqwest::RequestBuilder;
use reqwest::multipart::{Form, Part};
use serde::Serialize;

#[derive(Clone, Copy)]
pub struct FilePart<'a> {
    pub name: &'static str,
    pub media_type: &'static str,
    pub bytes: &'a [u8],
}

/// Gives a request its body: JSON, or a form if there is a file.
pub fn with_body(request: RequestBuilder, json: &impl Serialize, file: Option<FilePart<'_>>) -> RequestBuilder {
    let form = |file: FilePart<'_>| {
        let part = Part::bytes(file.bytes.to_vec()).file_name(file.name).mime_str(file.media_type).ok()?;
        Some(Form::new().text("payload_json", serde_json::to_string(json).ok()?).part("files[0]", part))
    };
    match file.and_then(form) {
        Some(form) => request.multipart(form),
        None => request.json(json),
    }
}
