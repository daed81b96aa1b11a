-- What the engine does in bulk, ahead of time or in place must look as if it were done one thing at a time.
-- A list beside named keys is what `data` must cope with.
--# selene: allow(mixed_table)
define.unit("post", { stats = { max_hp = 1000 } })

local function note(entry: any)
	world.data.log = world.data.log or {}
	table.insert(world.data.log, entry)
end

define.bullet("drifter", { speed = 10 })
define.bullet("looker", {
	speed = 10,
	on_hit = function()
		for _, other in { world.data.older, world.data.younger } do
			note({ other.position.x, other.travelled, other.elapsed })
		end
	end,
})

for _, crowd in { 0, 300 } do
	test(`a hook sees that older bullets have moved and younger ones have not, among {crowd}`, function()
		world:spawn("post", { position = vector.create(2.5, 0) })
		for index = 1, crowd do
			world:fire("drifter", { position = vector.create(0, 20 + index) })
		end
		world.data.older = world:fire("drifter", { position = vector.create(0, 5) })
		world:fire("looker", {})
		world.data.younger = world:fire("drifter", { position = vector.create(0, -5) })
		world:step(12)
		for index, ticks in { 10, 9 } do
			expect.near(world.data.log[index][1], ticks * 0.2, 1e-4)
			expect.near(world.data.log[index][2], ticks * 0.2, 1e-4)
			expect.near(world.data.log[index][3], ticks * 0.02, 1e-9)
		end
		expect.near(world.data.older.position.x, 2.4, 1e-4)
		expect.near(world.data.younger.position.x, 2.4, 1e-4)
	end)
end

define.bullet("lance", {
	speed = 100,
	hits = math.huge,
	on_hit = function(_, unit)
		note(unit.team)
	end,
})

test("a bullet meets a pile nearest first, then oldest first, and each once", function()
	for team, x in { 2, 0, 2, 0, 1, 0 } do
		world:spawn("post", { team = team, position = vector.create(x, 0) })
	end
	world:fire("lance", {})
	world:step(3)
	expect.equal(world.data.log, { 2, 4, 6, 5, 1, 3 })
end)

define.area("sky", {
	radius = 500,
	on_bullet_enter = function()
		world.data.entered = (world.data.entered or 0) + 1
	end,
})

test("a crowd of bullets enters an area far wider than they are", function()
	world:place("sky", { position = vector.create(505, 0) })
	for index = 1, 200 do
		world:fire("drifter", { position = vector.create(0, index / 100) })
	end
	world:run(0.4)
	expect.equal(world.data.entered, nil)
	world:run(0.2)
	expect.equal(world.data.entered, 200)
end)

define.buff("candle", {
	merge = "never",
	duration = 0.1,
	on_remove = function(buff)
		note({ buff.data.name, world.tick })
	end,
})
define.buff("meddler", {
	period = 0.1,
	duration = 0.1,
	priority = 5,
	on_tick = function(buff)
		for _, candle in buff.data.of:buffs({ id = "candle" }) do
			if candle.data.name == "snuffed" then
				candle.remaining = 0
			elseif candle.data.name == "spared" then
				candle.remaining = 0.1
			elseif candle.data.name == "hurried" then
				candle.priority = -1
			end
		end
	end,
})

test("expiry follows what the same tick's hooks did to times and priorities", function()
	local holder = world:spawn("post", {})
	holder:add_buff("candle", { data = { name = "plain" } })
	holder:add_buff("candle", { data = { name = "snuffed" }, duration = 9 })
	holder:add_buff("candle", { data = { name = "spared" } })
	holder:add_buff("candle", { data = { name = "hurried" } })
	world:spawn("post", {}):add_buff("meddler", { data = { of = holder } })
	world:run(1)
	expect.equal(world.data.log, { { "hurried", 5 }, { "plain", 5 }, { "snuffed", 5 }, { "spared", 10 } })
end)

test("a buff ends on its carrier's clock when that speeds up and slows down", function()
	local holder = world:spawn("post", {})
	holder:add_buff("candle", { data = { name = "plain" }, duration = 1 })
	holder.time_scale = 0.5
	world:step(20)
	holder.time_scale = 4
	world:run(1)
	expect.equal(world.data.log, { { "plain", 30 } })
end)

define.buff("tally", {
	data = { 7, count = 0, by = 1 },
	on_hurt = function(buff, hit)
		buff.data[1] += 1
		buff.data.count += buff.data.by / hit:total()
		assert(not hit:has_tag("trap"), "sprung")
	end,
})

test("a number changed in data reaches no snapshot, model or other instance", function()
	local one, other = world:spawn("post", { buffs = { "tally" } }), world:spawn("post", { buffs = { "tally" } })
	world:damage({ target = one, damage = 1 })
	local before = world:snapshot()
	world:damage({ target = one, damage = 1 })
	expect.equal(one:buff("tally").data, { 9, count = 2, by = 1 })
	expect.equal(other:buff("tally").data, { 7, count = 0, by = 1 })
	world:restore(before)
	expect.equal(one:buff("tally").data, { 8, count = 1, by = 1 })
end)

test("numbers changed before an error stand, and an infinite one is refused", function()
	local one = world:spawn("post", { buffs = { "tally" } })
	world:damage({ target = one, damage = 1, tags = { "trap" } })
	world:damage({ target = one, damage = 0 })
	expect.equal(one:buff("tally").data, { 8, count = 1, by = 1 })
	expect.equal(#world:faults(), 2)
	assert(string.find(world:faults()[2].message, "finite"))
end)
