//! The page's end of the worker.
//!
//! Invariant: only the latest job is ever reported on, and a worker that dies is replaced.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use faultline_protocol::{Numbered, OpenedFile, Request, Response, decode, encode};
use faultline_report::{Job, Query, Reply, Report, SourceFile};
use futures::channel::oneshot;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;

use crate::script::{self, Thread};

type Listener = Rc<dyn Fn(Result<Report, String>)>;

#[derive(Clone, Default)]
pub struct Engine(Rc<RefCell<Connection>>);

#[derive(Default)]
struct Connection {
    thread: Option<Thread>,
    requests: u32,
    /// Until its last report.
    running: Option<Running>,
    questions: Vec<(u32, oneshot::Sender<Response>)>,
}

struct Running {
    number: u32,
    job: Job,
    listener: Listener,
    is_second_try: bool,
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

    pub async fn read(&self, name: String, bytes: Vec<u8>) -> Option<OpenedFile> {
        if let Response::Read(file) = self.ask(Request::Read { name, bytes }).await? { Some(file) } else { None }
    }

    /// The name and source of each declaration in `files` that has one of these names.
    pub async fn locks(&self, files: Vec<SourceFile>, names: Vec<String>) -> Vec<(String, String)> {
        if let Some(Response::Locks(locks)) = self.ask(Request::Locks { files, names }).await { locks } else { vec![] }
    }

    fn start(&self, job: Job, listener: Listener, is_second_try: bool) {
        let number = self.send(Request::Begin(Box::new(job.clone())));
        self.0.borrow_mut().running = Some(Running { number, job, listener, is_second_try });
    }

    async fn ask(&self, request: Request) -> Option<Response> {
        let (sender, receiver) = oneshot::channel();
        let number = self.send(request);
        self.0.borrow_mut().questions.push((number, sender));
        receiver.await.ok()
    }

    fn send(&self, request: Request) -> u32 {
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
                if let Some(place) = questions.iter().position(|(asked, _)| *asked == number) {
                    let _ = questions.swap_remove(place).1.send(answer);
                }
            }
        }
    }

    fn report(&self, number: u32, report: Result<Report, String>) {
        let Some(running) = self.0.borrow_mut().running.take_if(|running| running.number == number) else { return };
        let listener = running.listener.clone();
        if report.as_ref().is_ok_and(|report| !report.finished) {
            self.0.borrow_mut().running = Some(running);
        }
        listener(report);
    }

    async fn supply(self, number: u32, names: Vec<String>) {
        let paths: Vec<_> = names.iter().map(|name| format!("library/{name}.bin")).collect();
        match script::assets(paths).await {
            Ok(files) => drop(self.send(Request::Supply(files))),
            Err(cause) => self.report(number, Err(format!("A library module could not be loaded. {cause}"))),
        }
    }

    /// The fault may lie with an earlier job, so the latest gets one more try in a new worker.
    fn recover(&self, cause: &str) {
        let running = {
            let connection = &mut *self.0.borrow_mut();
            connection.thread = None;
            connection.questions.clear();
            connection.running.take()
        };
        match running {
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
