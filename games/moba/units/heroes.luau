-- A hero is a row. Each level gives a skill point, and raises the stats that the row lists by level.

local attacks = require("./attacks")
local diminishing = require("@fracas/diminishing")
local haste = require("@fracas/haste")
local sheets = require("../sheets")
local tenacity = require("@fracas/tenacity")

local rules = sheets.rules

local ULTIMATE = 4

define.buff("regeneration", {
	period = 1,
	on_tick = {
		{ action = "change_resource", args = { resource = "hp", share = rules.health_regen } },
		{ action = "change_resource", args = { resource = "mana", share = rules.mana_regen } },
	},
})

local BUFFS = {
	"regeneration",
	"protected",
	"wanted",
	haste.define({ stat = "haste", tag = "spell" }),
	tenacity.define({ stat = "tenacity", tag = "debuff.control" }),
	diminishing.define({
		groups = { "debuff.control.hard" },
		window = rules.control_window,
		factors = rules.control_factors,
	}),
}

for _, row in sheets.heroes do
	define.unit(row.id, {
		tags = { "fighter.hero" },
		stats = { max_hp = row.health, max_mana = row.mana, attack = row.attack, armor = row.armor, speed = row.speed },
		sight = rules.hero_sight,
		solid = true,
		skills = { attacks.ids[row.id], "ward", "recall" },
		buffs = BUFFS,
		data = { gold = rules.starting_gold, kills = 0, assists = 0, last_hits = 0 },
	})
end

local heroes = { ULTIMATE = ULTIMATE }

function heroes.rank(hero: Unit, id: string): number
	local skill = hero:skill(id)
	return if skill then skill.level else 0
end

--- The hero's level that each rank of the skill in this slot needs.
function heroes.levels_for(slot: number): { number }
	return if slot == ULTIMATE then rules.ultimate_levels else rules.skill_levels
end

function heroes.points(hero: Unit): number
	local points = hero.level
	for _, id in sheets.hero[hero.id].skills do
		points -= heroes.rank(hero, id)
	end
	return points
end

function heroes.can_learn(hero: Unit, slot: any): boolean
	local id = sheets.hero[hero.id].skills[slot]
	local needed = id and heroes.levels_for(slot)[heroes.rank(hero, id) + 1]
	return needed ~= nil and hero.level >= needed and heroes.points(hero) > 0
end

function heroes.learn(hero: Unit, slot: any)
	if heroes.can_learn(hero, slot) then
		local id = sheets.hero[hero.id].skills[slot]
		hero:learn(id, heroes.rank(hero, id) + 1)
	end
end

return heroes
