local range = require("./range.test")

local function shown(field: string): { any }
	local values = {}
	for index, cue in range.events("cue", "animate") do
		values[index] = cue.data[field]
	end
	return values
end

local function hurt(unit: Unit, damage: number)
	world:damage({ target = unit, damage = damage, tags = { "direct" } })
end

test("hurt holds off idle for 0.3 s", function()
	local hero = range.hero()
	world:run(0.14)
	hurt(hero, 1)
	world:run(1)
	expect.equal(shown("animation"), { "idle", "hurt", "idle" })
	expect.near(range.times("cue", "animate"), { 0.1, 0.14, 0.5 }, 0.001)
end)

test("an action replaces hurt and is not replaced by it, and dead replaces everything for good", function()
	local hero = range.hero()
	hurt(hero, 1)
	hero:cast("fire")
	world:run(0.2)
	hurt(hero, 1)
	hurt(hero, 1000)
	world:run(2)
	expect.equal(shown("animation"), { "hurt", "fire", "dead" })
end)

test("walking is shown in four directions relative to the facing", function()
	local hero = range.hero()
	hero.facing = vector.create(0, -1)
	for _, heading in { vector.create(0, -1), vector.create(1, 0.2), vector.create(0, 1), vector.create(-1, 0) } do
		hero:move(heading)
		world:run(0.3)
	end
	expect.equal(shown("direction"), { "forward", "right", "back", "left" })
	expect.equal(shown("animation"), table.create(4, "move"))
end)

test("variants come up by weight", function()
	local hero, counts = range.hero({ max_hp = 1000 }), { 0, 0 }
	for _ = 1, 400 do
		hurt(hero, 1)
	end
	for _, variant in shown("variant") do
		counts[variant] += 1
	end
	expect.near(counts, { 300, 100 }, 30)
end)

test("action speed runs animations faster and shortens their holds", function()
	range.hero({ action_speed = 390 }):cast("fire")
	world:run(0.2)
	expect.equal(shown("animation"), { "fire", "idle" })
	expect.near(shown("speed")[1], 2.55, 1e-9)
end)

test("effects name their point on the body", function()
	range.mob("grunt", 2)
	range.hero():cast("fire")
	world:run(0.5)
	expect.equal(range.events("cue", "muzzle_flash")[1].data.point, "muzzle")
	expect.equal(range.events("cue", "impact")[1].data.point, "body")
end)
