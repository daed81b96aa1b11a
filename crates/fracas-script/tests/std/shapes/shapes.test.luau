local shapes = require("@fracas/shapes")

local v = vector.create
local RED = "#ff0000"

local function one_of_each(more)
	return {
		shapes.disc(1, 2, 3, RED, more),
		shapes.oval(1, 2, 3, 4, RED, more),
		shapes.box(1, 2, 3, 4, RED, more),
		shapes.text(1, 2, 3, "Hi", RED, more),
		shapes.line(1, 2, 3, 4, RED, 5, more),
		shapes.polygon({ 1, 2, 3, 4, 5, 0 }, RED, more),
		shapes.ring(1, RED, 2, more),
		shapes.star(4, 2, 1, RED, more),
	}
end

local function expect_at(point, x, y)
	expect.near(vector.magnitude(point - v(x, y)), 0, 1e-5)
end

local function expect_refusal(words, ...)
	local is_ok, message = pcall(...)
	expect.equal(is_ok, false)
	expect.equal(string.match(tostring(message), words), words)
end

define.hud("all", function()
	return { ground = one_of_each() }
end)

test("each maker puts its arguments in the right fields", function()
	local made = one_of_each()
	expect.equal(made[1], { at = v(1, 2), radius = 3, color = RED })
	expect.equal(made[2], { at = v(1, 2), size = v(3, 4), color = RED })
	expect.equal(made[3], { shape = "rectangle", at = v(1, 2), size = v(3, 4), color = RED })
	expect.equal(made[4], { shape = "text", at = v(1, 2), radius = 3, text = "Hi", color = RED })
	expect.equal(made[5], { shape = "line", at = v(1, 2), to = v(3, 4), color = RED, width = 5 })
	expect.equal(made[6], { shape = "polygon", points = { v(1, 2), v(3, 4), v(5, 0) }, color = RED })
	expect.equal(made[7], { radius = 1, outline = RED, width = 2 })
end)

test("a host accepts what every maker gives", function()
	expect.equal(#world:screens(1)[1].ground, 8)
end)

test("more fields win over a maker's own", function()
	for _, shape in one_of_each({ at = v(9, 9), glow = 0.5 }) do
		expect.equal({ shape.at, shape.glow }, { v(9, 9), 0.5 })
	end
end)

test("a star alternates notches and tips, with one tip up", function()
	local points = shapes.star(3, 2, 1, RED).points
	expect.equal(#points, 6)
	for index, point in points do
		expect.near(vector.magnitude(point), if index % 2 == 0 then 2 else 1, 1e-5)
	end
	expect_at(points[6], 0, -2)
	expect_at(points[3], 0, 1)
end)

test("polar turns from x toward y", function()
	expect_at(shapes.polar(0, 2), 2, 0)
	expect_at(shapes.polar(90, 2), 0, 2)
end)

test("fade replaces the opacity, and keeps it within 0 and 1", function()
	expect.equal(shapes.fade(RED, 0.5), "#ff000080")
	expect.equal(shapes.fade("#ff000010", 2), "#ff0000ff")
	expect.equal(shapes.fade(RED, -1), "#ff000000")
end)

test("join flattens in order, and skips what is empty", function()
	local a, b, c = { radius = 1 }, { radius = 2 }, { radius = 3 }
	expect.equal(shapes.join(a, nil, {}, { b, { {}, { c } } }), { a, b, c })
	expect.equal(shapes.join(), {})
end)

test("with and each_with leave their arguments alone", function()
	local shape = { radius = 1, upright = true }
	local list = { shape, { shape } }
	local changed = { radius = 1, upright = false, glow = 2 }
	expect.equal(shapes.with(shape, { upright = false, glow = 2 }), changed)
	expect.equal(shapes.each_with(list, { upright = false, glow = 2 }), { changed, changed })
	shapes.with(shape).radius = 5
	table.clear(shapes.join(list))
	expect.equal(list, { { radius = 1, upright = true }, { { radius = 1, upright = true } } })
end)

test("mistakes are refused by name", function()
	expect_refusal("`fade` needs a colour", shapes.fade, "team", 0.5)
	expect_refusal("`polygon` needs an x and a y", shapes.polygon, { 1, 2, 3 }, RED)
	expect_refusal("`star` needs a whole number", shapes.star, 0.5, 5, 1, RED)
end)
