-- The record of the duel, in `world.data.log`, oldest first.

export type Entry = {
	kind: string,
	--- What caused it: a card's id, or "spark", "fatigue" or "turn".
	by: string,
	--- The side that it happened to.
	player: number,
	--- The id of the minion that it happened to, or "hero".
	unit: string,
	card: string?,
	amount: number?,
	--- Whether only `player` may know `card`.
	private: boolean?,
	turn: number,
}

local log = { LENGTH = 60 }

function log.add(kind: string, by: string, unit: Unit, details: { [string]: any }?)
	local data = world.data
	-- An imagined world keeps no log.
	if not data.log then
		return
	end
	local entry = details or {}
	entry.kind, entry.by, entry.player, entry.unit, entry.turn = kind, by, unit.team, unit.id, data.turn
	table.insert(data.log, entry)
	if #data.log > log.LENGTH then
		table.remove(data.log, 1)
	end
	local card = if entry.private then nil else entry.card
	world:cue(kind, { unit = unit, data = { by = by, card = card, amount = entry.amount } })
end

--- Shows where some damage came from.
function log.streak(source: Unit?, target: Unit)
	local reach = if world.data.log and source and source.exists then target.position - source.position else vector.zero
	if reach ~= vector.zero then
		world:cue(
			"streak",
			{ position = source.position, direction = reach, data = { scale = vector.magnitude(reach) } }
		)
	end
end

return log
