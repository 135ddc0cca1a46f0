//! The page's end of the worker.
//!
//! Invariant: only the latest job is ever reported on, and a worker that dies is replaced. When the whole engine
//! takes over from the first, it runs the latest job again, and no report that was heard is taken back.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use faultline_protocol::{Numbered, OpenedFile, Request, Response, decode, encode};
use faultline_report::{Inquiry, Job, Outcome, Panel, Query, Reply, Report, SourceFile};
use futures::channel::oneshot;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::script::{self, Thread};

type Listener = Rc<dyn Fn(Result<Report, String>)>;

#[derive(Clone, Default)]
pub struct Engine(Rc<RefCell<Connection>>);

#[derive(Default)]
struct Connection {
    thread: Option<Thread>,
    requests: u32,
    /// Whether a new worker is on its way.
    is_renewing: bool,
    /// Whether a test may have filled the stack or the heap. A worker never gives memory back.
    is_bloated: bool,
    latest: Option<Running>,
    questions: Vec<Question>,
}

struct Running {
    number: u32,
    job: Job,
    listener: Listener,
    is_second_try: bool,
    is_finished: bool,
    /// How many reports the listener has had, and how many the present worker has given.
    heard: u32,
    given: u32,
}

struct Question {
    request: Request,
    /// Nothing while it waits for the whole engine.
    number: Option<u32>,
    answer: oneshot::Sender<Response>,
}

impl Connection {
    fn is_whole(&self) -> bool {
        self.thread.as_ref().is_none_or(Thread::is_whole)
    }

    /// A query is about the job as the user has seen it, so it waits until the whole engine has come as far.
    fn can_answer(&self, request: &Request) -> bool {
        let has_caught_up = self.latest.as_ref().is_none_or(|latest| latest.given >= latest.heard);
        !matches!(request, Request::Query(_) | Request::Inquire(_)) || self.is_whole() && has_caught_up
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        if let Some(thread) = &self.thread {
            thread.end();
        }
    }
}

impl Engine {
    /// `listener` hears each report, or why there will be no more, until another job begins.
    pub fn begin(&self, job: Job, listener: impl Fn(Result<Report, String>) + 'static) {
        self.start(job, Rc::new(listener), false);
    }

    /// No more is heard of the latest job.
    pub fn abandon(&self) {
        self.0.borrow_mut().latest = None;
    }

    /// The job's last report.
    pub async fn run(&self, job: Job) -> Result<Report, String> {
        let (sender, receiver) = oneshot::channel();
        let sender = RefCell::new(Some(sender));
        self.begin(job, move |report| {
            if let Some(sender) = sender.borrow_mut().take_if(|_| report.as_ref().map_or(true, |it| it.finished)) {
                let _ = sender.send(report);
            }
        });
        receiver.await.unwrap_or_else(|_| Err("Another job took its place.".into()))
    }

    pub async fn query(&self, query: Query) -> Option<Reply> {
        if let Response::Reply(reply) = self.ask(Request::Query(query)).await? { reply } else { None }
    }

    pub async fn inquire(&self, inquiry: &Inquiry) -> Option<Panel> {
        if let Response::Panel(panel) = self.ask(Request::Inquire(encode(inquiry))).await? {
            decode(&panel).ok()
        } else {
            None
        }
    }

    pub async fn read(&self, name: String, bytes: Vec<u8>) -> Option<OpenedFile> {
        if let Response::Read(file) = self.ask(Request::Read { name, bytes }).await? { Some(file) } else { None }
    }

    /// The name and source of each declaration in `files` that has one of these names.
    pub async fn locks(&self, files: Vec<SourceFile>, names: Vec<String>) -> Vec<(String, String)> {
        if let Some(Response::Locks(locks)) = self.ask(Request::Locks { files, names }).await { locks } else { vec![] }
    }

    fn start(&self, job: Job, listener: Listener, is_second_try: bool) {
        let number = self.send(&Request::Begin(Box::new(job.clone())));
        let latest = Running { number, job, listener, is_second_try, is_finished: false, heard: 0, given: 0 };
        self.0.borrow_mut().latest = Some(latest);
    }

    async fn ask(&self, request: Request) -> Option<Response> {
        let (answer, receiver) = oneshot::channel();
        self.0.borrow_mut().questions.push(Question { request, number: None, answer });
        self.send_questions();
        receiver.await.ok()
    }

    fn send_questions(&self) {
        let mut questions = std::mem::take(&mut self.0.borrow_mut().questions);
        for question in questions.iter_mut().filter(|question| question.number.is_none()) {
            if self.0.borrow().can_answer(&question.request) {
                question.number = Some(self.send(&question.request));
            } else if !self.0.borrow().is_whole() {
                self.renew();
            }
        }
        self.0.borrow_mut().questions = questions;
    }

