local skills = require("@fracas/skills")
local stage = require("./stage")

local all = skills.columns({ with = { "charges" }, by_level = { "flat", "ratio", "mana", "cooldown" } })
local columns = {}
for name in string.gmatch("id selector distance impacts flat ratio mana cooldown charges", "%S+") do
	columns[name] = all[name]
end
for _, row in sheet("./levels.csv", { columns = columns }) do
	skills.define(row)
end

test("a list gives the number of the skill's level, and past its end the last", function()
	for level, wanted in { { 10, 95, 8 }, { 30, 90, 6 }, { 40, 90, 6 }, { 40, 90, 6 } } do
		local caster, foe = stage.caster(), stage.foe(1, 0)
		local skill = caster:learn("spark", level)
		caster:cast("spark")
		expect.equal({ stage.lost(foe)[1], caster:resource("mana"), skill.remaining }, wanted)
	end
end)

test("a list of one number is that number", function()
	expect.equal(skills.row("ember").flat, 7)
end)

test("charges are casts in hand", function()
	local caster = stage.caster("spark")
	expect.equal(
		{ caster:cast("spark"), caster:cast("spark"), caster:cast("spark") },
		{ true, true, false, "cooldown" }
	)
end)

test("a sheet needs no heading for a column that it does not ask for", function()
	local usual = skills.columns()
	expect.equal({ usual.charges == nil, usual.charge == nil, usual.flat }, { true, true, "number?" })
	expect.fails(function()
		skills.columns({ with = { "chrage" } })
	end, 'there is no column "chrage"')
	expect.fails(function()
		skills.columns({ by_level = { "angle" } })
	end, '"angle" cannot go by level')
end)
