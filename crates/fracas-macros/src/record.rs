//! `record!`: a struct, the list of its fields, and how it is read from a table.

use crate::{builder, summary};
use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::{Attribute, Expr, Ident, LitStr, Path, Token, Type, Visibility, braced, parenthesized};

pub(crate) struct Field {
    pub(crate) docs: Vec<Attribute>,
    pub(crate) name: Ident,
    pub(crate) kind: Type,
    default: Option<Expr>,
}

pub(crate) struct Record {
    pub(crate) docs: Vec<Attribute>,
    visibility: Visibility,
    pub(crate) name: Ident,
    shown: LitStr,
    pub(crate) fields: Vec<Field>,
    derived: Vec<Field>,
    finish: Option<Path>,
    pub(crate) overrides: Option<Ident>,
    /// With the fields that its `new` takes.
    builder: Option<(Ident, Vec<Ident>)>,
    view: Option<Ident>,
}

impl Parse for Field {
    fn parse(input: ParseStream<'_>) -> syn::Result<Field> {
        let docs = input.call(Attribute::parse_outer)?;
        let name = input.parse()?;
        input.parse::<Token![:]>()?;
        let kind = input.parse()?;
        let default = input.parse::<Option<Token![=]>>()?.map(|_| input.parse()).transpose()?;
        Ok(Field { docs, name, kind, default })
    }
}

fn fields(input: ParseStream<'_>) -> syn::Result<Vec<Field>> {
    let list;
    braced!(list in input);
    Ok(Punctuated::<Field, Token![,]>::parse_terminated(&list)?.into_iter().collect())
}

/// Takes the word, if it comes next.
fn takes(input: ParseStream<'_>, word: &str) -> bool {
    input.fork().parse::<Ident>().is_ok_and(|next| next == word) && input.parse::<Ident>().is_ok()
}

/// A line that starts with the word, and ends with a semicolon.
fn line<T>(input: ParseStream<'_>, word: &str, rest: fn(ParseStream<'_>) -> syn::Result<T>) -> syn::Result<Option<T>> {
    if !takes(input, word) {
        return Ok(None);
    }
    let parsed = rest(input)?;
    input.parse::<Token![;]>()?;
    Ok(Some(parsed))
}

fn builder_line(input: ParseStream<'_>) -> syn::Result<(Ident, Vec<Ident>)> {
    let name = input.parse()?;
    if input.peek(Token![;]) {
        return Ok((name, Vec::new()));
    }
    let required;
    parenthesized!(required in input);
    Ok((name, Punctuated::<Ident, Token![,]>::parse_terminated(&required)?.into_iter().collect()))
}

impl Parse for Record {
    fn parse(input: ParseStream<'_>) -> syn::Result<Record> {
        let docs = input.call(Attribute::parse_outer)?;
        let visibility = input.parse()?;
        input.parse::<Token![struct]>()?;
        let name = input.parse()?;
        input.parse::<Token![as]>()?;
        Ok(Record {
            docs,
            visibility,
            name,
            shown: input.parse()?,
            fields: fields(input)?,
            derived: if takes(input, "derived") { fields(input)? } else { Vec::new() },
            finish: line(input, "finish", Path::parse)?,
            overrides: line(input, "overrides", Ident::parse)?,
            builder: line(input, "builder", builder_line)?,
            view: line(input, "view", Ident::parse)?,
        })
    }
}

impl Field {
    fn default_value(&self) -> TokenStream {
        match &self.default {
            Some(default) => quote!(::fracas_core::Value::from(#default)),
            None => quote!(::fracas_core::Value::Nil),
        }
    }

    /// What `reader` gives for it when nothing was written.
    fn left_out(&self) -> TokenStream {
        let key = self.name.to_string();
        let default = self.default_value();
        if self.default.is_some() { quote!(reader.read(#key, &#default)) } else { quote!(reader.left_out(#key)) }
    }
}

impl Record {
    /// A body that reads the record with `reader`. `fill` gives each field's variable what was written for it.
    pub(crate) fn reading(&self, fill: &TokenStream) -> TokenStream {
        let name = &self.name;
        let names: Vec<&Ident> = self.fields.iter().map(|field| &field.name).collect();
        let kinds = self.fields.iter().map(|field| &field.kind);
        let left_out = self.fields.iter().map(Field::left_out);
        let derived = self.derived.iter().map(|field| &field.name);
        let finish = self.finish.iter();
        quote! {
            #(let mut #names: Option<#kinds> = None;)*
            #fill
            #(if #names.is_none() { #names = #left_out; })*
            // One way out for all, since each must drop every field.
            let Some(changes) = reader.take_changes().filter(|_| true #(&& #names.is_some())*) else {
                return Err(reader.into_error());
            };
            let record = #name { #(#names: #names.unwrap(),)* #(#derived: Default::default(),)* };
            #(let record = #finish(record, catalog)?;)*
            Ok(::fracas_core::schema::Request { fields: record, changes })
        }
    }

    fn info(&self) -> TokenStream {
        let shown = &self.shown;
        let about = summary(&self.docs);
        let fields = self.fields.iter().map(|field| {
            let Field { docs, name, kind, .. } = field;
            let key = name.to_string();
            let doc = summary(docs);
            let default = field.default_value();
            quote!(::fracas_core::FieldInfo::new::<#kind>(#key, #doc, || #default))
        });
        let overrides = match &self.overrides {
            Some(model) => quote!(Some(<#model as ::fracas_core::schema::Record>::INFO)),
            None => quote!(None),
        };
        quote!(&::fracas_core::RecordInfo::new(#shown, #about, &[#(#fields),*], #overrides))
    }

    pub(crate) fn expand(&self) -> TokenStream {
        let Record { docs, visibility, name, shown, .. } = self;
        let declared = self
            .fields
            .iter()
            .chain(&self.derived)
            .map(|Field { docs, name, kind, .. }| quote!(#(#docs)* #visibility #name: #kind,));
        let names = self.fields.iter().map(|field| &field.name);
        let keys = names.clone().map(ToString::to_string);
        let reading = self.reading(&quote! {
            reader.refuse_list(table);
            for (key, written) in table.keyed() {
                match key.as_str() {
                    #(Some(#keys) => #names = reader.read(#keys, written),)*
                    _ => reader.set_aside(key, written),
                }
            }
        });
        let info = self.info();
        let builder = self.builder.as_ref().map(|(builder, required)| builder::builder(self, builder, required));
        let view = self.view.as_ref().map(|view| builder::view(self, view));
        quote! {
            #(#docs)*
            #[derive(Clone, Debug)]
            #[allow(dead_code, reason = "some fields are only checked here, and hosts read them from the definition")]
            #visibility struct #name { #(#declared)* }

            impl ::fracas_core::schema::Record for #name {
                const INFO: &::fracas_core::RecordInfo = #info;

                fn read_request(
                    table: &::fracas_core::Table,
                    catalog: &::fracas_core::schema::Catalog,
                ) -> ::fracas_core::Result<::fracas_core::schema::Request<Self>> {
                    let mut reader = ::fracas_core::schema::RecordReader::new(Self::INFO, catalog);
                    #reading
                }
            }

            ::fracas_core::schema::field!(#name, #shown, |value, catalog| {
                <Self as ::fracas_core::schema::Record>::from_table(value.to_table()?, catalog)
            });

            #builder
            #view
        }
    }
}
