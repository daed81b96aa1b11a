-- Wisps: three flames whirl about one another as they chase a foe. Each wounds whoever it meets first.

local book = require("../book")

local function wisp(phase: number): any
	local path = { "homing", { kind = "orbit", radius = 0.55, period = 0.6, phase = phase } }
	return { action = "fire", args = { bullet = "wisp", path = path } }
end

book.define("wisps", { wisp(0), wisp(120), wisp(240) })

define.bullet("wisp", {
	radius = 0.2,
	speed = "{speed}",
	duration = "{duration}",
	filter = book.is_fighter,
	on_hit = { book.DAMAGE },
})
