local skills = require("@fracas/skills")
local stage = require("./stage")

local function charged(id: string, row: skills.Row)
	row.id, row.impacts, row.flat, row.distance = id, "damage", 10, 3
	row.selector, row.angle = "sector", 60
	skills.define(row)
end

define.input("draw", {})
charged("smash", { charge = 1.5, charge_min = 0.5, charge_power = 3, charge_input = "draw", windup = 0.1 })
charged("flick", { charge = 1 })
charged("glare", { charge = 1, aim = "target", targets = "single" })
charged("heave", { charge = 1, windup = 0.1, recovery = 1, next = "follow", earliest = 0.2, latest = 0.5 })
charged("follow", {})

local function seconds_of_hit(): number
	return world:events("hit")[1].tick * world.tick_length
end

for held, wanted in { [0] = { 10, 0.6 }, [0.2] = { 10, 0.6 }, [0.98] = { 20, 1.1 }, [5] = { 30, 1.6 } } do
	test(`a button that is held for {held} s gives {wanted[1]} damage at {wanted[2]} s`, function()
		local caster, foe = stage.caster("smash"), stage.foe(2, 0)
		caster.player = 1
		world:set_input(1, "draw", true)
		caster:cast("smash")
		world:run(held)
		world:set_input(1, "draw", false)
		world:run(2)
		expect.near({ stage.lost(foe)[1], seconds_of_hit() }, wanted)
	end)
end

test("a unit with no player charges in full", function()
	local foe = stage.foe(2, 0)
	stage.caster("smash"):cast("smash")
	world:run(2)
	expect.equal(stage.lost(foe), { 30 })
end)

test("let_go ends a charge, and by default a full one doubles", function()
	local caster, foe = stage.caster("flick"), stage.foe(2, 0)
	expect.equal({ skills.let_go(caster), skills.charge(caster) == nil }, { false, true })
	caster:cast("flick")
	expect.equal({ skills.charge(caster), skills.let_go(caster) }, { 0, true })
	world:run(0.04)
	expect.equal(stage.lost(foe), { 10 })
	caster:cast("flick")
	world:run(0.5)
	expect.near(skills.charge(caster), 0.5)
	world:run(0.5)
	expect.equal({ stage.lost(foe)[1], skills.charge(caster) == nil }, { 30, true })
end)

test("the aim may be steered until the charge ends", function()
	local caster, ahead, behind = stage.caster("smash"), stage.foe(2, 0), stage.foe(-2, 0)
	caster:cast("smash", { target = ahead })
	world:run(1)
	expect.equal(skills.steer(caster, { point = behind.position }), true)
	world:run(0.54)
	expect.equal(skills.steer(caster, { point = ahead.position }), false)
	world:run(1)
	expect.equal(stage.lost(ahead, behind), { 0, 30 })
end)

test("a stun wastes a charge", function()
	local caster, foe = stage.caster("flick"), stage.foe(2, 0)
	caster:cast("flick")
	world:run(0.5)
	caster:add_buff("stun")
	world:run(2)
	expect.equal(stage.lost(foe), { 0 })
end)

test("a named target that is removed during the charge is not replaced", function()
	local other, named = stage.foe(1, 0), stage.foe(2, 0)
	stage.caster("glare"):cast("glare", { target = named })
	named:remove()
	world:run(2)
	expect.equal(stage.lost(other), { 0 })
end)

test("a combo's window is measured from the end of the charge", function()
	local caster, foe = stage.caster("heave"), stage.foe(2, 0)
	skills.press(caster, "heave")
	world:run(0.3)
	expect.equal({ skills.press(caster, "heave") }, { false, "busy" })
	world:run(0.8)
	expect.equal({ skills.press(caster, "heave") }, { false, "early" })
	world:run(0.1)
	skills.press(caster, "heave")
	expect.equal({ stage.casts(), stage.lost(foe) }, { { "heave", "follow" }, { 30 } })
end)
