-- What would be dropped without a word is refused.
define.unit("dummy", {})
define.buff("burn", { duration = 2, max_stacks = 5 })

local MISTAKES = {
	["an argument too many"] = {
		"too many arguments",
		function(unit)
			unit:buff("burn"):remove(2)
		end,
	},
	["a caster where a request has ended"] = {
		"too many arguments",
		function(unit)
			unit:add_buff("burn", {}, unit)
		end,
	},
	["a position in x and z"] = {
		"z is 0",
		function(unit)
			unit.position = vector.create(3, 0, 4)
		end,
	},
	["a search of two shapes"] = {
		"not both",
		function(unit)
			world:units({ center = unit.position, radius = 3, direction = unit.facing, angle = 90, width = 1 })
		end,
	},
	["stats written as one table"] = {
		"no effect",
		function(unit)
			unit.stats = { max_hp = 5 }
		end,
	},
}

for name, mistake in MISTAKES do
	test(`{name} is refused`, function()
		local unit = world:spawn("dummy", { buffs = { "burn" } })
		expect.fails(function()
			mistake[2](unit)
		end, mistake[1])
	end)
end

test("a nil argument is not one too many", function()
	local unit = world:spawn("dummy", { buffs = { "burn" } })
	unit:buff("burn"):remove(nil)
	expect.equal(unit:buffs(), {})
end)

test("a buff's duration is the one that it was given", function()
	local unit = world:spawn("dummy")
	unit:add_buff("burn", { duration = 5 })
	world:run(1)
	local burn = unit:buff("burn")
	expect.equal({ burn.duration, burn.remaining }, { 5, 4 })
	burn.duration *= 2
	expect.equal({ burn.duration, burn.remaining }, { 10, 9 })
	burn.duration = nil
	expect.equal(burn.duration, nil)
end)

test("events are numbered in order", function()
	world:spawn("dummy", { buffs = { "burn" } })
	expect.equal({ world:events()[1].sequence, world:events()[2].sequence }, { 1, 2 })
end)
