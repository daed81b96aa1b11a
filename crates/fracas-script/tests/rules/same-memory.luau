-- What a hook may hold runs out at the same place on every platform, so these counts are pinned.
define.game({ limits = { hook_steps = 1e7, memory = 16 } })
define.unit("dummy", { stats = { max_hp = 1e9 } })

local PACKS_OWN = { string.rep("z", 5e6) }
for index = 2, 60000 do
	PACKS_OWN[index] = { index }
end
local LONG = string.rep("w", 2e6)

local KEEP = {
	numbers = function(kept, round)
		kept[round] = round
	end,
	keys = function(kept, round)
		kept[-round] = true
	end,
	tables = function(kept, round)
		kept[round] = { x = round, y = {} }
	end,
	text = function(kept, round)
		kept[round] = string.rep("x", 3000) .. round
	end,
	chain = function(kept)
		local before = kept.last
		kept.last = function()
			return before
		end
	end,
	metatables = function(kept)
		kept.last = setmetatable({}, { __index = kept.last })
	end,
	frozen = function(kept, round)
		kept[round] = table.freeze({ PACKS_OWN[round] or 0 })
	end,
	joined = function(kept, round)
		kept[round] = LONG .. round
	end,
	appended = function(kept)
		kept.text = kept.text or "x"
		kept.text ..= kept.text
	end,
	filled = function(kept, round)
		kept[round] = table.create(2e5, round)
	end,
	reserved = function(kept, round)
		kept[round] = table.create(2e5)
	end,
	copied = function(kept, round)
		kept[round] = { table.clone(PACKS_OWN), { unpack(PACKS_OWN) }, table.move(PACKS_OWN, 1, 60000, 1, {}) }
	end,
	data = function(_, round, buff)
		buff.data[round] = string.rep("y", 500) .. round
	end,
}

define.buff("hoarder", {
	on_apply = function(buff)
		local kept, keep = {}, KEEP[buff.data.keeps]
		for round = 1, math.huge do
			buff.carrier.hp = round
			keep(kept, round, buff)
		end
	end,
})

test("a hook's variables are full in the same round, and the fight goes on", function()
	local rounds = {}
	for keeps in KEEP do
		local unit = world:spawn("dummy")
		unit:add_buff("hoarder", { data = { keeps = keeps } })
		rounds[keeps] = unit.hp
		unit:remove()
	end
	local faults = world:faults()
	expect.equal(#faults, 13)
	for _, fault in faults do
		assert(string.find(fault.message, "hold more than 4 MiB", 1, true), fault.message)
	end
	expect.equal(rounds, {
		appended = 23,
		chain = 131072,
		copied = 3,
		data = 8192,
		filled = 3,
		frozen = 65536,
		joined = 4,
		keys = 262144,
		metatables = 53248,
		numbers = 262144,
		reserved = 90112,
		tables = 38230,
		text = 1398,
	})
end)

local function spin(unit, ...)
	for round = 1, 1000 do
		unit.hp = round
	end
	return ...
end

define.buff("passes_on", {
	on_apply = function(buff)
		spin(buff.carrier, if buff.data.is_own then string.rep("a", 5e6) else PACKS_OWN[1])
	end,
})

test("what is in `...` counts, unless it is the pack's own", function()
	local function rounds(is_own)
		local unit = world:spawn("dummy")
		unit:add_buff("passes_on", { data = { is_own = is_own } })
		return unit.hp
	end
	expect.equal({ rounds(false), #world:faults() }, { 1000, 0 })
	expect.equal({ rounds(true), #world:faults() }, { 30, 1 })
end)
