local draw = require("./screen")
local texts = require("./texts")

local VIEW = { size = vector.create(1280, 730), pointer = vector.zero, state = {} }

local function collect(field: string, widgets: { any }, found: { any }): { any }
	for _, widget in widgets do
		table.insert(found, widget[field])
		collect(field, widget.children or {}, found)
	end
	return found
end

test("each of the 46 recipes has a button, and shows its rule once it is chosen", function()
	world:start("kitchen")
	local offered = collect("value", draw(1, VIEW).widgets, {})
	expect.equal(#offered, 46)
	for _, id in offered do
		world:press(1, "recipe", id)
		world:step()
		local shown = collect("text", draw(1, VIEW).widgets, {})
		expect.equal({ id, table.find(shown, texts.of[id].Rule) ~= nil }, { id, true })
	end
end)

test("a dead hero keeps the menu, and is told that he will be back", function()
	world:start("kitchen")
	world:press(1, "recipe", "spell_thief")
	world:step()
	world.data.hero.hp = 0
	local widgets = draw(1, VIEW).widgets
	expect.equal(#collect("value", widgets, {}), 46)
	expect.equal(table.find(collect("text", widgets, {}), "Dead, and back soon") ~= nil, true)
end)
