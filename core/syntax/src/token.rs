//! The lexemes of Haskell (Report 2).

use crate::Span;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub kind: Kind,
    pub span: Span,
    /// The column that layout sees: from 1, with tab stops 8 apart. The end of the text has 0.
    pub column: u32,
    pub starts_line: bool,
    /// Whether an operator is set against what follows and apart from what precedes, as in `f -1`.
    pub is_prefix: bool,
    /// For a name, the length of its qualifier with the dot. For a literal or an invalid token, its index in the
    /// lexer's table. For an opening bracket, the index of the token that closes it, or 0.
    pub detail: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    VarId,
    ConId,
    VarSym,
    ConSym,
    Literal,

    Case,
    Class,
    Data,
    Default,
    Deriving,
    Do,
    Else,
    Foreign,
    If,
    Import,
    In,
    Infix,
    Instance,
    Let,
    Module,
    Newtype,
    Of,
    Then,
    Type,
    Where,
    Underscore,

    DotDot,
    DoubleColon,
    Equals,
    Backslash,
    Bar,
    LeftArrow,
    RightArrow,
    DoubleArrow,
    At,
    /// `!` and `~` as prefixes. Anywhere else they are operators.
    Bang,
    Tilde,

    OpenParen,
    CloseParen,
    OpenBracket,
    CloseBracket,
    OpenBrace,
    CloseBrace,
    Comma,
    Semicolon,
    Backtick,

    /// A pragma that lets an instance overlap others.
    Overlap,
    /// Text that is no lexeme. The parser reports it on reaching it, so a declaration gets one error.
    Invalid,
    End,

    /// Never lexed. Layout shows these in place of a token that starts the next item of a block, or ends the block.
    NextItem,
    BlockEnd,
}

impl Kind {
    pub fn keyword(word: &str) -> Option<Self> {
        Some(match word {
            "case" => Self::Case,
            "class" => Self::Class,
            "data" => Self::Data,
            "default" => Self::Default,
            "deriving" => Self::Deriving,
            "do" => Self::Do,
            "else" => Self::Else,
            "foreign" => Self::Foreign,
            "if" => Self::If,
            "import" => Self::Import,
            "in" => Self::In,
            "infix" | "infixl" | "infixr" => Self::Infix,
            "instance" => Self::Instance,
            "let" => Self::Let,
            "module" => Self::Module,
            "newtype" => Self::Newtype,
            "of" => Self::Of,
            "then" => Self::Then,
            "type" => Self::Type,
            "where" => Self::Where,
            "_" => Self::Underscore,
            _ => return None,
        })
    }

    pub fn reserved_operator(symbols: &str, unicode: bool) -> Option<Self> {
        Some(match (symbols, unicode) {
            ("..", _) => Self::DotDot,
            ("::", _) | ("∷", true) => Self::DoubleColon,
            ("=", _) => Self::Equals,
            ("\\", _) => Self::Backslash,
            ("|", _) => Self::Bar,
            ("<-", _) | ("←", true) => Self::LeftArrow,
            ("->", _) | ("→", true) => Self::RightArrow,
            ("=>", _) | ("⇒", true) => Self::DoubleArrow,
            ("@", _) => Self::At,
            ("∀", true) => Self::VarId,
            _ => return None,
        })
    }

    /// The bracket that closes this one.
    pub fn closer(self) -> Option<Self> {
        match self {
            Self::OpenParen => Some(Self::CloseParen),
            Self::OpenBracket => Some(Self::CloseBracket),
            Self::OpenBrace => Some(Self::CloseBrace),
            _ => None,
        }
    }

    pub fn is_closer(self) -> bool {
        matches!(self, Self::CloseParen | Self::CloseBracket | Self::CloseBrace)
    }

    /// Whether it starts a function's argument.
    pub fn starts_atom(self) -> bool {
        matches!(
            self,
            Self::VarId | Self::ConId | Self::Literal | Self::Underscore | Self::OpenParen | Self::OpenBracket
        )
    }

    pub fn starts_atomic_pattern(self) -> bool {
        self.starts_atom() || matches!(self, Self::Bang | Self::Tilde)
    }

    /// Whether it starts an expression that reaches as far right as it can.
    pub fn starts_open_expression(self) -> bool {
        matches!(self, Self::Backslash | Self::Let | Self::If | Self::Case | Self::Do)
    }

    /// Whether it starts a declaration that cannot be local.
    pub fn starts_top_declaration(self) -> bool {
        use Kind::{Class, Data, Default, Deriving, Foreign, Import, Instance, Newtype, Type};
        matches!(self, Class | Data | Default | Deriving | Foreign | Import | Instance | Newtype | Type)
    }

    pub fn ends_item(self) -> bool {
        matches!(self, Self::NextItem | Self::BlockEnd | Self::Semicolon | Self::End)
    }
}
