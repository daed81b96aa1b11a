-- How a body moves as it casts. A row's `animation` picks the poses, and its `windup` and `recovery` time them.

local book = require("../skills/book")
local sketch = require("@fracas/shapes")
local skills = require("@fracas/skills")

local v = vector.create

-- The pose just before the release, the pose just after, and the sound of starting.
local MOTIONS = {
	swing = { before = { turn = 55 }, after = { turn = -85, offset = v(0.4, 0) }, pitch = 500 },
	backswing = { before = { turn = -90 }, after = { turn = 60, offset = v(0.4, 0) }, pitch = 600 },
	overhead = {
		before = { offset = v(-0.4, 0), scale = v(1.2, 1.2), turn = 25 },
		after = { offset = v(0.8, 0), turn = -25 },
		pitch = 260,
	},
	thrust = {
		before = { offset = v(-0.5, 0), turn = 15 },
		after = { offset = v(1, 0), scale = v(1.2, 0.9), turn = -20 },
		pitch = 700,
	},
	throw = { before = { turn = -35 }, after = { turn = 35, offset = v(0.3, 0) }, pitch = 420 },
	shoot = { before = { offset = v(-0.3, 0), scale = v(0.85, 1.05) }, after = { offset = v(0.15, 0) }, pitch = 800 },
	dash = { before = {}, after = { scale = v(1.35, 0.75) }, pitch = 900 },
	stomp = { before = { scale = v(1.3, 1.3) }, after = { scale = v(0.85, 0.85) }, pitch = 180 },
	spin = { before = { turn = 60 }, after = { turn = -170 }, pitch = 650 },
	invoke = { before = { scale = v(1.15, 1.15), turn = -30 }, after = { offset = v(0.3, 0), turn = 15 }, pitch = 330 },
	pray = { before = { scale = v(0.88, 0.88) }, after = { scale = v(1.15, 1.15) }, pitch = 520 },
	shout = { before = { scale = v(0.85, 0.85) }, after = { scale = v(1.3, 1.3) }, pitch = 140 },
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
	if not motion or duration == 0 then
		continue
	end
	local release = row.windup / duration
	animations[id] = {
		duration = duration,
		poses = {
			sketch.with(motion.before, { at = release * 0.8 }),
			sketch.with(motion.after, { at = release + 0.1 }),
		},
	}
	define.cue(`{id}.cast`, { animation = id })
	define.look(`skill.{id}`, { name = row.name, on = { cast = `{id}.cast` } })
end

return animations
