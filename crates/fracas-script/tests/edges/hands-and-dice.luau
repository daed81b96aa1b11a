-- What a player did is read once, and one chance does not disturb another.
local pad = require("@fracas/buttons").new({ move = {}, dodge = {} })
define.input("move", { kind = "direction" })
define.input("dodge", {})
define.controller("counting", function(unit)
	pad.update(unit)
	if pad.take_double(unit, "dodge") then
		unit.data.doubles = (unit.data.doubles or 0) + 1
	end
	if pad.take(unit, "move") then
		unit.data.pushes = (unit.data.pushes or 0) + 1
	end
end)
define.unit("hero", { controller = "counting" })
define.unit("dummy", {})

test("one smooth push of a stick is one press", function()
	local hero = world:spawn("hero", { player = 1 })
	for step = 1, 5 do
		world:set_input(1, "move", vector.create(step / 5, 0))
		world:step()
	end
	expect.equal(hero.data.pushes, 1)
end)

test("three taps are one double tap", function()
	local hero = world:spawn("hero", { player = 1 })
	for _ = 1, 3 do
		world:set_input(1, "dodge", true)
		world:run(0.04)
		world:set_input(1, "dodge", false)
		world:run(0.04)
	end
	expect.equal(hero.data.doubles, 1)
end)

define.buff("clumsy", {
	on_hit = function(_, hit)
		hit.hit_chance = 0.5
		hit.crit_chance = hit.source.data.crit
	end,
})

test("a tiny chance to crit does not change which blows miss", function()
	local striker, foe = world:spawn("dummy", { buffs = { "clumsy" } }), world:spawn("dummy", { team = 2 })
	local function health_after_each_blow(crit)
		return world:imagine(function()
			striker.data.crit = crit
			local health = {}
			for blow = 1, 20 do
				world:damage({ source = striker, target = foe, damage = 1 })
				health[blow] = foe.hp
			end
			return table.concat(health, " ")
		end)
	end
	expect.equal(health_after_each_blow(1e-9), health_after_each_blow(0))
end)

test("a slow, trembling push is one press, whichever way it goes, and a second push is another", function()
	local hero = world:spawn("hero", { player = 1 })
	for push = 1, 24 do
		local way = vector.create(math.cos(push * math.pi / 12), math.sin(push * math.pi / 12))
		for step = 0, 40 do
			local tremble = vector.create(math.sin(step * 2.3), math.cos(step * 3.1)) * 0.04
			world:set_input(1, "move", way * (1 - math.abs(step - 20) / 20) + tremble)
			world:step()
		end
		expect.equal(hero.data.pushes, push)
	end
end)

test("a second key presses, and letting it go does not", function()
	local hero = world:spawn("hero", { player = 1 })
	for _, level in { vector.create(1, 0), vector.create(1, 1), vector.create(0, 1), vector.create(0, -1) } do
		world:set_input(1, "move", level)
		world:step()
	end
	expect.equal(hero.data.pushes, 3)
end)

define.buff("hit_stop", { duration = 0.5, time_scale = 0 })
define.buff("crawl", { duration = 0.5, time_scale = 0.01 })
define.area("stasis", { duration = 0.5, member_time_scale = 0 })
define.controller("patient", function(unit)
	pad.update(unit)
	if world.time > 0.54 and pad.take(unit, "dodge") then
		unit.data.dodges = (unit.data.dodges or 0) + 1
	end
end)

for _, cause in { "hit_stop", "crawl", "stasis" } do
	for _, moment in { "before", "during" } do
		test(`a press made {moment} a {cause} is there after it, once`, function()
			local hero = world:spawn("hero", { player = 1, controller = "patient" })
			if moment == "before" then
				world:press(1, "dodge", true)
			end
			world:step()
			if cause == "stasis" then
				world:place(cause)
			else
				hero:add_buff(cause)
			end
			world:run(0.1)
			if moment == "during" then
				world:press(1, "dodge", true)
			end
			world:run(1)
			expect.equal(hero.data.dodges, 1)
		end)
	end
end

define.controller("slow", {
	period = 0.2,
	think = function(unit)
		unit.data.presses = (unit.data.presses or 0) + (if world:pressed(1, "dodge") then 1 else 0)
	end,
})

test("a controller with a period sees each press between its thoughts once", function()
	local hero = world:spawn("hero", { player = 1, controller = "slow" })
	for _ = 1, 7 do
		world:press(1, "dodge", true)
		world:run(0.26)
	end
	expect.equal(hero.data.presses, 7)
end)

define.timeline("draw", { hold = { from = 0, to = 0.5, input = "dodge" } })

test("letting go between two ticks looses a held skill", function()
	local archer = world:spawn("dummy", { player = 1 })
	world:set_input(1, "dodge", true)
	local draw = world:start_timeline("draw", { caster = archer })
	world:run(0.7)
	world:set_input(1, "dodge", false)
	world:set_input(1, "dodge", true)
	world:run(0.3)
	expect.equal(draw.exists, false)
end)

test("one unit's chances, and hits of another kind, leave the other rolls as they were", function()
	local first, second = world:spawn("dummy"), world:spawn("dummy")
	local foe = world:spawn("dummy", { team = 2, stats = { max_hp = 1e6 } })
	local function crits_of_first(others_chance, extras)
		return world:imagine(function()
			local crits = ""
			for blow = 1, 40 do
				world:damage({ source = second, target = foe, damage = 1, hit_chance = others_chance })
				for _ = 1, extras do
					world:damage({ source = first, target = foe, damage = 1, crit_chance = 0.5, skill = "extra" })
				end
				local before = foe.hp
				local chance = if blow == 1 then others_chance else 0.5
				world:damage({ source = first, target = foe, damage = 1, crit_chance = chance })
				crits ..= if blow > 1 then before - foe.hp else ""
			end
			return crits
		end)
	end
	local plain = crits_of_first(1, 0)
	expect.equal({ crits_of_first(0.3, 0), crits_of_first(1, 2) }, { plain, plain })
	expect.equal(string.find(plain, "12") ~= nil and string.find(plain, "21") ~= nil, true)
end)

test("misses and crits come as often as their chances, and apart from each other", function()
	local foe = world:spawn("dummy", { stats = { max_hp = 1e6 } })
	world:together(function()
		for _ = 1, 10000 do
			world:damage({ target = foe, damage = 1, hit_chance = 0.7, crit_chance = 0.2 })
		end
	end)
	local counts = { [""] = 0, missed = 0, critical = 0 }
	for _, hit in world:events("hit") do
		counts[hit.reason] += 1
	end
	expect.near({ counts.missed, counts.critical }, { 3000, 1400 }, 140)
end)

test("another unit's summon leaves a later unit's rolls as they were", function()
	local function crits(summons)
		return world:imagine(function()
			for _ = 1, summons do
				world:spawn("hero")
			end
			local striker, foe = world:spawn("dummy"), world:spawn("dummy", { stats = { max_hp = 1e15 } })
			for blow = 1, 20 do
				world:damage({ source = striker, target = foe, damage = 3 ^ blow, crit_chance = 0.5 })
			end
			return foe.hp
		end)
	end
	expect.equal(crits(1), crits(0))
end)
