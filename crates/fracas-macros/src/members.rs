//! `#[members]`: from one typed method, its entry in the table of members and its form for a Rust host.

use crate::{host, summary};
use proc_macro2::{TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote};
use syn::{Attribute, Expr, FnArg, Ident, ImplItem, ImplItemFn, ItemImpl, LitStr, Meta, ReturnType, Type, Visibility};

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Field,
    Setter,
    Method,
}

struct Parameter {
    name: TokenStream,
    kind: Type,
    shown: Option<LitStr>,
}

struct Member {
    role: Role,
    name: String,
    shown: Option<LitStr>,
    gone: Option<Expr>,
    /// It takes `&mut` only to be charged or to run a query, so a recording leaves it out.
    is_query: bool,
    parameters: Vec<Parameter>,
    function: ImplItemFn,
}

fn take_attribute(attributes: &mut Vec<Attribute>, name: &str) -> Option<Attribute> {
    attributes.iter().position(|attribute| attribute.path().is_ident(name)).map(|place| attributes.remove(place))
}

impl Parameter {
    /// The expressions that read it from a script's `arguments`, and that give its type in the reference.
    fn scripted(&self, index: usize) -> (TokenStream, TokenStream) {
        let kind = &self.kind;
        let key = self.name.to_string();
        let of_field = quote!(<#kind as crate::schema::Field>::type_name);
        let (read, type_name) = match host::parts(kind).0.as_str() {
            "&" => (quote!(arguments.text(#index, #key)?), quote!(|| "string".into())),
            "Ref" => (quote!(<#kind>::find(arguments.text(#index, #key)?, &world.content)?), of_field),
            "Request" => (quote!(arguments.request(#index, &world.content)?), quote!(<#kind>::type_name)),
            _ => (quote!(arguments.read(#index, #key, &world.content)?), of_field),
        };
        (read, self.shown.as_ref().map_or(type_name, |shown| quote!(|| #shown.into())))
    }

    fn hosted(&self, role: Role) -> Hosted {
        let Parameter { name, kind, .. } = self;
        let (outer, inner) = host::parts(kind);
        let as_given = |kind, check| Hosted { kind, given: name.clone(), check };
        match outer.as_str() {
            "&" | "bool" | "i32" | "Value" => as_given(kind.to_token_stream(), None),
            "Ref" => as_given(quote!(&str), Some(quote!(<#kind>::find(#name, self.catalog())?))),
            "Request" => {
                let builder = format_ident!("{}", host::parts(inner[0]).0.replace("Fields", ""));
                as_given(quote!(crate::#builder), Some(quote!(#name.check(self.catalog())?)))
            }
            _ => {
                let (hosts_kind, given) = host::given(kind, name);
                let key = name.to_string();
                let read = quote!(<#kind as crate::schema::Field>::read(&#name, self.catalog()));
                let place = if role == Role::Setter { quote!() } else { quote!(.map_err(|error| error.under(#key))) };
                Hosted { kind: hosts_kind, given, check: Some(quote!(#read #place?)) }
            }
        }
    }
}

/// A parameter as a host gives it.
struct Hosted {
    kind: TokenStream,
    /// Makes of it something that can be copied into a `Value`.
    given: TokenStream,
    /// Checks that. `None` if it is taken as it is.
    check: Option<TokenStream>,
}

/// The tokens with each lifetime made `'static`, so that a type can be named outside its `impl` block.
fn without_lifetimes(tokens: TokenStream) -> TokenStream {
    let mut is_lifetime = false;
    let replace = |token: TokenTree| {
        let follows_quote = is_lifetime;
        is_lifetime = matches!(&token, TokenTree::Punct(mark) if mark.as_char() == '\'');
        if follows_quote { Ident::new("static", token.span()).into() } else { token }
    };
    tokens.into_iter().map(replace).collect()
}

impl Member {
    /// `None` for a method that is not marked.
    fn parse(mut function: ImplItemFn) -> syn::Result<Option<Member>> {
        let roles = [("field", Role::Field, "is_"), ("setter", Role::Setter, "set_"), ("method", Role::Method, "")];
        let marked = |(word, role, prefix)| Some((take_attribute(&mut function.attrs, word)?, role, prefix));
        let Some((mark, role, prefix)) = roles.into_iter().find_map(marked) else { return Ok(None) };
        let mut parameters = Vec::new();
        for input in &mut function.sig.inputs {
            if let FnArg::Typed(input) = input {
                let shown = take_attribute(&mut input.attrs, "shown").map(|shown| shown.parse_args()).transpose()?;
                parameters.push(Parameter { name: input.pat.to_token_stream(), kind: (*input.ty).clone(), shown });
            }
        }
        let name = function.sig.ident.to_string().trim_start_matches(prefix).to_owned();
        let mut member = Member { role, name, shown: None, gone: None, is_query: false, parameters, function };
        if let Meta::List(_) = mark.meta {
            mark.parse_nested_meta(|option| {
                match option.path.require_ident()?.to_string().as_str() {
                    "name" => member.name = option.value()?.parse::<LitStr>()?.value(),
                    "shown" => member.shown = Some(option.value()?.parse()?),
                    "gone" => member.gone = Some(option.value()?.parse()?),
                    "query" => member.is_query = true,
                    _ => return Err(option.error("the options are `name`, `shown`, `gone` and `query`")),
                }
                Ok(())
            })?;
        }
        Ok(Some(member))
    }

    /// What it gives, and whether that is inside a `Result`.
    fn result(&self) -> (TokenStream, bool) {
        let ReturnType::Type(_, kind) = &self.function.sig.output else { return (quote!(()), false) };
        match host::parts(kind) {
            (outer, inner) if outer == "Result" => (inner[0].to_token_stream(), true),
            _ => (kind.to_token_stream(), false),
        }
    }

    fn is_writer(&self) -> bool {
        self.function.sig.receiver().is_some_and(|receiver| receiver.mutability.is_some())
    }

    fn is_recorded(&self) -> bool {
        self.is_writer() && !self.is_query
    }

    /// Whether a host gets a form of it that checks or records its arguments, and so it needs another name itself.
    fn is_wrapped(&self) -> bool {
        let is_checked = self.parameters.iter().any(|parameter| parameter.hosted(self.role).check.is_some());
        matches!(self.function.vis, Visibility::Public(_)) && (is_checked || self.is_recorded())
    }

    /// The body of a host's call, which is noted in the journal while there is one.
    fn recorded(&self, owner: &Ident, body: TokenStream) -> TokenStream {
        if !self.is_recorded() {
            return body;
        }
        let (world, id) = if owner == "World" {
            (quote!(self), quote!(crate::Id::WORLD))
        } else {
            (quote!(self.world), quote!(self.id))
        };
        let key = &self.name;
        let values =
            self.parameters.iter().map(|Parameter { name, .. }| quote!(crate::Value::from(Clone::clone(&#name))));
        let deed = match self.role {
            Role::Setter => quote!(Set(#id, #key.into(), #(#values)*)),
            _ => quote!(Call(#id, #key.into(), vec![#(#values),*])),
        };
        quote! {
            // Kept out of the closure, into which a large request would be copied.
            if !crate::flow::host::is_noting(#world) {
                return { #body };
            }
            let deed = crate::flow::host::Deed::#deed;
            crate::flow::host::open_deed(#world, deed);
            let result = (|| { #body })();
            crate::flow::host::close_deed(#world);
            result
        }
    }

    fn inner_name(&self) -> Ident {
        let name = &self.function.sig.ident;
        if self.is_wrapped() { format_ident!("{name}_checked") } else { name.clone() }
    }

    /// The method itself, and its form for a host.
    fn methods(&self, owner: &Ident) -> TokenStream {
        let mut inner = self.function.clone();
        if !self.is_wrapped() {
            return inner.into_token_stream();
        }
        inner.sig.ident = self.inner_name();
        inner.vis = Visibility::Inherited;
        inner.attrs = vec![syn::parse_quote!(#[inline])];

        let inner_name = &inner.sig.ident;
        let names: Vec<&TokenStream> = self.parameters.iter().map(|parameter| &parameter.name).collect();
        let hosted: Vec<Hosted> = self.parameters.iter().map(|parameter| parameter.hosted(self.role)).collect();
        let kinds = hosted.iter().map(|hosted| &hosted.kind);
        let given = hosted.iter().map(|hosted| &hosted.given);
        let checks = hosted
            .iter()
            .zip(&names)
            .filter_map(|(hosted, name)| hosted.check.as_ref().map(|check| quote!(let #name = #check;)));
        let (result, is_fallible) = self.result();
        let key = &self.name;
        let call = match self.role {
            Role::Setter => quote! {
                let id = self.id;
                crate::api::write_field(self.world, id, #key, |world| Self::new(world, id).#inner_name(#(#names),*))
            },
            _ if is_fallible => quote!(self.#inner_name(#(#names),*)),
            _ => quote!(Ok(self.#inner_name(#(#names),*))),
        };
        let ImplItemFn { attrs, sig, .. } = &self.function;
        let doc = format!("Writes the field `{key}`.");
        let doc = summary(attrs).is_empty().then(|| quote!(#[doc = #doc]));
        let name = &sig.ident;
        let receiver = sig.receiver();
        let body = self.recorded(owner, quote!(#(#checks)* #call));
        quote! {
            #doc
            #(#attrs)*
            // In the caller, the fields that a builder leaves out are known, and cost nothing.
            #[inline]
            pub fn #name(#receiver, #(#names: #kinds),*) -> crate::Result<#result> {
                #(let #names = #given;)*
                #body
            }

            #inner
        }
    }

    /// Its entry in the table. `owner` is `World`, or a view whose `new` takes the world and an id.
    fn declaration(&self, owner: &Ident) -> TokenStream {
        let name = &self.name;
        let inner = self.inner_name();
        if self.role == Role::Setter {
            return quote!(crate::api::Declaration::Setter(#name, |world, id, value| {
                let value = crate::schema::Field::read(value, &world.content)?;
                #owner::new(world, id).#inner(value)
            }));
        }
        let names: Vec<Ident> = (0..self.parameters.len()).map(|index| format_ident!("argument_{index}")).collect();
        let (reads, type_names): (Vec<_>, Vec<_>) =
            self.parameters.iter().enumerate().map(|(index, parameter)| parameter.scripted(index)).unzip();

        let receiver = match &self.gone {
            _ if owner == "World" => quote!(world),
            _ if self.is_writer() => quote!(#owner::new(world, id)),
            Some(gone) => quote!(match #owner::new(world, id) {
                Ok(view) => view,
                Err(_) => return Ok(crate::api::Returned::into_value(#gone)),
            }),
            None => quote!(#owner::new(world, id)?),
        };
        let (result, is_fallible) = self.result();
        let result = without_lifetimes(result);
        let unwrap = is_fallible.then(|| quote!(?));
        let body = quote!({
            #(let #names = #reads;)*
            let result = (#receiver).#inner(#(#names),*)#unwrap;
            Ok(crate::api::Returned::into_value(result))
        });
        let type_name = match &self.shown {
            Some(shown) => quote!(|| #shown.into()),
            None => quote!(<#result as crate::api::Returned>::type_name),
        };
        let doc = summary(&self.function.attrs);
        if self.role == Role::Field {
            return quote!(crate::api::Declaration::field(#name, #doc, #type_name, |world, id| #body));
        }
        let is_recorded = self.is_recorded();
        let keys = self.parameters.iter().map(|parameter| parameter.name.to_string());
        quote!(crate::api::Declaration::method::<#result>(
            #name,
            #doc,
            &[#(crate::Parameter::new(#keys, #type_names)),*],
            #type_name,
            #is_recorded,
            |world, id, arguments| #body,
        ))
    }
}

pub(crate) fn expand(list: &Ident, mut block: ItemImpl) -> syn::Result<TokenStream> {
    let owner = format_ident!("{}", host::parts(&block.self_ty).0);
    let mut declarations = Vec::new();
    for item in &mut block.items {
        if let ImplItem::Fn(function) = item
            && let Some(member) = Member::parse(function.clone())?
        {
            declarations.push(member.declaration(&owner));
            *item = ImplItem::Verbatim(member.methods(&owner));
        }
    }
    Ok(quote! {
        #block

        #[allow(unused_variables, reason = "a member need not use its id or its arguments")]
        pub(crate) const #list: &[crate::api::Declaration] = &[#(#declarations),*];
    })
}
