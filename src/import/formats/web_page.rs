//! Web pages and XML. They are refused, because nothing tells a page's words from its menus.

use super::Rows;
use crate::import::refusal::{Format, Unreadable};

const OPENINGS: [&str; 9] = ["!doctype", "html", "head", "meta", "body", "ul", "ol", "dl", "table"];

pub fn read(text: &str) -> Option<Result<Rows, Unreadable>> {
    let tag = text.trim_start().strip_prefix('<')?.split(['>', ' ', '\n']).next()?;
    let is_page = OPENINGS.iter().any(|opening| tag.eq_ignore_ascii_case(opening));
    let format = if tag == "?xml" { Some(Format::Xml) } else { is_page.then_some(Format::WebPage) };
    Some(Err(Unreadable::NotText(format?)))
}
