-- Every picture, by the id of its card.

local paint = require("./paint")

local pictures = {}
for _, group in { require("./people"), require("./creatures"), (require("./spells")) } do
	for id, shapes in group do
		pictures[id] = shapes
	end
end

-- So that a new card can be played before anyone has drawn it.
local BLANK = { paint.star(0, 0, 0.8, 5, paint.FAINT) }

local art = { BLANK = BLANK }

function art.of(id: string): { paint.Shape }
	return pictures[id] or BLANK
end

return art
