local camera = require("./camera")
local drive = require("../../drive.test")
local moves = require("./moves")
local pen = require("../pen")
local status = require("./status")

local function rows(state)
	return moves(1, { state = state }).widgets[1].children
end

local function lit()
	local names = {}
	for _, row in rows({}) do
		if row.kind == "row" and row.children[1].color == pen.FIGHTER then
			table.insert(names, row.children[1].text)
		end
	end
	return names
end

test("the move table lights the move under way", function()
	drive.start()
	expect.equal(lit(), {})
	drive.dash(drive.RIGHT)
	expect.equal(lit(), { "Dash" })
	world:run(0.3)
	expect.equal(lit(), { "Walk" })
end)

test("the move table folds and unfolds", function()
	drive.start()
	local folded = rows(rows({})[1].set)
	expect.equal({ #folded, #rows(folded[1].set) }, { 1, #rows({}) })
end)

test("only a foe out of sight gets an arrow", function()
	drive.start()
	drive.opponent("brute", 3)
	drive.opponent("shooter", 22)
	local arrows = camera(1, { size = vector.create(1280, 720) }).overlay
	expect.equal(#arrows, 1)
	expect.near(arrows[1].turn, 0, 10)
end)

test("a brute's warning fills until its blow lands", function()
	local fighter = drive.start()
	local brute = drive.opponent("brute", 8)
	brute:cast("slam", { target = fighter })
	world:run(0.4)
	local draw = world:definition("look", "buff.armour").draw
	local shapes = draw(brute:buff("armour"))
	expect.near(shapes[2].points[1].x, shapes[1].points[1].x / 2, 1e-4)
	world:run(0.42)
	expect.equal(draw(brute:buff("armour")), {})
end)

test("a defeat says how to play again", function()
	world:damage({ target = drive.start(), damage = 100 })
	expect.equal(status().widgets[3].children[2].text, "Tap Shift as a blow lands to parry it. F5 plays again.")
end)
