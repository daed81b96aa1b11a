-- Content that passes a limit is a fault that names it, and the world goes on.
define.game({ stats = { max_hp = 1e12, a = 1, b = 1 } })
define.unit("dummy", {})
define.buff("blank", {})
define.bullet("shot", {})
define.tile("floor", {})

local function spin()
	while true do
		assert(world, "there is a world")
	end
end

local function hit_self(buff: Buff)
	world:damage({ target = buff.carrier, damage = 1 })
end

local function nested(depth: number): { any }
	return if depth == 0 then {} else { nested(depth - 1) }
end

-- Each is the words of its fault, and what the buff "culprit" does.
local CASES = {
	["an endless loop"] = { "more than 1000000 steps", { on_apply = spin } },
	["an endless loop inside pcall"] = {
		"more than 1000000 steps",
		{
			on_apply = function()
				while true do
					pcall(spin)
				end
			end,
		},
	},
	["an endless loop in an error handler"] = {
		"more than 1000000 steps",
		{
			on_apply = function()
				xpcall(error, spin)
			end,
		},
	},
	["endless recursion"] = { "stack overflow", {
		on_apply = function()
			nested(-1)
		end,
	} },
	["a pattern that backtracks for ever"] = {
		"more than 1000000 steps",
		{
			on_apply = function()
				assert(string.find(string.rep("a", 200), string.rep("a*", 40) .. "b"))
			end,
		},
	},
	["an endless chain of hits"] = { "256 generations", { after_hurt = hit_self } },
	["a buff that adds itself"] = {
		"nested more than 32 deep",
		{
			on_apply = function(buff)
				buff.carrier:add_buff("culprit")
			end,
		},
	},
	["data that holds itself"] = {
		"is there a cycle",
		{
			on_apply = function(buff)
				buff.data.self = buff.data
			end,
		},
	},
	["data nested too deep"] = {
		"nested more than 32 deep",
		{
			on_apply = function(buff)
				buff.data.deep = nested(33)
			end,
		},
	},
	["huge data"] = {
		"more than 65536 values",
		{
			on_apply = function(buff)
				buff.data.list = table.create(70000, 1)
			end,
		},
	},
	["data that doubles by sharing"] = {
		"more than 65536 values",
		{
			on_apply = function(buff)
				for _ = 1, 30 do
					buff.data.tree = { buff.data.tree, buff.data.tree or 1 }
				end
			end,
		},
	},
	["NaN in data"] = { "NaN", {
		on_apply = function(buff)
			buff.data.amount = math.sqrt(-1)
		end,
	} },
	["NaN damage"] = { "NaN", {
		on_hurt = function(_, hit)
			hit.damage.physical = math.sqrt(-1)
		end,
	} },
	["infinite damage"] = {
		"infinite",
		{
			on_hurt = function(_, hit)
				hit:scale(1e308)
				hit:scale(1e308)
			end,
		},
	},
	["a position out of bounds"] = {
		"within 16384 m",
		{
			on_apply = function(buff)
				buff.carrier.position = vector.create(20000, 0)
			end,
		},
	},
	["a period under a millisecond"] = {
		"shortest allowed",
		{
			on_apply = function(buff)
				buff.period = 0.0001
			end,
		},
	},
	["too many buffs on a unit"] = {
		"1024 buffs already",
		{
			on_apply = function(buff)
				for _ = 1, 2000 do
					buff.carrier:add_buff("blank", { merge = "never" })
				end
			end,
		},
	},
	["stats in a cycle"] = {
		"depends on itself",
		{
			modifiers = { { stat = "a", flat = 1, from = "b" }, { stat = "b", flat = 1, from = "a" } },
			on_apply = function(buff)
				buff.carrier:stat("a")
			end,
		},
	},
}

define.buff("culprit", {})

local function expect_fault(words: string, culprit: string)
	local message = world:faults()[1].message
	assert(string.find(message, words, 1, true) and string.find(message, culprit, 1, true), message)
	local witness = world:spawn("dummy", { stats = { max_hp = 10 } })
	world:damage({ target = witness, damage = 3 })
	expect.equal(witness.hp, 7)
end

for name, case in CASES do
	test(`{name} is a fault`, function()
		local unit = world:spawn("dummy")
		unit:add_buff("culprit", case[2])
		world:damage({ target = unit, damage = 1 })
		expect_fault(case[1], 'buff "culprit"')
	end)
end

define.buff("doubler", {
	after_hurt = function(buff)
		hit_self(buff)
		hit_self(buff)
	end,
})

test("a chain of hits that doubles is a fault", function()
	local unit = world:spawn("dummy", { buffs = { "doubler" } })
	world:damage({ target = unit, damage = 1 })
	expect_fault("more than", 'buff "doubler"')
end)

define.buff("slow", {
	merge = "never",
	period = 0.02,
	on_tick = function()
		for _ = 1, 900000 do
			assert(world, "there is a world")
		end
	end,
})

test("hooks that are each within their limit cannot fill a tick", function()
	world:spawn("dummy", { buffs = table.create(100, "slow") })
	world:step()
	expect.equal(#world:faults(), 1)
	expect_fault("more than 20000000 steps in one tick", 'buff "slow"')
end)

test("a bullet cannot bounce without end in one tick", function()
	world:set_map({ rows = { "." }, legend = { ["."] = "floor" } })
	local shot = world:fire("shot", { position = vector.create(0.5, 0.5), speed = 1e5, wall = "bounce" })
	world:step()
	expect.equal(shot.exists, false)
	expect_fault("more than 16 times", 'bullet "shot"')
end)

define.buff("noisy", {
	period = 0.02,
	on_tick = function()
		error("again")
	end,
})

test("only the first thousand faults are kept", function()
	world:spawn("dummy", { buffs = { "noisy" } })
	world:step(1100)
	expect.equal(#world:faults(), 1000)
end)
