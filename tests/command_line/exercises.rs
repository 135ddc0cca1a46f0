//! The gallery, and the author's check of an exercise.

use std::fs;

use faultline_exercise::Exercise;

use crate::folder::{Folder, repository};

/// With no finding at all, the starter compiles and fails a visible test, and the reference passes every test.
fn assert_sound(text: &str) {
    let ran = Folder::with(&[("it.exercise", text)]).run("check it.exercise");
    assert_eq!((ran.status, ran.out.as_str()), (0, "0 errors, 0 warnings\n"), "{text}\n{}", ran.err);
}

#[test]
fn every_starter_of_the_gallery_fails_and_every_reference_passes() {
    let files = fs::read_dir(repository().join("public/exercises")).unwrap();
    let texts: Vec<_> = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    assert!(texts.len() >= 12);
    for text in texts {
        let exercise: Exercise = text.parse().unwrap();
        assert!(!exercise.summary.is_empty() && exercise.questions.iter().all(|question| !question.hints.is_empty()));
        assert_sound(&text);
    }
}

#[test]
fn the_example_in_the_manual_is_sound() {
    let manual = fs::read_to_string(repository().join("docs/exercises.md")).unwrap();
    assert_sound(manual.split("```").nth(1).unwrap().strip_prefix("text").unwrap());
}

#[test]
fn the_check_finds_what_would_spoil_the_marks() {
    let text = "faultline exercise 1\ntitle: Spoilt\nlocked: absent\n=== module A.hs\none = 1\n=== question One\n\
        === tests\none == 1\none + 1\n=== question Two\n=== reference A.hs\none = 2";
    let ran = Folder::with(&[("it.exercise", text)]).run("check it.exercise");
    assert_eq!(ran.status, 2);
    insta::assert_snapshot!(ran.err);
}
