//! What the pragmas at the top of a file ask for.
//!
//! Invariant: every extension of GHC is switched, harmless or unsupported. None is ignored if that could change a result.

use crate::{Diagnostic, Extension, Extensions, Span};

const SWITCHED: &[(&str, Extension)] = &[
    ("BlockArguments", Extension::BlockArguments),
    ("DefaultSignatures", Extension::DefaultSignatures),
    ("DeriveAnyClass", Extension::DeriveAnyClass),
    ("DerivingStrategies", Extension::DerivingStrategies),
    ("ExtendedDefaultRules", Extension::ExtendedDefaultRules),
    ("FunctionalDependencies", Extension::FunctionalDependencies),
    ("GADTs", Extension::Gadts),
    ("ImplicitPrelude", Extension::ImplicitPrelude),
    ("LambdaCase", Extension::LambdaCase),
    ("LexicalNegation", Extension::LexicalNegation),
    ("MonomorphismRestriction", Extension::MonomorphismRestriction),
    ("MultiWayIf", Extension::MultiWayIf),
    ("NegativeLiterals", Extension::NegativeLiterals),
    ("NondecreasingIndentation", Extension::NondecreasingIndentation),
    ("NumDecimals", Extension::NumDecimals),
    ("OverloadedLists", Extension::OverloadedLists),
    ("OverloadedStrings", Extension::OverloadedStrings),
    ("PackageImports", Extension::PackageImports),
    ("ParallelListComp", Extension::ParallelListComp),
    ("RecordWildCards", Extension::RecordWildCards),
    ("StrictData", Extension::StrictData),
    ("UnicodeSyntax", Extension::UnicodeSyntax),
    ("ViewPatterns", Extension::ViewPatterns),
];

/// Editions of the language, with what each adds to GHC2021.
const EDITIONS: &[(&str, &[Extension])] = &[
    ("Haskell98", &[Extension::NondecreasingIndentation]),
    ("Haskell2010", &[]),
    ("GHC2021", &[]),
    ("GHC2024", &[Extension::DerivingStrategies, Extension::Gadts, Extension::LambdaCase]),
];

/// Always on, or without effect on what a program that GHC accepts computes.
const HARMLESS: &str = "AllowAmbiguousTypes AutoDeriveTypeable BangPatterns BinaryLiterals CUSKs \
    ConstrainedClassMethods ConstraintKinds DeepSubsumption DeriveDataTypeable DeriveFoldable DeriveFunctor \
    DeriveGeneric DeriveLift DeriveTraversable DisambiguateRecordFields DoAndIfThenElse EmptyCase EmptyDataDecls \
    EmptyDataDeriving ExistentialQuantification ExplicitForAll ExplicitNamespaces FieldSelectors FlexibleContexts \
    FlexibleInstances ForeignFunctionInterface GADTSyntax GeneralisedNewtypeDeriving GeneralizedNewtypeDeriving \
    HexFloatLiterals ImportQualifiedPost IncoherentInstances InstanceSigs KindSignatures LiberalTypeSynonyms \
    ListTuplePuns MonadFailDesugaring MonoLocalBinds MonoPatBinds MultiParamTypeClasses NamedFieldPuns NamedWildCards \
    NullaryTypeClasses NumericUnderscores OverlappingInstances PartialTypeSignatures PatternGuards PatternSignatures \
    PolyKinds PolymorphicComponents PostfixOperators Rank2Types RankNTypes RecordPuns RelaxedPolyRec Safe \
    ScopedTypeVariables StandaloneDeriving StandaloneKindSignatures StarIsType TraditionalRecordSyntax Trustworthy \
    TupleSections TypeApplications TypeOperators TypeSynonymInstances UndecidableInstances UndecidableSuperClasses \
    Unsafe";

