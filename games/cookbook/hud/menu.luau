-- The menu: every recipe at once, under its folder, in two columns.

local menu = require("../kitchen/menu")
local paint = require("../looks/paint")
local sketch = require("@fracas/shapes")
local texts = require("./texts")

local COLUMN, GAP = 118, 2

local rows = {}
for index, recipe in menu.recipes do
	if index == 1 or recipe.folder ~= menu.recipes[index - 1].folder then
		table.insert(rows, { heading = texts.spoken(recipe.folder) })
	end
	table.insert(rows, { recipe = recipe })
end

-- The second column starts at the first heading past the middle.
local split = #rows // 2
while not rows[split].heading do
	split += 1
end

local function widget(height: number): paint.Shape
	local size = vector.create(COLUMN, math.clamp((height - 16) / split - GAP, 10, 26))
	local columns, font_size = { {}, {} }, math.min(13, size.y - 2)
	for index, row in rows do
		local recipe, entry = row.recipe, { size = size, font_size = font_size }
		if recipe then
			local is_chosen = recipe.id == world.data.recipe
			entry = sketch.with(entry, {
				kind = "button",
				text = recipe.title,
				input = "recipe",
				value = recipe.id,
				tooltip = texts.of[recipe.id].Rule,
				color = if is_chosen then paint.GOLD else "#343a4a",
				background = if is_chosen then "#6a5220" else "#242936",
			})
		else
			entry =
				sketch.with(entry, { text = row.heading, color = paint.GOLD, offset = vector.create(2, size.y * 0.2) })
		end
		table.insert(columns[if index < split then 1 else 2], entry)
	end
	return {
		kind = "row",
		background = paint.PANEL,
		children = {
			{ kind = "column", gap = GAP, children = columns[1], size = vector.create(0, height - 16) },
			{ kind = "column", gap = GAP, children = columns[2], size = vector.create(0, height - 16) },
		},
	}
end

return { widget = widget, WIDTH = 2 * COLUMN + 22 }
