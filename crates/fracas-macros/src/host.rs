//! How each of the engine's checked types looks to a Rust host.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{GenericArgument, PathArguments, Type};

/// The enums that content writes as a word, and that hosts use as they are.
const CHOICES: &[&str] = &[
    "AtWall", "Category", "Check", "Control", "Immunity", "Layer", "Merge", "Refresh", "Shape", "Skip", "Touches",
    "WhenBusy",
];

/// A type's own name and its type arguments. A reference is named `&`.
pub(crate) fn parts(kind: &Type) -> (String, Vec<&Type>) {
    match kind {
        Type::Group(group) => parts(&group.elem),
        Type::Reference(reference) => ("&".into(), vec![&reference.elem]),
        Type::Path(path) => {
            let last = path.path.segments.last().expect("a path has a segment");
            let mut arguments = Vec::new();
            if let PathArguments::AngleBracketed(list) = &last.arguments {
                for argument in &list.args {
                    if let GenericArgument::Type(inner) = argument {
                        arguments.push(inner);
                    }
                }
            }
            (last.ident.to_string(), arguments)
        }
        _ => (String::new(), Vec::new()),
    }
}

fn is_text(kind: &Type) -> bool {
    matches!(parts(kind).0.as_str(), "Name" | "Ref")
}

/// The type that a host gives in place of `kind`, and the expression that makes a `Value` of a variable of that type.
pub(crate) fn given(kind: &Type, variable: &TokenStream) -> (TokenStream, TokenStream) {
    let (name, inner) = parts(kind);
    let value = quote!(::fracas_core::Value);
    let plain = |host: TokenStream| (host, quote!(#value::from(#variable)));
    match (name.as_str(), &inner[..]) {
        ("f64" | "Rate" | "Share" | "Time" | "Period" | "TimeLeft" | "Wait" | "Allowance", _) => plain(quote!(f64)),
        ("f32" | "Length" | "Height", _) => plain(quote!(f32)),
        ("u32" | "Count" | "Stacks", _) => plain(quote!(u32)),
        ("i32" | "bool" | "Function", _) => plain(quote!(#kind)),
        ("Vec2", _) => plain(quote!([f32; 2])),
        ("Vec3" | "Position", _) => (quote!(impl ::fracas_core::Vector), quote!(Into::<#value>::into(#variable))),
        ("Name" | "Ref", _) => plain(quote!(&str)),
        ("Table" | "Arguments", _) => plain(quote!(::fracas_core::Table)),
        ("UnitId", _) => (quote!(impl ::fracas_core::IdOf<#kind>), quote!(#value::Id(#variable.into()))),
        ("Id" | "Owner", _) => (quote!(impl Into<::fracas_core::Id>), quote!(#value::Id(#variable.into()))),
        // A bare `None` could not say which kind of vector it lacks.
        ("Option", [inner]) if matches!(&*parts(inner).0, "Vec3" | "Position") => plain(quote!(Option<[f32; 3]>)),
        ("Option", [inner]) if parts(inner).0 == "UnitId" => plain(quote!(#kind)),
        ("Option", [inner]) => {
            let (host, made) = given(inner, variable);
            (quote!(Option<#host>), quote!(#variable.map_or(#value::Nil, |#variable| #made)))
        }
        ("Tags", _) => (quote!(&[&str]), quote!(#value::from(#variable.to_vec()))),
        ("Vec" | "SharedList", [item]) if is_text(item) => (quote!(&[&str]), quote!(#value::from(#variable.to_vec()))),
        ("Flags", [choice]) => {
            (quote!(&[#choice]), quote!(#value::from(#variable.iter().map(|choice| choice.name()).collect::<Vec<_>>())))
        }
        ("Cost" | "BaseStats", _) => {
            (quote!(&[(&str, f64)]), quote!(#value::Table(#variable.iter().copied().collect())))
        }
        (name, _) if CHOICES.contains(&name) => (quote!(#kind), quote!(#value::from(#variable.name()))),
        _ => (quote!(impl Into<#value>), quote!(Into::<#value>::into(#variable))),
    }
}

/// The type in which a host reads a field of a model, and the expression that gives it from `field`, a reference with the
/// lifetime `'a`. `None` for what is read as it was written.
pub(crate) fn shown(kind: &Type) -> Option<(TokenStream, TokenStream)> {
    let (name, inner) = parts(kind);
    let texts = (quote!(Vec<&'a str>), quote!(field.iter().map(|text| &**text).collect()));
    Some(match (name.as_str(), &inner[..]) {
        ("f64" | "bool" | "Function", _) => (quote!(#kind), quote!(*field)),
        ("Rate" | "Share", _) => (quote!(f64), quote!(field.0)),
        ("Length", _) => (quote!(f32), quote!(field.0)),
        ("Count", _) => (quote!(u32), quote!(field.0)),
        ("Time", _) => (quote!(f64), quote!(field.seconds())),
        ("Period", _) => (quote!(f64), quote!(field.0.seconds())),
        ("Name" | "Ref", _) => (quote!(&'a str), quote!(&**field)),
        ("Table", _) => (quote!(&'a #kind), quote!(field)),
        ("Option", [inner]) => {
            let (host, read) = shown(inner)?;
            (quote!(Option<#host>), quote!(field.as_ref().map(|field| #read)))
        }
        ("Tags", _) => texts,
        ("Vec", [item]) if is_text(item) => texts,
        ("Flags", [choice]) => (quote!(Vec<#choice>), quote!(field.iter().collect())),
        ("Cost" | "BaseStats", _) => (
            quote!(Vec<(&'a str, f64)>),
            quote!(field.0.iter().map(|(name, amount)| (&**name, f64::from(*amount))).collect()),
        ),
        (name, _) if CHOICES.contains(&name) => (quote!(#kind), quote!(*field)),
        _ => return None,
    })
}
