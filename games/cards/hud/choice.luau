-- From clicks to moves. A move is built up in `view.state.draft`: what acts, then its place, then its target.
--
-- Each click only narrows the list of legal moves, so the HUD knows none of the rules.

local moves = require("../rules/moves")

--- Part of a move. `turn` lets one that was left over from an earlier turn be dropped.
export type Draft = { kind: string, index: number?, unit: Unit?, slot: number?, target: Unit?, turn: number? }
export type Choice = {
	legal: { moves.Move },
	draft: Draft?,
	--- What the draft still lacks.
	needs: ("slot" | "target")?,
}

local choice = {}

local function fitting(legal: { any }, draft: Draft): { any }
	local found = {}
	for _, move in legal do
		local is_same = move.kind == draft.kind and move.index == draft.index and move.unit == draft.unit
		if is_same and (draft.slot or move.slot) == move.slot and (draft.target or move.target) == move.target then
			table.insert(found, move)
		end
	end
	return found
end

local function lack(draft: Draft, options: { any }): ("slot" | "target")?
	if options[1].slot ~= options[#options].slot then
		return "slot"
	end
	-- Even a lone target is asked for, so that no first click ever hurts anyone unasked.
	return if options[1].target and not draft.target then "target" else nil
end

function choice.read(player: number, state: { [string]: any }): Choice
	local legal, draft = moves.legal(player), state.draft
	local options = if draft and draft.turn == world.data.turn then fitting(legal, draft) else {}
	if #options == 0 then
		return { legal = legal }
	end
	return { legal = legal, draft = draft, needs = lack(draft, options) }
end

--- The fields of a widget whose click leads to this draft, and the move to preview. Nil if no legal move fits.
local function offer(now: Choice, draft: Draft): ({ [string]: any }?, moves.Move?)
	local options = fitting(now.legal, draft)
	if #options == 0 then
		return nil, nil
	elseif lack(draft, options) then
		draft.turn = world.data.turn
		return { set = { draft = draft } }, if options[1].target then nil else options[1]
	end
	return { input = "command", value = options[1], set = { draft = false } }, options[1]
end

--- For a card, a minion or a button that starts a move. A second click on it lets it go.
function choice.begin(now: Choice, draft: Draft): ({ [string]: any }?, moves.Move?)
	local held = now.draft
	if held and held.kind == draft.kind and held.index == draft.index and held.unit == draft.unit then
		return { set = { draft = false }, selected = true }, nil
	end
	return offer(now, draft)
end

--- For a place or a target, if that is what the draft needs next.
function choice.extend(now: Choice, field: "slot" | "target", value: any): ({ [string]: any }?, moves.Move?)
	if now.needs ~= field then
		return nil, nil
	end
	local draft = table.clone(now.draft)
	draft[field] = value
	return offer(now, draft)
end

return choice
