-- One mind plays every bot. A bot hero's controller turns its plans into orders, and the scenario's bot turns them into
-- the inputs that a player would give.

local controls = require("../match/controls")
local heroes = require("../units/heroes")
local mind = require("./mind")
local orders = require("../units/orders")
local sheets = require("../sheets")
local shop = require("../match/shop")

local bots = { PERIOD = 0.3 }

--- The ultimate when it can be learnt, and otherwise the skill of lowest rank.
local function slot_to_learn(hero: Unit): number?
	if heroes.points(hero) == 0 then
		return nil
	elseif heroes.can_learn(hero, heroes.ULTIMATE) then
		return heroes.ULTIMATE
	end
	local best, lowest = nil, math.huge
	for slot, id in sheets.hero[hero.id].skills do
		if heroes.can_learn(hero, slot) and heroes.rank(hero, id) < lowest then
			best, lowest = slot, heroes.rank(hero, id)
		end
	end
	return best
end

--- The item of lowest level in its build that it can afford.
local function item_to_buy(hero: Unit): string?
	if not shop.is_open(hero) then
		return nil
	end
	local best, lowest = nil, math.huge
	for _, id in sheets.hero[hero.id].build do
		if shop.can_afford(hero, id) and shop.level(hero, id) < lowest then
			best, lowest = id, shop.level(hero, id)
		end
	end
	return best
end

local function carry_out(hero: Unit, plan: mind.Plan)
	if plan.slot then
		local id = controls.skill_in(hero, plan.slot)
		local kind = sheets.skill[id].aim
		local is_placed = kind == "point" or kind == "direction"
		orders.cast(
			hero,
			id,
			if is_placed then { point = plan.point } elseif kind == "self" then {} else { target = plan.target }
		)
	elseif plan.target then
		orders.attack(hero, plan.target)
	else
		orders.walk(hero, plan.point)
	end
end

bots.slot_to_learn, bots.carry_out = slot_to_learn, carry_out

define.controller("bot", {
	period = bots.PERIOD,
	think = function(hero)
		local slot, item = slot_to_learn(hero), item_to_buy(hero)
		if slot then
			heroes.learn(hero, slot)
		end
		if item then
			shop.buy(hero, item)
		elseif not orders.is_casting(hero) then
			carry_out(hero, mind.decide(hero))
		end
	end,
})

function bots.play(): { [string]: any }
	local hero = world.data.hero
	if not hero then
		return { pick = "any" }
	end
	local inputs: { [string]: any } = { buy = item_to_buy(hero) }
	local slot = slot_to_learn(hero)
	if slot then
		inputs[`learn_{slot}`] = true
	end
	if inputs.buy or not hero.alive or hero.team ~= 1 or orders.is_casting(hero) then
		return inputs
	end
	local plan = mind.decide(hero)
	inputs.aim = plan.point
	if plan.slot then
		inputs[controls.CASTS[plan.slot]] = true
	else
		inputs.go = true
	end
	return inputs
end

return bots
