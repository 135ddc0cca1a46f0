//! Which places may be suspects, and which of them compete to stand for one line, expression or function.

use faultline_report::{Filter, Level, Remaining};
use faultline_syntax::Span;

use super::Table;
use crate::Scene;

pub struct Selection<'a> {
    scene: Scene<'a>,
    level: Level,
    /// For each element. Nothing without a filter.
    kept: Option<Vec<bool>>,
    pub remaining: Option<Remaining>,
}

/// One line, expression or function. Units are ordered by their place.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Unit {
    pub file: usize,
    key: (u32, u32),
}

impl<'a> Selection<'a> {
    pub fn everything(scene: Scene<'a>, level: Level) -> Self {
        Self { scene, level, kept: None, remaining: None }
    }

    pub fn new(scene: Scene<'a>, level: Level, filter: &Filter) -> Self {
        if *filter == Filter::default() {
            return Self::everything(scene, level);
        }
        let table = Table::new(scene);
        let mut kept = vec![false; scene.elements.all.len()];
        table.rows.iter().zip(table.keeps(filter)).for_each(|(row, keeps)| kept[row.element] = keeps);
        let remaining =
            Remaining { kept: kept.iter().filter(|keeps| **keeps).count() as u32, total: table.rows.len() as u32 };
        Self { scene, level, kept: Some(kept), remaining: Some(remaining) }
    }

    /// What a place in a module belongs to, unless the filter drops it.
    pub fn unit(&self, module: usize, span: Span) -> Option<Unit> {
        let (program, unit) = (self.scene.program, &self.scene.program.modules[module]);
        let file = unit.file.filter(|_| self.keeps(module, span))?;
        let key = match self.level {
            Level::Line => (program.texts[file].line(span.start), 0),
            Level::Expression => (span.start, u32::MAX - span.end),
            Level::Function => (self.definition(module, span).start, 0),
        };
        Some(Unit { file, key })
    }

    fn definition(&self, module: usize, span: Span) -> Span {
        let hir = &self.scene.program.modules[module].checked.hir;
        hir.definition_at(span).map_or(span, |id| hir.bindings[id].span)
    }

    /// A place that is no expression, such as an operator or a pattern, goes with the smallest one that holds it, or else
    /// with the next one in its definition, or the last.
    fn keeps(&self, module: usize, span: Span) -> bool {
        let Some(kept) = &self.kept else { return true };
        let (all, nearby) =
            (&self.scene.elements.all, self.scene.elements.within(module, self.definition(module, span)));
        let holder = nearby.clone().rfind(|&index| all[index].span.contains(span));
        let next = || nearby.clone().find(|&index| all[index].span.start >= span.start).or(nearby.clone().next_back());
        holder.or_else(next).is_some_and(|index| kept[index])
    }
}
