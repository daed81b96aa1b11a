local skills = require("@fracas/skills")
local stage = require("./stage")

local columns, all = {}, skills.columns()
for name in string.gmatch("id selector distance impacts flat per_level ratio mana cooldown animation hit_cue", "%S+") do
	columns[name] = all[name]
end
for _, row in sheet("./rows.csv", { columns = columns }) do
	skills.define(row)
end

skills.selector("farthest", function(strike)
	local units = world:units({ center = strike.position })
	return { units[#units] }
end)
skills.column("growth", "number?")
skills.impact("ramp", function(strike, unit, _, row)
	world:damage({ target = unit, damage = row.growth * strike.hits[unit] })
end)
skills.define({ id = "curse", selector = "farthest", impacts = "ramp", growth = 2, duration = 3, interval = 1 })
skills.define(
	{ id = "fury", selector = "circle", distance = 2, impacts = "damage", ratio = 1, mana = 20 },
	{ mana = "rage", attack = "magic" }
)

test("a row of a sheet gives cost, cooldown, scaling, cues and every impact", function()
	local caster, foe = stage.caster(), stage.foe(0, 1)
	caster:learn("bash", 3)
	caster:cast("bash")
	expect.equal(stage.lost(foe), { 5 + 2 * 2 + 10 * 1.5 })
	expect.equal({ caster:resource("mana"), caster:skill("bash").remaining }, { 90, 4 })
	expect.equal(foe:buff("stun").caster, caster)
	local cues = world:events("cue")
	expect.equal({ cues[1].name, cues[1].target, cues[3].name, cues[3].target }, { "swing", caster, "thud", foe })
	expect.equal({ cues[2].name, cues[2].data.distance }, { "fracas.skills.release", 2 })
	world:run(1)
	expect.near(foe.position, vector.create(0, 4), 1e-4)
end)

test("a knockback below 0 pulls", function()
	local foe = stage.foe(4, 0)
	stage.caster("tug"):cast("tug")
	world:run(1)
	expect.near(foe.position.x, 2, 1e-4)
end)

test("a pack's own selector, impact and column work as the standard ones do", function()
	local near, far = stage.foe(1, 0), stage.foe(30, 0)
	stage.caster("curse"):cast("curse")
	world:run(5)
	expect.equal(stage.lost(near, far), { 0, 2 + 4 + 6 })
end)

test("a game may name its own resource and stat", function()
	local caster, foe = stage.caster("fury"), stage.foe(1, 0)
	caster:cast("fury")
	expect.equal({ stage.lost(foe)[1], caster:resource("rage"), caster:resource("mana") }, { 30, 30, 100 })
end)

test("columns may be left out of a sheet", function()
	local some = skills.columns({ "angle" })
	expect.equal({ some.angle == nil, some.width, some.growth }, { true, "number?", "number?" })
end)
