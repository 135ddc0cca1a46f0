//! The language extensions that change what Faultline accepts.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extension {
    BlockArguments,
    DefaultSignatures,
    DeriveAnyClass,
    DerivingStrategies,
    ExtendedDefaultRules,
    FunctionalDependencies,
    Gadts,
    ImplicitPrelude,
    LambdaCase,
    LexicalNegation,
    MonomorphismRestriction,
    MultiWayIf,
    NegativeLiterals,
    NondecreasingIndentation,
    NumDecimals,
    OverloadedLists,
    OverloadedStrings,
    PackageImports,
    ParallelListComp,
    RecordWildCards,
    StrictData,
    UnicodeSyntax,
    ViewPatterns,
}

/// The extensions in force in one module. The default is GHC2021.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extensions(u64);

impl Default for Extensions {
    fn default() -> Self {
        Self(0).with(Extension::ImplicitPrelude, true).with(Extension::MonomorphismRestriction, true)
    }
}

impl Extensions {
    pub fn has(self, extension: Extension) -> bool {
        self.0 >> extension as u8 & 1 == 1
    }

    pub fn with(self, extension: Extension, on: bool) -> Self {
        Self(self.0 & !(1 << extension as u8) | u64::from(on) << extension as u8)
    }
}
