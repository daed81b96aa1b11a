-- A skill that is aimed at a named target is never spent on someone else.

local skills = require("@fracas/skills")
local stage = require("./stage")

local at = vector.create

local function targeted(id: string, row: skills.Row)
	row.id, row.impacts, row.flat, row.mana, row.windup = id, "damage", 10, 10, 0.5
	row.aim, row.targets, row.selector = row.aim or "target", row.targets or "single", row.selector or "circle"
	skills.define(row)
end

targeted("touch", { distance = 5 })
targeted("drain", { distance = 5, duration = 1, interval = 0.5 })
targeted("shot", { distance = 0.2, travel = 5, speed = 10 })
targeted("spear", { selector = "rectangle", distance = 0.5, width = 0.4, travel = 5, speed = 10 })
targeted("blast", { distance = 5, targets = "group" })
targeted("poke", { distance = 5, aim = "direction" })
targeted("gift", { distance = 0.2, travel = 5, speed = 10, affects = "allies" })
targeted("boulder", { distance = 3, travel = 5, speed = 10 })

local LOSSES = {
	["out of range"] = function(unit)
		unit.position = at(20, 0)
	end,
	dead = function(unit)
		unit.hp = 0
	end,
	gone = function(unit)
		unit:remove()
	end,
	["an ally"] = function(unit)
		unit.team = 1
	end,
}

for loss, lose in LOSSES do
	for _, id in { "touch", "drain", "shot", "spear", "blast" } do
		test(`{id} is refused when its target is {loss}`, function()
			local caster, _, named = stage.caster(id), stage.foe(1, 0), stage.foe(4, 0)
			lose(named)
			expect.equal({ caster:cast(id, { target = named }) }, { false, "condition" })
			expect.equal(caster:resource("mana"), 100)
		end)
	end

	for _, id in { "touch", "drain", "shot", "spear" } do
		test(`{id} spares bystanders when its target is {loss} by the release`, function()
			local in_line, beside, named = stage.foe(2, 0), stage.foe(0, 1), stage.foe(4, 0)
			stage.caster(id):cast(id, { target = named })
			lose(named)
			world:run(3)
			expect.equal(stage.lost(in_line, beside), { 0, 0 })
		end)
	end
end

for _, id in { "shot", "spear" } do
	test(`{id} passes a foe who stands before its target`, function()
		local guard, named = stage.foe(2, 0), stage.foe(4, 0)
		stage.caster(id):cast(id, { target = named })
		world:run(3)
		expect.equal(stage.lost(guard, named), { 0, 10 })
	end)
end

test("a group skill still goes off when its target has died", function()
	local other, named = stage.foe(1, 0), stage.foe(4, 0)
	stage.caster("blast"):cast("blast", { target = named })
	named.hp = 0
	world:run(1)
	expect.equal(stage.lost(other), { 10 })
end)

test("a target only points a skill that is aimed by direction", function()
	local other, named = stage.foe(1, 0), stage.foe(20, 0)
	stage.caster("poke"):cast("poke", { target = named })
	world:run(1)
	expect.equal(stage.lost(other, named), { 10, 0 })
end)

test("a shot for an ally passes over its caster, unless they are its target", function()
	local caster, ally = stage.caster("gift"), stage.caster()
	ally.position = at(3, 0)
	caster:cast("gift")
	world:run(2)
	expect.equal(stage.lost(caster, ally), { 0, 10 })
	caster:cast("gift", { target = caster })
	world:run(2)
	expect.equal(stage.lost(caster, ally), { 10, 10 })
end)

test("a shot that starts on top of several takes its target", function()
	local older, named = stage.foe(1, 0), stage.foe(2, 0)
	stage.caster("boulder"):cast("boulder", { target = named })
	world:run(2)
	expect.equal(stage.lost(older, named), { 0, 10 })
end)
