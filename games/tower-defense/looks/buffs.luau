-- A buff's look follows from its `status`, or with none from what it changes.
local cells = require("../cells")
local pen = require("./pen")
local sketch = require("@fracas/shapes")

local UPRIGHT = { upright = true }

local function orbit(count: number, color: string, spin: number): pen.Picture
	local shapes = {}
	for index = 1, count do
		local angle = 2 * math.pi * index / count
		local at = vector.create(math.cos(angle), math.sin(angle))
		shapes[index] = sketch.star(4, 0.36, 0.14, color, { at = at, spin = spin, upright = true })
	end
	return shapes
end

local function flame(x: number, size: number, color: string): pen.Shape
	local corners = { 0, -1.5 * size, 0.55 * size, -0.1 * size, 0, 0.45 * size, -0.55 * size, -0.1 * size }
	return sketch.polygon(corners, color, { at = vector.create(x, 0), upright = true, pulse = 0.25, glow = 0.3 })
end

local STATUSES = {
	slow = { icon = "S", color = "#8fd0ff", shapes = { sketch.disc(0, 0, 1, "#8fd0ff55") } },
	haste = {
		color = "#ffa040",
		shapes = {
			sketch.line(-1.2, -0.5, -2, -0.5, "#ffd9a0", 0.12),
			sketch.line(-1.2, 0.5, -2, 0.5, "#ffd9a0", 0.12),
		},
	},
	tar = {
		icon = "T",
		color = "#9b86c2",
		shapes = { sketch.star(6, 0.95, 0.6, "#1d1628cc"), sketch.disc(-0.2, -0.25, 0.15, "#9b86c2", UPRIGHT) },
	},
	stun = { icon = "*", color = pen.GOLD, shapes = orbit(3, pen.GOLD, 300) },
	paralysis = { icon = "E", color = "#6ef3ff", shapes = orbit(4, "#b8faff", -700) },
	sleep = { icon = "z", color = "#c3a2ff", shapes = { sketch.disc(0, 0, 1, "#40308877", { pulse = 0.08 }) } },
	root = {
		icon = "#",
		color = "#efe2bd",
		shapes = {
			sketch.line(-1, -0.4, 1, -0.4, "#fff6dd", 0.12),
			sketch.line(-1, 0.4, 1, 0.4, "#fff6dd", 0.12),
			sketch.line(-0.4, -1, -0.4, 1, "#fff6dd", 0.12),
			sketch.line(0.4, -1, 0.4, 1, "#fff6dd", 0.12),
		},
	},
	poison = { icon = "P", color = "#8ee05a", shapes = orbit(3, "#b6ff70", 60) },
	burn = {
		icon = "B",
		color = "#ff7a33",
		shapes = { flame(-0.45, 0.7, "#ff5a26cc"), flame(0.4, 0.85, "#ff7a33cc"), flame(0, 0.55, "#ffe27add") },
	},
	charm = {
		icon = "C",
		color = "#ff8fd0",
		shapes = { sketch.ring(1.1, "#ff8fd0", 0.12, { glow = 0.5, pulse = 0.1 }) },
	},
	taunt = { icon = "!", color = "#ff6b52" },
}

local function by_changes(row: cells.Row): pen.Shape
	if row.lives then
		local halo = orbit(2, "#ffa040", 120)
		return {
			color = "#ffa040",
			draw = function(buff)
				return if buff.data.lives > 0 then halo else {}
			end,
		}
	elseif row.health or row.health_share or row.regen or row.regen_share then
		return { icon = "+", color = "#6fe08a" }
	end
	local color = if row.attack_speed or row.attack_speed_share then "#ffb23e" else "#d5ecff"
	local glow = { sketch.ring(1.6, sketch.fade(color, 0.7), 0.08, { glow = 0.4, pulse = 0.08 }) }
	return {
		icon = "A",
		color = color,
		shapes = if row.ends ~= "never" and row.kind == "sustained" then glow else nil,
	}
end

-- Its paralysis is its picture. With no look it would get an icon.
define.look("buff.seized", {})

local looks = {}

function looks.define(row: cells.Row)
	local look = table.clone(STATUSES[row.status] or by_changes(row))
	look.name = row.name
	-- Equipment and traits would crowd out the icons that matter.
	if row.ends == "never" and not STATUSES[row.status] then
		look.icon = nil
	end
	define.look(`buff.{row.id}`, look)
end

return looks
