-- What the `status` column of a buff row does. Each entry gives the fields that it adds to the buff.
-- The buff also gets the status's name as a tag.
local cells = require("../cells")

type Status = (row: cells.Row) -> { [string]: any }

local HELPLESS = { "move", "turn", "cast" }

local statuses: { [string]: Status } = {}

local function refuse(tag: string): { [string]: any }
	return {
		on_apply = { { action = "remove_buff", args = { to = "carrier", tag = tag } } },
		on_receive_buff = function(_, request)
			if request:has_tag(tag) then
				request:cancel()
			end
		end,
	}
end

-- Only the strongest slow counts, and only the strongest haste.
function statuses.slow()
	return { tags = { "control" }, group = "slow" }
end

function statuses.haste()
	return { group = "haste" }
end

-- It can do nothing.
function statuses.stun()
	return { tags = { "control" }, forbids = HELPLESS }
end

-- A buff rather than a lock, so that it ends with the paralysis that owns it.
define.buff("seized", { forbids = HELPLESS })

-- It seizes up for `power` seconds of each period.
function statuses.paralysis(row)
	cells.need(row, "period")
	local seconds = cells.need(row, "power")
	return {
		tags = { "control" },
		tick_on_apply = true,
		on_tick = function(buff)
			buff.carrier:add_buff("seized", { duration = seconds, owner = buff })
		end,
	}
end

-- It can do nothing until a hit harms it. Poison and burning do not wake it.
function statuses.sleep()
	return {
		tags = { "control" },
		forbids = HELPLESS,
		after_hurt = function(buff, hit)
			if hit.dealt > 0 and not hit:has_tag("periodic") then
				buff:remove()
			end
		end,
	}
end

-- It cannot walk, but may still attack.
function statuses.root()
	return { tags = { "control" }, forbids = { "move" } }
end

-- The health that these rows take is damage of their own channel.
function statuses.poison()
	return { channel = "poison" }
end

function statuses.burn()
	return { channel = "fire" }
end

-- A slow. A hit of fire uses up the tar, and leaves the buff in `gives`.
function statuses.tar(row)
	local burn = cells.need(row, "gives")
	return {
		tags = { "slow", "control" },
		group = "slow",
		after_hurt = function(buff, hit)
			if hit.damage.fire > 0 and not hit:has_tag("periodic") then
				buff.carrier:add_buff(burn, { caster = hit.source })
				buff:remove()
			end
		end,
	}
end

local function break_off(buff: Buff)
	local unit = buff.carrier
	unit:interrupt()
	unit.target = nil
	-- In a save of format 1 the charm is in the unit's own team, and the former one in `true_team`.
	if unit.data.true_team then
		unit.team, unit.data.true_team = unit.data.true_team, nil
	end
end

-- It fights for the caster's team.
function statuses.charm()
	return {
		tags = { "control" },
		team = "caster",
		controller = "charmed",
		on_apply = function(buff)
			buff.carrier:dispel({ tag = "taunt" })
			break_off(buff)
		end,
		on_remove = break_off,
	}
end

-- It goes for the caster, whomever it hates.
function statuses.taunt()
	return { tags = { "control" }, taunts = true }
end

function statuses.control_immunity()
	local fields = refuse("control")
	fields.immune = { "forces" }
	return fields
end

function statuses.taunt_immunity()
	return refuse("taunt")
end

-- Whoever hits it takes `power` times the damage back. Revenge is not avenged in turn.
function statuses.revenge(row)
	local share = cells.need(row, "power")
	return {
		after_hurt = function(buff, hit)
			if hit.source and hit.dealt > 0 and not hit:has_tag("periodic") and not hit:has_tag("revenge") then
				local damage = hit.dealt * share
				world:damage({ source = buff.carrier, target = hit.source, damage = damage, tags = { "revenge" } })
			end
		end,
	}
end

function statuses.none()
	return {}
end

return statuses
