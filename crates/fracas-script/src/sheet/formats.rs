//! From a file's bytes to the cells that are not blank.

use super::Options;

use super::cell::{Cell, Decimals};

use fracas_core::{Error, Location, Result};

pub(super) const MOST_CELLS: u64 = 5_000_000;

/// A row's number, from 1, and its cells by column, from 0.
pub(super) type Row = (u32, Vec<(u32, Cell)>);

/// Cells that are merged into one, counted as in a [`Row`].
#[derive(Clone, Copy)]
pub(super) struct Merge {
    pub(super) top: u32,
    pub(super) left: u32,
    pub(super) bottom: u32,
    pub(super) right: u32,
}

#[derive(Default)]
pub(super) struct Grid {
    pub(super) rows: Vec<Row>,
    pub(super) merges: Vec<Merge>,
    /// The row and the column of a quotation mark that has swallowed other rows.
    pub(super) stray_quote: Option<(u32, u32)>,
    pub(super) tab: Option<String>,
    pub(super) decimals: Decimals,
    /// False for JSON, which has items instead.
    pub(super) has_cells: bool,
    /// How many fields each row of a text file has, blank or not.
    pub(super) widths: std::collections::BTreeMap<u32, u32>,
    pub(super) width: u32,
    /// Whether its rows are the file's columns.
    pub(super) is_transposed: bool,
}

impl Grid {
    pub(super) fn of_tab(tab: &str) -> Grid {
        Grid { tab: Some(tab.into()), has_cells: true, ..Grid::default() }
    }

    pub(super) fn add(&mut self, row: u32, column: u32, cell: Option<Cell>) -> Result<()> {
        let Some(cell) = cell else { return Ok(()) };
        self.width = self.width.max(column.saturating_add(1));
        if u64::from(self.width) * u64::from(row) > MOST_CELLS {
            let message =
                format!("it reaches {}, which makes more than 5 million cells", super::cell_name(self.width - 1, row));
            return Err(Error::new(message).with_help("delete what lies far from the table"));
        }
        match self.rows.last_mut().filter(|(last, _)| *last == row) {
            Some((_, cells)) => cells.push((column, cell)),
            None => self.rows.push((row, vec![(column, cell)])),
        }
        Ok(())
    }

    /// With its rows and columns swapped, if the names run down the side.
    pub(super) fn turned_for(self, options: &Options) -> Grid {
        if !options.is_transposed {
            return self;
        }
        let mut rows = std::collections::BTreeMap::<u32, Vec<(u32, Cell)>>::new();
        for (row, cells) in self.rows {
            for (column, cell) in cells {
                rows.entry(column + 1).or_default().push((row - 1, cell));
            }
        }
        let turn = |merge: &Merge| Merge {
            top: merge.left.saturating_add(1),
            left: merge.top.saturating_sub(1),
            bottom: merge.right.saturating_add(1),
            right: merge.bottom.saturating_sub(1),
        };
        Grid {
            rows: rows.into_iter().collect(),
            merges: self.merges.iter().map(turn).collect(),
            stray_quote: self.stray_quote.map(|(row, column)| (column + 1, row - 1)),
            widths: Default::default(),
            is_transposed: true,
            ..self
        }
    }
}

pub(super) fn read(path: &str, bytes: &[u8], options: &Options) -> Result<Grid> {
    let extension = path.rsplit_once('.').unwrap_or_default().1.to_lowercase();
    let is_workbook = matches!(extension.as_str(), "xlsx" | "xlsm" | "xls" | "ods");
    match extension.as_str() {
        _ if is_workbook => super::workbook::read(bytes, options).map(|grid| grid.turned_for(options)),
        "csv" | "tsv" | "txt" | "json" if options.tab.is_some() => {
            Err(Error::new("it has no tabs, so `tab` cannot be used"))
        }
        "csv" | "tsv" | "txt" => super::separated::read(&decode(path, bytes, options)?, options),
        "json" if options.is_transposed => {
            Err(Error::new("it has no rows and columns, so `transposed` cannot be used"))
        }
        "json" => super::json::read(&decode(path, bytes, options)?, options),
        _ => Err(Error::new("a sheet must be a .csv, .tsv, .xlsx, .xls, .ods or .json file")),
    }
    .map_err(|error| error.about(path))
}

fn decode(path: &str, bytes: &[u8], options: &Options) -> Result<String> {
    let label = options.encoding.as_deref().unwrap_or("utf-8");
    let encoding = encoding_rs::Encoding::for_label(label.as_bytes()).ok_or_else(|| {
        Error::unknown("encoding", label, ["utf-8", "utf-16", "gbk", "big5", "shift_jis", "euc-kr", "windows-1252"])
    })?;
    let (text, used, has_errors) = encoding.decode(bytes);
    if has_errors {
        let line = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default().matches('\n').count() as u32 + 1;
        let help = "save it as UTF-8, or give `sheet` its `encoding`, such as `encoding = \"gbk\"` or `encoding = \"windows-1252\"`";
        return Err(Error::new(format!("it is not {} text", used.name()))
            .with_help(help)
            .with_location(Location::new(path, line)));
    }
    Ok(text.into_owned())
}
