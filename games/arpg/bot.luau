-- Plays through a person's inputs, at a person's pace: it walks to the next monster, steps out of the slow attacks
-- that it has had time to notice, and uses the first skill that suits the moment.

local skills = require("@fracas/skills")

local TICKS_BETWEEN_PRESSES = 10
local REACTION = 0.3
local MELEE = 1.6
-- Mana that it keeps for Mend while it is hurt.
local RESERVE = 30

-- In order of preference: how near the foe must be, and how many must stand around it.
local PLAYS = {
	{ id = "frost_nova", within = 2.5, crowd = 3 },
	{ id = "meteor", within = 7, beyond = 3.5, crowd = 3 },
	{ id = "whirlwind", within = 2, crowd = 2 },
	{ id = "blizzard", within = 7, crowd = 3 },
	{ id = "smite", within = 6 },
	{ id = "war_cry", within = 2.5 },
	{ id = "shockwave", within = 6, crowd = 2 },
	{ id = "impale", within = 4.5 },
	{ id = "firebolt", within = 8, beyond = 3 },
}

local function gap(a: Unit, b: Unit): number
	return vector.magnitude(a.position - b.position) - b.radius
end

--- The nearest monster that is awake, or else the first that sleeps: they were spawned hall by hall.
local function next_foe(hero: Unit): Unit?
	for _, foe in world:units({ center = hero.position, not_team = hero.team }) do
		if foe.data.awake then
			return foe
		end
	end
	return world:units({ not_team = hero.team, count = 1 })[1]
end

--- The way out of a spot that a monster is about to hit or has blighted, if the hero stands in one.
local function way_out(hero: Unit): vector?
	local function from(center: vector, radius: number): vector?
		local away = hero.position - center
		local distance = vector.magnitude(away)
		if distance > radius + hero.radius + 0.2 then
			return nil
		end
		return if distance > 0.05 then away / distance else vector.create(-hero.facing.y, hero.facing.x)
	end
	for _, foe in world:units({ not_team = hero.team }) do
		local cast = foe.timeline
		local row = cast and skills.row(cast.skill)
		if row and row.aim == "location" and cast.elapsed >= REACTION and cast.elapsed < row.windup then
			local way = from(cast.point, row.distance)
			if way then
				return way
			end
		end
	end
	for _, area in world:areas() do
		local way = area.team ~= hero.team and from(area.position, area.radius)
		if way then
			return way
		end
	end
	return nil
end

local function way_to(hero: Unit, foe: Unit): vector?
	local route = world:route(hero.position, foe.position, { radius = hero.radius })
	for _, point in route or { foe.position } do
		if vector.magnitude(point - hero.position) > 0.1 then
			return vector.normalize(point - hero.position)
		end
	end
	return nil
end

local function choose_skill(hero: Unit, foe: Unit, is_hurt: boolean): string?
	local distance = gap(hero, foe)
	local crowd = #world:units({ center = foe.position, radius = 2.2, team = foe.team })
	local spare = hero:resource("mana") - (if is_hurt then RESERVE else 0)
	for _, play in PLAYS do
		local suits = distance <= play.within and distance >= (play.beyond or 0) and crowd >= (play.crowd or 1)
		if suits and skills.row(play.id).mana <= spare and hero:can_cast(play.id) then
			return play.id
		end
	end
	return if distance <= MELEE + 0.3 and skills.upcoming(hero, "slash") then "slash" else nil
end

return function(): { [string]: any }
	local hero = world.data.hero
	local foe = hero.alive and next_foe(hero)
	if not foe then
		return {}
	end
	local may_press = world.tick % TICKS_BETWEEN_PRESSES == 0
	local escape = way_out(hero)
	if escape then
		return { move = escape, aim = hero.position + escape, dash = may_press and hero:can_cast("dash") }
	end
	local sees = not world:raycast(hero.position, foe.position, { radius = 0.3, layer = "air" })
	local inputs = { aim = foe.position }
	if not sees or gap(hero, foe) > MELEE then
		inputs.move = way_to(hero, foe)
	end
	local is_hurt = hero.hp < hero:stat("max_hp") * 0.7
	if may_press and is_hurt and hero:can_cast("mend") then
		inputs.cast = "mend"
	elseif may_press and sees then
		local id = choose_skill(hero, foe, is_hurt)
		if id then
			inputs[id] = true
		end
	end
	return inputs
end
