-- Cooldowns and areas count turns as buffs do.
local at = vector.create
local hurt = { { action = "damage", args = { damage = 10 } } }
define.unit("hero", { skills = { "rally", "volley" } })
define.skill("rally", { clock = "turn", cooldown = { 2, 1 }, tags = { "spell" } })
define.skill("volley", { clock = "turn", cooldown = 2, charges = 2 })
define.area("fire", { clock = "turn", duration = 3, period = 1, radius = 2, on_tick = hurt })
define.buff("slowed", { time_scale = 0.5 })
define.buff("silenced", { suspends = { "spell" } })
define.buff("weekly", { clock = "round", duration = 1 })

test("a cooldown counts turns, and neither seconds nor another clock", function()
	local unit = world:spawn("hero")
	unit:cast("rally")
	world:run(5)
	world:advance("round")
	world:advance("turn")
	expect.equal({ unit:skill("rally").remaining, unit:can_cast("rally") }, { 1, false, "cooldown" })
	world:advance("turn")
	expect.equal(unit:can_cast("rally"), true)
end)

test("charges come back one after another, and idle turns bank nothing", function()
	local unit, ready = world:spawn("hero"), {}
	world:advance("turn")
	unit:cast("volley")
	unit:cast("volley")
	for turn = 1, 5 do
		world:advance("turn")
		ready[turn] = unit:skill("volley").ready
	end
	expect.equal(ready, { 0, 1, 1, 2, 2 })
end)

test("a turn is a turn for the slowed, the silenced and the dead", function()
	local unit = world:spawn("hero")
	unit:cast("rally")
	unit:add_buff("slowed")
	unit:add_buff("silenced")
	world:advance("turn")
	expect.equal(unit:skill("rally").remaining, 1)
	unit:kill()
	world:advance("turn")
	expect.equal(unit:skill("rally").ready, 1)
end)

test("turns can be cut from a cooldown", function()
	local unit = world:spawn("hero")
	unit:cast("rally")
	unit:skill("rally").remaining -= 1
	world:advance("turn")
	expect.equal(unit:can_cast("rally"), true)
end)

test("an area ticks each turn, its last included", function()
	local unit, fire = world:spawn("hero"), world:place("fire")
	world:run(5)
	world:advance("turn")
	expect.equal({ unit.hp, fire.remaining, fire.elapsed, fire.ticks }, { 90, 2, 1, 1 })
	for _ = 1, 3 do
		world:advance("turn")
	end
	expect.equal({ unit.hp, fire.exists }, { 70, false })
end)

test("an area's turn falls on those who are in it now, with no tick between", function()
	local leaver, comer = world:spawn("hero"), world:spawn("hero", { position = at(9, 0) })
	world:place("fire")
	leaver.position, comer.position = comer.position, leaver.position
	world:advance("turn")
	expect.equal({ leaver.hp, comer.hp }, { 100, 90 })
end)

test("a unit's turn counts for its own skills and areas alone", function()
	local one, other = world:spawn("hero"), world:spawn("hero")
	local mine, theirs = world:place("fire", { caster = one }), world:place("fire", { caster = other })
	one:cast("rally")
	other:cast("rally")
	one:advance("turn")
	expect.equal(
		{ mine.remaining, theirs.remaining, one:skill("rally").remaining, other:skill("rally").remaining },
		{ 2, 3, 1, 2 }
	)
end)

test("an area that counts turns moves in real time", function()
	local fire = world:place("fire", { speed = 2 })
	world:run(4)
	expect.near({ fire.position, fire.remaining }, { at(8, 0), 3 }, 0.001)
end)

define.area("spreading", {
	clock = "turn",
	duration = 1,
	on_remove = function()
		world:place("fire")
	end,
})

test("an area that is placed during a turn does not count that turn", function()
	world:place("spreading")
	world:advance("turn")
	expect.equal(world:areas("fire")[1].remaining, 3)
end)
