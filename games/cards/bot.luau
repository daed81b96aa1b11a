-- Two players: one looks ahead, and one moves at random.

local board = require("./rules/board")
local collection = require("./rules/collection")
local hidden = require("./rules/hidden")
local moves = require("./rules/moves")
local search = require("@fracas/search")
local turn = require("./rules/turn")

type Memory = { waited: number?, dice: number? }
type Chooser = (player: number, memory: Memory) -> moves.Move?

local bot = {}

-- Seconds between moves, so that a person can follow. A sum of ticks may fall a hair short of it.
local PAUSE, SLACK = 0.8, 1e-7
local WIN = 1000

local function minion_worth(minion: Unit): number
	local attack = minion:stat("attack")
	local worth = 1 + attack * (if minion:has_tag("frozen") then 0.6 else 1.1) + minion.hp * 0.9
	return worth + (if minion:has_tag("shield") then 1 + attack / 2 else 0) + (if minion:has_tag("text") then 1 else 0)
end

local function side_worth(player: number): number
	local hero = board.hero(player)
	-- The last points of health count for most.
	local worth = 5 * math.sqrt(hero.hp) + 1.2 * #hero.data.hand
	for _, minion in world:units({ team = player, tag = "minion" }) do
		worth += minion_worth(minion)
	end
	for _, id in { "secret", "lasting" } do
		for _, buff in hero:buffs({ id = id }) do
			worth += 1.5 + collection.cards[buff.data.card].cost
		end
	end
	return worth
end

local function faces_defeat(player: number): boolean
	local margin = board.hero(player).hp
	for _, guard in world:units({ team = player, tag = "guard" }) do
		margin += guard.hp
	end
	for _, enemy in world:units({ not_team = player, tag = "minion" }) do
		margin -= if enemy:has_tag("frozen") then 0 else enemy:stat("attack")
	end
	return margin <= 0
end

-- Every line is judged as the turn would leave it, so that what lasts "this turn" counts only if it was used.
local function score(player: number): number
	if world.data.active == player and not world.outcome then
		world:together(function()
			turn.close(player)
		end)
	end
	if world.outcome then
		return if board.hero(player).alive then WIN elseif world.outcome == "draw" then -WIN / 2 else -WIN
	end
	return side_worth(player) - side_worth(3 - player) - (if faces_defeat(player) then 50 else 0)
end

--- The search that the bot runs. It stops at the end of its own turn, since the reply depends on a hidden hand.
function bot.options(player: number): search.Options<moves.Move>
	return {
		depth = 2,
		width = 4,
		seed = world.data.turn,
		guess = function()
			hidden.guess(player)
		end,
		moves = function()
			return moves.distinct(player)
		end,
		make = function(move)
			if move.kind == "end" then
				world:together(function()
					turn.close(player)
				end)
			else
				moves.make(player, move)
			end
		end,
		score = function()
			return score(player)
		end,
	}
end

function bot.searching(player: number): moves.Move?
	return (search.best(bot.options(player)))
end

function bot.random(player: number, memory: Memory): moves.Move?
	-- A Lehmer generator, whose products a double holds exactly.
	local modulus = 2147483647
	local dice = (memory.dice or world.data.deal) * 48271 % modulus
	memory.dice = dice
	local choices = moves.distinct(player)
	return choices[math.floor(dice / modulus * #choices) + 1]
end

--- A scenario's `bot`, from one chooser for each player.
function bot.paced(choosers: { Chooser }): (player: number, memory: Memory) -> { [string]: any }
	return function(player, memory)
		-- In ticks, as in a save of format 1.
		memory.waited = if world.data.active == player then (memory.waited or 0) + 1 else 0
		if memory.waited * world.tick_length + SLACK < PAUSE then
			return {}
		end
		memory.waited -= PAUSE / world.tick_length
		return { command = choosers[player](player, memory) }
	end
end

return bot
