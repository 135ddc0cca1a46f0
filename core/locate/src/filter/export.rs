//! The spectrum as text for other tools.

use faultline_report::{Filter, Layout, Region, TestKind, starts_formula, text_cell};

use super::{Row, Table};

impl Table<'_> {
    /// The rows that the filter keeps.
    pub fn export(&self, filter: &Filter, layout: Layout) -> String {
        let rows: Vec<_> =
            self.rows.iter().zip(self.keeps(filter)).filter_map(|(row, kept)| kept.then_some(row)).collect();
        match layout {
            Layout::Csv => self.csv(&rows),
            Layout::Tasty => self.tasty(&rows),
        }
    }

    fn place(&self, row: &Row) -> (&str, Region) {
        let element = self.element(row);
        let text = &self.program.texts[self.elements.lines[element.line].file];
        (&text.name, text.region(element.span))
    }

    /// A line for each test and expression that it evaluates. A test that evaluates none gets one without a place.
    fn csv(&self, rows: &[&Row]) -> String {
        let quoted = |text: &str| format!("\"{}\"", text_cell(text).replace('"', "\"\""));
        let describe = |row: &&Row| {
            let (file, Region { line, column, end_line, end_column }) = self.place(row);
            let [file, ty, name] =
                [file, &self.type_text(row).unwrap_or_default(), self.identifier(row).unwrap_or("")].map(quoted);
            format!("{file},{line},{column},{end_line},{end_column},{ty},{name}")
        };
        let described: Vec<_> = rows.iter().map(describe).collect();
        let mut text = String::from("test,kind,verdict,file,line,column,end_line,end_column,type,identifier,count\n");
        for (test, (case, _)) in self.tests.iter().enumerate() {
            let verdict = if self.fails(test) { "fail" } else { "pass" };
            let start = format!("{},{},{verdict}", quoted(&case.name), case.kind.name());
            let counted = rows.iter().map(|row| count(row, test)).zip(&described).filter(|(count, _)| *count > 0);
            let lines: String = counted.map(|(count, place)| format!("{start},{place},{count}\n")).collect();
            text += &if lines.is_empty() { format!("{start},,,,,,,,0\n") } else { lines };
        }
        text
    }

    fn tasty(&self, rows: &[&Row]) -> String {
        let line = |start: String, cell: &dyn Fn(&Row) -> String| {
            rows.iter().fold(start, |line, row| line + "," + &cell(row)) + "\n"
        };
        let mut text = line("test_name,test_type,test_result".into(), &|row| {
            let (file, Region { line, column, end_line, end_column }) = self.place(row);
            shown(&format!("{file}:{line}:{column}-{end_line}:{}", end_column - 1), true)
        });
        text += &line("-,-,-".into(), &|row| {
            let (ty, name) = (self.type_text(row), self.identifier(row));
            let known = [ty.as_deref(), name].into_iter().map_while(|text| Some(shown(text?, false)));
            format!("[{}]", known.collect::<Vec<_>>().join(","))
        });
        for (test, (case, _)) in self.tests.iter().enumerate() {
            let kind = match self.kind(test) {
                TestKind::Property => "QC",
                TestKind::Golden => "Golden",
                _ => "TestCase",
            };
            let start =
                format!("{},\"{kind}\",{}", shown(&case.name, true), if self.fails(test) { "False" } else { "True" });
            text += &line(start, &|row| count(row, test).to_string());
        }
        text
    }
}

fn count(row: &Row, test: usize) -> u32 {
    row.counts.binary_search_by_key(&test, |entry| entry.0).map_or(0, |place| row.counts[place].1)
}

/// A Haskell string literal. If `guarded`, the empty escape `\&` stands wherever a spreadsheet could see a formula begin.
fn shown(text: &str, guarded: bool) -> String {
    let mut literal = String::from('"');
    let (mut starts_cell, mut after_code, mut past_quote) = (true, false, false);
    for (place, character) in text.char_indices() {
        if (guarded && starts_cell && starts_formula(&text[place..])) || (after_code && character.is_ascii_digit()) {
            literal += "\\&";
        }
        after_code = !matches!(character, ' '..='~');
        past_quote |= character == '"';
        starts_cell = character == ';' || (past_quote && character == ',');
        match character {
            '"' | '\\' => literal.extend(['\\', character]),
            _ if after_code => literal += &format!("\\{}", u32::from(character)),
            _ => literal.push(character),
        }
    }
    literal + "\""
}
