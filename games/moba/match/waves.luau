-- Both sides send a wave at fixed times, with a ram in every third, or in each once that side has broken a tower.
-- Creeps gain a level each minute.

local map = require("../map")
local sheets = require("../sheets")

local rules = sheets.rules

local FILES = { -0.8, 0.8, -1.6, 1.6, 0 }

local function send(team: number, kinds: { string }, level: number)
	-- A side with a crowd of creeps already gets only as many as fit.
	local room = rules.most_creeps - #world:units({ team = team, tag = "fighter.creep" })
	for index = 1, math.min(#kinds, room) do
		local file = FILES[(index - 1) % #FILES + 1]
		world:spawn(kinds[index], {
			team = team,
			level = level,
			position = map.place(team, map.GATE + vector.create(1 - index * 0.3, file)),
			facing = map.forward(team),
			data = { file = file * map.forward(team).x },
		})
	end
end

--- Sends the wave that is due at this second of the match, if any.
return function(second: number)
	local number = (second - rules.first_wave) / rules.wave_period + 1
	if number % 1 ~= 0 then
		return
	end
	for team = 1, 2 do
		local kinds = table.clone(rules.wave)
		local has_broken_a_tower = #world.data.lines[3 - team] <= #map.TOWERS
		if number % rules.siege_every == 0 or has_broken_a_tower then
			table.move(rules.siege_wave, 1, #rules.siege_wave, #kinds + 1, kinds)
		end
		send(team, kinds, second // 60 + 1)
	end
end
