//! From an xlsx, xls or ods file to the cells that are not blank.

use super::Options;
use super::cell::Cell;
use super::formats::{Grid, MOST_CELLS, Merge};
use super::ods;
use calamine::{Data, Dimensions, Reader, SheetType, SheetVisible, Sheets, Xls, XlsError, XlsOptions};
use fracas_core::{Error, Result};
use std::collections::BTreeMap;
use std::io::Cursor;

fn damaged(cause: &dyn std::fmt::Display) -> Error {
    Error::new(format!("it cannot be read as a workbook: {cause}"))
}

fn open(bytes: &[u8]) -> Result<Sheets<Cursor<&[u8]>>> {
    let too_large =
        || Error::new("its tabs span more than 5 million cells").with_help("delete what lies far from the tables");
    let mut options = XlsOptions::default();
    options.max_cells = MOST_CELLS as usize;
    match Xls::new_with_options(Cursor::new(bytes), options) {
        Ok(book) => Ok(Sheets::Xls(book)),
        Err(XlsError::CellLimitExceeded { .. }) => Err(too_large()),
        Err(_) if ods::scan(bytes, "").is_some_and(|scan| scan.extent > MOST_CELLS) => Err(too_large()),
        Err(_) => calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(|error| damaged(&error)),
    }
}

fn from_data(data: Data) -> Option<Cell> {
    match data {
        Data::Empty => None,
        Data::String(text) => Cell::text(&text),
        Data::Float(number) => Some(Cell::Number(number)),
        Data::Int(number) => Some(Cell::Number(number as f64)),
        Data::Bool(value) => Some(Cell::Bool(value)),
        Data::Error(error) => Some(Cell::Unusable(format!("the error {error}"))),
        _ => Some(Cell::Unusable("a date or a time".into())),
    }
}

pub(super) fn read(bytes: &[u8], options: &Options) -> Result<Grid> {
    let mut book = open(bytes)?;
    let tabs = book.sheet_names();
    let shown = book
        .sheets_metadata()
        .iter()
        .find(|tab| tab.visible == SheetVisible::Visible && tab.typ == SheetType::WorkSheet);
    let wanted = options.tab.as_ref().or(shown.map(|tab| &tab.name));
    let found = tabs.iter().find(|tab| wanted.is_none_or(|wanted| wanted == *tab));
    let loosely = || {
        tabs.iter().find(|tab| options.tab.as_ref().is_some_and(|wanted| Cell::Text((*tab).clone()).is_named(wanted)))
    };
    let tab = found.or_else(loosely).ok_or_else(|| {
        Error::unknown("tab", options.tab.as_deref().unwrap_or_default(), tabs.iter().map(String::as_str))
    })?;
    let mut grid = Grid::of_tab(tab);
    if let Sheets::Xlsx(book) = &mut book {
        grid.merges = merges(book.merge_cells_by_sheet_name(tab).map_err(|error| damaged(&error))?);
        // Cell by cell, since a range would set aside room for every cell between two that are far apart.
        let mut cells = book.worksheet_cells_reader(tab).map_err(|error| damaged(&error))?;
        while let Some(cell) = cells.next_cell_with_formula().map_err(|error| damaged(&error))? {
            let is_unsaved = cell.formula.is_some() && cell.value == calamine::DataRef::Empty;
            let value = if is_unsaved { Some(unsaved()) } else { from_data(cell.value.into()) };
            grid.add(cell.pos.0.saturating_add(1), cell.pos.1, value)?;
        }
        return Ok(grid);
    }

    let range = book.worksheet_range(tab).map_err(|error| damaged(&error))?;
    let (top, left) = range.start().unwrap_or_default();
    let mut cells: BTreeMap<(u32, u32), Cell> = (range.used_cells())
        .filter_map(|(row, column, data)| {
            Some(((top + row as u32 + 1, left + column as u32), from_data(data.clone())?))
        })
        .collect();
    let mut without_values = Vec::new();
    if let Sheets::Xls(book) = &mut book {
        grid.merges = merges(book.merge_cells_by_sheet_name(tab).map_err(|error| damaged(&error))?);
        let formulas = book.worksheet_formula(tab).map_err(|error| damaged(&error))?;
        let (top, left) = formulas.start().unwrap_or_default();
        without_values
            .extend(formulas.used_cells().map(|(row, column, _)| (top + row as u32 + 1, left + column as u32)));
        // This format writes no value as empty text, which a formula may also give. But then others have values.
        if without_values.iter().any(|place| cells.contains_key(place)) {
            without_values.clear();
        }
    } else if let Some(scan) = ods::scan(bytes, tab) {
        grid.merges = scan.merges;
        without_values = scan.without_values;
    }
    cells.extend(without_values.into_iter().filter(|_| !options.is_recorded).map(|place| (place, unsaved())));
    for ((row, column), cell) in cells {
        grid.add(row, column, Some(cell))?;
    }
    Ok(grid)
}

fn unsaved() -> Cell {
    Cell::Unusable("a formula with no saved value; open the file in a spreadsheet program and save it".into())
}

fn merges(regions: Vec<Dimensions>) -> Vec<Merge> {
    let merge = |Dimensions { start, end }| Merge {
        top: start.0.saturating_add(1),
        left: start.1,
        bottom: end.0.saturating_add(1),
        right: end.1,
    };
    regions.into_iter().map(merge).collect()
}
