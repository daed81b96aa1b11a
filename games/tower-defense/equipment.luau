-- A piece of equipment is a row. It grants its buffs while it is worn, and the hero wears one in each slot.
local COLUMNS =
	{ id = "string", name = "string", slot = "string", price = "integer", buffs = "buff[]", color = "string?" }

local equipment = { rows = {}, list = {} }

for _, row in sheet("./sheets/equipment.csv", { columns = COLUMNS }) do
	define.item(row.id, { slot = row.slot, buffs = row.buffs })
	equipment.rows[row.id] = row
	table.insert(equipment.list, row)
end

return equipment
