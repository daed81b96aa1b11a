-- The player's inputs, and the controller that turns them into a hero's orders.

local combat = require("./combat")

-- A press waits this long for the hero to be free: enough to outlast a shot or a reload.
local BUFFER = 1.2

-- Each skill has a button of the same id.
local BUTTONS = {
	{ skill = "fire", label = "Fire", key = "MouseLeft", pad = "PadRightTrigger2" },
	{ skill = "charged_shot", label = "Charge (hold)", key = "MouseRight", pad = "PadLeftTrigger2" },
	{ skill = "roll", label = "Roll", key = "Space", pad = "PadSouth" },
	{ skill = "homing_missile", label = "Homing missile", key = "Q", pad = "PadWest" },
	{ skill = "grenade", label = "Grenade", key = "E", pad = "PadRightTrigger" },
	{ skill = "boomerang", label = "Boomerang", key = "F", pad = "PadNorth" },
	{ skill = "teleport", label = "Teleport", key = "Shift", pad = "PadLeftTrigger" },
	{ skill = "barrel", label = "Barrel", key = "1", pad = "PadDPadUp" },
	{ skill = "boosted_ball", label = "Boosted ball", key = "2", pad = "PadDPadRight" },
	{ skill = "orbiting_shield", label = "Orbiting shield", key = "3", pad = "PadDPadDown" },
	{ skill = "black_hole", label = "Black hole", key = "4", pad = "PadDPadLeft" },
	{ skill = "laser", label = "Laser", key = "5", pad = "PadRightThumb" },
	{ skill = "reload", label = "Reload", key = "R", pad = "PadEast" },
}

local controls = { BUTTONS = BUTTONS, SKILLS = {} }

define.input("move", { kind = "direction", label = "Move", keys = { "W", "A", "S", "D" } })
define.input("aim", { kind = "point", label = "Aim" })
for _, button in BUTTONS do
	define.input(button.skill, { label = button.label, keys = { button.key, button.pad } })
	table.insert(controls.SKILLS, button.skill)
end
define.input("choose_perk", { kind = "command", label = "First perk", keys = { "Enter", "PadStart" }, touch = false })

-- A skill with no aim follows the hero's facing, so it goes where the mouse is at the moment of release.
local function aim_for(hero: Unit, skill: Skill): { point: vector?, direction: vector? }
	local heading = world:input(hero.player, "move")
	if skill:has_tag("movement") and heading ~= vector.zero then
		return { direction = heading }
	end
	return { point = if skill:has_tag("placed") then world:input(hero.player, "aim") else nil }
end

local function cast_waiting(hero: Unit)
	local waiting = hero.data.waiting
	local skill = hero:skill(waiting.skill)
	local _, reason = hero:cast(skill.id, aim_for(hero, skill))
	if reason == "condition" then
		world:cue("message", { unit = hero, point = "head", data = { text = skill.data.refusal } })
	end
	if reason ~= "busy" or world.time >= waiting.expires then
		hero.data.waiting = nil
	end
end

define.controller("player", {
	think = function(hero)
		hero:move(world:input(hero.player, "move"))
		hero:face(combat.toward(hero.position, world:input(hero.player, "aim")) or hero.facing)
		for _, skill in controls.SKILLS do
			if world:pressed(hero.player, skill) then
				hero.data.waiting = { skill = skill, expires = world.time + BUFFER }
			end
		end
		if hero.data.waiting then
			cast_waiting(hero)
		end
		if not hero.timeline and world:input(hero.player, "fire") then
			hero:cast("fire")
		end
	end,
})

return controls
