-- Turns both sheets into skills. A row with a `key` is on the hero's bar, in the sheet's order.

local skills = require("@fracas/skills")
require("./parts")

skills.column("key", "string?")

local bar: { string } = {}
local all: { string } = {}

for _, path in { "./hero.csv", "./monsters.csv" } do
	for _, row in sheet(path, { columns = skills.columns() }) do
		skills.define(row)
		table.insert(all, row.id)
		if row.key then
			define.input(row.id, { label = row.name, keys = { row.key } })
			table.insert(bar, row.id)
		end
	end
end

return { bar = bar, all = all }
