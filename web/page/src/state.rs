//! The state of one open task, and the ways to change it.
//!
//! Invariant: every change to the work is saved and submitted at once, and a report is shown only if nothing was
//! submitted after it.

use faultline_model::analysis::{Analysis, Focus, Pointer, Submission, has_verdicts};
use faultline_model::locks::Locks;
use faultline_model::looking::Looking;
use faultline_model::rows::RowKey;
use faultline_model::task::Task;
use faultline_model::work::Work;
use faultline_report::{Filter, Level, Line, Region, Report, SourceFile};
use leptos::{ev, prelude::*, task::spawn_local};

use crate::engine::Engine;
use crate::preferences::Preferences;
use crate::reactive::{effect, listen};
use crate::saving::{Saving, Shelf};
use crate::storage;

/// What outlasts a task.
#[derive(Clone, Copy)]
pub struct Shared {
    pub preferences: Preferences,
    pub engine: StoredValue<Engine, LocalStorage>,
    /// Whether a reload would start a newer Faultline.
    pub has_update: RwSignal<bool>,
    /// Nothing until they have been fetched, or have failed to be.
    pub late_views: RwSignal<Option<Result<LateViews, ()>>>,
}

#[derive(Clone, Copy)]
pub struct LateViews {
    /// Gives a dialog's class, title and body.
    pub sheet: fn(State, Dialog) -> (&'static str, &'static str, AnyView),
    pub panel: fn(State) -> AnyView,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    More,
    Examples,
    Share,
    Combinators,
    Author,
    Fix,
    Seed,
    MissedBugs,
    Suggestions,
}

#[derive(Clone)]
pub struct Notice {
    pub text: String,
    /// The work that "Undo" brings back.
    pub undo: Option<Work>,
}

/// Why the results on show are not those of the present text.
pub enum Setback {
    /// It could not be parsed, or an import was not found.
    DidNotRun(Box<Analysis>),
    EngineFailed(String),
}

/// How the tests are run and counted, for this visit only.
#[derive(Default)]
pub struct Controls {
    /// Names of tests.
    pub switched_off: Vec<String>,
    /// How many tests count, while they are being revealed one at a time.
    pub revealed: Option<usize>,
    pub patience: u8,
    pub level: Level,
    pub filter: Filter,
    /// As the user wrote it.
    pub filter_text: String,
}

#[derive(Clone, Copy)]
pub struct State {
    pub shared: Shared,
    pub task: StoredValue<Task>,
    pub shelf: StoredValue<Shelf>,
    pub work: RwSignal<Work>,
    pub saving: RwSignal<Saving>,
    pub controls: RwSignal<Controls>,

    /// The last that ran.
    pub analysis: RwSignal<Analysis>,
    pub setback: RwSignal<Option<Setback>>,
    /// From a change until its first ranking.
    pub is_busy: RwSignal<bool>,

    pub focus: RwSignal<Focus>,
    pub group: Memo<Option<usize>>,
    pub pointer: RwSignal<Pointer>,
    /// The place of the file in the editor, which may have just been closed.
    pub tab: RwSignal<usize>,
    /// Where the editor's cursor should go.
    pub destination: RwSignal<Option<Region>>,
    /// The suspect whose reasons are shown.
    pub explained: RwSignal<Option<Line>>,
    /// A test that is listed however long its pane is.
    pub sought: RwSignal<Option<RowKey>>,
    pub notice: RwSignal<Option<Notice>>,
    pub dialog: RwSignal<Option<Dialog>>,
    pub tour: RwSignal<Option<usize>>,
    /// What the panel of a run shows, if it is open, and the code that it is about just now.
    pub looking: RwSignal<Option<Looking>>,
    pub traced: RwSignal<Option<Region>>,
    /// The module as it was before a bug was put into it.
    pub seeded_from: StoredValue<Option<SourceFile>>,
}

