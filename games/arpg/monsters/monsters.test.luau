local training = require("../training")

local function member(kind: string, x: number, pack: number): Unit
	return world:spawn(kind, { team = 2, position = vector.create(x, 0), data = { pack = pack } })
end

test("a whole pack wakes when one of it sees the hero, and other packs sleep on", function()
	local hero = training.hero()
	local scout, mate, stranger = member("ghoul", 7.5, 1), member("ghoul", 20, 1), member("ghoul", 15, 2)
	world:run(1)
	expect.equal(scout.walked, 0)
	hero.position = vector.create(1, 0)
	world:run(1)
	expect.near({ mate.walked, stranger.walked }, { 3, 0 }, 0.5)
end)

test("a pack wakes when one of it is hurt", function()
	training.hero()
	local hurt, mate = member("ghoul", 15, 1), member("ghoul", 20, 1)
	world:damage({ target = hurt, damage = 5 })
	world:run(1)
	expect.near(mate.walked, 3, 0.5)
end)

test("an archer keeps its distance", function()
	training.hero()
	local archer = member("archer", 7, 1)
	world:run(10)
	expect.near(archer.position.x, 5.7, 0.35)
end)

test("a monster opens with any skill that it can cast, and with none that is out of reach", function()
	local hero = training.hero()
	local function openers(kind: string, x: number): { [string]: boolean }
		local seen = {}
		for _ = 1, 20 do
			local monster = member(kind, x, 1)
			world:run(0.24)
			seen[monster.timeline.skill] = true
			monster:remove()
		end
		return seen
	end
	expect.equal(openers("brute", 2), { slam = true, hook = true })
	expect.equal(openers("brute", 5), { hook = true })
	expect.equal(hero.hp, 200)
end)
