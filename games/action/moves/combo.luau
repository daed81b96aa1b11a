-- J, three times: a slash, a thrust and an uppercut that knocks up. Each hits at 0.1 s. A press waits for the next
-- window, and a dash cancels. Each blow goes the way you push, or else toward the nearest target.

local casting = require("../fighter/casting")
local dash = require("./dash")
local pad = require("../fighter/pad")

local ASSIST_RANGE = 2.5

-- The timelines add this when the next blow may start.
define.buff("combo_window", {})

for _, id in { "slash", "thrust", "uppercut" } do
	define.skill(id, { timeline = id })
end

local function aim(unit: Unit)
	local nearest = world:units({ center = unit.position, radius = ASSIST_RANGE, not_team = unit.team, count = 1 })[1]
	if pad.held(unit, "move") then
		unit:face(pad.direction(unit, "move"))
	elseif nearest then
		unit:face(nearest.position - unit.position)
	end
end

local function is_continued(unit: Unit): boolean
	return unit:buff("combo_window") ~= nil and pad.take(unit, "attack")
end

return {
	start = {
		to = "casting > slash",
		when = function(unit)
			return pad.take(unit, "attack")
		end,
	},
	slash = casting.state("slash", { dash.start, { to = "casting > thrust", when = is_continued } }, aim),
	thrust = casting.state("thrust", { dash.start, { to = "casting > uppercut", when = is_continued } }, aim),
	uppercut = casting.state("uppercut", { dash.start }, aim),
}