    fn send(&self, request: &Request) -> u32 {
        let connection = &mut *self.0.borrow_mut();
        connection.requests += 1;
        let thread = connection.thread.get_or_insert_with(|| spawn(Rc::downgrade(&self.0)));
        thread.post(encode(&(connection.requests, request)));
        connection.requests
    }

    fn receive(&self, (number, response): Numbered<Response>) {
        match response {
            Response::Need(names) => spawn_local(self.clone().supply(number, names)),
            Response::Report(report) => self.report(number, Ok(*report)),
            answer => {
                let questions = &mut self.0.borrow_mut().questions;
                if let Some(place) = questions.iter().position(|question| question.number == Some(number)) {
                    let _ = questions.remove(place).answer.send(answer);
                }
            }
        }
    }

    fn report(&self, number: u32, report: Result<Report, String>) {
        let listener = {
            let latest = &mut self.0.borrow_mut().latest;
            let Some(latest) = latest.as_mut().filter(|latest| latest.number == number) else { return };
            latest.given += 1;
            latest.is_finished = report.as_ref().map_or(true, |report| report.finished);
            if latest.given < latest.heard && !latest.is_finished {
                return;
            }
            latest.heard = latest.given;
            latest.listener.clone()
        };
        let has_runaway = report
            .iter()
            .flat_map(|report| &report.tests)
            .any(|test| matches!(test.outcome, Outcome::Looped | Outcome::DidNotFinish));
        let is_calm = !has_runaway && report.as_ref().is_ok_and(|report| report.ran && report.finished);
        self.0.borrow_mut().is_bloated |= has_runaway;
        listener(report);
        if !self.0.borrow().is_whole() || is_calm && self.0.borrow().is_bloated {
            self.renew();
        }
        self.send_questions();
    }

    /// Has a new worker with the whole engine take over. If that fails, the next report or query tries again.
    fn renew(&self) {
        let connection = &mut *self.0.borrow_mut();
        let Some(thread) = connection.thread.as_ref().filter(|_| !connection.is_renewing) else {
            return;
        };
        let (engine, renewal) = (self.clone(), JsFuture::from(thread.renew()));
        connection.is_renewing = true;
        spawn_local(async move {
            let is_renewed = renewal.await.is_ok();
            engine.0.borrow_mut().is_renewing = false;
            if is_renewed {
                engine.hand_over();
            } else if !engine.0.borrow().is_whole() {
                engine.0.borrow_mut().questions.retain(|question| question.number.is_some());
            }
        });
    }

    fn hand_over(&self) {
        self.0.borrow_mut().is_bloated = false;
        let latest = self.0.borrow_mut().latest.take();
        latest.into_iter().for_each(|latest| self.replay(latest));
        self.0.borrow_mut().questions.iter_mut().for_each(|question| question.number = None);
        self.send_questions();
    }

    fn replay(&self, job: Running) {
        let number = self.send(&Request::Begin(Box::new(job.job.clone())));
        self.0.borrow_mut().latest = Some(Running { number, is_finished: false, given: 0, ..job });
    }

    async fn supply(self, number: u32, names: Vec<String>) {
        let paths: Vec<_> = names.iter().map(|name| format!("library/{name}.bin")).collect();
        match script::assets(paths).await {
            Ok(files) => drop(self.send(&Request::Supply(files))),
            Err(cause) => self.report(number, Err(format!("A library module could not be loaded. {cause}"))),
        }
    }

    /// The fault may lie with an earlier job, so the latest gets one more try in a new worker. One that had finished is
    /// run again too, since later queries are about it.
    fn recover(&self, cause: &str) {
        let latest = {
            let connection = &mut *self.0.borrow_mut();
            connection.thread = None;
            connection.questions.clear();
            connection.latest.take()
        };
        match latest {
            Some(latest) if latest.is_finished => self.replay(Running { listener: Rc::new(drop), ..latest }),
            Some(Running { job, listener, is_second_try: false, .. }) => self.start(job, listener, true),
            Some(Running { listener, .. }) => listener(Err(cause.to_owned())),
            None => {}
        }
    }
}

fn spawn(connection: Weak<RefCell<Connection>>) -> Thread {
    let engine = move || connection.upgrade().map(Engine);
    let failed = script::text_callback({
        let engine = engine.clone();
        move |cause| engine().iter().for_each(|engine| engine.recover(&cause))
    });
    let respond = Closure::<dyn Fn(Vec<u8>)>::new(move |bytes: Vec<u8>| {
        engine().iter().for_each(|engine| engine.receive(decode(&bytes).expect("the worker is of this build")));
    });
    Thread::new(respond.into_js_value(), failed)
}
