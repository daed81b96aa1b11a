//! Fracas, through its public interface. Each hit joins the queue, and is counted from its event.

use super::{BULLET_LIFE, BULLET_RADIUS, BULLET_STEP, Body, Swarm, UNIT_RADIUS, UNIT_STEP};
use crate::TICKS_PER_SECOND;
use fracas::{Category, Content, EventKind, Fire, Result, Spawn, UnitId, World, table};

pub(crate) struct Engine(World);

fn parts(body: &Body, step: f64) -> [[f32; 2]; 2] {
    [[body.x as f32, body.y as f32], [(body.dx / step) as f32, (body.dy / step) as f32]]
}

fn begin(units: &[Body]) -> Result<World> {
    let mut content = Content::builder();
    let rate = f64::from(TICKS_PER_SECOND);
    content.define(Category::Game, "", table! { stats: table! { max_hp: 1e9, speed: UNIT_STEP * rate } });
    content.define(Category::Unit, "walker", table! { radius: UNIT_RADIUS });
    let speed = BULLET_STEP * rate;
    let duration = f64::from(BULLET_LIFE) / rate;
    let on_hit = vec![table! { action: "damage", args: table! { damage: 1 } }];
    content.define(
        Category::Bullet,
        "shot",
        table! { radius: BULLET_RADIUS, speed: speed, duration: duration, on_hit: on_hit },
    );
    let mut world = World::new(&content.build()?, 0);
    for [position, heading] in units.iter().map(|unit| parts(unit, UNIT_STEP)) {
        let unit = world.spawn("walker", Spawn::new().position(position))?;
        world.call(unit, "move", &[heading.into()])?;
    }
    world.drain_events().for_each(drop);
    Ok(world)
}

impl Swarm for Engine {
    fn new(units: Vec<Body>) -> Engine {
        Engine(begin(&units).expect("the content is right"))
    }

    fn tick(&mut self, new_bullets: &[Body], damage: &mut [u32]) {
        let fire = |world: &mut World| {
            new_bullets.iter().map(|bullet| parts(bullet, BULLET_STEP)).try_for_each(|[position, direction]| {
                world.fire("shot", Fire::new().position(position).direction(direction)).map(drop)
            })
        };
        self.0.together(fire).and_then(|()| self.0.step()).expect("the requests are right");
        for hit in self.0.drain_events().filter(|event| event.kind == EventKind::Hit) {
            damage[hit.target.map_or(0, UnitId::number) as usize - 1] += hit.amount as u32;
        }
    }

    fn live_bullets(&self) -> usize {
        self.0.bullets().count()
    }
}
