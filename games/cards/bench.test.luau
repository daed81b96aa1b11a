-- A table for tests, on which player 1 is to move. Moves go through the same checks as a player's.

local board = require("./rules/board")
local moves = require("./rules/moves")
local turn = require("./rules/turn")

local bench = { row = board.row }

--- Gives both heroes. Each has an empty hand, 10 mana and a deck of 20 Sprouts.
function bench.start(): (Unit, Unit)
	turn.set_table()
	world.data.turn, world.data.active = 1, 1
	for player = 1, 2 do
		local hero = board.hero(player)
		hero.data.deck = table.create(20, "sprout")
		hero:set_base_stat("crystals", 10)
		hero:set_resource("mana", 10)
	end
	return board.hero(1), board.hero(2)
end

function bench.move(wanted: moves.Move)
	local player = world.data.active
	moves.make(player, moves.find(player, wanted) or error(`this {wanted.kind} is not a legal move`, 2))
end

--- The player to move plays a card, with their mana refilled first. Gives the minion, if it is one and lives.
function bench.play(id: string, target: Unit?, slot: number?): Unit?
	local hero, before = board.hero(world.data.active), world:units()
	table.insert(hero.data.hand, id)
	hero:set_resource("mana", 10)
	bench.move({ kind = "play", index = #hero.data.hand, target = target, slot = slot })
	for _, unit in world:units() do
		if unit.id == id and not table.find(before, unit) then
			return unit
		end
	end
	return nil
end

--- Puts a minion at the end of a row, ready to attack.
function bench.put(player: number, id: string): Unit
	local minion = world:together(function()
		return board.summon(player, id, id)
	end)
	minion:dispel({ id = "resting" })
	return minion
end

--- Puts down a minion with no text.
function bench.body(player: number, attack: number, health: number): Unit
	local minion = bench.put(player, "sprout")
	minion:set_base_stat("attack", attack)
	minion:set_base_stat("max_hp", health)
	return minion
end

function bench.attack(unit: Unit, target: Unit)
	bench.move({ kind = "attack", unit = unit, target = target })
end

function bench.spark(target: Unit)
	bench.move({ kind = "skill", target = target })
end

function bench.pass()
	bench.move({ kind = "end" })
end

function bench.can_attack(unit: Unit, target: Unit): boolean
	return moves.find(unit.team, { kind = "attack", unit = unit, target = target }) ~= nil
end

--- Attack and health.
function bench.stats(unit: Unit): { number }
	return { unit:stat("attack"), unit.hp }
end

--- What caused each log entry of a kind, in order.
function bench.causes(kind: string): { string }
	local causes = {}
	for _, entry in world.data.log do
		if entry.kind == kind then
			table.insert(causes, entry.by)
		end
	end
	return causes
end

return bench
