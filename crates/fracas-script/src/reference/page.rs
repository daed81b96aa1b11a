//! The reference manual, written from the same declarations that the loader checks against.

use fracas_core::{Category, Kind, RecordInfo, Value};

fn cell(text: &str) -> String {
    text.replace('|', "\\|")
}

fn record(title: &str, info: &RecordInfo) -> String {
    let row = |field: &fracas_core::FieldInfo| {
        let default = Some(field.default())
            .filter(|default| !default.is_nil())
            .map(|default: Value| format!("`{default}`"))
            .unwrap_or_default();
        format!("| `{}` | `{}` | {default} | {} |\n", field.name(), cell(&field.type_name()), cell(field.doc()))
    };
    let rows: String = info.fields().iter().map(row).collect();
    let table = if rows.is_empty() {
        rows
    } else {
        format!("| Field | Type | Default | Meaning |\n|---|---|---|---|\n{rows}\n")
    };
    format!("### {title}\n\n{}\n\n{table}", info.doc())
}

fn handle(kind: Kind) -> String {
    let name = kind.name();
    let members = kind.members();
    let mut text = format!("### {name}\n\n| Member | Meaning |\n|---|---|\n");
    for member in members.iter().filter(|member| !member.is_from_model() && !matches!(member.name(), "exists" | "kind"))
    {
        let (joint, colon) = if member.is_method() { (":", "") } else { (".", ": ") };
        let note = if member.is_method() || member.is_writable() { "" } else { " Read-only." };
        text += &format!(
            "| `{name}{joint}{}{colon}{}` | {}{note} |\n",
            member.name(),
            cell(&member.signature()),
            cell(member.doc())
        );
    }
    if kind == Kind::World {
        text.extend(
            crate::bridge::handle::SCRIPTED
                .map(|(name, signature, doc)| format!("| `world:{name}{signature}` | {doc} |\n")),
        );
        text.extend(crate::testing::METHODS.iter().map(|method| {
            format!("| `world:{}{}` | Tests only. {} |\n", method.name, cell(method.signature), method.doc)
        }));
    }
    text + "\n"
}

/// Every definition, handle, request and built-in action, as a Markdown page.
pub fn reference() -> String {
    let mut page = String::from(
        "# Reference\n\nThis page is the output of `fracas reference`. Lengths are in metres, times in seconds and angles in degrees, unless a field says otherwise. A type that ends in `?` may be left out, or given as `false`.\n\n## Definitions\n\n",
    );
    page.extend(Category::ALL.iter().filter_map(|category| {
        let info = fracas_look::fields(*category)?;
        Some(record(&format!("define.{} ({})", category.name(), info.name()), info))
    }));
    page += "### define.reference\n\n`define.reference(category, id)` gives `id` back, and makes it an error if the pack has no such definition. It is for ids that only hooks use.\n\n";
    page += "## Tables inside definitions\n\n";
    page.extend(RecordInfo::PARTS.iter().chain(fracas_look::PARTS).map(|info| record(info.name(), info)));
    page += "## Handles\n\nEvery handle has `exists` and `kind`. An instance also has its model's fields, and writing one changes that instance alone.\n\n";
    page.extend(Kind::ALL.iter().filter(|kind| **kind != Kind::Record).map(|kind| handle(*kind)));
    page += "## Requests\n\n";
    page.extend(RecordInfo::REQUESTS.iter().map(|info| record(info.name(), info)));
    page += "## Built-in actions\n\n";
    page.extend(RecordInfo::ACTIONS.iter().map(|info| record(&format!("Action `{}`", info.name()), info)));
    page.trim_end().to_owned() + "\n"
}
