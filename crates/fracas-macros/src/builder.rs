//! A record's public faces: a builder with typed setters, and a view with typed getters.

use crate::host;
use crate::record::{Field, Record};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Ident, Type};

/// The parameter's type, and its value. A field that may be left out is simply not set.
fn parameter(field: &Field) -> (TokenStream, TokenStream) {
    let name = &field.name;
    let (outer, inner) = host::parts(&field.kind);
    let kind: &Type = if outer == "Option" { inner[0] } else { &field.kind };
    if outer == "Option" && host::parts(kind).0 == "UnitId" {
        // Whom to credit often comes from an event or a hit, which may name nobody.
        return (quote!(impl ::fracas_core::MaybeIdOf<#kind>), quote!(::fracas_core::Value::from(#name.into_option())));
    }
    host::given(kind, &quote!(#name))
}

fn setter(field: &Field) -> TokenStream {
    let Field { docs, name, .. } = field;
    let (kind, value) = parameter(field);
    quote! {
        #(#docs)*
        #[inline]
        pub fn #name(mut self, #name: #kind) -> Self {
            self.#name = #value;
            self
        }
    }
}

fn constructor(record: &Record, builder: &Ident, required: &[Ident]) -> TokenStream {
    let mut parameters = Vec::new();
    let mut values = Vec::new();
    for field in &record.fields {
        let name = &field.name;
        if required.contains(name) {
            let (kind, value) = parameter(field);
            parameters.push(quote!(#name: #kind));
            values.push(quote!(#name: #value));
        } else {
            values.push(quote!(#name: ::fracas_core::Value::Nil));
        }
    }
    quote! {
        /// With every other field left out.
        #[inline]
        pub fn new(#(#parameters),*) -> #builder {
            #builder { #(#values,)* others: Vec::new() }
        }
    }
}

pub(crate) fn builder(record: &Record, builder: &Ident, required: &[Ident]) -> TokenStream {
    let Record { docs, name: checked, .. } = record;
    let names: Vec<&Ident> = record.fields.iter().map(|field| &field.name).collect();
    let keys: Vec<String> = names.iter().map(ToString::to_string).collect();
    let default = required.is_empty().then(|| quote!(#[derive(Default)]));
    let constructor = constructor(record, builder, required);
    let setters = record.fields.iter().filter(|field| !required.contains(&field.name)).map(setter);
    let overriding = record.overrides.as_ref().map(|model| {
        let definition = format_ident!("{}", model.to_string().replace("Model", "Definition"));
        quote! {
            /// Overrides the fields of the model that `changes` sets.
            pub fn overriding(mut self, changes: ::fracas_core::#definition) -> Self {
                for (key, value) in ::fracas_core::Table::from(changes).keyed() {
                    self = self.with(key.as_str().unwrap_or_default(), value.clone());
                }
                self
            }
        }
    });
    let reading = record.reading(&quote! {
        #(if self.#names.is_nil() {
            // Most are, and each would be tested again to drop it.
            ::std::mem::forget(self.#names);
        } else {
            let given = self.#names;
            #names = ::fracas_core::schema::Field::read(&given, catalog).ok().or_else(|| reader.read_again(#keys, &given));
        })*
        for (key, value) in &self.others {
            reader.set_aside(key, value);
        }
    });
    quote! {
        #(#docs)*
        #[derive(Clone, Debug)]
        #default
        #[must_use]
        pub struct #builder {
            #(#names: ::fracas_core::Value,)*
            others: Vec<(::fracas_core::Value, ::fracas_core::Value)>,
        }

        impl #builder {
            #constructor
            #(#setters)*
            #overriding

            /// Sets any field by its name in the reference.
            pub fn with(mut self, field: &str, value: impl Into<::fracas_core::Value>) -> Self {
                match field {
                    #(#keys => self.#names = value.into(),)*
                    _ => {
                        self.others.retain(|(key, _)| key.as_str() != Some(field));
                        self.others.push((field.into(), value.into()));
                    }
                }
                self
            }

            /// Checks it as a script's table would be, without making one.
            #[inline]
            #[allow(dead_code, reason = "a definition is only ever made into a table")]
            pub(crate) fn check(
                self,
                catalog: &::fracas_core::schema::Catalog,
            ) -> ::fracas_core::Result<::fracas_core::schema::Request<#checked>> {
                let info = <#checked as ::fracas_core::schema::Record>::INFO;
                let mut reader = ::fracas_core::schema::RecordReader::new(info, catalog);
                #reading
            }
        }

        impl From<#builder> for ::fracas_core::Table {
            fn from(built: #builder) -> Self {
                [#((::fracas_core::Value::from(#keys), built.#names)),*].into_iter().chain(built.others).collect()
            }
        }

        impl From<#builder> for ::fracas_core::Value {
            fn from(built: #builder) -> Self {
                Self::Table(built.into())
            }
        }
    }
}

pub(crate) fn view(record: &Record, view: &Ident) -> TokenStream {
    let model = &record.name;
    let getters = record.fields.iter().map(|Field { docs, name, kind, .. }| {
        let key = name.to_string();
        let (host, body) = match host::shown(kind) {
            Some((host, read)) => (host, quote!(let field = &self.0.#name; #read)),
            None => (quote!(::fracas_core::Value), quote!(self.0.get(#key))),
        };
        quote!(#(#docs)* pub fn #name(&self) -> #host { #body })
    });
    quote! {
        /// An instance's model, with the instance's own changes to it.
        #[derive(Clone, Copy, Debug)]
        pub struct #view<'a>(pub(crate) &'a crate::schema::Model<#model>);

        impl<'a> #view<'a> { #(#getters)* }
    }
}
