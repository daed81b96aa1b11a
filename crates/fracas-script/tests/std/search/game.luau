-- Two players take one to three stones in turn, and whoever takes the last wins. Leaving a multiple of four wins.

local search = require("@fracas/search")

local stones = {}

function stones.take(count: number)
	world.data.stones -= count
	if world.data.stones == 0 then
		world:finish(`player {world.data.active}`)
	end
	world.data.active = 3 - world.data.active
end

function stones.options(player: number, depth: number): search.Options<number>
	return {
		depth = depth,
		moves = function()
			return table.move({ 1, 2, 3 }, 1, math.min(3, world.data.stones), 1, {})
		end,
		make = stones.take,
		is_my_turn = function()
			return world.data.active == player
		end,
		score = function()
			return if not world.outcome then 0 elseif world.outcome == `player {player}` then 1 else -1
		end,
	}
end

define.input("take", { kind = "command" })

define.scenario("stones", {
	players = 2,
	on_start = function()
		world.data.stones, world.data.active = 9, 2
	end,
	on_tick = function()
		local count = world:take_press(world.data.active, "take")
		if count then
			stones.take(count)
		end
	end,
	bot = function(player)
		return if world.data.active == player then { take = search.best(stones.options(player, 9)) } else {}
	end,
})

return stones
