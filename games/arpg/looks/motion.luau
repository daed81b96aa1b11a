-- How a body moves as it casts. A row's `animation` picks the poses, and its `windup` and `recovery` time them.

local book = require("../skills/book")
local pen = require("./pen")
local skills = require("@fracas/skills")

local v = vector.create

-- The pose just before the release, the pose just after, and the sound of starting.
local MOTIONS = {
	swing = { { turn = 55 }, { turn = -85, offset = v(0.4, 0) }, pitch = 500 },
	backswing = { { turn = -90 }, { turn = 60, offset = v(0.4, 0) }, pitch = 600 },
	overhead = {
		{ offset = v(-0.4, 0), scale = v(1.2, 1.2), turn = 25 },
		{ offset = v(0.8, 0), turn = -25 },
		pitch = 260,
	},
	thrust = { { offset = v(-0.5, 0), turn = 15 }, { offset = v(1, 0), scale = v(1.2, 0.9), turn = -20 }, pitch = 700 },
	throw = { { turn = -35 }, { turn = 35, offset = v(0.3, 0) }, pitch = 420 },
	shoot = { { offset = v(-0.3, 0), scale = v(0.85, 1.05) }, { offset = v(0.15, 0) }, pitch = 800 },
	dash = { {}, { scale = v(1.35, 0.75) }, pitch = 900 },
	stomp = { { scale = v(1.3, 1.3) }, { scale = v(0.85, 0.85) }, pitch = 180 },
	spin = { { turn = 60 }, { turn = -170 }, pitch = 650 },
	invoke = { { scale = v(1.15, 1.15), turn = -30 }, { offset = v(0.3, 0), turn = 15 }, pitch = 330 },
	pray = { { scale = v(0.88, 0.88) }, { scale = v(1.15, 1.15) }, pitch = 520 },
	shout = { { scale = v(0.85, 0.85) }, { scale = v(1.3, 1.3) }, pitch = 140 },
}

for name, motion in MOTIONS do
	define.cue(name, { tone = { pitch = motion.pitch, to = motion.pitch / 2, noise = 0.6 }, volume = 0.15 })
end

local animations = {
	flinch = { duration = 0.16, priority = -1, poses = { { at = 0.3, offset = v(-0.25, 0), scale = v(0.85, 1.1) } } },
}

for _, id in book.all do
	local row = skills.row(id)
	local motion, duration = MOTIONS[row.animation], row.windup + row.recovery
	local release = row.windup / duration
	animations[id] = {
		duration = duration,
		poses = pen.join(
			pen.with({ at = release * 0.8 }, { motion[1] }),
			pen.with({ at = release + 0.1 }, { motion[2] })
		),
	}
	define.cue(`{id}.cast`, { animation = id })
	define.look(`skill.{id}`, { name = row.name, on = { cast = `{id}.cast` } })
end

return animations
