-- Boosted ball: a slow ball that rolls through foes for 4 attack, each at most twice a second. It swallows its owner's
-- bullets: each adds 5% of its own velocity, from whichever side it came, and 5% to the ball's size.

local combat = require("../combat")

local BOOST, REHIT_DELAY = 0.05, 0.5

local function crush(ball: Area, unit: Unit)
	if world.tick >= (ball.data.next_hit[unit] or 0) then
		ball.data.next_hit[unit] = world.tick + math.round(REHIT_DELAY / world.tick_length)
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
	duration = 6,
	period = 0.1,
	wall = "bounce",
	touches = "foes",
	data = { next_hit = {} },
	bullet_filter = function(ball, bullet)
		return bullet.caster == ball.caster
	end,
	on_enter = crush,
	on_tick = function(ball)
		for _, unit in ball:units() do
			crush(ball, unit)
		end
	end,
	on_bullet_enter = function(ball, bullet)
		ball.velocity += bullet.velocity * BOOST
		ball.radius *= 1 + BOOST
		world:cue("swallow", { position = bullet.position })
		bullet:remove()
	end,
})
