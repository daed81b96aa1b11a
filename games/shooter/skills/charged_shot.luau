-- Charged shot: spends 2 ammo and charges while its button is held, for up to 1.5 s. On release it fires a bullet that
-- has grown from radius 0.1 and 1 attack to radius 0.5 and 6 attack.

local combat = require("../combat")

local LOOP, FULL_LOOPS = 0.1, 15

local function charge_of(timeline: Timeline): number
	return math.min(timeline.loops / FULL_LOOPS, 1)
end

local function glow(timeline: Timeline)
	world:cue("charging", { unit = timeline.caster, point = "muzzle", data = { charge = charge_of(timeline) } })
end

local function release(timeline: Timeline)
	local charge = charge_of(timeline)
	world:fire("charged_bullet", {
		caster = timeline.caster,
		direction = timeline.direction,
		radius = 0.1 + 0.4 * charge,
		data = { ratio = 1 + 5 * charge },
	})
end

define.skill("charged_shot", {
	cost = { ammo = 2 },
	timeline = {
		duration = 0.5,
		speed_stat = "pace",
		hold = { from = 0, to = LOOP, input = "charged_shot" },
		nodes = {
			{ at = 0, action = "animate", args = { animation = "charge" } },
			{ at = 0, run = glow },
			{ at = LOOP, action = "animate", args = { animation = "fire" } },
			{ at = LOOP, action = "cue", args = { name = "muzzle_flash", point = "muzzle" } },
			{ at = LOOP, name = "release", run = release },
		},
	},
})

define.bullet("charged_bullet", {
	speed = 8,
	duration = 3,
	-- However big it grows, it can be fired from beside a rock.
	body_radius = 0.1,
	on_hit = function(bullet, unit)
		combat.strike(bullet, unit, bullet.data.ratio)
	end,
})
