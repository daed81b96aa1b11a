-- What the engine works out in more than one way must give the same bits in each.
define.unit("dummy", {})
define.bullet("shot", { speed = 7, touches = "none" })

test("a bullet travels the same whether or not a unit is near its way", function()
	local direction = vector.create(0.6, 0.8)
	local function flown(): { any }
		local shot = world:fire("shot", { direction = direction })
		world:step(100)
		return { shot.position, shot.travelled, shot.elapsed }
	end
	local alone = flown()
	for metres = 1, 14 do
		world:spawn("dummy", { position = direction * metres })
	end
	expect.equal(flown(), alone)
end)
