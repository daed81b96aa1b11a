-- What the parts of the HUD share.

local parts = { PANEL = "#0a111ce0", MUTED = "#9db0c8" }

export type Widget = { [string]: any }
export type View = { size: vector, touch: boolean? }

function parts.text(text: string, size: number, color: string?): Widget
	return { text = text, font_size = size, color = color }
end

function parts.panel(anchor: string, children: { Widget }): Widget
	return { kind = "column", anchor = anchor, background = parts.PANEL, gap = 5, children = children }
end

-- Nil outside a match, as in the timeline editor, and once the corpse has gone.
function parts.hero(player: number): Unit?
	local seat = world.data.players and world.data.players[player]
	return if seat and seat.hero.exists then seat.hero else nil
end

return parts
