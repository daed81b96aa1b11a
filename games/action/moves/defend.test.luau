local drive = require("../drive.test")

-- A brute with no mind of its own, whose blow lands 0.5 s (a swing) or 0.8 s (a slam) from now.
local function attacked(skill: string, x: number): Unit
	local fighter = world.data.fighter
	local position = fighter.position + vector.create(x, 0)
	local brute = world:spawn("brute", { team = 2, position = position, controller = false })
	brute:cast(skill, { direction = fighter.position - position })
	return brute
end

test("a guard blocks from the front but not from behind", function()
	local fighter = drive.start()
	local brute = attacked("swing", 1.5)
	drive.hold("defend", true, 0.6)
	expect.equal({ fighter.hp, drive.cues("block"), brute:can("cast") }, { 100, 1, true })
	attacked("swing", -1.5)
	-- The blow, and then its hit-stop.
	world:run(0.6)
	expect.equal({ fighter.hp, drive.state() }, { 88, "hurt" })
end)

test("a lunge that ends behind a guard is still blocked", function()
	local fighter = drive.start()
	attacked("swing", 0.3)
	drive.hold("defend", true, 0.6)
	expect.equal({ fighter.hp, drive.cues("block") }, { 100, 1 })
end)

test("a guard drops after 2 s, and needs a new press", function()
	drive.start()
	drive.hold("defend", true, 2)
	expect.equal(drive.state(), "ground > defend")
	world:run(0.1)
	expect.equal(drive.state(), "ground > idle")
end)

test("a guard raised in the air lasts through the landing, on the same clock", function()
	drive.start()
	drive.tap("jump", 0.2)
	drive.hold("defend", true)
	expect.equal(drive.state(), "air > defend")
	world:run(1.98)
	expect.equal({ drive.state(), drive.cues("guard") }, { "ground > defend", 1 })
	world:step()
	expect.equal(drive.state(), "ground > idle")
end)

test("a tap just before a blow parries it, and stuns the attacker for 1.5 s", function()
	local fighter = drive.start()
	local brute = attacked("swing", 1.5)
	world:run(0.4)
	drive.tap("defend", 0.1)
	expect.equal({ fighter.hp, brute:buff("stun").remaining }, { 100, 1.5 })
end)

test("a second guard within 0.5 s blocks but does not parry", function()
	drive.start()
	attacked("swing", 1.5)
	drive.tap("defend", 0.4)
	drive.hold("defend", true, 0.2)
	expect.equal({ drive.cues("parry"), drive.cues("block") }, { 0, 1 })
end)

test("a parried bolt flies back", function()
	local fighter = drive.start()
	local shooter = drive.opponent("shooter", 6)
	repeat
		world:step()
		local bolt = world:bullets()[1]
	until bolt and bolt.position.x < 6.2
	drive.tap("defend", 1)
	expect.equal({ fighter.hp, drive.lost(shooter) }, { 100, 8 })
end)

test("a shockwave stuns through a guard, and a stunned fighter cannot act", function()
	local fighter = drive.start()
	attacked("slam", 1.5)
	drive.hold("defend", true, 0.9)
	drive.tap("attack", 0.1)
	expect.equal({ fighter.hp, drive.state(), drive.casts() }, { 84, "stunned", { "slam", "parry" } })
	drive.hold("defend", false, 1)
	expect.equal(drive.state(), "ground > idle")
end)

test("a jump clears a shockwave", function()
	local fighter = drive.start()
	attacked("slam", 1.5)
	world:run(0.5)
	drive.tap("jump", 1)
	expect.equal({ fighter.hp, drive.cues("shockwave") }, { 100, 1 })
end)
