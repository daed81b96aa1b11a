-- Assists and bounties: who had a hand in a death.
--
--   bounty.define(id?, { window, reward = function(victim, killer?, assisters, hit), assist_tag? }) -> id
--   bounty.split(amount, killer?, assisters, killer_share?) -> { [unit]: amount }
--
-- `define` defines a buff for the `buffs` of possible victims, by default "fracas.bounty". `reward` runs at each death.
-- The assisters, oldest first, are the foes who in the last `window` seconds hit the victim or gave it a buff, or who
-- healed a killer that has this buff too. With `assist_tag`, only units with that tag assist. A summon counts as its
-- summoner. There is no killer if the death is uncredited, or an ally's doing, or if the killer has been removed.

local options = require("@fracas/options")
local own_time = require("@fracas/own_time")

export type Options = {
	window: number,
	reward: (victim: Unit, killer: Unit?, assisters: { Unit }, hit: Hit) -> (),
	assist_tag: string?,
}

--- When each unit last did something. The buff's `data` has two: `attackers` and `healers`.
type Ledger = { [Unit]: number }

local RULES = { window = options.AMOUNT, reward = options.FUNCTION, assist_tag = options.optional(options.NAME) }

-- Late, so that a buff which another refuses is not counted.
local PRIORITY = 2000

--- Who has the credit for what a unit does, if they are still in the world.
local function credited_for(unit: Unit): Unit?
	local summoner = unit.summoner
	if summoner and summoner.team == unit.team then
		return credited_for(summoner)
	end
	return if unit.exists then unit else nil
end

local function is_recent(time: number, window: number): boolean
	return world.time - time <= window + own_time.SLACK
end

local function note(ledger: Ledger, unit: Unit, rules: Options)
	local who = credited_for(unit)
	if not who or (rules.assist_tag and not who:has_tag(rules.assist_tag)) then
		return
	end
	-- Only a newcomer makes the ledger grow, so only then is it worth a sweep.
	if not ledger[who] then
		for other, time in ledger do
			if not is_recent(time, rules.window) then
				ledger[other] = nil
			end
		end
	end
	ledger[who] = world.time
end

local function assisters_of(buff: Buff, killer: Unit?, window: number): { Unit }
	local killers_buff = killer and killer:buff(buff.id)
	local ledgers: { Ledger } = { buff.data.attackers, if killers_buff then killers_buff.data.healers else {} }
	local found: { [Unit]: boolean } = {}
	for _, ledger in ledgers do
		for unit, time in ledger do
			if unit ~= killer and unit ~= buff.carrier and unit.exists and is_recent(time, window) then
				found[unit] = true
			end
		end
	end
	local assisters = {}
	for unit in found do
		table.insert(assisters, unit)
	end
	return assisters
end

local bounty = {}

function bounty.define(name: (string | Options)?, given: Options?): string
	local id, rules: Options = options.definition("bounty", name, given, RULES)
	define.buff(id, {
		priority = PRIORITY,
		merge = "carrier",
		removable = false,
		data = { attackers = {}, healers = {} },
		after_hurt = function(buff: Buff, hit: Hit)
			local source = hit.source
			if source and hit.credited and not hit.missed and source.team ~= buff.carrier.team then
				note(buff.data.attackers, source, rules)
			end
		end,
		on_receive_buff = function(buff: Buff, request: Request)
			local caster = request.caster
			if caster and caster.team ~= buff.carrier.team then
				note(buff.data.attackers, caster, rules)
			end
		end,
		after_healed = function(buff: Buff, heal: Heal)
			local source = heal.source
			if source and source ~= buff.carrier and heal.healed > 0 and source.team == buff.carrier.team then
				note(buff.data.healers, source, rules)
			end
		end,
		on_death = function(buff: Buff, hit: Hit)
			local victim, source = buff.carrier, hit.source
			local killer = if source and hit.credited and source.team ~= victim.team then credited_for(source) else nil
			rules.reward(victim, killer, assisters_of(buff, killer, rules.window), hit)
		end,
	})
	return id
end

--- Divides an amount. The killer takes `killer_share` of it and the assisters share the rest, or with none given all
--- take the same. If there is only a killer, or only assisters, they take it all.
function bounty.split(amount: number, killer: Unit?, assisters: { Unit }, killer_share: number?): { [Unit]: number }
	if type(amount) ~= "number" or type(assisters) ~= "table" then
		error("bounty.split takes an amount, the killer or nil, and a list of assisters", 2)
	end
	if killer_share ~= nil and not (options.is_amount(killer_share) and killer_share <= 1) then
		error("bounty.split wants the killer's share to be from 0 to 1", 2)
	end
	local shares, left = {}, amount
	if killer then
		shares[killer] = if killer_share and #assisters > 0 then amount * killer_share else amount / (#assisters + 1)
		left -= shares[killer]
	end
	for _, unit in assisters do
		shares[unit] = left / #assisters
	end
	return shares
end

return bounty
