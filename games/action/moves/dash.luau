-- Defend, then a direction: dash 3.5 m in 0.2 s, weightless and untouchable. It works once in each jump, and cancels
-- a combo or a spin.

local casting = require("../fighter/casting")
local defend = require("./defend")
local pad = require("../fighter/pad")

define.skill("dash", { cooldown = 0.4, timeline = "dash", when_busy = "interrupt" })

local dash = {}

dash.start = {
	to = "casting > dash",
	when = function(unit)
		return not unit.data.dashed and unit:can_cast("dash") and pad.take_chord(unit, "defend", "move")
	end,
}

dash.state = casting.state("dash", nil, function(unit, direction)
	defend.spend(unit)
	unit.data.dashed, unit.data.momentum = true, nil
	unit:face(direction)
end)

function dash.refresh(unit: Unit)
	unit.data.dashed = nil
end

return dash
