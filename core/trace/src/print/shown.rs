//! Haskell text under construction: brackets, lists and strings are decided only when it is written out.

use faultline_report::Part;
use faultline_syntax::ast::{Associativity, Fixity};

/// Precedences beyond those of operators.
pub const APPLICATION: u8 = 10;
pub const ATOM: u8 = 11;
pub const CUT: &str = "…";

#[derive(Clone, Debug, PartialEq)]
pub enum Shown {
    Text(String),
    Name(String, Fixity),
    Char(u32),
    /// Elements, and what follows them unless the list ends there.
    List(Vec<Shown>, Option<Box<Shown>>),
    Apply(Box<Shown>, Vec<Shown>),
    /// Parts with nothing between them, and the precedence of the whole.
    Phrase(u8, Vec<Shown>),
    /// The part, in brackets if its precedence is below this.
    AtLeast(u8, Box<Shown>),
    Focus(Box<Shown>),
}

impl From<&str> for Shown {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl Shown {
    pub fn name(name: &str) -> Self {
        Self::Name(name.into(), Fixity::default())
    }

    pub fn number(digits: String) -> Self {
        if digits.starts_with('-') { Self::Phrase(6, vec![Self::Text(digits)]) } else { Self::Text(digits) }
    }

    pub fn at_least(self, precedence: u8) -> Self {
        Self::AtLeast(precedence, Box::new(self))
    }

    pub fn apply(self, arguments: Vec<Self>) -> Self {
        match self {
            _ if arguments.is_empty() => self,
            Self::Apply(function, mut first) => {
                first.extend(arguments);
                function.apply(first)
            }
            Self::Name(ref name, _) if is_operator(name) && arguments.len() == 2 => self.infix(arguments),
            _ => Self::Apply(Box::new(self), arguments),
        }
    }

    pub fn infix(self, operands: Vec<Self>) -> Self {
        let Self::Name(name, Fixity { associativity, precedence }) = &self else { return self.apply(operands) };
        let [left, right] = <[_; 2]>::try_from(operands).expect("an operator has two operands");
        if name == ":" {
            return Self::list(vec![left], right);
        }
        let side = |part: Self, loose| part.at_least(precedence + u8::from(*associativity != loose));
        let (left, right) = (side(left, Associativity::Left), side(right, Associativity::Right));
        Self::Phrase(*precedence, vec![left, " ".into(), self.operator(), " ".into(), right])
    }

    /// A name as it stands between operands.
    pub fn operator(&self) -> Self {
        match self {
            Self::Name(name, _) if is_operator(name) => name.as_str().into(),
            other => Self::Phrase(ATOM, vec!["`".into(), other.clone().at_least(ATOM), "`".into()]),
        }
    }

    pub fn list(mut elements: Vec<Self>, rest: Self) -> Self {
        match rest {
            Self::List(more, rest) => {
                elements.extend(more);
                Self::List(elements, rest)
            }
            Self::Text(text) if text == "\"\"" && !elements.is_empty() => Self::List(elements, None),
            _ if elements.is_empty() => rest,
            _ => Self::List(elements, Some(Box::new(rest))),
        }
    }

    pub fn separated(parts: Vec<Self>, separator: &str) -> Self {
        let mut parts: Vec<_> = parts.into_iter().flat_map(|part| [part, separator.into()]).collect();
        parts.pop();
        Self::Phrase(0, parts)
    }

    pub fn between(open: &str, inside: Self, close: &str) -> Self {
        Self::Phrase(ATOM, vec![open.into(), inside, close.into()])
    }

    pub fn text(self) -> String {
        self.parts().into_iter().map(|(text, _)| text).collect()
    }

    pub fn code(self) -> Part {
        Part::Code(self.text())
    }

    /// Runs of text, each with whether it is in focus.
    pub fn parts(self) -> Vec<(String, bool)> {
        let mut parts = Vec::new();
        self.write(0, false, &mut parts);
        parts
    }

