-- Boosted ball: a slow ball that rolls through foes for 4 attack, each at most twice a second. It swallows its owner's
-- bullets: each adds 5% of its own velocity, from whichever side it came, and 5% to the ball's size.
-- It does not grow into rock.

local combat = require("../combat")

local BOOST, REHIT_DELAY, PERIOD, DURATION = 0.05, 0.5, 0.1, 6

local function crush(ball: Area, unit: Unit, age: number)
	local due = ball.data.next_hit[unit] or 0
	-- A save of format 1 has a tick of the world here, which is far more than any age.
	local now = if due > 2 * DURATION then world.tick else age + combat.SLACK
	if now >= due then
		ball.data.next_hit[unit] = age + REHIT_DELAY
		combat.strike(ball, unit, 4)
	end
end

define.skill("boosted_ball", {
	cooldown = 14,
	timeline = combat.shot({ action = "place", args = { area = "boosted_ball", at = "caster" } }),
})

define.area("boosted_ball", {
	radius = 0.35,
	speed = 1,
	duration = DURATION,
	period = PERIOD,
	wall = "bounce",
	touches = "foes",
	data = { next_hit = {} },
	bullet_filter = function(ball, bullet)
		return bullet.caster == ball.caster
	end,
	on_enter = function(ball, unit)
		crush(ball, unit, ball.elapsed)
	end,
	on_tick = function(ball)
		for _, unit in ball:units() do
			-- The age at which this period fell due, which may be before the end of the world's tick.
			crush(ball, unit, ball.ticks * PERIOD)
		end
	end,
	on_bullet_enter = function(ball, bullet)
		ball.velocity += bullet.velocity * BOOST
		local grown = ball.radius * (1 + BOOST)
		if world:can_stand(ball.position, { radius = grown, layer = "air" }) then
			ball.radius = grown
		end
		world:cue("swallow", { position = bullet.position })
		bullet:remove()
	end,
})
