//! A source text, and its bytes as lines and columns.

use std::sync::Arc;

use faultline_report::{Diagnostic, Region, Source};
use faultline_syntax::{LineIndex, Span};

#[derive(Clone)]
pub struct Text {
    pub name: Arc<str>,
    pub content: Arc<str>,
    index: Arc<LineIndex>,
}

impl Text {
    pub fn new(name: &str, content: &str) -> Self {
        Self { name: name.into(), content: content.into(), index: Arc::new(LineIndex::new(content)) }
    }

    pub fn line(&self, offset: u32) -> u32 {
        self.index.position(&self.content, offset).0
    }

    pub fn offset(&self, line: u32, column: u32) -> u32 {
        self.index.offset(&self.content, line, column)
    }

    pub fn region(&self, span: Span) -> Region {
        let [(line, column), (end_line, end_column)] =
            [span.start, span.end].map(|offset| self.index.position(&self.content, offset));
        Region { line, column, end_line, end_column }
    }

    pub fn slice(&self, span: Span) -> &str {
        self.content.get(span.range()).unwrap_or_default()
    }

    /// A span as GHC's run-time errors spell it.
    pub fn place(&self, span: Span) -> String {
        let Region { line, column, end_line, end_column } = self.region(span);
        match end_column.saturating_sub(1) {
            last if line != end_line => format!("{}:({line},{column})-({end_line},{last})", self.name),
            last if last > column => format!("{}:{line}:{column}-{last}", self.name),
            _ => format!("{}:{line}:{column}", self.name),
        }
    }

    pub fn diagnostic(&self, source: Source, found: &faultline_syntax::Diagnostic) -> Diagnostic {
        Diagnostic {
            is_error: found.is_error(),
            code: found.code.into(),
            source,
            region: self.region(found.span),
            message: found.message.clone(),
            labels: found.labels.iter().map(|label| (self.region(label.span), label.text.clone())).collect(),
            help: found.help.clone(),
        }
    }
}
