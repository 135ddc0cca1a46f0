//! Guards a handed-in file, which unlike the page's editor could be changed in any way.

use faultline_syntax::ast::{Decl, DeclKind, Module, Pattern, PatternKind, Piece};
use faultline_syntax::{Name, Span, is_operator, parse_module};

use crate::job::replacement;
use crate::{Exercise, File};

impl Exercise {
    /// The student's file with the author's locked definitions in place of its own. Its other lines keep their numbers.
    /// Nothing if they are untouched, or if the file does not parse and so will not run.
    pub fn restore_locked(&self, work: &File) -> Option<File> {
        let starter = self.modules.iter().find(|module| module.name == work.name && !self.locked.is_empty())?;
        let (author, student) = (parsed(starter)?, parsed(work)?);
        let (wanted, found) = (self.locked_spans(&author), self.locked_spans(&student));
        let same = |(a, b): (&Span, &Span)| starter.text[a.range()].lines().eq(work.text[b.range()].lines());
        if wanted.len() == found.len() && wanted.iter().zip(&found).all(same) {
            return None;
        }
        let mut text = work.text.clone();
        for span in found {
            let blank = work.text[span.range()].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' });
            text.replace_range(span.range(), &blank.collect::<String>());
        }
        let last = student.decls.last().map(|decl| decl.span);
        let margin = last.map_or(String::new(), |span| margin_of(&work.text, span));
        let restored: String = wanted.iter().map(|span| with_margin(&starter.text, *span, &margin)).collect();
        text.insert_str(last.map_or(text.len(), |span| span.end as usize), &restored);
        Some(File { name: work.name.clone(), text })
    }

    /// Names that the student's file defines, that the author's does not, and that one of `tests` uses. Test lines run in
    /// the module's scope, so a definition of `==` would change what they mean.
    pub fn captured_names(&self, work: &File, tests: &[&str]) -> Vec<String> {
        let defined =
            |file: &File| parsed(file).map_or(Vec::new(), |module| module.decls.iter().flat_map(values).collect());
        let starter = &self.modules[0];
        if work.name != starter.name {
            return Vec::new();
        }
        let authors = [defined(starter), defined(replacement(starter, &self.reference))].concat();
        let captures = |name: &Name| !authors.contains(name) && tests.iter().any(|test| mentions(test, name));
        defined(work).into_iter().filter(captures).map(String::from).collect()
    }

    /// Each locked declaration of the starter: the name that locks it, and the whole of its lines.
    pub fn locked_texts(&self) -> Vec<(String, String)> {
        let mut texts = Vec::new();
        for file in &self.modules {
            for decl in parsed(file).iter().flat_map(|module| &module.decls) {
                let range = decl.span.range();
                let start = file.text[..range.start].rfind('\n').map_or(0, |newline| newline + 1);
                let end = file.text[range.end..].find('\n').map_or(file.text.len(), |length| range.end + length);
                let name = self.locked.iter().find(|locked| subjects(decl).iter().any(|name| name == *locked));
                texts.extend(name.map(|name| (name.clone(), file.text[start..end].to_owned())));
            }
        }
        texts
    }

    fn locked_spans(&self, module: &Module) -> Vec<Span> {
        let is_locked =
            |decl: &&Decl| subjects(decl).iter().any(|name| self.locked.iter().any(|locked| locked == name));
        module.decls.iter().filter(is_locked).map(|decl| decl.span).collect()
    }
}

fn parsed(file: &File) -> Option<Module> {
    let (module, diagnostics) = parse_module(&file.text, file.name.ends_with(".lhs"));
    diagnostics.iter().all(|diagnostic| !diagnostic.is_error()).then_some(module)
}

/// The names that a declaration defines or describes.
fn subjects(decl: &Decl) -> Vec<Name> {
    match &decl.kind {
        DeclKind::Signature(names, _) | DeclKind::Fixity(_, names) => names.iter().map(|it| it.name.clone()).collect(),
        DeclKind::Synonym { name, .. } => vec![name.name.clone()],
        DeclKind::Data(data) => vec![data.name.name.clone()],
        DeclKind::Class(class) => vec![class.name.name.clone()],
        _ => values(decl),
    }
}

/// The variables that a declaration brings into scope.
fn values(decl: &Decl) -> Vec<Name> {
    match &decl.kind {
        DeclKind::Function(name, _) | DeclKind::Foreign { name, .. } => vec![name.name.clone()],
        DeclKind::Pattern(pattern, _) => variables(pattern),
        DeclKind::Class(class) => {
            class.decls.iter().filter(|decl| matches!(decl.kind, DeclKind::Signature(..))).flat_map(subjects).collect()
        }
        DeclKind::Data(data) => {
            let fields = data.constructors.iter().flat_map(|constructor| &constructor.fields);
            fields.filter_map(|field| Some(field.name.as_ref()?.name.clone())).collect()
        }
        _ => Vec::new(),
    }
}

fn variables(pattern: &Pattern) -> Vec<Name> {
    use PatternKind::{
        Annotated, As, Bang, Con, Infix, Lazy, List, Literal, Paren, Record, Tuple, Var, View, Wildcard,
    };
    match &pattern.kind {
        Wildcard | Literal(_) => Vec::new(),
        Var(name) => vec![name.clone()],
        As(name, inner) => [vec![name.name.clone()], variables(inner)].concat(),
        Paren(inner) | Lazy(inner) | Bang(inner) | View(_, inner) | Annotated(inner, _) => variables(inner),
        Con(_, parts) | Tuple(parts) | List(parts) => parts.iter().flat_map(variables).collect(),
        Infix(pieces) => pieces
            .iter()
            .flat_map(|piece| if let Piece::Operand(part) = piece { variables(part) } else { vec![] })
            .collect(),
        Record(_, given) => given
            .fields
            .iter()
            .flat_map(|(field, value)| value.as_ref().map_or(vec![field.name.clone()], variables))
            .collect(),
    }
}

fn mentions(test: &str, name: &str) -> bool {
    let joins = |character: char| match is_operator(name) {
        true => is_operator(character.encode_utf8(&mut [0; 4])),
        false => character.is_alphanumeric() || "_'".contains(character),
    };
    test.split(|character| !joins(character)).any(|word| word == name)
}

/// What indents a top-level declaration, with the bird track of a literate file.
fn margin_of(text: &str, decl: Span) -> String {
    let before = text[..decl.start as usize].rsplit('\n').next().unwrap_or_default().trim_start_matches('\u{feff}');
    before.chars().map(|character| if matches!(character, '\t' | '>') { character } else { ' ' }).collect()
}

/// A declaration's lines, each after a line break and moved to another margin.
fn with_margin(text: &str, decl: Span, margin: &str) -> String {
    let own = margin_of(text, decl);
    text[decl.range()].lines().flat_map(|line| ["\n", margin, line.strip_prefix(&own).unwrap_or(line)]).collect()
}
