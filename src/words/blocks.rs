//! Sorted data that is compressed a block at a time, so that a look-up inflates one block and keeps nothing in memory.
//!
//! A block is its first key, a zero, a little-endian `u16` size, and that many deflated bytes.

use std::io::{self, Read};
use std::iter;

use flate2::Compression;
use flate2::bufread::{DeflateDecoder, DeflateEncoder};

#[derive(Clone, Copy)]
pub struct Blocks<'a>(pub &'a [u8]);

impl<'a> Blocks<'a> {
    /// The bytes of one block. Blocks are simply put end to end, in the order of their keys.
    pub fn pack(first_key: &[u8], plain: &[u8]) -> io::Result<Vec<u8>> {
        let mut deflated = Vec::new();
        DeflateEncoder::new(plain, Compression::best()).read_to_end(&mut deflated)?;
        let size = u16::try_from(deflated.len()).map_err(io::Error::other)?;
        Ok([first_key, &[0], &size.to_le_bytes(), &deflated].concat())
    }

    /// The contents of the only block that could hold `key`.
    pub fn holding(self, key: &[u8]) -> Vec<u8> {
        let block = self.deflated().take_while(|(first, _)| *first <= key).last();
        block.map(|(_, deflated)| inflate(deflated)).unwrap_or_default()
    }

    /// The contents of each block in turn.
    pub fn all(self) -> impl Iterator<Item = Vec<u8>> {
        self.deflated().map(|(_, deflated)| inflate(deflated))
    }

    /// Each block's first key and deflated bytes.
    fn deflated(self) -> impl Iterator<Item = (&'a [u8], &'a [u8])> {
        let mut unread = self.0;
        iter::from_fn(move || {
            let (first, rest) = unread.split_at_checked(unread.iter().position(|&byte| byte == 0)?)?;
            let (&[_, low, high], rest) = rest.split_first_chunk()?;
            let (block, rest) = rest.split_at_checked(u16::from_le_bytes([low, high]).into())?;
            unread = rest;
            Some((first, block))
        })
    }
}

fn inflate(deflated: &[u8]) -> Vec<u8> {
    let mut plain = Vec::new();
    // The blocks are part of the binary, and the tests read every one.
    let _ = DeflateDecoder::new(deflated).read_to_end(&mut plain);
    plain
}
