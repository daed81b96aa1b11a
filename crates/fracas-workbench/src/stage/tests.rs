//! What the stage shows of a fight.

use super::Stage;
use fracas_core::{AddBuff, UnitId, World};
use fracas_script::{Pack, Source};

const PACK: &str = "
define.buff('charm', { team = 2 })
define.cue('step', { tone = { pitch = 200 } })
define.unit('scout', { sight = 5 })
define.look('unit.scout', { animations = { stomp = { duration = 1, cues = { { at = 0.5, cue = 'step' } } } } })
define.skill('stomp', {
    timeline = { nodes = { { action = 'cue', args = { name = 'animate', data = { animation = 'stomp' } } } } },
})
define.scenario('watch', {
    on_start = function()
        world:spawn('scout', { team = 1, player = 1, skills = { 'stomp' } })
        world:spawn('scout', { team = 2, position = vector.create(3, 0) })
        world:spawn('scout', { team = 2, position = vector.create(20, 0), skills = { 'stomp' } })
    end,
})";

struct Watched {
    world: World,
    stage: Stage,
    units: Vec<UnitId>,
}

impl Watched {
    fn new() -> Watched {
        let source = Source::from_files("pack", [("pack.luau", PACK.as_bytes())]);
        let mut world = World::new(Pack::load(&source).unwrap().content(), 0);
        world.start(None).unwrap();
        Watched { stage: Stage::new(&world, &source), units: world.units().collect(), world }
    }

    /// Gives how many cues were heard.
    fn run(&mut self, ticks: u32) -> usize {
        let mut heard = 0;
        for _ in 0..ticks {
            self.world.step().unwrap();
            let events: Vec<_> = self.world.drain_events().collect();
            self.stage.observe(&self.world, &events);
            heard += self.stage.take_sounds().count();
        }
        heard
    }

    fn seen(&mut self) -> Vec<bool> {
        self.run(1);
        self.stage.scene.now.iter().map(|thing| thing.is_seen).collect()
    }

    fn stomp(&mut self, unit: usize) {
        self.world.call(self.units[unit], "cast", &["stomp".into()]).unwrap();
    }
}

#[test]
fn fog_hides_what_the_players_team_does_not_see_until_it_is_turned_off() {
    let mut watched = Watched::new();
    assert_eq!(watched.seen(), [true, true, false]);
    watched.stage.shows_fog = false;
    assert_eq!(watched.seen(), [true, true, true]);
}

#[test]
fn a_charmed_player_does_not_get_the_other_teams_sight() {
    let mut watched = Watched::new();
    watched.world.add_buff(watched.units[0], "charm", AddBuff::new()).unwrap();
    assert!(!watched.seen()[2]);
}

#[test]
fn an_animations_cue_plays_once_at_its_share_and_not_in_fog() {
    let mut watched = Watched::new();
    watched.stomp(0);
    assert_eq!([watched.run(22), watched.run(8), watched.run(60)], [0, 1, 0]);
    watched.stomp(2);
    assert_eq!(watched.run(60), 0);
}