const UNSUPPORTED: &str = "AlternativeLayoutRule AlternativeLayoutRuleTransitional ApplicativeDo Arrows CApiFFI CPP \
    DataKinds DatatypeContexts DerivingVia DoRec DuplicateRecordFields ExtendedLiterals GHCForeignImportPrim \
    ImplicitParams ImpredicativeTypes InterruptibleFFI JavaScriptFFI LinearTypes MagicHash MonadComprehensions \
    MultilineStrings NPlusKPatterns NamedDefaults OrPatterns OverloadedLabels OverloadedRecordDot \
    OverloadedRecordUpdate ParallelArrays PatternSynonyms QualifiedDo QuantifiedConstraints QuasiQuotes \
    RebindableSyntax RecursiveDo RelaxedLayout RequiredTypeArguments RoleAnnotations StaticPointers Strict \
    TemplateHaskell TemplateHaskellQuotes TransformListComp TypeAbstractions TypeData TypeFamilies \
    TypeFamilyDependencies TypeInType UnboxedSums UnboxedTuples UnliftedDatatypes UnliftedFFITypes UnliftedNewtypes";

/// Applies the pragma whose text between `{-#` and `#-}` is `body`, which starts at byte `start`.
pub(crate) fn apply(body: &str, start: usize, extensions: &mut Extensions, diagnostics: &mut Vec<Diagnostic>) {
    let mut words = words(body, start);
    let prefix = match words.next() {
        Some((word, _)) if word.eq_ignore_ascii_case("LANGUAGE") => "",
        Some((word, _)) if word.eq_ignore_ascii_case("OPTIONS_GHC") => "-X",
        _ => return,
    };
    for (word, span) in words {
        diagnostics.extend(word.strip_prefix(prefix).and_then(|name| switch(name, span, extensions).err()));
    }
}

/// The line that turns an extension on.
pub(crate) fn line_for(extension: Extension) -> String {
    let name = SWITCHED.iter().find(|entry| entry.1 == extension).map_or("", |entry| entry.0);
    format!("{{-# LANGUAGE {name} #-}}")
}

fn words(body: &str, start: usize) -> impl Iterator<Item = (&str, Span)> {
    let is_gap = |character: char| character == ',' || character.is_whitespace();
    let mut offset = start;
    let mut in_comment = false;
    body.split_inclusive(is_gap).filter_map(move |piece| {
        let word = piece.trim_end_matches(is_gap);
        let span = Span::new(offset, offset + word.len());
        offset += piece.len();
        let skipped = in_comment || word.starts_with("--");
        in_comment = skipped && !piece.ends_with('\n');
        (!skipped && !word.is_empty()).then_some((word, span))
    })
}

fn switch(word: &str, span: Span, extensions: &mut Extensions) -> Result<(), Diagnostic> {
    let negated = word.strip_prefix("No").filter(|rest| rest.starts_with(char::is_uppercase));
    let (name, on) = negated.map_or((word, true), |name| (name, false));
    let listed = |list: &str| list.split(' ').any(|entry| entry == name);
    if let Some((_, extension)) = SWITCHED.iter().find(|entry| entry.0 == name) {
        *extensions = extensions.with(*extension, on);
    } else if let Some((_, added)) = EDITIONS.iter().find(|entry| entry.0 == word) {
        *extensions = added.iter().fold(*extensions, |all, &extension| all.with(extension, true));
    } else if (on && listed(UNSUPPORTED)) || word == "NoFieldSelectors" {
        return Err(Diagnostic::unsupported(span, &format!("the `{word}` extension")));
    } else if !listed(HARMLESS) && !listed(UNSUPPORTED) {
        return Err(unknown(word, span));
    }
    Ok(())
}

fn unknown(word: &str, span: Span) -> Diagnostic {
    let error = Diagnostic::error("unknown-extension", span, format!("there is no extension called `{word}`"));
    let names = SWITCHED.iter().map(|entry| entry.0).chain(HARMLESS.split(' ')).chain(UNSUPPORTED.split(' '));
    match names.map(|name| (strsim::osa_distance(word, name), name)).min() {
        Some((..=2, name)) => error.help(format!("did you mean `{name}`?")),
        _ => error,
    }
}
