//! Values as bytes: a tag, and then what that kind holds, in little-endian order. JSON would lose infinities, vectors,
//! handles and keys that are not text. `hosts/js/src/wire.ts` is the other end.

use fracas_core::{Error, Id, Name, Result, Table, Value};

const NIL: u8 = 0;
const FALSE: u8 = 1;
const TRUE: u8 = 2;
const NUMBER: u8 = 3;
const TEXT: u8 = 4;
const VECTOR: u8 = 5;
const ID: u8 = 6;
const LIST: u8 = 7;
const TABLE: u8 = 8;
const BYTES: u8 = 9;

#[derive(Default)]
pub(crate) struct Writer(Vec<u8>);

impl Writer {
    pub(crate) fn begin(&mut self, has_worked: bool) {
        self.0.clear();
        self.0.extend([0; 4]);
        self.value(&has_worked.into());
    }

    pub(crate) fn finish(&mut self) -> *const u8 {
        let length = self.0.len() as u32;
        self.0[..4].copy_from_slice(&length.to_le_bytes());
        self.0.as_ptr()
    }

    fn counted(&mut self, tag: u8, count: usize) {
        self.0.push(tag);
        self.0.extend((count as u32).to_le_bytes());
    }

    /// Its items are to follow.
    pub(crate) fn list(&mut self, count: usize) {
        self.counted(LIST, count);
    }

    pub(crate) fn bytes(&mut self, bytes: &[u8]) {
        self.counted(BYTES, bytes.len());
        self.0.extend(bytes);
    }

    pub(crate) fn put(&mut self, value: impl Into<Value>) {
        self.value(&value.into());
    }

    pub(crate) fn value(&mut self, value: &Value) {
        match value {
            Value::Bool(flag) => self.0.push(if *flag { TRUE } else { FALSE }),
            Value::Number(number) => {
                self.0.push(NUMBER);
                self.0.extend(number.to_le_bytes());
            }
            Value::Text(text) => {
                self.counted(TEXT, text.len());
                self.0.extend(text.as_bytes());
            }
            Value::Vector(parts) => {
                self.0.push(VECTOR);
                self.0.extend(parts.iter().flat_map(|part| part.to_le_bytes()));
            }
            Value::Id(id) => {
                self.0.push(ID);
                self.0.extend(u64::from(*id).to_le_bytes());
            }
            Value::Table(table) => self.table(table),
            // A function cannot cross.
            _ => self.0.push(NIL),
        }
    }

    fn table(&mut self, table: &Table) {
        if table.keyed().is_empty() && !table.is_empty() {
            self.list(table.list().len());
            for item in table.list() {
                self.value(item);
            }
            return;
        }
        self.counted(TABLE, table.list().len() + table.keyed().len());
        for (key, value) in table.entries() {
            self.value(&key);
            self.value(value);
        }
    }
}

/// A call's arguments, read in turn. Those that were left out are nil.
pub(crate) struct Arguments<'a>(&'a [u8]);

fn garbled() -> Error {
    Error::new("the request is garbled: the script and the WebAssembly module are from different versions")
}

impl<'a> Arguments<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Arguments<'a> {
        Arguments(bytes)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn fixed<const N: usize>(&mut self) -> Result<[u8; N]> {
        let (first, rest) = self.0.split_first_chunk().ok_or_else(garbled)?;
        self.0 = rest;
        Ok(*first)
    }

    fn count(&mut self) -> Result<usize> {
        self.fixed().map(|bytes| u32::from_le_bytes(bytes) as usize)
    }

    fn run(&mut self) -> Result<&'a [u8]> {
        let length = self.count()?;
        self.0.split_off(..length).ok_or_else(garbled)
    }

    pub(crate) fn value(&mut self) -> Result<Value> {
        let Some(tag) = self.0.split_off_first() else { return Ok(Value::Nil) };
        Ok(match *tag {
            NIL => Value::Nil,
            FALSE => false.into(),
            TRUE => true.into(),
            NUMBER => f64::from_le_bytes(self.fixed()?).into(),
            TEXT => str::from_utf8(self.run()?).map_err(|_| garbled())?.into(),
            VECTOR => Value::Vector([self.fixed()?, self.fixed()?, self.fixed()?].map(f32::from_le_bytes)),
            ID => Id::try_from(u64::from_le_bytes(self.fixed()?))?.into(),
            LIST => (0..self.count()?).map(|_| self.value()).collect::<Result<Vec<_>>>()?.into(),
            TABLE => {
                let entries = (0..self.count()?).map(|_| Ok((self.value()?, self.value()?)));
                entries.collect::<Result<Table>>()?.into()
            }
            BYTES => return Err(Error::new("bytes are no value that a fight can hold")),
            _ => return Err(garbled()),
        })
    }

    pub(crate) fn bytes(&mut self) -> Result<&'a [u8]> {
        self.0 = self.0.strip_prefix(&[BYTES]).ok_or_else(|| Error::new("this takes a Uint8Array"))?;
        self.run()
    }

    pub(crate) fn optional_text(&mut self) -> Result<Option<Name>> {
        match self.value()? {
            Value::Nil => Ok(None),
            Value::Text(text) => Ok(Some(text)),
            other => Err(Error::expected("a string", &other).about("the argument")),
        }
    }

    pub(crate) fn text(&mut self) -> Result<Name> {
        self.optional_text()?.ok_or_else(|| Error::expected("a string", &Value::Nil).about("the argument"))
    }

    pub(crate) fn number(&mut self) -> Result<f64> {
        let value = self.value()?;
        value.as_number().ok_or_else(|| Error::expected("a number", &value).about("the argument"))
    }

    /// One too large for a number comes as its digits.
    pub(crate) fn whole(&mut self) -> Result<u64> {
        whole(&self.value()?).map_err(|error| error.about("the argument"))
    }

    pub(crate) fn seed(&mut self) -> Result<u64> {
        whole(&self.value()?).map_err(|error| error.about("the seed"))
    }

    pub(crate) fn flag(&mut self) -> Result<bool> {
        self.value().map(|value| value.is_truthy())
    }

    pub(crate) fn id(&mut self) -> Result<Id> {
        let value = self.value()?;
        value.as_id().ok_or_else(|| Error::expected("a handle", &value).about("the argument"))
    }

    pub(crate) fn rest(&mut self) -> Result<Vec<Value>> {
        std::iter::from_fn(|| (!self.is_empty()).then(|| self.value())).collect()
    }
}

pub(crate) fn whole(value: &Value) -> Result<u64> {
    let exact = value.as_number().filter(|number| *number == *number as u64 as f64).map(|number| number as u64);
    let read = exact.or_else(|| value.as_str()?.parse().ok());
    read.ok_or_else(|| Error::expected("a whole number, 0 or more", value))
}
