-- When a bot casts what. The `use` column of a skill's row says what it is for.

local sheets = require("../sheets")

export type Cast = { slot: number, target: Unit }

--- Whom the bot would aim each use at, now. A use that is left out is not wanted.
export type Wishes = { [string]: Unit? }

local ORDER = { 4, 2, 3, 1 }

local function is_ready(hero: Unit, row: any): boolean
	local skill = hero:skill(row.id)
	if not skill or skill.ready == 0 or skill.suspended then
		return false
	end
	return hero:resource("mana") >= row.mana[math.min(skill.level, #row.mana)]
end

--- The first skill that is ready, wanted and in range.
local function choose(hero: Unit, wishes: Wishes): Cast?
	if not hero:can("cast") then
		return nil
	end
	for _, slot in ORDER do
		local row = sheets.skill[sheets.hero[hero.id].skills[slot]]
		local target = wishes[row.use]
		if not target or not is_ready(hero, row) then
			continue
		end
		-- An escape leads away from its target, so any distance will do.
		if row.use == "escape" or vector.magnitude(target.position - hero.position) <= row.range then
			return { slot = slot, target = target }
		end
	end
	return nil
end

return { choose = choose }
