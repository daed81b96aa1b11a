-- Limits trip at the same place on every platform, so these counts are pinned.
define.game({ limits = { hook_steps = 20000, memory = 16 } })
define.unit("dummy", { stats = { max_hp = 1e9 } })

local WORK = {
	counting = function() end,
	tables = function(round)
		return #table.create(round % 50, { round })
	end,
	text = function(round)
		return string.format("%d %s", round, string.rep("ab", round % 100)):gsub("b", "c")
	end,
	requests = function()
		return world:units({ center = vector.zero, radius = 5 })
	end,
}

define.buff("endless", {
	on_apply = function(buff)
		for round = 1, math.huge do
			buff.carrier.hp = round
			WORK[buff.data.work](round)
		end
	end,
})

define.buff("leak", {
	period = 0.02,
	on_tick = function(buff)
		table.insert(buff.data, string.rep("x", 100000) .. world.tick)
	end,
})

test("a hook's steps run out in the same round", function()
	local rounds = {}
	for work in WORK do
		local unit = world:spawn("dummy")
		unit:add_buff("endless", { data = { work = work } })
		rounds[work] = unit.hp
	end
	expect.equal(#world:faults(), 4)
	expect.equal(rounds, { counting = 4997, requests = 909, tables = 2317, text = 169 })
end)

test("the state's memory runs out in the same tick", function()
	world:spawn("dummy", { buffs = { "leak" } })
	repeat
		world:step()
	until #world:faults() > 0
	expect.equal(world.tick, 168)
end)
