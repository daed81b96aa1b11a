-- Modifiers that replace a value, and resources that keep their share.
define.game({
	stats = { speed = 4, max_mana = 100 },
	resources = { hp = { max = "max_hp", keeps_share = true }, mana = { max = "max_mana", keeps_share = true } },
})
define.unit("hero", { stats = { max_hp = { 100, 300 } } })
define.item("boots", { stats = { speed = 1 } })
define.buff("hasted", { modifiers = { { stat = "speed", set = 9 } } })
define.buff("hexed", { priority = 1, modifiers = { { stat = "speed", set = 1 } } })
define.buff("rooted", { modifiers = { { stat = "speed", set = 0, priority = 2 } } })
define.buff("crawling", { modifiers = { { stat = "speed", set = 2 } } })
define.buff("wolf", { max_stacks = 3, modifiers = { { stat = "speed", base = 7 } } })
define.buff("swift", { modifiers = { { stat = "speed", percent = 0.5 } } })
define.buff("giant", { duration = 1, modifiers = { { stat = "max_hp", multiply = 3 } } })
define.buff("drained", { duration = 1, modifiers = { { stat = "max_mana", set = 0 } } })

local function speed(...)
	return world:spawn("hero", { buffs = { ... } }):stat("speed")
end

test("the set with the highest priority counts, and then the newest", function()
	expect.equal({ speed("hexed", "hasted"), speed("rooted", "hexed"), speed("hasted", "crawling") }, { 1, 0, 2 })
end)

test("base replaces the unit's own, under equipment and the other modifiers", function()
	local unit = world:spawn("hero", { items = { "boots" }, buffs = { "swift" } })
	unit:add_buff("wolf", { stacks = 3 })
	expect.equal({ unit:stat("speed"), unit:base_stat("speed"), speed("hasted", "wolf") }, { 12, 4, 9 })
	expect.equal(string.find(unit:explain_stat("speed"), "wolf") ~= nil, true)
end)

test("a resource keeps its share as its maximum rises and falls", function()
	local unit = world:spawn("hero")
	unit.hp = 10
	unit:add_buff("giant")
	expect.equal(unit.hp, 30)
	world:run(1)
	expect.equal(unit.hp, 10)
	unit.level = 2
	expect.equal(unit.hp, 30)
end)

test("a resource's share outlasts a maximum of 0", function()
	local unit = world:spawn("hero")
	unit:set_resource("mana", 40)
	unit:add_buff("drained")
	world:run(1)
	expect.equal(unit:resource("mana"), 40)
end)
