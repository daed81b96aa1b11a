-- A large `data` table is copied only where a script touches it, which must never show.
-- Each random edit is made to the stored table and to a plain twin, and the two must agree on everything.
--# selene: allow(mixed_table, shadowing)
define.trigger("pass", {})
define.unit("post", { stats = { max_hp = 1e9 } })

local function describe(value: any): string
	if type(value) ~= "table" then
		return tostring(value)
	end
	local parts = {}
	for key, item in value do
		table.insert(parts, `{key}={describe(item)}`)
	end
	return "{" .. table.concat(parts, ",") .. "}"
end

local function filled(): any
	local root: any = { [true] = 1, [vector.create(1, 2)] = 2, [100] = 3, [2.5] = 4, small = { 1, 2 } }
	for _, name in { "list", "map", "rows" } do
		root[name] = {}
	end
	for index = 1, 40 do
		root[index], root["k" .. index] = index, "text " .. index
		root.list[index], root.map["k" .. index] = 41 - index, index
		root.rows[index] = { n = index, cells = table.create(30, index) }
	end
	return root
end

type Edit = (t: any, key: any, n: number) -> ...any

-- Those that leave most of a table uncopied come first.
local FEW = 12
local EDITS: { Edit } = {
	function(t, key)
		return t[key]
	end,
	function(t, key, n)
		t[key] = n
	end,
	function(t, key)
		t[key] = nil
		return t[key]
	end,
	function(t, key, n)
		t[key] = n
		t[key] = nil
	end,
	function(t, key, n)
		t[key] = { n, { deep = n } }
	end,
	function(t)
		return #t, rawlen(t), next(t) == nil, getmetatable(t), table.isfrozen(t)
	end,
	function(t, _, n)
		table.insert(t, n)
	end,
	function(t)
		return table.remove(t)
	end,
	function(t, key)
		return rawget(t, key)
	end,
	function(t, key, n)
		rawset(t, key, if n % 2 == 0 then n else nil)
	end,
	function(t, key, n)
		t[key], t[n] = t[n], t[key]
	end,
	function(t, key)
		return setmetatable({}, { __index = t })[key]
	end,
	function(t, _, n)
		table.insert(t, n % 5 + 1, n)
	end,
	function(t)
		return table.remove(t, 1)
	end,
	function(t)
		return next(t)
	end,
	function(t, _, n)
		return table.find(t, n), table.maxn(t)
	end,
	function(t, _, n)
		return table.unpack(t, 1, n % 4)
	end,
	function(t)
		return table.concat(t, ",", 1, 3)
	end,
	function(t)
		table.sort(t, function(a, b)
			return describe(a) < describe(b)
		end)
	end,
	function(t, _, n)
		table.move({ n, n }, 1, 2, n, t)
	end,
	function(t, _, n)
		return table.move(t, n, n + 2, 1, {})
	end,
	function(t, key)
		return table.clone(t)[key]
	end,
	function(t)
		local count = 0
		for _ in ipairs(t) do
			count += 1
		end
		return count
	end,
	function(t)
		local count = 0
		for _ in pairs(t) do
			count += 1
		end
		return count
	end,
	function(t)
		local count = 0
		for _ in t do
			count += 1
		end
		return count
	end,
	function(t)
		local sum = {}
		for index = 1, 40 do
			sum[index] = t[index]
		end
		return sum
	end,
	function(t, key)
		local found = setmetatable(t, {})[key]
		setmetatable(t, nil)
		return found
	end,
	function(t)
		return string.gsub("k1 k2", "%w+", t)
	end,
	function(t, _, n)
		if n == 1 then
			table.clear(t)
		end
	end,
	function(t)
		t[nil :: any] = 1
	end,
}

local PLACES = { {}, {}, { "list" }, { "map" }, { "rows" }, { "rows", 2 }, { "rows", 40, "cells" } }

local function follow(root: any, path: { any }): any
	for _, key in path do
		root = if type(root) == "table" then root[key] else nil
	end
	return if type(root) == "table" then root else {}
end

