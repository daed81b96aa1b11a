local skills = require("@fracas/skills")
local stage = require("./stage")

local at = vector.create

local function hurting(id: string, row: skills.Row)
	row.id, row.impacts, row.flat = id, "damage", 10
	skills.define(row)
end

hurting("nova", { aim = "self", selector = "circle", distance = 2 })
hurting("cone", { selector = "sector", distance = 3, angle = 90, windup = 0.2 })
hurting("line", { selector = "rectangle", distance = 4, width = 1 })
hurting("zap", { aim = "target", targets = "single", selector = "circle", distance = 5, windup = 0.5, mana = 10 })
hurting("bomb", { aim = "location", range = 5, selector = "circle", distance = 1, windup = 0.2 })
hurting("bane", { aim = "self", selector = "circle", distance = 5, tags = "undead demon" })
hurting("quake", { aim = "self", selector = "circle", distance = 5, affects = "all" })
skills.define({
	id = "cure",
	aim = "target",
	targets = "single",
	affects = "allies",
	selector = "circle",
	distance = 5,
	impacts = "heal",
	flat = 10,
})

test("a circle takes foes on every side, and no ally", function()
	local caster, ally = stage.caster("nova"), stage.caster()
	local front, back, far = stage.foe(1.9, 0), stage.foe(-1.9, 0), stage.foe(0, 2.2)
	caster:cast("nova")
	expect.equal(stage.lost(front, back, far, ally, caster), { 10, 10, 0, 0, 0 })
end)

test("a sector is bounded by distance and angle", function()
	local inside, wide, far = stage.foe(1.8, 2), stage.foe(2, 1.7), stage.foe(0, 3.2)
	stage.caster("cone"):cast("cone", { direction = at(0, 1) })
	world:run(0.2)
	expect.equal(stage.lost(inside, wide, far), { 10, 0, 0 })
end)

test("a rectangle starts at the caster", function()
	local inside, wide, far, behind = stage.foe(3.9, 0.4), stage.foe(2, 0.7), stage.foe(4.2, 0), stage.foe(-0.3, 0)
	stage.caster("line"):cast("line")
	expect.equal(stage.lost(inside, wide, far, behind), { 10, 0, 0, 0 })
end)

test("the aim does not follow a target during the wind-up", function()
	local foe = stage.foe(2, 0)
	stage.caster("cone"):cast("cone", { target = foe })
	foe.position = at(-2, 0)
	world:run(1)
	expect.equal(stage.lost(foe), { 0 })
end)

test("aiming at a target turns to the nearest and marks it", function()
	local caster, far, near = stage.caster("zap"), stage.foe(3, 0), stage.foe(0, -2)
	caster:cast("zap")
	expect.near(caster.facing, at(0, -1), 1e-6)
	expect.equal(caster.target, near)
	expect.equal(world:events("cue")[1].name, "fracas.skills.mark")
	world:run(1)
	expect.equal(stage.lost(near, far), { 10, 0 })
end)

test("with none named, the target is chosen again at release", function()
	local marked, other = stage.foe(2, 0), stage.foe(3, 0)
	stage.caster("zap"):cast("zap")
	other.position = at(1, 0)
	world:run(1)
	expect.equal(stage.lost(marked, other), { 0, 10 })
end)

test("a named target comes before the nearest", function()
	local caster, near, named = stage.caster("zap"), stage.foe(1, 0), stage.foe(4, 0)
	caster:cast("zap", { target = named })
	world:run(1)
	expect.equal(stage.lost(near, named), { 0, 10 })
end)

test("with no target in reach nothing is spent", function()
	local caster = stage.caster("zap")
	stage.foe(5.2, 0)
	expect.equal({ caster:cast("zap") }, { false, "condition" })
	expect.equal(caster:resource("mana"), 100)
end)

test("a location is pulled in to the range", function()
	local edge, aimed = stage.foe(0, 5), stage.foe(0, 9)
	stage.caster("bomb"):cast("bomb", { point = at(0, 9) })
	world:run(1)
	expect.equal(stage.lost(edge, aimed), { 10, 0 })
end)

test("a location may be underfoot, and with none given is straight ahead", function()
	local caster, near, ahead = stage.caster("bomb"), stage.foe(0.5, 0), stage.foe(5, 0)
	caster:cast("bomb", { point = at(0, 0) })
	world:run(1)
	expect.equal(stage.lost(near, ahead), { 10, 0 })
	caster:cast("bomb")
	world:run(1)
	expect.equal(stage.lost(near, ahead), { 10, 10 })
end)

test("a target needs any one of the tags", function()
	local imp, beast = world:spawn("figure", { team = 2, tags = { "demon" } }), stage.foe(1, 0)
	stage.caster("bane"):cast("bane")
	expect.equal(stage.lost(imp, beast), { 10, 0 })
end)

test("a skill that affects all includes its caster", function()
	local caster, foe = stage.caster("quake"), stage.foe(1, 0)
	caster:cast("quake")
	expect.equal(stage.lost(caster, foe), { 10, 10 })
end)

test("a skill for one ally falls on its caster only when alone", function()
	local caster, ally = stage.caster("cure"), stage.caster()
	caster.hp, ally.hp, ally.position = 900, 900, at(2, 0)
	caster:cast("cure")
	expect.equal(stage.lost(caster, ally), { 100, 90 })
	ally.position = at(9, 0)
	caster:cast("cure")
	expect.equal(stage.lost(caster, ally), { 90, 90 })
end)