    fn write(self, least: u8, in_focus: bool, out: &mut Vec<(String, bool)>) {
        let mut put = |text: &str| match out.last_mut() {
            Some((last, focus)) if *focus == in_focus => last.push_str(text),
            _ => out.push((text.into(), in_focus)),
        };
        match self {
            Self::Name(name, _) if is_operator(&name) => put(&format!("({name})")),
            Self::Text(text) | Self::Name(text, _) => put(&text),
            Self::Char(code) => put(&quoted(&[code], '\'')),
            Self::AtLeast(least, inner) => inner.write(least, in_focus, out),
            Self::Focus(inner) => inner.write(least, true, out),
            Self::List(elements, rest) => list(elements, rest.map(|rest| *rest)).write(least, in_focus, out),
            Self::Apply(function, arguments) => {
                let words = [*function].into_iter().chain(arguments).map(|word| word.at_least(ATOM));
                Self::Phrase(APPLICATION, vec![Self::separated(words.collect(), " ")]).write(least, in_focus, out)
            }
            Self::Phrase(precedence, _) if precedence < least => {
                put("(");
                self.write(0, in_focus, out);
                Self::from(")").write(0, in_focus, out);
            }
            Self::Phrase(_, parts) => parts.into_iter().for_each(|part| part.write(0, in_focus, out)),
        }
    }
}

/// Even after a qualifier.
fn is_operator(name: &str) -> bool {
    name.char_indices().next_back().is_some_and(|(last, _)| faultline_syntax::is_operator(&name[last..]))
}

fn list(elements: Vec<Shown>, rest: Option<Shown>) -> Shown {
    let characters = elements.iter().map(|element| if let Shown::Char(code) = element { Some(*code) } else { None });
    let string = characters.collect::<Option<Vec<_>>>().filter(|codes| !codes.is_empty()).map(|it| quoted(&it, '"'));
    let is_cut = rest == Some(CUT.into());
    match (string, rest) {
        (Some(string), None) => Shown::Text(string),
        (Some(string), _) if is_cut => Shown::Text(string + CUT),
        (Some(string), Some(rest)) if elements.len() > 1 => {
            Shown::Phrase(5, vec![Shown::Text(string), " ++ ".into(), rest.at_least(5)])
        }
        (_, Some(rest)) if !is_cut => {
            let elements = elements.into_iter().map(|element| element.at_least(6));
            Shown::Phrase(5, vec![Shown::separated(elements.chain([rest.at_least(5)]).collect(), " : ")])
        }
        (_, rest) => Shown::between("[", Shown::separated(elements.into_iter().chain(rest).collect(), ","), "]"),
    }
}

/// A character or string literal. Whatever could not be seen is escaped.
fn quoted(codes: &[u32], quote: char) -> String {
    let mut text = String::from(quote);
    let mut ends_in_number = false;
    for &code in codes {
        let character = char::from_u32(code).filter(|it| *it == ' ' || it.is_ascii_graphic() || it.is_alphanumeric());
        if ends_in_number && character.is_some_and(|it| it.is_ascii_digit()) {
            text += "\\&";
        }
        ends_in_number = character.is_none() && !matches!(code, 9 | 10 | 13);
        match (character, code) {
            (Some(it), _) if it == quote || it == '\\' => text.extend(['\\', it]),
            (Some(it), _) => text.push(it),
            (_, 9) => text += "\\t",
            (_, 10) => text += "\\n",
            (_, 13) => text += "\\r",
            _ => text += &format!("\\{code}"),
        }
    }
    text.push(quote);
    text
}

/// As `show` writes a `Double` or a `Float`.
pub fn floating(number: impl std::fmt::Display + std::fmt::LowerExp + Into<f64> + Copy) -> Shown {
    let pointed = |digits: &str| if digits.contains('.') { digits.to_string() } else { format!("{digits}.0") };
    let (size, scientific) = (number.into().abs(), format!("{number:e}"));
    Shown::number(match scientific.split_once('e') {
        None => scientific.replace("inf", "Infinity"),
        Some(_) if size == 0.0 || (0.1..1e7).contains(&size) => pointed(&number.to_string()),
        Some((digits, exponent)) => format!("{}e{exponent}", pointed(digits)),
    })
}
