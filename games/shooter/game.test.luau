local combat = require("./combat")
local range = require("./range.test")

test("a move stat x gives 0.2 + 5.6x / (x + 100) metres a second", function()
	for rating, speed in { [0] = 0.2, [100] = 3, [300] = 4.4 } do
		local walker = range.dummy(0)
		walker:set_base_stat("move_speed", rating)
		walker:move(vector.create(1, 0))
		world:run(1)
		expect.near(walker.position.x, speed, 0.001)
	end
end)

test("an action stat x runs timelines at 0.1 + 4.9x / (x + 390)", function()
	local hero = range.hero({ action_speed = 390 })
	expect.near(hero:stat("pace"), 2.55, 1e-9)
	hero:cast("fire")
	world:run(0.18)
	expect.equal({ hero:can_cast("fire") }, { false, "busy" })
	world:run(0.02)
	expect.equal(hero:can_cast("fire"), true)
end)

test("each channel rounds up, and a crit is times 1.8", function()
	local plain, unlucky = range.dummy(0), range.dummy(2)
	world:damage({ target = plain, damage = { bullet = 1.2, explosion = 2.1, mental = 50 * 1.1 } })
	world:damage({ target = unlucky, damage = 11, crit_chance = 1 })
	expect.equal({ range.lost(plain), range.lost(unlucky) }, { 2 + 3 + 55, 20 })
end)

test("about one direct hit in twenty crits", function()
	local hero, foe = world:spawn("hero", { team = 1 }), range.dummy(2)
	local crits = 0
	for _ = 1, 2000 do
		foe.hp = 1000
		combat.strike(hero, foe, 1)
		crits += if range.lost(foe) == 18 then 1 else 0
	end
	expect.near(crits, 100, 30)
end)

test("a corpse goes after 5 s", function()
	local grunt = range.mob("grunt", 0)
	world:damage({ target = grunt, damage = 1000 })
	world:run(4.98)
	expect.equal({ grunt.exists, grunt.alive }, { true, false })
	world:run(0.02)
	expect.equal(grunt.exists, false)
end)

test("a miss deals nothing", function()
	local foe = range.dummy(0)
	world:damage({ target = foe, damage = 11, hit_chance = 0 })
	expect.equal(range.lost(foe), 0)
end)
