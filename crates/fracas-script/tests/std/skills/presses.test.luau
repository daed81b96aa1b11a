local skills = require("@fracas/skills")
local stage = require("./stage")

local function melee(id: string, row: skills.Row)
	row.id, row.impacts, row.selector, row.distance = id, "damage", "circle", row.distance or 2
	row.windup, row.recovery = 0.1, 0.4
	skills.define(row)
end

melee("one", { flat = 1, next = "two", earliest = 0.3, latest = 1 })
melee("two", { flat = 10, per_level = 10, mana = 5, next = "three", earliest = 0.3, latest = 1 })
melee("three", { flat = 100 })
melee("kick", {})
melee("finger", { flat = 1, aim = "target", targets = "single" })
melee("shout", { distance = 8, cooldown = 30 })
melee("drum", { next = "drum", earliest = 0.2, latest = 1 })
melee("opener", { cooldown = 30, next = "three", earliest = 0.5, latest = 1 })

local function press_after(seconds: number, unit: Unit, id: string, while_busy: skills.WhileBusy?): string?
	world:run(seconds)
	return (select(2, skills.press(unit, id, nil, while_busy)))
end

test("presses inside the window walk the chain, cut recovery short, and then start over", function()
	local caster, foe = stage.caster("one"), stage.foe(1, 0)
	for _, wait in { 0, 0.3, 0.98, 0.5 } do
		expect.equal(press_after(wait, caster, "one"), nil)
	end
	world:run(1)
	expect.equal(stage.casts(), { "one", "two", "three", "one" })
	expect.equal(stage.lost(foe), { 112 })
end)

test("a press before the window is ignored, even when presses are queued", function()
	local caster = stage.caster("one")
	press_after(0, caster, "one")
	expect.equal(press_after(0.28, caster, "one", "queue"), "early")
	world:run(2)
	expect.equal(stage.casts(), { "one" })
end)

test("a press after the window starts over", function()
	local caster = stage.caster("one")
	press_after(0, caster, "one")
	press_after(1, caster, "one")
	expect.equal(stage.casts(), { "one", "one" })
end)

test("another skill or a stun breaks a combo", function()
	local caster = stage.caster("one", "shout")
	press_after(0, caster, "one")
	press_after(0.5, caster, "shout")
	expect.equal(skills.upcoming(caster, "one"), "one")
	press_after(1, caster, "one")
	world:run(0.6)
	expect.equal(skills.upcoming(caster, "one"), "two")
	caster:add_buff("stun")
	expect.equal(skills.upcoming(caster, "one"), "one")
end)

test("a follow-up that cannot be paid for interrupts nothing", function()
	local caster = stage.caster("one")
	caster:set_resource("mana", 4)
	press_after(0, caster, "one")
	expect.equal(press_after(0.3, caster, "one"), "cost")
	expect.equal(caster.timeline.skill, "one")
end)

test("a follow-up has the level of the first skill, and goes with it", function()
	local caster, foe = stage.caster(), stage.foe(1, 0)
	caster:learn("one", 3)
	press_after(0, caster, "one")
	press_after(0.4, caster, "one")
	world:run(1)
	expect.equal(stage.lost(foe), { 31 })
	caster:skill("one"):remove()
	expect.equal(caster:skills(), {})
end)

test("a combo may loop", function()
	local caster = stage.caster("drum")
	for _ = 1, 3 do
		press_after(0.2, caster, "drum")
	end
	expect.equal(stage.casts(), { "drum", "drum", "drum" })
end)

test("a window runs at the caster's pace", function()
	local caster = stage.caster("one")
	caster.time_scale = 0.5
	press_after(0, caster, "one")
	expect.equal(press_after(0.5, caster, "one"), "early")
	press_after(1.2, caster, "one")
	expect.equal(stage.casts(), { "one", "two" })
end)

test("by default a press during a cast is ignored", function()
	local caster = stage.caster("kick", "shout")
	press_after(0, caster, "kick")
	expect.equal(press_after(0.2, caster, "shout"), "busy")
	world:run(2)
	expect.equal(stage.casts(), { "kick" })
end)

test("the latest queued press is cast once, the moment the caster is free", function()
	local caster = stage.caster("kick", "shout", "three")
	press_after(0, caster, "kick")
	press_after(0.1, caster, "shout", "queue")
	expect.equal(press_after(0.1, caster, "three", "queue"), "queued")
	world:run(2)
	expect.equal(stage.casts(), { "kick", "three" })
	expect.equal(world:events("cast")[2].tick, 25)
end)

test("an interruption drops the queued press", function()
	local caster = stage.caster("kick", "shout")
	press_after(0, caster, "kick")
	press_after(0.1, caster, "shout", "queue")
	caster:add_buff("stun")
	press_after(1, caster, "kick")
	world:run(2)
	expect.equal(stage.casts(), { "kick", "kick" })
end)

test("the dead and the gone cannot press", function()
	local caster = stage.caster("one")
	press_after(0, caster, "one")
	caster:remove()
	expect.equal(press_after(0.4, caster, "one"), "dead")
	expect.equal(skills.cast_random(caster), nil)
end)

test("casting locks movement until the recovery ends", function()
	local caster = stage.caster("kick")
	caster:move(vector.create(1, 0))
	press_after(0, caster, "kick")
	world:run(0.48)
	expect.equal(caster.position.x, 0)
	world:run(1)
	expect.near(caster.position.x, 2, 0.05)
end)

test("a random cast leaves out what is out of reach or cooling down", function()
	local caster = stage.caster("kick", "shout")
	stage.foe(6, 0)
	expect.equal(skills.cast_random(caster), "shout")
	world:run(1)
	expect.equal(skills.cast_random(caster), nil)
end)

test("random casts are evenly spread", function()
	local caster, counts = stage.caster("kick", "three"), { kick = 0, three = 0 }
	local foe = stage.foe(1, 0)
	for _ = 1, 200 do
		foe.hp = 1000
		counts[skills.cast_random(caster)] += 1
		world:run(0.5)
	end
	expect.near(counts.kick, 100, 25)
end)

test("a random cast takes a follow-up only inside its window", function()
	local caster = stage.caster("opener")
	stage.foe(1, 0)
	for _ = 1, 30 do
		skills.cast_random(caster)
		world:run(0.1)
	end
	expect.equal(stage.casts(), { "opener", "three" })
end)

test("a queued press is not spent on another when its target has died", function()
	local caster, near, named = stage.caster("kick", "finger"), stage.foe(1, 0), stage.foe(1.5, 0)
	press_after(0, caster, "kick")
	expect.equal({ skills.press(caster, "finger", { target = named }, "queue") }, { false, "queued" })
	named.hp = 0
	world:run(2)
	expect.equal({ stage.casts(), stage.lost(near) }, { { "kick" }, { 0 } })
end)

test("a monster casts at its target, or at the nearest while that is out of reach", function()
	local caster, near, far = stage.caster("finger"), stage.foe(1, 0), stage.foe(1.9, 0)
	caster.target = far
	expect.equal(skills.castable(caster), { { id = "finger", target = far } })
	far.position = vector.create(9, 0)
	expect.equal(skills.castable(caster), { { id = "finger", target = near } })
end)

define.buff("ponderous", {
	on_cast = function(_, cast)
		cast.speed = 0.25
	end,
})

test("a window does not open before a slowed cast has released", function()
	local caster = stage.caster("one")
	caster:add_buff("ponderous")
	press_after(0, caster, "one")
	expect.equal({ press_after(0.3, caster, "one"), press_after(0.1, caster, "one") or "cast" }, { "early", "cast" })
end)
