-- A right click walks, or attacks the foe under the pointer. A skill's key casts it at the pointer, and a click on its
-- button at the nearest that it could take.

local heroes = require("../units/heroes")
local orders = require("../units/orders")
local sheets = require("../sheets")
local shop = require("./shop")

local controls = {
	-- The four skills, then the two that every hero has.
	CASTS = { "skill_1", "skill_2", "skill_3", "skill_4", "ward", "recall" },
	KEYS = { "Q", "W", "E", "R", "F", "B" },
}

define.input("aim", { kind = "point", label = "Aim" })
define.input("go", { label = "Walk or attack", keys = { "MouseRight" } })
for slot, label in { "First skill", "Second", "Third", "Ultimate", "Ward", "Recall" } do
	local skills = {}
	for index, hero in sheets.heroes do
		skills[index] = hero.skills[slot] or controls.CASTS[slot]
	end
	define.input(
		controls.CASTS[slot],
		{ kind = "command", label = label, keys = { controls.KEYS[slot] }, skills = skills }
	)
end
define.input("stop", { kind = "command", label = "Stop", keys = { "S" }, touch = false })
for slot = 1, 4 do
	define.input(
		`learn_{slot}`,
		{ kind = "command", label = `Learn {controls.KEYS[slot]}`, keys = { `{slot}` }, touch = false }
	)
end
-- Their values are an item's id, and a hero's or "any".
define.input("buy", { kind = "command", label = "Buy" })
define.input("pick", { kind = "command", label = "Pick a hero" })

-- Metres by which the pointer may miss a unit.
local CLICK_SLACK = 0.35
local CAST_SLACK = 2.5
-- Metres that the pointer must move, with the button held, to give a new order.
local DRAG = 0.3

local REFUSALS = {
	unknown = "Not learnt",
	cooldown = "Not ready",
	cost = "Not enough mana",
	target = "No target",
}

function controls.skill_in(hero: Unit, slot: number): string
	return sheets.hero[hero.id].skills[slot] or controls.CASTS[slot]
end

function controls.foe_at(hero: Unit, point: vector): Unit?
	return world:units({ center = point, radius = CLICK_SLACK, not_team = hero.team, targetable_by = hero, count = 1 })[1]
end

local function aim_at(hero: Unit, id: string, point: vector): Aim
	local kind = sheets.skill[id].aim
	local search = { center = point, radius = CAST_SLACK, tag = "fighter.hero", targetable_by = hero } :: Search
	if kind == "self" then
		return {}
	elseif kind == "ally_hero" then
		search.team = hero.team
		return { target = world:units(search)[1] or hero }
	elseif kind == "foe" or kind == "foe_hero" then
		search.not_team = hero.team
		search.tag = if kind == "foe" then "fighter" else "fighter.hero"
		return { target = world:units(search)[1] }
	end
	return { point = point }
end

--- Where a click on a button aims, since the pointer is then on the button.
local function likely_point(hero: Unit, id: string): vector
	local row = sheets.skill[id]
	if row.aim == "ally_hero" then
		return hero.position
	end
	for _, tag in { "fighter.hero", "fighter" } do
		local search =
			{ center = hero.position, radius = row.range, not_team = hero.team, tag = tag, targetable_by = hero }
		local foe = world:units(search)[1]
		if foe then
			return foe.position
		end
	end
	return hero.position + hero.facing * 2
end

local function cast(hero: Unit, id: string, point: vector)
	if sheets.skill[id].aim == "passive" then
		return
	end
	local refusal = orders.cast(hero, id, aim_at(hero, id, point))
	if refusal and REFUSALS[refusal] then
		world:cue("refused", { unit = hero, data = { text = REFUSALS[refusal] } })
	end
end

local function go(hero: Unit, point: vector, is_click: boolean)
	local foe = controls.foe_at(hero, point)
	hero.data.clicked = point
	if foe then
		orders.attack(hero, foe)
		return
	end
	orders.walk(hero, point)
	if is_click then
		world:cue("walk_here", { position = point })
	end
end

define.controller("player", function(hero)
	local player = hero.player :: number
	local pointer, is_click = world:input(player, "aim"), world:pressed(player, "go")
	local is_dragged = world:input(player, "go")
		and not orders.is_casting(hero)
		and vector.magnitude(pointer - (hero.data.clicked or vector.zero)) > DRAG
	if is_click or is_dragged then
		go(hero, pointer, is_click)
	elseif world:pressed(player, "stop") then
		orders.stop(hero)
	end
	for slot, input in controls.CASTS do
		local press = world:pressed(player, input)
		if press then
			local id = controls.skill_in(hero, slot)
			cast(hero, id, if press == "nearest" then likely_point(hero, id) else pointer)
		end
	end
	orders.keep_up(hero)
end)

--- Learning and buying, which also work while the hero is dead or out of control.
function controls.spend(hero: Unit)
	for slot = 1, 4 do
		if world:pressed(1, `learn_{slot}`) then
			heroes.learn(hero, slot)
		end
	end
	local item = world:pressed(1, "buy")
	if item then
		shop.buy(hero, item)
	end
end

return controls
