local stage = require("../stage.test")

local function walked_in(seconds: number, buffs: { string }, id: string?): number
	local monster = stage.marcher(id or "melee")
	for _, buff in buffs do
		monster:add_buff(buff)
	end
	world:run(seconds)
	local metres = monster.walked
	monster:remove()
	return metres
end

-- A grunt with the buff, and a foe within its reach.
local function brawler(buff: string): Unit
	local grunt = stage.monster("melee")
	stage.bait(1)
	grunt:add_buff(buff)
	return grunt
end

test("only the strongest slow counts", function()
	expect.near({ walked_in(1, {}), walked_in(1, { "slow" }), walked_in(1, { "slow", "tar" }) }, { 2, 1.4, 1.2 }, 0.01)
end)

test("haste adds 30%", function()
	expect.near(walked_in(1, { "haste" }), 2.6, 0.01)
end)

test("a stun stops walking and attacking for 1.5 s", function()
	expect.near(walked_in(2, { "stun" }), 1, 0.05)
	local grunt = brawler("stun")
	world:run(1.5)
	expect.equal(stage.blows(grunt), 0)
	world:run(0.5)
	expect.equal(stage.blows(grunt), 1)
end)

test("paralysis takes half of each second, three times", function()
	expect.near(walked_in(4, { "paralysis" }), 5, 0.15)
	expect.equal(brawler("paralysis"):can("cast"), false)
end)

test("sleep lasts through poison and breaks on a hit", function()
	local sleeper = stage.marcher("melee")
	sleeper:add_buff("sleep")
	sleeper:add_buff("poison")
	world:run(1.5)
	expect.equal({ sleeper.walked, sleeper.hp }, { 0, 57 })
	stage.hit(sleeper, 1)
	world:run(0.5)
	expect.near(sleeper.walked, 1, 0.01)
end)

test("the rooted cannot walk, but still attack", function()
	expect.equal(walked_in(2, { "root" }), 0)
	local grunt = brawler("root")
	world:run(2)
	expect.equal(stage.blows(grunt), 2)
end)

test("poison stacks three times", function()
	local unit = stage.dummy()
	for _ = 1, 5 do
		unit:add_buff("poison")
	end
	world:run(10)
	expect.equal(unit.hp, 1000 - 3 * 3 * 4)
end)

test("tar and then fire burns, and uses up the tar", function()
	local unit = stage.dummy()
	unit:add_buff("tar")
	stage.hit(unit, { fire = 2 })
	expect.equal(unit:stat("speed"), 2)
	world:run(10)
	expect.equal(unit.hp, 1000 - 2 - 6 * 8)
end)

test("fire and then tar does not burn, nor does tar and a blow", function()
	local unit = stage.dummy()
	stage.hit(unit, { fire = 2 })
	unit:add_buff("tar")
	stage.hit(unit, 3)
	world:run(10)
	expect.equal(unit.hp, 995)
end)

test("a charmed monster fights its own kind for 6 s, then goes back to its route", function()
	local hero, grunt, victim = stage.bait(-50), stage.marcher("melee"), stage.dummy(0, 3)
	grunt:add_buff("charm", { caster = hero })
	world:run(5.9)
	expect.equal({ grunt.team, grunt.target, grunt.data.tree.branch }, { 1, victim, "charmed > fight > attack" })
	expect.equal(stage.blows(grunt), 5)
	world:run(4)
	expect.equal({ grunt.team, grunt.data.tree.branch, stage.blows(grunt) }, { 2, "march", 5 })
	expect.near(grunt.position.y, 0, 0.8)
end)

test("a taunt beats any hate while it lasts", function()
	local grunt, hated, taunter = stage.monster("melee"), stage.bait(1), stage.bait(-1)
	stage.hit(grunt, 50, hated)
	grunt:add_buff("taunt", { caster = taunter })
	world:run(3.9)
	expect.equal({ hated.hp, stage.blows(grunt), grunt.data.tree.branch }, { 1000, 4, "taunted > attack" })
	world:run(0.5)
	expect.equal(grunt.target, hated)
end)

test("a monster with no attack can be taunted or charmed", function()
	local hero, taunted, charmed = stage.bait(-3), stage.marcher("flyer"), stage.marcher("bomber")
	taunted:add_buff("taunt", { caster = hero })
	charmed:add_buff("charm", { caster = hero })
	stage.dummy(0, 0.5)
	world:run(3)
	expect.near(taunted.position.x, -2.7, 0.3)
	expect.equal(#world:events("hit"), 0)
end)

test("control immunity ends control and refuses it, but not poison", function()
	local unit = stage.dummy()
	unit:add_buff("stun")
	unit:add_buff("unstoppable")
	for _, buff in { "slow", "tar", "stun", "paralysis", "sleep", "root", "charm", "taunt", "poison" } do
		unit:add_buff(buff)
	end
	expect.equal({ #unit:buffs({ tag = "control" }), #unit:buffs({ tag = "poison" }) }, { 0, 1 })
end)

test("revenge returns 30%, once", function()
	local first, second = stage.dummy(), stage.bait(1)
	first:add_buff("revenge")
	second:add_buff("revenge")
	stage.hit(first, 100, second)
	expect.equal({ first.hp, second.hp }, { 900, 970 })
end)

test("a seizure ends with its paralysis", function()
	local unit = stage.dummy()
	unit:add_buff("paralysis")
	world:run(0.1)
	unit:add_buff("unstoppable")
	expect.equal(unit:can("move"), true)
end)

test("neither a miss nor a harmless net wakes a sleeper", function()
	local sleeper = stage.dummy()
	sleeper:add_buff("sleep")
	world:damage({ target = sleeper, damage = 5, hit_chance = 0 })
	stage.tower("net")
	world:run(1)
	expect.equal({ sleeper:has_tag("root"), sleeper:has_tag("sleep") }, { true, true })
end)

test("a blow is not struck at one who has changed sides during the wind-up", function()
	local grunt, victim = stage.monster("melee"), stage.bait(1)
	repeat
		world:step()
	until grunt.timeline
	victim:add_buff("charm", { caster = grunt })
	world:run(1)
	expect.equal(victim.hp, 1000)
end)
