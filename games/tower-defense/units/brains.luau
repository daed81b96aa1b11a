-- The behaviour trees of everything that walks by itself.
-- A monster follows its route. It leaves it for the foe in sight that it hates most, and gives up after 6 s or 5 m.
-- It then goes back to where it left, and nothing but a taunt distracts it for 4 s.
local fighter = require("./fighter")
local map = require("../map")
local route = require("@fracas/route")
local skills = require("../skills")
local threat = require("@fracas/threat")
local tree = require("@fracas/tree")

local THOUGHT = 0.2
-- The least hate that is worth leaving the route for. The sight of the hero or a summon gives this much.
local ANGER = 10
local LEASH = 5
local PATIENCE = 6
local SULK = 4
local CHARMED_SIGHT = 6

define.buff("grudges", {
	period = 1,
	on_tick = function(buff)
		threat.decay(buff.carrier, 0.8, 1)
	end,
	after_hurt = function(buff, hit)
		local source = hit.source
		if source and source.alive then
			threat.add(buff.carrier, source, hit.dealt * source:stat("menace"))
		end
	end,
})

local function drop_target(unit: Unit)
	unit.target = nil
	unit:move(nil)
end

local function in_reach(unit: Unit): boolean
	return fighter.reaches(unit, unit.target)
end

local function attack(unit: Unit): tree.Status
	unit:move(nil)
	fighter.strike(unit)
	return "running"
end

local function chase(unit: Unit): tree.Status
	return if unit:move_to(unit.target.position) then "running" else "failure"
end

local function engage(name: string): tree.Node
	return tree.selector(name, { tree.interrupt(in_reach, tree.action("attack", attack)), tree.action("chase", chase) })
end

local leave = tree.action("leave", function(unit)
	route.leave(unit)
	unit.data.patient_until, unit.data.gives_up = unit.clock + PATIENCE, nil
end)

local function is_taunted(unit: Unit): boolean
	return unit:has_tag("taunt") and unit.target ~= nil
end

-- A save of format 1 has `gives_up`, on the world's clock.
local function has_given_up(unit: Unit): boolean
	return unit.clock >= (unit.data.patient_until or math.huge) or world.time >= (unit.data.gives_up or math.huge)
end

local function pick_enemy(unit: Unit): boolean
	local sight = unit:stat("sight")
	if sight == 0 or route.strayed(unit) > LEASH or has_given_up(unit) then
		return false
	end
	threat.notice(unit, sight, ANGER, "champion")
	local enemy, hate = threat.most_hated(unit, sight)
	unit.target = if hate >= ANGER then enemy else nil
	return hate >= ANGER
end

-- Whether an active skill would reach a foe, or an ally who is hurt.
local function is_useful(unit: Unit, row: { [string]: any }): boolean
	if not row.radius then
		return unit.target ~= nil
	end
	for _, other in world:units({ center = unit.position, radius = row.radius, tag = "fighter" }) do
		local is_ally = other.team == unit.team
		if if row.touches == "allies" then is_ally and other.hp < other:stat("max_hp") else not is_ally then
			return true
		end
	end
	return false
end

local function use_skills(unit: Unit)
	if not unit:has_tag("caster") then
		return
	end
	for _, skill in unit:skills() do
		local row = skills.rows[skill.id]
		if row and row.cooldown and skill.ready > 0 and is_useful(unit, row) then
			unit:cast(skill.id, { target = unit.target, point = unit.position })
		end
	end
end

-- `data.road` is the name of one of the map's routes, or a route of its own.
local function way_of(unit: Unit): route.Route?
	local road = unit.data.road
	return if type(road) == "string" then map.routes[road] else road
end

local function march(unit: Unit): tree.Status
	unit.target, unit.data.patient_until, unit.data.gives_up = nil, nil, nil
	local way = way_of(unit)
	if not way then
		return "failure"
	end
	unit:face(unit.velocity)
	return route.follow(unit, way)
end

local monster = tree.selector({
	tree.interrupt(is_taunted, tree.sequence({ leave, engage("taunted") })),
	tree.cooldown(SULK, tree.interrupt(pick_enemy, tree.sequence({ leave, engage("fight") }))),
	tree.guard(route.is_away, tree.action("return", march)),
	tree.sequence({
		tree.action("march", march),
		tree.action("arrive", function(unit)
			world:raise("arrived", { unit = unit })
		end),
	}),
})

local function pick_nearest(sight: number?): tree.Test
	return function(unit)
		unit.target = fighter.foes(unit, sight or unit:stat("sight"), 1)[1]
		return unit.target ~= nil
	end
end

local function hunt(name: string, sight: number?, otherwise: tree.Node): tree.Node
	return tree.selector(name, { tree.interrupt(pick_nearest(sight), engage("fight")), otherwise })
end

local follow = tree.action("follow", function(unit)
	local leader = unit.summoner
	if leader and leader.alive and vector.magnitude(leader.position - unit.position) > 2 then
		unit:move_to(leader.position)
	else
		unit:move(nil)
	end
end)

local function define_brain(name: string, root: tree.Node, before: ((Unit) -> ())?)
	local think = tree.new(name, root)
	define.controller(name, {
		period = THOUGHT,
		think = function(unit)
			if before then
				before(unit)
			end
			think(unit)
			use_skills(unit)
		end,
	})
end

define_brain("monster", monster)
define_brain("charmed", hunt("charmed", CHARMED_SIGHT, tree.action("stand", drop_target)), route.leave)
define_brain("guard", hunt("guard", nil, follow))
