local training = require("../../training")

local v = vector.create

test("a longshot passes creeps and strikes only the first hero", function()
	local hero, creep = training.hero("kestrel", "longshot"), training.creep(3)
	local first, second = training.dummy(13), training.dummy(15)
	hero:cast("longshot", { point = v(1, 0) })
	world:run(0.8)
	expect.equal({ training.wounds(creep), training.wounds(first), training.wounds(second) }, { {}, { 260 }, {} })
end)
