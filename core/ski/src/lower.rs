//! Terms to the optimiser's form.
//!
//! Invariant: every `LetRec` that comes out is one strongly connected group.

use faultline_ids::ConId;
use petgraph::graph::{DiGraph, NodeIndex};

use crate::Primitive;
use crate::combinator::Constant;
use crate::expr::{Body, Case, Expr, Join};
use crate::term::{self, Constructor, Definition, Literal, Term, Var};

/// Longer lists are kept flat.
const LONGEST_NESTED_LIST: usize = 8;

pub fn lower(definition: &Definition) -> Body {
    let variables = definition.variables;
    let members = vec![None; variables as usize];
    let mut lowering = Lowering { variables, failure: None, members, groups: Vec::new() };
    let expr = lowering.term(&definition.body);
    Body::new(lowering.variables, expr)
}

struct Lowering {
    variables: u32,
    /// The label that `Fail` jumps to.
    failure: Option<Var>,
    /// For a variable whose `LetRec`'s bindings are being lowered: that group's place in `groups`, and its own node.
    members: Vec<Option<(usize, NodeIndex)>>,
    groups: Vec<Group>,
}

struct Group {
    references: DiGraph<(), ()>,
    current: NodeIndex,
}

impl Lowering {
    fn term(&mut self, term: &Term) -> Expr {
        match term {
            Term::Var(var) => self.var(*var),
            Term::Global(id) => Expr::global(*id),
            Term::Literal(literal) => lower_literal(literal),
            Term::Construct(constructor, _) if constructor.id == ConId::CONS => self.list(term),
            Term::Construct(constructor, fields) => Expr::construct(*constructor, self.terms(fields)),
            Term::Primitive(primitive, arguments) => self.primitive(*primitive, arguments),
            Term::Apply(function, arguments) => Expr::apply(self.term(function), self.terms(arguments)),
            Term::Lambda(parameters, body) => Expr::lambda(parameters.clone(), self.term(body)),
            Term::Let(var, value, body) => Expr::Let(*var, Box::new(self.term(value)), Box::new(self.term(body))),
            Term::LetRec(bindings, body) => self.recursive(bindings, body),
            Term::Case(case) => self.case(case),
            Term::Or(first, second) => self.or(first, second),
            Term::Fail => Expr::Jump(self.failure.expect("`Fail` stands inside an `Or`"), Vec::new()),
            Term::Dictionary(entries) => {
                let arity = entries.len() as u16;
                let constructor = Constructor { id: Constructor::DICTIONARY, tag: 0, siblings: 1, arity };
                Expr::construct(constructor, self.terms(entries))
            }
            Term::Select(index, dictionary) => Expr::Select(*index, Box::new(self.term(dictionary))),
            Term::Probe(probe, body) => Expr::Probe(*probe, Box::new(self.term(body))),
            Term::Halt(reason) => Expr::Halt(*reason),
        }
    }

    fn terms(&mut self, terms: &[Term]) -> Vec<Expr> {
        terms.iter().map(|term| self.term(term)).collect()
    }

    fn fresh(&mut self) -> Var {
        self.variables += 1;
        Var(self.variables - 1)
    }

    fn var(&mut self, var: Var) -> Expr {
        if let Some((group, member)) = self.members[var.0 as usize] {
            let group = &mut self.groups[group];
            group.references.add_edge(group.current, member, ());
        }
        Expr::var(var)
    }

    fn list(&mut self, mut term: &Term) -> Expr {
        let mut elements = Vec::new();
        while let Term::Construct(Constructor { id: ConId::CONS, .. }, fields) = term {
            elements.push(self.term(&fields[0]));
            term = &fields[1];
        }
        let tail = self.term(term);
        if elements.len() > LONGEST_NESTED_LIST {
            elements.push(tail);
            return Expr::List(elements);
        }
        elements.into_iter().rfold(tail, |tail, head| Expr::Construct(Constructor::CONS, vec![head, tail]))
    }

    fn primitive(&mut self, primitive: Primitive, arguments: &[Term]) -> Expr {
        match (primitive, arguments) {
            (Primitive::World, _) => Expr::UNIT,
            (Primitive::Coerce, [value]) => self.term(value),
            (Primitive::Seq, [first, second]) => {
                let (scrutinee, default) = (self.term(first), Some(self.term(second)));
                Expr::Case(Box::new(Case { scrutinee, binder: self.fresh(), branches: Vec::new(), default }))
            }
            _ => Expr::Primitive(primitive, self.terms(arguments)),
        }
    }

    fn case(&mut self, case: &term::Case) -> Expr {
        Expr::Case(Box::new(Case {
            scrutinee: self.term(&case.scrutinee),
            binder: case.binder,
            branches: case.branches.iter().map(|(pattern, body)| (pattern.clone(), self.term(body))).collect(),
            default: case.default.as_ref().map(|body| self.term(body)),
        }))
    }

    fn or(&mut self, first: &Term, second: &Term) -> Expr {
        let label = self.fresh();
        let outer = self.failure.replace(label);
        let body = self.term(first);
        self.failure = outer;
        Expr::Join(Box::new(Join { label, parameters: Vec::new(), target: self.term(second), body }))
    }

    /// Splits the bindings by dependency, since only those outside any cycle can be inlined.
    fn recursive(&mut self, bindings: &[(Var, Term)], body: &Term) -> Expr {
        let place = self.groups.len();
        let mut references = DiGraph::new();
        for (var, _) in bindings {
            self.members[var.0 as usize] = Some((place, references.add_node(())));
        }
        self.groups.push(Group { references, current: NodeIndex::new(0) });
        let mut values = Vec::new();
        for (index, (var, value)) in bindings.iter().enumerate() {
            self.groups[place].current = NodeIndex::new(index);
            values.push(Some((*var, self.term(value))));
        }
        bindings.iter().for_each(|(var, _)| self.members[var.0 as usize] = None);
        let references = self.groups.remove(place).references;
        let body = self.term(body);
        petgraph::algo::kosaraju_scc(&references).into_iter().rfold(body, |body, cycle| {
            let mut group: Vec<_> = cycle.iter().filter_map(|member| values[member.index()].take()).collect();
            if cycle.len() > 1 || references.contains_edge(cycle[0], cycle[0]) {
                return Expr::LetRec(group, Box::new(body));
            }
            let (var, value) = group.remove(0);
            Expr::Let(var, Box::new(value), Box::new(body))
        })
    }
}

fn lower_literal(literal: &Literal) -> Expr {
    Expr::constant(match literal {
        Literal::Int(number) => Constant::Int(*number),
        Literal::Double(number) => Constant::Double(*number),
        Literal::Float(number) => Constant::Float(*number),
        Literal::Char(character) => Constant::Char(*character),
        Literal::String(text) if text.is_empty() => Constant::Constructor(Constructor::NIL),
        Literal::String(text) => return Expr::String(text.as_slice().into()),
        Literal::Big(number) => return Expr::Big(number.clone()),
    })
}
