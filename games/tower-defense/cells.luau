-- What the sheets' loaders share.
local cells = {}

export type Row = { [string]: any }

-- The type of a column that names one of `choices`.
function cells.one_of(choices: { [string]: any }): string
	local names = {}
	for name in choices do
		table.insert(names, name)
	end
	return table.concat(names, "|")
end

-- A cell that this kind of row cannot do without.
function cells.need(row: Row, column: string): any
	if row[column] == nil then
		error(`the row "{row.id}" needs a value in the column "{column}"`, 2)
	end
	return row[column]
end

-- The entry of `choices` that a cell names.
function cells.choose<T>(row: Row, column: string, choices: { [string]: T }, default: string?): T
	local chosen = choices[row[column] or default]
	if chosen == nil then
		local names = {}
		for name in choices do
			table.insert(names, name)
		end
		local label = row.id or row.wave
		error(`the row "{label}" has {column} "{row[column]}", which is none of {table.concat(names, ", ")}`, 2)
	end
	return chosen
end

return cells
