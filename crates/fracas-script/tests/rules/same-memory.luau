-- What a hook may hold runs out at the same place on every platform, so these counts are pinned.
define.game({ limits = { hook_steps = 1e7, memory = 16 } })
define.unit("dummy", { stats = { max_hp = 1e9 } })

local KEEP = {
	numbers = function(kept, round)
		kept[round] = round
	end,
	keys = function(kept, round)
		kept[-round] = true
	end,
	tables = function(kept, round)
		kept[round] = { x = round, {} }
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
	expect.equal(#faults, 6)
	for _, fault in faults do
		assert(string.find(fault.message, "hold more than 4 MiB", 1, true), fault.message)
	end
	expect.equal(rounds, { chain = 262144, data = 8192, keys = 262144, numbers = 262144, tables = 38230, text = 1536 })
end)
