local training = require("../../training")

local v = vector.create

test("a marionette bursts on a foe for Morrow's credit, and pays nobody for itself", function()
	local hero, creep, foe = training.hero("morrow", "marionette"), training.creep(6), training.dummy(6, 1)
	creep.hp = 10
	hero:cast("marionette", { point = v(2, 0) })
	world:run(2)
	expect.equal({ hero.data.last_hits, training.wounds(foe), foe.data.gold }, { 1, { 85 }, 300 })
	expect.equal(world:units({ tag = "fighter.summon" }), {})
end)

test("a marionette that is broken first pays its breaker", function()
	local hero, foe = training.hero("morrow", "marionette"), training.dummy(8)
	hero:cast("marionette", { point = v(2, 0) })
	world:run(0.3)
	training.slay(world:units({ tag = "fighter.summon" })[1], foe)
	expect.equal({ foe.data.gold, training.wounds(foe) }, { 315, {} })
end)
