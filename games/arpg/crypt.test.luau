test("every monster starts on open floor that the hero can reach", function()
	world:start("crypt")
	local monsters = world:units({ team = 2 })
	expect.equal(#monsters, 24)
	for _, monster in monsters do
		expect.equal(monster:can_stand(monster.position), true)
		expect.equal(world:route(world.data.hero.position, monster.position, { radius = 0.4 }) ~= nil, true)
	end
end)

test("the last kill of a pack gives a level", function()
	world:start("crypt")
	local monsters, hero = world:units({ team = 2 }), world.data.hero
	for index = 1, 4 do
		world:damage({ source = hero, target = monsters[index], damage = 999 })
	end
	expect.equal(hero.level, 1)
	world:damage({ source = hero, target = monsters[5], damage = 999 })
	expect.equal({ hero.level, world.data.packs_left, world.data.kills }, { 2, 3, 5 })
end)

test("killing the king wins", function()
	world:start("crypt")
	world:damage({ target = world.data.boss, damage = 9999 })
	expect.equal(world.outcome, "victory")
end)

test("a hero who stands idle in a pack loses", function()
	world:start("crypt")
	world.data.hero.position = vector.create(18.5, 5.5)
	world:run(30)
	expect.equal(world.outcome, "defeat")
end)

test("the bot clears two packs within 40 s", function()
	world:start("crypt")
	world:play(40)
	expect.equal(world.data.packs_left <= 2, true)
end)
