-- The game's numbers come from `sheets/`. A list such as `70|115|160` has one entry for each level.

local sheets = {}

sheets.heroes = sheet("sheets/heroes.csv", {
	columns = {
		id = "string",
		name = "string",
		role = "tank|assassin|archer|mage|healer|hexer",
		color = "string",
		skills = "skill[]",
		health = "number[]",
		mana = "number[]",
		attack = "number[]",
		armor = "number[]",
		reach = "number",
		interval = "number",
		speed = "number",
		missile = "bullet?",
		-- What a bot buys.
		build = "item[]",
	},
})

sheets.units = sheet("sheets/units.csv", {
	columns = {
		id = "string",
		name = "string",
		kind = "creep|structure",
		health = "number[]",
		attack = "number[]",
		armor = "number",
		reach = "number",
		interval = "number",
		speed = "number",
		radius = "number",
		sight = "number",
		true_sight = "number?",
		missile = "bullet?",
		gold = "integer",
		experience = "integer",
	},
})

sheets.missiles = sheet("sheets/missiles.csv", { columns = { id = "string", speed = "number" } })

sheets.skills = sheet("sheets/skills.csv", {
	columns = {
		id = "string",
		name = "string",
		aim = "foe|foe_hero|ally_hero|point|direction|self|passive",
		-- For a skill that takes no target, this only tells bots and the pointer's guide how far it is of use.
		range = "number?",
		windup = "number",
		cooldown = "number[]?",
		mana = "number[]?",
		-- When a bot casts it.
		use = "harm|clear|finish|escape|heal|save|never",
		description = "string",
	},
})

sheets.values = sheet("sheets/values.csv", { columns = { skill = "skill", name = "string", by_level = "number[]" } })

sheets.items = sheet("sheets/items.csv", {
	columns = {
		id = "string",
		name = "string",
		price = "integer[]",
		stat = "stat?",
		amount = "number[]",
		buff = "buff?",
		description = "string",
	},
})

sheets.rules = sheet("sheets/rules.csv", {
	transposed = true,
	columns = {
		starting_gold = "integer",
		gold_per_second = "integer",
		hero_gold = "integer",
		assist_gold = "integer",
		assist_window = "number",
		hero_experience = "integer",
		experience_range = "number",
		experience_per_second = "number",
		levels = "integer[]",
		skill_levels = "integer[]",
		ultimate_levels = "integer[]",
		respawn = "number[]",
		hero_sight = "number",
		health_regen = "number",
		mana_regen = "number",
		attack_wind_up = "number",
		control_window = "number",
		control_factors = "number[]",
		fountain_radius = "number",
		fountain_heal = "number",
		fountain_damage = "number",
		first_wave = "number",
		wave_period = "number",
		wave = "unit[]",
		siege_wave = "unit[]",
		siege_every = "integer",
		most_creeps = "integer",
		creep_notice = "number",
		tower_ramp = "number",
		unescorted_damage = "number",
		dusk = "number",
		dusk_weakness = "number",
		dusk_attack = "number",
		night = "number",
		night_damage = "number",
	},
})[1]

local function by_id(rows: { any }): { [string]: any }
	local found = {}
	for _, row in rows do
		found[row.id] = row
	end
	return found
end

sheets.hero = by_id(sheets.heroes)
sheets.unit = by_id(sheets.units)
sheets.skill = by_id(sheets.skills)
sheets.item = by_id(sheets.items)

return sheets
