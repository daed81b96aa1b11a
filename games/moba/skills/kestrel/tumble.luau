-- Tumble: Kestrel rolls a short way, past any bodies. Knowing it makes her attack faster.

local book = require("../book")

local ROLL = book.constant("tumble", "roll")

book.define(
	"tumble",
	{ { action = "move", args = { distance = "{distance}", duration = ROLL } } },
	{ holds = ROLL, immune = { "bodies" }, passives = { "nimble" } }
)

define.buff("nimble", { tags = { "passive" }, modifiers = { { stat = "attack_speed", flat = "{attack_speed}" } } })
