//! An author's draft, from what is on the page and from imported files.
//!
//! Invariant: what is added replaces only a file with its name.

use faultline_exercise::{Exercise, File, Question, TestModule};
use faultline_protocol::OpenedFile;
use faultline_report::{Answer, Role, SourceFile};

use crate::opening;
use crate::task::Task;
use crate::work::Work;

/// The open exercise, or a new one, with the user's code as its starter. `correct` is a file before a bug was seeded.
pub fn draft(task: &Task, work: &Work, correct: Option<&SourceFile>) -> Exercise {
    let hints = vec!["A hint, shown when the student asks for it.".into()];
    let blank = || Exercise {
        title: "My exercise".into(),
        brief: "Say here what the student should do. You can use *Markdown*.".into(),
        questions: vec![Question { hints, ..Question::new("Question 1") }],
        ..Exercise::default()
    };
    let mut exercise = task.exercise.clone().unwrap_or_else(blank);
    // Left unstated, the id follows the title, so a retitled copy does not share the original's saved work.
    if exercise.id == Exercise::id_from_title(&exercise.title) {
        exercise.id.clear();
    }
    let correct = correct.filter(|correct| work.files.iter().any(|it| it.name == correct.name && it != *correct));
    exercise.reference.extend(correct.map(|file| File { name: file.name.clone(), text: file.text.clone() }));
    with_work(exercise, work)
}

pub fn import(exercise: Exercise, opened: Vec<OpenedFile>) -> Exercise {
    let mut work = Work::new(vec![]);
    opening::open(&mut work, opened, false);
    with_work(exercise, &work)
}

/// Tests that need no answer join the last question.
fn with_work(mut exercise: Exercise, work: &Work) -> Exercise {
    for source in &work.files {
        let file = File { name: source.name.clone(), text: source.text.clone() };
        let test_modules = exercise.test_modules.iter_mut().map(|module| &mut module.file);
        let mut present = exercise.modules.iter_mut().chain(&mut exercise.support).chain(test_modules);
        match present.find(|other| other.name == file.name) {
            Some(other) => *other = file,
            None if source.role == Role::Tests => exercise.test_modules.push(TestModule { file, hidden: false }),
            None => exercise.modules.push(file),
        }
    }
    let tests = Vec::from_iter(work.tests.iter().filter(|it| it.answer == Answer::None).map(|it| it.text.clone()));
    match exercise.questions.last_mut() {
        Some(question) => question.tests.extend(tests),
        None if tests.is_empty() => {}
        None => exercise.questions.push(Question { tests, ..Question::new("Question 1") }),
    }
    exercise
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scratchpad_makes_a_draft_that_reads_back() {
        let task = Task::scratchpad();
        let exercise: Exercise = draft(&task, &task.starter, None).to_string().parse().unwrap();
        assert_eq!(exercise.modules[0].text, task.starter.files[0].text);
        assert_eq!(exercise.questions[0].tests.len(), task.starter.tests.len());
    }
}
