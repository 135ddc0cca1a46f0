//! Compiled modules, and their form as bytes.
//!
//! Invariant: loading reads only the index. Bodies and constructors are decoded when first asked for.

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use faultline_ids::{ConId, GlobalId, ModuleId};
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::combinator::Combinator;
use crate::expr::Body;
use crate::summary::{Kind, Summary};
use crate::term::ConstructorInfo;
use crate::wide::abstract_global;

/// One compiled module. The unit's definitions come first, and then the specialised copies that the optimiser made.
#[derive(Debug)]
pub struct Object {
    index: Index,
    bodies: Vec<OnceLock<Option<Box<Body>>>>,
    labels: OnceLock<Option<Labels>>,
    /// For a loaded object: its bytes, and where in them each body and then the labels start and end.
    bytes: Vec<u8>,
    bounds: Vec<usize>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Index {
    module: ModuleId,
    summaries: Vec<Summary>,
}

/// What only messages and reflection need.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Labels {
    /// One for each of the unit's definitions.
    pub names: Vec<SmolStr>,
    /// What each later global is a copy of.
    pub origins: Vec<GlobalId>,
    pub constructors: Vec<ConstructorInfo>,
}

/// The bytes are not an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damaged;

impl fmt::Display for Damaged {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a compiled module is damaged or incomplete")
    }
}

impl std::error::Error for Damaged {}

impl Object {
    pub(crate) fn new(module: ModuleId, globals: Vec<(Summary, Body)>, labels: Labels) -> Self {
        let (summaries, bodies) =
            globals.into_iter().map(|(summary, body)| (summary, Some(body.into()).into())).unzip();
        let labels = Some(labels).into();
        Self { index: Index { module, summaries }, bodies, labels, bytes: Vec::new(), bounds: Vec::new() }
    }

    pub fn module(&self) -> ModuleId {
        self.index.module
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut parts: Vec<_> = (0..self.bodies.len()).map(|index| encode(&self.body(index))).collect();
        parts.push(encode(&self.labels()));
        let lengths: Vec<_> = parts.iter().map(Vec::len).collect();
        [encode(&(&self.index, lengths)), parts.concat()].concat()
    }

    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, Damaged> {
        let ((index, lengths), rest): ((Index, Vec<usize>), _) = postcard::take_from_bytes(&bytes).or(Err(Damaged))?;
        let mut bounds = vec![bytes.len() - rest.len()];
        for length in lengths {
            bounds.push(bounds[bounds.len() - 1].checked_add(length).ok_or(Damaged)?);
        }
        if bounds.len() != index.summaries.len() + 2 || bounds.last() != Some(&bytes.len()) {
            return Err(Damaged);
        }
        let bodies = index.summaries.iter().map(|_| OnceLock::new()).collect();
        Ok(Self { index, bodies, labels: OnceLock::new(), bytes, bounds })
    }

    fn part(&self, index: usize) -> Range<usize> {
        self.bounds[index]..self.bounds[index + 1]
    }

    fn body(&self, index: usize) -> Option<&Body> {
        let decode = || {
            let stored: Body = postcard::from_bytes::<Option<_>>(&self.bytes[self.part(index)]).ok()??;
            Some(Box::new(Body::new(stored.variables, stored.expr)))
        };
        self.bodies.get(index)?.get_or_init(decode).as_deref()
    }

    fn labels(&self) -> Option<&Labels> {
        self.labels.get_or_init(|| postcard::from_bytes(&self.bytes[self.part(self.bodies.len())]).ok()?).as_ref()
    }
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("writing to a vector cannot fail")
}

/// The compiled modules of a program.
#[derive(Clone, Debug, Default)]
pub struct Objects(Arc<Vec<Option<Arc<Object>>>>);

impl Objects {
    /// Replaces any object of the same module.
    pub fn insert(&mut self, object: Arc<Object>) {
        let (objects, index) = (Arc::make_mut(&mut self.0), usize::from(object.module().0));
        objects.resize(objects.len().max(index + 1), None);
        objects[index] = Some(object);
    }

    pub fn get(&self, module: ModuleId) -> Option<&Arc<Object>> {
        self.0.get(usize::from(module.0))?.as_ref()
    }

    /// The definition that a global is, or is a specialised copy of.
    pub fn origin(&self, id: GlobalId) -> GlobalId {
        let copied = || {
            let labels = self.get(id.module)?.labels()?;
            labels.origins.get((id.index as usize).checked_sub(labels.names.len())?).copied()
        };
        copied().unwrap_or(id)
    }

    pub fn name(&self, id: GlobalId) -> Option<&str> {
        let id = self.origin(id);
        Some(self.get(id.module)?.labels()?.names.get(id.index as usize)?)
    }

    pub fn constructor(&self, id: ConId) -> Option<&ConstructorInfo> {
        self.get(id.module)?.labels()?.constructors.get(id.index as usize)
    }

    /// How many parameters a global's combinator has.
    pub fn arity(&self, id: GlobalId) -> Option<u32> {
        Some(self.get(id.module)?.index.summaries.get(id.index as usize)?.arity)
    }

    /// Abstracts a global's variables. The result is not kept.
    pub fn combinator(&self, id: GlobalId) -> Option<Combinator> {
        Some(abstract_global(id, self.body(id)?, &|id| self.summary(id)))
    }

    /// The globals that a global's code refers to.
    pub fn mentions(&self, id: GlobalId) -> Vec<GlobalId> {
        let mut mentioned = Vec::new();
        self.body(id).inspect(|body| body.expr.walk(&mut |part| mentioned.extend(part.as_global())));
        mentioned
    }

    /// What callers may rely on.
    pub(crate) fn summary(&self, id: GlobalId) -> Option<Summary> {
        let summary = self.get(id.module)?.index.summaries.get(id.index as usize)?;
        (summary.kind != Kind::Sealed).then(|| summary.clone())
    }

    pub(crate) fn body(&self, id: GlobalId) -> Option<&Body> {
        self.get(id.module)?.body(id.index as usize)
    }
}

/// Other code for one global.
#[derive(Clone, Debug)]
pub struct Patch {
    pub id: GlobalId,
    pub combinator: Arc<Combinator>,
}
