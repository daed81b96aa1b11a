-- Equipment adds to base stats, so a perk's percentage applies to it as well.

define.item("rifle", { slot = "weapon", stats = { attack = 4, max_ammo = 12 } })
define.item("heavy_rifle", { slot = "weapon", stats = { attack = 7, max_ammo = 18 } })
define.item("vest", { slot = "body", stats = { max_hp = 50 } })
define.item("boots", { slot = "feet", stats = { move_speed = 20 } })
