-- What the tests share.
local game = require("./game")
local monsters = require("./units/monsters")
local route = require("@fracas/route")
local towers = require("./units/towers")

define.unit("dummy", {
	stats = { max_hp = 1000, attack = 10, speed = 2 },
	tags = { "fighter", "walker" },
	buffs = { "vitals" },
})

local EAST = route.new({ points = { vector.create(100, 0) } })

local stage = {}

-- It stands still with 1,000 health, on the monsters' team unless another is given.
function stage.dummy(x: number?, y: number?, team: number?): Unit
	return world:spawn("dummy", { team = team or game.MONSTERS, position = vector.create(x or 0, y or 0) })
end

-- A dummy that monsters notice.
function stage.bait(x: number, y: number?): Unit
	local tags = { "champion", "fighter", "walker" }
	return world:spawn("dummy", { team = game.DEFENDERS, position = vector.create(x, y or 0), tags = tags })
end

-- It has no route.
function stage.monster(id: string, x: number?, y: number?): Unit
	return monsters.spawn(id, vector.create(x or 0, y or 0))
end

-- It sets out east from the origin.
function stage.marcher(id: string): Unit
	return monsters.spawn(id, vector.zero, EAST)
end

function stage.tower(id: string): Unit
	return towers.spawn(id, vector.zero, 0)
end

-- It does nothing unless it is told to.
function stage.hero(): Unit
	return world:spawn("hero", { team = game.DEFENDERS, controller = false })
end

function stage.hit(target: Unit, damage: any, source: Unit?)
	world:damage({ source = source, target = target, damage = damage })
end

-- How many hits this unit's own attack has dealt.
function stage.blows(unit: Unit): number
	local count = 0
	for _, event in world:events("hit") do
		count += if event.source == unit and event.skill == `{unit.id}.attack` then 1 else 0
	end
	return count
end

-- The damage that a dummy has taken is this, or twice this from a crit.
function stage.took(dummy: Unit, damage: number)
	local lost = 1000 - dummy.hp
	expect.equal(if lost == 2 * damage then damage else lost, damage)
end

-- Starts a match whose waves never come.
function stage.quiet_match(money: number?)
	world:start("siege")
	world.data.next_wave_at, world.data.money = 1e6, money or world.data.money
end

function stage.press(input: string, value: any)
	world:press(1, input, value)
	world:step()
end

return stage
