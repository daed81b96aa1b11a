-- A bolt deals 8 and climbs or sinks to the ground that its target stood on, so it can be jumped over.

local SPEED = 9
local CLIMB = 5

define.bullet("bolt", {
	radius = 0.2,
	speed = SPEED,
	duration = 2,
	height_reach = 0.8,
	path = function(bullet, seconds)
		local step = math.clamp(bullet.data.level - bullet.height, -CLIMB * seconds, CLIMB * seconds)
		-- It skims the platform that it was fired from.
		bullet.height = math.max(bullet.height + step, world:ground_at(bullet.position))
		return nil
	end,
	on_hit = {
		{ action = "damage", args = { damage = 8, tags = { "bolt" }, data = { stagger = 0.2, knockback = 0.4 } } },
	},
})

local bolt = {}

function bolt.fire(caster: Unit, direction: vector, target: Unit?)
	local ground = if target and target.alive then world:ground_at(target.position) else 0
	-- Someone over a gap is no reason to shoot into it.
	local level = if ground > 0 then ground else caster.height
	world:fire("bolt", { caster = caster, direction = direction, data = { level = level } })
end

return bolt