impl State {
    pub fn new(shared: Shared, task: Task) -> Self {
        let (analysis, focus) = (RwSignal::<Analysis>::default(), RwSignal::<Focus>::default());
        let state = Self {
            shared,
            shelf: StoredValue::new(Shelf::new(&task)),
            work: RwSignal::new(task.starter.clone()),
            task: StoredValue::new(task),
            saving: RwSignal::new(if storage::is_available() { Saving::Untouched } else { Saving::Failing }),
            controls: RwSignal::default(),
            analysis,
            setback: RwSignal::default(),
            is_busy: RwSignal::new(true),
            focus,
            group: Memo::new(move |_| analysis.read().group(&focus.read())),
            pointer: RwSignal::default(),
            tab: RwSignal::default(),
            destination: RwSignal::default(),
            explained: RwSignal::default(),
            sought: RwSignal::default(),
            notice: RwSignal::default(),
            dialog: RwSignal::default(),
            tour: RwSignal::default(),
            looking: RwSignal::default(),
            traced: RwSignal::default(),
            seeded_from: StoredValue::default(),
        };
        state.load();
        state.follow_other_tabs();
        state.find_locks();
        state.submit_each_change();
        state
    }

    pub fn engine(self) -> Engine {
        self.shared.engine.get_value()
    }

    pub fn is_exercise(self) -> bool {
        self.task.read_value().exercise.is_some()
    }

    /// False once another task has been opened. Whatever waited for something checks this before going on.
    pub fn is_open(self) -> bool {
        !self.work.is_disposed()
    }

    /// The place of the file in the editor.
    pub fn file(self) -> usize {
        self.tab.get().min(self.task.read_value().files(&self.work.read()).len() - 1)
    }

    /// Reads the file in the editor.
    pub fn with_file<Output>(self, read: impl FnOnce(&SourceFile) -> Output) -> Output {
        read(self.task.read_value().files(&self.work.read())[self.file()])
    }

    /// Reads the newest analysis, even one that did not run.
    pub fn with_newest<Output>(self, read: impl FnOnce(&Analysis) -> Output) -> Output {
        match &*self.setback.read() {
            Some(Setback::DidNotRun(analysis)) => read(analysis),
            _ => read(&self.analysis.read()),
        }
    }

    pub fn edit(self, change: impl FnOnce(&mut Work)) {
        change(&mut self.work.write());
        self.save();
    }

    /// An edit that discards something, which can be undone now or restored later.
    pub fn replace(self, what: &str, change: impl FnOnce(&mut Work)) {
        let before = self.work.get_untracked();
        if before.changed_at > 0.0 {
            self.shelf.read_value().set_aside(&format!("Before: {what}"), before.clone());
        }
        self.edit(change);
        self.dialog.set(None);
        self.notice.set(Some(Notice { text: what.to_owned(), undo: Some(before) }));
    }

    /// Gives a file another text, which can be undone. If it is no longer as it was, says so and gives false.
    pub fn rewrite(self, what: &str, file: &SourceFile, text: &str) -> bool {
        let is_unchanged = self.task.read_value().files(&self.work.read_untracked()).first() == Some(&file);
        if is_unchanged {
            self.replace(what, |work| {
                work.put_file(SourceFile { text: text.to_owned(), ..file.clone() });
            });
            self.tab.set(0);
        } else {
            self.dialog.set(None);
            self.say("The module has changed meanwhile, so it was left as it is.".into());
        }
        is_unchanged
    }

    /// Opens the panel of a run, which is about the first file.
    pub fn look(self, looking: Looking) {
        self.dialog.set(None);
        self.tab.set(0);
        self.looking.set(Some(looking));
    }

    /// The user points at this line and column of the file in the editor.
    pub fn look_at(self, at: (u32, u32)) {
        let looking = self.looking.get_untracked().filter(|it| it.follows_pointer() && it.at != Some(at));
        if let (Some(looking), 0) = (looking, untrack(|| self.file())) {
            self.looking.set(Some(Looking { at: Some(at), state: Vec::new(), ..looking }));
        }
    }

    pub fn reset(self) {
        self.replace("Went back to the starting code.", |work| work.clone_from(&self.task.read_value().starter));
    }

    pub fn say(self, text: String) {
        self.notice.set(Some(Notice { text, undo: None }));
    }

    pub fn show(self, file: usize, region: Region) {
        self.tab.set(file);
        self.destination.set(Some(region));
    }

