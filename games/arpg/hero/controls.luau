-- WASD moves. A skill's key casts it at the cursor; a click on the bar casts it at the nearest monster.
-- Tab chooses whether a press during a cast is queued or ignored.

local book = require("../skills/book")
local skills = require("@fracas/skills")

define.input("move", { kind = "direction", label = "Move", keys = { "W", "A", "S", "D" } })
define.input("aim", { kind = "point", label = "Aim" })
-- Its value is the id of a skill on the bar.
define.input("cast", { kind = "command", label = "Cast from the bar" })
define.input("toggle_queue", { kind = "command", label = "Queue presses", keys = { "Tab" }, touch = false })

local SIGHT = 10
local WORTH_TELLING = {
	cooldown = "Not ready",
	cost = "Not enough mana",
	condition = "No target",
	target = "No target",
}

local function press(hero: Unit, id: string, aim: skills.Aim)
	local _, reason = skills.press(hero, id, aim, hero.data.while_busy)
	if reason and WORTH_TELLING[reason] then
		world:cue("refused", { unit = hero, data = { skill = id, reason = reason, text = WORTH_TELLING[reason] } })
	end
end

local function nearest_foe_position(hero: Unit): vector?
	local foe = world:units({ center = hero.position, radius = SIGHT, not_team = hero.team, count = 1 })[1]
	return foe and foe.position
end

define.controller("player", function(hero)
	local player = hero.player
	local heading, cursor = world:input(player, "move"), world:input(player, "aim")
	hero:move(heading)
	hero:face(cursor - hero.position)
	if world:pressed(player, "toggle_queue") then
		hero.data.while_busy = if hero.data.while_busy == "queue" then "ignore" else "queue"
	end
	for _, id in book.bar do
		if world:pressed(player, id) then
			press(hero, id, { point = cursor })
		end
	end
	local clicked = world:pressed(player, "cast")
	if clicked and table.find(book.bar, clicked) then
		-- The cursor is on the bar, so it cannot say where to aim.
		press(hero, clicked, { point = nearest_foe_position(hero) })
	end
end)

return { nearest_foe_position = nearest_foe_position }
