-- What all mobs share: each hunts the nearest hero, round whatever is in the way, and attacks once it has a clear shot.

local combat = require("../combat")

type Mob = {
	stats: { [string]: number },
	-- Its one attack, and how near it comes to use it.
	skill: string,
	range: number,
	layer: string?,
}

local mob = {}

local function hunt(unit: Unit, skill: string, range: number)
	local hero = combat.nearest_foe(unit)
	if not hero then
		unit:move(nil)
	elseif combat.distance(unit, hero) <= range and combat.has_clear_shot(unit, hero) then
		unit:move(nil)
		unit:face(hero.position - unit.position)
		unit:cast(skill)
	else
		unit:move_to(hero.position)
		unit:face(unit.velocity)
	end
end

function mob.define(id: string, model: Mob)
	define.controller(id, {
		-- An attack starts only on a thought, so a cooldown should be a multiple of this.
		period = 0.2,
		think = function(unit)
			hunt(unit, model.skill, model.range)
		end,
	})
	define.unit(id, {
		tags = { "mob" },
		stats = model.stats,
		layer = model.layer,
		skills = { model.skill },
		buffs = { "animated" },
		controller = id,
		spacing = 1.5,
		corpse_time = combat.CORPSE_TIME,
	})
end

return mob
