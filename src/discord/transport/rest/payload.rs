//! The body of a request that makes or edits a message.

use reqwest::RequestBuilder;
use reqwest::header::CONTENT_TYPE;
use reqwest::multipart::{Form, Part};
use serde::Serialize;

/// JSON, and at most one file.
pub struct Payload<'a> {
    pub json: String,
    pub file: Option<&'a Upload>,
}

#[derive(Clone)]
pub struct Upload {
    pub name: &'static str,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

impl Payload<'_> {
    pub fn new(json: &impl Serialize) -> Self {
        Self { json: serde_json::to_string(json).unwrap_or_default(), file: None }
    }

    pub fn fill(&self, request: RequestBuilder) -> RequestBuilder {
        let part = |file: &Upload| Part::bytes(file.bytes.clone()).file_name(file.name).mime_str(file.media_type).ok();
        match self.file.and_then(part) {
            Some(part) => request.multipart(Form::new().text("payload_json", self.json.clone()).part("files[0]", part)),
            None => request.header(CONTENT_TYPE, "application/json").body(self.json.clone()),
        }
    }
}
