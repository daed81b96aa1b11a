local range = require("../range.test")

local function launch(hero: Unit): Area
	hero:cast("boosted_ball")
	world:run(2)
	return world:areas("boosted_ball")[1]
end

local function shoot_at(ball: Area, caster: Unit, direction: vector): Bullet
	local bullet =
		world:fire("bullet", { caster = caster, position = ball.position - direction * 0.6, direction = direction })
	world:run(0.1)
	return bullet
end

test("the ball rolls through a foe for 4 attack, at most twice a second", function()
	local hero, foe = range.hero(), range.dummy(2.04)
	launch(hero)
	world:run(3)
	expect.near(range.times("hit", "boosted_ball"), { 1.3, 1.8, 2.3, 2.8 }, 0.001)
	expect.equal(range.lost(foe), 160)
end)

test("each of its owner's bullets adds 5% of its velocity, from any side, and 5% to its size", function()
	local hero = range.hero()
	local ball = launch(hero)
	expect.equal(shoot_at(ball, hero, vector.create(1, 0)).exists, false)
	expect.near(ball.velocity, vector.create(1.3, 0), 0.001)
	shoot_at(ball, hero, vector.create(0, -1))
	expect.near(ball.velocity, vector.create(1.3, -0.3), 0.001)
	shoot_at(ball, hero, vector.create(-1, 0))
	expect.near(ball.velocity, vector.create(1, -0.3), 0.001)
	expect.near(ball.radius, 0.35 * 1.05 ^ 3, 0.001)
end)

test("a partner's bullets pass through the ball", function()
	local ball = launch(range.hero())
	expect.equal(shoot_at(ball, range.hero(), vector.create(1, 0)).exists, true)
	expect.near({ ball.speed, ball.radius }, { 1, 0.35 }, 0.001)
end)

test("the wait between hits is on the ball's own clock", function()
	local hero, foe = range.hero(), range.dummy(2.04)
	world:place("boosted_ball", { caster = hero }).time_scale = 2
	world:run(3)
	expect.equal(range.lost(foe), 160)
end)

test("a ball in a gap between rocks grows no wider than the gap", function()
	range.ground({ "############", "............", "############" })
	local hero = range.hero()
	local ball = launch(hero)
	for _ = 1, 12 do
		shoot_at(ball, hero, vector.create(1, 0))
	end
	expect.near(ball.radius, 0.35 * 1.05 ^ 7, 0.001)
end)
