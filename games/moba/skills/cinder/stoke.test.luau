local training = require("../../training")

test("each kill adds to Firepot at every rank, as its tooltip says", function()
	local hero = training.hero("cinder", "firepot", "stoke")
	training.slay(training.creep(2), hero)
	training.slay(training.creep(3), hero)
	hero:learn("firepot", 2)
	local foe = training.dummy(6)
	hero:cast("firepot", { point = foe.position })
	world:run(1)
	expect.equal(training.wounds(foe), { 104 })
	expect.equal(string.match(hero:skill("firepot"):describe(), "%d+"), "104")
end)

test("stoking stops at its limit", function()
	local hero = training.hero("cinder", "firepot", "stoke")
	for x = 1, 20 do
		training.slay(training.creep(x), hero)
	end
	expect.equal(hero:skill("firepot"):value("damage"), 95)
end)
