-- The bot. It sees what a player sees, and answers with a player's inputs about ten times a second.

local combat = require("./combat")
local map = require("./map")

local REACTION = 0.1
-- The distance that it tries to keep from the nearest mob.
local NEAR, FAR = 3.5, 6
local CHARGE_TIME = 1.2
local FAVOURITE_PERKS = { "heavy_rounds", "incendiary", "scavenger", "quick_hands", "thick_skin", "thorns" }

local HEADINGS = {}
for index = 1, 8 do
	HEADINGS[index] = vector.create(math.cos(index * math.pi / 4), math.sin(index * math.pi / 4))
end

type View = { hero: Unit, foe: Unit, distance: number, is_clear: boolean, mobs: { Unit } }
type Inputs = { [string]: any }

local function crowd(center: vector, radius: number): number
	return #world:units({ center = center, radius = radius, team = combat.MOBS })
end

-- Whether an enemy bullet will hit within this many seconds, if the hero stays put.
local function is_under_fire(hero: Unit, seconds: number): boolean
	for _, bullet in world:bullets() do
		if bullet.team == combat.MOBS then
			local offset = hero.position - bullet.position
			local along = vector.dot(offset, bullet.direction)
			local miss = vector.magnitude(offset - bullet.direction * along)
			if along > 0 and along < bullet.speed * seconds and miss < hero.radius + bullet.radius then
				return true
			end
		end
	end
	return false
end

local function within(low: number, high: number): (View) -> boolean
	return function(view)
		return view.is_clear and view.distance >= low and view.distance <= high
	end
end

-- Skills in order of preference, each with when it is worth casting.
local TACTICS = {
	{
		skill = "roll",
		when = function(view)
			-- A roll cuts a reload short, so under steady fire it would never get to shoot again.
			local action = view.hero.timeline
			return is_under_fire(view.hero, 0.3) and not (action and action.id == "reload")
		end,
	},
	{
		skill = "orbiting_shield",
		when = function(view)
			return is_under_fire(view.hero, 1.5)
		end,
	},
	{
		skill = "black_hole",
		when = function(view)
			return view.distance <= 6 and crowd(view.foe.position, 3) >= 2
		end,
	},
	{ skill = "laser", when = within(0, 7) },
	{ skill = "boosted_ball", when = within(0, 3.5) },
	{ skill = "boomerang", when = within(0, 4) },
	{ skill = "grenade", when = within(1.5, 5) },
	{ skill = "homing_missile", when = within(2, 9) },
	{
		skill = "barrel",
		when = function(view)
			return view.distance > 5 and #world:units({ tag = "barrel" }) == 0
		end,
	},
	{
		skill = "teleport",
		when = function(view)
			return view.is_clear and view.distance > 8
		end,
	},
	{ skill = "charged_shot", when = within(5, 9) },
	{
		skill = "reload",
		when = function(view)
			local is_low = view.hero:resource("ammo") <= view.hero:max_resource("ammo") / 2
			return is_low and (view.distance > NEAR or not view.is_clear)
		end,
	},
}

-- Higher is better: away from mobs, but not so far as to lose the range, and out of the corners.
local function appeal(view: View, point: vector): number
	local score = -0.05 * vector.magnitude(point - map.START)
	for _, mob in view.mobs do
		score -= math.max(NEAR - vector.magnitude(point - mob.position), 0)
	end
	return score - 0.5 * math.max(vector.magnitude(point - view.foe.position) - FAR, 0)
end

local function steer(view: View, previous: vector): vector
	local hero = view.hero
	local body = { radius = hero:stat("body_radius") }
	local route = not view.is_clear and view.distance > NEAR and world:route(hero.position, view.foe.position, body)
	if route then
		return combat.toward(hero.position, route[1]) or vector.zero
	end
	local best, best_score = vector.zero, -math.huge
	for _, heading in HEADINGS do
		local point = hero.position + heading
		if not world:raycast(hero.position, point, body) then
			-- Keeping on course, rather than dithering, is what makes aimed shots miss.
			local score = appeal(view, point) + 0.3 * vector.dot(heading, previous)
			if score > best_score then
				best, best_score = heading, score
			end
		end
	end
	return best
end

-- A barrel with a mob beside it is the better target. Otherwise it leads the nearest mob.
local function aim(view: View): vector
	for _, barrel in world:units({ center = view.hero.position, radius = FAR, tag = "barrel" }) do
		if barrel.hp <= 2 and crowd(barrel.position, 2) > 0 then
			return barrel.position
		end
	end
	return view.foe.position + view.foe.velocity * math.min(view.distance / 8, 0.5)
end

-- It follows its teleport bullet once that has made some ground, unless it would land among mobs.
local function wants_to_jump(hero: Unit): boolean
	for _, bullet in world:bullets("teleport_bullet") do
		if bullet.caster == hero and bullet.elapsed > 0.6 then
			return hero:can_stand(bullet.position) and crowd(bullet.position, NEAR) == 0
		end
	end
	return false
end

local function choose_skill(view: View, point: vector): string?
	local hero = view.hero
	if wants_to_jump(hero) then
		return "teleport"
	end
	for _, tactic in TACTICS do
		if hero:can_cast(tactic.skill, { point = point }) and tactic.when(view) then
			return tactic.skill
		end
	end
	return if view.is_clear and not hero.timeline then "fire" else nil
end

local function choose_perk(): number
	for _, favourite in FAVOURITE_PERKS do
		for index, perk in world.data.offer do
			if perk.id == favourite then
				return index
			end
		end
	end
	return 1
end

local function decide(hero: Unit, memory: { [string]: any }): Inputs
	local mobs = world:units({ center = hero.position, team = combat.MOBS, count = 6 })
	local foe = mobs[1]
	if not foe then
		return { aim = hero.position + hero.facing }
	end
	local view = {
		hero = hero,
		foe = foe,
		mobs = mobs,
		distance = combat.distance(hero, foe),
		is_clear = combat.has_clear_shot(hero, foe),
	}
	local inputs = { move = steer(view, memory.inputs.move or vector.zero), aim = aim(view) }
	local skill = choose_skill(view, inputs.aim)
	if skill == "charged_shot" then
		memory.release_at = world.time + CHARGE_TIME
	elseif skill and not memory.inputs[skill] then
		-- A button has to come up before it can be pressed again.
		inputs[skill] = true
	end
	inputs.charged_shot = world.time < memory.release_at and view.distance > 2
	return inputs
end

return function(number: number, memory: { [string]: any }): Inputs
	local player = world.data.players[number]
	if player.is_choosing then
		return { choose_perk = choose_perk() }
	elseif not player.hero.alive then
		return {}
	end
	if not memory.inputs then
		memory.inputs, memory.release_at = {}, 0
	end
	local beat = (world.time + combat.SLACK) // REACTION
	if beat ~= memory.beat then
		memory.inputs, memory.beat = decide(player.hero, memory), beat
	end
	return memory.inputs
end
