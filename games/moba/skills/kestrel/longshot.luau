-- Longshot: after taking aim, Kestrel strikes the first hero on a long line, over creeps and trees.

local book = require("../book")

local function shoot(shot: Timeline)
	local archer = shot.caster :: Unit
	local far = archer.position + shot.direction * shot:value("length")
	local met = world:raycast(archer.position, far, {
		caster = archer,
		tag = "fighter.hero",
		layer = "air",
		radius = shot:value("width"),
	})
	if met and met.unit then
		world:damage({ source = archer, target = met.unit, damage = shot:value("damage") })
	end
	local length = vector.magnitude((if met then met.point else far) - archer.position)
	world:cue("longshot", { position = archer.position, direction = shot.direction, data = { scale = length } })
end

book.define("longshot", { { run = shoot } })
