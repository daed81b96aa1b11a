-- Rounding never decides a death, a cost or a distance, and a resource is never above its maximum.
define.game({
	stats = { speed = 1, max_armor = 0 },
	resources = { mana = { max = 10, start = 0 }, armor = { max = "max_armor", grows_with_max = true } },
})
define.unit("dummy", {})

test("a blow split into equal parts kills whom the whole would", function()
	local survivors = {}
	for parts = 2, 12 do
		local unit = world:spawn("dummy")
		for _ = 1, parts do
			world:damage({ target = unit, damage = 100 / parts })
		end
		if unit.alive then
			table.insert(survivors, parts)
		end
	end
	expect.equal(survivors, {})
end)

define.buff("vigour", {
	data = { bonus = 100 },
	modifiers = { {
		stat = "max_hp",
		flat = function(buff)
			return buff.data.bonus
		end,
	} },
})

test("health follows a computed maximum down", function()
	local unit = world:spawn("dummy", { buffs = { "vigour" } })
	unit:buff("vigour").data.bonus = 0
	world:run(1)
	expect.equal({ unit.hp, unit:stat("max_hp") }, { 100, 100 })
end)

define.buff("feast", { modifiers = { { stat = "max_hp", flat = 200 } } })
define.buff("snack", {
	modifiers = { { stat = "max_hp", flat = 200 } },
	on_receive_buff = function(buff, request)
		if request.id == "feast" then
			buff:remove()
		end
	end,
})

test("a buff that makes way for an equal one costs no health", function()
	local unit = world:spawn("dummy", { buffs = { "snack" } })
	unit.hp = 300
	unit:add_buff("feast")
	expect.equal(unit.hp, 300)
end)

test("a walk far from the origin covers its distance", function()
	local unit = world:spawn("dummy", { position = vector.create(10000, 0) })
	unit:move(vector.create(1, 0))
	world:run(10)
	expect.near(unit.position.x, 10010, 0.01)
end)

define.buff("resistant", {
	on_hurt = function(_, hit)
		hit:scale(1 - 0.9)
	end,
	on_lethal = function(buff)
		buff.carrier.data.was_lethal = true
	end,
})

test("600 damage at 90% resistance kills 60 health, and is known to be lethal", function()
	for _, scale in { 1e-6, 1, 1e6, 1e18 } do
		local unit = world:spawn("dummy", { stats = { max_hp = 60 * scale }, buffs = { "resistant" } })
		world:damage({ target = unit, damage = 600 * scale })
		expect.equal({ unit.alive, unit.data.was_lethal }, { false, true })
	end
end)

test("a real sliver of health is kept", function()
	local small, huge = world:spawn("dummy"), world:spawn("dummy", { stats = { max_hp = 1e12 } })
	world:damage({ target = small, damage = 99.999999 })
	world:damage({ target = huge, damage = 1e12 - 1 })
	expect.equal({ small.alive, huge.hp }, { true, 1 })
end)

test("a thousand tenths take a hundred health", function()
	local hit, drained = world:spawn("dummy"), world:spawn("dummy")
	for _ = 1, 1000 do
		world:damage({ target = hit, damage = 0.1 })
		drained.hp -= 0.1
	end
	expect.equal({ hit.alive, drained.alive }, { false, false })
end)

define.skill("spark", { cost = { mana = 1 } })
define.skill("glimmer", { cost = { mana = 0.8 } })

test("tenths of mana pay for what they add up to", function()
	local unit = world:spawn("dummy", { skills = { "spark", "glimmer" } })
	for skill, tenths in { spark = 10, glimmer = 8 } do
		for _ = 1, tenths do
			expect.equal(unit:can_cast(skill), false)
			unit:set_resource("mana", unit:resource("mana") + 0.1)
		end
		expect.equal({ unit:cast(skill), unit:resource("mana") }, { true, 0 })
	end
end)

define.buff("barrier", {
	priority = 1,
	data = { left = 60 },
	on_absorb = function(buff, hit)
		buff.data.left -= hit:absorb(buff.data.left)
	end,
})

test("a shield is used up by a blow of its own size", function()
	local unit = world:spawn("dummy", { buffs = { "resistant", "barrier" } })
	world:damage({ target = unit, damage = 600 })
	expect.equal({ unit:buff("barrier").data.left, unit.hp }, { 0, 100 })
end)

define.bullet("mote", { speed = 1, touches = "none" })
define.area("mist", { speed = 1, touches_bullets = "none" })

