-- The table: the cloth, what lies beside each hero, and the places on it that take clicks.

local art = require("../looks/art")
local board = require("../rules/board")
local choice = require("./choice")
local paint = require("../looks/paint")
local sketch = require("@fracas/shapes")
local view = require("../view")

local box, text, with = sketch.box, sketch.text, sketch.with
local v = vector.create

--- The screen being put together. `scale` is in points to the metre.
export type Sheet = { widgets: { paint.Shape }, ground: { paint.Shape }, overlay: { paint.Shape }, scale: number }

local tabletop = {}

local MINION, HERO = v(1.86, 2.4), v(2.4, 2.4)

tabletop.CLOTH = {
	-- It hides the grid that the workbench draws where there is no map.
	box(0, 0, 400, 400, "#0e1018"),
	box(0, 0, 16, 12.2, "#3d2a1e", { radius = 0.7 }),
	box(0, 0, 15.5, 11.7, "#172c30", { radius = 0.5, outline = "#8a6a35", width = 0.04 }),
	box(0, -1.55, 14.9, 2.9, "#ff70600e", { radius = 0.3 }),
	box(0, 1.55, 14.9, 2.9, "#60b0ff10", { radius = 0.3 }),
	sketch.ring(2.2, "#f2c14e14", 0.06),
	paint.star(0, 0, 2, 8, "#f2c14e0c"),
	sketch.line(-7.4, 0, 7.4, 0, "#f2c14e40", 0.03),
}

