-- Each way in which a script could make two runs differ is closed.
define.unit("dummy", {})
define.buff("blank", { period = 1 })

local count = 0
local seen = { nested = {} }
local function counter(): () -> ()
	local calls = 0
	return function()
		calls += 1
	end
end

local ESCAPES = {
	["a captured local"] = {
		"cannot assign to `count`",
		function()
			count += 1
		end,
	},
	["a local of a function that ran while loading"] = { "cannot assign to `calls`", counter() },
	["a captured table"] = {
		"readonly",
		function()
			table.insert(seen.nested, 1)
		end,
	},
	["a captured table, through rawset"] = {
		"readonly",
		function()
			rawset(seen, "x", 1)
		end,
	},
	["a library"] = {
		"readonly",
		function()
			rawset(math, "pi", 3)
		end,
	},
	["a closure made later"] = {
		"made after loading ended",
		function(buff)
			buff.on_tick = function()
				buff:remove()
			end
		end,
	},
	["a weak table"] = {
		"weak tables",
		function()
			setmetatable({}, { __mode = "k" })
		end,
	},
	["the order of tables as keys"] = {
		"cannot be walked",
		function()
			for key in { [{}] = 1, [{}] = 2 } do
				error(key)
			end
		end,
	},
	["a seed of its own"] = {
		"not allowed",
		function()
			math.randomseed(1)
		end,
	},
}

for name, escape in ESCAPES do
	test(`a hook cannot keep or leak state through {name}`, function()
		world:spawn("dummy"):add_buff("blank", { on_apply = escape[2] })
		expect.equal(#world:faults(), 1)
		assert(string.find(world:faults()[1].message, escape[1], 1, true), world:faults()[1].message)
	end)
end

define.buff("sum", {
	on_apply = function(buff)
		local calls, sum = counter(), 0
		local function add(amount: number)
			sum += amount
		end
		calls()
		add(2)
		buff.data.sum = sum
	end,
})

test("a hook may assign to locals that it made itself", function()
	local unit = world:spawn("dummy")
	unit:add_buff("sum")
	expect.equal(unit:buff("sum").data.sum, 2)
end)

local function keys(of: { [any]: any }): { any }
	local found = {}
	for key in of do
		table.insert(found, key)
	end
	return found
end

test("a table is walked in one order, whatever its history", function()
	local a, b = world:spawn("dummy"), world:spawn("dummy")
	local wanted, backward = { 1, 2, 7, "apple", "pear", a, b }, {}
	for index = #wanted, 1, -1 do
		backward[wanted[index]] = true
	end
	expect.equal(keys(backward), wanted)
	-- selene: allow(incorrect_standard_library_use)
	expect.equal((next(backward, "apple")), "pear")
	world.data.kept = backward
	world:restore(world:snapshot())
	expect.equal(keys(world.data.kept), wanted)
end)

test("there is no clock, coroutine, environment or collector", function()
	for _, name in
		{ "os", "coroutine", "debug", "getfenv", "setfenv", "loadstring", "gcinfo", "collectgarbage", "newproxy" }
	do
		-- selene: allow(global_usage)
		expect.equal(_G[name], nil)
	end
end)

test("no address is printed", function()
	expect.equal(
		{ tostring({}), `{keys}`, string.format("%*", {}), tostring(world:spawn("dummy")) },
		{ "table", "function", "table", "unit#1" }
	)
end)

test("math.random draws from the world, so a restore repeats it", function()
	local snapshot = world:snapshot()
	local first = { math.random(), math.random(1000) }
	world:restore(snapshot)
	expect.equal({ world:random(), math.random(1000) }, first)
end)

test("a draw from one stream leaves the others as they were", function()
	local snapshot = world:snapshot()
	local first = world:random("loot")
	world:restore(snapshot)
	world:random("weather")
	expect.equal(world:random("loot"), first)
end)

-- Digests of many results, which change if any comes from the C library or from a fused multiply and add.
local ARITHMETIC = {
	sin = { math.sin, "c9750c13" },
	cos = { math.cos, "137e2583" },
	tan = { math.tan, "6d621858" },
	exp = { math.exp, "e3075af0" },
	log = { math.log, "efa17252" },
	sinh = { math.sinh, "9dcf2c50" },
	atan = { math.atan, "ca27a799" },
	power = {
		function(x)
			return x ^ 2.7
		end,
		"c8137e90",
	},
	modulo = {
		function(x)
			return x * 100 % 0.3
		end,
		"96264064",
	},
	lerp = {
		function(x)
			return math.lerp(0.1, x, 0.7)
		end,
		"4e7b447b",
	},
	noise = {
		function(x)
			return math.noise(x, 0.3, 0.7)
		end,
		"71d8f085",
	},
	dot = {
		function(x)
			return vector.dot(vector.create(x, 0.3), vector.normalize(vector.create(0.7, x)))
		end,
		"3140c319",
	},
}

for name, case in ARITHMETIC do
	test(`{name} gives the same bits on every machine`, function()
		local mixed = 0
		for index = 1, 2000 do
			local low, high = string.unpack("<I4I4", string.pack("<d", case[1](index / 97)))
			mixed = bit32.bxor(bit32.lrotate(mixed, 5), low, high)
		end
		expect.equal(string.format("%08x", mixed), case[2])
	end)
end

test("a square root is rounded once", function()
	-- The first whole number whose root comes out otherwise by way of 80 bits.
	expect.equal(string.format("%.17g", math.sqrt(2435 + world.tick)), "49.345719165901308")
end)
