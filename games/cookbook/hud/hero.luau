-- The hero's health, numbers, skills and talents.

local menu = require("../kitchen/menu")
local paint = require("../looks/paint")
local texts = require("./texts")

local v = vector.create

local hero_panel = {}

local AIMS = { foe = "the foe nearest the mouse", ally = "the ally nearest the mouse", point = "the mouse" }

local function skill_button(skill: Skill, input: string, key: string, text: string, tooltip: string): paint.Shape
	return {
		kind = "button",
		size = v(64, 50),
		text = text,
		badge = key,
		input = input,
		tooltip = tooltip,
		fill = if skill.remaining > 0 then skill.remaining / skill.cooldown else 0,
		color = paint.ICE,
	}
end

local function buttons(hero: Unit, recipe: menu.Recipe): { paint.Shape }
	local list =
		{ skill_button(hero:skill("attack"), "attack", "Click", "Shoot", "An arrow that deals your power as damage.") }
	if recipe.aim == "passive" then
		table.insert(
			list,
			{ kind = "button", size = v(64, 50), text = "Passive", disabled = true, tooltip = "It is always on." }
		)
	else
		table.insert(
			list,
			skill_button(
				hero:skill(recipe.id),
				"cast",
				"Space",
				"Cast",
				`Or right click. It aims at {AIMS[recipe.aim]}.`
			)
		)
	end
	local thief = hero:buff("spell_thief")
	local stolen = thief and thief.data.stolen
	if stolen and stolen.exists then
		table.insert(list, skill_button(stolen, "stolen", "F", texts.spoken(stolen.id), "The stolen spell."))
	end
	table.insert(list, {
		kind = "button",
		size = v(64, 50),
		text = "Truce",
		badge = "T",
		input = "truce",
		selected = world.data.is_truce,
		tooltip = "While it is on, the warlock does nothing.",
	})
	return list
end

function hero_panel.status(hero: Unit, recipe: menu.Recipe, size: vector): paint.Shape
	local most, numbers = hero:stat("max_hp"), string.format("Power %g", hero:stat("power"))
	for _, resource in { "rage", "gold" } do
		numbers ..= if hero:resource(resource) > 0
			then `    {texts.spoken(resource)} {math.round(hero:resource(resource))}`
			else ""
	end
	local health = if hero.alive then `{math.ceil(hero.hp)} / {most}` else "Dead, and back soon"
	return {
		kind = "column",
		background = paint.PANEL,
		size = size,
		children = {
			{ kind = "bar", size = v(size.x - 16, 20), fill = hero.hp / most, text = health, color = "#3f9f5c" },
			{ text = numbers, size = v(size.x - 16, 0), color = paint.GOLD },
			{ kind = "row", size = v(size.x - 16, 0), children = buttons(hero, recipe) },
		},
	}
end

function hero_panel.talents(hero: Unit, recipe: menu.Recipe): { paint.Shape }
	local list = {}
	for slot, talent in recipe.talents or {} do
		list[slot] = {
			kind = "button",
			size = v(124, 30),
			text = texts.spoken(talent),
			badge = tostring(slot),
			input = `talent_{slot}`,
			selected = hero:buff(talent) ~= nil,
		}
	end
	return list
end

return hero_panel