local function add(list: { paint.Shape }, ...: paint.Shape)
	table.move({ ... }, 1, select("#", ...), #list + 1, list)
end

--- Centres a widget on a place. With no other kind it cannot be seen, and only takes the pointer.
local function pin(sheet: Sheet, at: vector, metres: vector, widget: paint.Shape)
	local size = metres * sheet.scale
	add(sheet.widgets, with({ kind = "row", at = at, size = size, offset = v(0, size.y / 2) }, widget))
end

local function card_back(x: number, y: number): (paint.Shape, paint.Shape)
	return box(x, y, 0.95, 1.3, "#3a2f63", { radius = 0.1, outline = "#b79a55", width = 0.04 }),
		paint.star(x, y - 0.02, 0.3, 4, "#b79a55")
end

local function supplies(sheet: Sheet, side: view.Side)
	local y, ground = side.hero.position.y, sheet.ground
	for layer = 1, math.ceil(side.deck_size / 8) do
		add(ground, card_back(6.8 - layer * 0.05, y - 0.1 - layer * 0.05))
	end
	add(
		ground,
		text(6.7, y + 0.85, 0.26, if side.deck_size > 0 then `Deck {side.deck_size}` else "No deck", paint.FAINT)
	)
	add(ground, text(4.4, y - 0.3, 0.34, `Mana {side.mana} / {side.crystals}`, "#a9d2ff"))
	for index = 1, 10 do
		local color = if index <= side.mana then paint.MANA elseif index <= side.crystals then "#2c4a6e" else "#00000040"
		local crystal = sketch.polygon({ 0, -0.2, 0.12, 0, 0, 0.2, -0.12, 0 }, color)
		add(ground, with(crystal, { at = v(2.86 + index * 0.28, y + 0.25) }))
	end
	local name = `Player {side.hero.team}` .. if side.hand then " (you)" else ""
	add(ground, text(-5.9, y + (if side.hand then 0 else 0.95), 0.32, name, paint.SIDES[side.hero.team]))
	for index = 1, if side.hand then 0 else side.hand_size do
		add(ground, card_back(-5.9 + (index - (side.hand_size + 1) / 2) * 0.24, y - 0.15))
	end
end

local function effects(sheet: Sheet, side: view.Side)
	for index, effect in side.effects do
		local step = math.min(0.95, 2.4 / #side.effects)
		pin(sheet, side.hero.position - v(0.95 + index * step, 0), v(0.88, 0.88), {
			kind = "button",
			shapes = art.of(effect.card or "secret"),
			right = effect.count and tostring(effect.count),
			color = if effect.secret then paint.MAGIC else paint.GOLD,
			tooltip = if effect.card then nil else "A secret. It is revealed when something sets it off.",
			id = { card = effect.card },
		})
	end
end

local function skill(sheet: Sheet, side: view.Side, now: choice.Choice)
	local button = { kind = "button", shapes = art.of("spark"), badge = tostring(view.skill.cost) }
	local click = if side.hand then choice.begin(now, { kind = "skill" }) else nil
	button.tooltip, button.color = `{view.skill.cost} mana. {view.skill.text}`, click and paint.READY
	button.title = if sheet.scale > 33 then view.skill.name else nil
	pin(sheet, side.hero.position + v(2.15, 0), v(1.2, 1.25), with(button, click or { disabled = true }))
end

local function halo(unit: Unit, color: string): paint.Shape
	local at = unit.position
	local shape = if unit:has_tag("hero")
		then sketch.disc(at.x, at.y, 1.22, color)
		else box(at.x, at.y, 1.86, 2.4, color, { radius = 0.22 })
	return with(shape, { glow = 0.2 })
end

local function piece(sheet: Sheet, unit: Unit, now: choice.Choice)
	local is_hero, color = unit:has_tag("hero"), paint.GOLD
	local click, move = choice.extend(now, "target", unit)
	if not click and now.needs ~= "slot" then
		click = choice.begin(now, { kind = "attack", unit = unit })
		color = if click and click.selected then "#ffffff" else paint.READY
	end
	if click then
		add(sheet.ground, halo(unit, color))
	end
	local id = { unit = unit, card = if is_hero then nil else unit.id, move = move }
	pin(sheet, unit.position, if is_hero then HERO else MINION, with({ id = id }, click or {}))
end

--- The gaps of a row, of which the two at the ends reach to the edge of the table.
local function slots(sheet: Sheet, row: { Unit }, now: choice.Choice, hovered: any)
	for slot = 1, #row + 1 do
		local click, move = choice.extend(now, "slot", slot)
		local at = row[1].position + v((slot - 1.5) * board.SPACING, 0)
		if click or now.draft.slot == slot then
			local color = if hovered.slot == slot or not click then "#ffffff" else paint.GOLD
			add(sheet.overlay, box(at.x, at.y, 0.12, 2.3, color, { radius = 0.05, glow = 0.2 }))
			add(sheet.overlay, sketch.disc(at.x, at.y, 0.26, color), text(at.x, at.y - 0.02, 0.44, "+", paint.DARK))
		end
		if click then
			local left = if slot == 1 then -7.7 else at.x - board.SPACING / 2
			local right = if slot > #row then 7.7 else at.x + board.SPACING / 2
			click.id = { slot = slot, move = move }
			pin(sheet, v((left + right) / 2, at.y), v(right - left, 2.9), click)
		end
	end
end

function tabletop.side(sheet: Sheet, side: view.Side, now: choice.Choice, hovered: any)
	supplies(sheet, side)
	effects(sheet, side)
	skill(sheet, side, now)
	for _, unit in { side.hero, table.unpack(side.row) } do
		piece(sheet, unit, now)
	end
	if side.hand and now.draft and #side.row > 0 then
		slots(sheet, side.row, now, hovered)
	end
end

function tabletop.arrow(sheet: Sheet, from: vector, to: vector)
	local length = vector.magnitude(to - from)
	if length < 1.2 then
		return
	end
	local along = (to - from) / length
	local across, neck = v(-along.y, along.x) * 0.26, to - along * 0.5
	for reach = 1, length - 0.6, 0.34 do
		add(sheet.overlay, { at = from + along * reach, radius = 0.08, color = paint.GOLD, glow = 0.1 })
	end
	add(sheet.overlay, { shape = "polygon", points = { to, neck + across, neck - across }, color = paint.GOLD })
end

--- Numbers the units that would answer a move, and says what would become of each one's health.
function tabletop.forecast(sheet: Sheet, answers: { view.Answer }, changes: { view.Change })
	local marked = {}
	for order, answer in answers do
		if answer.unit and not marked[answer.unit] then
			local at = answer.unit.position + v(-0.72, -1.05)
			marked[answer.unit] = true
			add(
				sheet.overlay,
				sketch.disc(at.x, at.y, 0.28, "#7a4fd0", { glow = 0.2 }),
				text(at.x, at.y, 0.36, tostring(order), paint.INK)
			)
		end
	end
	for _, change in changes do
		local at, color = change.unit.position, if change.health > 0 then paint.READY else paint.HARM
		local words = change.fate or string.format("%+d", change.health)
		add(
			sheet.overlay,
			box(at.x, at.y - 0.55, 1.25, 0.56, "#14121ce0", { radius = 0.2, outline = color, width = 0.04 })
		)
		add(sheet.overlay, text(at.x, at.y - 0.56, 0.36, words, color))
	end
end

return tabletop
