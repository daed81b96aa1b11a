-- What could tell one run from another, or hide state from a snapshot.

define.unit("dummy", {})

local function in_hook(name: string, body: () -> ())
	define.action(name, body)
	test(name, function()
		world:after_queue(name)
	end)
end

-- selene: allow(unscoped_variables, unused_variable)
exp, insert = 0, 0
local plain_math = table.clone(math)

test("a global named like a function of math leaves that function ours", function()
	for index = 1, 5000 do
		expect.equal(math.exp(index / 997) == plain_math.exp(index / 997), true)
	end
end)

test("a list with gaps has one length, however it was built", function()
	local written = { 1, 2, nil, 4, nil, nil, nil, 8 }
	local grown = {}
	for _, index in { 8, 4, 2, 1 } do
		grown[index] = index
	end
	local cleared = table.create(8, 1)
	cleared[3], cleared[5], cleared[6], cleared[7] = nil, nil, nil, nil
	expect.equal({ #written, #grown, #cleared, rawlen(grown) }, { 8, 8, 8, 8 })
	table.insert(grown, "last")
	expect.equal(grown[9], "last")
end)

test("lengths and lists work as Luau's do", function()
	local sized = setmetatable({}, {
		__len = function()
			return 7
		end,
	})
	local list = { "b", "d" }
	table.insert(list, 1, "a")
	table.insert(list, 3, "c")
	expect.equal({ #"abc", #sized, -#list, 2 ^ #list, `{#list}`, #{ #list } }, { 3, 7, -4, 16, "4", 1 })
	expect.equal({ table.remove(list, 2), table.remove(list), table.concat(list, "-") }, { "b", "d", "a-c" })
	expect.equal({ select("#", table.remove({})), select("#", table.unpack({ 1, nil, 3 })) }, { 0, 3 })
	expect.fails(function()
		return #(nil :: any)
	end, "length of a nil")
	expect.fails(function()
		table.insert(table.freeze({}), 1)
	end, "readonly")
end)

test("a loop over a list skips what is cleared and reaches what is appended", function()
	local list, seen = { 1, 2, 3 } :: { [any]: any }, {}
	for index in list do
		table.insert(seen, index)
		if index == 1 then
			list[2], list[4], list.other = nil, 4, true
		end
	end
	expect.equal(seen, { 1, 3, 4 })
end)

test("next starts at the first key, even one that was added since the last walk", function()
	local keys = { b = 1, c = 2 }
	expect.equal({ next(keys, (next(keys))) }, { "c", 2 })
	keys.a = 0
	expect.equal({ next(keys) }, { "a", 0 })
	expect.equal({ next(keys) ~= nil, next({}) == nil, not next(keys) }, { true, true, false })
end)

test("numbers that do not fit an integer give the same on every processor", function()
	local nan, huge = 0 / 0, math.huge
	expect.equal({ bit32.bor(-1), bit32.bor(2 ^ 63), bit32.bor(2 ^ 32 + 5), bit32.bor(nan) }, { 2 ^ 32 - 1, 0, 5, 0 })
	expect.equal({ bit32.lshift(1, 2 ^ 40), bit32.lrotate(1, 2 ^ 32 + 1), bit32.bnot(huge) }, { 0, 2, 2 ^ 32 - 1 })
	expect.equal(string.format("%d %d %d", 1e30, -1e30, nan), "9223372036854774784 -9223372036854775808 0")
	expect.equal(string.format("%x %x %f %f", -1, 1e30, nan, -nan), "ffffffffffffffff fffffffffffff800 nan nan")
	expect.equal({ ("fire"):sub(2, huge), ("fire"):sub(-huge, 1), ("a"):rep(nan) }, { "ire", "f", "" })
	expect.equal({ math.ldexp(1, -1e30), math.noise(1e30, 0.5, 0.25) }, { 0, math.noise(0, 0.5, 0.25) })
	expect.equal(string.pack("<i8d", 1e30, -nan), string.pack("<i8d", 2 ^ 63 - 1024, nan))
end)

local Warrior = {}
local by_class = { [Warrior] = { hits = 0 } }
local in_key = { [{ hits = 0 }] = true }
define.action("count", function()
	by_class[Warrior].hits += 1
end)

test("what lies under a key that is a table is frozen too", function()
	expect.fails(function()
		world:after_queue("count")
	end, "data")
	expect.equal({ by_class[Warrior].hits, table.isfrozen(Warrior), table.isfrozen(in_key) }, { 0, true, true })
end)

local Defaults = { __index = { level = 1 } }
define.action("keep object", function()
	world.data.object = setmetatable({}, Defaults)
end)
define.action("make object", function()
	setmetatable(world.data.plain, Defaults)
end)

test("a metatable is refused where it would be lost", function()
	world.data.plain = { 1 }
	for _, action in { "keep object", "make object" } do
		expect.fails(function()
			world:after_queue(action)
		end, "metatable")
	end
	expect.fails(function()
		world:spawn("dummy", { data = setmetatable({}, Defaults) })
	end, "metatable")
end)

in_hook("a walk with next costs as much as its keys", function()
	local keys, count = {}, 0
	for index = 1, 20000 do
		keys[`k{index}`] = index
	end
	for key in next, keys do
		count += 1
		if next(keys) then
			keys[key] = nil
		end
	end
	assert(count == 20000 and next(keys) == nil, "it should clear each key")
end)

in_hook("a search through a text costs as much as the text", function()
	local text, place, count = string.rep("ab,", 20000), 0, 0
	while string.match(text, "^%a+", place + 1) do
		place = string.find(text, ",", place + 1, true) :: number
		count += 1
	end
	assert(count == 20000, "it should find each word")
end)

define.action("mark", function()
	for _, unit in world:units() do
		unit.data.seen = true
		unit:stat("max_hp")
	end
end)

test("touching every unit's data costs as much as the units", function()
	for _ = 1, 20000 do
		world:spawn("dummy")
	end
	world:after_queue("mark")
	expect.equal(world:units()[20000].data.seen, true)
end)

define.buff("rattle", { period = 0.001, on_tick = { { action = "cue", args = { name = "rattle" } } } })

test("a test keeps its early events, and says when it cannot", function()
	world:damage({ target = world:spawn("dummy"), damage = 100 })
	for _ = 1, 10 do
		world:spawn("dummy", { buffs = { "rattle" } })
	end
	world:run(6)
	expect.equal({ #world:events("death"), #world:events("cue") }, { 1, 60000 })
	world:run(15)
	expect.equal(#world:events("death"), 1)
	expect.fails(function()
		world:events("cue")
	end, "too many to list")
end)

define.action("count by key", function()
	local counts = world.data.counts
	counts[7] += 1
	counts[world:units()[1]] += 1
	world.data[9] += 1
end)

test("changes under sparse keys and handles are stored", function()
	local dummy = world:spawn("dummy")
	world.data = { [1] = "first", [9] = 0, counts = { [7] = 0, [dummy] = 0 } }
	world:after_queue("count by key")
	expect.equal(world.data, { [1] = "first", [9] = 1, counts = { [7] = 1, [dummy] = 1 } })
end)

test("an exponent may have a `__pow` of its own", function()
	local twice = setmetatable({}, {
		__pow = function(base)
			return base * base
		end,
	})
	expect.equal(3 ^ twice, 9)
end)

test("`..=` works out its table and its key once, and before what it appends", function()
	local order = {}
	local function noted(name, value)
		table.insert(order, name)
		return value, "spare"
	end
	local words = { first = "a", second = "b" }
	noted("table", words)[noted("key", "second")] ..= noted("tail", "c")
	noted("again", words).first ..= 1 + 2 .. #words.first .. 2 ^ 2
	local plain = "d"
	plain ..= if words.first == "" then "e" else "f"
	expect.equal({ words.second, words.first, plain }, { "bc", "a314", "df" })
	expect.equal(order, { "table", "key", "tail", "again" })
end)

test("`..` keeps to `__concat`, and its error", function()
	local box = setmetatable({}, {
		__concat = function(left, right)
			return { left, right }
		end,
	})
	local pair = box
	pair ..= "x"
	expect.equal({ rawequal(pair[1], box), pair[2], ("y" .. box)[1] }, { true, "x", "y" })
	expect.fails(function()
		local empty = {}
		empty.name ..= "x"
	end, "attempt to concatenate nil with string")
end)
