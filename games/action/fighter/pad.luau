-- The fighter's buttons. An attack waits long enough for three quick presses to make a whole combo.

return require("@fracas/buttons").new({
	move = { double_tap = 0.2 },
	jump = {},
	defend = { double_tap = 0.3 },
	attack = { buffer = 0.5 },
	spin = {},
})
