//! From CSV or TSV to the cells that are not blank.

use super::Options;
use super::cell::{Cell, Decimals, could_mark_thousands};
use super::formats::Grid;
use fracas_core::{Error, Result};

/// What a spreadsheet writes in place of a formula that has failed.
const ERRORS: [&str; 12] = [
    "#REF!",
    "#N/A",
    "#DIV/0!",
    "#VALUE!",
    "#NAME?",
    "#NUM!",
    "#NULL!",
    "#SPILL!",
    "#CALC!",
    "#ERROR!",
    "#BLOCKED!",
    "#GETTING_DATA",
];

pub(super) fn read(text: &str, options: &Options) -> Result<Grid> {
    // The reader passes over empty lines, which a spreadsheet counts as rows.
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut best: Option<(usize, Grid)> = None;
    for separator in [',', ';', '\t'] {
        let grid = split(&text, separator, options.is_recorded)?.turned_for(options);
        let found = grid.best_header(&options.columns).map_or(0, |(_, count)| count);
        if found == options.columns.len() {
            return Ok(grid);
        }
        best = best.filter(|(most, _)| *most >= found).or(Some((found, grid)));
    }
    Ok(best.map(|(_, grid)| grid).unwrap_or_default())
}

fn split(text: &str, separator: char, is_recorded: bool) -> Result<Grid> {
    let mut grid = Grid { has_cells: true, ..Grid::default() };
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let mut row = 0;
    let mut start = 0;
    let mut has_point = is_recorded;
    while reader.read_record(&mut record).map_err(|error| Error::new(error.to_string()))? {
        let end = reader.position().byte() as usize;
        let mut raw = text[start..end].trim_start_matches('\n');
        row += 1 + (end - start - raw.len()) as u32;
        let is_many_records = !is_recorded && reads_as_records(raw, separator, record.len());
        for (column, field) in record.iter().enumerate() {
            let is_sound = is_recorded || take_field(&mut raw, separator);
            if field.trim_end().contains('\n') && (!is_sound || is_many_records) {
                grid.stray_quote.get_or_insert((row, column as u32));
            }
            let cell = if !is_sound {
                Some(Cell::Unusable("a stray quotation mark".into()))
            } else if !is_recorded && ERRORS.contains(&field.trim()) {
                Some(Cell::Unusable(format!("the error {}", field.trim())))
            } else {
                Cell::text(field)
            };
            let number = field.trim().trim_end_matches('%');
            has_point |= number.contains('.') && number.parse::<f64>().is_ok() && !could_mark_thousands(number);
            grid.add(row, column as u32, cell)?;
        }
        grid.widths.insert(row, record.len() as u32);
        start = end;
    }
    // A tab says nothing of the language that wrote the file, but another number in it may.
    grid.decimals = match separator {
        ';' => Decimals::Comma,
        '\t' if !has_point => Decimals::Unknown,
        _ => Decimals::Point,
    };
    Ok(grid)
}

/// Moves past one field as the reader did, and gives whether its quotation marks are in order. The reader never says.
fn take_field(raw: &mut &str, separator: char) -> bool {
    let mut is_closed = true;
    let is_quoted = raw.starts_with('"');
    if is_quoted {
        loop {
            let Some((_, rest)) = raw[1..].split_once('"') else {
                *raw = "";
                is_closed = false;
                break;
            };
            *raw = rest;
            if !raw.starts_with('"') {
                break;
            }
        }
    }
    let (rest_of_field, rest) = raw.split_once(separator).unwrap_or((raw, ""));
    *raw = rest;
    // An inch mark within a field is plain text.
    if is_quoted { is_closed && rest_of_field.trim().is_empty() } else { !rest_of_field.trim_start().starts_with('"') }
}

/// An opening quotation mark and an inch mark some rows below it make a sound cell of all between. What gives them away
/// is that each line has just the fields of a record, and none of the spaces of a sentence.
fn reads_as_records(raw: &str, separator: char, width: usize) -> bool {
    let is_record = |line: &str| {
        let mut fields = line.split(separator);
        fields.clone().count() == width
            && fields.next().is_some_and(|first| !first.contains(' '))
            && fields.all(|field| !field.starts_with(' '))
    };
    width > 1 && raw.trim_end().contains('\n') && raw.lines().filter(|line| !line.is_empty()).all(is_record)
}
