-- Gold goes to the hero who lands the last hit, and for a tower to the whole team. Experience is shared by the foes
-- who are near. A hero's death also pays those who assisted.

local bounty = require("@fracas/bounty")
local experience = require("@fracas/experience")
local sheets = require("../sheets")

local rules = sheets.rules

local rewards = {}

rewards.levels = experience.new({
	thresholds = rules.levels,
	on_level = function(hero: Unit)
		world:cue("level_up", { unit = hero })
	end,
})

local function pay(hero: Unit, gold: number, where: vector)
	hero.data.gold += gold
	if hero.player then
		world:cue("coins", { position = where, data = { text = `+{gold}` } })
	end
end

local function share_experience(victim: Unit, amount: number)
	rewards.levels.share(
		amount,
		victim.position,
		rules.experience_range,
		{ not_team = victim.data.side or victim.team, tag = "fighter.hero" }
	)
end

-- For all but heroes. The amounts are in the carrier's `data`.
define.buff("prize", {
	on_death = function(buff, hit)
		local victim, killer = buff.carrier, hit.source
		share_experience(victim, victim.data.experience or 0)
		if victim:has_tag("structure") then
			for _, hero in world.data.heroes or {} do
				if hero.data.side ~= victim.team then
					pay(hero, victim.data.gold, victim.position)
				end
			end
		elseif killer and hit.credited and killer:has_tag("fighter.hero") then
			killer.data.last_hits += 1
			pay(killer, victim.data.gold, victim.position)
		end
	end,
})

define.trigger("hero_slain")

bounty.define("wanted", {
	window = rules.assist_window,
	assist_tag = "fighter.hero",
	reward = function(victim: Unit, killer: Unit?, assisters: { Unit })
		share_experience(victim, rules.hero_experience)
		-- A beguiled hero's own side gains nothing by their death.
		local function is_rival(hero: Unit): boolean
			return hero:has_tag("fighter.hero") and hero.data.side ~= victim.data.side
		end
		if killer and is_rival(killer) then
			killer.data.kills += 1
			pay(killer, rules.hero_gold, victim.position)
		end
		for hero, gold in bounty.split(rules.assist_gold, nil, assisters) do
			if is_rival(hero) then
				hero.data.assists += 1
				pay(hero, math.round(gold), victim.position)
			end
		end
		world:raise("hero_slain", { unit = victim, killer = killer })
	end,
})

return rewards
