//! The expressions that can be suspects, and the lines and definitions that they belong to.

use faultline_desugar::Site;
use faultline_program::{Module, Program};
use faultline_report::Line;
use faultline_suite::Run;
use faultline_syntax::Span;
use faultline_types::hir::{BindingId, ExprId, LocalId, Methods};
use faultline_types::{Environment, Type};

#[derive(Clone, Debug)]
pub struct Element {
    /// Its module's position in the program.
    pub module: usize,
    pub expr: ExprId,
    pub definition: BindingId,
    pub span: Span,
    /// Its index in `Elements::lines`.
    pub line: usize,
}

pub struct Elements {
    /// By file, then by position; an expression comes before its parts.
    pub all: Vec<Element>,
    pub lines: Vec<Line>,
    by_site: Vec<Option<u32>>,
}

impl Elements {
    pub fn of(program: &Program, locked: &[String]) -> Self {
        let mut elements = Self { all: Vec::new(), lines: Vec::new(), by_site: vec![None; program.site_count()] };
        let mut subjects: Vec<_> = program.modules.iter().enumerate().filter(|(_, module)| module.is_subject).collect();
        subjects.sort_by_key(|(_, module)| module.file);
        for (index, module) in subjects {
            elements.add(program, index, module, locked);
        }
        elements
    }

    fn add(&mut self, program: &Program, index: usize, module: &Module, locked: &[String]) {
        let (hir, Some(file)) = (&module.checked.hir, module.file) else { return };
        let mut definitions = suspect_definitions(&program.env, module, locked);
        definitions.sort_by_key(|id| hir.bindings[*id].span);
        let mut exprs: Vec<_> = hir.exprs.iter().filter(|(_, expr)| expr.counted).collect();
        exprs.sort_by_key(|(_, expr)| (expr.span.start, std::cmp::Reverse(expr.span.end)));
        for (id, expr) in exprs {
            let before =
                &definitions[..definitions.partition_point(|id| hir.bindings[*id].span.start <= expr.span.start)];
            let Some(&definition) = before.last().filter(|id| hir.bindings[**id].span.contains(expr.span)) else {
                continue;
            };
            let line = Line { file, line: program.texts[file].line(expr.span.start) };
            if self.lines.last() != Some(&line) {
                self.lines.push(line);
            }
            self.by_site[(module.first_site + Site::Expr(id).number(hir)) as usize] = Some(self.all.len() as u32);
            self.all.push(Element { module: index, expr: id, definition, span: expr.span, line: self.lines.len() - 1 });
        }
    }

    /// The index of each element that a run evaluated, and how often.
    pub fn covered(&self, run: &Run) -> impl Iterator<Item = (usize, u32)> {
        self.among(&run.counts)
    }

    pub fn among(&self, counts: &[(u32, u32)]) -> impl Iterator<Item = (usize, u32)> {
        counts.iter().filter_map(|(site, count)| Some((self.by_site[*site as usize]? as usize, *count)))
    }

    /// The indices of the elements that start inside a span of one module.
    pub fn within(&self, module: usize, span: Span) -> std::ops::Range<usize> {
        let first = self.all.iter().position(|element| element.module == module).unwrap_or(self.all.len());
        let before = |offset| {
            first + self.all[first..].partition_point(|element| element.module == module && element.span.start < offset)
        };
        before(span.start)..before(span.end)
    }

    /// Each definition that has elements, with its module's position.
    pub fn definitions(&self) -> impl Iterator<Item = (usize, BindingId)> {
        let runs = self.all.chunk_by(|one, other| (one.module, one.definition) == (other.module, other.definition));
        runs.map(|run| (run[0].module, run[0].definition))
    }
}

fn suspect_definitions(env: &Environment, module: &Module, locked: &[String]) -> Vec<BindingId> {
    let (hir, checked) = (&module.checked.hir, &module.checked);
    let is_framework = |module| {
        env.module(module).name.split('.').any(|part| ["Test", "QuickCheck", "Hspec", "Testing"].contains(&part))
    };
    let is_test_type = |ty: &Type| {
        checked.table.resolve(ty).any_leaf(&mut |leaf| matches!(leaf, Type::Con(ty) if ty.module != checked.module && is_framework(ty.module) && env.ty(*ty).name != "Gen"))
    };
    let is_off_limits = |local: LocalId| {
        let name = &hir.locals[local].name;
        name.starts_with("prop_")
            || locked.iter().any(|other| other == name)
            || checked.inference.locals.get(local).is_some_and(is_test_type)
    };
    let is_of_framework = |class| class != checked.module && is_framework(class);
    let mut test_methods: Vec<BindingId> = Vec::new();
    for instance in hir.instances.iter().filter(|instance| is_of_framework(instance.declared.head.class.module)) {
        if let Methods::Bound(methods) = &instance.methods {
            test_methods.extend(methods);
        }
    }
    let is_suspect = |id: &BindingId| {
        let binding = &hir.bindings[*id];
        !binding.is_generated && !binding.binds.iter().copied().any(is_off_limits) && !test_methods.contains(id)
    };
    hir.definitions().filter(is_suspect).collect()
}
