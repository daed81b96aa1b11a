local stage = require("../stage.test")

-- Each branch that it is in over this time, without repeats.
local function branches(unit: Unit, seconds: number): { string }
	local seen = {}
	for _ = 1, seconds * 10 do
		world:run(0.1)
		if seen[#seen] ~= unit.data.tree.branch then
			table.insert(seen, unit.data.tree.branch)
		end
	end
	return seen
end

test("a monster leaves its route for a foe in sight, and returns after the kill", function()
	local grunt, bait = stage.marcher("melee"), stage.bait(3, 3)
	bait.hp = 5
	expect.equal(branches(grunt, 6), { "march", "fight > chase", "fight > attack", "return", "march" })
	expect.equal(bait.alive, false)
	expect.near(grunt.position.y, 0, 0.8)
end)

test("a monster goes for the most hated in sight, not the nearest", function()
	local grunt, near, hated, unseen = stage.monster("melee"), stage.bait(1), stage.bait(-3), stage.bait(0, 9)
	stage.hit(grunt, 20, hated)
	stage.hit(grunt, 30, unseen)
	world:step()
	expect.equal(grunt.data.threat, { [near] = 10, [hated] = 20, [unseen] = 30 })
	expect.equal(grunt.target, hated)
end)

test("hate fades by a fifth each second", function()
	local grunt, foe = stage.monster("melee"), stage.bait(50)
	stage.hit(grunt, 25, foe)
	world:run(2)
	expect.near(grunt.data.threat[foe], 16, 1e-9)
end)

test("a rock hides a foe", function()
	world:set_map({ rows = { ".#." }, legend = { ["."] = "grass", ["#"] = "rock" } })
	local archer, bait = stage.monster("archer", 0.5, 0.5), stage.bait(2.5, 0.5)
	world:run(2)
	expect.equal(stage.blows(archer), 0)
	world:set_tile(vector.create(1.5, 0.5), "water")
	world:run(1)
	expect.equal({ archer.target, stage.blows(archer) }, { bait, 1 })
end)

test("a monster gives up a fight after 6 s", function()
	local grunt = stage.marcher("melee")
	stage.bait(0, 1)
	expect.equal(branches(grunt, 10), { "fight > attack", "return", "march" })
	expect.near(grunt.position.x, 7.7, 0.4)
end)

test("a monster is not lured more than 5 m from its route", function()
	local grunt, bait = stage.marcher("melee"), stage.bait(0, 2)
	bait:move(vector.create(0, 1))
	expect.equal(branches(grunt, 3), { "fight > chase", "return" })
	expect.near(grunt.position.y, 4.6, 0.5)
end)

test("a tower that hurts enough is attacked", function()
	local giant, tower = stage.monster("giant", 2.5), stage.tower("gatling")
	world:run(3)
	expect.equal({ giant.target, stage.blows(giant) }, { tower, 1 })
end)

test("a monster's patience runs on its own clock", function()
	local grunt = stage.marcher("melee")
	stage.bait(1)
	grunt.time_scale = 0.5
	world:run(11)
	expect.equal(grunt.data.tree.branch, "fight > attack")
	world:run(2)
	expect.equal(grunt.target, nil)
end)
