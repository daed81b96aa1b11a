-- The hero and its summons. In the hero's view the player walks, attacks the foe nearest the pointer and casts.
-- In the builder's view the hero stands, and defends itself.
local fighter = require("./fighter")
local looks = require("../looks/allies")
local purse = require("../match/purse")
local skills = require("../skills")

-- How far from the pointer a targeted skill looks.
local SNAP = 2.5
local REFUSALS = {
	unknown = "is not learned yet",
	cooldown = "is not ready",
	target = "has no target",
	range = "has no target in range",
	condition = "has no room there",
}

local function nearest_to(point: vector, foes: { Unit }): Unit?
	local best, least = nil, math.huge
	for _, foe in foes do
		local distance = vector.magnitude(foe.position - point)
		if distance < least then
			best, least = foe, distance
		end
	end
	return best
end

local function cast(hero: Unit, row: { [string]: any }, pointer: vector)
	local aim = { point = pointer }
	if row.kind == "targeted" then
		aim.target =
			world:units({ center = pointer, radius = SNAP, not_team = hero.team, tag = "fighter", count = 1 })[1]
	elseif row.kind == "summon" then
		local offset = pointer - hero.position
		aim.point = hero.position + offset * math.min(1, row.range / math.max(vector.magnitude(offset), 0.01))
	end
	local was_cast, reason = hero:cast(row.id, aim)
	if not was_cast then
		purse.refuse(`{row.name} {REFUSALS[reason] or "cannot be cast now"}`)
	end
end

define.controller("hero", function(hero)
	local player = hero.player
	if not player or world.data.view ~= "hero" then
		hero:move(nil)
		hero.target = fighter.foes(hero, hero:stat("range"), 1)[1]
	else
		local heading, pointer = world:input(player, "move"), world:input(player, "aim")
		hero:move(heading)
		hero:face(pointer - hero.position)
		local attacks = world:input(player, "use") or world:pressed(player, "use")
		hero.target = if attacks then nearest_to(pointer, fighter.foes(hero, hero:stat("range"))) else nil
		for _, row in skills.list do
			-- A click on the skill bar brings its own aim, since the pointer is then on the bar.
			local press = row.key and world:pressed(player, row.id)
			if press then
				cast(hero, row, if type(press) == "vector" then press else pointer)
			end
		end
	end
	fighter.strike(hero)
end)

local starting_skills = {}
for _, row in skills.list do
	if row.price == 0 then
		table.insert(starting_skills, row.id)
	end
end

local COLUMNS = fighter.columns({ health = "number", speed = "number", sight = "number" })
for _, row in sheet("../sheets/allies.csv", { columns = COLUMNS }) do
	local is_hero = row.id == "hero"
	fighter.define(row, {
		tags = { "champion", "fighter", "walker" },
		radius = 0.4,
		controller = if is_hero then "hero" else "guard",
		skills = if is_hero then table.clone(starting_skills) else nil,
		corpse_time = if is_hero then nil else 3,
	})
	looks.define(row)
end
