//! From a file's bytes to the cells that are not blank.

use super::Options;
use super::cell::Cell;
use fracas_core::{Error, Location, Result};

pub(super) const MOST_CELLS: u64 = 5_000_000;

#[derive(Default)]
pub(super) struct Grid {
    /// Each row's number, from 1, and its cells by column, from 0.
    pub(super) rows: Vec<(u32, Vec<(u32, Cell)>)>,
    pub(super) tab: Option<String>,
    pub(super) decimal_comma: bool,
    /// False for JSON, which has items instead.
    pub(super) has_cells: bool,
    /// How many fields each row of a text file has, blank or not.
    widths: std::collections::BTreeMap<u32, u32>,
    width: u32,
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
}

pub(super) fn read(path: &str, bytes: &[u8], options: &Options) -> Result<Grid> {
    let extension = path.rsplit_once('.').unwrap_or_default().1.to_lowercase();
    let is_workbook = matches!(extension.as_str(), "xlsx" | "xlsm" | "xls" | "ods");
    match extension.as_str() {
        _ if is_workbook => super::workbook::read(bytes, options),
        "csv" | "tsv" | "txt" | "json" if options.tab.is_some() => {
            Err(Error::new("it has no tabs, so `tab` cannot be used"))
        }
        "csv" | "tsv" | "txt" => separated(&decode(path, bytes, options)?, options),
        "json" => json(&decode(path, bytes, options)?, options),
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

fn separated(text: &str, options: &Options) -> Result<Grid> {
    let mut best: Option<(usize, Grid)> = None;
    for separator in *b",;\t" {
        let grid = split(text, separator)?;
        let found = grid.best_header(&options.columns).map_or(0, |(_, count)| count);
        if found == options.columns.len() {
            return check_widths(grid, options);
        }
        best = best.filter(|(most, _)| *most >= found).or(Some((found, grid)));
    }
    Ok(best.map(|(_, grid)| grid).unwrap_or_default())
}

fn split(text: &str, separator: u8) -> Result<Grid> {
    let mut grid = Grid { decimal_comma: separator == b';', has_cells: true, ..Grid::default() };
    // The reader passes over empty lines, which a spreadsheet counts as rows.
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut reader =
        csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let (mut record, mut row, mut start) = (csv::StringRecord::new(), 0, 0);
    while reader.read_record(&mut record).map_err(|error| Error::new(error.to_string()))? {
        let end = reader.position().byte() as usize;
        let raw = &text.as_bytes()[start..end];
        row += 1 + raw.iter().take_while(|byte| **byte == b'\n').count() as u32;
        let is_unclosed = end == text.len()
            && raw.iter().filter(|byte| **byte == b'"').count() % 2 == 1
            && record.iter().any(|field| field.trim_end().contains('\n'));
        for (column, field) in record.iter().enumerate() {
            let cell = if is_unclosed {
                Some(Cell::Unusable("part of a row with a quotation mark that is never closed".into()))
            } else {
                Cell::text(field)
            };
            grid.add(row, column as u32, cell)?;
        }
        grid.widths.insert(row, record.len() as u32);
        start = end;
    }
    Ok(grid)
}

/// A number written `2,5` between commas would shift the rest of its row into the wrong columns.
fn check_widths(grid: Grid, options: &Options) -> Result<Grid> {
    let header = grid.best_header(&options.columns).map_or(0, |(index, _)| index);
    let is_data = |(row, cells): &&(u32, Vec<(u32, Cell)>)| {
        *row >= options.first_row
            && !matches!(cells.first(), Some((_, Cell::Text(text))) if text.trim_start().starts_with('#'))
    };
    let width = grid.widths.get(&grid.rows[header].0).copied().unwrap_or(u32::MAX);
    match grid.rows[header + 1..]
        .iter()
        .filter(is_data)
        .find_map(|(row, cells)| cells.last().filter(|(column, _)| *column >= width).map(|(column, _)| (*column, *row)))
    {
        Some((column, row)) => {
            Err(Error::new(format!("cell {} lies beyond the header's last column", super::cell_name(column, row)))
                .with_help("put quotation marks round a cell that holds the separator"))
        }
        None => Ok(grid),
    }
}

fn json(text: &str, options: &Options) -> Result<Grid> {
    use serde_json::Value as Json;
    let items: Vec<serde_json::Map<String, Json>> = serde_json::from_str(text)
        .map_err(|error| Error::new(format!("it is not a JSON array of objects: {error}")))?;
    let header =
        options.columns.iter().enumerate().map(|(index, column)| (index as u32, Cell::Text(column.name.clone())));
    let mut grid = Grid { rows: vec![(0, header.collect())], ..Grid::default() };
    for (index, item) in items.iter().enumerate() {
        grid.rows.push((index as u32 + 1, Vec::new()));
        for (place, column) in options.columns.iter().enumerate() {
            let cell = item.iter().find(|(key, _)| Cell::Text((*key).clone()).is_named(&column.name)).and_then(
                |(_, value)| match value {
                    Json::Null => None,
                    Json::Bool(value) => Some(Cell::Bool(*value)),
                    Json::Number(number) => number.as_f64().map(Cell::Number),
                    Json::String(text) => Cell::text(text),
                    Json::Array(_) | Json::Object(_) => Some(Cell::Unusable("a list or an object".into())),
                },
            );
            grid.add(index as u32 + 1, place as u32, cell)?;
        }
    }
    Ok(grid)
}
