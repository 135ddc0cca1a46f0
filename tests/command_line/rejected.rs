//! Programs that GHC rejects. Each case in `tests/rejected` opens with `=== what is wrong, line N`.

use std::fs;
use std::process::Command;

use crate::folder::{Folder, repository};

/// GHC 9.0 has no GHC2021, so these are what it adds to Haskell 2010.
const GHC2021: &str = "Haskell2010 BangPatterns BinaryLiterals ConstrainedClassMethods ConstraintKinds DeriveDataTypeable \
    DeriveFoldable DeriveFunctor DeriveGeneric DeriveLift DeriveTraversable EmptyCase EmptyDataDeriving \
    ExistentialQuantification ExplicitForAll FlexibleContexts FlexibleInstances GADTSyntax GeneralisedNewtypeDeriving \
    HexFloatLiterals ImportQualifiedPost InstanceSigs KindSignatures MultiParamTypeClasses NamedFieldPuns NamedWildCards \
    NumericUnderscores PolyKinds PostfixOperators RankNTypes ScopedTypeVariables StandaloneDeriving \
    StandaloneKindSignatures TupleSections TypeApplications TypeOperators TypeSynonymInstances";

struct Case {
    title: String,
    line: u64,
    folder: Folder,
}

fn cases(suite: &str) -> Vec<Case> {
    let text = fs::read_to_string(repository().join(format!("tests/rejected/{suite}.txt"))).unwrap();
    let case = |text: &str| {
        let (heading, code) = text.split_once('\n').unwrap();
        let (title, line) = heading.rsplit_once(", line ").unwrap();
        Case { title: title.into(), line: line.parse().unwrap(), folder: Folder::with(&[("Slip.hs", code)]) }
    };
    text.split("=== ").skip(1).map(case).collect()
}

fn assert_rejected(suite: &str) {
    let mut messages = String::new();
    let mut misplaced = Vec::new();
    for Case { title, line, folder } in cases(suite) {
        let (status, report) = folder.json("check Slip.hs");
        let first = report["diagnostics"].as_array().unwrap().iter().find(|it| it["severity"] == "error");
        if status != 2 || first.is_none_or(|error| error["line"] != line || error["code"] == "unsupported") {
            misplaced.push(title.clone());
        }
        messages += &format!("=== {title}\n{}", folder.run("check Slip.hs").err);
    }
    insta::assert_snapshot!(suite, messages);
    assert_eq!(misplaced, [""; 0], "these get no error on their line");
}

#[test]
fn syntax_errors_are_worded_on_their_line() {
    assert_rejected("syntax");
}

#[test]
fn errors_of_naming_are_worded_on_their_line() {
    assert_rejected("names");
}

#[test]
fn type_errors_are_worded_on_their_line() {
    assert_rejected("types");
}

#[test]
#[ignore = "needs GHC"]
fn ghc_rejects_every_case_too() {
    for Case { title, folder, .. } in ["syntax", "names", "types"].into_iter().flat_map(cases) {
        // Under `-e` a module needs no `main`, so the case's own mistake is the only one.
        let mut ghc = Command::new("ghc");
        ghc.args(GHC2021.split(' ').map(|name| format!("-X{name}"))).args(["-w", "-e", "Prelude.pure ()"]);
        let output = ghc.arg(folder.path("Slip.hs")).output().unwrap();
        assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains("Slip.hs:"), "{title}");
    }
}
