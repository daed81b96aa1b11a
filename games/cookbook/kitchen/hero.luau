-- The hero: walks, aims, attacks, and casts the chosen recipe at whoever is nearest the mouse.
local menu = require("./menu")

define.input("move", { kind = "direction", label = "Move", keys = { "W", "A", "S", "D" } })
define.input("aim", { kind = "point", label = "Aim" })
define.input("attack", { label = "Attack", keys = { "MouseLeft" } })
define.input("cast", { label = "Cast the recipe", keys = { "MouseRight", "Space" } })
define.input("stolen", { label = "Cast a stolen spell", keys = { "F" } })

define.unit("hero", { skills = { "attack" }, controller = "hero" })

-- A press is not taken, so that a twin sees it too.
local function wants(unit: Unit, input: string): boolean
	return world:input(unit.player, input) or world:pressed(unit.player, input)
end

local function aim_for(unit: Unit, point: vector, at: string?): { [string]: any }
	if at == "foe" then
		return { target = world:units({ center = point, not_team = unit.team, count = 1 })[1] }
	elseif at == "ally" then
		return { target = world:units({ center = point, team = unit.team, count = 1 })[1] }
	end
	return { point = point }
end

define.controller("hero", {
	think = function(unit)
		local point, recipe = world:input(unit.player, "aim"), menu.find(world.data.recipe)
		unit:move(world:input(unit.player, "move"))
		if unit.walked > 0 or wants(unit, "attack") or wants(unit, "cast") then
			world.data.is_reading = nil
		end
		if point ~= unit.position then
			unit:face(point - unit.position)
		end
		if wants(unit, "attack") then
			unit:cast("attack", { point = point })
		end
		if recipe and recipe.aim ~= "passive" and wants(unit, "cast") and unit:skill(recipe.id) then
			unit:cast(recipe.id, aim_for(unit, point, recipe.aim))
		end
		local thief = wants(unit, "stolen") and unit:buff("spell_thief")
		local stolen = thief and thief.data.stolen
		if stolen and stolen.exists then
			unit:cast(stolen.id, aim_for(unit, point, "foe"))
		end
	end,
})
