-- Every recipe, in the order of the menu. The id names its file and its skill, and the folder is where the file is.
-- `aim` is what the cast button aims at: the "foe" or the "ally" nearest the mouse, or the "point" under it.
-- A "passive" is never cast. `talents` are buffs that the keys 1 to 4 turn on and off.
export type Recipe = { id: string, title: string, folder: string, aim: string, talents: { string }? }

local recipes: { Recipe } = {
	{ id = "backstab", title = "Backstab", folder = "change-damage", aim = "passive" },
	{ id = "frailty_mark", title = "Frailty mark", folder = "change-damage", aim = "foe" },
	{ id = "might_and_mass", title = "Might and mass", folder = "change-damage", aim = "passive" },
	{ id = "shared_pain", title = "Shared pain", folder = "change-damage", aim = "foe" },
	{ id = "steady_luck", title = "Steady luck", folder = "change-damage", aim = "passive" },
	{ id = "echo_mark", title = "Echo mark", folder = "react-to-hits", aim = "foe" },
	{ id = "fading_stacks", title = "Fading stacks", folder = "react-to-hits", aim = "passive" },
	{ id = "life_steal", title = "Life steal", folder = "react-to-hits", aim = "passive" },
	{ id = "mounting_fury", title = "Mounting fury", folder = "react-to-hits", aim = "passive" },
	{ id = "overkill_bounty", title = "Overkill bounty", folder = "react-to-death", aim = "passive" },
	{ id = "second_dawn", title = "Second dawn", folder = "react-to-death", aim = "ally" },
	{ id = "spreading_plague", title = "Spreading plague", folder = "react-to-death", aim = "foe" },
	{ id = "trophy_hunt", title = "Trophy hunt", folder = "react-to-death", aim = "passive" },
	{ id = "blooming_heal", title = "Blooming heal", folder = "heal-and-protect", aim = "ally" },
	{ id = "leaping_heal", title = "Leaping heal", folder = "heal-and-protect", aim = "ally" },
	{ id = "reckoning", title = "Reckoning", folder = "heal-and-protect", aim = "ally" },
	{ id = "slow_bruise", title = "Slow bruise", folder = "heal-and-protect", aim = "passive" },
	{ id = "deepening_venom", title = "Deepening venom", folder = "over-time", aim = "foe" },
	{ id = "fan_the_flames", title = "Fan the flames", folder = "over-time", aim = "foe" },
	{ id = "lingering_rot", title = "Lingering rot", folder = "over-time", aim = "foe" },
	{ id = "open_wound", title = "Open wound", folder = "over-time", aim = "foe" },
	{ id = "rolling_burn", title = "Rolling burn", folder = "over-time", aim = "passive" },
	{ id = "spiteful_curse", title = "Spiteful curse", folder = "over-time", aim = "foe" },
	{ id = "time_bomb", title = "Time bomb", folder = "over-time", aim = "foe" },
	{ id = "close_embers", title = "Close embers", folder = "bullets", aim = "point" },
	{ id = "cluster_shot", title = "Cluster shot", folder = "bullets", aim = "point" },
	{ id = "deflect", title = "Deflect", folder = "bullets", aim = "point" },
	{ id = "long_shot", title = "Long shot", folder = "bullets", aim = "point" },
	{ id = "sixth_shot", title = "Sixth shot", folder = "bullets", aim = "passive" },
	{ id = "spell_carrier", title = "Spell carrier", folder = "bullets", aim = "point" },
	{
		id = "trick_shots",
		title = "Trick shots",
		folder = "bullets",
		aim = "point",
		talents = { "triple_shots", "bouncing_shots", "piercing_shots", "homing_shots" },
	},
	{ id = "binding_glyph", title = "Binding glyph", folder = "areas", aim = "point" },
	{ id = "call_of_the_wild", title = "Call of the wild", folder = "areas", aim = "point" },
	{ id = "meteor", title = "Meteor", folder = "areas", aim = "point", talents = { "swift_meteor" } },
	{ id = "pressure_plate", title = "Pressure plate", folder = "areas", aim = "point" },
	{ id = "trip_ring", title = "Trip ring", folder = "areas", aim = "point" },
	{ id = "bait", title = "Bait", folder = "control", aim = "point" },
	{ id = "hush", title = "Hush", folder = "control", aim = "foe" },
	{ id = "shadow_twin", title = "Shadow twin", folder = "control", aim = "point" },
	{ id = "wearing_stun", title = "Wearing stun", folder = "control", aim = "foe" },
	{ id = "spell_mirror", title = "Spell mirror", folder = "change-casts", aim = "point" },
	{ id = "spell_thief", title = "Spell thief", folder = "change-casts", aim = "foe" },
	{ id = "unleash", title = "Unleash", folder = "change-casts", aim = "foe" },
	{ id = "rewind", title = "Rewind", folder = "time", aim = "point" },
	{ id = "still_bubble", title = "Still bubble", folder = "time", aim = "point" },
	{ id = "thick_air", title = "Thick air", folder = "time", aim = "point" },
}

local function find(id: any): (Recipe?, number?)
	for index, recipe in recipes do
		if recipe.id == id then
			return recipe, index
		end
	end
	return nil, nil
end

return { recipes = recipes, find = find }
