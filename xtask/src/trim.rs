//! Takes out of a bundle what its libraries, above all those for text, can do and are never asked to.

use walrus::{FunctionKind, Module};

/// Parts of the names of functions that can't be reached, though no compiler can tell. No feature leaves
/// them out. The tests' site is trimmed too, so a font or an egui that does reach one fails there.
const UNREACHED: &[&str] = &[
    // WebAssembly has no backtraces.
    "rustc_demangle::",
    // A letter is filled with plain white: no image, gradient, blur or blending.
    "vello_cpu::filter::",
    "vello_cpu::fine::common::rounded_blurred_rect::",
    "vello_cpu::fine::Fine<S,T>::indexed_fill",
    "vello_cpu::fine::common::image::",
    "vello_cpu::fine::common::gradient::",
    "vello_cpu::fine::lowp::image::",
    "vello_cpu::fine::lowp::gradient::",
    "vello_cpu::fine::lowp::blend::",
    "vello_cpu::fine::lowp::compose::",
    // That is done in 8 bits.
    "vello_cpu::fine::highp::",
    // The font has plain TrueType outlines, with no hinting programs, colors or tables of Apple's.
    "skrifa::outline::glyf::hint::engine::",
    "skrifa::outline::cff::Outlines::draw",
    "skrifa::outline::cff::Outlines::subfont",
    "skrifa::outline::cff::hint::",
    "varc::Outlines::draw",
    "read_fonts::ps::cff::font::",
    "read_fonts::ps::type1::Parser",
    "read_fonts::ps::charstring::",
    "read_fonts::ps::type1::Type1Font::new_impl",
    "read_fonts::model::glyph::color::traversal::",
    "harfrust::aat::morx::apply_morx_subtable",
    "harfrust::aat::morx::apply_mort_subtable",
];
/// The compiler merges functions that are the same, so a short one may stand for others under its name.
const FEWEST_INSTRUCTIONS: u64 = 200;

/// Makes each of them a trap, and drops all that only they have used.
pub fn drop_unreached(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        if let (Some(name), FunctionKind::Local(code)) = (&function.name, &mut function.kind)
            && UNREACHED.iter().any(|part| name.contains(part))
            && code.size() >= FEWEST_INSTRUCTIONS
        {
            let mut body = code.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    walrus::passes::gc::run(module);
}

#[cfg(test)]
mod tests {
    use walrus::{FunctionBuilder, FunctionId};

    use super::*;

    fn add(module: &mut Module, name: &str, calls: &[FunctionId]) -> FunctionId {
        let mut function = FunctionBuilder::new(&mut module.types, &[], &[]);
        let mut body = function.name(name.to_owned()).func_body();
        calls.iter().for_each(|&callee| _ = body.call(callee));
        function.finish(Vec::new(), &mut module.funcs)
    }

    #[test]
    fn a_long_unreached_function_loses_what_only_it_calls() {
        let mut module = Module::default();
        let [dead, alive] = ["dead", "alive"].map(|name| add(&mut module, name, &[]));
        let long = add(&mut module, "vello_cpu::fine::highp::long", &[dead; FEWEST_INSTRUCTIONS as usize]);
        let short = add(&mut module, "vello_cpu::fine::highp::short", &[alive]);
        let main = add(&mut module, "main", &[[long, short]; FEWEST_INSTRUCTIONS as usize].concat());
        module.exports.add("main", main);
        drop_unreached(&mut module);
        assert_eq!(module.funcs.iter().map(|it| it.id()).collect::<Vec<_>>(), [alive, long, short, main]);
    }
}
