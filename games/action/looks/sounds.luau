-- The cues of the timelines' sound lanes.

local TONES = {
	swish_sound = { pitch = 900, to = 300, duration = 0.1, noise = 0.85 },
	heavy_swish_sound = { pitch = 400, to = 120, duration = 0.18, noise = 0.8 },
	dash_sound = { pitch = 500, to = 1400, duration = 0.16, noise = 0.6 },
	leap_sound = { pitch = 260, to = 780, duration = 0.25, noise = 0.2 },
	boom_sound = { pitch = 90, to = 35, duration = 0.45, noise = 0.4 },
	growl_sound = { pitch = 95, to = 120, duration = 0.3, noise = 0.35 },
	roar_sound = { pitch = 80, to = 170, duration = 0.7, noise = 0.45 },
	twang_sound = { pitch = 880, to = 440, duration = 0.14 },
}

for name, tone in TONES do
	define.cue(name, { tone = tone, volume = 0.3 })
end
