-- The bot buys down a list, switching views to do so, and otherwise fights as the hero behind its towers.
local building = require("./building")
local equipment = require("../equipment")
local map = require("../map")
local skills = require("../skills")
local towers = require("../units/towers")

type Inputs = { [string]: any }
type Wish = { tower: string?, at: vector?, item: string?, skill: string? }

local cell = map.cell
local POST = cell(17, 9)
local REFUGE = cell(27, 15)

local WISHES: { Wish } = {
	{ tower = "machine_gun", at = cell(13, 6) },
	{ tower = "rock", at = cell(12, 10) },
	{ tower = "machine_gun", at = cell(17, 5) },
	{ tower = "tar", at = cell(11, 6) },
	{ tower = "flame", at = cell(14, 7) },
	{ tower = "gatling", at = cell(13, 6) },
	{ tower = "caltrops", at = cell(13, 8) },
	{ tower = "boulder", at = cell(12, 10) },
	{ item = "sword" },
	{ tower = "gatling", at = cell(17, 5) },
	{ tower = "electric_fence", at = cell(15, 7) },
	{ skill = "thunderbolt" },
	{ tower = "machine_gun", at = cell(20, 5) },
	{ tower = "sniper", at = cell(20, 5) },
	{ tower = "inferno", at = cell(14, 7) },
	{ item = "phoenix_armour" },
	{ tower = "gate", at = cell(16, 6) },
	{ skill = "call_guard" },
	{ tower = "quake", at = cell(12, 10) },
	{ tower = "tranquilliser", at = cell(24, 9) },
	{ tower = "net", at = cell(22, 8) },
	{ skill = "banner" },
}

-- The command that would grant a wish, with its value and price. There is none if it is granted or out of reach.
local function command_for(wish: Wish, hero: Unit): (string?, any, number?)
	if wish.item then
		return if hero:item(wish.item) then nil else "buy", wish, equipment.rows[wish.item].price
	elseif wish.skill then
		return if hero:skill(wish.skill) then nil else "learn", wish, skills.rows[wish.skill].price
	end
	local row = towers.rows[wish.tower]
	if not row.from then
		return if building.objection(row.id, wish.at) then nil else "build", wish, row.price
	end
	local built = building.at(wish.at)
	return if built and built.id == row.from then "upgrade" else nil, { at = wish.at, to = row.id }, row.price
end

local function next_purchase(hero: Unit): (string?, any)
	for _, wish in WISHES do
		local command, value, price = command_for(wish, hero)
		if command then
			return if price <= world.data.money then command else nil, value
		end
	end
	return nil, nil
end

local function toward(hero: Unit, goal: vector): vector?
	local way = vector.magnitude(goal - hero.position) > 0.3
		and world:route(hero.position, goal, { radius = hero.radius })
	return if way then vector.normalize(way[1] - hero.position) else nil
end

local function fight(hero: Unit, memory: { [string]: any }): Inputs
	local health = hero.hp / hero:stat("max_hp")
	memory.resting = health < (if memory.resting then 0.6 else 0.3)
	local leader = world:units({ center = map.base, radius = 14, tag = "monster", not_team = hero.team, count = 1 })[1]
	local foe = world:units({ center = hero.position, radius = 6, tag = "monster", not_team = hero.team, count = 1 })[1]
	local inputs: Inputs = { use = true }
	if memory.resting then
		inputs.move = toward(hero, REFUGE)
	elseif not leader then
		inputs.move = toward(hero, POST)
	elseif vector.magnitude(leader.position - hero.position) > hero:stat("range") then
		inputs.move = toward(hero, leader.position)
	end
	if foe then
		inputs.aim = (leader or foe).position
		for _, row in skills.list do
			local is_wise = row.id ~= "taunt" or (health > 0.6 and vector.magnitude(foe.position - hero.position) < 4)
			if row.key and is_wise and hero:can_cast(row.id, { target = leader or foe }) then
				-- A button must come up before it can be pressed again.
				inputs[row.id] = world.tick % 2 == 0
			end
		end
	end
	return inputs
end

-- The hero stands still in the builder's view, which is no place to be with a monster at hand.
local function is_beset(hero: Unit): boolean
	return world:units({ center = hero.position, radius = 2, tag = "monster", count = 1 })[1] ~= nil
end

return function(_: number, memory: { [string]: any }): Inputs
	local hero, view = world.data.hero, world.data.view
	if not hero.alive then
		return {}
	end
	-- It looks at its list twice a second, which also keeps the view from flickering for whoever watches.
	if (world.time + 1e-7) % 0.5 < world.tick_length then
		local command, value = next_purchase(hero)
		if command and not is_beset(hero) then
			return { [command] = value, view = view ~= "build" }
		elseif view == "build" then
			return { view = true }
		end
	end
	return if view == "build" then {} else fight(hero, memory)
end
