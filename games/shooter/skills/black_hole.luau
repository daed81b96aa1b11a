-- Black hole: opens at the aimed point, up to 6 m away. For 3 s it pulls foes and barrels within 3 m to its centre at
-- 3 m/s, and each second it deals them 0.5 attack as mental damage.

local combat = require("../combat")

local REACH, PULL_SPEED, PERIOD, TICKS_PER_HIT = 6, 3, 0.1, 10

local function open(timeline: Timeline)
	local from = timeline.caster.position
	local distance = if timeline.point then math.min(vector.magnitude(timeline.point - from), REACH) else REACH
	world:place("black_hole", { caster = timeline.caster, position = from + timeline.direction * distance })
end

define.skill("black_hole", { tags = { "placed" }, cooldown = 15, timeline = combat.shot({ run = open }) })

define.area("black_hole", {
	radius = 3,
	duration = 3,
	period = PERIOD,
	touches = "foes",
	touches_bullets = "none",
	on_tick = function(hole)
		for _, unit in hole:units() do
			unit:force({ kind = "pull", point = hole.position, distance = PULL_SPEED * PERIOD, duration = PERIOD })
			if hole.ticks % TICKS_PER_HIT == 0 then
				local damage = { mental = 0.5 * hole:stat("attack") }
				world:damage({ source = hole.caster, target = unit, damage = damage, tags = { "periodic" } })
			end
		end
	end,
})