test("a bullet, an area, a dash and a route far from the origin cover their distance", function()
	local far, east = vector.create(10000, 0), vector.create(1, 0)
	local bullet, area =
		world:fire("mote", { position = far + vector.create(0, 50) }), world:place("mist", { position = far })
	local dasher, walker = world:spawn("dummy", { position = far }), world:spawn("dummy", { position = far })
	dasher:force({ direction = east, distance = 10, duration = 10 })
	walker:move_to(far + east * 10)
	world:run(10)
	expect.near({ bullet.position.x, area.position.x, dasher.position.x }, { 10010, 10010, 10010 }, 0.001)
	expect.equal({ walker.position.x, walker.walked, bullet.travelled }, { 10010, 10, 10 })
end)

test("what is exactly in range is in range, and what is a millimetre out is not", function()
	for step = 1, 40 do
		local center = vector.create(step * 0.1, step * 0.7)
		local unit = world:spawn("dummy", { position = center + vector.create(0.6, 0.8) * 3.5 })
		expect.equal(#world:units({ center = center, radius = 3 }), 1)
		expect.equal(#world:units({ center = center, radius = 2.999 }), 0)
		unit:remove()
	end
end)

define.buff("bond", {
	modifiers = { {
		stat = "max_hp",
		flat = function(buff)
			return buff.caster.hp
		end,
	} },
})

test("a maximum that follows another unit is applied with no tick", function()
	local master, pet = world:spawn("dummy"), world:spawn("dummy")
	pet:add_buff("bond", { caster = master })
	pet.hp = 200
	world:damage({ target = master, damage = 70 })
	expect.equal(pet.hp, 130)
	local unit = world:spawn("dummy", { buffs = { "vigour" } })
	unit:buff("vigour").data.bonus = 20
	expect.equal(unit.hp, 120)
end)

define.buff(
	"plated",
	{ tags = { "magic" }, modifiers = { { stat = "max_hp", flat = 200 }, { stat = "max_armor", flat = 50 } } }
)
define.item("plate", { slot = "body", buffs = { "plated" } })
define.area("bastion", { on_enter = { { action = "add_buff", args = { buff = "plated", owned = true } } } })
define.buff("purging", {
	on_hit = function(_, hit)
		hit.target:dispel({ tag = "magic" })
	end,
})

local function wounded(request)
	local unit = world:spawn("dummy", request)
	unit.hp = 250
	unit:set_resource("armor", 10)
	return unit
end

test("a swap or a purge of what holds a maximum up neither costs nor heals", function()
	local unit = wounded({ items = { "plate" } })
	unit:equip("plate")
	unit:dispel({ tag = "magic" })
	expect.equal({ unit.hp, unit:resource("armor") }, { 250, 10 })
	world:damage({ source = world:spawn("dummy", { buffs = { "purging" } }), target = unit, damage = 150 })
	expect.equal(unit.hp, 100)
end)

test("stepping from one aura into the next neither costs nor heals", function()
	world:place("bastion", { position = vector.create(0, 0) })
	world:place("bastion", { position = vector.create(3.001, 0) })
	local unit = wounded()
	unit:move(vector.create(1, 0))
	world:run(3)
	unit.position = vector.zero
	expect.equal({ unit.hp, unit:resource("armor") }, { 250, 10 })
end)

test("a maximum that stays down cuts the resource for good", function()
	local unit = wounded({ items = { "plate" } })
	unit:item("plate"):remove()
	unit:equip("plate")
	expect.equal(unit.hp, 100)
end)

test("a revival may give health that only an item makes room for", function()
	local unit = wounded({ items = { "plate" } })
	unit.hp = 0
	unit:revive({ hp = 220 })
	expect.equal(unit.hp, 220)
end)

define.buff("withering", { merge = "never", modifiers = { { stat = "max_hp", percent = -0.1 } } })

test("ten times 10% off the maximum leave nothing", function()
	local unit = world:spawn("dummy", { buffs = table.create(10, "withering") })
	expect.equal(unit.alive, false)
end)

test("a long chain of maxima settles in one request", function()
	local chain = {}
	for index = 1, 20 do
		chain[index] = world:spawn("dummy")
	end
	for index = 19, 1, -1 do
		chain[index]:add_buff("bond", { caster = chain[index + 1] })
		chain[index].hp = 1e6
	end
	chain[20].hp = 1
	expect.equal(chain[1].hp, 1901)
end)
