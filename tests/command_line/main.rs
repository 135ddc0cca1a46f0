//! The `faultline` command, run as a user runs it.

mod commands;
mod evaluate;
mod exercises;
mod explanations;
mod files;
mod filters;
mod fixes;
mod folder;
mod frameworks;
mod grade;
mod half_written;
mod language;
mod paper;
mod ranking;
mod rejected;
mod scale;
mod seeding;
mod tracing;
mod why;
