-- Recall: every hero can go home to the fountain by standing still. A wound stops it, as does any other order.

local book = require("./book")
local map = require("../map")

local function go_home(recall: Timeline)
	local hero = recall.caster :: Unit
	world:cue("recalled", { position = hero.position })
	hero.position = map.place(hero.team, map.FOUNTAIN)
end

book.define("recall", { { run = go_home } }, { passives = { "easily_distracted" } })

define.buff("easily_distracted", {
	after_hurt = function(buff)
		local timeline = buff.carrier.timeline
		if timeline and timeline.skill == "recall" then
			timeline:interrupt()
		end
	end,
})