local function edit_both(stored: any, twin: any, count: number)
	for _ = 1, count do
		local place, n = PLACES[math.random(#PLACES)], math.random(45)
		local key = ({ n, "k" .. n, 40, 41, true, false, vector.create(1, 2), 2.5, "small" })[math.random(9)]
		local which = math.random(if math.random(3) == 1 then #EDITS else FEW)
		local function outcome(root: any): string
			return describe({ pcall(EDITS[which], follow(root, place), key, n) })
		end
		expect.equal({ which, outcome(stored) }, { which, outcome(twin) })
	end
end

define.buff("editor", {
	on_apply = function(buff)
		local twin = filled()
		edit_both(world.data, twin, buff.stacks)
		buff.carrier.data.twin = describe(twin)
	end,
	max_stacks = 100,
})

test("a hook cannot tell large data from a plain table, and all that it wrote is stored", function()
	for round = 1, 150 do
		local post = world:spawn("post")
		world.data = filled()
		post:add_buff("editor", { stacks = round % 12 + 1 })
		expect.equal(describe(world.data), post.data.twin)
		post:remove()
	end
end)

define.buff("marker", {
	after_hurt = function(_, hit)
		world.data.map[`mark {hit:total()}`] = hit:total()
	end,
})

test("nor can a test, while hooks write to the table that it holds", function()
	local post = world:spawn("post")
	post:add_buff("marker")
	for _ = 1, 40 do
		world.data = filled()
		local stored, twin = world.data, filled()
		for turn = 1, 5 do
			edit_both(stored, twin, 2)
			if type(twin.map) == "table" then
				world:damage({ target = post, damage = turn })
				twin.map[`mark {turn}`] = turn
			end
		end
		expect.equal(describe(stored), describe(twin))
	end
end)

test("a table that was read in a closure stays as it was there", function()
	world.data = filled()
	local kept
	local given = world:imagine(function()
		world.data.rows[3].n = -1
		kept = world.data.list
		return world.data.rows
	end)
	world.data.list[7] = 0
	world:step()
	expect.equal({ given[3].n, given[9].cells[30], kept[7], world.data.rows[3].n }, { -1, 9, 34, 3 })
end)

define.buff("inner", {
	on = {
		pass = function(buff)
			buff.carrier.data.passed = world.data.rows
		end,
	},
})
define.buff("outer", {
	on_apply = function(buff)
		local own = buff.carrier.data
		world:raise("pass", { unit = buff.carrier })
		own.seen = own.passed[5].cells[2]
	end,
})

test("so does one that a nested hook leaves in a table of the hook round it", function()
	world.data = filled()
	local post = world:spawn("post")
	post:add_buff("inner")
	post:add_buff("outer")
	expect.equal({ post.data.seen, post.data.passed }, { 5, filled().rows })
end)

define.buff("reader", {
	modifiers = {
		{
			stat = "max_hp",
			flat = function()
				local rows = world.data.rows
				local _, refusal = pcall(function()
					rows[4].cells[1] = 0
				end)
				assert(string.find(refusal, "large%-data.luau:%d+: attempt to modify a readonly table"), refusal)
				assert(
					table.isfrozen(rows) and not pcall(rawset, rows, 1, 1) and not pcall(table.remove, rows),
					"it is frozen"
				)
				return rows[4].cells[1] + #rows
			end,
		},
	},
})

test("a query reads large data and cannot write to it", function()
	world.data = filled()
	local post = world:spawn("post")
	post:add_buff("reader")
	expect.equal(post:stat("max_hp"), 1e9 + 44)
end)

define.buff("spoiler", {
	on_apply = function()
		world.data.list[1] = -1
		world.data.rows[7].cells[3] = 0 / 0
	end,
})

test("a wrong value deep in large data is named, and none of that table's edits is stored", function()
	world.data = filled()
	local post = world:spawn("post")
	expect.fails(function()
		post:add_buff("spoiler")
	end, "data.rows[7].cells[3]")
	expect.equal(world.data, filled())
end)

define.buff("meddler", {
	data = { zero = 0 },
	after_hurt = function(buff, hit)
		local data = buff.data
		table.insert(world.data.seen, `{1 / data.zero} {table.isfrozen(data)} {data.a ~= nil and data.a == data.b}`)
		local turn = hit:total()
		if turn == 1 then
			data.zero = -data.zero
		elseif turn == 2 then
			table.freeze(data)
		elseif turn == 3 then
			data.a = {}
			data.b = data.a
		end
	end,
})

test("a hook finds small data as it was stored, whatever the last hook did to its copy", function()
	world.data.seen = {}
	local post = world:spawn("post")
	post:add_buff("meddler")
	for turn = 1, 4 do
		world:damage({ target = post, damage = turn })
	end
	expect.equal(world.data.seen, { "inf false false", "-inf false false", "-inf false false", "-inf false false" })
end)

test("what an imagining writes through a variable of the test's is undone with the rest", function()
	world.data = filled()
	local small, list = world.data.small, world.data.list
	world:imagine(function()
		small[1], list[2] = -1, -1
	end)
	world:step()
	expect.equal(world.data, filled())
end)

define.buff("careful", {
	data = { list = { 1 } },
	on_apply = function(buff)
		local list = buff.data.list
		buff.data = buff.data or {}
		list[1] = 5
	end,
})

test("assigning data to itself keeps the tables in it that a hook holds", function()
	local post = world:spawn("post")
	post:add_buff("careful")
	expect.equal(post:buffs()[1].data.list, { 5 })
end)
