-- Six halls in a chain. The hero starts in the first, four hold a pack each, and the last the Grave King.
-- Clearing a pack gives a level. Kill the king to win. Die and you lose.

local bot = require("./bot")
local hero = require("./hero/hero")
local map = require("./map")

local ENTRANCE = vector.create(4.5, 5.5)
local THRONE = vector.create(5.5, 16.5)
local PACKS = {
	{ at = vector.create(18.5, 5.5), kinds = { "ghoul", "ghoul", "ghoul", "archer" } },
	{ at = vector.create(32, 4), kinds = { "ghoul", "ghoul", "archer", "archer", "cultist" } },
	{ at = vector.create(33, 19), kinds = { "brute", "ghoul", "ghoul", "archer", "cultist" } },
	{ at = vector.create(20.5, 16.5), kinds = { "brute", "brute", "ghoul", "archer", "cultist" } },
}
-- Each pack also has one of these, so that no two matches are alike.
local STRAYS = { "ghoul", "archer", "cultist" }
local SCATTER = 2

local function spawn_pack(number: number, at: vector, kinds: { string })
	for _, kind in { STRAYS[math.random(#STRAYS)], table.unpack(kinds) } do
		local offset = vector.create(world:random() * 2 - 1, world:random() * 2 - 1) * SCATTER
		world:spawn(kind, { team = 2, position = at + offset, data = { pack = number } })
	end
end

local function is_cleared(pack: number): boolean
	for _, monster in world:units({ team = 2 }) do
		if monster.data.pack == pack then
			return false
		end
	end
	return true
end

define.scenario("crypt", {
	bot = bot,
	bounds = { win_rate = { 0.3, 0.75 }, time_to_win = { 60, 95 } },
	on_start = function()
		world:set_map(map)
		hero.spawn(ENTRANCE)
		for number, pack in PACKS do
			spawn_pack(number, pack.at, pack.kinds)
		end
		world.data.packs, world.data.packs_left, world.data.kills = #PACKS, #PACKS, 0
		world.data.boss = world:spawn("grave_king", { team = 2, position = THRONE })
	end,
	on = {
		on_death = function(_, hit)
			local dead, data = hit.target, world.data
			if dead == data.hero then
				world:finish("defeat")
				return
			end
			data.kills += 1
			if dead == data.boss then
				world:finish("victory")
			elseif dead.data.pack and is_cleared(dead.data.pack) then
				data.packs_left -= 1
				if data.hero.alive then
					hero.level_up(data.hero)
				end
			end
		end,
	},
})
