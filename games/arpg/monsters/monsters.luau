-- A pack sleeps until one of it sees the hero or is hurt. Then each monster casts at random among the skills that it
-- can cast now, and otherwise closes in to its own distance.

local skills = require("@fracas/skills")

local SIGHT = 7

local function wake(monster: Unit)
	if monster.data.awake then
		return
	end
	for _, other in world:units({ team = monster.team }) do
		if other == monster or (monster.data.pack and other.data.pack == monster.data.pack) then
			other.data.awake = true
			world:cue("alert", { unit = other })
		end
	end
end

define.buff("watchful", {
	on_hurt = function(buff)
		wake(buff.carrier)
	end,
})

define.controller("monster", {
	period = 0.2,
	think = function(monster)
		local hero = world:units({ center = monster.position, not_team = monster.team, count = 1 })[1]
		if not hero then
			monster:move(nil)
			return
		end
		local offset = hero.position - monster.position
		local distance = vector.magnitude(offset)
		local sees = not world:raycast(monster.position, hero.position, { radius = 0.15, layer = "air" })
		if sees and distance <= SIGHT then
			wake(monster)
		end
		if not monster.data.awake or monster.timeline then
			return
		end
		monster:face(offset)
		if sees and (skills.cast_random(monster) or distance <= monster:stat("stand_off")) then
			monster:move(nil)
		else
			monster:move_to(hero.position)
		end
	end,
})

local function monster(id: string, model: { [string]: any })
	model.controller, model.spacing, model.corpse_time = "monster", 2, 4
	model.buffs = { "watchful", "flourish", table.unpack(model.buffs or {}) }
	define.unit(id, model)
end

monster("ghoul", {
	stats = { max_hp = 85, attack = 10, defence = 1, speed = 3.4, stand_off = 1.2 },
	radius = 0.4,
	tags = { "undead" },
	skills = { "claw", "bite" },
})

monster("archer", {
	stats = { max_hp = 60, attack = 9, speed = 2.8, stand_off = 6 },
	radius = 0.35,
	tags = { "undead" },
	skills = { "arrow" },
})

monster("brute", {
	stats = { max_hp = 230, attack = 19, defence = 5, speed = 2.4, stand_off = 1.9 },
	radius = 0.7,
	body_radius = 0.45,
	skills = { "slam", "hook" },
})

monster("cultist", {
	stats = { max_hp = 70, attack = 9, defence = 1, speed = 2.6, stand_off = 5.5 },
	radius = 0.4,
	skills = { "blight", "dark_rite" },
})

monster("grave_king", {
	stats = { max_hp = 1250, attack = 18, defence = 6, speed = 2.8, stand_off = 2.2 },
	radius = 1,
	body_radius = 0.45,
	tags = { "undead", "boss" },
	buffs = { "sovereign" },
	skills = { "reap", "death_ring", "grave_fall", "raise_dead" },
})
