local training = require("../../training")

local v = vector.create

test("a firepot flies over foes, bursts where it was aimed, and burns there", function()
	local hero, under, foe = training.hero("cinder", "firepot"), training.dummy(2), training.dummy(6, 1)
	hero:cast("firepot", { point = v(6, 0) })
	world:run(4.5)
	expect.equal({ training.wounds(under), training.wounds(foe) }, { {}, { 65, 14, 14, 14 } })
end)
