-- The two matches. "siege" is won by clearing every wave. In "last_stand" the waves do not wait, and it is won by
-- lasting until the time is up. Both are lost when the base or the hero dies.
-- A monster that dies pays its bounty, even charmed. One that reaches the base damages it, is gone, and pays nothing.
local bot = require("./bot")
local controls = require("./controls")
local game = require("../game")
local map = require("../map")
local monsters = require("../units/monsters")
local purse = require("./purse")
local towers = require("../units/towers")
local waves = require("./waves")

local MONEY = 160
local STAND = 150
local STAND_WAVE = 19

define.buff("walled", { immune = { "bullets", "areas", "forces" } })
define.unit("base", { stats = { max_hp = 150 }, radius = 0.9, tags = { "base" }, buffs = { "walled", "achievements" } })

local function set_up()
	world:set_map(map.layout)
	local data = world.data
	data.money, data.view, data.chosen = MONEY, "build", towers.buildable[1]
	data.base = world:spawn("base", { team = game.DEFENDERS, position = map.base })
	data.hero = world:spawn("hero", { team = game.DEFENDERS, position = map.hero, player = 1 })
	waves.start()
end

local function win()
	world:raise("won", {})
	world:finish("victory")
end

-- The world goes on after the outcome, but the result stands as it was.
local RULES = {
	on_death = function(_, hit)
		local dead, data = hit.target, world.data
		if world.outcome then
			return
		elseif dead == data.base or dead == data.hero then
			data.fallen = dead.id
			world:finish("defeat")
		elseif monsters.rows[dead.id] then
			purse.earn(monsters.rows[dead.id].bounty, dead.position)
		end
	end,
	arrived = function(_, event)
		local monster = event.unit
		if world.outcome then
			return monster:remove()
		end
		world:cue("breach", { position = monster.position, data = { monster = monster.id } })
		local damage = monsters.rows[monster.id].siege
		world:damage({ source = monster, target = world.data.base, damage = damage, tags = { "siege" } })
		monster:remove()
	end,
}

define.scenario("siege", {
	bounds = { win_rate = { 0.3, 0.95 }, seconds = { 140, 210 } },
	on_start = set_up,
	on_tick = function()
		controls.obey()
		if waves.advance() and world.data.wave == waves.count then
			win()
		end
	end,
	on = RULES,
	bot = bot,
})

define.scenario("last_stand", {
	on_start = function()
		set_up()
		world.data.ends_at, world.data.waves = world.time + STAND, nil
	end,
	on_tick = function()
		controls.obey()
		waves.advance(STAND_WAVE)
		if world.time >= world.data.ends_at then
			win()
		end
	end,
	on = RULES,
	bot = bot,
})
