//! Questions about the latest program: a type at a position, a definition's combinators, the spectrum, bugs to
//! seed, and inputs to judge.

use faultline_locate::Table;
use faultline_machine::Machine;
use faultline_program::{Library, Module, Program};
use faultline_report::{Query, Reply};
use faultline_syntax::{Span, is_operator};
use faultline_types::hir::ExprKind;

use crate::analysis::Analysis;
use crate::seeds;

pub fn answer(analysis: &Analysis, library: &Library, machine: &mut Machine, query: &Query) -> Option<Reply> {
    let program = &analysis.program;
    let (file, (span, text)) = match *query {
        Query::Combinators { file, ref name } => (file, combinators(program, program.module_of(file)?, name)?),
        Query::TypeAt { file, line, column } => {
            (file, type_at(program, program.module_of(file)?, program.texts[file].offset(line, column))?)
        }
        Query::Bug(number) => (0, (Span::default(), seeds::bug(analysis, machine, number)?)),
        Query::MissedBugs => (0, (Span::default(), seeds::missed(analysis, machine)?)),
        Query::SuggestedInputs => {
            let inputs = faultline_repair::suggest(library, &analysis.job, crate::report::full(analysis));
            (0, (Span::default(), inputs.join("\n")))
        }
        Query::Spectrum(layout) => {
            (0, (Span::default(), Table::new(analysis.scene()).export(&analysis.job.filter, layout)))
        }
    };
    Some(Reply { region: program.texts[file].region(span), text })
}

fn standalone(name: &str) -> String {
    if is_operator(name) { format!("({name})") } else { name.into() }
}

fn combinators(program: &Program, module: &Module, name: &str) -> Option<(Span, String)> {
    let hir = &module.checked.hir;
    let id = hir
        .definitions()
        .find(|id| hir.bindings[*id].binds.first().is_some_and(|local| hir.locals[*local].name == name))?;
    let definition = program.desugar(module, false, |options| {
        faultline_desugar::plain_definition(&program.env, &module.checked, id, options)
    })?;
    let global = |id| program.objects.name(id).unwrap_or("?").to_string();
    let translation = faultline_ski::translation(&definition, &global, &|id| program.env.con(id).name.to_string());
    Some((
        hir.bindings[id].span,
        translation.unwrap_or_else(|_| "This definition's translation is too large to show.".into()),
    ))
}

fn type_at(program: &Program, module: &Module, offset: u32) -> Option<(Span, String)> {
    let (checked, hir) = (&module.checked, &module.checked.hir);
    let is_written = |span: Span| span.start <= offset && offset < span.end && hir.definition_at(span).is_some();
    let variables = hir
        .locals
        .iter()
        .filter(|(_, local)| is_written(local.span) && local.span.range().len() <= local.name.len() + 2);
    let variables =
        variables.filter_map(|(id, local)| Some((local.span, Some(&local.name), checked.inference.locals.get(id)?)));
    let exprs = hir.exprs.iter().filter(|(_, expr)| is_written(expr.span)).filter_map(|(id, expr)| {
        let name = match expr.kind {
            ExprKind::Local(local) => Some(&hir.locals[local].name),
            ExprKind::Global(global) => Some(&program.env.value(global).name),
            ExprKind::Con(con) => Some(&program.env.con(con).name),
            _ => None,
        };
        Some((expr.span, name, checked.inference.types.get(id)?))
    });
    // Of two with one span the later wins: it is the written expression, and the other is a part of its translation.
    let (span, name, ty) = exprs
        .chain(variables)
        .max_by_key(|(span, ..)| std::cmp::Reverse(span.range().len()))
        .filter(|_| !checked.untyped)?;
    let ty = checked.show_type(&program.env, ty);
    Some((span, name.map_or_else(|| ty.clone(), |name| format!("{} :: {ty}", standalone(name)))))
}
