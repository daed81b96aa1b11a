-- Heroes and the two rows of minions. A unit's team is its player, and a row is in order of x.

local collection = require("./collection")
local log = require("./log")
local triggers = require("./triggers")

local SPACING = 2

local board = { ROW = 7, SPACING = SPACING }

local ROW_Y, HERO_Y = { 1.5, -1.5 }, { 4.5, -4.5 }

-- For auras. It is not a card's trigger, so previews leave it out.
define.trigger("row_changed")

function board.hero(player: number): Unit
	return world:units({ team = player, tag = "hero" })[1]
		or world:units({ team = player, tag = "hero", dead = true })[1]
end

--- A player's minions, from left to right.
function board.row(player: number): { Unit }
	return world:units({ team = player, tag = "minion", center = vector.create(-100, ROW_Y[player]) })
end

function board.close_ranks(player: number)
	local row = board.row(player)
	for slot, minion in row do
		minion.position = vector.create((slot - (#row + 1) / 2) * SPACING, ROW_Y[player])
	end
	world:raise("row_changed", {})
end

function board.seat(player: number): Unit
	local position = vector.create(0, HERO_Y[player])
	return world:spawn("hero", { team = player, player = player, position = position })
end

--- Puts a minion just left of `before`, or at the right end. Nothing happens if the row is full.
function board.summon(player: number, id: string, by: string, before: Unit?, target: Unit?): Unit?
	if #board.row(player) >= board.ROW then
		return nil
	end
	local x = if before then before.position.x - SPACING / 4 else board.ROW * SPACING
	local minion = world:spawn(id, { team = player, position = vector.create(x, ROW_Y[player]) })
	if not table.find(collection.cards[id].keywords or {}, "swift") then
		minion:add_buff("resting")
	end
	log.add("summon", by, minion)
	board.close_ranks(player)
	triggers.raise("summoned", { unit = minion, target = target })
	return minion
end

function board.damage(source: Unit?, target: Unit, amount: number, by: string)
	if amount > 0 then
		world:damage({ source = source, target = target, damage = amount, data = { by = by } })
	end
end

-- It waits for the queue, so that a last blow which fells the other hero too makes a draw.
define.action("judge", function()
	local first, second = board.hero(1).alive, board.hero(2).alive
	world:finish(if first then "victory" elseif second then "defeat" else "draw")
end)

-- Everyone carries this. It turns the engine's hooks into log entries and the game's triggers.
define.buff("character", {
	after_hurt = function(buff, hit)
		local amount, by = hit:total(), hit.data.by
		if amount > 0 then
			log.add("damage", by, buff.carrier, { amount = amount })
			log.streak(hit.source, buff.carrier)
			local card = if collection.cards[by] then by else nil
			triggers.raise("damaged", { unit = buff.carrier, source = hit.source, amount = amount, card = card })
		end
	end,
	on_healed = function(buff, heal)
		if triggers.raise("healing", { unit = buff.carrier, amount = heal.amount }).cancelled then
			heal:cancel()
		end
	end,
	after_healed = function(buff, heal)
		if heal.healed > 0 then
			log.add("heal", heal.data.by, buff.carrier, { amount = heal.healed })
		end
	end,
	on_death = function(buff, hit)
		local unit = buff.carrier
		log.add("death", hit.data.by, unit)
		if unit:has_tag("hero") then
			world:after_queue("judge")
		else
			triggers.raise("died", { unit = unit })
			board.close_ranks(unit.team)
		end
	end,
})

define.unit("hero", {
	stats = { max_hp = 30 },
	radius = 1,
	tags = { "hero" },
	buffs = { "character" },
	skills = { "spark" },
	data = { hand = {}, deck = {}, fatigue = 0 },
})

return board
