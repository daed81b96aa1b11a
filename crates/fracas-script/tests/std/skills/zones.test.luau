-- A lasting skill is a real area.

local skills = require("@fracas/skills")
local stage = require("./stage")

local function nearby(strike: skills.Strike): { Unit }
	return world:units({ center = strike.position, radius = 3 })
end

skills.selector("nearby", nearby)
skills.selector("outlined", {
	select = nearby,
	outline = function()
		return { radius = 3 }
	end,
})

local function lasting(id: string, row: skills.Row)
	row.id, row.impacts, row.flat = id, "damage", 10
	row.duration, row.interval = 1, row.interval or 0.5
	skills.define(row)
end

define.buff("above_areas", { immune = { "areas" } })
define.buff("above_bullets", { immune = { "bullets" } })

for _, selector in { "circle", "sector", "rectangle", "nearby", "outlined" } do
	local id = `{selector}_zone`
	lasting(id, { selector = selector, distance = 3, angle = 90, width = 1 })

	test(`a {selector} zone holds those that it affects`, function()
		local caster, inside, outside = stage.caster(id), stage.foe(2, 0), stage.foe(5, 0)
		caster:cast(id)
		local area = world:areas(`fracas.skills.{id}`)[1]
		expect.equal(area:units(), { inside })
		inside.position, outside.position = outside.position, inside.position
		world:run(0.6)
		expect.equal({ area:units(), stage.lost(inside, outside) }, { { outside }, { 10, 10 } })
	end)

	test(`immunity to areas protects from a {selector} zone, and immunity to bullets does not`, function()
		local safe, unsafe = stage.foe(1, 0), stage.foe(2, 0)
		safe:add_buff("above_areas")
		unsafe:add_buff("above_bullets")
		stage.caster(id):cast(id)
		expect.equal(world:areas()[1]:units(), { unsafe })
		world:run(2)
		expect.equal(stage.lost(safe, unsafe), { 0, 20 })
	end)

	test(`a {selector} zone that changes hands acts for its new caster`, function()
		local caster, foe = stage.caster(id), stage.foe(2, 0)
		caster:cast(id)
		world:areas()[1].caster = foe
		world:run(2)
		expect.equal({ stage.lost(caster, foe), world:events("hit")[2].source }, { { 10, 10 }, foe })
	end)
end

lasting("leech", { selector = "circle", distance = 3, targets = "single" })
lasting("hallow", { selector = "circle", distance = 3, tags = "undead" })
lasting("fever", { affects = "self", aim = "self" })
lasting("elevenths", { selector = "circle", distance = 3, interval = 1 / 11 })
skills.define({ id = "flash", selector = "circle", distance = 3, impacts = "damage", flat = 10 })

test("a single zone takes its nearest member", function()
	local far, near, immune = stage.foe(2, 0), stage.foe(1, 0), stage.foe(0.5, 0)
	immune:add_buff("above_areas")
	stage.caster("leech"):cast("leech")
	world:run(2)
	expect.equal(stage.lost(far, near, immune), { 0, 20, 0 })
end)

test("a zone holds only those with its tags", function()
	local ghost, _ = world:spawn("figure", { team = 2, tags = { "undead" } }), stage.foe(1, 0)
	stage.caster("hallow"):cast("hallow")
	expect.equal(world:areas()[1]:units(), { ghost })
end)

test("a zone for its caster holds only them", function()
	local caster, ally = stage.caster("fever"), stage.caster()
	caster:cast("fever")
	expect.equal(world:areas()[1]:units(), { caster })
	world:run(2)
	expect.equal(stage.lost(caster, ally), { 20, 0 })
end)

test("a rounded interval adds no pulse at the very end", function()
	local foe = stage.foe(1, 0)
	stage.caster("elevenths"):cast("elevenths")
	world:run(2)
	expect.equal(stage.lost(foe), { 110 })
end)

test("an instant skill is neither an area nor a bullet", function()
	local foe = world:spawn("figure", { team = 2, buffs = { "above_areas", "above_bullets" } })
	stage.caster("flash"):cast("flash")
	expect.equal(stage.lost(foe), { 10 })
end)
