//! The small edits of a program, as bugs to put into it.

use faultline_edits::{Material, Tier};
use faultline_report::Seed;
use rustc_hash::FxHashSet;

use crate::analysis::Analysis;

/// The first file's, each resulting text once. Some do not compile, and some change no result.
pub fn seeds(analysis: &Analysis) -> Vec<Seed> {
    let program = &analysis.program;
    let Some(module) = program.modules.iter().position(|module| module.file == Some(0)) else { return Vec::new() };
    let material = Material::new(program, module, Vec::new());
    let editor = material.editor(program);
    let definitions = analysis.elements.definitions().filter(|(owner, _)| *owner == module);
    let spots = definitions.flat_map(|(_, definition)| editor.spots(definition));
    let mut seeds = Vec::new();
    for family in spots.flat_map(|spot| editor.families(&spot, Tier::Slip)) {
        seeds.extend(family.first.iter().enumerate().map(|(index, choice)| {
            let kind = format!("{:?}", choice.kind);
            Seed::between(kind, &program.texts[0].content, &family.apply(program, index, None))
        }));
    }
    let mut seen = FxHashSet::default();
    seeds.retain(|seed| seen.insert((seed.replaced.clone(), seed.text.clone())));
    seeds
}
