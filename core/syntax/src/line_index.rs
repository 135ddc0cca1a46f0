//! Byte offsets to lines and columns, and back.
//!
//! Invariant: both count from 1, columns count characters, and a byte-order mark takes no column. The methods must be
//! given the text that the index was made from.

const STRIDE: usize = 128;

#[derive(Clone, Debug)]
pub struct LineIndex {
    line_starts: Vec<u32>,
    /// How many characters start before each multiple of `STRIDE`, so that a long line is never walked.
    characters: Vec<u32>,
}

impl LineIndex {
    pub fn new(text: &str) -> Self {
        let mut line_starts = vec![mark_length(text) as u32];
        line_starts.extend(text.match_indices('\n').map(|(offset, _)| offset as u32 + 1));
        let mut characters = vec![0];
        characters.extend(text.as_bytes().chunks(STRIDE).scan(0, |total, chunk| {
            *total += count_characters(chunk);
            Some(*total)
        }));
        Self { line_starts, characters }
    }

    pub fn position(&self, text: &str, offset: u32) -> (u32, u32) {
        let offset = offset.clamp(self.line_starts[0], text.len() as u32);
        let line = self.line_starts.partition_point(|&start| start <= offset);
        let before = |offset: u32| self.characters_before(text, offset as usize);
        (line as u32, before(offset) - before(self.line_starts[line - 1]) + 1)
    }

    /// A column past the end of its line gives the line's end, and a line past the end of the text gives the text's.
    pub fn offset(&self, text: &str, line: u32, column: u32) -> u32 {
        let line = line.max(1) as usize;
        let Some(&start) = self.line_starts.get(line - 1) else { return text.len() as u32 };
        let end = self.line_starts.get(line).map_or(text.len(), |&next| next as usize - 1);
        let wanted = self.characters_before(text, start as usize).saturating_add(column.saturating_sub(1));
        let stride = self.characters.partition_point(|&count| count <= wanted) - 1;
        let bytes = text.as_bytes().iter().enumerate().skip(stride * STRIDE);
        let found = bytes.filter(|&(_, &byte)| starts_character(byte)).nth((wanted - self.characters[stride]) as usize);
        found.map_or(end, |(offset, _)| offset.min(end)) as u32
    }

    fn characters_before(&self, text: &str, offset: usize) -> u32 {
        let stride = offset / STRIDE;
        self.characters[stride] + count_characters(&text.as_bytes()[stride * STRIDE..offset])
    }
}

/// The length of the byte-order mark that `text` starts with, if any.
pub(crate) fn mark_length(text: &str) -> usize {
    text.len() - text.strip_prefix('\u{feff}').unwrap_or(text).len()
}

fn starts_character(byte: u8) -> bool {
    byte & 0xc0 != 0x80
}

fn count_characters(bytes: &[u8]) -> u32 {
    bytes.iter().filter(|&&byte| starts_character(byte)).count() as u32
}
