-- What a host does, done by tests: questions, contacts, moves that it reports, and units that it watches.
local at = vector.create
define.game({
	stats = { speed = 4, armor = 0 },
	resources = { mana = { max = 10 } },
	channels = { "physical", "fire" },
})
define.question("is_lit", function(point: vector): boolean
	return point.x >= 0
end)
define.question("sum", {
	gives = "number",
	fallback = function(...)
		local sum = 0
		for _, number in { ... } do
			sum += number
		end
		return if sum == 0 then "none" else sum
	end,
})
define.tile("floor", {})
define.tile("wall", { blocks = { "ground", "air" } })
define.unit("soldier", { skills = { "hex" } })
define.skill("hex", {
	cooldown = 1,
	cost = { mana = 4 },
	condition = function(cast)
		return world:ask("is_lit", cast.caster.position)
	end,
})
define.buff("plated", { max_stacks = 3, duration = 1, modifiers = { { stat = "armor", flat = 2 } } })
define.buff("helmet", {
	on_hurt = function(_, hit)
		hit:scale(if hit.part == "head" then 2 else 1)
	end,
})
local hurt = { { action = "damage", args = { damage = { physical = 6, fire = 4 }, tags = { "arrow" } } } }
define.bullet("arrow", { speed = 10, duration = 2, hits = 2, host_contacts = true, on_hit = hurt })
define.area("swing", { radius = 2, duration = 0.5, touches = "foes", host_contacts = true, on_enter = hurt })
define.area("trap", { radius = 0.1, on_enter = hurt })

local function foe(x)
	return world:spawn("soldier", { team = 2, position = at(x, 0), buffs = { "helmet" } })
end

test("with no host, a question gets its fallback", function()
	expect.equal({ foe(-3):cast("hex") }, { false, "condition" })
	expect.equal(foe(3):cast("hex"), true)
	expect.equal(world:ask("sum", 1, 2, 3, 4, 5, 6), 21)
end)

test("a wrong question or a wrong fallback is an error that names it", function()
	for question, wanted in { is_lite = "did you mean `is_lit`", sum = 'question "sum" must be a number' } do
		local has_worked, message = pcall(function()
			return world:ask(question)
		end)
		expect.equal({ has_worked, string.find(message, wanted, 1, true) ~= nil }, { false, true })
	end
end)

test("until a host takes contacts over, the engine finds them", function()
	local target = foe(3)
	world:fire("arrow", {})
	world:run(1)
	expect.equal(target.hp, 90)
end)

test("a host's touch keeps the rules of teams, pierce and hitting twice", function()
	world:set_host_contacts(true)
	local archer = world:spawn("soldier", { team = 1 })
	local passed, first, second = foe(1), foe(5), foe(9)
	local arrow = world:fire("arrow", { caster = archer })
	world:run(0.2)
	expect.equal({ arrow:touch(archer), arrow:touch(first, { part = "head", place = at(4.5, 0) }) }, { false, true })
	expect.near(arrow.position, at(2, 0), 0.001)
	expect.equal({ arrow:touch(first), arrow:touch(second), arrow.exists }, { false, true, false })
	expect.equal({ passed.hp, first.hp, second.hp }, { 100, 80, 90 })
	local hit = world:events("hit")[1]
	expect.equal(
		{ hit.part, hit.place, hit.tags, hit.channels },
		{ "head", at(4.5, 0), { "arrow" }, { physical = 12, fire = 8 } }
	)
end)

test("a swing takes in whom the host says, once", function()
	world:set_host_contacts(true)
	local near, far = foe(1), foe(5)
	local swing = world:place("swing", { team = 1 })
	expect.equal(swing:touch(far, { part = "head" }), true)
	world:run(0.2)
	expect.equal({ swing:touch(far), swing:units(), near.hp, far.hp }, { false, { far }, 100, 80 })
end)

test("a unit that the host moves only wishes, and a report is swept and cancels no forced move", function()
	local unit = foe(0)
	unit.host_moved = true
	world:place("trap", { position = at(0, 2) })
	unit:move(at(1, 0))
	unit:force({ kind = "knockback", direction = at(0, 1), distance = 8, duration = 0.04 })
	world:step()
	expect.equal(unit.position, at(0, 0))
	expect.near(unit.wished_velocity, at(4, 200), 0.001)
	unit:report_move(at(0.08, 4), true)
	expect.equal({ unit.hp, unit.forced, unit.walked }, { 90, "knockback", 0.08 })
	world:step()
	expect.near(unit.wished_velocity, at(4, 200), 0.001)
	world:step()
	expect.near(unit.wished_velocity, at(4, 0), 0.001)
	world:release_from_host()
	world:run(1)
	expect.near(unit.position, at(4.08, 4), 0.001)
end)

test("watching a unit leaves the state as it is", function()
	local start = world:snapshot()
	local hashes = {}
	for _, is_on in { false, true } do
		world:restore(start)
		local unit = foe(0)
		unit:watch(is_on)
		unit:cast("hex")
		unit:add_buff("plated")
		world:run(2)
		table.insert(hashes, world:hash())
	end
	expect.equal(hashes[1], hashes[2])
end)

test("a host sees a bullet's last move, before a wall or its time ends it", function()
	world:set_host_contacts(true)
	world:set_map({ rows = { "......#" }, legend = { ["."] = "floor", ["#"] = "wall" } })
	for ending, request in { wall = { speed = 400 }, expired = { speed = 200, duration = 0.02 } } do
		local target = foe(4.5)
		request.position = at(0.5, 0.5)
		local arrow = world:fire("arrow", request)
		world:step()
		expect.equal({ arrow.position.x > 4, arrow:touch(target) }, { true, true })
		world:step()
		local ends = world:events("bullet_end")
		expect.equal({ arrow.exists, ends[#ends].reason }, { false, ending })
	end
end)
