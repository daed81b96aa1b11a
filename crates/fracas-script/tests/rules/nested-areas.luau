-- An area may hold other areas.
local at = vector.create
define.unit("hero", {})

local function note(text)
	world.data.log = `{world.data.log or ""}{text}; `
end
define.area("rain", {
	radius = 3,
	touches_areas = "foes",
	area_filter = function(_, other)
		return other:has_tag("fire")
	end,
	on_area_enter = function(_, other, why)
		note(`enter {why}`)
		if other.data.feeble then
			other:remove()
		end
	end,
	on_area_leave = function(_, _, why)
		note(`leave {why}`)
	end,
})
define.area("blaze", {
	tags = { "fire.wild" },
	on_create = function()
		note("create")
	end,
	on_enter = function()
		note("burn")
	end,
})
define.area("mist", { touches_areas = "all" })

test("an area holds the areas that it touches and its filter takes, but not itself", function()
	local rain, mist = world:place("rain", { team = 1 }), world:place("mist", { team = 2 })
	local own, foreign = world:place("blaze", { team = 1 }), world:place("blaze", { team = 2, position = at(3.9, 0) })
	world:place("blaze", { team = 2, position = at(4.1, 0) })
	world:step()
	expect.equal({ rain:areas(), rain:holds(foreign), mist:areas() }, { { foreign }, true, { rain, own } })
end)

test("an area that passes through enters and leaves, however fast", function()
	world:place("rain", { team = 1 })
	for _, speed in { 20, 1000 } do
		world.data.log = nil
		world:place("blaze", { team = 2, position = at(-9, 0), speed = speed, duration = 1 })
		world:run(1)
		expect.equal(world.data.log, "create; enter moved; leave moved; ")
	end
end)

test("a new area is met before it touches anyone", function()
	world:spawn("hero")
	world:place("rain", { team = 1 })
	world:place("blaze", { team = 2, data = { feeble = true } })
	world:step()
	expect.equal(world.data.log, "create; enter moved; leave removed; ")
end)

test("an area that ends lets go of those in it", function()
	world:place("blaze", { team = 2 })
	world:place("rain", { team = 1, duration = 0.1 })
	world:run(0.2)
	expect.equal(world.data.log, "create; enter created; leave ended; ")
end)
