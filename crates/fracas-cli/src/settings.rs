//! `--set`, for a command that plays one fight.

use fracas_core::{Result, Value};
use fracas_script::Pack;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Settings {
    /// Change a field first, as in buff.burn.duration=4, scenario.duel.parameters.edge=0.2 or sheet.units.csv.troll.health=x1.5
    #[arg(long, value_name = "PATH=VALUE", value_parser = setting)]
    set: Vec<(String, Value)>,
}

fn setting(text: &str) -> Result<(String, Value), &'static str> {
    match text.split_once('=').map(|(path, value)| (path.trim(), value.trim())) {
        Some((_, value)) if value.contains(',') => Err("it takes one value here, and a list is joined by |"),
        Some((path, value)) if !value.is_empty() => Ok((path.into(), fracas_sim::parse_setting(value))),
        _ => Err("it must be a path and its value, such as buff.burn.duration=4"),
    }
}

/// The pack loads as it is, so a failure here is wrong usage.
pub(crate) fn apply(pack: Pack, changes: Vec<(String, Value)>) -> Pack {
    if changes.is_empty() {
        return pack;
    }
    pack.with_changes(changes).unwrap_or_else(|error| {
        let help = error.help().map(|help| format!("\n  help: {help}")).unwrap_or_default();
        crate::wrong_usage(format_args!("--set: {}{help}", error.message()))
    })
}

impl Settings {
    pub(crate) fn is_empty(&self) -> bool {
        self.set.is_empty()
    }

    pub(crate) fn apply(&self, pack: Pack) -> Pack {
        apply(pack, self.set.clone())
    }
}
