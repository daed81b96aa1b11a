-- Two heroes fight to the death on the bridge, with every skill that their level allows and no items.

local heroes = require("../units/heroes")
local map = require("../map")
local orders = require("../units/orders")
local sheets = require("../sheets")
local spells = require("../bots/spells")
local bots = require("../bots/bots")

local START = vector.create(32, 10)
-- Shares of health.
local HEAL_BELOW, SAVE_BELOW = 0.65, 0.4

local function health(unit: Unit): number
	return unit.hp / unit:stat("max_hp")
end

define.controller("duellist", {
	period = bots.PERIOD,
	think = function(hero)
		local foe = world.data.heroes[3 - hero.data.side]
		if orders.is_casting(hero) then
			return
		elseif foe.team == hero.team or not hero:can_target(foe) then
			orders.walk(hero, map.size / 2)
			return
		end
		local is_hurt = health(hero) < SAVE_BELOW
		local choice = spells.choose(hero, {
			harm = foe,
			clear = foe,
			finish = foe,
			escape = if is_hurt then foe else nil,
			heal = if health(hero) < HEAL_BELOW then hero else nil,
			save = if is_hurt then hero else nil,
		})
		if not choice then
			orders.attack(hero, foe)
			return
		end
		local slip = vector.create(math.random() - 0.5, math.random() - 0.5) * world.parameters.slip
		bots.carry_out(hero, { slot = choice.slot, target = choice.target, point = choice.target.position + slip })
	end,
})

local function enter(id: string, team: number): Unit
	local hero = world:spawn(id, {
		team = team,
		level = world.parameters.level,
		position = map.place(team, START + vector.create(math.random() * 2 - 1, math.random() * 4 - 2)),
		facing = map.forward(team),
		controller = "duellist",
		data = { side = team, file = 0 },
	})
	for _ = 1, hero.level do
		heroes.learn(hero, bots.slot_to_learn(hero))
	end
	hero.hp *= 1 - math.random() * world.parameters.wear
	return hero
end

define.scenario("duel", {
	-- Each comes with up to `wear` of their health gone, and aims up to half of `slip` metres off.
	parameters = { blue = "cinder", red = "vesper", level = 6, wear = 0.5, slip = 2 },
	time_limit = 60,
	measures = {
		-- How close it was.
		health_left = function()
			return math.max(health(world.data.heroes[1]), health(world.data.heroes[2]))
		end,
	},
	on_start = function()
		world:set_map(map.layout)
		local data = world.data
		data.second, data.score, data.news = 0, { 0, 0 }, {}
		data.heroes = { enter(world.parameters.blue, 1), enter(world.parameters.red, 2) }
	end,
	on = {
		on_death = function(_, hit)
			if sheets.hero[hit.target.id] then
				world:finish(if hit.target.data.side == 1 then "defeat" else "victory")
			end
		end,
	},
})
