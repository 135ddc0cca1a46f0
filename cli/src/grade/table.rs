//! Marks as CSV and as JSON.

use anyhow::Result;
use faultline_exercise::Exercise;
use faultline_report::text_cell;
use serde::Serialize;
use serde_json::json;

use super::judge::{Student, rounded};

pub fn available(exercise: &Exercise) -> f64 {
    rounded(exercise.questions.iter().map(|question| question.marks).sum())
}

pub fn document(exercise: &Exercise, students: &[Student]) -> impl Serialize {
    let questions: Vec<_> = exercise.questions.iter().map(|it| json!({"name": it.name, "marks": it.marks})).collect();
    json!({
        "version": crate::json::VERSION,
        "title": exercise.title,
        "questions": questions,
        "available": available(exercise),
        "students": students,
    })
}

pub fn csv(exercise: &Exercise, students: &[Student]) -> Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let questions = exercise.questions.iter().map(|question| question.name.as_str());
    let header = ["student", "status"].into_iter().chain(questions).chain(["total", "at_least", "available", "notes"]);
    writer.write_record(header.map(text_cell))?;
    for student in students {
        let numbers =
            student.marks.iter().copied().chain([student.total, Some(student.at_least), Some(available(exercise))]);
        let mut row = vec![text_cell(&student.student), student.status.to_owned()];
        row.extend(numbers.map(|number| number.map_or(String::new(), |number| number.to_string())));
        row.push(text_cell(&student.notes.join(". ")));
        writer.write_record(row)?;
    }
    Ok(writer.into_inner()?)
}
