-- Hold V: hit everyone within 1.7 m, again and again, while walking at half speed. It staggers nobody.

local casting = require("../fighter/casting")
local dash = require("./dash")
local pad = require("../fighter/pad")

define.skill("spin", { timeline = "spin" })

local state = casting.state("spin", { dash.start })

function state.update(unit: Unit)
	unit:move(pad.direction(unit, "move") / 2)
end

return {
	start = {
		to = "casting > spin",
		when = function(unit)
			return pad.take(unit, "spin") or pad.held(unit, "spin")
		end,
	},
	state = state,
}