    pub fn point(self, line: Option<Line>, test: Option<usize>) {
        if self.pointer.try_get_untracked().is_some_and(|pointer| pointer != Pointer { line, test }) {
            self.pointer.set(Pointer { line, test });
        }
    }

    fn save(self) {
        self.work.write_untracked().changed_at = js_sys::Date::now();
        let saving = self.shelf.write_value().save(&self.work.read_untracked());
        if self.saving.get_untracked() != saving {
            self.saving.set(saving);
        }
        if self.notice.read_untracked().is_some() {
            self.notice.set(None);
        }
    }

    fn load(self) {
        let loaded = self.shelf.write_value().load();
        match loaded {
            Ok(Some(work)) => self.work.set(work),
            Ok(None) => {}
            Err(cause) => self.say(format!("Your saved work could not be opened, and has been kept. {cause}")),
        }
    }

    fn follow_other_tabs(self) {
        let key = storage::full_key(&self.shelf.read_value().name());
        listen(ev::storage, move |event| {
            if event.key().as_ref() == Some(&key) {
                self.load();
            }
        });
    }

    /// Only the worker has a parser. It answers this before the first job, so the first report is drawn with them.
    fn find_locks(self) {
        let (task, engine) = (self.task.read_value(), self.engine());
        let names = task.exercise.iter().flat_map(|exercise| exercise.locked.clone()).collect::<Vec<_>>();
        let files = task.starter.files.clone();
        if !names.is_empty() {
            spawn_local(async move {
                let locks = Locks(engine.locks(files, names).await);
                self.task.try_update_value(|task| task.locks = locks);
            });
        }
    }

    fn submit_each_change(self) {
        let switched_off = Memo::new(move |_| {
            let Controls { switched_off, revealed, .. } = &*self.controls.read();
            let mut names = switched_off.clone();
            if let Some(revealed) = *revealed {
                names.extend(self.analysis.read().report.tests.iter().skip(revealed).map(|test| test.name.clone()));
            }
            names
        });
        effect(move || {
            let mut submission = self.task.read_value().submission(&self.work.read());
            submission.job.method = self.shared.preferences.method.get();
            let Controls { patience, level, filter, .. } = &*self.controls.read();
            (submission.job.patience, submission.job.level, submission.job.filter) =
                (*patience, *level, filter.clone());
            submission.job.switched_off = switched_off.get();
            // A lecture's matrix has the tests that the lecturer chose.
            submission.job.reference.take_if(|_| self.shared.preferences.is_presenting.get());
            submission.job.generated.clone_from(&self.analysis.read_untracked().report.generated);
            self.is_busy.set(true);
            self.submit(submission);
        });
    }

    fn submit(self, submission: Submission) {
        self.engine().begin(submission.job.clone(), move |report| self.receive(&submission, report));
    }

    fn receive(self, submission: &Submission, report: Result<Report, String>) {
        if !self.is_open() {
            return;
        }
        // The student can neither mend a reference that does not compile nor be shown its errors.
        if report.as_ref().is_ok_and(|report| report.diagnostics.iter().any(|it| it.code == "reference")) {
            let mut submission = submission.clone();
            submission.job.reference = None;
            return self.submit(submission);
        }
        if report.as_ref().map_or(true, has_verdicts) {
            self.is_busy.set(false);
        }
        match report.map(|report| self.task.read_value().analysis(submission.clone(), report)) {
            Err(cause) => self.setback.set(Some(Setback::EngineFailed(cause))),
            Ok(analysis) if !analysis.report.ran => {
                // Results are worth keeping through a slip in the text, but not once other files are open.
                let name = |analysis: &Analysis| analysis.submission.job.files.first().map(|file| file.name.clone());
                if name(&analysis) != name(&self.analysis.read_untracked()) {
                    self.analysis.set(Analysis::default());
                }
                self.setback.set(Some(Setback::DidNotRun(Box::new(analysis))));
            }
            Ok(analysis) => {
                // This changes no verdict, so it is no reason to run again.
                analysis.record_values(&mut self.work.write_untracked());
                self.analysis.set(analysis);
                self.setback.set(None);
            }
        }
    }
}
