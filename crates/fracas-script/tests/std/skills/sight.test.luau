-- A row aims only at what its caster could aim at, but its shape hits whatever is there.

local skills = require("@fracas/skills")
local stage = require("./stage")

local function row(id: string, fields: skills.Row)
	fields.id, fields.impacts, fields.flat, fields.windup = id, "damage", 10, 0.2
	fields.selector, fields.distance = fields.selector or "circle", fields.distance or 5
	skills.define(fields)
end

row("point_at", { aim = "target", targets = "single" })
row("tremor", {})
row("surge", { selector = "rectangle", distance = 1, width = 2, travel = 5, speed = 10 })
define.buff("invisible", { invisible = true })
define.buff("untargetable", { immune = { "targeting" } })
define.buff("banished", { realm = "void" })
define.area("far_screen", { radius = 1, on_bullet_enter = function() end })

for _, hiding in { "invisible", "untargetable", "banished" } do
	test(`a row that is aimed at a target passes over the {hiding}`, function()
		local caster, hidden = stage.caster("point_at"), stage.foe(1, 0)
		hidden:add_buff(hiding)
		expect.equal({ skills.castable(caster), caster:cast("point_at") }, { {}, false, "condition" })
		local seen = stage.foe(3, 0)
		caster:cast("point_at")
		world:run(1)
		expect.equal(stage.lost(hidden, seen), { 0, 10 })
	end)

	test(`a named target is lost if it is {hiding} by the release`, function()
		local named = stage.foe(1, 0)
		stage.caster("point_at"):cast("point_at", { target = named })
		named:add_buff(hiding)
		world:run(1)
		expect.equal(stage.lost(named), { 0 })
	end)

	for _, id in { "tremor", "surge" } do
		test(`{id} hits the {hiding} only in its own realm`, function()
			local hidden = stage.foe(3, 0)
			hidden:add_buff(hiding)
			stage.caster(id):cast(id)
			world:run(1)
			expect.equal(stage.lost(hidden), { if hiding == "banished" then 0 else 10 })
		end)
	end
end

test("an area in another realm shelters nobody", function()
	local foe = stage.foe(5.8, 0)
	world:place("far_screen", { position = foe.position, radius = 0.3, realm = "void" })
	stage.caster("surge"):cast("surge")
	world:run(1)
	expect.equal(stage.lost(foe), { 10 })
end)
